//! Finding out what powers do by playing on with no cards, so that only the die is left to luck.
//!
//! Nothing here knows any power, or any kind of effect: it sees only health and the stakes of a clash.

use beast_rules::powers::{Aim, Moment, Scene, Usable};
use beast_rules::{Action, Board, Card, Match, Rock, Seat, Step, View};

use crate::effort::{Effort, FORECAST, TABLE};
use crate::stakes;

/// One point of health, in the units of every score about powers.
pub const HEALTH: i32 = 200;
/// What being in the match at all is worth, besides.
const LIFE: i32 = 300;
/// Each point of damage that beating a rival would deal in a round to come. About one round in
/// three brings that win.
const STAKE: i32 = HEALTH / 3;
/// Each point of value that a card would gain.
const CARD_VALUE: i32 = 3;

/// A match that looks like `view`, with the same dice whenever it is asked for. No card of a
/// rival's is ever played in a probe, so their hands are copies of its own.
#[inline]
pub fn imagine(view: View) -> Match {
    let rock = view.board.player(view.seat).rock;
    let seed = u64::from(view.board.action_count()) << 8 | rock.index() as u64;
    view.imagine(seed, |_, slot| view.hand[slot])
}

/// The worth of a beast with so much health.
#[inline]
pub fn merit(health: u8) -> i32 {
    HEALTH * i32::from(health) + LIFE * i32::from(health > 0)
}

/// What a change in the merit of one rival means to `seat`: less, the more sides share in it.
#[inline]
pub fn share(board: &Board, seat: Seat, merit: i32) -> i32 {
    let own = board.side_of(seat).len();
    match board.seats().len() - own {
        rivals if rivals <= own => merit,
        _ => merit * 2 / 3,
    }
}

/// How far the side of `seat` is ahead, once the cards on the table have clashed.
#[inline]
pub fn lead(board: &Board, seat: Seat, effort: &mut Effort) -> i32 {
    if !effort.look_up(board, TABLE) {
        return 0;
    }
    let (mut own, mut theirs) = (0, 0);
    for (other, health) in Seat::ALL.into_iter().zip(stakes::roster_health_left(board)) {
        let total = if board.are_allies(seat, other) {
            &mut own
        } else {
            &mut theirs
        };
        *total += merit(health);
    }
    own - share(board, seat, theirs)
}

/// The rock backwards, and how much more powers would give for ending the round on it than on the
/// rock forwards. `None` unless a move is due, some power may care, and the effort lasts.
#[inline]
pub fn landing_gain(view: View, effort: &mut Effort) -> Option<(Rock, i32)> {
    let (scene, rocks) = (view.board.powers()?, view.board.reachable_rocks()?);
    if !scene.reacts_to(view.seat, Moment::Move) && !scene.reacts_to(view.seat, Moment::Round) {
        return None;
    }
    let [forwards, backwards] = rocks.map(|rock| {
        let mut game = imagine(view);
        game.apply(Action::Move(rock), effort)
            .expect("the rock is in reach");
        aftermath(&mut game, view.seat, 1, false, effort)
    });
    (!effort.is_spent()).then_some((rocks[1], backwards - forwards))
}

/// The lead of `seat` when this round and `rounds - 1` more have gone by, with the stakes of the
/// clashes in those to come. With `follows_up`, it goes on with an ability that is under way.
pub fn aftermath(
    game: &mut Match,
    seat: Seat,
    rounds: u16,
    follows_up: bool,
    effort: &mut Effort,
) -> i32 {
    let (first, mut stakes) = (game.board().round(), 0);
    loop {
        let is_done = |scene: Scene| scene.is_calm() && !(follows_up && scene.is_under_way(seat));
        if effort.is_spent() || game.board().powers().is_some_and(is_done) {
            return lead(game.board(), seat, effort) + stakes;
        }
        while game.board().step() == Step::NewTurn || game.board().step().is_in_turn() {
            drift(game, follows_up.then_some(seat), effort);
        }
        if game.board().round() > first && effort.look_up(game.board(), FORECAST) {
            stakes += edge(game.board(), seat);
        }
        // Each of these is refused once the match is over.
        let is_on = game.apply(Action::Resolve, effort).is_ok()
            && game.board().round() + 1 < first + rounds
            && game.apply(Action::BeginRound, effort).is_ok();
        if !is_on {
            return lead(game.board(), seat, effort) + stakes;
        }
    }
}

/// Takes a turn, or what is left of one, forwards and with no card.
#[inline]
fn drift(game: &mut Match, follower: Option<Seat>, effort: &mut Effort) {
    if game.board().step() == Step::NewTurn {
        game.apply(Action::BeginTurn, effort)
            .expect("a turn is due");
        follow_up(game, follower, effort);
    }
    if game.board().step() == Step::Roll {
        game.apply(Action::Roll, effort).expect("the roll is due");
    }
    if let Some([forwards, _]) = game.board().reachable_rocks() {
        game.apply(Action::Move(forwards), effort)
            .expect("the rock is in reach");
    }
    game.imagine_feint(effort);
}

/// If the turn is the follower's and its ability is under way, uses that again, at a rival if it can.
#[inline]
pub fn follow_up(game: &mut Match, follower: Option<Seat>, effort: &mut Effort) {
    let board = game.board();
    let (Some(seat), Some(scene)) = (follower, board.powers()) else {
        return;
    };
    if scene.is_under_way(seat)
        && let Ok(offer) = scene.offer(seat, Usable::Ability)
    {
        let is_ally = |aim: &Aim| {
            aim.seat()
                .is_some_and(|other| board.are_allies(seat, other))
        };
        let aim = offer.aims().min_by_key(is_ally).unwrap_or_default();
        game.apply(Action::Use(Usable::Ability, aim), effort)
            .expect("the use was offered");
    }
}

/// What the stakes of this round's clashes are worth to `seat`, with any card for the rock it is on.
#[inline]
fn edge(board: &Board, seat: Seat) -> i32 {
    const MIDDLE: u8 = Card::MAX_VALUE / 2;
    let player = board.player(seat);
    if !board.powers().is_some_and(|scene| scene.alters_clashes()) || !player.is_alive() {
        return 0;
    }
    let card =
        Card::new(player.rock.element(), MIDDLE).unwrap_or(Card::ALL[usize::from(MIDDLE - 1)]);
    let forecast = board.forecast(seat, player.rock, card);
    let against = |rival: Seat| {
        let [dealt, taken] =
            [forecast.dealt, forecast.taken].map(|by| i32::from(by[rival.index()]) - 1);
        share(board, seat, STAKE * dealt) - STAKE * taken
    };
    let gained = i32::from(forecast.card.value()) - i32::from(card.value());
    board.rivals_of(seat).iter().map(against).sum::<i32>() + CARD_VALUE * gained
}
