//! The codecs of file names and of the locale.
//!
//! The locale's text goes through Python's codec for the locale's encoding, where CPython calls
//! the C library's `mbstowcs` and `wcstombs`.

use crate::objects::exceptions::CodecError;
use crate::prelude::*;
use crate::python::{codecs as registry, fileutils};

/// An encoding and an error handler.
type FsCodec = (&'static str, &'static str);

static FS_CODEC: Global<Cell<Option<FsCodec>>> = Global::new(Cell::new(None));

fn fs_codec() -> FsCodec {
    FS_CODEC.get().unwrap_or(("utf-8", "surrogateescape"))
}

pub(super) fn has_fs_codec() -> bool {
    FS_CODEC.get().is_some()
}

/// Until this is called, file names are UTF-8 with "surrogateescape".
///
/// CPython: Objects/unicodeobject.c:16587 init_fs_codec
pub fn set_fs_codec(encoding: &str, errors: &str) {
    FS_CODEC.set(Some((String::leak(encoding.into()), String::leak(errors.into()))));
}

/// The name that a codec gives itself.
///
/// CPython: Objects/unicodeobject.c:16527 config_get_codec_name
pub fn codec_name(encoding: &str) -> PyResult<String> {
    let name = registry::lookup(encoding)?.as_object().get_attr(id!(name))?;
    Ok(name.downcast::<Str>().ok_or_else(PyErr::bad_argument)?.as_utf8()?.into())
}

impl Ref<Str> {
    /// CPython: Objects/unicodeobject.c:3894 PyUnicode_EncodeFSDefault
    pub fn encode_fs(&self) -> PyResult<Ref<Bytes>> {
        let (encoding, errors) = fs_codec();
        self.encode(Some(encoding), Some(errors))
    }
}

impl Str {
    /// CPython: Objects/unicodeobject.c:4132 PyUnicode_DecodeFSDefaultAndSize
    pub fn decode_fs(bytes: &[u8]) -> PyResult<Ref<Str>> {
        let (encoding, errors) = fs_codec();
        Self::decode(bytes, Some(encoding), Some(errors))
    }
}

fn refuse_null_byte(bytes: &[u8]) -> PyResult<()> {
    if bytes.contains(&0) { Err(value_error!("embedded null byte")) } else { Ok(()) }
}

pub fn refuse_null_character(text: &Str) -> PyResult<()> {
    let null = text.find_char(0, 0..text.len());
    if null.is_some() { Err(value_error!("embedded null character")) } else { Ok(()) }
}

/// The bytes of a `str`, a `bytes` or a path object.
///
/// CPython: Objects/unicodeobject.c:4168 PyUnicode_FSConverter
pub fn fs_converter(path: &Object) -> PyResult<Ref<Bytes>> {
    let bytes = match fileutils::fs_path(path)?.into_downcast::<Bytes>() {
        Ok(bytes) => bytes,
        Err(text) => text.downcast::<Str>().ok_or_else(PyErr::bad_argument)?.encode_fs()?,
    };
    refuse_null_byte(&bytes).map(|()| bytes)
}

/// The text of a `str`, a `bytes` or a path object.
///
/// CPython: Objects/unicodeobject.c:4208 PyUnicode_FSDecoder
pub fn fs_decoder(path: &Object) -> PyResult<Ref<Str>> {
    let text = match fileutils::fs_path(path)?.into_downcast::<Str>() {
        Ok(text) => text,
        Err(bytes) => Str::decode_fs(bytes.downcast::<Bytes>().ok_or_else(PyErr::bad_argument)?)?,
    };
    refuse_null_character(&text).map(|()| text)
}

fn check_locale_errors(errors: Option<&str>) -> PyResult<()> {
    match errors {
        None | Some("strict" | "surrogateescape") => Ok(()),
        _ => Err(value_error!("unsupported error handler")),
    }
}

/// CPython: Objects/unicodeobject.c:4068 unicode_decode_locale
pub fn decode_locale(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    refuse_null_byte(bytes)?;
    check_locale_errors(errors)?;
    if bytes.is_ascii() {
        return Str::try_from_units(bytes.into());
    }
    Str::decode(bytes, Some(fileutils::locale_encoding().as_utf8()?), errors).or_else(|error| {
        let failure = CodecError::downcast(error.value().as_object(), &exc::UnicodeDecodeError);
        let start = failure.ok_or(error)?.bytes()?.1.start;
        Err(PyErr::unicode_decode_error("locale", bytes, start..start + 1, "decoding error"))
    })
}
