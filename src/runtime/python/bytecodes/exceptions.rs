//! `raise`, `except`, `except*` and `with`.

use super::common::*;
use crate::objects::object::FoundMethod;
use crate::python::errors::given_exception_matches;
use crate::python::opcode::SpecialMethod;

/// A bare `raise` adds nothing to the traceback.
///
/// CPython: Python/bytecodes.c:1164 RAISE_VARARGS
#[op(RAISE_VARARGS: operands[oparg] --)]
fn raise_varargs(thread: &ThreadState, operands: Window<'_>) -> PyResult<Exit> {
    let mut operands = operands.take();
    if let Some(exception) = operands.next() {
        let cause = operands.next();
        let raised = ceval::do_raise(&exception, cause.as_ref());
        drop((exception, cause));
        return raised.map(Exit::Raise);
    }
    match thread.eval.handled_exception() {
        Some(exception) => Ok(reraising(exception)),
        None => Err(error!(RuntimeError, "No active exception to reraise")),
    }
}

#[inline(always)]
pub(super) fn reraising(exception: Ref<BaseException>) -> Exit {
    Exit::Reraise(PyErr::restore(exception))
}

/// With an argument, the frame again points at the instruction that first raised.
///
/// CPython: Python/bytecodes.c:1428 RERAISE
#[op(RERAISE: saved[oparg], exception -- saved[oparg])]
fn reraise(frame: &FrameRef, saved: Window<'_>) -> PyResult<Exit> {
    let Some((exception, saved)) = saved.0.split_last_mut() else { return Err(malformed()) };
    if let Some(Some(lasti)) = saved.first() {
        frame.instruction.set(position(lasti).map_err(|_| malformed())? as u32);
    }
    exception.take().and_then(|it| it.into_downcast().ok()).map(reraising).ok_or_else(malformed)
}

/// Makes the exception the one that is being handled, and saves the previous one under it.
///
/// CPython: Python/bytecodes.c:3579 PUSH_EXC_INFO
#[op(PUSH_EXC_INFO: exception -- previous, current)]
fn push_exc_info(thread: &ThreadState, exception: Ref<BaseException>) -> (Object, Object) {
    (thread.eval.replace_handled(Some(exception.clone())).into(), exception.into())
}

/// CPython: Python/bytecodes.c:1421 POP_EXCEPT
#[op(POP_EXCEPT: previous --)]
fn pop_except(thread: &ThreadState, previous: Object) {
    thread.eval.replace_handled(previous.into_downcast().ok());
}

/// CPython: Python/bytecodes.c:2847 CHECK_EXC_MATCH
#[op(CHECK_EXC_MATCH: exception, pattern -- exception, result)]
fn check_exc_match(exception: &Object, pattern: &Object) -> PyResult<bool> {
    ceval::check_except_type_valid(pattern)?;
    Ok(given_exception_matches(exception, pattern))
}

/// CPython: Python/bytecodes.c:2821 CHECK_EG_MATCH
#[op(CHECK_EG_MATCH: exception, pattern -- rest, matched)]
fn check_eg_match(
    thread: &ThreadState,
    frame: &FrameRef,
    exception: &Object,
    pattern: &Object,
) -> PyResult<(Object, Object)> {
    ceval::check_except_star_type_valid(pattern)?;
    let (matched, rest) = ceval::exception_group_match(frame, exception, pattern)?;
    if !matched.is_none() {
        thread.eval.replace_handled(matched.downcast().cloned());
    }
    Ok((rest, matched))
}

/// Looks up `__enter__`, `__exit__` or an asynchronous twin in the manager's type.
///
/// CPython: Python/bytecodes.c:3502 _LOAD_SPECIAL
#[op(LOAD_SPECIAL: manager -- method, self_or_null)]
fn load_special(oparg: usize, manager: Object) -> PyResult<(Object, Option<Object>)> {
    let special = SpecialMethod::from_oparg(oparg).ok_or_else(malformed)?;
    match manager.lookup_special_method(special.name())? {
        Some(FoundMethod::Unbound(method)) => Ok((method, Some(manager))),
        Some(FoundMethod::Attribute(method)) => Ok((method, None)),
        None => Err(special.missing_from(&manager)?),
    }
}

/// Calls `__exit__` with the exception that is leaving a `with` block.
///
/// CPython: Python/bytecodes.c:3523 WITH_EXCEPT_START
#[op(WITH_EXCEPT_START:
    exit, manager, lasti, previous, exception
    -- exit, manager, lasti, previous, exception, result)]
fn with_except_start(
    exit: &Object,
    manager: Option<&Object>,
    exception: &Ref<BaseException>,
) -> PyResult<Object> {
    let details = args![exception.ty(), exception, exception.traceback.get()];
    match manager {
        Some(manager) => exit.call_prepend(manager, Args::new(details)),
        None => exit.call(details),
    }
}
