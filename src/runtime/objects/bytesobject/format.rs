//! The `%` operator for bytes, as a dialect of the one for text.

use crate::objects::bytes_methods::ByteString;
use crate::objects::unicodeobject::Units;
use crate::objects::unicodeobject::percent::{self, Dialect, Piece};
use crate::prelude::*;

static BYTES: Dialect = Dialect {
    noun: "bytes",
    precision: "prec",
    is_mapping: |args| ByteString::of(args).is_none(),
    key: |name| Bytes::new(latin1(name.units())).into(),
    to_float: |value| {
        let wrong_type = |_| type_error!("float argument required, not {:.200}", value.type_name());
        value.to_f64().map_err(wrong_type)
    },
    convert: |code, value| match code {
        b'r' | b'a' => Ok(Some(Piece::Text(value.ascii()?))),
        b's' | b'b' => Ok(Some(Piece::Bytes(format_obj(value)?))),
        b'c' => Ok(Some(Piece::Bytes(Bytes::new(&[byte_converter(value)?])))),
        _ => Ok(None),
    },
    // C reads a signed byte, except in a number, and a negative one cannot be shown.
    show_unknown: |ch, ends_number| match u8::try_from(ch) {
        Ok(byte) if byte.is_ascii() || ends_number => Ok(byte.into()),
        _ => Err(error!(OverflowError, "character argument not in range(0x110000)")),
    },
};

/// The bytes for which this dialect's text stands.
fn latin1(units: Units<'_>) -> &[u8] {
    let Units::Latin1(bytes) = units else { unreachable!("every piece is Latin-1") };
    bytes
}

/// CPython: Objects/bytesobject.c:499 byte_converter
fn byte_converter(value: &Object) -> PyResult<u8> {
    const REQUIRED: &str = "%c requires an integer in range(256) or a single byte";
    if let Some(string) = ByteString::of(value) {
        return string.single_byte().map_err(|found| type_error!("{REQUIRED}, not {found}"));
    }
    if !number::has_index(value) {
        return Err(type_error!("{REQUIRED}, not {}", value.ty().fully_qualified_name()?));
    }
    u8::try_from(number::as_isize(value, None)?)
        .map_err(|_| error!(OverflowError, "%c arg not in range(256)"))
}

/// CPython: Objects/bytesobject.c:547 format_obj
fn format_obj(value: &Object) -> PyResult<Ref<Bytes>> {
    if let Some(bytes) = value.downcast::<Bytes>() {
        return Ok(bytes.clone());
    }
    if let Some(string) = ByteString::of(value) {
        return Bytes::try_new(&string.read());
    }
    match Bytes::from_special_method(value)? {
        Some(bytes) => Ok(bytes),
        None if value.has_buffer() => Bytes::from_object(value),
        None => Err(type_error!(
            "%b requires a bytes-like object, or an object that implements __bytes__, not '{:.100}'",
            value.type_name()
        )),
    }
}

/// The result is of the same kind as `format`.
///
/// CPython: Objects/bytesobject.c:599 _PyBytes_FormatEx
pub(crate) fn format(format: ByteString<'_>, args: &Object) -> PyResult<Object> {
    let _pinned = format.pin();
    let text = Str::try_from_units(Units::Latin1(&format.read()))?;
    let (mut writer, last) = percent::format(&BYTES, &text, args)?;
    if let Some(last) = last {
        writer.push_string(&last);
    }
    format.make(latin1(writer.complete()?))
}
