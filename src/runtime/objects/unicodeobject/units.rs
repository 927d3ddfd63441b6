//! Runs of code points in any of the three widths, and copying between them.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::{BitOr, Range};

use bytemuck::{cast_slice, cast_slice_mut};

use crate::objects::stringlib::{Unit, vec_with_capacity};
use crate::prelude::*;

/// A run of code points. Those of a whole string are in the narrowest form that holds them all.
#[derive(Clone, Copy)]
pub enum Units<'a> {
    Latin1(&'a [u8]),
    Ucs2(&'a [u16]),
    Ucs4(&'a [u32]),
}

/// Evaluates an expression with the slice inside a [`Units`], whatever its width.
#[macro_export]
macro_rules! with_units {
    ($units:expr, |$slice:ident| $body:expr) => {
        match $units {
            $crate::objects::unicodeobject::Units::Latin1($slice) => $body,
            $crate::objects::unicodeobject::Units::Ucs2($slice) => $body,
            $crate::objects::unicodeobject::Units::Ucs4($slice) => $body,
        }
    };
}

macro_rules! units_from {
    ($($variant:ident: $unit:ty,)*) => {$(
        impl<'a> From<&'a [$unit]> for Units<'a> {
            #[inline(always)]
            fn from(units: &'a [$unit]) -> Self {
                Self::$variant(units)
            }
        }
    )*};
}

units_from! {
    Latin1: u8,
    Ucs2: u16,
    Ucs4: u32,
}

/// The least of four ranges that holds every character of a string.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Ascii,
    Latin1,
    Ucs2,
    Ucs4,
}

impl Kind {
    #[inline]
    pub(super) fn of(ch: u32) -> Self {
        match ch {
            ..0x80 => Self::Ascii,
            0x80..0x100 => Self::Latin1,
            0x100..0x1_0000 => Self::Ucs2,
            _ => Self::Ucs4,
        }
    }

    /// The search ends once it has found the `widest` that the units can need.
    #[inline]
    fn of_all<U: Unit + BitOr<Output = U>>(units: &[U], widest: Self) -> Self {
        let mut kind = Self::Ascii;
        for run in units.chunks(256) {
            // The kinds end at powers of two, so the union of all bits decides as the maximum does.
            let bits = run.iter().fold(U::truncate(0), |bits, &unit| bits | unit);
            kind = kind.max(Self::of(bits.into()));
            if kind == widest {
                break;
            }
        }
        kind
    }

    /// The binary logarithm of a unit's size.
    #[inline(always)]
    pub(crate) fn shift(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    /// The size of a unit.
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        1 << self.shift()
    }
}

impl<'a> Units<'a> {
    #[inline]
    pub fn len(self) -> usize {
        with_units!(self, |units| units.len())
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The size of a unit.
    #[inline]
    pub(super) fn width(self) -> usize {
        match self {
            Self::Latin1(_) => 1,
            Self::Ucs2(_) => 2,
            Self::Ucs4(_) => 4,
        }
    }

    #[inline]
    pub(super) fn bytes(self) -> &'a [u8] {
        with_units!(self, |units| cast_slice(units))
    }

    #[inline]
    pub fn at(self, index: usize) -> u32 {
        with_units!(self, |units| code_point(units[index]))
    }

    #[inline]
    pub fn slice(self, range: Range<usize>) -> Self {
        with_units!(self, |units| units[range].into())
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
        (0..self.len()).map(move |index| self.at(index))
    }

    /// CPython: Objects/unicodeobject.c:2448 _PyUnicode_FindMaxChar
    #[inline]
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Latin1(units) if units.is_ascii() => Kind::Ascii,
            Self::Latin1(_) => Kind::Latin1,
            Self::Ucs2(units) => Kind::of_all(units, Kind::Ucs2),
            Self::Ucs4(units) => Kind::of_all(units, Kind::Ucs4),
        }
    }

    /// The same code points as units of `U`, which must hold them.
    ///
    /// CPython: Objects/unicodeobject.c:2556 unicode_askind
    pub(super) fn widen<U: Unit>(self) -> PyResult<Cow<'a, [U]>> {
        if let Some(same) = self.same_width() {
            return Ok(Cow::Borrowed(same));
        }
        let mut widened = vec_with_capacity(self.len())?;
        self.append_to(&mut widened);
        Ok(Cow::Owned(widened))
    }

    #[inline]
    fn same_width<U: Unit>(self) -> Option<&'a [U]> {
        with_units!(self, |units| (unit_size(units) == size_of::<U>()).then(|| cast_slice(units)))
    }

    /// `U` must hold every code point.
    pub(super) fn append_to<U: Unit>(self, target: &mut Vec<U>) {
        match self.same_width() {
            Some(same) => target.extend_from_slice(same),
            None => with_units!(self, |units| target.extend(units.iter().map(convert::<_, U>))),
        }
    }

    /// CPython: Objects/unicodeobject.c:1477 _copy_characters
    pub(super) fn copy_to<U: Unit>(self, target: &mut [U]) {
        match self.same_width() {
            Some(same) => target.copy_from_slice(same),
            None => with_units!(self, |units| {
                target.iter_mut().zip(units).for_each(|(place, unit)| *place = convert(unit));
            }),
        }
    }

    #[inline]
    pub(super) fn equals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Ucs2(left), Self::Ucs2(right)) => left == right,
            (Self::Ucs4(left), Self::Ucs4(right)) => left == right,
            _ => self.compare(other).is_eq(),
        }
    }

    /// Orders by code point, whatever the two widths.
    ///
    /// CPython: Objects/unicodeobject.c:11194 unicode_compare
    #[inline]
    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Latin1(left), Self::Latin1(right)) => left.cmp(right),
            _ => self.compare_wide(other),
        }
    }

    fn compare_wide(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Ucs2(left), Self::Ucs2(right)) => left.cmp(right),
            (Self::Ucs4(left), Self::Ucs4(right)) => left.cmp(right),
            _ => self.iter().cmp(other.iter()),
        }
    }
}

#[inline(always)]
pub(super) fn code_point(unit: impl Unit) -> u32 {
    unit.into()
}

#[inline(always)]
fn convert<From: Unit, To: Unit>(unit: &From) -> To {
    To::truncate(code_point(*unit))
}

fn unit_size<U>(_: &[U]) -> usize {
    size_of::<U>()
}

/// The part of a new string that is still to be written.
pub(super) struct Blank<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) kind: Kind,
}

impl<'a> Blank<'a> {
    #[inline]
    fn take(&mut self, length: usize) -> &'a mut [u8] {
        let taken;
        (taken, self.bytes) =
            std::mem::take(&mut self.bytes).split_at_mut(length << self.kind.shift());
        taken
    }

    #[inline]
    pub(super) fn write(&mut self, units: Units<'_>) {
        let target = self.take(units.len());
        match (self.kind, units) {
            (Kind::Ascii | Kind::Latin1, Units::Latin1(bytes)) => target.copy_from_slice(bytes),
            (Kind::Ascii | Kind::Latin1, _) => units.copy_to(target),
            (Kind::Ucs2, _) => units.copy_to::<u16>(cast_slice_mut(target)),
            (Kind::Ucs4, _) => units.copy_to::<u32>(cast_slice_mut(target)),
        }
    }

    /// CPython: Objects/unicodeobject.c:10447 _PyUnicode_FastFill
    pub(super) fn fill(&mut self, ch: u32, count: usize) {
        let target = self.take(count);
        match self.kind {
            Kind::Ascii | Kind::Latin1 => target.fill(ch as u8),
            Kind::Ucs2 => cast_slice_mut(target).fill(ch as u16),
            Kind::Ucs4 => cast_slice_mut(target).fill(ch),
        }
    }
}
