//! `cargo xtask addon`: packs the addon, with release libraries, into `dist/beast_battle.zip`.

#[cfg(test)]
mod tests;

use std::{collections::btree_map::Entry, fs, path::Path};

use anyhow::{Result, ensure};

use crate::{
    checkout,
    dist::{self, Files, read},
    library::{self, Flavour},
    platform::Platform,
};

/// Builds whichever libraries, of `platform` and of this machine, are not in the folder `prebuilt`.
pub fn run(platform: Platform, prebuilt: Option<&Path>) -> Result<()> {
    let mut libraries = prebuilt.map_or(Ok(Files::new()), find_libraries)?;
    // The other platform is first, so that a missing tool is named before any long build.
    for platform in [platform, Platform::host()] {
        for flavour in Flavour::ALL {
            if let Entry::Vacant(entry) = libraries.entry(flavour.library(platform)) {
                entry.insert(read(&library::build_to_ship(platform, flavour)?)?);
            }
        }
    }
    let names: Vec<_> = libraries.keys().cloned().collect();
    let path = dist::write("beast_battle.zip", &pack(libraries)?)?;
    println!("Wrote {}, with:\n  {}", path.display(), names.join("\n  "));
    Ok(())
}

/// The libraries anywhere below `folder`. One that Godot would never load is an error.
fn find_libraries(folder: &Path) -> Result<Files> {
    let entries = fs::read_to_string(checkout::addon().join("beast_battle.gdextension"))?;
    let mut found = Files::new();
    for file in checkout::source_files(folder)? {
        let name = format!("bin/{}", file.file_name().unwrap_or_default().display());
        let kind = file.extension().unwrap_or_default();
        let is_library = Platform::ALL.iter().any(|it| kind == it.library_extension);
        // On Windows, the editor loads a copy whose name starts with a tilde, and can leave it.
        if !is_library || name.starts_with("bin/~") {
            continue;
        }
        ensure!(
            entries.contains(&format!("\"{name}\"")),
            "{} has a name that beast_battle.gdextension does not list",
            file.display()
        );
        ensure!(
            found.insert(name.clone(), read(&file)?).is_none(),
            "{} holds more than one {name}",
            folder.display()
        );
    }
    ensure!(!found.is_empty(), "{} holds no library", folder.display());
    Ok(found)
}

/// A zip of the addon's sources and `libraries`, to unpack into a project's folder.
fn pack(libraries: Files) -> Result<Vec<u8>> {
    let mut files = libraries;
    for file in checkout::source_files(&checkout::addon())? {
        let name = file.strip_prefix(checkout::addon())?.to_string_lossy();
        files.insert(name.replace('\\', "/"), read(&file)?);
    }
    dist::zip("addons/beast_battle", files, None)
}
