//! The specialiser.

use crate::prelude::*;
use crate::python::opcode::CodeUnit;

/// `_PyCode_Quicken`: sets the counters in the caches of new code.
pub fn quicken(instructions: &[Cell<CodeUnit>]) {
    todo!()
}
