//! Mapping characters through a table.
//!
//! `str.translate` always deletes what maps to `None`, so C's error handlers are left out.

use super::StrWriter;
use crate::objects::unicodectype::{MAX_UNICODE, is_space, to_decimal_digit};
use crate::prelude::*;

/// What a table makes of a character.
enum Translation {
    Deleted,
    Char(u32),
    Text(Ref<Str>),
}

/// CPython: Objects/unicodeobject.c:9281 charmaptranslate_lookup
fn lookup(table: &Object, ch: u32) -> PyResult<Translation> {
    let found = match mapping::get_optional_item(table, &ch.into()) {
        Err(error) if error.matches(&exc::LookupError) => None,
        found => found?,
    };
    let Some(found) = found else { return Ok(Translation::Char(ch)) };
    if found.is_none() {
        Ok(Translation::Deleted)
    } else if let Some(int) = found.downcast::<Int>() {
        match int.small().map(u32::try_from) {
            Some(Ok(ch @ ..=MAX_UNICODE)) => Ok(Translation::Char(ch)),
            _ => Err(value_error!("character mapping must be in range(0x110000)")),
        }
    } else if let Ok(text) = found.into_downcast::<Str>() {
        Ok(text.single_char().map_or(Translation::Text(text), Translation::Char))
    } else {
        Err(type_error!("character mapping must return integer, None or str"))
    }
}

/// Translates ASCII for as long as it stays ASCII, asking the table once for each distinct
/// character. Returns how far it got.
///
/// CPython: Objects/unicodeobject.c:9436 unicode_fast_translate
fn fast_translate(ascii: &[u8], table: &Object, writer: &mut StrWriter) -> PyResult<usize> {
    let mut known: [Option<Option<u8>>; 128] = [None; 128];
    for (index, &byte) in ascii.iter().enumerate() {
        let translated = match &mut known[usize::from(byte)] {
            Some(translated) => *translated,
            unknown => *unknown.insert(match lookup(table, byte.into())? {
                Translation::Deleted => None,
                Translation::Char(ch @ ..0x80) => Some(ch as u8),
                _ => return Ok(index),
            }),
        };
        if let Some(byte) = translated {
            writer.push(byte.into());
        }
    }
    Ok(ascii.len())
}

/// Replaces each character with `table[ord(character)]`: an ordinal, a string, or None to delete it.
///
/// A character whose lookup raises LookupError stays as it is.
///
/// CPython: Objects/unicodeobject.c:9487 _PyUnicode_TranslateCharmap
#[clinic(translate(self, table, /))]
pub(super) fn unicode_translate(this: &Str, table: &Object) -> PyResult<Ref<Str>> {
    let mut writer = StrWriter::with_capacity(this.len());
    let done = if this.is_ascii() { fast_translate(this.bytes(), table, &mut writer)? } else { 0 };
    let mut rest = this.units().slice(done..this.len()).iter().peekable();
    while let Some(ch) = rest.next() {
        match lookup(table, ch)? {
            Translation::Char(ch) => writer.push(ch),
            Translation::Text(text) => writer.push_string(&text),
            // The character that ends a run of deletions is looked up twice.
            Translation::Deleted => {
                while let Some(&next) = rest.peek()
                    && let Translation::Deleted = lookup(table, next)?
                {
                    rest.next();
                }
            }
        }
    }
    writer.try_finish()
}

/// Makes a table for `translate`.
///
/// A lone `x` is a dict, whose keys are ordinals or characters. Otherwise each character of `x`
/// maps to the one in the same place in `y`, and each character of `z` maps to None.
///
/// CPython: Objects/unicodeobject.c:13448 unicode_maketrans_impl
#[clinic(maketrans(x, y=?, z=?, /), staticmethod)]
pub(super) fn unicode_maketrans(
    x: &Object,
    y: Option<&Str>,
    z: Option<&Str>,
) -> PyResult<Ref<Dict>> {
    let Some(y) = y else { return maketrans_from_dict(x) };
    let Some(x) = x.downcast::<Str>() else {
        return Err(type_error!(
            "first maketrans argument must be a string if there is a second argument"
        ));
    };
    if x.len() != y.len() {
        return Err(value_error!("the first two maketrans arguments must have equal length"));
    }
    let table = Dict::new();
    for (from, to) in x.code_points().zip(y.code_points()) {
        table.set(from, to)?;
    }
    for deleted in z.into_iter().flat_map(Str::code_points) {
        table.set(deleted, ())?;
    }
    Ok(table)
}

/// CPython: Objects/unicodeobject.c:13384 unicode_maketrans_from_dict
fn maketrans_from_dict(given: &Object) -> PyResult<Ref<Dict>> {
    let Some(given) = given.downcast_exact::<Dict>() else {
        return Err(type_error!("if you give only one argument to maketrans it must be a dict"));
    };
    let table = Dict::new();
    // Two of these messages lack a space, as CPython's do.
    for (key, value) in given.iter() {
        match key.downcast::<Str>().map(|key| key.single_char()) {
            Some(Some(ch)) => table.set(ch, value)?,
            Some(None) => {
                return Err(value_error!("string keys in translatetable must be of length 1"));
            }
            None if key.is_instance::<Int>() => table.set(key, value)?,
            None => return Err(type_error!("keys in translate table mustbe strings or integers")),
        }
    }
    Ok(table)
}

impl Ref<Str> {
    /// Prepares text for a parser of numbers. Any other character that is not ASCII becomes a
    /// `?`, and ends the result.
    ///
    /// CPython: Objects/unicodeobject.c:9614 _PyUnicode_TransformDecimalAndSpaceToASCII
    pub fn decimal_and_space_to_ascii(&self) -> Ref<Str> {
        if self.is_ascii() {
            return self.clone();
        }
        let mut writer = StrWriter::with_capacity(self.len());
        for ch in self.code_points() {
            match to_decimal_digit(ch) {
                _ if ch < 0x7F => writer.push(ch),
                _ if is_space(ch) => writer.push_str(" "),
                Some(digit) => writer.push((b'0' + digit).into()),
                None => {
                    writer.push_str("?");
                    break;
                }
            }
        }
        writer.finish()
    }
}
