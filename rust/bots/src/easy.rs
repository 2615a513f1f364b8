//! EASY: either rock with equal chance, then any playable card with equal chance.

use std::hint::select_unpredictable;

use beast_rules::{Action, Chance, Luck, Seat, Step, View};

/// What EASY does at the step that `view` shows; `None` if it is not its turn.
// Inlined so that a caller who knows the step pays for no other.
#[inline(always)]
pub fn choose(view: View, seed: u64) -> Option<Action> {
    let board = view.board;
    if board.active_seat() != Some(view.seat) {
        return None;
    }
    match board.step() {
        Step::Rock => {
            let (side, _) = luck_of_move(seed, view.seat, board.action_count());
            let [forwards, backwards] = board.reachable_rocks()?;
            let rock = select_unpredictable(side == 0, forwards, backwards);
            Some(Action::Move(rock))
        }
        Step::Card => {
            let (_, mut rest) = luck_of_move(seed, view.seat, board.action_count() - 1);
            let slots = view.playable();
            slots.get(rest.below(slots.len())).map(Action::Play)
        }
        step => step.forced_action(),
    }
}

/// One draw serves a turn: it gives the side to move to, and what is left of it picks the card.
#[inline(always)]
fn luck_of_move(seed: u64, seat: Seat, action: u32) -> (usize, Luck) {
    let stream = (u64::from(action) << 2 | seat.index() as u64) << 32;
    let mut luck = Chance::new(seed ^ stream).luck();
    (luck.below(2), luck)
}
