//! `cargo xtask resave`: leaves scenes, resources and settings as the editor would write them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    checkout,
    editor_job::{self, Display},
    library::Profile,
    project::Project,
};

const MAX_PASSES: usize = 6;

/// `folder` is within the Godot project.
pub fn run(folder: Option<&str>) -> Result<()> {
    let project = Project::set_up(Profile::Debug)?;
    // The first finds errors. Only the second knows the defaults of shaders' parameters.
    let editors = [Display::Headless, Display::Window];
    let changes = changes(&project, folder.unwrap_or_default(), &editors)?;
    for (file, contents) in &changes {
        let path = project.folder.join(file);
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        println!("Rewrote {}", file.display());
    }
    println!("{} files changed.", changes.len());
    Ok(())
}

/// The files below `folder` that differ once `editors` have opened and saved them all. That is
/// done on a copy, so an error changes nothing.
fn changes(
    project: &Project,
    folder: &str,
    editors: &[Display],
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    ensure!(
        Path::new(folder).is_relative() && project.folder.join(folder).is_dir(),
        "{} has no folder {folder}",
        project.folder.display()
    );
    let root = tempfile::tempdir()?;
    let copy = project.copy_to(&root.path().join("project"))?;
    let read_all = || {
        let files = checkout::source_files(&copy.folder.join(folder))?;
        let read = |file: PathBuf| Ok((file.strip_prefix(&copy.folder)?.into(), fs::read(file)?));
        files.into_iter().map(read).collect::<Result<Vec<_>>>()
    };
    let before = read_all()?;
    let mut last = before.clone();
    // A scene can change again once the scenes in it have.
    for _ in 0..MAX_PASSES {
        for &display in editors {
            editor_job::run(&copy, display, "resave.gd", &[&format!("res://{folder}")])?;
        }
        let mut now = read_all()?;
        if now == last {
            now.retain(|file| !before.contains(file));
            return Ok(now);
        }
        last = now;
    }
    bail!(
        "some files still change after {MAX_PASSES} saves: look for a tool script that edits them"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{import, scratch::Scratch};

    fn names(project: &Project, folder: &str) -> Vec<String> {
        let changes = changes(project, folder, &[Display::Headless])
            .unwrap()
            .into_iter();
        changes
            .map(|(file, _)| file.display().to_string())
            .collect()
    }

    #[test]
    fn opening_and_saving_in_the_editor_changes_nothing() {
        let changed = names(&Project::set_up(Profile::Debug).unwrap(), "");
        assert!(changed.is_empty(), "run `cargo xtask resave`: {changed:#?}");
    }

    #[test]
    fn a_hand_written_scene_is_a_change_and_a_broken_one_an_error() {
        let scratch = Scratch::new();
        let scene = "[gd_scene format=3]\n[node name=\"Root\" type=\"Node\"]\n";
        let file = scratch.write("project/scenes/plain.tscn", scene);
        import::refresh(&scratch.project).unwrap();
        assert_eq!(names(&scratch.project, "scenes").len(), 1);
        assert_eq!(fs::read_to_string(&file).unwrap(), scene);

        fs::write(file, scene.replace("Node", "NoSuchClass")).unwrap();
        let error = changes(&scratch.project, "scenes", &[Display::Headless]).unwrap_err();
        assert!(error.to_string().contains("NoSuchClass"), "{error}");
    }
}
