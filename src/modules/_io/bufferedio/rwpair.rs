//! `BufferedRWPair`: a buffered reader and a buffered writer behind one object.

use pyspec_runtime::prelude::*;

use super::{BUFFERED_IO_BASE_TYPE, BUFFERED_READER_TYPE, BUFFERED_WRITER_TYPE};
use crate::_io::{DEFAULT_BUFFER_SIZE, chain, construct, forward_methods, iobase, uninitialized};

#[derive(Trace, Default)]
pub struct RwPair {
    reader: Field<Option<Object>>,
    writer: Field<Option<Object>>,
}

impl RwPair {
    fn reader(&self) -> PyResult<Object> {
        self.reader.get().ok_or_else(uninitialized)
    }

    fn writer(&self) -> PyResult<Object> {
        self.writer.get().ok_or_else(uninitialized)
    }
}

#[slot]
fn rwpair_alloc(cls: &Ref<Type>) -> Ref<RwPair> {
    Ref::with_type(cls, RwPair::default())
}

/// CPython: Modules/_io/bufferedio.c:2261 _io_BufferedRWPair___init___impl
#[clinic(BufferedRWPair(self, reader, writer, buffer_size=DEFAULT_BUFFER_SIZE, /), init = BUFFERED_RW_PAIR_TYPE)]
fn rwpair_init(
    this: &RwPair,
    reader: &Object,
    writer: &Object,
    buffer_size: Option<isize>,
) -> PyResult<()> {
    iobase::check_readable(reader)?;
    iobase::check_writable(writer)?;
    let size = buffer_size.unwrap_or(DEFAULT_BUFFER_SIZE as isize);
    let reader = construct(&BUFFERED_READER_TYPE, args![reader, size])?;
    this.writer.set(Some(construct(&BUFFERED_WRITER_TYPE, args![writer, size])?));
    this.reader.set(Some(reader));
    Ok(())
}

/// CPython: Modules/_io/bufferedio.c:2324 _forward_call
macro_rules! forward_with_arguments {
    ($($function:ident = $side:ident.$name:ident,)*) => {$(
        #[clinic($name(self, ..), varargs)]
        fn $function(this: &RwPair, args: &[Object]) -> PyResult<Object> {
            this.$side()?.call_method(id!($name), args)
        }
    )*};
}

forward_with_arguments! {
    rwpair_read = reader.read,
    rwpair_peek = reader.peek,
    rwpair_read1 = reader.read1,
    rwpair_readinto = reader.readinto,
    rwpair_readinto1 = reader.readinto1,
    rwpair_write = writer.write,
}
forward_methods!(RwPair, reader: rwpair_readable = readable);
forward_methods!(RwPair, writer: rwpair_flush = flush, rwpair_writable = writable);

/// CPython: Modules/_io/bufferedio.c:2408 bufferedrwpair_close
#[clinic(close(self, /))]
fn rwpair_close(this: &RwPair) -> PyResult<Object> {
    let close = |side: Object| side.call_method(id!(close), &[]);
    chain(this.writer().and_then(close).map(drop), this.reader().and_then(close))
}

/// CPython: Modules/_io/bufferedio.c:2428 bufferedrwpair_isatty
#[clinic(isatty(self, /))]
fn rwpair_isatty(this: &RwPair) -> PyResult<Object> {
    let answer = this.writer()?.call_method(id!(isatty), &[])?;
    if answer.as_bool() == Some(false) {
        this.reader()?.call_method(id!(isatty), &[])
    } else {
        Ok(answer)
    }
}

/// CPython: Modules/_io/bufferedio.c:2443 bufferedrwpair_closed_get
#[slot]
fn rwpair_get_closed(this: &RwPair) -> PyResult<Object> {
    let gone = || error!(RuntimeError, "the BufferedRWPair object is being garbage-collected");
    this.writer.get().ok_or_else(gone)?.get_attr(id!(closed))
}

/// One buffered stream that reads from one raw stream and writes to another, as a socket does.
#[builtin_type(RwPair)]
pub static BUFFERED_RW_PAIR_TYPE: BuiltinType = TypeSpec {
    name: "_io.BufferedRWPair",
    base: BUFFERED_IO_BASE_TYPE,
    basicsize: 48,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 32,
    weaklistoffset: 40,
    tp_alloc: rwpair_alloc,
    tp_init: rwpair_init,
    methods: [
        rwpair_read,
        rwpair_peek,
        rwpair_read1,
        rwpair_readinto,
        rwpair_readinto1,
        rwpair_write,
        rwpair_flush,
        rwpair_readable,
        rwpair_writable,
        rwpair_close,
        rwpair_isatty,
    ],
    getset: [("closed", rwpair_get_closed)],
};
