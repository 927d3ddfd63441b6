//! Runs an interpreter in fixed surroundings, with limits on its time and its output.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::supervisor::{Ending, Limits, supervise};

/// The time is long enough for a debug build on a busy machine.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: u64::MAX, output: 16 << 20 };

pub const ENVIRONMENT: [(&str, &str); 5] = [
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONNOUSERSITE", "1"),
    ("LC_ALL", "C.UTF-8"),
    ("TZ", "UTC"),
];
/// These would change how a terminal is taken to look.
const REMOVED: [&str; 4] = ["FORCE_COLOR", "NO_COLOR", "COLUMNS", "LINES"];

/// What a process left when it ended.
pub struct Finished {
    pub status: ExitStatus,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// A command that starts `interpreter` without the caller's Python settings.
pub fn python_command(interpreter: &Path) -> Command {
    let mut command = Command::new(interpreter);
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"PYTHON") || REMOVED.iter().any(|&it| name == it) {
            command.env_remove(name);
        }
    }
    command.envs(ENVIRONMENT);
    command
}

/// Runs `command` to its end with `input` on its standard input. To pass a limit is an error.
pub fn run(command: &mut Command, input: &[u8]) -> Result<Finished> {
    let run = supervise(command, input, LIMITS)?;
    match run.ending {
        Ending::Exited(status) => Ok(Finished { status, stdout: run.stdout, stderr: run.stderr }),
        stopped => bail!("{stopped}"),
    }
}
