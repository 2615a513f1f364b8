//! Where things are in the repository.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use crate::process;

pub fn root() -> PathBuf {
    // Read at run time, since clones that share a target folder share this program too.
    let mut folder = env::var_os("CARGO_MANIFEST_DIR")
        .map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    folder.pop();
    folder.pop();
    folder
}

pub fn godot_project() -> PathBuf {
    root().join("godot_project")
}

pub fn addon() -> PathBuf {
    godot_project().join("addons/beast_battle")
}

/// A Cargo subcommand on the workspace. It keeps the working folder, on which a relative
/// `CARGO_TARGET_DIR` depends.
pub fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command
        .arg(subcommand)
        .arg("--manifest-path")
        .arg(root().join("Cargo.toml"));
    command
}

/// What Cargo knows of the workspace's own packages.
pub fn metadata() -> Result<Value> {
    let printed = process::read(cargo("metadata").args(["--format-version=1", "--no-deps"]))?;
    Ok(serde_json::from_str(&printed)?)
}

/// Where Cargo builds.
pub fn target_folder() -> Result<PathBuf> {
    let folder = metadata()?["target_directory"].as_str().map(PathBuf::from);
    folder.context("Cargo names no target folder")
}

/// The files below `folder`, in order, without hidden files and build products.
pub fn source_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let built = [
        root().join("target"),
        root().join("dist"),
        addon().join("bin"),
    ];
    let is_source = |entry: &DirEntry| {
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        !hidden && !built.iter().any(|path| path == entry.path())
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_source) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// The GDScript files below `folder`.
pub fn scripts(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = source_files(folder)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "gd"));
    Ok(files)
}
