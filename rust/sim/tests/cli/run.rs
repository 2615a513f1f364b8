//! `beast-sim run`.

use std::io;

use beast_rules::Rules;
use serde_json::json;

use crate::sandbox::{Sandbox, project_file};

#[test]
fn json_gives_fractions_in_the_order_of_the_bots() {
    let results = Sandbox::new().results("--bots easy,normal,easy --matches 2000");
    assert_eq!(results["matches"], 2000);
    assert_eq!(results["bots"], json!(["easy", "normal", "easy"]));
    assert!(results["wins_by_bot"][1].as_f64().unwrap() > 0.5);
    for key in ["wins_by_bot", "wins_by_order"] {
        let wins: [f64; 3] = serde_json::from_value(results[key].clone()).unwrap();
        let total = wins.iter().sum::<f64>() + results["ties"].as_f64().unwrap();
        assert!((total - 1.0).abs() < 1e-9, "{key}");
    }
}

#[test]
fn other_spellings_and_thread_counts_give_the_same_results() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.json", Rules::CLASSIC.to_json());
    let expected = sandbox.results("--bots normal,easy --matches 3000 --rules classic --threads 1");
    for options in [
        "--bots Normal, EASY --matches 3_000 --rules Classic --threads 3",
        "--bots normal easy --matches 3e3 --rules mine.json --seed 1",
    ] {
        assert_eq!(sandbox.results(options), expected, "{options}");
    }
    let mut quoted = sandbox.command("run --matches 1 --bots");
    let output = quoted.arg(" normal , easy").output().unwrap();
    assert!(output.stdout.starts_with(b"normal vs easy: 1 match,"));
}

#[test]
fn the_seed_picks_the_sample() {
    let with =
        |seed| Sandbox::new().results(&format!("--bots easy,easy --matches 500 --seed {seed}"));
    assert_ne!(
        with("1")["matches_by_rounds"],
        with("2")["matches_by_rounds"]
    );
    assert_eq!(with("-1"), with("18446744073709551615"));
}

#[test]
fn a_rules_file_is_played() {
    let sandbox = Sandbox::new();
    sandbox.write("short.json", r#"{"round_limit": 2}"#);
    let options = "--bots easy,easy --matches 100 --rules short.json";
    assert_eq!(
        sandbox.results(options)["matches_by_rounds"],
        json!([0, 0, 100])
    );
    let table = sandbox.output(&format!("run {options}"));
    assert!(table.contains("Shortest 2, median 2, longest 2; 100.00% reach the round limit"));
}

#[test]
fn mistakes_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.json", b"\xff\xfe{\0}\0");
    sandbox.write("huge.json", "é".repeat(600_000));
    for (options, cause) in [
        ("", "--bots"),
        ("--bots easy", "at least 2 seats"),
        ("--bots easy,easy,easy,easy,easy", "at most 4 seats"),
        ("--bots easy,,easy", "empty entry"),
        (
            "--bots easy,medium",
            "no bot `medium`; choose from easy, normal, hard",
        ),
        ("--bots easy,easy --matches 0", "matches must be from 1"),
        ("--bots easy,easy --matches -5", "whole number"),
        ("--bots easy,easy --matches 10.000", "whole number"),
        ("--bots easy,easy --matches 1e13", "matches must be from 1"),
        ("--bots easy,easy --seed abc", "64 bits"),
        (
            "--bots easy,easy --threads 99999",
            "threads must be from 1 to 1024",
        ),
        (
            "--bots easy,easy --rules clasic",
            "neither a preset (standard, classic, powers) nor a file",
        ),
        (
            "--bots easy,easy --rules wide.json",
            "wide.json: the file is not UTF-8",
        ),
        (
            "--bots easy,easy --rules huge.json",
            "huge.json: the file is too large",
        ),
    ] {
        sandbox.assert_error(&format!("run {options}"), cause);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.write("save.json", project_file("tests/recordings/longest.json"));
    for args in [
        "replay save.json",
        "run --bots easy,easy --matches 9 --report page.html",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
    assert!(sandbox.read("page.html").contains("9 matches"));
}
