//! Cutting a string into pieces, and trimming its ends.

use super::ensure_str;
use super::units::code_point;
use crate::objects::stringlib::split::{self, Pieces};
use crate::objects::stringlib::{Side, limit};
use crate::objects::unicodectype::{is_linebreak, is_space};
use crate::prelude::*;
use crate::with_units;

impl Ref<Str> {
    /// Without a separator, splits at whitespace. A negative `max_split` is no limit.
    ///
    /// CPython: Objects/unicodeobject.c:13121 PyUnicode_Split
    pub fn split(&self, separator: Option<&Str>, max_split: isize) -> PyResult<Ref<List>> {
        self.split_from(Side::Left, separator, limit(max_split))
    }

    /// CPython: Objects/unicodeobject.c:10569 split
    fn split_from(&self, from: Side, separator: Option<&Str>, limit: usize) -> PyResult<Ref<List>> {
        let piece = |range| Ok(self.try_substring(range)?.into());
        let pieces = Pieces::new(&piece);
        Ok(List::new(match separator {
            None => with_units!(self.units(), |text| {
                split::split_whitespace(text, is_space, limit, from, pieces)?
            }),
            // Only this shortcut lets an instance of a subclass into the result.
            Some(it) if it.kind().width() > self.kind().width() || it.len() > self.len() => {
                vec![self.to_object()]
            }
            Some(separator) => with_units!(self.units(), |text| {
                split::split(text, &separator.units().widen()?, limit, from, pieces)?
            }),
        }))
    }

    /// CPython: Objects/unicodeobject.c:10534 PyUnicode_Splitlines
    pub fn splitlines(&self, keep_ends: bool) -> PyResult<Ref<List>> {
        let piece = |range| Ok(self.try_substring(range)?.into());
        Ok(List::new(with_units!(self.units(), |text| {
            split::splitlines(text, is_linebreak, keep_ends, Pieces::new(&piece))?
        })))
    }

    /// The result holds the separator itself, or else this string itself, whatever their classes.
    ///
    /// CPython: Objects/unicodeobject.c:13168 PyUnicode_Partition
    fn partition(&self, separator: &Ref<Str>, from: Side) -> PyResult<Object> {
        if separator.is_empty() {
            return Err(split::empty_separator());
        }
        let Some(found) = self.search(separator, 0..self.len(), from)? else {
            return Ok(split::unpartitioned(self.into(), || Str::empty().into(), from));
        };
        let after = found + separator.len()..self.len();
        Ok((self.try_substring(0..found)?, separator, self.try_substring(after)?).into())
    }

    /// CPython: Objects/unicodeobject.c:12741 do_argstrip
    fn strip(&self, method: &str, sides: &[Side], chars: Option<&Object>) -> PyResult<Ref<Str>> {
        let kept = match chars.map(Object::downcast::<Str>) {
            None => with_units!(self.units(), |text| split::strip(text, sides, is_space)),
            Some(Some(chars)) => {
                let unwanted = |ch| {
                    with_units!(chars.units(), |set| set.iter().any(|&it| code_point(it) == ch))
                };
                with_units!(self.units(), |text| split::strip(text, sides, unwanted))
            }
            Some(None) => return Err(type_error!("{method} arg must be None or str")),
        };
        self.try_substring(kept)
    }
}

fn separator(sep: Option<&Object>) -> PyResult<Option<&Str>> {
    let Some(sep) = sep else { return Ok(None) };
    match sep.downcast::<Str>() {
        Some(sep) => Ok(Some(sep)),
        None => Err(type_error!("must be str or None, not {:.100}", sep.type_name())),
    }
}

/// Lists the pieces between occurrences of `sep`, cutting at most `maxsplit` times from the left.
///
/// Without `sep`, any run of whitespace is a separator, and no piece is empty.
///
/// CPython: Objects/unicodeobject.c:13153 unicode_split_impl
#[clinic(split(self, /, sep=None, maxsplit=-1))]
pub(super) fn unicode_split(
    this: &Ref<Str>,
    sep: Option<&Object>,
    maxsplit: isize,
) -> PyResult<Ref<List>> {
    this.split_from(Side::Left, separator(sep)?, limit(maxsplit))
}

/// As `split`, but cuts from the right.
///
/// CPython: Objects/unicodeobject.c:13332 unicode_rsplit_impl
#[clinic(rsplit(self, /, sep=None, maxsplit=-1))]
pub(super) fn unicode_rsplit(
    this: &Ref<Str>,
    sep: Option<&Object>,
    maxsplit: isize,
) -> PyResult<Ref<List>> {
    this.split_from(Side::Right, separator(sep)?, limit(maxsplit))
}

/// Lists the lines, with their line breaks if `keepends` is true.
///
/// CPython: Objects/unicodeobject.c:13358 unicode_splitlines_impl
#[clinic(splitlines(self, /, keepends=False))]
pub(super) fn unicode_splitlines(this: &Ref<Str>, keepends: bool) -> PyResult<Ref<List>> {
    this.splitlines(keepends)
}

/// Gives (before, sep, after) for the first `sep`, or (self, '', '') if there is none.
///
/// CPython: Objects/unicodeobject.c:13287 unicode_partition
#[clinic(partition(self, sep, /))]
pub(super) fn unicode_partition(this: &Ref<Str>, sep: &Object) -> PyResult<Object> {
    this.partition(ensure_str(sep)?, Side::Left)
}

/// Gives (before, sep, after) for the last `sep`, or ('', '', self) if there is none.
///
/// CPython: Objects/unicodeobject.c:13308 unicode_rpartition
#[clinic(rpartition(self, sep, /))]
pub(super) fn unicode_rpartition(this: &Ref<Str>, sep: &Object) -> PyResult<Object> {
    this.partition(ensure_str(sep)?, Side::Right)
}

/// Takes any of `chars`, or else whitespace, off both ends.
///
/// CPython: Objects/unicodeobject.c:12770 unicode_strip_impl
#[clinic(strip(self, chars=None, /))]
pub(super) fn unicode_strip(this: &Ref<Str>, chars: Option<&Object>) -> PyResult<Ref<Str>> {
    this.strip("strip", &[Side::Left, Side::Right], chars)
}

/// Takes any of `chars`, or else whitespace, off the start.
///
/// CPython: Objects/unicodeobject.c:12789 unicode_lstrip_impl
#[clinic(lstrip(self, chars=None, /))]
pub(super) fn unicode_lstrip(this: &Ref<Str>, chars: Option<&Object>) -> PyResult<Ref<Str>> {
    this.strip("lstrip", &[Side::Left], chars)
}

/// Takes any of `chars`, or else whitespace, off the end.
///
/// CPython: Objects/unicodeobject.c:12808 unicode_rstrip_impl
#[clinic(rstrip(self, chars=None, /))]
pub(super) fn unicode_rstrip(this: &Ref<Str>, chars: Option<&Object>) -> PyResult<Ref<Str>> {
    this.strip("rstrip", &[Side::Right], chars)
}
