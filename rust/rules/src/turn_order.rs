//! Who leads, and who acts next.

use crate::{Chance, Seat};

const PLACES: usize = Seat::MAX_COUNT;

/// The order is shuffled once. Sets of places are bit masks, and a match with fewer than four
/// seats has the missing ones in the last places, never alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnOrder {
    seats: [Seat; PLACES],
    count: u8,
    /// The leader's place.
    lead: u8,
    /// The places that still have a turn this round, counted from the leader's.
    waiting: u8,
    /// The places of the living.
    alive: u8,
}

impl TurnOrder {
    #[inline]
    pub fn shuffled(count: usize, chance: &mut Chance) -> Self {
        let mut seats = Seat::ALL;
        chance.shuffle(&mut seats[..count]);
        Self {
            seats,
            count: count as u8,
            lead: 0,
            waiting: 0,
            alive: (1 << count) - 1,
        }
    }

    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..usize::from(self.count)]
    }

    #[inline]
    pub fn leader(&self) -> Seat {
        self.seat_at(self.lead)
    }

    /// Gives every living player a turn. The lead goes to the first of them after the last
    /// leader if `pass_lead`, and otherwise to the first of them in the order.
    #[inline]
    pub fn begin_round(&mut self, pass_lead: bool) {
        let from = if pass_lead { self.lead + 1 } else { 0 };
        self.lead = (from + self.alive_from(from).trailing_zeros() as u8) % PLACES as u8;
        self.waiting = self.alive_from(self.lead);
    }

    /// Whose turn is under way or comes next. Meaningful only while turns are left.
    #[inline]
    pub fn current(&self) -> Seat {
        self.seat_at(self.lead + self.waiting.trailing_zeros() as u8)
    }

    #[inline]
    pub fn end_turn(&mut self) {
        self.waiting &= self.waiting - 1;
    }

    #[inline]
    pub fn has_turns_left(&self) -> bool {
        self.waiting != 0
    }

    /// Notes who is still in, and says whether that is more than one player.
    #[inline]
    pub fn keep(&mut self, is_alive: impl Fn(Seat) -> bool) -> bool {
        let places = self.seats.into_iter().enumerate();
        self.alive = places.fold(0, |alive, (place, seat)| {
            alive | u8::from(is_alive(seat)) << place
        });
        self.alive & self.alive.wrapping_sub(1) != 0
    }

    #[inline]
    fn seat_at(&self, place: u8) -> Seat {
        self.seats[usize::from(place) % PLACES]
    }

    /// The living, with `place` as bit 0.
    #[inline]
    fn alive_from(&self, place: u8) -> u8 {
        (self.alive | self.alive << PLACES) >> place & ((1 << PLACES) - 1)
    }
}
