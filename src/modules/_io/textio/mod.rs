//! `TextIOWrapper`: a stream of characters over a buffered binary stream.

mod base;
mod codec;
mod newline;
mod position;
mod reading;

pub use base::TEXT_IO_BASE_TYPE;
use codec::{FastEncoding, textio_init, textio_reconfigure};
pub use newline::{NEWLINE_DECODER_TYPE, Newline, NewlineDecoder};
use position::{textio_seek, textio_tell};
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::prelude::*;

use super::bufferedio::Buffered;
use pyspec_runtime::python::errors::Catch;
use reading::{textio_iternext, textio_read, textio_readline};

use super::fileio::FileIO;
use super::iobase::{self, cannot_pickle, closed_error};
use super::{chain, enter_repr, forward_methods, trap_eintr, uninitialized, unsupported};

#[derive(Trace, Default)]
pub struct TextIO {
    ok: Cell<bool>,
    detached: Cell<bool>,
    finalizing: Cell<bool>,
    buffer: Field<Option<Object>>,
    /// The file under the buffer, if both are of exactly the built-in types.
    raw: Field<Option<Ref<FileIO>>>,
    seekable: Cell<bool>,
    has_read1: Cell<bool>,

    encoding: Field<Option<Ref<Str>>>,
    errors: Field<Option<Ref<Str>>>,
    newline: Cell<Newline>,
    line_buffering: Cell<bool>,
    write_through: Cell<bool>,
    chunk_size: Cell<usize>,

    encoder: Field<Option<Object>>,
    fast_encoding: Cell<Option<FastEncoding>>,
    encoding_start_of_stream: Cell<bool>,
    /// What has been encoded, and not yet passed to the buffer.
    #[trace(skip)]
    pending: RefCell<Vec<u8>>,

    decoder: Field<Option<Object>>,
    /// The text of the last chunk, of which `decoded_used` characters have been handed out.
    decoded: Field<Option<Ref<Str>>>,
    decoded_used: Cell<usize>,
    /// Whether snapshots are kept.
    telling: Cell<bool>,
    /// The decoder's flags at a point where it held no bytes, and its input since then.
    snapshot: RefCell<Option<(Object, Ref<Bytes>)>>,
    /// The ratio in the last chunk.
    bytes_per_char: Cell<f64>,
}

impl TextIO {
    /// How many bytes wait here and in the buffer. Asking changes nothing.
    pub fn unflushed(&self) -> usize {
        let below = self.buffer.get().and_then(|it| Some(it.downcast::<Buffered>()?.unflushed()));
        self.pending.try_borrow().map_or(0, |pending| pending.len()) + below.unwrap_or(0)
    }

    fn check_initialized(&self) -> PyResult<()> {
        if self.ok.get() { Ok(()) } else { Err(uninitialized()) }
    }

    /// The buffer, if the object is initialised and still has it.
    fn attached(&self) -> PyResult<Object> {
        self.check_initialized()?;
        match self.buffer.get() {
            Some(buffer) => Ok(buffer),
            None if self.detached.get() => Err(value_error!("underlying buffer has been detached")),
            None => Err(uninitialized()),
        }
    }

    fn reset_decoder(&self) -> PyResult<()> {
        self.decoder.get().map_or(Ok(()), |decoder| decoder.call_method(id!(reset), &[]).map(drop))
    }

    /// What was pending is lost if the write fails, since there is no knowing how much of it went.
    ///
    /// CPython: Modules/_io/textio.c:1585 _textiowrapper_writeflush
    fn write_pending(&self) -> PyResult<()> {
        if self.pending.borrow().is_empty() {
            return Ok(());
        }
        let bytes = Bytes::try_new(&self.pending.take())?;
        trap_eintr(|| self.attached()?.call_method(id!(write), args![&bytes])).map(drop)
    }

    /// Adds to what is pending, and passes that on once it makes a chunk.
    fn queue(&self, bytes: &[u8]) -> PyResult<()> {
        // A large piece is passed on by itself. A write may queue more, hence the loop.
        while bytes.len() >= self.chunk_size.get() && !self.pending.borrow().is_empty() {
            self.write_pending()?;
        }
        let mut pending = self.pending.borrow_mut();
        pending.try_reserve(bytes.len())?;
        pending.extend_from_slice(bytes);
        let is_due = pending.len() >= self.chunk_size.get() || self.write_through.get();
        drop(pending);
        if is_due { self.write_pending() } else { Ok(()) }
    }
}

fn check_open(this: &Ref<TextIO>) -> PyResult<()> {
    let buffer = this.attached()?;
    let is_closed = match this.raw.get() {
        _ if !this.is_exact() => return iobase::check_closed(this.as_object()),
        Some(file) => file.is_closed(),
        None => buffer.get_attr(id!(closed))?.is_true()?,
    };
    if is_closed { Err(closed_error()) } else { Ok(()) }
}

forward_methods! {
    TextIO, attached:
    textio_fileno = fileno,
    textio_seekable = seekable,
    textio_readable = readable,
    textio_writable = writable,
    textio_isatty = isatty,
}

#[slot]
fn textio_alloc(cls: &Ref<Type>) -> Ref<TextIO> {
    Ref::with_type(cls, TextIO::default())
}

/// CPython: Modules/_io/textio.c:1568 _io_TextIOWrapper_detach_impl
#[clinic(detach(self, /))]
fn textio_detach(this: &Ref<TextIO>) -> PyResult<Object> {
    this.attached()?;
    fileobject::flush(this.as_object())?;
    let buffer = this.attached()?;
    this.detached.set(true);
    this.buffer.take();
    Ok(buffer)
}

/// CPython: Modules/_io/textio.c:1664 _io_TextIOWrapper_write_impl
#[clinic(write(self, text, /))]
fn textio_write(this: &Ref<TextIO>, text: &Ref<Str>) -> PyResult<usize> {
    check_open(this)?;
    let encoder = this.encoder.get().ok_or_else(|| unsupported("not writable"))?;
    let has = |character: u8| text.find_char(character.into(), 0..text.len()).is_some();
    let needs_flush = this.line_buffering.get() && (has(b'\n') || has(b'\r'));
    let translated = match this.newline.get().replacement() {
        Some(ending) if has(b'\n') => &text.replace(id!("\n"), &Str::new(ending), -1)?,
        _ => text,
    };
    match translated.as_ascii() {
        Some(ascii) if this.fast_encoding.get().is_some_and(FastEncoding::extends_ascii) => {
            this.queue(ascii.as_bytes())?;
        }
        _ => this.queue(&this.encode(&encoder, translated)?)?,
    }
    if needs_flush {
        this.write_pending()?;
        fileobject::flush(&this.attached()?)?;
    }
    this.discard_snapshot();
    this.reset_decoder()?;
    Ok(text.len())
}

/// CPython: Modules/_io/textio.c:2976 _io_TextIOWrapper_truncate_impl
#[clinic(truncate(self, pos=None, /))]
fn textio_truncate(this: &Ref<TextIO>, pos: &Object) -> PyResult<Object> {
    this.attached()?;
    fileobject::flush(this.as_object())?;
    this.attached()?.call_method(id!(truncate), args![pos])
}

/// CPython: Modules/_io/textio.c:3129 _io_TextIOWrapper_flush_impl
#[clinic(flush(self, /))]
fn textio_flush(this: &Ref<TextIO>) -> PyResult<Object> {
    check_open(this)?;
    this.telling.set(this.seekable.get());
    this.write_pending()?;
    this.attached()?.call_method(id!(flush), &[])
}

/// CPython: Modules/_io/textio.c:3146 _io_TextIOWrapper_close_impl
#[clinic(close(self, /))]
fn textio_close(this: &Ref<TextIO>) -> PyResult<Object> {
    if textio_get_closed(this)?.is_true()? || this.detached.get() {
        return Ok(none());
    }
    if this.finalizing.get() {
        // Only some buffers can warn.
        let _ = this.attached()?.call_method(id!(_dealloc_warn), args![this]);
    }
    let flushed = fileobject::flush(this.as_object());
    chain(flushed, this.attached().and_then(|buffer| buffer.call_method(id!(close), &[])))
}

/// CPython: Modules/_io/textio.c:2989 textiowrapper_repr
#[slot]
fn textio_repr(this: &Ref<TextIO>) -> PyResult<Ref<Str>> {
    this.check_initialized()?;
    let stream = this.as_object();
    let _guard = enter_repr(stream)?;
    let field = |name: &str, value: Option<Object>| -> PyResult<Ref<Str>> {
        value.map_or(Ok(Str::empty()), |value| try_format!(" {name}={}", value.repr()?))
    };
    // A detached stream has no name, and says so by a `ValueError`.
    let name =
        field("name", stream.get_optional_attr(id!(name)).catch(&exc::ValueError)?.flatten())?;
    let mode = field("mode", stream.get_optional_attr(id!(mode))?)?;
    let encoding = field("encoding", this.encoding.get().map(Object::from))?;
    try_format!("<{:.100}{name}{mode}{encoding}>", stream.type_name())
}

#[slot]
fn textio_get_name(this: &TextIO) -> PyResult<Object> {
    this.attached()?.get_attr(id!(name))
}

#[slot]
fn textio_get_closed(this: &TextIO) -> PyResult<Object> {
    this.attached()?.get_attr(id!(closed))
}

#[slot]
fn textio_get_newlines(this: &TextIO) -> PyResult<Object> {
    this.attached()?;
    let newlines = this.decoder.get().map(|decoder| decoder.get_optional_attr(id!(newlines)));
    Ok(newlines.transpose()?.flatten().into())
}

#[slot]
fn textio_get_errors(this: &TextIO) -> PyResult<Object> {
    this.check_initialized().map(|()| this.errors.get().into())
}

#[slot]
fn textio_get_chunk_size(this: &TextIO) -> PyResult<usize> {
    this.attached().map(|_| this.chunk_size.get())
}

/// CPython: Modules/_io/textio.c:3324 _io_TextIOWrapper__CHUNK_SIZE_set_impl
#[slot]
fn textio_set_chunk_size(this: &TextIO, value: Option<&Object>) -> PyResult<()> {
    this.attached()?;
    let value = value.ok_or_else(|| error!(AttributeError, "cannot delete attribute"))?;
    let size = number::as_isize(value, Some(&exc::ValueError))?;
    if size <= 0 {
        return Err(value_error!("a strictly positive integer is required"));
    }
    this.chunk_size.set(size as usize);
    Ok(())
}

/// A text stream over a buffered binary one.
///
/// The encoding defaults to the locale's, and errors, the name of an error handler, to "strict".
///
/// If newline is None, any line ending is read as a line feed. If it is empty, any ending ends a
/// line and is kept. Otherwise it is the only ending, and each line feed is written as it.
///
/// line_buffering flushes at each write that has a line ending. write_through passes each write
/// on to the binary stream at once.
#[builtin_type(TextIO)]
pub static TEXT_IO_WRAPPER_TYPE: BuiltinType = TypeSpec {
    name: "_io.TextIOWrapper",
    base: TEXT_IO_BASE_TYPE,
    basicsize: 200,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 184,
    weaklistoffset: 176,
    tp_repr: textio_repr,
    tp_iternext: textio_iternext,
    tp_alloc: textio_alloc,
    tp_init: textio_init,
    methods: [
        textio_detach,
        textio_reconfigure,
        textio_write,
        textio_read,
        textio_readline,
        textio_flush,
        textio_close,
        textio_fileno,
        textio_seekable,
        textio_readable,
        textio_writable,
        textio_isatty,
        textio_seek,
        textio_tell,
        textio_truncate,
        cannot_pickle,
    ],
    members: [
        readonly("encoding", |this| this.encoding.get()),
        readonly("buffer", buffer),
        readonly("line_buffering", line_buffering),
        readonly("write_through", write_through),
        writable("_finalizing", finalizing),
    ],
    getset: [
        ("name", textio_get_name),
        ("closed", textio_get_closed),
        ("newlines", textio_get_newlines),
        ("errors", textio_get_errors),
        ("_CHUNK_SIZE", textio_get_chunk_size, textio_set_chunk_size),
    ],
};
