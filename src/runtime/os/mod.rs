//! The runtime's only way to the operating system.
//!
//! Most calls are `nix`'s, under the same paths: `os::unistd::chdir`. Those that no safe crate
//! wraps, or wraps too narrowly for Python, are in [`raw`].

pub mod raw;

use std::io::Write;

pub use libc as c;
pub use nix::errno::Errno;
pub use nix::{Result, dir, fcntl, poll, pty, sched, sys, time, unistd};

use crate::kernel::gil;
use crate::prelude::*;
use crate::python::ceval_gil;

/// A file descriptor as Python has it: any number, open or not, that nobody owns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fd(pub i32);

impl Fd {
    pub const STDIN: Self = Self(0);
    pub const STDOUT: Self = Self(1);
    pub const STDERR: Self = Self(2);
    /// Stands for the current directory in the `…at` calls.
    pub const CWD: Self = Self(c::AT_FDCWD);

    pub fn is_terminal(self) -> bool {
        unistd::isatty(self).unwrap_or(false)
    }
}

/// Makes a call that may block, without the GIL. After `EINTR` it runs the signal handlers and
/// tries again, as PEP 475 asks. The outer error is a handler's.
pub fn retry<T: Send>(mut call: impl FnMut() -> Result<T> + Send) -> PyResult<Result<T>> {
    loop {
        match gil::allow_threads(&mut call) {
            Err(Errno::EINTR) => ceval_gil::check_signals()?,
            result => return Ok(result),
        }
    }
}

/// As [`retry`], with a failure as an `OSError`.
pub fn blocking<T: Send>(call: impl FnMut() -> Result<T> + Send) -> PyResult<T> {
    Ok(retry(call)??)
}

/// Writes to the process's standard error, past `sys.stderr`. A failure has nowhere to go.
pub fn write_stderr(text: impl AsRef<[u8]>) {
    let _ = std::io::stderr().write_all(text.as_ref());
}

/// Writes to the process's standard output, past `sys.stdout`.
pub fn write_stdout(text: impl AsRef<[u8]>) {
    let mut stdout = std::io::stdout();
    let _ = stdout.write_all(text.as_ref()).and_then(|()| stdout.flush());
}
