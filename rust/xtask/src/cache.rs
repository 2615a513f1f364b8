//! Tools that are installed once for each user, outside the checkout.

use std::{
    env,
    fs::{self, File},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};

pub struct Cache {
    pub folder: PathBuf,
}

impl Cache {
    /// `$BEAST_CACHE`, or else a folder in the system's place for caches.
    pub fn of_user() -> Result<Self> {
        let folder = match env::var_os("BEAST_CACHE").filter(|folder| !folder.is_empty()) {
            Some(folder) => path::absolute(folder)?,
            None => dirs::cache_dir()
                .context("this user has no cache folder; set BEAST_CACHE to one")?
                .join("beast-card-clash"),
        };
        Ok(Self { folder })
    }

    /// The folder `name`, which `install` fills from empty unless it once ran to its end.
    ///
    /// Installs hold absolute paths, so they are made in place and marked, not moved.
    pub fn entry(&self, name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let entry = self.folder.join(name);
        let mark = entry.join(".complete");
        if mark.exists() {
            return Ok(entry);
        }
        let _lock = lock(&self.folder.join(format!("{name}.lock")))?;
        if !mark.exists() {
            eprintln!("Installing {name} into {}", self.folder.display());
            if entry.exists() {
                fs::remove_dir_all(&entry)?;
            }
            fs::create_dir(&entry)?;
            install(&entry).with_context(|| format!("cannot install {name}"))?;
            File::create(mark)?;
        }
        Ok(entry)
    }
}

/// Waits for other processes to let go of `path`, and holds it until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let take = || {
        fs::create_dir_all(path.with_file_name(""))?;
        let file = File::create(path)?;
        file.lock().map(|()| file)
    };
    take().with_context(|| format!("cannot lock {}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicU32, Ordering},
        thread,
    };

    use super::*;

    #[test]
    fn an_interrupted_install_starts_again_from_empty() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache {
            folder: folder.path().into(),
        };
        let interrupted = cache.entry("tool", |entry| {
            fs::write(entry.join("half"), "")?;
            anyhow::bail!("interrupted")
        });
        assert!(interrupted.is_err());

        let entry = cache
            .entry("tool", |entry| Ok(fs::write(entry.join("whole"), "")?))
            .unwrap();
        assert!(entry.join("whole").exists());
        assert!(!entry.join("half").exists());
    }

    #[test]
    fn callers_at_once_install_once() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache {
            folder: folder.path().join("new"),
        };
        let installs = AtomicU32::new(0);
        let install = |_: &Path| {
            installs.fetch_add(1, Ordering::Relaxed);
            Ok(())
        };
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| cache.entry("tool", install).unwrap());
            }
        });
        assert_eq!(installs.into_inner(), 1);
    }
}
