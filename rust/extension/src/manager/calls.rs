//! The ways from a script's call into the battle, and back with its answer or its refusal.

use godot::prelude::*;

use super::BattleManager;
use super::turnstile::Pass;
use crate::battle::Battle;
use crate::refusal::{self, Refusals, Refused};

impl BattleManager {
    /// Does `work` with the manager unbound, unless this thread may not.
    pub fn enter<T>(this: &mut Gd<Self>, work: impl FnOnce(&Battle) -> T) -> Result<T, Refused> {
        let _pass = Pass::for_call(this)?;
        let battle = this.bind_mut().battle.clone();
        Ok(work(&battle))
    }

    /// Does `work`, which may be refused, and gives the code.
    pub fn answer(
        mut this: Gd<Self>,
        call: &str,
        work: impl FnOnce(&Battle) -> Result<(), Refused>,
    ) -> StringName {
        let manager = this.clone();
        let code = Self::enter(&mut this, |battle| {
            let outcome = if godot::init::is_editor_hint() {
                Err(Refused::InEditor)
            } else {
                battle.check_caller().and_then(|()| work(battle))
            };
            battle.wake();
            Self::report(manager, call, outcome)
        });
        code.unwrap_or_else(|refused| turn_away(call, refused))
    }

    /// Does `work`, which has no code to give, unless it comes from a match that was replaced.
    pub(super) fn act(this: Gd<Self>, call: &str, work: impl FnOnce(&Battle)) {
        Self::query(this, call, |battle| {
            battle.check_caller()?;
            work(battle);
            battle.wake();
            Ok(())
        });
    }

    /// Reads something, and gives an empty value if that is refused.
    pub(super) fn query<T: Default>(
        this: Gd<Self>,
        call: &str,
        look: impl FnOnce(&Battle) -> Result<T, Refused>,
    ) -> T {
        let manager = this.clone();
        Self::peek(this, call, |battle| {
            look(battle).unwrap_or_else(|refused| {
                Self::report(manager, call, Err(refused));
                T::default()
            })
        })
    }

    /// Does what only the wrong thread is refused, which gets an empty value.
    pub(super) fn peek<T: Default>(
        mut this: Gd<Self>,
        call: &str,
        look: impl FnOnce(&Battle) -> T,
    ) -> T {
        Self::enter(&mut this, look).unwrap_or_else(|refused| {
            turn_away(call, refused);
            T::default()
        })
    }

    fn report(mut this: Gd<Self>, call: &str, outcome: Result<(), Refused>) -> StringName {
        if !this.is_instance_valid() {
            return Refusals::default().note(&outcome);
        }
        let mut manager = this.bind_mut();
        let (code, is_warned) = (manager.refusals.note(&outcome), manager.warn_on_refusal);
        drop(manager);
        if is_warned {
            refusal::warn(call, &outcome);
        }
        code
    }
}

/// Refuses a call that has no manager to remember why, and so always warns.
pub fn turn_away(call: &str, refused: Refused) -> StringName {
    let outcome = Err(refused);
    refusal::warn(call, &outcome);
    Refusals::default().note(&outcome)
}
