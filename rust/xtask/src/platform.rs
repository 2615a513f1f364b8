//! The systems and processors that the project ships for, and what Rust and Godot call them.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Platform {
    pub system: &'static str,
    pub processor: &'static str,
    /// Rust's targets, when the build is made on this platform itself.
    pub targets: &'static [&'static str],
    pub library_extension: &'static str,
    pub program_extension: &'static str,
    /// Its name in `export_presets.cfg`.
    pub preset: &'static str,
    /// How the name of Godot's official editor ends.
    pub editor: &'static str,
    /// Godot's export template.
    pub template: &'static str,
    /// The exported game.
    pub game: &'static str,
}

impl Platform {
    pub const LINUX: Self = Self {
        system: "linux",
        processor: "x86_64",
        targets: &["x86_64-unknown-linux-gnu"],
        library_extension: "so",
        program_extension: "",
        preset: "Linux",
        editor: "linux.x86_64",
        template: "linux_release.x86_64",
        game: "beast_card_clash.x86_64",
    };
    pub const LINUX_ARM: Self = Self {
        processor: "arm64",
        targets: &["aarch64-unknown-linux-gnu"],
        preset: "Linux arm64",
        editor: "linux.arm64",
        template: "linux_release.arm64",
        game: "beast_card_clash.arm64",
        ..Self::LINUX
    };
    pub const WINDOWS: Self = Self {
        system: "windows",
        processor: "x86_64",
        targets: &["x86_64-pc-windows-msvc"],
        library_extension: "dll",
        program_extension: "exe",
        preset: "Windows",
        editor: "win64.exe",
        template: "windows_release_x86_64.exe",
        game: "beast_card_clash.exe",
    };
    pub const MACOS: Self = Self {
        system: "macos",
        processor: "universal",
        targets: &["aarch64-apple-darwin", "x86_64-apple-darwin"],
        library_extension: "dylib",
        program_extension: "",
        preset: "macOS",
        editor: "macos.universal",
        template: "macos.zip",
        game: "Beast Card Clash.app",
    };
    pub const ALL: [Self; 4] = [Self::LINUX, Self::LINUX_ARM, Self::WINDOWS, Self::MACOS];

    /// This machine's, if the project supports it.
    pub fn detect() -> Result<Self> {
        Ok(match (OS, ARCH) {
            ("linux", "x86_64") => Self::LINUX,
            ("linux", "aarch64") => Self::LINUX_ARM,
            ("windows", "x86_64") => Self::WINDOWS,
            ("macos", _) => Self::MACOS,
            _ => bail!("the addon has no library for {OS} on {ARCH}"),
        })
    }

    pub fn host() -> Self {
        Self::detect().expect("xtask starts only on a supported platform")
    }

    /// The platform that `--platform` names, if this machine can build for it.
    pub fn parse(system: &str) -> Result<Self> {
        match system {
            _ if system == Self::host().system => Ok(Self::host()),
            "windows" => Ok(Self::WINDOWS),
            "linux" | "macos" => bail!("a build for {system} can be made only on {system}"),
            _ => bail!("the platforms are linux, macos and windows"),
        }
    }

    pub fn is_host(self) -> bool {
        self == Self::host()
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use super::*;
    use crate::{checkout, library::Flavour};

    fn read(path: &str) -> String {
        fs::read_to_string(checkout::root().join(path)).unwrap()
    }

    #[test]
    fn the_gdextension_file_lists_just_the_libraries_that_a_release_builds() {
        let entries = read("godot_project/addons/beast_battle/beast_battle.gdextension");
        let listed = entries.split('"').filter(|text| text.starts_with("bin/"));
        let built = Platform::ALL.map(|platform| Flavour::ALL.map(|it| it.library(platform)));
        assert_eq!(
            listed.collect::<BTreeSet<_>>(),
            built.iter().flatten().map(String::as_str).collect()
        );

        let release = read(".github/workflows/release.yml");
        let presets = read("godot_project/export_presets.cfg");
        for platform in Platform::ALL {
            let job = format!("name: {}-{}", platform.system, platform.processor);
            assert!(release.contains(&job), "no job has the {job}");
            assert!(presets.contains(&format!("name={:?}", platform.preset)));
        }
    }

    #[test]
    fn a_platform_that_cannot_be_built_here_is_refused() {
        assert_eq!(Platform::parse(OS).unwrap(), Platform::host());
        assert_eq!(Platform::parse("windows").unwrap(), Platform::WINDOWS);
        let error = |system| Platform::parse(system).unwrap_err().to_string();
        let other = if OS == "macos" { "linux" } else { "macos" };
        assert!(error(other).ends_with(&format!("only on {other}")));
        assert!(error("win").contains("linux, macos and windows"));
    }
}
