//! The crates as others get them: by git URL, with nothing of the checkout's.

use std::{fs, path::Path, process::Command};

use crate::checkout;

const PROGRAM: &str = r#"
use beast_bots::simulation::{Monitor, Simulation};
use beast_rules::{Difficulty, Rules};

fn main() {
    let simulation = Simulation {
        rules: Rules::STANDARD,
        powers: None,
        bots: vec![Difficulty::Easy; 2],
        sides: Vec::new(),
        matches: 7,
        seed: 1,
        threads: 1,
    };
    print!("{}", simulation.run(&Monitor::default()).unwrap().matches);
}
"#;

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{log}");
    String::from_utf8(output.stdout).unwrap()
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // Kept from run to run, so that only this project's crates are compiled, and unoptimised.
    cargo
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .args(["--config", "profile.dev.package.beast-rules.opt-level=0"])
        .args(["--config", "profile.dev.package.beast-bots.opt-level=0"]);
    cargo
}

/// Commits the workspace as it stands to a new repository, and gives that one's URL.
fn publish(folder: &Path) -> String {
    let root = checkout::root();
    let repository = folder.join("beast.git");
    if repository.exists() {
        fs::remove_dir_all(&repository).unwrap();
    }
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(&root)
            .args(["-c", "user.name=Test", "-c", "user.email=test@example.com"])
            .args(["-c", "commit.gpgsign=false"])
            .env("GIT_DIR", &repository)
            .env("GIT_WORK_TREE", &root)
            .env("GIT_INDEX_FILE", repository.join("index"))
            // The same sources give the same commit, which Cargo has built before.
            .env("GIT_AUTHOR_DATE", "2000-01-01T00:00:00Z")
            .env("GIT_COMMITTER_DATE", "2000-01-01T00:00:00Z");
        run(git.args(args));
    };
    git(&["init"]);
    git(&["add", "Cargo.toml", "Cargo.lock", "rust"]);
    git(&["commit", "--message", "The workspace"]);
    let path = repository.to_string_lossy().replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/'))
}

#[test]
fn the_simulator_installs_and_the_crates_can_be_depended_on() {
    let folder = checkout::target_folder().unwrap().join("tmp/from_git");
    fs::create_dir_all(&folder).unwrap();
    let url = publish(&folder);
    let user = tempfile::tempdir().unwrap();

    run(cargo(&folder)
        .current_dir(&user)
        .args(["install", "--debug", "--locked", "--git", &url, "beast-sim"])
        .args(["--root", "."]));
    let report = run(Command::new(user.path().join("bin/beast-sim")).args([
        "run",
        "--bots",
        "normal,easy",
        "--matches",
        "5",
        "--json",
    ]));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["matches"], 5);

    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2024'\n\
         [[bin]]\nname = 'user'\npath = 'main.rs'\n\
         [dependencies]\nbeast-rules.git = '{url}'\nbeast-bots.git = '{url}'\n"
    );
    fs::write(user.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(user.path().join("main.rs"), PROGRAM).unwrap();
    // The workspace's versions of the other crates, which are here and built already.
    let lock = checkout::root().join("Cargo.lock");
    fs::copy(lock, user.path().join("Cargo.lock")).unwrap();
    assert_eq!(run(cargo(&folder).current_dir(&user).arg("run")), "7");
}
