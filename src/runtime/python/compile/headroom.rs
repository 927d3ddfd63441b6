//! Stops work on a tree that is too large for the memory that is left.
//!
//! CPython checks each allocation. Those of the passes here cannot fail, so the passes count their
//! steps, and now and then make sure that whatever has grown with that count could grow again.

use crate::objects::stringlib::check_room;
use crate::prelude::*;

const STEPS_BETWEEN_CHECKS: usize = 4096;
const BYTES_PER_STEP: usize = 128;

static STEPS: Global<Cell<usize>> = Global::new(Cell::new(0));

/// Is called wherever a tree begins to be made.
pub fn start_counting() {
    STEPS.set(0);
}

/// Counts the visit of a node.
#[inline]
pub fn count_step() -> PyResult<()> {
    STEPS.set(STEPS.get() + 1);
    if STEPS.get().is_multiple_of(STEPS_BETWEEN_CHECKS) { check() } else { Ok(()) }
}

#[cold]
fn check() -> PyResult<()> {
    check_room::<[u8; BYTES_PER_STEP]>(STEPS.get())
}

/// Makes sure that so many instructions can be optimised and assembled.
pub fn check_for_instructions(count: usize) -> PyResult<()> {
    const BYTES_PER_INSTRUCTION: usize = 256;
    if count < STEPS_BETWEEN_CHECKS {
        return Ok(());
    }
    check_room::<[u8; BYTES_PER_INSTRUCTION]>(count)
}
