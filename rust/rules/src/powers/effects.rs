//! A list of effects, indexed so that the engine looks only at those that concern it.

use serde::Deserialize;

use super::cost::{Lookups, combined};
use super::effect::{CONDITIONAL, Hooks, LASTING, SEEKING, UNTARGETABLE};
use super::field::{Field, Ids};
use super::flaw::{Checked, Flaw};
use super::state::members;
use super::{Check, Effect, Recipients};

/// The effects that something carries, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Effects {
    list: Vec<Effect>,
    #[serde(skip)]
    pub(super) hooks: Hooks,
    /// The hooks of lasting effects that are not for the owner alone.
    #[serde(skip)]
    pub(super) auras: Hooks,
    /// What its lasting effects add to the steps of a look-up.
    #[serde(skip)]
    pub(super) lookups: Lookups,
    /// By hook, a bit for each effect that has it.
    #[serde(skip)]
    places: [u32; Hooks::BITS as usize],
    /// A bit for each effect that is not for the owner alone.
    #[serde(skip)]
    shared: u32,
}

impl Effects {
    #[inline]
    pub(super) fn with_hook(&self, hook: Hooks) -> impl Iterator<Item = &Effect> {
        self.reaching(hook, true)
    }

    /// Those with `hook` that may concern the owner, or else another beast.
    #[inline]
    pub(super) fn reaching(&self, hook: Hooks, is_owner: bool) -> impl Iterator<Item = &Effect> {
        let among = if is_owner { u32::MAX } else { self.shared };
        members(self.places[hook.ilog2() as usize] & among).map(|at| &self.list[usize::from(at)])
    }
}

impl std::ops::Deref for Effects {
    type Target = [Effect];

    fn deref(&self) -> &[Effect] {
        &self.list
    }
}

impl Field for Effects {
    fn link(&mut self, ids: &Ids) -> Checked {
        self.list.link(ids)?;
        for (place, effect) in self.list.iter().enumerate() {
            let (hook, is_shared) = (effect.hook(), effect.to != Recipients::Owner);
            self.hooks |= hook;
            self.places[hook.ilog2() as usize] |= 1 << place;
            self.shared |= u32::from(is_shared) << place;
            if hook & LASTING == 0 {
                continue;
            }
            let is_seeking = effect.when.iter().any(Check::seeks_target);
            let problem = "`untargetable` cannot depend on `valid_target`, which depends on it";
            Flaw::unless(!is_seeking || hook != UNTARGETABLE, problem)?;
            self.hooks |= SEEKING * Hooks::from(is_seeking);
            self.hooks |= CONDITIONAL * Hooks::from(is_shared || !effect.when.is_empty());
            self.auras |= hook * Hooks::from(is_shared);
            self.lookups = combined(self.lookups, effect.lookups(), u16::saturating_add);
        }
        Ok(())
    }
}
