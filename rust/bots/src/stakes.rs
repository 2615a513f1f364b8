//! How a round stands before the referee is called.

use beast_rules::{Board, Seat, Step, referee};

/// Each seat's health, less the damage that the cards on the table have yet to deal.
#[inline]
pub fn health_left(board: &Board) -> [u8; Seat::MAX_COUNT] {
    let is_dealt = matches!(board.step(), Step::NewRound | Step::Over);
    let damage = referee::damage_taken(&board.table());
    Seat::ALL.map(|seat| {
        let pending = damage[seat.index()] * u8::from(!is_dealt);
        board.player(seat).health.saturating_sub(pending)
    })
}

/// How many players still have a turn this round, after the one who is acting.
#[inline]
pub fn rivals_to_act(board: &Board) -> usize {
    let players = board.players().iter();
    let waiting = players.filter(|player| player.is_alive() && !player.has_acted);
    waiting.count().saturating_sub(1)
}
