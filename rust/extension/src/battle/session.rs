//! One match, with all that the nodes keep about it. A restart or a load replaces the whole.

use beast_rules::{Action, Board, Event, Progress, Record, Refusal, Seat};
use godot::prelude::*;

use super::bots::Thinker;
use super::phases::Phases;
use super::replay::Replay;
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
    pub(super) mode: Mode,
    /// By seat, the bots that a script chooses for.
    pub(super) scripts: Vec<Option<Gd<BattleBot>>>,
    pub(super) phases: Phases,
    /// Whether `input_requested` is out for the step that is due.
    pub(super) is_asking: bool,
    /// The search for the step that is due: a HARD bot's choice, or a human's hint.
    pub(super) thinker: Option<Thinker>,
}

impl Session {
    pub(super) fn new(record: Record, scripts: Vec<Option<Gd<BattleBot>>>) -> Self {
        Self {
            record,
            progress: Progress::default(),
            mode: Mode::Live,
            scripts,
            phases: Phases::default(),
            is_asking: false,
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

    /// The state that plays the turns of `seat`.
    pub(super) fn stage_of(&self, seat: Seat) -> Stage {
        match self.record.entrants()[seat.index()].bot {
            Some(_) => Stage::Loop,
            None => Stage::Turn,
        }
    }

    /// Applies `action`, and gives the events that are news.
    pub(super) fn apply(&mut self, action: Action) -> Result<&[Event], Refusal> {
        let mut news = self.record.history().len();
        let active = self.board().active_seat();
        self.record.apply(action)?;
        if let Action::AdjustHealth(..) = action {
            if self.note_adjustment(action) {
                news = self.record.history().len();
            }
        } else {
            self.is_asking = false;
            self.thinker = None;
            self.pass(self.stage_closed_by(action, active));
        }
        Ok(&self.record.history()[news..])
    }

    /// The state whose job `action` completes, when taken in the turn of `active`.
    pub(super) fn stage_closed_by(&self, action: Action, active: Option<Seat>) -> Option<Stage> {
        match action {
            Action::Play(_) | Action::SitOut => active.map(|seat| self.stage_of(seat)),
            Action::Resolve => Some(Stage::Referee),
            _ => None,
        }
    }
}
