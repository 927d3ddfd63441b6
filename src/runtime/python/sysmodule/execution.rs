//! The functions of `sys` that are about frames, exceptions, threads and their limits.

use std::sync::atomic::Ordering::Relaxed;

use super::audit;
use crate::kernel::FrameRef;
use crate::kernel::gil::SWITCH_INTERVAL_MICROS;
use crate::objects::frameobject::FrameObject;
use crate::prelude::*;
use crate::python::{ceval, errors, pystate, pythonrun};

/// Returns the exception that is being handled, or None.
///
/// CPython: Python/sysmodule.c:846 sys_exception_impl
#[clinic(exception())]
pub fn exception() -> Option<Ref<BaseException>> {
    ThreadState::current().eval.handled_exception()
}

/// Returns the exception that is being handled as (type, value, traceback), or three Nones.
///
/// CPython: Python/sysmodule.c:867 sys_exc_info_impl
#[clinic(exc_info())]
pub fn exc_info() -> Object {
    errors::exc_info_tuple(exception())
}

/// Raises SystemExit(status).
///
/// If nothing catches it, an integer becomes the exit status, and None stands for zero. Any
/// other object is printed, and the status is one.
///
/// CPython: Python/sysmodule.c:915 sys_exit_impl
#[clinic(exit(status=None, /))]
pub fn exit(status: Option<&Object>) -> PyResult<()> {
    Err(PyErr::set_object(exc::SystemExit.get().as_object(), status))
}

fn frame_at(depth: i32) -> Option<FrameRef> {
    (0..depth).try_fold(ceval::current_frame()?, |frame, _| frame.caller())
}

/// Returns the caller's frame, or the one that many calls further out.
///
/// CPython: Python/sysmodule.c:2099 sys__getframe_impl
#[clinic(_getframe(depth=0, /))]
pub fn getframe(depth: i32) -> PyResult<Ref<FrameObject>> {
    let frame = frame_at(depth).ok_or_else(|| value_error!("call stack is not deep enough"))?;
    let frame = frame.frame_object();
    audit("sys._getframe", || (&frame,))?;
    Ok(frame)
}

/// Returns the name of the module of the frame that _getframe() would find, or None.
///
/// CPython: Python/sysmodule.c:2597 sys__getframemodulename_impl
#[clinic(_getframemodulename(depth = 0))]
pub fn getframemodulename(depth: i32) -> PyResult<Option<Object>> {
    audit("sys._getframemodulename", || (depth,))?;
    Ok(frame_at(depth).and_then(|frame| frame.function.module.get()))
}

/// Maps the identifier of each thread to its innermost frame.
///
/// CPython: Python/sysmodule.c:2137 sys__current_frames_impl
#[clinic(_current_frames())]
pub fn current_frames() -> PyResult<Ref<Dict>> {
    pystate::current_frames()
}

/// Maps the identifier of each thread to the exception that it is handling.
///
/// CPython: Python/sysmodule.c:2152 sys__current_exceptions_impl
#[clinic(_current_exceptions())]
pub fn current_exceptions() -> PyResult<Ref<Dict>> {
    pystate::current_exceptions()
}

/// Returns how deep Python calls may nest.
///
/// CPython: Python/sysmodule.c:1612 sys_getrecursionlimit_impl
#[clinic(getrecursionlimit())]
pub fn getrecursionlimit() -> i32 {
    ceval::recursion_limit()
}

/// Sets how deep Python calls may nest before RecursionError is raised.
///
/// CPython: Python/sysmodule.c:1352 sys_setrecursionlimit_impl
#[clinic(setrecursionlimit(limit, /))]
pub fn setrecursionlimit(limit: i32) -> PyResult<()> {
    if limit < 1 {
        return Err(value_error!("recursion limit must be greater or equal than 1"));
    }
    let depth = ThreadState::current().eval.recursion_depth();
    if depth >= limit {
        return Err(error!(
            RecursionError,
            "cannot set the recursion limit to {limit} at the recursion depth {depth}: \
             the limit is too low"
        ));
    }
    ceval::set_recursion_limit(limit);
    Ok(())
}

/// Sets how many seconds a thread waits before it asks the running one to yield.
///
/// CPython: Python/sysmodule.c:1312 sys_setswitchinterval_impl
#[clinic(setswitchinterval(interval, /))]
pub fn setswitchinterval(interval: f64) -> PyResult<()> {
    if interval <= 0.0 {
        return Err(value_error!("switch interval must be strictly positive"));
    }
    SWITCH_INTERVAL_MICROS.store((1e6 * interval) as u64, Relaxed);
    Ok(())
}

/// Returns the interval that setswitchinterval() sets.
///
/// CPython: Python/sysmodule.c:1332 sys_getswitchinterval_impl
#[clinic(getswitchinterval())]
pub fn getswitchinterval() -> f64 {
    1e-6 * SWITCH_INTERVAL_MICROS.load(Relaxed) as f64
}

/// Says whether the interpreter is shutting down.
///
/// CPython: Python/sysmodule.c:2263 sys_is_finalizing_impl
#[clinic(is_finalizing())]
pub fn is_finalizing() -> bool {
    pystate::is_finalizing()
}

/// Returns True: one thread runs at a time.
///
/// CPython: Python/sysmodule.c:2696 sys__is_gil_enabled_impl
#[clinic(_is_gil_enabled())]
pub fn is_gil_enabled() -> bool {
    true
}

/// Runs the plain prompt.
///
/// CPython: Python/sysmodule.c:2640 sys__baserepl_impl
#[clinic(_baserepl())]
pub fn baserepl() {
    pythonrun::run_stdin().unwrap_or_else(pythonrun::print_error);
}

/// Raises ValueError: there is no trampoline for native profilers.
///
/// CPython: Python/sysmodule.c:2358 sys_activate_stack_trampoline_impl
#[clinic(activate_stack_trampoline(backend, /))]
pub fn activate_stack_trampoline(_backend: &str) -> PyResult<()> {
    Err(value_error!("perf trampoline not available"))
}

/// Does nothing: there is no trampoline for native profilers.
///
/// CPython: Python/sysmodule.c:2413 sys_deactivate_stack_trampoline_impl
#[clinic(deactivate_stack_trampoline())]
pub fn deactivate_stack_trampoline() {}

/// Returns False: there is no trampoline for native profilers.
///
/// CPython: Python/sysmodule.c:2429 sys_is_stack_trampoline_active_impl
#[clinic(is_stack_trampoline_active())]
pub fn is_stack_trampoline_active() -> bool {
    false
}

/// Returns False: no other process can make this one run a script.
///
/// CPython: Python/sysmodule.c:2448 sys_is_remote_debug_enabled_impl
#[clinic(is_remote_debug_enabled())]
pub fn is_remote_debug_enabled() -> bool {
    false
}

/// Raises RuntimeError: there is no remote debugging.
///
/// CPython: Python/sysmodule.c:2486 sys_remote_exec_impl
#[clinic(remote_exec(pid, script))]
pub fn remote_exec(pid: i32, script: &Object) -> PyResult<()> {
    audit("sys.remote_exec", || (pid, script))?;
    Err(error!(RuntimeError, "Remote debugging is not enabled"))
}

/// Returns False: there is no JIT compiler.
///
/// CPython: Python/sysmodule.c:4106 _jit_is_available_impl
#[clinic(is_available())]
fn jit_is_available() -> bool {
    false
}

/// Tells whether a JIT compiler is at work.
#[builtin_module]
pub static JIT_MODULE: ModuleDef = ModuleDef {
    name: "sys._jit",
    methods: [
        jit_is_available,
        jit_is_available::DEF.named("is_enabled"),
        jit_is_available::DEF.named("is_active"),
    ],
};
