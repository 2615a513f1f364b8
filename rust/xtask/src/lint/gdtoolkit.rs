//! Runs gdformat and gdlint from a cached Python environment.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{cache::Cache, checkout, process};

/// Pinned, since another version may format differently.
const VERSION: &str = "4.5.0";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// Runs `tool` on every script in the repository.
pub fn run(tool: &str, args: &[&str]) -> Result<()> {
    let environment = Cache::of_user()?.entry(&format!("gdtoolkit-{VERSION}"), |folder| {
        process::capture(Command::new(PYTHON).args(["-m", "venv"]).arg(folder))
            .context("Python 3 with its venv module is needed")?;
        let mut pip = Command::new(folder.join(PROGRAMS).join("pip"));
        process::capture(pip.arg("install").arg(format!("gdtoolkit=={VERSION}"))).map(drop)
    })?;
    let root = checkout::root();
    let mut command = Command::new(environment.join(PROGRAMS).join(tool));
    command.current_dir(&root).args(args);
    for script in checkout::scripts(&root)? {
        command.arg(script.strip_prefix(&root)?);
    }
    process::run(&mut command)
}
