//! Raw memory: free lists for small blocks, `malloc` for the rest.

use std::cell::Cell;
use std::ptr::{self, NonNull};

use super::Global;

const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 512;
const POOL_SIZE: usize = 16 * 1024;

/// A block's size in grains, or zero for a block from `malloc`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SizeClass(u8);

impl SizeClass {
    pub(super) const LARGE: Self = Self(0);

    #[inline(always)]
    pub(super) const fn of(size: usize) -> Self {
        if size <= LARGEST_SMALL && !cfg!(feature = "plain-malloc") {
            Self(size.div_ceil(GRAIN) as u8)
        } else {
            Self::LARGE
        }
    }

    #[inline(always)]
    fn free_list(self) -> &'static Cell<*mut u8> {
        /// Each free block begins with the address of the next.
        static FREE: Global<[Cell<*mut u8>; 256]> =
            Global::new([const { Cell::new(ptr::null_mut()) }; 256]);
        &FREE[usize::from(self.0)]
    }
}

/// Returns `size` uninitialised bytes, aligned to 16. `size` is not zero.
///
/// CPython: Objects/obmalloc.c:2329 _PyObject_Malloc
#[inline(always)]
pub(super) fn allocate(size: usize) -> Option<NonNull<u8>> {
    let class = SizeClass::of(size);
    if class == SizeClass::LARGE {
        return allocate_large(size);
    }
    let list = class.free_list();
    let block = NonNull::new(list.get()).or_else(|| add_pool(class))?;
    // SAFETY: a block on a free list holds the address of the next.
    list.set(unsafe { block.cast().read() });
    Some(block)
}

fn allocate_large(size: usize) -> Option<NonNull<u8>> {
    // SAFETY: `malloc` takes any size.
    NonNull::new(unsafe { libc::malloc(size) }.cast())
}

/// Cuts a new pool into free blocks and returns the first.
///
/// CPython: Objects/obmalloc.c:2145 allocate_from_new_pool
#[cold]
fn add_pool(class: SizeClass) -> Option<NonNull<u8>> {
    let size = usize::from(class.0) * GRAIN;
    let pool = allocate_large(POOL_SIZE)?;
    for index in (0..POOL_SIZE / size).rev() {
        // SAFETY: the block lies within the pool, and nothing else refers to it.
        unsafe { free(pool.add(index * size), class) };
    }
    Some(pool)
}

/// # Safety
/// `block` came from [`allocate`] with a size of this class, and is not used again.
///
/// CPython: Objects/obmalloc.c:2611 _PyObject_Free
#[inline(always)]
pub(super) unsafe fn free(block: NonNull<u8>, class: SizeClass) {
    // SAFETY: the caller gives the block up.
    unsafe {
        if class == SizeClass::LARGE {
            libc::free(block.as_ptr().cast());
        } else {
            block.cast().write(class.free_list().replace(block.as_ptr()));
        }
    }
}

/// Grows a block, which keeps its bytes and may move. On failure the block is unchanged.
///
/// # Safety
/// `block` came from [`allocate`] with the size `old`, which is at most `new`.
///
/// CPython: Objects/obmalloc.c:2699 _PyObject_Realloc
pub(super) unsafe fn grow(block: NonNull<u8>, old: usize, new: usize) -> Option<NonNull<u8>> {
    let class = SizeClass::of(old);
    // SAFETY: the block is live and holds `old` bytes, and the new one holds at least as many.
    unsafe {
        if class == SizeClass::LARGE {
            return NonNull::new(libc::realloc(block.as_ptr().cast(), new).cast());
        }
        if class == SizeClass::of(new) {
            return Some(block);
        }
        let moved = allocate(new)?;
        moved.copy_from_nonoverlapping(block, old);
        free(block, class);
        Some(moved)
    }
}
