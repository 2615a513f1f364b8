//! Befriending a wild beast: wear it down, never knock it out, and offer when it is at its weakest.
//!
//! A friend pays the reward of a win and is a friend besides, so a seat prefers one for as long
//! as it has a charm.

use std::cmp::Reverse;

use beast_rules::powers::Scene;
use beast_rules::{Action, Board, Encounter, Match, Seat, View};

use crate::effort::{Effort, FORECAST};
use crate::{probe, stakes, uses};

/// A chance, in percent, that is not worth another clash to improve.
const SURE: u8 = 90;

/// Whether `seat` may befriend, and has a charm left.
#[inline]
pub fn is_suitor(board: &Board, seat: Seat) -> bool {
    let has_charm = |scene: Scene| scene.is_wild() && scene.charms(seat).next().is_some();
    seat == Encounter::PLAYER && board.powers().is_some_and(has_charm)
}

/// Whether `seat` still has a charm, and nobody left to offer it to.
#[inline]
pub fn is_jilted(board: &Board, seat: Seat) -> bool {
    is_suitor(board, seat) && board.rivals_of(seat).is_empty()
}

/// The likeliest offer, with its chance in percent, to any beast that `is_ready` for it. Of two
/// charms that do as well, it spends the weaker.
pub fn likeliest(view: View, is_ready: impl Fn(Seat, u8) -> bool) -> Option<(Action, u8)> {
    let board = view.board;
    let scene = board.powers().filter(|_| is_suitor(board, view.seat))?;
    let offers = scene.tactics().filter_map(|action| {
        let Action::Befriend(charm, target) = action else {
            return None;
        };
        let chance = scene.befriend_chance(charm, target);
        let strength = scene.definitions().charms[usize::from(charm)].strength;
        is_ready(target, chance).then_some((action, chance, strength.get()))
    });
    let best = offers.min_by_key(|&(_, chance, strength)| (Reverse(chance), strength));
    best.map(|(action, chance, _)| (action, chance))
}

/// The offer that should not wait: it is nearly sure, the beast might not last another round, or
/// the match might not last for every charm.
pub fn due_offer(view: View, effort: &mut Effort) -> Option<Action> {
    let (board, seat) = (view.board, view.seat);
    let scene = board.powers().filter(|_| is_suitor(board, seat))?;
    let charms: u16 = scene.charms(seat).map(|it| u16::from(it.count)).sum();
    let is_late = board.round() + charms > board.rules().round_limit.get();
    let (blows, mut later) = (hardest_blows(view, effort), probe::imagine(view));
    probe::aftermath(&mut later, seat, 1, false, effort);
    let is_ready = |target: Seat, chance| {
        let health = later.board().player(target).health;
        is_late || chance >= SURE || health <= blows[target.index()]
    };
    likeliest(view, is_ready).map(|(action, _)| action)
}

/// Whether a use that led from `view` to `after` works against befriending. It does if it may
/// knock out the last wild beast, or if a charm is offered next and it healed nothing.
pub fn is_tactless(view: View, after: &Match, effort: &mut Effort) -> bool {
    let seat = view.seat;
    if !is_suitor(view.board, seat) {
        return false;
    }
    let mut later = after.clone();
    probe::aftermath(&mut later, seat, uses::ROUNDS, false, effort);
    let health = |board: &Board, seat| board.player(seat).health;
    let mut rivals = view.board.rivals_of(seat).iter();
    let has_weakened = rivals.any(|it| health(after.board(), it) < health(view.board, it));
    let has_healed = health(after.board(), seat) > health(view.board, seat);
    is_jilted(later.board(), seat)
        || !has_healed && !has_weakened && due_offer(after.view(seat), effort).is_some()
}

/// By seat, the most damage that this round's clashes with the side of `view` may deal it.
fn hardest_blows(view: View, effort: &mut Effort) -> [u8; Seat::MAX_COUNT] {
    let (board, seat, cards) = (view.board, view.seat, view.hand.cards());
    let mut blows = [1; Seat::MAX_COUNT];
    if effort.look_up(board, FORECAST * cards.len()) {
        let forecaster = stakes::forecaster(board, seat);
        for &card in cards {
            let dealt = forecaster(board.player(seat).rock, card).dealt;
            blows = std::array::from_fn(|rival| blows[rival].max(dealt[rival]));
        }
    }
    let allies = board.side_of(seat).and(board.living()).without(seat.into());
    blows.map(|blow| blow + allies.len() as u8)
}
