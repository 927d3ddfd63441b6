//! Waiting for child processes, and reading their statuses.

use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::{self, c, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import;
use pyspec_runtime::struct_sequence;

use super::converters::id_to_object;
use crate::resource;

/// Waits for any child to end, and returns (pid, status).
///
/// CPython: Modules/posixmodule.c:10294 os_wait_impl
#[clinic(wait())]
pub fn wait() -> PyResult<(i32, i32)> {
    waitpid(-1, 0)
}

/// Waits for a child, and returns (pid, status).
///
/// CPython: Modules/posixmodule.c:10223 os_waitpid_impl
#[clinic(waitpid(pid, options, /))]
pub fn waitpid(pid: i32, options: i32) -> PyResult<(i32, i32)> {
    os::blocking(|| raw::wait4(pid, options)).map(|(pid, status, _)| (pid, status))
}

/// Waits for any child, and returns (pid, status, resource usage).
///
/// CPython: Modules/posixmodule.c:10078 os_wait3_impl
#[clinic(wait3(options))]
pub fn wait3(options: i32) -> PyResult<(i32, i32, Ref<Tuple>)> {
    wait4(-1, options)
}

/// Waits for a child, and returns (pid, status, resource usage).
///
/// CPython: Modules/posixmodule.c:10115 os_wait4_impl
#[clinic(wait4(pid, options))]
pub fn wait4(pid: i32, options: i32) -> PyResult<(i32, i32, Ref<Tuple>)> {
    let (pid, status, usage) = os::blocking(|| raw::wait4(pid, options))?;
    import::import_module("resource")?;
    Ok((pid, status, structseq::new(&resource::STRUCT_RUSAGE_TYPE, resource::usage_items(&usage))))
}

struct_sequence! {
    /// What waitid() learns of a child.
    pub static WAITID_RESULT_TYPE = "posix.waitid_result" {
        items: ["si_pid", "si_uid", "si_signo", "si_status", "si_code"],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Waits for a child to change state, and describes it. With WNOHANG the result may be None.
///
/// CPython: Modules/posixmodule.c:10157 os_waitid_impl
#[clinic(waitid(idtype, id, options, /))]
pub fn waitid(kind: i32, id: i32, options: i32) -> PyResult<Option<Ref<Tuple>>> {
    let (signal, code, (pid, user, status, _)) = os::blocking(|| {
        raw::waitid(kind, id, options).map(|it| (it.si_signo, it.si_code, raw::signal_details(&it)))
    })?;
    let items = args![pid, id_to_object(user), signal, status, code];
    Ok((pid != 0).then(|| structseq::new(&WAITID_RESULT_TYPE, items.clone())))
}

/// Turns a status from wait() into an exit code, which is negative for a signal.
///
/// CPython: Modules/posixmodule.c:16951 os_waitstatus_to_exitcode_impl
#[clinic(waitstatus_to_exitcode(status))]
pub fn waitstatus_to_exitcode(status: i32) -> PyResult<i32> {
    if c::WIFEXITED(status) {
        Ok(c::WEXITSTATUS(status))
    } else if c::WIFSIGNALED(status) {
        Ok(-c::WTERMSIG(status))
    } else if c::WIFSTOPPED(status) {
        Err(value_error!("process stopped by delivery of signal {}", c::WSTOPSIG(status)))
    } else {
        Err(value_error!("invalid wait status: {status}"))
    }
}

macro_rules! status_readers {
    ($($(#[$doc:meta])* $function:ident = $name:ident $signature:tt;)*) => {$(
        $(#[$doc])*
        #[clinic($name $signature)]
        pub fn $function(status: i32) -> Object {
            c::$name(status).into()
        }
    )*};
}

status_readers! {
    /// Says whether a process left a core dump.
    dumped_core = WCOREDUMP(status, /);
    /// Says whether a stopped process has gone on.
    has_continued = WIFCONTINUED(status);
    /// Says whether a process has been stopped.
    has_stopped = WIFSTOPPED(status);
    /// Says whether a signal ended a process.
    was_signalled = WIFSIGNALED(status);
    /// Says whether a process ended by its own choice.
    has_exited = WIFEXITED(status);
    /// Returns the status with which a process exited.
    exit_status = WEXITSTATUS(status);
    /// Returns the signal that ended a process.
    ending_signal = WTERMSIG(status);
    /// Returns the signal that stopped a process.
    stopping_signal = WSTOPSIG(status);
}
