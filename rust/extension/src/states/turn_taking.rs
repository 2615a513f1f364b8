//! What a bot's turn and a human's turn have in common.

use beast_rules::{Seat, Step};

use super::{Stage, Work};
use crate::battle::Battle;

/// On entering a state of `stage`, claims the next turn if it is that kind of player's.
pub fn claim(stage: Stage, battle: &Battle) {
    let seat = battle.read(|session| session.board().next_to_act());
    let seat = seat.flatten().filter(|_| battle.due() == Some(stage));
    battle.claimed_turn.set(seat);
}

/// Takes the claimed turn one step on, and leaves the roll, the rock and the card to `choose`.
pub fn take_step(battle: &Battle, choose: impl FnOnce(Seat, Step) -> Work) -> Work {
    let due = battle.read(|session| (session.board().next_to_act(), session.board().step()));
    match (battle.claimed_turn.get(), due) {
        (Some(seat), Some((next, step))) if next == Some(seat) => match step {
            Step::Roll | Step::Rock | Step::Card => choose(seat, step),
            _ => battle.take_forced_step(),
        },
        _ => Work::Finished,
    }
}
