//! The system's own time zone, which is known only by asking what its clock shows at some time.
//!
//! Both timestamps and readings of the clock are counted in seconds from the start of 1970.

use pyspec_runtime::os::raw::BrokenDownTime;
use pyspec_runtime::prelude::*;

use super::calendar::{Clock, DAY, Day, SECOND, SECONDS_PER_DAY, check_year};
use super::moment::Moment;
use super::zone::fixed_zone;
use crate::timemodule::zone_name;

/// No zone has moved its clocks by more than this.
const LARGEST_FOLD: i64 = SECONDS_PER_DAY;

impl Moment {
    /// The reading of the clock, in whole seconds.
    pub fn reading(&self) -> i64 {
        (self.micros() - Day::EPOCH.ordinal() * DAY).div_euclid(SECOND)
    }

    /// What the local clock, or that of UTC, shows at a timestamp. The year is not checked.
    pub fn at(timestamp: i64, is_local: bool) -> PyResult<Self> {
        let tm = BrokenDownTime::new(timestamp, is_local)?.fields;
        let day =
            Day { year: tm.tm_year.wrapping_add(1900), month: tm.tm_mon + 1, day: tm.tm_mday };
        // There are no leap seconds here.
        let clock = Clock {
            hour: tm.tm_hour,
            minute: tm.tm_min,
            second: tm.tm_sec.min(59),
            microsecond: 0,
        };
        Ok(Self::datetime(day, clock, none()))
    }
}

/// CPython: Modules/_datetimemodule.c:5465 local
fn reading_at(timestamp: i64) -> PyResult<i64> {
    let moment = Moment::at(timestamp, true)?;
    check_year(moment.day.year).map(|()| moment.reading())
}

/// Whether the local clock has shown the same before, and was then put back.
///
/// CPython: Modules/_datetimemodule.c:5491 datetime_from_timet_and_us
pub fn is_repeated(timestamp: i64) -> PyResult<bool> {
    let reading = reading_at(timestamp)?;
    let change = reading - reading_at(timestamp - LARGEST_FOLD)? - LARGEST_FOLD;
    Ok(change < 0 && reading_at(timestamp + change)? == reading)
}

/// The timestamp at which the local clock shows a reading. If it does so twice or never, the fold
/// picks between the offsets from before and after the change.
///
/// CPython: Modules/_datetimemodule.c:6844 local_to_seconds
pub fn timestamp_of(reading: i64, fold: bool) -> PyResult<i64> {
    let offset_at = |timestamp| reading_at(timestamp).map(|shown| shown - timestamp);
    let first = reading - offset_at(reading)?;
    let first_fits = reading_at(first)? == reading;
    let probe = match (first_fits, fold) {
        (false, _) => first,
        (true, false) => first - LARGEST_FOLD,
        (true, true) => first + LARGEST_FOLD,
    };
    let second = reading - offset_at(probe)?;
    Ok(if reading_at(second)? == reading {
        second
    } else if first_fits {
        first
    } else if fold {
        first.min(second)
    } else {
        first.max(second)
    })
}

/// CPython: Modules/_datetimemodule.c:6584 local_timezone_from_timestamp
pub fn zone_at(timestamp: i64) -> PyResult<Object> {
    let time = BrokenDownTime::new(timestamp, true)?;
    fixed_zone(time.fields.tm_gmtoff * SECOND, Some(zone_name(&time)?))
}

/// The zone that a naive datetime is taken to be in.
///
/// CPython: Modules/_datetimemodule.c:6687 local_timezone_from_local
pub fn zone_of(naive: &Moment) -> PyResult<Object> {
    let fold = naive.fold != 0;
    let (own, other) =
        (timestamp_of(naive.reading(), fold)?, timestamp_of(naive.reading(), !fold)?);
    zone_at(if fold { own.max(other) } else { own.min(other) })
}
