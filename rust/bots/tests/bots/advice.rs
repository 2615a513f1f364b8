//! Hints.

use std::sync::atomic::AtomicBool;

use beast_bots::{Difficulty, think};
use beast_rules::{Rules, Seat, Step};

use crate::playthrough::play;

#[test]
fn a_hint_is_hards_choice_at_every_step() {
    let mut steps = Vec::new();
    for seats in 2..=4 {
        play(Rules::STANDARD, seats, 1, |moment| {
            let action = moment.choice(Difficulty::Hard);
            assert_eq!(moment.advice().action, action);
            steps.push(moment.view.board.step());
            action
        });
    }
    for step in [Step::Roll, Step::Rock, Step::Card, Step::SitOut] {
        assert!(steps.contains(&step), "no hint to {step}");
    }
}

#[test]
fn there_is_no_hint_once_cancelled_or_out_of_turn() {
    play(Rules::STANDARD, 2, 2, |moment| {
        let idle = moment.game.view(Seat::ALL[1 - moment.view.seat.index()]);
        for (view, cancel) in [(moment.view, true), (idle, false)] {
            assert_eq!(
                think(view, moment.history, 1, &AtomicBool::new(cancel)),
                None
            );
        }
        moment.choice(Difficulty::Normal)
    });
}

#[test]
fn the_chance_of_winning_comes_true() {
    // For long shots and for favourites: how many, and their wins less their estimates.
    let mut bands = [(0.0, 0.0); 2];
    for seed in 0..600 {
        let mut estimate = None;
        let game = play(Rules::STANDARD, 2 + seed as usize % 3, seed, |moment| {
            let board = moment.view.board;
            if board.round() == 5 && board.step() == Step::Rock && estimate.is_none() {
                estimate = Some((moment.view.seat, moment.advice().win_chance));
            }
            moment.choice(Difficulty::Normal)
        });
        if let Some((seat, chance)) = estimate {
            let band = &mut bands[usize::from(chance > 0.4)];
            *band = (
                band.0 + 1.0,
                band.1 + f32::from(game.board().winner() == Some(seat)) - chance,
            );
        }
    }
    for (count, surplus) in bands {
        assert!(count > 150.0 && (surplus / count).abs() < 0.1, "{bands:?}");
    }
}
