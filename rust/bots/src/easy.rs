//! EASY: either rock with equal chance, then any playable card with equal chance.
//! With powers, it now and then uses one at random.

use std::hint::select_unpredictable;

use beast_rules::powers::{Scene, Usable};
use beast_rules::{Action, Luck, Seat, Step, View};

/// Before one roll in so many, EASY reaches for its ability or an item.
const WHIM: usize = 6;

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
        Step::Roll => {
            let luck = crate::chance_at(seed, view.seat, board.action_count()).luck();
            let used = board
                .powers()
                .and_then(|scene| whim(scene, view.seat, luck));
            Some(used.unwrap_or(Action::Roll))
        }
        step => step.forced_action(),
    }
}

/// One draw serves a turn: it gives the side to move to, and what is left of it picks the card.
#[inline(always)]
fn luck_of_move(seed: u64, seat: Seat, action: u32) -> (usize, Luck) {
    let mut luck = crate::chance_at(seed, seat, action).luck();
    (luck.below(2), luck)
}

/// Now and then, the ability or as often any one kind of item, at any aim, if it can be used.
#[inline(always)]
fn whim(scene: Scene, seat: Seat, mut luck: Luck) -> Option<Action> {
    let usable = match luck.below(2 * WHIM) {
        0 => Usable::Ability,
        1 => Usable::Item(luck.below(scene.definitions().items.len()) as u8),
        _ => return None,
    };
    let mut actions = scene.offer(seat, usable).ok()?.actions();
    actions.nth(luck.below(actions.clone().count()))
}
