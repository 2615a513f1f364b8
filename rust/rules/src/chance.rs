//! The random stream.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::{Card, Element};

/// A stream of random choices that is the same on every machine and in every version.
///
/// Saves replay it, so it names its generator and maps numbers onto ranges by itself: `rand` may
/// change both its default generators and its range sampling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(SplitMix64);

impl Chance {
    /// The faces of the die.
    pub const ROLLS: [u8; 6] = [1, 2, 3, 4, 5, 6];

    /// The stream that `seed` starts.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::from_seed(seed.to_le_bytes()))
    }

    /// The next 64 bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// The next 64 bits, to make several choices from.
    #[inline]
    pub fn luck(&mut self) -> Luck {
        Luck(self.bits())
    }

    /// A number from 0 up to, but not including, `count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.luck().below(count)
    }

    /// A roll of the die, from 1 to 6.
    #[inline]
    pub fn roll(&mut self) -> u8 {
        self.luck().roll()
    }

    /// Any of the 50 cards.
    #[inline]
    pub fn card(&mut self) -> Card {
        self.luck().card()
    }

    /// A card that a rock of `element` takes.
    #[inline]
    pub fn card_of(&mut self, element: Element) -> Card {
        self.luck().card_of(element)
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One draw from a [`Chance`], spent on a few choices.
///
/// It is a fraction from 0 to 1. A choice multiplies it by the number of options, takes the whole
/// part and leaves the rest for the next. With `n` outcomes in all, the chance of each is off by
/// less than one part in `2^64 / n`: for six cards, one in a billion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Luck(u64);

impl Luck {
    /// A number from 0 up to, but not including, `count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        let scaled = u128::from(self.0) * count as u128;
        self.0 = scaled as u64;
        (scaled >> 64) as usize
    }

    #[inline]
    pub(crate) fn roll(&mut self) -> u8 {
        self.below(Chance::ROLLS.len()) as u8 + 1
    }

    #[inline]
    pub(crate) fn card(&mut self) -> Card {
        Card::ALL[self.below(Card::ALL.len())]
    }

    #[inline]
    pub(crate) fn card_of(&mut self, element: Element) -> Card {
        let value = self.below(Card::MAX_VALUE.into()) as u8 + 1;
        Card::new(element, value).unwrap_or_else(|| self.card())
    }
}
