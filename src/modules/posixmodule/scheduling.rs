//! When, and on which processors, a process runs.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::descrobject::MethodDescriptor;
use pyspec_runtime::objects::setobject::Set;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::sched::{self, CpuSet};
use pyspec_runtime::os::unistd::Pid;
use pyspec_runtime::os::{c, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::struct_sequence;

use crate::timemodule::timespec_to_seconds;

/// Adds to this process's niceness, and returns the result.
///
/// CPython: Modules/posixmodule.c:5814 os_nice_impl
#[clinic(nice(increment, /))]
pub fn nice(increment: i32) -> PyResult<i32> {
    Ok(raw::nice(increment)?)
}

/// Returns the niceness of a process, a group or a user.
///
/// CPython: Modules/posixmodule.c:5854 os_getpriority_impl
#[clinic(getpriority(which, who))]
pub fn getpriority(which: i32, who: i32) -> PyResult<i32> {
    Ok(raw::getpriority(which, who)?)
}

/// Sets the niceness of a process, a group or a user.
///
/// CPython: Modules/posixmodule.c:5880 os_setpriority_impl
#[clinic(setpriority(which, who, priority))]
pub fn setpriority(which: i32, who: i32, priority: i32) -> PyResult<()> {
    Ok(raw::setpriority(which, who, priority)?)
}

struct_sequence! {
    /// The parameters of a scheduling policy, which are only a priority.
    pub static SCHED_PARAM_TYPE = "posix.sched_param" {
        items: [
            "sched_priority: The priority within the policy.",
        ],
        hidden: [],
        tp_new: sched_param_new,
        flags: HEAPTYPE,
    }
}

/// CPython: Modules/posixmodule.c:8312 os_sched_param_impl
#[clinic(sched_param(cls, sched_priority), new = SCHED_PARAM_TYPE)]
fn sched_param_new(_cls: &Object, priority: Object) -> Ref<Tuple> {
    structseq::new(&SCHED_PARAM_TYPE, [priority])
}

/// CPython: Modules/posixmodule.c:8325 os_sched_param_reduce
#[clinic(__reduce__(self))]
fn sched_param_reduce(this: &Ref<Tuple>) -> (Ref<Type>, Ref<Tuple>) {
    (this.ty(), Tuple::from_slice(this))
}

/// Replaces the `__reduce__` of struct sequences, whose arguments `sched_param` does not take.
pub(super) fn complete_sched_param() -> PyResult<()> {
    let ty = SCHED_PARAM_TYPE.get();
    ty.dict().set(id!(__reduce__), MethodDescriptor::new(ty, &sched_param_reduce::DEF))?;
    ty.modified();
    Ok(())
}

/// CPython: Modules/posixmodule.c:8349 convert_sched_param
pub(super) fn to_sched_param(param: &Object) -> PyResult<c::sched_param> {
    let items = param.downcast::<Tuple>().filter(|_| param.has_type(SCHED_PARAM_TYPE.get()));
    let priority = items.and_then(|items| items.first());
    let priority =
        priority.ok_or_else(|| type_error!("must have a sched_param object"))?.to_i64()?;
    let sched_priority =
        priority.try_into().map_err(|_| error!(OverflowError, "sched_priority out of range"))?;
    Ok(c::sched_param { sched_priority })
}

/// Returns the highest priority of a policy.
///
/// CPython: Modules/posixmodule.c:8239 os_sched_get_priority_max_impl
#[clinic(sched_get_priority_max(policy))]
pub fn sched_get_priority_max(policy: i32) -> PyResult<i32> {
    Ok(raw::sched_get_priority_max(policy)?)
}

/// Returns the lowest priority of a policy.
///
/// CPython: Modules/posixmodule.c:8260 os_sched_get_priority_min_impl
#[clinic(sched_get_priority_min(policy))]
pub fn sched_get_priority_min(policy: i32) -> PyResult<i32> {
    Ok(raw::sched_get_priority_min(policy)?)
}

/// Returns the policy of a process, or of this one for 0.
///
/// CPython: Modules/posixmodule.c:8285 os_sched_getscheduler_impl
#[clinic(sched_getscheduler(pid, /))]
pub fn sched_getscheduler(pid: i32) -> PyResult<i32> {
    Ok(raw::sched_getscheduler(pid)?)
}

/// Sets the policy of a process, and its sched_param.
///
/// CPython: Modules/posixmodule.c:8386 os_sched_setscheduler_impl
#[clinic(sched_setscheduler(pid, policy, param, /))]
pub fn sched_setscheduler(pid: i32, policy: i32, param: &Object) -> PyResult<()> {
    Ok(raw::sched_setscheduler(pid, policy, &to_sched_param(param)?)?)
}

/// Returns the sched_param of a process.
///
/// CPython: Modules/posixmodule.c:8420 os_sched_getparam_impl
#[clinic(sched_getparam(pid, /))]
pub fn sched_getparam(pid: i32) -> PyResult<Ref<Tuple>> {
    Ok(structseq::new(&SCHED_PARAM_TYPE, [raw::sched_getparam(pid)?.sched_priority.into()]))
}

/// Sets the sched_param of a process.
///
/// CPython: Modules/posixmodule.c:8456 os_sched_setparam_impl
#[clinic(sched_setparam(pid, param, /))]
pub fn sched_setparam(pid: i32, param: &Object) -> PyResult<()> {
    Ok(raw::sched_setparam(pid, &to_sched_param(param)?)?)
}

/// Returns the seconds in a process's turn under SCHED_RR.
///
/// CPython: Modules/posixmodule.c:8483 os_sched_rr_get_interval_impl
#[clinic(sched_rr_get_interval(pid, /))]
pub fn sched_rr_get_interval(pid: i32) -> PyResult<f64> {
    Ok(timespec_to_seconds(raw::sched_rr_get_interval(pid)?.into()))
}

/// Lets another thread or process run.
///
/// CPython: Modules/posixmodule.c:8506 os_sched_yield_impl
#[clinic(sched_yield())]
pub fn sched_yield() -> PyResult<()> {
    Ok(gil::allow_threads(sched::sched_yield)?)
}

/// Limits a process to the processors that mask numbers.
///
/// CPython: Modules/posixmodule.c:8535 os_sched_setaffinity_impl
#[clinic(sched_setaffinity(pid, mask, /))]
pub fn sched_setaffinity(pid: i32, mask: &Object) -> PyResult<()> {
    let mut cpus = CpuSet::new();
    for cpu in mask.iterate()? {
        let cpu = cpu?;
        if !number::has_index(&cpu) {
            let found = cpu.ty().as_object().repr()?;
            return Err(type_error!("expected an iterator of ints, but iterator yielded {found}"));
        }
        match cpu.to_i64()? {
            ..0 => return Err(value_error!("negative CPU number")),
            0x7fff_ffff.. => return Err(error!(OverflowError, "CPU number too large")),
            // The system ignores processors that it does not have.
            cpu => _ = cpus.set(cpu as usize),
        }
    }
    Ok(sched::sched_setaffinity(Pid::from_raw(pid), &cpus)?)
}

/// Returns the set of processors on which a process may run.
///
/// CPython: Modules/posixmodule.c:8634 os_sched_getaffinity_impl
#[clinic(sched_getaffinity(pid, /))]
pub fn sched_getaffinity(pid: i32) -> PyResult<Ref<Set>> {
    let (cpus, set) = (sched::sched_getaffinity(Pid::from_raw(pid))?, Set::new());
    (0..CpuSet::count())
        .filter(|&cpu| cpus.is_set(cpu) == Ok(true))
        .try_for_each(|cpu| set.add(cpu))?;
    Ok(set)
}
