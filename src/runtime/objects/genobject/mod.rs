//! Generators, coroutines and asynchronous generators: a frame that can be left and entered again.
//!
//! The three types share one payload. This file holds the protocol that they have in common.

mod asyncgen;
mod attributes;
mod coroutine;

pub use asyncgen::*;
pub use attributes::*;
pub use coroutine::*;

use crate::kernel::FrameRef;
use crate::objects::r#abstract::Sent;
use crate::objects::codeobject::{Code, CodeFlags};
use crate::objects::frameobject::FrameObject;
use crate::prelude::*;
use crate::python::ceval::machine::malformed;
use crate::python::errors::{given_exception_matches, is_exception_class};
use crate::python::frame::Owner;
use crate::python::getargs::check_positional;
use crate::python::instrumentation::{self, Event};
use crate::python::opcode::Opcode;
use crate::python::traceback::Traceback;
use crate::python::{_warnings, ceval};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Generator,
    Coroutine,
    AsyncGenerator,
}

impl Kind {
    /// As error messages name it.
    fn noun(self) -> &'static str {
        match self {
            Self::Generator => "generator",
            Self::Coroutine => "coroutine",
            Self::AsyncGenerator => "async generator",
        }
    }
}

/// CPython: Include/internal/pycore_frame.h:46 PyFrameState
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum State {
    Created,
    Suspended,
    /// Suspended in `yield from` or `await`, with the sub-iterator on top of the stack.
    Delegating,
    Executing,
    Finished,
}

/// CPython: Include/internal/pycore_interpframe_structs.h:76 _PyGenObject
pub struct Generator {
    pub kind: Kind,
    pub state: Cell<State>,
    /// Empty once finished. Only finalising can clear it: a `finally` clause may have to run.
    frame: Field<Option<FrameRef>>,
    pub code: Ref<Code>,
    pub name: Field<Ref<Str>>,
    pub qualname: Field<Ref<Str>>,
    /// The exception that the generator's own code is handling.
    pub(crate) handled: Field<Option<Ref<BaseException>>>,
    /// While this one runs, the running generator next outside it.
    pub(crate) outer: Field<Option<Ref<Generator>>>,
    /// A coroutine's `cr_origin`, or an asynchronous generator's finaliser hook.
    origin_or_finalizer: Field<Option<Object>>,
    hooks_inited: Cell<bool>,
    closed: Cell<bool>,
    running_async: Cell<bool>,
}

impl Trace for Generator {
    /// CPython: Objects/genobject.c:61 gen_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.name.traverse(visit);
        self.qualname.traverse(visit);
        match self.frame.get() {
            Some(frame) => frame.traverse(visit),
            None => self.code.traverse(visit),
        }
        self.handled.traverse(visit);
        self.outer.traverse(visit);
        if self.kind == Kind::AsyncGenerator {
            self.origin_or_finalizer.traverse(visit);
        }
    }
}

/// The arguments of `throw`: an exception or its class, then perhaps a value and a traceback.
type Thrown<'a> = &'a [Object];

impl Generator {
    /// Takes over the frame that is running `RETURN_GENERATOR`, which was made on the heap for this.
    ///
    /// CPython: Objects/genobject.c:941 _Py_MakeCoro
    pub(crate) fn from_frame(thread: &ThreadState, running: &FrameRef) -> Ref<Self> {
        let flags = running.code.flags;
        let (kind, ty, origin) = if flags.contains(CodeFlags::ASYNC_GENERATOR) {
            (Kind::AsyncGenerator, &ASYNC_GENERATOR_TYPE, None)
        } else if flags.contains(CodeFlags::COROUTINE) {
            (Kind::Coroutine, &COROUTINE_TYPE, compute_origin(thread, running))
        } else {
            (Kind::Generator, &GENERATOR_TYPE, None)
        };
        let frame = if running.is_on_heap() && !running.object.is_set() {
            running.owner.set(Owner::Generator);
            running.clone()
        } else {
            let moved = running.hand_over(Owner::Generator);
            running.clone().release_detached();
            moved
        };
        frame.instruction.set(frame.instruction.get() + 1);
        let generator = Self {
            kind,
            state: Cell::new(State::Created),
            frame: Field::new(Some(frame)),
            code: running.code.clone(),
            name: running.function.name.get().into(),
            qualname: running.function.qualname.get().into(),
            handled: Field::default(),
            outer: Field::default(),
            origin_or_finalizer: origin.into(),
            hooks_inited: Cell::default(),
            closed: Cell::default(),
            running_async: Cell::default(),
        };
        Ref::with_type(ty.get(), generator)
    }

    #[inline(always)]
    pub fn of_kind(object: &Object, kind: Kind) -> Option<&Ref<Self>> {
        object.downcast::<Self>().filter(|generator| generator.kind == kind)
    }

    /// A generator or a coroutine, which the eval loop can drive directly.
    #[inline(always)]
    pub(crate) fn synchronous(object: &Object) -> Option<&Ref<Self>> {
        object.downcast::<Self>().filter(|generator| generator.kind != Kind::AsyncGenerator)
    }

    #[inline(always)]
    pub fn can_resume(&self) -> bool {
        self.state.get() < State::Executing
    }

    pub fn is_suspended(&self) -> bool {
        matches!(self.state.get(), State::Suspended | State::Delegating)
    }

    pub(crate) fn has_frame(&self, frame: &FrameRef) -> bool {
        self.frame.get().is_some_and(|own| own.is(frame))
    }

    /// The sub-iterator of the `yield from` or `await` in which the generator is suspended.
    ///
    /// CPython: Objects/genobject.c:374 _PyGen_yf
    pub fn delegate(&self) -> Option<Object> {
        let frame = self.frame.get().filter(|_| self.state.get() == State::Delegating)?;
        frame.operands()?.top(1)?[0].clone()
    }

    /// CPython: Objects/genobject.c:146 gen_clear_frame
    pub(crate) fn clear_frame(&self) {
        self.state.set(State::Finished);
        if let Some(frame) = self.frame.take() {
            frame.release_detached();
        }
        self.handled.set(None);
    }

    /// Counts as running during `f`, so that a sub-iterator cannot enter it again.
    fn while_executing<R>(&self, f: impl FnOnce() -> R) -> R {
        let state = self.state.replace(State::Executing);
        let result = f();
        self.state.set(state);
        result
    }

    /// The exception that reports a return to the caller of `send`.
    fn stop(&self, value: Object) -> PyErr {
        match self.kind {
            Kind::AsyncGenerator => PyErr::from_type(&exc::StopAsyncIteration),
            _ if value.is_none() => PyErr::from_type(&exc::StopIteration),
            _ => stop_iteration_with(value),
        }
    }
}

/// Unlike most exceptions, this one gets no `__context__`.
///
/// CPython: Objects/genobject.c:652 _PyGen_SetStopIterationValue
pub fn stop_iteration_with(value: Object) -> PyErr {
    let error = PyErr::new(exc::StopIteration.get(), &[value]);
    error.value().context.set(None);
    error
}

impl Drop for Generator {
    fn drop(&mut self) {
        self.clear_frame();
    }
}

impl Ref<Generator> {
    pub fn frame_object(&self) -> Option<Ref<FrameObject>> {
        let object = self.frame.get()?.frame_object();
        object.set_generator(self);
        Some(object)
    }

    /// Makes `value` the result of the suspended `yield`, and returns the frame for the eval
    /// loop to enter. The generator can be resumed.
    ///
    /// CPython: Python/bytecodes.c:1348 _SEND_GEN_FRAME
    #[inline(always)]
    pub(crate) fn resume(&self, thread: &ThreadState, value: Object) -> PyResult<FrameRef> {
        let frame = self.frame.get().ok_or_else(malformed)?;
        frame.push(value).ok_or_else(malformed)?;
        self.state.set(State::Executing);
        self.outer.set(thread.eval.generator.replace(Some(self.clone())));
        Ok(frame)
    }

    /// Runs the generator to its next `yield`, after sending it a value or raising in it.
    ///
    /// CPython: Objects/genobject.c:192 gen_send_ex2
    fn run(&self, input: PyResult<Object>, closing: bool) -> PyResult<Sent> {
        let noun = self.kind.noun();
        match (self.state.get(), &input) {
            (State::Created, Ok(value)) if !value.is_none() => {
                return Err(type_error!("can't send non-None value to a just-started {noun}"));
            }
            (State::Executing, _) => return Err(value_error!("{noun} already executing")),
            (State::Finished, _) if self.kind == Kind::Coroutine && !closing => {
                return Err(error!(RuntimeError, "cannot reuse already awaited coroutine"));
            }
            (State::Finished, _) => return input.map(|_| Sent::Returned(none())),
            _ => {}
        }
        let thread = ThreadState::current();
        let (value, thrown) = input.map_or_else(|error| (none(), Some(error)), |it| (it, None));
        let frame = self.resume(thread, value)?;
        // CPython: Python/errors.c:736 _PyErr_ChainStackItem
        let chain = |error: PyErr| match self.handled.is_set() {
            true => PyErr::raise(error.into_value()),
            false => error,
        };
        let result = ceval::eval_frame(thread, frame, thrown.map(chain))?;
        Ok(if self.is_suspended() { Sent::Yielded(result) } else { Sent::Returned(result) })
    }

    /// CPython: Objects/genobject.c:298 gen_send_ex
    fn send(&self, input: PyResult<Object>) -> PyResult<Object> {
        match self.run(input, false)? {
            Sent::Yielded(value) => Ok(value),
            Sent::Returned(value) => Err(self.stop(value)),
        }
    }

    /// CPython: Objects/genobject.c:630 gen_iternext
    fn next(&self) -> PyResult<Option<Object>> {
        match self.run(Ok(none()), false)? {
            Sent::Yielded(value) => Ok(Some(value)),
            Sent::Returned(value) if value.is_none() => Ok(None),
            Sent::Returned(value) => Err(stop_iteration_with(value)),
        }
    }

    /// CPython: Objects/genobject.c:387 gen_close
    pub fn close(&self) -> PyResult<Object> {
        if matches!(self.state.get(), State::Created | State::Finished) {
            self.clear_frame();
            return Ok(none());
        }
        let closed = self.delegate().map_or(Ok(()), |it| self.while_executing(|| close_iter(&it)));
        if self.is_suspended() && self.has_nothing_to_unwind() {
            self.clear_frame();
            return closed.map(Object::from);
        }
        let thrown = closed.err().unwrap_or_else(|| PyErr::from_type(&exc::GeneratorExit));
        match self.run(Err(thrown), true) {
            Ok(Sent::Yielded(_)) => Err(self.kind.ignored_exit()),
            Ok(Sent::Returned(value)) if self.kind == Kind::AsyncGenerator => Err(self.stop(value)),
            Ok(Sent::Returned(value)) => Ok(value),
            Err(error) if error.matches(&exc::GeneratorExit) => Ok(none()),
            Err(error) => error.into_stop_iteration_value(),
        }
    }

    /// The compiler marks the `RESUME` of each `yield` that is in no `try` or `with` block.
    fn has_nothing_to_unwind(&self) -> bool {
        const DEPTH_ONE: u8 = 4;
        let next = self.frame.get().map(|frame| frame.instruction.get() as usize);
        let unit =
            next.filter(|&it| it < self.code.instructions.len()).map(|it| self.code.base_unit(it));
        unit.is_some_and(|it| it.opcode() == Some(Opcode::RESUME) && it.arg() & DEPTH_ONE != 0)
            && !instrumentation::is_monitored(Event::PyUnwind)
    }

    /// Raises in the innermost sub-iterator. A `GeneratorExit` closes that instead, if
    /// `close_on_exit` is set: `aclose` must let it go on awaiting.
    ///
    /// CPython: Objects/genobject.c:466 _gen_throw
    fn throw(&self, thrown: Thrown<'_>, close_on_exit: bool) -> PyResult<Object> {
        if let Some(delegate) = self.delegate() {
            check_recursion("")?;
            let is_exit = given_exception_matches(&thrown[0], exc::GeneratorExit.get().as_object());
            if close_on_exit && is_exit {
                if let Err(error) = self.while_executing(|| close_iter(&delegate)) {
                    return self.send(Err(error));
                }
            } else if let Some(inner) = Generator::synchronous(&delegate) {
                return self.delegate_throw(|| inner.throw(thrown, close_on_exit));
            } else if let Some(method) = delegate.get_optional_attr(id!(throw))? {
                return self.delegate_throw(|| method.call(thrown));
            }
        }
        self.send(Err(exception_to_throw(thrown)?))
    }

    /// Runs `throw` with this generator's frame on the stack, as if it had made the call.
    fn delegate_throw(&self, throw: impl FnOnce() -> PyResult<Object>) -> PyResult<Object> {
        let current = &ThreadState::current().eval.current_frame;
        let frame = self.frame_object().ok_or_else(malformed)?.frame();
        frame.previous.set(current.replace(Some(frame.clone())));
        let result = self.while_executing(throw);
        current.set(frame.previous.take());
        drop(frame);
        result.or_else(|error| self.send(Err(error)))
    }

    /// CPython: Objects/genobject.c:599 gen_throw
    fn checked_throw(&self, thrown: Thrown<'_>) -> PyResult<Object> {
        check_positional("throw", thrown.len(), 1, 3)?;
        warn_of_long_form("throw", thrown)?;
        self.throw(thrown, true)
    }

    /// CPython: Objects/genobject.c:87 _PyGen_Finalize
    pub fn finalize(&self) {
        let this = self.as_object();
        let hook = self.origin_or_finalizer.get().filter(|_| !self.closed.get());
        let (doing, result) = match (self.kind, self.state.get(), hook) {
            (_, State::Finished, _) => return,
            (Kind::AsyncGenerator, _, Some(hook)) => ("finalizing", hook.call(args![this])),
            (Kind::Coroutine, State::Created, _) => {
                return _warnings::warn_unawaited_coroutine(this, &self.qualname.get());
            }
            _ => ("closing", self.close()),
        };
        if let Err(error) = result {
            report_unraisable(error, doing, this);
        }
    }
}

impl Kind {
    fn ignored_exit(self) -> PyErr {
        error!(RuntimeError, "{} ignored GeneratorExit", self.noun())
    }
}

fn report_unraisable(error: PyErr, doing: &str, generator: &Object) {
    match generator.repr() {
        Ok(shown) => error
            .write_unraisable(format_args!("Exception ignored while {doing} generator {shown}")),
        Err(_) => error.write_unraisable_in(None),
    }
}

/// CPython: Objects/genobject.c:336 gen_close_iter
fn close_iter(iterator: &Object) -> PyResult<()> {
    check_recursion("")?;
    if let Some(generator) = Generator::synchronous(iterator) {
        return generator.close().map(drop);
    }
    match iterator.get_optional_attr(id!(close)) {
        Ok(Some(close)) => drop(close.call(&[])?),
        Ok(None) => {}
        Err(error) => report_unraisable(error, "closing", iterator),
    }
    Ok(())
}

fn warn_of_long_form(method: &str, thrown: Thrown<'_>) -> PyResult<()> {
    if thrown.len() <= 1 {
        return Ok(());
    }
    let message = format_args!(
        "the (type, exc, tb) signature of {method}() is deprecated, use the single-arg signature \
         instead."
    );
    _warnings::warn(&exc::DeprecationWarning, 1, message)
}

/// Makes the exception that `throw` raises. Arguments that describe none are the caller's error.
fn exception_to_throw(thrown: Thrown<'_>) -> PyResult<PyErr> {
    let given = |index| thrown.get(index).filter(|it: &&Object| !it.is_none());
    let (exception, value, traceback) = (&thrown[0], given(1), given(2));
    if traceback.is_some_and(|it| !it.is_instance::<Traceback>()) {
        return Err(type_error!("throw() third argument must be a traceback object"));
    }
    let traceback = traceback.and_then(Object::downcast).cloned();
    if is_exception_class(exception) {
        return Ok(PyErr::restore(PyErr::normalize(exception, value, traceback)));
    }
    let Some(instance) = exception.downcast::<BaseException>() else {
        let found = exception.type_name();
        return Err(type_error!(
            "exceptions must be classes or instances deriving from BaseException, not {found}"
        ));
    };
    if value.is_some() {
        return Err(type_error!("instance exception may not have a separate value"));
    }
    if traceback.is_some() {
        instance.traceback.set(traceback);
    }
    Ok(PyErr::restore(instance.clone()))
}
