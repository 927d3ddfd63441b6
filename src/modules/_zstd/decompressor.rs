//! `ZstdDecompressor`.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zstd::{DecompressionContext, Direction};
use pyspec_runtime::prelude::*;

use super::{ZSTD_ERROR, for_each_option, parameter_error, unable_to, zstddict};
use crate::compression::{Backlog, Output, Progress};
use crate::locked::Locked;

/// CPython: Modules/_zstd/decompressor.c:25 ZstdDecompressor
#[derive(Trace)]
pub struct Decompressor {
    stream: Locked<(DecompressionContext, Backlog)>,
    dictionary: Option<Object>,
    progress: Progress,
}

/// Says whether the frame has ended.
///
/// CPython: Modules/_zstd/decompressor.c:215 decompress_lock_held
fn decompress(
    context: &mut DecompressionContext,
    input: &mut &[u8],
    output: &mut Output,
) -> PyResult<bool> {
    loop {
        let left = output.fill(input, |input, room| context.step(input, room));
        let left = left.map_err(unable_to("decompress Zstandard data"))?;
        if left == 0 || output.is_at_limit() || (input.is_empty() && !output.is_full()) {
            return Ok(left == 0);
        }
        output.grow()?;
    }
}

/// Decompresses more data, and returns at most max_length bytes of the result, unless that is
/// negative. While needs_input is false, there is more to be had without new data.
///
/// Raises EOFError once the frame has ended. After any other error, a new frame can start.
///
/// CPython: Modules/_zstd/decompressor.c:303 stream_decompress_lock_held
#[clinic(decompress(self, data, max_length = -1))]
fn decompressor_decompress(
    this: &Decompressor,
    data: Buffer,
    max_length: isize,
) -> PyResult<Ref<Bytes>> {
    let data = data.to_bytes()?;
    this.stream.with(|(context, backlog)| {
        if this.progress.eof.get() {
            return Err(error!(EOFError, "Already at the end of a Zstandard frame."));
        }
        let mut output = Output::new(max_length)?;
        let eof = backlog.feed(&data, |input| decompress(context, input, &mut output));
        // CPython: Modules/_zstd/decompressor.c:284 decompressor_reset_session_lock_held
        let eof = eof.inspect_err(|_| {
            this.progress.needs_input.set(true);
            context.reset_session();
        })?;
        this.progress.update(backlog, eof, output.is_at_limit())?;
        output.finish()
    })
}

/// CPython: Modules/_zstd/decompressor.c:486 _zstd_ZstdDecompressor_new_impl
#[clinic(ZstdDecompressor(cls, zstd_dict = None, options = None), new = DECOMPRESSOR_TYPE)]
fn decompressor_new(
    cls: &Ref<Type>,
    dictionary: Option<&Object>,
    options: Option<&Object>,
) -> PyResult<Ref<Decompressor>> {
    let mut context = DecompressionContext::new()
        .ok_or_else(|| ZSTD_ERROR.with_message("Unable to create ZSTD_DCtx instance."))?;
    if let Some(dictionary) = dictionary {
        let loaded = context.load(zstddict::for_decompression(dictionary)?);
        loaded.map_err(unable_to("load Zstandard dictionary or prefix for decompression"))?;
    }
    if let Some(options) = options {
        for_each_option(Direction::Decompression, options, |key, value| {
            let refusal = |_| parameter_error(Direction::Decompression, key, value);
            context.set_parameter(key, value).map_err(refusal)
        })?;
    }
    let (stream, dictionary) = (Locked::new((context, Backlog::default())), dictionary.cloned());
    Ok(Ref::with_type(cls, Decompressor { stream, dictionary, progress: Progress::default() }))
}

/// What came after the end of the frame.
///
/// CPython: Modules/_zstd/decompressor.c:584 _zstd_ZstdDecompressor_unused_data_get_impl
#[slot]
fn get_unused_data(this: &Decompressor) -> Ref<Bytes> {
    this.progress.unused_data.get()
}

/// Decompresses one frame piece by piece. Threads can share it.
///
/// CPython: Modules/_zstd/decompressor.c:716 zstd_decompressor_type_spec
#[builtin_type(Decompressor)]
pub static DECOMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "compression.zstd.ZstdDecompressor",
    basicsize: 80,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: decompressor_new,
    methods: [decompressor_decompress],
    members: [
        readonly("eof", |this| this.progress.eof.get()),
        readonly("needs_input", |this| this.progress.needs_input.get()),
    ],
    getset: [("unused_data", get_unused_data)],
};
