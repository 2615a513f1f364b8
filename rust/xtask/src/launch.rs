//! The commands that end by handing the terminal to Godot.

use std::{env, ffi::OsString};

use anyhow::{Result, ensure};

use crate::{godot_args, library::Profile, process, project::Project};

const NO_DISPLAY: &str = "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)";

pub fn play() -> Result<()> {
    let mut command = Project::set_up(Profile::Debug)?.command();
    if !has_display() {
        eprintln!("Since {NO_DISPLAY}, here is a match between bots.");
        command.args([
            "--headless",
            "--no-header",
            "--script",
            "res://battle/text_match.gd",
        ]);
    }
    process::hand_over(&mut command)
}

pub fn editor() -> Result<()> {
    ensure!(has_display(), "cannot open the editor: {NO_DISPLAY}");
    process::hand_over(Project::set_up(Profile::Debug)?.command().arg("--editor"))
}

pub fn godot(profile: Profile, args: Vec<OsString>) -> Result<()> {
    let args = godot_args::anchor(args, &env::current_dir()?);
    process::hand_over(Project::set_up(profile)?.command().args(args))
}

pub fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
