//! The codecs that are built into `str`, and the way from a codec's name to it.
//!
//! `errors: None` is "strict". A decoder that is not given the `last` of its input stops before
//! an incomplete sequence, and says how many bytes it consumed. An error handler runs Python
//! code, so the bytes must not be borrowed from a mutable buffer.

mod charmap;
mod escape;
mod handling;
mod single_byte;
mod system;
mod utf7;
mod utf8;
mod wide;

pub use charmap::ENCODING_MAP_TYPE;
pub use charmap::{build_encoding_map, decode_charmap, encode_charmap};
pub use escape::*;
pub use handling::{Backslashed, REPLACEMENT_CHARACTER, is_surrogate, utf16_units};
pub use single_byte::{decode_ascii, encode_ascii, encode_latin1};
pub use system::*;
pub use utf7::{decode_utf7, encode_utf7};
pub use utf8::*;
pub use wide::*;

use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::memoryobject::MemoryView;
use crate::prelude::*;
use crate::python::{_warnings, codecs as registry, initconfig, pystate};

/// Text, and how many bytes it was made from.
pub type Decoded = (Ref<Str>, usize);

/// A name in lower case, with one `_` for each inner run of anything but letters, digits and dots.
///
/// CPython: Objects/unicodeobject.c:3605 _Py_normalize_encoding
pub fn normalize_encoding(name: &str) -> impl Iterator<Item = u8> {
    let words = name.as_bytes().split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'.');
    (words.filter(|word| !word.is_empty()))
        .flat_map(|word| b"_".iter().chain(word))
        .skip(1)
        .map(u8::to_ascii_lowercase)
}

/// The codecs that are reached without asking the registry.
enum Shortcut {
    Utf8,
    Utf16,
    Utf32,
    Ascii,
    Latin1,
}

impl Shortcut {
    fn named(encoding: &str) -> Option<Self> {
        let normalized = || normalize_encoding(encoding).collect::<smallvec::SmallVec<[u8; 16]>>();
        Self::spelled(encoding.as_bytes()).or_else(|| Self::spelled(&normalized()))
    }

    /// Knows the normalised names, and the commonest others.
    #[inline]
    fn spelled(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"utf-8" | b"utf8" | b"utf_8" => Self::Utf8,
            b"utf-16" | b"utf16" | b"utf_16" => Self::Utf16,
            b"utf-32" | b"utf32" | b"utf_32" => Self::Utf32,
            b"ascii" | b"us_ascii" => Self::Ascii,
            b"latin-1" | b"latin1" | b"latin_1" | b"iso_8859_1" | b"iso8859_1" => Self::Latin1,
            _ => return None,
        })
    }
}

/// In development mode, refuses an unknown name even if the input gives no cause to look it up.
///
/// CPython: Objects/unicodeobject.c:615 unicode_check_encoding_errors
fn check_encoding_errors(encoding: &str, errors: Option<&str>) -> PyResult<()> {
    if !has_fs_codec() || !initconfig::config().dev_mode || pystate::is_finalizing() {
        return Ok(());
    }
    if !matches!(encoding, "utf-8" | "utf8" | "ascii") {
        registry::lookup(encoding)?;
    }
    registry::lookup_error(errors).map(drop)
}

impl Ref<Str> {
    /// CPython: Objects/unicodeobject.c:3928 PyUnicode_AsEncodedString
    pub fn encode(&self, encoding: Option<&str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
        let encoding = encoding.unwrap_or("utf-8");
        check_encoding_errors(encoding, errors)?;
        match Shortcut::named(encoding) {
            Some(Shortcut::Utf8) => encode_utf8(self, errors),
            Some(Shortcut::Utf16) => encode_utf16(self, errors, ByteOrder::Marked),
            Some(Shortcut::Utf32) => encode_utf32(self, errors, ByteOrder::Marked),
            Some(Shortcut::Ascii) => encode_ascii(self, errors),
            Some(Shortcut::Latin1) => encode_latin1(self, errors),
            None => encode_by_registry(self, encoding, errors),
        }
    }
}

fn encode_by_registry(
    text: &Ref<Str>,
    encoding: &str,
    errors: Option<&str>,
) -> PyResult<Ref<Bytes>> {
    let encoded = registry::encode_text(text.as_object(), encoding, errors)?;
    if let Some(array) = encoded.downcast::<ByteArray>() {
        let message = format_args!(
            "encoder {encoding} returned bytearray instead of bytes; \
             use codecs.encode() to encode to arbitrary types"
        );
        _warnings::warn(&exc::RuntimeWarning, 1, message)?;
        return Bytes::try_new(&array.bytes());
    }
    encoded.into_downcast().map_err(|other| {
        let found = other.type_name();
        type_error!(
            "'{encoding:.400}' encoder returned '{found:.400}' instead of 'bytes'; \
             use codecs.encode() to encode to arbitrary types"
        )
    })
}

impl Str {
    /// CPython: Objects/unicodeobject.c:3651 PyUnicode_Decode
    pub fn decode(
        bytes: &[u8],
        encoding: Option<&str>,
        errors: Option<&str>,
    ) -> PyResult<Ref<Str>> {
        let encoding = encoding.unwrap_or("utf-8");
        check_encoding_errors(encoding, errors)?;
        if bytes.is_empty() {
            return Ok(Str::empty());
        }
        let mut order = ByteOrder::Marked;
        match Shortcut::named(encoding) {
            Some(Shortcut::Utf8) => decode_utf8(bytes, errors),
            Some(Shortcut::Utf16) => Ok(decode_utf16(bytes, errors, &mut order, true)?.0),
            Some(Shortcut::Utf32) => Ok(decode_utf32(bytes, errors, &mut order, true)?.0),
            Some(Shortcut::Ascii) => decode_ascii(bytes, errors),
            Some(Shortcut::Latin1) => Str::try_from_units(bytes.into()),
            None => decode_by_registry(bytes, encoding, errors),
        }
    }

    /// CPython: Objects/unicodeobject.c:3549 PyUnicode_FromEncodedObject
    pub fn from_encoded_object(
        object: &Object,
        encoding: Option<&str>,
        errors: Option<&str>,
    ) -> PyResult<Ref<Str>> {
        if let Some(bytes) = object.downcast::<Bytes>() {
            return Self::decode(bytes, encoding, errors);
        }
        if object.is_instance::<Str>() {
            return Err(type_error!("decoding str is not supported"));
        }
        let buffer = object.get_buffer(BufferFlags::SIMPLE).map_err(|_| {
            let found = object.type_name();
            type_error!("decoding to str: need a bytes-like object, {found:.80} found")
        })?;
        Self::decode(&buffer.to_bytes()?, encoding, errors)
    }
}

/// The codec is given a memoryview that belongs to no object.
fn decode_by_registry(bytes: &[u8], encoding: &str, errors: Option<&str>) -> PyResult<Ref<Str>> {
    let copy = Bytes::try_new(bytes)?;
    let buffer = Buffer::from_bytes(copy.as_object(), &copy, BufferFlags::FULL_RO)?;
    let view = MemoryView::from_buffer(buffer.detached());
    registry::decode_text(view.as_object(), encoding, errors)?.into_downcast().map_err(|other| {
        let found = other.type_name();
        type_error!(
            "'{encoding:.400}' decoder returned '{found:.400}' instead of 'str'; \
             use codecs.decode() to decode to arbitrary types"
        )
    })
}
