//! Runs Windows programs under Wine, in a prefix of the cache.

use std::{path::PathBuf, process::Command};

use anyhow::{Result, ensure};

use crate::{cache::Cache, process};

pub struct Wine {
    prefix: PathBuf,
}

impl Wine {
    pub fn set_up() -> Result<Self> {
        ensure!(
            process::is_installed("wine"),
            "testing for Windows needs Wine. On Debian or Ubuntu, run `sudo apt install wine wine64`"
        );
        let prefix = Cache::of_user()?.entry("wine-prefix", |prefix| {
            let wine = Self {
                prefix: prefix.into(),
            };
            process::capture(wine.command().args(["wineboot", "--init"]))?;
            let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
            let source = include_str!("bcryptprimitives.c");
            super::compile(source, &["-shared"], &library)
        })?;
        Ok(Self { prefix })
    }

    /// Takes a program and its arguments.
    pub fn command(&self) -> Command {
        let mut wine = Command::new("wine");
        self.configure(&mut wine);
        wine
    }

    /// Makes `command`, Wine itself or a Cargo, run Windows programs in this prefix.
    pub fn configure(&self, command: &mut Command) {
        command
            .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
            .env("WINEPREFIX", &self.prefix)
            .env("WINEDEBUG", "-all")
            // Wine would offer to download .NET and a browser, and add to the desktop's menus.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
    }
}
