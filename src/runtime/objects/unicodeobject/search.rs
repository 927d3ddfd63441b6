//! Looking for one string in another.

use std::ops::Range;

use super::{Kind, Units};
use crate::objects::stringlib::find::{Bound, Window, position_or_minus_one};
use crate::objects::stringlib::{Side, Unit, fastsearch, infallibly, limit, transmogrify};
use crate::prelude::*;
use crate::with_units;

impl Str {
    /// Whether `part` is narrow and short enough to occur in this string.
    pub(super) fn could_contain(&self, part: &Str) -> bool {
        part.kind() <= self.kind() && part.len() <= self.len()
    }

    /// CPython: Objects/unicodeobject.c:9682 any_find_slice
    pub(super) fn search(
        &self,
        needle: &Str,
        range: Range<usize>,
        from: Side,
    ) -> PyResult<Option<usize>> {
        if !self.could_contain(needle) {
            return Ok(None);
        }
        let start = range.start;
        let found = match self.units().slice(range) {
            Units::Latin1(haystack) => fastsearch::search(haystack, needle.bytes(), from),
            Units::Ucs2(haystack) => fastsearch::search(haystack, &needle.units().widen()?, from),
            Units::Ucs4(haystack) => fastsearch::search(haystack, &needle.units().widen()?, from),
        };
        Ok(found.map(|position| start + position))
    }

    /// The part of `range` that lies in the string, unless it starts beyond its end.
    fn clip(&self, range: Range<usize>) -> Option<Range<usize>> {
        let end = range.end.min(self.len());
        (range.start <= end).then_some(range.start..end)
    }

    /// CPython: Objects/unicodeobject.c:9914 PyUnicode_Find
    pub fn find(&self, needle: &Str, range: Range<usize>) -> Option<usize> {
        let range = self.clip(range)?;
        infallibly(|| self.search(needle, range.clone(), Side::Left))
    }

    /// CPython: Objects/unicodeobject.c:1102 findchar
    fn search_char(&self, ch: u32, range: Range<usize>, from: Side) -> Option<usize> {
        let range = self.clip(range).filter(|_| ch <= self.max_char())?;
        let start = range.start;
        let found = with_units!(self.units().slice(range), |haystack| {
            fastsearch::search(haystack, &[Unit::truncate(ch)], from)
        });
        found.map(|position| start + position)
    }

    /// CPython: Objects/unicodeobject.c:9927 PyUnicode_FindChar
    pub fn find_char(&self, code_point: u32, range: Range<usize>) -> Option<usize> {
        self.search_char(code_point, range, Side::Left)
    }

    pub fn rfind_char(&self, code_point: u32, range: Range<usize>) -> Option<usize> {
        self.search_char(code_point, range, Side::Right)
    }

    pub fn contains(&self, needle: &Str) -> bool {
        self.find(needle, 0..self.len()).is_some()
    }

    pub fn starts_with(&self, prefix: &str) -> bool {
        let mut code_points = self.code_points();
        prefix.chars().all(|ch| code_points.next() == Some(ch.into()))
    }

    pub fn ends_with(&self, suffix: &str) -> bool {
        let mut code_points = self.code_points();
        suffix.chars().rev().all(|ch| code_points.next_back() == Some(ch.into()))
    }
}

/// Whether `affix` is at one side of `text`.
///
/// CPython: Objects/unicodeobject.c:9947 tailmatch
fn tailmatch(text: Units<'_>, affix: &Str, side: Side) -> bool {
    text.len().checked_sub(affix.len()).is_some_and(|slack| {
        let start = if side == Side::Left { 0 } else { slack };
        text.slice(start..start + affix.len()).equals(affix.units())
    })
}

/// CPython: Objects/unicodeobject.c:11573 PyUnicode_Contains
#[slot]
pub(super) fn unicode_contains(this: &Str, needle: &Object) -> PyResult<bool> {
    let Some(needle) = needle.downcast::<Str>() else {
        let found = needle.type_name();
        return Err(type_error!("'in <string>' requires string as left operand, not {found:.100}"));
    };
    Ok(this.search(needle, 0..this.len(), Side::Left)?.is_some())
}

fn find_in(text: &Str, sub: &Str, window: Window, from: Side) -> PyResult<Option<usize>> {
    window.adjust(text.len()).map_or(Ok(None), |range| text.search(sub, range, from))
}

fn index_in(text: &Str, sub: &Str, window: Window, from: Side) -> PyResult<usize> {
    find_in(text, sub, window, from)?.ok_or_else(|| value_error!("substring not found"))
}

/// Counts the occurrences of `sub` in `self[start:end]` that do not overlap.
///
/// CPython: Objects/unicodeobject.c:11783 unicode_count_impl
#[clinic(count(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(super) fn unicode_count(
    this: &Str,
    sub: &Str,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    let range = Window(start, end).adjust(this.len());
    let Some(range) = range.filter(|_| this.could_contain(sub)) else { return Ok(0) };
    Ok(with_units!(this.units().slice(range), |haystack| {
        fastsearch::count(haystack, &sub.units().widen()?, usize::MAX)
    }))
}

/// Gives the first position at which `sub` lies within `self[start:end]`, or -1.
///
/// CPython: Objects/unicodeobject.c:11968 unicode_find_impl
#[clinic(find(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(super) fn unicode_find(
    this: &Str,
    sub: &Str,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<isize> {
    find_in(this, sub, Window(start, end), Side::Left).map(position_or_minus_one)
}

/// Gives the last position at which `sub` lies within `self[start:end]`, or -1.
///
/// CPython: Objects/unicodeobject.c:13062 unicode_rfind_impl
#[clinic(rfind(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(super) fn unicode_rfind(
    this: &Str,
    sub: &Str,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<isize> {
    find_in(this, sub, Window(start, end), Side::Right).map(position_or_minus_one)
}

/// As `find`, but raises ValueError if `sub` is not there.
///
/// CPython: Objects/unicodeobject.c:12031 unicode_index_impl
#[clinic(index(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(super) fn unicode_index(
    this: &Str,
    sub: &Str,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    index_in(this, sub, Window(start, end), Side::Left)
}

/// As `rfind`, but raises ValueError if `sub` is not there.
///
/// CPython: Objects/unicodeobject.c:13083 unicode_rindex_impl
#[clinic(rindex(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(super) fn unicode_rindex(
    this: &Str,
    sub: &Str,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    index_in(this, sub, Window(start, end), Side::Right)
}

/// Tries one affix or a tuple of them. Those after the first match are not checked to be strings.
fn has_affix(text: &Str, affixes: &Object, window: Window, side: Side) -> PyResult<bool> {
    let method = if side == Side::Left { "startswith" } else { "endswith" };
    let part = window.adjust(text.len()).map(|range| text.units().slice(range));
    let matches = |affix: &Ref<Str>| part.is_some_and(|part| tailmatch(part, affix, side));
    let Some(affixes) = affixes.downcast::<Tuple>() else {
        return affixes.downcast().map(matches).ok_or_else(|| {
            let found = affixes.type_name();
            type_error!("{method} first arg must be str or a tuple of str, not {found:.100}")
        });
    };
    for affix in affixes.iter() {
        let Some(affix) = affix.downcast() else {
            let found = affix.type_name();
            return Err(type_error!("tuple for {method} must only contain str, not {found:.100}"));
        };
        if matches(affix) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Says whether `self[start:end]` begins with `prefix`, or with any of a tuple of prefixes.
///
/// CPython: Objects/unicodeobject.c:13627 unicode_startswith_impl
#[clinic(startswith(self, prefix, start=None, end=None, /), signature = "($self, prefix[, start[, end]], /)")]
pub(super) fn unicode_startswith(
    this: &Str,
    prefix: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<bool> {
    has_affix(this, prefix, Window(start, end), Side::Left)
}

/// Says whether `self[start:end]` finishes with `suffix`, or with any of a tuple of suffixes.
///
/// CPython: Objects/unicodeobject.c:13683 unicode_endswith_impl
#[clinic(endswith(self, suffix, start=None, end=None, /), signature = "($self, suffix[, start[, end]], /)")]
pub(super) fn unicode_endswith(
    this: &Str,
    suffix: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<bool> {
    has_affix(this, suffix, Window(start, end), Side::Right)
}

/// Gives what follows `prefix`, or the whole string if it does not begin so.
///
/// CPython: Objects/unicodeobject.c:12919 unicode_removeprefix_impl
#[clinic(removeprefix(self, prefix, /))]
pub(super) fn unicode_removeprefix(this: &Ref<Str>, prefix: &Str) -> PyResult<Ref<Str>> {
    let removed = if tailmatch(this.units(), prefix, Side::Left) { prefix.len() } else { 0 };
    this.try_substring(removed..this.len())
}

/// Gives what precedes `suffix`, or the whole string if it does not finish so.
///
/// CPython: Objects/unicodeobject.c:12947 unicode_removesuffix_impl
#[clinic(removesuffix(self, suffix, /))]
pub(super) fn unicode_removesuffix(this: &Ref<Str>, suffix: &Str) -> PyResult<Ref<Str>> {
    let removed = if tailmatch(this.units(), suffix, Side::Right) { suffix.len() } else { 0 };
    this.try_substring(0..this.len() - removed)
}

impl Ref<Str> {
    /// A negative `max_count` is no limit.
    ///
    /// CPython: Objects/unicodeobject.c:10811 replace
    pub fn replace(&self, old: &Str, new: &Str, max_count: isize) -> PyResult<Ref<Str>> {
        if !self.could_contain(old) || std::ptr::addr_eq(old, new) {
            return self.unchanged();
        }
        match self.kind().max(new.kind()) {
            Kind::Ascii | Kind::Latin1 => self.replace_as::<u8>(old, new, limit(max_count)),
            Kind::Ucs2 => self.replace_as::<u16>(old, new, limit(max_count)),
            Kind::Ucs4 => self.replace_as::<u32>(old, new, limit(max_count)),
        }
    }

    fn replace_as<U: Unit>(&self, old: &Str, new: &Str, limit: usize) -> PyResult<Ref<Str>>
    where
        for<'a> &'a [U]: Into<Units<'a>>,
    {
        let [text, old, new] = [&**self, old, new].map(|it| it.units().widen::<U>());
        match transmogrify::replace(&text?, &old?, &new?, limit, "string")? {
            Some(replaced) => Str::try_from_units(replaced[..].into()),
            None => self.unchanged(),
        }
    }
}

/// Puts `new` in place of the first `count` occurrences of `old`, or of all if it is negative.
///
/// CPython: Objects/unicodeobject.c:12898 unicode_replace_impl
#[clinic(replace(self, old, new, /, count=-1))]
pub(super) fn unicode_replace(
    this: &Ref<Str>,
    old: &Str,
    new: &Str,
    count: isize,
) -> PyResult<Ref<Str>> {
    this.replace(old, new, count)
}
