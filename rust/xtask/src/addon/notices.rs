//! The licences of the crates that are linked into the libraries.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{checkout, library, process};

/// Lists each crate, then gives each licence text once, with the crates that it covers.
pub fn text() -> Result<String> {
    let linked = process::read(
        checkout::cargo("tree")
            .args(["--package", library::PACKAGE, "--prefix", "none"])
            .args(["--edges", "normal,no-proc-macro"]),
    )?;
    let metadata = process::read(
        checkout::cargo("metadata").args(["--format-version=1", "--filter-platform=host-tuple"]),
    )?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut text = "The libraries in bin/ contain these crates, unchanged.\n\n".to_owned();
    let mut licences = BTreeMap::<String, Vec<&str>>::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line.starts_with(&title)) {
            continue;
        }
        text += &format!("{title} ({}) {}\n", field("license"), field("repository"));
        for file in fs::read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let file = file?;
            let name = file.file_name().to_string_lossy().to_lowercase();
            if name.starts_with("license") && file.path().is_file() {
                let licence = fs::read_to_string(file.path())?;
                licences.entry(licence).or_default().push(field("name"));
            }
        }
    }
    for (licence, crates) in licences {
        text += &format!("\n======== {}\n\n{licence}", crates.join(", "));
    }
    Ok(text)
}
