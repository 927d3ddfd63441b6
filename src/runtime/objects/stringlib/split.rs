//! Where the pieces of a string lie, for `split`, `splitlines` and `strip`.

use std::ops::Range;

use super::fastsearch::{matches, matches_backward};
use super::{Side, Unit};
use crate::prelude::*;

/// Collects the pieces of a string as objects.
pub struct Pieces<'a> {
    make: &'a dyn Fn(Range<usize>) -> PyResult<Object>,
    items: Vec<Object>,
}

impl<'a> Pieces<'a> {
    pub fn new(make: &'a dyn Fn(Range<usize>) -> PyResult<Object>) -> Self {
        Self { make, items: Vec::with_capacity(12) }
    }

    fn add(&mut self, piece: Range<usize>) -> PyResult<()> {
        self.items.try_reserve(1)?;
        self.items.push((self.make)(piece)?);
        Ok(())
    }

    /// The pieces in the string's order, given the side at which splitting began.
    fn finish(mut self, from: Side) -> Vec<Object> {
        if from == Side::Right {
            self.items.reverse();
        }
        self.items
    }
}

pub fn empty_separator() -> PyErr {
    value_error!("empty separator")
}

/// Splits at runs of whitespace, at most `limit` times. What is left keeps its far end.
pub fn split_whitespace<U: Unit>(
    text: &[U],
    is_space: impl Fn(u32) -> bool,
    limit: usize,
    from: Side,
    mut pieces: Pieces<'_>,
) -> PyResult<Vec<Object>> {
    let mut rest = 0..text.len();
    loop {
        rest = trim(text, rest, from, &is_space);
        if rest.is_empty() {
            break;
        }
        if pieces.items.len() == limit {
            pieces.add(rest)?;
            break;
        }
        let beyond = trim(text, rest.clone(), from, |ch| !is_space(ch));
        pieces.add(match from {
            Side::Left => rest.start..beyond.start,
            Side::Right => beyond.end..rest.end,
        })?;
        rest = beyond;
    }
    Ok(pieces.finish(from))
}

/// Splits at each `separator`, at most `limit` times.
pub fn split<U: Unit>(
    text: &[U],
    separator: &[U],
    limit: usize,
    from: Side,
    mut pieces: Pieces<'_>,
) -> PyResult<Vec<Object>> {
    if separator.is_empty() {
        return Err(empty_separator());
    }
    let mut rest = 0..text.len();
    if from == Side::Left {
        for found in matches(text, separator).take(limit) {
            pieces.add(rest.start..found)?;
            rest.start = found + separator.len();
        }
    } else {
        for found in matches_backward(text, separator).take(limit) {
            pieces.add(found + separator.len()..rest.end)?;
            rest.end = found;
        }
    }
    pieces.add(rest)?;
    Ok(pieces.finish(from))
}

/// Splits after each line break, of which `\r\n` is one. No empty line follows the last break.
pub fn splitlines<U: Unit>(
    text: &[U],
    is_linebreak: impl Fn(u32) -> bool,
    keep_ends: bool,
    mut pieces: Pieces<'_>,
) -> PyResult<Vec<Object>> {
    let crlf = [b'\r'.into(), b'\n'.into()];
    let mut start = 0;
    while start < text.len() {
        let end = trim(text, start..text.len(), Side::Left, |ch| !is_linebreak(ch)).start;
        let next = text.len().min(end + if text[end..].starts_with(&crlf) { 2 } else { 1 });
        pieces.add(start..if keep_ends { next } else { end })?;
        start = next;
    }
    Ok(pieces.items)
}

/// What remains when the unwanted units are taken off the given sides.
///
/// CPython: Objects/unicodeobject.c:12678 do_strip
pub fn strip<U: Unit>(text: &[U], sides: &[Side], unwanted: impl Fn(u32) -> bool) -> Range<usize> {
    sides.iter().fold(0..text.len(), |rest, &side| trim(text, rest, side, &unwanted))
}

#[inline]
fn trim<U: Unit>(
    text: &[U],
    rest: Range<usize>,
    side: Side,
    skip: impl Fn(u32) -> bool,
) -> Range<usize> {
    let units = text[rest.clone()].iter();
    let skipped = |unit: &&U| skip((**unit).into());
    match side {
        Side::Left => rest.start + units.take_while(skipped).count()..rest.end,
        Side::Right => rest.start..rest.end - units.rev().take_while(skipped).count(),
    }
}

/// The result of `partition` or `rpartition` when the separator is not there.
pub fn unpartitioned(whole: Object, empty: impl Fn() -> Object, from: Side) -> Object {
    match from {
        Side::Left => (whole, empty(), empty()).into(),
        Side::Right => (empty(), empty(), whole).into(),
    }
}
