//! The forms that `sys.monitoring` puts in the place of instructions, to report their events.
//!
//! They are not inlined into the dispatcher beyond a call. A callback may move the frame by
//! setting `f_lineno`, which shows as a change in its current instruction.

use super::calls::{Call, Called};
use super::common::*;
use super::exceptions::reraising;
use super::iteration::next_item;
use crate::objects::classobject::Method;
use crate::objects::funcobject::Function;
use crate::objects::genobject::{Generator, Kind};
use crate::python::instrumentation::{self, Details, Event, Report, monitor_c_call};
use crate::python::opcode::ResumeAt;

/// The index of the running instruction.
fn here(frame: &FrameRef) -> usize {
    frame.instruction.get() as usize
}

/// Runs callbacks, and leaves the instruction if they raise or move the frame.
#[inline(never)]
fn watched(frame: &FrameRef, callbacks: impl FnOnce() -> PyResult<()>) -> Result<(), Exit> {
    let at = here(frame);
    callbacks().map_err(Exit::Raise)?;
    if here(frame) == at { Ok(()) } else { Err(Exit::Jumped) }
}

fn report(frame: &FrameRef, event: Event, details: Details<'_>) -> Result<(), Exit> {
    watched(frame, || Report::here(event, frame, details).fire())
}

/// Passes control to what lies under a line or instruction event.
#[inline(never)]
fn go_on(frame: &FrameRef, after: Event) -> Result<Instead, Exit> {
    frame.code.opcode_after(here(frame), after).map(Instead).or_malformed()
}

/// CPython: Python/bytecodes.c:5089 INSTRUMENTED_LINE
#[op(INSTRUMENTED_LINE: --)]
fn instrumented_line(frame: &FrameRef) -> Result<Instead, Exit> {
    watched(frame, || instrumentation::monitor_line(frame))?;
    go_on(frame, Event::Line)
}

/// CPython: Python/bytecodes.c:5119 INSTRUMENTED_INSTRUCTION
#[op(INSTRUMENTED_INSTRUCTION: --)]
fn instrumented_instruction(frame: &FrameRef) -> Result<Instead, Exit> {
    report(frame, Event::Instruction, Details::Nothing)?;
    go_on(frame, Event::Instruction)
}

/// CPython: Python/bytecodes.c:255 INSTRUMENTED_RESUME
#[op(INSTRUMENTED_RESUME: --)]
fn instrumented_resume(frame: &FrameRef, oparg: usize) -> Result<(), Exit> {
    if oparg & 3 < ResumeAt::AfterYieldFrom as usize {
        poll().map_err(Exit::Raise)?;
    }
    report(frame, if oparg == 0 { Event::PyStart } else { Event::PyResume }, Details::Nothing)
}

/// CPython: Python/bytecodes.c:1219 _RETURN_VALUE_EVENT
#[op(INSTRUMENTED_RETURN_VALUE: value -- value)]
fn instrumented_return_value(frame: &FrameRef, value: &Object) -> Result<Instead, Exit> {
    report(frame, Event::PyReturn, Details::Value(value))?;
    Ok(Instead(Opcode::RETURN_VALUE))
}

/// CPython: Python/bytecodes.c:1404 _YIELD_VALUE_EVENT
#[op(INSTRUMENTED_YIELD_VALUE: value -- value)]
fn instrumented_yield_value(frame: &FrameRef, value: &Object) -> Result<Instead, Exit> {
    report(frame, Event::PyYield, Details::Value(value))?;
    Ok(Instead(Opcode::YIELD_VALUE))
}

/// Where a reported jump leads. A callback's exception is raised there.
type Jumped = (Goto, Result<(), Exit>);

/// CPython: Python/ceval_macros.h:321 INSTRUMENTED_JUMP
#[inline(never)]
fn jump(frame: &FrameRef, event: Event, source: usize, destination: usize) -> Jumped {
    let report = Report { source, ..Report::here(event, frame, Details::Destination(destination)) };
    let outcome = watched(frame, || report.fire());
    (Goto(destination.wrapping_add(usize::from(outcome.is_err()))), outcome)
}

/// The index that follows the running instruction and its caches.
fn after(frame: &FrameRef, opcode: Opcode) -> usize {
    here(frame) + 1 + opcode.caches()
}

/// CPython: Python/bytecodes.c:5132 INSTRUMENTED_JUMP_FORWARD
#[op(INSTRUMENTED_JUMP_FORWARD: --)]
fn instrumented_jump_forward(frame: &FrameRef, oparg: usize) -> Jumped {
    jump(frame, Event::Jump, here(frame), after(frame, Opcode::JUMP_FORWARD) + oparg)
}

/// CPython: Python/bytecodes.c:5136 _MONITOR_JUMP_BACKWARD
#[op(INSTRUMENTED_JUMP_BACKWARD: --)]
fn instrumented_jump_backward(frame: &FrameRef, oparg: usize) -> PyResult<Jumped> {
    poll()?;
    let destination =
        after(frame, Opcode::JUMP_BACKWARD).checked_sub(oparg).ok_or_else(malformed)?;
    Ok(jump(frame, Event::Jump, here(frame), destination))
}

/// If the branch is not taken, the `NOT_TAKEN` that follows reports it.
fn branch(frame: &FrameRef, is_taken: bool, distance: usize) -> Jumped {
    let next = after(frame, Opcode::POP_JUMP_IF_TRUE);
    match is_taken {
        true => jump(frame, Event::BranchRight, here(frame), next + distance),
        false => (Goto(next), Ok(())),
    }
}

/// CPython: Python/bytecodes.c:5150 INSTRUMENTED_POP_JUMP_IF_TRUE
#[op(INSTRUMENTED_POP_JUMP_IF_TRUE: condition --)]
fn instrumented_pop_jump_if_true(frame: &FrameRef, oparg: usize, condition: &Object) -> Jumped {
    branch(frame, condition.as_bool() == Some(true), oparg)
}

/// CPython: Python/bytecodes.c:5160 INSTRUMENTED_POP_JUMP_IF_FALSE
#[op(INSTRUMENTED_POP_JUMP_IF_FALSE: condition --)]
fn instrumented_pop_jump_if_false(frame: &FrameRef, oparg: usize, condition: &Object) -> Jumped {
    branch(frame, condition.as_bool() == Some(false), oparg)
}

/// CPython: Python/bytecodes.c:5170 INSTRUMENTED_POP_JUMP_IF_NONE
#[op(INSTRUMENTED_POP_JUMP_IF_NONE: value --)]
fn instrumented_pop_jump_if_none(frame: &FrameRef, oparg: usize, value: &Object) -> Jumped {
    branch(frame, value.is_none(), oparg)
}

/// CPython: Python/bytecodes.c:5182 INSTRUMENTED_POP_JUMP_IF_NOT_NONE
#[op(INSTRUMENTED_POP_JUMP_IF_NOT_NONE: value --)]
fn instrumented_pop_jump_if_not_none(frame: &FrameRef, oparg: usize, value: &Object) -> Jumped {
    branch(frame, !value.is_none(), oparg)
}

/// Reports that the previous instruction has branched to the one after this.
fn arrived(thread: &ThreadState, frame: &FrameRef, side: Event) -> Jumped {
    jump(frame, side, thread.eval.monitoring.previous.get() as usize, here(frame) + 1)
}

/// CPython: Python/bytecodes.c:5140 INSTRUMENTED_NOT_TAKEN
#[op(INSTRUMENTED_NOT_TAKEN: --)]
fn instrumented_not_taken(thread: &ThreadState, frame: &FrameRef) -> Jumped {
    arrived(thread, frame, Event::BranchLeft)
}

/// CPython: Python/bytecodes.c:431 INSTRUMENTED_POP_ITER
#[op(INSTRUMENTED_POP_ITER: iterator --)]
fn instrumented_pop_iter(thread: &ThreadState, frame: &FrameRef) -> Jumped {
    arrived(thread, frame, Event::BranchRight)
}

/// CPython: Python/bytecodes.c:3208 INSTRUMENTED_FOR_ITER
#[op(INSTRUMENTED_FOR_ITER: iterator -- iterator, next)]
fn instrumented_for_iter(
    frame: &FrameRef,
    oparg: usize,
    iterator: &Object,
) -> PyResult<Flow<(Object, Jumped)>> {
    let Some(item) = next_item(frame, iterator)? else { return Ok(Flow::Jump(oparg + 1)) };
    let body = after(frame, Opcode::FOR_ITER);
    Ok(Flow::Push((item, jump(frame, Event::BranchLeft, here(frame), body))))
}

/// The argument leads back to the `END_SEND` of the loop's head.
///
/// CPython: Python/bytecodes.c:1459 _MONITOR_END_ASYNC_FOR
#[op(INSTRUMENTED_END_ASYNC_FOR: iterator, exception --)]
fn instrumented_end_async_for(
    frame: &FrameRef,
    oparg: usize,
    exception: Ref<BaseException>,
) -> Jumped {
    let next = here(frame) + 1;
    match jump(frame, Event::BranchRight, next.saturating_sub(oparg), next) {
        (next, Ok(())) if !exc::StopAsyncIteration.check(exception.as_object()) => {
            (next, Err(reraising(exception)))
        }
        jumped => jumped,
    }
}

/// Reports a generator's return as the exception that the loop did not have to make.
///
/// CPython: Python/ceval.c:2554 monitor_stop_iteration
#[inline(never)]
fn stop_iteration(frame: &FrameRef, at: usize, value: &Object) -> PyResult<()> {
    let error = PyErr::set_object(exc::StopIteration.get().as_object(), Some(value));
    Report::at(Event::StopIteration, frame, at, Details::Value(error.value().as_object())).fire()
}

/// Only a generator that the loop entered comes back here, so the frame knows the place.
///
/// CPython: Python/bytecodes.c:419 INSTRUMENTED_END_FOR
#[op(INSTRUMENTED_END_FOR: receiver, value -- receiver)]
fn instrumented_end_for(frame: &FrameRef, receiver: &Object, value: &Object) -> PyResult<()> {
    match Generator::of_kind(receiver, Kind::Generator) {
        Some(_) => stop_iteration(frame, here(frame) + frame.return_offset.get() as usize, value),
        None => Ok(()),
    }
}

/// CPython: Python/bytecodes.c:442 INSTRUMENTED_END_SEND
#[op(INSTRUMENTED_END_SEND: receiver, value -- result)]
fn instrumented_end_send(frame: &FrameRef, receiver: &Object, value: Object) -> PyResult<Object> {
    if Generator::synchronous(receiver).is_some() {
        stop_iteration(frame, here(frame), &value)?;
    }
    Ok(value)
}

/// CPython: Python/bytecodes.c:3815 _MONITOR_CALL
#[inline(never)]
fn monitored_call(frame: &FrameRef, mut call: Call<'_>, names: Option<&Ref<Tuple>>) -> Called {
    call.expand_method();
    let fits = |(_, values): &(_, &[Object])| names.is_none_or(|it| it.len() <= values.len());
    let (callable, values) = call.parts().filter(fits).ok_or_else(malformed)?;
    let details = Details::Call { callable, first: values.first() };
    Report::here(Event::Call, frame, details).fire()?;
    if callable.is_instance::<Function>() {
        return call.run(ThreadState::current(), names);
    }
    let run = || callable.vectorcall(Args { values, kwnames: names });
    Ok(Flow::Push(ThenPoll(monitor_c_call(frame, details, run)?)))
}

/// CPython: Python/bytecodes.c:3837 INSTRUMENTED_CALL
#[op(INSTRUMENTED_CALL: callable, self_or_null, args[oparg] -- result)]
fn instrumented_call(frame: &FrameRef, call: Call<'_>) -> Called {
    monitored_call(frame, call, None)
}

/// CPython: Python/bytecodes.c:4788 INSTRUMENTED_CALL_KW
#[op(INSTRUMENTED_CALL_KW: callable, self_or_null, args[oparg], names -- result)]
fn instrumented_call_kw(frame: &FrameRef, call: Call<'_>) -> Called {
    let (call, names) = call.split_names().ok_or_else(malformed)?;
    monitored_call(frame, call, Some(names))
}

/// CPython: Python/bytecodes.c:4942 INSTRUMENTED_CALL_FUNCTION_EX
#[op(INSTRUMENTED_CALL_FUNCTION_EX: callable, null, args, kwargs -- result)]
fn instrumented_call_function_ex(
    frame: &FrameRef,
    callable: &Object,
    args: &Object,
    kwargs: Option<&Object>,
) -> PyResult<ThenPoll<Object>> {
    monitored_unpacked_call(frame, callable, args, kwargs).map(ThenPoll)
}

#[inline(never)]
fn monitored_unpacked_call(
    frame: &FrameRef,
    callable: &Object,
    args: &Object,
    kwargs: Option<&Object>,
) -> PyResult<Object> {
    let positional = ceval::star_arguments(callable, args)?;
    let kwargs = kwargs.map(|it| it.downcast::<Dict>().ok_or_else(malformed)).transpose()?;
    let details = Details::Call { callable, first: positional.first() };
    Report::here(Event::Call, frame, details).fire()?;
    let run = || callable.call_with_dict(&positional, kwargs);
    if callable.is_instance::<Function>() || callable.is_instance::<Method>() {
        return run();
    }
    monitor_c_call(frame, details, run)
}

/// CPython: Python/bytecodes.c:2149 INSTRUMENTED_LOAD_SUPER_ATTR
#[op(INSTRUMENTED_LOAD_SUPER_ATTR: global_super, class, receiver -- attribute, null[oparg & 1])]
fn instrumented_load_super_attr(
    frame: &FrameRef,
    oparg: usize,
    global_super: &Object,
    class: &Object,
    receiver: &Object,
) -> PyResult<(Object, MaybeSelf)> {
    let args = &args![class, receiver][..oparg & 2];
    let details = Details::Call { callable: global_super, first: args.first() };
    Report::here(Event::Call, frame, details).fire()?;
    let proxy = monitor_c_call(frame, details, || global_super.call(args))?;
    Ok((proxy.get_attr(name_at(frame, oparg >> 2)?)?, maybe_null(oparg)))
}
