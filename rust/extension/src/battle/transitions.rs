//! Which state comes next. States and scripts ask; [`Battle::route`] is the table that decides.

use godot::prelude::*;

use super::Battle;
use crate::refusal::Refused;
use crate::states::{Stage, State};

/// What a state or a script asks for.
#[derive(Clone, Copy)]
pub enum Request {
    /// Whatever is due.
    Onward,
    BuiltIn(Stage),
    Custom(InstanceId),
    /// No state at all.
    Nowhere,
}

impl Battle {
    /// The built-in state that has the next job to do. Every state goes by this.
    pub fn due(&self) -> Option<Stage> {
        self.read(|session| session.due_on(session.board()))
    }

    /// The state that `request` leads to now.
    pub(super) fn route(&self, request: Request) -> Result<Option<State>, Refused> {
        use Stage::{End, Loop, Referee, Start, Turn};
        let wanted = match request {
            Request::Nowhere => return Ok(None),
            Request::Custom(id) => return self.child_state(id).map(Some).ok_or(Refused::NullState),
            Request::BuiltIn(stage) => Some(stage),
            Request::Onward => None,
        };
        self.check_live()?;
        let due = self.due().ok_or(Refused::NoMatch)?;
        // A custom state that asks for Loop means "carry on", even after the end.
        let is_in_end = || self.current_state() == self.state_for(End).and_then(|end| end.node());
        let stage = match (wanted, due) {
            (Some(Referee), Start | Loop | Turn) => Err(Refused::TooEarly("BattleReferee"))?,
            (Some(End), Start | Loop | Turn | Referee) => Err(Refused::TooEarly("BattleEnd"))?,
            (Some(Referee), End) => Err(beast_rules::Refusal::MatchOver)?,
            (Some(Loop | Turn), End) if is_in_end() => Err(beast_rules::Refusal::MatchOver)?,
            (Some(stage @ (Loop | Turn)), Loop | Turn | Referee) => stage,
            _ => due,
        };
        Ok(self.next_phase().or_else(|| self.state_for(stage)))
    }

    pub fn transition_to(&self, wanted: &Variant) -> Result<(), Refused> {
        let state = self.find_state(wanted)?;
        if self.is_replaying() {
            return Err(Refused::Replaying);
        }
        let is_opening = self.check_live().is_ok() && self.due() == Some(Stage::Start);
        let request = match state.rust.stage() {
            Some(Stage::Start) if !is_opening => return self.restart(),
            Some(stage) => Request::BuiltIn(stage),
            None => Request::Custom(state.id()),
        };
        self.route(request)?;
        self.request(request);
        Ok(())
    }

    pub fn finish(&self, node: &Gd<Node>) -> Result<(), Refused> {
        if !self.is_settled_in(node) {
            return Err(Refused::NotCurrent(node.get_name().to_string()));
        }
        let is_live = self.check_live().is_ok();
        self.request(if is_live {
            Request::Onward
        } else {
            Request::Nowhere
        });
        Ok(())
    }
}
