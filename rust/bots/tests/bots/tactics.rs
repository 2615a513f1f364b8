//! Positions with one right answer, found in random duels.

use std::cmp::Ordering::{self, Equal, Greater};

use beast_bots::Difficulty;
use beast_bots::plan::Plan;
use beast_rules::{Action, Player, Rules, Step, referee};

use crate::playthrough::{Moment, THINKERS, play};

/// Looks at the last turns of rounds where the seat and its rival are as `applies` wants, and the
/// seat can get either a `good` result or a worse one. Both bots must get at least the good one.
fn check(applies: impl Fn(&Player, &Player) -> bool, good: Ordering, also: impl Fn(&Moment)) {
    let mut found = 0;
    for seed in 0..150 {
        play(Rules::STANDARD, 2, seed, |moment| {
            let (view, board) = (moment.view, moment.view.board);
            let rival = &board.players()[1 - view.seat.index()];
            let result = |plan: Plan| {
                let cards = plan.card(view).zip(rival.card);
                cards.map_or(Equal, |(own, theirs)| referee::compare(own, theirs))
            };
            let best_after = |action: Action| {
                let plans = Plan::all(view).filter(|plan| plan.action(board.step()) == action);
                plans.map(result).max().unwrap()
            };
            let is_choice = matches!(board.step(), Step::Rock | Step::Card)
                && Plan::all(view).any(|plan| result(plan) >= good)
                && Plan::all(view).any(|plan| result(plan) < good);
            if is_choice && applies(board.player(view.seat), rival) {
                found += 1;
                for bot in THINKERS {
                    assert!(
                        best_after(moment.choice(bot)) >= good,
                        "{bot:?}, seed {seed}"
                    );
                }
                also(moment);
            }
            moment.choice(Difficulty::Easy)
        });
    }
    assert!(found >= 20, "only {found} such positions");
}

#[test]
fn a_winning_blow_is_taken_and_known_to_win() {
    let is_certain = |moment: &Moment| assert_eq!(moment.advice().win_chance, 1.0);
    check(|_, rival| rival.health == 1, Greater, is_certain);
}

#[test]
fn a_fatal_clash_is_avoided() {
    let has_hope = |moment: &Moment| assert!(moment.advice().win_chance > 0.0);
    check(|own, _| own.health == 1, Equal, has_hope);
}

#[test]
fn no_clash_is_lost_for_nothing() {
    check(|_, _| true, Equal, |_| ());
}
