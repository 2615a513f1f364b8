//! Sets of seats, and the sides that seats join.

use crate::referee::{self, Clashes, Table};
use crate::{Board, Player, Refusal, Seat};

/// A set of seats, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// Whether it holds `seat`.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Those that are in `other` too.
    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Those that are not in `other`.
    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Its lowest seat.
    #[inline]
    pub fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat::from_low_bits(self.0.trailing_zeros() as u8))
    }

    /// Its seats.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.first();
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn matching(test: impl Fn(Seat) -> bool) -> Self {
        Self(
            Seat::ALL
                .into_iter()
                .fold(0, |set, seat| set | u8::from(test(seat)) << seat.index()),
        )
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1 << seat.index())
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(
            seats
                .into_iter()
                .fold(0, |set, seat| set | Self::from(seat).0),
        )
    }
}

/// Who is on whose side. A seat that joined none is a side by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sides {
    joined: [Option<u8>; Seat::MAX_COUNT],
    members: [Seats; Seat::MAX_COUNT],
    has_teams: bool,
}

impl Sides {
    pub const NONE: Self = Self {
        joined: [None; Seat::MAX_COUNT],
        members: [Seats(1), Seats(2), Seats(4), Seats(8)],
        has_teams: false,
    };

    /// From the side that each seat of the match joins.
    pub fn new(joined: &[Option<u8>]) -> Result<Self, Refusal> {
        let mut sides = Self::NONE;
        for (seat, &side) in Seat::ALL.into_iter().zip(joined) {
            let Some(number) = side else { continue };
            if usize::from(number) >= Seat::MAX_COUNT {
                return Err(Refusal::NoSuchSide {
                    seat,
                    number: number.into(),
                });
            }
            sides.joined[seat.index()] = side;
            sides.members[seat.index()] =
                Seats::matching(|other| joined.get(other.index()) == Some(&side));
        }
        sides.has_teams = sides.members != Self::NONE.members;
        let has_rivals = sides.members[0].len() < joined.len();
        has_rivals.then_some(sides).ok_or(Refusal::OneSide)
    }
}

impl Board {
    /// Whether any two seats are allies.
    #[inline]
    pub fn has_teams(&self) -> bool {
        self.sides.has_teams
    }

    /// The side that `seat` joined, from 0 to 3.
    #[inline]
    pub const fn side(&self, seat: Seat) -> Option<u8> {
        self.sides.joined[seat.index()]
    }

    /// `seat` and its allies, living or not.
    #[inline]
    pub const fn side_of(&self, seat: Seat) -> Seats {
        self.sides.members[seat.index()]
    }

    /// Whether two seats are on one side, as a seat is with itself.
    #[inline]
    pub const fn are_allies(&self, a: Seat, b: Seat) -> bool {
        self.side_of(a).contains(b)
    }

    /// Who is still in the match.
    #[inline]
    pub fn living(&self) -> Seats {
        Seats::matching(|seat| self.player(seat).is_alive())
    }

    /// Who is still in the match on another side than `seat`.
    #[inline]
    pub fn rivals_of(&self, seat: Seat) -> Seats {
        self.living().without(self.side_of(seat))
    }

    /// The verdict on every pair of rivals' cards on `table`.
    pub fn clashes(&self, table: &Table) -> Clashes {
        let mut clashes = referee::clashes(table);
        clashes.retain(|clash| !self.are_allies(clash.a, clash.b));
        clashes
    }

    /// The damage that each seat takes from rivals' cards on `table`, before any power acts.
    #[inline(always)]
    pub fn damage_taken(&self, table: &Table) -> [u8; Seat::MAX_COUNT] {
        if self.has_teams() {
            return self.damage_from_rivals(*table);
        }
        referee::damage_taken(table)
    }

    #[cold]
    fn damage_from_rivals(&self, table: Table) -> [u8; Seat::MAX_COUNT] {
        Seat::ALL.map(|seat| {
            let rivals = Seat::ALL
                .into_iter()
                .filter(|&other| !self.are_allies(seat, other));
            rivals
                .map(|rival| referee::damage(table[rival.index()], table[seat.index()]))
                .sum()
        })
    }

    /// The lowest seat of the side of `seat`.
    #[inline]
    pub(crate) fn captain(&self, seat: Seat) -> Seat {
        self.side_of(seat).first().unwrap_or(seat)
    }

    /// Whether two sides are still in the match.
    #[inline(always)]
    pub(crate) fn has_rivals(&self) -> bool {
        let is_alive = |player: &&Player| player.is_alive();
        self.players.iter().filter(is_alive).count() > 1
            && !(self.has_teams() && self.are_all_allies())
    }

    #[cold]
    fn are_all_allies(&self) -> bool {
        let living = self.living();
        living
            .first()
            .is_none_or(|seat| living.without(self.side_of(seat)).is_empty())
    }
}
