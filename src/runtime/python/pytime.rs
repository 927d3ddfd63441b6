//! Times as whole nanoseconds, their rounding, and the clocks.

use std::time::Duration;

use crate::os::sys::time::TimeSpec;
use crate::os::time::{ClockId, clock_gettime};
use crate::prelude::*;

pub const NS_PER_US: i64 = 1_000;
pub const NS_PER_MS: i64 = 1_000_000;
pub const NS_PER_SECOND: i64 = 1_000_000_000;

/// CPython: Include/internal/pycore_time.h:68 _PyTime_round_t
#[derive(Clone, Copy)]
pub enum Round {
    Floor,
    Ceiling,
    HalfEven,
    /// Away from zero, so that a time-out is never cut short.
    Up,
}

impl Round {
    /// CPython: Python/pytime.c:294 pytime_round
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Floor => value.floor(),
            Self::Ceiling => value.ceil(),
            Self::HalfEven => value.round_ties_even(),
            Self::Up => value.abs().ceil().copysign(value),
        }
    }

    /// CPython: Python/pytime.c:700 pytime_divide
    pub fn divide(self, value: i64, unit: i64) -> i64 {
        let (floor, rest) = (value.div_euclid(unit), value.rem_euclid(unit));
        let goes_up = match self {
            Self::Floor => false,
            Self::Ceiling => rest > 0,
            Self::HalfEven => (2 * rest, floor & 1) > (unit, 0),
            Self::Up => rest > 0 && value > 0,
        };
        floor + i64::from(goes_up)
    }
}

/// CPython: Python/pytime.c:107 pytime_overflow
fn overflow() -> PyErr {
    error!(OverflowError, "timestamp out of range for C PyTime_t")
}

/// CPython: Python/pytime.c:99 pytime_time_t_overflow
pub fn time_t_overflow() -> PyErr {
    error!(OverflowError, "timestamp out of range for platform time_t")
}

fn to_i64(whole: f64) -> Option<i64> {
    (i64::MIN as f64..-(i64::MIN as f64)).contains(&whole).then_some(whole as i64)
}

/// The value of a float, which must be a number, or `None` for any other object.
fn as_float(object: &Object) -> PyResult<Option<f64>> {
    match object.downcast::<Float>() {
        Some(value) if value.0.is_nan() => Err(value_error!("Invalid value NaN (not a number)")),
        value => Ok(value.map(|value| value.0)),
    }
}

fn as_integer(object: &Object, overflow: fn() -> PyErr) -> PyResult<i64> {
    number::index(object)?.small().ok_or_else(overflow)
}

/// CPython: Python/pytime.c:205 _PyLong_AsTime_t
pub fn int_to_time_t(object: &Object) -> PyResult<i64> {
    as_integer(object, time_t_overflow)
}

/// CPython: Python/pytime.c:397 _PyTime_ObjectToTime_t
pub fn object_to_time_t(object: &Object, round: Round) -> PyResult<i64> {
    match as_float(object)? {
        Some(seconds) => to_i64(round.apply(seconds)).ok_or_else(time_t_overflow),
        None => int_to_time_t(object),
    }
}

/// Splits a number of seconds into whole ones and a fraction that is not negative.
///
/// CPython: Python/pytime.c:366 pytime_object_to_denominator
pub fn object_to_fraction(object: &Object, denominator: i64, round: Round) -> PyResult<(i64, i64)> {
    let Some(seconds) = as_float(object)? else {
        return match int_to_time_t(object) {
            Err(error) if error.matches(&exc::TypeError) => {
                let found = object.ty().fully_qualified_name()?;
                Err(type_error!("argument must be int or float, not {found}"))
            }
            whole => Ok((whole?, 0)),
        };
    };
    let parts = round.apply(seconds.fract() * denominator as f64) as i64;
    let whole = seconds.trunc() + parts.div_euclid(denominator) as f64;
    Ok((to_i64(whole).ok_or_else(time_t_overflow)?, parts.rem_euclid(denominator)))
}

/// A moment or a length of time, in nanoseconds.
///
/// CPython: Include/cpython/pytime.h:10 PyTime_t
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    /// CPython: Python/pytime.c:626 _PyTime_FromSecondsObject
    pub fn from_seconds(object: &Object, round: Round) -> PyResult<Self> {
        Self::from_object(object, NS_PER_SECOND, round)
    }

    /// Converts a number of `unit`s, each of that many nanoseconds.
    ///
    /// CPython: Python/pytime.c:586 pytime_from_object
    pub fn from_object(object: &Object, unit: i64, round: Round) -> PyResult<Self> {
        let nanoseconds = match as_float(object)? {
            Some(value) => to_i64(round.apply(value * unit as f64)),
            None => match as_integer(object, overflow) {
                Err(error) if error.matches(&exc::TypeError) => {
                    let found = object.ty().fully_qualified_name()?;
                    return Err(type_error!(
                        "'{found}' object cannot be interpreted as an integer or float"
                    ));
                }
                value => value?.checked_mul(unit),
            },
        };
        nanoseconds.map(Self).ok_or_else(overflow)
    }

    /// CPython: Python/pytime.c:473 _PyTime_FromLong
    pub fn from_nanoseconds(object: &Object) -> PyResult<Self> {
        if !object.is_instance::<Int>() {
            return Err(type_error!("expect int, got {}", object.type_name()));
        }
        as_integer(object, overflow).map(Self)
    }

    /// CPython: Python/pytime.c:522 _PyTime_FromTimespec
    pub fn from_timespec(time: TimeSpec) -> PyResult<Self> {
        let whole = time.tv_sec().checked_mul(NS_PER_SECOND);
        whole.and_then(|it| it.checked_add(time.tv_nsec())).map(Self).ok_or_else(overflow)
    }

    /// CPython: Python/pytime.c:892 _PyTime_AsTimespec
    pub fn to_timespec(self) -> TimeSpec {
        TimeSpec::new(self.0.div_euclid(NS_PER_SECOND), self.0.rem_euclid(NS_PER_SECOND))
    }

    /// CPython: Python/pytime.c:640 PyTime_AsSecondsDouble
    pub fn to_seconds(self) -> f64 {
        match self.0 % NS_PER_SECOND {
            0 => (self.0 / NS_PER_SECOND) as f64,
            _ => self.0 as f64 / 1e9,
        }
    }

    /// `None` for a negative time.
    pub fn to_duration(self) -> Option<Duration> {
        u64::try_from(self.0).ok().map(Duration::from_nanos)
    }

    /// CPython: Python/pytime.c:1009 PyTime_Time
    pub fn now() -> PyResult<Self> {
        Self::of_clock(ClockId::CLOCK_REALTIME)
    }

    /// CPython: Python/pytime.c:1234 PyTime_MonotonicRaw
    pub fn monotonic() -> Self {
        Self::of_clock(ClockId::CLOCK_MONOTONIC).unwrap_or_default()
    }

    pub fn of_clock(clock: ClockId) -> PyResult<Self> {
        Self::from_timespec(clock_gettime(clock)?)
    }

    /// The moment of the monotonic clock at which this time-out ends.
    ///
    /// CPython: Python/pytime.c:1340 _PyDeadline_Init
    pub fn deadline(self) -> Self {
        Self(Self::monotonic().0.saturating_add(self.0))
    }

    /// The time until this deadline, which is negative once it has passed.
    ///
    /// CPython: Python/pytime.c:1350 _PyDeadline_Get
    pub fn remaining(self) -> Self {
        Self(self.0.saturating_sub(Self::monotonic().0))
    }
}
