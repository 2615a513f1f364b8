//! Who finished where.

use arrayvec::ArrayVec;

use crate::{Board, Player, Seat, Seats};

/// Every seat's standing, best first, and by seat among equals.
pub type Ranking = ArrayVec<Standing, { Seat::MAX_COUNT }>;

/// Where one seat finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who.
    pub seat: Seat,
    /// From 1. Allies and equal players share a rank, and the next rank skips: 1, 2, 2, 4.
    pub rank: u8,
}

/// The living by the health of all their beasts, then the eliminated, latest first.
#[inline]
fn merit(player: &Player) -> (u32, u32) {
    let lasted = u32::from(player.last_round) << 4 | u32::from(player.outlasted);
    let health = u32::from(player.health) + u32::from(player.reserve);
    (health << 20, lasted)
}

/// By seat, the merit of its side: the health of all, then how long its last member lasted.
#[inline(always)]
fn merits(board: &Board) -> [u32; Seat::MAX_COUNT] {
    let own = board.players.each_ref().map(merit);
    if !board.has_teams() {
        return own.map(|(health, lasted)| health | lasted);
    }
    pooled(board, own)
}

#[cold]
fn pooled(board: &Board, own: [(u32, u32); Seat::MAX_COUNT]) -> [u32; Seat::MAX_COUNT] {
    Seat::ALL.map(|seat| {
        let members = board.side_of(seat).iter().map(|ally| own[ally.index()]);
        match members.fold((0, 0), |side, own| (side.0 + own.0, side.1.max(own.1))) {
            (0, lasted) => lasted,
            (health, _) => health,
        }
    })
}

pub(crate) fn rank(board: &Board) -> Ranking {
    let merits = merits(board);
    let standing = |&seat: &Seat| {
        let better = merits.iter().filter(|&&merit| merit > merits[seat.index()]);
        let rank = better.count() as u8 + 1;
        Standing { seat, rank }
    };
    let mut ranking: Ranking = board.seats().iter().map(standing).collect();
    ranking.sort_by_key(|standing| standing.rank);
    ranking
}

/// The lowest seat of the one side at rank 1, or `None` for a tie.
#[inline]
pub(crate) fn winner(board: &Board) -> Option<Seat> {
    let merits = merits(board);
    let best = merits.into_iter().max()?;
    let firsts = Seats::matching(|seat| merits[seat.index()] == best);
    firsts.first().filter(|&seat| board.side_of(seat) == firsts)
}
