//! What can differ from one match to another, and the presets.

use serde::Serialize;

use crate::{Bounded, Hand};

/// A player's full health.
pub type Health = Bounded<1, 99>;
/// How many cards a hand holds.
pub type HandSize = Bounded<1, { Hand::MAX_SIZE as u16 }>;
/// How many rounds a match lasts at most.
pub type RoundLimit = Bounded<1, 1000>;

/// The settings of a match. Every value of this type can be played.
///
/// ```
/// use beast_rules::{Health, Rules};
///
/// let long = Rules { health: Health::new("health", 10)?, ..Rules::STANDARD };
/// assert_eq!(Rules::from_json(r#"{"health": 10}"#)?, long);
/// # Ok::<(), beast_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Rules {
    /// The health that each player starts with, and cannot exceed.
    pub health: Health,
    /// How many cards each player holds.
    pub hand_size: HandSize,
    /// The match ends after this round at the latest.
    pub round_limit: RoundLimit,
    /// Whether the lead passes on each round, or stays with the first living player.
    pub lead_rotates: bool,
    /// Whether a player who sits out swaps their lowest card for one of the rock's element.
    pub sit_out_swaps: bool,
}

impl Rules {
    /// The default preset.
    pub const STANDARD: Self = Self {
        health: Bounded(5),
        hand_size: Bounded(9),
        round_limit: Bounded(60),
        lead_rotates: true,
        sit_out_swaps: true,
    };

    /// The preset with a fixed lead, in which sitting out changes no card.
    pub const CLASSIC: Self = Self {
        lead_rotates: false,
        sit_out_swaps: false,
        ..Self::STANDARD
    };

    /// Every preset, by name.
    pub const PRESETS: [(&'static str, Self); 2] =
        [("standard", Self::STANDARD), ("classic", Self::CLASSIC)];
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
