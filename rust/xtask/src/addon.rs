//! `cargo xtask addon`: packs the addon, with release libraries, into `dist/beast_battle.zip`.

pub mod notices;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, btree_map::Entry},
    fs,
    io::{Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    checkout,
    library::{self, Flavour},
};

/// Contents by path within the addon's folder.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds whichever of this machine's two libraries are not in the folder `prebuilt`.
pub fn run(prebuilt: Option<&Path>) -> Result<()> {
    let mut files = prebuilt.map_or(Ok(Files::new()), find_libraries)?;
    for flavour in [Flavour::Editor, Flavour::Export] {
        if let Entry::Vacant(entry) = files.entry(flavour.library()) {
            entry.insert(read(&library::build_to_ship(flavour)?)?);
        }
    }
    let names: Vec<_> = files.keys().cloned().collect();
    files.insert("THIRD_PARTY.txt".into(), notices::text()?.into());

    let path = checkout::root().join("dist/beast_battle.zip");
    let zip = pack(files)?;
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(&path, zip))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("Wrote {}, with:\n  {}", path.display(), names.join("\n  "));
    Ok(())
}

/// The libraries anywhere below `folder`. One that Godot would never load is an error.
fn find_libraries(folder: &Path) -> Result<Files> {
    let entries = fs::read_to_string(checkout::addon().join("beast_battle.gdextension"))?;
    let mut found = Files::new();
    for file in checkout::source_files(folder)? {
        let kind = file.extension().unwrap_or_default();
        if !["dll", "dylib", "so"].iter().any(|it| kind == *it) {
            continue;
        }
        let name = format!("bin/{}", file.file_name().unwrap_or_default().display());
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

/// A zip of `built`, the addon's sources and the licence, to unpack into a project's folder.
fn pack(built: Files) -> Result<Vec<u8>> {
    let mut files = built;
    files.insert("LICENSE".into(), read(&checkout::root().join("LICENSE"))?);
    for file in checkout::source_files(&checkout::addon())? {
        let name = file.strip_prefix(checkout::addon())?.to_string_lossy();
        files.insert(name.replace('\\', "/"), read(&file)?);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        let mut options = SimpleFileOptions::default();
        if cfg!(test) {
            // Unoptimised code takes seconds to deflate a debug library.
            options = options.compression_method(zip::CompressionMethod::Stored);
        }
        zip.start_file(format!("addons/beast_battle/{name}"), options)?;
        zip.write_all(&contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
