//! Elements and cards.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// The element of a card or a rock. Only rocks can be [`Element::Wild`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
#[allow(missing_docs)]
pub enum Element {
    #[default]
    Wild,
    Air,
    Earth,
    Energy,
    Fire,
    Water,
}

impl Element {
    /// Every element, by number.
    pub const ALL: [Self; 6] = [
        Self::Wild,
        Self::Air,
        Self::Earth,
        Self::Energy,
        Self::Fire,
        Self::Water,
    ];

    /// Every element by number, over and over.
    pub(crate) const fn repeating<const COUNT: usize>() -> [Self; COUNT] {
        let mut elements = [Self::Wild; COUNT];
        let mut index = 0;
        while index < COUNT {
            elements[index] = Self::ALL[index % Self::ALL.len()];
            index += 1;
        }
        elements
    }

    /// The element with that number, from 0 to 5.
    pub fn new(number: i64) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }

    /// Its number, from 0 to 5.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether a card of this element beats any card of `other`.
    #[inline]
    pub const fn beats(self, other: Self) -> bool {
        use Element::{Air, Earth, Energy, Fire, Water};
        matches!(
            (self, other),
            (Air, Earth | Water)
                | (Earth, Energy | Fire)
                | (Energy, Air | Water)
                | (Fire, Air | Energy)
                | (Water, Earth | Fire)
        )
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["wild", "air", "earth", "energy", "fire", "water"][self.index()])
    }
}

/// One of the 50 cards: an element other than wild, and a value from 1 to 10.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(NonZeroU8);

impl Card {
    /// The highest value.
    pub const MAX_VALUE: u8 = 10;

    /// Every card, by element and then by value.
    pub const ALL: [Self; 50] = {
        let mut all = [Self(NonZeroU8::MIN); 50];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(Element::ALL[index / 10 + 1], index as u8 % 10 + 1).unwrap();
            index += 1;
        }
        all
    };

    /// The card, if there is one with that element and value.
    #[inline]
    pub const fn new(element: Element, value: u8) -> Option<Self> {
        if matches!(element, Element::Wild) || value < 1 || value > Self::MAX_VALUE {
            return None;
        }
        Some(Self(NonZeroU8::new(element as u8 * 16 + value).unwrap()))
    }

    /// Its element, never wild.
    #[inline]
    pub const fn element(self) -> Element {
        // A lookup, because a `match` compiles to a branch that the processor guesses wrong.
        const BY_NUMBER: [Element; 16] = Element::repeating();
        BY_NUMBER[self.0.get() as usize >> 4]
    }

    /// Its value, from 1 to 10.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0.get() & 15
    }

    /// `element * 16 + value`, or 0 for no card. Always under 128. Save checksums depend on it.
    #[inline]
    pub(crate) const fn code(card: Option<Self>) -> u8 {
        match card {
            Some(card) => card.0.get() & 127,
            None => 0,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.element(), self.value())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
