//! `cargo xtask notices`: the licences of what is linked into the libraries and the simulator.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{checkout, library, platform::Platform, process, windows};

pub const FILE: &str = "THIRD_PARTY.txt";

const PREFACE: &str = "\
This software contains the following, unchanged. The source of each is at its address.

Rust's standard library (MIT OR Apache-2.0) https://github.com/rust-lang/rust
  Copyright (c) The Rust Project Contributors
MinGW-w64's runtime, in Windows builds made on Linux (ZPL-2.1 and others) https://www.mingw-w64.org
";
/// godot-rust's crates are published without it.
const MPL: &str = include_str!("notices/MPL-2.0.txt");
const MINGW: &str = include_str!("notices/ZPL-2.1.txt");

/// The addon's copy is committed, so that it is there however the folder reaches a project.
pub fn run() -> Result<()> {
    let file = checkout::addon().join(FILE);
    fs::write(&file, text(library::PACKAGE)?)
        .with_context(|| format!("cannot write {}", file.display()))?;
    println!("Wrote {}", file.display());
    Ok(())
}

/// Lists each crate that `package` links on any platform, then gives each licence text once, with
/// the crates that it covers.
pub fn text(package: &str) -> Result<String> {
    let mut tree = checkout::cargo("tree");
    tree.args(["--package", package, "--prefix", "none"])
        .args(["--edges", "normal,no-proc-macro"]);
    let mut metadata = checkout::cargo("metadata");
    metadata.arg("--format-version=1");
    let targets = Platform::ALL.iter().flat_map(|platform| platform.targets);
    for target in targets.chain([&windows::TARGET]) {
        tree.args(["--target", target]);
        metadata.args(["--filter-platform", target]);
    }
    let linked = process::read(&mut tree)?;
    let metadata: Value = serde_json::from_str(&process::read(&mut metadata)?)?;

    let mut text = PREFACE.to_owned();
    let mut licences = BTreeMap::from([(MINGW.trim_end().to_owned(), vec!["MinGW-w64"])]);
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line.starts_with(&title)) {
            continue;
        }
        text += &format!("{title} ({}) {}\n", field("license"), field("repository"));
        let folder = Path::new(field("manifest_path")).with_file_name("");
        for licence in licence_texts(&folder, field("license"))? {
            licences.entry(licence).or_default().push(field("name"));
        }
    }
    for (licence, crates) in licences {
        text += &format!("\n======== {}\n\n{licence}\n", crates.join(", "));
    }
    Ok(text)
}

/// The texts that the crate in `folder` asks for. Where it offers a choice, that is MIT's.
fn licence_texts(folder: &Path, licence: &str) -> Result<Vec<String>> {
    if licence == "MPL-2.0" {
        return Ok(vec![MPL.trim_end().to_owned()]);
    }
    let mut texts = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().to_lowercase();
        if name.starts_with("license") && file.path().is_file() {
            let text = fs::read_to_string(file.path())?.replace("\r\n", "\n");
            texts.insert(name, text.trim_end().to_owned());
        }
    }
    if !licence.contains(" AND ") && texts.keys().any(|name| name.contains("mit")) {
        texts.retain(|name, _| name.contains("mit"));
    }
    ensure!(
        !texts.is_empty(),
        "{} holds no text of its licence, {licence}",
        folder.display()
    );
    Ok(texts.into_values().collect())
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_addon_holds_our_licence_and_those_of_its_crates() {
        let read = |file| fs::read_to_string(file).unwrap();
        let text = read(checkout::addon().join(FILE));
        let is_fresh = text == super::text(library::PACKAGE).unwrap();
        assert!(is_fresh, "{FILE} is stale: run `cargo xtask notices`");
        assert!(text.contains("godot-core v") && text.contains("Mozilla Public License Version"));
        assert!(text.contains("Permission is hereby granted"));
        assert!(!text.contains("clap v"));
        assert_eq!(
            read(checkout::addon().join("LICENSE")),
            read(checkout::root().join("LICENSE"))
        );
    }

    /// The OFL lets only the author's own file keep a reserved name; a subset is a changed font.
    #[test]
    fn a_font_with_a_reserved_name_is_its_authors_file() {
        let mut sums = Vec::new();
        for file in checkout::source_files(&checkout::godot_project()).unwrap() {
            if let Some(font) = file.to_string_lossy().strip_suffix("_license.txt")
                && fs::read_to_string(&file).unwrap().contains("with Reserved")
            {
                let font = fs::read(format!("{font}.ttf")).unwrap();
                sums.push(hex::encode(Sha256::digest(font)));
            }
        }
        let lilita_one = "f5b641c45c69d772ee4eda687bc9fda411d5cad6b0b45371491da4580cbc8d59";
        assert_eq!(sums, [lilita_one]);
    }
}
