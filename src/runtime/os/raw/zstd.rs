//! libzstd's contexts. Those of `zstd-safe` have closed enums for the parameters, where Python
//! passes any number, and it cannot finalise a dictionary.

use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

pub use zstd_safe::{
    DCtx, compress_bound, find_frame_compressed_size, get_dict_id_from_dict,
    get_dict_id_from_frame, get_frame_content_size, max_c_level, min_c_level,
};
use zstd_sys as z;
pub use zstd_sys::{
    ZSTD_EndDirective as EndDirective, ZSTD_cParameter as CompressionParameter,
    ZSTD_dParameter as DecompressionParameter, ZSTD_strategy as Strategy,
};

// The crate declares these with enums of Rust, which must not hold another number.
unsafe extern "C" {
    safe fn ZSTD_cParam_getBounds(parameter: i32) -> z::ZSTD_bounds;
    safe fn ZSTD_dParam_getBounds(parameter: i32) -> z::ZSTD_bounds;
    fn ZSTD_CCtx_setParameter(context: *mut z::ZSTD_CCtx, parameter: i32, value: i32) -> usize;
    fn ZSTD_DCtx_setParameter(context: *mut z::ZSTD_DCtx, parameter: i32, value: i32) -> usize;
}

pub const CONTENT_SIZE_UNKNOWN: u64 = u64::MAX;
pub const CONTENT_SIZE_ERROR: u64 = u64::MAX - 1;
pub const DEFAULT_LEVEL: i32 = z::ZSTD_CLEVEL_DEFAULT as i32;
pub const VERSION_NUMBER: u32 = z::ZSTD_VERSION_NUMBER;

/// A failure, which is shown in libzstd's words.
#[derive(Clone, Copy)]
pub struct Error(pub usize);

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(zstd_safe::get_error_name(self.0))
    }
}

fn checked(code: usize) -> Result<usize> {
    // SAFETY: any number may be asked about.
    if unsafe { z::ZSTD_isError(code) } == 0 { Ok(code) } else { Err(Error(code)) }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Compression,
    Decompression,
}

/// The least and the greatest value of a parameter.
pub fn bounds(direction: Direction, parameter: i32) -> Result<(i32, i32)> {
    let bounds = match direction {
        Direction::Compression => ZSTD_cParam_getBounds(parameter),
        Direction::Decompression => ZSTD_dParam_getBounds(parameter),
    };
    checked(bounds.error).map(|_| (bounds.lowerBound, bounds.upperBound))
}

/// Texts to build a dictionary from, laid end to end.
pub struct Samples<'a> {
    bytes: &'a [u8],
    sizes: Vec<usize>,
}

impl<'a> Samples<'a> {
    /// `None` unless the sizes add up.
    pub fn new(bytes: &'a [u8], sizes: Vec<usize>) -> Option<Self> {
        let rest = sizes.iter().try_fold(bytes.len(), |rest, &size| rest.checked_sub(size));
        (rest == Some(0)).then_some(Self { bytes, sizes })
    }

    /// Fills the start of `target` with a dictionary, and gives its length. That is trained on the
    /// samples, or else made of the given content, for the given level.
    pub fn build(&self, target: &mut [u8], content: Option<(&[u8], i32)>) -> Result<usize> {
        let (start, room) = (target.as_mut_ptr().cast(), target.len());
        let (bytes, sizes) = (self.bytes.as_ptr().cast(), self.sizes.as_ptr());
        let count = self.sizes.len() as u32;
        // SAFETY: the sizes add up to that of the samples, and the rest are slices.
        checked(unsafe {
            match content {
                None => z::ZDICT_trainFromBuffer(start, room, bytes, sizes, count),
                Some((content, level)) => z::ZDICT_finalizeDictionary(
                    start,
                    room,
                    content.as_ptr().cast(),
                    content.len(),
                    bytes,
                    sizes,
                    count,
                    z::ZDICT_params_t { compressionLevel: level, notificationLevel: 0, dictID: 0 },
                ),
            }
        })
    }
}

/// The ways to give a dictionary to a context. `D` is its digested form.
pub enum Dictionary<D> {
    Digested(Arc<D>),
    Undigested(Arc<[u8]>),
    Prefix(Arc<[u8]>),
}

/// Declares a context and its digested dictionaries, which are alike for both directions.
macro_rules! context {
    (
        $context:ident($raw:ty): $create:path, $free:path, $reset:path, $set:path;
        $digest:ident($raw_digest:ty): $create_digest:ident($($level:ident)?), $free_digest:path;
        $refer:path, $load:path, $prefix:path;
        stable_buffers: $stable:expr
    ) => {
        pub struct $digest(NonNull<$raw_digest>);

        // SAFETY: a digested dictionary is never changed, and belongs to no thread.
        unsafe impl Send for $digest {}
        // SAFETY: as above.
        unsafe impl Sync for $digest {}

        impl $digest {
            pub fn new(content: &[u8] $(, $level: i32)?) -> Option<Self> {
                let raw =
                    // SAFETY: the content is readable for its length, and is copied.
                    unsafe { z::$create_digest(content.as_ptr().cast(), content.len() $(, $level)?) };
                NonNull::new(raw).map(Self)
            }
        }

        impl Drop for $digest {
            fn drop(&mut self) {
                // SAFETY: each context that refers to it has a share in it, so none is left.
                unsafe { $free_digest(self.0.as_ptr()) };
            }
        }

        pub struct $context {
            raw: NonNull<$raw>,
            /// What libzstd may point into.
            dictionaries: Vec<Dictionary<$digest>>,
        }

        // SAFETY: a context belongs to no thread.
        unsafe impl Send for $context {}

        impl $context {
            pub fn new() -> Option<Self> {
                // SAFETY: the call has no conditions.
                NonNull::new(unsafe { $create() }).map(|raw| Self { raw, dictionaries: Vec::new() })
            }

            pub fn set_parameter(&mut self, parameter: i32, value: i32) -> Result<()> {
                // These promise that a buffer stays in place between calls, and only save copying.
                let value = if $stable.contains(&parameter) && value == 1 { 0 } else { value };
                // SAFETY: the context is alive, and libzstd checks the numbers.
                checked(unsafe { $set(self.raw.as_ptr(), parameter, value) }).map(drop)
            }

            pub fn load(&mut self, dictionary: Dictionary<$digest>) -> Result<()> {
                let raw = self.raw.as_ptr();
                // SAFETY: the dictionary is kept for as long as the context.
                let result = unsafe {
                    match &dictionary {
                        Dictionary::Digested(digest) => $refer(raw, digest.0.as_ptr()),
                        Dictionary::Undigested(it) => $load(raw, it.as_ptr().cast(), it.len()),
                        Dictionary::Prefix(it) => $prefix(raw, it.as_ptr().cast(), it.len()),
                    }
                };
                self.dictionaries.push(dictionary);
                checked(result).map(drop)
            }

            /// Gives up the frame in progress, and keeps the settings.
            pub fn reset_session(&mut self) {
                // SAFETY: the context is alive.
                unsafe { $reset(self.raw.as_ptr(), z::ZSTD_ResetDirective::ZSTD_reset_session_only) };
            }
        }

        impl Drop for $context {
            fn drop(&mut self) {
                // SAFETY: the context is alive, and is not used again.
                unsafe { $free(self.raw.as_ptr()) };
            }
        }
    };
}

context! {
    CompressionContext(z::ZSTD_CCtx):
        z::ZSTD_createCCtx, z::ZSTD_freeCCtx, z::ZSTD_CCtx_reset, ZSTD_CCtx_setParameter;
    CompressionDigest(z::ZSTD_CDict): ZSTD_createCDict(level), z::ZSTD_freeCDict;
    z::ZSTD_CCtx_refCDict, z::ZSTD_CCtx_loadDictionary, z::ZSTD_CCtx_refPrefix;
    stable_buffers: [1006, 1007]
}

context! {
    DecompressionContext(z::ZSTD_DCtx):
        z::ZSTD_createDCtx, z::ZSTD_freeDCtx, z::ZSTD_DCtx_reset, ZSTD_DCtx_setParameter;
    DecompressionDigest(z::ZSTD_DDict): ZSTD_createDDict(), z::ZSTD_freeDDict;
    z::ZSTD_DCtx_refDDict, z::ZSTD_DCtx_loadDictionary, z::ZSTD_DCtx_refPrefix;
    stable_buffers: [1001]
}

/// The counts of bytes read and written, and what is left to do, which is 0 if nothing is.
pub type Step = (usize, usize, Result<usize>);

fn with_buffers(
    input: &[u8],
    output: &mut [u8],
    call: impl FnOnce(&mut z::ZSTD_outBuffer, &mut z::ZSTD_inBuffer) -> usize,
) -> Step {
    let mut source = z::ZSTD_inBuffer { src: input.as_ptr().cast(), size: input.len(), pos: 0 };
    let mut target =
        z::ZSTD_outBuffer { dst: output.as_mut_ptr().cast(), size: output.len(), pos: 0 };
    let result = checked(call(&mut target, &mut source));
    (source.pos, target.pos, result)
}

impl CompressionContext {
    pub fn pledge(&mut self, size: u64) -> Result<()> {
        // SAFETY: the context is alive.
        checked(unsafe { z::ZSTD_CCtx_setPledgedSrcSize(self.raw.as_ptr(), size) }).map(drop)
    }

    pub fn step(&mut self, input: &[u8], output: &mut [u8], end: EndDirective) -> Step {
        // SAFETY: the buffers are slices. `set_parameter` ignores the modes that would keep them.
        with_buffers(input, output, |target, source| unsafe {
            z::ZSTD_compressStream2(self.raw.as_ptr(), target, source, end)
        })
    }
}

impl DecompressionContext {
    pub fn step(&mut self, input: &[u8], output: &mut [u8]) -> Step {
        // SAFETY: as for compression.
        with_buffers(input, output, |target, source| unsafe {
            z::ZSTD_decompressStream(self.raw.as_ptr(), target, source)
        })
    }
}
