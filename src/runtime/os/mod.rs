//! The runtime's only way to the operating system.
//!
//! Most calls are `nix`'s, under the same paths: `os::unistd::chdir`. A few are adapted from it
//! or from `rustix`. Those that no safe crate wraps, or wraps too narrowly, are in [`raw`].

pub mod library;
pub mod raw;
mod wrapped;

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub use std::{env, fs, process};

pub use libc as c;
pub use nix::errno::Errno;
pub use nix::{Result, dir, fcntl, net, poll, pty, sched, sys, time, unistd};
pub use wrapped::*;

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

    pub fn of(owner: &impl AsFd) -> Self {
        Self(owner.as_fd().as_raw_fd())
    }

    pub fn close(self) -> Result<()> {
        unistd::close(self.0)
    }

    pub fn is_terminal(self) -> bool {
        unistd::isatty(self).unwrap_or(false)
    }

    /// CPython: Python/fileutils.c:3069 _Py_IsValidFD
    pub fn is_open(self) -> bool {
        fcntl::fcntl(self, fcntl::F_GETFD).is_ok()
    }
}

impl From<std::os::fd::OwnedFd> for Fd {
    fn from(owned: std::os::fd::OwnedFd) -> Self {
        Self(std::os::fd::IntoRawFd::into_raw_fd(owned))
    }
}

impl From<Fd> for Object {
    fn from(fd: Fd) -> Self {
        fd.0.into()
    }
}

impl FromArg<'_> for Fd {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        arg.to_i32().map(Self)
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
    let _ = io::stderr().write_all(text.as_ref());
}

/// Writes to the process's standard output, past `sys.stdout`.
pub fn write_stdout(text: impl AsRef<[u8]>) {
    let mut stdout = io::stdout();
    let _ = stdout.write_all(text.as_ref()).and_then(|()| stdout.flush());
}

/// Appends to `line` what standard input has ready, up to a newline, and says whether the line
/// is complete. Like C's `stdin`, it reads ahead into a buffer that `sys.stdin` cannot see.
pub fn read_stdin_line(line: &mut Vec<u8>) -> Result<bool> {
    let mut stdin = io::stdin().lock();
    let ready = stdin.fill_buf().map_err(|it| Errno::try_from(it).unwrap_or(Errno::EIO))?;
    let newline = memchr::memchr(b'\n', ready);
    let count = newline.map_or(ready.len(), |index| index + 1);
    line.extend_from_slice(&ready[..count]);
    stdin.consume(count);
    Ok(newline.is_some() || count == 0)
}

/// An environment variable, unless it is empty.
pub fn env_var(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Each executable file of this name on `PATH`.
pub fn find_on_path(name: impl AsRef<OsStr>) -> impl Iterator<Item = PathBuf> {
    let folders: Vec<_> = env_var("PATH").iter().flat_map(env::split_paths).collect();
    folders.into_iter().map(move |folder| folder.join(name.as_ref())).filter(|path| {
        path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
    })
}

/// Replaces a file in one step, so that a reader finds either the old contents or the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with_mode(path, contents, 0o666)
}

/// As [`write_atomically`], with these permissions less the umask.
pub fn write_with_mode(path: &Path, contents: &[u8], mode: u32) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let permissions = fs::Permissions::from_mode(mode);
    let mut file = tempfile::Builder::new().permissions(permissions).tempfile_in(folder)?;
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}

/// A table of names and numbers: constants of the C library, or else `NAME = value,` pairs.
#[macro_export]
macro_rules! named_constants {
    ($($name:ident)*) => { &[$((stringify!($name), $crate::os::c::$name as i64)),*] };
    ($($name:ident = $value:expr),* $(,)?) => { &[$((stringify!($name), $value as i64)),*] };
}

pub fn add_constants(module: &Module, constants: &[(&str, i64)]) -> PyResult<()> {
    constants.iter().try_for_each(|&(name, value)| module.add(name, value))
}
