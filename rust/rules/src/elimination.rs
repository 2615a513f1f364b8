//! Carrying on after powers have knocked someone out, which can happen at any step.

use crate::{Event, EventSink, Match, Seats, Step};

impl Match {
    /// Takes `fallen` out of the round, and settles which step is due now.
    pub(crate) fn carry_on_without(&mut self, fallen: Seats, events: &mut impl EventSink) {
        let board = &mut self.board;
        let active = board.active_seat();
        let earlier = board
            .players()
            .iter()
            .filter(|player| !player.is_alive() && player.last_round == board.round);
        let outlasted = (earlier.count() - fallen.len()) as u8;
        for seat in fallen.iter() {
            board.players[seat.index()].outlasted = outlasted;
            board.order.remove(seat);
            events.report(|| Event::Eliminated { seat });
        }
        if !board.has_rivals() {
            board.roll = 0;
            board.step = Step::Over;
        } else if board.step == Step::NewTurn || active.is_some_and(|seat| fallen.contains(seat)) {
            self.await_next_turn();
        } else if let (Step::Card | Step::SitOut, Some(seat)) = (board.step, active) {
            self.await_card(seat);
        }
    }
}
