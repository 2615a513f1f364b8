//! `cargo xtask export`: a release build of the game.

use std::{
    env::consts::OS,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    checkout, editor_job,
    engine::template::Template,
    library::{self, Flavour, Profile},
    notices,
    platform::Platform,
    project::Project,
};

pub fn run(platform: Platform, official_template: bool) -> Result<()> {
    let folder = checkout::root().join("dist").join(platform.system);
    let program = export(platform, &folder, official_template)?;
    println!("Wrote {}", program.display());
    Ok(())
}

fn export(platform: Platform, folder: &Path, official_template: bool) -> Result<PathBuf> {
    let project = Project::set_up(Profile::Debug)?;
    let template = Template::locate(&project.godot, platform, official_template)?;
    let library = library::build_to_ship(platform, Flavour::Export)?;
    write(&project, &template, &library, folder)
}

/// Replaces `folder` with the game and its licences, and returns the program.
pub fn write(
    project: &Project,
    template: &Template,
    library: &Path,
    folder: &Path,
) -> Result<PathBuf> {
    let platform = template.platform;
    let addon = project.folder.join("addons/beast_battle");
    library::install(library, &addon.join(Flavour::Export.library(platform)))?;

    // A home of its own lets Godot find the template with no path in the presets.
    let home = tempfile::tempdir()?;
    let data = if OS == "macos" {
        "Library/Application Support"
    } else {
        ""
    };
    let place = home.path().join(data).join(&template.place);
    fs::create_dir_all(place.with_file_name(""))?;
    fs::copy(&template.file, place)?;

    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(folder)?;
    let program = folder.join(platform.game);
    editor_job::quietly(
        project
            .headless(&home)
            .args(["--export-release", platform.preset])
            .arg(&program),
    )?;
    // One file holds all the notices, those that the addon has just written among them.
    fs::remove_file(folder.join("beast_battle_licenses.txt"))
        .context("the addon's export plugin wrote no notices")?;
    fs::write(folder.join("LICENSES.txt"), licences()?)?;
    if template.is_local {
        eprintln!(
            "This build uses Debian's template, and runs only on this machine. \
             To share one, add --official-template."
        );
    }
    Ok(program)
}

/// Ours, those of the fonts and the soundfont, and the crates'. Godot's is on the credits screen.
fn licences() -> Result<String> {
    let mut text = fs::read_to_string(checkout::root().join("LICENSE"))?;
    for file in checkout::source_files(&checkout::godot_project())? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.to_lowercase().ends_with("license.txt") {
            text += &format!("\n======== {name}\n\n{}", fs::read_to_string(&file)?);
        }
    }
    Ok(text + "\n========\n\n" + &fs::read_to_string(checkout::addon().join(notices::FILE))?)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::{process, project};

    /// Debian's release template says this whenever a control leaves a container, in any project.
    const TEMPLATE_NOISE: &str = "Attempt to disconnect a nonexistent connection";

    #[test]
    fn the_linux_build_plays_outside_the_checkout() {
        let outside = tempfile::tempdir().unwrap();
        let program = export(Platform::host(), &outside.path().join("game"), false).unwrap();
        let licences = fs::read_to_string(program.with_file_name("LICENSES.txt")).unwrap();
        assert!(licences.contains("SIL OPEN FONT LICENSE") && licences.contains("MPL-2.0"));

        // Exported games take no `--script`, but they do read settings from beside the program.
        let visitor = checkout::root().join("tests/export/visitor.gd");
        let settings = format!("[autoload]\nVisitor={visitor:?}\n");
        fs::write(program.with_file_name("override.cfg"), settings).unwrap();
        let home = tempfile::tempdir().unwrap();
        for visit in ["begin", "finish"] {
            let mut game = Command::new(&program);
            game.current_dir(outside.path())
                .envs(project::home_variables(&home));
            game.args(["--headless", "--language", "es", "--fixed-fps", "60"]);
            game.args(["--quit-after", "100000", "--", visit]);
            let output = process::capture(&mut game).unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let is_ours =
                |line: &&str| project::is_complaint(line) && !line.contains(TEMPLATE_NOISE);
            assert_eq!(printed.lines().find(is_ours), None, "{printed}");
            assert!(printed.contains(&format!("Visited: {visit}")), "{printed}");
        }
    }
}
