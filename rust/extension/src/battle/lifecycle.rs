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
            .is_some_and(|manager| manager.bind().autostart);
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
        let manager = self.manager().ok_or(Refused::NoMatch)?;
        let setup = manager.bind().setup()?;
        self.start_with(setup)
    }

    pub fn start_with(&self, setup: Setup) -> Result<(), Refused> {
        let manager = self.manager().ok_or(Refused::NoMatch)?;
        let seed = match manager.bind().match_seed {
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
        session.progress = progress;
        self.restore(session, Request::Onward);
        self.restore_gap();
        Ok(())
    }

    /// Jumps to `session`, and tells presenters to draw it afresh.
    pub(super) fn restore(&self, session: Session, first: Request) {
        self.holds.borrow_mut().drop_all();
        self.replace_session(session, first);
        self.announce(Notice::Restored);
    }

    pub fn exit(&self) {
        let had_left = self.write(|session| {
            if let Mode::Replay(replay) = &session.mode {
                (session.record, session.progress) = replay.whole();
            }
            matches!(std::mem::replace(&mut session.mode, Mode::Left), Mode::Left)
        });
        if had_left != Some(true) {
            self.stop_asking();
            self.holds.borrow_mut().drop_all();
            self.drop_queued_work(Request::Nowhere);
            self.announce(Notice::Exited);
        }
    }

    fn replace_session(&self, session: Session, first: Request) {
        self.drop_queued_work(first);
        // Freeing the old session's scripted bots may run their scripts, so nothing is borrowed.
        drop(self.session.replace(Some(session)));
    }

    fn drop_queued_work(&self, first: Request) {
        self.epoch.set(self.epoch.get() + 1);
        self.outbox.borrow_mut().clear();
        self.machine.borrow_mut().reset(first);
    }
}

pub(super) fn read_save(json: &GString) -> Result<(Record, Progress), Refusal> {
    // Characters are counted first, so that a huge text is never even converted.
    if json.len() > MAX_FILE_BYTES {
        return Err(Refusal::SaveTooLarge);
    }
    Record::from_json(&json.to_string())
}
