//! Downloads Godot's official release, and checks it against its published SHA-512 sums.

use std::{
    env::{self, consts::OS},
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};
use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;

use super::release::Release;
use crate::{cache::Cache, platform::Platform, process};

/// Unlike the engine's own repository, this one has the pre-releases too.
const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const VERSION: &str = "4.6.3-stable";
const SUMS: &str = "SHA512-SUMS.txt";

/// The address of the releases: `$BEAST_GODOT_MIRROR`, or else Godot's own.
pub fn releases() -> String {
    let mirror = env::var("BEAST_GODOT_MIRROR").ok();
    mirror
        .filter(|it| !it.is_empty())
        .unwrap_or(RELEASES.into())
}

/// Returns the editor, fetched from below the address `releases` if it is not cached.
pub fn install(cache: &Cache, releases: &str) -> Result<PathBuf> {
    let (archive, program) = host_build();
    let folder = cache.entry(&format!("godot-{VERSION}"), |folder| {
        let download = fetch(releases, VERSION, &archive, folder)?;
        ZipArchive::new(File::open(&download)?)?.extract(folder)?;
        ensure!(
            folder.join(&program).is_file(),
            "{archive} does not hold {program}"
        );
        Ok(())
    })?;
    Ok(folder.join(program))
}

/// Returns the export template of `platform`. Those of the others are kept, to download only once.
pub fn install_template(
    cache: &Cache,
    releases: &str,
    release: &Release,
    platform: Platform,
) -> Result<PathBuf> {
    let entry = format!("godot-templates-{}", release.template_folder());
    let folder = cache.entry(&entry, |folder| {
        let archive = release.template_archive();
        let download = fetch(releases, &release.tag(), &archive, folder)?;
        let mut templates = ZipArchive::new(File::open(&download)?)?;
        for name in Platform::ALL.map(|platform| platform.template) {
            if let Some(index) = templates.index_for_name(&format!("templates/{name}")) {
                let mut file = File::create(folder.join(name))?;
                io::copy(&mut templates.by_index(index)?, &mut file)?;
            }
        }
        Ok(())
    })?;
    let file = folder.join(platform.template);
    ensure!(
        file.is_file(),
        "{} does not hold {}",
        release.template_archive(),
        platform.template
    );
    Ok(file)
}

/// The name of this machine's archive, and the path of the program in it.
fn host_build() -> (String, String) {
    let name = format!("Godot_v{VERSION}_{}", Platform::host().editor);
    let program = match OS {
        "macos" => "Godot.app/Contents/MacOS/Godot".to_owned(),
        "windows" => name.replace(".exe", "_console.exe"),
        _ => name.clone(),
    };
    (format!("{name}.zip"), program)
}

/// One archive of a release, as a temporary file in `folder`, if its sum is the published one.
fn fetch(releases: &str, tag: &str, archive: &str, folder: &Path) -> Result<TempPath> {
    let sums = download(&format!("{releases}/{tag}/{SUMS}"), "--silent", folder)?;
    let sums = fs::read_to_string(&sums)?;
    let published = sums
        .lines()
        .find_map(|line| line.split_once("  ").filter(|(_, name)| *name == archive))
        .with_context(|| format!("{SUMS} does not list {archive}"))?;
    eprintln!("Downloading {archive}");
    let file = download(
        &format!("{releases}/{tag}/{archive}"),
        "--progress-bar",
        folder,
    )?;
    ensure!(
        sum(&file)? == published.0,
        "{archive} does not match its published SHA-512 sum"
    );
    Ok(file)
}

/// curl comes with Windows and macOS, and spares every build a TLS library.
fn download(url: &str, progress: &str, folder: &Path) -> Result<TempPath> {
    let file = NamedTempFile::new_in(folder)?.into_temp_path();
    process::run(
        Command::new("curl")
            .args(["--fail", "--location", progress, "--show-error"])
            .args(["--connect-timeout", "30", "--speed-time", "60", "--output"])
            .arg(&file)
            .arg(url),
    )
    .with_context(|| format!("cannot download {url}"))?;
    Ok(file)
}

/// Reads a piece at a time, since the templates come to over a gigabyte.
fn sum(file: &Path) -> Result<String> {
    let mut reader = BufReader::new(File::open(file)?);
    let mut hasher = Sha512::new();
    while let piece @ [_, ..] = reader.fill_buf()? {
        hasher.update(piece);
        let length = piece.len();
        reader.consume(length);
    }
    Ok(hex::encode(hasher.finalize()))
}

#[cfg(test)]
mod tests;
