//! Seeded mutation of good files. Set `BEAST_FUZZ_SECONDS` to keep it going for that long.

use std::env;
use std::time::{Duration, Instant};

use beast_rules::{Chance, Match, Record, Refusal, Rules};

use crate::recordings::{self, RECORDINGS};

const QUICK_CASES: u64 = 20_000;
const PIECES: &str = r#"{ } [ ] " , : \ - . 0 9 e null true 1e999 -0.0 255 65536 9223372036854775808 \u0000 \ud800 \u001b é 🐸 "sit", "roll", "health":"#;

fn mutated(text: &str, chance: &mut Chance) -> String {
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=chance.below(3) {
        let start = chance.below(bytes.len());
        let end = bytes.len().min(start + chance.below(12));
        let (range, new) = match chance.below(5) {
            0 => (start..end, Vec::new()),
            1 => (start..end, bytes[start..end].repeat(2)),
            2 => (start..start, pieces[chance.below(pieces.len())].into()),
            3 => (start..start + 1, vec![bytes[start] ^ 1 << chance.below(8)]),
            // Changing a digit keeps the JSON valid, and so reaches the rules behind it.
            _ => {
                let digit = start
                    + bytes[start..]
                        .iter()
                        .position(u8::is_ascii_digit)
                        .unwrap_or(0);
                (digit..digit + 1, vec![b'0' + chance.below(10) as u8])
            }
        };
        bytes.splice(range, new);
    }
    String::from_utf8_lossy(&bytes).into()
}

/// `check` gets a good file and a mutation of it.
fn fuzz(files: &[String], check: impl Fn(&str, &str) -> Result<(), Refusal>) {
    let seconds = env::var("BEAST_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let (mut cases, mut accepted) = (0, 0);
    while cases < QUICK_CASES || Instant::now() < end {
        let mut chance = Chance::new(cases);
        let file = &files[chance.below(files.len())];
        match check(file, &mutated(file, &mut chance)) {
            Ok(()) => accepted += 1,
            Err(refusal) => {
                let message = refusal.to_string();
                let is_tidy = message.len() < 2000 && !message.contains(char::is_control);
                assert!(is_tidy, "case {cases}: {message:?}");
            }
        }
        cases += 1;
    }
    println!("{cases} cases, {accepted} accepted");
    assert!(accepted > 0 && accepted < cases / 2);
}

#[test]
fn a_mutated_save_is_refused_or_holds_the_same_match() {
    let short = RECORDINGS.iter().filter(|(name, ..)| *name != "longest");
    let saves: Vec<_> = short.map(|(name, ..)| recordings::text(name)).collect();
    fuzz(&saves, |original, text| {
        let (record, progress) = Record::from_json(text)?;
        assert_eq!(record.to_json(progress), original, "{text}");
        Ok(())
    });
}

#[test]
fn mutated_rules_are_refused_or_can_be_played() {
    fuzz(
        &Rules::PRESETS.map(|(_, rules)| rules.to_json()),
        |_, text| {
            let rules = Rules::from_json(text)?;
            assert_eq!(Rules::from_json(&rules.to_json()), Ok(rules), "{text}");
            let mut game = Match::new(rules, 4, 1).unwrap();
            while let Some(&action) = game.legal_actions().last() {
                game.apply(action, &mut ()).unwrap();
            }
            assert!(game.board().round() <= rules.round_limit.get(), "{text}");
            Ok(())
        },
    );
}
