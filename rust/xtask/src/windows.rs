//! Builds for Windows on another system, with MinGW.

pub mod imports;
pub mod wine;

use std::{fs, path::Path, process::Command};

use anyhow::{Result, ensure};

use crate::{process, toolchain::Toolchain};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
const COMPILER: &str = "x86_64-w64-mingw32-gcc";

pub fn toolchain() -> Result<Toolchain> {
    ensure!(
        process::is_installed(COMPILER),
        "a build for Windows needs MinGW's {COMPILER}. \
         On Debian or Ubuntu, run `sudo apt install gcc-mingw-w64-x86-64-win32`"
    );
    Toolchain::for_targets(&[TARGET])
}

/// Compiles the C code `source` into the program or library `output`.
pub fn compile(source: &str, args: &[&str], output: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("source.c");
    fs::write(&file, source)?;
    let mut compiler = Command::new(COMPILER);
    process::capture(compiler.arg(file).args(args).arg("-o").arg(output)).map(drop)
}
