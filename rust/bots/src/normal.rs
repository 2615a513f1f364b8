//! NORMAL: scores each way to end the turn, and looks no further. Before the roll, it makes
//! the use of a power that is most worth its price, if any is.
//!
//! The scores were tuned together, in duels and in matches of four, against itself and EASY.

use std::cmp::Ordering;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use beast_rules::powers::Forecast;
use beast_rules::referee::{self, Table};
use beast_rules::{Action, Card, Chance, Element, Rock, Seat, Seats, Step, View};

use crate::effort::{Effort, FORECAST, TABLE};
use crate::plan::Plan;
use crate::{courtship, probe, stakes, tactics, uses};

/// Beating a card on the table.
const HIT: i32 = 100;
/// More, if its player is the healthiest rival.
const HIT_STRONGEST: i32 = 60;
/// More, if that puts them out.
const KNOCK_OUT: i32 = 45;
/// In place of that, if a charm could still befriend them. It is worse than a wound, so it counts
/// only while a wound can be spared. Showing a card that could do it counts for half.
const SPOILED: i32 = -600;
/// Losing to a card on the table.
const HURT: i32 = -270;
/// More, if that is fatal.
const FATAL: i32 = -90;
/// Showing a card to a rival who is still to answer.
const SHOWN: i32 = -90;
/// With that: each point of the card's value, which wins within its element.
const SHOWN_VALUE: i32 = 3;
/// With that: the card's mean result if the rival takes the better rock, and if they take either.
const AGAINST_BEST: i32 = 120;
const AGAINST_ANY: i32 = 170;
/// With that: each point of damage more than 1 that a win would deal, and that a loss would bring.
const EXTRA_DEALT: i32 = 50;
const EXTRA_TAKEN: i32 = -130;
/// Each point of value that leaves the hand.
const SPENT_VALUE: i32 = -1;
/// Each card held of the element played. A hand that lacks elements is a hand that can sit out.
const HELD: i32 = -9;
/// More, if it is the last of them.
const LAST_HELD: i32 = 36;
/// Each roll that would offer a sit-out next turn.
const WAY_OUT: i32 = 8;
/// Ending on a wild rock.
const WILD: i32 = -10;

/// What NORMAL does at the step that `view` shows; `None` if it is not its turn.
pub fn choose(view: View) -> Option<Action> {
    let step = view.board.step();
    if view.board.active_seat() != Some(view.seat) {
        return None;
    }
    if step == Step::Roll {
        let effort = &mut Effort::brief();
        let chosen = uses::best(view, effort).or_else(|| tactics::best(view, effort));
        return Some(chosen.unwrap_or(Action::Roll));
    }
    step.forced_action()
        .or_else(|| Some(plan(view).action(step)))
}

/// NORMAL's plan for the acting seat, which has rolled.
pub fn plan(view: View) -> Plan {
    plan_within(view, &mut Effort::brief())
}

/// With no effort left, it plans as if there were no powers.
pub(crate) fn plan_within(view: View, effort: &mut Effort) -> Plan {
    if (view.board.powers().is_some() | view.board.has_teams())
        && effort.look_up(view.board, TABLE + FORECAST * view.hand.cards().len())
    {
        return plan_with_powers(view, effort);
    }
    let forecast = |_, card| Forecast {
        card,
        dealt: [1; Seat::MAX_COUNT],
        taken: [1; Seat::MAX_COUNT],
    };
    best_plan(
        view,
        &view.board.table(),
        view.seat.into(),
        false,
        forecast,
        |_| 0,
    )
}

/// Minds allies, changed values and damage, and what powers do to whoever lands on a rock.
#[inline(never)]
fn plan_with_powers(view: View, effort: &mut Effort) -> Plan {
    let (board, seat) = (view.board, view.seat);
    let forecast = stakes::forecaster(board, seat);
    let (backwards, gain) = probe::landing_gain(view, effort).unzip();
    let landing = |rock| gain.filter(|_| Some(rock) == backwards).unwrap_or(0);
    best_plan(
        view,
        &stakes::table(board),
        board.side_of(seat),
        courtship::is_suitor(board, seat),
        forecast,
        landing,
    )
}

#[inline(always)]
fn best_plan(
    view: View,
    table: &Table,
    side: Seats,
    is_suitor: bool,
    forecast: impl Fn(Rock, Card) -> Forecast,
    landing: impl Fn(Rock) -> i32,
) -> Plan {
    let health = stakes::health_left(view.board);
    let (mut best, mut highest) = (None, i32::MIN);
    Plan::all(view).for_each(|plan| {
        let card = plan.card(view).map_or(0, |card| {
            clashes(
                view,
                forecast(plan.rock, card),
                table,
                side,
                is_suitor,
                &health,
            ) + spending(view, card)
        });
        let score = card + footing(view, plan) + landing(plan.rock);
        best = select_unpredictable(score >= highest, Some(plan), best);
        highest = highest.max(score);
    });
    best.expect("every turn has a plan")
}

/// How a card does against the cards on `table` and those to come, but for those of its `side`.
#[inline(always)]
fn clashes(
    view: View,
    forecast: Forecast,
    table: &Table,
    side: Seats,
    is_suitor: bool,
    health: &[u8; Seat::MAX_COUNT],
) -> i32 {
    let card = forecast.card;
    let rivals = view
        .board
        .seats()
        .iter()
        .filter(|&&seat| !side.contains(seat));
    let most = rivals.clone().map(|seat| health[seat.index()]).max();
    let (mut score, mut hurts) = (0, 0);
    let is_suitor = is_suitor && health[view.seat.index()] > 1;
    let knock_out = if is_suitor { SPOILED } else { KNOCK_OUT };
    for &seat in rivals {
        let (rival, left) = (view.board.player(seat), health[seat.index()]);
        let dealt = i32::from(forecast.dealt[seat.index()].min(left));
        let taken = i32::from(forecast.taken[seat.index()]);
        match table[seat.index()].map(|theirs| referee::compare(card, theirs)) {
            Some(Ordering::Less) => hurts += taken,
            Some(Ordering::Greater) if left > 0 => {
                score += dealt * (HIT + HIT_STRONGEST * i32::from(Some(left) == most))
                    + knock_out * i32::from(i32::from(left) == dealt);
            }
            None if rival.is_alive() && !rival.has_acted => {
                let extra_dealt = i32::from(forecast.dealt[seat.index()]) - 1;
                score += exposure(card, rival.rock)
                    + EXTRA_DEALT * extra_dealt
                    + EXTRA_TAKEN * (taken - 1)
                    + SPOILED / 2 * i32::from(is_suitor && i32::from(left) == dealt);
            }
            _ => {}
        }
    }
    score + HURT * hurts + FATAL * i32::from(hurts >= health[view.seat.index()].into())
}

/// What playing `card` does to the hand.
#[inline(always)]
fn spending(view: View, card: Card) -> i32 {
    let held = view.hand.playable_on(card.element()).len() as i32;
    SPENT_VALUE * i32::from(card.value()) + HELD * held + LAST_HELD * i32::from(held == 1)
}

/// How good a place `plan` leaves the seat in for its next turn.
#[inline(always)]
fn footing(view: View, plan: Plan) -> i32 {
    let spent = plan.card(view).map(Card::element);
    let is_way_out = |rock: Rock| {
        let (element, held) = (rock.element(), view.hand.playable_on(rock.element()).len());
        match spent {
            Some(spent) => held == usize::from(element == spent),
            None => held == 0 && element != plan.rock.element(),
        }
    };
    let ways_out = Chance::ROLLS
        .into_iter()
        .filter(|&roll| plan.rock.reach(roll).into_iter().any(is_way_out));
    WAY_OUT * ways_out.count() as i32 + WILD * i32::from(plan.rock.element() == Element::Wild)
}

/// The score for showing `card` to a rival who will roll from `rock`.
#[inline(always)]
fn exposure(card: Card, rock: Rock) -> i32 {
    type ByRock = [i32; Rock::COUNT];
    type ByCard = [[ByRock; Card::MAX_VALUE as usize + 1]; Element::ALL.len()];
    static SCORES: LazyLock<ByCard> = LazyLock::new(|| {
        let mut scores = ByCard::default();
        for card in Card::ALL {
            scores[card.element().index()][usize::from(card.value())] = exposure_by_rock(card);
        }
        scores
    });
    SCORES[card.element().index()][usize::from(card.value())][rock.index()]
}

fn exposure_by_rock(card: Card) -> [i32; Rock::COUNT] {
    const VALUES: i32 = Card::MAX_VALUE as i32;
    // By element: wins less losses against all its cards.
    let mut results = [0; Element::ALL.len()];
    for answer in Card::ALL {
        results[answer.element().index()] += referee::compare(card, answer) as i32;
    }
    // A careful rival always finds an answer on a wild rock.
    let mut at_worst = results;
    at_worst[Element::Wild.index()] = -VALUES;
    std::array::from_fn(|number| {
        let from = Rock::new(number as i64).expect("the ring has that rock");
        let by_roll = Chance::ROLLS.map(|roll| {
            let [a, b] = from.reach(roll).map(|rock| rock.element().index());
            AGAINST_BEST * at_worst[a].min(at_worst[b])
                + AGAINST_ANY * (results[a] + results[b]) / 2
        });
        let mean = by_roll.iter().sum::<i32>() / (VALUES * by_roll.len() as i32);
        SHOWN + SHOWN_VALUE * i32::from(card.value()) + mean
    })
}
