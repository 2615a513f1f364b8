//! Runs `beast-sim` as a user would.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::Result;
use serde_json::Value;

use crate::{library, process};

pub struct Simulator(PathBuf);

impl Simulator {
    pub fn build() -> Result<Self> {
        library::build_program("beast-sim", &["--package", "beast-sim", "--release"]).map(Self)
    }

    /// Its summary of matches from a fresh seed, which nothing can have been tuned to.
    pub fn run(&self, bots: &str, rules: &str, matches: u64, threads: usize) -> Result<Value> {
        let output = process::read(&mut self.command(bots, rules, matches, threads))?;
        Ok(serde_json::from_str(&output)?)
    }

    /// The most memory that it was seen to use. Linux only.
    pub fn peak_megabytes(&self, bots: &str, matches: u64) -> Result<f64> {
        let mut command = self.command(bots, "classic", matches, 1);
        let mut child = command.stdout(Stdio::null()).spawn()?;
        let mut peak = 0.0;
        while child.try_wait()?.is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            let kilobytes = line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok());
            peak = kilobytes.unwrap_or(peak);
            thread::sleep(Duration::from_millis(10));
        }
        Ok(peak / 1e3)
    }

    fn command(&self, bots: &str, rules: &str, matches: u64, threads: usize) -> Command {
        let mut command = Command::new(&self.0);
        command.args(["run", "--json", "--bots", bots, "--rules", rules]);
        command.args([
            format!("--matches={matches}"),
            format!("--threads={threads}"),
            format!("--seed={}", RandomState::new().hash_one(())),
        ]);
        command
    }
}
