//! `beast-sim replay`.

use beast_rules::{Entrant, Progress, Record, Rules};

use crate::sandbox::{Sandbox, project_file};

fn replay(save: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("save.json", save);
    sandbox.output("replay save.json")
}

fn new_match(names: [&str; 3]) -> String {
    let entrant = |name: &str| Entrant {
        name: name.into(),
        species: name.into(),
        ..Entrant::default()
    };
    let record = Record::new(Rules::STANDARD, names.map(entrant).into(), 1).unwrap();
    record.to_json(Progress::default())
}

#[test]
fn a_finished_match_is_told_to_its_ranking() {
    let tie = replay(&project_file("tests/recordings/classic_tie.json"));
    assert_eq!(tie.matches("\nRound ").count(), 7);
    assert!(tie.contains("Frog (earth 1) beats Bear (fire 6)"));
    assert!(tie.contains("A tie after 7 rounds\n  1. Bear, out in round 7\n"));
    assert!(tie.ends_with("  4. Chameleon, out in round 6\n"));
    let win = replay(&project_file("tests/recordings/standard_duel.json"));
    assert!(win.contains("Bear wins after 10 rounds"));
}

#[test]
fn blank_and_shared_names_are_told_apart() {
    let story = replay(&new_match(["Frog", " ", "Frog"]));
    let standings =
        "  1. Frog (seat 0), 5 health\n  1. Seat 1, 5 health\n  1. Frog (seat 2), 5 health\n";
    assert!(story.ends_with(standings), "{story}");
}

#[test]
fn a_save_cannot_steer_the_terminal() {
    let is_plain = |text: &str| text.chars().all(|c| c == '\n' || (' '..='~').contains(&c));
    let story = replay(&new_match([
        "\x1b[2J\x07",
        "a\r\nRound 9",
        "\u{9b}1m\u{202e}x",
    ]));
    assert!(is_plain(&story) && !story.contains("\nRound"), "{story:?}");
    assert!(story.contains(r"\u{1b}[2J"));

    let sandbox = Sandbox::new();
    sandbox.write("save.json", r#"{"version": 1, "\u001b[2J": 0}"#);
    assert!(is_plain(&sandbox.error("replay save.json")));
}

#[test]
fn a_bad_save_is_refused() {
    let sandbox = Sandbox::new();
    let save = project_file("tests/recordings/standard_duel.json");
    sandbox.assert_error("replay missing.json", "missing.json: ");
    for (text, cause) in [
        (&save[..500], "cut short"),
        (&save.replace("Bear", "Boar"), "checksum"),
        (&save.replace(r#""version":1"#, r#""version":2"#), "newer"),
        (&save.repeat(1000), "too large"),
    ] {
        sandbox.write("save.json", text);
        sandbox.assert_error("replay save.json", cause);
    }
}
