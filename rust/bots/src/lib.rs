//! Players that choose from one seat's view and the public history.

pub mod arena;
mod courtship;
pub mod easy;
mod effort;
mod hard;
pub mod normal;
pub mod plan;
mod probe;
pub mod simulation;
pub mod stakes;
mod tactics;
mod uses;
pub mod value;

use beast_rules::{Action, Chance, Event, Seat, View};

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
        Difficulty::Normal => normal::choose(view),
        Difficulty::Hard => hard::choose(view, history, seed),
    }
}

/// The seed of the bots in a match with `match_seed`. Their stream is unrelated to the match's.
#[inline]
pub fn bot_seed(match_seed: u64) -> u64 {
    Chance::new(!match_seed).bits()
}

/// The random stream of the bot in `seat`, for the action with that number.
#[inline(always)]
fn chance_at(seed: u64, seat: Seat, action: u32) -> Chance {
    Chance::new(seed ^ (u64::from(action) << 2 | seat.index() as u64) << 32)
}
