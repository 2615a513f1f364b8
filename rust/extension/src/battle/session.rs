//! One match, with all that the nodes keep about it. A restart or a load replaces the whole.

use beast_rules::{Action, Board, Progress, Record, Refusal, Rock, Seat, Slots, Step};
use godot::prelude::*;

use super::bots::{Thinker, think};
use super::interventions::is_intervention;
use super::outbox::Outbox;
use super::phases::Phases;
use super::replay::Replay;
use super::uses::PendingUse;
use crate::refusal::Refused;
use crate::resources::BattleBot;
use crate::states::Stage;

pub enum Mode {
    Live,
    Replay(Box<Replay>),
    /// After `exit_battle`, the match can be read and saved but not played.
    Left,
}

pub struct Session {
    pub record: Record,
    pub progress: Progress,
    /// The epoch in which it began.
    pub(super) number: u64,
    pub(super) mode: Mode,
    /// Set from a load until the match is taken up.
    pub(super) is_just_loaded: bool,
    /// Whether a trigger that was dropped has been reported.
    has_warned: bool,
    /// By seat, the bots that a script chooses for.
    pub(super) scripts: Vec<Option<Gd<BattleBot>>>,
    pub(super) phases: Phases,
    /// Whether `input_requested` is out for the step that is due.
    pub(super) is_asking: bool,
    /// Whether what was asked for has changed since.
    pub(super) must_ask_again: bool,
    pub(super) pending: Option<PendingUse>,
    /// The search for the step that is due: a HARD bot's choice, or a human's hint.
    pub(super) thinker: Option<Thinker>,
}

impl Session {
    pub(super) fn new(record: Record, scripts: Vec<Option<Gd<BattleBot>>>) -> Self {
        Self {
            record,
            progress: Progress::default(),
            number: 0,
            mode: Mode::Live,
            is_just_loaded: false,
            has_warned: false,
            scripts,
            phases: Phases::default(),
            is_asking: false,
            must_ask_again: false,
            pending: None,
            thinker: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.record.game().board()
    }

    pub(super) fn check_live(&self) -> Result<(), Refused> {
        match self.mode {
            Mode::Live => Ok(()),
            Mode::Replay(_) => Err(Refused::Replaying),
            Mode::Left => Err(Refused::NoMatch),
        }
    }

    /// The built-in state that has the next job to do on `board`.
    pub(super) fn due_on(&self, board: &Board) -> Stage {
        match (self.progress.started, board.next_to_act(), board.step()) {
            (false, ..) => Stage::Start,
            (_, Some(seat), _) => self.stage_of(seat),
            (_, None, Step::Referee) => Stage::Referee,
            (_, None, _) => Stage::End,
        }
    }

    /// The state that plays the turns of `seat`.
    pub(super) fn stage_of(&self, seat: Seat) -> Stage {
        match self.record.entrants()[seat.index()].bot {
            Some(_) => Stage::Loop,
            None => Stage::Turn,
        }
    }

    /// Applies `action`, and queues its events.
    pub(super) fn apply(&mut self, action: Action, outbox: &mut Outbox) -> Result<(), Refusal> {
        let actor = match action {
            Action::BeginTurn => self.board().next_to_act(),
            _ => self.board().active_seat(),
        };
        let asked = is_intervention(&action).then(|| self.question());
        self.progress.events_due += outbox.play(&mut self.record, action, 0)?;
        match asked {
            Some(None) => self.note_adjustment(),
            Some(Some(asked)) if self.board().step().is_in_turn() => self.reconsider(asked),
            _ => {
                (self.is_asking, self.pending, self.thinker) = (false, None, None);
                self.pass(self.stage_closed_by(action, actor));
            }
        }
        Ok(())
    }

    /// Describes the first trigger that was dropped for its depth, once.
    pub(super) fn take_warning(&mut self) -> Option<String> {
        let dropped = (!self.has_warned).then(|| self.board().dropped_trigger())??;
        self.has_warned = true;
        Some(dropped)
    }

    /// What the acting player has to choose from, if a turn is under way.
    fn question(&self) -> Option<Question> {
        let view = self.record.game().view(self.board().active_seat()?);
        let board = view.board;
        Some((
            view.seat,
            board.step(),
            board.reachable_rocks(),
            view.playable(),
        ))
    }

    /// Drops whatever an effect in mid-turn has made stale.
    fn reconsider(&mut self, asked: Question) {
        let scene = self.record.game().board().powers();
        let is_stale = |pending: &mut PendingUse| {
            let offer = scene.map(|scene| scene.offer(pending.seat, pending.offer.usable));
            offer != Some(Ok(pending.offer))
        };
        self.must_ask_again |= self.pending.take_if(is_stale).is_some();
        self.must_ask_again |= self.question() != Some(asked);
        self.is_asking &= self.board().step() == asked.1;
        let wants_hint = self.thinker.take().is_some() && self.is_asking;
        self.thinker = wants_hint.then(|| think(&self.record, asked.0));
    }

    /// The state whose job `action` has just completed, if `actor` took it. With powers, any
    /// action can end a turn.
    pub(super) fn stage_closed_by(&self, action: Action, actor: Option<Seat>) -> Option<Stage> {
        match action {
            Action::Resolve => Some(Stage::Referee),
            Action::BeginRound => None,
            _ if self.board().step().is_in_turn() => None,
            _ => actor.map(|seat| self.stage_of(seat)),
        }
    }
}

type Question = (Seat, Step, Option<[Rock; 2]>, Slots);
