//! Custom states that run in the gap between two built-in ones.
//!
//! A phase happens exactly once, wherever the match is saved. A save counts the finished phases
//! of its gap, and a load skips those. A phase that was cut short runs again from the match as it
//! first found it, and the changes that it repeats are not announced twice.

use std::collections::VecDeque;

use beast_rules::{Action, Event, Progress};
use godot::prelude::*;

use super::{Battle, Notice, Session};
use crate::states::{Stage, State};

#[derive(Default)]
pub struct Phases {
    /// The state whose job was done last, while the next has yet to act.
    after: Option<Stage>,
    /// Nodes, not a count, so that a phase may free itself or add another.
    done: Vec<InstanceId>,
    running: Option<InstanceId>,
    /// The phase that had changed the match, but not finished, when it was saved.
    cut_short: Option<InstanceId>,
    /// What the running phase did before the save, and has not yet done again.
    to_repeat: VecDeque<Action>,
}

impl Session {
    /// Moves on to the gap after `stage`, or with `None` into the middle of a state's job.
    pub(super) fn pass(&mut self, stage: Option<Stage>) {
        self.phases.after = stage;
        self.phases.done.clear();
        self.phases.running = None;
        self.phases.cut_short = None;
        self.phases.to_repeat.clear();
        self.progress.phase_actions = 0;
    }

    /// Counts a change of health, and says whether it was announced before the save.
    pub(super) fn note_adjustment(&mut self, action: Action) -> bool {
        if self.phases.running.is_some() {
            self.progress.phase_actions += 1;
        } else if self.progress.phase_actions > 0 {
            // Rewinding for the phase that was cut short would undo this change too. Count that
            // phase's changes as made instead.
            self.progress.phase_actions = 0;
            self.phases.done.extend(self.phases.cut_short.take());
        }
        let repeat = self.phases.to_repeat.pop_front_if(|next| *next == action);
        repeat.is_some()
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
        let Some(&last) = actions.iter().rfind(|action| !is_adjustment(action)) else {
            return Some(Stage::Start);
        };
        let mut history = self.record.history().iter().rev();
        let actor = history.find_map(|event| match event {
            Event::TurnStarted { seat } => Some(*seat),
            _ => None,
        });
        self.stage_closed_by(last, actor)
    }
}

fn is_adjustment(action: &Action) -> bool {
    matches!(action, Action::AdjustHealth(..))
}

impl Battle {
    /// Every phase of this gap, in running order.
    fn phases(&self) -> Vec<State> {
        let Some((after, progress)) = self.read(|session| (session.phases.after, session.progress))
        else {
            return Vec::new();
        };
        let is_gap = !progress.ended && (after.is_some() || !progress.started);
        self.hooked_states(after, self.due().filter(|_| is_gap))
    }

    /// The first phase of this gap that has not finished.
    pub fn next_phase(&self) -> Option<State> {
        self.phases().into_iter().find(|state| !self.is_done(state))
    }

    fn is_done(&self, state: &State) -> bool {
        self.read(|session| session.phases.done.contains(&state.id())) == Some(true)
    }

    /// Notes that a custom state was entered, and rewinds for it if a save had cut it short.
    pub(super) fn begin_phase(&self, id: InstanceId) {
        if !self.phases().iter().any(|state| state.id() == id) {
            return;
        }
        self.write(|session| {
            session.phases.running = Some(id);
            let cut = std::mem::take(&mut session.progress.phase_actions) as usize;
            if session.phases.cut_short.take() == Some(id) {
                let actions = session.record.actions();
                let made = actions
                    .iter()
                    .rev()
                    .take(cut)
                    .take_while(|a| is_adjustment(a));
                let kept = actions.len() - made.count();
                session.phases.to_repeat = actions[kept..].iter().copied().collect();
                session.record = session.record.rewound(kept);
            }
        });
    }

    /// Notes that the running phase, if there is one, has finished.
    pub(super) fn end_phase(&self) {
        let undone = self.write(|session| {
            let phases = &mut session.phases;
            phases.done.push(phases.running.take()?);
            session.progress.phase_actions = 0;
            Some(std::mem::take(&mut phases.to_repeat))
        });
        // Presenters were shown these changes on loading, and the phase did not make them again.
        for action in undone.flatten().unwrap_or_default() {
            if let Action::AdjustHealth(seat, _) = action
                && let Some(health) = self.read(|session| session.board().player(seat).health)
            {
                self.announce(Notice::Event(Event::HealthChanged { seat, health }));
            }
        }
    }

    /// Where the match stands, for a save.
    pub(super) fn progress(&self) -> Option<Progress> {
        let mut progress = self.read(|session| session.progress)?;
        let done = self
            .phases()
            .into_iter()
            .filter(|state| self.is_done(state));
        progress.phases_done += done.count() as u32;
        Some(progress)
    }

    /// Finds the gap that a loaded match stands in.
    pub(super) fn restore_gap(&self) {
        self.write(|session| session.phases.after = session.find_gap());
    }

    /// Turns a loaded count of finished phases into nodes. It waits for the load to be announced,
    /// so that phases added to the manager just after `load_battle` count too.
    pub(super) fn restore_phases(&self) {
        let mut phases = self.phases().into_iter().map(|state| state.id());
        self.write(|session| {
            let count = std::mem::take(&mut session.progress.phases_done) as usize;
            session.phases.done.extend(phases.by_ref().take(count));
            session.phases.cut_short = phases.next().filter(|_| session.progress.phase_actions > 0);
        });
    }
}
