use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class};
use crate::battle::Battle;

state_class! {
    /// The state that settles a round.
    ///
    /// It has the cards compared and the damage dealt, which emits
    /// [signal BattleManager.round_resolved], [signal BattleManager.health_changed] and
    /// [signal BattleManager.player_eliminated]; then a new round or the end follows. A script that
    /// extends it may define `enter`, `exit` and `update`, which run after the built-in ones.
    pub struct BattleReferee: Some(Stage::Referee), {}
}

impl BaseState for Gd<BattleReferee> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn update(&self, battle: &Battle) -> Work {
        match battle.due() {
            Some(Stage::Referee) => battle.take_forced_step(),
            _ => Work::Finished,
        }
    }
}
