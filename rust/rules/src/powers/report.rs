//! What powers report.

use serde::Serialize;

use super::{Aim, Usable};
use crate::{Rock, Seat};

/// What brought something about. Numbers are places in the definitions' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Cause {
    Clash,
    /// The ability of the beast in seat `owner`.
    Ability {
        owner: Seat,
    },
    Item {
        item: u8,
    },
    Status {
        status: u8,
    },
    Form {
        form: u8,
    },
    Weather {
        weather: u8,
    },
    Terrain {
        terrain: u8,
    },
    /// [`Action::Effect`](crate::Action::Effect).
    Direct,
}

/// Something that a power did. [`Powers::describe`](super::Powers::describe) gives it as one flat
/// `{"kind": ..., ...fields}`. A `rounds` of 0 means no end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum PowerEvent {
    /// An ability or an item was used.
    Used {
        seat: Seat,
        #[serde(flatten)]
        usable: Usable,
        #[serde(flatten)]
        aim: Aim,
    },
    /// An ability entered the state at that place in its list.
    StateChanged { seat: Seat, state: u8 },
    /// A charge was spent or came back.
    ChargesChanged { seat: Seat, charges: u8 },
    /// Focus was spent or gained.
    FocusChanged { seat: Seat, focus: u8 },
    /// One of an item is gone.
    ItemSpent { seat: Seat, item: u8, left: u8 },
    /// A blow landed. The change of health follows.
    Damaged {
        seat: Seat,
        by: Option<Seat>,
        amount: u8,
        #[serde(flatten)]
        cause: Cause,
    },
    /// So much of a blow was stopped, last of all by `cause`.
    Blocked {
        seat: Seat,
        by: Option<Seat>,
        amount: u8,
        #[serde(flatten)]
        cause: Cause,
    },
    /// Health came back. The change of health follows.
    Healed {
        seat: Seat,
        amount: u8,
        #[serde(flatten)]
        cause: Cause,
    },
    /// The referee is about to count a played card as having another value.
    CardValueChanged { seat: Seat, from: u8, to: u8 },
    /// A status began or was renewed: for each living member of a side, or with no seat if global.
    StatusAdded {
        seat: Option<Seat>,
        status: u8,
        rounds: u8,
    },
    /// A status ended.
    StatusRemoved { seat: Option<Seat>, status: u8 },
    /// The weather changed, was renewed or cleared.
    WeatherChanged { weather: Option<u8>, rounds: u8 },
    /// The terrain changed, was renewed or cleared.
    TerrainChanged { terrain: Option<u8>, rounds: u8 },
    /// A beast took a form, or went back to its own.
    FormChanged {
        seat: Seat,
        form: Option<u8>,
        rounds: u8,
    },
    /// A beast changed rocks without the die.
    Teleported { seat: Seat, from: Rock, to: Rock },
    /// A beast's mark was set or removed.
    MarkChanged { seat: Seat, rock: Option<Rock> },
    /// The die now shows `value`.
    Rerolled { seat: Seat, value: u8 },
    /// A beast swapped so many cards.
    Redrawn { seat: Seat, count: u8 },
}
