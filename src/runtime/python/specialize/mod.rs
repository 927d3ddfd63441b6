//! The specialiser: after two runs, an instruction is replaced by a form that suits its operands.
//!
//! Each function here looks at the operands, fills the instruction's caches and names the
//! specialised opcode, or returns `None` to leave the general one.
//!
//! A cache holds numbers, never a pointer: where C keeps a borrowed descriptor, this keeps an
//! index into the lookup cache of the type whose version it guards.

mod attributes;
mod calls;
mod families;
mod operators;
mod site;

pub(crate) use attributes::*;
pub(crate) use calls::*;
pub(crate) use families::choose;
pub(crate) use operators::*;
pub use site::*;

use crate::prelude::*;
use crate::python::opcode::{CodeUnit, Opcode};

/// When this is off, only the general instructions run.
pub static ENABLED: Global<Cell<bool>> = Global::new(Cell::new(true));

/// Sets the counters in the caches of new code.
///
/// CPython: Python/specialize.c:459 _PyCode_Quicken
pub fn quicken(instructions: &[Cell<CodeUnit>]) {
    use Opcode::*;
    const EVEN_BRANCH_HISTORY: u16 = 0x5555;

    let mut rest = instructions;
    while let [unit, counter, ..] = rest {
        let opcode = unit.get().opcode();
        let caches = opcode.map_or(0, Opcode::caches);
        match opcode {
            _ if caches == 0 => {}
            // Only tier two reads these two, but `dis` shows them.
            Some(JUMP_BACKWARD) => counter.set(CodeUnit(Counter::BEFORE_TIER_TWO.0)),
            Some(
                POP_JUMP_IF_FALSE | POP_JUMP_IF_TRUE | POP_JUMP_IF_NONE | POP_JUMP_IF_NOT_NONE,
            ) => {
                counter.set(CodeUnit(EVEN_BRANCH_HISTORY));
            }
            _ => counter.set(CodeUnit(Counter::WARM_UP.0)),
        }
        rest = rest.get(1 + caches..).unwrap_or_default();
    }
}

/// The instruction after the one that the frame is running, which is of `opcode`'s family.
fn following(frame: &crate::kernel::FrameRef, opcode: Opcode) -> Option<CodeUnit> {
    let index = frame.instruction.get() as usize + 1 + opcode.caches();
    frame.code.instructions.get(index).map(Cell::get)
}
