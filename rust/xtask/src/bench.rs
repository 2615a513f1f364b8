//! `cargo xtask bench`: every speed goal, measured in one run and printed as a table.

mod simulator;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{checkout, library::Profile, process, project::Project, screenshots};
use simulator::Simulator;

/// Each rate is the best of this many runs, taken in turns so that all meet the same load.
const RUNS: usize = 5;
const FOUR_EASY: &str = "easy,easy,easy,easy";
/// The manager's goal is 5,000 matches a second where the baseline does 12,000.
const MANAGER_GOAL: f64 = 5.0 / 12.0;

enum Goal {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn run() -> Result<()> {
    let project = Project::set_up(Profile::Release)?;
    let simulator = Simulator::build()?;
    println!("| what | measured | goal |\n|---|---|---|");
    let baseline = rules_rows(&project, &simulator)?;
    bot_rows(&simulator)?;
    powers_rows(&simulator)?;
    manager_rows(&project, baseline)?;
    scene_rows(&project)
}

/// Returns the baseline, in matches a second.
fn rules_rows(project: &Project, simulator: &Simulator) -> Result<f64> {
    let mut best = [0.0_f64; 4];
    for _ in 0..RUNS {
        let rates = [
            rate(&script(project, "baseline.gd")?)?,
            rate(&simulator.run(FOUR_EASY, "classic", 3_000_000, 1)?)?,
            rate(&simulator.run(FOUR_EASY, "classic", 6_000_000, 2)?)?,
            rate(&simulator.run(FOUR_EASY, "standard", 3_000_000, 1)?)?,
        ];
        best = std::array::from_fn(|index| best[index].max(rates[index]));
    }
    let [baseline, one, two, standard] = best;
    row("Baseline in GDScript", baseline, "matches/s", Goal::None);
    row("`beast-sim`, one thread", one, "matches/s", Goal::None);
    row(
        "… against the baseline",
        one / baseline,
        "×",
        Goal::AtLeast(100.0),
    );
    row(
        "… two threads against one",
        two / one,
        "×",
        Goal::AtLeast(1.8),
    );
    row("… `standard` rules", standard, "matches/s", Goal::None);
    if cfg!(target_os = "linux") {
        for (label, matches) in [("1", 1_000_000), ("10", 10_000_000)] {
            let peak = simulator.peak_megabytes(FOUR_EASY, matches)?;
            row(
                &format!("… peak memory, {label} million matches"),
                peak,
                "MB",
                Goal::None,
            );
        }
    }
    Ok(baseline)
}

fn bot_rows(simulator: &Simulator) -> Result<()> {
    let normal = simulator.run("normal,normal,normal,normal", "standard", 50_000, 1)?;
    row("Four NORMAL bots", rate(&normal)?, "matches/s", Goal::None);
    // A duel has exactly two turns a round, and a turn at least one decision.
    let duels = simulator.run("hard,hard", "standard", 100, 1)?;
    let turns = rate(&duels)? * number(&duels, "mean_rounds")? * 2.0;
    row(
        "HARD, a whole turn of a duel",
        1e3 / turns,
        "ms",
        Goal::AtMost(20.0),
    );
    // A round has at least two turns, so this errs on the slow side.
    let fours = simulator.run("hard,hard,hard,hard", "standard", 100, 1)?;
    let turns = rate(&fours)? * number(&fours, "mean_rounds")? * 2.0;
    row(
        "HARD, a whole turn among four, at most",
        1e3 / turns,
        "ms",
        Goal::AtMost(20.0),
    );
    Ok(())
}

fn powers_rows(simulator: &Simulator) -> Result<()> {
    for (bot, matches) in [("easy", 200_000), ("normal", 5_000)] {
        let bots = [bot; 4].join(",");
        let (mut powers, mut standard) = (0.0_f64, 0.0_f64);
        for _ in 0..RUNS {
            powers = powers.max(rate(&simulator.run(&bots, "powers", matches, 1)?)?);
            standard = standard.max(rate(&simulator.run(&bots, "standard", 5 * matches, 1)?)?);
        }
        let label = format!(
            "`powers` against `standard`, four {} bots",
            bot.to_uppercase()
        );
        row(&label, powers / standard, "×", Goal::AtLeast(0.2));
    }
    Ok(())
}

fn manager_rows(project: &Project, baseline: f64) -> Result<()> {
    let figures = script(project, "manager.gd")?;
    for (label, key) in [
        ("Bare `BattleManager`", "match_us"),
        (
            "… with a GDScript handler on every signal",
            "heard_match_us",
        ),
    ] {
        let goal = Goal::AtLeast(baseline * MANAGER_GOAL);
        row(label, 1e6 / number(&figures, key)?, "matches/s", goal);
    }
    rows(
        &figures,
        &[
            ("`get_view`", "view_us", "µs", 25.0),
            ("… with 12 cards", "large_view_us", "µs", 25.0),
            (
                "`save_battle`, 60 rounds of four seats",
                "save_us",
                "µs",
                2000.0,
            ),
            ("`load_battle`, the same", "load_us", "µs", 2000.0),
            ("… a match with 99 health", "large_load_us", "µs", 2000.0),
            (
                "`start_battle` with powers",
                "powers_start_us",
                "µs",
                2000.0,
            ),
            ("`BattleRules.powers()`", "powers_preset_us", "µs", 2000.0),
            (
                "`start_encounter` with empty rules",
                "encounter_start_us",
                "µs",
                2000.0,
            ),
            (
                "`load_battle` with powers and a signal due",
                "powers_load_us",
                "µs",
                2000.0,
            ),
            ("Worst frame, three HARD bots", "hard_frame_ms", "ms", 2.0),
            (
                "Worst frame, EASY bots flat out",
                "easy_frame_ms",
                "ms",
                2.0,
            ),
        ],
    )
}

fn scene_rows(project: &Project) -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut godot = screenshots::on_a_display(project);
    godot.envs(crate::project::home_variables(&home));
    godot.args(["--audio-driver", "Dummy"]);
    rows(
        &figures_from(&mut godot, "battle_scene.gd")?,
        &[
            ("Battle scene, most draw calls", "max_draw_calls", "", 300.0),
            (
                "… worst frame of scripts and module",
                "worst_frame_ms",
                "ms",
                4.0,
            ),
            (
                "… worst seek in the replay viewer",
                "worst_seek_ms",
                "ms",
                16.0,
            ),
            (
                "Launch to menu, headless",
                "launch_to_menu_seconds",
                "s",
                2.0,
            ),
        ],
    )
}

fn script(project: &Project, name: &str) -> Result<Value> {
    let home = tempfile::tempdir()?;
    figures_from(&mut project.headless(&home), name)
}

/// The line of JSON that a script in `tests/benchmarks/` prints.
fn figures_from(godot: &mut std::process::Command, name: &str) -> Result<Value> {
    let script = checkout::root().join("tests/benchmarks").join(name);
    let output = process::read(godot.args(["--fixed-fps", "60", "--script"]).arg(script))?;
    let mut lines = output.lines().rev();
    let figures = lines.find_map(|line| serde_json::from_str(line).ok());
    figures.with_context(|| format!("{name} printed no figures:\n{output}"))
}

fn number(figures: &Value, key: &str) -> Result<f64> {
    figures[key]
        .as_f64()
        .with_context(|| format!("no `{key}` in {figures}"))
}

fn rate(figures: &Value) -> Result<f64> {
    Ok(number(figures, "matches")? / number(figures, "seconds")?)
}

/// Each is a label, a key of `figures`, a unit and an upper limit.
fn rows(figures: &Value, rows: &[(&str, &str, &str, f64)]) -> Result<()> {
    for &(label, key, unit, limit) in rows {
        row(label, number(figures, key)?, unit, Goal::AtMost(limit));
    }
    Ok(())
}

fn row(label: &str, value: f64, unit: &str, goal: Goal) {
    let verdict = |sign, limit, is_met| {
        let mark = if is_met { "" } else { ", **missed**" };
        format!("{sign} {}{mark}", rounded(limit))
    };
    let goal = match goal {
        Goal::AtLeast(limit) => verdict("≥", limit, value >= limit),
        Goal::AtMost(limit) => verdict("≤", limit, value <= limit),
        Goal::None => String::new(),
    };
    println!("| {label} | {} {unit} | {goal} |", rounded(value));
}

/// Three significant digits, which is all that a timing holds.
fn rounded(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}
