//! Looking for bytes in bytes.

use super::{ByteString, byte_value, checked_byte};
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::stringlib::find::{Bound, Window, position_or_minus_one};
use crate::objects::stringlib::{Side, fastsearch};
use crate::prelude::*;

/// Lends an object's bytes to `look`, which must run no Python code.
pub(super) fn with_bytes<T>(object: &Object, look: impl FnOnce(&[u8]) -> T) -> PyResult<T> {
    match object.downcast_exact::<Bytes>() {
        Some(bytes) => Ok(look(bytes)),
        None => {
            let buffer = object.get_buffer(BufferFlags::SIMPLE)?;
            Ok(look(&buffer.read()))
        }
    }
}

impl ByteString<'_> {
    /// Runs a search over a window, for `sub` as a buffer or as the value of one byte. It is given
    /// the window's start, the bytes in it, and the bytes to look for.
    ///
    /// CPython: Objects/bytes_methods.c:406 parse_args_finds_byte
    fn search(
        self,
        sub: &Object,
        window: Window,
        run: impl Fn(usize, &[u8], &[u8]) -> Option<usize>,
    ) -> PyResult<Option<usize>> {
        let _pinned = self.pin();
        let look = |needle: &[u8]| {
            let range = window.adjust(self.len())?;
            run(range.start, &self.read()[range], needle)
        };
        if sub.has_buffer() {
            with_bytes(sub, look)
        } else if number::has_index(sub) {
            Ok(look(&[byte_value(sub)?]))
        } else {
            let found = sub.type_name();
            Err(type_error!("argument should be integer or bytes-like object, not '{found:.200}'"))
        }
    }

    /// CPython: Objects/bytes_methods.c:455 find_internal
    fn find(self, sub: &Object, window: Window, from: Side) -> PyResult<Option<usize>> {
        self.search(sub, window, |start, haystack, needle| {
            Some(start + fastsearch::search(haystack, needle, from)?)
        })
    }

    fn index(self, sub: &Object, window: Window, from: Side) -> PyResult<usize> {
        self.find(sub, window, from)?.ok_or_else(|| value_error!("subsection not found"))
    }

    /// Here an integer is tried first, and any error in getting one is forgotten.
    ///
    /// CPython: Objects/bytes_methods.c:604 _Py_bytes_contains
    pub(crate) fn contains(self, needle: &Object) -> PyResult<bool> {
        let _pinned = self.pin();
        let look = |needle: &[u8]| fastsearch::search(&self.read(), needle, Side::Left).is_some();
        if number::has_index(needle)
            && let Ok(value) = number::as_isize(needle, None)
        {
            return Ok(look(&[checked_byte(value)?]));
        }
        with_bytes(needle, look)
    }

    /// CPython: Objects/bytes_methods.c:632 tailmatch
    fn tailmatch(self, affix: &Object, window: &Window, side: Side) -> PyResult<bool> {
        let look = |affix: &[u8]| {
            window.adjust(self.len()).is_some_and(|range| match side {
                Side::Left => self.read()[range].starts_with(affix),
                Side::Right => self.read()[range].ends_with(affix),
            })
        };
        affix.downcast::<Bytes>().map_or_else(|| with_bytes(affix, look), |affix| Ok(look(affix)))
    }

    /// CPython: Objects/bytes_methods.c:678 _Py_bytes_tailmatch
    fn has_affix(self, affixes: &Object, window: Window, side: Side) -> PyResult<bool> {
        let _pinned = self.pin();
        if let Some(affixes) = affixes.downcast::<Tuple>() {
            let mut outcomes = affixes.iter().map(|affix| self.tailmatch(affix, &window, side));
            return outcomes.find(|outcome| !matches!(outcome, Ok(false))).unwrap_or(Ok(false));
        }
        match self.tailmatch(affixes, &window, side) {
            Err(error) if error.matches(&exc::TypeError) => {
                let method = if side == Side::Left { "startswith" } else { "endswith" };
                let found = affixes.type_name();
                Err(type_error!(
                    "{method} first arg must be bytes or a tuple of bytes, not {found}"
                ))
            }
            outcome => outcome,
        }
    }
}

/// Gives the first position at which `sub` lies within `self[start:end]`, or -1.
///
/// CPython: Objects/bytes_methods.c:515 _Py_bytes_find
#[clinic(find(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(crate) fn find(
    this: ByteString,
    sub: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<isize> {
    this.find(sub, Window(start, end), Side::Left).map(position_or_minus_one)
}

/// Gives the last position at which `sub` lies within `self[start:end]`, or -1.
///
/// CPython: Objects/bytes_methods.c:540 _Py_bytes_rfind
#[clinic(rfind(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(crate) fn rfind(
    this: ByteString,
    sub: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<isize> {
    this.find(sub, Window(start, end), Side::Right).map(position_or_minus_one)
}

/// As `find`, but raises ValueError if `sub` is not there.
///
/// CPython: Objects/bytes_methods.c:525 _Py_bytes_index
#[clinic(index(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(crate) fn index(
    this: ByteString,
    sub: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    this.index(sub, Window(start, end), Side::Left)
}

/// As `rfind`, but raises ValueError if `sub` is not there.
///
/// CPython: Objects/bytes_methods.c:550 _Py_bytes_rindex
#[clinic(rindex(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(crate) fn rindex(
    this: ByteString,
    sub: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    this.index(sub, Window(start, end), Side::Right)
}

/// Counts the occurrences of `sub` in `self[start:end]` that do not overlap.
///
/// CPython: Objects/bytes_methods.c:565 _Py_bytes_count
#[clinic(count(self, sub, start=None, end=None, /), signature = "($self, sub[, start[, end]], /)")]
pub(crate) fn count(
    this: ByteString,
    sub: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<usize> {
    let found = this.search(sub, Window(start, end), |_, haystack, needle| {
        Some(fastsearch::count(haystack, needle, usize::MAX))
    })?;
    Ok(found.unwrap_or(0))
}

/// Says whether `self[start:end]` begins with `prefix`, or with any of a tuple of prefixes.
///
/// CPython: Objects/bytes_methods.c:711 _Py_bytes_startswith
#[clinic(startswith(self, prefix, start=None, end=None, /), signature = "($self, prefix[, start[, end]], /)")]
pub(crate) fn startswith(
    this: ByteString,
    prefix: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<bool> {
    this.has_affix(prefix, Window(start, end), Side::Left)
}

/// Says whether `self[start:end]` finishes with `suffix`, or with any of a tuple of suffixes.
///
/// CPython: Objects/bytes_methods.c:718 _Py_bytes_endswith
#[clinic(endswith(self, suffix, start=None, end=None, /), signature = "($self, suffix[, start[, end]], /)")]
pub(crate) fn endswith(
    this: ByteString,
    suffix: &Object,
    start: Option<Bound>,
    end: Option<Bound>,
) -> PyResult<bool> {
    this.has_affix(suffix, Window(start, end), Side::Right)
}

/// Gives what follows `prefix`, or all the bytes if they do not begin so.
///
/// CPython: Objects/bytesobject.c:2340 bytes_removeprefix_impl
#[clinic(removeprefix(self, prefix, /))]
pub(crate) fn removeprefix(this: ByteString, prefix: Buffer) -> PyResult<Object> {
    let removed = if this.read().starts_with(&prefix.read()) { prefix.len() } else { 0 };
    this.part(removed..this.len())
}

/// Gives what precedes `suffix`, or all the bytes if they do not finish so.
///
/// CPython: Objects/bytesobject.c:2377 bytes_removesuffix_impl
#[clinic(removesuffix(self, suffix, /))]
pub(crate) fn removesuffix(this: ByteString, suffix: Buffer) -> PyResult<Object> {
    let removed = if this.read().ends_with(&suffix.read()) { suffix.len() } else { 0 };
    this.part(0..this.len() - removed)
}
