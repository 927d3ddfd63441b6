//! `sys.settrace` and `sys.setprofile`, as two built-in monitoring tools.

use crate::objects::descrobject::METHOD_DESCRIPTOR_TYPE;
use crate::objects::frameobject::FrameObject;
use crate::objects::methodobject::BuiltinFunction;
use crate::prelude::*;
use crate::python::instrumentation::{self, Details, Event, Reply, Report, Tool};
use crate::python::{ceval, sysmodule};

/// The events that both kinds of function hear of.
const FRAME_EVENTS: [Event; 6] = {
    use Event::*;
    [PyStart, PyResume, PyThrow, PyReturn, PyYield, PyUnwind]
};

/// Asks for a tool's events if any thread has a function for it, and otherwise for none.
fn update_events(tool: Tool, own: &[Event], function: fn(&ThreadState) -> Option<Object>) -> bool {
    let is_used = ThreadState::all().into_iter().any(|thread| function(thread).is_some());
    let events = FRAME_EVENTS.iter().chain(own).copied().filter(|_| is_used);
    instrumentation::set_events(tool, events.collect());
    is_used
}

/// CPython: Python/legacy_tracing.c:697 _PyEval_SetTrace
pub fn set_trace(thread: &ThreadState, function: Option<Object>) -> PyResult<()> {
    sysmodule::audit("sys.settrace", || Tuple::new([]))?;
    let _replaced = thread.eval.monitoring.trace.replace(function);
    let own = [Event::Raise, Event::Line, Event::Jump, Event::StopIteration];
    let is_used = update_events(Tool::TRACE, &own, get_trace);
    // CPython: Python/legacy_tracing.c:683 maybe_set_opcode_trace
    match thread.eval.current_frame.get().and_then(|frame| frame.object.get()) {
        Some(frame) if is_used && frame.trace_opcodes.get() => set_opcode_trace(&frame, true),
        _ => Ok(()),
    }
}

pub fn get_trace(thread: &ThreadState) -> Option<Object> {
    thread.eval.monitoring.trace.get()
}

/// CPython: Python/legacy_tracing.c:532 _PyEval_SetProfile
pub fn set_profile(thread: &ThreadState, function: Option<Object>) -> PyResult<()> {
    sysmodule::audit("sys.setprofile", || Tuple::new([]))?;
    let _replaced = thread.eval.monitoring.profile.replace(function);
    update_events(Tool::PROFILE, &[Event::Call], get_profile);
    Ok(())
}

pub fn get_profile(thread: &ThreadState) -> Option<Object> {
    thread.eval.monitoring.profile.get()
}

/// CPython: Python/ceval.c:2624 _PyEval_CallTracing
pub fn call_tracing(function: &Object, args: &[Object]) -> PyResult<Object> {
    let is_tracing = &ThreadState::current().eval.monitoring.is_tracing;
    let was_tracing = is_tracing.replace(false);
    let result = function.call(args);
    is_tracing.set(was_tracing);
    result
}

/// CPython: Python/legacy_tracing.c:159 _PyEval_SetOpcodeTrace
pub fn set_opcode_trace(frame: &FrameObject, enable: bool) -> PyResult<()> {
    let code = frame.frame().code.clone();
    let events = code.local_events(Tool::TRACE);
    if events.contains(Event::Instruction) == enable {
        return Ok(());
    }
    code.set_local_events(Tool::TRACE, events.with(Event::Instruction, enable))
}

/// Puts an event to the thread's trace or profile function.
pub(crate) fn tell(tool: Tool, report: Report<'_>) -> PyResult<Reply> {
    let thread = ThreadState::current();
    match tool {
        Tool::TRACE => trace(thread, report),
        _ => profile(thread, report).map(|()| Reply::Continue),
    }
}

fn current_frame(kind: &str) -> PyResult<Ref<FrameObject>> {
    let frame = ceval::current_frame().map(|frame| frame.frame_object());
    frame.ok_or_else(|| error!(SystemError, "Missing frame when calling {kind} function."))
}

/// The name and argument under which an event is known to these functions.
fn translate(report: Report<'_>) -> PyResult<Option<(&'static Ref<Str>, Object)>> {
    Ok(Some(match (report.event, report.details) {
        (Event::PyStart | Event::PyResume | Event::PyThrow, _) => (id!(call), none()),
        (Event::PyUnwind, _) => (id!("return"), none()),
        (Event::PyReturn | Event::PyYield, Details::Value(value)) => (id!("return"), value.clone()),
        (Event::Line | Event::Jump, _) => (id!(line), none()),
        (Event::Instruction, _) => (id!(opcode), none()),
        // CPython: Python/legacy_tracing.c:214 sys_trace_exception_func
        (_, Details::Value(value)) => {
            let traceback = value.downcast::<BaseException>().and_then(|it| it.traceback.get());
            (id!(exception), (value.ty(), value, traceback).into())
        }
        (event, Details::Call { callable, first }) => {
            let name = match event {
                Event::Call => id!(c_call),
                Event::CReturn => id!(c_return),
                _ => id!(c_exception),
            };
            return Ok(as_builtin(callable, first)?.map(|builtin| (name, builtin)));
        }
        _ => return Ok(None),
    }))
}

/// The built-in function or bound method that a call runs, if it runs one.
///
/// CPython: Python/legacy_tracing.c:104 sys_profile_call_or_return
fn as_builtin(callable: &Object, first: Option<&Object>) -> PyResult<Option<Object>> {
    if callable.is_instance::<BuiltinFunction>() {
        return Ok(Some(callable.clone()));
    }
    let is_method = callable.ty().is(METHOD_DESCRIPTOR_TYPE.get());
    match (callable.ty().slots.tp_descr_get.get(), first) {
        (Some(bind), Some(receiver)) if is_method => {
            bind(callable, Some(receiver), Some(receiver.ty().as_object())).map(Some)
        }
        _ => Ok(None),
    }
}

/// A profile function that raises is removed.
///
/// CPython: Python/sysmodule.c:1086 profile_trampoline
fn profile(thread: &ThreadState, report: Report<'_>) -> PyResult<()> {
    let Some(function) = get_profile(thread) else { return Ok(()) };
    let Some((name, argument)) = translate(report)? else { return Ok(()) };
    let result = function.call(args![current_frame("profile")?, name, argument]);
    result.map(drop).or_else(|error| set_profile(thread, None).and(Err(error)))
}

/// CPython: Python/legacy_tracing.c:185 call_trace_func
fn trace(thread: &ThreadState, report: Report<'_>) -> PyResult<Reply> {
    let function = get_trace(thread);
    if function.is_none() && report.event != Event::Instruction {
        return Ok(Reply::Continue);
    }
    // A jump counts only if it starts its own line again, which no line event would report.
    // CPython: Python/legacy_tracing.c:378 sys_trace_jump_func
    if let Details::Destination(to) = report.details {
        let lines = [report.source, to].map(|index| report.frame.code.monitored_line(index));
        if to > report.source || lines[0] != lines[1] || lines[0].is_none() {
            return Ok(Reply::Disable);
        }
    }
    let frame = current_frame("trace")?;
    let wants_opcodes = function.is_some() && frame.trace_opcodes.get();
    match report.event {
        Event::Line | Event::Jump if !frame.trace_lines.get() => return Ok(Reply::Continue),
        Event::Line | Event::Jump => {}
        // CPython: Python/legacy_tracing.c:298 sys_trace_instruction_func
        Event::Instruction if !wants_opcodes => {
            return set_opcode_trace(&frame, false).map(|()| Reply::Continue);
        }
        _ if wants_opcodes => set_opcode_trace(&frame, true)?,
        _ => {}
    }
    if let Some((name, argument)) = translate(report)? {
        let function = if name.is(id!(call)) { function } else { frame.trace.get() };
        function.map_or(Ok(()), |it| call_trace_function(&it, &frame, name, argument))?;
    }
    Ok(Reply::Continue)
}

/// What the function returns traces the frame from now on. If it raises, tracing ends.
///
/// CPython: Python/sysmodule.c:1101 trace_trampoline
fn call_trace_function(
    function: &Object,
    frame: &Ref<FrameObject>,
    name: &Ref<Str>,
    argument: Object,
) -> PyResult<()> {
    match function.call(args![frame, name, argument]) {
        Ok(result) if result.is_none() => {}
        Ok(result) => frame.trace.set(Some(result)),
        Err(error) => {
            let removed = set_trace(ThreadState::current(), None);
            frame.trace.set(None);
            return removed.and(Err(error));
        }
    }
    Ok(())
}
