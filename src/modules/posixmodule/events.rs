//! Counters and timers that are read through a descriptor.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::os::sys::eventfd::{EfdFlags, EventFd};
use pyspec_runtime::os::{Fd, c, raw, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::{Round, Time};

use super::converters::Fileno;
use crate::timemodule::timespec_to_seconds;

/// Makes a counter, and returns its descriptor.
///
/// CPython: Modules/posixmodule.c:15327 os_eventfd_impl
#[clinic(eventfd(initval, flags=EFD_CLOEXEC))]
pub fn eventfd(value: &Object, flags: Option<i32>) -> PyResult<Fd> {
    let flags = flags.map_or(EfdFlags::EFD_CLOEXEC, EfdFlags::from_bits_retain);
    let counter = EventFd::from_value_and_flags(value.to_unsigned("unsigned int")?, flags)?;
    Ok(std::os::fd::OwnedFd::from(counter).into())
}

/// Waits until a counter is not zero, and takes its value.
///
/// CPython: Modules/posixmodule.c:15351 os_eventfd_read_impl
#[clinic(eventfd_read(fd))]
pub fn eventfd_read(fd: Fileno) -> PyResult<u64> {
    let mut value = [0; 8];
    gil::allow_threads(|| unistd::read(fd.0, &mut value))?;
    Ok(u64::from_ne_bytes(value))
}

/// Adds to a counter.
///
/// CPython: Modules/posixmodule.c:15375 os_eventfd_write_impl
#[clinic(eventfd_write(fd, value))]
pub fn eventfd_write(fd: Fileno, value: &Object) -> PyResult<()> {
    let value: u64 = value.to_unsigned("unsigned long long")?;
    Ok(gil::allow_threads(|| unistd::write(fd.0, &value.to_ne_bytes())).map(drop)?)
}

/// Makes a timer on a clock, and returns its descriptor.
///
/// CPython: Modules/posixmodule.c:10906 os_timerfd_create_impl
#[clinic(timerfd_create(clockid, /, *, flags=0))]
pub fn timerfd_create(clock: i32, flags: i32) -> PyResult<i32> {
    Ok(raw::timerfd_create(clock, flags | c::TFD_CLOEXEC)?)
}

fn set_timer(fd: Fileno, flags: i32, times: [Time; 2]) -> PyResult<c::itimerspec> {
    let [it_value, it_interval] = times.map(|time| *time.to_timespec().as_ref());
    Ok(raw::timerfd_settime(fd.0, flags, &c::itimerspec { it_interval, it_value })?)
}

/// CPython: Modules/posixmodule.c:10847 build_itimerspec
fn in_seconds(timer: c::itimerspec) -> (f64, f64) {
    (timespec_to_seconds(timer.it_value.into()), timespec_to_seconds(timer.it_interval.into()))
}

/// CPython: Modules/posixmodule.c:10869 build_itimerspec_ns
fn in_nanoseconds(timer: c::itimerspec) -> PyResult<(i64, i64)> {
    Ok((
        Time::from_timespec(timer.it_value.into())?.0,
        Time::from_timespec(timer.it_interval.into())?.0,
    ))
}

/// Sets a timer, in seconds, and returns its old setting.
///
/// CPython: Modules/posixmodule.c:10939 os_timerfd_settime_impl
#[clinic(timerfd_settime(fd, /, *, flags=0, initial=0.0, interval=0.0))]
pub fn timerfd_settime(
    fd: Fileno,
    flags: i32,
    initial: f64,
    interval: f64,
) -> PyResult<(f64, f64)> {
    let convert = |seconds: f64| Time::from_seconds(&seconds.into(), Round::Floor);
    set_timer(fd, flags, [convert(initial)?, convert(interval)?]).map(in_seconds)
}

/// Sets a timer, in nanoseconds, and returns its old setting.
///
/// CPython: Modules/posixmodule.c:10992 os_timerfd_settime_ns_impl
#[clinic(timerfd_settime_ns(fd, /, *, flags=0, initial=0, interval=0))]
pub fn timerfd_settime_ns(
    fd: Fileno,
    flags: i32,
    initial: i64,
    interval: i64,
) -> PyResult<(i64, i64)> {
    in_nanoseconds(set_timer(fd, flags, [Time(initial), Time(interval)])?)
}

/// Returns the seconds until a timer fires, and its interval.
///
/// CPython: Modules/posixmodule.c:11027 os_timerfd_gettime_impl
#[clinic(timerfd_gettime(fd, /))]
pub fn timerfd_gettime(fd: Fileno) -> PyResult<(f64, f64)> {
    Ok(in_seconds(raw::timerfd_gettime(fd.0)?))
}

/// Returns the nanoseconds until a timer fires, and its interval.
///
/// CPython: Modules/posixmodule.c:11053 os_timerfd_gettime_ns_impl
#[clinic(timerfd_gettime_ns(fd, /))]
pub fn timerfd_gettime_ns(fd: Fileno) -> PyResult<(i64, i64)> {
    in_nanoseconds(raw::timerfd_gettime(fd.0)?)
}
