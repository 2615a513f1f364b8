//! What the engine's work costs, in steps. A step takes a few nanoseconds.
//!
//! A look-up is a search of the lasting effects in force: for a blow, for a card's value, or for
//! whether a beast is hidden.

use super::effect::{DEALT, Hooks, LASTING, TAKEN, UNTARGETABLE};
use super::state::State;
use super::{Check, Definitions, Effect, EffectKind, Family, Recipients, Scene};
use crate::Seat;

pub(super) const SEATS: u32 = Seat::MAX_COUNT as u32;
/// The most look-ups for a table of cards: one for each value, and one for each clash.
pub(super) const TABLE_LOOKUPS: u32 = SEATS + crate::referee::MAX_CLASHES as u32;
/// The hooks that count towards any look-up, towards a blow, and towards finding who is hidden.
pub(super) const SEARCHES: [Hooks; 3] = [LASTING, DEALT | TAKEN | UNTARGETABLE, UNTARGETABLE];
/// Testing one condition.
const CHECK_STEPS: u32 = 2;
/// Finding a lasting effect, and whom it holds for.
const LASTING_STEPS: u32 = 4;
/// Applying an instant effect to one beast, and reporting it.
const INSTANT_STEPS: u32 = 10;
/// Swapping one card.
const CARD_STEPS: u32 = 4;

/// The steps of each of the [`SEARCHES`].
pub(super) type Lookups = [u16; SEARCHES.len()];

#[inline]
pub(super) fn combined(a: Lookups, b: Lookups, combine: impl Fn(u16, u16) -> u16) -> Lookups {
    std::array::from_fn(|search| combine(a[search], b[search]))
}

/// The steps of the work that depends on what is in force.
#[derive(Clone, Copy)]
pub(super) struct Rates<'a> {
    pub all: &'a Definitions,
    /// Any look-up.
    pub lookup: u32,
    blow: u32,
    /// Whether one beast is hidden.
    hiding: u32,
}

impl<'a> Rates<'a> {
    #[inline]
    pub const fn new(all: &'a Definitions, [lookup, blow, all_hiding]: [u32; 3]) -> Self {
        Self {
            all,
            lookup,
            blow,
            hiding: all_hiding / SEATS,
        }
    }

    /// Applying an instant effect to one beast.
    pub fn effect(self, effect: &Effect) -> u32 {
        let own = match effect.kind {
            EffectKind::Damage { .. } => self.blow,
            EffectKind::Redraw { count } => INSTANT_STEPS + CARD_STEPS * u32::from(count.count()),
            _ => self.change() * self.changed_seats(&effect.kind),
        };
        let reach = self.hiding * u32::from(effect.to != Recipients::Owner);
        INSTANT_STEPS + reach + self.checks(&effect.when) + own
    }

    pub fn checks(self, checks: &[Check]) -> u32 {
        let steps = |check: &Check| CHECK_STEPS + self.hiding * u32::from(check.seeks_target());
        checks.iter().map(steps).sum()
    }

    /// Taking note that something began or ended for one beast.
    pub fn change(self) -> u32 {
        INSTANT_STEPS + self.all.statuses.len() as u32
    }

    /// For how many beasts at most an effect of `kind` begins or ends something.
    pub fn changed_seats(self, kind: &EffectKind) -> u32 {
        match kind {
            EffectKind::AddStatus { status, .. } | EffectKind::RemoveStatus { status } => {
                match self.all.statuses[usize::from(status.index())].family {
                    Family::Volatile | Family::Major => 1,
                    Family::Side | Family::Global => SEATS,
                }
            }
            EffectKind::SetWeather { .. } | EffectKind::SetTerrain { .. } => SEATS,
            EffectKind::ChangeForm { .. } => 1,
            _ => 0,
        }
    }
}

impl Effect {
    /// What it adds to each search, if it lasts and every beast carries it.
    pub(super) fn lookups(&self) -> Lookups {
        let for_all = |is_for_all: bool| if is_for_all { SEATS } else { 1 };
        let steps = (LASTING_STEPS + CHECK_STEPS * self.when.len() as u32)
            * for_all(self.to != Recipients::Owner)
            // A look-up may begin by finding out which of all the beasts are hidden.
            * for_all(self.hook() == UNTARGETABLE);
        SEARCHES.map(|hooks| steps as u16 * u16::from(self.hook() & hooks != 0))
    }
}

impl Scene<'_> {
    /// About how many [steps](super::MAX_STEPS) a blow or a card's value takes to work out now.
    #[inline]
    pub fn lookup_steps(self) -> u32 {
        self.state.rates(self.powers).lookup
    }
}

impl State {
    #[inline]
    pub fn rates<'a>(&self, all: &'a Definitions) -> Rates<'a> {
        let most = |a, b| combined(a, b, u16::max);
        let lookups = self.lookups.into_iter().fold(Lookups::default(), most);
        Rates::new(all, lookups.map(u32::from))
    }
}
