//! The part of a match that everyone can see.

use crate::powers::InPlay;
use crate::referee::Table;
use crate::sides::Sides;
use crate::turn_order::TurnOrder;
use crate::{Card, Ranking, Refusal, Rock, Rules, Seat, Seats, Step, ranking};

/// What everyone knows about one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
// Eight bytes, so that finding a seat's player takes no multiplication.
#[repr(align(8))]
pub struct Player {
    /// 0 once they are out.
    pub health: u8,
    /// Where they stand.
    pub rock: Rock,
    /// Whether they have had their turn this round.
    pub has_acted: bool,
    /// The card that they played this round. It stays until the next round begins.
    pub card: Option<Card>,
    /// The last round that they were in.
    pub last_round: u16,
    /// If they are out, how many fell before them in that round, as only powers make them.
    pub(crate) outlasted: u8,
    /// The health of the beasts in their roster that wait to step in.
    pub reserve: u8,
}

const _: () = assert!(size_of::<Player>() == 8);

impl Player {
    /// Whether they are still in the match.
    #[inline]
    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }
}

/// A match without its secrets, which are the hands and the random stream.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rules: Rules,
    pub(crate) players: [Player; Seat::MAX_COUNT],
    pub(crate) order: TurnOrder,
    pub(crate) step: Step,
    pub(crate) round: u16,
    /// 0 when no roll is in play.
    pub(crate) roll: u8,
    pub(crate) action_count: u32,
    pub(crate) sides: Sides,
    /// Boxed, so that a match without powers is no larger to copy.
    pub(crate) powers: Option<Box<InPlay>>,
}

impl Board {
    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every player, by seat.
    #[inline]
    pub fn players(&self) -> &[Player] {
        &self.players[..self.turn_order().len()]
    }

    /// The player in `seat`.
    #[inline]
    pub const fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Every seat, by number.
    #[inline]
    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.turn_order().len()]
    }

    /// Every seat, living or not, in the order fixed at set-up.
    #[inline]
    pub fn turn_order(&self) -> &[Seat] {
        self.order.seats()
    }

    /// Who leads this round or, between rounds, led the last.
    #[inline]
    pub fn leader(&self) -> Seat {
        self.order.leader()
    }

    /// What the match is waiting for.
    #[inline]
    pub const fn step(&self) -> Step {
        self.step
    }

    /// The last round that began; 0 before the first.
    #[inline]
    pub const fn round(&self) -> u16 {
        self.round
    }

    /// The roll of the turn under way.
    #[inline]
    pub fn roll(&self) -> Option<u8> {
        (self.roll > 0).then_some(self.roll)
    }

    /// How many actions have been applied.
    #[inline]
    pub const fn action_count(&self) -> u32 {
        self.action_count
    }

    /// Whose turn is under way.
    #[inline]
    pub fn active_seat(&self) -> Option<Seat> {
        self.step.is_in_turn().then(|| self.order.current())
    }

    /// Whose turn is under way or comes next; `None` when the referee is due or the match is over.
    #[inline]
    pub fn next_to_act(&self) -> Option<Seat> {
        match self.step {
            Step::Referee | Step::Over => None,
            Step::NewRound => Some(self.next_round_order().current()),
            _ => Some(self.order.current()),
        }
    }

    /// The rocks that the acting player must choose between: forwards, then backwards.
    #[inline]
    pub fn reachable_rocks(&self) -> Option<[Rock; 2]> {
        (self.step == Step::Rock).then(|| self.reach())
    }

    /// The cards played this round, by seat.
    #[inline]
    pub fn table(&self) -> Table {
        self.players.each_ref().map(|player| player.card)
    }

    /// The standings as they are now, which are final once the match is over.
    pub fn ranking(&self) -> Ranking {
        ranking::rank(self)
    }

    /// The one seat at rank 1 now, or the lowest seat of the one side there; `None` for a tie.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        ranking::winner(self)
    }

    /// Every member, living or not, of the one side at rank 1 now; none for a tie.
    #[inline]
    pub fn winners(&self) -> Seats {
        self.winner()
            .map_or(Seats::default(), |seat| self.side_of(seat))
    }

    pub(crate) fn full_health(&self, seat: Seat) -> u8 {
        let usual = self.rules.health.get() as u8;
        self.powers().map_or(usual, |scene| scene.max_health(seat))
    }

    pub(crate) fn check_alive(&self, seat: Seat) -> Result<(), Refusal> {
        Seat::new(seat.index() as i64, self.seats().len())?;
        let is_alive = self.player(seat).is_alive();
        is_alive.then_some(()).ok_or(Refusal::SeatIsOut(seat))
    }

    #[inline]
    pub(crate) fn reach(&self) -> [Rock; 2] {
        self.player(self.order.current()).rock.reach(self.roll)
    }

    #[inline]
    pub(crate) fn next_round_order(&self) -> TurnOrder {
        let mut order = self.order;
        order.begin_round(self.rules.lead_rotates && self.round > 0, &self.players);
        order
    }
}
