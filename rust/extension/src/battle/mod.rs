//! The workings of a BattleManager.
//!
//! Calls from scripts are checked and recorded at once, but all that runs a script is queued, and
//! [`pump`] does it one piece at a time. Each file here adds one job to [`Battle`].

mod autoloads;
mod bots;
mod callers;
mod children;
mod holds;
mod humans;
mod interventions;
mod lifecycle;
mod machine;
mod outbox;
mod phases;
mod preview;
mod pump;
mod replay;
mod resumption;
mod roster;
mod session;
mod tactics;
mod transitions;
mod uses;

use std::cell::{Cell, RefCell};

use beast_rules::{Action, Seat};
use godot::prelude::*;

pub use outbox::Notice;
pub use roster::Setup;

use crate::manager::BattleManager;
use crate::names::Names;
use crate::refusal::Refused;
use crate::states::Work;
use session::Session;

/// Shared between the manager and whatever is running, so it outlives a manager that a script
/// frees in mid-call.
pub struct Battle {
    pub names: Names,
    /// The seat whose turn the current Loop or Turn plays. Kept here rather than in that state,
    /// because binding a state costs a system call.
    pub claimed_turn: Cell<Option<Seat>>,
    /// The manager. Check that it is still valid after any script has run.
    node: Gd<Node>,
    /// The manager again, borrowed to emit, which spares a clone a signal. Signals never nest.
    emitter: RefCell<Gd<Node>>,
    session: RefCell<Option<Session>>,
    /// Counts matches started, loaded or left, to tell whether a script has replaced this one.
    epoch: Cell<u64>,
    callers: callers::Callers,
    children: RefCell<children::Children>,
    machine: RefCell<machine::Machine>,
    outbox: RefCell<outbox::Outbox>,
    holds: RefCell<holds::Holds>,
    pump: pump::Pump,
}

impl Battle {
    pub fn new(node: Gd<Node>) -> Self {
        Self {
            names: Names::default(),
            claimed_turn: Cell::default(),
            emitter: RefCell::new(node.clone()),
            node,
            session: RefCell::default(),
            epoch: Cell::default(),
            callers: callers::Callers::default(),
            children: RefCell::default(),
            machine: RefCell::default(),
            outbox: RefCell::default(),
            holds: RefCell::default(),
            pump: pump::Pump::default(),
        }
    }

    /// Looks at the match, if there is one. `look` must run no script.
    pub fn read<T>(&self, look: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.borrow().as_ref().map(look)
    }

    /// Changes the match, if there is one. `change` must run no script.
    fn write<T>(&self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.session.borrow_mut().as_mut().map(change)
    }

    fn manager(&self) -> Option<Gd<BattleManager>> {
        Gd::try_from_instance_id(self.node.instance_id_unchecked()).ok()
    }

    /// Tells the match from those before and after it; 0 before the first.
    fn match_number(&self) -> u64 {
        self.read(|session| session.number).unwrap_or(0)
    }

    /// Refuses unless a match is being played, as opposed to replayed or left.
    fn check_live(&self) -> Result<(), Refused> {
        self.read(Session::check_live).ok_or(Refused::NoMatch)?
    }

    /// The one way in for humans, bots, scripts and replays: applies `action`, queues its events.
    fn apply(&self, action: Action) -> Result<(), Refused> {
        let applied = self.write(|session| session.apply(action, &mut self.outbox.borrow_mut()));
        applied.ok_or(Refused::NoMatch)??;
        if let Some(dropped) = self.write(Session::take_warning).flatten() {
            godot_warn!("{dropped}");
        }
        if !interventions::is_intervention(&action) {
            self.machine.borrow_mut().note_progress();
        }
        Ok(())
    }

    /// Applies an action that the match itself offered.
    fn advance(&self, action: Option<Action>) -> Work {
        match action.map(|action| self.apply(action)) {
            Some(Ok(())) => Work::Continues,
            Some(Err(refused)) => self.halt(&refused.to_string()),
            None => self.halt("there is no action to take"),
        }
    }

    /// Takes a step that offers no choice.
    pub fn take_forced_step(&self) -> Work {
        let action = self.read(|session| session.board().step().forced_action());
        self.advance(action.flatten())
    }
}
