//! HARD: plays each plan to the end of the round in many imagined matches.

use std::sync::atomic::{AtomicBool, Ordering};

use beast_rules::{Action, Chance, Event, Step, View};

use crate::normal;
use crate::plan::Plan;

/// HARD's choice, and how it rates its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// What to do now.
    pub action: Action,
    /// The estimated chance of winning the match after it, from 0 to 1.
    pub win_chance: f32,
}

const SAMPLES: usize = 200;

/// HARD's advice for the seat of `view`; `None` if it is not its turn, or once `cancel` is set.
pub fn think(view: View, _history: &[Event], seed: u64, cancel: &AtomicBool) -> Option<Advice> {
    let step = view.board.step();
    if view.board.active_seat() != Some(view.seat) {
        return None;
    }
    let mut best: Option<Advice> = None;
    for plan in Plan::all(view) {
        let mut chance = Chance::new(seed ^ u64::from(view.board.action_count()));
        let mut total = 0.0;
        for _ in 0..SAMPLES {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            let mut game = view.imagine(chance.bits(), |_, _| chance.card());
            if step != Step::Roll {
                plan.carry_out(&mut game, &mut ());
            }
            while !matches!(game.board().step(), Step::NewRound | Step::Over) {
                let action = game.board().step().forced_action();
                let action =
                    action.or_else(|| normal::choose(game.view(game.board().active_seat()?)))?;
                game.apply(action, &mut ()).ok()?;
            }
            let strength =
                |player: &beast_rules::Player| f32::from(player.health) * f32::from(player.health);
            let all: f32 = game.board().players().iter().map(strength).sum();
            total += strength(game.board().player(view.seat)) / all.max(1.0);
        }
        let win_chance = total / SAMPLES as f32;
        if best.is_none_or(|best| win_chance > best.win_chance) {
            best = Some(Advice {
                action: plan.action(step),
                win_chance,
            });
        }
    }
    best
}
