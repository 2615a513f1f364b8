//! Runs a script of `tests/editor/` inside a headless editor.

use std::{fs, io::Write};

use anyhow::{Result, ensure};

use crate::{checkout, process, project, project::Project};

/// An autoload, since `--script` makes the editor leak and report it.
const STUB: &str = "editor_job.gd";

/// Returns what it printed. The editor may rewrite any file, so `project` must be a copy.
pub fn run(project: &Project, script: &str, args: &[&str]) -> Result<String> {
    let script = checkout::root().join("tests/editor").join(script);
    let script = script.to_string_lossy().replace('\\', "/");
    let stub = project.folder.join(STUB);
    fs::write(&stub, format!("@tool\nextends {script:?}\n"))?;
    let mut settings = fs::File::options()
        .append(true)
        .open(project.folder.join("project.godot"))?;
    write!(settings, "\n[autoload]\nEditorJob=\"res://{STUB}\"\n")?;
    drop(settings);

    let home = tempfile::tempdir()?;
    let mut command = project.headless(&home);
    // Ten minutes, for a script that is stuck or does not compile.
    command.args(["--editor", "--quit-after", "90000", "--"]);
    let printed = quietly(command.args(args))?;
    ensure!(printed.contains("The job is done."), "{printed}");
    fs::remove_file(&stub)?;
    fs::remove_file(stub.with_extension("gd.uid"))?;
    Ok(printed)
}

/// Runs Godot, and fails with all that it printed if any of it is an error or a warning.
pub fn quietly(godot: &mut std::process::Command) -> Result<String> {
    let output = process::capture(godot)?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(
        !printed.lines().any(project::is_complaint),
        "Godot complained:\n{printed}"
    );
    Ok(printed)
}
