//! The machine stack that Python runs on, and how much of it is left.

use std::arch::asm;
use std::cell::Cell;

use super::Global;

/// Enough for the depths that CPython reaches in its 8 MiB, and not many times more: programs
/// count on running out. Only the pages in use are touched.
pub(super) const SIZE: usize = if cfg!(debug_assertions) { 32 << 20 } else { 24 << 20 };

/// Room for the deepest stretch of code between two checks.
const MARGIN: usize = 512 << 10;

/// The lowest address of the GIL holder's stack.
pub(super) static FLOOR: Global<Cell<usize>> = Global::new(Cell::new(0));

/// The stack pointer. The address of a variable would do, but would keep the function's last
/// call from becoming a jump.
#[inline(always)]
pub fn here() -> usize {
    let address;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, rsp", out(reg) address, options(nomem, nostack, preserves_flags)) };
    address
}

#[inline(always)]
fn remaining() -> usize {
    here().wrapping_sub(FLOOR.get())
}

/// Whether a recursive path must now raise `RecursionError`.
///
/// CPython: Python/ceval.c:332 _Py_ReachedRecursionLimitWithMargin
#[inline(always)]
pub fn is_exhausted() -> bool {
    remaining() < 2 * MARGIN
}

/// Drops stop recursing early enough to leave room for a finaliser.
#[inline(always)]
pub(super) fn is_too_deep_to_drop() -> bool {
    remaining() < 4 * MARGIN
}

#[inline(always)]
pub(super) fn has_room_for_deferred_drops() -> bool {
    remaining() > 6 * MARGIN
}

/// How many bytes of the stack are in use.
pub fn used() -> usize {
    SIZE.saturating_sub(remaining())
}
