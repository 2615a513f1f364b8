//! Matches that stop at every step of every turn.

use std::sync::atomic::AtomicBool;

use beast_bots::{Advice, Difficulty, choose, think};
use beast_rules::{Action, Event, Match, Rules, Step, View};

pub const THINKERS: [Difficulty; 2] = [Difficulty::Normal, Difficulty::Hard];

/// One step of a turn.
pub struct Moment<'a> {
    pub game: &'a Match,
    pub view: View<'a>,
    pub history: &'a [Event],
    pub seed: u64,
}

impl Moment<'_> {
    pub fn choice(&self, bot: Difficulty) -> Action {
        choose(bot, self.view, self.history, self.seed).unwrap()
    }

    pub fn advice(&self) -> Advice {
        think(self.view, self.history, self.seed, &AtomicBool::new(false)).unwrap()
    }
}

/// Plays a match in which `act` takes every step of every turn.
pub fn play(rules: Rules, seats: usize, seed: u64, act: impl FnMut(&Moment) -> Action) -> Match {
    play_on(Match::new(rules, seats, seed).unwrap(), seed, act)
}

/// As [`play`], for a match that has been set up.
pub fn play_on(mut game: Match, seed: u64, mut act: impl FnMut(&Moment) -> Action) -> Match {
    let mut history = Vec::new();
    while game.board().step() != Step::Over {
        let action = match game.board().active_seat() {
            Some(seat) => act(&Moment {
                game: &game,
                view: game.view(seat),
                history: &history,
                seed,
            }),
            None => game.board().step().forced_action().unwrap(),
        };
        game.apply(action, &mut history).unwrap();
    }
    game
}
