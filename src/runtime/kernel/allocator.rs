//! The allocator behind Rust's own collections.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::asm;
use std::ptr;

use mimalloc::MiMalloc;

use super::reserve;

/// Larger blocks come from the C library. It grows them without copying, and it refuses one that
/// the machine could never fill, which is what makes a huge size a `MemoryError`. mimalloc would
/// hand out the addresses. It would also start such blocks at the same place within a page, and on
/// AMD's processors `memcpy` is twenty times slower when its target lies a few bytes further into
/// a page than its source: the usual case when two headers differ in size.
const LARGEST_POOLED: usize = 2 << 10;

/// mimalloc for small blocks, where it is several times as fast as the C library.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[inline(always)]
fn is_pooled(size: usize) -> bool {
    size <= LARGEST_POOLED
}

/// If a request for a small block fails, gives up the reserve and makes it again. A larger one is
/// left to fail, since whoever makes one is ready for that.
#[inline(always)]
fn with_reserve(size: usize, request: impl Fn() -> *mut u8) -> *mut u8 {
    #[cold]
    fn retry(size: usize, request: impl Fn() -> *mut u8) -> *mut u8 {
        if size <= reserve::LARGEST_COVERED && reserve::spend() {
            request()
        } else {
            ptr::null_mut()
        }
    }
    let block = request();
    if block.is_null() { retry(size, request) } else { block }
}

/// A block that has just left a free list still begins with the address of the next. Fetching that
/// one now spares the next allocation a wait for memory. Any other contents do no harm.
///
/// # Safety
/// The block has at least eight bytes, which need not be initialised.
#[inline(always)]
unsafe fn prefetch_successor(block: *mut u8) {
    // SAFETY: the caller's promise covers the load, and a prefetch never faults.
    unsafe {
        asm!(
            "mov {0}, [{0}]",
            "prefetcht0 [{0}]",
            inout(reg) block => _,
            options(readonly, nostack, preserves_flags),
        );
    }
}

// SAFETY: a block's size decides which of two allocators has it, from first to last.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        unsafe {
            if !is_pooled(layout.size()) {
                return with_reserve(layout.size(), move || System.alloc(layout));
            }
            let block = with_reserve(layout.size(), move || MiMalloc.alloc(layout));
            if !block.is_null() {
                prefetch_successor(block);
            }
            block
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        with_reserve(layout.size(), move || unsafe {
            match is_pooled(layout.size()) {
                true => MiMalloc.alloc_zeroed(layout),
                false => System.alloc_zeroed(layout),
            }
        })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe {
            match is_pooled(layout.size()) {
                true => MiMalloc.dealloc(block, layout),
                false => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above. A block that changes hands is copied, as far as both sizes reach.
        unsafe {
            match (is_pooled(layout.size()), is_pooled(size)) {
                (true, true) => with_reserve(size, move || MiMalloc.realloc(block, layout, size)),
                (false, false) => with_reserve(size, move || System.realloc(block, layout, size)),
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}
