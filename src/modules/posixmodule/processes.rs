//! The ids, groups and sessions of processes, and the ways to end one.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::os::sched::{self, CloneFlags};
use pyspec_runtime::os::unistd::{self, Pid};
use pyspec_runtime::os::{self, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::sysmodule::audit;
use pyspec_runtime::python::{ceval_gil, pylifecycle};

use super::converters::Fileno;

/// Returns the id of this process.
///
/// CPython: Modules/posixmodule.c:9163 os_getpid_impl
#[clinic(getpid())]
pub fn getpid() -> u32 {
    os::process::id()
}

/// Returns the id of this process's parent.
///
/// CPython: Modules/posixmodule.c:9597 os_getppid_impl
#[clinic(getppid())]
pub fn getppid() -> i32 {
    unistd::getppid().as_raw()
}

/// Returns the id of this process's group.
///
/// CPython: Modules/posixmodule.c:9437 os_getpgrp_impl
#[clinic(getpgrp())]
pub fn getpgrp() -> i32 {
    unistd::getpgrp().as_raw()
}

/// Returns the id of a process's group.
///
/// CPython: Modules/posixmodule.c:9418 os_getpgid_impl
#[clinic(getpgid(pid))]
pub fn getpgid(pid: i32) -> PyResult<i32> {
    Ok(unistd::getpgid(Some(Pid::from_raw(pid)))?.as_raw())
}

/// Moves a process into a group.
///
/// CPython: Modules/posixmodule.c:11125 os_setpgid_impl
#[clinic(setpgid(pid, pgrp, /))]
pub fn setpgid(pid: i32, group: i32) -> PyResult<()> {
    Ok(unistd::setpgid(Pid::from_raw(pid), Pid::from_raw(group))?)
}

/// Makes this process the leader of a new group.
///
/// CPython: Modules/posixmodule.c:9457 os_setpgrp_impl
#[clinic(setpgrp())]
pub fn setpgrp() -> PyResult<()> {
    setpgid(0, 0)
}

/// Returns the id of a process's session.
///
/// CPython: Modules/posixmodule.c:11083 os_getsid_impl
#[clinic(getsid(pid, /))]
pub fn getsid(pid: i32) -> PyResult<i32> {
    Ok(unistd::getsid(Some(Pid::from_raw(pid)))?.as_raw())
}

/// Makes this process the leader of a new session.
///
/// CPython: Modules/posixmodule.c:11103 os_setsid_impl
#[clinic(setsid())]
pub fn setsid() -> PyResult<()> {
    Ok(unistd::setsid().map(drop)?)
}

/// Moves this thread into the namespace that a descriptor stands for.
///
/// CPython: Modules/posixmodule.c:10354 os_setns_impl
#[clinic(setns(fd, nstype = 0))]
pub fn setns(fd: Fileno, kind: i32) -> PyResult<()> {
    Ok(gil::allow_threads(|| sched::setns(fd.0, CloneFlags::from_bits_retain(kind)))?)
}

/// Gives this process its own copy of what the CLONE_* flags name.
///
/// CPython: Modules/posixmodule.c:10382 os_unshare_impl
#[clinic(unshare(flags))]
pub fn unshare(flags: i32) -> PyResult<()> {
    Ok(gil::allow_threads(|| sched::unshare(CloneFlags::from_bits_retain(flags)))?)
}

/// Sends a signal to a process.
///
/// CPython: Modules/posixmodule.c:9702 os_kill_impl
#[clinic(kill(pid, signal, /))]
pub fn kill(pid: i32, signal: isize) -> PyResult<()> {
    audit("os.kill", || (pid, signal))?;
    raw::kill(pid, signal as i32)?;
    ceval_gil::check_signals()
}

/// Sends a signal to each process of a group.
///
/// CPython: Modules/posixmodule.c:9766 os_killpg_impl
#[clinic(killpg(pgid, signal, /))]
pub fn killpg(group: i32, signal: i32) -> PyResult<()> {
    audit("os.killpg", || (group, signal))?;
    Ok(raw::killpg(group, signal)?)
}

/// Ends the process at once, without flushing anything or running any finaliser.
///
/// CPython: Modules/posixmodule.c:6789 os__exit_impl
#[clinic(_exit(status))]
pub fn exit(status: i32) {
    raw::exit_at_once(pylifecycle::report_unimplemented().unwrap_or(status));
}

/// Ends the process with SIGABRT.
///
/// CPython: Modules/posixmodule.c:14722 os_abort_impl
#[clinic(abort())]
pub fn abort() {
    os::process::abort();
}
