//! How control passes between the frames of one activation of the eval loop.

use super::machine::{Exit, malformed};
use crate::kernel::FrameRef;
use crate::objects::genobject::State;
use crate::prelude::*;
use crate::python::frame::Owner;
use crate::python::opcode::{CodeUnit, Opcode};

/// Where control has gone: to this frame, this far after its current instruction.
pub(super) struct Arrival {
    pub frame: FrameRef,
    pub distance: PyResult<u32>,
}

impl Exit {
    /// Whether the loop goes on in another frame.
    #[inline(always)]
    pub(super) fn is_transfer(&self, frame: &FrameRef) -> bool {
        match self {
            Self::Enter(_) => true,
            Self::Return(_) | Self::Yield(_) | Self::BecomeGenerator(_) => !frame.is_entry.get(),
            _ => false,
        }
    }

    /// Carries out a transfer. `length` is how far the instruction that asked for it reaches.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn transfer(self, frame: FrameRef, length: u32) -> Arrival {
        let thread = ThreadState::current();
        match self {
            Self::Enter(callee) => {
                frame.return_offset.set(length);
                enter(thread, frame, callee)
            }
            Self::Return(value) => return_to_caller(thread, frame, value),
            Self::Yield(value) => yield_to_caller(thread, frame, value),
            Self::BecomeGenerator(generator) => {
                let caller = frame.leave(thread);
                drop(frame);
                resume_with(caller.return_offset.get(), caller, generator)
            }
            _ => Arrival { frame, distance: Err(malformed()) },
        }
    }
}

#[inline(always)]
fn enter(thread: &ThreadState, caller: FrameRef, callee: FrameRef) -> Arrival {
    drop(caller);
    match callee.link(thread, false) {
        true => Arrival { frame: callee, distance: Ok(0) },
        false => Arrival { frame: refuse(thread, callee), distance: Err(too_deep()) },
    }
}

#[cold]
#[inline(never)]
fn refuse(thread: &ThreadState, callee: FrameRef) -> FrameRef {
    let caller = callee.leave(thread);
    callee.finish(thread);
    caller
}

#[cold]
pub(super) fn too_deep() -> PyErr {
    error!(RecursionError, "maximum recursion depth exceeded")
}

/// CPython: Python/bytecodes.c:1202 RETURN_VALUE
#[inline(always)]
fn return_to_caller(thread: &ThreadState, callee: FrameRef, mut value: Object) -> Arrival {
    let (caller, instance) = (callee.leave(thread), callee.constructing.take());
    callee.finish(thread);
    if let Some(instance) = instance {
        if !value.is_none() {
            return Arrival { frame: caller, distance: Err(bad_init_result(value, instance)) };
        }
        value = instance;
    }
    resume_with(caller.return_offset.get(), caller, value)
}

/// CPython: Python/bytecodes.c:4193 EXIT_INIT_CHECK
#[cold]
pub(crate) fn bad_init_result(result: Object, instance: Object) -> PyErr {
    let error = type_error!("__init__() should return None, not '{:.200}'", result.type_name());
    drop((result, instance));
    error
}

/// A caller that is delegating would only yield the value again, so it is suspended here
/// without being entered. A deep `yield from` is thus left in one go.
#[inline(always)]
fn yield_to_caller(thread: &ThreadState, mut frame: FrameRef, value: Object) -> Arrival {
    const PASS_ON: CodeUnit = CodeUnit::new(Opcode::YIELD_VALUE, 1);
    const LENGTH: usize = 1 + Opcode::SEND.caches();
    loop {
        frame = frame.leave(thread);
        let next = frame.instruction.get() as usize + LENGTH;
        let passes_on = frame.code.instructions.get(next).is_some_and(|it| it.get() == PASS_ON);
        if !passes_on || frame.is_entry.get() || !suspend(thread, &frame, State::Delegating, next) {
            return resume_with(LENGTH as u32, frame, value);
        }
    }
}

#[inline(always)]
fn resume_with(distance: u32, frame: FrameRef, value: Object) -> Arrival {
    let distance = frame.push(value).map(|()| distance).ok_or_else(malformed);
    Arrival { frame, distance }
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

impl FrameRef {
    /// Makes this the thread's current frame, and says whether the recursion limit allows that.
    ///
    /// CPython: Python/ceval.c:1029 _Py_CheckRecursiveCallPy
    #[inline(always)]
    pub(super) fn link(&self, thread: &ThreadState, is_entry: bool) -> bool {
        let state = &thread.eval;
        let caller = state.current_frame.replace(Some(self.clone()));
        // A frame that is not running has no caller to forget.
        std::mem::forget(self.previous.replace(caller));
        self.is_entry.set(is_entry);
        state.recursion_remaining.replace(state.recursion_remaining.get() - 1) > 0
    }

    /// Undoes `link`, and returns the frame that is current now.
    #[inline(always)]
    pub(super) fn unlink(&self, thread: &ThreadState) -> Option<FrameRef> {
        let (state, caller) = (&thread.eval, self.previous.take());
        state.recursion_remaining.set(state.recursion_remaining.get() + 1);
        state.current_frame.set(caller.clone());
        caller
    }

    /// As `unlink`, for a frame that the loop itself has entered.
    #[inline(always)]
    pub(super) fn leave(&self, thread: &ThreadState) -> FrameRef {
        self.unlink(thread).expect("an entered frame has a caller")
    }

    /// Ends a frame that has returned or raised, and is no longer the current one.
    ///
    /// CPython: Python/ceval.c:1959 _PyEval_FrameClearAndPop
    #[inline(always)]
    pub(super) fn finish(self, thread: &ThreadState) {
        if self.owner.get() == Owner::Generator {
            drop(self);
            thread.eval.finish_generator();
        } else {
            self.release();
        }
    }
}
