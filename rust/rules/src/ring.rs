//! The ring of rocks.

use std::fmt;

use crate::{Element, Refusal};

/// One of the rocks in the ring, numbered from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub struct Rock(u8);

impl Rock {
    /// How many rocks the ring has.
    pub const COUNT: usize = 18;

    /// The rock with that number.
    pub fn new(number: i64) -> Result<Self, Refusal> {
        match u8::try_from(number) {
            Ok(index) if usize::from(index) < Self::COUNT => Ok(Self(index)),
            _ => Err(Refusal::NoSuchRock(number)),
        }
    }

    /// Every rock, by number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// How many rocks away `other` is, by the shorter way.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        let apart = self.0.abs_diff(other.0);
        apart.min(Self::COUNT as u8 - apart)
    }

    /// Where the player at `place` in a turn order of `players` starts.
    #[inline]
    pub(crate) fn start(place: usize, players: usize) -> Self {
        Self((place * Self::COUNT) as u8 / players as u8)
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The element of the cards that it takes.
    #[inline]
    pub const fn element(self) -> Element {
        // An entry for every byte spares both a division and a bounds check.
        const BY_ROCK: [Element; 256] = Element::repeating();
        BY_ROCK[self.index()]
    }

    /// One test for both rocks, since which of them was chosen is a coin toss to the processor.
    #[inline]
    pub(crate) const fn is_one_of(self, [a, b]: [Self; 2]) -> bool {
        (self.index() ^ a.index()) * (self.index() ^ b.index()) == 0
    }

    /// The two rocks that a roll of the die reaches: forwards, then backwards.
    #[inline]
    pub fn reach(self, roll: u8) -> [Self; 2] {
        const COUNT: u8 = Rock::COUNT as u8;
        let wrap = |index: u8| Self(index.min(index.wrapping_sub(COUNT)));
        debug_assert!(roll <= COUNT);
        [wrap(self.0 + roll), wrap(self.0 + COUNT - roll)]
    }
}

impl fmt::Display for Rock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
