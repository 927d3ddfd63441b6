//! Decompression, all at once or piece by piece.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::os::raw::zlib::*;
use pyspec_runtime::prelude::*;

use super::{DEF_BUF_SIZE, MAX_WBITS, copy_stream, creation_error, pump, zlib_error};
use crate::locked::Locked;

/// Returns the data decompressed. bufsize is a guess at its length.
///
/// CPython: Modules/zlibmodule.c:429 zlib_decompress_impl
#[clinic(decompress(data, /, wbits = MAX_WBITS, bufsize = DEF_BUF_SIZE))]
pub fn zlib_decompress(data: Buffer, wbits: i32, bufsize: isize) -> PyResult<Ref<Bytes>> {
    let mut output = Vec::new();
    output.try_reserve(
        bufsize.try_into().map_err(|_| value_error!("bufsize must be non-negative"))?,
    )?;
    let mut stream = Stream::decompressor(wbits)
        .map_err(|status| zlib_error(None, status, "preparing to decompress data"))?;
    match pump(&mut stream, &mut &data.to_bytes()?[..], &mut output, usize::MAX, Z_FINISH)? {
        Z_STREAM_END => Bytes::try_new(&output),
        status => Err(zlib_error(Some(&stream), status, "decompressing data")),
    }
}

/// The payload of both kinds of decompressor.
///
/// CPython: Modules/zlibmodule.c:212 compobject
#[derive(Trace)]
pub struct Decompress {
    stream: Locked<Stream>,
    zdict: Option<Object>,
    /// What came after the end of the stream.
    unused_data: Field<Ref<Bytes>>,
    /// What was not reached because the output was limited.
    unconsumed_tail: Field<Ref<Bytes>>,
    eof: Cell<bool>,
    needs_input: Cell<bool>,
}

impl Decompress {
    fn new(wbits: i32, zdict: Option<&Object>) -> PyResult<Self> {
        let this = Self {
            stream: Locked::new(Stream::decompressor(wbits).map_err(creation_error)?),
            zdict: zdict.cloned(),
            unused_data: Field::new(Bytes::new(b"")),
            unconsumed_tail: Field::new(Bytes::new(b"")),
            eof: Cell::new(false),
            needs_input: Cell::new(true),
        };
        // Without a container, nothing will ask for the dictionary.
        if let Some(zdict) = zdict.filter(|_| wbits < 0) {
            this.stream.with(|stream| Self::set_dictionary(stream, zdict))?;
        }
        Ok(this)
    }

    /// CPython: Modules/zlibmodule.c:625 set_inflate_zdict
    fn set_dictionary(stream: &mut Stream, zdict: &Object) -> PyResult<()> {
        let zdict = zdict.get_buffer(BufferFlags::SIMPLE)?;
        let status = stream.set_dictionary(&zdict.read());
        if status == Z_OK { Ok(()) } else { Err(zlib_error(Some(stream), status, "setting zdict")) }
    }

    /// Gives the output and how it ended, and keeps the input that is left.
    fn inflate(
        &self,
        stream: &mut Stream,
        mut input: &[u8],
        limit: usize,
        flush: i32,
    ) -> PyResult<(Ref<Bytes>, Status)> {
        let mut output = Vec::new();
        let status = loop {
            let status = pump(stream, &mut input, &mut output, limit, flush)?;
            match &self.zdict {
                Some(zdict) if status == Z_NEED_DICT => Self::set_dictionary(stream, zdict)?,
                _ => break status,
            }
        };
        if status == Z_STREAM_END {
            self.eof.set(true);
            self.unused_data.set(Bytes::try_new(&[&self.unused_data.get()[..], input].concat())?);
        }
        if status != Z_STREAM_END || !self.unconsumed_tail.get().is_empty() {
            self.unconsumed_tail.set(Bytes::try_new(input)?);
        }
        self.needs_input.set(input.is_empty() && !self.eof.get());
        Ok((Bytes::try_new(&output)?, status))
    }

    fn decompress(&self, stream: &mut Stream, input: &[u8], limit: usize) -> PyResult<Ref<Bytes>> {
        match self.inflate(stream, input, limit, Z_SYNC_FLUSH)? {
            (output, Z_OK | Z_BUF_ERROR | Z_STREAM_END) => Ok(output),
            (_, status) => Err(zlib_error(Some(stream), status, "decompressing data")),
        }
    }
}

/// Makes an object that decompresses data piece by piece.
///
/// zdict has to be the dictionary that the compressor was given.
///
/// CPython: Modules/zlibmodule.c:661 zlib_decompressobj_impl
#[clinic(decompressobj(wbits = MAX_WBITS, zdict = ?), signature = "($module, /, wbits=MAX_WBITS, zdict=b'')")]
pub fn zlib_decompressobj(wbits: i32, zdict: Option<&Object>) -> PyResult<Ref<Decompress>> {
    if zdict.is_some_and(|zdict| !zdict.has_buffer()) {
        return Err(type_error!("zdict argument must support the buffer protocol"));
    }
    Decompress::new(wbits, zdict).map(Ref::new)
}

/// Decompresses more data, and returns as much of the result as is ready.
///
/// A max_length other than 0 limits the result. The input that was not reached is then in
/// unconsumed_tail, and has to be passed again.
///
/// CPython: Modules/zlibmodule.c:884 zlib_Decompress_decompress_impl
#[clinic(decompress(self, data, /, max_length = 0), defining_class)]
fn decompress_decompress(
    this: &Decompress,
    data: Buffer,
    max_length: isize,
) -> PyResult<Ref<Bytes>> {
    let limit = match max_length {
        ..0 => return Err(value_error!("max_length must be non-negative")),
        0 => usize::MAX,
        limit => limit as usize,
    };
    this.stream.with(|stream| this.decompress(stream, &data.to_bytes()?, limit))
}

/// Returns the rest of the result. length is a guess at how much that is.
///
/// CPython: Modules/zlibmodule.c:1255 zlib_Decompress_flush_impl
#[clinic(flush(self, length = DEF_BUF_SIZE, /), signature = "($self, length=zlib.DEF_BUF_SIZE, /)", defining_class)]
fn decompress_flush(this: &Decompress, length: isize) -> PyResult<Ref<Bytes>> {
    if length <= 0 {
        return Err(value_error!("length must be greater than zero"));
    }
    this.stream.with(|stream| {
        let (output, status) =
            this.inflate(stream, &this.unconsumed_tail.get(), usize::MAX, Z_FINISH)?;
        if status == Z_STREAM_END {
            stream.end();
        }
        Ok(output)
    })
}

/// Returns an independent decompressor in the same state.
///
/// CPython: Modules/zlibmodule.c:1165 zlib_Decompress_copy_impl
#[clinic(copy(self), defining_class)]
fn decompress_copy(this: &Decompress) -> PyResult<Ref<Decompress>> {
    let stream = this.stream.with(|stream| copy_stream(stream))?;
    Ok(Ref::new(Decompress {
        stream: Locked::new(stream),
        zdict: this.zdict.clone(),
        unused_data: Field::new(this.unused_data.get()),
        unconsumed_tail: Field::new(this.unconsumed_tail.get()),
        eof: this.eof.clone(),
        needs_input: this.needs_input.clone(),
    }))
}

#[clinic(__copy__(self))]
fn decompress_shallow_copy(this: &Decompress) -> PyResult<Ref<Decompress>> {
    decompress_copy(this)
}

#[clinic(__deepcopy__(self, memo, /))]
fn decompress_deep_copy(this: &Decompress, _memo: &Object) -> PyResult<Ref<Decompress>> {
    decompress_copy(this)
}

/// CPython: Modules/zlibmodule.c:1990 Decomptype_spec
#[builtin_type(Decompress)]
pub(super) static DECOMPRESS_TYPE: BuiltinType = TypeSpec {
    name: "zlib.Decompress",
    basicsize: 168,
    flags: HEAPTYPE | HAVE_GC | DISALLOW_INSTANTIATION,
    methods: [
        decompress_decompress,
        decompress_flush,
        decompress_copy,
        decompress_shallow_copy,
        decompress_deep_copy,
    ],
    members: [
        readonly("unused_data", unused_data),
        readonly("unconsumed_tail", unconsumed_tail),
        readonly("eof", eof),
    ],
};

/// CPython: Modules/zlibmodule.c:1742 ZlibDecompressor__new__
#[clinic(
    _ZlibDecompressor(cls, wbits = MAX_WBITS, zdict = ?),
    new = ZLIB_DECOMPRESSOR_TYPE,
    parse_tuple,
    signature = "(wbits=15, zdict=b'')"
)]
fn decompressor_new(
    cls: &Ref<Type>,
    wbits: i32,
    zdict: Option<&Object>,
) -> PyResult<Ref<Decompress>> {
    Ok(Ref::with_type(cls, Decompress::new(wbits, zdict)?))
}

/// Decompresses more data, and returns at most max_length bytes of the result, unless that is
/// negative. While needs_input is false, there is more to be had without new data.
///
/// Raises EOFError once the stream has ended. What followed it is in unused_data.
///
/// CPython: Modules/zlibmodule.c:1707 zlib_ZlibDecompressor_decompress_impl
#[clinic(decompress(self, data, max_length = -1))]
fn decompressor_decompress(
    this: &Decompress,
    data: Buffer,
    max_length: isize,
) -> PyResult<Ref<Bytes>> {
    this.stream.with(|stream| {
        if this.eof.get() {
            return Err(error!(EOFError, "End of stream already reached"));
        }
        let input = [&this.unconsumed_tail.get()[..], &data.read()].concat();
        this.decompress(stream, &input, max_length.try_into().unwrap_or(usize::MAX))
    })
}

/// A decompressor that itself keeps the input that it has not reached, like those of bz2 and lzma.
///
/// CPython: Modules/zlibmodule.c:2011 ZlibDecompressor_type_spec
#[builtin_type(shares = Decompress)]
pub static ZLIB_DECOMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "zlib._ZlibDecompressor",
    basicsize: 184,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: decompressor_new,
    methods: [decompressor_decompress],
    members: [
        readonly("eof", eof, "Whether the stream has ended."),
        readonly("unused_data", unused_data, "What followed its end."),
        readonly("needs_input", needs_input, "Whether all that was given has been used."),
    ],
};
