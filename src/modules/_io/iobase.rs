//! The abstract bases `_IOBase` and `_RawIOBase`, whose methods are written in terms of each other.

use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::objects::object::generic_get_dict;
use pyspec_runtime::prelude::*;

use super::{
    DEFAULT_BUFFER_SIZE, Size, chain, expect_bytes, line_length, returned, trap_eintr, unsupported,
    zeroed,
};

pub(super) fn closed_error() -> PyErr {
    value_error!("I/O operation on closed file.")
}

/// Whether the base class's own `close` has run. A subclass may define `closed` otherwise.
///
/// CPython: Modules/_io/iobase.c:81 iobase_is_closed
#[slot]
fn iobase_is_closed(this: &Object) -> PyResult<bool> {
    this.has_attr(id!(__IOBase_closed))
}

fn is_closed(stream: &Object) -> PyResult<Option<bool>> {
    stream.get_optional_attr(id!(closed))?.map(|closed| closed.is_true()).transpose()
}

/// CPython: Modules/_io/iobase.c:198 iobase_check_closed
#[clinic(_checkClosed(self, /))]
pub(super) fn check_closed(this: &Object) -> PyResult<()> {
    if is_closed(this)? == Some(true) { Err(closed_error()) } else { Ok(()) }
}

fn check_ability(stream: &Object, ability: &Ref<Str>) -> PyResult<bool> {
    match stream.call_method(ability, &[])?.as_bool() {
        Some(true) => Ok(true),
        _ => Err(unsupported(&format!("File or stream is not {ability}."))),
    }
}

/// CPython: Modules/_io/iobase.c:414 _PyIOBase_check_seekable
#[clinic(_checkSeekable(self, /))]
pub(super) fn check_seekable(this: &Object) -> PyResult<bool> {
    check_ability(this, id!(seekable))
}

/// CPython: Modules/_io/iobase.c:447 _PyIOBase_check_readable
#[clinic(_checkReadable(self, /))]
pub(super) fn check_readable(this: &Object) -> PyResult<bool> {
    check_ability(this, id!(readable))
}

/// CPython: Modules/_io/iobase.c:480 _PyIOBase_check_writable
#[clinic(_checkWritable(self, /))]
pub(super) fn check_writable(this: &Object) -> PyResult<bool> {
    check_ability(this, id!(writable))
}

/// CPython: Modules/_io/iobase.c:250 _PyIOBase_cannot_pickle
#[clinic(__getstate__(self, /))]
pub(super) fn cannot_pickle(this: &Object) -> PyResult<()> {
    Err(type_error!("cannot pickle '{:.100}' instances", this.ty().short_name()))
}

/// Moves to offset, counted from the start (whence 0), the current position (1) or the end (2),
/// and returns the new position.
///
/// CPython: Modules/_io/iobase.c:119 _io__IOBase_seek_impl
#[clinic(seek(self, offset, whence=0, /), signature = "($self, offset, whence=os.SEEK_SET, /)", defining_class)]
fn iobase_seek(_this: &Object, _offset: i32, _whence: i32) -> PyResult<()> {
    Err(unsupported("seek"))
}

/// Returns the current position.
///
/// CPython: Modules/_io/iobase.c:134 _io__IOBase_tell_impl
#[clinic(tell(self, /))]
fn iobase_tell(this: &Object) -> PyResult<Object> {
    this.call_attribute(id!(seek), args![0, 1])
}

/// Sets the size of the file, by default to the current position, and returns it.
///
/// CPython: Modules/_io/iobase.c:153 _io__IOBase_truncate_impl
#[clinic(truncate(self, size=None, /), defining_class)]
fn iobase_truncate(_this: &Object, _size: &Object) -> PyResult<()> {
    Err(unsupported("truncate"))
}

/// Writes out whatever is buffered.
///
/// CPython: Modules/_io/iobase.c:172 _io__IOBase_flush_impl
#[clinic(flush(self, /))]
fn iobase_flush(this: &Object) -> PyResult<()> {
    if iobase_is_closed(this)? { Err(closed_error()) } else { Ok(()) }
}

/// Flushes the stream and closes it, unless it is closed already.
///
/// CPython: Modules/_io/iobase.c:270 _io__IOBase_close_impl
#[clinic(close(self, /))]
pub(super) fn iobase_close(this: &Object) -> PyResult<()> {
    if iobase_is_closed(this)? {
        return Ok(());
    }
    chain(fileobject::flush(this), this.set_attr(id!(__IOBase_closed), &true.into()))
}

/// Closes a stream that says it is open. One that cannot say is taken to be unusable.
///
/// CPython: Modules/_io/iobase.c:296 iobase_finalize
#[slot]
pub(super) fn iobase_finalize(this: &Object) -> PyResult<()> {
    if let Ok(Some(false)) = is_closed(this) {
        let _ = this.set_attr(id!(_finalizing), &true.into());
        if let Err(error) = this.call_method(id!(close), &[]) {
            report_finalizer_error(error, this);
        }
    }
    Ok(())
}

pub(super) fn report_finalizer_error(error: PyErr, stream: &Object) {
    error.write_unraisable_about("Exception ignored while finalizing file", stream);
}

/// Says whether seek(), tell() and truncate() work.
///
/// CPython: Modules/_io/iobase.c:407 _io__IOBase_seekable_impl
#[clinic(seekable(self, /))]
fn iobase_seekable(_this: &Object) -> bool {
    false
}

/// Says whether the stream can be read.
///
/// CPython: Modules/_io/iobase.c:439 _io__IOBase_readable_impl
#[clinic(readable(self, /))]
fn iobase_readable(_this: &Object) -> bool {
    false
}

/// Says whether the stream can be written.
///
/// CPython: Modules/_io/iobase.c:472 _io__IOBase_writable_impl
#[clinic(writable(self, /))]
fn iobase_writable(_this: &Object) -> bool {
    false
}

/// CPython: Modules/_io/iobase.c:499 iobase_enter
#[clinic(__enter__(self, /))]
fn iobase_enter(this: &Object) -> PyResult<Object> {
    iobase_iter(this)
}

/// CPython: Modules/_io/iobase.c:508 iobase_exit
#[clinic(__exit__(self, ..), varargs)]
fn iobase_exit(this: &Object, _args: &[Object]) -> PyResult<Object> {
    this.call_method(id!(close), &[])
}

/// Returns the file descriptor, or raises OSError if there is none.
///
/// CPython: Modules/_io/iobase.c:528 _io__IOBase_fileno_impl
#[clinic(fileno(self, /), defining_class)]
fn iobase_fileno(_this: &Object) -> PyResult<()> {
    Err(unsupported("fileno"))
}

/// Says whether the stream is a terminal.
///
/// CPython: Modules/_io/iobase.c:544 _io__IOBase_isatty_impl
#[clinic(isatty(self, /))]
fn iobase_isatty(this: &Object) -> PyResult<bool> {
    check_closed(this).map(|()| false)
}

/// Reads through the next newline, but no more than size bytes.
///
/// CPython: Modules/_io/iobase.c:569 _io__IOBase_readline_impl
#[clinic(readline(self, size=-1, /))]
fn iobase_readline(this: &Object, size: Size) -> PyResult<Ref<Bytes>> {
    let peek = this.get_optional_attr(id!(peek))?;
    let read_piece = || -> PyResult<Ref<Bytes>> {
        let mut count = 1;
        if let Some(peek) = &peek {
            let ahead = returned::<Bytes>(peek.call(args![1])?, "peek", "bytes")?;
            count = line_length(&ahead).unwrap_or(ahead.len()).clamp(1, size.limit());
        }
        returned(this.call_attribute(id!(read), args![count])?, "read", "bytes")
    };
    let mut line = Vec::new();
    while line.len() < size.limit() && !line.ends_with(b"\n") {
        let piece = trap_eintr(read_piece)?;
        if piece.is_empty() {
            break;
        }
        line.try_reserve(piece.len())?;
        line.extend_from_slice(&piece);
    }
    Bytes::try_new(&line)
}

/// CPython: Modules/_io/iobase.c:679 iobase_iter
#[slot]
fn iobase_iter(this: &Object) -> PyResult<Object> {
    check_closed(this).map(|()| this.clone())
}

/// CPython: Modules/_io/iobase.c:688 iobase_iternext
#[slot]
fn iobase_iternext(this: &Object) -> PyResult<Option<Object>> {
    let line = this.call_method(id!(readline), &[])?;
    Ok((line.length()? > 0).then_some(line))
}

/// Returns a list of the remaining lines. A positive hint ends the list at the line that brings
/// its total length above that.
///
/// CPython: Modules/_io/iobase.c:717 _io__IOBase_readlines_impl
#[clinic(readlines(self, hint=-1, /))]
fn iobase_readlines(this: &Object, hint: Size) -> PyResult<Ref<List>> {
    if hint.0 <= 0 {
        return sequence::list(this);
    }
    let (lines, mut room) = (List::new(Vec::new()), hint.limit());
    for line in this.iterate()? {
        let line = line?;
        lines.try_append(line.clone())?;
        let Some(left) = room.checked_sub(line.length()?) else { break };
        room = left;
    }
    Ok(lines)
}

/// Writes each item of an iterable, with nothing between them.
///
/// CPython: Modules/_io/iobase.c:791 _io__IOBase_writelines
#[clinic(writelines(self, lines, /))]
fn iobase_writelines(this: &Object, lines: &Object) -> PyResult<()> {
    check_closed(this)?;
    for line in lines.iterate()? {
        let line = [line?];
        trap_eintr(|| this.call_method(id!(write), &line))?;
    }
    Ok(())
}

/// The base of all streams. By itself it cannot read, write or seek.
///
/// A stream is an iterator over its lines, and a context manager that closes itself.
#[builtin_type(shares = BaseObject)]
pub static IO_BASE_TYPE: BuiltinType = TypeSpec {
    name: "_io._IOBase",
    basicsize: 32,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    has_dict: true,
    has_weaklist: true,
    tp_iter: iobase_iter,
    tp_iternext: iobase_iternext,
    tp_finalize: iobase_finalize,
    methods: [
        iobase_seek,
        iobase_tell,
        iobase_truncate,
        iobase_flush,
        iobase_close,
        iobase_seekable,
        iobase_readable,
        iobase_writable,
        check_closed,
        check_seekable,
        check_readable,
        check_writable,
        iobase_fileno,
        iobase_isatty,
        iobase_enter,
        iobase_exit,
        iobase_readline,
        iobase_readlines,
        iobase_writelines,
    ],
    getset: [("__dict__", generic_get_dict), ("closed", iobase_is_closed)],
};

/// CPython: Modules/_io/iobase.c:922 _io__RawIOBase_read_impl
#[clinic(read(self, size=-1, /))]
fn rawiobase_read(this: &Object, size: isize) -> PyResult<Object> {
    let Ok(length) = usize::try_from(size) else { return this.call_method(id!(readall), &[]) };
    let array = ByteArray::new(zeroed(length)?);
    let result = this.call_method(id!(readinto), args![&array])?;
    if result.is_none() {
        return Ok(result);
    }
    let filled = number::as_isize(&result, Some(&exc::ValueError))?;
    if !(0..=size).contains(&filled) {
        return Err(value_error!("readinto returned {filled} outside buffer size {size}"));
    }
    // `readinto` may have shrunk the array.
    let filled = array.len().min(filled as usize);
    Ok(Bytes::try_new(&array.bytes()[..filled])?.into())
}

/// Reads to the end of the stream, by as many calls of read() as that takes.
///
/// CPython: Modules/_io/iobase.c:970 _io__RawIOBase_readall_impl
#[clinic(readall(self, /))]
fn rawiobase_readall(this: &Object) -> PyResult<Object> {
    read_pieces(Vec::new(), || {
        trap_eintr(|| this.call_attribute(id!(read), args![DEFAULT_BUFFER_SIZE]))
    })
}

/// Adds to `all` what `read` returns, until that is empty or `None`. If there is nothing at all,
/// returns that last result.
pub(super) fn read_pieces(
    mut all: Vec<u8>,
    mut read: impl FnMut() -> PyResult<Object>,
) -> PyResult<Object> {
    loop {
        let result = read()?;
        let piece =
            if result.is_none() { Bytes::empty() } else { expect_bytes(result.clone(), "read")? };
        if piece.is_empty() {
            return Ok(if all.is_empty() { result } else { Bytes::try_new(&all)?.into() });
        }
        all.try_reserve(piece.len())?;
        all.extend_from_slice(&piece);
    }
}

/// CPython: Modules/_io/iobase.c:1024 rawiobase_readinto
#[clinic(readinto(self, ..), varargs)]
fn rawiobase_readinto(_this: &Object, _args: &[Object]) -> PyResult<()> {
    Err(PyErr::from_type(&exc::NotImplementedError))
}

/// The base of binary streams that have no buffer.
#[builtin_type(shares = BaseObject)]
pub static RAW_IO_BASE_TYPE: BuiltinType = TypeSpec {
    name: "_io._RawIOBase",
    base: IO_BASE_TYPE,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    methods: [
        rawiobase_read,
        rawiobase_readall,
        rawiobase_readinto,
        rawiobase_readinto::DEF.named("write"),
    ],
};
