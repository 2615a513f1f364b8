//! The zip as its users meet it, with the debug library in place of the release ones.

use std::{
    fs,
    io::{self, Cursor},
};

use zip::ZipArchive;

use super::*;
use crate::{
    editor_job::{self, Display},
    library::Profile,
    scratch::Scratch,
};

/// An empty project into which the addon has been unzipped, and which has been imported once.
fn project_with_addon() -> Scratch {
    library::update(Profile::Debug).unwrap();
    let zip = pack(find_libraries(&checkout::addon().join("bin")).unwrap()).unwrap();
    let scratch = Scratch::new();
    let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    archive.extract(&scratch.project.folder).unwrap();
    let home = tempfile::tempdir().unwrap();
    editor_job::quietly(scratch.project.headless(&home).arg("--import")).unwrap();
    scratch
}

#[test]
fn an_empty_project_imports_it_cleanly_and_plays_the_example_and_the_manual() {
    let scratch = project_with_addon();
    let addon = scratch.project.folder.join("addons/beast_battle");
    assert!(addon.join("LICENSE").exists() && addon.join("README.md").exists());
    for file in checkout::source_files(&checkout::addon()).unwrap() {
        let unzipped = addon.join(file.strip_prefix(checkout::addon()).unwrap());
        assert!(
            read(&unzipped).unwrap() == read(&file).unwrap(),
            "the import changed {}",
            unzipped.display()
        );
    }

    let page = read(&checkout::root().join("docs/your-game.md")).unwrap();
    scratch.write("docs/your-game.md", page);
    let home = tempfile::tempdir().unwrap();
    let mut tests = scratch.project.headless(&home);
    tests
        .args(["--fixed-fps", "60", "--script"])
        .arg(checkout::root().join("tests/harness/runner.gd"))
        .args(["--", "tests/addon/"]);
    editor_job::quietly(&mut tests).unwrap();
}

#[test]
fn its_help_warnings_and_panels_work_in_the_editor() {
    let scratch = project_with_addon();
    let printed = editor_job::run(&scratch.project, Display::Headless, "runner.gd", &[]).unwrap();
    let scripts = checkout::scripts(&checkout::root().join("tests/editor/inside")).unwrap();
    let tests_in = |script| {
        fs::read_to_string(script)
            .unwrap()
            .matches("\nfunc test_")
            .count()
    };
    let tests: usize = scripts.iter().map(tests_in).sum();
    assert_eq!(printed.matches("PASS ").count(), tests, "{printed}");
}

#[test]
fn other_platforms_libraries_are_found_by_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str| {
        let file = folder.path().join(name);
        fs::create_dir_all(file.with_file_name("")).unwrap();
        fs::write(file, name).unwrap();
    };
    let error = || find_libraries(folder.path()).unwrap_err().to_string();
    put("notes.txt");
    assert!(error().contains("holds no library"));

    put("windows/beast_battle.windows.x86_64.dll");
    put("windows/~beast_battle.windows.x86_64.editor.dll");
    put("beast_battle.macos.universal.editor.dylib");
    let found = find_libraries(folder.path()).unwrap();
    assert_eq!(found.len(), 2);
    let zip = pack(found).unwrap();
    let archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    for name in ["windows.x86_64.dll", "macos.universal.editor.dylib"] {
        let path = format!("addons/beast_battle/bin/beast_battle.{name}");
        assert!(archive.index_for_name(&path).is_some(), "{path}");
    }

    put("again/beast_battle.windows.x86_64.dll");
    assert!(error().contains("more than one"));
    put("a/beast_battle.dll");
    assert!(error().contains("beast_battle.dll has a name"));
}

#[test]
fn a_game_that_is_exported_with_it_carries_its_notices() {
    let scratch = project_with_addon();
    let preset = "[preset.0]\nname=\"Mine\"\nplatform=\"Linux\"\nrunnable=true\n\
                  export_filter=\"all_resources\"\ninclude_filter=\"\"\nexclude_filter=\"\"\n\
                  [preset.0.options]\nbinary_format/architecture=\"x86_64\"\n";
    scratch.write("project/export_presets.cfg", preset);
    let pack = scratch.write("game/data.zip", "");
    let home = tempfile::tempdir().unwrap();
    let mut export = scratch.project.headless(&home);
    editor_job::quietly(export.args(["--export-pack", "Mine"]).arg(&pack)).unwrap();

    let name = "beast_battle_licenses.txt";
    let beside = fs::read_to_string(pack.with_file_name(name)).unwrap();
    for source in ["LICENSE", "THIRD_PARTY.txt"] {
        let notice = fs::read_to_string(checkout::addon().join(source)).unwrap();
        assert!(beside.contains(&notice), "{source}");
    }
    let mut pack = ZipArchive::new(fs::File::open(pack).unwrap()).unwrap();
    assert!(io::read_to_string(pack.by_name(name).unwrap()).unwrap() == beside);
}
