//! The `run` command.

use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use crate::options::RunOptions;
use crate::{output, print, progress, report, table, warn};

pub fn run(options: &RunOptions) -> Result<()> {
    let simulation = options.simulation()?;
    let cannot_write = |path: &Path| format!("cannot write the report to {}", path.display());
    if let Some(path) = &options.report {
        check_destination(path, options.input_files()).with_context(|| cannot_write(path))?;
    }
    let summary = progress::with_bar(simulation.matches, |monitor| simulation.run(monitor))?;
    warn(summary.dropped_trigger.as_deref());
    // Both outputs are tried before either failure is raised, so that a long run is not lost.
    let printed = if options.json {
        print(&(serde_json::to_string(&summary)? + "\n"))
    } else {
        print(&table::table(&summary))
    };
    if let Some(path) = &options.report {
        output::write(path, &report::page(&summary)).with_context(|| cannot_write(path))?;
    }
    printed
}

/// Finds the usual mistakes before the matches are played, not after.
fn check_destination(path: &Path, inputs: Vec<&Path>) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder");
    let has_folder = path::absolute(path)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "its folder does not exist");
    for input in inputs
        .into_iter()
        .filter(|input| input.is_file() && path.is_file())
    {
        let is_input = same_file::is_same_file(path, input)?;
        ensure!(!is_input, "it is the rules file, which would be lost");
    }
    Ok(())
}
