//! What searches are told about a match agrees with what then happens in it.

use beast_rules::powers::Moment;
use beast_rules::{Action, Match, Step};

use crate::generator::Generator;

/// Calls `look` before every action of some random matches.
fn at_every_step(mut look: impl FnMut(&Match)) {
    for seed in 0..200 {
        let (mut record, mut generator) = Generator::set_up(seed);
        while record.game().board().step() != Step::Over {
            look(record.game());
            let action = generator.action(&record);
            // Some of the generator's actions are meant to be refused.
            let _ = record.apply(action);
        }
    }
}

#[test]
fn a_forecast_is_what_holds_once_the_card_is_played() {
    let mut altered = 0;
    at_every_step(|game| {
        let board = game.board();
        let (Some(seat), Some(&Action::Play(slot))) =
            (board.active_seat(), game.legal_actions().first())
        else {
            return;
        };
        if board.powers().unwrap().reacts_to(seat, Moment::Play) {
            return;
        }
        let card = game.view(seat).hand[slot];
        let forecast = board.forecast(seat, board.player(seat).rock, card);
        let mut after = game.clone();
        after.apply(Action::Play(slot), &mut ()).unwrap();
        let scene = after.board().powers().unwrap();
        assert_eq!(scene.table()[seat.index()], Some(forecast.card));
        for rival in board.rivals_of(seat).iter() {
            let blows =
                [(seat, rival), (rival, seat)].map(|(by, to)| scene.blow(Some(by), to, 1).amount);
            assert_eq!(
                blows,
                [forecast.dealt, forecast.taken].map(|by| by[rival.index()])
            );
            altered += usize::from(blows != [1; 2]);
        }
    });
    assert!(altered > 50, "{altered}");
}

#[test]
fn a_feint_ends_a_turn_that_has_moved_and_does_nothing_elsewhere() {
    at_every_step(|game| {
        let mut after = game.clone();
        after.imagine_feint(&mut ());
        if matches!(game.board().step(), Step::Card | Step::SitOut) {
            let player = after.board().player(game.board().active_seat().unwrap());
            assert_eq!(
                (player.has_acted, player.card, after.board().active_seat()),
                (true, None, None)
            );
        } else {
            assert_eq!(&after, game);
        }
    });
}
