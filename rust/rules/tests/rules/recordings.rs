//! Saves in `tests/recordings`. They pin the random stream and format 1: if one stops loading,
//! so have players' saves.

use std::fs;
use std::path::{Path, PathBuf};

use beast_rules::Record;

/// The file, the round that it reaches, and each seat's rank.
pub const RECORDINGS: [(&str, u16, &[u8]); 20] = [
    ("classic_three", 6, &[2, 3, 1]),
    ("classic_tie", 7, &[1, 1, 4, 1]),
    ("custom_rules", 6, &[3, 1, 1]),
    ("encounter_befriended", 10, &[1, 2]),
    ("encounter_fled", 11, &[2, 1]),
    ("encounter_won", 5, &[1, 1, 3, 3]),
    ("longest", 60, &[1, 3, 1, 3]),
    ("mid_turn", 3, &[1, 2]),
    ("plain_humans", 7, &[3, 2, 1]),
    ("plain_teams", 8, &[3, 1, 3, 1]),
    ("powers_bots", 6, &[3, 4, 1, 2]),
    ("powers_duel", 9, &[1, 2]),
    ("powers_effects", 9, &[1, 2]),
    ("powers_four", 5, &[4, 2, 1, 3]),
    ("powers_mid_turn", 4, &[3, 1, 2]),
    ("powers_teams", 6, &[3, 1, 3, 1]),
    ("roster_plain", 8, &[2, 1]),
    ("roster_powers", 13, &[1, 3, 1]),
    ("standard_duel", 10, &[1, 2]),
    ("standard_four", 7, &[2, 3, 1, 3]),
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/recordings")
}

pub fn text(name: &str) -> String {
    let text = fs::read_to_string(folder().join(name).with_extension("json"));
    text.unwrap().trim_end().into()
}

pub fn load(name: &str) -> Record {
    Record::from_json(&text(name)).unwrap().0
}

#[test]
fn recordings_end_as_recorded() {
    for (name, round, ranks) in RECORDINGS {
        let record = load(name);
        let mut ranking = record.game().board().ranking();
        ranking.sort_by_key(|standing| standing.seat);
        let found: Vec<_> = ranking.iter().map(|standing| standing.rank).collect();
        assert_eq!(
            (record.game().board().round(), &*found),
            (round, ranks),
            "{name}"
        );
    }
}

#[test]
fn recordings_are_written_back_byte_for_byte() {
    for (name, ..) in RECORDINGS {
        let (record, progress) = Record::from_json(&text(name)).unwrap();
        assert_eq!(record.to_json(progress), text(name), "{name}");
    }
}

#[test]
fn every_recording_is_listed() {
    assert_eq!(fs::read_dir(folder()).unwrap().count(), RECORDINGS.len());
}
