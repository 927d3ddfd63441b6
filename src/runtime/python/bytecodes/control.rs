//! Jumps, and the start and end of a function.

use super::common::*;
use crate::python::instrumentation;
use crate::python::opcode::ResumeAt;

/// Starts a function, or goes on after a `yield`. Not after each step of a delegation, though:
/// an exception from a signal belongs in the innermost generator.
///
/// CPython: Python/bytecodes.c:224 RESUME
#[op(RESUME: --)]
fn resume(frame: &FrameRef, site: Site<'_>, oparg: usize) -> PyResult<When<Goto>> {
    let is_changed = instrumentation::is_active() && instrumentation::catch_up(frame);
    if !is_changed {
        site.quicken_to(Opcode::RESUME_CHECK);
        if oparg & 3 < ResumeAt::AfterYieldFrom as usize {
            poll()?;
        }
    }
    Ok(When(is_changed, Goto(frame.instruction.get() as usize)))
}

/// CPython: Python/bytecodes.c:230 RESUME_CHECK
#[op(RESUME_CHECK: --)]
fn resume_check() -> Guarded<()> {
    require!(crate::kernel::gil::pending().is_empty(), RESUME_CHECK);
    Ok(())
}

/// The result is pushed on the caller's stack.
///
/// CPython: Python/bytecodes.c:1202 RETURN_VALUE
#[op(RETURN_VALUE: value -- result)]
fn return_value(value: Object) -> Exit {
    Exit::Return(value)
}

/// CPython: Python/bytecodes.c:4193 EXIT_INIT_CHECK
#[op(EXIT_INIT_CHECK: result --)]
fn exit_init_check(result: Object) -> PyResult<()> {
    if result.is_none() { Ok(()) } else { Err(ceval::bad_init_result(result, none())) }
}

/// Distances count code units from the end of the jump and its caches.
///
/// CPython: Python/bytecodes.c:2879 JUMP_FORWARD
#[op(JUMP_FORWARD: --)]
fn jump_forward(oparg: usize) -> Flow<()> {
    Flow::Jump(oparg)
}

/// CPython: Python/bytecodes.c:2927 JUMP_BACKWARD
#[op(JUMP_BACKWARD: --)]
fn jump_backward(site: Site<'_>, oparg: usize) -> PyResult<JumpBack> {
    site.quicken_to(Opcode::JUMP_BACKWARD_NO_JIT);
    jump_backward_no_jit(oparg)
}

/// CPython: Python/bytecodes.c:2933 JUMP_BACKWARD_NO_JIT
#[op(JUMP_BACKWARD_NO_JIT | JUMP_BACKWARD_JIT: --)]
fn jump_backward_no_jit(oparg: usize) -> PyResult<JumpBack> {
    poll()?;
    Ok(JumpBack(oparg))
}

/// CPython: Python/bytecodes.c:3023 JUMP_BACKWARD_NO_INTERRUPT
#[op(JUMP_BACKWARD_NO_INTERRUPT: --)]
fn jump_backward_no_interrupt(oparg: usize) -> JumpBack {
    JumpBack(oparg)
}

/// CPython: Python/bytecodes.c:2988 _POP_JUMP_IF_FALSE
#[op(POP_JUMP_IF_FALSE: condition --)]
fn pop_jump_if_false(oparg: usize, condition: &Object) -> Branch {
    Branch(condition.as_bool() == Some(false), oparg)
}

/// CPython: Python/bytecodes.c:2996 _POP_JUMP_IF_TRUE
#[op(POP_JUMP_IF_TRUE: condition --)]
fn pop_jump_if_true(oparg: usize, condition: &Object) -> Branch {
    Branch(condition.as_bool() == Some(true), oparg)
}

/// CPython: Python/bytecodes.c:3019 POP_JUMP_IF_NONE
#[op(POP_JUMP_IF_NONE: value --)]
fn pop_jump_if_none(oparg: usize, value: &Object) -> Branch {
    Branch(value.is_none(), oparg)
}

/// CPython: Python/bytecodes.c:3021 POP_JUMP_IF_NOT_NONE
#[op(POP_JUMP_IF_NOT_NONE: value --)]
fn pop_jump_if_not_none(oparg: usize, value: &Object) -> Branch {
    Branch(!value.is_none(), oparg)
}
