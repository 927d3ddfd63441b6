//! Asks pyspec what Python 3.14 does with a program.
//!
//! An [`Oracle`] is a client of a `pyspec-oracle serve` process. Each program gets a fresh
//! interpreter state and [`Limits`]. **It is no security sandbox**: a program can do whatever the
//! user who runs it can.
//!
//! ```no_run
//! use pyspec_client::{Oracle, Outcome, Request};
//!
//! let mut oracle = Oracle::start()?;
//! let response = oracle.run(&Request::new("print(-7 // 2)"))?;
//! assert_eq!((response.outcome, response.output.as_str()), (Outcome::Finished, "-4\n"));
//!
//! let response = oracle.run(&Request::new("1 // 0"))?;
//! assert_eq!(response.exception.unwrap().kind, "ZeroDivisionError");
//! # Ok::<(), std::io::Error>(())
//! ```
#![warn(missing_docs)]

mod protocol;

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

pub use protocol::{Exception, Limit, Limits, Outcome, Request, Response, VERSION};

/// A running server, which ends when this is dropped. It runs one program at a time: start one
/// for each thread.
pub struct Oracle {
    server: Child,
    responses: BufReader<ChildStdout>,
}

impl Oracle {
    /// Starts the `pyspec-oracle` that `PYSPEC_ORACLE` names. Without that variable it is the one
    /// beside the running executable or in the folder above, as for a Cargo test, and else the
    /// one on `PATH`.
    pub fn start() -> io::Result<Self> {
        Self::from_command(Command::new(find_server()).arg("serve"))
    }

    /// Starts a whole command line, `serve` included, with its own environment.
    pub fn from_command(command: &mut Command) -> io::Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = started.map_err(|error| {
            let program = command.get_program().display();
            io::Error::new(error.kind(), format!("cannot start {program}: {error}"))
        })?;
        let responses = BufReader::new(server.stdout.take().expect("it was piped"));
        Ok(Self { server, responses })
    }

    /// Runs a program, and waits for the answer.
    ///
    /// # Errors
    /// Fails if the server has gone or cannot be understood, or if a path is not UTF-8. What goes
    /// wrong with the program is in [`Response::outcome`], and the next one can be run.
    pub fn run(&mut self, request: &Request) -> io::Result<Response> {
        let mut line = serde_json::to_string(request)? + "\n";
        self.server.stdin.as_mut().expect("it was piped").write_all(line.as_bytes())?;
        line.clear();
        if self.responses.read_line(&mut line)? == 0 {
            let message = format!("pyspec-oracle serve has ended ({})", self.server.wait()?);
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, message));
        }
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Oracle {
    /// Waiting closes the server's input, and at the end of that it exits.
    fn drop(&mut self) {
        let _ = self.server.wait();
    }
}

fn find_server() -> PathBuf {
    const NAME: &str = "pyspec-oracle";
    let running = env::current_exe().unwrap_or_default();
    let mut nearby = running.ancestors().skip(1).take(2).map(|folder| folder.join(NAME));
    let named = env::var_os("PYSPEC_ORACLE").filter(|it| !it.is_empty()).map(PathBuf::from);
    named.or_else(|| nearby.find(|it| it.is_file())).unwrap_or(NAME.into())
}
