//! Codecs that a table defines, as most of the library's `encodings` are.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::encode_latin1;
use super::handling::{Decoder, Encoder, Replacement, Step, push_plain_units};
use crate::objects::unicodeobject::{StrWriter, Units};
use crate::prelude::*;
use crate::python::errors::Catch;

/// Marks a byte that stands for no character.
const UNDEFINED: u32 = 0xfffe;
const NOT_MAPPED: &str = "character maps to <undefined>";

/// `mapping[key]`, where `None` and any `LookupError` both mean that there is no entry.
fn entry(mapping: &Object, key: u32) -> PyResult<Option<Object>> {
    let found = mapping::get_optional_item(mapping, &key.into()).catch(&exc::LookupError)?;
    Ok(found.flatten().filter(|value| !value.is_none()))
}

fn push_defined(ch: u32, out: &mut StrWriter) -> bool {
    (ch != UNDEFINED).then(|| out.push(ch)).is_some()
}

/// Writes what a byte stands for, and says whether it stands for anything.
///
/// CPython: Objects/unicodeobject.c:8516 charmap_decode_mapping
fn decode_byte(byte: u8, mapping: &Object, out: &mut StrWriter) -> PyResult<bool> {
    if let Some(table) = mapping.downcast_exact::<Str>() {
        let index = usize::from(byte);
        return Ok(index < table.len() && push_defined(table.char_at(index), out));
    }
    let Some(value) = entry(mapping, byte.into())? else { return Ok(false) };
    match (value.downcast::<Int>(), value.downcast::<Str>()) {
        (Some(number), _) => match number.small() {
            Some(ch @ 0..0x11_0000) => Ok(push_defined(ch as u32, out)),
            _ => Err(type_error!("character mapping must be in range(0x110000)")),
        },
        (_, Some(text)) if text.len() == 1 => Ok(push_defined(text.char_at(0), out)),
        (_, Some(text)) => {
            out.push_string(text);
            Ok(true)
        }
        _ => Err(type_error!("character mapping must return integer, None or str")),
    }
}

/// CPython: Objects/unicodeobject.c:8620 PyUnicode_DecodeCharmap
pub fn decode_charmap(
    bytes: &[u8],
    mapping: Option<&Object>,
    errors: Option<&str>,
) -> PyResult<Ref<Str>> {
    let Some(mapping) = mapping else { return Str::try_from_units(bytes.into()) };
    let whole_table = match mapping.downcast_exact::<Str>().map(|table| table.units()) {
        Some(Units::Ucs2(table)) => table.first_chunk::<256>(),
        _ => None,
    };
    let decoded = Decoder::new("charmap", bytes, errors).run(true, |rest, out| {
        if let Some(table) = whole_table
            && let units = rest.iter().map(|&byte| table[usize::from(byte)])
            && let length @ 1.. = push_plain_units(units, |unit| unit != UNDEFINED, out)
        {
            return Ok(Step::Took(length));
        }
        let is_mapped = decode_byte(rest[0], mapping, out)?;
        Ok(if is_mapped { Step::Took(1) } else { Step::Invalid(1, NOT_MAPPED) })
    });
    Ok(decoded?.0)
}

/// The inverse of a decoding table.
///
/// CPython: Objects/unicodeobject.c:8660 encoding_map
#[derive(Trace)]
struct EncodingMap {
    #[trace(skip)]
    bytes: FxHashMap<u32, u8>,
}

/// How many blocks of `1 << bits` code points hold any of `characters`, NUL aside.
fn count_blocks(characters: &FxHashMap<u32, u8>, bits: u32) -> usize {
    let blocks = characters.keys().filter(|&&ch| ch != 0).map(|ch| ch >> bits);
    blocks.collect::<FxHashSet<_>>().len()
}

/// The number of bytes that CPython's three-level table takes for this map.
///
/// CPython: Objects/unicodeobject.c:8674 EncodingMap_size_impl
#[clinic(size(self))]
fn encoding_map_size(this: &EncodingMap) -> usize {
    63 + 16 * count_blocks(&this.bytes, 11) + 128 * count_blocks(&this.bytes, 7)
}

/// CPython: Objects/unicodeobject.c:8686 EncodingMapType
#[builtin_type(EncodingMap)]
pub static ENCODING_MAP_TYPE: BuiltinType = TypeSpec {
    name: "EncodingMap",
    basicsize: 64,
    flags: DISALLOW_INSTANTIATION,
    methods: [encoding_map_size],
};

/// Inverts a decoding table. The result is a dict if the table is too odd for an `EncodingMap`.
///
/// CPython: Objects/unicodeobject.c:8696 PyUnicode_BuildEncodingMap
pub fn build_encoding_map(table: &Str) -> PyResult<Object> {
    if table.is_empty() {
        return Err(PyErr::bad_argument());
    }
    let mut entries = table.code_points().zip(0..=u8::MAX);
    let is_ordinary = entries.clone().all(|(ch, byte)| ch <= 0xffff && (ch == 0) == (byte == 0));
    let bytes = entries.clone().filter(|&(ch, _)| ch != UNDEFINED).collect();
    if is_ordinary && count_blocks(&bytes, 7) < 0xff {
        return Ok(Ref::new(EncodingMap { bytes }).into());
    }
    let dict = Dict::new();
    entries.try_for_each(|(ch, byte)| dict.set(ch, byte))?;
    Ok(dict.into())
}

/// Writes the bytes for a character, and says whether it has any.
///
/// CPython: Objects/unicodeobject.c:8916 charmapencode_output
fn encode_character(ch: u32, mapping: &Object, out: &mut Vec<u8>) -> PyResult<bool> {
    if let Some(map) = mapping.downcast::<EncodingMap>() {
        return Ok(map.bytes.get(&ch).inspect(|&&byte| out.push(byte)).is_some());
    }
    let Some(value) = entry(mapping, ch)? else { return Ok(false) };
    if let Some(number) = value.downcast::<Int>() {
        let byte = number.small().and_then(|number| u8::try_from(number).ok());
        out.push(byte.ok_or_else(|| type_error!("character mapping must be in range(256)"))?);
    } else if let Some(bytes) = value.downcast::<Bytes>() {
        out.try_reserve(bytes.len())?;
        out.extend_from_slice(bytes);
    } else {
        let found = value.type_name();
        return Err(type_error!(
            "character mapping must return integer, bytes or None, not {found:.400}"
        ));
    }
    Ok(true)
}

/// A replacement goes through the mapping too, and so can fail in its turn.
///
/// CPython: Objects/unicodeobject.c:8975 charmap_encoding_error
fn recover(encoder: &mut Encoder<'_>, span: Range<usize>, mapping: &Object) -> PyResult<usize> {
    let (replacement, position) = match encoder.errors() {
        "strict" => return Err(encoder.fail(span)),
        "ignore" => return Ok(span.end),
        "replace" => (Replacement::Text(Str::new(&"?".repeat(span.len()))), span.end),
        "xmlcharrefreplace" => {
            let references = encoder.characters(span.clone()).map(|ch| format!("&#{ch};"));
            (Replacement::Text(Str::new(&references.collect::<String>())), span.end)
        }
        _ => encoder.call_handler(span.clone())?,
    };
    match replacement {
        Replacement::Bytes(bytes) => encoder.out.extend_from_slice(&bytes),
        Replacement::Text(text) => {
            for ch in text.code_points() {
                if !encode_character(ch, mapping, &mut encoder.out)? {
                    return Err(encoder.fail(span));
                }
            }
        }
    }
    Ok(position)
}

/// CPython: Objects/unicodeobject.c:9116 _PyUnicode_EncodeCharmap
pub fn encode_charmap(
    text: &Ref<Str>,
    mapping: Option<&Object>,
    errors: Option<&str>,
) -> PyResult<Ref<Bytes>> {
    let Some(mapping) = mapping else { return encode_latin1(text, errors) };
    Encoder::new("charmap", NOT_MAPPED, text, errors)?.run(
        |ch, out| encode_character(ch, mapping, out),
        |ch| Ok(!encode_character(ch, mapping, &mut Vec::new())?),
        |encoder, span| recover(encoder, span, mapping),
    )
}
