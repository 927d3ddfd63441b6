//! Opening and flushing the standard streams.

use super::failure;
use crate::objects::fileobject;
use crate::objects::unicodeobject::codecs as str_codecs;
use crate::os::{self, Fd, c};
use crate::prelude::*;
use crate::python::initconfig::{Status, config};
use crate::python::{import, sysmodule};

/// CPython: Python/pylifecycle.c:2801 init_sys_streams
pub(super) fn init_sys_streams(encoding: &str) -> Result<(), Status> {
    if os::sys::stat::fstat(Fd::STDIN).is_ok_and(|it| it.st_mode & c::S_IFMT == c::S_IFDIR) {
        return Err(Status::error("init_sys_streams", "<stdin> is a directory, cannot continue"));
    }
    open_streams(encoding)
        .map_err(failure("init_sys_streams", "can't initialize sys standard streams"))
}

fn open_streams(encoding: &str) -> PyResult<()> {
    let errors = config().stdio_errors.as_str();
    let streams = [
        (Fd::STDIN, "stdin", errors),
        (Fd::STDOUT, "stdout", errors),
        (Fd::STDERR, "stderr", "backslashreplace"),
    ];
    let open = |(fd, name, errors): (Fd, &str, &str)| {
        let stream = if fd.is_open() { create_stdio(fd, name, encoding, errors)? } else { none() };
        sysmodule::set_attr(&Str::interned(&format!("__{name}__")), Some(stream.clone()))?;
        sysmodule::set_attr(&Str::interned(name), Some(stream))
    };
    streams.into_iter().try_for_each(open)?;
    super::teardown::note_original_streams();
    Ok(())
}

/// Makes the streams anew, for a host that has redirected their descriptors since the start.
pub fn reopen_std_streams() -> PyResult<()> {
    let encoding = str_codecs::codec_name(&config().stdio_encoding)?;
    open_streams(&encoding)
}

/// CPython: Python/pylifecycle.c:2627 create_stdio
fn create_stdio(fd: Fd, name: &str, encoding: &str, errors: &str) -> PyResult<Object> {
    let (io, buffered) = (import::import_module("_io")?, config().buffered_stdio);
    let (mode, binary_mode) = if fd == Fd::STDIN { ("r", "rb") } else { ("w", "wb") };
    // Input is always buffered, because a text stream needs `read1`.
    let buffering = if buffered || fd == Fd::STDIN { -1 } else { 0 };
    let buffer = io.call_method(id!(open), args![fd, binary_mode, buffering, (), (), (), false])?;
    let raw = if buffering == 0 { buffer.clone() } else { buffer.get_attr(id!(raw))? };
    raw.set_attr(id!(name), &format!("<{name}>").into())?;
    let line_buffering = buffered && (fd == Fd::STDERR || fd.is_terminal());
    let stream = io.call_method(
        id!(TextIOWrapper),
        args![buffer, encoding, errors, "\n", line_buffering, !buffered],
    )?;
    stream.set_attr(id!(mode), &mode.into())?;
    Ok(stream)
}

/// Says whether all output has been written.
///
/// CPython: Python/pylifecycle.c:1814 flush_std_files
pub(super) fn flush_std_files() -> bool {
    let flush = |name| match sysmodule::get_optional_attr(name) {
        Some(file) if !file.is_none() && !is_closed(&file) => fileobject::flush(&file),
        _ => Ok(()),
    };
    let stdout = flush(id!(stdout)).map_err(|error| {
        error.write_unraisable(format_args!("Exception ignored while flushing sys.stdout"));
    });
    flush(id!(stderr)).is_ok() && stdout.is_ok()
}

/// CPython: Python/pylifecycle.c:1797 file_is_closed
fn is_closed(file: &Object) -> bool {
    file.get_attr(id!(closed)).and_then(|closed| closed.is_true()).unwrap_or(false)
}
