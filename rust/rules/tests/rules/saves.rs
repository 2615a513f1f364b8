//! Saves that must load.

use beast_rules::{
    Action, Difficulty, Entrant, Health, MAX_FILE_BYTES, Progress, Record, RoundLimit, Rules, Step,
};
use serde_json::Value;

use crate::refusals::assert_refused;
use crate::{random_play, recordings};

fn reloaded(record: &Record, progress: Progress) -> Record {
    let (loaded, loaded_progress) = Record::from_json(&record.to_json(progress)).unwrap();
    assert_eq!(loaded_progress, progress);
    loaded
}

#[test]
fn a_match_saved_and_loaded_at_every_step_ends_like_its_twin() {
    for seed in 0..24 {
        let (mut twin, mut chance) = random_play::set_up(seed);
        let mut saved = reloaded(&twin, Progress::default());
        while twin.game().board().step() != Step::Over {
            let action = random_play::action(twin.game(), &mut chance);
            assert_eq!(saved.apply(action), twin.apply(action), "seed {seed}");
            let progress = Progress {
                started: chance.below(2) == 0,
                ended: twin.game().board().step() == Step::Over,
                phases_done: chance.below(3) as u32,
                phase_actions: chance.below(twin.actions().len()) as u32,
                phase_blanks: chance.below(4) as u32,
                events_due: chance.below(twin.history().len() + 1) as u32,
                encounter_due: false,
            };
            saved = reloaded(&saved, progress);
            assert_eq!(saved, twin, "seed {seed}");
        }
    }
}

#[test]
fn a_rewound_match_plays_on_as_it_did() {
    let whole = recordings::load("standard_four");
    for count in 0..=whole.actions().len() {
        let mut past = whole.rewound(count);
        for &action in &whole.actions()[count..] {
            past.apply(action).unwrap();
        }
        assert_eq!(past, whole);
    }
}

#[test]
fn any_seed_name_and_skin_survive() {
    let entrant = Entrant {
        name: "Ñandú \"🐸\" \\ \0\n[b]".into(),
        species: "大熊猫".into(),
        skin: i32::MIN,
        bot: Some(Difficulty::Hard),
        scripted: true,
        side: None,
        ..Entrant::default()
    };
    for seed in [0, (1 << 53) + 1, 1 << 63, u64::MAX] {
        let record = Record::new(Rules::CLASSIC, vec![entrant.clone(); 2], seed).unwrap();
        assert_eq!(reloaded(&record, Progress::default()), record);
    }
}

/// What GDScript's `JSON` does to a save: sorted keys, and a float for every number.
#[test]
fn floats_for_integers_and_any_layout_load() {
    fn to_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(to_floats),
            Value::Object(fields) => fields.values_mut().for_each(to_floats),
            _ => {}
        }
    }
    let mut save = serde_json::from_str(&recordings::text("standard_four")).unwrap();
    to_floats(&mut save);
    let text = format!("\u{feff}{save:#}\n").replace('\n', "\r\n");
    assert!(text.contains(r#""version": 1.0"#));
    assert_eq!(
        Record::from_json(&text).unwrap().0,
        recordings::load("standard_four")
    );
}

#[test]
fn the_largest_possible_save_loads() {
    let rules = Rules {
        health: Health::new("health", Health::MAX.into()).unwrap(),
        round_limit: RoundLimit::new("round_limit", RoundLimit::MAX.into()).unwrap(),
        ..Rules::CLASSIC
    };
    // JSON spells a control character in six bytes, more than any other takes.
    let text = "\u{1}".repeat(Entrant::MAX_TEXT);
    let entrant = Entrant {
        name: text.clone(),
        species: text,
        skin: i32::MIN,
        bot: Some(Difficulty::Normal),
        scripted: false,
        side: None,
        ..Entrant::default()
    };
    let mut record = Record::new(rules, vec![entrant; 4], 1 << 63).unwrap();
    let seats = record.game().board().seats();
    let hurt = Action::AdjustHealth(seats[0], i8::MIN);
    for _ in seats.len() * usize::from(RoundLimit::MAX)..Record::MAX_ADJUSTMENTS {
        record.apply(hurt).unwrap();
    }
    for _ in 0..RoundLimit::MAX {
        random_play::advance_to(&mut record, Step::NewRound);
        for &seat in seats {
            record.apply(Action::AdjustHealth(seat, i8::MAX)).unwrap();
        }
        random_play::advance_to(&mut record, Step::Referee);
    }
    assert_refused(record.apply(hurt), "too_many_adjustments", "20000");
    record.apply(Action::Resolve).unwrap();
    assert_eq!(record.game().board().step(), Step::Over);
    assert_eq!(reloaded(&record, Progress::default()), record);

    // Other choices could only spell each action a few bytes longer.
    let size = record.to_json(Progress::default()).len();
    assert!(size + 5 * record.actions().len() < MAX_FILE_BYTES, "{size}");
}
