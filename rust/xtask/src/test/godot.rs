//! Runs `tests/harness/runner.gd`, and kills a Godot that is stuck where the runner cannot act.

use std::{
    io::{BufRead, BufReader, PipeReader, Write},
    path::Path,
    process::Stdio,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{Tally, transcript::Transcript};
use crate::{process, project::Project};

const POLL: Duration = Duration::from_millis(200);

pub struct Suite<'a> {
    pub project: &'a Project,
    /// Holds `harness/` and the test files.
    pub tests: &'a Path,
    pub no_capture: bool,
}

impl Suite<'_> {
    pub fn run(&self, filter: &str, out: &mut dyn Write) -> Result<Tally> {
        let home = tempfile::tempdir()?;
        let mut command = self.project.headless(&home);
        command
            .args(["--fixed-fps", "60", "--script"])
            .arg(self.tests.join("harness/runner.gd"))
            .args(["--", filter])
            .stdin(Stdio::null());
        let (mut godot, reader) = process::spawn_piped(command)?;

        let lines = read_lines(reader);
        let mut transcript = Transcript::new(out, self.no_capture);
        let followed = loop {
            match lines.recv_timeout(POLL) {
                Ok(line) => {
                    if let Err(error) = transcript.read(line) {
                        break Err(error);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 10),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // Asked apart from the pipe, which a process that a test started may hold open.
            if let Some(status) = godot.try_wait()? {
                break Ok(Some(status));
            }
            if Instant::now() > transcript.deadline() {
                break Ok(None);
            }
        };
        godot.kill()?;
        godot.wait()?;
        let status = followed?;
        while let Ok(line) = lines.recv_timeout(POLL * 5) {
            transcript.read(line)?;
        }
        Ok(transcript.finish(status)?)
    }
}

fn read_lines(pipe: PipeReader) -> Receiver<String> {
    // Bounded, so that a loop that prints cannot outrun the reader.
    let (sender, receiver) = mpsc::sync_channel(256);
    thread::spawn(move || {
        let mut lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim_end().to_owned()))
    });
    receiver
}

#[cfg(test)]
mod tests;
