//! Opcodes that have a stack effect but are never run here: the compiler's pseudo-instructions,
//! and those of CPython's entry frames, tier two and `sys.monitoring`.

use super::common::*;

#[op(CACHE | RESERVED | ENTER_EXECUTOR | ANNOTATIONS_PLACEHOLDER | JUMP | JUMP_NO_INTERRUPT
    | POP_BLOCK | INSTRUMENTED_INSTRUCTION | INSTRUMENTED_LINE | INSTRUMENTED_RESUME
    | INSTRUMENTED_JUMP_FORWARD | INSTRUMENTED_JUMP_BACKWARD | INSTRUMENTED_NOT_TAKEN: --)]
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

#[op(INTERPRETER_EXIT | STORE_FAST_MAYBE_NULL | INSTRUMENTED_POP_ITER
    | INSTRUMENTED_POP_JUMP_IF_TRUE | INSTRUMENTED_POP_JUMP_IF_FALSE
    | INSTRUMENTED_POP_JUMP_IF_NONE | INSTRUMENTED_POP_JUMP_IF_NOT_NONE: value --)]
fn pops() -> Exit {
    Exit::Malformed
}

#[op(JUMP_IF_FALSE | JUMP_IF_TRUE | INSTRUMENTED_RETURN_VALUE
    | INSTRUMENTED_YIELD_VALUE: value -- value)]
fn keeps() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_END_FOR | INSTRUMENTED_END_SEND: receiver, value -- result)]
fn ends() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_END_ASYNC_FOR: iterator, exception --)]
fn ends_async_for() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_FOR_ITER: iterator -- iterator, next)]
fn iterates() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_LOAD_SUPER_ATTR: function, class, this -- value, null[oparg & 1])]
fn loads_super() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_CALL: callable, null, args[oparg] -- result)]
fn calls() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_CALL_KW: callable, null, args[oparg], names -- result)]
fn calls_kw() -> Exit {
    Exit::Malformed
}

#[op(INSTRUMENTED_CALL_FUNCTION_EX: callable, null, args, kwargs -- result)]
fn calls_ex() -> Exit {
    Exit::Malformed
}

