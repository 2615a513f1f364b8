//! Who leads, and who acts next.

use std::hint::select_unpredictable;

use crate::{Chance, Player, Seat};

const PLACES: usize = Seat::MAX_COUNT;

/// Set in every [`Turn`], so that an empty queue is 0.
const PRESENT: u8 = 0x80;

/// A place in the order and the seat that has it, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Turn(u8);

impl Turn {
    #[inline]
    const fn new(place: usize, seat: Seat) -> Self {
        Self(PRESENT | (place * PLACES + seat.index()) as u8)
    }

    #[inline]
    const fn place(self) -> usize {
        self.0 as usize / PLACES % PLACES
    }

    #[inline]
    const fn seat(self) -> Seat {
        Seat::from_low_bits(self.0)
    }
}

/// The order is shuffled once. A match with fewer than four seats has the missing ones in the
/// last places, never alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnOrder {
    seats: [Seat; PLACES],
    count: u8,
    lead: Turn,
    /// The turns left in this round, a byte each, the next one lowest.
    queue: u32,
}

impl TurnOrder {
    #[inline]
    pub fn shuffled(count: usize, chance: &mut Chance) -> Self {
        let mut seats = Seat::ALL;
        chance.shuffle(&mut seats[..count]);
        Self {
            seats,
            count: count as u8,
            lead: Turn::new(0, seats[0]),
            queue: 0,
        }
    }

    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..usize::from(self.count)]
    }

    #[inline]
    pub fn leader(&self) -> Seat {
        self.lead.seat()
    }

    /// Gives every living player a turn. The lead goes to the first of them after the last
    /// leader if `pass_lead`, and otherwise to the first of them in the order.
    #[inline]
    pub fn begin_round(&mut self, pass_lead: bool, players: &[Player; PLACES]) {
        let first = if pass_lead { self.lead.place() + 1 } else { 0 };
        let turns = std::array::from_fn(|place| Turn::new(place, self.seats[place]).0);
        let turns = u32::from_le_bytes(turns).rotate_right(8 * first as u32);
        self.queue = turns.to_be_bytes().into_iter().fold(0, |queue, turn| {
            let is_alive = players[Turn(turn).seat().index()].is_alive();
            select_unpredictable(is_alive, queue << 8 | u32::from(turn), queue)
        });
        self.lead = Turn(self.queue as u8);
    }

    /// Whose turn is under way or comes next. Meaningful only while turns are left.
    #[inline]
    pub fn current(&self) -> Seat {
        Turn(self.queue as u8).seat()
    }

    #[inline]
    pub fn end_turn(&mut self) {
        self.queue >>= 8;
    }

    /// Takes away the turn that `seat` has left this round.
    pub fn remove(&mut self, seat: Seat) {
        let turns = self.queue.to_be_bytes().into_iter();
        let kept = turns.filter(|&turn| turn != 0 && Turn(turn).seat() != seat);
        self.queue = kept.fold(0, |queue, turn| queue << 8 | u32::from(turn));
    }

    #[inline]
    pub fn has_turns_left(&self) -> bool {
        self.queue != 0
    }
}
