//! Ending the process when the interpreter cannot go on.

use super::{PHASE, Phase, streams};
use crate::os;
use crate::prelude::*;
use crate::python::initconfig::Status;
use crate::python::{pystate, pythonrun, sysmodule, traceback};

/// The exit status after a panic: `EX_SOFTWARE`.
pub const BUG_STATUS: i32 = 70;

/// Makes a panic in any thread end the process, and say whose fault it is.
pub fn install_panic_hook() {
    let default = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        default(panic);
        os::write_stderr(
            "pyspec: this is a bug in pyspec, not in the program that it was running\n",
        );
        if let Some(thread) = ThreadState::attached_to_this_thread() {
            os::write_stderr(traceback::dump_traceback(thread, true));
        }
        os::raw::exit_at_once(BUG_STATUS)
    }));
}

/// CPython: Python/pylifecycle.c:3394 _Py_FatalErrorFunc
pub fn fatal_error(function: &str, message: &str) -> ! {
    report(function, message, None);
    os::process::abort()
}

/// CPython: Python/pylifecycle.c:3441 Py_ExitStatusException
pub fn exit_status_exception(status: Status) -> ! {
    match status {
        Status::Exit(status) => os::process::exit(status),
        Status::Error { function, message, cause } => report(function, &message, cause),
    }
    os::process::exit(1)
}

/// CPython: Python/pylifecycle.c:3300 fatal_error
fn report(function: &str, message: &str, cause: Option<PyErr>) {
    let separator = if function.is_empty() { "" } else { ": " };
    let state = match PHASE.get() {
        _ if pystate::is_finalizing() => "finalizing",
        Phase::Preinitialized if function.starts_with("preconfig") => "preinitializing",
        Phase::Preinitialized => "preinitialized",
        Phase::CoreInitialized => "core initialized",
        Phase::Initialized => "initialized",
    };
    os::write_stderr(format!(
        "Fatal Python error: {function}{separator}{message}\nPython runtime state: {state}\n"
    ));
    if ThreadState::attached_to_this_thread().is_none() {
        return os::write_stderr("\n");
    }
    if !cause.is_some_and(|cause| print_cause(cause.value())) {
        os::write_stderr(format!("\n{}", traceback::dump_threads(ThreadState::all().into_iter())));
    }
    streams::flush_std_files();
}

/// Says whether a traceback was shown.
///
/// CPython: Python/pylifecycle.c:3052 _Py_FatalError_PrintExc
fn print_cause(exception: &Ref<BaseException>) -> bool {
    match sysmodule::get_optional_attr(id!(stderr)) {
        Some(stderr) if PHASE.get() == Phase::Initialized => {
            pythonrun::display_exception(&stderr, exception.as_object());
        }
        _ => os::write_stderr(describe(exception)),
    }
    exception.traceback.is_set()
}

/// A traceback that needs no stream, codec or import, any of which may be what failed.
fn describe(exception: &Ref<BaseException>) -> String {
    let mut text = String::new();
    for entry in std::iter::successors(exception.traceback.get(), |entry| entry.next.get()) {
        if text.is_empty() {
            text += "Traceback (most recent call last):\n";
        }
        let (code, line) = (entry.frame.frame().code.clone(), entry.line_number().unwrap_or(-1));
        text += &format!("  File \"{}\", line {line}, in {}\n", code.filename.get(), code.name);
    }
    let message = exception.as_object().str().map(|it| it.to_string()).unwrap_or_default();
    text + &format!("{}: {message}\n", exception.as_object().type_name())
}
