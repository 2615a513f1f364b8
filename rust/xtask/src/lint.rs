//! `cargo xtask lint`: every check runs, so that one pass shows all that is left to fix.

mod annotations;
mod gdtoolkit;

use anyhow::{Result, ensure};

use crate::{
    checkout, library::Profile, platform::Platform, process, project::Project, toolchain::Toolchain,
};

pub fn run(all_systems: bool) -> Result<()> {
    let mut failed = Vec::new();
    let mut check = |name: &'static str, run: fn() -> Result<()>| {
        eprintln!("Running {name}");
        if let Err(error) = run() {
            eprintln!("{error:#}");
            failed.push(name);
        }
    };
    check("rustfmt", || {
        process::run(checkout::cargo("fmt").args(["--all", "--check"]))
    });
    check("gdformat", || gdtoolkit::run("gdformat", &["--check"]));
    check("gdlint", || gdtoolkit::run("gdlint", &[]));
    check("clippy", || clippy(&Toolchain::default()));
    if all_systems {
        check("clippy for Windows and macOS", || {
            let targets = [Platform::WINDOWS.targets, Platform::MACOS.targets].concat();
            clippy(&Toolchain::for_targets(&targets)?)
        });
    }
    check("the type annotation check", || {
        annotations::check(&Project::set_up(Profile::Debug)?)
    });
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    eprintln!("All lints pass.");
    Ok(())
}

fn clippy(toolchain: &Toolchain) -> Result<()> {
    let args = ["--workspace", "--all-targets", "--", "--deny", "warnings"];
    process::run(toolchain.cargo("clippy").args(args))
}
