//! Runs the Rust tests, doc tests included, and counts them.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use anyhow::{Context, Result};

use super::Tally;
use crate::{checkout, process};

pub fn run(filter: &str, no_capture: bool) -> Result<Tally> {
    let mut cargo = checkout::cargo("test");
    cargo.args(["--workspace", "--no-fail-fast", "--", filter]);
    cargo
        .args(no_capture.then_some("--no-capture"))
        .stdout(Stdio::piped());
    let mut child = cargo
        .spawn()
        .with_context(|| process::cannot_start(&cargo))?;
    let mut tally = Tally::default();
    for line in BufReader::new(child.stdout.take().context("cargo has no output")?).split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let test = line.strip_prefix("test ").unwrap_or_default();
        if let Some(name) = test.strip_suffix(" ... FAILED") {
            tally.failures.push(name.to_owned());
        }
        tally.passed += passed(test).unwrap_or(0);
        let is_idle = line == "running 0 tests" || test.starts_with("result: ok. 0 passed");
        if !is_idle && !line.is_empty() {
            println!("{line}");
        }
    }
    let status = child.wait()?;
    if !status.success() && tally.failures.is_empty() {
        tally.failures.push(format!("cargo test ({status})"));
    }
    Ok(tally)
}

/// The number in `result: ok. 3 passed; ...`.
fn passed(summary: &str) -> Option<usize> {
    summary
        .strip_prefix("result: ")?
        .split(' ')
        .nth(1)?
        .parse()
        .ok()
}
