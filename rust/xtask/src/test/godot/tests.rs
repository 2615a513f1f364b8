//! The runner itself, in real Godot, on tests that are meant to fail.

use std::fs;

use super::*;
use crate::{checkout, import, library, scratch::Scratch};

/// A scratch project with the real harness and one test file.
fn project_with(tests: &str) -> Scratch {
    let scratch = Scratch::new();
    for file in checkout::scripts(&checkout::root().join("tests/harness")).unwrap() {
        let name = file.file_name().unwrap().display();
        scratch.write(&format!("tests/harness/{name}"), fs::read(&file).unwrap());
    }
    scratch.write(
        "tests/area/some_test.gd",
        format!("extends \"../harness/test_case.gd\"\n{tests}"),
    );
    scratch
}

fn run(scratch: &Scratch, filter: &str) -> (Tally, String) {
    let tests = scratch.root.path().join("tests");
    let suite = Suite {
        project: &scratch.project,
        tests: &tests,
        no_capture: false,
    };
    let mut out = Vec::new();
    let tally = suite.run(filter, &mut out).unwrap();
    let report = format!(
        "{}{}",
        String::from_utf8_lossy(&out),
        tally.failures.join("\n")
    );
    (tally, report)
}

#[track_caller]
fn assert_fails(scratch: &Scratch, phrases: &[&str]) {
    let (tally, report) = run(scratch, "");
    assert!(!tally.failures.is_empty(), "{report}");
    for phrase in phrases {
        assert!(report.contains(phrase), "{phrase:?} is not in:\n{report}");
    }
}

#[track_caller]
fn assert_passes(scratch: &Scratch, filter: &str, count: usize) {
    let (tally, report) = run(scratch, filter);
    assert_eq!((tally.passed, tally.failures.len()), (count, 0), "{report}");
}

#[test]
fn runner_passes_sound_tests_and_resets_the_tree_between_them() {
    let scratch = project_with(
        r#"
func test_leaves_a_mess():
	expect_error("on purpose")
	push_warning("made on purpose")
	get_tree().paused = true
	Engine.time_scale = 3.0
	get_tree().change_scene_to_node(Node.new())
func test_finds_none():
	check_eq([get_tree().paused, Engine.time_scale], [false, 1.0])
	check_eq(get_tree().current_scene, null)
func test_autoload():
	check(Auto.is_node_ready())
func test_click():
	var button = Button.new()
	button.toggle_mode = true
	button.size = Vector2(1280, 720)
	add_child(button)
	click(Vector2(1200, 700))
	check(button.button_pressed)
func test_child_godot():
	check_eq(OS.execute(OS.get_executable_path(), ["--version"]), 0)
func test_user_folder_is_empty():
	check(not FileAccess.file_exists("user://mark"))
	FileAccess.open("user://mark", FileAccess.WRITE)
"#,
    );
    scratch.write(
        "project/project.godot",
        "config_version=5\n[autoload]\nAuto=\"*res://auto.gd\"\n",
    );
    scratch.write("project/auto.gd", "extends Node\n");
    assert_passes(&scratch, "", 6);
    assert_passes(&scratch, "user_folder", 1);
    assert_passes(&scratch, "nothing_has_this_name", 0);
}

#[test]
fn runner_fails_each_kind_of_unsound_test() {
    let cases = [
        ("check(false, 'why')", "check failed: why"),
        ("check_eq('1', 1)", "expected 1 (int), got 1 (String)"),
        (
            "await until(func(): return false, '', 3)",
            "still false after 3 frames",
        ),
        ("pass", "made no check"),
        (
            "check(true); push_warning('stray')",
            "unexpected error: stray",
        ),
        ("expect_error('absent')", "\"absent\", but none came"),
        (
            "check(true); await frames(1); [null][0].boom()",
            "Nonexistent function 'boom'",
        ),
        (
            "expect_error('bang'); [null][0].bang()",
            "Nonexistent function 'bang'",
        ),
        ("check(Node.new())", "left an orphan node"),
        (
            "check(true); queue_free(); await renamed",
            "freed before it reached its end",
        ),
        (
            "check(true); get_tree().quit(); await renamed",
            "quit Godot before it reached its end",
        ),
    ];
    let tests = cases
        .iter()
        .enumerate()
        .map(|(index, case)| format!("func test_{index}(): {}\n", case.0));
    let (tally, report) = run(&project_with(&tests.collect::<String>()), "");
    assert_eq!(tally.passed, 0, "{report}");
    for (_, reason) in cases {
        assert!(report.contains(reason), "{reason:?} is not in:\n{report}");
    }
}

#[test]
fn runner_fails_on_a_parse_error_unless_the_filter_leaves_the_file_out() {
    let scratch = project_with("func test_sound(): check(true)\n");
    scratch.write("tests/area/broken_test.gd", "func test_broken(:\n");
    assert_fails(&scratch, &["FAIL area/broken_test.gd", "Parse Error"]);
    assert_passes(&scratch, "sound", 1);
}

#[test]
fn runner_fails_on_a_rust_panic_even_if_it_is_expected() {
    // Built beside the real extension, so that both use one build of the bindings.
    let packages = ["--package", library::PACKAGE, "--package", "panic-fixture"];
    let built = library::build("panic_fixture", &packages).unwrap();
    let scratch = project_with(
        "func test_plain(): check(true); PanicFixture.panic()\n\
         func test_expected(): expect_error('on purpose'); PanicFixture.panic()\n",
    );
    scratch.write(
        "project/fixture.gdextension",
        format!(
            "[configuration]\nentry_symbol=\"gdext_rust_init\"\ncompatibility_minimum=4.6\n\
             [libraries]\neditor={built:?}\n"
        ),
    );
    import::refresh(&scratch.project).unwrap();
    assert_fails(
        &scratch,
        &[
            "FAIL area/some_test.gd::test_plain",
            "FAIL area/some_test.gd::test_expected",
            "panicked on purpose",
        ],
    );
}

#[test]
fn runner_fails_an_endless_await_and_carries_on() {
    let scratch = project_with(
        "const TIME_LIMIT = 2\n\
         func test_waits(): check(true); await renamed\n\
         func test_next(): check(true)\n",
    );
    assert_fails(
        &scratch,
        &[
            "exceeded its time limit of 2 s",
            "PASS area/some_test.gd::test_next",
        ],
    );
}

#[test]
fn runner_is_killed_in_a_busy_loop() {
    let scratch = project_with("const TIME_LIMIT = 1\nfunc test_spins():\n\twhile true: pass\n");
    assert_fails(
        &scratch,
        &["area/some_test.gd::test_spins: Godot hung, and was killed"],
    );
}

#[test]
fn runner_fails_when_godot_dies() {
    let scratch = project_with("func test_dies(): OS.kill(OS.get_process_id())\n");
    assert_fails(
        &scratch,
        &["area/some_test.gd::test_dies: Godot stopped abnormally"],
    );
}

#[test]
fn runner_fails_on_a_leak_at_exit() {
    let scratch = project_with("func test_leaks(): check(Object.new())\n");
    assert_fails(
        &scratch,
        &["outside any test: WARNING: ObjectDB instances leaked"],
    );
}

#[test]
fn the_example_in_the_docs_passes() {
    let page = fs::read_to_string(checkout::root().join("docs/contributing.md")).unwrap();
    let example = page
        .split("```")
        .find_map(|block| block.strip_prefix("gdscript\n"));
    let scratch = project_with("");
    scratch.write("tests/area/some_test.gd", example.unwrap());
    assert_passes(&scratch, "", 1);
}
