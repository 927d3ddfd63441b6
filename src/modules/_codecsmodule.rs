//! `_codecs`: the registries and the built-in codecs, as the library's `codecs` sees them.
//!
//! Each codec function returns its output and how much input it consumed.

use std::cmp::Ordering;

use pyspec_runtime::objects::r#abstract::{Buffer, StrOrBuffer};
use pyspec_runtime::objects::bytesobject;
use pyspec_runtime::objects::unicodeobject::codecs::{self, ByteOrder, Decoded};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::codecs as registry;

/// Bytes, and how long the input was.
type Encoded = (Ref<Bytes>, usize);

/// The name of an error handler, or `None`.
struct Errors<'a>(Option<&'a str>);

impl<'a> FromArg<'a> for Errors<'a> {
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self> {
        match arg.downcast::<Str>() {
            Some(_) => Ok(Self(Some(FromArg::from_arg(arg, name)?))),
            None if arg.is_none() => Ok(Self(None)),
            None => Err(name.bad_argument("str or None", arg)),
        }
    }
}

fn byte_order(sign: i32) -> ByteOrder {
    match sign.cmp(&0) {
        Ordering::Less => ByteOrder::Little,
        Ordering::Equal => ByteOrder::Marked,
        Ordering::Greater => ByteOrder::Big,
    }
}

/// Adds a search function, which takes a normalised name and returns a CodecInfo or None.
///
/// CPython: Modules/_codecsmodule.c:65 _codecs_register
#[clinic(register(search_function, /))]
fn register(search_function: &Object) -> PyResult<()> {
    registry::register(search_function)
}

/// Removes a search function, if it is there, and forgets every codec that has been found.
///
/// CPython: Modules/_codecsmodule.c:85 _codecs_unregister
#[clinic(unregister(search_function, /))]
fn unregister(search_function: &Object) -> PyResult<()> {
    registry::unregister(search_function)
}

/// Finds the CodecInfo of an encoding.
///
/// CPython: Modules/_codecsmodule.c:104 _codecs_lookup_impl
#[clinic(lookup(encoding, /))]
fn lookup(encoding: &str) -> PyResult<Ref<Tuple>> {
    registry::lookup(encoding)
}

/// Encodes an object with any codec, whatever types it takes and gives.
///
/// CPython: Modules/_codecsmodule.c:126 _codecs_encode_impl
#[clinic(encode(obj, encoding = "utf-8", errors = "strict"))]
fn encode(obj: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    registry::encode(obj, encoding, errors)
}

/// Decodes an object with any codec, whatever types it takes and gives.
///
/// CPython: Modules/_codecsmodule.c:153 _codecs_decode_impl
#[clinic(decode(obj, encoding = "utf-8", errors = "strict"))]
fn decode(obj: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    registry::decode(obj, encoding, errors)
}

/// CPython: Modules/_codecsmodule.c:184 _codecs_escape_decode_impl
#[clinic(escape_decode(data, errors=None, /))]
fn escape_decode(data: StrOrBuffer, errors: Errors<'_>) -> PyResult<Encoded> {
    let (decoded, first_invalid) = bytesobject::decode_escape(&data.to_bytes()?, errors.0)?;
    if let Some(invalid) = first_invalid {
        codecs::warn_of_invalid_escape("b", invalid)?;
    }
    Ok((decoded, data.len()))
}

/// CPython: Modules/_codecsmodule.c:201 _codecs_escape_encode_impl
#[clinic(escape_encode(data, errors=None, /))]
fn escape_encode(data: &Bytes, _errors: Errors<'_>) -> Encoded {
    let mut out = Vec::with_capacity(data.len());
    for byte in data.iter() {
        if *byte == b'"' { out.push(*byte) } else { out.extend(byte.escape_ascii()) }
    }
    (Bytes::new(&out), data.len())
}

/// CPython: Modules/_codecsmodule.c:659 _codecs_readbuffer_encode_impl
#[clinic(readbuffer_encode(data, errors=None, /))]
fn readbuffer_encode(data: StrOrBuffer, _errors: Errors<'_>) -> PyResult<Encoded> {
    Ok((data.to_bytes()?, data.len()))
}

/// Declares decoders that can be given their input in pieces.
macro_rules! stateful_decoders {
    ($($(#[$($doc:tt)*])* $name:ident($data:ident, final=$final:ident) = $decode:expr;)*) => {$(
        #[clinic($name(data, errors=None, final=$final, /))]
        $(#[$($doc)*])*
        fn $name(data: $data, errors: Errors<'_>, last: bool) -> PyResult<Decoded> {
            $decode(&data.to_bytes()?, errors.0, last)
        }
    )*};
}

type WideDecoder = fn(&[u8], Option<&str>, &mut ByteOrder, bool) -> PyResult<Decoded>;

fn in_order(
    decode: WideDecoder,
    order: ByteOrder,
) -> impl Fn(&[u8], Option<&str>, bool) -> PyResult<Decoded> {
    move |bytes, errors, last| decode(bytes, errors, &mut order.clone(), last)
}

stateful_decoders! {
    /// CPython: Modules/_codecsmodule.c:266 _codecs_utf_7_decode_impl
    utf_7_decode(Buffer, final=False) = codecs::decode_utf7;
    /// CPython: Modules/_codecsmodule.c:286 _codecs_utf_8_decode_impl
    utf_8_decode(Buffer, final=False) = codecs::decode_utf8_stateful;
    /// CPython: Modules/_codecsmodule.c:306 _codecs_utf_16_decode_impl
    utf_16_decode(Buffer, final=False) = in_order(codecs::decode_utf16, ByteOrder::Marked);
    /// CPython: Modules/_codecsmodule.c:328 _codecs_utf_16_le_decode_impl
    utf_16_le_decode(Buffer, final=False) = in_order(codecs::decode_utf16, ByteOrder::Little);
    /// CPython: Modules/_codecsmodule.c:350 _codecs_utf_16_be_decode_impl
    utf_16_be_decode(Buffer, final=False) = in_order(codecs::decode_utf16, ByteOrder::Big);
    /// CPython: Modules/_codecsmodule.c:404 _codecs_utf_32_decode_impl
    utf_32_decode(Buffer, final=False) = in_order(codecs::decode_utf32, ByteOrder::Marked);
    /// CPython: Modules/_codecsmodule.c:426 _codecs_utf_32_le_decode_impl
    utf_32_le_decode(Buffer, final=False) = in_order(codecs::decode_utf32, ByteOrder::Little);
    /// CPython: Modules/_codecsmodule.c:448 _codecs_utf_32_be_decode_impl
    utf_32_be_decode(Buffer, final=False) = in_order(codecs::decode_utf32, ByteOrder::Big);
    /// CPython: Modules/_codecsmodule.c:500 _codecs_unicode_escape_decode_impl
    unicode_escape_decode(StrOrBuffer, final=True) = codecs::decode_unicode_escape;
    /// CPython: Modules/_codecsmodule.c:520 _codecs_raw_unicode_escape_decode_impl
    raw_unicode_escape_decode(StrOrBuffer, final=True) = codecs::decode_raw_unicode_escape;
}

/// Also returns the byte order: the one given, or that of the mark if it was zero.
fn decode_with_order(
    decode: WideDecoder,
    data: &Buffer,
    errors: Errors<'_>,
    given: i32,
    last: bool,
) -> PyResult<Object> {
    let mut order = byte_order(given);
    let (text, consumed) = decode(&data.to_bytes()?, errors.0, &mut order, last)?;
    let sign = match (given, order) {
        (0, ByteOrder::Little) => -1,
        (0, ByteOrder::Big) => 1,
        _ => given,
    };
    Ok((text, consumed, sign).into())
}

/// CPython: Modules/_codecsmodule.c:380 _codecs_utf_16_ex_decode_impl
#[clinic(utf_16_ex_decode(data, errors=None, byteorder=0, final=False, /))]
fn utf_16_ex_decode(data: Buffer, errors: Errors<'_>, order: i32, last: bool) -> PyResult<Object> {
    decode_with_order(codecs::decode_utf16, &data, errors, order, last)
}

/// CPython: Modules/_codecsmodule.c:478 _codecs_utf_32_ex_decode_impl
#[clinic(utf_32_ex_decode(data, errors=None, byteorder=0, final=False, /))]
fn utf_32_ex_decode(data: Buffer, errors: Errors<'_>, order: i32, last: bool) -> PyResult<Object> {
    decode_with_order(codecs::decode_utf32, &data, errors, order, last)
}

/// CPython: Modules/_codecsmodule.c:539 _codecs_latin_1_decode_impl
#[clinic(latin_1_decode(data, errors=None, /))]
fn latin_1_decode(data: Buffer, _errors: Errors<'_>) -> PyResult<Decoded> {
    Ok((Str::try_from_units(data.read()[..].into())?, data.len()))
}

/// CPython: Modules/_codecsmodule.c:555 _codecs_ascii_decode_impl
#[clinic(ascii_decode(data, errors=None, /))]
fn ascii_decode(data: Buffer, errors: Errors<'_>) -> PyResult<Decoded> {
    Ok((codecs::decode_ascii(&data.to_bytes()?, errors.0)?, data.len()))
}

/// CPython: Modules/_codecsmodule.c:572 _codecs_charmap_decode_impl
#[clinic(charmap_decode(data, errors=None, mapping=None, /))]
fn charmap_decode(data: Buffer, errors: Errors<'_>, table: Option<&Object>) -> PyResult<Decoded> {
    Ok((codecs::decode_charmap(&data.to_bytes()?, table, errors.0)?, data.len()))
}

/// Declares encoders that take nothing but the text and the name of a handler.
macro_rules! encoders {
    ($($(#[$($doc:tt)*])* $name:ident = |$text:ident, $errors:pat_param| $encode:expr;)*) => {$(
        #[clinic($name(str, errors=None, /))]
        $(#[$($doc)*])*
        fn $name($text: &Ref<Str>, Errors($errors): Errors<'_>) -> PyResult<Encoded> {
            Ok(($encode, $text.len()))
        }
    )*};
}

encoders! {
    /// CPython: Modules/_codecsmodule.c:675 _codecs_utf_7_encode_impl
    utf_7_encode = |text, _| codecs::encode_utf7(text)?;
    /// CPython: Modules/_codecsmodule.c:691 _codecs_utf_8_encode_impl
    utf_8_encode = |text, errors| codecs::encode_utf8(text, errors)?;
    /// CPython: Modules/_codecsmodule.c:731 _codecs_utf_16_le_encode_impl
    utf_16_le_encode = |text, errors| codecs::encode_utf16(text, errors, ByteOrder::Little)?;
    /// CPython: Modules/_codecsmodule.c:747 _codecs_utf_16_be_encode_impl
    utf_16_be_encode = |text, errors| codecs::encode_utf16(text, errors, ByteOrder::Big)?;
    /// CPython: Modules/_codecsmodule.c:787 _codecs_utf_32_le_encode_impl
    utf_32_le_encode = |text, errors| codecs::encode_utf32(text, errors, ByteOrder::Little)?;
    /// CPython: Modules/_codecsmodule.c:803 _codecs_utf_32_be_encode_impl
    utf_32_be_encode = |text, errors| codecs::encode_utf32(text, errors, ByteOrder::Big)?;
    /// CPython: Modules/_codecsmodule.c:819 _codecs_unicode_escape_encode_impl
    unicode_escape_encode = |text, _| codecs::encode_unicode_escape(text)?;
    /// CPython: Modules/_codecsmodule.c:835 _codecs_raw_unicode_escape_encode_impl
    raw_unicode_escape_encode = |text, _| codecs::encode_raw_unicode_escape(text)?;
    /// CPython: Modules/_codecsmodule.c:851 _codecs_latin_1_encode_impl
    latin_1_encode = |text, errors| codecs::encode_latin1(text, errors)?;
    /// CPython: Modules/_codecsmodule.c:867 _codecs_ascii_encode_impl
    ascii_encode = |text, errors| codecs::encode_ascii(text, errors)?;
}

/// CPython: Modules/_codecsmodule.c:715 _codecs_utf_16_encode_impl
#[clinic(utf_16_encode(str, errors=None, byteorder=0, /))]
fn utf_16_encode(text: &Ref<Str>, errors: Errors<'_>, order: i32) -> PyResult<Encoded> {
    Ok((codecs::encode_utf16(text, errors.0, byte_order(order))?, text.len()))
}

/// CPython: Modules/_codecsmodule.c:771 _codecs_utf_32_encode_impl
#[clinic(utf_32_encode(str, errors=None, byteorder=0, /))]
fn utf_32_encode(text: &Ref<Str>, errors: Errors<'_>, order: i32) -> PyResult<Encoded> {
    Ok((codecs::encode_utf32(text, errors.0, byte_order(order))?, text.len()))
}

/// CPython: Modules/_codecsmodule.c:884 _codecs_charmap_encode_impl
#[clinic(charmap_encode(str, errors=None, mapping=None, /))]
fn charmap_encode(
    text: &Ref<Str>,
    errors: Errors<'_>,
    table: Option<&Object>,
) -> PyResult<Encoded> {
    Ok((codecs::encode_charmap(text, table, errors.0)?, text.len()))
}

/// CPython: Modules/_codecsmodule.c:902 _codecs_charmap_build_impl
#[clinic(charmap_build(map, /))]
fn charmap_build(table: &Str) -> PyResult<Object> {
    codecs::build_encoding_map(table)
}

/// Names an error handler. It is given the exception, and returns a replacement and a position.
///
/// CPython: Modules/_codecsmodule.c:976 _codecs_register_error_impl
#[clinic(register_error(errors, handler, /))]
fn register_error(name: &str, handler: &Object) -> PyResult<()> {
    registry::register_error(name, handler)
}

/// Removes an error handler that is not built in, and says whether there was one.
///
/// CPython: Modules/_codecsmodule.c:1003 _codecs__unregister_error_impl
#[clinic(_unregister_error(errors, /))]
fn unregister_error(name: &str) -> PyResult<bool> {
    registry::unregister_error(name)
}

/// Finds an error handler by its name.
///
/// CPython: Modules/_codecsmodule.c:1021 _codecs_lookup_error_impl
#[clinic(lookup_error(name, /))]
fn lookup_error(name: &str) -> PyResult<Object> {
    registry::lookup_error(Some(name))
}

/// CPython: Modules/_codecsmodule.c:1085 codecsmodule
#[builtin_module]
#[rustfmt::skip]
pub static CODECS_MODULE: ModuleDef = ModuleDef {
    name: "_codecs",
    methods: [
        register, unregister, lookup, encode, decode,
        escape_encode, escape_decode,
        utf_8_encode, utf_8_decode, utf_7_encode, utf_7_decode,
        utf_16_encode, utf_16_le_encode, utf_16_be_encode,
        utf_16_decode, utf_16_le_decode, utf_16_be_decode, utf_16_ex_decode,
        utf_32_encode, utf_32_le_encode, utf_32_be_encode,
        utf_32_decode, utf_32_le_decode, utf_32_be_decode, utf_32_ex_decode,
        unicode_escape_encode, unicode_escape_decode,
        raw_unicode_escape_encode, raw_unicode_escape_decode,
        latin_1_encode, latin_1_decode, ascii_encode, ascii_decode,
        charmap_encode, charmap_decode, charmap_build, readbuffer_encode,
        register_error, unregister_error, lookup_error,
    ],
};
