//! Runs Godot's import, which a fresh clone needs, when it would have something to do.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{cache, checkout, process, project::Project};

pub fn refresh(project: &Project) -> Result<()> {
    let state = project.folder.join(".godot");
    let _lock = cache::lock(&state.join("xtask_import.lock"))?;
    let stamp_file = state.join("xtask_import.stamp");
    let (products, sources) = list(&project.folder)?;
    // Taken first, so that a file saved during the import is seen by the next one.
    let sources_print = fingerprint(&sources)?;
    let stamp = |products: &[PathBuf]| {
        anyhow::Ok(format!(
            "{:?} {sources_print} {}",
            project.godot,
            fingerprint(products)?
        ))
    };
    if fs::read_to_string(&stamp_file).ok() == Some(stamp(&products)?) {
        return Ok(());
    }

    eprintln!("Importing the Godot project");
    fs::write(&stamp_file, "")?;
    // An import that discovers an extension by itself aborts on exit.
    fs::write(
        state.join("extension_list.cfg"),
        extension_list(&project.folder, &sources)?,
    )?;
    let home = tempfile::tempdir()?;
    let output = process::capture(project.headless(&home).arg("--import"))
        .context("cannot import the project")?;
    // Other errors are about files that were loaded before their turn to be imported.
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !log.contains("Error importing"),
        "cannot import the project\n{log}"
    );
    Ok(fs::write(stamp_file, stamp(&list(&project.folder)?.0)?)?)
}

/// The files that the import itself writes, and the rest.
fn list(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let is_product = |file: &PathBuf| matches!(extension(file), "import" | "translation" | "uid");
    Ok(checkout::source_files(folder)?
        .into_iter()
        .partition(is_product))
}

/// Covers what the import reads. Of scripts and scenes that is only their heads, so everyday edits
/// need no import.
fn fingerprint(files: &[PathBuf]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files {
        file.hash(&mut hasher);
        let unreadable = || format!("cannot read {}", file.display());
        let text = || fs::read_to_string(file).with_context(unreadable);
        match extension(file) {
            "gd" => text()?
                .lines()
                .filter(|line| declares_class(line))
                .for_each(|line| line.hash(&mut hasher)),
            "tres" | "tscn" => text()?.lines().next().hash(&mut hasher),
            _ => {
                let metadata = file.metadata().with_context(unreadable)?;
                (metadata.len(), metadata.modified()?).hash(&mut hasher);
            }
        }
    }
    Ok(hasher.finish())
}

fn declares_class(line: &str) -> bool {
    ["class_name", "extends", "@abstract", "@icon", "@tool"]
        .iter()
        .any(|word| line.starts_with(word))
}

fn extension_list(folder: &Path, files: &[PathBuf]) -> Result<String> {
    let mut list = String::new();
    for file in files.iter().filter(|file| extension(file) == "gdextension") {
        let path = file
            .strip_prefix(folder)?
            .to_string_lossy()
            .replace('\\', "/");
        list += &format!("res://{path}\n");
    }
    Ok(list)
}

fn extension(file: &Path) -> &str {
    file.extension()
        .and_then(|extension| extension.to_str())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scratch::Scratch;

    #[test]
    fn imports_a_new_class_but_not_an_edited_body() {
        let scratch = Scratch::new();
        let classes = scratch
            .project
            .folder
            .join(".godot/global_script_class_cache.cfg");
        scratch.write("project/thing.gd", "class_name First\n");
        refresh(&scratch.project).unwrap();
        assert!(fs::read_to_string(&classes).unwrap().contains("First"));

        fs::remove_file(&classes).unwrap();
        scratch.write("project/thing.gd", "class_name First\nvar size := 1\n");
        refresh(&scratch.project).unwrap();
        assert!(!classes.exists());

        scratch.write("project/thing.gd", "class_name Second\n");
        refresh(&scratch.project).unwrap();
        assert!(fs::read_to_string(&classes).unwrap().contains("Second"));
    }

    #[test]
    fn names_an_asset_that_cannot_be_imported() {
        let scratch = Scratch::new();
        scratch.write("project/broken.png", "not a picture");
        let error = refresh(&scratch.project).unwrap_err().to_string();
        assert!(error.contains("res://broken.png"), "{error}");
    }
}
