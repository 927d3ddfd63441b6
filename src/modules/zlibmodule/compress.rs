//! Compression, all at once or piece by piece.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zlib::*;
use pyspec_runtime::prelude::*;

use super::{
    DEF_MEM_LEVEL, DEFLATED, ERROR, MAX_WBITS, copy_stream, creation_error, pump, zlib_error,
};
use crate::locked::Locked;

fn deflate(
    stream: &mut Stream,
    mut input: &[u8],
    flush: i32,
    action: &str,
) -> PyResult<Ref<Bytes>> {
    let mut output = Vec::new();
    match pump(stream, &mut input, &mut output, usize::MAX, flush)? {
        Z_STREAM_END if flush == Z_FINISH => stream.end(),
        Z_OK | Z_BUF_ERROR => {}
        status => return Err(zlib_error(Some(stream), status, action)),
    }
    Bytes::try_new(&output)
}

/// Returns the data compressed. The level is from 0, for not at all, to 9, for the most.
///
/// CPython: Modules/zlibmodule.c:331 zlib_compress_impl
#[clinic(compress(data, /, level = Z_DEFAULT_COMPRESSION, wbits = MAX_WBITS))]
pub fn zlib_compress(data: Buffer, level: i32, wbits: i32) -> PyResult<Ref<Bytes>> {
    let settings = Settings {
        level,
        method: DEFLATED,
        window_bits: wbits,
        memory_level: DEF_MEM_LEVEL,
        strategy: Z_DEFAULT_STRATEGY,
    };
    let mut stream = Stream::compressor(&settings).map_err(|status| match status {
        Z_STREAM_ERROR => ERROR.with_message("Bad compression level"),
        _ => zlib_error(None, status, "compressing data"),
    })?;
    deflate(&mut stream, &data.to_bytes()?, Z_FINISH, "compressing data")
}

#[derive(Trace)]
pub struct Compress {
    stream: Locked<Stream>,
}

/// Makes an object that compresses data piece by piece.
///
/// memLevel, from 1 to 9, trades memory for speed and a smaller result. zdict holds sequences
/// of bytes that are likely to occur, and has to be given to the decompressor too.
///
/// CPython: Modules/zlibmodule.c:567 zlib_compressobj_impl
#[clinic(compressobj(
    level = Z_DEFAULT_COMPRESSION, method = DEFLATED, wbits = MAX_WBITS, memLevel = DEF_MEM_LEVEL,
    strategy = Z_DEFAULT_STRATEGY, zdict = ?
))]
pub fn zlib_compressobj(
    level: i32,
    method: i32,
    window_bits: i32,
    memory_level: i32,
    strategy: i32,
    zdict: Option<Buffer>,
) -> PyResult<Ref<Compress>> {
    let settings = Settings { level, method, window_bits, memory_level, strategy };
    let mut stream = Stream::compressor(&settings).map_err(creation_error)?;
    if zdict.is_some_and(|zdict| stream.set_dictionary(&zdict.read()) != Z_OK) {
        return Err(value_error!("Invalid dictionary"));
    }
    Ok(Ref::new(Compress { stream: Locked::new(stream) }))
}

/// Compresses more data, and returns as much of the result as is ready.
///
/// CPython: Modules/zlibmodule.c:764 zlib_Compress_compress_impl
#[clinic(compress(self, data, /), defining_class)]
fn compress_compress(this: &Compress, data: Buffer) -> PyResult<Ref<Bytes>> {
    this.stream.with(|stream| deflate(stream, &data.to_bytes()?, Z_NO_FLUSH, "compressing data"))
}

/// Returns what has been held back. After the mode Z_FINISH, no more can be compressed.
///
/// CPython: Modules/zlibmodule.c:996 zlib_Compress_flush_impl
#[clinic(flush(self, mode = Z_FINISH, /), signature = "($self, mode=zlib.Z_FINISH, /)", defining_class)]
fn compress_flush(this: &Compress, mode: i32) -> PyResult<Ref<Bytes>> {
    match mode {
        Z_NO_FLUSH => Bytes::try_new(b""),
        _ => this.stream.with(|stream| deflate(stream, &[], mode, "flushing")),
    }
}

/// Returns an independent compressor in the same state.
///
/// CPython: Modules/zlibmodule.c:1081 zlib_Compress_copy_impl
#[clinic(copy(self), defining_class)]
fn compress_copy(this: &Compress) -> PyResult<Ref<Compress>> {
    let stream = this.stream.with(|stream| copy_stream(stream))?;
    Ok(Ref::new(Compress { stream: Locked::new(stream) }))
}

#[clinic(__copy__(self))]
fn compress_shallow_copy(this: &Compress) -> PyResult<Ref<Compress>> {
    compress_copy(this)
}

#[clinic(__deepcopy__(self, memo, /))]
fn compress_deep_copy(this: &Compress, _memo: &Object) -> PyResult<Ref<Compress>> {
    compress_copy(this)
}

/// CPython: Modules/zlibmodule.c:1971 Comptype_spec
#[builtin_type(Compress)]
pub(super) static COMPRESS_TYPE: BuiltinType = TypeSpec {
    name: "zlib.Compress",
    basicsize: 168,
    flags: HEAPTYPE | HAVE_GC | DISALLOW_INSTANTIATION,
    methods: [
        compress_compress,
        compress_flush,
        compress_copy,
        compress_shallow_copy,
        compress_deep_copy,
    ],
};
