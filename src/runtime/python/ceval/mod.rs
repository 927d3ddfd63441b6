//! The eval loop: entering and leaving frames, and what its instructions share.
//!
//! A call from Python to Python does not recurse here: the loop switches frames. The
//! instructions themselves are in `bytecodes`. Tier two and PEP 523 are left out.

mod arguments;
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
use crate::objects::genobject::State;
use crate::prelude::*;
use crate::python::frame::Owner;
use crate::python::instrumentation::{self, Event};
use crate::python::opcode::{CodeUnit, Opcode};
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
    frame: FrameRef,
    thrown: Option<PyErr>,
) -> PyResult<Object> {
    let mut calls = Calls { thread, frame, depth: 0 };
    let entered = calls.link().and_then(|()| check_recursion(""));
    let mut next = calls.frame.instruction.get() as usize;
    if let Err(error) = entered {
        calls.unlink();
        calls.frame.finish(thread);
        return Err(error);
    }
    if let Some(mut error) = thrown {
        if instrumentation::is_active() {
            calls.frame.code.instrument();
            error = instrumentation::monitor_exception(Event::PyThrow, &calls.frame, next, error);
        }
        let position = next.saturating_sub(1);
        next = calls.unwind(Unwinding { error, position, adds_traceback: true })?;
    }
    loop {
        let (exit, after) = match OBSERVED {
            true => observed::run(thread, &calls.frame, next),
            false => dispatch::run(thread, &calls.frame, next),
        };
        let (error, adds_traceback) = match exit {
            Exit::Enter(callee) => {
                calls.frame.resume_at.set(after as u32);
                next = calls.enter(callee)?;
                continue;
            }
            Exit::Return(value) if calls.depth == 0 => {
                calls.unlink();
                calls.frame.finish(thread);
                return Ok(value);
            }
            Exit::Return(value) => {
                next = calls.return_to_caller(value)?;
                continue;
            }
            Exit::Yield(value) | Exit::BecomeGenerator(value) if calls.depth == 0 => {
                calls.unlink();
                return Ok(value);
            }
            Exit::Yield(value) => {
                next = calls.yield_to_caller(value)?;
                continue;
            }
            Exit::BecomeGenerator(generator) => {
                calls.leave();
                next = calls.resume_with(generator, calls.frame.resume_at.get() as usize)?;
                continue;
            }
            Exit::Jumped => {
                next = calls.follow_jump();
                continue;
            }
            Exit::Raise(error) => (error, true),
            Exit::Reraise(error) => (error, false),
            Exit::Malformed => {
                // The frame's own handlers are passed over: they could lead back here for ever.
                let error = explain_malformed(&calls.frame, after);
                let position = calls.frame.code.instructions.len();
                next = calls.unwind(Unwinding { error, position, adds_traceback: true })?;
                continue;
            }
        };
        let position = after.wrapping_sub(1);
        next = calls.unwind(Unwinding { error, position, adds_traceback })?;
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

/// The frames that one activation of the loop has entered. A method that returns an index
/// gives the instruction to go on with; its error is one that none of the frames handles.
struct Calls {
    thread: &'static ThreadState,
    /// The innermost.
    frame: FrameRef,
    /// How many lie under it.
    depth: usize,
}

impl Calls {
    /// Makes the innermost frame the thread's current one, even if that is one too many.
    ///
    /// CPython: Python/ceval.c:1029 _Py_CheckRecursiveCallPy
    #[inline(always)]
    fn link(&self) -> PyResult<()> {
        let state = &self.thread.eval;
        self.frame.previous.set(state.current_frame.replace(Some(self.frame.clone())));
        if state.recursion_remaining.replace(state.recursion_remaining.get() - 1) <= 0 {
            return Err(error!(RecursionError, "maximum recursion depth exceeded"));
        }
        Ok(())
    }

    /// Undoes `link`, and returns the frame that is current now.
    #[inline(always)]
    fn unlink(&self) -> Option<FrameRef> {
        let (state, caller) = (&self.thread.eval, self.frame.previous.take());
        state.recursion_remaining.set(state.recursion_remaining.get() + 1);
        state.current_frame.set(caller.clone());
        caller
    }

    /// Goes back to the caller, and returns the frame that was left.
    #[inline(always)]
    fn leave(&mut self) -> FrameRef {
        let caller = self.unlink().expect("an entered frame has a caller");
        self.depth -= 1;
        std::mem::replace(&mut self.frame, caller)
    }

    #[inline(always)]
    fn enter(&mut self, callee: FrameRef) -> PyResult<usize> {
        self.frame = callee;
        self.depth += 1;
        match self.link() {
            Ok(()) => Ok(self.frame.instruction.get() as usize),
            Err(error) => {
                self.leave().finish(self.thread);
                self.raise_at_call(error)
            }
        }
    }

    /// CPython: Python/bytecodes.c:1202 RETURN_VALUE
    #[inline(always)]
    fn return_to_caller(&mut self, mut value: Object) -> PyResult<usize> {
        let callee = self.leave();
        let instance = callee.constructing.take();
        callee.finish(self.thread);
        if let Some(instance) = instance {
            if let Err(error) = check_init_result(&value) {
                drop((value, instance));
                return self.raise_at_call(error);
            }
            value = instance;
        }
        self.resume_with(value, self.frame.resume_at.get() as usize)
    }

    /// A caller that is delegating would only yield the value again, so it is suspended here
    /// without being entered. A deep `yield from` is thus left in one go.
    #[inline(always)]
    fn yield_to_caller(&mut self, value: Object) -> PyResult<usize> {
        const PASS_ON: CodeUnit = CodeUnit::new(Opcode::YIELD_VALUE, 1);
        loop {
            self.leave();
            let frame = &self.frame;
            let next = frame.instruction.get() as usize + const { 1 + Opcode::SEND.caches() };
            let passes_on = frame.code.instructions.get(next).is_some_and(|it| it.get() == PASS_ON);
            if self.depth == 0
                || !passes_on
                || !suspend(self.thread, frame, State::Delegating, next)
            {
                return self.resume_with(value, next);
            }
        }
    }

    #[inline(always)]
    fn resume_with(&mut self, value: Object, next: usize) -> PyResult<usize> {
        let pushed = self.frame.push(value);
        if pushed.is_some() { Ok(next) } else { self.raise_at_call(malformed()) }
    }

    #[inline(always)]
    fn raise_at_call(&mut self, error: PyErr) -> PyResult<usize> {
        let position = self.frame.instruction.get() as usize;
        self.unwind(Unwinding { error, position, adds_traceback: true })
    }

    #[cold]
    fn follow_jump(&self) -> usize {
        self.frame.frame_object().finish_jump();
        self.frame.instruction.get() as usize
    }

    /// Leaves frames until one has a handler.
    ///
    /// CPython: Python/bytecodes.c:5424 exception_unwind
    #[cold]
    #[inline(never)]
    fn unwind(&mut self, unwinding: Unwinding) -> PyResult<usize> {
        let Unwinding { mut error, mut position, mut adds_traceback } = unwinding;
        loop {
            if adds_traceback && !self.frame.is_incomplete() {
                traceback::here(&error, self.frame.frame_object());
            }
            let event = if adds_traceback { Event::Raise } else { Event::Reraise };
            let handled = match instrumentation::is_active() {
                true => enter_monitored_handler(&self.frame, position, event, error),
                false => enter_handler(&self.frame, position, error),
            };
            error = match handled {
                Ok(handler) => return Ok(handler),
                Err(error) => error,
            };
            if self.depth == 0 {
                self.unlink();
                self.frame.clone().finish(self.thread);
                return Err(error);
            }
            self.leave().finish(self.thread);
            (position, adds_traceback) = (self.frame.instruction.get() as usize, true);
        }
    }
}

impl FrameRef {
    /// Ends a frame that has returned or raised, and is no longer the current one.
    ///
    /// CPython: Python/ceval.c:1959 _PyEval_FrameClearAndPop
    #[inline(always)]
    fn finish(self, thread: &ThreadState) {
        if self.owner.get() == Owner::Generator {
            drop(self);
            thread.eval.finish_generator();
        } else {
            self.release();
        }
    }
}

/// CPython: Python/bytecodes.c:4193 EXIT_INIT_CHECK
#[inline(always)]
pub(crate) fn check_init_result(result: &Object) -> PyResult<()> {
    if result.is_none() {
        return Ok(());
    }
    Err(type_error!("__init__() should return None, not '{:.200}'", result.type_name()))
}

/// Suspends the running generator at the `yield` with this index. Fails if the frame is not its.
#[inline(always)]
pub(crate) fn suspend(thread: &ThreadState, frame: &FrameRef, state: State, index: usize) -> bool {
    let is_generator = frame.owner.get() == Owner::Generator;
    let Some(generator) = is_generator.then(|| thread.eval.leave_generator()).flatten() else {
        return false;
    };
    generator.state.set(state);
    frame.instruction.set(index as u32 + 1);
    true
}
