use godot::prelude::*;

use super::{BaseState, BattleState, Stage, Work, state_class};
use crate::battle::Battle;
use crate::editor::named_enum;
use crate::manager::{BattleManager, turn_away};
use crate::refusal::Refused;

state_class! {
    /// A state of your own: extend it in a script, and add it as a child of a [BattleManager].
    ///
    /// The script may define `enter()`, `exit()` and `update()` or `update(delta)`; each is
    /// optional, and may `await`. The match waits in this state until you call [method finish].
    ///
    /// Set [member runs_before] or [member runs_after] to make it a phase of every match, or enter
    /// it when you like with [method BattleManager.transition_to].
    ///
    /// ```gdscript
    /// extends BattleState
    ///
    /// func _init() -> void:
    ///     runs_before = BattleState.REFEREE
    ///
    /// func enter() -> void:
    ///     await get_tree().create_timer(1.0, false).timeout
    ///     finish()
    /// ```
    pub struct ScriptedState as BattleState: None, {
        /// Runs this state each time before that built-in state. Several run in child order.
        #[export]
        #[var(get)]
        runs_before: StageNumber,
        /// Runs this state each time after that built-in state. Several run in child order, ahead
        /// of those that run before the next state.
        #[export]
        #[var(get)]
        runs_after: StageNumber,
    }

    /// Returns [member runs_before].
    #[func]
    fn get_runs_before(&self) -> StageNumber {
        self.runs_before
    }

    /// Returns [member runs_after].
    #[func]
    fn get_runs_after(&self) -> StageNumber {
        self.runs_after
    }

    /// Carries on with whichever state is due. Returns an empty name, or `&"not_current"` if this
    /// is no longer the current state, as after a restart.
    #[func(gd_self)]
    fn finish(this: Gd<Self>) -> StringName {
        let Some(manager) = this.manager() else {
            return turn_away("finish", Refused::NoManager(this.get_name().to_string()));
        };
        BattleManager::answer(manager, "finish", |battle| battle.finish(&this.upcast()))
    }
}

named_enum! {
    /// A place in the flow as scripts give it.
    pub struct StageNumber is ScriptedState.Stage {
        /// No place in the flow.
        NONE = 0,
        /// [BattleStart], once a match.
        START = Stage::Start,
        /// [BattleLoop], once for each bot's turn.
        LOOP = Stage::Loop,
        /// [BattleTurn], once for each human's turn.
        TURN = Stage::Turn,
        /// [BattleReferee], once a round.
        REFEREE = Stage::Referee,
        /// [BattleEnd], once a match. A state that runs after it follows
        /// [signal BattleManager.battle_ended], and returns to [BattleEnd].
        END = Stage::End,
    }
}

impl ScriptedState {
    pub fn runs_before(&self, stage: Stage) -> bool {
        self.runs_before.0 == stage as i64
    }

    pub fn runs_after(&self, stage: Stage) -> bool {
        self.runs_after.0 == stage as i64
    }

    /// Refuses a place in the flow that does not exist, where the state would never run.
    pub fn check_hooks(&self) -> Result<(), Refused> {
        for (field, number) in [
            ("runs_before", self.runs_before.0),
            ("runs_after", self.runs_after.0),
        ] {
            if !(Self::NONE..=Self::END).contains(&number) {
                let state = self.base().get_name().to_string();
                return Err(Refused::UnknownHook {
                    state,
                    field,
                    number,
                });
            }
        }
        Ok(())
    }
}

impl BaseState for Gd<ScriptedState> {
    fn node(&self) -> &Node {
        self.upcast_ref()
    }

    fn update(&self, _battle: &Battle) -> Work {
        Work::Waits
    }
}
