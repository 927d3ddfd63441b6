//! The eval loop: entering and leaving frames, and what its instructions share.
//!
//! A call from Python to Python does not recurse here: the loop switches frames. The
//! instructions themselves are in `bytecodes`. Tier two and PEP 523 are left out.

mod arguments;
mod calls;
mod dispatch;
mod exceptions;
mod imports;
pub mod machine;
mod names;
mod observed;
mod operations;
mod patterns;
mod state;

pub(crate) use arguments::{has_simple_parameters, new_frame, push_frame_and_init};
use calls::too_deep;
pub(crate) use calls::{bad_init_result, suspend};
use dispatch::Stop;
pub use exceptions::*;
pub(crate) use imports::*;
use machine::{Exit, malformed};
pub use names::*;
pub use operations::*;
pub(crate) use patterns::*;
pub use state::*;

use crate::kernel::FrameRef;
use crate::objects::codeobject::{Code, CodeFlags};
use crate::objects::funcobject::Function;
use crate::prelude::*;
use crate::python::instrumentation::{self, Event};
use crate::python::opcode::Opcode;
use crate::python::{observer, traceback};

/// Runs a code object in the given namespaces. The locals default to the globals.
///
/// CPython: Python/ceval.c:2118 PyEval_EvalCodeEx
pub fn eval_code(
    code: &Ref<Code>,
    globals: &Ref<Dict>,
    locals: Option<&Object>,
    closure: Option<&Ref<Tuple>>,
) -> PyResult<Object> {
    let builtins = builtins_from_globals(globals)?;
    let function =
        Function::from_constructor(code.clone(), globals.clone(), builtins, closure.cloned());
    eval_vector(&function, Some(locals.unwrap_or(globals.as_object())), Args::new(&[]))
}

/// CPython: Objects/call.c:402 _PyFunction_Vectorcall
pub fn call_function(function: &Ref<Function>, args: Args<'_>) -> PyResult<Object> {
    eval_vector(function, default_locals(function).as_ref(), args)
}

/// Code that was not compiled as a function keeps its variables in its globals.
#[inline(always)]
pub(crate) fn default_locals(function: &Function) -> Option<Object> {
    let is_optimized = function.code.get().flags.contains(CodeFlags::OPTIMIZED);
    (!is_optimized).then(|| function.globals.to_object())
}

/// CPython: Python/ceval.c:2071 _PyEval_Vector
pub fn eval_vector(
    function: &Ref<Function>,
    locals: Option<&Object>,
    args: Args<'_>,
) -> PyResult<Object> {
    let (thread, values) = (ThreadState::current(), args.values.iter().cloned());
    let frame =
        push_frame_and_init(thread, function.clone(), locals.cloned(), values, args.kwnames);
    eval_frame(thread, frame?, None)
}

/// Where an exception is, on its way to a handler.
struct Unwinding {
    error: PyErr,
    /// A code unit of the instruction that raised it in the current frame.
    position: usize,
    adds_traceback: bool,
}

/// Runs `frame` until it returns, yields or raises. A `thrown` exception is raised in it first.
///
/// CPython: Python/ceval.c:1148 _PyEval_EvalFrameDefault
#[inline(always)]
pub(crate) fn eval_frame(
    thread: &'static ThreadState,
    frame: FrameRef,
    thrown: Option<PyErr>,
) -> PyResult<Object> {
    if observer::is_watching() {
        std::hint::cold_path();
        return run_frames::<true>(thread, frame, thrown);
    }
    run_frames::<false>(thread, frame, thrown)
}

#[inline(never)]
fn run_frames<const OBSERVED: bool>(
    thread: &'static ThreadState,
    mut frame: FrameRef,
    thrown: Option<PyErr>,
) -> PyResult<Object> {
    let mut next = frame.instruction.get() as usize;
    if let Err(error) = if frame.link(thread, true) { check_recursion("") } else { Err(too_deep()) }
    {
        frame.unlink(thread);
        frame.finish(thread);
        return Err(error);
    }
    if let Some(mut error) = thrown {
        if instrumentation::is_active() {
            frame.code.instrument();
            error = instrumentation::monitor_exception(Event::PyThrow, &frame, next, error);
        }
        let position = next.saturating_sub(1);
        (frame, next) = unwind(thread, frame, Unwinding { error, position, adds_traceback: true })?;
    }
    loop {
        let exit;
        Stop { frame, next, exit } =
            if OBSERVED { observed::run_one(frame, next) } else { dispatch::run(frame, next) };
        let (error, adds_traceback) = match exit {
            None => continue,
            Some(Exit::Return(value)) if frame.is_entry.get() => {
                frame.unlink(thread);
                frame.finish(thread);
                return Ok(value);
            }
            Some(Exit::Yield(value) | Exit::BecomeGenerator(value)) if frame.is_entry.get() => {
                frame.unlink(thread);
                return Ok(value);
            }
            Some(Exit::Jumped) => {
                frame.frame_object().finish_jump();
                next = frame.instruction.get() as usize;
                continue;
            }
            Some(Exit::Raise(error)) => (error, true),
            Some(Exit::Reraise(error)) => (error, false),
            Some(Exit::Malformed) => {
                // The frame's own handlers are passed over: they could lead back here for ever.
                let error = explain_malformed(&frame, next);
                next = frame.code.instructions.len() + 1;
                (error, true)
            }
            Some(transfer) => {
                let length = (next as u32).wrapping_sub(frame.instruction.get());
                let arrival = transfer.transfer(frame, length);
                frame = arrival.frame;
                next = frame.instruction.get() as usize
                    + *arrival.distance.as_ref().unwrap_or(&1) as usize;
                let Err(error) = arrival.distance else { continue };
                (error, true)
            }
        };
        let position = next.wrapping_sub(1);
        (frame, next) = unwind(thread, frame, Unwinding { error, position, adds_traceback })?;
    }
}

/// The error for code that could not go on at the instruction `next`.
#[cold]
fn explain_malformed(frame: &FrameRef, next: usize) -> PyErr {
    let code = &frame.code;
    match code.instructions.get(next).map(|unit| unit.get().number()) {
        Some(number) if Opcode::from_number(number.into()).is_none() => {
            // The instruction never became current, so this is the line of the one before.
            let line = frame.line_number().unwrap_or(-1);
            error!(SystemError, "{}:{line}: unknown opcode {number}", code.filename.get())
        }
        _ => malformed(),
    }
}

/// Leaves frames until one has a handler, and returns that frame and the handler's index. The
/// error is one that no frame of this activation handles.
///
/// CPython: Python/bytecodes.c:5424 exception_unwind
#[inline(never)]
fn unwind(
    thread: &ThreadState,
    mut frame: FrameRef,
    Unwinding { mut error, mut position, mut adds_traceback }: Unwinding,
) -> PyResult<(FrameRef, usize)> {
    let mut is_from_callee = false;
    loop {
        if adds_traceback && !frame.is_incomplete() {
            traceback::here(&error, frame.frame_object());
        }
        let event = if adds_traceback { Event::Raise } else { Event::Reraise };
        let handled = match instrumentation::is_active() {
            true => enter_monitored_handler(&frame, position, is_from_callee, event, error),
            false => enter_handler(&frame, position, error),
        };
        error = match handled {
            Ok(handler) => return Ok((frame, handler)),
            Err(error) => error,
        };
        let caller = frame.unlink(thread).filter(|_| !frame.is_entry.get());
        frame.finish(thread);
        let Some(caller) = caller else { return Err(error) };
        (position, adds_traceback) = (caller.instruction.get() as usize, true);
        (frame, is_from_callee) = (caller, true);
    }
}
