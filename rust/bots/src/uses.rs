//! Which ability or item is worth its price, before the roll.
//!
//! Each use is made in an imagined match, and judged by what is different there: health, the
//! clashes that this turn's roll may lead to, and the rounds after. So it needs no knowledge of any.

use std::cmp::Ordering;

use beast_rules::powers::{Moment, Offer, Scene, Usable};
use beast_rules::{Action, Card, Chance, Element, Match, Rock, Seat, Step, View, referee};

use crate::effort::{Effort, FORECAST, TABLE};
use crate::probe::{self, HEALTH, merit, share};
use crate::{courtship, stakes};

/// How many rounds a use is followed for, counting this one.
pub const ROUNDS: u16 = 3;
/// Each point of focus that will be missing next round.
const FOCUS: i32 = HEALTH / 4;
/// An item, for each point of health that its holder has: there is no saving it for after the end.
const ITEM: i32 = HEALTH / 14;
/// More health than this makes an item no dearer.
const ITEM_HEALTH: u8 = 5;
/// Starting an ability. One that costs nothing and does no harm may do good that a probe misses.
const ABILITY: i32 = -1;
/// Of a hundred cards shown to a rival who is still to answer, how many win and how many lose.
const WINS: i32 = 22;
const LOSSES: i32 = 45;
/// The most uses that NORMAL tries in one decision.
const MOST_TRIED: usize = 12;

/// NORMAL's use, if any gains more than it costs.
#[inline]
pub fn best(view: View, effort: &mut Effort) -> Option<Action> {
    let gains = gains(view, candidates(view, 1).take(MOST_TRIED), effort);
    let (action, gain) = gains.max_by_key(|&(_, gain)| gain)?;
    (gain > 0).then_some(action)
}

/// The uses open to the seat of `view`, with so many of the `rocks` for each that asks for one.
/// Its ability comes first. Which item and which rock come next changes from turn to turn.
pub fn candidates(view: View<'_>, rocks: usize) -> impl Iterator<Item = Action> {
    let turn = view.board.action_count() as usize;
    let offers = view.board.powers().into_iter().flat_map(move |scene| {
        let count = scene.definitions().items.len();
        let items = (0..count).map(move |item| Usable::Item(((item + turn) % count) as u8));
        let usables = [Usable::Ability].into_iter().chain(items);
        usables.filter_map(move |usable| scene.offer(view.seat, usable).ok())
    });
    offers.flat_map(move |offer: Offer| {
        let count = offer.aims().count();
        let tried = if count > Seat::MAX_COUNT {
            rocks.min(count)
        } else {
            count
        };
        offer.actions().cycle().skip(turn % count).take(tried)
    })
}

/// Each of `actions` that the effort lasts for, with what it gains less what it costs.
pub fn gains(
    view: View<'_>,
    actions: impl Iterator<Item = Action>,
    effort: &mut Effort,
) -> impl Iterator<Item = (Action, i32)> {
    let mut idle = None;
    actions.map_while(move |action| {
        let (game, baseline) = idle.get_or_insert_with(|| {
            let game = probe::imagine(view);
            (game.clone(), worth(game, view.seat, false, effort))
        });
        let mut game = game.clone();
        game.apply(action, effort).expect("the use was offered");
        // A probe may find a seat doomed, but only a real blow should put it out.
        let board = game.board();
        let has_won = board.step() == Step::Over && board.winners().contains(view.seat);
        let is_fatal = !board.player(view.seat).is_alive() && !has_won;
        let gain = if is_fatal || courtship::is_tactless(view, &game, effort) {
            -i32::MAX
        } else {
            let price = price(view, action, &game);
            worth(game, view.seat, is_ability(action), effort) - *baseline - price
        };
        (!effort.is_spent()).then_some((action, gain))
    })
}

/// Whether `action` is a use of the ability.
pub const fn is_ability(action: Action) -> bool {
    matches!(action, Action::Use(Usable::Ability, _))
}

/// What the seat of `view` gave up to take `action`, which led to `after`.
pub fn price(view: View, action: Action, after: &Match) -> i32 {
    let (Some(before), Some(after)) = (view.board.powers(), after.board().powers()) else {
        return 0;
    };
    let pool = &before.definitions().focus;
    let next_round =
        |scene: Scene| (i32::from(scene.focus(view.seat)) + pool.refill.get()).min(pool.max.get());
    let health = view.board.player(view.seat).health.min(ITEM_HEALTH);
    let spent = match action {
        Action::Use(Usable::Item(_), _) => ITEM * i32::from(health),
        Action::Use(..) if !before.is_under_way(view.seat) => ABILITY,
        _ => 0,
    };
    FOCUS * (next_round(before) - next_round(after)) + spent
}

/// How well things stand for `seat`, whose roll is due unless a power has ended its turn.
fn worth(mut game: Match, seat: Seat, follows_up: bool, effort: &mut Effort) -> i32 {
    if !effort.look_up(game.board(), TABLE + FORECAST * Element::ALL.len()) {
        return 0;
    }
    if game.board().step() != Step::Roll {
        return probe::aftermath(&mut game, seat, ROUNDS, follows_up, effort);
    }
    let by_element = clashes_by_element(game.view(seat));
    let clashes = |rock: Rock| by_element[rock.element().index()];
    let reacts = |scene: Scene| scene.reacts_to(seat, Moment::Move);
    let from = game.board().player(seat).rock;
    if !game.board().powers().is_some_and(reacts) {
        let best = Chance::ROLLS
            .map(|roll| from.reach(roll).map(clashes))
            .map(|[a, b]| a.max(b));
        return best.iter().sum::<i32>() / best.len() as i32
            + probe::aftermath(&mut game, seat, ROUNDS, follows_up, effort);
    }
    // Where it lands matters, so it tries every rock in reach, and goes on from the last.
    let (mut total, mut landed) = (0, game.clone());
    for face in 0..Chance::ROLLS.len() {
        let mut best = i32::MIN;
        for way in 0..2 {
            landed = game.clone();
            landed.imagine_roll(face, effort).expect("the roll is due");
            if let Some(rocks) = landed.board().reachable_rocks() {
                landed
                    .apply(Action::Move(rocks[way]), effort)
                    .expect("the rock is in reach");
            }
            best = best.max(
                probe::lead(landed.board(), seat, effort)
                    + clashes(landed.board().player(seat).rock),
            );
        }
        total += best;
    }
    let so_far = probe::lead(landed.board(), seat, effort);
    total / Chance::ROLLS.len() as i32
        + probe::aftermath(&mut landed, seat, ROUNDS, follows_up, effort)
        - so_far
}

/// By the element of a rock, what this round's clashes would bring with the highest card for it.
fn clashes_by_element(view: View) -> [i32; Element::ALL.len()] {
    let (board, seat) = (view.board, view.seat);
    let (table, own) = (stakes::table(board), board.player(seat));
    let (forecaster, rivals) = (stakes::forecaster(board, seat), board.rivals_of(seat));
    let lost = |health: u8, damage: u8| merit(health) - merit(health.saturating_sub(damage));
    let clashes = |card: Card| {
        let forecast = forecaster(own.rock, card);
        let against = |rival: Seat| {
            let player = board.player(rival);
            let won = share(
                board,
                seat,
                lost(player.health, forecast.dealt[rival.index()]),
            );
            let lost = lost(own.health, forecast.taken[rival.index()]);
            match table[rival.index()].map(|theirs| referee::compare(forecast.card, theirs)) {
                Some(Ordering::Greater) => won,
                Some(Ordering::Less) => -lost,
                None if !player.has_acted => {
                    (WINS * won - LOSSES * lost) / 100 + i32::from(forecast.card.value())
                }
                _ => 0,
            }
        };
        rivals.iter().map(against).sum::<i32>()
    };
    let mut highest = [None; Element::ALL.len()];
    for &card in view.hand.cards() {
        highest[card.element().index()] = highest[card.element().index()].max(Some(card));
    }
    let scores = highest.map(|card| card.map(clashes));
    let mut by_element = scores.map(|score| score.unwrap_or(0));
    by_element[Element::Wild.index()] = scores.into_iter().flatten().max().unwrap_or(0);
    by_element
}
