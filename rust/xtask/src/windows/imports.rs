//! Checks that a Windows program or library needs nothing that a player would have to install.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use object::{Object, read::pe::PeFile64};

/// The parts of Windows 10 that Rust's standard library and common crates use.
const SYSTEM_LIBRARIES: [&str; 13] = [
    "advapi32.dll",
    "bcrypt.dll",
    "bcryptprimitives.dll",
    "combase.dll",
    "dbghelp.dll",
    "kernel32.dll",
    "msvcrt.dll",
    "ntdll.dll",
    "ole32.dll",
    "shell32.dll",
    "user32.dll",
    "userenv.dll",
    "ws2_32.dll",
];

pub fn check(file: &Path) -> Result<()> {
    let unreadable = || format!("cannot read the imports of {}", file.display());
    let mut foreign = libraries(file).with_context(unreadable)?;
    foreign.retain(|library| !comes_with_windows(library));
    ensure!(
        foreign.is_empty(),
        "{} needs {}, which Windows does not come with. \
         If RUSTFLAGS is set, add `-C target-feature=+crt-static` to it",
        file.display(),
        foreign.join(" and ")
    );
    Ok(())
}

fn libraries(file: &Path) -> Result<Vec<String>> {
    let bytes = fs::read(file)?;
    PeFile64::parse(&*bytes)?
        .import_libraries()?
        .map(|library| Ok(String::from_utf8_lossy(library?.name()).into_owned()))
        .collect()
}

fn comes_with_windows(library: &str) -> bool {
    let library = library.to_lowercase();
    library.starts_with("api-ms-win-") || SYSTEM_LIBRARIES.contains(&library.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    // Evaluated by clippy too, so `cargo xtask lint --all-systems` checks it from any system.
    #[cfg(target_env = "msvc")]
    const _: () = assert!(
        cfg!(target_feature = "crt-static"),
        "the C runtime must be linked statically: see .cargo/config.toml"
    );

    #[test]
    fn the_compilers_runtimes_do_not_come_with_windows() {
        for library in [
            "VCRUNTIME140.dll",
            "libgcc_s_seh-1.dll",
            "libwinpthread-1.dll",
        ] {
            assert!(!comes_with_windows(library), "{library}");
        }
        for library in ["KERNEL32.dll", "api-ms-win-core-synch-l1-2-0.dll"] {
            assert!(comes_with_windows(library), "{library}");
        }
    }
}
