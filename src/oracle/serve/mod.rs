//! Answers requests to run programs: a line of JSON in, a line of JSON out.
//!
//! The interpreter starts once. Each program runs in a fork of it, the [`worker`], which the
//! [`supervisor`] holds to its limits. So no program sees another's state, and the server's own
//! memory never grows. The types of the protocol, and a client, are in `pyspec_client`.

mod supervisor;
mod worker;
mod workspace;

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
pub use pyspec_client::{Exception, Limit, Limits, Oracle, Outcome, Request, Response, VERSION};
use pyspec_runtime::os::Fd;
use pyspec_runtime::python::choices;
use serde_json::Value;
use supervisor::{Signals, Supervisor};
use workspace::Workspace;

use crate::embedded;
use crate::portable;

/// The most bytes in a request's line.
const REQUEST_LIMIT: usize = 64 << 20;

/// Run programs for another tool: JSON lines on standard input, JSON lines on standard output
///
/// A request is {"source": …, "input": …, "limits": {"steps": …, "time": …, "memory": …,
/// "output": …}}, of which only the source is needed. Each program gets a fresh interpreter state.
/// This is no security sandbox: a program can do whatever you can.
#[derive(clap::Args)]
pub struct Args {
    /// For `portable`: the number of a way to vary what the language leaves open
    #[arg(long, hide = true)]
    vary: Option<usize>,
}

impl Args {
    /// Serves until the input ends, and then ends the process. It returns only an error.
    pub fn run(self) -> Result<bool> {
        if let Some(index) = self.vary {
            choices::vary(portable::RERUNS.get(index).context("no such variation")?.variation);
        }
        embedded::fix_hash_seed()?;
        embedded::start([workspace::PROGRAM.into()], || {
            let log = io::stderr().as_fd().try_clone_to_owned().map(File::from);
            let log_fd = log.as_ref().ok().map(Fd::of);
            match answer_all(log_fd) {
                Ok(status) => status,
                Err(error) => {
                    let _ = log.and_then(|mut log| writeln!(log, "pyspec-oracle: {error:#}"));
                    2
                }
            }
        })
    }
}

/// Returns the exit status.
fn answer_all(log: Option<Fd>) -> Result<i32> {
    let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let signals = Signals::take_over()?;
    let private = [Fd::of(&input), Fd::of(&output), Fd::of(&signals)];
    worker::prepare()?;
    let supervisor = Supervisor::new(&signals, private.into_iter().chain(log).collect())?;
    let mut workspace = Workspace::new()?;
    let mut requests = BufReader::new(Interruptible { input, signals: &signals });
    loop {
        let line = read_line(&mut requests);
        if let Some(signal) = signals.told_to_stop() {
            return Ok(128 + signal);
        }
        let Some(line) = line.context("cannot read a request")? else { return Ok(0) };
        let response = answer(&line, &supervisor, &mut workspace);
        match output.write_all((serde_json::to_string(&response)? + "\n").as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(0),
            written => written.context("cannot write a response")?,
        }
    }
}

/// Input that ends when the server is told to stop.
struct Interruptible<'a> {
    input: File,
    signals: &'a Signals,
}

impl Read for Interruptible<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.signals.wait_for(self.input.as_fd())? { self.input.read(buffer) } else { Ok(0) }
    }
}

/// The next line that is not blank. Of one that is too long, only enough is kept to show that.
pub fn read_line(requests: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    loop {
        let mut line = Vec::new();
        if requests.take(REQUEST_LIMIT as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() > REQUEST_LIMIT && !line.ends_with(b"\n") {
            requests.skip_until(b'\n')?;
        }
        if line.starts_with("\u{feff}".as_bytes()) && line.len() <= REQUEST_LIMIT {
            line.drain(..3);
        }
        if !line.trim_ascii().is_empty() {
            return Ok(Some(line));
        }
    }
}

fn answer(line: &[u8], supervisor: &Supervisor<'_>, workspace: &mut Workspace) -> Response {
    let mut id = Value::Null;
    let response = parse(line, &mut id).and_then(|request| {
        let time = Duration::try_from_secs_f64(request.limits.time);
        let time = time.ok().context("bad request: `time` is negative or too large")?;
        let script = match (&request.source, &request.file) {
            (Some(source), None) if request.folder.is_none() => workspace.script(source)?,
            (Some(_), None) => bail!("bad request: `folder` goes only with `file`"),
            (None, Some(file)) => worker::Script::open(file, request.folder.as_deref())?,
            _ => bail!("bad request: it needs either `source` or `file`"),
        };
        supervisor.run(&script, &request, time)
    });
    let refusal = |error| Response {
        outcome: Outcome::Error { error: format!("{error:#}") },
        ..Response::default()
    };
    Response { version: VERSION, id, ..response.unwrap_or_else(refusal) }
}

/// Finds the `id` even of a request that is otherwise bad.
pub fn parse(line: &[u8], id: &mut Value) -> Result<Request> {
    ensure!(line.len() <= REQUEST_LIMIT, "bad request: longer than {} MiB", REQUEST_LIMIT >> 20);
    let value: Value = serde_json::from_slice(line).context("bad request: not JSON")?;
    ensure!(value.is_object(), "bad request: not a JSON object");
    *id = value["id"].clone();
    let version = value.get("version").filter(|version| **version != VERSION);
    ensure!(version.is_none(), "bad request: this server speaks version {VERSION}");
    serde_json::from_value(value).context("bad request")
}
