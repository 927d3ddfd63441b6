//! The `start` and `end` arguments of the searching methods.

use std::ops::Range;

use crate::prelude::*;
use crate::python::ceval;

/// A bound as in a slice: any index, clamped to the range of `isize`.
pub struct Bound(isize);

impl FromArg<'_> for Bound {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        Ok(Self(ceval::slice_index(arg)?.unwrap_or(0)))
    }
}

/// The part of a string that a method looks at.
pub struct Window(pub Option<Bound>, pub Option<Bound>);

impl Window {
    /// `None` if the start lies beyond the end, where not even the empty string is found.
    ///
    /// CPython: Objects/unicodeobject.c:9662 ADJUST_INDICES
    #[inline]
    pub fn adjust(&self, length: usize) -> Option<Range<usize>> {
        let position = |&Bound(index): &Bound| {
            usize::try_from(index).unwrap_or_else(|_| length.saturating_add_signed(index))
        };
        let start = self.0.as_ref().map_or(0, position);
        let end = self.1.as_ref().map_or(length, position).min(length);
        (start <= end).then_some(start..end)
    }
}

/// A position as `find` and `rfind` report it.
pub fn position_or_minus_one(found: Option<usize>) -> isize {
    found.map_or(-1, |position| position as isize)
}
