//! Downloads Godot's official release, and checks it against its published SHA-512 sums.

use std::{
    env::consts::{ARCH, OS},
    fs,
    io::{self, Cursor},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use zip::ZipArchive;

use crate::{cache::Cache, process};

pub const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
const VERSION: &str = "4.6.3-stable";
const SUMS: &str = "SHA512-SUMS.txt";

/// Returns the editor, fetched from below the address `releases` if it is not cached.
pub fn install(cache: &Cache, releases: &str) -> Result<PathBuf> {
    let (archive, program) = host_build()?;
    let folder = cache.entry(&format!("godot-{VERSION}"), |folder| {
        fetch(releases, VERSION, &archive, folder)?.extract(folder)?;
        ensure!(
            folder.join(&program).is_file(),
            "{archive} does not hold {program}"
        );
        Ok(())
    })?;
    Ok(folder.join(program))
}

/// Returns the export template `name` of the release `version`, such as `4.6.3-stable`.
pub fn install_template(
    cache: &Cache,
    releases: &str,
    version: &str,
    name: &str,
) -> Result<PathBuf> {
    let folder = cache.entry(&format!("godot-{version}-template"), |folder| {
        let archive = format!("Godot_v{version}_export_templates.tpz");
        let mut templates = fetch(releases, version, &archive, folder)?;
        let mut template = templates
            .by_name(&format!("templates/{name}"))
            .with_context(|| format!("{archive} does not hold {name}"))?;
        io::copy(&mut template, &mut fs::File::create(folder.join(name))?)?;
        Ok(())
    })?;
    Ok(folder.join(name))
}

/// The name of this machine's archive, and the path of the program in it.
fn host_build() -> Result<(String, String)> {
    let platform = match (OS, ARCH) {
        ("linux", "x86_64") => "linux.x86_64",
        ("linux", "aarch64") => "linux.arm64",
        ("windows", "x86_64") => "win64.exe",
        ("macos", _) => "macos.universal",
        _ => bail!("no Godot release is known for {OS} on {ARCH}"),
    };
    let name = format!("Godot_v{VERSION}_{platform}");
    let program = match OS {
        "macos" => "Godot.app/Contents/MacOS/Godot".to_owned(),
        "windows" => name.replace(".exe", "_console.exe"),
        _ => name.clone(),
    };
    Ok((format!("{name}.zip"), program))
}

/// One archive of a release, if its sum is the published one. It passes through `folder`.
fn fetch(
    releases: &str,
    version: &str,
    archive: &str,
    folder: &Path,
) -> Result<ZipArchive<Cursor<Vec<u8>>>> {
    let release = format!("{releases}/{version}");
    let sums = String::from_utf8(download(&release, SUMS, folder)?)?;
    let published = sums
        .lines()
        .find_map(|line| line.split_once("  ").filter(|(_, name)| *name == archive))
        .with_context(|| format!("{SUMS} does not list {archive}"))?;
    let bytes = download(&release, archive, folder)?;
    ensure!(
        hex::encode(Sha512::digest(&bytes)) == published.0,
        "{archive} does not match its published SHA-512 sum"
    );
    Ok(ZipArchive::new(Cursor::new(bytes))?)
}

/// curl comes with Windows and macOS, and spares every build a TLS library.
fn download(release: &str, name: &str, folder: &Path) -> Result<Vec<u8>> {
    let url = format!("{release}/{name}");
    let file = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    process::capture(
        Command::new("curl")
            .args(["--fail", "--location", "--silent", "--show-error"])
            .args(["--connect-timeout", "30", "--speed-time", "60", "--output"])
            .arg(&file)
            .arg(&url),
    )
    .with_context(|| format!("cannot download {url}"))?;
    Ok(fs::read(file)?)
}

#[cfg(test)]
mod tests;
