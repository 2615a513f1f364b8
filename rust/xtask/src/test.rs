//! `cargo xtask test`: the Rust tests, then the Godot tests.

mod godot;
mod rust;
mod transcript;
mod windows;

use std::io;

use anyhow::{Result, ensure};

use crate::{checkout, library::Profile, platform::Platform, project::Project};

/// How the tests of one language went.
#[derive(Default)]
struct Tally {
    passed: usize,
    failures: Vec<String>,
}

pub fn run(platform: Platform, filter: Option<&str>, no_capture: bool) -> Result<()> {
    let filter = filter.unwrap_or_default();
    let (rust, godot) = if platform.is_host() {
        run_here(filter, no_capture)?
    } else {
        (windows::run(filter, no_capture)?, Tally::default())
    };
    let passed = rust.passed + godot.passed;
    let failures = [rust.failures, godot.failures].concat();
    println!(
        "\n{passed} passed ({} in Rust, {} in Godot), {} failed",
        rust.passed,
        godot.passed,
        failures.len()
    );
    ensure!(
        failures.is_empty(),
        "these failed:\n  {}",
        failures.join("\n  ")
    );
    ensure!(passed > 0, "no test matches {filter:?}");
    Ok(())
}

/// The tallies of Rust and of Godot, on this machine's own system.
fn run_here(filter: &str, no_capture: bool) -> Result<(Tally, Tally)> {
    let project = Project::set_up(Profile::Debug)?;
    // A filter that can only be a Godot test's path spares the build of the Rust tests.
    let godot_only = filter.starts_with("tests/") || filter.contains(".gd");
    let rust = if godot_only {
        Tally::default()
    } else {
        rust::run(checkout::cargo("test"), filter, no_capture)?
    };
    let suite = godot::Suite {
        project: &project,
        tests: &checkout::root().join("tests"),
        no_capture,
    };
    Ok((rust, suite.run(filter, &mut io::stdout())?))
}
