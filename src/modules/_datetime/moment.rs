//! The payload of `date`, `time` and `datetime`, and what two or three of them do alike.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::python::pyhash::hash_bytes;

use super::calendar::{Clock, DAY, Day};
use super::delta::{Delta, delta_hash};
use super::zone::{ask_name, ask_offset, check_tzinfo};
use super::{DATE_TYPE, DATETIME_TYPE, TIME_TYPE};

/// The bit of a pickle's month, or else of its hour, that holds the fold.
const FOLD_BIT: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Date,
    Time,
    DateTime,
}

impl Kind {
    pub fn ty(self) -> &'static BuiltinType {
        match self {
            Self::Date => &DATE_TYPE,
            Self::Time => &TIME_TYPE,
            Self::DateTime => &DATETIME_TYPE,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Date => "date",
            Self::Time => "time",
            Self::DateTime => "datetime",
        }
    }

    /// The object, if it is of this kind. A `datetime` does not count as a `date`.
    pub fn of(self, object: &Object) -> Option<&Ref<Moment>> {
        object.downcast::<Moment>().filter(|moment| moment.kind == self)
    }

    /// The operands of an addition, if they are one of this kind and a `timedelta`, in either order.
    pub fn with_delta<'a>(
        self,
        left: &'a Object,
        right: &'a Object,
    ) -> Option<(&'a Ref<Moment>, &'a Ref<Delta>)> {
        self.of(left).zip(right.downcast()).or_else(|| self.of(right).zip(left.downcast()))
    }

    /// Leaves the parsing to the module `_strptime`.
    ///
    /// CPython: Modules/_datetimemodule.c:3469 date_strptime
    pub fn strptime(self, cls: &Ref<Type>, text: &Ref<Str>, format: &Ref<Str>) -> PyResult<Object> {
        import_module_attr("_strptime", &format!("_strptime_datetime_{}", self.name()))?
            .call(args![cls, text, format])
    }

    /// The bytes of a pickle, if the argument looks like them. Those from Python 2 come as a str.
    fn pickled_state(self, state: &Object) -> PyResult<Option<Ref<Bytes>>> {
        let (length, marked, plausible) = match self {
            Self::Date => (4, 2, 1..=12),
            Self::Time => (6, 0, 0..=23),
            Self::DateTime => (10, 2, 1..=12),
        };
        let is_plausible = |mark: u32| {
            plausible.contains(&if self == Self::Date { mark } else { mark % u32::from(FOLD_BIT) })
        };
        if let Some(bytes) = state.downcast::<Bytes>() {
            return Ok((bytes.len() == length && is_plausible(bytes[marked].into()))
                .then(|| bytes.clone()));
        }
        let text = state.downcast::<Str>().filter(|text| text.len() == length);
        let Some(text) =
            text.filter(|text| text.code_points().nth(marked).is_some_and(is_plausible))
        else {
            return Ok(None);
        };
        match text.encode(Some("latin-1"), None).catch(&exc::UnicodeEncodeError)? {
            None => Err(value_error!(
                "Failed to encode latin1 string when unpickling a {} object. \
                 pickle.load(data, encoding='latin1') is assumed.",
                self.name()
            )),
            bytes => Ok(bytes),
        }
    }

    /// Makes an object from the arguments that its pickle has, or else with `construct`.
    ///
    /// CPython: Modules/_datetimemodule.c:5346 datetime_from_pickle
    pub fn unpickle_or(
        self,
        cls: &Ref<Type>,
        args: Args<'_>,
        construct: impl FnOnce() -> PyResult<Object>,
    ) -> PyResult<Object> {
        let (state, tzinfo) = match args.positional() {
            [state] => (state, none()),
            [state, tzinfo] if self != Self::Date => (state, tzinfo.clone()),
            _ => return construct(),
        };
        let Some(mut state) = self.pickled_state(state)?.map(|bytes| bytes.to_vec()) else {
            return construct();
        };
        check_tzinfo(&tzinfo).map_err(|_| type_error!("bad tzinfo state arg"))?;
        let marked = &mut state[self.fold_index()];
        let fold = (*marked / FOLD_BIT).into();
        *marked %= FOLD_BIT;
        let moment = match self {
            Self::Date => Moment::date(Day::from_bytes(&state)),
            Self::Time => Moment::time(Clock::from_bytes(&state), tzinfo),
            Self::DateTime => {
                Moment::datetime(Day::from_bytes(&state), Clock::from_bytes(&state[4..]), tzinfo)
            }
        };
        Ok(Ref::with_type(cls, Moment { fold, ..moment }).into())
    }

    fn fold_index(self) -> usize {
        if self == Self::Time { 0 } else { 2 }
    }
}

/// The hash, once it has been asked for. A copy is made to be changed, so it starts without one.
#[derive(Default, Trace)]
pub struct KnownHash(Cell<Option<Hash>>);

impl Clone for KnownHash {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Trace)]
pub struct Moment {
    pub hash: KnownHash,
    #[trace(skip)]
    pub kind: Kind,
    /// For a `time`, the one that `strftime` shows.
    #[trace(skip)]
    pub day: Day,
    #[trace(skip)]
    pub clock: Clock,
    /// `None` if there is none.
    pub tzinfo: Object,
    /// 1 for the later of two moments at which a clock shows the same.
    pub fold: i32,
}

impl Moment {
    pub fn datetime(day: Day, clock: Clock, tzinfo: Object) -> Self {
        Self { kind: Kind::DateTime, day, clock, tzinfo, fold: 0, hash: KnownHash::default() }
    }

    pub fn date(day: Day) -> Self {
        Self { kind: Kind::Date, ..Self::datetime(day, Clock::default(), none()) }
    }

    pub fn time(clock: Clock, tzinfo: Object) -> Self {
        Self {
            kind: Kind::Time,
            ..Self::datetime(Day { year: 1900, month: 1, day: 1 }, clock, tzinfo)
        }
    }

    /// A copy in which whatever is given has been replaced.
    pub fn with_time(
        &self,
        clock: [Option<i32>; 4],
        tzinfo: Option<&Object>,
        fold: Option<i32>,
    ) -> Self {
        let tzinfo = tzinfo.unwrap_or(&self.tzinfo).clone();
        Self {
            clock: self.clock.replaced(clock),
            tzinfo,
            fold: fold.unwrap_or(self.fold),
            ..self.clone()
        }
    }

    /// Checks the fields, and makes an instance without calling the class.
    ///
    /// CPython: Modules/_datetimemodule.c:1202 new_datetime_ex2
    pub fn allocate(self, cls: &Ref<Type>) -> PyResult<Object> {
        self.day.check()?;
        self.clock.check()?;
        if !matches!(self.fold, 0 | 1) {
            return Err(value_error!("fold must be either 0 or 1, not {}", self.fold));
        }
        check_tzinfo(&self.tzinfo)?;
        Ok(Ref::with_type(cls, self).into())
    }

    pub fn into_object(self) -> PyResult<Object> {
        let cls = self.kind.ty().get();
        self.allocate(cls)
    }

    /// Makes an instance. A subclass is called, so that its own constructor runs.
    ///
    /// CPython: Modules/_datetimemodule.c:1280 new_datetime_subclass_fold_ex
    pub fn construct(self, cls: &Ref<Type>) -> PyResult<Object> {
        if cls.is(self.kind.ty().get()) {
            return self.allocate(cls);
        }
        let (Day { year, month, day }, Clock { hour, minute, second, microsecond }) =
            (self.day, self.clock);
        let all = args![year, month, day, hour, minute, second, microsecond, self.tzinfo];
        let arguments = match self.kind {
            Kind::Date => &all[..3],
            Kind::Time => &all[3..],
            Kind::DateTime => &all[..],
        };
        let keywords = Dict::new();
        if self.fold != 0 {
            keywords.set(id!("fold"), self.fold)?;
        }
        cls.as_object().call_with_dict(arguments, Some(&keywords))
    }

    /// Since the start of day 0, on this object's own clock.
    pub fn micros(&self) -> i64 {
        let days = if self.kind == Kind::Time { 0 } else { self.day.ordinal() };
        days * DAY + self.clock.micros()
    }

    /// A `datetime` of the same class and zone that is so many microseconds later.
    ///
    /// CPython: Modules/_datetimemodule.c:6076 add_datetime_timedelta
    pub fn shifted(this: &Ref<Self>, micros: i128) -> PyResult<Object> {
        let later = i128::from(this.micros()) + micros;
        let day = Day::try_from_ordinal(later.div_euclid(DAY.into()) as i64)?;
        let clock = Clock::from_micros(later.rem_euclid(DAY.into()) as i64);
        Self::datetime(day, clock, this.tzinfo.clone()).construct(&this.as_object().ty())
    }

    /// What the methods of the zone are given.
    fn zone_argument(this: &Ref<Self>) -> Object {
        if this.kind == Kind::Time { none() } else { this.into() }
    }

    /// The offset from UTC in microseconds.
    pub fn offset(this: &Ref<Self>) -> PyResult<Option<i64>> {
        Ok(moment_utcoffset(this)?.map(|offset| offset.micros() as i64))
    }

    /// The offset that the same fields would have with that fold.
    fn offset_with_fold(this: &Ref<Self>, fold: i32) -> PyResult<Option<i64>> {
        if fold == this.fold {
            return Self::offset(this);
        }
        Self::offset(&Ref::with_type(&this.as_object().ty(), Self { fold, ..(**this).clone() }))
    }

    /// The offset as text, or nothing.
    pub fn format_offset(this: &Ref<Self>, separator: &str) -> PyResult<String> {
        Ok(moment_utcoffset(this)?
            .map(|offset| offset.format_offset(separator))
            .unwrap_or_default())
    }

    /// The offsets of two moments. In the same zone, their clocks are taken as they are.
    pub fn offsets(left: &Ref<Self>, right: &Ref<Self>) -> PyResult<[Option<i64>; 2]> {
        if left.tzinfo.is(&right.tzinfo) {
            Ok([None; 2])
        } else {
            Ok([Self::offset(left)?, Self::offset(right)?])
        }
    }

    /// In microseconds, unless only one of them has an offset.
    pub fn difference(&self, other: &Self, offsets: [Option<i64>; 2]) -> Option<i64> {
        let correction = match offsets {
            [None, None] => 0,
            [own, others] => own? - others?,
        };
        Some(self.micros() - other.micros() - correction)
    }

    fn to_bytes(&self) -> Vec<u8> {
        match self.kind {
            Kind::Date => self.day.to_bytes().into(),
            Kind::Time => self.clock.to_bytes().into(),
            Kind::DateTime => [&self.day.to_bytes()[..], &self.clock.to_bytes()].concat(),
        }
    }

    /// CPython: Modules/_datetimemodule.c:2081 build_struct_time
    pub fn to_struct_time(&self, is_dst: i32) -> PyResult<Object> {
        let (Day { year, month, day }, Clock { hour, minute, second, .. }) = (self.day, self.clock);
        let fields = args![
            year,
            month,
            day,
            hour,
            minute,
            second,
            self.day.weekday(),
            self.day.day_of_year(),
            is_dst
        ];
        import_module_attr("time", "struct_time")?.call(args![Tuple::from_slice(fields)])
    }
}

/// CPython: Modules/_datetimemodule.c:6407 datetime_richcompare
#[slot]
pub fn moment_richcompare(this: &Ref<Moment>, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = this.kind.of(other) else { return Ok(not_implemented()) };
    if this.tzinfo.is(&other.tzinfo) {
        return Ok(op.apply((this.day, this.clock), (other.day, other.clock)).into());
    }
    let offsets = Moment::offsets(this, other)?;
    let Some(difference) = this.difference(other, offsets) else {
        if op.is_equality() {
            return Ok(op.of_equality(false));
        }
        return Err(type_error!(
            "can't compare offset-naive and offset-aware {}s",
            this.kind.name()
        ));
    };
    // A datetime whose offset depends on its fold equals none of another zone, for the hash's sake.
    if difference == 0 && op.is_equality() && this.kind == Kind::DateTime {
        for (moment, offset) in [this, other].into_iter().zip(offsets) {
            if Moment::offset_with_fold(moment, 1 - moment.fold)? != offset {
                return Ok(op.of_equality(false));
            }
        }
    }
    Ok(op.apply(difference, 0).into())
}

/// CPython: Modules/_datetimemodule.c:6488 datetime_hash
#[slot]
pub fn moment_hash(this: &Ref<Moment>) -> PyResult<Hash> {
    if let Some(hash) = this.hash.0.get() {
        return Ok(hash);
    }
    let hash = match Moment::offset_with_fold(this, 0)? {
        Some(offset) => delta_hash(&Delta::from_micros(this.micros() - offset))?,
        None => hash_bytes(&this.to_bytes()),
    };
    this.hash.0.set(Some(hash));
    Ok(hash)
}

/// CPython: Modules/_datetimemodule.c:6213 datetime_repr
#[slot]
pub fn moment_repr(this: &Ref<Moment>) -> PyResult<Ref<Str>> {
    let (name, Day { year, month, day }) = (this.as_object().type_name(), this.day);
    let fold = if this.fold == 0 { "" } else { ", fold=1" };
    let zone = if this.tzinfo.is_none() {
        Str::empty()
    } else {
        str_format!(", tzinfo={}", this.tzinfo.repr()?)
    };
    let clock = this.clock.arguments();
    Ok(match this.kind {
        Kind::Date => str_format!("{name}({year}, {month}, {day})"),
        Kind::Time => str_format!("{name}({clock}{zone}{fold})"),
        Kind::DateTime => str_format!("{name}({year}, {month}, {day}, {clock}{fold}{zone})"),
    })
}

/// CPython: Modules/_datetimemodule.c:3588 date_str
#[slot]
pub fn moment_str(this: &Object) -> PyResult<Object> {
    this.call_method(id!("isoformat"), &[])
}

/// Does what strftime() does, or for an empty format what str() does.
///
/// CPython: Modules/_datetimemodule.c:3624 date_format
#[clinic(__format__(self, format, /), parse_tuple, varargs, signature = None)]
pub fn moment_format(this: &Object, format: &Ref<Str>) -> PyResult<Object> {
    if format.is_empty() {
        this.str().map(Object::from)
    } else {
        this.call_method(id!("strftime"), args![format])
    }
}

/// Returns how far the zone is ahead of UTC, or None.
///
/// CPython: Modules/_datetimemodule.c:6051 datetime_utcoffset
#[clinic(utcoffset(self))]
pub fn moment_utcoffset(this: &Ref<Moment>) -> PyResult<Option<Ref<Delta>>> {
    ask_offset(&this.tzinfo, id!("utcoffset"), &Moment::zone_argument(this))
}

/// Returns how much of the offset is daylight saving, or None.
///
/// CPython: Modules/_datetimemodule.c:6057 datetime_dst
#[clinic(dst(self))]
pub fn moment_dst(this: &Ref<Moment>) -> PyResult<Option<Ref<Delta>>> {
    ask_offset(&this.tzinfo, id!("dst"), &Moment::zone_argument(this))
}

/// Returns the name of the zone, or None.
///
/// CPython: Modules/_datetimemodule.c:6063 datetime_tzname
#[clinic(tzname(self))]
pub fn moment_tzname(this: &Ref<Moment>) -> PyResult<Option<Object>> {
    ask_name(&this.tzinfo, &Moment::zone_argument(this))
}

/// Tells pickle how to rebuild the object. Only protocols from 4 on keep the fold.
///
/// CPython: Modules/_datetimemodule.c:7033 datetime_reduce_ex
#[clinic(__reduce_ex__(self, protocol, /), parse_tuple, varargs, signature = None)]
pub fn moment_reduce_ex(this: &Ref<Moment>, protocol: i32) -> Object {
    let mut state = this.to_bytes();
    if protocol > 3 && this.fold != 0 {
        state[this.kind.fold_index()] |= FOLD_BIT;
    }
    let (cls, state) = (this.as_object().ty(), Bytes::new(&state));
    if this.tzinfo.is_none() { (cls, (state,)).into() } else { (cls, (state, &this.tzinfo)).into() }
}

/// Tells pickle how to rebuild the object.
///
/// CPython: Modules/_datetimemodule.c:7045 datetime_reduce
#[clinic(__reduce__(self))]
pub fn moment_reduce(this: &Ref<Moment>) -> Object {
    moment_reduce_ex(this, 2)
}

/// Does what replace() does.
#[clinic(__replace__(self, ..), signature = "($self, /, **changes)")]
pub fn moment_replace(this: &Ref<Moment>, args: Args<'_>) -> PyResult<Object> {
    this.kind.ty().get().as_object().get_attr(id!("replace"))?.call_prepend(this.as_object(), args)
}

macro_rules! getters {
    ($($name:ident: $($field:ident).+;)*) => {$(
        #[slot]
        pub fn $name(this: &Moment) -> Object {
            this.$($field).+.clone().into()
        }
    )*};
}

getters! {
    get_year: day.year;
    get_month: day.month;
    get_day: day.day;
    get_hour: clock.hour;
    get_minute: clock.minute;
    get_second: clock.second;
    get_microsecond: clock.microsecond;
    get_tzinfo: tzinfo;
    get_fold: fold;
}

/// Gives a class its `min`, `max` and `resolution`.
pub fn add_limits(dict: &Dict, min: Moment, max: Moment, resolution: i64) -> PyResult<()> {
    dict.set(id!("min"), min.into_object()?)?;
    dict.set(id!("max"), max.into_object()?)?;
    dict.set(id!("resolution"), Delta::from_micros(resolution).into_object()?)
}
