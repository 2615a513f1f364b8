use beast_rules::Step;
use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class, turn_taking};
use crate::battle::Battle;

state_class! {
    /// The state that plays one bot's turn: any uses, the roll, the rock and the card.
    ///
    /// If a bot is not due, it hands over at once. A script that extends it may define `enter`,
    /// `exit` and `update`, which run after the built-in ones.
    pub struct BattleLoop: Some(Stage::Loop), {}
}

impl BaseState for Gd<BattleLoop> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn enter(&self, battle: &Battle) {
        turn_taking::claim(Stage::Loop, battle);
    }

    fn exit(&self, battle: &Battle) {
        battle.stop_thinking();
    }

    fn update(&self, battle: &Battle) -> Work {
        turn_taking::take_step(battle, |seat, step| match step {
            Step::Roll if !battle.has_choice_at_roll() => battle.take_forced_step(),
            _ => battle.let_bot_choose(seat),
        })
    }
}
