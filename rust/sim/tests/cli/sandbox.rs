//! A throw-away folder to run the program in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

/// The text of a file of this repository.
pub fn project_file(path: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    fs::read_to_string(root.join(path)).unwrap()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_beast-sim"));
        command.args(args.split_whitespace()).current_dir(&self.0);
        command
    }

    /// What a successful run prints. Away from a terminal, it shows no progress bar.
    #[track_caller]
    pub fn output(&self, args: &str) -> String {
        let output = self.command(args).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{args}");
        assert!(output.status.success(), "{args}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a failed run says. It must not be a panic, nor print any result.
    #[track_caller]
    pub fn error(&self, args: &str) -> String {
        let output = self.command(args).output().unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{args}: {output:?}"
        );
        assert!(output.stdout.is_empty(), "{args}");
        String::from_utf8(output.stderr).unwrap()
    }

    #[track_caller]
    pub fn assert_error(&self, args: &str, cause: &str) {
        let error = self.error(args);
        assert!(error.contains(cause), "{args}: {error}");
    }

    /// The results of `run`, without the keys that differ from one run to the next.
    #[track_caller]
    pub fn results(&self, options: &str) -> Value {
        let mut results: Value = self
            .output(&format!("run --json {options}"))
            .parse()
            .unwrap();
        for key in ["seconds", "threads"] {
            let figure = results.as_object_mut().unwrap().remove(key).unwrap();
            assert!(figure.as_f64().unwrap() > 0.0);
        }
        results
    }
}
