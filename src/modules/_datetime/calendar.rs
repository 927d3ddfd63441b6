//! The Gregorian calendar, extended back to the year 1, and the time of day.

use std::fmt;
use std::ops::RangeInclusive;

use pyspec_runtime::prelude::*;

pub const MIN_YEAR: i32 = 1;
pub const MAX_YEAR: i32 = 9999;
/// In microseconds.
pub const SECOND: i64 = 1_000_000;
pub const SECONDS_PER_DAY: i64 = 24 * 60 * 60;
pub const DAY: i64 = SECONDS_PER_DAY * SECOND;

fn check_range(name: &str, value: i32, range: RangeInclusive<i32>) -> PyResult<()> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(value_error!("{name} must be in {}..{}, not {value}", range.start(), range.end()))
    }
}

pub fn check_year(year: i32) -> PyResult<()> {
    check_range("year", year, MIN_YEAR..=MAX_YEAR)
}

/// CPython: Modules/_datetimemodule.c:436 days_in_month
fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// CPython: Modules/_datetimemodule.c:464 days_before_year
fn days_before_year(year: i32) -> i64 {
    let years = i64::from(year) - 1;
    years * 365 + years / 4 - years / 100 + years / 400
}

/// The ordinal of the Monday of the week that has the year's first Thursday.
///
/// CPython: Modules/_datetimemodule.c:584 iso_week1_monday
fn first_iso_monday(year: i32) -> i64 {
    let fourth = Day { year, month: 1, day: 4 };
    fourth.ordinal() - fourth.weekday()
}

/// A date, which need not have been checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: i32,
    pub month: i32,
    pub day: i32,
}

impl Day {
    pub const MIN: Self = Self { year: MIN_YEAR, month: 1, day: 1 };
    pub const MAX: Self = Self { year: MAX_YEAR, month: 12, day: 31 };
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    /// CPython: Modules/_datetimemodule.c:656 check_date_args
    pub fn check(self) -> PyResult<()> {
        let Self { year, month, day } = self;
        check_year(year)?;
        check_range("month", month, 1..=12)?;
        match days_in_month(year, month) {
            last if (1..=last).contains(&day) => Ok(()),
            last => Err(value_error!(
                "day {day} must be in range 1..{last} for month {month} in year {year}"
            )),
        }
    }

    pub fn replaced(self, [year, month, day]: [Option<i32>; 3]) -> Self {
        Self {
            year: year.unwrap_or(self.year),
            month: month.unwrap_or(self.month),
            day: day.unwrap_or(self.day),
        }
    }

    /// Counts from 1.
    pub fn day_of_year(self) -> i32 {
        (1..self.month).map(|month| days_in_month(self.year, month)).sum::<i32>() + self.day
    }

    /// `MIN` is day 1.
    ///
    /// CPython: Modules/_datetimemodule.c:568 ymd_to_ord
    pub fn ordinal(self) -> i64 {
        days_before_year(self.year) + i64::from(self.day_of_year())
    }

    /// CPython: Modules/_datetimemodule.c:484 ord_to_ymd
    pub fn from_ordinal(ordinal: i64) -> Self {
        const DAYS_IN_400_YEARS: i64 = 146_097;
        let latest = (ordinal * 400 / DAYS_IN_400_YEARS + 2) as i32;
        let year =
            (latest - 2..=latest).rfind(|&year| days_before_year(year) < ordinal).unwrap_or(latest);
        let (mut month, mut day) = (1, (ordinal - days_before_year(year)) as i32);
        while day > days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        Self { year, month, day }
    }

    /// The result of some arithmetic.
    ///
    /// CPython: Modules/_datetimemodule.c:768 normalize_y_m_d
    pub fn try_from_ordinal(ordinal: i64) -> PyResult<Self> {
        if !(1..=Self::MAX.ordinal()).contains(&ordinal) {
            return Err(error!(OverflowError, "date value out of range"));
        }
        Ok(Self::from_ordinal(ordinal))
    }

    /// The next day, if this one is not past the end of a real month.
    pub fn next(self) -> Option<Self> {
        let last = days_in_month(self.year, self.month);
        match self.month {
            ..1 | 13.. => None,
            _ if self.day > last => None,
            _ if self.day < last => Some(Self { day: self.day + 1, ..self }),
            12 => Some(Self { year: self.year + 1, month: 1, day: 1 }),
            month => Some(Self { month: month + 1, day: 1, ..self }),
        }
    }

    /// Monday is 0.
    pub fn weekday(self) -> i64 {
        (self.ordinal() + 6).rem_euclid(7)
    }

    /// The year, the week and the day of the week in ISO 8601.
    pub fn to_iso_week(self) -> [i64; 3] {
        let today = self.ordinal();
        let year =
            [self.year + 1, self.year].into_iter().find(|&year| first_iso_monday(year) <= today);
        let year = year.unwrap_or(self.year - 1);
        [year.into(), (today - first_iso_monday(year)) / 7 + 1, self.weekday() + 1]
    }

    /// CPython: Modules/_datetimemodule.c:598 iso_to_ymd
    pub fn from_iso_week(year: i32, week: i32, weekday: i32) -> PyResult<Self> {
        check_year(year)?;
        let monday = first_iso_monday(year) + (i64::from(week) - 1) * 7;
        if week < 1 || monday >= first_iso_monday(year + 1) {
            return Err(value_error!("Invalid week: {week}"));
        } else if !(1..=7).contains(&weekday) {
            return Err(value_error!("Invalid weekday: {weekday} (range is [1, 7])"));
        }
        Ok(Self::from_ordinal(monday + i64::from(weekday) - 1))
    }

    /// What pickles and hashes are made of.
    pub fn to_bytes(self) -> [u8; 4] {
        [self.year >> 8, self.year, self.month, self.day].map(|field| field as u8)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let byte = |index: usize| i32::from(bytes[index]);
        Self { year: (byte(0) << 8) | byte(1), month: byte(2), day: byte(3) }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A time of day, which need not have been checked.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock {
    pub hour: i32,
    pub minute: i32,
    pub second: i32,
    pub microsecond: i32,
}

impl Clock {
    pub const MAX: Self = Self { hour: 23, minute: 59, second: 59, microsecond: 999_999 };

    /// CPython: Modules/_datetimemodule.c:683 check_time_args
    pub fn check(self) -> PyResult<()> {
        check_range("hour", self.hour, 0..=23)?;
        check_range("minute", self.minute, 0..=59)?;
        check_range("second", self.second, 0..=59)?;
        check_range("microsecond", self.microsecond, 0..=999_999)
    }

    pub fn replaced(self, [hour, minute, second, microsecond]: [Option<i32>; 4]) -> Self {
        Self {
            hour: hour.unwrap_or(self.hour),
            minute: minute.unwrap_or(self.minute),
            second: second.unwrap_or(self.second),
            microsecond: microsecond.unwrap_or(self.microsecond),
        }
    }

    /// Since midnight.
    pub fn micros(self) -> i64 {
        i64::from((self.hour * 60 + self.minute) * 60 + self.second) * SECOND
            + i64::from(self.microsecond)
    }

    pub fn from_micros(micros: i64) -> Self {
        let (seconds, microsecond) = ((micros / SECOND) as i32, (micros % SECOND) as i32);
        Self { hour: seconds / 3600, minute: seconds / 60 % 60, second: seconds % 60, microsecond }
    }

    /// What pickles and hashes are made of.
    pub fn to_bytes(self) -> [u8; 6] {
        let Self { hour, minute, second, microsecond } = self;
        [hour, minute, second, microsecond >> 16, microsecond >> 8, microsecond]
            .map(|field| field as u8)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let byte = |index: usize| i32::from(bytes[index]);
        let microsecond = (byte(3) << 16) | (byte(4) << 8) | byte(5);
        Self { hour: byte(0), minute: byte(1), second: byte(2), microsecond }
    }

    /// The arguments of a constructor, without the last ones if they are zero.
    pub fn arguments(self) -> String {
        match self {
            Self { hour, minute, second: 0, microsecond: 0 } => format!("{hour}, {minute}"),
            Self { hour, minute, second, microsecond: 0 } => format!("{hour}, {minute}, {second}"),
            Self { hour, minute, second, microsecond } => {
                format!("{hour}, {minute}, {second}, {microsecond}")
            }
        }
    }

    /// ISO 8601, down to the unit that `timespec` names.
    pub fn format(self, timespec: &str) -> PyResult<String> {
        let Self { hour, minute, second, microsecond } = self;
        let mut text = format!("{hour:02}:{minute:02}:{second:02}.{microsecond:06}");
        let shape = match timespec {
            "hours" => "hh",
            "minutes" => "hh:mm",
            "auto" if microsecond == 0 => "hh:mm:ss",
            "seconds" => "hh:mm:ss",
            "milliseconds" => "hh:mm:ss.fff",
            "auto" | "microseconds" => "hh:mm:ss.ffffff",
            _ => return Err(value_error!("Unknown timespec value")),
        };
        text.truncate(shape.len());
        Ok(text)
    }
}
