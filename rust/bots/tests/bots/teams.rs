//! Bots with allies.

use beast_bots::Difficulty::{Easy, Hard, Normal};
use beast_bots::arena;
use beast_rules::{Action, Match, Rules, Seat, Step};

use crate::playthrough::play_on;

fn two_against_two(seed: u64) -> Match {
    let game = Match::new(Rules::STANDARD, 4, seed).unwrap();
    game.with_sides(&[0, 0, 1, 1].map(Some)).unwrap()
}

#[test]
fn both_beat_a_team_of_easy() {
    for (bot, matches) in [(Normal, 2000), (Hard, 30)] {
        let wins = |&seed: &u64| {
            let game = arena::finish(two_against_two(seed), &[bot, bot, Easy, Easy], seed);
            game.board().winners().contains(Seat::ALL[0])
        };
        let rate = (0..matches).filter(wins).count() as f64 / matches as f64;
        assert!(rate > 0.8, "{bot:?} wins {rate}");
    }
}

#[test]
fn the_card_of_an_ally_is_nothing_to_fear_or_to_beat() {
    let mut found = 0;
    for seed in 0..100 {
        play_on(two_against_two(seed), seed, |moment| {
            let (board, action) = (moment.view.board, moment.choice(Normal));
            let is_lead = board.players().iter().all(|player| !player.has_acted);
            let ally = board
                .side_of(moment.view.seat)
                .without(moment.view.seat.into());
            if board.step() == Step::Card && is_lead {
                // Whichever card it leads with, an ally who is next answers alike.
                let answer = |lead: Action| {
                    let mut game = moment.game.clone();
                    for action in [lead, Action::BeginTurn, Action::Roll] {
                        game.apply(action, &mut ()).unwrap();
                    }
                    let next = game
                        .board()
                        .active_seat()
                        .filter(|&seat| ally.contains(seat))?;
                    Some(beast_bots::normal::plan(game.view(next)))
                };
                let leads = moment.game.legal_actions();
                assert!(
                    leads.iter().all(|&lead| answer(lead) == answer(action)),
                    "seed {seed}"
                );
                found += usize::from(leads.len() > 1 && answer(action).is_some());
            }
            action
        });
    }
    assert!(found > 50, "{found}");
}
