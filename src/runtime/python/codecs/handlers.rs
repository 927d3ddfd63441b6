//! The built-in error handlers. Each returns a replacement and the position at which to go on.

use std::iter;
use std::ops::Range;

use crate::declare::MethodDef;
use crate::objects::exceptions::CodecError;
use crate::objects::unicodeobject::codecs::{
    Backslashed, ByteOrder, REPLACEMENT_CHARACTER, UnitFormat, is_surrogate, name_database,
    push_utf8,
};
use crate::prelude::*;

pub(super) static BUILTIN_HANDLERS: [(&str, MethodDef); 8] = [
    ("strict", strict_errors::DEF),
    ("ignore", ignore_errors::DEF),
    ("replace", replace_errors::DEF),
    ("xmlcharrefreplace", xmlcharrefreplace_errors::DEF),
    ("backslashreplace", backslashreplace_errors::DEF),
    ("namereplace", namereplace_errors::DEF),
    ("surrogatepass", surrogatepass_errors::DEF),
    ("surrogateescape", surrogateescape_errors::DEF),
];

type Recovery = (Object, usize);

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Encoding,
    Decoding,
    Translating,
}

use Activity::{Decoding, Encoding, Translating};

/// Says what `exception` is an error of, if that is something that the handler can deal with.
///
/// CPython: Python/codecs.c:675 wrong_exception_type
fn classify(exception: &Object, handled: &[Activity]) -> PyResult<(Activity, CodecError)> {
    for &activity in handled {
        let kind = match activity {
            Encoding => &exc::UnicodeEncodeError,
            Decoding => &exc::UnicodeDecodeError,
            Translating => &exc::UnicodeTranslateError,
        };
        if let Some(error) = CodecError::downcast(exception, kind) {
            return Ok((activity, error));
        }
    }
    let found = exception.ty().fully_qualified_name()?;
    Err(type_error!("don't know how to handle {found} in error callback"))
}

const ANY: &[Activity] = &[Encoding, Decoding, Translating];

/// The characters or bytes that are at fault, and where they lie.
fn faulty_units(activity: Activity, error: &CodecError) -> PyResult<(Vec<u32>, Range<usize>)> {
    if activity == Decoding {
        let (bytes, span) = error.bytes()?;
        return Ok((span.clone().map(|index| bytes[index].into()).collect(), span));
    }
    let (text, span) = error.text()?;
    Ok((span.clone().map(|index| text.char_at(index)).collect(), span))
}

fn replace_each(
    (activity, error): (Activity, CodecError),
    replacement: impl Fn(u32) -> String,
) -> PyResult<Recovery> {
    let (units, span) = faulty_units(activity, &error)?;
    Ok((units.into_iter().map(replacement).collect::<String>().into(), span.end))
}

/// Raises the error.
///
/// CPython: Python/codecs.c:786 PyCodec_StrictErrors
#[clinic(strict_errors(object, /), signature = "($self, object, /)")]
fn strict_errors(exception: &Object) -> PyResult<()> {
    Err(match exception.downcast::<BaseException>() {
        Some(exception) => PyErr::raise(exception.clone()),
        None => type_error!("codec must pass exception instance"),
    })
}

/// Leaves out what is at fault.
///
/// CPython: Python/codecs.c:813 PyCodec_IgnoreErrors
#[clinic(ignore_errors(object, /), signature = "($self, object, /)")]
fn ignore_errors(exception: &Object) -> PyResult<Recovery> {
    replace_each(classify(exception, ANY)?, |_| String::new())
}

/// Puts a question mark into bytes, and the replacement character into text.
///
/// CPython: Python/codecs.c:883 PyCodec_ReplaceErrors
#[clinic(replace_errors(object, /), signature = "($self, object, /)")]
fn replace_errors(exception: &Object) -> PyResult<Recovery> {
    let (activity, error) = classify(exception, ANY)?;
    let (_, span) = faulty_units(activity, &error)?;
    let marks = match activity {
        Encoding => iter::repeat_n(b'?'.into(), span.len()),
        Decoding => iter::repeat_n(REPLACEMENT_CHARACTER, 1),
        Translating => iter::repeat_n(REPLACEMENT_CHARACTER, span.len()),
    };
    Ok((Str::from_code_points(&marks.collect::<Vec<_>>()).into(), span.end))
}

/// Writes a character that cannot be encoded as a numeric reference of XML.
///
/// CPython: Python/codecs.c:903 PyCodec_XMLCharRefReplaceErrors
#[clinic(xmlcharrefreplace_errors(object, /), signature = "($self, object, /)")]
fn xmlcharrefreplace_errors(exception: &Object) -> PyResult<Recovery> {
    replace_each(classify(exception, &[Encoding])?, |ch| format!("&#{ch};"))
}

/// Writes each character or byte that is at fault as a hexadecimal escape.
///
/// CPython: Python/codecs.c:1059 PyCodec_BackslashReplaceErrors
#[clinic(backslashreplace_errors(object, /), signature = "($self, object, /)")]
fn backslashreplace_errors(exception: &Object) -> PyResult<Recovery> {
    replace_each(classify(exception, ANY)?, |unit| Backslashed(unit).to_string())
}

/// Writes a character that cannot be encoded as an escape with its name, if it has one.
///
/// CPython: Python/codecs.c:1079 PyCodec_NameReplaceErrors
#[clinic(namereplace_errors(object, /), signature = "($self, object, /)")]
fn namereplace_errors(exception: &Object) -> PyResult<Recovery> {
    let ((activity, error), names) = (classify(exception, &[Encoding])?, name_database()?);
    let start = error.text()?.1.start;
    let (replacement, end) = replace_each((activity, error), |ch| match (names.name_of)(ch) {
        Some(name) => format!("\\N{{{name}}}"),
        None => Backslashed(ch).to_string(),
    })?;
    Ok((replacement, end.max(start)))
}

/// An encoding in which a surrogate can be written like any other code point.
enum Utf {
    Eight,
    Wide(UnitFormat),
}

impl Utf {
    /// CPython: Python/codecs.c:1157 get_standard_encoding_impl
    fn named(name: &str) -> Option<Self> {
        fn after_separator(text: &str) -> &str {
            text.strip_prefix(['-', '_']).unwrap_or(text)
        }
        let lower = name.to_ascii_lowercase();
        let form =
            if name == "cp65001" { "8" } else { after_separator(lower.strip_prefix("utf")?) };
        let (width, suffix) = match form.split_at_checked(2) {
            Some(("16", suffix)) => (2, suffix),
            Some(("32", suffix)) => (4, suffix),
            _ => return (form == "8").then_some(Self::Eight),
        };
        let order = match after_separator(suffix) {
            "be" => ByteOrder::Big,
            order if order == "le" || suffix.is_empty() => ByteOrder::Little,
            _ => return None,
        };
        Some(Self::Wide(UnitFormat { width, order }))
    }

    fn write(&self, surrogate: u32, out: &mut Vec<u8>) {
        match self {
            Self::Eight => push_utf8(surrogate, out),
            Self::Wide(format) => format.write(surrogate, out),
        }
    }

    /// The surrogate that `bytes` start with, and its length.
    fn read(&self, bytes: &[u8]) -> Option<(u32, usize)> {
        let found = match (self, bytes) {
            (Self::Wide(format), _) => (format.read(bytes)?, format.width),
            (Self::Eight, &[0xed, second @ 0x80..0xc0, third @ 0x80..0xc0, ..]) => {
                (0xd000 | u32::from(second & 0x3f) << 6 | u32::from(third & 0x3f), 3)
            }
            _ => return None,
        };
        is_surrogate(found.0).then_some(found)
    }
}

/// CPython: Python/codecs.c:1405 PyCodec_SurrogatePassErrors
#[clinic(surrogatepass(object, /), signature = "($self, object, /)")]
fn surrogatepass_errors(exception: &Object) -> PyResult<Recovery> {
    let (activity, error) = classify(exception, &[Encoding, Decoding])?;
    let utf = Utf::named(error.encoding()?.as_utf8()?).ok_or_else(|| error.raise())?;
    if activity == Decoding {
        let (bytes, span) = error.bytes()?;
        let (surrogate, length) = utf.read(&bytes[span.start..]).ok_or_else(|| error.raise())?;
        return Ok((Str::from_code_point(surrogate).into(), span.start + length));
    }
    let (characters, span) = faulty_units(activity, &error)?;
    if !characters.iter().all(|&ch| is_surrogate(ch)) {
        return Err(error.raise());
    }
    let mut out = Vec::new();
    characters.into_iter().for_each(|surrogate| utf.write(surrogate, &mut out));
    Ok((Bytes::try_new(&out)?.into(), span.end))
}

/// ---
/// Carries a byte from 128 up through text as the surrogate U+DC00 above it.
///
/// CPython: Python/codecs.c:1498 PyCodec_SurrogateEscapeErrors
#[clinic(surrogateescape(object, /), signature = "($self, object, /)")]
fn surrogateescape_errors(exception: &Object) -> PyResult<Recovery> {
    let (activity, error) = classify(exception, &[Encoding, Decoding])?;
    let (units, span) = faulty_units(activity, &error)?;
    if activity == Decoding {
        let escapable = units.into_iter().take(4).take_while(|&byte| byte >= 0x80);
        let escaped: Vec<u32> = escapable.map(|byte| 0xdc00 + byte).collect();
        if escaped.is_empty() {
            return Err(error.raise());
        }
        return Ok((Str::from_code_points(&escaped).into(), span.start + escaped.len()));
    }
    let unescape = |ch: u32| (0xdc80..=0xdcff).contains(&ch).then_some(ch as u8);
    let bytes: Option<Vec<u8>> = units.into_iter().map(unescape).collect();
    Ok((Bytes::try_new(&bytes.ok_or_else(|| error.raise())?)?.into(), span.end))
}
