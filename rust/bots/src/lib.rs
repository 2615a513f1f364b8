//! Players that choose from one seat's view and the public history.

pub mod arena;
pub mod easy;
pub mod simulation;

use beast_rules::{Action, Chance, Event, View};

pub use beast_rules::Difficulty;

/// What a bot of `difficulty` does at the step that `view` shows; `None` if it is not its turn.
///
/// The answer depends only on the arguments. `seed` is the bot's own: see [`bot_seed`].
pub fn choose(
    _difficulty: Difficulty,
    view: View,
    _history: &[Event],
    seed: u64,
) -> Option<Action> {
    easy::choose(view, seed)
}

/// The seed of the bots in a match with `match_seed`. Their stream is unrelated to the match's.
#[inline]
pub fn bot_seed(match_seed: u64) -> u64 {
    Chance::new(!match_seed).bits()
}
