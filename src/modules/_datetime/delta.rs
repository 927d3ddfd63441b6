//! The type `timedelta`. Its arithmetic is that of an int of microseconds.

use pyspec_runtime::prelude::*;

use super::calendar::{Clock, DAY, SECOND, SECONDS_PER_DAY};

const MAX_DAYS: i32 = 999_999_999;

/// Only the days can be negative, and the other two are less than one of the unit above.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Trace)]
pub struct Delta {
    pub days: i32,
    seconds: i32,
    microseconds: i32,
}

impl Delta {
    /// Is for amounts whose days fit an `i32`. `into_object` checks the narrower range of the type.
    pub fn from_micros(micros: impl Into<i128>) -> Self {
        let micros = micros.into();
        let (days, rest) =
            (micros.div_euclid(DAY.into()) as i32, micros.rem_euclid(DAY.into()) as i64);
        Self { days, seconds: (rest / SECOND) as i32, microseconds: (rest % SECOND) as i32 }
    }

    pub fn zero() -> &'static Ref<Self> {
        constant!(Ref::<Delta> => Ref::new(Delta::default()))
    }

    pub fn micros(self) -> i128 {
        let seconds = i64::from(self.days) * SECONDS_PER_DAY + i64::from(self.seconds);
        i128::from(seconds) * i128::from(SECOND) + i128::from(self.microseconds)
    }

    fn micros_object(self) -> Object {
        self.micros().into()
    }

    /// CPython: Modules/_datetimemodule.c:1376 new_delta_ex
    fn instantiate(self, cls: &Ref<Type>) -> PyResult<Object> {
        if !(-MAX_DAYS..=MAX_DAYS).contains(&self.days) {
            return Err(error!(
                OverflowError,
                "days={}; must have magnitude <= {MAX_DAYS}", self.days
            ));
        } else if self == Self::default() && cls.is(DELTA_TYPE.get()) {
            return Ok(Self::zero().into());
        }
        Ok(Ref::with_type(cls, self).into())
    }

    pub fn into_object(self) -> PyResult<Object> {
        self.instantiate(DELTA_TYPE.get())
    }

    /// The number can be of a subclass of `int`, whose arithmetic is not to be trusted.
    ///
    /// CPython: Modules/_datetimemodule.c:2208 microseconds_to_delta_ex
    fn from_micros_object(micros: &Object) -> PyResult<Self> {
        let split = |amount: &Object, unit: i64| {
            let [quotient, remainder] = checked_divmod(amount, &unit.into())?;
            match remainder.to_i32()? {
                remainder if (0..unit).contains(&remainder.into()) => Ok((quotient, remainder)),
                _ => Err(type_error!("divmod() returned a value out of range")),
            }
        };
        let (seconds, microseconds) = split(micros, SECOND)?;
        let (days, seconds) = split(&seconds, SECONDS_PER_DAY)?;
        Ok(Self { days: days.to_i32()?, seconds, microseconds })
    }

    /// As an offset from UTC, without its seconds and microseconds if they are zero.
    ///
    /// CPython: Modules/_datetimemodule.c:1723 format_utcoffset
    pub fn format_offset(self, separator: &str) -> String {
        let sign = if self.days < 0 { '-' } else { '+' };
        let Clock { hour, minute, second, microsecond } =
            Clock::from_micros(self.micros().abs() as i64);
        let start = format!("{sign}{hour:02}{separator}{minute:02}");
        match (second, microsecond) {
            (0, 0) => start,
            (_, 0) => format!("{start}{separator}{second:02}"),
            _ => format!("{start}{separator}{second:02}.{microsecond:06}"),
        }
    }

    fn state(self) -> Object {
        (self.days, self.seconds, self.microseconds).into()
    }
}

/// CPython: Modules/_datetimemodule.c:2183 checked_divmod
fn checked_divmod(dividend: &Object, divisor: &Object) -> PyResult<[Object; 2]> {
    let result = number::divmod(dividend, divisor)?;
    match result.downcast::<Tuple>().map(|items| &items[..]) {
        Some([quotient, remainder]) => Ok([quotient.clone(), remainder.clone()]),
        Some(items) => Err(type_error!("divmod() returned a tuple of size {}", items.len())),
        None => Err(type_error!("divmod() returned non-tuple (type {:.200})", result.type_name())),
    }
}

fn from_micros(micros: PyResult<Object>) -> PyResult<Object> {
    Delta::from_micros_object(&micros?)?.into_object()
}

/// Rounds ties to even.
///
/// CPython: Modules/_datetimemodule.c:389 divide_nearest
fn divide_nearest(dividend: &Object, divisor: &Object) -> PyResult<Object> {
    match (dividend.downcast::<Int>(), divisor.downcast::<Int>()) {
        (Some(dividend), Some(divisor)) => Ok(dividend.divmod_near(divisor)?.0.into()),
        _ => Err(type_error!("non-integer arguments in division")),
    }
}

/// CPython: Modules/_datetimemodule.c:2301 get_float_as_integer_ratio
fn integer_ratio(float: &Object) -> PyResult<[Object; 2]> {
    let ratio = float.call_method(id!("as_integer_ratio"), &[])?;
    match ratio.downcast::<Tuple>().map(|items| &items[..]) {
        Some([numerator, denominator]) => Ok([numerator.clone(), denominator.clone()]),
        Some(_) => Err(value_error!("as_integer_ratio() must return a 2-tuple")),
        None => Err(type_error!(
            "unexpected return type from as_integer_ratio(): expected tuple, not '{:.200}'",
            ratio.type_name()
        )),
    }
}

/// CPython: Modules/_datetimemodule.c:2329 multiply_truedivide_timedelta_float
fn scale(delta: &Delta, numerator: &Object, denominator: &Object) -> PyResult<Object> {
    from_micros(divide_nearest(&number::multiply(&delta.micros_object(), numerator)?, denominator))
}

/// Applies an operation to two deltas.
fn between(
    left: &Object,
    right: &Object,
    apply: impl FnOnce(Delta, Delta) -> PyResult<Object>,
) -> PyResult<Object> {
    match (left.downcast::<Delta>(), right.downcast::<Delta>()) {
        (Some(left), Some(right)) => apply(**left, **right),
        _ => Ok(not_implemented()),
    }
}

/// CPython: Modules/_datetimemodule.c:2445 delta_add
#[slot]
fn delta_add(left: &Object, right: &Object) -> PyResult<Object> {
    between(left, right, |left, right| {
        Delta::from_micros(left.micros() + right.micros()).into_object()
    })
}

/// CPython: Modules/_datetimemodule.c:2504 delta_subtract
#[slot]
fn delta_subtract(left: &Object, right: &Object) -> PyResult<Object> {
    between(left, right, |left, right| {
        Delta::from_micros(left.micros() - right.micros()).into_object()
    })
}

/// CPython: Modules/_datetimemodule.c:2569 delta_multiply
#[slot]
fn delta_multiply(left: &Object, right: &Object) -> PyResult<Object> {
    let (delta, factor) = if left.is_instance::<Delta>() { (left, right) } else { (right, left) };
    match delta.downcast::<Delta>() {
        Some(delta) if factor.is_instance::<Int>() => {
            from_micros(number::multiply(factor, &delta.micros_object()))
        }
        Some(delta) if factor.is_instance::<Float>() => integer_ratio(factor)
            .and_then(|[numerator, denominator]| scale(delta, &numerator, &denominator)),
        _ => Ok(not_implemented()),
    }
}

/// CPython: Modules/_datetimemodule.c:2595 delta_divide
#[slot]
fn delta_floor_divide(left: &Object, right: &Object) -> PyResult<Object> {
    match left.downcast::<Delta>() {
        Some(delta) if right.is_instance::<Int>() => {
            from_micros(number::floor_divide(&delta.micros_object(), right))
        }
        _ => between(left, right, |left, right| {
            number::floor_divide(&left.micros_object(), &right.micros_object())
        }),
    }
}

/// CPython: Modules/_datetimemodule.c:2617 delta_truedivide
#[slot]
fn delta_true_divide(left: &Object, right: &Object) -> PyResult<Object> {
    match left.downcast::<Delta>() {
        Some(delta) if right.is_instance::<Int>() => {
            from_micros(divide_nearest(&delta.micros_object(), right))
        }
        Some(delta) if right.is_instance::<Float>() => integer_ratio(right)
            .and_then(|[numerator, denominator]| scale(delta, &denominator, &numerator)),
        _ => between(left, right, |left, right| {
            number::true_divide(&left.micros_object(), &right.micros_object())
        }),
    }
}

/// CPython: Modules/_datetimemodule.c:2640 delta_remainder
#[slot]
fn delta_remainder(left: &Object, right: &Object) -> PyResult<Object> {
    between(left, right, |left, right| {
        from_micros(number::remainder(&left.micros_object(), &right.micros_object()))
    })
}

/// CPython: Modules/_datetimemodule.c:2675 delta_divmod
#[slot]
fn delta_divmod(left: &Object, right: &Object) -> PyResult<Object> {
    between(left, right, |left, right| {
        let [quotient, remainder] = checked_divmod(&left.micros_object(), &right.micros_object())?;
        Ok((quotient, from_micros(Ok(remainder))?).into())
    })
}

#[slot]
fn delta_negative(this: &Delta) -> PyResult<Object> {
    Delta::from_micros(-this.micros()).into_object()
}

#[slot]
fn delta_positive(this: &Delta) -> PyResult<Object> {
    this.into_object()
}

#[slot]
fn delta_abs(this: &Delta) -> PyResult<Object> {
    Delta::from_micros(this.micros().abs()).into_object()
}

#[slot]
fn delta_bool(this: &Delta) -> bool {
    *this != Delta::default()
}

/// CPython: Modules/_datetimemodule.c:2539 delta_richcompare
#[slot]
fn delta_richcompare(this: &Delta, other: &Object, op: CompareOp) -> Object {
    other.downcast::<Delta>().map_or_else(not_implemented, |other| op.apply(*this, **other).into())
}

/// CPython: Modules/_datetimemodule.c:2553 delta_hash
#[slot]
pub fn delta_hash(this: &Delta) -> PyResult<Hash> {
    this.state().hash()
}

/// CPython: Modules/_datetimemodule.c:2932 delta_repr
#[slot]
fn delta_repr(this: &Ref<Delta>) -> Ref<Str> {
    let fields =
        [("days", this.days), ("seconds", this.seconds), ("microseconds", this.microseconds)];
    let shown: Vec<_> = fields
        .iter()
        .filter(|(_, value)| *value != 0)
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    let arguments = if shown.is_empty() { "0".into() } else { shown.join(", ") };
    str_format!("{}({arguments})", this.as_object().type_name())
}

/// CPython: Modules/_datetimemodule.c:2981 delta_str
#[slot]
fn delta_str(this: &Delta) -> String {
    let mut text = match this.days {
        0 => String::new(),
        days @ (1 | -1) => format!("{days} day, "),
        days => format!("{days} days, "),
    };
    let Clock { hour, minute, second, .. } = Clock::from_micros(i64::from(this.seconds) * SECOND);
    text += &format!("{hour}:{minute:02}:{second:02}");
    if this.microseconds != 0 {
        text += &format!(".{:06}", this.microseconds);
    }
    text
}

/// Adds an amount of some unit to a number of microseconds, and what is less than one to `leftover`.
///
/// CPython: Modules/_datetimemodule.c:2723 accum
fn accumulate(
    total: &Object,
    leftover: &mut f64,
    name: &str,
    amount: &Object,
    unit: i64,
) -> PyResult<Object> {
    let add = |total: &Object, count: &Object| {
        number::add(total, &number::multiply(count, &unit.into())?)
    };
    if amount.is_instance::<Int>() {
        return add(total, amount);
    }
    let Some(amount) = amount.downcast::<Float>() else {
        return Err(type_error!(
            "unsupported type for timedelta {name} component: {}",
            amount.type_name()
        ));
    };
    let total = add(total, Int::from_f64(amount.0)?.as_object())?;
    let micros = amount.0.fract() * unit as f64;
    *leftover += micros.fract();
    number::add(&total, &(micros as i64).into())
}

/// CPython: Modules/_datetimemodule.c:2804 delta_new
#[clinic(
    __new__(cls, days = ?, seconds = ?, microseconds = ?, milliseconds = ?, minutes = ?, hours = ?, weeks = ?),
    new = DELTA_TYPE,
    parse_tuple,
    signature = None
)]
#[allow(clippy::too_many_arguments)]
fn delta_new(
    cls: &Ref<Type>,
    days: Option<&Object>,
    seconds: Option<&Object>,
    microseconds: Option<&Object>,
    milliseconds: Option<&Object>,
    minutes: Option<&Object>,
    hours: Option<&Object>,
    weeks: Option<&Object>,
) -> PyResult<Object> {
    let (mut total, mut leftover) = (Object::from(0), 0.0);
    for (name, amount, unit) in [
        ("microseconds", microseconds, 1),
        ("milliseconds", milliseconds, 1000),
        ("seconds", seconds, SECOND),
        ("minutes", minutes, 60 * SECOND),
        ("hours", hours, 3600 * SECOND),
        ("days", days, DAY),
        ("weeks", weeks, 7 * DAY),
    ] {
        if let Some(amount) = amount {
            total = accumulate(&total, &mut leftover, name, amount, unit)?;
        }
    }
    if leftover != 0.0 {
        // A tie goes to where the sum is even.
        let is_tie = leftover.fract().abs() == 0.5;
        let parity = if is_tie && number::and(&total, &1.into())?.is_true()? { 1.0 } else { 0.0 };
        total =
            number::add(&total, &(((leftover + parity).round_ties_even() - parity) as i64).into())?;
    }
    Delta::from_micros_object(&total)?.instantiate(cls)
}

/// Returns the whole duration as a float of seconds.
///
/// CPython: Modules/_datetimemodule.c:3021 delta_total_seconds
#[clinic(total_seconds(self))]
pub fn delta_total_seconds(this: &Delta) -> PyResult<Object> {
    number::true_divide(&this.micros_object(), &SECOND.into())
}

/// Tells pickle how to rebuild the object.
///
/// CPython: Modules/_datetimemodule.c:3045 delta_reduce
#[clinic(__reduce__(self))]
fn delta_reduce(this: &Ref<Delta>) -> Object {
    (this.as_object().ty(), this.state()).into()
}

fn add_limits(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.set(id!("resolution"), Delta::from_micros(1).into_object()?)?;
    dict.set(id!("min"), Delta { days: -MAX_DAYS, ..Delta::default() }.into_object()?)?;
    dict.set(id!("max"), Delta { days: MAX_DAYS, ..Delta::from_micros(DAY - 1) }.into_object()?)
}

/// timedelta(days=0, seconds=0, microseconds=0, milliseconds=0, minutes=0, hours=0, weeks=0)
///
/// A duration: the sum of the arguments, which are ints or floats of either sign.
///
/// CPython: Modules/_datetimemodule.c:34 PyDateTime_DeltaType
#[builtin_type(Delta)]
pub static DELTA_TYPE: BuiltinType = TypeSpec {
    name: "datetime.timedelta",
    basicsize: 40,
    flags: BASETYPE,
    tp_new: delta_new,
    tp_repr: delta_repr,
    tp_hash: delta_hash,
    tp_str: delta_str,
    tp_richcompare: delta_richcompare,
    nb_add: delta_add,
    nb_subtract: delta_subtract,
    nb_multiply: delta_multiply,
    nb_remainder: delta_remainder,
    nb_divmod: delta_divmod,
    nb_negative: delta_negative,
    nb_positive: delta_positive,
    nb_absolute: delta_abs,
    nb_bool: delta_bool,
    nb_floor_divide: delta_floor_divide,
    nb_true_divide: delta_true_divide,
    methods: [delta_total_seconds, delta_reduce],
    members: [
        readonly("days", days, "The whole days, which carry the sign."),
        readonly("seconds", seconds, "The further seconds, fewer than a day's."),
        readonly("microseconds", microseconds, "The further microseconds, fewer than a second's."),
    ],
    populate: add_limits,
};
