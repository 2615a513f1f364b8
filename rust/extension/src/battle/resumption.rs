//! Taking up a match where it was saved, with nothing announced twice and nothing left out.
//!
//! A save counts the signals that were still queued. A load plays the match again up to the last
//! one that was delivered, announces that as restored, and queues the rest as they once were.

use beast_rules::{Match, Record};

use super::outbox::Outbox;
use super::{Battle, Notice, Session};
use crate::states::Stage;

impl Session {
    /// Notes in the progress that `notice` is about to be emitted.
    pub(super) fn note_delivery(&mut self, notice: &Notice) {
        match *notice {
            Notice::Event(_) | Notice::Verdict(..) => self.progress.events_due -= 1,
            Notice::Started => self.close(Stage::Start),
            Notice::Ended => self.close(Stage::End),
            Notice::EncounterStarted => self.progress.encounter_due = false,
            Notice::EncounterEnded(_, of) if of == self.number => {
                self.progress.encounter_due = false;
            }
            _ => {}
        }
    }

    /// Notes that Start or End has been announced.
    fn close(&mut self, stage: Stage) {
        self.progress.started = true;
        self.progress.ended = stage == Stage::End;
        self.progress.encounter_due = self.record.encounter().is_some();
        self.pass(Some(stage));
    }

    /// Queues the encounter's own start or end, if that is due, ahead of all else.
    pub(super) fn queue_encounter(&self, outbox: &mut Outbox) {
        if !self.progress.encounter_due {
            return;
        }
        match self.record.outcome().filter(|_| self.progress.ended) {
            Some(outcome) => {
                let notice = Notice::EncounterEnded(Box::new(outcome), self.number);
                outbox.push_first(notice, Some(self.record.game().clone()));
            }
            None => outbox.push_first(Notice::EncounterStarted, None),
        }
    }
}

impl Battle {
    /// Works out what a loaded match has to announce, unless that has been done. It waits until it
    /// is needed, so that phases added to the manager just after `load_battle` count too.
    pub(super) fn take_up(&self) {
        if self.write(|session| std::mem::take(&mut session.is_just_loaded)) != Some(true) {
            return;
        }
        self.restore_phases();
        self.write(|session| {
            let mut outbox = Outbox::default();
            let shown = retell(&session.record, session.progress.events_due, &mut outbox);
            session.queue_encounter(&mut outbox);
            outbox.push_first(Notice::Restored, shown);
            self.outbox.borrow_mut().replace_loaded(outbox);
        });
    }
}

/// Queues the last `due` events of `whole`. Returns the match as the signal before them showed
/// it, if it has moved on since.
fn retell(whole: &Record, due: u32, outbox: &mut Outbox) -> Option<Match> {
    if due == 0 {
        return None;
    }
    let told = whole.event_count() - due as usize;
    let (mut past, mut shown) = (whole.rewound(0), None);
    for &action in whole.actions() {
        if past.event_count() >= told {
            shown.get_or_insert_with(|| past.game().clone());
        }
        let played = outbox.play(&mut past, action, told);
        played.expect("this action was accepted before");
    }
    shown
}
