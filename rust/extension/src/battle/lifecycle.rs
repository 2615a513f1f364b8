//! Starting, saving, loading and leaving a match.

use std::hash::{BuildHasher, RandomState};

use beast_rules::{MAX_FILE_BYTES, Progress, Record, Refusal};
use godot::prelude::*;

use super::session::{Mode, Session};
use super::transitions::Request;
use super::{Battle, Notice, Setup};
use crate::refusal::Refused;

impl Battle {
    pub(super) fn autostart(&self) {
        let is_wanted = self
            .manager()
            .is_some_and(|mut manager| manager.bind_mut().autostart);
        if !is_wanted || self.epoch.get() > 0 {
            return;
        }
        // A state that a `_ready` asked for is meant for this match.
        let asked = self.machine.borrow_mut().take_requests();
        if let Err(refused) = self.start() {
            let code = refused.code();
            godot_error!("{} cannot start ({code}): {refused}", self.node.get_name());
        }
        asked.into_iter().for_each(|request| self.request(request));
    }

    pub fn start(&self) -> Result<(), Refused> {
        let mut manager = self.manager().ok_or(Refused::NoMatch)?;
        let setup = manager.bind_mut().setup()?;
        self.start_with(setup)
    }

    /// Starts an encounter again as it was set up, and any other match from the properties.
    pub fn restart(&self) -> Result<(), Refused> {
        let encounter = self.read(Setup::of_encounter).flatten();
        encounter.map_or_else(|| self.start(), |setup| self.start_with(setup))
    }

    pub fn start_with(&self, setup: Setup) -> Result<(), Refused> {
        let mut manager = self.manager().ok_or(Refused::NoMatch)?;
        let seed = match manager.bind_mut().match_seed {
            0 => RandomState::new().hash_one(()).max(1),
            seed => seed.cast_unsigned(),
        };
        self.check_hooks()?;
        let session = setup.deal(seed)?;
        // A hold opened before the first match, as for an intro, is meant for that match.
        if self.epoch.get() > 0 {
            self.holds.borrow_mut().drop_all();
        }
        self.replace_session(session, Request::Onward);
        Ok(())
    }

    pub fn save(&self) -> Result<String, Refused> {
        let progress = self.progress().unwrap_or_default();
        let json = self.read(|session| match &session.mode {
            Mode::Replay(replay) => replay.to_json(),
            _ => session.record.to_json(progress),
        });
        json.ok_or(Refused::NoMatch)
    }

    pub fn load(&self, json: &GString) -> Result<(), Refused> {
        let (record, progress) = read_save(json)?;
        self.check_hooks()?;
        let scripts = self.scripts_for(&record);
        let mut session = Session::new(record, scripts);
        (session.progress, session.is_just_loaded) = (progress, true);
        self.restore(session, Request::Onward, Notice::Loaded);
        Ok(())
    }

    /// Jumps to `session`, and tells presenters to draw it afresh.
    pub(super) fn restore(&self, session: Session, first: Request, notice: Notice) {
        self.holds.borrow_mut().drop_all();
        self.replace_session(session, first);
        self.announce(notice);
    }

    pub fn exit(&self) {
        let had_left = self.write(|session| {
            if let Mode::Replay(replay) = &session.mode {
                (session.record, session.progress) = replay.whole();
            }
            session.is_just_loaded = false;
            matches!(std::mem::replace(&mut session.mode, Mode::Left), Mode::Left)
        });
        if had_left != Some(true) {
            self.stop_asking();
            self.holds.borrow_mut().drop_all();
            self.drop_queued_work(Request::Nowhere, true);
            self.announce(Notice::Exited);
        }
    }

    fn replace_session(&self, mut session: Session, first: Request) {
        // Going back to a save of the same match takes its outcome back, or owes it anew.
        let is_reload = session.is_just_loaded
            && self.read(|old| leads_to(&session.record, &old.record)) == Some(true);
        self.drop_queued_work(first, !is_reload);
        session.number = self.epoch.get();
        // Freeing the old session's scripted bots may run their scripts, so nothing is borrowed.
        drop(self.session.replace(Some(session)));
    }

    fn drop_queued_work(&self, first: Request, keeps_outcome: bool) {
        self.epoch.set(self.epoch.get() + 1);
        self.outbox.borrow_mut().clear(keeps_outcome);
        self.machine.borrow_mut().reset(first);
    }
}

/// Whether `later` is the same match as `earlier`, played as far or further.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    earlier.seed() == later.seed()
        && earlier.encounter() == later.encounter()
        && later.actions().starts_with(earlier.actions())
}

pub(super) fn read_save(json: &GString) -> Result<(Record, Progress), Refusal> {
    // Characters are counted first, so that a huge text is never even converted.
    if json.len() > MAX_FILE_BYTES {
        return Err(Refusal::SaveTooLarge);
    }
    Record::from_json(&json.to_string())
}
