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
        let debians = godot.with_file_name("godot-template-release");
        let mut template = Self::at(godot, platform, debians)?;
        let installed = dirs::data_dir().map(|data| data.join(&template.place));
        match installed.filter(|file| file.is_file()) {
            Some(file) => template.file = file,
            None if platform.is_host() && template.file.is_file() && !only_official => {
                template.is_local = true;
            }
            None => {
                let (cache, releases) = (Cache::of_user()?, official::releases());
                template.file =
                    official::install_template(&cache, &releases, &release(godot)?, platform)
                        .context(
                            "found no export template; the Godot editor can install them too",
                        )?;
            }
        }
        Ok(template)
    }

    /// `file`, as the template of `godot` for `platform`.
    pub fn at(godot: &Path, platform: Platform, file: PathBuf) -> Result<Self> {
        let godot_folder = if OS == "linux" { "godot" } else { "Godot" };
        let folder = release(godot)?.template_folder();
        let place = [godot_folder, "export_templates", &folder, platform.template];
        Ok(Self {
            platform,
            file,
            place: place.iter().collect(),
            is_local: false,
        })
    }
}

fn release(godot: &Path) -> Result<Release> {
    let printed = process::read(Command::new(godot).arg("--version"))?;
    Release::parse(&printed).context("Godot gives no version")
}
