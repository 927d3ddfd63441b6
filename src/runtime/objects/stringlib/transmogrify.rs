//! Padding, tab expansion and replacement.
//!
//! C has these twice, here for bytes and in `unicodeobject.c` for text. Its eight special cases
//! of replacement give the same results as the one loop below.

use super::fastsearch::{count, matches};
use super::{MAX_LENGTH, Unit, vec_with_capacity};
use crate::prelude::*;

/// Where a string goes in a wider field.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
    Center,
}

impl Align {
    /// How much filling goes before and after a string of this length.
    ///
    /// CPython: Objects/stringlib/transmogrify.h:194 stringlib_center_impl
    pub fn margins(self, length: usize, width: isize) -> (usize, usize) {
        let width = width.max(0) as usize;
        let margin = width.saturating_sub(length);
        let before = match self {
            Self::Left => 0,
            Self::Right => margin,
            // An odd unit of filling goes on the left only if the width is odd too.
            Self::Center => margin / 2 + (margin & width & 1),
        };
        (before, margin - before)
    }
}

/// The length of the sign that `zfill` keeps in front of its zeroes.
pub fn sign_length(first: Option<u32>) -> usize {
    usize::from(first == Some(b'+'.into()) || first == Some(b'-'.into()))
}

/// Replaces each tab with the spaces that reach the next tab stop.
///
/// CPython: Objects/stringlib/transmogrify.h:37 stringlib_expandtabs_impl
pub fn expandtabs<U: Unit>(text: &[U], tab_size: i32) -> PyResult<Vec<U>> {
    let [tab, space, line_feed, carriage_return] = b"\t \n\r".map(U::from);
    let runs = || {
        text.iter().scan(0, |column: &mut usize, &unit| {
            let run = match usize::try_from(tab_size) {
                _ if unit != tab => (unit, 1),
                Ok(size @ 1..) => (space, size - *column % size),
                _ => (space, 0),
            };
            let ends_line = unit == line_feed || unit == carriage_return;
            *column = if ends_line { 0 } else { column.saturating_add(run.1) };
            Some(run)
        })
    };
    let mut expanded = vec_with_capacity(runs().fold(0, |sum, (_, it)| it.saturating_add(sum)))?;
    runs().for_each(|(unit, length)| expanded.extend(std::iter::repeat_n(unit, length)));
    Ok(expanded)
}

/// Replaces the first `limit` occurrences of `old`, or gives `None` if nothing is replaced.
/// `noun` names the type in an error.
///
/// CPython: Objects/stringlib/transmogrify.h:677 stringlib_replace
pub fn replace<U: Unit>(
    text: &[U],
    old: &[U],
    new: &[U],
    limit: usize,
    noun: &str,
) -> PyResult<Option<Vec<U>>> {
    let count = if old.is_empty() && new.is_empty() { 0 } else { count(text, old, limit) };
    if count == 0 {
        return Ok(None);
    }
    let length = count.saturating_mul(new.len()).saturating_add(text.len() - count * old.len());
    if length > MAX_LENGTH / size_of::<U>() {
        return Err(error!(OverflowError, "replace {noun} is too long"));
    }
    let (mut replaced, mut copied) = (vec_with_capacity(length)?, 0);
    if let (&[old], &[new], true) = (old, new, count < limit) {
        replaced.extend(text.iter().map(|&unit| if unit == old { new } else { unit }));
        return Ok(Some(replaced));
    }
    for found in matches(text, old).take(count) {
        replaced.extend_from_slice(&text[copied..found]);
        replaced.extend_from_slice(new);
        copied = found + old.len();
    }
    replaced.extend_from_slice(&text[copied..]);
    Ok(Some(replaced))
}
