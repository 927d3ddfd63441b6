//! Opcodes that have a stack effect but are never run here: the compiler's pseudo-instructions,
//! and those of CPython's entry frames and tier two.

use super::common::*;

#[op(CACHE | RESERVED | ENTER_EXECUTOR | ANNOTATIONS_PLACEHOLDER | JUMP | JUMP_NO_INTERRUPT
    | POP_BLOCK: --)]
fn no_effect() -> Exit {
    Exit::Malformed
}

#[op(LOAD_CLOSURE | SETUP_FINALLY | SETUP_WITH: -- value)]
fn pushes() -> Exit {
    Exit::Malformed
}

#[op(SETUP_CLEANUP: -- lasti, exception)]
fn pushes_two() -> Exit {
    Exit::Malformed
}

#[op(INTERPRETER_EXIT | STORE_FAST_MAYBE_NULL: value --)]
fn pops() -> Exit {
    Exit::Malformed
}

#[op(JUMP_IF_FALSE | JUMP_IF_TRUE: value -- value)]
fn keeps() -> Exit {
    Exit::Malformed
}
