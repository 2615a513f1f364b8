//! What one seat may know.

use crate::{Board, Card, Hand, Match, Seat, Slot, Slots, Step};

/// The board and one seat's own hand. Nothing leads from a view to another hand or to the dice
/// to come, so whoever chooses from a view cannot cheat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    /// What everyone can see.
    pub board: &'a Board,
    /// Whose view it is.
    pub seat: Seat,
    /// That seat's cards.
    pub hand: &'a Hand,
}

impl View<'_> {
    /// The slots that this seat may play now.
    #[inline]
    pub fn playable(&self) -> Slots {
        let board = self.board;
        if board.step() == Step::Card && board.active_seat() == Some(self.seat) {
            self.hand
                .playable_on(board.player(self.seat).rock.element())
        } else {
            Slots::default()
        }
    }

    /// A match that looks like this view, for a search to play on. `guess` fills each slot of the
    /// other hands, and `seed` starts the dice and draws to come.
    #[inline]
    pub fn imagine(&self, seed: u64, mut guess: impl FnMut(Seat, Slot) -> Card) -> Match {
        let mut game = Match::without_hands(self.board.clone(), crate::Chance::new(seed));
        game.luck = game.chance.luck();
        for &seat in self.board.seats() {
            let hand = &mut game.hands[seat.index()];
            if seat == self.seat {
                *hand = *self.hand;
            } else {
                hand.deal(self.hand.cards().len(), |slot| guess(seat, slot));
            }
        }
        game
    }
}
