//! The methods and the types of `BufferedReader`, `BufferedWriter` and `BufferedRandom`.

use pyspec_runtime::objects::r#abstract::{Buffer, WritableBuffer};
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::os::c;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

use super::{BUFFERED_IO_BASE_TYPE, Buffered, as_offset, enter, reader};
use crate::_io::iobase::{cannot_pickle, check_seekable};
use crate::_io::{
    DEFAULT_BUFFER_SIZE, Size, chain, enter_repr, forward_methods, returned, unsupported,
};

forward_methods! {
    Buffered, raw:
    buffered_simple_flush = flush,
    buffered_seekable = seekable,
    buffered_readable = readable,
    buffered_writable = writable,
    buffered_fileno = fileno,
    buffered_isatty = isatty,
}

#[slot]
fn buffered_alloc(cls: &Ref<Type>) -> Ref<Buffered> {
    Ref::with_type(cls, Buffered::default())
}

/// CPython: Modules/_io/bufferedio.c:1580 _io_BufferedReader___init___impl
#[clinic(BufferedReader(self, raw, buffer_size=DEFAULT_BUFFER_SIZE), init = BUFFERED_READER_TYPE)]
fn reader_init(this: &Ref<Buffered>, raw: &Object, buffer_size: Option<isize>) -> PyResult<()> {
    Buffered::init(
        this,
        &BUFFERED_READER_TYPE,
        raw,
        buffer_size.unwrap_or(DEFAULT_BUFFER_SIZE as isize),
    )
}

/// CPython: Modules/_io/bufferedio.c:1936 _io_BufferedWriter___init___impl
#[clinic(BufferedWriter(self, raw, buffer_size=DEFAULT_BUFFER_SIZE), init = BUFFERED_WRITER_TYPE)]
fn writer_init(this: &Ref<Buffered>, raw: &Object, buffer_size: Option<isize>) -> PyResult<()> {
    Buffered::init(
        this,
        &BUFFERED_WRITER_TYPE,
        raw,
        buffer_size.unwrap_or(DEFAULT_BUFFER_SIZE as isize),
    )
}

/// CPython: Modules/_io/bufferedio.c:2472 _io_BufferedRandom___init___impl
#[clinic(BufferedRandom(self, raw, buffer_size=DEFAULT_BUFFER_SIZE), init = BUFFERED_RANDOM_TYPE)]
fn random_init(this: &Ref<Buffered>, raw: &Object, buffer_size: Option<isize>) -> PyResult<()> {
    Buffered::init(
        this,
        &BUFFERED_RANDOM_TYPE,
        raw,
        buffer_size.unwrap_or(DEFAULT_BUFFER_SIZE as isize),
    )
}

/// CPython: Modules/_io/bufferedio.c:445 _io__Buffered___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn buffered_sizeof(this: &Ref<Buffered>) -> usize {
    this.ty().basicsize() + this.buffer.borrow().as_ref().map_or(0, |_| this.buffer_size.get())
}

/// CPython: Modules/_io/bufferedio.c:477 _io__Buffered__dealloc_warn_impl
#[clinic(_dealloc_warn(self, source, /))]
fn buffered_dealloc_warn(this: &Buffered, source: &Object) {
    // Only some raw streams can warn.
    let _ = this.raw().and_then(|raw| raw.call_method(id!(_dealloc_warn), args![source]));
}

/// CPython: Modules/_io/bufferedio.c:545 _io__Buffered_close_impl
#[clinic(close(self, /))]
fn buffered_close(this: &Ref<Buffered>) -> PyResult<Object> {
    this.raw()?;
    let entered = enter(this)?;
    if this.is_raw_closed()? {
        return Ok(none());
    }
    if this.finalizing.get() {
        buffered_dealloc_warn(this, this.as_object());
    }
    // `flush` takes the lock itself.
    drop(entered);
    let flushed = fileobject::flush(this.as_object());
    let _entered = enter(this)?;
    let closed = this.raw().and_then(|raw| raw.call_method(id!(close), &[]));
    this.buffer.take();
    this.read_end.set(this.readable.get().then_some(0));
    this.pos.set(0);
    chain(flushed, closed)
}

/// CPython: Modules/_io/bufferedio.c:608 _io__Buffered_detach_impl
#[clinic(detach(self, /))]
fn buffered_detach(this: &Ref<Buffered>) -> PyResult<Option<Object>> {
    this.raw()?;
    fileobject::flush(this.as_object())?;
    this.detached.set(true);
    this.ok.set(false);
    Ok(this.raw.take())
}

/// CPython: Modules/_io/bufferedio.c:926 _io__Buffered_flush_impl
#[clinic(flush(self, /))]
fn buffered_flush(this: &Ref<Buffered>) -> PyResult<()> {
    this.check_open("flush")?;
    let _entered = enter(this)?;
    this.flush_and_rewind()
}

/// CPython: Modules/_io/bufferedio.c:951 _io__Buffered_peek_impl
#[clinic(peek(self, size=0, /))]
fn buffered_peek(this: &Ref<Buffered>, _size: isize) -> PyResult<Ref<Bytes>> {
    this.check_open("peek")?;
    let _entered = enter(this)?;
    this.peek_unlocked()
}

/// CPython: Modules/_io/bufferedio.c:983 _io__Buffered_read_impl
#[clinic(read(self, size=-1, /))]
fn buffered_read(this: &Ref<Buffered>, size: Size) -> PyResult<Object> {
    this.raw()?;
    if size.0 < -1 {
        return Err(value_error!("read length must be non-negative or -1"));
    }
    this.check_open("read")?;
    if size.limit() <= this.readahead() {
        return Ok(this.read_fast(size.limit())?.to_bytes()?.into());
    }
    let _entered = enter(this)?;
    if size.0 == -1 { this.read_all() } else { this.read_generic(size.limit()).map(Object::from) }
}

/// CPython: Modules/_io/bufferedio.c:1025 _io__Buffered_read1_impl
#[clinic(read1(self, size=-1, /))]
fn buffered_read1(this: &Ref<Buffered>, size: isize) -> PyResult<Ref<Bytes>> {
    this.check_open("read")?;
    let limit = usize::try_from(size).unwrap_or(this.buffer_size.get());
    if limit == 0 || this.readahead() > 0 {
        return this.read_fast(limit)?.to_bytes();
    }
    reader::read_once(this, limit)
}

/// CPython: Modules/_io/bufferedio.c:1172 _io__Buffered_readinto_impl
#[clinic(readinto(self, buffer, /))]
fn buffered_readinto(this: &Ref<Buffered>, buffer: WritableBuffer) -> PyResult<Option<usize>> {
    reader::readinto(this, &buffer, false)
}

/// CPython: Modules/_io/bufferedio.c:1186 _io__Buffered_readinto1_impl
#[clinic(readinto1(self, buffer, /))]
fn buffered_readinto1(this: &Ref<Buffered>, buffer: WritableBuffer) -> PyResult<Option<usize>> {
    reader::readinto(this, &buffer, true)
}

/// CPython: Modules/_io/bufferedio.c:1309 _io__Buffered_readline_impl
#[clinic(readline(self, size=-1, /))]
fn buffered_readline(this: &Ref<Buffered>, size: Size) -> PyResult<Ref<Bytes>> {
    reader::readline(this, size.limit())
}

/// CPython: Modules/_io/bufferedio.c:2079 _io_BufferedWriter_write_impl
#[clinic(write(self, buffer, /))]
fn buffered_write(this: &Ref<Buffered>, buffer: Buffer) -> PyResult<usize> {
    this.raw()?;
    let _entered = enter(this)?;
    // This comes after the wait for the lock, during which another thread may close the stream.
    if this.is_closed() {
        return Err(value_error!("write to closed file"));
    }
    this.write_unlocked(&buffer).map(|()| buffer.len())
}

/// CPython: Modules/_io/bufferedio.c:1323 _io__Buffered_tell_impl
#[clinic(tell(self, /))]
fn buffered_tell(this: &Buffered) -> PyResult<i64> {
    Ok(this.raw_tell()?.saturating_sub(this.raw_offset()).max(0))
}

/// CPython: Modules/_io/bufferedio.c:1350 _io__Buffered_seek_impl
#[clinic(seek(self, target, whence=0, /))]
fn buffered_seek(this: &Ref<Buffered>, target: &Object, whence: i32) -> PyResult<i64> {
    let raw = this.raw()?;
    if !matches!(whence, c::SEEK_SET | c::SEEK_CUR | c::SEEK_END | c::SEEK_DATA | c::SEEK_HOLE) {
        return Err(value_error!("whence value {whence} unsupported"));
    }
    this.check_open("seek")?;
    check_seekable(&raw)?;
    let target = as_offset(target)?;
    if matches!(whence, c::SEEK_SET | c::SEEK_CUR)
        && this.readable.get()
        && let Some(position) = this.seek_in_buffer(target, whence)
    {
        return Ok(position);
    }
    let _entered = enter(this)?;
    this.flush_unlocked()?;
    let lead = if whence == c::SEEK_CUR { this.raw_offset() } else { 0 };
    let position = this.raw_seek(target.saturating_sub(lead), whence)?;
    this.raw_pos.set(-1);
    this.read_end.set(None);
    Ok(position)
}

/// CPython: Modules/_io/bufferedio.c:1453 _io__Buffered_truncate_impl
#[clinic(truncate(self, pos=None, /), defining_class)]
fn buffered_truncate(this: &Ref<Buffered>, pos: &Object) -> PyResult<Object> {
    this.check_open("truncate")?;
    if !this.writable.get() {
        return Err(unsupported("truncate"));
    }
    let _entered = enter(this)?;
    this.flush_and_rewind()?;
    let size = this.raw()?.call_method(id!(truncate), args![pos])?;
    // This only refreshes the cached position.
    let _ = this.raw_tell();
    Ok(size)
}

/// CPython: Modules/_io/bufferedio.c:1486 buffered_iternext
#[slot]
fn buffered_iternext(this: &Ref<Buffered>) -> PyResult<Option<Ref<Bytes>>> {
    this.raw()?;
    let stream = this.as_object();
    let line = if stream.has_type(BUFFERED_READER_TYPE.get())
        || stream.has_type(BUFFERED_RANDOM_TYPE.get())
    {
        reader::readline(this, usize::MAX)?
    } else {
        returned::<Bytes>(stream.call_method(id!(readline), &[])?, "readline", "bytes")?
    };
    Ok((!line.is_empty()).then_some(line))
}

/// CPython: Modules/_io/bufferedio.c:1529 buffered_repr
#[slot]
fn buffered_repr(this: &Object) -> PyResult<Ref<Str>> {
    // A detached stream has no name, and says so by a `ValueError`.
    let Some(name) = this.get_optional_attr(id!(name)).catch(&exc::ValueError)?.flatten() else {
        return try_format!("<{}>", this.type_name());
    };
    let _guard = enter_repr(this)?;
    try_format!("<{} name={}>", this.type_name(), name.repr()?)
}

#[slot]
fn buffered_get_closed(this: &Buffered) -> PyResult<Object> {
    this.raw()?.get_attr(id!(closed))
}

#[slot]
fn buffered_get_name(this: &Buffered) -> PyResult<Object> {
    this.raw()?.get_attr(id!(name))
}

#[slot]
fn buffered_get_mode(this: &Buffered) -> PyResult<Object> {
    this.raw()?.get_attr(id!(mode))
}

/// A buffer over a raw stream that can be read.
#[builtin_type(Buffered)]
pub static BUFFERED_READER_TYPE: BuiltinType = TypeSpec {
    name: "_io.BufferedReader",
    base: BUFFERED_IO_BASE_TYPE,
    basicsize: 152,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 136,
    weaklistoffset: 144,
    tp_repr: buffered_repr,
    tp_iternext: buffered_iternext,
    tp_alloc: buffered_alloc,
    tp_init: reader_init,
    methods: [
        buffered_detach,
        buffered_simple_flush,
        buffered_close,
        buffered_seekable,
        buffered_readable,
        buffered_fileno,
        buffered_isatty,
        buffered_dealloc_warn,
        buffered_read,
        buffered_peek,
        buffered_read1,
        buffered_readinto,
        buffered_readinto1,
        buffered_readline,
        buffered_seek,
        buffered_tell,
        buffered_truncate,
        buffered_sizeof,
        cannot_pickle,
    ],
    members: [readonly("raw", raw), writable("_finalizing", finalizing)],
    getset: [
        ("closed", buffered_get_closed),
        ("name", buffered_get_name),
        ("mode", buffered_get_mode),
    ],
};

/// A buffer over a raw stream that can be written.
#[builtin_type(shares = Buffered)]
pub static BUFFERED_WRITER_TYPE: BuiltinType = TypeSpec {
    name: "_io.BufferedWriter",
    base: BUFFERED_IO_BASE_TYPE,
    basicsize: 152,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 136,
    weaklistoffset: 144,
    tp_repr: buffered_repr,
    tp_alloc: buffered_alloc,
    tp_init: writer_init,
    methods: [
        buffered_close,
        buffered_detach,
        buffered_seekable,
        buffered_writable,
        buffered_fileno,
        buffered_isatty,
        buffered_dealloc_warn,
        buffered_write,
        buffered_truncate,
        buffered_flush,
        buffered_seek,
        buffered_tell,
        buffered_sizeof,
        cannot_pickle,
    ],
    members: [readonly("raw", raw), writable("_finalizing", finalizing)],
    getset: [
        ("closed", buffered_get_closed),
        ("name", buffered_get_name),
        ("mode", buffered_get_mode),
    ],
};

/// A buffer over a raw stream that can be read, written and sought.
#[builtin_type(shares = Buffered)]
pub static BUFFERED_RANDOM_TYPE: BuiltinType = TypeSpec {
    name: "_io.BufferedRandom",
    base: BUFFERED_IO_BASE_TYPE,
    basicsize: 152,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 136,
    weaklistoffset: 144,
    tp_repr: buffered_repr,
    tp_iternext: buffered_iternext,
    tp_alloc: buffered_alloc,
    tp_init: random_init,
    methods: [
        buffered_close,
        buffered_detach,
        buffered_seekable,
        buffered_readable,
        buffered_writable,
        buffered_fileno,
        buffered_isatty,
        buffered_dealloc_warn,
        buffered_flush,
        buffered_seek,
        buffered_tell,
        buffered_truncate,
        buffered_read,
        buffered_read1,
        buffered_readinto,
        buffered_readinto1,
        buffered_readline,
        buffered_peek,
        buffered_write,
        buffered_sizeof,
        cannot_pickle,
    ],
    members: [readonly("raw", raw), writable("_finalizing", finalizing)],
    getset: [
        ("closed", buffered_get_closed),
        ("name", buffered_get_name),
        ("mode", buffered_get_mode),
    ],
};
