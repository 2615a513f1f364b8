//! Saves that must be refused, each for its own reason.

use beast_rules::{MAX_FILE_BYTES, Progress, Record};
use serde_json::{Value, json};

use crate::recordings;
use crate::refusals::assert_refused;

fn save() -> Value {
    serde_json::from_str(&recordings::text("mid_turn")).unwrap()
}

fn edited(pointer: &str, value: Value) -> String {
    let mut save = save();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

/// A JSON pointer to everything inside `value`.
fn pointers(value: &Value, prefix: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let with_descendants = |(key, child)| {
        let pointer = format!("{prefix}/{key}");
        pointers(child, &pointer).into_iter().chain([pointer])
    };
    children.into_iter().flat_map(with_descendants).collect()
}

#[test]
fn a_save_cut_at_any_length() {
    let text = recordings::text("mid_turn");
    assert_refused(Record::from_json(""), "save_damaged", "empty");
    for (length, _) in text.char_indices().skip(1) {
        assert_refused(
            Record::from_json(&text[..length]),
            "save_damaged",
            "cut short",
        );
    }
}

#[test]
fn an_edit_to_any_field() {
    let save = save();
    let edits = json!([
        null,
        true,
        false,
        -1,
        0,
        1,
        2,
        6,
        1.5,
        1e30,
        4_294_967_297_u64,
        "",
        "8",
        "hard",
        "roll",
        "sit",
        "rock 12",
        "card 3",
        "health 0 1",
        "00000000",
        [],
        {}
    ]);
    let pointers = pointers(&save, "");
    assert!(pointers.len() > 50);
    for pointer in pointers {
        for edit in edits.as_array().unwrap() {
            // `{}` means the standard rules, which these are, and version 2 has all of version 1.
            let synonyms = [("/rules", json!({})), ("/version", json!(2))];
            let is_same = save.pointer(&pointer) == Some(edit)
                || synonyms.contains(&(&pointer, edit.clone()));
            let outcome = Record::from_json(&edited(&pointer, edit.clone()));
            assert_eq!(outcome.is_ok(), is_same, "{pointer} = {edit}");
        }
    }
}

#[test]
fn each_edit_is_named() {
    let (damaged, changed) = ("save_damaged", "save_edited");
    let seat = &save()["seats"][0];
    for (pointer, value, code, cause) in [
        ("/version", json!(0), damaged, "no format version 0"),
        (
            "/rules/health",
            json!(0),
            damaged,
            "`rules.health`, the value must be from 1 to 99",
        ),
        ("/rules/health", json!(6), changed, "checksum"),
        ("/seats", json!([seat]), damaged, "at least 2 seats"),
        ("/seats", json!(vec![seat; 5]), damaged, "at most 4 seats"),
        ("/seats/1", json!(null), damaged, "`seats[1]`"),
        ("/seats/1/bot", json!("expert"), damaged, "`seats[1].bot`"),
        ("/seats/0/name", json!("Cheat"), changed, "checksum"),
        ("/seed", json!("seven"), damaged, "`seed`"),
        (
            "/actions/4",
            json!("card -1"),
            damaged,
            "`card -1` is not an action",
        ),
        (
            "/actions/3",
            json!("rock 9"),
            changed,
            "`actions[3]`, `rock 9`, fails: the roll",
        ),
    ] {
        assert_refused(Record::from_json(&edited(pointer, value)), code, cause);
    }
}

#[test]
fn a_missing_or_unknown_field() {
    for field in save().as_object().unwrap().keys() {
        let mut save = save();
        save.as_object_mut().unwrap().remove(field);
        let cause = format!("missing field `{field}`");
        assert_refused(Record::from_json(&save.to_string()), "save_damaged", &cause);
    }
    let mut save = save();
    save["script"] = json!("res://bot.gd");
    assert_refused(
        Record::from_json(&save.to_string()),
        "save_damaged",
        "unknown field `script`",
    );
}

#[test]
fn an_edit_that_leads_to_the_same_state() {
    let text = recordings::text("longest").replacen("health 0 3", "health 0 4", 1);
    assert_refused(Record::from_json(&text), "save_edited", "checksum");
}

#[test]
fn progress_that_does_not_fit_the_match() {
    type Spoil = fn(&mut Progress);
    let cases: [(&str, Spoil); 4] = [
        ("phase_actions", |progress| progress.phase_actions = 29),
        ("phase_blanks", |progress| progress.phase_blanks = 4),
        ("events_due", |progress| progress.events_due = 999),
        ("encounter_due", |progress| progress.encounter_due = true),
    ];
    for (field, spoil) in cases {
        let mut progress = Progress::default();
        spoil(&mut progress);
        let text = recordings::load("mid_turn").to_json(progress);
        assert_refused(Record::from_json(&text), "save_damaged", field);
    }
}

#[test]
fn a_save_with_events_due_is_version_2_and_its_checksum_covers_them() {
    let progress = Progress {
        events_due: 2,
        ..Progress::default()
    };
    let text = recordings::load("mid_turn").to_json(progress);
    assert!(text.starts_with(r#"{"version":2,"#), "{text}");
    let edited = text.replace(r#""events_due":2"#, r#""events_due":1"#);
    assert_refused(Record::from_json(&edited), "save_edited", "checksum");
}

#[test]
fn a_newer_save_whatever_it_holds() {
    for text in [
        &edited("/version", json!(3)),
        r#"{"teams": [[0]], "version": 3.0}"#,
    ] {
        assert_refused(Record::from_json(text), "save_too_new", "version 3");
    }
}

#[test]
fn a_save_over_the_limit() {
    let mut text = recordings::text("mid_turn");
    text += &" ".repeat(MAX_FILE_BYTES - text.len());
    assert!(Record::from_json(&text).is_ok());
    assert_refused(Record::from_json(&(text + " ")), "save_too_large", "1 MB");
}

#[test]
fn deep_nesting_in_any_field() {
    let lists = "[".repeat(100_000) + &"]".repeat(100_000);
    let objects = r#"{"a":"#.repeat(100_000) + "0" + &"}".repeat(100_000);
    for pointer in [
        "",
        "/version",
        "/rules",
        "/rules/health",
        "/seats",
        "/seats/0/bot",
        "/actions",
    ] {
        for nest in [&lists, &objects] {
            let text = edited(pointer, json!("nest")).replace(r#""nest""#, nest);
            assert_refused(Record::from_json(&text), "save_damaged", "");
        }
    }
}

#[test]
fn something_other_than_a_save() {
    for text in ["[2]", "null", "<html>", "1"] {
        assert_refused(
            Record::from_json(text),
            "save_damaged",
            "must be a JSON object",
        );
    }
    let twice = recordings::text("mid_turn").repeat(2);
    assert_refused(Record::from_json(&twice), "save_damaged", "trailing");
}

#[test]
fn a_message_quotes_little_of_the_file_and_no_control_character() {
    let text = edited("/seats/1/bot", json!("\x1b[2J".repeat(50_000)));
    let message = Record::from_json(&text).unwrap_err().to_string();
    assert!(
        message.len() < 500 && !message.contains('\x1b'),
        "{message:?}"
    );
    assert!(message.contains("seats[1].bot") && message.contains("line 1"));
}
