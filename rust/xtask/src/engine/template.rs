//! Finds or installs the export template that goes with a Godot.

use std::{
    env::consts::OS,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::{official, release::Release};
use crate::{cache::Cache, platform::Platform, process};

pub struct Template {
    pub platform: Platform,
    pub file: PathBuf,
    /// Where Godot looks for it, below the user's data folder.
    pub place: PathBuf,
    /// Debian's links to this machine's libraries, so games made with it run only here.
    pub is_local: bool,
}

impl Template {
    /// The one that the editor has installed, else Debian's beside `godot`, else the official one.
    pub fn locate(godot: &Path, platform: Platform, only_official: bool) -> Result<Self> {
        let release = release(godot)?;
        let place = place(&release, platform);
        let installed = dirs::data_dir().map(|data| data.join(&place));
        let debians = godot.with_file_name("godot-template-release");
        let (file, is_local) = match installed.filter(|file| file.is_file()) {
            Some(file) => (file, false),
            None if platform.is_host() && debians.is_file() && !only_official => (debians, true),
            None => {
                let (cache, releases) = (Cache::of_user()?, official::releases());
                let file = official::install_template(&cache, &releases, &release, platform)
                    .context("found no export template; the Godot editor can install them too")?;
                (file, false)
            }
        };
        Ok(Self {
            platform,
            file,
            place,
            is_local,
        })
    }

    /// `file`, as the template of `godot` for `platform`.
    pub fn at(godot: &Path, platform: Platform, file: PathBuf) -> Result<Self> {
        let place = place(&release(godot)?, platform);
        Ok(Self {
            platform,
            file,
            place,
            is_local: false,
        })
    }
}

fn place(release: &Release, platform: Platform) -> PathBuf {
    let godot_folder = if OS == "linux" { "godot" } else { "Godot" };
    let folder = release.template_folder();
    PathBuf::from_iter([godot_folder, "export_templates", &folder, platform.template])
}

fn release(godot: &Path) -> Result<Release> {
    let printed = process::read(Command::new(godot).arg("--version"))?;
    Release::parse(&printed).context("Godot gives no version")
}
