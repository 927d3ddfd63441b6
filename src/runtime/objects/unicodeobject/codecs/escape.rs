//! "unicode_escape" and "raw_unicode_escape": Latin-1 with the backslashes of Python's literals.

use super::Decoded;
use super::handling::{Backslashed, Decoder, Step};
use crate::objects::stringlib::vec_with_capacity;
use crate::objects::unicodeobject::{StrWriter, Units};
use crate::prelude::*;
use crate::python::{_warnings, import};

/// The names of characters, which `unicodedata` supplies.
///
/// CPython: Include/internal/pycore_ucnhash.h:16 _PyUnicode_Name_CAPI
#[derive(Clone, Copy)]
pub struct NameDatabase {
    pub name_of: fn(u32) -> Option<String>,
    /// Knows aliases, but not named sequences.
    pub code_of: fn(&[u8]) -> Option<u32>,
}

static NAME_DATABASE: Global<Cell<Option<NameDatabase>>> = Global::new(Cell::new(None));

pub fn set_name_database(database: NameDatabase) {
    NAME_DATABASE.set(Some(database));
}

/// CPython: Objects/unicodeobject.c:6610 _PyUnicode_GetNameCAPI
pub fn name_database() -> PyResult<NameDatabase> {
    if NAME_DATABASE.get().is_none() {
        import::import_module("unicodedata")?;
    }
    let missing =
        || error!(AttributeError, "module 'unicodedata' has no attribute '_ucnhash_CAPI'");
    NAME_DATABASE.get().ok_or_else(missing)
}

/// Copies the bytes before the next backslash.
fn copy_plain(rest: &[u8], out: &mut StrWriter) -> Step {
    let length = memchr::memchr(b'\\', rest).unwrap_or(rest.len());
    out.push_latin1(&rest[..length]);
    Step::Took(length)
}

/// The value of the digits that `bytes` start with, up to `limit` of them, and their number.
fn leading_digits(bytes: &[u8], radix: u32, limit: usize) -> (u32, usize) {
    let digits = bytes.iter().take(limit).map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, 0), |(value, count), digit| (value * radix + digit, count + 1))
}

/// Decodes the `\x`, `\u` or `\U` escape that `rest` starts with.
fn decode_hex_escape(rest: &[u8], out: &mut StrWriter, too_large: &'static str) -> Step {
    let (wanted, truncated) = match rest[1] {
        b'x' => (2, "truncated \\xXX escape"),
        b'u' => (4, "truncated \\uXXXX escape"),
        _ => (8, "truncated \\UXXXXXXXX escape"),
    };
    let (ch, count) = leading_digits(&rest[2..], 16, wanted);
    let length = 2 + count;
    if count < wanted && length == rest.len() {
        Step::Incomplete(truncated)
    } else if count < wanted {
        Step::Invalid(length, truncated)
    } else if ch > 0x10_ffff {
        Step::Invalid(length, too_large)
    } else {
        out.push(ch);
        Step::Took(length)
    }
}

/// Decodes the `\N` escape that `rest` starts with.
fn decode_named_escape(rest: &[u8], out: &mut StrWriter) -> PyResult<Step> {
    const MALFORMED: &str = "malformed \\N character escape";

    let database = name_database().map_err(|_| {
        error!(UnicodeError, "\\N escapes not supported (can't load unicodedata module)")
    })?;
    if rest.get(2).is_some_and(|&byte| byte != b'{') {
        return Ok(Step::Invalid(2, MALFORMED));
    }
    Ok(match memchr::memchr(b'}', rest) {
        None => Step::Incomplete(MALFORMED),
        Some(3) => Step::Invalid(3, MALFORMED),
        Some(close) => match (database.code_of)(&rest[3..close]) {
            Some(ch) => {
                out.push(ch);
                Step::Took(close + 1)
            }
            None => Step::Invalid(close + 1, "unknown Unicode character name"),
        },
    })
}

/// `first_invalid` is set to the first character that makes no escape, or octal above `0o377`.
///
/// CPython: Objects/unicodeobject.c:6629 _PyUnicode_DecodeUnicodeEscapeInternal2
fn decode_escape_step(
    rest: &[u8],
    out: &mut StrWriter,
    first_invalid: &mut Option<u32>,
) -> PyResult<Step> {
    let letter = match *rest {
        [b'\\', letter, ..] => letter,
        [b'\\'] => return Ok(Step::Incomplete("\\ at end of string")),
        _ => return Ok(copy_plain(rest, out)),
    };
    let byte = match letter {
        b'\n' => return Ok(Step::Took(2)),
        b'\\' | b'\'' | b'"' => letter,
        b'a' => 0x07,
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 0x0b,
        b'f' => 0x0c,
        b'r' => b'\r',
        b'0'..=b'7' => {
            let (ch, count) = leading_digits(&rest[1..], 8, 3);
            if ch > 0o377 {
                first_invalid.get_or_insert(ch);
            }
            out.push(ch);
            return Ok(Step::Took(1 + count));
        }
        b'x' | b'u' | b'U' => return Ok(decode_hex_escape(rest, out, "illegal Unicode character")),
        b'N' => return decode_named_escape(rest, out),
        _ => {
            first_invalid.get_or_insert(letter.into());
            out.push(b'\\'.into());
            letter
        }
    };
    out.push(byte.into());
    Ok(Step::Took(2))
}

/// CPython: Objects/unicodeobject.c:6879 _PyUnicode_DecodeUnicodeEscapeStateful
pub fn decode_unicode_escape(bytes: &[u8], errors: Option<&str>, last: bool) -> PyResult<Decoded> {
    let (decoded, first_invalid) = decode_unicode_escape_quietly(bytes, errors, last)?;
    if let Some(invalid) = first_invalid {
        warn_of_invalid_escape("", invalid)?;
    }
    Ok(decoded)
}

/// Returns the first invalid escape instead of warning about it.
///
/// CPython: Objects/unicodeobject.c:6629 _PyUnicode_DecodeUnicodeEscapeInternal2
pub fn decode_unicode_escape_quietly(
    bytes: &[u8],
    errors: Option<&str>,
    last: bool,
) -> PyResult<(Decoded, Option<u32>)> {
    let mut first_invalid = None;
    let decoded = Decoder::new("unicodeescape", bytes, errors)
        .reporting_given_length()
        .run(last, |rest, out| decode_escape_step(rest, out, &mut first_invalid))?;
    Ok((decoded, first_invalid))
}

/// `prefix` is that of the literal. An `invalid` value above 255 is an octal escape.
pub fn warn_of_invalid_escape(prefix: &str, invalid: u32) -> PyResult<()> {
    let (escape, kind) = match u8::try_from(invalid) {
        Ok(letter) => (char::from(letter).to_string(), "escape"),
        Err(_) => (format!("{invalid:o}"), "octal escape"),
    };
    let message = format_args!(
        "{prefix}\"\\{escape}\" is an invalid {kind} sequence. \
         Such sequences will not work in the future. "
    );
    _warnings::warn(&exc::DeprecationWarning, 1, message)
}

/// CPython: Objects/unicodeobject.c:7045 _PyUnicode_DecodeRawUnicodeEscapeStateful
pub fn decode_raw_unicode_escape(
    bytes: &[u8],
    errors: Option<&str>,
    last: bool,
) -> PyResult<Decoded> {
    Decoder::new("rawunicodeescape", bytes, errors).reporting_given_length().run(
        last,
        |rest, out| {
            Ok(match rest {
                [b'\\', b'u' | b'U', ..] => {
                    decode_hex_escape(rest, out, "\\Uxxxxxxxx out of range")
                }
                [b'\\'] if !last => Step::Incomplete("\\ at end of string"),
                [b'\\', ..] => {
                    let length = rest.len().min(2);
                    out.push_latin1(&rest[..length]);
                    Step::Took(length)
                }
                _ => copy_plain(rest, out),
            })
        },
    )
}

const LONGEST_ESCAPE: usize = r"\U0010ffff".len();

/// CPython: Objects/unicodeobject.c:6928 PyUnicode_AsUnicodeEscapeString
pub fn encode_unicode_escape(text: &Str) -> PyResult<Ref<Bytes>> {
    let mut out = vec_with_capacity(text.len())?;
    for ch in text.code_points() {
        out.try_reserve(LONGEST_ESCAPE)?;
        match u8::try_from(ch) {
            Ok(plain @ b' '..=b'~') if plain != b'\\' => out.push(plain),
            Ok(byte) => out.extend(byte.escape_ascii()),
            Err(_) => Backslashed(ch).write(&mut out)?,
        }
    }
    Bytes::try_new(&out)
}

/// CPython: Objects/unicodeobject.c:7190 PyUnicode_AsRawUnicodeEscapeString
pub fn encode_raw_unicode_escape(text: &Str) -> PyResult<Ref<Bytes>> {
    if let Units::Latin1(bytes) = text.units() {
        return Bytes::try_new(bytes);
    }
    let mut out = vec_with_capacity(text.len())?;
    for ch in text.code_points() {
        out.try_reserve(LONGEST_ESCAPE)?;
        match u8::try_from(ch) {
            Ok(byte) => out.push(byte),
            Err(_) => Backslashed(ch).write(&mut out)?,
        }
    }
    Bytes::try_new(&out)
}
