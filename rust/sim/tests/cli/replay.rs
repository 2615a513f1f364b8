//! `beast-sim replay`.

use beast_rules::powers::Powers;
use beast_rules::{Encounter, Entrant, Progress, Record, Rules, Step};
use serde_json::json;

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
fn an_encounter_is_told_with_its_switches_flights_and_charms() {
    let entrant = |name: &str, roster: &[(&str, u8)]| {
        let member = |&(species, health)| json!({"species": species, "skin": 0, "health": health, "max_health": 9, "speed": 5});
        Entrant {
            name: name.into(),
            roster: serde_json::from_value(roster.iter().map(member).collect()).unwrap(),
            items: serde_json::from_value(json!({"great_charm": 9})).unwrap(),
            ..Entrant::default()
        }
    };
    let story = |actions: &[&str]| {
        let seats = vec![
            entrant("Fern", &[("bear", 1), ("condor", 9)]),
            entrant("Reed", &[("chameleon", 1)]),
        ];
        let wild = Some(Encounter {
            is_wild: true,
            reward: 4,
            ..Encounter::default()
        });
        let mut record =
            Record::with_encounter(Rules::STANDARD, Some(Powers::preset()), seats, wild, 1)
                .unwrap();
        let mut actions = actions.iter().chain(actions.last().into_iter().cycle());
        while let Some(&first) = record.game().legal_actions().first() {
            let board = record.game().board();
            let is_asked =
                board.step() == Step::Roll && board.active_seat() == Some(Encounter::PLAYER);
            let action = if is_asked {
                actions.next().unwrap().parse().unwrap()
            } else {
                first
            };
            record.apply(action).unwrap();
        }
        replay(&record.to_json(Progress::default()))
    };
    let told = story(&["switch 1", "befriend 1 1"]) + &story(&["effect 0 damage 1", "flee"]);
    for line in [
        "A wild encounter, for a reward of 4\n",
        "Fern: seat 0, bear 1/9, condor 9/9, human\n",
        "Fern sends in condor\n    Fern now has 9 health\n    Fern's Dive: Ready\n",
        "Fern offers Great Charm to Reed (100%)\n    Check 1 of 3 passes\n",
        "Check 3 of 3 passes\n    Fern befriends Reed\n",
        "2. Reed, is befriended\n",
        "Fern's bear falls\n",
        "Fern tries to flee (50%) and ",
        "succeeds\n    Fern has fled\n",
    ] {
        assert!(told.contains(line), "{line} is not in {told}");
    }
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
        (&save.replace(r#""version":1"#, r#""version":99"#), "newer"),
        (&save.repeat(1000), "too large"),
    ] {
        sandbox.write("save.json", text);
        sandbox.assert_error("replay save.json", cause);
    }
}
