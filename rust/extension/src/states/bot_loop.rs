use beast_rules::{Seat, Step};
use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class, turn_taking};
use crate::battle::Battle;

state_class! {
    /// The state that plays one bot's turn: the roll, the rock and the card.
    ///
    /// If a bot is not due, it hands over at once. A script that extends it may define `enter`,
    /// `exit` and `update`, which run after the built-in ones.
    pub struct BattleLoop: Some(Stage::Loop), {
        seat: Option<Seat>,
    }
}

impl BaseState for Gd<BattleLoop> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn enter(&self, battle: &Battle) {
        self.clone().bind_mut().seat = turn_taking::seat_for(Stage::Loop, battle);
    }

    fn exit(&self, battle: &Battle) {
        battle.stop_thinking();
    }

    fn update(&self, battle: &Battle) -> Work {
        let seat = self.bind().seat;
        turn_taking::take_step(battle, seat, |seat, step| match step {
            Step::Roll => battle.take_forced_step(),
            _ => battle.let_bot_choose(seat),
        })
    }
}
