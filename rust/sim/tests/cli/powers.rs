//! `beast-sim` with powers and teams.

use beast_bots::{Difficulty, choose};
use beast_rules::powers::Powers;
use beast_rules::{Entrant, Progress, Record, Rules};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, project_file};

const DUELS: &str = "--bots easy,normal --matches 3000";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn every_species_and_duel_is_reported_whatever_the_threads() {
    let sandbox = Sandbox::new();
    let results = sandbox.results(&format!("{DUELS} --rules Powers --threads 1"));
    assert_eq!(
        results,
        sandbox.results(&format!("{DUELS} --rules powers --threads 3"))
    );
    let rates = results["win_rate_by_species"].as_object().unwrap();
    assert_eq!(
        Vec::from_iter(rates.keys()),
        ["bear", "chameleon", "condor", "frog"]
    );
    for (own, row) in results["duels"].as_object().unwrap() {
        assert_eq!(row.as_object().unwrap().len(), 3);
        for (rival, rate) in row.as_object().unwrap() {
            let both = number(rate) + number(&results["duels"][rival][own]);
            assert!((0.97..1.001).contains(&both), "{own}, {rival}: {both}");
        }
    }
    assert_eq!(sandbox.results(DUELS).get("win_rate_by_species"), None);
}

#[test]
fn a_file_of_powers_plays_as_the_preset_does() {
    let sandbox = Sandbox::new();
    sandbox.write("own.json", project_file("rust/rules/powers.json"));
    let preset = sandbox.results(&format!("{DUELS} --rules powers"));
    for option in ["--rules", "--powers"] {
        assert_eq!(
            sandbox.results(&format!("{DUELS} {option} own.json")),
            preset
        );
        let overwrite = format!("run {DUELS} {option} own.json --report own.json");
        sandbox.assert_error(&overwrite, "would be lost");
    }
    sandbox.write(
        "own.json",
        r#"{"species": [{"id": "a", "ability": {"id": "b"}}]}"#,
    );
    sandbox.assert_error(&format!("run {DUELS} --rules own.json"), "ability `b`");
}

#[test]
fn a_rules_file_may_hold_its_powers() {
    let sandbox = Sandbox::new();
    let powers = Powers::preset().source();
    sandbox.write("rules.json", r#"{"health": 3}"#);
    sandbox.write("powers.json", powers.to_string());
    sandbox.write(
        "both.json",
        json!({"version": 1, "health": 3, "powers": powers}).to_string(),
    );
    assert_eq!(
        sandbox.results(&format!("{DUELS} --rules both.json")),
        sandbox.results(&format!("{DUELS} --rules rules.json --powers powers.json"))
    );
    for (file, cause) in [
        (json!({"health": 0, "powers": powers}), "in `health`"),
        (json!({"powers": {"species": 1}}), "species"),
    ] {
        sandbox.write("both.json", file.to_string());
        sandbox.assert_error(&format!("run {DUELS} --rules both.json"), cause);
    }
}

#[test]
fn wins_go_to_the_species_that_earned_them_and_ids_stay_text() {
    let sandbox = Sandbox::new();
    let armour = json!({"id": "on", "kind": "wait_for_event", "event": "round", "next": "on",
        "effects": [{"kind": "damage_taken", "percent": 0}]});
    let species =
        json!([{"id": "<b>"}, {"id": "<a>", "ability": {"id": "shell", "states": [armour]}}]);
    sandbox.write("own.json", json!({"species": species}).to_string());
    let results = sandbox.results(&format!("{DUELS} --rules own.json --report page.html"));
    assert_eq!(
        results["win_rate_by_species"],
        json!({"<a>": 1.0, "<b>": 0.0})
    );
    assert_eq!(
        results["duels"],
        json!({"<a>": {"<b>": 1.0}, "<b>": {"<a>": 0.0}})
    );
    let page = sandbox.read("page.html");
    assert!(page.contains(r#"<th scope="row">&lt;a></th><td></td><td class="unfair""#));
    assert!(!page.contains("<a>"));

    sandbox.write("own.json", r#"{"species": []}"#);
    let results = sandbox.results(&format!("{DUELS} --rules own.json --report page.html"));
    assert_eq!(results["win_rate_by_species"], json!({}));
}

#[test]
fn allies_win_together() {
    let sandbox = Sandbox::new();
    let bots = "--bots normal,easy,easy,easy --matches 2000";
    let results = sandbox.results(&format!("{bots} --sides 0,1,0,1 --rules powers"));
    let wins = [0, 1, 2, 3].map(|seat| number(&results["wins_by_bot"][seat]));
    assert_eq!(wins[..2], wins[2..]);
    assert!(wins[0] > 0.6 && (wins[0] + wins[1] + number(&results["ties"]) - 1.0).abs() < 1e-9);
    assert_eq!(results.get("duels"), None);
    for (sides, cause) in [
        ("0,1", "4 seats"),
        ("1,1,1,1", "side"),
        ("0,1,2,4", "side"),
        ("a", "--sides"),
    ] {
        sandbox.assert_error(&format!("run {bots} --sides {sides}"), cause);
    }
}

#[test]
fn a_replay_tells_powers_and_teams() {
    let entrant = |(seat, id): (u8, &str)| Entrant {
        name: id.to_uppercase(),
        species: id.into(),
        side: Some(seat % 2),
        ..Entrant::default()
    };
    let entrants = (0..)
        .zip(["bear", "condor", "chameleon", "frog"])
        .map(entrant);
    let mut record = Record::with_powers(
        Rules::STANDARD,
        Some(Powers::preset()),
        entrants.collect(),
        1,
    )
    .unwrap();
    while let Some(&due) = record.game().legal_actions().first() {
        let view = record
            .game()
            .board()
            .active_seat()
            .map(|seat| record.game().view(seat));
        let choice = view.and_then(|view| choose(Difficulty::Normal, view, &[], 1));
        record.apply(choice.unwrap_or(due)).unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("save.json", record.to_json(Progress::default()));
    let story = sandbox.output("replay save.json");
    for line in [
        "Rules: powers (",
        "  FROG: seat 3, frog, side 1, human\n",
        "    CONDOR uses Dive\n    CONDOR's Dive: Flying\n  CONDOR rolls ",
        " damage from Dive (CONDOR)\n",
        " win after ",
    ] {
        assert!(story.contains(line), "no {line:?} in {story}");
    }
}

#[test]
fn a_file_of_powers_may_have_a_byte_order_mark_and_a_stray_comma_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("own.json", "\u{feff}{\"species\": [{\"id\": \"a\"}]}");
    let results = sandbox.results(&format!("{DUELS} --rules own.json"));
    assert!(results["win_rate_by_species"]["a"].is_number());
    sandbox.write("own.json", "{\"species\": [{\"id\": \"a\"},\n]}");
    sandbox.assert_error(
        &format!("run {DUELS} --rules own.json"),
        "trailing comma at line 2",
    );
}

#[test]
fn an_error_about_seats_or_sides_is_said_once() {
    for (options, error) in [
        ("easy", "a match needs at least 2 seats, and this has 1"),
        (
            "easy,easy --sides 1,1",
            "every seat is on one side: a match needs two",
        ),
    ] {
        let said = Sandbox::new().error(&format!("run --bots {options}"));
        assert_eq!(said, format!("error: {error}\n"));
    }
}

#[test]
fn a_dropped_trigger_is_said_once() {
    let sandbox = Sandbox::new();
    let thorns =
        json!({"id": "thorns", "effects": [{"kind": "damage", "on": "hit", "to": "target"}]});
    let powers = json!({"weathers": [thorns], "starting_weather": "thorns"});
    sandbox.write("own.json", powers.to_string());
    let powers = Powers::from_value(powers).unwrap();
    let entrants = vec![Entrant::default(); 2];
    let mut record = Record::with_powers(Rules::STANDARD, Some(&powers), entrants, 1).unwrap();
    while let Some(&due) = record.game().legal_actions().first() {
        record.apply(due).unwrap();
    }
    sandbox.write("save.json", record.to_json(Progress::default()));
    for args in [
        "run --bots easy,easy --matches 3000 --powers own.json",
        "replay save.json",
    ] {
        let output = sandbox.command(args).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && said.lines().count() == 1,
            "{said}"
        );
        assert!(
            said.starts_with("warning: weathers `thorns`: its `hit` trigger"),
            "{said}"
        );
    }
}
