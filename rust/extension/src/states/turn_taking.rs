//! What a bot's turn and a human's turn have in common.

use beast_rules::{Seat, Step};

use super::{Stage, Work};
use crate::battle::Battle;

/// The seat whose turn a state of `stage` takes if entered now; `None` if it must hand over.
pub fn seat_for(stage: Stage, battle: &Battle) -> Option<Seat> {
    let seat = battle.read(|session| session.board().next_to_act())?;
    seat.filter(|_| battle.due() == Some(stage))
}

/// Takes the turn of `seat` one step on, and leaves the roll, the rock and the card to `choose`.
pub fn take_step(
    battle: &Battle,
    seat: Option<Seat>,
    choose: impl FnOnce(Seat, Step) -> Work,
) -> Work {
    let due = battle.read(|session| (session.board().next_to_act(), session.board().step()));
    match (seat, due) {
        (Some(seat), Some((next, step))) if next == Some(seat) => match step {
            Step::Roll | Step::Rock | Step::Card => choose(seat, step),
            _ => battle.take_forced_step(),
        },
        _ => Work::Finished,
    }
}
