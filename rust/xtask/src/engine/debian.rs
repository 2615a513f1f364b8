//! Unpacks Debian's signed Godot packages into the cache, without root.
//!
//! Only a suite newer than the host's has Godot 4, so its C library comes along, and the programs
//! are patched to load that one.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow};

use crate::{cache::Cache, process};

const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
/// Each is the name of a package, and of its program in `usr/bin`.
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
/// Godot opens these at run time, so its package does not depend on them.
const WINDOW_PACKAGES: [&str; 8] = [
    "libegl1",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libxcursor1",
    "libxi6",
    "libxinerama1",
    "libxrandr2",
];
/// These have run paths of their own, which would lead them to the host's libraries.
const STRAYING_LIBRARIES: [&str; 3] = ["libpulse.so", "libpulse-simple.so", "libLLVM"];

pub struct Host {
    codename: String,
    libraries: &'static str,
    loader: &'static str,
}

impl Host {
    /// This machine, if it runs Debian on a processor that the addon supports.
    pub fn detect() -> Option<Self> {
        let release = fs::read_to_string("/etc/os-release").ok()?;
        let field = |key| release.lines().find_map(|line| line.strip_prefix(key));
        let (libraries, loader) = match (field("ID=")?, env::consts::ARCH) {
            ("debian", "x86_64") => ("usr/lib/x86_64-linux-gnu", "ld-linux-x86-64.so.2"),
            ("debian", "aarch64") => ("usr/lib/aarch64-linux-gnu", "ld-linux-aarch64.so.1"),
            _ => return None,
        };
        let codename = field("VERSION_CODENAME=").unwrap_or("sid").to_owned();
        Some(Self {
            codename,
            libraries,
            loader,
        })
    }

    /// Returns the editor. The two export templates lie beside it.
    pub fn install(&self, cache: &Cache) -> Result<PathBuf> {
        let editor = "usr/bin/godot";
        let root = cache.entry(&format!("godot-debian-{SUITE}"), |root| {
            let state = root.join("apt");
            for package in self.download(&state)? {
                process::capture(
                    Command::new("dpkg-deb")
                        .arg("--extract")
                        .arg(package)
                        .arg(root),
                )?;
            }
            fs::remove_dir_all(state)?;
            self.relink(root)?;
            super::check(&root.join(editor))
        })?;
        Ok(root.join(editor))
    }

    fn download(&self, state: &Path) -> Result<Vec<PathBuf>> {
        configure_apt(state)?;
        self.update_lists(state)?;
        process::capture(
            apt(state)
                .args([
                    "install",
                    "--yes",
                    "--download-only",
                    "--no-install-recommends",
                    "patchelf",
                ])
                .args(PROGRAMS)
                .args(WINDOW_PACKAGES),
        )?;
        let mut packages = entries(&state.join("cache/archives"))?;
        packages.retain(|file| file.extension().is_some_and(|extension| extension == "deb"));
        Ok(packages)
    }

    /// Other vendors' sources can look like Debian's, but only a mirror has Debian's signature.
    fn update_lists(&self, state: &Path) -> Result<()> {
        let sources = process::read(Command::new("apt-get").args([
            "indextargets",
            "--no-release-info",
            "--format",
            "$(RELEASE) $(COMPONENT) $(REPO_URI)",
        ]))?;
        let mut failure = anyhow!("apt's sources name no Debian mirror");
        for mirror in mirrors(&sources, &self.codename) {
            let source = format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n");
            fs::write(state.join("sources.list"), source)?;
            match process::capture(apt(state).args(["update", "--error-on=any"])) {
                Ok(_) => return Ok(()),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    fn relink(&self, root: &Path) -> Result<()> {
        let libraries = root.join(self.libraries);
        let loader = libraries.join(self.loader);
        let patchelf = || {
            let mut command = Command::new(&loader);
            command
                .arg("--library-path")
                .arg(&libraries)
                .arg(root.join("usr/bin/patchelf"));
            command
        };
        let run_path = env::join_paths([&libraries, &libraries.join("pulseaudio")])?;
        for program in PROGRAMS.map(|name| root.join("usr/bin").join(name)) {
            process::capture(
                patchelf()
                    .arg("--set-interpreter")
                    .arg(&loader)
                    .arg(&program),
            )?;
            process::capture(
                patchelf()
                    .args(["--force-rpath", "--set-rpath"])
                    .arg(&run_path)
                    .arg(&program),
            )?;
        }
        for library in entries(&libraries)? {
            let name = library.file_name().unwrap_or_default().to_string_lossy();
            if !library.is_symlink() && STRAYING_LIBRARIES.iter().any(|stem| name.starts_with(stem))
            {
                process::capture(patchelf().arg("--remove-rpath").arg(&library))?;
            }
        }
        Ok(())
    }
}

fn mirrors<'a>(sources: &'a str, codename: &str) -> Vec<&'a str> {
    let releases = [
        codename,
        "oldstable",
        "stable",
        "testing",
        "unstable",
        "sid",
    ];
    let mut found = Vec::new();
    for line in sources.lines() {
        if let [release, "main", mirror] = line.split(' ').collect::<Vec<_>>()[..]
            && releases.contains(&release)
            && !found.contains(&mirror)
        {
            found.push(mirror);
        }
    }
    found
}

/// Keeps the host's proxy settings, but none of its state, pins, or hooks that write to the system.
fn configure_apt(state: &Path) -> Result<()> {
    for folder in ["empty", "lists/partial", "cache/archives/partial"] {
        fs::create_dir_all(state.join(folder))?;
    }
    fs::write(state.join("status"), "")?;
    let state_path = state.display();
    let settings = format!(
        r#"#clear APT::Update;
#clear APT::Install;
#clear APT::Architectures;
#clear AptCli::Hooks;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Default-Release "";
Acquire::Languages "none";
Acquire::Retries "3";
Dir::Cache "{state_path}/cache";
Dir::Cache::Archives "archives";
Dir::Etc::Preferences "{state_path}/preferences";
Dir::Etc::PreferencesParts "{state_path}/empty";
Dir::Etc::SourceList "{state_path}/sources.list";
Dir::Etc::SourceParts "{state_path}/empty";
Dir::Log "{state_path}";
Dir::State "{state_path}";
Dir::State::Lists "{state_path}/lists";
Dir::State::status "{state_path}/status";
"#
    );
    Ok(fs::write(state.join("apt.conf"), settings)?)
}

fn apt(state: &Path) -> Command {
    let mut command = Command::new("apt-get");
    command.arg("--config-file").arg(state.join("apt.conf"));
    command
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    listing.map(|entry| Ok(entry?.path())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirrors_are_the_main_sources_of_the_hosts_release() {
        let sources = "bookworm-security main file:/security/\n\
                       bookworm stable file:/vendor/\n\
                       bookworm main file:/first/\n\
                       bookworm main file:/first/\n\
                       stable main file:/second/\n";
        assert_eq!(
            mirrors(sources, "bookworm"),
            ["file:/first/", "file:/second/"]
        );
    }
}
