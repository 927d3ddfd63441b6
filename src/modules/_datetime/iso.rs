//! Reads the formats of ISO 8601.

use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::prelude::*;

use super::calendar::{Clock, Day};
use super::moment::{Kind, Moment};
use super::zone::fixed_zone;

fn digits(text: &mut &[u8], count: usize) -> Option<i32> {
    let mut taken = text.split_off(..count)?.iter();
    taken.try_fold(0, |value, digit| {
        digit.is_ascii_digit().then(|| value * 10 + i32::from(digit - b'0'))
    })
}

/// C takes a NUL for the end of the text.
fn is_end(text: &[u8]) -> bool {
    text.first().is_none_or(|&byte| byte == 0)
}

fn skip(text: &mut &[u8], expected: u8) -> bool {
    text.strip_prefix(&[expected]).map(|rest| *text = rest).is_some()
}

/// Reads a date from the start of the text, where it is thought to take `length` characters.
///
/// CPython: Modules/_datetimemodule.c:940 parse_isoformat_date
fn parse_date(whole: &[u8], length: usize) -> Option<Day> {
    let text = &mut &*whole;
    let year = digits(text, 4)?;
    let has_dashes = skip(text, b'-');
    let field = |text: &mut &[u8], count| {
        if has_dashes && !skip(text, b'-') { None } else { digits(text, count) }
    };
    if !skip(text, b'W') {
        return Some(Day { year, month: digits(text, 2)?, day: field(text, 2)? });
    }
    let week = digits(text, 2)?;
    let weekday = if whole.len() - text.len() < length { field(text, 1)? } else { 1 };
    Day::from_iso_week(year, week, weekday).ok()
}

/// Gives the clock, and whether that was all of the text.
///
/// CPython: Modules/_datetimemodule.c:1012 parse_hh_mm_ss_ff
fn parse_clock(mut text: &[u8]) -> Option<(Clock, bool)> {
    let has_colons = text.get(2) == Some(&b':');
    let mut fields = [0; 3];
    let clock =
        |[hour, minute, second]: [i32; 3], microsecond| Clock { hour, minute, second, microsecond };
    for index in 0..3 {
        fields[index] = digits(&mut text, 2)?;
        match text {
            [b'.' | b',', _, ..] if index == 2 => text = &text[1..],
            [b'.' | b',', ..] => return None,
            [] | [_] => return Some((clock(fields, 0), is_end(text))),
            [b':', rest @ ..] if has_colons && index < 2 => text = rest,
            _ if has_colons => return None,
            _ => {}
        }
    }
    let count = text.len().min(6);
    let microsecond = digits(&mut text, count)? * 10_i32.pow(6 - count as u32);
    let surplus = text.iter().take_while(|it| it.is_ascii_digit()).count();
    Some((clock(fields, microsecond), is_end(&text[surplus..])))
}

/// Gives the clock and its offset in microseconds.
///
/// CPython: Modules/_datetimemodule.c:1089 parse_isoformat_time
fn parse_time(text: &[u8]) -> Option<(Clock, Option<i64>)> {
    let (clock, zone) =
        text.split_at(text.iter().position(|it| b"Z+-".contains(it)).unwrap_or(text.len()));
    let (clock, is_all) = parse_clock(clock)?;
    let offset =
        |text| parse_clock(text).filter(|(_, is_all)| *is_all).map(|(offset, _)| offset.micros());
    match zone {
        [] if is_all => Some((clock, None)),
        [b'Z', rest @ ..] if is_end(rest) => Some((clock, Some(0))),
        [b'+', rest @ ..] => Some((clock, Some(offset(rest)?))),
        [b'-', rest @ ..] => Some((clock, Some(-offset(rest)?))),
        _ => None,
    }
}

/// How much of a datetime is its date. Any character can come next, so with weeks it is a guess.
///
/// CPython: Modules/_datetimemodule.c:5811 _find_isoformat_datetime_separator
fn date_length(text: &[u8]) -> Option<usize> {
    Some(match text.get(4..)? {
        [_, _, _] => 7,
        [b'-', b'W', _, _, b'-'] => return None,
        [b'-', b'W', _, _, b'-', _, b'0'..=b'9', ..] => 8,
        [b'-', b'W', _, _, b'-', ..] => 10,
        [b'-', b'W', ..] => 8,
        [b'-', ..] => 10,
        [b'W', _, _, rest @ ..] => match rest.iter().take_while(|it| it.is_ascii_digit()).count() {
            run @ ..2 => 7 + run,
            run => 8 - run % 2,
        },
        _ => 8,
    })
}

fn parse_fields(kind: Kind, text: &[u8]) -> Option<(Day, (Clock, Option<i64>))> {
    match kind {
        Kind::Date if matches!(text.len(), 7 | 8 | 10) => {
            Some((parse_date(text, text.len())?, Default::default()))
        }
        Kind::Date => None,
        Kind::Time => Some((Day::MIN, parse_time(text.strip_prefix(b"T").unwrap_or(text))?)),
        Kind::DateTime => {
            let length = date_length(text)?;
            let separator = text.get(length).map_or(1, |first| first.leading_ones().max(1));
            let time = text.get(length + separator as usize..);
            Some((parse_date(text, length)?, time.map_or(Some(Default::default()), parse_time)?))
        }
    }
}

/// The text in UTF-8. A datetime can have one surrogate, where its separator might be.
///
/// CPython: Modules/_datetimemodule.c:5755 _sanitize_isoformat_str
fn sanitize(kind: Kind, text: &Str) -> Option<String> {
    let mut may_replace = kind == Kind::DateTime;
    let characters = text.code_points().enumerate().map(|(index, code)| {
        char::from_u32(code).or_else(|| {
            (matches!(index, 7 | 8 | 10) && std::mem::take(&mut may_replace)).then_some('T')
        })
    });
    characters.collect()
}

/// CPython: Modules/_datetimemodule.c:5910 datetime_fromisoformat
pub fn parse(kind: Kind, argument: &Object) -> PyResult<Moment> {
    let text = argument
        .downcast::<Str>()
        .ok_or_else(|| type_error!("fromisoformat: argument must be str"))?;
    check_room::<char>(text.len())?;
    let fields = sanitize(kind, text).and_then(|text| parse_fields(kind, text.as_bytes()));
    let Some((mut day, (mut clock, offset))) = fields else {
        return Err(value_error!("Invalid isoformat string: {}", argument.repr()?));
    };
    let zone = || offset.map_or(Ok(none()), |offset| fixed_zone(offset, None));
    // A datetime checks its offset before its midnight, and a time after.
    if kind == Kind::DateTime && clock.hour == 24 {
        zone()?;
    }
    if let Some(next) = day.next().filter(|_| clock.hour == 24) {
        if (Clock { hour: 0, ..clock }) != Clock::default() {
            return Err(value_error!("minute, second, and microsecond must be 0 when hour is 24"));
        }
        (day, clock) = (next, Clock::default());
    }
    Ok(match kind {
        Kind::Date => Moment::date(day),
        Kind::Time => Moment::time(clock, zone()?),
        Kind::DateTime => Moment::datetime(day, clock, zone()?),
    })
}
