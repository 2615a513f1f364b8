//! Custom states that run in the gap between two built-in ones.
//!
//! A phase happens exactly once, wherever the match is saved. A save counts the finished phases
//! of its gap, and a load skips those. A phase that was cut short runs again from the match as it
//! first found it, and the changes that it repeats are not announced twice.

use std::collections::VecDeque;

use beast_rules::{Action, Event, Progress};
use godot::prelude::*;

use super::interventions::is_intervention;
use super::{Battle, Notice, Session};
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
    /// The phase that had changed the match, but not finished, when it was saved.
    cut_short: Option<InstanceId>,
    /// What the running phase did before the save, and has not yet done again.
    to_repeat: VecDeque<Action>,
}

impl Session {
    /// Moves on to the gap after `stage`, or with `None` into the middle of a state's job.
    pub(super) fn pass(&mut self, stage: Option<Stage>) {
        self.phases.after = stage;
        self.phases.before = None;
        self.phases.done.clear();
        self.phases.running = None;
        self.phases.cut_short = None;
        self.phases.to_repeat.clear();
        self.progress.phase_actions = 0;
    }

    /// Counts a change made between turns, and says whether it was announced before the save.
    pub(super) fn note_adjustment(&mut self, action: Action) -> bool {
        if self.phases.running.is_some() {
            self.progress.phase_actions += 1;
        } else if self.progress.phase_actions > 0 {
            // Rewinding for the phase that was cut short would undo this change too. Count that
            // phase's changes as made instead.
            self.progress.phase_actions = 0;
            self.phases.before = None;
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

    /// How many actions came before the last `cut`, of which only interventions count.
    fn actions_before(&self, cut: u32) -> usize {
        let actions = self.record.actions();
        let made = actions.iter().rev().take(cut as usize);
        actions.len() - made.take_while(|action| is_intervention(action)).count()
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

    /// Notes that a custom state was entered, and rewinds for it if a save had cut it short.
    pub(super) fn begin_phase(&self, id: InstanceId) {
        if !self.phases().iter().any(|state| state.id() == id) {
            return;
        }
        self.write(|session| {
            session.phases.running = Some(id);
            let cut = std::mem::take(&mut session.progress.phase_actions);
            if session.phases.cut_short.take() == Some(id) {
                let kept = session.actions_before(cut);
                let made = &session.record.actions()[kept..];
                session.phases.to_repeat = made.iter().copied().collect();
                session.record = session.record.rewound(kept);
            }
            session.phases.before = Some(session.due_on(session.board()));
        });
    }

    /// Notes that the running phase, if there is one, has finished.
    pub(super) fn end_phase(&self) {
        let undone = self.write(|session| {
            let phases = &mut session.phases;
            phases.done.push(phases.running.take()?);
            phases.before = None;
            session.progress.phase_actions = 0;
            Some(std::mem::take(&mut phases.to_repeat))
        });
        // Presenters were shown these changes on loading, and the phase did not make them again.
        let undone = undone.flatten().unwrap_or_default();
        if undone
            .iter()
            .any(|action| matches!(action, Action::Effect(..)))
        {
            return self.announce(Notice::Restored);
        }
        for action in undone {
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
        self.write(|session| {
            session.phases.after = session.find_gap();
            let cut = session.progress.phase_actions;
            let past = (cut > 0).then(|| session.record.rewound(session.actions_before(cut)));
            session.phases.before = past.map(|past| session.due_on(past.game().board()));
        });
    }

    /// Turns a loaded count of finished phases into nodes. It waits for the load to be announced,
    /// so that phases added to the manager just after `load_battle` count too.
    pub(super) fn restore_phases(&self) {
        let mut phases = self.phases().into_iter().map(|state| state.id());
        self.write(|session| {
            let count = std::mem::take(&mut session.progress.phases_done) as usize;
            session.phases.done.extend(phases.by_ref().take(count));
            session.phases.cut_short = phases.next().filter(|_| session.progress.phase_actions > 0);
            session
                .phases
                .before
                .take_if(|_| session.phases.cut_short.is_none());
        });
    }
}
