//! Players that choose from one seat's view and the public history.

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
    let board = view.board;
    if board.active_seat() != Some(view.seat) {
        return None;
    }
    let stream = (u64::from(board.action_count()) << 2 | view.seat.index() as u64) << 32;
    let mut chance = Chance::new(seed ^ stream);
    if let Some(rocks) = board.reachable_rocks() {
        return Some(Action::Move(rocks[chance.below(rocks.len())]));
    }
    let slots = view.playable();
    let card = slots.get(chance.below(slots.len())).map(Action::Play);
    card.or(board.step().forced_action())
}

/// The seed of the bots in a match with `match_seed`. Their stream is unrelated to the match's.
pub fn bot_seed(match_seed: u64) -> u64 {
    Chance::new(!match_seed).bits()
}
