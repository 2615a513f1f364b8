//! Saves of matches with powers.

use beast_rules::powers::{EffectKind, Powers};
use beast_rules::{Action, Bounded, Entrant, MAX_FILE_BYTES, Progress, Record, Rules, Step};
use serde_json::{Value, json};

use crate::generator::Generator;
use crate::stage::{A, B, Stage, preset};

/// What GDScript's `JSON` does to a save: sorted keys, and a float for every number.
fn through_gdscript(record: &Record) -> String {
    fn to_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(to_floats),
            Value::Object(fields) => fields.values_mut().for_each(to_floats),
            _ => {}
        }
    }
    let mut save = serde_json::from_str(&record.to_json(Progress::default())).unwrap();
    to_floats(&mut save);
    save.to_string()
}

#[test]
fn a_match_saved_and_loaded_at_every_step_ends_like_its_twin() {
    for seed in (0..36).chain(Generator::ENCOUNTERS.take(24)) {
        let (mut twin, mut generator) = Generator::set_up(seed);
        let mut saved = twin.clone();
        while twin.game().board().step() != Step::Over {
            let action = generator.action(&twin);
            assert_eq!(saved.apply(action), twin.apply(action), "seed {seed}");
            saved = Record::from_json(&saved.to_json(Progress::default()))
                .unwrap()
                .0;
            assert_eq!(saved, twin, "seed {seed}");
        }
        assert_eq!(Record::from_json(&through_gdscript(&twin)).unwrap().0, twin);
        assert_eq!(twin.rewound(usize::MAX), twin);
    }
}

#[test]
fn edited_definitions_are_caught() {
    let save = Stage::new(preset(), &["bear", "frog"])
        .0
        .to_json(Progress::default());
    for (from, to, code) in [
        ("\"Roar\"", "\"Purr\"", "save_edited"),
        ("\"next\":\"ready\"", "\"next\":\"no\"", "save_damaged"),
    ] {
        assert_eq!(
            Record::from_json(&save.replace(from, to))
                .unwrap_err()
                .code(),
            code
        );
    }
}

#[test]
fn the_longest_match_with_the_largest_definitions_fits_in_a_save() {
    let states = json!([{"id": "a", "kind": "wait_for_use", "chain": "c", "next": "a"}]);
    let filler = |id: usize| json!({"id": id.to_string(), "name": "\u{1}".repeat(770)});
    let powers = Powers::from_value(json!({
        "species": [{"id": "x", "ability": {"id": "a", "states": states}}],
        "chains": [{"id": "c", "request": {"kind": "rock"}}],
        "forms": Value::from_iter((0..32).map(filler)),
    }));
    let powers = powers.unwrap();
    assert!(powers.source().to_string().len() > Powers::MAX_BYTES - 2000);
    let rules = Rules {
        health: Bounded::new("health", 99).unwrap(),
        round_limit: Bounded::new("round_limit", 1000).unwrap(),
        ..Rules::CLASSIC
    };
    let entrant = Entrant {
        name: "\u{1}".repeat(Entrant::MAX_TEXT),
        species: "x".into(),
        ..Entrant::default()
    };
    let mut record = Record::with_powers(rules, Some(&powers), vec![entrant; 4], 0).unwrap();
    for _ in 4000..Record::MAX_ADJUSTMENTS {
        record.apply(Action::AdjustHealth(B, i8::MIN)).unwrap();
    }
    while let Some(&action) = record.game().legal_actions().first() {
        for &seat in record.game().board().seats() {
            if action == Action::Resolve {
                record.apply(Action::AdjustHealth(seat, i8::MAX)).unwrap();
            }
        }
        if action == Action::Resolve && record.game().board().round() == 1000 {
            let mark = Action::Effect(A, powers.effect(json!({"kind": "mark"}), None).unwrap());
            assert_eq!(
                record.apply(mark).unwrap_err().code(),
                "too_many_adjustments"
            );
        }
        if action == Action::Roll {
            record
                .apply("use ability rock 17".parse().unwrap())
                .unwrap();
        }
        record.apply(action).unwrap();
    }
    assert_eq!(record.game().board().round(), 1000);
    let save = through_gdscript(&record);
    assert_eq!(Record::from_json(&save).unwrap().0, record);

    // Room for longer spellings, every item's uses, the longest ids in rosters and bags, and
    // definitions that are all numbers.
    let parties = 4 * (Entrant::MAX_CARRIED * 22 + 3 * 500 + 24 * 400);
    let slack = 3 * record.actions().len() + parties + Powers::MAX_BYTES / 3;
    assert!(save.len() + slack < MAX_FILE_BYTES, "{}", save.len());
    for kind in EffectKind::KINDS {
        let longest = format!(
            "\"effect 3 {}{} rock 17\",",
            kind.name,
            " 255".repeat(kind.fields.len())
        );
        assert!(longest.len() <= Record::EFFECT_WEIGHT * "\"health 1 -128\",".len());
    }
}
