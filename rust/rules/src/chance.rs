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

    /// A number from 0 up to, but not including, `count`. The bias is under `count / 2^64`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// A roll of the die, from 1 to 6.
    #[inline]
    pub fn roll(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    /// Any of the 50 cards.
    #[inline]
    pub fn card(&mut self) -> Card {
        Card::ALL[self.below(Card::ALL.len())]
    }

    /// A card that a rock of `element` takes.
    #[inline]
    pub fn card_of(&mut self, element: Element) -> Card {
        let value = self.below(Card::MAX_VALUE.into()) as u8 + 1;
        Card::new(element, value).unwrap_or_else(|| self.card())
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
