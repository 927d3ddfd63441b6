//! UTF-16 and UTF-32, for a little-endian machine.

use std::ops::Range;

use super::Decoded;
use super::handling::{
    Decoder, Encoder, Replacement, Step, is_high_surrogate, is_low_surrogate, is_surrogate,
    join_surrogates, push_plain_units, utf16_units,
};
use crate::objects::stringlib::Unit;
use crate::objects::unicodeobject::Kind;
use crate::objects::unicodeobject::units::code_point;
use crate::prelude::*;
use crate::with_units;

const BYTE_ORDER_MARK: u32 = 0xfeff;

#[derive(Clone, Copy, PartialEq)]
pub enum ByteOrder {
    /// Native, with a byte order mark.
    Marked,
    Little,
    Big,
}

/// How code units are laid out.
#[derive(Clone, Copy)]
pub struct UnitFormat {
    /// Two bytes or four.
    pub width: usize,
    pub order: ByteOrder,
}

impl UnitFormat {
    fn name(self) -> &'static str {
        match (self.width, self.order) {
            (2, ByteOrder::Marked) => "utf-16",
            (2, ByteOrder::Little) => "utf-16-le",
            (2, ByteOrder::Big) => "utf-16-be",
            (_, ByteOrder::Marked) => "utf-32",
            (_, ByteOrder::Little) => "utf-32-le",
            (_, ByteOrder::Big) => "utf-32-be",
        }
    }

    /// The unit that `bytes` start with, if they hold a whole one.
    #[inline]
    pub fn read(self, bytes: &[u8]) -> Option<u32> {
        Some(match (self.width, self.order) {
            (2, ByteOrder::Big) => u16::from_be_bytes(*bytes.first_chunk()?).into(),
            (2, _) => u16::from_le_bytes(*bytes.first_chunk()?).into(),
            (_, ByteOrder::Big) => u32::from_be_bytes(*bytes.first_chunk()?),
            _ => u32::from_le_bytes(*bytes.first_chunk()?),
        })
    }

    #[inline]
    pub fn write(self, unit: u32, out: &mut Vec<u8>) {
        match (self.width, self.order) {
            (2, ByteOrder::Big) => out.extend_from_slice(&(unit as u16).to_be_bytes()),
            (2, _) => out.extend_from_slice(&(unit as u16).to_le_bytes()),
            (_, ByteOrder::Big) => out.extend_from_slice(&unit.to_be_bytes()),
            _ => out.extend_from_slice(&unit.to_le_bytes()),
        }
    }

    fn write_all<U: Unit>(self, units: &[U], swap_bytes: impl Fn(U) -> U, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(bytemuck::cast_slice(units));
        if self.order == ByteOrder::Big {
            for (place, &unit) in out[start..].chunks_exact_mut(size_of::<U>()).zip(units) {
                place.copy_from_slice(bytemuck::bytes_of(&swap_bytes(unit)));
            }
        }
    }

    /// Starts a decoder. If the order is to be marked and is, `order` is set from the mark.
    fn decoder<'a>(
        width: usize,
        bytes: &'a [u8],
        errors: Option<&'a str>,
        order: &mut ByteOrder,
    ) -> (Self, Decoder<'a>) {
        let is_marked = |&order: &_| Self { width, order }.read(bytes) == Some(BYTE_ORDER_MARK);
        let mark = [ByteOrder::Little, ByteOrder::Big].into_iter().find(is_marked);
        let mark = mark.filter(|_| *order == ByteOrder::Marked);
        *order = mark.unwrap_or(*order);
        let order = if *order == ByteOrder::Big { ByteOrder::Big } else { ByteOrder::Little };
        let (format, start) = (Self { width, order }, mark.map_or(0, |_| width));
        (format, Decoder::new(format.name(), bytes, errors).starting_at(start))
    }

    /// Unlike the other encoders, this one reports each surrogate by itself.
    fn encode(self, text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
        let mut encoder = Encoder::new(self.name(), "surrogates not allowed", text, errors)?;
        encoder.out.try_reserve((text.len() + 1) * self.width)?;
        if self.order == ByteOrder::Marked {
            self.write(BYTE_ORDER_MARK, &mut encoder.out);
        }
        // Without surrogates, to be refused or to be made, this is only a change of width.
        let has_surrogate = with_units!(text.units(), |units| {
            units.iter().fold(false, |found, &unit| found | is_surrogate(code_point(unit)))
        });
        if !has_surrogate && (self.width == 4 || text.kind() <= Kind::Ucs2) {
            match self.width {
                2 => self.write_all(&text.units().widen()?, u16::swap_bytes, &mut encoder.out),
                _ => self.write_all(&text.units().widen()?, u32::swap_bytes, &mut encoder.out),
            }
            return Bytes::try_new(&encoder.out);
        }
        let encode = |ch, out: &mut Vec<u8>| {
            match self.width {
                _ if is_surrogate(ch) => return Ok(false),
                2 => utf16_units(ch).for_each(|unit| self.write(unit, out)),
                _ => self.write(ch, out),
            }
            Ok(true)
        };
        encoder.run(encode, |_| Ok(false), |encoder, span| self.recover(encoder, span))
    }

    fn recover(self, encoder: &mut Encoder<'_>, span: Range<usize>) -> PyResult<usize> {
        let (replacement, position) = encoder.call_handler(span.clone())?;
        match replacement {
            Replacement::Bytes(bytes) if bytes.len().is_multiple_of(self.width) => {
                encoder.out.extend_from_slice(&bytes);
            }
            Replacement::Text(text) if text.is_ascii() => {
                text.code_points().for_each(|ch| self.write(ch, &mut encoder.out));
            }
            _ => return Err(encoder.fail(span)),
        }
        Ok(position)
    }
}

/// CPython: Objects/unicodeobject.c:6285 PyUnicode_DecodeUTF16Stateful
pub fn decode_utf16(
    bytes: &[u8],
    errors: Option<&str>,
    order: &mut ByteOrder,
    last: bool,
) -> PyResult<Decoded> {
    let (format, decoder) = UnitFormat::decoder(2, bytes, errors, order);
    decoder.run(last, |rest, out| {
        Ok(match format.read(rest) {
            None => Step::Incomplete("truncated data"),
            Some(unit) if !is_surrogate(unit) => {
                let turn = if format.order == ByteOrder::Big { 8 } else { 0 };
                let units = rest.as_chunks().0.iter();
                let units = units.map(|&unit| u16::from_le_bytes(unit).rotate_left(turn));
                Step::Took(2 * push_plain_units(units, |unit| !is_surrogate(unit), out))
            }
            Some(high) if is_high_surrogate(high) => match format.read(&rest[2..]) {
                None => Step::Incomplete("unexpected end of data"),
                Some(low) if is_low_surrogate(low) => {
                    out.push(join_surrogates(high, low));
                    Step::Took(4)
                }
                Some(_) => Step::Invalid(2, "illegal UTF-16 surrogate"),
            },
            Some(_) => Step::Invalid(2, "illegal encoding"),
        })
    })
}

/// CPython: Objects/unicodeobject.c:5978 PyUnicode_DecodeUTF32Stateful
pub fn decode_utf32(
    bytes: &[u8],
    errors: Option<&str>,
    order: &mut ByteOrder,
    last: bool,
) -> PyResult<Decoded> {
    let (format, decoder) = UnitFormat::decoder(4, bytes, errors, order);
    decoder.run(last, |rest, out| {
        Ok(match format.read(rest) {
            None => Step::Incomplete("truncated data"),
            Some(0xd800..0xe000) => {
                Step::Invalid(4, "code point in surrogate code point range(0xd800, 0xe000)")
            }
            Some(0x11_0000..) => Step::Invalid(4, "code point not in range(0x110000)"),
            Some(ch) => {
                out.push(ch);
                Step::Took(4)
            }
        })
    })
}

/// CPython: Objects/unicodeobject.c:6440 _PyUnicode_EncodeUTF16
pub fn encode_utf16(
    text: &Ref<Str>,
    errors: Option<&str>,
    order: ByteOrder,
) -> PyResult<Ref<Bytes>> {
    UnitFormat { width: 2, order }.encode(text, errors)
}

/// CPython: Objects/unicodeobject.c:6123 _PyUnicode_EncodeUTF32
pub fn encode_utf32(
    text: &Ref<Str>,
    errors: Option<&str>,
    order: ByteOrder,
) -> PyResult<Ref<Bytes>> {
    UnitFormat { width: 4, order }.encode(text, errors)
}
