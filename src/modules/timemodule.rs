//! `time`: clocks, sleeping, and the C library's calendar.

use std::ffi::CString;

use pyspec_runtime::objects::namespaceobject::Namespace;
use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::objects::unicodeobject::codecs::decode_locale;
use pyspec_runtime::os;
use pyspec_runtime::os::raw::{self, BrokenDownTime};
use pyspec_runtime::os::sys::time::TimeSpec;
use pyspec_runtime::os::time::{ClockId, ClockNanosleepFlags};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::getargs::parse_int;
use pyspec_runtime::python::pytime::{self, NS_PER_SECOND, Round, Time};
use pyspec_runtime::python::{import, sysmodule};
use pyspec_runtime::{named_constants, struct_sequence};

use crate::signalmodule::running_thread;

/// Each clock has a function for seconds and one for nanoseconds, and an entry in `CLOCKS`.
macro_rules! clocks {
    ($($(#[$doc:meta])* $name:ident, $name_ns:ident: $clock:ident;)*) => {
        $(
            $(#[$doc])*
            #[clinic($name(), signature = "($self, /)")]
            fn $name() -> PyResult<f64> {
                Ok(Time::of_clock(ClockId::$clock)?.to_seconds())
            }

            /// Reads the clock of the same name without `_ns`, in whole nanoseconds.
            #[clinic($name_ns(), signature = "($self, /)")]
            fn $name_ns() -> PyResult<i64> {
                Ok(Time::of_clock(ClockId::$clock)?.0)
            }
        )*

        const CLOCKS: &[(&str, ClockId, &str)] =
            &[$((stringify!($name), ClockId::$clock, stringify!($clock))),*];
    };
}

clocks! {
    /// Returns the seconds since 1970 began in UTC.
    ///
    /// CPython: Modules/timemodule.c:108 time_time
    time, time_ns: CLOCK_REALTIME;
    /// Returns the seconds of a clock that never goes back.
    ///
    /// CPython: Modules/timemodule.c:1208 time_monotonic
    monotonic, monotonic_ns: CLOCK_MONOTONIC;
    /// Returns the seconds of the finest clock for measuring intervals.
    ///
    /// CPython: Modules/timemodule.c:1239 time_perf_counter
    perf_counter, perf_counter_ns: CLOCK_MONOTONIC;
    /// Returns the seconds of processor time that this process has used.
    ///
    /// CPython: Modules/timemodule.c:1427 time_process_time
    process_time, process_time_ns: CLOCK_PROCESS_CPUTIME_ID;
    /// Returns the seconds of processor time that this thread has used.
    ///
    /// CPython: Modules/timemodule.c:1602 time_thread_time
    thread_time, thread_time_ns: CLOCK_THREAD_CPUTIME_ID;
}

pub fn timespec_to_seconds(time: TimeSpec) -> f64 {
    time.tv_sec() as f64 + time.tv_nsec() as f64 * 1e-9
}

/// Describes the clock behind one of this module's functions.
///
/// CPython: Modules/timemodule.c:1640 time_get_clock_info
#[clinic(get_clock_info(name, /), parse_tuple, signature = None)]
fn get_clock_info(name: &str) -> PyResult<Ref<Namespace>> {
    let clock = CLOCKS.iter().find(|(known, ..)| *known == name);
    let (_, clock, constant) = clock.ok_or_else(|| value_error!("unknown clock"))?;
    let info = Dict::new();
    info.set(id!(implementation), format!("clock_gettime({constant})"))?;
    info.set(id!(monotonic), *clock != ClockId::CLOCK_REALTIME)?;
    info.set(id!(adjustable), *clock == ClockId::CLOCK_REALTIME)?;
    info.set(id!(resolution), timespec_to_seconds(clock.res()?))?;
    Namespace::new(&info)
}

/// CPython: Modules/timemodule.c:186 time_clockid_converter
fn to_clock(id: &Object) -> PyResult<ClockId> {
    let refuse = |_| type_error!("clk_id should be integer, not {}", id.ty().short_name());
    id.to_i32().map(ClockId::from_raw).map_err(refuse)
}

/// Reads a clock, in seconds.
///
/// CPython: Modules/timemodule.c:228 time_clock_gettime_impl
#[clinic(clock_gettime(clk_id, /))]
fn clock_gettime(clock: &Object) -> PyResult<f64> {
    Ok(timespec_to_seconds(to_clock(clock)?.now()?))
}

/// Reads a clock, in nanoseconds.
///
/// CPython: Modules/timemodule.c:250 time_clock_gettime_ns_impl
#[clinic(clock_gettime_ns(clk_id, /))]
fn clock_gettime_ns(clock: &Object) -> PyResult<i64> {
    Ok(Time::of_clock(to_clock(clock)?)?.0)
}

/// Sets a clock, in seconds.
///
/// CPython: Modules/timemodule.c:270 time_clock_settime
#[clinic(clock_settime(clk_id, time, /), parse_tuple, signature = None)]
fn clock_settime(clock: i32, time: &Object) -> PyResult<()> {
    Ok(ClockId::from_raw(clock).set_time(Time::from_seconds(time, Round::Floor)?.to_timespec())?)
}

/// Sets a clock, in nanoseconds.
///
/// CPython: Modules/timemodule.c:301 time_clock_settime_ns
#[clinic(clock_settime_ns(clk_id, time, /), parse_tuple, error_name = "clock_settime", signature = None)]
fn clock_settime_ns(clock: i32, time: &Object) -> PyResult<()> {
    Ok(ClockId::from_raw(clock).set_time(Time::from_nanoseconds(time)?.to_timespec())?)
}

/// Returns the smallest step of a clock, in seconds.
///
/// CPython: Modules/timemodule.c:336 time_clock_getres
#[clinic(clock_getres(clk_id, /), parse_tuple, signature = None)]
fn clock_getres(clock: i32) -> PyResult<f64> {
    Ok(timespec_to_seconds(ClockId::from_raw(clock).res()?))
}

/// Returns the clock that measures a thread's processor time.
///
/// CPython: Modules/timemodule.c:367 time_pthread_getcpuclockid
#[clinic(pthread_getcpuclockid(thread_id, /), parse_tuple, signature = None)]
fn pthread_getcpuclockid(thread: &Int) -> PyResult<i32> {
    Ok(raw::thread_clock(running_thread(thread.to_u64_mask())?)?)
}

/// Waits for a number of seconds, which may have a fraction.
///
/// CPython: Modules/timemodule.c:394 time_sleep
#[clinic(sleep(object, /), signature = "($self, object, /)")]
fn sleep(seconds: &Object) -> PyResult<()> {
    sysmodule::audit("time.sleep", || (seconds,))?;
    let length = Time::from_seconds(seconds, Round::Up)?;
    if length.0 < 0 {
        return Err(value_error!("sleep length must be non-negative"));
    }
    let (deadline, flags) = (length.deadline().to_timespec(), ClockNanosleepFlags::TIMER_ABSTIME);
    os::blocking(|| os::time::clock_nanosleep(ClockId::CLOCK_MONOTONIC, flags, &deadline).map(drop))
}

struct_sequence! {
    /// A date and a time of day. Months, and days of the year, count from 1, and Monday is 0.
    pub static STRUCT_TIME_TYPE = "time.struct_time" {
        items: [
            "tm_year: The year, with its century.",
            "tm_mon: The month, from 1 to 12.",
            "tm_mday: The day of the month, from 1 to 31.",
            "tm_hour: The hour, from 0 to 23.",
            "tm_min: The minute, from 0 to 59.",
            "tm_sec: The second, from 0 to 61.",
            "tm_wday: The day of the week, with Monday as 0.",
            "tm_yday: The day of the year, from 1 to 366.",
            "tm_isdst: 1 in summer time, 0 outside it, -1 if unknown.",
        ],
        hidden: [
            "tm_zone: The zone's short name.",
            "tm_gmtoff: The seconds east of UTC.",
        ],
        flags: HEAPTYPE,
    }
}

pub fn zone_name(time: &BrokenDownTime) -> PyResult<Ref<Str>> {
    decode_locale(time.zone.as_deref().unwrap_or_default().to_bytes(), Some("surrogateescape"))
}

/// CPython: Modules/timemodule.c:457 tmtotuple
fn to_struct_time(time: &BrokenDownTime) -> PyResult<Ref<Tuple>> {
    let tm = &time.fields;
    let items = args![
        tm.tm_year.wrapping_add(1900),
        tm.tm_mon + 1,
        tm.tm_mday,
        tm.tm_hour,
        tm.tm_min,
        tm.tm_sec,
        (tm.tm_wday + 6) % 7,
        tm.tm_yday + 1,
        tm.tm_isdst,
        zone_name(time)?,
        tm.tm_gmtoff
    ];
    Ok(structseq::new(&STRUCT_TIME_TYPE, items.clone()))
}

/// CPython: Modules/timemodule.c:508 parse_time_t_args
fn break_down(seconds: Option<&Object>, is_local: bool) -> PyResult<BrokenDownTime> {
    let seconds = match seconds {
        Some(seconds) => pytime::object_to_time_t(seconds, Round::Floor)?,
        None => Time::now()?.0.div_euclid(NS_PER_SECOND),
    };
    Ok(BrokenDownTime::new(seconds, is_local)?)
}

/// Turns seconds since 1970, or the present, into a struct_time in UTC.
///
/// CPython: Modules/timemodule.c:527 time_gmtime
#[clinic(gmtime(seconds=None, /), parse_tuple, signature = None)]
fn gmtime(seconds: Option<&Object>) -> PyResult<Ref<Tuple>> {
    to_struct_time(&break_down(seconds, false)?)
}

/// Turns seconds since 1970, or the present, into a struct_time in the local zone.
///
/// CPython: Modules/timemodule.c:571 time_localtime
#[clinic(localtime(seconds=None, /), parse_tuple, signature = None)]
fn localtime(seconds: Option<&Object>) -> PyResult<Ref<Tuple>> {
    to_struct_time(&break_down(seconds, true)?)
}

/// CPython: Modules/timemodule.c:611 gettmarg
fn from_struct_time(tuple: &Object, function: &str) -> PyResult<BrokenDownTime> {
    let items = tuple.downcast::<Tuple>();
    let items = items.ok_or_else(|| type_error!("Tuple or struct_time argument required"))?;
    if items.len() != 9 {
        return Err(type_error!("{function}(): illegal time tuple argument"));
    }
    let items = items.iter().map(parse_int).collect::<PyResult<Vec<_>>>()?;
    let mut time = BrokenDownTime::default();
    let tm = &mut time.fields;
    tm.tm_year =
        items[0].checked_sub(1900).ok_or_else(|| error!(OverflowError, "year out of range"))?;
    (tm.tm_mon, tm.tm_mday) = (items[1].wrapping_sub(1), items[2]);
    (tm.tm_hour, tm.tm_min, tm.tm_sec) = (items[3], items[4], items[5]);
    (tm.tm_wday, tm.tm_yday) = (items[6].wrapping_add(1) % 7, items[7].wrapping_sub(1));
    tm.tm_isdst = items[8];
    if let (true, [zone, offset]) = (tuple.has_type(STRUCT_TIME_TYPE.get()), tuple.fields()) {
        if let Some(zone) = zone.get().filter(|it| !it.is_none()) {
            let zone = zone.downcast::<Str>().ok_or_else(PyErr::bad_argument)?.as_utf8()?;
            time.zone = zone.split('\0').next().and_then(|zone| CString::new(zone).ok());
        }
        tm.tm_gmtoff = offset.get().filter(|it| !it.is_none()).map_or(Ok(0), |it| it.to_i64())?;
    }
    Ok(time)
}

/// The given time with each field checked, or else the present. A zero stands for a one.
///
/// CPython: Modules/timemodule.c:679 checktm
fn checked_time(tuple: Option<&Object>, function: &str) -> PyResult<BrokenDownTime> {
    let Some(tuple) = tuple else { return break_down(None, true) };
    let mut time = from_struct_time(tuple, function)?;
    let tm = &mut time.fields;
    for (name, field, accepted, least) in [
        ("month", &mut tm.tm_mon, -1..=11, 0),
        ("day of month", &mut tm.tm_mday, 0..=31, 1),
        ("hour", &mut tm.tm_hour, 0..=23, 0),
        ("minute", &mut tm.tm_min, 0..=59, 0),
        ("seconds", &mut tm.tm_sec, 0..=61, 0),
        ("day of week", &mut tm.tm_wday, 0..=6, 0),
        ("day of year", &mut tm.tm_yday, -1..=365, 0),
    ] {
        if !accepted.contains(field) {
            return Err(value_error!("{name} out of range"));
        }
        *field = least.max(*field);
    }
    tm.tm_isdst = tm.tm_isdst.clamp(-1, 1);
    Ok(time)
}

/// Writes a struct_time, or the present, by a format of the C library's strftime.
///
/// CPython: Modules/timemodule.c:870 time_strftime
#[clinic(strftime(format, time=?, /), parse_tuple, signature = None)]
fn strftime(format: &Str, time: Option<&Object>) -> PyResult<Ref<Str>> {
    let (time, mut text) = (checked_time(time, "strftime")?, StrWriter::new());
    check_room::<[u8; 4]>(format.len())?;
    let mut rest = format.code_points().peekable();
    // The C library is given only runs of ASCII.
    while rest.peek().is_some() {
        let run = std::iter::from_fn(|| rest.next_if(|it| (1..128).contains(it)));
        let run = CString::new(run.map(|it| it as u8).collect::<Vec<_>>()).unwrap_or_default();
        let formatted = format_run(&time, &run)?;
        text.push_string(&formatted);
        while let Some(literal) = rest.next_if(|&it| it != u32::from(b'%')) {
            text.push(literal);
        }
    }
    text.try_finish()
}

/// An empty result may mean that the buffer was too small.
///
/// CPython: Modules/timemodule.c:784 time_strftime1
fn format_run(time: &BrokenDownTime, format: &CString) -> PyResult<Ref<Str>> {
    let mut buffer = vec![0; 1024];
    loop {
        let length = time.format(format, &mut buffer);
        if length > 0 || buffer.len() >= 256 * format.count_bytes() {
            return decode_locale(&buffer[..length], Some("surrogateescape"));
        }
        buffer.try_reserve(buffer.len())?;
        buffer.resize(2 * buffer.len(), 0);
    }
}

/// CPython: Modules/timemodule.c:1014 _asctime
fn describe(time: &BrokenDownTime) -> String {
    let tm = &time.fields;
    let day = &"SunMonTueWedThuFriSat"[3 * tm.tm_wday as usize..][..3];
    let month = &"JanFebMarAprMayJunJulAugSepOctNovDec"[3 * tm.tm_mon as usize..][..3];
    let year = tm.tm_year.wrapping_add(1900);
    format!(
        "{day} {month}{:3} {:02}:{:02}:{:02} {year}",
        tm.tm_mday, tm.tm_hour, tm.tm_min, tm.tm_sec
    )
}

/// Writes a struct_time, or the present, as 'Sat Jan  2 09:05:00 2027'.
///
/// CPython: Modules/timemodule.c:1035 time_asctime
#[clinic(asctime(time=?, /), varargs, signature = None)]
fn asctime(time: Option<&Object>) -> PyResult<String> {
    Ok(describe(&checked_time(time, "asctime")?))
}

/// Does what asctime(localtime(seconds)) does.
///
/// CPython: Modules/timemodule.c:1066 time_ctime
#[clinic(ctime(seconds=None, /), parse_tuple, signature = None)]
fn ctime(seconds: Option<&Object>) -> PyResult<String> {
    Ok(describe(&break_down(seconds, true)?))
}

/// Turns a struct_time in the local zone into seconds since 1970.
///
/// CPython: Modules/timemodule.c:1086 time_mktime
#[clinic(mktime(object, /), signature = "($self, object, /)")]
fn mktime(time: &Object) -> PyResult<f64> {
    let seconds = from_struct_time(time, "mktime")?.to_seconds();
    Ok(seconds.ok_or_else(|| error!(OverflowError, "mktime argument out of range"))? as f64)
}

/// strptime(string, format) -> struct_time
///
/// Reads a time that is written in a format of strftime().
///
/// CPython: Modules/timemodule.c:990 time_strptime
#[clinic(strptime(..), varargs)]
fn strptime(args: &[Object]) -> PyResult<Object> {
    import::import_module_attr("_strptime", "_strptime_time")?.call(args)
}

/// Reads the local zone from TZ again, and updates timezone, altzone, daylight and tzname.
///
/// CPython: Modules/timemodule.c:1168 time_tzset
#[clinic(tzset(), signature = "($self, /)")]
fn tzset() -> PyResult<()> {
    let module = import::import_module("time")?;
    raw::tzset();
    module.downcast::<Module>().map_or(Ok(()), |module| init_timezone(module))
}

/// Compares the local zone in January and in July of this year.
///
/// CPython: Modules/timemodule.c:1791 init_timezone
fn init_timezone(module: &Module) -> PyResult<()> {
    const YEAR: i64 = (365 * 24 + 6) * 3600;
    let start = Time::now()?.0 / NS_PER_SECOND / YEAR * YEAR;
    let mut seasons =
        [BrokenDownTime::new(start, true)?, BrokenDownTime::new(start + YEAR / 2, true)?];
    seasons.sort_by_key(|time| time.fields.tm_gmtoff);
    let [standard, summer] = &seasons;
    module.add("timezone", -standard.fields.tm_gmtoff)?;
    module.add("altzone", -summer.fields.tm_gmtoff)?;
    module.add("daylight", i32::from(standard.fields.tm_gmtoff != summer.fields.tm_gmtoff))?;
    module.add("tzname", (zone_name(standard)?, zone_name(summer)?))
}

/// CPython: Modules/timemodule.c:1987 time_exec
fn time_exec(module: &Ref<Module>) -> PyResult<()> {
    init_timezone(module)?;
    let clocks = named_constants! {
        CLOCK_REALTIME CLOCK_MONOTONIC CLOCK_MONOTONIC_RAW CLOCK_PROCESS_CPUTIME_ID
        CLOCK_THREAD_CPUTIME_ID CLOCK_BOOTTIME CLOCK_TAI
    };
    os::add_constants(module, clocks)?;
    module.add("_STRUCT_TM_ITEMS", 11)
}

/// Reads clocks, and converts between seconds since 1970, calendar fields and text.
#[builtin_module]
pub static TIME_MODULE: ModuleDef = ModuleDef {
    name: "time",
    methods: [
        time,
        time_ns,
        clock_gettime,
        clock_gettime_ns,
        clock_settime,
        clock_settime_ns,
        clock_getres,
        pthread_getcpuclockid,
        sleep,
        gmtime,
        localtime,
        asctime,
        ctime,
        mktime,
        strftime,
        strptime,
        tzset,
        monotonic,
        monotonic_ns,
        process_time,
        process_time_ns,
        thread_time,
        thread_time_ns,
        perf_counter,
        perf_counter_ns,
        get_clock_info,
    ],
    types: [STRUCT_TIME_TYPE],
    exec: time_exec,
};
