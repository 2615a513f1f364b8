//! Custom states that run in the gap between two built-in ones.
//!
//! A phase happens exactly once, wherever the match is saved. A save counts the finished phases
//! of its gap, and a load skips those. For a phase that was cut short, a load goes back to the
//! match as that phase found it, and the phase runs again.

use beast_rules::{Entrant, Event, Progress, Record, Seat};
use godot::prelude::*;

use super::interventions::is_intervention;
use super::{Battle, Session};
use crate::states::{Stage, State};

#[derive(Default)]
pub struct Phases {
    /// The state whose job was done last, while the next has yet to act.
    after: Option<Stage>,
    /// The state that was due when the unfinished phase began, which its effects may have changed.
    before: Option<Stage>,
    /// Nodes, not a count, so that a phase may free itself or add another.
    done: Vec<InstanceId>,
    running: Option<InstanceId>,
    /// A bit for each seat that had no species when the running phase began.
    blanks: u32,
}

impl Session {
    /// Moves on to the gap after `stage`, or with `None` into the middle of a state's job.
    pub(super) fn pass(&mut self, stage: Option<Stage>) {
        self.phases.after = stage;
        self.phases.done.clear();
        self.leave_phase();
    }

    fn leave_phase(&mut self) {
        (self.phases.running, self.phases.before, self.phases.blanks) = (None, None, 0);
        (self.progress.phase_actions, self.progress.phase_blanks) = (0, 0);
    }

    /// Counts a change made between turns.
    pub(super) fn note_adjustment(&mut self) {
        self.progress.phase_actions += u32::from(self.phases.running.is_some());
    }

    /// A bit for each seat that has no species.
    fn blanks(&self) -> u32 {
        let entrants = self.record.entrants().iter().enumerate();
        let blank = entrants.filter(|(_, entrant)| entrant.species.is_empty());
        blank.map(|(index, _)| 1 << index).sum()
    }

    /// Works out, from a loaded record, which gap it stands in.
    fn find_gap(&self) -> Option<Stage> {
        if !self.progress.started {
            return None;
        }
        if self.progress.ended {
            return Some(Stage::End);
        }
        let actions = self.record.actions();
        let Some(&last) = actions.iter().rfind(|action| !is_intervention(action)) else {
            return Some(Stage::Start);
        };
        let mut history = self.record.history().iter().rev();
        let actor = history.find_map(|event| match event {
            Event::TurnStarted { seat } => Some(*seat),
            _ => None,
        });
        self.stage_closed_by(last, actor)
    }

    /// The loaded match as its unfinished phase found it, if that phase has changed it.
    fn before_phase(&self) -> Option<Record> {
        let (cut, blanks) = (self.progress.phase_actions, self.progress.phase_blanks);
        if cut == 0 && blanks == 0 {
            return None;
        }
        let actions = self.record.actions();
        let made = actions.iter().rev().take(cut as usize);
        let made = made.take_while(|action| is_intervention(action)).count();
        let mut past = self.record.rewound(actions.len() - made);
        for (seat, entrant) in Seat::ALL.into_iter().zip(self.record.entrants()) {
            if blanks >> seat.index() & 1 == 1 {
                let species = String::new();
                // A species that an earlier action depends on stays.
                drop(past.set_entrant(
                    seat,
                    Entrant {
                        species,
                        ..entrant.clone()
                    },
                ));
            }
        }
        Some(past)
    }
}

impl Battle {
    /// Every phase of this gap, in running order.
    fn phases(&self) -> Vec<State> {
        let gap = self.read(|session| {
            let (phases, progress) = (&session.phases, session.progress);
            let due = phases
                .before
                .unwrap_or_else(|| session.due_on(session.board()));
            let is_gap = phases.after.is_some() || !matches!(due, Stage::Loop | Stage::Turn);
            (phases.after, (is_gap && !progress.ended).then_some(due))
        });
        gap.map_or_else(Vec::new, |(after, due)| self.hooked_states(after, due))
    }

    /// The first phase of this gap that has not finished.
    pub fn next_phase(&self) -> Option<State> {
        self.phases().into_iter().find(|state| !self.is_done(state))
    }

    fn is_done(&self, state: &State) -> bool {
        self.read(|session| session.phases.done.contains(&state.id())) == Some(true)
    }

    /// Notes that a custom state was entered.
    pub(super) fn begin_phase(&self, id: InstanceId) {
        if !self.phases().iter().any(|state| state.id() == id) {
            return;
        }
        self.write(|session| {
            session.phases.running = Some(id);
            session.phases.blanks = session.blanks();
            session.phases.before = Some(session.due_on(session.board()));
        });
    }

    /// Notes that the running phase, if there is one, has finished.
    pub(super) fn end_phase(&self) {
        self.write(|session| {
            if let Some(id) = session.phases.running {
                session.phases.done.push(id);
                session.leave_phase();
            }
        });
    }

    /// Where the match stands, for a save.
    pub(super) fn progress(&self) -> Option<Progress> {
        let mut progress = self.read(|session| Progress {
            phase_blanks: session.progress.phase_blanks | session.phases.blanks & !session.blanks(),
            ..session.progress
        })?;
        let done = self
            .phases()
            .into_iter()
            .filter(|state| self.is_done(state));
        progress.phases_done += done.count() as u32;
        Some(progress)
    }

    /// Finds the gap that a loaded match stands in and its finished phases, and goes back for the
    /// one that was cut short. A manager that lacks that phase keeps what it did.
    pub(super) fn restore_phases(&self) {
        let past = self.write(|session| {
            let past = session.before_phase();
            session.phases.after = session.find_gap();
            session.phases.before = past.as_ref().map(|it| session.due_on(it.game().board()));
            past
        });
        let mut phases = self.phases().into_iter().map(|state| state.id());
        self.write(|session| {
            let count = std::mem::take(&mut session.progress.phases_done) as usize;
            session.phases.done.extend(phases.by_ref().take(count));
            if let (Some(past), Some(_)) = (past.flatten(), phases.next()) {
                let undone = session.record.event_count() - past.event_count();
                let due = &mut session.progress.events_due;
                *due = due.saturating_sub(undone as u32);
                session.record = past;
            }
            session.leave_phase();
        });
    }
}
