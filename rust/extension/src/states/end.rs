use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class};
use crate::battle::{Battle, Notice};

state_class! {
    /// The state that closes a match.
    ///
    /// It emits [signal BattleManager.battle_ended] with the ranking, once a match, and waits for
    /// [method BattleManager.start_battle] or [method BattleManager.exit_battle]. A script that
    /// extends it may define `enter`, `exit` and `update`, which run after the built-in ones.
    pub struct BattleEnd: Some(Stage::End), {}
}

impl BaseState for Gd<BattleEnd> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn update(&self, battle: &Battle) -> Work {
        if battle.read(|session| session.progress.ended) == Some(false) {
            battle.announce(Notice::Ended);
            Work::Continues
        } else if battle.next_phase().is_some() {
            Work::Finished
        } else {
            Work::Waits
        }
    }
}

/// The way out of a battle, once `battle_exited` has been emitted.
pub fn leave_battle(battle: &Battle) {
    battle.call_autoload("SceneManager", "go_to_start_menu", &[]);
}
