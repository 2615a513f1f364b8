//! `cargo xtask`: sets up, plays, tests and lints the project.

mod addon;
mod bench;
mod cache;
mod checkout;
mod editor_job;
mod engine;
mod export;
mod godot_args;
mod import;
mod launch;
mod library;
mod lint;
mod powers;
mod process;
mod project;
mod resave;
#[cfg(test)]
mod scratch;
mod screenshots;
mod test;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::library::Profile;

/// Each command builds the extension, gets Godot and imports the project first, as needed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start the game; with no display, print a match between bots
    Play,
    /// Run the Rust tests and the Godot tests
    Test {
        /// Keep the tests whose name, or path for a Godot test, contains this
        filter: Option<String>,
        /// Show the output of tests that pass too
        #[arg(long)]
        no_capture: bool,
    },
    /// Open the Godot editor
    Editor,
    /// Run Godot on the project, and exit with its code
    Godot {
        /// Load an optimised build of the extension
        #[arg(long)]
        release: bool,
        /// Godot's own arguments
        #[arg(last = true)]
        args: Vec<OsString>,
    },
    /// Render every screen into dist/screenshots/, with xvfb-run if there is no display
    Screenshots {
        /// Keep the pictures whose path, such as en/1024x600/results.png, contains this
        filter: Option<String>,
    },
    /// Measure every speed goal, with release builds
    Bench,
    /// Pack the addon, with release libraries, into dist/beast_battle.zip
    Addon {
        /// Also pack the libraries below this folder, named as in beast_battle.gdextension
        #[arg(long, value_name = "FOLDER")]
        libraries: Option<PathBuf>,
    },
    /// Export the addon's powers, from their .tres files, to rust/rules/powers.json
    Powers,
    /// Open and save every scene and resource in the editor, and keep what it writes
    Resave {
        /// Only this folder of godot_project/, such as menus
        folder: Option<String>,
    },
    /// Build the game for this system, in release, into dist/
    Export {
        /// Use Godot's official template even where Debian's is at hand, so that the build runs on
        /// other machines
        #[arg(long)]
        official_template: bool,
    },
    /// Check the format, lints and type annotations of all Rust and GDScript
    Lint,
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play => launch::play(),
        Task::Test { filter, no_capture } => test::run(filter.as_deref(), no_capture),
        Task::Editor => launch::editor(),
        Task::Godot {
            release: true,
            args,
        } => launch::godot(Profile::Release, args),
        Task::Godot {
            release: false,
            args,
        } => launch::godot(Profile::Debug, args),
        Task::Screenshots { filter } => screenshots::run(filter.as_deref()),
        Task::Addon { libraries } => addon::run(libraries.as_deref()),
        Task::Powers => powers::run(),
        Task::Bench => bench::run(),
        Task::Resave { folder } => resave::run(folder.as_deref()),
        Task::Export { official_template } => export::run(official_template),
        Task::Lint => lint::run(),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
