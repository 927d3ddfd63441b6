//! Generators, `yield from`, `await` and `async for`.

use super::common::*;
use super::exceptions::reraising;
use crate::objects::codeobject::CodeFlags;
use crate::objects::genobject::{Generator, Kind, State};
use crate::python::frame::Owner;
use crate::python::instrumentation::monitor_exhaustion;

/// Gives the frame to a new generator, coroutine or asynchronous generator, and returns that.
///
/// CPython: Python/bytecodes.c:4981 RETURN_GENERATOR
#[op(RETURN_GENERATOR: -- generator)]
fn return_generator(thread: &ThreadState, frame: &FrameRef) -> Exit {
    if frame.owner.get() != Owner::Thread {
        return Exit::Malformed;
    }
    Exit::BecomeGenerator(Generator::from_frame(thread, frame).into())
}

/// Suspends the generator. An argument of 1 says that it is passing on a sub-iterator's value.
///
/// CPython: Python/bytecodes.c:1370 YIELD_VALUE
#[op(YIELD_VALUE: value -- sent)]
fn yield_value(thread: &ThreadState, frame: &FrameRef, oparg: usize, value: Object) -> Exit {
    let state = if oparg == 0 { State::Suspended } else { State::Delegating };
    if !ceval::suspend(thread, frame, state, frame.instruction.get() as usize) {
        return Exit::Malformed;
    }
    Exit::Yield(value)
}

/// CPython: Python/bytecodes.c:3090 GET_YIELD_FROM_ITER
#[op(GET_YIELD_FROM_ITER: iterable -- iterator)]
fn get_yield_from_iter(frame: &FrameRef, iterable: &Object) -> PyResult<Object> {
    let may_await =
        frame.code.flags.intersects(CodeFlags::COROUTINE | CodeFlags::ITERABLE_COROUTINE);
    match Generator::synchronous(iterable) {
        Some(generator) if generator.kind == Kind::Coroutine && !may_await => {
            Err(type_error!("cannot 'yield from' a coroutine object in a non-coroutine generator"))
        }
        Some(_) => Ok(iterable.clone()),
        None => iterable.get_iter(),
    }
}

/// CPython: Python/bytecodes.c:1274 GET_AWAITABLE
#[op(GET_AWAITABLE: awaitable -- iterator)]
fn get_awaitable(oparg: usize, awaitable: &Object) -> PyResult<Object> {
    ceval::get_awaitable(awaitable, oparg)
}

/// Sends a value to a sub-iterator and pushes what it yields. If it returns instead, pushes
/// that and jumps.
///
/// CPython: Python/bytecodes.c:1297 _SEND
#[op(SEND: receiver, value -- receiver, result)]
fn send(
    thread: &ThreadState,
    frame: &FrameRef,
    oparg: usize,
    receiver: &Object,
    value: &Object,
) -> PyResult<Flow<Object>> {
    if let Ok(entered) = send_gen(thread, oparg, receiver, value) {
        return entered;
    }
    let yielded = match receiver.ty().slots.tp_iternext.get() {
        Some(next) if value.is_none() && receiver.is_iterator() => next(receiver),
        _ => receiver.call_method(id!(send), args![value]).map(Some),
    };
    Ok(match yielded {
        Ok(Some(value)) => Flow::Push(value),
        Ok(None) => Flow::PushAndJump(none(), oparg),
        Err(error) => {
            Flow::PushAndJump(monitor_exhaustion(frame, error).into_stop_iteration_value()?, oparg)
        }
    })
}

/// CPython: Python/bytecodes.c:1348 _SEND_GEN_FRAME
#[op(SEND_GEN: receiver, value -- receiver)]
fn send_gen(
    thread: &ThreadState,
    oparg: usize,
    receiver: &Object,
    value: &Object,
) -> Guarded<PyResult<Flow<Object>>> {
    let generator = Generator::synchronous(receiver).filter(|it| it.can_resume());
    let frame = generator.ok_or(miss!(_SEND_GEN_FRAME))?.resume(thread, value.clone());
    Ok(frame.map(|frame| Flow::Resume(frame, oparg)))
}

/// CPython: Python/bytecodes.c:436 END_SEND
#[op(END_SEND: receiver, value -- result)]
fn end_send(value: Object) -> Object {
    value
}

/// Handles what `throw` or `close` raised at a delegating `yield`. A `StopIteration` ends the
/// delegation with its value.
///
/// CPython: Python/bytecodes.c:1470 CLEANUP_THROW
#[op(CLEANUP_THROW: receiver, sent, exception -- nothing, value)]
fn cleanup_throw(exception: Ref<BaseException>) -> Result<(Object, Object), Exit> {
    let value = PyErr::restore(exception).into_stop_iteration_value().map_err(Exit::Reraise)?;
    Ok((none(), value))
}

/// CPython: Python/bytecodes.c:1230 GET_AITER
#[op(GET_AITER: iterable -- iterator)]
fn get_aiter(iterable: &Object) -> PyResult<Object> {
    let Some(aiter) = iterable.ty().slots.am_aiter.get() else {
        return Err(type_error!(
            "'async for' requires an object with __aiter__ method, got {:.100}",
            iterable.type_name()
        ));
    };
    let iterator = aiter(iterable)?;
    if iterator.ty().slots.am_anext.get().is_none() {
        return Err(type_error!(
            "'async for' received an object from __aiter__ that does not implement __anext__: {:.100}",
            iterator.type_name()
        ));
    }
    Ok(iterator)
}

/// CPython: Python/bytecodes.c:1266 GET_ANEXT
#[op(GET_ANEXT: iterator -- iterator, awaitable)]
fn get_anext(iterator: &Object) -> PyResult<Object> {
    ceval::get_anext(iterator)
}

/// Ends an `async for` on `StopAsyncIteration`, and passes any other exception on.
///
/// CPython: Python/bytecodes.c:1441 _END_ASYNC_FOR
#[op(END_ASYNC_FOR: iterator, exception --)]
fn end_async_for(exception: Ref<BaseException>) -> Result<(), Exit> {
    let is_end = exc::StopAsyncIteration.check(exception.as_object());
    if is_end { Ok(()) } else { Err(reraising(exception)) }
}
