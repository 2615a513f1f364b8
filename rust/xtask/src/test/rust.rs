//! Runs the Rust tests, doc tests included, and counts them.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};

use super::Tally;
use crate::process;

/// `cargo` is a `cargo test`.
pub fn run(mut cargo: Command, filter: &str, no_capture: bool) -> Result<Tally> {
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
        let line = String::from_utf8_lossy(line.trim_ascii_end());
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

#[cfg(test)]
mod tests {
    use crate::checkout;

    /// Cargo links a package's programs for its integration tests and benchmarks. Windows does not
    /// let it replace this one, which is running.
    #[test]
    fn testing_the_workspace_does_not_link_this_program() {
        let metadata = checkout::metadata().unwrap();
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let xtask = packages.find(|package| package["name"] == "xtask").unwrap();
        let targets = xtask["targets"].as_array().unwrap().iter();
        let kinds: Vec<_> = targets.map(|target| &target["kind"][0]).collect();
        assert_eq!(kinds, ["bin"]);
    }
}
