//! Trying uses of powers in imagined matches, with cards, for a few rounds.

use arrayvec::ArrayVec;
use beast_rules::{Action, Rock, Seat, Step, View};

use super::search::{Search, World};
use crate::effort::Effort;
use crate::{probe, tactics, uses};

/// How many uses go on trial: those that NORMAL thinks most of.
const SHORTLIST: usize = 6;
/// How many matches are imagined at each stage. The worse half of the uses drops out after each.
const STAGES: [usize; 3] = [36, 72, 108];

/// The use that gains most over its price, or else a tactic or the roll; `None` once cancelled.
pub fn best_use(search: &mut Search, view: View) -> Option<Action> {
    let candidates = uses::candidates(view, Rock::COUNT);
    let mut tried: Vec<_> = uses::gains(view, candidates, &mut search.effort)
        .map(|(action, gain)| (action, i64::from(gain)))
        .collect();
    tried.sort_by_key(|&(_, gain)| -gain);
    tried.truncate(SHORTLIST);
    // NORMAL's estimate stays in each total, as one match among the many.
    let mut imagined = 0;
    'stages: for worlds in STAGES {
        if tried.is_empty() {
            break;
        }
        for index in imagined..imagined + worlds {
            let world = search.imagine(view, index);
            let mut outcome = |action| outcome(&world, view, action, &mut search.effort);
            let idle = outcome(None);
            let gains = tried
                .iter()
                .map(|&(action, _)| outcome(Some(action)) - idle);
            let gains: ArrayVec<_, SHORTLIST> = gains.collect();
            if search.effort.is_spent() {
                tried.sort_by_key(|&(_, total)| -total);
                break 'stages;
            }
            for ((_, total), gain) in tried.iter_mut().zip(gains) {
                *total += i64::from(gain);
            }
        }
        imagined += worlds;
        tried.sort_by_key(|&(_, total)| -total);
        tried.truncate(tried.len().div_ceil(2));
    }
    search.go_on()?;
    let best = tried.first().filter(|&&(_, total)| total > 0);
    let chosen = best
        .map(|&(action, _)| action)
        .or_else(|| tactics::best(view, &mut Effort::brief()));
    Some(chosen.unwrap_or(Action::Roll))
}

/// The lead of the seat of `view` some rounds after `action`, less the price. Nobody makes another
/// use, except to go on with this one.
fn outcome(world: &World, view: View, action: Option<Action>, effort: &mut Effort) -> i32 {
    let (mut game, mut price) = (world.game.clone(), 0);
    if let Some(action) = action {
        game.apply(action, effort).expect("the use was offered");
        price = uses::price(view, action, &game);
    }
    let follower: Option<Seat> = action.is_some_and(uses::is_ability).then_some(view.seat);
    // Six worlds in a row show every face of its own die.
    if game.imagine_roll(world.index, effort).is_ok() {
        world.answer(&mut game, effort);
    }
    let last = view.board.round() + uses::ROUNDS - 1;
    while let Some(forced) = game.board().step().forced_action() {
        if game.board().step() == Step::NewRound && game.board().round() >= last {
            break;
        }
        game.apply(forced, effort).expect("the action is due");
        match forced {
            Action::BeginTurn => probe::follow_up(&mut game, follower, effort),
            Action::Roll => world.answer(&mut game, effort),
            _ => {}
        }
    }
    probe::lead(game.board(), view.seat, effort) - price
}
