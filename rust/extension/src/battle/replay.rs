//! Watching a saved match. Its actions go in as they once did, and no state, bot or human acts.

use beast_rules::{Action, Progress, Record};
use godot::prelude::*;

use super::lifecycle::read_save;
use super::session::{Mode, Session};
use super::transitions::Request;
use super::{Battle, Notice};
use crate::refusal::Refused;
use crate::states::Work;

#[derive(Clone)]
pub struct Replay {
    whole: Record,
    progress: Progress,
    is_paused: bool,
    /// Actions to take although paused.
    steps_due: usize,
    is_finished: bool,
}

impl Replay {
    pub fn whole(&self) -> (Record, Progress) {
        (self.whole.clone(), self.progress)
    }

    pub fn to_json(&self) -> String {
        self.whole.to_json(self.progress)
    }
}

impl Battle {
    /// Gives `work` the replay and its position.
    fn with_replay<T>(&self, work: impl FnOnce(&mut Replay, usize) -> T) -> Result<T, Refused> {
        let result = self.write(|session| match &mut session.mode {
            Mode::Replay(replay) => Some(work(replay, session.record.actions().len())),
            _ => None,
        });
        result.flatten().ok_or(Refused::NoReplay)
    }

    pub fn is_replaying(&self) -> bool {
        self.with_replay(|_, _| ()).is_ok()
    }

    pub fn load_replay(&self, json: &GString) -> Result<(), Refused> {
        let (whole, progress) = read_save(json)?;
        self.open_replay(whole, progress, 0, false);
        Ok(())
    }

    pub fn seek_replay(&self, position: i64) -> Result<(), Refused> {
        let replay = self.with_replay(|replay, _| replay.clone())?;
        let length = replay.whole.actions().len();
        let index = usize::try_from(position)
            .ok()
            .filter(|&index| index <= length);
        let index = index.ok_or(Refused::NoSuchPosition { position, length })?;
        self.open_replay(replay.whole, replay.progress, index, replay.is_paused);
        Ok(())
    }

    fn open_replay(&self, whole: Record, progress: Progress, position: usize, is_paused: bool) {
        let mut session = Session::new(whole.rewound(position), vec![None; whole.entrants().len()]);
        session.mode = Mode::Replay(Box::new(Replay {
            whole,
            progress,
            is_paused,
            steps_due: 0,
            is_finished: false,
        }));
        self.restore(session, Request::Nowhere, Notice::Restored);
    }

    pub fn pause_replay(&self, is_paused: bool) -> Result<(), Refused> {
        self.with_replay(|replay, _| (replay.is_paused, replay.steps_due) = (is_paused, 0))
    }

    pub fn is_replay_paused(&self) -> bool {
        self.with_replay(|replay, _| replay.is_paused)
            .unwrap_or(false)
    }

    pub fn request_replay_step(&self) -> Result<(), Refused> {
        self.with_replay(|replay, position| {
            let (next, length) = (
                position + replay.steps_due + 1,
                replay.whole.actions().len(),
            );
            if next > length {
                let position = next as i64;
                return Err(Refused::NoSuchPosition { position, length });
            }
            replay.is_paused = true;
            replay.steps_due += 1;
            Ok(())
        })?
    }

    pub fn replay_position(&self) -> usize {
        self.with_replay(|_, position| position).unwrap_or(0)
    }

    pub fn replay_length(&self) -> usize {
        self.with_replay(|replay, _| replay.whole.actions().len())
            .unwrap_or(0)
    }

    /// The position just before each round begins.
    pub fn replay_rounds(&self) -> PackedInt32Array {
        let rounds = self.with_replay(|replay, _| {
            let actions = (0..).zip(replay.whole.actions());
            let starts = actions.filter(|(_, action)| **action == Action::BeginRound);
            starts.map(|(position, _)| position).collect()
        });
        rounds.unwrap_or_default()
    }

    /// Takes the next recorded action, if a replay is open and wants one.
    pub(super) fn step_replay(&self) -> Work {
        let next = self.with_replay(|replay, position| {
            let Some(&action) = replay.whole.actions().get(position) else {
                let was_finished = std::mem::replace(&mut replay.is_finished, true);
                return (!was_finished).then_some(None);
            };
            let is_wanted = !replay.is_paused || replay.steps_due > 0;
            replay.steps_due = replay.steps_due.saturating_sub(1);
            is_wanted.then_some(Some(action))
        });
        match next.ok().flatten() {
            None => Work::Waits,
            Some(None) => {
                self.announce(Notice::ReplayFinished);
                Work::Continues
            }
            Some(action) => self.advance(action),
        }
    }
}
