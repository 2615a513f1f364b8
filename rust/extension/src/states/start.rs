use godot::prelude::*;

use super::{BaseState, Stage, Work, state_class};
use crate::battle::{Battle, Notice};

state_class! {
    /// The state that opens a match.
    ///
    /// It starts the music, has the manager set up the players, the interface and the world, and
    /// emits [signal BattleManager.battle_started]. A script that extends it may define `enter`,
    /// `exit` and `update`, which run after the built-in ones.
    pub struct BattleStart: Some(Stage::Start), {}
}

impl BaseState for Gd<BattleStart> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn enter(&self, battle: &Battle) {
        battle.call_autoload("MusicManager", "play_music", vslice!["battle"]);
        battle.setup_player();
        battle.setup_bots();
        battle.announce(Notice::UiSetup);
        battle.announce(Notice::WorldSetup);
    }

    fn update(&self, battle: &Battle) -> Work {
        if battle.due() != Some(Stage::Start) {
            return Work::Finished;
        }
        battle.announce(Notice::Started);
        Work::Continues
    }
}
