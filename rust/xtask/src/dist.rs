//! Writes the zips of `dist/`.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::checkout;

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A zip of `files`, below `folder`. The one that `program` names is executable.
pub fn zip(folder: &str, files: Files, program: Option<&str>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        let mut options = SimpleFileOptions::default();
        if program == Some(&name) {
            options = options.unix_permissions(0o755);
        }
        if cfg!(test) {
            // Unoptimised code takes seconds to deflate a debug library.
            options = options.compression_method(CompressionMethod::Stored);
        }
        zip.start_file(format!("{folder}/{name}"), options)?;
        zip.write_all(&contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes `dist/<name>`, and returns its path.
pub fn write(name: &str, contents: &[u8]) -> Result<PathBuf> {
    let path = checkout::root().join("dist").join(name);
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(&path, contents))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
