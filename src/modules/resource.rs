//! `resource`: what a process has used, and its limits.

use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::raw::control;
use pyspec_runtime::os::unistd::{SysconfVar, sysconf};
use pyspec_runtime::os::{self, Errno, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::sysmodule::audit;
use pyspec_runtime::{named_constants, struct_sequence};

struct_sequence! {
    /// What `getrusage` reports: two times in seconds, and then counts.
    ///
    /// CPython: Modules/resource.c:70 struct_rusage_desc
    pub static STRUCT_RUSAGE_TYPE = "resource.struct_rusage" {
        items: [
            "ru_utime: Seconds in the process's own code.",
            "ru_stime: Seconds in the kernel.",
            "ru_maxrss: The peak of resident memory.",
            "ru_ixrss: Shared memory over time.",
            "ru_idrss: Private data over time.",
            "ru_isrss: Stack over time.",
            "ru_minflt: Page faults served from memory.",
            "ru_majflt: Page faults served from disk.",
            "ru_nswap: Times swapped out.",
            "ru_inblock: Blocks read.",
            "ru_oublock: Blocks written.",
            "ru_msgsnd: Messages sent.",
            "ru_msgrcv: Messages received.",
            "ru_nsignals: Signals received.",
            "ru_nvcsw: Times that it gave up the processor.",
            "ru_nivcsw: Times that it was preempted.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Gives the resources that this process, its children or this thread have used.
///
/// CPython: Modules/resource.c:102 resource_getrusage_impl
#[clinic(getrusage(who, /))]
fn resource_getrusage(who: i32) -> PyResult<Ref<Tuple>> {
    let usage = match control::getrusage(who) {
        Err(Errno::EINVAL) => return Err(value_error!("invalid who parameter")),
        usage => usage?,
    };
    Ok(structseq::new(&STRUCT_RUSAGE_TYPE, usage_items(&usage)))
}

/// The items of a `struct_rusage`.
pub fn usage_items(usage: &c::rusage) -> Vec<Object> {
    let seconds = |time: c::timeval| time.tv_sec as f64 + time.tv_usec as f64 * 0.000_001;
    let times = [usage.ru_utime, usage.ru_stime].map(|time| seconds(time).into());
    let counts = [
        usage.ru_maxrss,
        usage.ru_ixrss,
        usage.ru_idrss,
        usage.ru_isrss,
        usage.ru_minflt,
        usage.ru_majflt,
        usage.ru_nswap,
        usage.ru_inblock,
        usage.ru_oublock,
        usage.ru_msgsnd,
        usage.ru_msgrcv,
        usage.ru_nsignals,
        usage.ru_nvcsw,
        usage.ru_nivcsw,
    ];
    times.into_iter().chain(counts.map(Object::from)).collect()
}

/// CPython: Modules/resource.c:152 py2rlim
fn parse_limit(limit: &Object) -> PyResult<u64> {
    let limit = number::index(limit)?;
    match limit.small() {
        Some(-1) => Ok(c::RLIM_INFINITY),
        _ if limit.is_negative() => Err(value_error!("Cannot convert negative int")),
        _ => limit
            .unsigned()
            .ok_or_else(|| error!(OverflowError, "Python int too large to convert to C rlim_t")),
    }
}

/// CPython: Modules/resource.c:181 py2rlimit
fn parse_limits(limits: &Object) -> PyResult<c::rlimit> {
    match &sequence::tuple(limits)?[..] {
        [soft, hard] => {
            Ok(c::rlimit { rlim_cur: parse_limit(soft)?, rlim_max: parse_limit(hard)? })
        }
        _ => Err(value_error!("expected a tuple of 2 integers")),
    }
}

/// Changes a limit if `new` is given, and gives what it was.
fn exchange(pid: i32, resource: u32, new: Option<c::rlimit>) -> Result<(Object, Object), Errno> {
    let show = |limit: u64| if limit == c::RLIM_INFINITY { Object::from(-1) } else { limit.into() };
    control::prlimit(pid, resource, new.as_ref())
        .map(|old| (show(old.rlim_cur), show(old.rlim_max)))
}

fn limit_error(errno: Errno) -> PyErr {
    match errno {
        Errno::EINVAL => value_error!("current limit exceeds maximum limit"),
        _ => errno.into(),
    }
}

fn checked(resource: i32) -> PyResult<u32> {
    match u32::try_from(resource) {
        Ok(resource @ ..=c::RLIMIT_RTTIME) => Ok(resource),
        _ => Err(value_error!("invalid resource specified")),
    }
}

/// Gives the soft and the hard limit on a resource.
///
/// CPython: Modules/resource.c:239 resource_getrlimit_impl
#[clinic(getrlimit(resource, /))]
fn resource_getrlimit(resource: i32) -> PyResult<(Object, Object)> {
    Ok(exchange(0, checked(resource)?, None)?)
}

/// Sets the soft and the hard limit on a resource.
///
/// CPython: Modules/resource.c:267 resource_setrlimit_impl
#[clinic(setrlimit(resource, limits, /))]
fn resource_setrlimit(resource: i32, limits: &Object) -> PyResult<()> {
    let resource = checked(resource)?;
    audit("resource.setrlimit", || (resource, limits))?;
    match exchange(0, resource, Some(parse_limits(limits)?)) {
        Err(Errno::EPERM) => Err(value_error!("not allowed to raise maximum limit")),
        outcome => outcome.map(drop).map_err(limit_error),
    }
}

/// Gives the limits of any process on a resource, and replaces them if `limits` is given.
///
/// CPython: Modules/resource.c:313 resource_prlimit_impl
#[clinic(prlimit(pid, resource, limits=None, /))]
fn resource_prlimit(
    pid: i32,
    resource: i32,
    limits: Option<&Object>,
) -> PyResult<(Object, Object)> {
    let resource = checked(resource)?;
    audit("resource.prlimit", || (pid, resource, limits))?;
    exchange(pid, resource, limits.map(parse_limits).transpose()?).map_err(limit_error)
}

/// Gives the size in bytes of a page of memory.
///
/// CPython: Modules/resource.c:359 resource_getpagesize_impl
#[clinic(getpagesize())]
fn resource_getpagesize() -> PyResult<Option<i64>> {
    Ok(sysconf(SysconfVar::PAGE_SIZE)?)
}

/// CPython: Modules/resource.c:389 resource_exec
fn resource_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("error", &exc::OSError)?;
    module.add("RLIMIT_OFILE", c::RLIMIT_NOFILE)?;
    os::add_constants(
        module,
        named_constants! {
            RLIMIT_CPU RLIMIT_FSIZE RLIMIT_DATA RLIMIT_STACK RLIMIT_CORE RLIMIT_NOFILE RLIMIT_AS
            RLIMIT_RSS RLIMIT_NPROC RLIMIT_MEMLOCK RLIMIT_MSGQUEUE RLIMIT_NICE RLIMIT_RTPRIO
            RLIMIT_RTTIME RLIMIT_SIGPENDING RUSAGE_SELF RUSAGE_CHILDREN RUSAGE_THREAD RLIM_INFINITY
        },
    )
}

/// CPython: Modules/resource.c:90 resourcemodule
#[builtin_module]
pub static RESOURCE_MODULE: ModuleDef = ModuleDef {
    name: "resource",
    methods: [
        resource_getrusage,
        resource_getrlimit,
        resource_prlimit,
        resource_setrlimit,
        resource_getpagesize,
    ],
    types: [STRUCT_RUSAGE_TYPE],
    exec: resource_exec,
};
