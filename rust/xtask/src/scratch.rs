//! A throw-away Godot project, for testing these tools in real Godot.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::{engine, project::Project};

pub struct Scratch {
    /// Lies in `project/` below the root.
    pub project: Project,
    pub root: TempDir,
}

impl Scratch {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let project = Project {
            godot: engine::locate().unwrap(),
            folder: root.path().join("project"),
        };
        let scratch = Self { project, root };
        scratch.write("project/project.godot", "config_version=5\n");
        scratch
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.root.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, contents).unwrap();
        file
    }
}
