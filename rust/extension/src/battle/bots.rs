//! Getting a choice out of a bot: from its script, at once, or from a thread.

use beast_bots::{Advice, bot_seed};
use beast_rules::{Action, Difficulty, Record, Seat, Step};
use godot::prelude::*;

use super::Battle;
use crate::dictionaries;
use crate::pool::Job;
use crate::resources::BattleBot;
use crate::states::Coroutine;
use crate::states::Work;

pub type Thinker = Job<Option<Advice>>;

/// Starts HARD's search for `seat`, on a copy of what that seat may know.
pub fn think(record: &Record, seat: Seat) -> Thinker {
    let view = record.game().view(seat);
    let (board, hand) = (view.board.clone(), *view.hand);
    let (history, seed) = (record.history().to_vec(), bot_seed(record.seed()));
    Job::start(move |cancel| {
        let (board, hand) = (&board, &hand);
        beast_bots::think(
            beast_rules::View { board, seat, hand },
            &history,
            seed,
            cancel,
        )
    })
}

impl Battle {
    /// Whether the acting player has a choice before the roll.
    pub fn has_choice_at_roll(&self) -> bool {
        let first = self.read(|session| {
            let scene = session.board().powers()?;
            scene.uses().chain(scene.tactics()).next()
        });
        first.flatten().is_some()
    }

    /// Has the bot in `seat` choose a use, a tactic or the roll, its rock or its card.
    pub fn let_bot_choose(&self, seat: Seat) -> Work {
        if self.read(|session| session.thinker.is_some()) == Some(true) {
            return self.take_advice().map_or(Work::Waits, |advice| {
                self.advance(advice.map(|advice| advice.action))
            });
        }
        let bot = self.read(|session| session.scripts[seat.index()].clone());
        if let Some(bot) = bot.flatten() {
            // A script may replace the match, or apply an effect that spoils its own choice.
            let place = || (self.epoch.get(), self.read(|it| it.board().step()));
            let asked_at = place();
            let scripted = self.ask_script(bot, seat);
            if place() != asked_at || scripted.is_some_and(|action| self.apply(action).is_ok()) {
                return Work::Continues;
            }
        }
        let choice = self.write(|session| {
            let record = &session.record;
            let difficulty = record.entrants()[seat.index()].bot.unwrap_or_default();
            if difficulty == Difficulty::Hard && !self.is_rushing() {
                session.thinker = Some(think(record, seat));
                return None;
            }
            let (view, seed) = (record.game().view(seat), bot_seed(record.seed()));
            Some(beast_bots::choose(difficulty, view, record.history(), seed))
        });
        choice
            .flatten()
            .map_or(Work::Waits, |action| self.advance(action))
    }

    pub fn stop_thinking(&self) {
        self.write(|session| session.thinker = None);
    }

    /// The result of the search; `None` if there is no search, or it needs more time.
    pub(super) fn take_advice(&self) -> Option<Option<Advice>> {
        let is_ready = |thinker: &mut Thinker| thinker.is_done() || self.is_rushing();
        let thinker = self.write(|session| session.thinker.take_if(is_ready))??;
        Some(thinker.finish().flatten())
    }

    /// What the bot's script chooses, if it makes a proper choice.
    fn ask_script(&self, mut bot: Gd<BattleBot>, seat: Seat) -> Option<Action> {
        let game = self.read(|session| session.record.game().clone())?;
        let (board, names) = (game.board(), &self.names);
        let method = match board.step() {
            Step::Roll => &names._choose_use,
            Step::Rock => &names._choose_rock,
            _ => &names._choose_card,
        };
        if !bot.has_method(method) {
            return None;
        }
        let mut actions = game.legal_actions().to_vec();
        let numbered = |numbers: PackedInt32Array| (numbers.to_variant(), numbers);
        let (offered, numbers) = match board.step() {
            Step::Roll => {
                actions.extend(board.powers()?.uses());
                let describe = |&action| dictionaries::use_of(board, action);
                let uses: Array<_> = actions.iter().filter_map(describe).collect();
                if uses.is_empty() {
                    return None;
                }
                let numbers = [BattleBot::NO_USE].into_iter().chain(0..uses.len() as i32);
                (uses.to_variant(), numbers.collect())
            }
            Step::Rock => numbered(dictionaries::rocks(board.reachable_rocks())),
            _ => numbered(dictionaries::slots(game.view(seat).playable())),
        };
        let view = names.view(&game, Some(seat));
        let problem = match bot.try_call(method, &[view.to_variant(), offered]) {
            Err(error) => format!("could not be called: {error}"),
            Ok(answer) => {
                let number = answer.try_to::<i64>().ok();
                let is_chosen = |&offer: &i32| Some(offer.into()) == number;
                match numbers.as_slice().iter().position(is_chosen) {
                    Some(index) => return actions.get(index).copied(),
                    None if number == Some(-1) => return None,
                    None if Coroutine::of(&answer).is_some() => {
                        "awaits, but must answer at once".into()
                    }
                    None => format!("returned {answer:?}, which is not -1 or one of {numbers}"),
                }
            }
        };
        godot_warn!("Seat {seat}: the bot's {method}() {problem}. The built-in bot chooses.");
        None
    }
}
