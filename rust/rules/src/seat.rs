//! Seats, and who sits in them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bag, Member, Refusal, json};

/// A player's number, from 0. It stays the same whatever the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// The fewest seats that a match can have.
    pub const MIN_COUNT: usize = 2;
    /// The most seats that a match can have.
    pub const MAX_COUNT: usize = 4;
    /// Every seat of a full match.
    pub const ALL: [Self; Self::MAX_COUNT] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with that number, in a match of `count` seats.
    pub fn new(number: i64, count: usize) -> Result<Self, Refusal> {
        let mut seats = Self::ALL.into_iter().take(count);
        seats
            .find(|seat| i64::from(seat.0) == number)
            .ok_or(Refusal::NoSuchSeat { number, count })
    }

    #[inline]
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self(bits % Self::MAX_COUNT as u8)
    }

    /// Refuses a number of seats that no match can have.
    #[inline]
    pub fn check_count(count: usize) -> Result<(), Refusal> {
        match count {
            ..Self::MIN_COUNT => Err(Refusal::TooFewSeats(count)),
            Self::MIN_COUNT..=Self::MAX_COUNT => Ok(()),
            _ => Err(Refusal::TooManySeats(count)),
        }
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every lookup by seat a bounds check.
        self.0 as usize % Self::MAX_COUNT
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well a built-in bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Chooses at random.
    Easy,
    /// Follows a fast heuristic.
    #[default]
    Normal,
    /// Searches.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in saves and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// Who sits in a seat. Rules depend only on its side and, with powers, its beasts and items.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// The name to show.
    pub name: String,
    /// The kind of beast.
    pub species: String,
    /// Which of that beast's looks to show.
    #[serde(deserialize_with = "json::whole_number")]
    pub skin: i32,
    /// The bot that plays the seat; `None` for a human.
    pub bot: Option<Difficulty>,
    /// Whether a script, which a save never names, chooses for that bot.
    pub scripted: bool,
    /// The side that the seat joins, from 0 to 3; `None` to play alone.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "side"
    )]
    pub side: Option<u8>,
    /// Its beasts. With none, it has one of `species`, at the health of the rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roster: Vec<Member>,
    /// What it carries, in place of the kit that the powers deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub items: Option<Bag>,
}

fn side<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    json::whole_number(deserializer).map(Some)
}

impl Entrant {
    /// The most characters in a name or a species.
    pub const MAX_TEXT: usize = 1000;

    /// The most items and charms that it carries in all, since each use takes room in a save.
    pub const MAX_CARRIED: usize = 300;

    /// Whether it brings a roster or items of its own.
    pub const fn has_party(&self) -> bool {
        !self.roster.is_empty() || self.items.is_some()
    }

    /// Refuses an entrant that would make a save too large to load.
    pub fn check(&self, seat: usize) -> Result<(), Refusal> {
        for (field, text) in [("name", &self.name), ("species", &self.species)] {
            if text.chars().nth(Self::MAX_TEXT).is_some() {
                return Err(Refusal::TextTooLong { seat, field });
            }
        }
        let counts = self.items.iter().flatten().map(|(_, count)| count.get());
        match counts.map(usize::from).sum() {
            ..=Self::MAX_CARRIED => Ok(()),
            count => Err(Refusal::CarriesTooMuch { seat, count }),
        }
    }
}
