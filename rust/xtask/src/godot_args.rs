//! Makes relative paths among Godot's arguments mean what they do in the user's shell. Godot
//! itself would read them from the project's folder.

use std::{ffi::OsString, path::Path};

/// Options that name a path which need not exist yet, and how many places later it comes.
const PATH_OPTIONS: [(&str, usize); 10] = [
    ("--benchmark-file", 1),
    ("--doctool", 1),
    ("--export-debug", 2),
    ("--export-pack", 2),
    ("--export-patch", 2),
    ("--export-release", 2),
    ("--log-file", 1),
    ("--main-pack", 1),
    ("--path", 1),
    ("--write-movie", 1),
];
const RUNNABLE: [&str; 3] = ["gd", "scn", "tscn"];

/// A script or scene that is not in `folder` is left for Godot to find in the project, and the
/// script's own arguments, after `--`, are left as they are.
pub fn anchor(mut args: Vec<OsString>, folder: &Path) -> Vec<OsString> {
    let end = args
        .iter()
        .position(|arg| arg == "--" || arg == "++")
        .unwrap_or(args.len());
    for index in 0..end {
        let text = args[index].to_string_lossy();
        if text.starts_with('-') || text.contains("://") {
            continue;
        }
        let path = folder.join(&args[index]);
        let follows_option = PATH_OPTIONS
            .iter()
            .any(|&(option, gap)| index >= gap && args[index - gap] == option);
        let is_runnable = path.is_file()
            && RUNNABLE
                .iter()
                .any(|kind| path.extension() == Some(kind.as_ref()));
        if follows_option || is_runnable {
            args[index] = path.into();
        }
    }
    args
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anchors_outputs_and_local_scripts_only() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("here.gd"), "").unwrap();
        // `@` stands for the folder.
        for marked in [
            "-s @here.gd --fixed-fps 60 -- here.gd",
            "-s in_project.gd",
            "--write-movie @out/f.png res://main.tscn",
            "--export-release Linux @dist/game",
            "--log-file user://log.txt --doctool --quit",
        ] {
            let given = marked
                .split(' ')
                .map(|arg| arg.trim_start_matches('@').into())
                .collect();
            let expected: Vec<OsString> = marked
                .split(' ')
                .map(|arg| {
                    arg.strip_prefix('@')
                        .map_or(arg.into(), |path| folder.path().join(path).into())
                })
                .collect();
            assert_eq!(anchor(given, folder.path()), expected);
        }
    }
}
