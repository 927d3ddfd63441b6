//! What the system says about itself, and its randomness.

use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::{self, Errno, Fd, c};
use pyspec_runtime::os::{FileRef, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::initconfig::config;
use pyspec_runtime::struct_sequence;

use super::converters::{Fileno, PathOrFd};
use super::descriptors::read_bytes;

struct_sequence! {
    /// The names of the system and of the machine.
    pub static UNAME_RESULT_TYPE = "posix.uname_result" {
        items: [
            "sysname: The operating system.",
            "nodename: The machine's name on the network.",
            "release: The kernel's release.",
            "version: The kernel's build.",
            "machine: The kind of processor.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Returns the names of the system and of the machine.
///
/// CPython: Modules/posixmodule.c:6314 os_uname_impl
#[clinic(uname())]
pub fn uname() -> PyResult<Ref<Tuple>> {
    let it = os::sys::utsname::uname()?;
    let names = [it.sysname(), it.nodename(), it.release(), it.version(), it.machine()];
    let names = names.into_iter().map(|name| decode_os(name).map(Object::from));
    Ok(structseq::new(&UNAME_RESULT_TYPE, names.collect::<PyResult<Vec<_>>>()?))
}

struct_sequence! {
    /// The seconds of processor time of this process and its children, and those of a clock.
    pub static TIMES_RESULT_TYPE = "posix.times_result" {
        items: [
            "user: Spent in the process's own code.",
            "system: Spent in the kernel on its behalf.",
            "children_user: Spent in its children's own code.",
            "children_system: Spent in the kernel on their behalf.",
            "elapsed: Passed since some fixed moment.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Returns the processor time that this process and its children have used.
///
/// CPython: Modules/posixmodule.c:10798 os_times_impl
#[clinic(times())]
pub fn times() -> PyResult<Ref<Tuple>> {
    let ((elapsed, used), per_second) = (raw::times()?, raw::sysconf(c::_SC_CLK_TCK)? as f64);
    let ticks = [used.tms_utime, used.tms_stime, used.tms_cutime, used.tms_cstime, elapsed];
    Ok(structseq::new(&TIMES_RESULT_TYPE, ticks.map(|ticks| (ticks as f64 / per_second).into())))
}

/// Returns the number of logical processors, or None if that is unknown.
///
/// CPython: Modules/posixmodule.c:15504 os_cpu_count_impl
#[clinic(cpu_count())]
pub fn cpu_count() -> Option<i64> {
    let online = || raw::sysconf(c::_SC_NPROCESSORS_ONLN).ok().filter(|&count| count > 0);
    config().cpu_count.map(i64::from).or_else(online)
}

/// Returns the system's load over the last 1, 5 and 15 minutes.
///
/// CPython: Modules/posixmodule.c:14853 os_getloadavg_impl
#[clinic(getloadavg())]
pub fn getloadavg() -> PyResult<(f64, f64, f64)> {
    raw::getloadavg().map(Into::into).map_err(|_| error!(OSError, "Load averages are unobtainable"))
}

/// Returns the message for an error number.
///
/// CPython: Modules/posixmodule.c:13259 os_strerror_impl
#[clinic(strerror(code, /))]
pub fn strerror(code: i32) -> PyResult<Ref<Str>> {
    decode_os(raw::strerror(code))
}

/// A setting's number, or its name in one of the module's tables.
///
/// CPython: Modules/posixmodule.c:13742 conv_confname
fn setting(module: &Object, table: &Ref<Str>, name: &Object) -> PyResult<i32> {
    let number = if name.is_instance::<Str>() {
        let unknown = |_| value_error!("unrecognized configuration name");
        module.get_attr(table)?.get_item(name).map_err(unknown)?
    } else {
        name.clone()
    };
    if !number::has_index(&number) {
        return Err(type_error!("configuration names must be strings or integers"));
    }
    number.to_i32()
}

/// Returns a numeric setting of the system.
///
/// CPython: Modules/posixmodule.c:14649 os_sysconf_impl
#[clinic(sysconf(module, name, /))]
pub fn sysconf(module: &Object, name: &Object) -> PyResult<i64> {
    Ok(raw::sysconf(setting(module, id!(sysconf_names), name)?)?)
}

/// Returns a textual setting of the system, or None if it has no value.
///
/// CPython: Modules/posixmodule.c:14101 os_confstr_impl
#[clinic(confstr(module, name, /))]
pub fn confstr(module: &Object, name: &Object) -> PyResult<Option<Ref<Str>>> {
    raw::confstr(setting(module, id!(confstr_names), name)?)?.map(decode_os).transpose()
}

/// Returns a limit that applies to a file, or -1 if there is none.
///
/// CPython: Modules/posixmodule.c:13911 os_pathconf_impl
#[clinic(pathconf(module, path, name))]
pub fn pathconf(module: &Object, path: PathOrFd, name: &Object) -> PyResult<i64> {
    let file =
        if path.fd.is_none() && path.is_nameless() { FileRef::Fd(Fd(-1)) } else { path.file(true) };
    raw::pathconf(file, setting(module, id!(pathconf_names), name)?)
        .map_err(|errno| if errno == Errno::EINVAL { errno.into() } else { path.error(errno) })
}

/// Returns a limit that applies to an open file, or -1 if there is none.
///
/// CPython: Modules/posixmodule.c:13881 os_fpathconf_impl
#[clinic(fpathconf(module, fd, name, /))]
pub fn fpathconf(module: &Object, fd: Fileno, name: &Object) -> PyResult<i64> {
    Ok(raw::pathconf(FileRef::Fd(fd.0), setting(module, id!(pathconf_names), name)?)?)
}

/// Returns at most size random bytes.
///
/// CPython: Modules/posixmodule.c:16778 os_getrandom_impl
#[clinic(getrandom(size, flags = 0))]
pub fn getrandom(size: isize, flags: i32) -> PyResult<Ref<Bytes>> {
    read_bytes(size, |buffer| os::blocking(|| os::getrandom(buffer, flags as u32)))
}

/// Returns size random bytes that are fit for cryptography.
///
/// CPython: Modules/posixmodule.c:15270 os_urandom_impl
#[clinic(urandom(size, /))]
pub fn urandom(size: isize) -> PyResult<Ref<Bytes>> {
    if size < 0 {
        return Err(value_error!("negative argument not allowed"));
    }
    read_bytes(size, |buffer| {
        let mut filled = 0;
        while filled < buffer.len() {
            filled += os::blocking(|| os::getrandom(&mut buffer[filled..], 0))?;
        }
        Ok(filled)
    })
}
