//! The `__format__` of `str`, `int`, `float` and `complex`.
//!
//! An empty specification always means `str()`, which a subclass may have changed.

mod number;
mod spec;

use self::number::{Locale, Number};
use self::spec::{Align, FormatSpec};
use crate::objects::r#abstract::number::float;
use crate::objects::complexobject::Complex;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::python::pystrtod::{FloatFlags, double_to_string};

fn written(write: impl FnOnce(&mut StrWriter) -> PyResult<()>) -> PyResult<Ref<Str>> {
    let mut writer = StrWriter::new();
    write(&mut writer)?;
    writer.try_finish()
}

/// Raises the first complaint that applies.
fn refuse(complaints: &[(bool, &str)]) -> PyResult<()> {
    match complaints.iter().find(|(applies, _)| *applies) {
        Some((_, message)) => Err(value_error!("{message}")),
        None => Ok(()),
    }
}

/// CPython: Python/formatter_unicode.c:862 format_string_internal
fn format_string_internal(value: &Ref<Str>, spec: &FormatSpec) -> PyResult<Ref<Str>> {
    refuse(&[
        (spec.sign == Some(' '), "Space not allowed in string format specifier"),
        (spec.sign.is_some(), "Sign not allowed in string format specifier"),
        (
            spec.no_negative_zero,
            "Negative zero coercion (z) not allowed in string format specifier",
        ),
        (spec.alternate, "Alternate form (#) not allowed in string format specifier"),
        (spec.align == Align::AfterSign, "'=' alignment not allowed in string format specifier"),
    ])?;
    let length = spec.precision.map_or(value.len(), |precision| precision.min(value.len()));
    if length == value.len() && spec.width <= length && length > 0 {
        return Ok(value.clone());
    }
    written(|writer| {
        spec.write_padded(writer, length, |writer| {
            writer.push_substring(value, 0..length);
            Ok(())
        })
    })
}

/// CPython: Python/formatter_unicode.c:960 format_long_internal
fn format_long_internal(value: &Int, spec: &FormatSpec) -> PyResult<Ref<Str>> {
    refuse(&[
        (spec.precision.is_some(), "Precision not allowed in integer format specifier"),
        (
            spec.no_negative_zero,
            "Negative zero coercion (z) not allowed in integer format specifier",
        ),
    ])?;
    let base = match spec.kind() {
        'c' => return format_character(value, spec),
        'b' => 2,
        'o' => 8,
        'x' | 'X' => 16,
        _ => 10,
    };
    let (mut prefix, mut digits) = (Int::prefix(base), value.digits(base)?);
    if spec.kind() == 'X' {
        prefix = "0X";
        digits.make_ascii_uppercase();
    }
    let number = Number {
        is_negative: value.is_negative(),
        prefix: if spec.alternate { prefix } else { "" },
        digits: &digits,
        fraction: None,
        remainder: "",
    };
    written(|writer| number.write(writer, spec, &Locale::for_spec(spec)?))
}

fn format_character(value: &Int, spec: &FormatSpec) -> PyResult<Ref<Str>> {
    refuse(&[
        (spec.sign.is_some(), "Sign not allowed with integer format specifier 'c'"),
        (spec.alternate, "Alternate form (#) not allowed with integer format specifier 'c'"),
    ])?;
    let code_point @ 0..0x11_0000 = value.to_i64()? else {
        return Err(error!(OverflowError, "%c arg not in range(0x110000)"));
    };
    written(|writer| {
        spec.write_padded(writer, 1, |writer| {
            writer.push(code_point as u32);
            Ok(())
        })
    })
}

fn check_precision(spec: &FormatSpec) -> PyResult<()> {
    refuse(&[(spec.precision > Some(i32::MAX as usize), "precision too big")])
}

/// A float's text before it is laid out. With no type, it is that of `repr`, or given a
/// precision that of `g`.
fn float_text(value: f64, spec: &FormatSpec, mut flags: FloatFlags) -> PyResult<String> {
    flags.set(FloatFlags::ALT, spec.alternate);
    flags.set(FloatFlags::NO_NEG_0, spec.no_negative_zero);
    let precision = spec.precision.unwrap_or(6);
    match spec.kind() {
        '\0' if spec.precision.is_none() => double_to_string(value, b'r', 0, flags),
        '\0' | 'n' => double_to_string(value, b'g', precision, flags),
        '%' => Ok(double_to_string(value * 100.0, b'f', precision, flags)? + "%"),
        code => double_to_string(value, code as u8, precision, flags),
    }
}

/// CPython: Python/formatter_unicode.c:1138 format_float_internal
fn format_float_internal(value: f64, spec: &FormatSpec) -> PyResult<Ref<Str>> {
    check_precision(spec)?;
    let flags = if spec.code == 0 { FloatFlags::ADD_DOT_0 } else { FloatFlags::empty() };
    let text = float_text(value, spec, flags)?;
    written(|writer| Number::parse(&text).write(writer, spec, &Locale::for_spec(spec)?))
}

/// The parts are laid out without padding, which then goes around the whole.
///
/// CPython: Python/formatter_unicode.c:1291 format_complex_internal
fn format_complex_internal(value: Complex, spec: &FormatSpec) -> PyResult<Ref<Str>> {
    check_precision(spec)?;
    refuse(&[
        (spec.fill == '0'.into(), "Zero padding is not allowed in complex format specifier"),
        (
            spec.align == Align::AfterSign,
            "'=' alignment flag is not allowed in complex format specifier",
        ),
    ])?;
    let locale = Locale::for_spec(spec)?;
    let write_part = |writer: &mut StrWriter, part: f64, sign: Option<char>| {
        let text = float_text(part, spec, FloatFlags::empty())?;
        Number::parse(&text).write(writer, &FormatSpec { width: 0, sign, ..*spec }, &locale)
    };
    let is_like_repr = spec.code == 0;
    let text = written(|writer| {
        if is_like_repr && value.is_imaginary() {
            write_part(writer, value.imag, spec.sign)?;
            writer.push_str("j");
        } else {
            writer.push_str(if is_like_repr { "(" } else { "" });
            write_part(writer, value.real, spec.sign)?;
            write_part(writer, value.imag, Some('+'))?;
            writer.push_str(if is_like_repr { "j)" } else { "j" });
        }
        Ok(())
    })?;
    written(|writer| {
        spec.write_padded(writer, text.len(), |writer| {
            writer.push_string(&text);
            Ok(())
        })
    })
}

/// CPython: Python/formatter_unicode.c:1554 _PyUnicode_FormatAdvancedWriter
pub fn format_str(value: &Ref<Str>, spec: &Str) -> PyResult<Ref<Str>> {
    if spec.is_empty() {
        return value.as_object().str();
    }
    let spec = FormatSpec::parse(value.as_object(), spec, 's', Align::Left)?;
    match spec.kind() {
        's' => format_string_internal(value, &spec),
        _ => Err(spec.unknown_code(value.as_object())),
    }
}

/// CPython: Python/formatter_unicode.c:1590 _PyLong_FormatAdvancedWriter
pub fn format_int(value: &Ref<Int>, spec: &Str) -> PyResult<Ref<Str>> {
    if spec.is_empty() {
        return value.as_object().str();
    }
    let spec = FormatSpec::parse(value.as_object(), spec, 'd', Align::Right)?;
    match spec.kind() {
        'b' | 'c' | 'd' | 'o' | 'x' | 'X' | 'n' => format_long_internal(value, &spec),
        'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%' => {
            format_float_internal(float(value.as_object())?.0, &spec)
        }
        _ => Err(spec.unknown_code(value.as_object())),
    }
}

/// CPython: Python/formatter_unicode.c:1652 _PyFloat_FormatAdvancedWriter
pub fn format_float(value: &Ref<Float>, spec: &Str) -> PyResult<Ref<Str>> {
    if spec.is_empty() {
        return value.as_object().str();
    }
    let spec = FormatSpec::parse(value.as_object(), spec, '\0', Align::Right)?;
    match spec.kind() {
        '\0' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | 'n' | '%' => {
            format_float_internal(value.0, &spec)
        }
        _ => Err(spec.unknown_code(value.as_object())),
    }
}

/// CPython: Python/formatter_unicode.c:1691 _PyComplex_FormatAdvancedWriter
pub fn format_complex(value: &Ref<Complex>, spec: &Str) -> PyResult<Ref<Str>> {
    if spec.is_empty() {
        return value.as_object().str();
    }
    let spec = FormatSpec::parse(value.as_object(), spec, '\0', Align::Right)?;
    match spec.kind() {
        '\0' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | 'n' => format_complex_internal(**value, &spec),
        _ => Err(spec.unknown_code(value.as_object())),
    }
}
