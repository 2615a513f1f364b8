//! What a match reports.

use crate::powers::{PartyEvent, PowerEvent};
use crate::referee::Clashes;
use crate::{Card, Rock, Seat, Slot};

/// Something that happened. Events are public: none shows a card that is still in a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    /// A round began. The first is 1.
    RoundStarted { round: u16 },
    /// A player's turn began.
    TurnStarted { seat: Seat },
    /// A player rolled the die.
    DiceRolled { seat: Seat, value: u8 },
    /// A player moved. `steps` is negative when they went backwards.
    Moved { seat: Seat, rock: Rock, steps: i8 },
    /// A player put a card on the table.
    CardPlayed { seat: Seat, card: Card, slot: Slot },
    /// A player had no card for their rock.
    SatOut { seat: Seat },
    /// The referee compared every pair of rivals' cards.
    RoundResolved { clashes: Clashes },
    /// A player's health is now `health`.
    HealthChanged { seat: Seat, health: u8 },
    /// A player is out.
    Eliminated { seat: Seat },
    /// A power did something.
    Power(PowerEvent),
    /// A beast was switched, fled or was befriended.
    Party(PartyEvent),
}

impl Event {
    /// Whether it is of a kind that powers can cause by the thousand.
    #[inline]
    pub const fn is_detail(&self) -> bool {
        matches!(self, Self::Power(_) | Self::HealthChanged { .. })
    }
}

/// Where events go: a `Vec<Event>` collects them, and with `()` they are never even built.
pub trait EventSink {
    /// Takes the event that `event` would build.
    fn report(&mut self, event: impl FnOnce() -> Event);

    /// Whether powers may do work that takes so many [steps](crate::powers::MAX_STEPS). A search
    /// counts them, and says no once it has had enough. That work is then left out, so no real
    /// match may say no.
    #[inline]
    fn afford(&mut self, _steps: impl FnOnce() -> u32) -> bool {
        true
    }
}

impl EventSink for () {
    #[inline]
    fn report(&mut self, _: impl FnOnce() -> Event) {}
}

impl EventSink for Vec<Event> {
    #[inline]
    fn report(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
