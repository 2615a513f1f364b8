//! Finds a Godot that is new enough, or installs one.

mod debian;
mod official;
mod release;
pub mod template;

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{cache::Cache, process};

const OLDEST: (u32, u32) = (4, 6);

/// The Godot to run: `$GODOT`, else one on `PATH`, else the cached one.
pub fn locate() -> Result<PathBuf> {
    if let Some(named) = env::var_os("GODOT").filter(|named| !named.is_empty()) {
        let named = PathBuf::from(named);
        let is_bare_name = named.components().count() == 1;
        let program = if is_bare_name {
            named
        } else {
            path::absolute(named)?
        };
        check(&program).context("GODOT does not name a usable Godot")?;
        return Ok(program);
    }
    let mut on_path = ["godot", "godot4"].into_iter().map(PathBuf::from);
    if let Some(program) = on_path.find(|program| check(program).is_ok()) {
        return Ok(program);
    }
    let cache = Cache::of_user()?;
    match debian::Host::detect() {
        Some(host) => host.install(&cache),
        None => official::install(&cache, &official::releases()),
    }
    .context("found no Godot 4.6 or later (set GODOT to use your own)")
}

/// Fails unless `program` starts and is a Godot that is new enough.
fn check(program: &Path) -> Result<()> {
    let printed = process::read(Command::new(program).arg("--version"))?;
    ensure!(
        printed
            .lines()
            .filter_map(version)
            .any(|version| version >= OLDEST),
        "{} gives its version as {:?}, but {}.{} or later is needed",
        program.display(),
        printed.lines().next().unwrap_or_default(),
        OLDEST.0,
        OLDEST.1,
    );
    Ok(())
}

fn version(line: &str) -> Option<(u32, u32)> {
    let mut parts = line.split('.');
    Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert_eq!(version("4.6.3.stable.official.abc123"), Some(OLDEST));
        assert!(version("4.10.stable.official") > Some(OLDEST));
        assert!(version("4.5.1.stable.mono") < Some(OLDEST));
        assert_eq!(version("cargo 1.95.0"), None);
    }
}
