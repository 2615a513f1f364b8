//! `cargo xtask`: sets up, plays, tests and lints the project.

mod addon;
mod bench;
mod cache;
mod checkout;
mod dist;
mod editor_job;
mod engine;
mod export;
#[cfg(test)]
mod from_git;
mod godot_args;
mod import;
mod launch;
mod library;
mod lint;
mod notices;
mod platform;
mod powers;
mod process;
mod project;
mod resave;
#[cfg(test)]
mod scratch;
mod screenshots;
mod simulator;
mod test;
mod toolchain;
mod windows;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Args, Parser};

use crate::{library::Profile, platform::Platform};

/// Each command builds the extension, gets Godot and imports the project first, as needed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start the game; with no display, print a match between bots
    Play,
    /// Run the Rust tests and the Godot tests; for Windows from Linux, those that Wine can run
    Test {
        /// Keep the tests whose name, or path for a Godot test, contains this
        filter: Option<String>,
        /// Show the output of tests that pass too
        #[arg(long)]
        no_capture: bool,
        #[command(flatten)]
        target: Target,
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
    /// Pack the addon into dist/beast_battle.zip, with release libraries for this system and the platform
    Addon {
        /// Also pack the libraries below this folder, named as in beast_battle.gdextension
        #[arg(long, value_name = "FOLDER")]
        libraries: Option<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
    /// Pack beast-sim, in release, into a zip in dist/
    Simulator(Target),
    /// Write the licences of the extension's crates to the addon's THIRD_PARTY.txt
    Notices,
    /// Export the addon's powers, from their .tres files, to rust/rules/powers.json
    Powers,
    /// Open and save every scene and resource in the editor, and keep what it writes
    Resave {
        /// Only this folder of godot_project/, such as menus
        folder: Option<String>,
    },
    /// Build the game, in release, into dist/
    Export {
        /// Use Godot's official template even where Debian's is at hand, so that the build runs on
        /// other machines
        #[arg(long)]
        official_template: bool,
        #[command(flatten)]
        target: Target,
    },
    /// Check the format, lints and type annotations of all Rust and GDScript
    Lint {
        /// Run clippy for Windows (MSVC) and both kinds of Mac too
        #[arg(long)]
        all_systems: bool,
    },
}

#[derive(Args)]
struct Target {
    /// The system to build for: this one, or windows
    #[arg(long, value_parser = Platform::parse, default_value = Platform::host().system)]
    platform: Platform,
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play => launch::play(),
        Task::Test {
            filter,
            no_capture,
            target,
        } => test::run(target.platform, filter.as_deref(), no_capture),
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
        Task::Addon { libraries, target } => addon::run(target.platform, libraries.as_deref()),
        Task::Simulator(target) => simulator::run(target.platform),
        Task::Notices => notices::run(),
        Task::Powers => powers::run(),
        Task::Bench => bench::run(),
        Task::Resave { folder } => resave::run(folder.as_deref()),
        Task::Export {
            official_template,
            target,
        } => export::run(target.platform, official_template),
        Task::Lint { all_systems } => lint::run(all_systems),
    }
}

fn main() -> ExitCode {
    match Platform::detect().and_then(|_| run(Task::parse())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
