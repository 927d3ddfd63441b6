//! Addresses that are held back for the moment when a small block cannot be had.
//!
//! Most small allocations have no way to fail. So the first that would is paid for out of the
//! reserve, and the eval loop raises `MemoryError` at its next check.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

use super::gil::{self, Requests};

/// It is never written, so it takes no memory, but it counts against a limit on address space.
const LAYOUT: Layout = Layout::new::<[u8; 48 << 20]>();

/// The largest block that it pays for.
pub const LARGEST_COVERED: usize = 64 << 10;

static RESERVE: AtomicPtr<u8> = AtomicPtr::new(ptr::null_mut());

/// Sets the reserve aside, if it is not there and can be had. Only the GIL's holder calls this.
pub fn replenish() {
    if RESERVE.load(Relaxed).is_null() {
        // SAFETY: the layout is not empty.
        RESERVE.store(unsafe { System.alloc(LAYOUT) }, Relaxed);
    }
}

pub fn is_spent() -> bool {
    RESERVE.load(Relaxed).is_null()
}

/// Gives the reserve up, and says whether there was one.
#[cold]
pub(crate) fn spend() -> bool {
    let reserve = RESERVE.swap(ptr::null_mut(), Relaxed);
    if !reserve.is_null() {
        // SAFETY: `replenish` allocated it, and the swap has made it ours alone.
        unsafe { System.dealloc(reserve, LAYOUT) };
        gil::request(Requests::OUT_OF_MEMORY);
    }
    !reserve.is_null()
}
