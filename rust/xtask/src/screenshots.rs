//! `cargo xtask screenshots`: renders the scripts in `tests/screenshots/` into `dist/screenshots/`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    checkout, launch,
    library::Profile,
    process,
    project::{self, Project},
};

/// Holds the largest of the sizes in `tests/screenshots/runner.gd`.
const VIRTUAL_SCREEN: &str = "-screen 0 2560x1440x24";

pub fn run(filter: Option<&str>) -> Result<()> {
    let project = Project::set_up(Profile::Debug)?;
    let folder = checkout::root().join("dist/screenshots");
    if filter.is_none() && folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    let home = tempfile::tempdir()?;
    let mut command = on_a_display(&project);
    command
        .envs(project::home_variables(&home))
        .args([
            "--no-header",
            "--audio-driver",
            "Dummy",
            "--fixed-fps",
            "60",
        ])
        .arg("--script")
        .arg(checkout::root().join("tests/screenshots/runner.gd"))
        .arg("--")
        .arg(&folder)
        .args(filter);
    let (mut godot, reader) = process::spawn_piped(command)?;

    let mut errors = 0;
    for line in BufReader::new(reader).lines() {
        let line = line?;
        // Software renderers always warn, as of V-Sync.
        errors += usize::from(project::is_complaint(&line) && !line.starts_with("WARNING:"));
        println!("{line}");
    }
    let status = godot.wait()?;
    ensure!(status.success(), "Godot failed ({status})");
    ensure!(errors == 0, "Godot reported errors, shown above");
    Ok(())
}

/// Godot on the project, under `xvfb-run` if there is no display.
pub fn on_a_display(project: &Project) -> Command {
    let godot = project.command();
    if launch::has_display() {
        return godot;
    }
    let mut command = Command::new("xvfb-run");
    command
        .args(["--auto-servernum", "--server-args", VIRTUAL_SCREEN])
        .arg(godot.get_program())
        .args(godot.get_args());
    command
}
