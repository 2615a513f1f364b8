//! Runs a script of `tests/editor/` inside the editor.

use std::{fs, io::Write, process::Command};

use anyhow::{Result, ensure};

use crate::{
    checkout, process,
    project::{self, Project},
    screenshots,
};

/// An autoload, since `--script` makes the editor leak and report it.
const STUB: &str = "editor_job.gd";

#[derive(Clone, Copy)]
pub enum Display {
    /// Any error or warning fails the job.
    Headless,
    /// Errors are let by, since graphics drivers report their own.
    Window,
}

/// Returns what it printed. The editor may rewrite any file, so `project` must be a copy.
pub fn run(project: &Project, display: Display, script: &str, args: &[&str]) -> Result<String> {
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
    // Ten minutes of frames, for a script that is stuck or does not compile.
    let args = [&["--editor", "--quit-after", "90000", "--"], args].concat();
    let printed = match display {
        Display::Headless => quietly(project.headless(&home).args(args))?,
        Display::Window => process::read(
            screenshots::on_a_display(project)
                .envs(project::home_variables(&home))
                .args(["--audio-driver", "Dummy", "--disable-render-loop"])
                .args(args),
        )?,
    };
    ensure!(printed.contains("The job is done."), "{printed}");
    fs::remove_file(&stub)?;
    fs::remove_file(stub.with_extension("gd.uid"))?;
    Ok(printed)
}

/// Runs Godot, and fails with all that it printed if any of it is an error or a warning.
pub fn quietly(godot: &mut Command) -> Result<String> {
    let output = process::capture(godot)?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(
        !printed.lines().any(project::is_complaint),
        "Godot complained:\n{printed}"
    );
    Ok(printed)
}
