//! The manual's pages on the rules, the simulator and saves say what the program does.

use std::collections::BTreeSet;

use beast_rules::{Action, Entrant, HandSize, Health, Record, RoundLimit, Rules};
use serde_json::Value;

use crate::sandbox::{Sandbox, project_file};

/// Saves each `json` block under the name that the text before it gives, and runs each `console`
/// block. Gives the number of commands.
fn follow(page: &str) -> usize {
    let sandbox = Sandbox::new();
    let recording = "tests/recordings/mid_turn.json";
    sandbox.write(recording, project_file(recording));
    let page = project_file(page);
    let pieces: Vec<_> = page.split("```").collect();
    let mut commands = 0;
    for pair in pieces.chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            ("json", text) => {
                let name = pair[0].rsplit('`').find(|word| word.ends_with(".json"));
                sandbox.write(name.unwrap(), text);
            }
            ("console", session) => {
                check_session(&sandbox, session);
                commands += 1;
            }
            _ => {}
        }
    }
    commands
}

/// The output shown must be the real one, up to a closing `...`.
fn check_session(sandbox: &Sandbox, session: &str) {
    let (command, shown) = session.split_once('\n').unwrap();
    let args = command.strip_prefix("$ beast-sim ").unwrap();
    let real = if shown.starts_with("error:") {
        sandbox.error(args)
    } else {
        sandbox.output(args)
    };
    match shown.strip_suffix("...\n") {
        Some(start) => assert!(real.starts_with(start), "{command}\n{real}"),
        None if shown.is_empty() => assert!(!real.is_empty(), "{command}"),
        None => assert_eq!(real, shown, "{command}"),
    }
}

/// The rows of the table whose first heading is `heading`, without code marks.
fn table(page: &str, heading: &str) -> Vec<Vec<String>> {
    let (page, start) = (project_file(page), format!("| {heading} |"));
    let lines = page.lines().skip_while(|line| !line.starts_with(&start));
    let rows = lines.skip(2).take_while(|line| line.starts_with('|'));
    let cell = |cell: &str| cell.trim().replace('`', "");
    let rows: Vec<_> = rows
        .map(|row| row.split('|').skip(1).map(cell).collect())
        .collect();
    assert!(!rows.is_empty(), "no table of {heading}");
    rows
}

#[test]
fn the_examples_run_as_printed() {
    let pages = ["docs/rules.md", "docs/simulator.md", "docs/save-format.md"];
    assert_eq!(pages.map(follow), [3, 7, 1]);
}

#[test]
fn every_json_key_is_documented() {
    let output =
        Sandbox::new().output("run --bots easy,easy --rules powers --sides 0,1 --matches 1 --json");
    let results: Value = output.parse().unwrap();
    let rows = table("docs/simulator.md", "key");
    let documented: BTreeSet<_> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(documented, results.as_object().unwrap().keys().collect());
}

#[test]
fn the_fields_of_the_rules_are_as_documented() {
    let rows = table("docs/rules.md", "field");
    for (column, (_, rules)) in (2..).zip(Rules::PRESETS) {
        let fields = rows
            .iter()
            .map(|row| (&row[0], row[column].parse::<Value>().unwrap()));
        assert_eq!(
            Value::from_iter(fields),
            serde_json::to_value(rules).unwrap()
        );
    }
    for (row, most) in rows
        .iter()
        .zip([Health::MAX, HandSize::MAX, RoundLimit::MAX])
    {
        assert_eq!(row[1], format!("1 to {most}"));
    }
}

#[test]
fn the_last_player_wins_as_often_as_documented() {
    for row in table("docs/rules.md", "players") {
        let seats: usize = row[0].parse().unwrap();
        let bots = vec!["normal"; seats].join(",");
        for ((preset, _), shown) in Rules::PRESETS.iter().zip(&row[1..]) {
            let results =
                Sandbox::new().results(&format!("--bots {bots} --rules {preset} --matches 20000"));
            let found = results["wins_by_order"][seats - 1].as_f64().unwrap() * 100.0;
            let shown: f64 = shown.trim_end_matches('%').parse().unwrap();
            assert!(
                (found - shown).abs() < 2.0,
                "{seats} under {preset}: {found}"
            );
        }
    }
}

#[test]
fn the_actions_and_limits_of_saves_are_as_documented() {
    for row in table("docs/save-format.md", "action") {
        assert_eq!(row[0].parse::<Action>().unwrap().to_string(), row[0]);
    }
    let limits = table("docs/save-format.md", "what");
    assert_eq!(limits[1][1], format!("{} characters", Entrant::MAX_TEXT));
    assert_eq!(limits[2][1], Record::MAX_ADJUSTMENTS.to_string());
}
