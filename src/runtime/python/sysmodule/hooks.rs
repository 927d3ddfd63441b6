//! The default hooks of `sys`, and the functions that set those of tracing and of coroutines.

use super::{audit, get_required_attr};
use crate::objects::fileobject::{self, Render};
use crate::objects::structseq;
use crate::prelude::*;
use crate::python::errors::{self, Catch};
use crate::python::initconfig::config;
use crate::python::{_warnings, fileutils, import, legacy_tracing, pythonrun};

/// Calls the function that PYTHONBREAKPOINT names, or else pdb.set_trace().
///
/// CPython: Python/sysmodule.c:585 sys_breakpointhook
#[clinic(breakpointhook(..), signature = "($module, /, *args, **kwargs)")]
pub fn breakpointhook(args: Args<'_>) -> PyResult<Object> {
    let name =
        fileutils::decode_os(config().env("PYTHONBREAKPOINT").unwrap_or("pdb.set_trace".into()))?;
    let (module, attribute) = match name.as_utf8()? {
        "0" => return Ok(none()),
        name => name.rsplit_once('.').unwrap_or(("builtins", name)),
    };
    if !module.is_empty()
        && let Some(module) = import::import_module(module).catch(&exc::ImportError)?
        && let Some(hook) = module.get_optional_attr(&Str::new(attribute))?
    {
        return hook.vectorcall(args);
    }
    let message = format_args!("Ignoring unimportable $PYTHONBREAKPOINT: \"{name}\"");
    _warnings::warn(&exc::RuntimeWarning, 0, message).map(Object::from)
}

/// Prints the repr of anything but None, and keeps the object as builtins._
///
/// CPython: Python/sysmodule.c:751 sys_displayhook
#[clinic(displayhook(object, /))]
pub fn displayhook(object: &Object) -> PyResult<()> {
    let builtins = import::get_module(id!(builtins).as_object())?;
    let builtins = builtins.ok_or_else(|| error!(RuntimeError, "lost builtins module"))?;
    if object.is_none() {
        return Ok(());
    }
    builtins.set_attr(id!("_"), &none())?;
    let stdout = get_required_attr(id!(stdout))?;
    if stdout.is_none() {
        return Err(error!(RuntimeError, "lost sys.stdout"));
    }
    let written = fileobject::write_object(object, &stdout, Render::Repr);
    if written.catch(&exc::UnicodeEncodeError)?.is_none() {
        display_unencodable(object, &stdout)?;
    }
    fileobject::write_string("\n", &stdout)?;
    builtins.set_attr(id!("_"), object)
}

/// CPython: Python/sysmodule.c:684 sys_displayhook_unencodable
fn display_unencodable(object: &Object, stdout: &Object) -> PyResult<()> {
    let encoding = stdout.get_attr(id!(encoding))?;
    let encoding = Some(encoding.downcast::<Str>().ok_or_else(PyErr::bad_argument)?.as_utf8()?);
    let encoded = object.repr()?.encode(encoding, Some("backslashreplace"))?;
    match stdout.get_optional_attr(id!(buffer))? {
        Some(buffer) => buffer.call_method(id!(write), args![encoded]).map(drop),
        None => {
            let escaped = Str::decode(&encoded, encoding, None)?;
            fileobject::write_object(escaped.as_object(), stdout, Render::Str)
        }
    }
}

/// Prints an exception and its traceback on sys.stderr.
///
/// CPython: Python/sysmodule.c:826 sys_excepthook_impl
#[clinic(excepthook(exctype, value, traceback, /))]
pub fn excepthook(_kind: &Object, value: &Object, traceback: &Object) {
    pythonrun::adopt_traceback(value, traceback);
    pythonrun::display_on_stderr(value);
}

/// Prints an exception that had no caller to be raised to, such as one from __del__.
///
/// CPython: Python/sysmodule.c:893 sys_unraisablehook
#[clinic(unraisablehook(unraisable, /))]
pub fn unraisablehook(unraisable: &Object) -> PyResult<()> {
    errors::write_unraisable_default_hook(unraisable)
}

fn unless_none(function: &Object) -> Option<Object> {
    (!function.is_none()).then(|| function.clone())
}

/// Sets the function that is told of each call, line, return and exception in this thread.
///
/// CPython: Python/sysmodule.c:1145 sys_settrace
#[clinic(settrace(function, /))]
pub fn settrace(function: &Object) -> PyResult<()> {
    legacy_tracing::set_trace(ThreadState::current(), unless_none(function))
}

/// Does what settrace() does, for every running thread.
///
/// CPython: Python/sysmodule.c:1175 sys__settraceallthreads
#[clinic(_settraceallthreads(function, /))]
pub fn settraceallthreads(function: &Object) -> PyResult<()> {
    let set = |thread| legacy_tracing::set_trace(thread, unless_none(function));
    ThreadState::all().into_iter().try_for_each(set)
}

/// Returns the function that settrace() set, or None.
///
/// CPython: Python/sysmodule.c:1202 sys_gettrace_impl
#[clinic(gettrace())]
pub fn gettrace() -> Option<Object> {
    legacy_tracing::get_trace(ThreadState::current())
}

/// Sets the function that is told of each call and return in this thread.
///
/// CPython: Python/sysmodule.c:1226 sys_setprofile
#[clinic(setprofile(function, /))]
pub fn setprofile(function: &Object) -> PyResult<()> {
    legacy_tracing::set_profile(ThreadState::current(), unless_none(function))
}

/// Does what setprofile() does, for every running thread.
///
/// CPython: Python/sysmodule.c:1256 sys__setprofileallthreads
#[clinic(_setprofileallthreads(function, /))]
pub fn setprofileallthreads(function: &Object) -> PyResult<()> {
    let set = |thread| legacy_tracing::set_profile(thread, unless_none(function));
    ThreadState::all().into_iter().try_for_each(set)
}

/// Returns the function that setprofile() set, or None.
///
/// CPython: Python/sysmodule.c:1283 sys_getprofile_impl
#[clinic(getprofile())]
pub fn getprofile() -> Option<Object> {
    legacy_tracing::get_profile(ThreadState::current())
}

/// Calls func(*args) with tracing on, even from within a trace function.
///
/// CPython: Python/sysmodule.c:2173 sys_call_tracing_impl
#[clinic(call_tracing(func, args, /))]
pub fn call_tracing(function: &Object, args: &Tuple) -> PyResult<Object> {
    legacy_tracing::call_tracing(function, args)
}

/// Has each new coroutine of this thread record that many frames in cr_origin.
///
/// CPython: Python/sysmodule.c:1392 sys_set_coroutine_origin_tracking_depth_impl
#[clinic(set_coroutine_origin_tracking_depth(depth))]
pub fn set_coroutine_origin_tracking_depth(depth: i32) -> PyResult<()> {
    if depth < 0 {
        return Err(value_error!("depth must be >= 0"));
    }
    ThreadState::current().eval.coroutine_origin_tracking_depth.set(depth);
    Ok(())
}

/// Returns how many frames each new coroutine of this thread records in cr_origin.
///
/// CPython: Python/sysmodule.c:1408 sys_get_coroutine_origin_tracking_depth_impl
#[clinic(get_coroutine_origin_tracking_depth())]
pub fn get_coroutine_origin_tracking_depth() -> i32 {
    ThreadState::current().eval.coroutine_origin_tracking_depth.get()
}

/// set_asyncgen_hooks([firstiter] [, finalizer])
///
/// Sets the functions that are told when an async generator starts, and when it is abandoned.
///
/// CPython: Python/sysmodule.c:1436 sys_set_asyncgen_hooks
#[clinic(set_asyncgen_hooks(firstiter=?, finalizer=?), parse_tuple, error_name = "", signature = None)]
pub fn set_asyncgen_hooks(firstiter: Option<&Object>, finalizer: Option<&Object>) -> PyResult<()> {
    for (name, hook) in [("finalizer", finalizer), ("firstiter", firstiter)] {
        if let Some(hook) = hook.filter(|hook| !hook.is_none() && !hook.is_callable()) {
            return Err(type_error!("callable {name} expected, got {:.50}", hook.type_name()));
        }
    }
    let state = &ThreadState::current().eval;
    let set_finalizer = |hook: Option<Object>| {
        audit("sys.set_asyncgen_hook_finalizer", Tuple::empty)
            .map(|()| state.asyncgen_finalizer.set(hook))
    };
    let previous = state.asyncgen_finalizer.get();
    finalizer.map(unless_none).map_or(Ok(()), set_finalizer)?;
    if let Some(hook) = firstiter {
        audit("sys.set_asyncgen_hook_firstiter", Tuple::empty)
            .or_else(|error| set_finalizer(previous).and(Err(error)))?;
        state.asyncgen_firstiter.set(unless_none(hook));
    }
    Ok(())
}

crate::struct_sequence! {
    /// The hooks of async generators.
    pub static ASYNCGEN_HOOKS_TYPE = "asyncgen_hooks" {
        items: [
            "firstiter: Is called when an asynchronous generator is first used.",
            "finalizer: Is called when an unfinished one is about to die.",
        ],
        hidden: [],
    }
}

/// Returns the hooks of async generators, as (firstiter, finalizer).
///
/// CPython: Python/sysmodule.c:1508 sys_get_asyncgen_hooks_impl
#[clinic(get_asyncgen_hooks())]
pub fn get_asyncgen_hooks() -> Ref<Tuple> {
    let state = &ThreadState::current().eval;
    let hooks = [state.asyncgen_firstiter.get(), state.asyncgen_finalizer.get()];
    structseq::new(&ASYNCGEN_HOOKS_TYPE, hooks.map(Object::from))
}
