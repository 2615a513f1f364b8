//! Builds the extension, and puts it where the `.gdextension` file looks for it.

use std::{
    env::consts::{DLL_EXTENSION, EXE_EXTENSION},
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::{checkout, platform::Platform, process, toolchain::Toolchain, windows};

pub const PACKAGE: &str = "beast-battle";
/// What Cargo calls its library.
pub const NAME: &str = "beast_battle";

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// The editor's library holds the F1 help, which exported games must do without.
#[derive(Clone, Copy)]
pub enum Flavour {
    Editor,
    Export,
}

impl Flavour {
    pub const ALL: [Self; 2] = [Self::Editor, Self::Export];

    /// Its entry in the `.gdextension` file.
    pub fn library(self, platform: Platform) -> String {
        let suffix = match self {
            Self::Editor => ".editor",
            Self::Export => "",
        };
        format!(
            "bin/{NAME}.{}.{}{suffix}.{}",
            platform.system, platform.processor, platform.library_extension
        )
    }
}

/// Builds a release library for other machines.
pub fn build_to_ship(platform: Platform, flavour: Flavour) -> Result<PathBuf> {
    let mut args = vec!["--package", PACKAGE];
    if let Flavour::Export = flavour {
        args.push("--no-default-features");
    }
    build_release(platform, NAME, &args, platform.library_extension)
}

/// Builds the library or program `name` for other machines: on macOS, one for both processors.
pub fn build_release(
    platform: Platform,
    name: &str,
    args: &[&str],
    extension: &str,
) -> Result<PathBuf> {
    let toolchain = if platform.is_host() {
        Toolchain::default()
    } else {
        windows::toolchain()?
    };
    let build = |more: &[&str]| {
        let args = [args, &["--release"], more].concat();
        build_file(&toolchain, name, &args, extension)
    };
    if platform == Platform::MACOS {
        let parts = platform.targets.iter().map(|target| {
            build(&["--target", target])
                .with_context(|| format!("a universal build needs `rustup target add {target}`"))
        });
        return join_processors(&parts.collect::<Result<Vec<_>>>()?);
    }
    let built = build(&[])?;
    if platform == Platform::WINDOWS {
        windows::imports::check(&built)?;
    }
    Ok(built)
}

fn join_processors(parts: &[PathBuf]) -> Result<PathBuf> {
    let universal = parts[0].with_extension("universal");
    let mut lipo = Command::new("lipo");
    process::capture(
        lipo.arg("-create")
            .args(parts)
            .arg("-output")
            .arg(&universal),
    )?;
    Ok(universal)
}

/// Builds the library that Godot's editor binary loads, in the editor and in a game that it runs.
pub fn update(profile: Profile) -> Result<()> {
    let profile = match profile {
        Profile::Debug => "dev",
        Profile::Release => "release",
    };
    let built = build(NAME, &["--package", PACKAGE, "--profile", profile])?;
    let installed = checkout::addon().join(Flavour::Editor.library(Platform::host()));
    install(&built, &installed).with_context(|| format!("cannot write {}", installed.display()))
}

/// Runs `cargo build` with `args`, and returns the dynamic library of the crate `name`.
pub fn build(name: &str, args: &[&str]) -> Result<PathBuf> {
    build_file(&Toolchain::default(), name, args, DLL_EXTENSION)
}

/// Runs `cargo build` with `args`, and returns the program `name`.
pub fn build_program(name: &str, args: &[&str]) -> Result<PathBuf> {
    build_file(&Toolchain::default(), name, args, EXE_EXTENSION)
}

/// Runs `cargo build` with `args`, and returns the file of the crate `name` that has `extension`.
pub fn build_file(
    toolchain: &Toolchain,
    name: &str,
    args: &[&str],
    extension: &str,
) -> Result<PathBuf> {
    let mut cargo = toolchain.cargo("build");
    cargo
        .args(args)
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit());
    let output = cargo
        .output()
        .with_context(|| process::cannot_start(&cargo))?;
    anyhow::ensure!(output.status.success(), "{name} does not build");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map_while(Result::ok)
        .filter(|message| message["target"]["name"] == name)
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(|file| file.extension().unwrap_or_default() == extension)
        .with_context(|| format!("cargo built no file for {name}"))
}

/// Renames a copy into place, since writing to a loaded library crashes the Godot that has it.
/// An unchanged one is left alone, or an open editor would reload it.
pub fn install(built: &Path, installed: &Path) -> Result<()> {
    if installed.exists() && fs::read(installed)? == fs::read(built)? {
        return Ok(());
    }
    let folder = installed.with_file_name("");
    fs::create_dir_all(&folder)?;
    let copy = NamedTempFile::new_in(folder)?.into_temp_path();
    fs::copy(built, &copy)?;
    Ok(copy.persist(installed)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_is_replaced_only_when_it_changed_and_never_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let [built, installed, loaded] =
            ["built", "bin/installed", "loaded"].map(|name| folder.path().join(name));
        fs::write(&built, "old").unwrap();
        install(&built, &installed).unwrap();
        fs::hard_link(&installed, &loaded).unwrap();

        fs::write(&built, "new").unwrap();
        install(&built, &installed).unwrap();
        assert_eq!(fs::read(&installed).unwrap(), b"new");
        assert_eq!(fs::read(&loaded).unwrap(), b"old");

        let modified = || installed.metadata().unwrap().modified().unwrap();
        let file = fs::File::options().write(true).open(&installed).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        install(&built, &installed).unwrap();
        assert_eq!(modified(), std::time::UNIX_EPOCH);
    }
}
