use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class, turn_taking};
use crate::battle::{Battle, Notice};

state_class! {
    /// The state that waits for one human's turn.
    ///
    /// It emits [signal BattleManager.input_requested] for the roll, the rock and the card, and
    /// sits the player out if they have no card for their rock. If a human is not due, it hands
    /// over at once. A script that extends it may define `enter`, `exit` and `update`, which run
    /// after the built-in ones.
    pub struct BattleTurn: Some(Stage::Turn), {}
}

impl BaseState for Gd<BattleTurn> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn enter(&self, battle: &Battle) {
        turn_taking::claim(Stage::Turn, battle);
    }

    fn exit(&self, battle: &Battle) {
        battle.stop_asking();
    }

    fn update(&self, battle: &Battle) -> Work {
        turn_taking::take_step(battle, |seat, step| {
            if battle.is_asking() {
                return battle.pass_on_hint();
            }
            battle.announce(Notice::InputRequested(seat, step));
            Work::Continues
        })
    }
}
