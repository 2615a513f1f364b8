//! When a bot with a roster gives up its turn to switch, to flee or to befriend.

use beast_rules::powers::{Exit, Scene};
use beast_rules::{Action, Board, Encounter, Seat, Seats, View};

use crate::effort::Effort;
use crate::{courtship, probe, uses};

/// A beast with no more health than this is one clash from falling.
const LAST_LEGS: u8 = 1;
/// How much more health the beast that relieves it must have, so that no two take turns for ever.
const FRESHER_BY: u8 = 2;
/// The most health with which a side gives up, and how many times that its rivals must have.
const CORNERED: u32 = 2;
const OUTMATCHED: u32 = 3;

/// What the acting seat of `view` does in place of rolling, if anything. Call it once no use is
/// worth making, so that a potion comes first.
#[inline]
pub fn best(view: View, effort: &mut Effort) -> Option<Action> {
    let scene = view.board.powers().filter(|scene| scene.has_rosters())?;
    courtship::due_offer(view, effort)
        .or_else(|| flight(view, scene))
        .or_else(|| last_offer(view))
        .or_else(|| relief(view, scene, effort))
}

/// A side that is one clash from losing offers its charms at whatever chance there is.
fn last_offer(view: View) -> Option<Action> {
    let is_last = health(view.board, view.board.side_of(view.seat)) <= LAST_LEGS.into();
    courtship::likeliest(view, |_, _| is_last).map(|(action, _)| action)
}

/// The player flees a fight that is all but lost. An ally stays for as long as the player does.
#[cold]
fn flight(view: View, scene: Scene) -> Option<Action> {
    let (board, seat) = (view.board, view.seat);
    scene.check_tactic(seat, Action::Flee).ok()?;
    let own = health(board, board.side_of(seat));
    let is_hopeless = own <= CORNERED && health(board, board.rivals_of(seat)) > OUTMATCHED * own;
    let is_free = seat == Encounter::PLAYER || !board.player(Encounter::PLAYER).is_alive();
    let is_left_behind = scene.party(Encounter::PLAYER)?.exit == Some(Exit::Fled);
    (is_left_behind || is_free && is_hopeless).then_some(Action::Flee)
}

/// Swaps a beast that is about to fall, to a clash or to a status, for the healthiest other.
#[cold]
fn relief(view: View, scene: Scene, effort: &mut Effort) -> Option<Action> {
    let (seat, player) = (view.seat, view.board.player(view.seat));
    if player.reserve == 0 {
        return None;
    }
    let roster = scene.party(seat)?.roster;
    let places = (0..).zip(roster.iter().map(|member| member.health.get() as u8));
    let (place, fresh) = places.max_by_key(|&(_, health)| health)?;
    scene.check_tactic(seat, Action::Switch(place)).ok()?;
    let is_needed = fresh >= player.health + FRESHER_BY
        && (player.health <= LAST_LEGS || spares_harm(view, seat, Action::Switch(place), effort));
    is_needed.then_some(Action::Switch(place))
}

/// Whether powers would do less harm to the roster after `switch`, as when it escapes a burn.
fn spares_harm(view: View, seat: Seat, switch: Action, effort: &mut Effort) -> bool {
    let mut health_after = |action: Option<Action>| {
        let mut game = probe::imagine(view);
        if let Some(action) = action {
            game.apply(action, effort).expect("that beast can step in");
        }
        probe::aftermath(&mut game, seat, uses::ROUNDS, false, effort);
        health(game.board(), seat.into())
    };
    let staying = health_after(None);
    staying < health(view.board, seat.into())
        && health_after(Some(switch)) > staying
        && !effort.is_spent()
}

fn health(board: &Board, seats: Seats) -> u32 {
    let players = seats.iter().map(|seat| board.player(seat));
    players
        .map(|player| u32::from(player.health) + u32::from(player.reserve))
        .sum()
}
