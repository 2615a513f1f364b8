//! Has Godot compile a project's scripts with untyped declarations as errors.
//!
//! `project.godot` cannot say so itself: the rule would then bind the tests too.

use anyhow::{Result, ensure};

use crate::{
    checkout, process,
    project::{self, Project},
};

pub fn check(project: &Project) -> Result<()> {
    let home = tempfile::tempdir()?;
    let output = process::capture(
        project
            .headless(&home)
            .args(["--quit", "--script"])
            .arg(checkout::root().join("rust/xtask/src/lint/annotations.gd"))
            .arg("--")
            .args(checkout::scripts(&project.folder)?),
    )?;
    let log = String::from_utf8_lossy(&output.stderr);
    // The backtraces are those of the checking script.
    let is_backtrace =
        |line: &str| line.trim_start().starts_with(['[']) || line.contains("GDScript backtrace");
    let lines: Vec<_> = log.lines().filter(|line| !is_backtrace(line)).collect();
    ensure!(
        !lines.iter().any(|line| project::is_complaint(line)),
        "{}",
        lines.join("\n")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scratch::Scratch;

    #[test]
    fn catches_untyped_declarations_in_the_game_its_autoloads_and_addons() {
        let scratch = Scratch::new();
        scratch.write(
            "project/project.godot",
            "config_version=5\n[autoload]\nAuto=\"*res://auto.gd\"\n",
        );
        scratch.write("project/auto.gd", "extends Node\nvar inferred := 1\n");
        scratch.write(
            "project/game.gd",
            "func size() -> int:\n\treturn Auto.inferred\n",
        );
        check(&scratch.project).unwrap();

        scratch.write("project/auto.gd", "extends Node\nvar untyped = 1\n");
        scratch.write("project/game.gd", "func size():\n\treturn 1\n");
        scratch.write(
            "project/addons/some/part.gd",
            "func take(thing) -> void:\n\tprint(thing)\n",
        );
        let error = check(&scratch.project).unwrap_err().to_string();
        for place in [
            "res://auto.gd:2",
            "res://game.gd:1",
            "res://addons/some/part.gd:1",
        ] {
            assert!(error.contains(place), "{place} is not in: {error}");
        }
    }
}
