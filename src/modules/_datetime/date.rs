//! The type `date`.

use pyspec_runtime::objects::tupleobject::TUPLE_TYPE;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::getargs::{ArgName, FromArg};
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::python::pytime::{Round, object_to_time_t};

use super::calendar::{Clock, DAY, Day};
use super::delta::Delta;
use super::iso;
use super::moment::*;
use super::strftime::moment_strftime;

#[clinic(date(cls, year, month, day), new = DATE_TYPE, parse_tuple, error_name = "", signature = None)]
fn date_from_fields(cls: &Ref<Type>, year: i32, month: i32, day: i32) -> PyResult<Object> {
    Moment::date(Day { year, month, day }).allocate(cls)
}

/// CPython: Modules/_datetimemodule.c:3233 date_new
#[slot]
fn date_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    Kind::Date.unpickle_or(cls, args, || date_from_fields::call(cls.as_object(), args))
}

/// Returns the local date at a POSIX timestamp.
///
/// CPython: Modules/_datetimemodule.c:3280 date_fromtimestamp
#[clinic(fromtimestamp(cls, timestamp, /))]
fn date_fromtimestamp(cls: &Ref<Type>, timestamp: &Object) -> PyResult<Object> {
    Moment::date(Moment::at(object_to_time_t(timestamp, Round::Floor)?, true)?.day).construct(cls)
}

/// Returns the date with that number. The first day of the year 1 is number 1.
///
/// CPython: Modules/_datetimemodule.c:3363 date_fromordinal
#[clinic(fromordinal(cls, ordinal, /), parse_tuple, varargs, signature = None)]
fn date_fromordinal(cls: &Ref<Type>, ordinal: i32) -> PyResult<Object> {
    if ordinal < 1 {
        return Err(value_error!("ordinal must be >= 1"));
    }
    Moment::date(Day::from_ordinal(ordinal.into())).construct(cls)
}

/// Reads a date in a format of ISO 8601.
///
/// CPython: Modules/_datetimemodule.c:3386 date_fromisoformat
#[clinic(fromisoformat(cls, object, /))]
fn date_fromisoformat(cls: &Ref<Type>, text: &Object) -> PyResult<Object> {
    iso::parse(Kind::Date, text)?.construct(cls)
}

struct IsoComponent(i32);

impl FromArg<'_> for IsoComponent {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let value = arg.to_i32().catch(&exc::OverflowError)?;
        value.map(Self).ok_or_else(|| value_error!("ISO calendar component out of range"))
    }
}

/// Returns the date for which isocalendar() gives this year, week and day of the week.
///
/// CPython: Modules/_datetimemodule.c:3426 date_fromisocalendar
#[clinic(fromisocalendar(cls, year, week, day), parse_tuple, signature = None)]
fn date_fromisocalendar(
    cls: &Ref<Type>,
    year: IsoComponent,
    week: IsoComponent,
    day: IsoComponent,
) -> PyResult<Object> {
    Moment::date(Day::from_iso_week(year.0, week.0, day.0)?).construct(cls)
}

/// Reads a date from a string, by a format like those of time.strptime().
#[clinic(strptime(cls, string, format, /), parse_tuple, varargs, signature = None)]
fn date_strptime(cls: &Ref<Type>, string: &Ref<Str>, format: &Ref<Str>) -> PyResult<Object> {
    Kind::Date.strptime(cls, string, format)
}

/// Returns what fromtimestamp() gives for time.time().
///
/// CPython: Modules/_datetimemodule.c:3303 date_today
#[clinic(today(cls))]
fn date_today(cls: &Ref<Type>) -> PyResult<Object> {
    let now = import_module_attr("time", "time")?.call(&[])?;
    cls.as_object().call_method(id!("fromtimestamp"), &[now])
}

/// CPython: Modules/_datetimemodule.c:1692 format_ctime
pub fn format_ctime(day: Day, clock: Clock) -> PyResult<String> {
    let name = |names: &'static str, index: usize| &names[index * 3..][..3];
    let weekday = name("MonTueWedThuFriSatSun", day.weekday() as usize);
    let month = name("JanFebMarAprMayJunJulAugSepOctNovDec", day.month as usize - 1);
    Ok(format!("{weekday} {month} {:2} {} {:04}", day.day, clock.format("seconds")?, day.year))
}

/// Returns the date in the style of time.ctime().
#[clinic(ctime(self))]
fn date_ctime(this: &Moment) -> PyResult<String> {
    format_ctime(this.day, Clock::default())
}

/// Returns the date as a time.struct_time.
#[clinic(timetuple(self))]
fn date_timetuple(this: &Moment) -> PyResult<Object> {
    Moment::date(this.day).to_struct_time(-1)
}

/// Returns a named tuple of the year, the week and the day of the week, as ISO 8601 counts them.
///
/// CPython: Modules/_datetimemodule.c:3798 date_isocalendar
#[clinic(isocalendar(self))]
fn date_isocalendar(this: &Moment) -> Ref<Tuple> {
    Tuple::with_type(ISO_CALENDAR_DATE_TYPE.get(), &this.day.to_iso_week().map(Object::from))
}

/// Returns the date as YYYY-MM-DD.
#[clinic(isoformat(self))]
fn date_isoformat(this: &Moment) -> String {
    this.day.to_string()
}

/// Returns the day of the week, from 1 for Monday to 7 for Sunday.
#[clinic(isoweekday(self))]
fn date_isoweekday(this: &Moment) -> i64 {
    this.day.weekday() + 1
}

/// Returns the number of the date. The first day of the year 1 is number 1.
#[clinic(toordinal(self))]
fn date_toordinal(this: &Moment) -> i64 {
    this.day.ordinal()
}

/// Returns the day of the week, from 0 for Monday to 6 for Sunday.
#[clinic(weekday(self))]
fn date_weekday(this: &Moment) -> i64 {
    this.day.weekday()
}

/// Returns a date that differs in the given fields.
///
/// CPython: Modules/_datetimemodule.c:3875 datetime_date_replace_impl
#[clinic(replace(self, year = unchanged, month = unchanged, day = unchanged))]
fn date_replace(
    this: &Ref<Moment>,
    year: Option<i32>,
    month: Option<i32>,
    day: Option<i32>,
) -> PyResult<Object> {
    Moment::date(this.day.replaced([year, month, day])).construct(&this.as_object().ty())
}

/// CPython: Modules/_datetimemodule.c:3497 add_date_timedelta
fn add_days(date: &Ref<Moment>, days: i32) -> PyResult<Object> {
    Moment::date(Day::try_from_ordinal(date.day.ordinal() + i64::from(days))?)
        .construct(&date.as_object().ty())
}

/// CPython: Modules/_datetimemodule.c:3513 date_add
#[slot]
fn date_add(left: &Object, right: &Object) -> PyResult<Object> {
    Kind::Date
        .with_delta(left, right)
        .map_or_else(|| Ok(not_implemented()), |(date, delta)| add_days(date, delta.days))
}

/// CPython: Modules/_datetimemodule.c:3540 date_subtract
#[slot]
fn date_subtract(left: &Object, right: &Object) -> PyResult<Object> {
    match (Kind::Date.of(left), Kind::Date.of(right), right.downcast::<Delta>()) {
        (Some(left), Some(right), _) => {
            Delta::from_micros(left.micros() - right.micros()).into_object()
        }
        (Some(left), _, Some(delta)) => add_days(left, -delta.days),
        _ => Ok(not_implemented()),
    }
}

/// date(year, month, day)
///
/// A day of the Gregorian calendar.
///
/// CPython: Modules/_datetimemodule.c:31 PyDateTime_DateType
#[builtin_type(Moment)]
pub static DATE_TYPE: BuiltinType = TypeSpec {
    name: "datetime.date",
    basicsize: 32,
    flags: BASETYPE,
    tp_new: date_new,
    tp_repr: moment_repr,
    tp_hash: moment_hash,
    tp_str: moment_str,
    tp_richcompare: moment_richcompare,
    nb_add: date_add,
    nb_subtract: date_subtract,
    methods: [
        date_fromtimestamp,
        date_fromordinal,
        date_fromisoformat,
        date_fromisocalendar,
        date_strptime,
        date_today,
        date_ctime,
        moment_strftime,
        moment_format,
        date_timetuple,
        date_isocalendar,
        date_isoformat,
        date_isoweekday,
        date_toordinal,
        date_weekday,
        date_replace,
        moment_replace,
        moment_reduce,
    ],
    getset: [("year", get_year), ("month", get_month), ("day", get_day)],
    populate: |_, dict| add_limits(dict, Moment::date(Day::MIN), Moment::date(Day::MAX), DAY),
};

/// CPython: Modules/_datetimemodule.c:3779 iso_calendar_date_new_impl
#[clinic(IsoCalendarDate(cls, year, week, weekday), new = ISO_CALENDAR_DATE_TYPE)]
fn iso_date_new(cls: &Ref<Type>, year: i32, week: i32, weekday: i32) -> Ref<Tuple> {
    Tuple::with_type(cls, args![year, week, weekday])
}

fn iso_date_item(this: &Tuple, index: usize) -> PyResult<Object> {
    this.get(index).cloned().ok_or_else(|| error!(IndexError, "tuple index out of range"))
}

#[slot]
fn iso_date_year(this: &Tuple) -> PyResult<Object> {
    iso_date_item(this, 0)
}

#[slot]
fn iso_date_week(this: &Tuple) -> PyResult<Object> {
    iso_date_item(this, 1)
}

#[slot]
fn iso_date_weekday(this: &Tuple) -> PyResult<Object> {
    iso_date_item(this, 2)
}

/// CPython: Modules/_datetimemodule.c:3659 iso_calendar_date_repr
#[slot]
fn iso_date_repr(this: &Tuple) -> PyResult<Ref<Str>> {
    let [year, week, weekday] = [0, 1, 2].map(|index| iso_date_item(this, index)?.str());
    try_format!("datetime.IsoCalendarDate(year={}, week={}, weekday={})", year?, week?, weekday?)
}

/// Lets the object be pickled as a plain tuple.
///
/// CPython: Modules/_datetimemodule.c:3679 iso_calendar_date_reduce
#[clinic(__reduce__(self))]
fn iso_date_reduce(this: &Tuple) -> Object {
    (&TUPLE_TYPE, (Tuple::from_slice(this),)).into()
}

/// The result of isocalendar().
///
/// CPython: Modules/_datetimemodule.c:3761 isocal_spec
#[builtin_type(shares = Tuple)]
static ISO_CALENDAR_DATE_TYPE: BuiltinType = TypeSpec {
    name: "datetime.IsoCalendarDate",
    base: TUPLE_TYPE,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: iso_date_new,
    tp_repr: iso_date_repr,
    methods: [iso_date_reduce],
    getset: [("year", iso_date_year), ("week", iso_date_week), ("weekday", iso_date_weekday)],
};
