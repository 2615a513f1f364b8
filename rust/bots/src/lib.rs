//! Players that choose from one seat's view and the public history.

pub mod arena;
pub mod easy;
mod hard;
pub mod normal;
pub mod plan;
pub mod simulation;

use std::sync::atomic::AtomicBool;

use beast_rules::{Action, Chance, Event, View};

pub use beast_rules::Difficulty;
pub use hard::{Advice, think};

/// What a bot of `difficulty` does at the step that `view` shows; `None` if it is not its turn.
///
/// The answer depends only on the arguments. `seed` is the bot's own: see [`bot_seed`].
/// Only HARD reads `history`.
#[inline]
pub fn choose(difficulty: Difficulty, view: View, history: &[Event], seed: u64) -> Option<Action> {
    match difficulty {
        Difficulty::Easy => easy::choose(view, seed),
        // A step that offers no choice is not worth a search.
        Difficulty::Hard if view.board.step().forced_action().is_none() => {
            think(view, history, seed, &AtomicBool::new(false)).map(|advice| advice.action)
        }
        Difficulty::Normal | Difficulty::Hard => normal::choose(view),
    }
}

/// The seed of the bots in a match with `match_seed`. Their stream is unrelated to the match's.
#[inline]
pub fn bot_seed(match_seed: u64) -> u64 {
    Chance::new(!match_seed).bits()
}
