use std::sync::{Mutex, MutexGuard, PoisonError};

use beast_rules::powers::Powers;
use beast_rules::{Card, Element, HandSize, Health, Refusal, Rock, RoundLimit, Rules, referee};
use godot::prelude::*;

use super::{BattlePowers, preset};
use crate::editor::named_enum;
use crate::refusal::{self, Refusals};

/// The settings of a match, and the answers to questions about the rules.
///
/// A new one is the standard preset. Put it into [member BattleManager.rules]; the manager reads it
/// when a match starts, so changing it later affects only the next match.
#[derive(GodotClass)]
#[class(tool, base = Resource)]
pub struct BattleRules {
    /// The health that each player starts with, and cannot exceed.
    #[export(range = (Health::MIN.into(), Health::MAX.into()))]
    health: i64,
    /// How many cards each player holds.
    #[export(range = (HandSize::MIN.into(), HandSize::MAX.into()))]
    hand_size: i64,
    /// The match ends after this round at the latest, and the living are ranked by health.
    #[export(range = (RoundLimit::MIN.into(), RoundLimit::MAX.into()))]
    round_limit: i64,
    /// If true, the lead passes to the next living player each round. If false, the first living
    /// player in the turn order always leads, which favours the last.
    #[export_group(name = "Variants")]
    #[export]
    lead_rotates: bool,
    /// If true, a player who sits out swaps their lowest card for one of the rock's element.
    #[export]
    sit_out_swaps: bool,
    /// The abilities, items and all that goes with them. If empty, the match has none.
    #[export]
    power_set: Option<Gd<BattlePowers>>,
    refusals: Mutex<Refusals>,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for BattleRules {
    fn init(base: Base<Resource>) -> Self {
        let mut rules = Self {
            health: 0,
            hand_size: 0,
            round_limit: 0,
            lead_rotates: false,
            sit_out_swaps: false,
            power_set: None,
            refusals: Mutex::default(),
            base,
        };
        rules.write(Rules::STANDARD);
        rules
    }
}

named_enum! {
    /// An element as scripts give it.
    pub struct ElementNumber is BattleRules.Element {
        /// The element of a wild rock, which takes any card. No card has it.
        NONE = Element::Wild,
        /// Beats earth and water.
        AIR = Element::Air,
        /// Beats energy and fire.
        EARTH = Element::Earth,
        /// Beats air and water.
        ENERGY = Element::Energy,
        /// Beats air and energy.
        FIRE = Element::Fire,
        /// Beats earth and fire.
        WATER = Element::Water,
    }
}

#[godot_api]
impl BattleRules {
    /// How many rocks the ring has. They are numbered from 0.
    #[constant]
    const ROCK_COUNT: i64 = Rock::COUNT as i64;

    /// The default preset: the lead rotates, and sitting out swaps a card.
    #[func]
    fn standard() -> Gd<Self> {
        Self::from_rules(Rules::STANDARD, None)
    }

    /// The preset with a fixed lead, in which sitting out changes no card.
    #[func]
    fn classic() -> Gd<Self> {
        Self::from_rules(Rules::CLASSIC, None)
    }

    /// The standard rules with a copy of the addon's `powers/powers.tres`, which is yours to
    /// change. Null, with an error, if that file is gone.
    #[func]
    fn powers() -> Option<Gd<Self>> {
        Some(Self::standard_with(BattlePowers::copy(&preset::get()?)))
    }

    /// The element of a rock; -1, with an error, if there is no such rock.
    #[func]
    fn rock_element(rock: i64) -> ElementNumber {
        let element = Rock::new(rock).map(|rock| rock.element() as i64);
        ElementNumber(element.unwrap_or_else(|refusal| {
            godot_error!("BattleRules.rock_element(): {refusal}");
            -1
        }))
    }

    /// Whether any card of element [param a] beats any card of element [param b].
    #[func]
    fn beats(a: ElementNumber, b: ElementNumber) -> bool {
        let (a, b) = (a.0, b.0);
        let (Some(first), Some(second)) = (Element::new(a), Element::new(b)) else {
            godot_error!("BattleRules.beats(): elements go from 0 to 5, but got {a} and {b}");
            return false;
        };
        first.beats(second)
    }

    /// Compares two cards, each `{element, value}`: 1 if [param a] wins, -1 if [param b] wins, 0
    /// for a draw. An empty dictionary, for a player with no card, draws with everything.
    #[func]
    fn compare(a: AnyDictionary, b: AnyDictionary) -> i64 {
        match (read_card(&a), read_card(&b)) {
            (Some(a), Some(b)) => referee::compare(a, b) as i64,
            _ => 0,
        }
    }

    /// These rules as the JSON that [method load_json] reads, with any [member power_set] under
    /// `"powers"`; empty, with a warning, if they are impossible. `beast-sim --rules` reads it too.
    #[func(gd_self)]
    fn to_json(this: Gd<Self>) -> GString {
        let json = Self::read_or_standard(Some(&this))
            .map(|(rules, powers)| rules.to_json_with_powers(powers.as_ref()));
        let text = json.as_ref().map(GString::from).unwrap_or_default();
        Self::answer(&this, "to_json", json.map(drop));
        text
    }

    /// Takes every setting from [param json], and [member power_set] too. Returns an empty name, or
    /// `&"bad_rules_file"` or `&"invalid_powers"` and changes nothing; [method get_refusal_message]
    /// then gives the place.
    #[func(gd_self)]
    fn load_json(mut this: Gd<Self>, json: GString) -> StringName {
        let outcome = Rules::from_json_with_powers(&json.to_string()).map(|(rules, powers)| {
            let set = powers.as_ref().map(BattlePowers::from_powers);
            this.bind_mut().write(rules);
            // Freeing the old set may run its scripts, so that waits until nothing is bound.
            let old = std::mem::replace(&mut this.bind_mut().power_set, set);
            drop(old);
        });
        let code = Self::answer(&this, "load_json", outcome);
        if code.is_empty() {
            this.upcast::<Resource>().emit_changed();
        }
        code
    }

    /// Why the last [method load_json] or [method to_json] was refused; empty if it was not.
    #[func]
    fn get_refusal_message(&self) -> GString {
        self.refusals().message()
    }
}

impl BattleRules {
    pub fn from_rules(rules: Rules, powers: Option<&Powers>) -> Gd<Self> {
        let mut resource = Self::new_gd();
        resource.bind_mut().write(rules);
        resource.bind_mut().power_set = powers.map(BattlePowers::from_powers);
        resource
    }

    pub fn standard_with(set: Gd<BattlePowers>) -> Gd<Self> {
        let mut rules = Self::standard();
        rules.bind_mut().power_set = Some(set);
        rules
    }

    /// The rules in an exported slot, where empty means standard.
    pub fn read_or_standard(rules: Option<&Gd<Self>>) -> Result<(Rules, Option<Powers>), Refusal> {
        let Some((rules, set)) = rules.map(|rules| rules.bind().read()).transpose()? else {
            return Ok((Rules::STANDARD, None));
        };
        Ok((rules, set.as_ref().map(BattlePowers::read).transpose()?))
    }

    fn read(&self) -> Result<(Rules, Option<Gd<BattlePowers>>), Refusal> {
        let rules = Rules {
            health: Health::new("rules.health", self.health)?,
            hand_size: HandSize::new("rules.hand_size", self.hand_size)?,
            round_limit: RoundLimit::new("rules.round_limit", self.round_limit)?,
            lead_rotates: self.lead_rotates,
            sit_out_swaps: self.sit_out_swaps,
        };
        Ok((rules, self.power_set.clone()))
    }

    fn write(&mut self, rules: Rules) {
        self.health = rules.health.get().into();
        self.hand_size = rules.hand_size.get().into();
        self.round_limit = rules.round_limit.get().into();
        self.lead_rotates = rules.lead_rotates;
        self.sit_out_swaps = rules.sit_out_swaps;
    }

    fn refusals(&self) -> MutexGuard<'_, Refusals> {
        self.refusals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(this: &Gd<Self>, call: &str, outcome: Result<(), Refusal>) -> StringName {
        let outcome = outcome.map_err(Into::into);
        refusal::warn(call, &outcome);
        this.bind().refusals().note(&outcome)
    }
}

/// The card in a dictionary. Anything but a card or an empty dictionary is reported.
fn read_card(card: &AnyDictionary) -> Option<Card> {
    // As floats, so that a card that has been through GDScript's JSON still counts.
    let number = |key: &str| {
        let number = card.get(key)?.try_to_relaxed::<f64>().ok()?;
        (f64::from(number as u8) == number).then_some(number as u8)
    };
    let read = || Card::new(Element::new(number("element")?.into())?, number("value")?);
    let found = read();
    if found.is_none() && !card.is_empty() {
        godot_error!(
            "BattleRules.compare(): {card} is not a card, which has an `element` from 1 to 5 and \
             a `value` from 1 to 10"
        );
    }
    found
}
