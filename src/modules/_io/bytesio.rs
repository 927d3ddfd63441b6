//! `BytesIO`: a binary stream in memory.

use std::ops::Range;

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags, ByteStore, WritableBuffer};
use pyspec_runtime::objects::memoryobject::MemoryView;
use pyspec_runtime::objects::object::self_iter;
use pyspec_runtime::objects::stringlib::try_concat;
use pyspec_runtime::prelude::*;

use super::bufferedio::BUFFERED_IO_BASE_TYPE;
use super::iobase::closed_error;
use super::{Size, dict_state, line_length, restore_dict, saved_position, unpack_state};

#[derive(Trace, Default)]
pub struct BytesIO {
    /// The contents, for as long as they are those of a `bytes` object and so need no copy.
    shared: Field<Option<Ref<Bytes>>>,
    /// The contents otherwise.
    store: ByteStore,
    /// It may lie past the end.
    pos: Cell<usize>,
    closed: Cell<bool>,
}

impl BytesIO {
    fn check_open(&self) -> PyResult<()> {
        if self.closed.get() { Err(closed_error()) } else { Ok(()) }
    }

    /// CPython: Modules/_io/bytesio.c:57 check_exports
    fn check_exports(&self) -> PyResult<()> {
        if self.store.is_exported() {
            return Err(error!(BufferError, "Existing exports of data: object cannot be re-sized"));
        }
        Ok(())
    }

    fn with_contents<R>(&self, read: impl FnOnce(&[u8]) -> R) -> R {
        match self.shared.get() {
            Some(bytes) => read(&bytes),
            None => read(&self.store.borrow()),
        }
    }

    fn len(&self) -> usize {
        self.with_contents(<[u8]>::len)
    }

    /// CPython: Modules/_io/bytesio.c:158 unshare_buffer_lock_held
    fn unshare(&self) -> PyResult<()> {
        if let Some(bytes) = self.shared.get() {
            *self.store.borrow_mut() = try_concat(&[&bytes])?;
            self.shared.take();
        }
        Ok(())
    }

    fn clear(&self) {
        self.shared.take();
        *self.store.borrow_mut() = Vec::new();
        self.pos.set(0);
    }

    /// Where the next `limit` bytes lie, as far as there are any.
    fn ahead(&self, limit: usize) -> Range<usize> {
        let (position, length) = (self.pos.get(), self.len());
        position.min(length)..position.saturating_add(limit).min(length)
    }

    fn slice(&self, range: Range<usize>) -> PyResult<Ref<Bytes>> {
        match self.shared.get() {
            Some(bytes) if range.len() == bytes.len() => Ok(bytes),
            _ => self.with_contents(|contents| Bytes::try_new(&contents[range])),
        }
    }

    /// CPython: Modules/_io/bytesio.c:467 read_bytes_lock_held
    fn read(&self, limit: usize) -> PyResult<Ref<Bytes>> {
        self.check_open()?;
        let range = self.ahead(limit);
        self.pos.set(self.pos.get() + range.len());
        self.slice(range)
    }

    /// CPython: Modules/_io/bytesio.c:122 scan_eol_lock_held
    fn readline(&self, limit: usize) -> PyResult<Ref<Bytes>> {
        let range = self.ahead(limit);
        self.read(self.with_contents(|contents| line_length(&contents[range])).unwrap_or(limit))
    }

    fn write(&self, data: &[u8]) -> PyResult<()> {
        let start = self.pos.get();
        let end = start + data.len();
        if isize::try_from(end).is_err() {
            return Err(error!(OverflowError, "new buffer size too large"));
        }
        self.unshare()?;
        let mut contents = self.store.borrow_mut();
        if let Some(growth) = end.checked_sub(contents.len()) {
            contents.try_reserve(growth)?;
            contents.resize(end, 0);
        }
        contents[start..end].copy_from_slice(data);
        self.pos.set(end);
        Ok(())
    }
}

/// CPython: Modules/_io/bytesio.c:1048 bytesio_new
#[slot]
fn bytesio_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<BytesIO> {
    Ref::with_type(cls, BytesIO::default())
}

/// CPython: Modules/_io/bytesio.c:1078 _io_BytesIO___init___impl
#[clinic(BytesIO(self, initial_bytes=b""), init = BYTES_IO_TYPE)]
fn bytesio_init(this: &BytesIO, initial_bytes: Option<&Object>) -> PyResult<()> {
    this.check_exports()?;
    this.clear();
    let Some(initial) = initial_bytes.filter(|initial| !initial.is_none()) else { return Ok(()) };
    if let Some(bytes) = initial.downcast_exact::<Bytes>() {
        this.shared.set(Some(bytes.clone()));
        this.closed.set(false);
    } else {
        bytesio_write(this, initial)?;
        this.pos.set(0);
    }
    Ok(())
}

/// Returns True, unless the stream is closed.
///
/// CPython: Modules/_io/bytesio.c:322 _io_BytesIO_readable_impl
#[clinic(readable(self, /))]
fn bytesio_readable(this: &BytesIO) -> PyResult<bool> {
    this.check_open().map(|()| true)
}

/// Does nothing: there is nowhere to write to.
///
/// CPython: Modules/_io/bytesio.c:367 _io_BytesIO_flush_impl
#[clinic(flush(self, /))]
fn bytesio_flush(this: &BytesIO) -> PyResult<()> {
    this.check_open()
}

/// Returns False: memory is not a terminal.
///
/// CPython: Modules/_io/bytesio.c:444 _io_BytesIO_isatty_impl
#[clinic(isatty(self, /))]
fn bytesio_isatty(this: &BytesIO) -> PyResult<bool> {
    this.check_open().map(|()| false)
}

/// Returns a writable memoryview of the contents. While it lives, they cannot be resized.
///
/// CPython: Modules/_io/bytesio.c:385 _io_BytesIO_getbuffer_impl
#[clinic(getbuffer(self, /), defining_class)]
fn bytesio_getbuffer(this: &Ref<BytesIO>) -> PyResult<Ref<MemoryView>> {
    this.check_open()?;
    MemoryView::from_object(Ref::new(BytesIOBuffer { source: this.clone() }).as_object())
}

/// Returns the whole contents.
///
/// CPython: Modules/_io/bytesio.c:412 _io_BytesIO_getvalue_impl
#[clinic(getvalue(self, /))]
fn bytesio_getvalue(this: &BytesIO) -> PyResult<Ref<Bytes>> {
    this.check_open()?;
    this.slice(0..this.len())
}

/// Returns the current position.
///
/// CPython: Modules/_io/bytesio.c:459 _io_BytesIO_tell_impl
#[clinic(tell(self, /))]
fn bytesio_tell(this: &BytesIO) -> PyResult<usize> {
    this.check_open().map(|()| this.pos.get())
}

/// Reads at most size bytes, or all the rest if size is negative.
///
/// CPython: Modules/_io/bytesio.c:508 _io_BytesIO_read_impl
#[clinic(read(self, size=-1, /))]
fn bytesio_read(this: &BytesIO, size: Size) -> PyResult<Ref<Bytes>> {
    this.read(size.limit())
}

/// Does what read() does.
///
/// CPython: Modules/_io/bytesio.c:540 _io_BytesIO_read1_impl
#[clinic(read1(self, size=-1, /))]
fn bytesio_read1(this: &BytesIO, size: Size) -> PyResult<Ref<Bytes>> {
    this.read(size.limit())
}

/// Reads through the next newline, but no more than size bytes.
///
/// CPython: Modules/_io/bytesio.c:560 _io_BytesIO_readline_impl
#[clinic(readline(self, size=-1, /))]
fn bytesio_readline(this: &BytesIO, size: Size) -> PyResult<Ref<Bytes>> {
    this.readline(size.limit())
}

/// Returns a list of the remaining lines. A positive size ends it once it has that many bytes.
///
/// CPython: Modules/_io/bytesio.c:586 _io_BytesIO_readlines_impl
#[clinic(readlines(self, size=None, /))]
fn bytesio_readlines(this: &BytesIO, size: Option<&Object>) -> PyResult<Ref<List>> {
    this.check_open()?;
    let hint = size.map_or(Ok(0), |size| match size.downcast::<Int>() {
        Some(size) => size.to_isize(),
        None => Err(type_error!("integer argument expected, got '{}'", size.type_name())),
    })?;
    let (start, mut lines) = (this.pos.get(), Vec::new());
    while (hint <= 0 || this.pos.get() - start < hint as usize)
        && let Some(line) = bytesio_iternext(this)?
    {
        lines.push(line.into());
    }
    Ok(List::new(lines))
}

/// Reads into a buffer, and returns the number of bytes.
///
/// CPython: Modules/_io/bytesio.c:651 _io_BytesIO_readinto_impl
#[clinic(readinto(self, buffer, /))]
fn bytesio_readinto(this: &BytesIO, buffer: WritableBuffer) -> PyResult<usize> {
    let bytes = this.read(buffer.len())?;
    buffer.write()[..bytes.len()].copy_from_slice(&bytes);
    Ok(bytes.len())
}

/// Drops what lies past size, by default past the current position, and returns size.
///
/// CPython: Modules/_io/bytesio.c:691 _io_BytesIO_truncate_impl
#[clinic(truncate(self, size=None, /))]
fn bytesio_truncate(this: &BytesIO, size: Option<&Object>) -> PyResult<usize> {
    this.check_open()?;
    this.check_exports()?;
    let size = match size.map(Object::to_i64).transpose()? {
        None => this.pos.get(),
        Some(size) => {
            usize::try_from(size).map_err(|_| value_error!("negative size value {size}"))?
        }
    };
    // `__index__` may have exported the contents.
    this.check_exports()?;
    this.unshare()?;
    this.store.borrow_mut().truncate(size);
    Ok(size)
}

/// CPython: Modules/_io/bytesio.c:742 bytesio_iternext
#[slot]
fn bytesio_iternext(this: &BytesIO) -> PyResult<Option<Ref<Bytes>>> {
    Ok(Some(this.readline(usize::MAX)?).filter(|line| !line.is_empty()))
}

/// Moves to pos, counted from the start (whence 0), the current position (1) or the end (2), and
/// returns the new position.
///
/// CPython: Modules/_io/bytesio.c:768 _io_BytesIO_seek_impl
#[clinic(seek(self, pos, whence=0, /))]
fn bytesio_seek(this: &BytesIO, pos: isize, whence: i32) -> PyResult<usize> {
    this.check_open()?;
    let origin = match whence {
        0 if pos < 0 => return Err(value_error!("negative seek value {pos}")),
        0 => 0,
        1 => this.pos.get(),
        2 => this.len(),
        _ => return Err(value_error!("invalid whence ({whence}, should be 0, 1 or 2)")),
    };
    let target = pos
        .checked_add_unsigned(origin)
        .ok_or_else(|| error!(OverflowError, "new position too large"))?;
    this.pos.set(target.max(0) as usize);
    Ok(this.pos.get())
}

/// Writes b, and returns its length. A gap before the position is filled with zeros.
///
/// CPython: Modules/_io/bytesio.c:235 write_bytes_lock_held
#[clinic(write(self, b, /))]
fn bytesio_write(this: &BytesIO, b: &Object) -> PyResult<usize> {
    let data = b.get_buffer(BufferFlags::CONTIG_RO)?;
    this.check_open()?;
    // This also rules out that the data is a view of the contents.
    this.check_exports()?;
    if !data.is_empty() {
        this.write(&data.read())?;
    }
    Ok(data.len())
}

/// Writes each item of an iterable, with nothing between them.
///
/// CPython: Modules/_io/bytesio.c:844 _io_BytesIO_writelines_impl
#[clinic(writelines(self, lines, /))]
fn bytesio_writelines(this: &BytesIO, lines: &Object) -> PyResult<()> {
    this.check_open()?;
    lines.iterate()?.try_for_each(|line| bytesio_write(this, &line?).map(drop))
}

/// Discards the contents.
///
/// CPython: Modules/_io/bytesio.c:880 _io_BytesIO_close_impl
#[clinic(close(self, /))]
fn bytesio_close(this: &BytesIO) -> PyResult<()> {
    this.check_exports()?;
    this.clear();
    this.closed.set(true);
    Ok(())
}

/// CPython: Modules/_io/bytesio.c:932 bytesio_getstate
#[clinic(__getstate__(self, /))]
fn bytesio_getstate(this: &Ref<BytesIO>) -> PyResult<Object> {
    Ok((bytesio_getvalue(this)?, this.pos.get(), dict_state(this.as_object())?).into())
}

/// CPython: Modules/_io/bytesio.c:1020 bytesio_setstate
#[clinic(__setstate__(self, object, /))]
fn bytesio_setstate(this: &Ref<BytesIO>, state: &Object) -> PyResult<()> {
    let [contents, position, dict] = unpack_state(this.as_object(), state)?;
    this.check_exports()?;
    this.clear();
    bytesio_write(this, contents)?;
    let Some(position) = position.downcast::<Int>() else {
        return Err(type_error!(
            "second item of state must be an integer, not {:.200}",
            position.type_name()
        ));
    };
    this.pos.set(saved_position(position)?);
    restore_dict(this.as_object(), dict, "third")
}

/// CPython: Modules/_io/bytesio.c:1127 bytesio_sizeof
#[clinic(__sizeof__(self, /))]
fn bytesio_sizeof(this: &Ref<BytesIO>) -> usize {
    // CPython keeps the contents in a `bytes` object, which counts unless someone else holds it.
    let is_owned = match this.shared.get() {
        Some(bytes) => bytes.as_object().reference_count() == Some(2),
        None => this.len() > 0,
    };
    this.ty().basicsize() + if is_owned { Bytes::empty().ty().basicsize() + this.len() } else { 0 }
}

/// Whether the stream is closed.
#[slot]
fn bytesio_get_closed(this: &BytesIO) -> bool {
    this.closed.get()
}

/// A stream in memory is closed when it is dropped only if it is of a subclass.
#[slot]
pub(super) fn finalize_subclass(this: &Object) -> PyResult<()> {
    let is_builtin = this.type_flags().contains(TypeFlags::IMMUTABLETYPE);
    if is_builtin { Ok(()) } else { super::iobase::iobase_finalize(this) }
}

/// Takes away the `__del__` of [`finalize_subclass`], whose work `tp_dealloc` does in C.
pub(super) fn hide_finalizer(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.pop(id!(__del__).as_object()).map(drop)
}

/// A binary stream whose contents are in memory.
#[builtin_type(BytesIO)]
pub static BYTES_IO_TYPE: BuiltinType = TypeSpec {
    name: "_io.BytesIO",
    base: BUFFERED_IO_BASE_TYPE,
    basicsize: 64,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 40,
    weaklistoffset: 48,
    tp_iter: self_iter,
    tp_iternext: bytesio_iternext,
    tp_init: bytesio_init,
    tp_new: bytesio_new,
    tp_finalize: finalize_subclass,
    populate: hide_finalizer,
    methods: [
        bytesio_readable,
        bytesio_readable::DEF.named("seekable"),
        bytesio_readable::DEF.named("writable"),
        bytesio_close,
        bytesio_flush,
        bytesio_isatty,
        bytesio_tell,
        bytesio_write,
        bytesio_writelines,
        bytesio_read1,
        bytesio_readinto,
        bytesio_readline,
        bytesio_readlines,
        bytesio_read,
        bytesio_getbuffer,
        bytesio_getvalue,
        bytesio_seek,
        bytesio_truncate,
        bytesio_getstate,
        bytesio_setstate,
        bytesio_sizeof,
    ],
    getset: [("closed", bytesio_get_closed)],
};

/// Exports the contents of a `BytesIO`, which does not do so itself.
#[derive(Trace)]
pub struct BytesIOBuffer {
    source: Ref<BytesIO>,
}

/// CPython: Modules/_io/bytesio.c:1250 bytesiobuf_getbuffer
#[slot]
fn bytesiobuf_getbuffer(this: &Ref<BytesIOBuffer>, _flags: BufferFlags) -> PyResult<Buffer> {
    this.source.unshare()?;
    Ok(Buffer::from_store(this.as_object(), &this.source.store))
}

/// Has nothing to do, since the store counts its exports.
///
/// CPython: Modules/_io/bytesio.c:1266 bytesiobuf_releasebuffer
#[slot]
fn bytesiobuf_releasebuffer(_this: &Object, _buffer: &Buffer) {}

#[builtin_type(BytesIOBuffer)]
pub static BYTES_IO_BUFFER_TYPE: BuiltinType = TypeSpec {
    name: "_io._BytesIOBuffer",
    basicsize: 24,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | DISALLOW_INSTANTIATION,
    bf_getbuffer: bytesiobuf_getbuffer,
    bf_releasebuffer: bytesiobuf_releasebuffer,
};
