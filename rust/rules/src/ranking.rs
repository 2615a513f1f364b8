//! Who finished where.

use arrayvec::ArrayVec;

use crate::{Player, Seat};

/// Every seat's standing, best first, and by seat among equals.
pub type Ranking = ArrayVec<Standing, { Seat::MAX_COUNT }>;

/// Where one seat finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who.
    pub seat: Seat,
    /// From 1. Equal players share a rank, and the next rank skips: 1, 2, 2, 4.
    pub rank: u8,
}

/// The living by health, then the eliminated, latest round first.
#[inline]
fn merit(player: &Player) -> u32 {
    u32::from(player.health) << 16 | u32::from(player.last_round)
}

pub(crate) fn rank(players: &[Player]) -> Ranking {
    let standing = |(seat, player)| {
        let better = players.iter().filter(|other| merit(other) > merit(player));
        let rank = better.count() as u8 + 1;
        Standing { seat, rank }
    };
    let mut ranking: Ranking = Seat::ALL.into_iter().zip(players).map(standing).collect();
    ranking.sort_by_key(|standing| standing.rank);
    ranking
}

/// The one seat at rank 1, or `None` for a tie.
#[inline]
pub(crate) fn winner(players: &[Player; Seat::MAX_COUNT]) -> Option<Seat> {
    let merits = players.each_ref().map(merit);
    let best = merits.into_iter().max()?;
    let firsts = (0..).zip(merits);
    let firsts = firsts.fold(0_u8, |set, (seat, merit)| {
        set | u8::from(merit == best) << seat
    });
    firsts
        .is_power_of_two()
        .then(|| Seat::ALL[firsts.trailing_zeros() as usize])
}
