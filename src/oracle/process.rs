//! Runs an interpreter in fixed surroundings, with limits on its time and its output.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};

/// Long enough for a debug build on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// For each stream.
const OUTPUT_LIMIT: usize = 16 << 20;

const ENVIRONMENT: [(&str, &str); 5] = [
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

/// Runs `command` to its end with `input` on its standard input. It is killed if it passes a limit.
pub fn run(command: &mut Command, input: &[u8]) -> Result<Finished> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.get_program().display().to_string();
    let mut child = command.spawn().with_context(|| format!("cannot start {program}"))?;
    let finished = supervise(&mut child, input.to_vec());
    if finished.is_err() {
        child.kill()?;
        child.wait()?;
    }
    finished
}

fn supervise(child: &mut Child, input: Vec<u8>) -> Result<Finished> {
    let deadline = Instant::now() + TIME_LIMIT;
    let timed_out = || anyhow!("still running after {} seconds", TIME_LIMIT.as_secs());

    let mut stdin = child.stdin.take().context("no standard input")?;
    if input.is_empty() {
        drop(stdin);
    } else {
        // A program need not read its input, so a broken pipe is no error.
        thread::spawn(move || stdin.write_all(&input));
    }
    let stdout = collect(child.stdout.take().context("no standard output")?);
    let stderr = collect(child.stderr.take().context("no standard error")?);
    let receive = |stream: Receiver<std::io::Result<Vec<u8>>>| {
        let left = deadline.saturating_duration_since(Instant::now());
        let bytes = stream.recv_timeout(left).map_err(|_| timed_out())??;
        ensure!(bytes.len() <= OUTPUT_LIMIT, "printed more than {} MiB", OUTPUT_LIMIT >> 20);
        Ok(bytes)
    };
    let (stdout, stderr) = (receive(stdout)?, receive(stderr)?);

    // The streams nearly always close because the process has ended.
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait()? {
            return Ok(Finished { status, stdout, stderr });
        }
        thread::sleep(Duration::from_millis(1));
    }
    Err(timed_out())
}

/// Reads a stream to its end, or to just past the limit.
fn collect(stream: impl Read + Send + 'static) -> Receiver<std::io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = stream.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes);
        sender.send(read.map(|_| bytes)).ok();
    });
    receiver
}
