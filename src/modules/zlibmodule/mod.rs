//! The module `zlib`.

mod compress;
mod decompress;

use compress::{zlib_compress, zlib_compressobj};
use decompress::{ZLIB_DECOMPRESSOR_TYPE, zlib_decompress, zlib_decompressobj};
use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zlib::{self, *};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;

use crate::binascii::Checksum;

const MAX_WBITS: i32 = 15;
const DEFLATED: i32 = Z_DEFLATED;
const DEF_MEM_LEVEL: i32 = 8;
const DEF_BUF_SIZE: isize = 16 * 1024;

static ERROR: ModuleException = ModuleException::new("zlib.error", &exc::Exception);

/// CPython: Modules/zlibmodule.c:227 zlib_error
fn zlib_error(stream: Option<&Stream>, status: Status, action: &str) -> PyErr {
    let message = stream.and_then(Stream::message);
    let reason = match (&message, status) {
        (_, Z_MEM_ERROR) => return error!(MemoryError, "Out of memory while {action}"),
        (Some(message), _) => message,
        (_, Z_BUF_ERROR) => "incomplete or truncated stream",
        (_, Z_STREAM_ERROR) => "inconsistent stream state",
        (_, Z_DATA_ERROR) => "invalid input data",
        _ => return ERROR.with_message(format_args!("Error {status} while {action}")),
    };
    ERROR.with_message(format_args!("Error {status} while {action}: {reason}"))
}

fn creation_error(status: Status) -> PyErr {
    match status {
        Z_STREAM_ERROR => value_error!("Invalid initialization option"),
        _ => zlib_error(None, status, "creating a stream"),
    }
}

fn copy_stream(stream: &Stream) -> PyResult<Stream> {
    stream.try_clone().map_err(|status| match status {
        Z_STREAM_ERROR => value_error!("Inconsistent stream state"),
        _ => zlib_error(None, status, "copying a stream"),
    })
}

/// Runs a stream until it needs more input, ends, fails, or has filled the output to `limit`.
/// Other threads run meanwhile, so the input must not be the borrow of a buffer.
fn pump(
    stream: &mut Stream,
    input: &mut &[u8],
    output: &mut Vec<u8>,
    limit: usize,
    flush: i32,
) -> PyResult<Status> {
    /// How much zlib is asked for at a time, at most.
    const LARGEST_BLOCK: usize = 1 << 28;
    loop {
        let room =
            output.len().clamp(2 * DEF_BUF_SIZE as usize, LARGEST_BLOCK).min(limit - output.len());
        output.try_reserve(room)?;
        let (full, offered) = (output.len() + room, input.len());
        let status = gil::allow_threads(|| stream.step(input, output, room, flush));
        let has_more = output.len() == full || (1..offered).contains(&input.len());
        if !matches!(status, Z_OK | Z_BUF_ERROR) || !has_more || output.len() == limit {
            return Ok(status);
        }
    }
}

/// Computes an Adler-32 checksum, or continues the one that has the given value.
///
/// CPython: Modules/zlibmodule.c:1880 zlib_adler32_impl
#[clinic(adler32(data, value = 1, /))]
fn zlib_adler32(data: Buffer, value: Checksum) -> u32 {
    adler32(value.0, &data.read())
}

/// Computes a CRC-32 checksum, or continues the one that has the given value.
///
/// CPython: Modules/zlibmodule.c:1919 zlib_crc32_impl
#[clinic(crc32(data, value = 0, /))]
fn zlib_crc32(data: Buffer, value: Checksum) -> u32 {
    value.continue_crc32(&data.read())
}

/// CPython: Modules/zlibmodule.c:2069 zlib_exec
fn zlib_exec(module: &Ref<Module>) -> PyResult<()> {
    macro_rules! add_constants {
        ($($name:ident)*) => { $(module.add(stringify!($name), $name)?;)* };
    }
    ERROR.add_to(module)?;
    add_constants! {
        MAX_WBITS DEFLATED DEF_MEM_LEVEL DEF_BUF_SIZE
        Z_NO_COMPRESSION Z_BEST_SPEED Z_BEST_COMPRESSION Z_DEFAULT_COMPRESSION
        Z_FILTERED Z_HUFFMAN_ONLY Z_RLE Z_FIXED Z_DEFAULT_STRATEGY
        Z_NO_FLUSH Z_PARTIAL_FLUSH Z_SYNC_FLUSH Z_FULL_FLUSH Z_FINISH Z_BLOCK Z_TREES
    }
    module.add("ZLIB_VERSION", zlib::version())?;
    module.add("ZLIB_RUNTIME_VERSION", zlib::version())?;
    module.add("__version__", "1.0")
}

/// Compression in the deflate format, and the checksums that go with it.
///
/// The argument wbits is the logarithm of the size of the window, from 9 to 15. As it is, it
/// stands for the zlib container; negated, for none; and with 16 added, for that of gzip.
///
/// CPython: Modules/zlibmodule.c:195 zlibmodule
#[builtin_module]
pub static ZLIB_MODULE: ModuleDef = ModuleDef {
    name: "zlib",
    hidden_types: [compress::COMPRESS_TYPE, decompress::DECOMPRESS_TYPE],
    methods: [
        zlib_adler32,
        zlib_compress,
        zlib_compressobj,
        zlib_crc32,
        zlib_decompress,
        zlib_decompressobj,
    ],
    types: [ZLIB_DECOMPRESSOR_TYPE],
    exec: zlib_exec,
};
