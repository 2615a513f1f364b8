//! `beast-sim`: plays matches between bots and replays saves, with no Godot.

mod figures;
mod input;
mod options;
mod output;
mod progress;
mod replay;
mod report;
mod run;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use beast_rules::printable;
use clap::Parser;

const EXAMPLES: &str = "Examples:
  beast-sim run --bots normal,easy --matches 100000
  beast-sim run --bots easy,easy,easy,easy --rules classic --report classic.html
  beast-sim run --bots normal,normal --rules powers
  beast-sim run --bots hard,easy,normal,normal --sides 0,0,1,1
  beast-sim replay save.json";

/// Plays Beast Card Clash between bots to answer balance questions, and replays saves.
#[derive(Parser)]
#[command(name = "beast-sim", version, after_help = EXAMPLES)]
enum Command {
    /// Play many matches, and show who wins and how long they last
    Run(options::RunOptions),
    /// Check a save, and print its match round by round
    Replay {
        /// A save, as `save_battle()` writes it
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run(options) => run::run(&options),
        Command::Replay { file } => replay::replay(&file),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    // With standard error closed too, the exit code is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

/// Says on standard error that a trigger was dropped, if one was.
fn warn(dropped_trigger: Option<&str>) {
    if let Some(said) = dropped_trigger {
        // A warning that cannot be written is no reason to lose the results.
        let _ = writeln!(io::stderr(), "warning: {said}");
    }
}

/// Writes to standard output. A reader that has had enough, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}
