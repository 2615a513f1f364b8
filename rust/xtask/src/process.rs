//! Runs other programs, with errors that name them.

use std::{
    io::{self, PipeReader},
    process::{Child, Command, Output, Stdio},
};

use anyhow::{Context, Result, ensure};

/// Runs `command` on this terminal, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| cannot_start(command))?;
    ensure!(
        status.success(),
        "{} failed ({status})",
        command.get_program().display()
    );
    Ok(())
}

/// Runs `command` silently, and fails with all that it printed if it does.
pub fn capture(command: &mut Command) -> Result<Output> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| cannot_start(command))?;
    ensure!(
        output.status.success(),
        "{} failed ({})\n{}{}",
        command.get_program().display(),
        output.status,
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    );
    Ok(output)
}

/// Like [`capture`], for the standard output alone.
pub fn read(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&capture(command)?.stdout).into_owned())
}

/// Whether `program` is on `PATH`, and gives its version.
pub fn is_installed(program: &str) -> bool {
    capture(Command::new(program).arg("--version")).is_ok()
}

/// Starts `command` with both its streams in one pipe, which keeps each error beside its cause.
/// It takes the command, whose own ends of the pipe would keep the reader from ever finishing.
pub fn spawn_piped(mut command: Command) -> Result<(Child, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    command.stdout(writer.try_clone()?).stderr(writer);
    let child = command.spawn().with_context(|| cannot_start(&command))?;
    Ok((child, reader))
}

/// Makes `command` this process, so that signals and the exit code are its own.
pub fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(error).context(cannot_start(command))
}

pub fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}
