//! A record as versioned JSON.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Action, Card, Entrant, MAX_FILE_BYTES, Record, Refusal, Rules, json};

/// The format version that this build writes.
pub const SAVE_VERSION: u32 = 1;

/// How far the host had got with what surrounds the rules, so that a load repeats none of it.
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
    seats: Cow<'a, [Entrant]>,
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
            version: SAVE_VERSION,
            rules: *self.game().board().rules(),
            seats: self.entrants().into(),
            seed: self.seed().cast_signed().to_string(),
            actions: self.actions().into(),
            progress,
            checksum: self.checksum(progress),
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
        let mut record = Self::new(file.rules, file.seats.into_owned(), seed.cast_unsigned())
            .map_err(|refusal| damaged(refusal.to_string()))?;
        for (index, &action) in file.actions.iter().enumerate() {
            record.apply(action).map_err(|refusal| {
                Refusal::SaveEdited(format!("`actions[{index}]`, `{action}`, fails: {refusal}"))
            })?;
        }
        if !file
            .checksum
            .eq_ignore_ascii_case(&record.checksum(file.progress))
        {
            let cause = "its checksum does not fit the match that it holds";
            return Err(Refusal::SaveEdited(cause.into()));
        }
        Ok((record, file.progress))
    }

    /// A CRC-32 of the set-up and the resulting state. What goes in is part of the save format.
    fn checksum(&self, progress: Progress) -> String {
        let (game, board) = (self.game(), self.game().board());
        let rules = board.rules();
        let mut crc = crc32fast::Hasher::new();
        let mut add = |numbers: &[u64]| numbers.iter().for_each(|n| crc.update(&n.to_le_bytes()));
        add(&[
            rules.health.get().into(),
            rules.hand_size.get().into(),
            rules.round_limit.get().into(),
            rules.lead_rotates.into(),
            rules.sit_out_swaps.into(),
            progress.started.into(),
            progress.ended.into(),
            progress.phases_done.into(),
            progress.phase_actions.into(),
            self.seed(),
            game.chance.clone().bits(),
            board.action_count().into(),
            board.round().into(),
            board.roll().unwrap_or(0).into(),
        ]);
        for &seat in board.turn_order() {
            let (player, entrant) = (board.player(seat), &self.entrants()[seat.index()]);
            add(&[
                seat.index() as u64,
                player.health.into(),
                player.rock.index() as u64,
                player.last_round.into(),
                Card::code(player.card).into(),
                entrant.skin.cast_unsigned().into(),
                entrant.bot.map_or(0, |difficulty| difficulty as u64 + 1),
                entrant.scripted.into(),
            ]);
            for &card in game.view(seat).hand.cards() {
                add(&[Card::code(Some(card)).into()]);
            }
        }
        for entrant in self.entrants() {
            for text in [&entrant.name, &entrant.species] {
                crc.update(text.as_bytes());
                crc.update(&[0]);
            }
        }
        format!("{:08x}", crc.finalize())
    }
}
