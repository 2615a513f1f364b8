//! Getting a choice out of a bot: from its script, at once, or from a thread.

use beast_bots::{Advice, bot_seed};
use beast_rules::{Action, Difficulty, Record, Seat};
use godot::prelude::*;

use super::Battle;
use crate::dictionaries;
use crate::states::Work;
use crate::worker::Worker;

pub type Thinker = Worker<Option<Advice>>;

/// Starts HARD's search for `seat`, on a copy of what that seat may know.
pub fn think(record: &Record, seat: Seat) -> Thinker {
    let view = record.game().view(seat);
    let (board, hand) = (view.board.clone(), *view.hand);
    let (history, seed) = (record.history().to_vec(), bot_seed(record.seed()));
    Worker::with_flag(move |cancel| {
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
    /// Has the bot in `seat` choose its rock or its card.
    pub fn let_bot_choose(&self, seat: Seat) -> Work {
        if self.read(|session| session.thinker.is_some()) == Some(true) {
            return self.take_advice().map_or(Work::Waits, |advice| {
                self.advance(advice.map(|advice| advice.action))
            });
        }
        let epoch = self.epoch.get();
        let scripted = self.ask_script(seat);
        if self.epoch.get() != epoch {
            return Work::Continues;
        }
        if scripted.is_some() {
            return self.advance(scripted);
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

    /// What the bot's script chooses, if it has one and that makes a proper choice.
    fn ask_script(&self, seat: Seat) -> Option<Action> {
        let mut bot = self.read(|session| session.scripts[seat.index()].clone())??;
        let game = self.read(|session| session.record.game().clone())?;
        let (method, offered) = match game.board().reachable_rocks() {
            None => (
                &self.names._choose_card,
                dictionaries::slots(game.view(seat).playable()),
            ),
            rocks => (&self.names._choose_rock, dictionaries::rocks(rocks)),
        };
        if !bot.has_method(method) {
            return None;
        }
        let view = self.names.view(&game, Some(seat));
        let problem = match bot.try_call(method, vslice![view, offered]) {
            Err(error) => format!("could not be called: {error}"),
            Ok(answer) => {
                let number = answer.try_to::<i64>().ok();
                let is_chosen = |&offer: &i32| Some(offer.into()) == number;
                match offered.as_slice().iter().position(is_chosen) {
                    Some(index) => return game.legal_actions().get(index).copied(),
                    None if number == Some(-1) => return None,
                    None if is_coroutine(&answer) => "awaits, but must answer at once".into(),
                    None => format!("returned {answer:?}, which is not -1 or one of {offered}"),
                }
            }
        };
        godot_warn!("Seat {seat}: the bot's {method}() {problem}. The built-in bot chooses.");
        None
    }
}

fn is_coroutine(answer: &Variant) -> bool {
    let object = answer.try_to::<Gd<Object>>();
    object.is_ok_and(|object| object.is_class("GDScriptFunctionState"))
}
