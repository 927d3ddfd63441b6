//! The type `time`.

use pyspec_runtime::prelude::*;

use super::calendar::Clock;
use super::iso;
use super::moment::*;
use super::strftime::moment_strftime;

#[clinic(
    time(cls, hour = 0, minute = 0, second = 0, microsecond = 0, tzinfo = None, *, fold = 0),
    new = TIME_TYPE,
    parse_tuple,
    error_name = "",
    signature = None
)]
fn time_from_fields(
    cls: &Ref<Type>,
    hour: i32,
    minute: i32,
    second: i32,
    microsecond: i32,
    tzinfo: Object,
    fold: i32,
) -> PyResult<Object> {
    Moment { fold, ..Moment::time(Clock { hour, minute, second, microsecond }, tzinfo) }
        .allocate(cls)
}

/// CPython: Modules/_datetimemodule.c:4653 time_new
#[slot]
fn time_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    Kind::Time.unpickle_or(cls, args, || time_from_fields::call(cls.as_object(), args))
}

/// Reads a time from a string, by a format like those of time.strptime().
#[clinic(strptime(cls, string, format, /), parse_tuple, varargs, signature = None)]
fn time_strptime(cls: &Ref<Type>, string: &Ref<Str>, format: &Ref<Str>) -> PyResult<Object> {
    Kind::Time.strptime(cls, string, format)
}

/// Returns the time as HH:MM:SS.ffffff, and then its offset if it has one.
///
/// timespec is the last unit to show: 'hours', 'minutes', 'seconds', 'milliseconds' or
/// 'microseconds'. 'auto' shows microseconds unless there are none.
///
/// CPython: Modules/_datetimemodule.c:4804 time_isoformat
#[clinic(isoformat(self, timespec = "auto"), parse_tuple, signature = None)]
pub fn time_isoformat(this: &Ref<Moment>, timespec: &str) -> PyResult<String> {
    Ok(this.clock.format(timespec)? + &Moment::format_offset(this, ":")?)
}

/// Returns a time that differs in the given fields.
///
/// CPython: Modules/_datetimemodule.c:5051 datetime_time_replace_impl
#[clinic(replace(
    self, hour = unchanged, minute = unchanged, second = unchanged, microsecond = unchanged,
    tzinfo = unchanged, *, fold = unchanged
))]
fn time_replace(
    this: &Ref<Moment>,
    hour: Option<i32>,
    minute: Option<i32>,
    second: Option<i32>,
    microsecond: Option<i32>,
    tzinfo: Option<&Object>,
    fold: Option<i32>,
) -> PyResult<Object> {
    this.with_time([hour, minute, second, microsecond], tzinfo, fold)
        .construct(&this.as_object().ty())
}

/// Reads a time in a format of ISO 8601.
///
/// CPython: Modules/_datetimemodule.c:5061 time_fromisoformat
#[clinic(fromisoformat(cls, object, /))]
fn time_fromisoformat(cls: &Ref<Type>, text: &Object) -> PyResult<Object> {
    iso::parse(Kind::Time, text)?.construct(cls)
}

/// time(hour=0, minute=0, second=0, microsecond=0, tzinfo=None, *, fold=0)
///
/// A time of day, with or without a time zone.
///
/// CPython: Modules/_datetimemodule.c:33 PyDateTime_TimeType
#[builtin_type(shares = Moment)]
pub static TIME_TYPE: BuiltinType = TypeSpec {
    name: "datetime.time",
    basicsize: 40,
    flags: BASETYPE,
    tp_new: time_new,
    tp_repr: moment_repr,
    tp_hash: moment_hash,
    tp_str: moment_str,
    tp_richcompare: moment_richcompare,
    methods: [
        time_strptime,
        time_isoformat,
        moment_strftime,
        moment_format,
        moment_utcoffset,
        moment_tzname,
        moment_dst,
        time_replace,
        moment_replace,
        time_fromisoformat,
        moment_reduce_ex,
        moment_reduce,
    ],
    getset: [
        ("hour", get_hour),
        ("minute", get_minute),
        ("second", get_second),
        ("microsecond", get_microsecond),
        ("tzinfo", get_tzinfo),
        ("fold", get_fold),
    ],
    populate: |_, dict| {
        add_limits(
            dict,
            Moment::time(Clock::default(), none()),
            Moment::time(Clock::MAX, none()),
            1,
        )
    },
};
