//! Raising exceptions, finding their handlers, and matching them there.

use super::machine::malformed;
use crate::kernel::FrameRef;
use crate::prelude::*;
use crate::python::errors::{given_exception_matches, is_exception_class};
use crate::python::instrumentation::{Details, Event, Report, monitor_exception};
use crate::python::traceback::Traceback;

/// One row of `co_exceptiontable`. Positions count code units.
pub struct HandlerEntry {
    pub start: usize,
    pub end: usize,
    pub target: usize,
    /// The height of the stack that the handler expects under what is pushed for it.
    pub depth: usize,
    /// The handler is also given the index of the instruction that raised.
    pub wants_lasti: bool,
}

/// Marks the first byte of each row.
const ROW_START: u8 = 0x80;

/// Decodes an exception table, or any tail of it that begins at a row.
pub fn handler_entries(table: &[u8]) -> impl Iterator<Item = HandlerEntry> {
    let mut bytes = table.iter();
    // CPython: Include/internal/pycore_code.h:389 parse_varint
    let mut varint = move || {
        let mut value = 0u32;
        loop {
            let byte = bytes.next()?;
            value = value << 6 | u32::from(byte & 0x3f);
            if byte & 0x40 == 0 {
                return Some(value as usize);
            }
        }
    };
    std::iter::from_fn(move || {
        let (start, size, target, packed) = (varint()?, varint()?, varint()?, varint()?);
        let (depth, wants_lasti) = (packed >> 1, packed & 1 == 1);
        Some(HandlerEntry { start, end: start + size, target, depth, wants_lasti })
    })
}

/// Halves a long table until a few rows are left, and scans those.
///
/// CPython: Python/ceval.c:1631 get_exception_handler
fn get_exception_handler(mut table: &[u8], position: usize) -> Option<HandlerEntry> {
    while table.len() > 40 {
        let middle = table[..=table.len() / 2].iter().rposition(|byte| byte & ROW_START != 0);
        let Some((before, after)) = middle.filter(|&it| it > 0).map(|it| table.split_at(it)) else {
            break;
        };
        table = if handler_entries(after).next()?.start > position { before } else { after };
    }
    handler_entries(table).take_while(|row| row.start <= position).find(|row| position < row.end)
}

/// Cuts the stack back for the handler that covers `position`, pushes the exception, and
/// returns the handler's first instruction. With no handler, the stack is emptied.
pub(super) fn enter_handler(frame: &FrameRef, position: usize, error: PyErr) -> PyResult<usize> {
    let handler = get_exception_handler(&frame.code.exceptiontable, position);
    let Some(mut stack) = frame.operands() else { return Err(error) };
    while stack.depth() > handler.as_ref().map_or(0, |handler| handler.depth) {
        drop(stack.pop());
    }
    let Some(handler) = handler else { return Err(error) };
    if handler.wants_lasti {
        stack.push(Some(frame.instruction.get().into())).ok_or_else(malformed)?;
    }
    stack.push(Some(error.into_value().into())).ok_or_else(malformed)?;
    Ok(handler.target)
}

/// As [`enter_handler`], while telling tools of the exception and of what becomes of it.
///
/// CPython: Python/ceval.c:2587 monitor_handled
#[cold]
pub(super) fn enter_monitored_handler(
    frame: &FrameRef,
    mut position: usize,
    is_from_callee: bool,
    event: Event,
    error: PyErr,
) -> PyResult<usize> {
    // CPython places what comes out of an entered frame one unit before the call.
    let mut reported = if is_from_callee { position.saturating_sub(1) } else { position };
    let mut error = monitor_exception(event, frame, reported, error);
    loop {
        let exception = error.value().to_object();
        let handler = enter_handler(frame, position, error)
            .map_err(|error| monitor_exception(Event::PyUnwind, frame, reported, error))?;
        match Report::at(Event::ExceptionHandled, frame, handler, Details::Value(&exception)).fire()
        {
            Ok(()) => return Ok(handler),
            Err(raised) => {
                (error, position) = (raised, handler.saturating_sub(1));
                reported = position;
            }
        }
    }
}

/// Makes the exception of `raise exception from cause`.
///
/// CPython: Python/ceval.c:2194 do_raise
pub(crate) fn do_raise(exception: &Object, cause: Option<&Object>) -> PyResult<PyErr> {
    let Some(value) = instantiate(exception)? else {
        return Err(type_error!("exceptions must derive from BaseException"));
    };
    if let Some(cause) = cause {
        let instance = instantiate(cause)?;
        if instance.is_none() && !cause.is_none() {
            return Err(type_error!("exception causes must derive from BaseException"));
        }
        value.set_cause(instance);
    }
    if exception.is(&value) {
        return Ok(PyErr::raise(value));
    }
    Ok(PyErr::set_object(exception, Some(value.as_object())))
}

/// Calls an exception class, and passes an instance through. `None` for anything else.
fn instantiate(exception: &Object) -> PyResult<Option<Ref<BaseException>>> {
    if !is_exception_class(exception) {
        return Ok(exception.downcast().cloned());
    }
    match exception.call(&[])?.into_downcast() {
        Ok(instance) => Ok(Some(instance)),
        Err(other) => {
            let (class, found) = (exception.repr()?, other.ty().as_object().repr()?);
            Err(type_error!(
                "calling {class} should have returned an instance of BaseException, not {found}"
            ))
        }
    }
}

/// The classes that an `except` clause names.
fn classes(pattern: &Object) -> &[Object] {
    pattern.downcast::<Tuple>().map_or(std::slice::from_ref(pattern), |tuple| tuple)
}

/// CPython: Python/ceval.c:3331 _PyEval_CheckExceptTypeValid
pub(crate) fn check_except_type_valid(pattern: &Object) -> PyResult<()> {
    if classes(pattern).iter().all(is_exception_class) {
        return Ok(());
    }
    Err(type_error!("catching classes that do not inherit from BaseException is not allowed"))
}

/// CPython: Python/ceval.c:3356 _PyEval_CheckExceptStarTypeValid
pub(crate) fn check_except_star_type_valid(pattern: &Object) -> PyResult<()> {
    check_except_type_valid(pattern)?;
    for class in classes(pattern) {
        if class.issubclass(exc::BaseExceptionGroup.get().as_object())? {
            return Err(type_error!(
                "catching ExceptionGroup with except* is not allowed. Use except instead."
            ));
        }
    }
    Ok(())
}

/// Splits an exception into what an `except*` clause matches and the rest. Either may be `None`.
///
/// CPython: Python/ceval.c:2298 _PyEval_ExceptionGroupMatch
pub(crate) fn exception_group_match(
    frame: &FrameRef,
    exception: &Object,
    pattern: &Object,
) -> PyResult<(Object, Object)> {
    let is_group = exc::BaseExceptionGroup.check(exception);
    let matches = !exception.is_none() && given_exception_matches(exception, pattern);
    match (matches, is_group) {
        (true, true) => Ok((exception.clone(), none())),
        (true, false) => {
            let group = exc::create_exception_group("", (exception,).into())?;
            group.traceback.set(Some(Traceback::from_frame(None, frame.frame_object())));
            Ok((group.into(), none()))
        }
        (false, true) => {
            let (pair, ty) =
                (exception.call_attribute(id!(split), args![pattern])?, exception.ty());
            match pair.downcast_exact::<Tuple>().map(|pair| &pair[..]) {
                Some([matched, rest, ..]) => Ok((matched.clone(), rest.clone())),
                Some(short) => Err(type_error!(
                    "{:.200}.split must return a 2-tuple, got tuple of size {}",
                    ty.name(),
                    short.len()
                )),
                None => Err(type_error!(
                    "{:.200}.split must return a tuple, not {:.200}",
                    ty.name(),
                    pair.type_name()
                )),
            }
        }
        (false, false) => Ok((none(), exception.clone())),
    }
}
