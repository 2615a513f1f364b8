//! The acting human's steps, and what they may choose from.

use beast_rules::{Action, Refusal, Rock, Seat, Slot, Slots, Step, View};

use super::bots::think;
use super::{Battle, Notice, Session};
use crate::refusal::Refused;
use crate::states::{Stage, Work};

impl Session {
    /// The view of the human whose `input_requested` is out.
    fn asked(&self) -> Option<View<'_>> {
        let seat = self.board().active_seat().filter(|_| self.is_asking)?;
        Some(self.record.game().view(seat))
    }

    pub(super) fn check_asked(&self, step: Step) -> Result<View<'_>, Refused> {
        self.check_live()?;
        let board = self.board();
        let is_bot = |&seat: &Seat| self.stage_of(seat) == Stage::Loop;
        match (self.asked(), board.active_seat().filter(is_bot)) {
            (Some(view), _) => Ok(self.record.game().expect(step).map(|()| view)?),
            (None, Some(bot)) => Err(Refused::BotsTurn(step, bot)),
            (None, None) if board.step() == Step::Over => Err(Refusal::MatchOver.into()),
            (None, None) => Err(Refused::NotAsked(step)),
        }
    }
}

impl Battle {
    pub fn is_asking(&self) -> bool {
        self.read(|session| session.is_asking && !session.must_ask_again) == Some(true)
    }

    pub fn stop_asking(&self) {
        self.write(|session| (session.is_asking, session.pending) = (false, None));
        self.stop_thinking();
    }

    pub fn roll_dice(&self) -> Result<(), Refused> {
        self.take_roll_step(|_| Ok(Action::Roll))
    }

    /// Rolls, or does something in place of that.
    pub(super) fn take_roll_step(
        &self,
        action: impl FnOnce(View) -> Result<Action, Refusal>,
    ) -> Result<(), Refused> {
        if self.read(|session| session.pending.is_some()) == Some(true) {
            return Err(Refused::UseIsPending);
        }
        self.take_step(Step::Roll, action)
    }

    pub fn move_to_rock(&self, rock: i64) -> Result<(), Refused> {
        self.take_step(Step::Rock, |_| Rock::new(rock).map(Action::Move))
    }

    pub fn play_card(&self, slot: i64) -> Result<(), Refused> {
        self.take_step(Step::Card, |view| {
            Slot::new(slot, view.hand.cards().len()).map(Action::Play)
        })
    }

    fn take_step(
        &self,
        step: Step,
        action: impl FnOnce(View) -> Result<Action, Refusal>,
    ) -> Result<(), Refused> {
        let action = self.read(|session| Ok::<_, Refused>(action(session.check_asked(step)?)?));
        self.apply(action.ok_or(Refused::NoMatch)??)
    }

    pub fn valid_rocks(&self) -> Option<[Rock; 2]> {
        self.read(|session| session.asked()?.board.reachable_rocks())?
    }

    pub fn playable_cards(&self) -> Slots {
        let slots = self.read(|session| Some(session.asked()?.playable()));
        slots.flatten().unwrap_or_default()
    }

    pub fn cards_for_rock(&self, rock: Rock) -> Slots {
        let slots = self.read(|session| Some(session.asked()?.hand.playable_on(rock.element())));
        slots.flatten().unwrap_or_default()
    }

    pub fn request_hint(&self) -> Result<(), Refused> {
        self.check_live()?;
        let started = self.write(|session| {
            let seat = session.asked()?.seat;
            session
                .thinker
                .get_or_insert_with(|| think(&session.record, seat));
            Some(())
        });
        started.flatten().ok_or(Refused::NobodyToAdvise)
    }

    /// Announces the hint that was asked for, once it is ready.
    pub fn pass_on_hint(&self) -> Work {
        let advice = self.take_advice().flatten();
        let hint = self.read(|session| Some(self.names.hint(session.record.game(), &advice?)));
        hint.flatten().map_or(Work::Waits, |hint| {
            self.announce(Notice::Hint(hint));
            Work::Continues
        })
    }
}
