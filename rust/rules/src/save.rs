//! A record as versioned JSON.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::checksum::checksum;
use crate::powers::Powers;
use crate::{Action, Encounter, Entrant, MAX_FILE_BYTES, Record, Refusal, Rules, json};

/// The latest format version. A save is marked with the lowest that has all its fields.
pub const SAVE_VERSION: u32 = 2;

/// How far the host had got with what surrounds the rules, so that a load neither repeats nor
/// skips any of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// Whether the start of the match has been announced.
    pub started: bool,
    /// Whether its end has been announced.
    pub ended: bool,
    /// How many of the custom phases due at this point have finished.
    #[serde(deserialize_with = "json::whole_number")]
    pub phases_done: u32,
    /// How many of the last actions belong to a phase that has not finished.
    #[serde(deserialize_with = "json::whole_number")]
    pub phase_actions: u32,
    /// A bit for each seat that had no species when that phase began, and has one now.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "json::whole_number")]
    pub phase_blanks: u32,
    /// How many of the last events have yet to be announced.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "json::whole_number")]
    pub events_due: u32,
    /// Whether the encounter's own start or end has yet to follow the match's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encounter_due: bool,
}

impl Progress {
    /// The fields that version 2 added, unless none of them is set.
    pub(crate) fn additions(self) -> Option<[u64; 3]> {
        let added = [
            self.phase_blanks.into(),
            self.events_due.into(),
            self.encounter_due.into(),
        ];
        (added != [0; 3]).then_some(added)
    }

    /// What does not fit `record`, if anything.
    fn misfit(self, record: &Record) -> Option<&'static str> {
        if self.phase_actions as usize > record.actions().len() {
            Some("`progress.phase_actions` counts more actions than it holds")
        } else if self.events_due as usize > record.event_count() {
            Some("`progress.events_due` counts more events than its actions lead to")
        } else if self.encounter_due && !(self.started && record.encounter().is_some()) {
            Some("`progress.encounter_due` is set, but no encounter has started")
        } else if self.phase_blanks >> record.entrants().len() != 0 {
            Some("`progress.phase_blanks` names a seat that it does not have")
        } else {
            None
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Read first and alone, so that a newer save is called newer whatever else it holds.
#[derive(Deserialize)]
#[serde(expecting = "a saved match")]
struct Header {
    #[serde(deserialize_with = "json::whole_number")]
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved match")]
struct File<'a> {
    #[serde(deserialize_with = "json::whole_number")]
    version: u32,
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    powers: Option<Cow<'a, serde_json::Value>>,
    seats: Cow<'a, [Entrant]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    encounter: Option<Encounter>,
    /// Text, because a JSON number loses the low bits of a 64-bit seed on its way through GDScript.
    seed: String,
    actions: Cow<'a, [Action]>,
    progress: Progress,
    checksum: String,
}

impl Record {
    /// The match as a save.
    pub fn to_json(&self, progress: Progress) -> String {
        let file = File {
            version: progress.additions().map_or(1, |_| 2),
            rules: *self.game().board().rules(),
            powers: self.powers().map(|powers| Cow::Borrowed(powers.source())),
            seats: self.entrants().into(),
            encounter: self.encounter().cloned(),
            seed: self.seed().cast_signed().to_string(),
            actions: self.actions().into(),
            progress,
            checksum: checksum(self, progress),
        };
        serde_json::to_string(&file).expect("a save is plain data")
    }

    /// Reads a save, plays its actions through the rules, and checks the result.
    pub fn from_json(text: &str) -> Result<(Self, Progress), Refusal> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Refusal::SaveTooLarge);
        }
        let damaged = Refusal::SaveDamaged;
        let Header { version } = json::parse(text).map_err(damaged)?;
        match version {
            0 => return Err(damaged("there is no format version 0".into())),
            1..=SAVE_VERSION => {}
            _ => return Err(Refusal::SaveTooNew(version)),
        }
        let file: File = json::parse(text).map_err(damaged)?;
        let seed = file.seed.parse::<i64>();
        let seed = seed.map_err(|_| damaged("`seed` is not a 64-bit whole number".into()))?;
        let powers = file
            .powers
            .map(|source| Powers::from_save(source.into_owned()));
        let (seats, seed) = (file.seats.into_owned(), seed.cast_unsigned());
        let mut record = powers
            .transpose()
            .and_then(|powers| {
                Self::with_encounter(file.rules, powers.as_ref(), seats, file.encounter, seed)
            })
            .map_err(|refusal| damaged(refusal.to_string()))?;
        for (index, &action) in file.actions.iter().enumerate() {
            record.apply(action).map_err(|refusal| {
                Refusal::SaveEdited(format!("`actions[{index}]`, `{action}`, fails: {refusal}"))
            })?;
        }
        if !file
            .checksum
            .eq_ignore_ascii_case(&checksum(&record, file.progress))
        {
            let cause = "its checksum does not fit the match that it holds";
            return Err(Refusal::SaveEdited(cause.into()));
        }
        if let Some(cause) = file.progress.misfit(&record) {
            return Err(damaged(cause.into()));
        }
        Ok((record, file.progress))
    }
}
