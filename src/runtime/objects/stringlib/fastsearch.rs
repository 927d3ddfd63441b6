//! Substring search, on the `memchr` crate in place of C's Horspool and two-way searches.
//!
//! Wide units are searched as bytes, and a match that straddles two units is passed over.

use bytemuck::cast_slice;
use memchr::memmem::{Finder, FinderRev};

use super::{Side, Unit};

/// With fewer places to try than this, preparing a searcher costs more than it saves.
const SHORT: usize = 48;
/// The same for bytes, among which the first of the needle is quickly found.
const SHORT_BYTES: usize = 200;

/// The first or last position of `needle`. An empty one is found at once.
///
/// CPython: Objects/stringlib/fastsearch.h:773 FASTSEARCH
pub fn search<U: Unit>(haystack: &[U], needle: &[U], from: Side) -> Option<usize> {
    match from {
        _ if is_simple(haystack, needle) => scan(haystack, needle, from),
        Side::Left => matches(haystack, needle).next(),
        Side::Right => matches_backward(haystack, needle).next(),
    }
}

/// Counts up to `limit` occurrences that do not overlap.
///
/// CPython: Objects/stringlib/fastsearch.h:773 FASTSEARCH
pub fn count<U: Unit>(haystack: &[U], needle: &[U], limit: usize) -> usize {
    match *needle {
        [] => limit.min(haystack.len() + 1),
        // One unit, or two that differ, cannot overlap themselves.
        [unit] if limit >= haystack.len() => count_pairs(haystack, haystack, [unit; 2]),
        [first, second] if first != second && limit >= haystack.len() => {
            count_pairs(haystack, haystack.get(1..).unwrap_or_default(), [first, second])
        }
        _ => matches(haystack, needle).take(limit).count(),
    }
}

/// At how many indices the two slices hold the two units.
#[inline]
fn count_pairs<U: Unit>(left: &[U], right: &[U], [first, second]: [U; 2]) -> usize {
    // Narrow sums take more units at a time.
    let count = |(left, right): (&[U], &[U])| {
        left.iter().zip(right).map(|(&a, &b)| u8::from((a == first) & (b == second))).sum::<u8>()
    };
    left.chunks(128).zip(right.chunks(128)).map(count).map(usize::from).sum()
}

/// Whether a scan with no preparation is the better way.
fn is_simple<U: Unit>(haystack: &[U], needle: &[U]) -> bool {
    needle.len() <= 1
        || haystack.len() < needle.len() + SHORT
        || size_of::<U>() == 1 && haystack.len() < SHORT_BYTES
}

/// The needle is not empty.
#[inline]
fn occurs_at<U: Unit>(haystack: &[U], start: usize, needle: &[U]) -> bool {
    haystack[start..].get(..needle.len()).is_some_and(|found| {
        found[0] == needle[0]
            && found.last() == needle.last()
            && (needle.len() <= 2 || found == needle)
    })
}

/// Passes over whole runs at a time, as `memchr` does for bytes.
fn find_wide_unit<U: Unit>(haystack: &[U], unit: U, from: Side) -> Option<usize> {
    const RUN: usize = 32;
    let lacks = |run: &&[U; RUN]| !run.iter().fold(false, |found, &it| found | (it == unit));
    match from {
        Side::Left => {
            let start = RUN * haystack.as_chunks().0.iter().take_while(lacks).count();
            Some(start + haystack[start..].iter().position(|&it| it == unit)?)
        }
        Side::Right => {
            let passed = RUN * haystack.as_rchunks().1.iter().rev().take_while(lacks).count();
            haystack[..haystack.len() - passed].iter().rposition(|&it| it == unit)
        }
    }
}

/// The positions of occurrences that do not overlap, from the left.
pub fn matches<U: Unit>(haystack: &[U], needle: &[U]) -> impl Iterator<Item = usize> {
    let finder =
        (!is_simple(haystack, needle)).then(|| Box::new(Finder::new(cast_slice::<U, u8>(needle))));
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = haystack.get(start..)?;
        let found = start
            + match &finder {
                Some(_) if occurs_at(rest, 0, needle) => Some(0),
                Some(finder) => find_aligned(cast_slice(rest), finder, size_of::<U>()),
                None => scan(rest, needle, Side::Left),
            }?;
        start = found + needle.len().max(1);
        Some(found)
    })
}

/// The positions of occurrences that do not overlap, from the right.
pub fn matches_backward<U: Unit>(haystack: &[U], needle: &[U]) -> impl Iterator<Item = usize> {
    let finder =
        (!is_simple(haystack, needle)).then(|| FinderRev::new(cast_slice::<U, u8>(needle)));
    let mut end = Some(haystack.len());
    std::iter::from_fn(move || {
        let rest = &haystack[..end?];
        let found = match &finder {
            Some(finder) => rfind_aligned(cast_slice(rest), finder, size_of::<U>()),
            None => scan(rest, needle, Side::Right),
        }?;
        end = found.checked_sub(usize::from(needle.is_empty()));
        Some(found)
    })
}

fn scan<U: Unit>(haystack: &[U], needle: &[U], from: Side) -> Option<usize> {
    let mut starts = 0..=haystack.len().checked_sub(needle.len())?;
    let is_at = |&start: &usize| occurs_at(haystack, start, needle);
    match (cast_slice(needle), from) {
        ([], Side::Left) => starts.next(),
        ([], Side::Right) => starts.next_back(),
        (&[byte], Side::Left) => memchr::memchr(byte, cast_slice(haystack)),
        (&[byte], Side::Right) => memchr::memrchr(byte, cast_slice(haystack)),
        _ if needle.len() == 1 => find_wide_unit(haystack, needle[0], from),
        (&[first, ..], Side::Left) if size_of::<U>() == 1 && haystack.len() >= 16 => {
            memchr::memchr_iter(first, cast_slice(&haystack[..=*starts.end()])).find(is_at)
        }
        (_, Side::Left) => starts.find(is_at),
        (_, Side::Right) => starts.rfind(is_at),
    }
}

fn find_aligned(bytes: &[u8], finder: &Finder<'_>, width: usize) -> Option<usize> {
    let mut start = 0;
    loop {
        let found = start + finder.find(&bytes[start..])?;
        if found.is_multiple_of(width) {
            return Some(found / width);
        }
        start = found.next_multiple_of(width);
    }
}

fn rfind_aligned(mut bytes: &[u8], finder: &FinderRev<'_>, width: usize) -> Option<usize> {
    loop {
        let found = finder.rfind(bytes)?;
        if found.is_multiple_of(width) {
            return Some(found / width);
        }
        bytes = &bytes[..found - found % width + finder.needle().len()];
    }
}
