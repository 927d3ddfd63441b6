//! The types `tzinfo` and `timezone`, and the checked ways of asking a time zone something.

use pyspec_runtime::objects::typeobject::{BaseObject, get_state};
use pyspec_runtime::prelude::*;

use super::calendar::{DAY, SECOND};
use super::delta::{Delta, delta_hash};
use super::moment::{Kind, Moment};

/// CPython: Modules/_datetimemodule.c:1481 check_tzinfo_subclass
pub fn check_tzinfo(tzinfo: &Object) -> PyResult<()> {
    if tzinfo.is_none() || TZINFO_TYPE.check(tzinfo) {
        return Ok(());
    }
    Err(type_error!(
        "tzinfo argument must be None or of a tzinfo subclass, not type '{}'",
        tzinfo.type_name()
    ))
}

fn check_offset(offset: &Ref<Delta>) -> PyResult<Ref<Delta>> {
    if offset.micros().abs() < DAY.into() {
        return Ok(offset.clone());
    }
    Err(value_error!(
        "offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24), not {}",
        offset.as_object().repr()?
    ))
}

fn ask(tzinfo: &Object, method: &Ref<Str>, argument: &Object) -> PyResult<Option<Object>> {
    if tzinfo.is_none() {
        return Ok(None);
    }
    Ok(Some(tzinfo.call_attribute(method, args![argument])?).filter(|answer| !answer.is_none()))
}

/// CPython: Modules/_datetimemodule.c:1517 call_tzinfo_method
pub fn ask_offset(
    tzinfo: &Object,
    method: &Ref<Str>,
    argument: &Object,
) -> PyResult<Option<Ref<Delta>>> {
    let Some(answer) = ask(tzinfo, method, argument)? else { return Ok(None) };
    match answer.downcast::<Delta>() {
        Some(offset) => check_offset(offset).map(Some),
        None => Err(type_error!(
            "tzinfo.{method}() must return None or timedelta, not '{:.200}'",
            answer.type_name()
        )),
    }
}

/// CPython: Modules/_datetimemodule.c:1589 call_tzname
pub fn ask_name(tzinfo: &Object, argument: &Object) -> PyResult<Option<Object>> {
    match ask(tzinfo, id!("tzname"), argument)? {
        Some(name) if !name.is_instance::<Str>() => Err(type_error!(
            "tzinfo.tzname() must return None or a string, not '{}'",
            name.type_name()
        )),
        name => Ok(name),
    }
}

/// CPython: Modules/_datetimemodule.c:4084 tzinfo_nogo
fn abstract_method(name: &str) -> PyResult<()> {
    Err(error!(NotImplementedError, "a tzinfo subclass must implement {name}()"))
}

/// Returns the name of the zone at that datetime.
#[clinic(tzname(self, object, /))]
fn tzinfo_tzname(_this: &Object, _when: &Object) -> PyResult<()> {
    abstract_method("tzname")
}

/// Returns how far the zone is ahead of UTC at that datetime, as a timedelta.
#[clinic(utcoffset(self, object, /))]
fn tzinfo_utcoffset(_this: &Object, _when: &Object) -> PyResult<()> {
    abstract_method("utcoffset")
}

/// Returns how much of the offset at that datetime is daylight saving, as a timedelta.
#[clinic(dst(self, object, /))]
fn tzinfo_dst(_this: &Object, _when: &Object) -> PyResult<()> {
    abstract_method("dst")
}

fn fromutc_argument<'a>(zone: &Object, argument: &'a Object) -> PyResult<&'a Ref<Moment>> {
    match Kind::DateTime.of(argument) {
        Some(moment) if moment.tzinfo.is(zone) => Ok(moment),
        Some(_) => Err(value_error!("fromutc: dt.tzinfo is not self")),
        None => Err(type_error!("fromutc: argument must be a datetime")),
    }
}

/// Is given a datetime of this zone whose fields are those of UTC, and returns the local one.
///
/// CPython: Modules/_datetimemodule.c:4120 tzinfo_fromutc
#[clinic(fromutc(self, object, /))]
fn tzinfo_fromutc(this: &Object, when: &Object) -> PyResult<Object> {
    let moment = fromutc_argument(this, when)?;
    let required = |method| {
        ask_offset(this, method, when)?
            .ok_or_else(|| value_error!("fromutc: non-None {method}() result required"))
    };
    let standard_offset = required(id!("utcoffset"))?.micros() - required(id!("dst"))?.micros();
    let standard = Moment::shifted(moment, standard_offset)?;
    let saving = ask_offset(this, id!("dst"), &standard)?.ok_or_else(|| {
        value_error!("fromutc: tz.dst() gave inconsistent results; cannot convert")
    })?;
    match saving.micros() {
        0 => Ok(standard),
        saving => {
            Moment::shifted(Kind::DateTime.of(&standard).ok_or_else(PyErr::bad_argument)?, saving)
        }
    }
}

/// Tells pickle how to rebuild the object.
///
/// CPython: Modules/_datetimemodule.c:4198 tzinfo_reduce
#[clinic(__reduce__(self))]
fn tzinfo_reduce(this: &Object) -> PyResult<Object> {
    let arguments = match this.get_optional_attr(id!("__getinitargs__"))? {
        Some(method) => method.call(&[])?,
        None => Tuple::empty().into(),
    };
    Ok((this.ty(), arguments, get_state(this)?).into())
}

#[slot]
fn tzinfo_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<BaseObject> {
    Ref::with_type(cls, BaseObject)
}

/// The abstract base class of time zones.
///
/// CPython: Modules/_datetimemodule.c:35 PyDateTime_TZInfoType
#[builtin_type(shares = BaseObject)]
pub static TZINFO_TYPE: BuiltinType = TypeSpec {
    name: "datetime.tzinfo",
    flags: BASETYPE,
    tp_new: tzinfo_new,
    methods: [tzinfo_tzname, tzinfo_utcoffset, tzinfo_dst, tzinfo_fromutc, tzinfo_reduce],
};

/// CPython: Modules/_datetimemodule.c:1409 PyDateTime_TimeZone
#[derive(Trace)]
pub struct TimeZone {
    offset: Ref<Delta>,
    name: Option<Ref<Str>>,
}

pub fn utc() -> &'static Object {
    constant!(Ref::new(TimeZone { offset: Delta::zero().clone(), name: None }))
}

/// CPython: Modules/_datetimemodule.c:1451 new_timezone
fn new_timezone(offset: &Ref<Delta>, name: Option<Ref<Str>>) -> PyResult<Object> {
    if name.is_none() && offset.micros() == 0 {
        return Ok(utc().clone());
    }
    Ok(Ref::new(TimeZone { offset: check_offset(offset)?, name }).into())
}

/// A `timezone` that is so many microseconds ahead of UTC.
pub fn fixed_zone(offset: i64, name: Option<Ref<Str>>) -> PyResult<Object> {
    new_timezone(&Ref::new(Delta::from_micros(offset)), name)
}

/// CPython: Modules/_datetimemodule.c:4295 timezone_new
#[clinic(timezone(cls, offset, name = ?), new = TIMEZONE_TYPE, parse_tuple, signature = None)]
fn timezone_new(
    _cls: &Ref<Type>,
    offset: &Ref<Delta>,
    name: Option<&Ref<Str>>,
) -> PyResult<Object> {
    new_timezone(offset, name.cloned())
}

/// CPython: Modules/_datetimemodule.c:4316 timezone_richcompare
#[slot]
fn timezone_richcompare(this: &TimeZone, other: &Object, op: CompareOp) -> Object {
    match other.downcast::<TimeZone>() {
        Some(other) if op.is_equality() => op.of_equality(*this.offset == *other.offset),
        _ => not_implemented(),
    }
}

#[slot]
fn timezone_hash(this: &TimeZone) -> PyResult<Hash> {
    delta_hash(&this.offset)
}

/// CPython: Modules/_datetimemodule.c:4350 timezone_repr
#[slot]
fn timezone_repr(this: &Ref<TimeZone>) -> PyResult<Ref<Str>> {
    let offset = this.offset.as_object().repr()?;
    Ok(match &this.name {
        None if this.is(utc()) => str_format!("datetime.timezone.utc"),
        None => str_format!("datetime.timezone({offset})"),
        Some(name) => str_format!("datetime.timezone({offset}, {})", name.as_object().repr()?),
    })
}

/// CPython: Modules/_datetimemodule.c:4369 timezone_str
#[slot]
fn timezone_str(this: &TimeZone) -> Ref<Str> {
    match &this.name {
        Some(name) => name.clone(),
        None if this.offset.micros() == 0 => str_format!("UTC"),
        None => str_format!("UTC{}", this.offset.format_offset(":")),
    }
}

/// CPython: Modules/_datetimemodule.c:4340 _timezone_check_argument
fn check_argument(when: &Object, method: &str) -> PyResult<()> {
    if when.is_none() || Kind::DateTime.of(when).is_some() {
        return Ok(());
    }
    Err(type_error!(
        "{method}(dt) argument must be a datetime instance or None, not {:.200}",
        when.type_name()
    ))
}

/// Returns the name that the zone was given, or else one like 'UTC+05:30'.
#[clinic(tzname(self, object, /))]
fn timezone_tzname(this: &TimeZone, when: &Object) -> PyResult<Ref<Str>> {
    check_argument(when, "tzname").map(|()| timezone_str(this))
}

/// Returns the offset, which is always the same.
#[clinic(utcoffset(self, object, /))]
fn timezone_utcoffset(this: &TimeZone, when: &Object) -> PyResult<Ref<Delta>> {
    check_argument(when, "utcoffset").map(|()| this.offset.clone())
}

/// Returns None, for nothing is known of daylight saving.
#[clinic(dst(self, object, /))]
fn timezone_dst(_this: &TimeZone, when: &Object) -> PyResult<()> {
    check_argument(when, "dst")
}

/// Adds the offset to a datetime of this zone whose fields are those of UTC.
///
/// CPython: Modules/_datetimemodule.c:4444 timezone_fromutc
#[clinic(fromutc(self, object, /))]
fn timezone_fromutc(this: &Ref<TimeZone>, when: &Object) -> PyResult<Object> {
    Moment::shifted(fromutc_argument(this.as_object(), when)?, this.offset.micros())
}

/// Returns the arguments that would make the same zone.
///
/// CPython: Modules/_datetimemodule.c:4463 timezone_getinitargs
#[clinic(__getinitargs__(self))]
fn timezone_getinitargs(this: &TimeZone) -> Object {
    match &this.name {
        Some(name) => (&this.offset, name).into(),
        None => (&this.offset,).into(),
    }
}

fn add_zones(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    const LARGEST_OFFSET: i64 = DAY - 60 * SECOND;
    dict.set(id!("utc"), utc())?;
    dict.set(id!("min"), fixed_zone(-LARGEST_OFFSET, None)?)?;
    dict.set(id!("max"), fixed_zone(LARGEST_OFFSET, None)?)
}

/// A time zone whose offset from UTC never changes.
///
/// CPython: Modules/_datetimemodule.c:36 PyDateTime_TimeZoneType
#[builtin_type(TimeZone)]
pub static TIMEZONE_TYPE: BuiltinType = TypeSpec {
    name: "datetime.timezone",
    base: TZINFO_TYPE,
    basicsize: 32,
    tp_new: timezone_new,
    tp_repr: timezone_repr,
    tp_hash: timezone_hash,
    tp_str: timezone_str,
    tp_richcompare: timezone_richcompare,
    methods: [
        timezone_tzname,
        timezone_utcoffset,
        timezone_dst,
        timezone_fromutc,
        timezone_getinitargs,
    ],
    populate: add_zones,
};
