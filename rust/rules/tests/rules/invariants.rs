//! One harness for every kind of rules: random legal and illegal actions, checked at each step.

use std::collections::BTreeSet;

use beast_rules::{Action, Chance, Element, Event, Hand, Match, Rock, Step};

use crate::model::Model;
use crate::random_play::{self, rock, slot};

const MATCHES: u64 = 600;

#[test]
fn random_actions_keep_every_invariant() {
    let mut seen = BTreeSet::new();
    for seed in 0..MATCHES {
        // Shown only if the test fails.
        println!("seed {seed}");
        play(seed, &mut seen);
    }
    let corners = [
        "everyone out",
        "leader out, and the lead moves on",
        "round limit",
        "several out, and play goes on",
        "sit-out that keeps the hand",
        "sit-out that swaps",
        "tie",
    ];
    assert_eq!(Vec::from_iter(seen), corners, "the seeds miss a corner");
}

fn play(seed: u64, seen: &mut BTreeSet<&str>) {
    let (record, mut chance) = random_play::set_up(seed);
    let mut game = record.game().clone();
    let mut model = Model::new(&game);
    let mut tries_after_the_end = 0;
    for _ in 0..20_000 {
        let action = random_play::action(&game, &mut chance);
        let (before, mut events) = (game.clone(), Vec::new());
        let outcome = game.apply(action, &mut events);
        assert_eq!(
            outcome.is_ok(),
            model.allows(action),
            "{action}: {outcome:?}"
        );
        if outcome.is_ok() {
            // The model's events are built from public facts alone, so equal ones leak nothing.
            assert_eq!(events, model.apply(action, &game), "{action}");
            let mut silent = before;
            silent.apply(action, &mut ()).unwrap();
            assert_eq!(silent, game, "collecting events changed the match");
            check_board(&game, &model);
            check_choices(&game, &model);
            check_views(&game, &model, &mut chance);
            seen.extend(corners(&game, &model, &events));
        } else {
            assert_eq!(
                (&game, events),
                (&before, Vec::new()),
                "{action} was refused"
            );
        }
        tries_after_the_end += u32::from(model.step == Step::Over);
        if tries_after_the_end == 10 {
            return;
        }
    }
    panic!("the match does not end");
}

fn check_board(game: &Match, model: &Model) {
    let board = game.board();
    assert_eq!(
        (board.step(), board.round(), board.leader(), board.roll()),
        (model.step, model.round, model.leader, model.roll)
    );
    assert_eq!(board.turn_order(), model.order);
    let next = match model.step {
        Step::NewRound => model.next_round().front().copied(),
        _ => model.waiting.front().copied(),
    };
    assert_eq!(board.next_to_act(), next);
    let is_between_turns = matches!(model.step, Step::NewRound | Step::NewTurn);
    assert_eq!(board.active_seat(), next.filter(|_| !is_between_turns));
    assert_eq!(board.players().len(), model.players.len());
    for (real, player) in board.players().iter().zip(&model.players) {
        assert_eq!(
            (real.health, real.rock.index(), real.card, real.has_acted),
            (player.health, player.rock, player.card, player.has_acted)
        );
        assert_eq!(real.last_round, player.out_in_round.unwrap_or(model.round));
    }
    let ranking = model.ranking();
    assert_eq!(*board.ranking(), ranking);
    assert_eq!(
        board.winner(),
        (ranking[1].rank > 1).then_some(ranking[0].seat)
    );
}

fn check_choices(game: &Match, model: &Model) {
    let moves = (0..Rock::COUNT).map(rock).map(Action::Move);
    let plays = (0..Hand::MAX_SIZE).map(slot).map(Action::Play);
    let every = moves.chain(plays).chain(model.step.forced_action());
    let allowed: Vec<_> = every.filter(|&action| model.allows(action)).collect();
    let offered = game.legal_actions();
    assert_eq!(offered.len(), allowed.len());
    assert!(allowed.iter().all(|action| offered.contains(action)));
}

fn check_views(game: &Match, model: &Model, chance: &mut Chance) {
    for (&seat, player) in game.board().seats().iter().zip(&model.players) {
        let view = game.view(seat);
        assert_eq!(view.hand.cards(), player.hand);
        let is_choosing = model.step == Step::Card && model.waiting[0] == seat;
        let expected = if is_choosing {
            model.playable()
        } else {
            Vec::new()
        };
        let playable = view.playable();
        let by_index = (0..).map_while(|n| playable.get(n));
        assert_eq!(Vec::from_iter(by_index.map(|slot| slot.index())), expected);

        // With other hands and other dice to come, this seat sees just the same.
        let other_world = view.imagine(chance.bits(), |_, _| chance.card_of(Element::Fire));
        assert_eq!(other_world.view(seat), view);
        for &other in game.board().seats().iter().filter(|&&other| other != seat) {
            let guessed = other_world.view(other).hand.playable_on(Element::Fire);
            assert_eq!(guessed.len(), player.hand.len());
        }
    }
}

/// The rare situations that this step was in.
fn corners(game: &Match, model: &Model, events: &[Event]) -> Vec<&'static str> {
    let is_out = |event: &&Event| matches!(event, Event::Eliminated { .. });
    let out = events.iter().filter(is_out).count();
    let leader_is_out = events.contains(&Event::Eliminated { seat: model.leader });
    let sat_out = matches!(events, [Event::SatOut { .. }]);
    let (is_over, living) = (model.step == Step::Over, model.next_round().len());
    let rules = model.rules;
    let cases = [
        (living == 0, "everyone out"),
        (
            leader_is_out && !is_over && rules.lead_rotates,
            "leader out, and the lead moves on",
        ),
        (is_over && living > 1, "round limit"),
        (out > 1 && !is_over, "several out, and play goes on"),
        (
            sat_out && !rules.sit_out_swaps,
            "sit-out that keeps the hand",
        ),
        (sat_out && rules.sit_out_swaps, "sit-out that swaps"),
        (is_over && game.board().winner().is_none(), "tie"),
    ];
    let met = cases.into_iter().filter(|(is_met, _)| *is_met);
    met.map(|(_, name)| name).collect()
}
