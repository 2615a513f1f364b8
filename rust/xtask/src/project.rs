//! A Godot project, and the Godot that runs it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{
    checkout, engine, import,
    library::{self, Profile},
};

pub struct Project {
    pub godot: PathBuf,
    pub folder: PathBuf,
}

impl Project {
    /// The game, ready to run: the set-up that every command shares.
    pub fn set_up(profile: Profile) -> Result<Self> {
        let project = Self {
            godot: engine::locate()?,
            folder: checkout::godot_project(),
        };
        library::update(profile)?;
        import::refresh(&project)?;
        Ok(project)
    }

    /// A copy in `folder`, which needs no new import.
    pub fn copy_to(&self, folder: &Path) -> Result<Self> {
        // The editor's own folder would have it reopen scenes.
        let walk = WalkDir::new(&self.folder).into_iter();
        for entry in walk.filter_entry(|entry| !entry.path().ends_with(".godot/editor")) {
            let entry = entry?;
            let to = folder.join(entry.path().strip_prefix(&self.folder)?);
            if entry.file_type().is_dir() {
                fs::create_dir_all(to)?;
            } else {
                fs::copy(entry.path(), to)?;
            }
        }
        Ok(Self {
            godot: self.godot.clone(),
            folder: folder.into(),
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.godot);
        command.arg("--path").arg(&self.folder);
        command
    }

    /// A command with no window, whose `user://` and editor settings are in `home`.
    pub fn headless(&self, home: &TempDir) -> Command {
        let mut command = self.command();
        command.args(["--headless", "--no-header"]);
        command.envs(home_variables(home));
        command
    }
}

/// The environment that puts `user://` and the editor's settings in `home`.
pub fn home_variables(home: &TempDir) -> impl Iterator<Item = (&'static str, &Path)> {
    let variables: &[&str] = match std::env::consts::OS {
        "windows" => &["APPDATA", "LOCALAPPDATA"],
        "macos" => &["HOME"],
        _ => &["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"],
    };
    variables.iter().map(|&variable| (variable, home.path()))
}

/// Whether a line of Godot's output begins an error, a warning or a leak report. Godot's exit code
/// tells of none of them.
pub fn is_complaint(line: &str) -> bool {
    ["ERROR:", "WARNING:", "SCRIPT ERROR:", "SHADER ERROR:"]
        .iter()
        .any(|mark| line.starts_with(mark))
}
