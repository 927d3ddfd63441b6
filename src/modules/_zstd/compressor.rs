//! `ZstdCompressor`.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zstd::{
    self, CompressionContext, CompressionParameter, Direction, EndDirective,
};
use pyspec_runtime::prelude::*;

use super::{ZSTD_ERROR, for_each_option, parameter_error, unable_to, zstddict};
use crate::compression::Output;
use crate::locked::Locked;

const CONTINUE: i32 = EndDirective::ZSTD_e_continue as i32;
const FLUSH_BLOCK: i32 = EndDirective::ZSTD_e_flush as i32;
const FLUSH_FRAME: i32 = EndDirective::ZSTD_e_end as i32;
const LEVEL: i32 = CompressionParameter::ZSTD_c_compressionLevel as i32;
const WORKERS: i32 = CompressionParameter::ZSTD_c_nbWorkers as i32;

struct Stream {
    context: CompressionContext,
    level: i32,
    has_workers: bool,
}

impl Stream {
    /// libzstd itself would bring the level into range.
    ///
    /// CPython: Modules/_zstd/compressor.c:97 _zstd_set_c_level
    fn set_level(&mut self, level: i32) -> PyResult<()> {
        let (least, greatest) = (zstd::min_c_level(), zstd::max_c_level());
        if !(least..=greatest).contains(&level) {
            return Err(value_error!(
                "illegal compression level {level}; the valid range is [{least}, {greatest}]"
            ));
        }
        self.level = level;
        self.context.set_parameter(LEVEL, level).map_err(unable_to("set zstd compression level"))
    }

    fn set_parameter(&mut self, key: i32, value: i32) -> PyResult<()> {
        if key == LEVEL {
            return self.set_level(value);
        }
        self.has_workers |= key == WORKERS && value != 0;
        let refusal = |_| parameter_error(Direction::Compression, key, value);
        self.context.set_parameter(key, value).map_err(refusal)
    }

    /// Workers go on by themselves, so with them it is enough that the input has been taken.
    ///
    /// CPython: Modules/_zstd/compressor.c:444 compress_lock_held
    /// CPython: Modules/_zstd/compressor.c:526 compress_mt_continue_lock_held
    fn compress(&mut self, mut input: &[u8], end: EndDirective) -> PyResult<Ref<Bytes>> {
        let hands_over = self.has_workers && end == EndDirective::ZSTD_e_continue;
        let mut output = Output::with_room(zstd::compress_bound(input.len()))?;
        loop {
            let left = output.fill(&mut input, |input, room| self.context.step(input, room, end));
            let left = left.map_err(unable_to("compress Zstandard data"))?;
            if if hands_over { input.is_empty() && !output.is_full() } else { left == 0 } {
                return output.finish();
            }
            output.grow()?;
        }
    }
}

/// CPython: Modules/_zstd/compressor.c:24 ZstdCompressor
#[derive(Trace)]
pub struct Compressor {
    stream: Locked<Stream>,
    dictionary: Option<Object>,
    last_mode: Cell<i32>,
}

impl Compressor {
    /// A failure gives up the frame.
    fn compress(&self, input: &[u8], end: EndDirective) -> PyResult<Ref<Bytes>> {
        self.stream.with(|stream| {
            let result =
                stream.compress(input, end).inspect_err(|_| stream.context.reset_session());
            self.last_mode.set(if result.is_ok() { end as i32 } else { FLUSH_FRAME });
            result
        })
    }
}

fn level_argument(level: &Object) -> PyResult<i32> {
    let level = level.downcast::<Int>();
    level.ok_or_else(|| type_error!("invalid type for level, expected int"))?.to_i32().map_err(
        |_| {
            let (least, greatest) = (zstd::min_c_level(), zstd::max_c_level());
            value_error!("illegal compression level; the valid range is [{least}, {greatest}]")
        },
    )
}

/// CPython: Modules/_zstd/compressor.c:340 _zstd_ZstdCompressor_new_impl
#[clinic(ZstdCompressor(cls, level = None, options = None, zstd_dict = None), new = COMPRESSOR_TYPE)]
fn compressor_new(
    cls: &Ref<Type>,
    level: Option<&Object>,
    options: Option<&Object>,
    dictionary: Option<&Object>,
) -> PyResult<Ref<Compressor>> {
    let context = CompressionContext::new()
        .ok_or_else(|| ZSTD_ERROR.with_message("Unable to create ZSTD_CCtx instance."))?;
    let mut stream = Stream { context, level: zstd::DEFAULT_LEVEL, has_workers: false };
    match (level, options) {
        (Some(_), Some(_)) => {
            return Err(type_error!("Only one of level or options should be used."));
        }
        (Some(level), _) => stream.set_level(level_argument(level)?)?,
        (_, Some(options)) => for_each_option(Direction::Compression, options, |key, value| {
            stream.set_parameter(key, value)
        })?,
        (None, None) => {}
    }
    if let Some(dictionary) = dictionary {
        let loaded = stream.context.load(zstddict::for_compression(dictionary, stream.level)?);
        loaded.map_err(unable_to("load Zstandard dictionary or prefix for compression"))?;
    }
    let (stream, dictionary) = (Locked::new(stream), dictionary.cloned());
    Ok(Ref::with_type(cls, Compressor { stream, dictionary, last_mode: Cell::new(FLUSH_FRAME) }))
}

fn directive(mode: i32) -> Option<EndDirective> {
    match mode {
        CONTINUE => Some(EndDirective::ZSTD_e_continue),
        FLUSH_BLOCK => Some(EndDirective::ZSTD_e_flush),
        FLUSH_FRAME => Some(EndDirective::ZSTD_e_end),
        _ => None,
    }
}

/// Compresses more data, and returns as much of the result as is ready. The modes FLUSH_BLOCK and
/// FLUSH_FRAME then do what flush() does.
///
/// CPython: Modules/_zstd/compressor.c:602 _zstd_ZstdCompressor_compress_impl
#[clinic(
    compress(self, data, mode = CONTINUE),
    signature = "($self, /, data, mode=ZstdCompressor.CONTINUE)"
)]
fn compressor_compress(this: &Compressor, data: Buffer, mode: i32) -> PyResult<Ref<Bytes>> {
    let end = directive(mode).ok_or_else(|| {
        value_error!(
            "mode argument wrong value, it should be one of ZstdCompressor.CONTINUE, \
             ZstdCompressor.FLUSH_BLOCK, ZstdCompressor.FLUSH_FRAME."
        )
    })?;
    this.compress(&data.to_bytes()?, end)
}

/// Ends the frame, or only the block, and returns what was held back. More data can follow.
///
/// CPython: Modules/_zstd/compressor.c:660 _zstd_ZstdCompressor_flush_impl
#[clinic(flush(self, mode = FLUSH_FRAME), signature = "($self, /, mode=ZstdCompressor.FLUSH_FRAME)")]
fn compressor_flush(this: &Compressor, mode: i32) -> PyResult<Ref<Bytes>> {
    let end = directive(mode).filter(|_| mode != CONTINUE).ok_or_else(|| {
        value_error!(
            "mode argument wrong value, it should be ZstdCompressor.FLUSH_FRAME or \
             ZstdCompressor.FLUSH_BLOCK."
        )
    })?;
    this.compress(&[], end)
}

/// CPython: Modules/_zstd/compressor.c:59 zstd_contentsize_converter
fn content_size(size: &Object) -> PyResult<u64> {
    const LIMIT: u64 = zstd::CONTENT_SIZE_ERROR;
    if size.is_none() {
        return Ok(zstd::CONTENT_SIZE_UNKNOWN);
    }
    let size = size.require_int()?.unsigned().filter(|&size| size < LIMIT);
    size.ok_or_else(|| value_error!("size argument should be a positive int less than {LIMIT}"))
}

/// Promises how much data the next frame will get, so that its header can say so.
///
/// CPython: Modules/_zstd/compressor.c:714 _zstd_ZstdCompressor_set_pledged_input_size_impl
#[clinic(set_pledged_input_size(self, size, /))]
fn compressor_set_pledged_input_size(this: &Compressor, size: &Object) -> PyResult<()> {
    let size = content_size(size)?;
    this.stream.with(|stream| {
        if this.last_mode.get() != FLUSH_FRAME {
            return Err(value_error!(
                "set_pledged_input_size() method must be called when last_mode == FLUSH_FRAME"
            ));
        }
        stream.context.pledge(size).map_err(unable_to("set pledged uncompressed content size"))
    })
}

fn add_modes(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.set(id!(CONTINUE).clone(), CONTINUE)?;
    dict.set(id!(FLUSH_BLOCK).clone(), FLUSH_BLOCK)?;
    dict.set(id!(FLUSH_FRAME).clone(), FLUSH_FRAME)
}

/// Compresses data piece by piece, into one frame or more. It takes either a level or a dict of
/// parameters. Threads can share it.
///
/// CPython: Modules/_zstd/compressor.c:791 zstd_compressor_type_spec
#[builtin_type(Compressor)]
pub static COMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "compression.zstd.ZstdCompressor",
    basicsize: 48,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: compressor_new,
    methods: [compressor_compress, compressor_flush, compressor_set_pledged_input_size],
    members: [readonly("last_mode", last_mode)],
    populate: add_modes,
};
