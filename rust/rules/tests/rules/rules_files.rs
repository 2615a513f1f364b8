//! Rules as JSON.

use beast_rules::{Health, MAX_FILE_BYTES, Rules};

use crate::random_play;
use crate::refusals::assert_refused;

#[test]
fn any_rules_are_read_as_written() {
    for seed in 0..100 {
        let rules = *random_play::set_up(seed).0.game().board().rules();
        assert_eq!(Rules::from_json(&rules.to_json()), Ok(rules));
    }
}

#[test]
fn what_is_left_out_is_standard() {
    assert_eq!(Rules::from_json("{}"), Ok(Rules::STANDARD));
    let health = Health::new("health", 8).unwrap();
    for text in [r#"{"health": 8}"#, "\u{feff}{\r\n\" Health\": 8.0\r\n}\r\n"] {
        assert_eq!(
            Rules::from_json(text),
            Ok(Rules {
                health,
                ..Rules::STANDARD
            })
        );
    }
    let as_in_the_inspector = r#"{"Lead Rotates": false, "sit-out-swaps": false}"#;
    assert_eq!(Rules::from_json(as_in_the_inspector), Ok(Rules::CLASSIC));
}

#[test]
fn a_mistake_is_given_with_its_field_and_line() {
    for (entry, cause) in [
        (
            r#""health": 0"#,
            "in `health`, the value must be from 1 to 99, but is 0",
        ),
        (
            r#""health": -3"#,
            "in `health`, the value must be from 1 to 99, but is -3",
        ),
        (r#""health": 65541"#, "but is 65541"),
        (r#""health": 1e30"#, "in `health`, 1e30 is out of range"),
        (
            r#""health": 2.5"#,
            "in `health`, invalid value: floating point `2.5`",
        ),
        (r#""health": "5""#, "in `health`, invalid type: string"),
        (r#""health": null"#, "in `health`, invalid type: null"),
        (
            r#""hand_size": 13"#,
            "in `hand_size`, the value must be from 1 to 12",
        ),
        (
            r#""round_limit": 1001"#,
            "in `round_limit`, the value must be from 1 to 1000",
        ),
        (r#""lead_rotates": 1"#, "in `lead_rotates`, invalid type"),
        (r#""helth": 5"#, "unknown field `helth`, expected one of"),
        (
            r#""sit_out_swaps": false"#,
            "`sit_out_swaps` is given twice",
        ),
        (r#""version": 2"#, "reads version 1, not 2"),
        ("// a comment", "key must be a string"),
    ] {
        // Last in the file and followed by blank lines is where a reader most easily overshoots.
        let outcome = Rules::from_json(&format!("{{\n\"sit_out_swaps\": true,\n{entry}\n\n}}"));
        assert_refused(outcome.clone(), "bad_rules_file", cause);
        assert_refused(outcome, "bad_rules_file", "at line 3 ");
    }
}

#[test]
fn files_that_hold_no_rules() {
    for (text, cause) in [
        (" \n".into(), "empty"),
        ("{\n\"health\": ".into(), "cut short, at line 2"),
        ("\n// Longer\n{}".into(), "line 2 starts with '/'"),
        ("[5, 9, 60]".into(), "must be a JSON object"),
        (
            format!(
                r#"{{"health": {}{}}}"#,
                "[".repeat(400_000),
                "]".repeat(400_000)
            ),
            "in `health`",
        ),
        (" ".repeat(MAX_FILE_BYTES) + "{}", "over the limit"),
    ] {
        assert_refused(Rules::from_json(&text), "bad_rules_file", cause);
    }
}

#[test]
fn a_slip_in_the_json_is_named_before_any_field() {
    for start in [
        r#"{"species": [{"id": "a"}]"#,
        r#"{"powers": {}"#,
        r#"{"health": 5"#,
    ] {
        for (end, cause) in [(",\n}", "trailing comma at line 2"), ("\n", "cut short")] {
            let outcome = Rules::from_json_or_powers(&format!("{start}{end}"));
            assert_refused(outcome.map(|(rules, _)| rules), "bad_rules_file", cause);
        }
        let plain = Rules::from_json_or_powers(&format!("{start}}}")).unwrap();
        assert_eq!(
            Rules::from_json_or_powers(&format!("\u{feff}{start}}}")),
            Ok(plain)
        );
    }
}

#[test]
fn control_characters_are_read_as_godot_writes_them() {
    let text = concat!(
        r#"{"species": [{"id": "a", "name": "\v \\v \\\v "#,
        "\x01\x1b",
        r#""}]}"#
    );
    let powers = Rules::from_json_or_powers(text).unwrap().1.unwrap();
    assert_eq!(powers.species[0].name, "\x0b \\v \\\x0b \x01\x1b");
}
