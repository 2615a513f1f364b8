use godot::prelude::*;

use super::{BaseState, BattleState, Stage, Work, state_class};
use crate::battle::Battle;
use crate::manager::BattleManager;
use crate::refusal::{self, Refusals, Refused};

state_class! {
    /// A state of your own: extend it in a script, and add it as a child of a BattleManager.
    ///
    /// The script may define `enter()`, `exit()` and `update()` or `update(delta)`; each is
    /// optional, and may `await`. The match waits in this state until you call `finish`.
    ///
    /// Set `runs_before` or `runs_after` to make it a phase of every match, or enter it when you
    /// like with the manager's `transition_to`.
    pub struct ScriptedState as BattleState: None, {
        /// Runs this state each time before that built-in state. Several run in child order.
        #[export(enum = (None = 0, Start = 1, Loop = 2, Turn = 3, Referee = 4, End = 5))]
        runs_before: i64,
        /// Runs this state each time after that built-in state. Several run in child order, ahead
        /// of those that run before the next state.
        #[export(enum = (None = 0, Start = 1, Loop = 2, Turn = 3, Referee = 4, End = 5))]
        runs_after: i64,
    }

    /// No place in the flow.
    #[constant]
    const NONE: i64 = 0;
    /// BattleStart, once a match.
    #[constant]
    const START: i64 = Stage::Start as i64;
    /// BattleLoop, once for each bot's turn.
    #[constant]
    const LOOP: i64 = Stage::Loop as i64;
    /// BattleTurn, once for each human's turn.
    #[constant]
    const TURN: i64 = Stage::Turn as i64;
    /// BattleReferee, once a round.
    #[constant]
    const REFEREE: i64 = Stage::Referee as i64;
    /// BattleEnd, once a match. A state that runs after it follows `battle_ended`, and returns to
    /// BattleEnd.
    #[constant]
    const END: i64 = Stage::End as i64;

    /// Carries on with whichever state is due. Returns an empty name, or `&"not_current"` if this
    /// is no longer the current state, as after a restart.
    #[func(gd_self)]
    fn finish(this: Gd<Self>) -> StringName {
        let Some(manager) = this.manager() else {
            let outcome = Err(Refused::NoManager(this.get_name().to_string()));
            refusal::warn("finish", &outcome);
            return Refusals::default().note(&outcome);
        };
        BattleManager::answer(manager, "finish", |battle| battle.finish(&this.upcast()))
    }
}

impl ScriptedState {
    pub fn runs_before(&self, stage: Stage) -> bool {
        self.runs_before == stage as i64
    }

    pub fn runs_after(&self, stage: Stage) -> bool {
        self.runs_after == stage as i64
    }

    /// Refuses a place in the flow that does not exist, where the state would never run.
    pub fn check_hooks(&self) -> Result<(), Refused> {
        for (field, number) in [
            ("runs_before", self.runs_before),
            ("runs_after", self.runs_after),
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
