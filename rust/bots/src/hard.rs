//! HARD: plays each plan to the end of the round in many imagined matches, whose hands fit what
//! the rivals have shown, and lets the value function judge what is left.
//!
//! Its budget is a number of imagined matches, and its arithmetic is exact to the bit under IEEE
//! 754, so it chooses the same on every machine.

mod belief;
mod search;
mod trial;
mod turns;

use std::sync::atomic::AtomicBool;

use beast_rules::{Action, Event, Step, View};

use crate::effort::Effort;
use search::Search;

/// HARD's choice, and how it rates its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// What to do now.
    pub action: Action,
    /// The estimated chance of winning the match after it, from 0 to 1.
    pub win_chance: f32,
}

/// HARD's advice for the seat of `view`; `None` if it is not its turn, or once `cancel` is set.
///
/// `history` is every event of the match so far, and `seed` comes from [`crate::bot_seed`].
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use beast_rules::{Action, Match, Rules};
///
/// let (mut game, mut history) = (Match::new(Rules::STANDARD, 2, 7)?, Vec::new());
/// for action in [Action::BeginRound, Action::BeginTurn, Action::Roll] {
///     game.apply(action, &mut history)?;
/// }
/// let view = game.view(game.board().leader());
/// let advice = beast_bots::think(view, &history, 1, &AtomicBool::new(false)).unwrap();
/// assert!((0.3..0.8).contains(&advice.win_chance));
/// game.apply(advice.action, &mut history)?;
/// # Ok::<(), beast_rules::Refusal>(())
/// ```
pub fn think(view: View, history: &[Event], seed: u64, cancel: &AtomicBool) -> Option<Advice> {
    let step = view.board.step();
    if view.board.active_seat() != Some(view.seat) {
        return None;
    }
    let mut search = Search::new(view, history, seed, cancel)?;
    let (action, win_chance) = if step == Step::Roll {
        let action = trial::best_use(&mut search, view)?;
        let win_chance = match (action, view.board.powers()) {
            (Action::Roll, _) => search.before_the_roll(view)?,
            (Action::Befriend(charm, target), Some(scene)) => {
                let chance = f64::from(scene.befriend_chance(charm, target)) / 100.0;
                chance + (1.0 - chance) * search.before_the_roll(view)?
            }
            _ => {
                let mut game = search.imagine(view, 0).game;
                game.apply(action, &mut search.effort)
                    .expect("the use was offered");
                search.prospects(game, view.seat)?
            }
        };
        (action, win_chance)
    } else {
        let (plan, win_chance) = search.best_plan(view)?;
        (plan.action(step), win_chance)
    };
    Some(Advice {
        action,
        win_chance: win_chance as f32,
    })
}

/// What HARD does at the step that `view` shows: [`think`]'s action, without idle thought.
pub(crate) fn choose(view: View, history: &[Event], seed: u64) -> Option<Action> {
    let step = view.board.step();
    let has_choice = || {
        crate::uses::candidates(view, 1).next().is_some()
            || crate::tactics::best(view, &mut Effort::brief()).is_some()
    };
    if step == Step::Roll && has_choice() {
        let go_on = AtomicBool::new(false);
        return trial::best_use(&mut Search::new(view, history, seed, &go_on)?, view);
    }
    let mut actions = crate::plan::Plan::all(view).map(|plan| plan.action(step));
    let first = actions
        .next()
        .filter(|_| view.board.active_seat() == Some(view.seat))?;
    if actions.all(|action| action == first) {
        return Some(first);
    }
    think(view, history, seed, &AtomicBool::new(false)).map(|advice| advice.action)
}
