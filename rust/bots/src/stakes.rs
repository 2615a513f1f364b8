//! How a round stands before the referee is called.

use beast_rules::powers::{Forecast, Scene};
use beast_rules::referee::{self, Table};
use beast_rules::{Board, Card, Rock, Seat, Step};

/// Each seat's health, less the damage that the cards on the table have yet to deal.
#[inline]
pub fn health_left(board: &Board) -> [u8; Seat::MAX_COUNT] {
    let is_dealt = matches!(board.step(), Step::NewRound | Step::Over);
    let damage = match board.powers().filter(|scene| scene.alters_clashes()) {
        Some(scene) => altered_damage(scene),
        None => board.damage_taken(&board.table()),
    };
    Seat::ALL.map(|seat| {
        let pending = damage[seat.index()] * u8::from(!is_dealt);
        board.player(seat).health.saturating_sub(pending)
    })
}

/// [`health_left`], with that of the beasts that wait to step in.
#[inline]
pub fn roster_health_left(board: &Board) -> [u8; Seat::MAX_COUNT] {
    let left = health_left(board);
    Seat::ALL.map(|seat| left[seat.index()].saturating_add(board.player(seat).reserve))
}

#[cold]
fn altered_damage(scene: Scene) -> [u8; Seat::MAX_COUNT] {
    let table = scene.table();
    Seat::ALL.map(|seat| {
        let wins = |by: &Seat| referee::damage(table[by.index()], table[seat.index()]) > 0;
        let blows = Seat::ALL.into_iter().filter(wins);
        let blows = blows.map(|by| scene.blow(Some(by), seat, 1).amount);
        blows.fold(0, u8::saturating_add)
    })
}

/// The cards played this round, with the values that the referee would count now.
#[inline]
pub fn table(board: &Board) -> Table {
    board.powers().map_or_else(|| board.table(), Scene::table)
}

/// What would hang on any card of `seat`, from any rock. The damage is worked out only once,
/// unless it may differ between them.
#[inline]
pub fn forecaster(board: &Board, seat: Seat) -> impl Fn(Rock, Card) -> Forecast {
    let scene = board.powers().filter(|scene| scene.alters_clashes());
    let is_choosy = scene.is_some_and(Scene::is_choosy);
    let common = (!is_choosy).then(|| board.forecast(seat, Rock::default(), Card::ALL[0]));
    move |rock, card| match common {
        Some(common) => Forecast {
            card: scene.map_or(card, |scene| scene.valued(seat, card)),
            ..common
        },
        None => board.forecast(seat, rock, card),
    }
}

/// How many players still have a turn this round, after the one who is acting.
#[inline]
pub fn rivals_to_act(board: &Board) -> usize {
    let players = board.players().iter();
    let waiting = players.filter(|player| player.is_alive() && !player.has_acted);
    waiting.count().saturating_sub(1)
}
