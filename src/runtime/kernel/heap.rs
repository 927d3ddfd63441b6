//! Raw memory: free lists for small blocks, Rust's allocator for the rest.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ptr::NonNull;

use nix::sys::mman::{MmapAdvise, madvise};

use super::{Global, reserve};

const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 512;
const CLASSES: usize = LARGEST_SMALL / GRAIN + 1;
const PAGE_SIZE: usize = 4 << 10;
const POOL_SIZE: usize = PAGE_SIZE;
/// With the grain that precedes a large block, this is as much as the reserve pays for.
const ARENA_SIZE: usize = reserve::LARGEST_COVERED - GRAIN;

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
    fn free_list(self) -> &'static FreeList {
        static FREE: Global<[FreeList; 256]> = Global::new([const { FreeList::new() }; 256]);
        &FREE[usize::from(self.0)]
    }

    /// The free blocks that [`allocated_blocks`] has counted.
    fn counted_list(self) -> &'static FreeList {
        static COUNTED: Global<[FreeList; CLASSES]> =
            Global::new([const { FreeList::new() }; CLASSES]);
        &COUNTED[usize::from(self.0)]
    }
}

/// Each free block begins with the address of the next.
struct FreeList(Cell<Option<NonNull<u8>>>);

impl FreeList {
    const fn new() -> Self {
        Self(Cell::new(None))
    }

    /// # Safety
    /// Nothing else refers to the block.
    #[inline(always)]
    unsafe fn push(&self, block: NonNull<u8>) {
        // SAFETY: every block has room for an address.
        unsafe { block.cast().write(self.0.replace(Some(block))) }
    }

    #[inline(always)]
    fn pop(&self) -> Option<NonNull<u8>> {
        // SAFETY: `push` wrote the address of the next.
        self.0.get().inspect(|block| self.0.set(unsafe { block.cast().read() }))
    }
}

/// The blocks that are in use or on a class's `free_list`.
static BLOCKS: Global<Cell<usize>> = Global::new(Cell::new(0));

/// Counts the blocks in use. Allocating and freeing a small one count nothing, so this counts the
/// free ones, and sets them aside so that it need not do so again.
///
/// CPython: Objects/obmalloc.c:1623 _PyInterpreterState_GetAllocatedBlocks
pub fn allocated_blocks() -> usize {
    for class in (1..CLASSES as u8).map(SizeClass) {
        while let Some(block) = class.free_list().pop() {
            // SAFETY: it has just left the only list that had it.
            unsafe { class.counted_list().push(block) };
            BLOCKS.set(BLOCKS.get() - 1);
        }
    }
    BLOCKS.get()
}

/// Returns `size` uninitialised bytes, aligned to 8. `size` is not zero.
///
/// CPython: Objects/obmalloc.c:2329 _PyObject_Malloc
#[inline(always)]
pub(super) fn allocate(size: usize) -> Option<NonNull<u8>> {
    let class = SizeClass::of(size);
    if class == SizeClass::LARGE {
        return allocate_large(size, alloc::alloc);
    }
    class.free_list().pop().or_else(|| refill(class))
}

/// As [`allocate`], but the bytes are zeros. The pages of a huge block are left untouched, so they
/// cost neither time nor memory until they are written.
///
/// CPython: Objects/obmalloc.c:2346 _PyObject_Calloc
#[inline(always)]
pub(super) fn allocate_zeroed(size: usize) -> Option<NonNull<u8>> {
    if SizeClass::of(size) == SizeClass::LARGE {
        return allocate_large(size, alloc::alloc_zeroed);
    }
    // SAFETY: the block has that many bytes.
    allocate(size).inspect(|block| unsafe { block.write_bytes(0, size) })
}

/// Whether [`allocate`] would find a block on a free list.
#[inline(always)]
pub(super) fn has_free(size: usize) -> bool {
    SizeClass::of(size).free_list().0.get().is_some()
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
fn allocate_large(size: usize, request: unsafe fn(Layout) -> *mut u8) -> Option<NonNull<u8>> {
    let layout = large_layout(size)?;
    // SAFETY: `request` is one of the allocator's functions, and the layout is not empty.
    unsafe { label_large(request(layout), layout) }.inspect(|_| BLOCKS.set(BLOCKS.get() + 1))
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

/// Finds a block when the class's free list is empty.
#[cold]
fn refill(class: SizeClass) -> Option<NonNull<u8>> {
    let counted = class.counted_list().pop();
    counted.inspect(|_| BLOCKS.set(BLOCKS.get() + 1)).or_else(|| add_pool(class))
}

/// Cuts a new pool into blocks. It returns the first, and the others are free.
///
/// CPython: Objects/obmalloc.c:2145 allocate_from_new_pool
fn add_pool(class: SizeClass) -> Option<NonNull<u8>> {
    /// Where the unused part of the newest arena begins, and its size.
    static UNUSED: Global<Cell<(NonNull<u8>, usize)>> =
        Global::new(Cell::new((NonNull::dangling(), 0)));

    let size = usize::from(class.0) * GRAIN;
    let (pool, room) = match UNUSED.get() {
        (_, room) if room < size => (new_arena()?, ARENA_SIZE),
        unused => unused,
    };
    let count = room.min(POOL_SIZE) / size;
    BLOCKS.set(BLOCKS.get() + count);
    // SAFETY: the blocks lie within the arena, and nothing else refers to them.
    unsafe {
        UNUSED.set((pool.add(count * size), room - count * size));
        (1..count).rev().for_each(|index| class.free_list().push(pool.add(index * size)));
    }
    Some(pool)
}

/// Asks for all its pages at once, which costs half as much as a page fault for each.
///
/// CPython: Objects/obmalloc.c:1911 new_arena
fn new_arena() -> Option<NonNull<u8>> {
    let arena = allocate_large(ARENA_SIZE, alloc::alloc)?;
    BLOCKS.set(BLOCKS.get() - 1);
    let lead = arena.addr().get() % PAGE_SIZE;
    let first_page = NonNull::new(arena.as_ptr().wrapping_sub(lead))?.cast();
    // SAFETY: the advice changes no contents. If the kernel refuses it, the pages come one by one.
    let _ = unsafe { madvise(first_page, lead + ARENA_SIZE, MmapAdvise::MADV_POPULATE_WRITE) };
    Some(arena)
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
            class.free_list().push(block);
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
