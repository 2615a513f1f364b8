//! Why an ability or an item cannot be used.

use serde::Serialize;

use crate::Element;

/// The first check that failed, with the numbers that a message needs.
/// [`Powers::describe`](super::Powers::describe) gives it as `{"code": ..., ...fields}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Denial {
    #[error("it can be used only on its owner's turn, before the roll")]
    NotYourTurn,
    #[error("this beast has no ability")]
    NoAbility,
    #[error("this beast does not carry that item")]
    NoItem,
    #[error("the ability is not waiting for a use")]
    NotReady,
    #[error("it has been used this turn already")]
    AlreadyUsed,
    #[error("it has no charges left")]
    NoCharges,
    #[error("it is cooling down (rounds left: {rounds})")]
    Cooldown { rounds: u8 },
    #[error("it takes {needed} focus, and the beast has {focus}")]
    NotEnoughFocus { needed: u8, focus: u8 },
    #[error("it reaches only from {min} to {max} rocks away")]
    OutOfRange { min: u8, max: u8 },
    #[error("it has no valid target")]
    InvalidTarget,
    #[error("the rock must {}be {element}", not(.negate))]
    WrongRock { element: Element, negate: bool },
    #[error("the beast was hurt in this round or the last")]
    RecentlyHurt,
    #[error("a status prevents it")]
    HasStatus { status: u8 },
    #[error("it needs a status that is missing")]
    LacksStatus { status: u8 },
    #[error("the beast must have lost at least {amount} health")]
    NotWounded { amount: u8 },
    #[error("the card played must {}be {element}", not(.negate))]
    WrongCard { element: Element, negate: bool },
    #[error("the roll must be from {min} to {max}")]
    WrongRoll { min: u8, max: u8 },
    #[error("the weather does not allow it")]
    WrongWeather { weather: Option<u8>, negate: bool },
    #[error("the terrain does not allow it")]
    WrongTerrain { terrain: Option<u8>, negate: bool },
    #[error("the beast's form does not allow it")]
    WrongForm { form: Option<u8>, negate: bool },
}

const fn not(negate: &bool) -> &'static str {
    if *negate { "not " } else { "" }
}

impl Denial {
    /// A stable name for the reason, such as `not_enough_focus`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NotYourTurn => "not_your_turn",
            Self::NoAbility => "no_ability",
            Self::NoItem => "no_item",
            Self::NotReady => "not_ready",
            Self::AlreadyUsed => "already_used",
            Self::NoCharges => "no_charges",
            Self::Cooldown { .. } => "cooldown",
            Self::NotEnoughFocus { .. } => "not_enough_focus",
            Self::OutOfRange { .. } => "out_of_range",
            Self::InvalidTarget => "invalid_target",
            Self::WrongRock { .. } => "wrong_rock",
            Self::RecentlyHurt => "recently_hurt",
            Self::HasStatus { .. } => "has_status",
            Self::LacksStatus { .. } => "lacks_status",
            Self::NotWounded { .. } => "not_wounded",
            Self::WrongCard { .. } => "wrong_card",
            Self::WrongRoll { .. } => "wrong_roll",
            Self::WrongWeather { .. } => "wrong_weather",
            Self::WrongTerrain { .. } => "wrong_terrain",
            Self::WrongForm { .. } => "wrong_form",
        }
    }
}
