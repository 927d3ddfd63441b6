//! Classes and cases of bytes, of which only the ASCII ones have any.

use super::{ByteString, is_space};
use crate::objects::stringlib::ctype::{self, Letter};
use crate::prelude::*;

/// Whether there are bytes, and all pass the test.
fn consists_of(string: ByteString, test: impl Fn(&u8) -> bool) -> bool {
    let bytes = string.read();
    !bytes.is_empty() && bytes.iter().all(test)
}

fn letters(bytes: &[u8]) -> impl Iterator<Item = Option<Letter>> {
    bytes.iter().map(|byte| match byte {
        b'a'..=b'z' => Some(Letter::Lower),
        b'A'..=b'Z' => Some(Letter::Upper),
        _ => None,
    })
}

/// A copy that `edit` has changed in place.
fn edited(string: ByteString, edit: fn(&mut [u8])) -> PyResult<Object> {
    let bytes = string.read();
    string.build(bytes.len(), &|copy| {
        copy.copy_from_slice(&bytes);
        edit(copy);
    })
}

/// Says whether the bytes are all ASCII whitespace, and there is at least one.
///
/// CPython: Objects/bytes_methods.c:12 _Py_bytes_isspace
#[clinic(isspace(self))]
pub(crate) fn isspace(this: ByteString) -> bool {
    consists_of(this, |&byte| is_space(byte))
}

/// Says whether the bytes are all ASCII letters, and there is at least one.
///
/// CPython: Objects/bytes_methods.c:42 _Py_bytes_isalpha
#[clinic(isalpha(self))]
pub(crate) fn isalpha(this: ByteString) -> bool {
    consists_of(this, u8::is_ascii_alphabetic)
}

/// Says whether the bytes are all ASCII letters and digits, and there is at least one.
///
/// CPython: Objects/bytes_methods.c:72 _Py_bytes_isalnum
#[clinic(isalnum(self))]
pub(crate) fn isalnum(this: ByteString) -> bool {
    consists_of(this, u8::is_ascii_alphanumeric)
}

/// Says whether the bytes are all ASCII digits, and there is at least one.
///
/// CPython: Objects/bytes_methods.c:102 _Py_bytes_isdigit
#[clinic(isdigit(self))]
pub(crate) fn isdigit(this: ByteString) -> bool {
    consists_of(this, u8::is_ascii_digit)
}

/// Says whether no byte is above 127.
///
/// CPython: Objects/bytes_methods.c:731 _Py_bytes_isascii
#[clinic(isascii(self))]
pub(crate) fn isascii(this: ByteString) -> bool {
    this.read().is_ascii()
}

/// Says whether there are ASCII letters, and all are in lower case.
///
/// CPython: Objects/bytes_methods.c:132 _Py_bytes_islower
#[clinic(islower(self))]
pub(crate) fn islower(this: ByteString) -> bool {
    ctype::is_all(Letter::Lower, letters(&this.read()))
}

/// Says whether there are ASCII letters, and all are in upper case.
///
/// CPython: Objects/bytes_methods.c:166 _Py_bytes_isupper
#[clinic(isupper(self))]
pub(crate) fn isupper(this: ByteString) -> bool {
    ctype::is_all(Letter::Upper, letters(&this.read()))
}

/// Says whether there are ASCII letters, and just the first of each run is in upper case.
///
/// CPython: Objects/bytes_methods.c:202 _Py_bytes_istitle
#[clinic(istitle(self))]
pub(crate) fn istitle(this: ByteString) -> bool {
    ctype::is_title(letters(&this.read()))
}

/// Gives a copy with its ASCII letters in lower case.
///
/// CPython: Objects/bytes_methods.c:251 _Py_bytes_lower
#[clinic(lower(self))]
pub(crate) fn lower(this: ByteString) -> PyResult<Object> {
    edited(this, <[u8]>::make_ascii_lowercase)
}

/// Gives a copy with its ASCII letters in upper case.
///
/// CPython: Objects/bytes_methods.c:267 _Py_bytes_upper
#[clinic(upper(self))]
pub(crate) fn upper(this: ByteString) -> PyResult<Object> {
    edited(this, <[u8]>::make_ascii_uppercase)
}

/// Gives a copy in which just the first of each run of ASCII letters is in upper case.
///
/// CPython: Objects/bytes_methods.c:284 _Py_bytes_title
#[clinic(title(self))]
pub(crate) fn title(this: ByteString) -> PyResult<Object> {
    edited(this, |bytes| {
        bytes.split_mut(|byte| !byte.is_ascii_alphabetic()).for_each(capitalize_in_place)
    })
}

/// Gives a copy with its first byte in upper case, and the others in lower case.
///
/// CPython: Objects/bytes_methods.c:313 _Py_bytes_capitalize
#[clinic(capitalize(self))]
pub(crate) fn capitalize(this: ByteString) -> PyResult<Object> {
    edited(this, capitalize_in_place)
}

/// Gives a copy with each ASCII letter in the other case.
///
/// CPython: Objects/bytes_methods.c:329 _Py_bytes_swapcase
#[clinic(swapcase(self))]
pub(crate) fn swapcase(this: ByteString) -> PyResult<Object> {
    edited(this, |bytes| {
        for letter in bytes.iter_mut().filter(|byte| byte.is_ascii_alphabetic()) {
            *letter ^= b'a' ^ b'A';
        }
    })
}

fn capitalize_in_place(word: &mut [u8]) {
    if let [first, rest @ ..] = word {
        first.make_ascii_uppercase();
        rest.make_ascii_lowercase();
    }
}
