//! The type `datetime`.

use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::_warnings::warn;
use pyspec_runtime::python::getargs::{ArgName, FromArg};
use pyspec_runtime::python::pytime::{Round, Time, object_to_fraction};

use super::calendar::{Clock, DAY, Day, SECOND};
use super::date::{DATE_TYPE, format_ctime};
use super::delta::{Delta, delta_total_seconds};
use super::moment::*;
use super::time::time_isoformat;
use super::zone::{ask_offset, check_tzinfo};
use super::{iso, local};

#[clinic(
    datetime(cls, year, month, day, hour = 0, minute = 0, second = 0, microsecond = 0, tzinfo = None, *, fold = 0),
    new = DATETIME_TYPE,
    parse_tuple,
    error_name = "",
    signature = None
)]
#[allow(clippy::too_many_arguments)]
fn datetime_from_fields(
    cls: &Ref<Type>,
    year: i32,
    month: i32,
    day: i32,
    hour: i32,
    minute: i32,
    second: i32,
    microsecond: i32,
    tzinfo: Object,
    fold: i32,
) -> PyResult<Object> {
    let (day, clock) = (Day { year, month, day }, Clock { hour, minute, second, microsecond });
    Moment { fold, ..Moment::datetime(day, clock, tzinfo) }.allocate(cls)
}

/// CPython: Modules/_datetimemodule.c:5378 datetime_new
#[slot]
fn datetime_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    Kind::DateTime.unpickle_or(cls, args, || datetime_from_fields::call(cls.as_object(), args))
}

/// A timestamp as seconds and microseconds.
type Timestamp = (i64, i64);

fn parse_timestamp(timestamp: &Object) -> PyResult<Timestamp> {
    object_to_fraction(timestamp, SECOND, Round::HalfEven)
}

fn now() -> PyResult<Timestamp> {
    let micros = Time::now()?.0.div_euclid(1000);
    Ok((micros.div_euclid(SECOND), micros.rem_euclid(SECOND)))
}

/// The naive datetime at a timestamp.
fn fields_at((seconds, microsecond): Timestamp, is_local: bool) -> PyResult<Moment> {
    let mut moment = Moment::at(seconds, is_local)?;
    moment.clock.microsecond = microsecond as i32;
    if is_local && local::is_repeated(seconds)? {
        moment.fold = 1;
    }
    Ok(moment)
}

/// The datetime at a timestamp in a zone, or the naive local one.
fn in_zone(
    cls: &Ref<Type>,
    zone: &Object,
    timestamp: impl FnOnce() -> PyResult<Timestamp>,
) -> PyResult<Object> {
    check_tzinfo(zone)?;
    let result = Moment { tzinfo: zone.clone(), ..fields_at(timestamp()?, zone.is_none())? }
        .construct(cls)?;
    if zone.is_none() { Ok(result) } else { zone.call_method(id!("fromutc"), &[result]) }
}

/// Returns the present date and time in a zone, or as a naive local one.
///
/// CPython: Modules/_datetimemodule.c:5612 datetime_datetime_now_impl
#[clinic(now(cls, tz = None))]
fn datetime_now(cls: &Ref<Type>, tz: &Object) -> PyResult<Object> {
    in_zone(cls, tz, now)
}

fn warn_of_naive_utc(method: &str, replacement: &str) -> PyResult<()> {
    let message = format_args!(
        "datetime.datetime.{method}() is deprecated and scheduled for removal in a future version. \
         Use timezone-aware objects to represent datetimes in UTC: datetime.datetime.{replacement}."
    );
    warn(&exc::DeprecationWarning, 1, message)
}

/// Returns the present date and time in UTC, without a zone. Deprecated.
///
/// CPython: Modules/_datetimemodule.c:5640 datetime_utcnow
#[clinic(utcnow(cls))]
fn datetime_utcnow(cls: &Ref<Type>) -> PyResult<Object> {
    warn_of_naive_utc("utcnow", "now(datetime.UTC)")?;
    fields_at(now()?, false)?.construct(cls)
}

/// Returns the date and time at a POSIX timestamp in a zone, or as a naive local one.
///
/// CPython: Modules/_datetimemodule.c:5654 datetime_fromtimestamp
#[clinic(fromtimestamp(cls, timestamp, tz = None), parse_tuple, signature = None)]
fn datetime_fromtimestamp(cls: &Ref<Type>, timestamp: &Object, tz: &Object) -> PyResult<Object> {
    in_zone(cls, tz, || parse_timestamp(timestamp))
}

/// Returns the date and time at a POSIX timestamp in UTC, without a zone. Deprecated.
///
/// CPython: Modules/_datetimemodule.c:5683 datetime_utcfromtimestamp
#[clinic(utcfromtimestamp(cls, timestamp, /), parse_tuple, varargs, signature = None)]
fn datetime_utcfromtimestamp(cls: &Ref<Type>, timestamp: &Object) -> PyResult<Object> {
    warn_of_naive_utc("utcfromtimestamp", "fromtimestamp(timestamp, datetime.UTC)")?;
    fields_at(parse_timestamp(timestamp)?, false)?.construct(cls)
}

/// Reads a datetime from a string, by a format like those of time.strptime().
#[clinic(strptime(cls, string, format, /), parse_tuple, varargs, signature = None)]
fn datetime_strptime(cls: &Ref<Type>, string: &Ref<Str>, format: &Ref<Str>) -> PyResult<Object> {
    Kind::DateTime.strptime(cls, string, format)
}

/// Joins a date and a time. The zone is that of the time, unless one is given.
///
/// CPython: Modules/_datetimemodule.c:5723 datetime_combine
#[clinic(combine(cls, date, time, tzinfo = ?), parse_tuple, signature = None)]
fn datetime_combine(
    cls: &Ref<Type>,
    date: &Object,
    time: &Object,
    tzinfo: Option<&Object>,
) -> PyResult<Object> {
    let argument = |position, value: &Object, kind: Kind| match value.downcast::<Moment>() {
        Some(moment) if kind.ty().check(value) => Ok(moment.clone()),
        _ => {
            let found = if value.is_none() { "None".into() } else { value.type_name().to_string() };
            Err(type_error!(
                "combine() argument {position} must be {}, not {found}",
                kind.ty().get().name()
            ))
        }
    };
    let (date, time) = (argument(1, date, Kind::Date)?, argument(2, time, Kind::Time)?);
    Moment { kind: Kind::DateTime, day: date.day, ..time.with_time([None; 4], tzinfo, None) }
        .construct(cls)
}

/// Reads a datetime in one of most formats of ISO 8601.
#[clinic(fromisoformat(cls, object, /))]
fn datetime_fromisoformat(cls: &Ref<Type>, text: &Object) -> PyResult<Object> {
    iso::parse(Kind::DateTime, text)?.construct(cls)
}

/// Returns the date alone.
#[clinic(date(self))]
fn datetime_date(this: &Moment) -> PyResult<Object> {
    Moment::date(this.day).into_object()
}

/// Returns the time alone, without the zone.
#[clinic(time(self))]
fn datetime_time(this: &Moment) -> PyResult<Object> {
    Moment { fold: this.fold, ..Moment::time(this.clock, none()) }.into_object()
}

/// Returns the time alone, with the zone.
#[clinic(timetz(self))]
fn datetime_timetz(this: &Moment) -> PyResult<Object> {
    Moment { fold: this.fold, ..Moment::time(this.clock, this.tzinfo.clone()) }.into_object()
}

/// Returns the date and time in the style of time.ctime().
#[clinic(ctime(self))]
fn datetime_ctime(this: &Moment) -> PyResult<String> {
    format_ctime(this.day, this.clock)
}

/// Returns the date and time as a time.struct_time.
///
/// CPython: Modules/_datetimemodule.c:6818 datetime_timetuple
#[clinic(timetuple(self))]
fn datetime_timetuple(this: &Ref<Moment>) -> PyResult<Object> {
    this.to_struct_time(moment_dst(this)?.map_or(-1, |saving| (saving.micros() != 0).into()))
}

fn mixed_subtraction() -> PyErr {
    type_error!("can't subtract offset-naive and offset-aware datetimes")
}

/// Returns the POSIX timestamp, as a float. A naive datetime is taken for a local one.
///
/// CPython: Modules/_datetimemodule.c:6894 datetime_timestamp
#[clinic(timestamp(self))]
fn datetime_timestamp(this: &Ref<Moment>) -> PyResult<Object> {
    if this.tzinfo.is_none() {
        let seconds = local::timestamp_of(this.reading(), this.fold != 0)?;
        return Ok((seconds as f64 + f64::from(this.clock.microsecond) / 1e6).into());
    }
    let offset = Moment::offset(this)?.ok_or_else(mixed_subtraction)?;
    delta_total_seconds(&Delta::from_micros(this.micros() - offset - Day::EPOCH.ordinal() * DAY))
}

/// Takes an offset away. The result is of the same class and zone.
fn without_offset(this: &Ref<Moment>, offset: &Delta) -> PyResult<Ref<Moment>> {
    Kind::DateTime
        .of(&Moment::shifted(this, -offset.micros())?)
        .cloned()
        .ok_or_else(PyErr::bad_argument)
}

/// Returns the date and time in UTC as a time.struct_time.
///
/// CPython: Modules/_datetimemodule.c:6965 datetime_utctimetuple
#[clinic(utctimetuple(self))]
fn datetime_utctimetuple(this: &Ref<Moment>) -> PyResult<Object> {
    match moment_utcoffset(this)? {
        Some(offset) => without_offset(this, &offset)?.to_struct_time(0),
        None => this.to_struct_time(0),
    }
}

/// The format unit `C`.
struct Character(u32);

impl FromArg<'_> for Character {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let found = match arg.downcast::<Str>() {
            Some(text) if text.len() == 1 => return Ok(Self(text.code_points().sum())),
            Some(text) => format!("a string of length {}", text.len()),
            None if arg.is_none() => "None".into(),
            None => arg.type_name().to_string(),
        };
        Err(type_error!("isoformat() argument 1 must be a unicode character, not {found}"))
    }
}

/// Returns the date and the time in the format of ISO 8601, with sep between them.
///
/// timespec is as for time.isoformat().
///
/// CPython: Modules/_datetimemodule.c:6263 datetime_isoformat
#[clinic(isoformat(self, sep = "T", timespec = "auto"), parse_tuple, signature = None)]
fn datetime_isoformat(this: &Ref<Moment>, sep: Character, timespec: &str) -> PyResult<Ref<Str>> {
    let mut text = StrWriter::new();
    text.push_str(&this.day.to_string());
    text.push(sep.0);
    text.push_str(&time_isoformat(this, timespec)?);
    text.try_finish()
}

/// CPython: Modules/_datetimemodule.c:6251 datetime_str
#[slot]
fn datetime_str(this: &Object) -> PyResult<Object> {
    this.call_method(id!("isoformat"), args![" "])
}

/// Returns a datetime that differs in the given fields.
///
/// CPython: Modules/_datetimemodule.c:6572 datetime_datetime_replace_impl
#[clinic(replace(
    self, year = unchanged, month = unchanged, day = unchanged, hour = unchanged, minute = unchanged,
    second = unchanged, microsecond = unchanged, tzinfo = unchanged, *, fold = unchanged
))]
#[allow(clippy::too_many_arguments)]
fn datetime_replace(
    this: &Ref<Moment>,
    year: Option<i32>,
    month: Option<i32>,
    day: Option<i32>,
    hour: Option<i32>,
    minute: Option<i32>,
    second: Option<i32>,
    microsecond: Option<i32>,
    tzinfo: Option<&Object>,
    fold: Option<i32>,
) -> PyResult<Object> {
    let day = this.day.replaced([year, month, day]);
    Moment { day, ..this.with_time([hour, minute, second, microsecond], tzinfo, fold) }
        .construct(&this.as_object().ty())
}

/// Returns the same moment in another zone, or in the local one. A naive datetime is taken for a
/// local one.
///
/// CPython: Modules/_datetimemodule.c:6720 datetime_astimezone
#[clinic(astimezone(self, tz = None), parse_tuple, signature = None)]
fn datetime_astimezone(this: &Ref<Moment>, tz: &Object) -> PyResult<Object> {
    check_tzinfo(tz)?;
    let mut own_zone = this.tzinfo.clone();
    let offset = loop {
        if own_zone.is(tz) && !tz.is_none() {
            return Ok(this.into());
        }
        match ask_offset(&own_zone, id!("utcoffset"), this.as_object())? {
            Some(offset) => break offset,
            None => own_zone = local::zone_of(this)?,
        }
    };
    let universal = without_offset(this, &offset)?;
    let zone = if tz.is_none() { local::zone_at(universal.reading())? } else { tz.clone() };
    let relabelled =
        universal.with_time([None; 4], Some(&zone), None).allocate(&universal.as_object().ty())?;
    zone.call_method(id!("fromutc"), &[relabelled])
}

/// CPython: Modules/_datetimemodule.c:6104 datetime_add
#[slot]
fn datetime_add(left: &Object, right: &Object) -> PyResult<Object> {
    let operands = Kind::DateTime.with_delta(left, right);
    operands.map_or_else(
        || Ok(not_implemented()),
        |(moment, delta)| Moment::shifted(moment, delta.micros()),
    )
}

/// CPython: Modules/_datetimemodule.c:6125 datetime_subtract
#[slot]
fn datetime_subtract(left: &Object, right: &Object) -> PyResult<Object> {
    match (Kind::DateTime.of(left), Kind::DateTime.of(right), right.downcast::<Delta>()) {
        (Some(left), Some(right), _) => {
            let difference = left.difference(right, Moment::offsets(left, right)?);
            Delta::from_micros(difference.ok_or_else(mixed_subtraction)?).into_object()
        }
        (Some(left), _, Some(delta)) => Moment::shifted(left, -delta.micros()),
        _ => Ok(not_implemented()),
    }
}

fn add_datetime_limits(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    let min = Moment::datetime(Day::MIN, Clock::default(), none());
    add_limits(dict, min, Moment::datetime(Day::MAX, Clock::MAX, none()), 1)
}

// The next three do as `date`'s. A type has special methods only for slots that are its own.

#[slot]
fn datetime_repr(this: &Ref<Moment>) -> PyResult<Ref<Str>> {
    moment_repr(this)
}

#[slot]
fn datetime_hash(this: &Ref<Moment>) -> PyResult<Hash> {
    moment_hash(this)
}

#[slot]
fn datetime_richcompare(this: &Ref<Moment>, other: &Object, op: CompareOp) -> PyResult<Object> {
    moment_richcompare(this, other, op)
}

/// datetime(year, month, day, hour=0, minute=0, second=0, microsecond=0, tzinfo=None, *, fold=0)
///
/// A date and a time of day, with or without a time zone.
///
/// CPython: Modules/_datetimemodule.c:32 PyDateTime_DateTimeType
#[builtin_type(shares = Moment)]
pub static DATETIME_TYPE: BuiltinType = TypeSpec {
    name: "datetime.datetime",
    base: DATE_TYPE,
    basicsize: 48,
    flags: BASETYPE,
    tp_new: datetime_new,
    tp_repr: datetime_repr,
    tp_hash: datetime_hash,
    tp_str: datetime_str,
    tp_richcompare: datetime_richcompare,
    nb_add: datetime_add,
    nb_subtract: datetime_subtract,
    methods: [
        datetime_now,
        datetime_utcnow,
        datetime_fromtimestamp,
        datetime_utcfromtimestamp,
        datetime_strptime,
        datetime_combine,
        datetime_fromisoformat,
        datetime_date,
        datetime_time,
        datetime_timetz,
        datetime_ctime,
        datetime_timetuple,
        datetime_timestamp,
        datetime_utctimetuple,
        datetime_isoformat,
        moment_utcoffset,
        moment_tzname,
        moment_dst,
        datetime_replace,
        moment_replace,
        datetime_astimezone,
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
    populate: add_datetime_limits,
};
