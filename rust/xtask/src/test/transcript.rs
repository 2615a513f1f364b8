//! Reads the Godot runner's output: counts results, shows what matters, and adds the failures that
//! the runner cannot see, which are crashes, hangs, and errors outside any test.

use std::{
    io::{self, Write},
    process::ExitStatus,
    time::{Duration, Instant},
};

use super::Tally;
use crate::project;

/// For Godot to start, and to quit.
const OUTSIDE_TESTS: Duration = Duration::from_secs(120);
/// Past a test's limit, for the runner to fail it and carry on.
const GRACE: Duration = Duration::from_secs(5);
/// Lines kept of one test's output.
const MAX_HELD: usize = 500;

pub struct Transcript<'a> {
    out: &'a mut dyn Write,
    no_capture: bool,
    tally: Tally,
    /// The test that is running, or the file that is loading.
    current: Option<String>,
    /// Its output, shown only if it fails.
    held: Vec<String>,
    deadline: Instant,
    closed: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(out: &'a mut dyn Write, no_capture: bool) -> Self {
        Self {
            out,
            no_capture,
            tally: Tally::default(),
            current: None,
            held: Vec::new(),
            deadline: Instant::now() + OUTSIDE_TESTS,
            closed: false,
        }
    }

    /// When Godot counts as stuck, unless the runner has moved on by then.
    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    pub fn read(&mut self, line: String) -> io::Result<()> {
        let is_result =
            |mark| self.current.is_some() && line.strip_prefix(mark) == self.current.as_deref();
        let (passed, failed) = (is_result("PASS "), is_result("FAIL "));
        if let Some((label, limit)) = announcement(&line) {
            self.current = Some(label.to_owned());
            self.deadline = Instant::now() + limit + GRACE;
            self.held.clear();
            return Ok(());
        } else if passed {
            self.tally.passed += 1;
            self.leave_test();
        } else if failed {
            self.show_held()?;
            let label = self.leave_test();
            self.tally.failures.extend(label);
        } else if self.current.is_some() {
            if !self.no_capture {
                self.hold(line);
                return Ok(());
            }
        } else if project::is_complaint(&line) {
            self.tally
                .failures
                .push(format!("outside any test: {line}"));
        } else if line.contains(" passed, ") && line.ends_with(" failed") {
            self.closed = true;
            return Ok(());
        }
        writeln!(self.out, "{line}")
    }

    /// `status` is `None` if Godot had to be killed.
    pub fn finish(mut self, status: Option<ExitStatus>) -> io::Result<Tally> {
        self.show_held()?;
        let place = self
            .leave_test()
            .unwrap_or_else(|| "outside any test".to_owned());
        let ran_clean = self.tally.failures.is_empty() && self.tally.passed > 0;
        let runner_code = if ran_clean { 0 } else { 1 };
        match status {
            None => self
                .tally
                .failures
                .push(format!("{place}: Godot hung, and was killed")),
            Some(status)
                if !self.closed || ![Some(0), Some(runner_code)].contains(&status.code()) =>
            {
                self.tally
                    .failures
                    .push(format!("{place}: Godot stopped abnormally ({status})"));
            }
            Some(_) => {}
        }
        Ok(self.tally)
    }

    fn leave_test(&mut self) -> Option<String> {
        self.held.clear();
        self.deadline = Instant::now() + OUTSIDE_TESTS;
        self.current.take()
    }

    fn hold(&mut self, line: String) {
        match self.held.len() {
            ..MAX_HELD => self.held.push(line),
            MAX_HELD => self
                .held
                .push("... (--no-capture shows the rest)".to_owned()),
            _ => {}
        }
    }

    fn show_held(&mut self) -> io::Result<()> {
        self.held
            .drain(..)
            .try_for_each(|line| writeln!(self.out, "   | {line}"))
    }
}

/// The label and time limit in `RUN  label (limit 120 s)`.
fn announcement(line: &str) -> Option<(&str, Duration)> {
    let (label, seconds) = line
        .strip_prefix("RUN  ")?
        .strip_suffix(" s)")?
        .rsplit_once(" (limit ")?;
    Some((
        label,
        Duration::from_secs(seconds.parse::<u32>().ok()?.into()),
    ))
}
