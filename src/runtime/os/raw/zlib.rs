//! The zlib library. Rewrites of it in Rust compress to other bytes, and CPython's are its own.

use std::alloc::{self, Layout};
use std::ffi::{CStr, c_uint, c_void};
use std::ptr::null_mut;

use libz_sys as z;
pub use libz_sys::{
    Z_BEST_COMPRESSION, Z_BEST_SPEED, Z_BLOCK, Z_BUF_ERROR, Z_DATA_ERROR, Z_DEFAULT_COMPRESSION,
    Z_DEFAULT_STRATEGY, Z_DEFLATED, Z_FILTERED, Z_FINISH, Z_FIXED, Z_FULL_FLUSH, Z_HUFFMAN_ONLY,
    Z_MEM_ERROR, Z_NEED_DICT, Z_NO_COMPRESSION, Z_NO_FLUSH, Z_OK, Z_PARTIAL_FLUSH, Z_RLE,
    Z_STREAM_END, Z_STREAM_ERROR, Z_SYNC_FLUSH, Z_TREES,
};

/// One of the `Z_*` results.
pub type Status = i32;

pub fn version() -> &'static str {
    // SAFETY: the result is a string literal.
    unsafe { CStr::from_ptr(z::zlibVersion()) }.to_str().unwrap_or_default()
}

pub fn adler32(start: u32, data: &[u8]) -> u32 {
    // An empty slice is one chunk too: zlib then reduces the starting value.
    let chunks = data.chunks(c_uint::MAX as usize).chain(data.is_empty().then_some(data));
    // SAFETY: each chunk is readable for its length.
    chunks.fold(start, |sum, chunk| unsafe {
        z::adler32(sum.into(), chunk.as_ptr(), chunk.len() as c_uint) as u32
    })
}

/// The C library would give the memory of each stream back to the system, and fetch it again.
unsafe extern "C" fn allocate(_: *mut c_void, count: c_uint, size: c_uint) -> *mut c_void {
    let size = size_of::<Layout>() + count as usize * size as usize;
    let Ok(layout) = Layout::from_size_align(size, size_of::<Layout>()) else {
        return std::ptr::null_mut();
    };
    // SAFETY: the layout is not empty, and the block begins with room for it.
    unsafe {
        let start = alloc::alloc(layout).cast::<Layout>();
        if start.is_null() {
            return start.cast();
        }
        start.write(layout);
        start.add(1).cast()
    }
}

unsafe extern "C" fn free(_: *mut c_void, block: *mut c_void) {
    // SAFETY: zlib frees only what `allocate` gave it, which follows its layout.
    unsafe {
        let start = block.cast::<Layout>().sub(1);
        alloc::dealloc(start.cast(), start.read());
    }
}

/// How a stream is to compress. See `deflateInit2`.
pub struct Settings {
    pub level: i32,
    pub method: i32,
    pub window_bits: i32,
    pub memory_level: i32,
    pub strategy: i32,
}

/// A compression or decompression in progress.
///
/// zlib answers `Z_STREAM_ERROR` for one that has been ended, or never started.
pub struct Stream {
    /// On the heap and never moved, because zlib's state points back at it.
    raw: *mut z::z_stream,
    compresses: bool,
}

// SAFETY: the stream owns all that it points at between calls, and zlib has no thread's state.
unsafe impl Send for Stream {}

impl Stream {
    fn start(
        compresses: bool,
        init: impl FnOnce(*mut z::z_stream) -> Status,
    ) -> Result<Self, Status> {
        let raw = Box::into_raw(Box::new(z::z_stream {
            next_in: null_mut(),
            avail_in: 0,
            total_in: 0,
            next_out: null_mut(),
            avail_out: 0,
            total_out: 0,
            msg: null_mut(),
            state: null_mut(),
            zalloc: allocate,
            zfree: free,
            opaque: null_mut(),
            data_type: 0,
            adler: 0,
            reserved: 0,
        }));
        let stream = Self { raw, compresses };
        match init(raw) {
            Z_OK => Ok(stream),
            status => Err(status),
        }
    }

    pub fn compressor(settings: &Settings) -> Result<Self, Status> {
        let &Settings { level, method, window_bits, memory_level, strategy } = settings;
        let size = size_of::<z::z_stream>() as i32;
        // SAFETY: the structure is fresh, and zlib checks the numbers.
        Self::start(true, |raw| unsafe {
            z::deflateInit2_(
                raw,
                level,
                method,
                window_bits,
                memory_level,
                strategy,
                z::zlibVersion(),
                size,
            )
        })
    }

    pub fn decompressor(window_bits: i32) -> Result<Self, Status> {
        let size = size_of::<z::z_stream>() as i32;
        // SAFETY: the structure is fresh, and zlib checks the number.
        Self::start(false, |raw| unsafe {
            z::inflateInit2_(raw, window_bits, z::zlibVersion(), size)
        })
    }

    pub fn try_clone(&self) -> Result<Self, Status> {
        let copy = if self.compresses { z::deflateCopy } else { z::inflateCopy };
        // SAFETY: both structures are valid, and the function is the one for their kind.
        Self::start(self.compresses, |raw| unsafe { copy(raw, self.raw) })
    }

    pub fn set_dictionary(&mut self, dictionary: &[u8]) -> Status {
        let set = if self.compresses { z::deflateSetDictionary } else { z::inflateSetDictionary };
        let Ok(length) = dictionary.len().try_into() else { return Z_STREAM_ERROR };
        // SAFETY: the dictionary is readable for its length, and is copied.
        unsafe { set(self.raw, dictionary.as_ptr(), length) }
    }

    /// Calls `deflate` or `inflate` once. It takes from the front of the input, and appends at
    /// most `room` bytes, which have to be reserved, to the output.
    pub fn step(
        &mut self,
        input: &mut &[u8],
        output: &mut Vec<u8>,
        room: usize,
        flush: i32,
    ) -> Status {
        let clamp = |length: usize| length.try_into().unwrap_or(c_uint::MAX);
        let target = &mut output.spare_capacity_mut()[..room];
        let (offered, room) = (clamp(input.len()), clamp(room));
        let flush = if offered as usize == input.len() { flush } else { Z_NO_FLUSH };
        let step = if self.compresses { z::deflate } else { z::inflate };
        // SAFETY: zlib reads the input and fills the start of the target, within the lengths that it
        // is given. The pointers are set anew before each call that uses them.
        unsafe {
            ((*self.raw).next_in, (*self.raw).avail_in) = (input.as_ptr().cast_mut(), offered);
            ((*self.raw).next_out, (*self.raw).avail_out) = (target.as_mut_ptr().cast(), room);
            let status = step(self.raw, flush);
            *input = &input[(offered - (*self.raw).avail_in) as usize..];
            output.set_len(output.len() + (room - (*self.raw).avail_out) as usize);
            status
        }
    }

    /// What zlib has to say about the last error.
    pub fn message(&self) -> Option<String> {
        // SAFETY: the message is null or a string literal.
        unsafe { super::copied((*self.raw).msg) }.map(|text| String::from_utf8_lossy(&text).into())
    }

    /// Frees zlib's state.
    pub fn end(&mut self) {
        let end = if self.compresses { z::deflateEnd } else { z::inflateEnd };
        // SAFETY: the structure is valid, and zlib ignores one that has no state of its own.
        unsafe { end(self.raw) };
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.end();
        // SAFETY: `start` made the box, and nothing points at it any more.
        drop(unsafe { Box::from_raw(self.raw) });
    }
}
