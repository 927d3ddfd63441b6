//! Raw memory: free lists for small blocks, Rust's allocator for the rest.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ptr::{self, NonNull};

use super::Global;

const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 512;
/// With the grain that precedes a large block, this fills two pages.
const POOL_SIZE: usize = 8 * 1024 - GRAIN;

/// A block's size in grains, or zero for a large one.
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

/// The blocks that pools have been cut into, and the large ones that are in use.
static BLOCKS: Global<Cell<usize>> = Global::new(Cell::new(0));

/// Counts the blocks in use. It walks the free lists, so that a small allocation counts nothing.
///
/// CPython: Objects/obmalloc.c:1623 _PyInterpreterState_GetAllocatedBlocks
pub fn allocated_blocks() -> usize {
    // SAFETY: a block on a free list holds the address of the next.
    let next = |block: &NonNull<u8>| NonNull::new(unsafe { block.cast().read() });
    let firsts = (1..=u8::MAX).map(|class| NonNull::new(SizeClass(class).free_list().get()));
    BLOCKS.get() - firsts.flat_map(|first| std::iter::successors(first, next)).count()
}

/// Returns `size` uninitialised bytes, aligned to 8. `size` is not zero.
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

/// Whether [`allocate`] would find a block on a free list.
#[inline(always)]
pub(super) fn has_free(size: usize) -> bool {
    !SizeClass::of(size).free_list().get().is_null()
}

/// A large block is preceded by its layout, which takes one grain.
fn large_layout(size: usize) -> Option<Layout> {
    const { assert!(size_of::<Layout>() == GRAIN) };
    Layout::from_size_align(size.checked_add(2 * GRAIN - 1)? & !(GRAIN - 1), 8).ok()
}

/// # Safety
/// `start` is null, or was allocated with `layout`.
unsafe fn label_large(start: *mut u8, layout: Layout) -> Option<NonNull<u8>> {
    let start = NonNull::new(start)?.cast::<Layout>();
    // SAFETY: the layout has room for itself.
    unsafe {
        start.write(layout);
        Some(start.add(1).cast())
    }
}

#[inline(never)]
fn allocate_large(size: usize) -> Option<NonNull<u8>> {
    let layout = large_layout(size)?;
    // SAFETY: the layout is not empty.
    unsafe { label_large(alloc::alloc(layout), layout) }.inspect(|_| BLOCKS.set(BLOCKS.get() + 1))
}

/// # Safety
/// As for [`free`].
#[inline(never)]
unsafe fn free_large(block: NonNull<u8>) {
    BLOCKS.set(BLOCKS.get() - 1);
    // SAFETY: the allocation begins with its layout.
    unsafe {
        let start = block.cast::<Layout>().sub(1);
        alloc::dealloc(start.cast().as_ptr(), start.read());
    }
}

/// Cuts a new pool into free blocks and returns the first.
///
/// CPython: Objects/obmalloc.c:2145 allocate_from_new_pool
#[cold]
fn add_pool(class: SizeClass) -> Option<NonNull<u8>> {
    let size = usize::from(class.0) * GRAIN;
    let pool = allocate_large(POOL_SIZE)?;
    BLOCKS.set(BLOCKS.get() - 1 + POOL_SIZE / size);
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
            free_large(block);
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
            let start = block.cast::<Layout>().sub(1);
            if large_layout(new)?.size() <= start.read().size() {
                return Some(block);
            }
            // The allocator may copy, so room to spare is what keeps a loop of appends linear.
            let layout = large_layout(new.checked_add(old / 4)?)?;
            let moved = alloc::realloc(start.cast().as_ptr(), start.read(), layout.size());
            return label_large(moved, layout);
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
