//! Finds a Rust that can compile for other systems, or installs one.

use std::{
    env,
    ffi::OsString,
    iter,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{cache::Cache, checkout, process};

/// The oldest Rust that the project supports, which these builds therefore check too.
const SPARE_VERSION: &str = env!("CARGO_PKG_RUST_VERSION");
/// conda-forge has no standard library for MinGW, so that one is built from its source.
const SPARE_PACKAGES: [&str; 4] = [
    "rust-src",
    "rust-std-aarch64-apple-darwin",
    "rust-std-x86_64-apple-darwin",
    "rust-std-x86_64-pc-windows-msvc",
];

/// A Cargo and its targets. The default is the user's own, for this machine.
#[derive(Default)]
pub struct Toolchain {
    /// The folder of Cargo and the compiler, if they are not the user's own.
    programs: Option<PathBuf>,
    args: Vec<String>,
    variables: Vec<(&'static str, OsString)>,
}

/// What a compiler has of its targets' standard libraries.
#[derive(PartialEq, Debug)]
enum StandardLibrary {
    Built,
    Source,
    Missing,
}

impl Toolchain {
    /// The user's own if it can compile for `targets`, and otherwise conda-forge's, in the cache.
    pub fn for_targets(targets: &[&str]) -> Result<Self> {
        let mut toolchain = Self::default();
        let args = targets.iter().map(|target| format!("--target={target}"));
        toolchain.args.extend(args);
        match standard_library(&toolchain.sysroot()?, targets) {
            StandardLibrary::Built => return Ok(toolchain),
            StandardLibrary::Source => {}
            StandardLibrary::Missing => {
                let programs = install_spare(targets)?.join("bin");
                let path = env::var_os("PATH").unwrap_or_default();
                let path = iter::once(programs.clone()).chain(env::split_paths(&path));
                toolchain.variables.extend([
                    ("PATH", env::join_paths(path)?),
                    ("CARGO", programs.join("cargo").into()),
                ]);
                toolchain.programs = Some(programs);
            }
        }
        if standard_library(&toolchain.sysroot()?, targets) != StandardLibrary::Built {
            toolchain.args.push("-Zbuild-std".into());
        }
        // In the usual folder, these builds and the everyday ones would each undo the other's work.
        let folder = checkout::target_folder()?.join("cross");
        toolchain.variables.extend([
            ("CARGO_TARGET_DIR", folder.into()),
            ("RUSTC_BOOTSTRAP", "1".into()),
        ]);
        Ok(toolchain)
    }

    /// A Cargo subcommand on the workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let own = checkout::cargo(subcommand);
        let spare = self.programs.as_ref().map(|folder| folder.join("cargo"));
        let mut cargo = Command::new(spare.unwrap_or_else(|| own.get_program().into()));
        cargo.args(own.get_args()).args(&self.args);
        cargo.envs(self.variables.iter().cloned());
        cargo
    }

    fn sysroot(&self) -> Result<PathBuf> {
        let rustc = self.programs.clone().unwrap_or_default().join("rustc");
        let printed = process::read(Command::new(rustc).arg("--print=sysroot"))?;
        Ok(printed.trim_end().into())
    }
}

fn standard_library(sysroot: &Path, targets: &[&str]) -> StandardLibrary {
    let has = |part: &str| sysroot.join("lib/rustlib").join(part).exists();
    if targets.iter().all(|target| has(&format!("{target}/lib"))) {
        StandardLibrary::Built
    } else if has("src/rust/library/std") {
        StandardLibrary::Source
    } else {
        StandardLibrary::Missing
    }
}

fn install_spare(targets: &[&str]) -> Result<PathBuf> {
    ensure!(
        process::is_installed("micromamba"),
        "your Rust cannot compile for {targets}. Run `rustup target add {targets}`; \
         or install micromamba, which then fetches a Rust that can",
        targets = targets.join(" ")
    );
    // Some versions of micromamba refuse a folder that exists, as the entry does.
    let environment = "env";
    let entry = Cache::of_user()?.entry(&format!("rust-{SPARE_VERSION}"), |folder| {
        let mut micromamba = Command::new("micromamba");
        micromamba
            .args(["create", "--yes", "--quiet", "--prefix"])
            .arg(folder.join(environment))
            .args(["--override-channels", "--channel", "conda-forge"])
            .arg(format!("rust={SPARE_VERSION}"))
            .args(SPARE_PACKAGES);
        process::capture(&mut micromamba).map(drop)
    })?;
    Ok(entry.join(environment))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::platform::Platform;

    #[test]
    fn an_installed_target_is_used_as_it_is() {
        let target = process::read(Command::new("rustc").arg("--print=host-tuple")).unwrap();
        let target = target.trim();
        let cargo = Toolchain::for_targets(&[target]).unwrap().cargo("build");
        assert_eq!(cargo.get_program(), checkout::cargo("build").get_program());
        assert_eq!(cargo.get_envs().count(), 0);
        let last = cargo.get_args().last().unwrap();
        assert_eq!(last, format!("--target={target}").as_str());
    }

    #[test]
    fn the_source_stands_in_unless_every_target_is_installed() {
        let sysroot = tempfile::tempdir().unwrap();
        let targets = Platform::MACOS.targets;
        let with = |part: &str| {
            fs::create_dir_all(sysroot.path().join("lib/rustlib").join(part)).unwrap();
            standard_library(sysroot.path(), targets)
        };
        assert_eq!(with("aarch64-apple-darwin/lib"), StandardLibrary::Missing);
        assert_eq!(with("src/rust/library/std"), StandardLibrary::Source);
        assert_eq!(with("x86_64-apple-darwin/lib"), StandardLibrary::Built);
    }
}
