//! Finds or installs the export template that goes with a Godot.

use std::{
    env::consts::{ARCH, OS},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::official;
use crate::{cache::Cache, process};

pub struct Template {
    pub file: PathBuf,
    /// Where Godot looks for it, below the user's data folder.
    pub place: PathBuf,
    /// Debian's links to this machine's libraries, so games made with it run only here.
    pub is_local: bool,
}

/// The one that the editor has installed, else Debian's beside `godot`, else the official one.
pub fn locate(godot: &Path, only_official: bool) -> Result<Template> {
    let printed = process::read(Command::new(godot).arg("--version"))?;
    let (number, status) = release(&printed).context("Godot gives no version")?;
    let name = match (OS, ARCH) {
        ("windows", _) => "windows_release_x86_64.exe",
        ("macos", _) => "macos.zip",
        (_, "aarch64") => "linux_release.arm64",
        _ => "linux_release.x86_64",
    };
    let godot_folder = if OS == "linux" { "godot" } else { "Godot" };
    let place = PathBuf::from(format!(
        "{godot_folder}/export_templates/{number}.{status}/{name}"
    ));

    let installed = dirs::data_dir().map(|data| data.join(&place));
    let debians = godot.with_file_name("godot-template-release");
    let (file, is_local) = match installed.filter(|file| file.is_file()) {
        Some(file) => (file, false),
        None if debians.is_file() && !only_official => (debians, true),
        None => {
            let (cache, version) = (Cache::of_user()?, format!("{number}-{status}"));
            (
                official::install_template(&cache, official::RELEASES, &version, name)?,
                false,
            )
        }
    };
    Ok(Template {
        file,
        place,
        is_local,
    })
}

/// `("4.6.3", "stable")` from `4.6.3.stable.official.abc123`.
fn release(printed: &str) -> Option<(&str, &str)> {
    let line = printed
        .lines()
        .find(|line| super::version(line).is_some())?;
    let (number, rest) = line.split_at(line.find(char::is_alphabetic)?);
    Some((number.trim_end_matches('.'), rest.split('.').next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_its_number_and_status() {
        assert_eq!(
            release("4.6.3.stable.debian4.6.3+ds-2"),
            Some(("4.6.3", "stable"))
        );
        assert_eq!(release("noise\n4.7.rc1.official.abc"), Some(("4.7", "rc1")));
    }
}
