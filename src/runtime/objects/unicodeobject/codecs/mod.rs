//! The codecs that are built into `str`.
//!
//! `errors: None` is "strict". A decoder that is not `last` stops before an incomplete sequence,
//! and says how many bytes it consumed.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum ByteOrder {
    /// Native, with a byte order mark.
    Marked,
    Little,
    Big,
}

impl Ref<Str> {
    /// `PyUnicode_AsEncodedString`.
    pub fn encode(&self, encoding: Option<&str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
        todo!()
    }
    /// `PyUnicode_EncodeFSDefault`.
    pub fn encode_fs(&self) -> PyResult<Ref<Bytes>> {
        todo!()
    }
}

impl Str {
    /// `PyUnicode_Decode`.
    pub fn decode(
        bytes: &[u8],
        encoding: Option<&str>,
        errors: Option<&str>,
    ) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `PyUnicode_FromEncodedObject`.
    pub fn from_encoded_object(
        object: &Object,
        encoding: Option<&str>,
        errors: Option<&str>,
    ) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `PyUnicode_DecodeFSDefaultAndSize`.
    pub fn decode_fs(bytes: &[u8]) -> PyResult<Ref<Str>> {
        todo!()
    }
}

/// `PyUnicode_FSConverter`: takes `str`, `bytes` or a path, and refuses a NUL.
pub fn fs_converter(path: &Object) -> PyResult<Ref<Bytes>> {
    todo!()
}
/// `PyUnicode_FSDecoder`.
pub fn fs_decoder(path: &Object) -> PyResult<Ref<Str>> {
    todo!()
}
/// `init_fs_codec`. Until it is called the codec is UTF-8 with "surrogateescape".
pub fn set_fs_codec(encoding: &str, errors: &str) {
    todo!()
}
/// `config_get_codec_name`: the name that the codec gives itself.
pub fn codec_name(encoding: &str) -> PyResult<String> {
    todo!()
}
pub fn encode_locale(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn decode_locale(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    todo!()
}

pub fn encode_utf8(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn decode_utf8(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn decode_utf8_stateful(
    bytes: &[u8],
    errors: Option<&str>,
    last: bool,
) -> PyResult<(Ref<Str>, usize)> {
    todo!()
}
pub fn encode_ascii(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn decode_ascii(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn encode_latin1(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn encode_utf16(
    text: &Ref<Str>,
    errors: Option<&str>,
    order: ByteOrder,
) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn encode_utf32(
    text: &Ref<Str>,
    errors: Option<&str>,
    order: ByteOrder,
) -> PyResult<Ref<Bytes>> {
    todo!()
}
pub fn encode_unicode_escape(text: &Str) -> Ref<Bytes> {
    todo!()
}
pub fn encode_raw_unicode_escape(text: &Str) -> Ref<Bytes> {
    todo!()
}
pub fn decode_unicode_escape(
    bytes: &[u8],
    errors: Option<&str>,
    last: bool,
) -> PyResult<(Ref<Str>, usize)> {
    todo!()
}
pub fn decode_raw_unicode_escape(
    bytes: &[u8],
    errors: Option<&str>,
    last: bool,
) -> PyResult<(Ref<Str>, usize)> {
    todo!()
}
