//! `cargo xtask lint`: every check runs, so that one pass shows all that is left to fix.

mod annotations;
mod gdtoolkit;

use anyhow::{Result, ensure};

use crate::{checkout, library::Profile, process, project::Project};

pub fn run() -> Result<()> {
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
    check("clippy", || {
        let args = ["--workspace", "--all-targets", "--", "--deny", "warnings"];
        process::run(checkout::cargo("clippy").args(args))
    });
    check("the type annotation check", || {
        annotations::check(&Project::set_up(Profile::Debug)?)
    });
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    eprintln!("All lints pass.");
    Ok(())
}
