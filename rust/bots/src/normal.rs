//! NORMAL: scores each way to end the turn, and looks no further.
//!
//! The scores were tuned together, in duels and in matches of four, against itself and EASY.

use std::cmp::Ordering;
use std::sync::LazyLock;

use beast_rules::{Action, Card, Chance, Element, Rock, Seat, View, referee};

use crate::plan::Plan;
use crate::stakes;

/// Beating a card on the table.
const HIT: i32 = 100;
/// More, if its player is the healthiest rival.
const HIT_STRONGEST: i32 = 60;
/// More, if that puts them out.
const KNOCK_OUT: i32 = 45;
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
    step.forced_action()
        .or_else(|| Some(plan(view).action(step)))
}

/// NORMAL's plan for the acting seat, which has rolled.
pub fn plan(view: View) -> Plan {
    let health = stakes::health_left(view.board);
    let score = |plan: &Plan| {
        let card = plan.card(view).map_or(0, |card| {
            clashes(view, card, &health) + spending(view, card)
        });
        card + footing(view, *plan)
    };
    Plan::all(view)
        .max_by_key(score)
        .expect("every turn has a plan")
}

/// How `card` does against the cards on the table, and those to come.
fn clashes(view: View, card: Card, health: &[u8; Seat::MAX_COUNT]) -> i32 {
    let rivals = view.board.seats().iter().filter(|&&seat| seat != view.seat);
    let most = rivals.clone().map(|seat| health[seat.index()]).max();
    let (mut score, mut hurts) = (0, 0);
    for &seat in rivals {
        let (rival, left) = (view.board.player(seat), health[seat.index()]);
        match rival.card.map(|theirs| referee::compare(card, theirs)) {
            Some(Ordering::Less) => hurts += 1,
            Some(Ordering::Greater) if left > 0 => {
                score += HIT
                    + HIT_STRONGEST * i32::from(Some(left) == most)
                    + KNOCK_OUT * i32::from(left == 1);
            }
            None if rival.is_alive() && !rival.has_acted => score += exposure(card, rival.rock),
            _ => {}
        }
    }
    score + HURT * i32::from(hurts) + FATAL * i32::from(hurts >= health[view.seat.index()])
}

/// What playing `card` does to the hand.
fn spending(view: View, card: Card) -> i32 {
    let held = view.hand.playable_on(card.element()).len() as i32;
    SPENT_VALUE * i32::from(card.value()) + HELD * held + LAST_HELD * i32::from(held == 1)
}

/// How good a place `plan` leaves the seat in for its next turn.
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
