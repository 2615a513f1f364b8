//! Writing a file whole, or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

/// The pauses between tries at a rename. A virus scanner may hold a new file for a moment.
const PAUSES: [Duration; 3] = [
    Duration::from_millis(20),
    Duration::from_millis(100),
    Duration::from_millis(500),
];

/// Puts `text` at `path`. If that fails, what was there is left as it was.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe holds nothing to lose, and must not be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok(fs::write(path, text)?);
    }
    // A link stays a link, to the new text.
    let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let folder = path.parent().context("it has no folder")?;
    let mut draft = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
    if let Some(old) = old {
        ensure!(!old.permissions().readonly(), "it is read-only");
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    rename(draft.into_temp_path(), &path, thread::sleep)
}

fn rename(mut draft: TempPath, path: &Path, mut wait: impl FnMut(Duration)) -> Result<()> {
    for pause in PAUSES {
        match draft.persist(path) {
            Ok(()) => return Ok(()),
            Err(failure) => draft = failure.path,
        }
        wait(pause);
    }
    Ok(draft.persist(path).map_err(|failure| failure.error)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_once_is_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report.html");
        let draft = tempfile::NamedTempFile::new_in(&folder).unwrap();
        fs::write(&draft, "new").unwrap();
        fs::create_dir(&path).unwrap();
        let make_way = |_| fs::remove_dir(&path).unwrap();
        rename(draft.into_temp_path(), &path, make_way).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }
}
