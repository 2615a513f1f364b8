//! What a human does in place of playing, and how an encounter ended.

use beast_rules::powers::{Denial, List};
use beast_rules::{Action, Outcome, Refusal, Seat};
use godot::prelude::*;

use super::Battle;
use crate::powers::parties;
use crate::refusal::Refused;

impl Battle {
    pub fn switch_beast(&self, number: i64) -> Result<(), Refused> {
        self.take_roll_step(|view| {
            let party = view.board.powers().and_then(|it| it.party(view.seat));
            let count = party.map_or(1, |party| party.roster.len());
            let place = u8::try_from(number).map_err(|_| Refusal::NoSuchBeast { number, count });
            place.map(Action::Switch)
        })
    }

    pub fn flee(&self) -> Result<(), Refused> {
        self.take_roll_step(|_| Ok(Action::Flee))
    }

    pub fn befriend(&self, charm: &str, target: i64) -> Result<(), Refused> {
        self.take_roll_step(|view| {
            let board = view.board;
            let scene = board.powers().filter(|scene| scene.is_wild());
            let powers = scene.ok_or(Refusal::NotWild)?.definitions();
            let charm = powers.find(List::Charm, charm).ok_or(Denial::NoItem)?;
            let target = match (target, board.rivals_of(view.seat).first()) {
                (-1, Some(first)) => first,
                _ => Seat::new(target, board.seats().len())?,
            };
            Ok(Action::Befriend(charm, target))
        })
    }

    /// The tactics of seat `number`, as of the step being announced.
    pub fn tactics(&self, number: i64) -> Result<Array<VarDictionary>, Refused> {
        self.read_announced(|game| {
            let seat = Seat::new(number, game.board().seats().len())?;
            Ok(parties::tactics(game.board(), seat).unwrap_or_default())
        })
    }

    /// A replay has none, so that watching one pays no reward. Nor has a loaded match whose end an
    /// unfinished phase is about to take back.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.read(|session| {
            let is_unsettled = session.is_just_loaded && session.progress.phase_actions > 0;
            session.record.outcome().filter(|_| !is_unsettled)
        })?;
        outcome.filter(|_| !self.is_replaying())
    }
}
