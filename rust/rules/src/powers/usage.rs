//! What a use names: the ability or item, and what it is aimed at.

use std::fmt;

use serde::Serialize;

use crate::{Board, Rock, Seat};

/// Something that a beast can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "usable", content = "item", rename_all = "snake_case")]
pub enum Usable {
    /// Its ability.
    Ability,
    /// The item at that place in the definitions.
    Item(u8),
}

impl Usable {
    #[inline]
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Ability => 0,
            Self::Item(item) => item as usize + 1,
        }
    }
}

impl fmt::Display for Usable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ability => f.write_str("ability"),
            Self::Item(item) => write!(f, "item {item}"),
        }
    }
}

choice! {
    /// What a player must choose for a use.
    Need {
        /// Nothing.
        Instant,
        /// A beast.
        Target,
        /// A rock.
        Rock,
    }
}

/// What a player chose for a use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "aim", content = "at", rename_all = "snake_case")]
pub enum Aim {
    /// Nothing.
    #[default]
    None,
    /// A beast.
    Seat(Seat),
    /// A rock.
    Rock(Rock),
}

impl Aim {
    /// The beast aimed at.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    /// The rock aimed at, or the one that the target stands on.
    #[inline]
    pub const fn rock(self, board: &Board) -> Option<Rock> {
        match self {
            Self::None => None,
            Self::Seat(seat) => Some(board.player(seat).rock),
            Self::Rock(rock) => Some(rock),
        }
    }
}

/// As the end of an action's text.
impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Seat(seat) => write!(f, " seat {seat}"),
            Self::Rock(rock) => write!(f, " rock {rock}"),
        }
    }
}
