//! `cargo xtask powers`: exports the addon's `.tres` files to the JSON that `beast-sim` embeds.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{
    checkout,
    library::Profile,
    process,
    project::{self, Project},
};

const FILE: &str = "rust/rules/powers.json";

pub fn run() -> Result<()> {
    let (project, home) = (Project::set_up(Profile::Debug)?, tempfile::tempdir()?);
    let (root, exported) = (checkout::root(), home.path().join("powers.json"));
    let mut command = project.headless(&home);
    command
        .arg("--script")
        .arg(root.join("tests/powers/export.gd"));
    let output = process::capture(command.arg("--").arg(&exported))?;
    let log = String::from_utf8_lossy(&output.stderr);
    let is_sound = !log.lines().any(project::is_complaint);
    ensure!(is_sound, "{FILE} was left as it is:\n{log}");

    let json = fs::read(exported).context("Godot exported nothing")?;
    // An untouched file spares a rebuild of every crate.
    if fs::read(root.join(FILE)).is_ok_and(|old| old == json) {
        println!("{FILE} is up to date.");
    } else {
        fs::write(root.join(FILE), json).with_context(|| format!("cannot write {FILE}"))?;
        println!("Wrote {FILE}.");
    }
    Ok(())
}
