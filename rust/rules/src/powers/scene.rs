//! Reading the powers of a match.

use super::state::State;
use super::{Aim, Effect, Powers, Recipients, Unit};
use crate::{Board, Rock, Seat, Seats};

/// The powers of a match as everyone can see them, from [`Board::powers`]. Nothing here changes
/// the match.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub(super) board: &'a Board,
    pub(super) powers: &'a Powers,
    pub(super) state: &'a State,
    /// Who is untargetable, if that has been looked up ahead.
    pub(super) hidden: Option<Seats>,
}

impl Board {
    /// The powers in play, if the match has any.
    #[inline]
    pub fn powers(&self) -> Option<Scene<'_>> {
        self.powers.as_deref().map(|play| Scene {
            board: self,
            powers: &play.powers,
            state: &play.state,
            hidden: None,
        })
    }
}

impl<'a> Scene<'a> {
    /// The definitions in force.
    #[inline]
    pub const fn definitions(self) -> &'a Powers {
        self.powers
    }

    /// Whether `seat` is under the status at that place: its own, its side's or the arena's.
    #[inline]
    pub fn has_status(self, seat: Seat, status: u8) -> bool {
        let held = self.state.statuses(self.powers, self.board, seat);
        held.unbounded_shr(status.into()) & 1 == 1
    }

    /// Whether an effect of `owner` can get to `target`.
    #[inline]
    pub(super) fn can_reach(self, owner: Seat, target: Seat) -> bool {
        self.board.player(target).is_alive()
            && (self.board.are_allies(owner, target) || !self.is_untargetable(target))
    }

    /// Whom `effect` is meant for, living or not.
    #[inline]
    pub(super) fn recipients(self, effect: &Effect, owner: Seat, aim: Aim) -> Seats {
        let (board, own) = (self.board, Seats::from(owner));
        let seats = match effect.to {
            Recipients::Owner => return own,
            Recipients::Target => aim.seat().into_iter().collect(),
            Recipients::Rivals => board.rivals_of(owner),
            Recipients::Allies => board.side_of(owner).without(own),
            Recipients::Side => board.side_of(owner),
            Recipients::Everyone => board.living(),
        };
        if usize::from(effect.range.count()) >= Rock::COUNT / 2 {
            return seats;
        }
        let from = board.player(owner).rock;
        let is_near = |&seat: &Seat| from.distance(board.player(seat).rock) <= effect.range.count();
        seats.iter().filter(is_near).collect()
    }

    /// How many of `unit` have gone by for `seat`.
    #[inline]
    pub(super) fn elapsed(self, seat: Seat, unit: Unit) -> u16 {
        let board = self.board;
        match unit {
            Unit::Rounds => self.state.clock - 1,
            Unit::Turns if board.player(seat).has_acted || board.active_seat() == Some(seat) => {
                board.round
            }
            Unit::Turns => board.round.saturating_sub(1),
        }
    }
}
