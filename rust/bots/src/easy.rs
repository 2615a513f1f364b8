//! EASY: either rock with equal chance, then any playable card with equal chance.

use beast_rules::{Action, Chance, Step, View};

/// What EASY does at the step that `view` shows; `None` if it is not its turn.
// Inlined so that a caller who knows the step pays for no other.
#[inline(always)]
pub fn choose(view: View, seed: u64) -> Option<Action> {
    let board = view.board;
    if board.active_seat() != Some(view.seat) {
        return None;
    }
    let stream = (u64::from(board.action_count()) << 2 | view.seat.index() as u64) << 32;
    let mut chance = Chance::new(seed ^ stream);
    match board.step() {
        Step::Rock => {
            let rocks = board.reachable_rocks()?;
            Some(Action::Move(rocks[chance.below(rocks.len())]))
        }
        Step::Card => {
            let slots = view.playable();
            slots.get(chance.below(slots.len())).map(Action::Play)
        }
        step => step.forced_action(),
    }
}
