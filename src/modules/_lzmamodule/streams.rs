//! `LZMACompressor` and `LZMADecompressor`.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::lzma::*;
use pyspec_runtime::prelude::*;

use super::filters::{parse_filter_chain_spec, preset_options};
use super::{CHECK_UNKNOWN, FORMAT_ALONE, FORMAT_AUTO, FORMAT_RAW, FORMAT_XZ, lzma_error};
use crate::compression::{Backlog, Flushed, Output, Progress};
use crate::locked::Locked;

fn start(coder: Coder<'_>) -> PyResult<Stream> {
    Stream::new(coder).map_err(lzma_error)
}

/// Runs one step, and says whether the stream has ended.
fn step(
    stream: &mut Stream,
    input: &mut &[u8],
    output: &mut Output,
    finish: bool,
) -> PyResult<bool> {
    match output.fill(input, |input, room| stream.step(input, room, finish)) {
        LZMA_STREAM_END => Ok(true),
        LZMA_OK | LZMA_GET_CHECK | LZMA_NO_CHECK => Ok(false),
        // liblzma says this the second time that it has nothing to do.
        LZMA_BUF_ERROR if input.is_empty() && !output.is_full() => Ok(false),
        status => Err(lzma_error(status)),
    }
}

fn filters_required() -> PyErr {
    value_error!("Must specify filters for FORMAT_RAW")
}

fn invalid_format(format: i32) -> PyErr {
    value_error!("Invalid container format: {format}")
}

/// CPython: Modules/_lzmamodule.c:109 Compressor
#[derive(Trace)]
pub struct Compressor {
    stream: Locked<Stream>,
    flushed: Flushed,
}

/// CPython: Modules/_lzmamodule.c:554 compress
fn compress(stream: &mut Stream, mut input: &[u8], finish: bool) -> PyResult<Ref<Bytes>> {
    let mut output = Output::new(-1)?;
    while !step(stream, &mut input, &mut output, finish)? && (finish || !input.is_empty()) {
        output.grow()?;
    }
    output.finish()
}

/// Compresses more data, and returns as much of the result as is ready, which may be nothing.
///
/// CPython: Modules/_lzmamodule.c:615 _lzma_LZMACompressor_compress_impl
#[clinic(compress(self, data, /))]
fn compressor_compress(this: &Compressor, data: Buffer) -> PyResult<Ref<Bytes>> {
    let data = data.to_bytes()?;
    this.stream.with(|stream| this.flushed.check().and_then(|()| compress(stream, &data, false)))
}

/// Ends the stream, and returns the rest of the result. The compressor is then spent.
///
/// CPython: Modules/_lzmamodule.c:642 _lzma_LZMACompressor_flush_impl
#[clinic(flush(self))]
fn compressor_flush(this: &Compressor) -> PyResult<Ref<Bytes>> {
    this.stream.with(|stream| this.flushed.set().and_then(|()| compress(stream, &[], true)))
}

/// CPython: Modules/_lzmamodule.c:659 Compressor_init_xz
fn start_xz(check: i32, preset: u32, specs: Option<&Object>) -> PyResult<Stream> {
    let check = if check == -1 { LZMA_CHECK_CRC64 } else { check as u32 };
    match specs.map(parse_filter_chain_spec).transpose()? {
        Some(filters) => start(Coder::StreamEncoder { filters: &filters, check }),
        None => start(Coder::EasyEncoder { preset, check }),
    }
}

/// CPython: Modules/_lzmamodule.c:683 Compressor_init_alone
fn start_alone(preset: u32, specs: Option<&Object>) -> PyResult<Stream> {
    match specs.map(parse_filter_chain_spec).transpose()?.as_deref() {
        None => start(Coder::AloneEncoder(preset_options(preset)?)),
        Some([filter @ Filter { options: Options::Lzma(options), .. }])
            if filter.id() == LZMA_FILTER_LZMA1 =>
        {
            start(Coder::AloneEncoder(*options))
        }
        Some(_) => Err(value_error!(
            "Invalid filter chain for FORMAT_ALONE - must be a single LZMA1 filter"
        )),
    }
}

/// CPython: Modules/_lzmamodule.c:777 Compressor_new
#[clinic(
    LZMACompressor(cls, format = FORMAT_XZ, check = -1, preset = None, filters = None),
    new = COMPRESSOR_TYPE,
    parse_tuple,
    signature = None
)]
fn compressor_new(
    cls: &Ref<Type>,
    format: i32,
    check: i32,
    preset: Option<&Object>,
    specs: Option<&Object>,
) -> PyResult<Ref<Compressor>> {
    if format != FORMAT_XZ && check != -1 && check != LZMA_CHECK_NONE as i32 {
        return Err(value_error!("Integrity checks are only supported by FORMAT_XZ"));
    } else if preset.is_some() && specs.is_some() {
        return Err(value_error!("Cannot specify both preset and filter chain"));
    }
    let preset = preset.map_or(Ok(LZMA_PRESET_DEFAULT), |it| it.to_unsigned("uint32_t"))?;
    let stream = match format {
        FORMAT_XZ => start_xz(check, preset, specs)?,
        FORMAT_ALONE => start_alone(preset, specs)?,
        // CPython: Modules/_lzmamodule.c:720 Compressor_init_raw
        FORMAT_RAW => start(Coder::RawEncoder(&parse_filter_chain_spec(
            specs.ok_or_else(filters_required)?,
        )?))?,
        _ => return Err(invalid_format(format)),
    };
    Ok(Ref::with_type(cls, Compressor { stream: Locked::new(stream), flushed: Flushed::default() }))
}

/// LZMACompressor(format=FORMAT_XZ, check=-1, preset=None, filters=None)
///
/// Compresses data piece by piece. Only FORMAT_XZ has an integrity check, which is CHECK_CRC64
/// unless another is named.
///
/// The settings are either a preset from 0 to 9, perhaps with PRESET_EXTREME added, or a sequence
/// of filters. Each of those is a dict of its "id" and its options. FORMAT_RAW needs filters.
///
/// CPython: Modules/_lzmamodule.c:929 lzma_compressor_type_spec
#[builtin_type(Compressor)]
pub static COMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "_lzma.LZMACompressor",
    basicsize: 192,
    flags: HEAPTYPE | IMMUTABLETYPE,
    tp_new: compressor_new,
    methods: [compressor_compress, compressor_flush],
};

/// CPython: Modules/_lzmamodule.c:117 Decompressor
#[derive(Trace)]
pub struct Decompressor {
    stream: Locked<(Stream, Backlog)>,
    progress: Progress,
    check: Cell<u32>,
}

/// Says whether the stream has ended.
///
/// CPython: Modules/_lzmamodule.c:947 decompress_buf
fn decompress(stream: &mut Stream, input: &mut &[u8], output: &mut Output) -> PyResult<bool> {
    loop {
        let eof = step(stream, input, output, false)?;
        if eof || output.is_at_limit() || (input.is_empty() && !output.is_full()) {
            return Ok(eof);
        }
        output.grow()?;
    }
}

/// Decompresses more data, and returns at most max_length bytes of the result, unless that is
/// negative. While needs_input is false, there is more to be had without new data.
///
/// Raises EOFError once the stream has ended. What followed it is in unused_data.
///
/// CPython: Modules/_lzmamodule.c:1152 _lzma_LZMADecompressor_decompress_impl
#[clinic(decompress(self, data, max_length = -1))]
fn decompressor_decompress(
    this: &Decompressor,
    data: Buffer,
    max_length: isize,
) -> PyResult<Ref<Bytes>> {
    let data = data.to_bytes()?;
    this.stream.with(|(stream, backlog)| {
        if this.progress.eof.get() {
            return Err(error!(EOFError, "Already at end of stream"));
        }
        let mut output = Output::new(max_length)?;
        let eof = backlog.feed(&data, |input| decompress(stream, input, &mut output));
        this.check.update(|known| stream.check.unwrap_or(known));
        this.progress.update(backlog, eof?, output.is_full())?;
        output.finish()
    })
}

/// CPython: Modules/_lzmamodule.c:1213 _lzma_LZMADecompressor_impl
#[clinic(
    LZMADecompressor(cls, format = FORMAT_AUTO, memlimit = None, filters = None),
    new = DECOMPRESSOR_TYPE
)]
fn decompressor_new(
    cls: &Ref<Type>,
    format: i32,
    limit: Option<&Object>,
    specs: Option<&Object>,
) -> PyResult<Ref<Decompressor>> {
    if limit.is_some() && format == FORMAT_RAW {
        return Err(value_error!("Cannot specify memory limit with FORMAT_RAW"));
    }
    let memory_limit = limit.map_or(Ok(u64::MAX), |limit| limit.to_unsigned("uint64_t"))?;
    let (stream, check) = match (format, specs) {
        (FORMAT_RAW, None) => return Err(filters_required()),
        // CPython: Modules/_lzmamodule.c:1168 Decompressor_init_raw
        (FORMAT_RAW, Some(specs)) => {
            (start(Coder::RawDecoder(&parse_filter_chain_spec(specs)?))?, LZMA_CHECK_NONE)
        }
        (_, Some(_)) => return Err(value_error!("Cannot specify filters except with FORMAT_RAW")),
        (FORMAT_AUTO, _) => (start(Coder::AutoDecoder { memory_limit })?, CHECK_UNKNOWN),
        (FORMAT_XZ, _) => (start(Coder::StreamDecoder { memory_limit })?, CHECK_UNKNOWN),
        (FORMAT_ALONE, _) => (start(Coder::AloneDecoder { memory_limit })?, LZMA_CHECK_NONE),
        _ => return Err(invalid_format(format)),
    };
    let (stream, progress) = (Locked::new((stream, Backlog::default())), Progress::default());
    Ok(Ref::with_type(cls, Decompressor { stream, progress, check: Cell::new(check) }))
}

/// Decompresses one stream piece by piece, in no more than memlimit bytes of memory.
///
/// FORMAT_AUTO recognises the two containers. FORMAT_RAW needs the filters of the compressor.
///
/// CPython: Modules/_lzmamodule.c:1378 lzma_decompressor_type_spec
#[builtin_type(Decompressor)]
pub static DECOMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "_lzma.LZMADecompressor",
    basicsize: 224,
    flags: HEAPTYPE | IMMUTABLETYPE,
    tp_new: decompressor_new,
    methods: [decompressor_decompress],
    members: [
        readonly("check", |this| this.check.get()),
        readonly("eof", |this| this.progress.eof.get()),
        readonly("needs_input", |this| this.progress.needs_input.get()),
        readonly("unused_data", |this| this.progress.unused_data.get()),
    ],
};
