//! The algorithms that `str`, `bytes` and `bytearray` share, written once over a [`Unit`].
//!
//! They work on slices and answer with positions or new vectors. Each type makes its own objects
//! from those. C's `codecs.h` is with the codecs, and `localeutil.h` with the number formatter.

pub mod ctype;
pub mod fastsearch;
pub mod find;
pub mod iterator;
pub mod repr;
pub mod split;
pub mod transmogrify;
pub mod unicode_format;

use crate::kernel::reserve;
use crate::prelude::*;

/// A byte, or a code point of one of the three widths: C's `STRINGLIB_CHAR`.
pub trait Unit: bytemuck::Pod + Ord + From<u8> + Into<u32> {
    /// Keeps the low bits.
    fn truncate(ch: u32) -> Self;
}

macro_rules! units {
    ($($ty:ty)*) => {$(
        impl Unit for $ty {
            #[inline(always)]
            fn truncate(ch: u32) -> Self {
                ch as Self
            }
        }
    )*};
}

units!(u8 u16 u32);

/// The end of a string at which an operation starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

/// The greatest length of any sequence: C's `PY_SSIZE_T_MAX`.
pub const MAX_LENGTH: usize = isize::MAX as usize;

/// A limit on splits or replacements, where a negative one is none.
pub fn limit(count: isize) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// The length of `count` copies, unless no sequence can be so long.
pub fn repeated_length(length: usize, count: isize) -> Option<usize> {
    length.checked_mul(count.max(0) as usize).filter(|&total| total <= MAX_LENGTH)
}

/// Fills `target` with copies of its first `period` bytes, doubling them at each step.
///
/// CPython: Objects/bytesobject.c:3723 _PyBytes_Repeat
pub fn repeat_within(target: &mut [u8], period: usize) {
    let mut filled = period;
    while filled < target.len() {
        let count = filled.min(target.len() - filled);
        target.copy_within(..count, filled);
        filled += count;
    }
}

/// An empty vector with room for `capacity` items, or `MemoryError`.
pub fn vec_with_capacity<T>(capacity: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// Raises `MemoryError` unless `count` items could be had now, for the sake of code that would abort.
#[inline]
pub fn check_room<T>(count: usize) -> PyResult<()> {
    if count <= reserve::LARGEST_COVERED / size_of::<T>() {
        return Ok(());
    }
    // The optimiser removes an allocation that nothing looks at, and takes it to have succeeded.
    vec_with_capacity::<T>(count).map(|trial| drop(std::hint::black_box(trial)))
}

/// The parts one after another, or `MemoryError`.
pub fn try_concat(parts: &[&[u8]]) -> PyResult<Vec<u8>> {
    let mut whole = vec_with_capacity(parts.iter().map(|part| part.len()).sum())?;
    parts.iter().for_each(|part| whole.extend_from_slice(part));
    Ok(whole)
}

/// `length` zero bytes, whose pages are touched only once they are written, or `MemoryError`.
pub fn zeroed(length: usize) -> PyResult<Vec<u8>> {
    bytemuck::try_zeroed_vec(length).map_err(|()| PyErr::no_memory())
}

/// For a constructor that cannot fail. If memory runs out the reserve pays, and `MemoryError` is
/// raised later. If that is not enough, the process ends.
#[inline]
pub(super) fn infallibly<T>(make: impl Fn() -> PyResult<T>) -> T {
    #[cold]
    fn retry<T>(make: impl Fn() -> PyResult<T>) -> T {
        reserve::spend();
        make().unwrap_or_else(|_| std::alloc::handle_alloc_error(std::alloc::Layout::new::<T>()))
    }
    make().unwrap_or_else(|_| retry(make))
}
