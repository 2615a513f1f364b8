//! A player's cards.

use std::fmt;

use crate::{Card, Element, Refusal, Rules};

/// A place in a hand, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(u8);

impl Slot {
    /// The slot with that number, in a hand of `size` cards.
    #[inline]
    pub fn new(number: i64, size: usize) -> Result<Self, Refusal> {
        match u8::try_from(number) {
            Ok(index) if usize::from(index) < size.min(Hand::MAX_SIZE) => Ok(Self(index)),
            _ => Err(Refusal::NoSuchSlot { number, size }),
        }
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of slots, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(u16);

const SETS: usize = 1 << Hand::MAX_SIZE;

/// For each set, its members as 4-bit numbers from the low end, and its size in the top 4 bits.
/// Picking a random member then takes no loop, whose length the processor would guess wrong.
static MEMBERS: [u64; SETS] = {
    let mut members = [0; SETS];
    let mut set = 1;
    while set < SETS {
        let rest = members[set & (set - 1)];
        members[set] = ((rest >> 60) + 1) << 60 | rest << 4 | set.trailing_zeros() as u64;
        set += 1;
    }
    members
};

impl Slots {
    /// How many slots it holds.
    #[inline]
    pub fn len(self) -> usize {
        (MEMBERS[usize::from(self.0) % SETS] >> 60) as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `slot`.
    #[inline]
    pub const fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    /// Its `n`th lowest slot, from 0.
    #[inline]
    pub fn get(self, n: usize) -> Option<Slot> {
        let members = MEMBERS[usize::from(self.0) % SETS];
        (n < self.len()).then(|| Slot((members >> (4 * n)) as u8 & 15))
    }

    /// Its slots, from the lowest.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Slot> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Slot(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }
}

/// The cards that one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    cards: [Card; Self::MAX_SIZE],
    /// By element: the slots that a rock of that element takes.
    playable: [Slots; Element::ALL.len()],
}

impl Hand {
    /// The most cards that a hand can hold.
    pub const MAX_SIZE: usize = 12;

    pub(crate) const EMPTY: Self = Self {
        cards: [Card::ALL[0]; Self::MAX_SIZE],
        playable: [Slots(0); Element::ALL.len()],
    };

    /// A hand of the size that `rules` give, for a player who wonders what another holds.
    #[inline]
    pub fn guess(rules: &Rules, card: impl FnMut(Slot) -> Card) -> Self {
        let mut hand = Self::EMPTY;
        hand.deal(rules.hand_size.get().into(), card);
        hand
    }

    /// Fills an empty hand with `size` cards.
    #[inline]
    pub(crate) fn deal(&mut self, size: usize, mut draw: impl FnMut(Slot) -> Card) {
        self.playable[Element::Wild.index()] = Slots((1 << size) - 1);
        // A fixed count lets the compiler unroll the loop.
        for slot in (0..Self::MAX_SIZE as u8).map(Slot) {
            if slot.index() >= size {
                break;
            }
            self.put(slot, draw(slot));
        }
    }

    /// Its cards, by slot.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.playable_on(Element::Wild).len()]
    }

    /// The slots whose cards a rock of `element` takes.
    #[inline]
    pub fn playable_on(&self, element: Element) -> Slots {
        self.playable[element.index()]
    }

    /// The slot of its lowest card; the first, among equals.
    #[inline]
    pub fn lowest(&self) -> Slot {
        let keys = (0..).zip(self.cards());
        let lowest = keys.map(|(slot, card)| card.value() << 4 | slot).min();
        Slot(lowest.unwrap_or(0) & 15)
    }

    /// What sitting out does to a hand. `draw` gives a card of the rock's element.
    #[inline(always)]
    pub fn sit_out(&mut self, rules: &Rules, draw: impl FnOnce() -> Card) {
        if rules.sit_out_swaps {
            self.replace(self.lowest(), draw());
        }
    }

    /// Swaps its `count` lowest cards for new ones, and says how many that was.
    pub(crate) fn redraw(&mut self, count: u8, mut draw: impl FnMut() -> Card) -> u8 {
        let slots = self.playable_on(Element::Wild).iter();
        let mut slots: arrayvec::ArrayVec<_, { Self::MAX_SIZE }> = slots.collect();
        slots.sort_by_key(|&slot| self[slot].value());
        slots.truncate(count.into());
        for &slot in &slots {
            self.replace(slot, draw());
        }
        slots.len() as u8
    }

    /// Puts `card` into `slot`, and gives back the card that was there.
    #[inline]
    pub fn replace(&mut self, slot: Slot, card: Card) -> Card {
        let old = self[slot];
        self.playable[old.element().index()].0 &= !(1 << slot.0);
        self.put(slot, card);
        old
    }

    #[inline]
    fn put(&mut self, slot: Slot, card: Card) {
        self.cards[slot.index()] = card;
        self.playable[card.element().index()].0 |= 1 << slot.0;
    }
}

impl std::ops::Index<Slot> for Hand {
    type Output = Card;

    #[inline]
    fn index(&self, slot: Slot) -> &Card {
        &self.cards[slot.index()]
    }
}
