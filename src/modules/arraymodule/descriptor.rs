//! The type codes: how each stores an item, and what it says of a value that does not fit.

use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Signed,
    Unsigned,
    Float,
    Character,
}

/// CPython: Modules/arraymodule.c:34 arraydescr
#[derive(Clone, Copy, PartialEq)]
pub struct Descriptor {
    pub code: &'static str,
    pub kind: Kind,
    pub size: usize,
}

const fn descriptor(code: &'static str, kind: Kind, size: usize) -> Descriptor {
    Descriptor { code, kind, size }
}

pub static DESCRIPTORS: [Descriptor; 14] = [
    descriptor("b", Kind::Signed, 1),
    descriptor("B", Kind::Unsigned, 1),
    descriptor("u", Kind::Character, 4),
    descriptor("w", Kind::Character, 4),
    descriptor("h", Kind::Signed, 2),
    descriptor("H", Kind::Unsigned, 2),
    descriptor("i", Kind::Signed, 4),
    descriptor("I", Kind::Unsigned, 4),
    descriptor("l", Kind::Signed, 8),
    descriptor("L", Kind::Unsigned, 8),
    descriptor("q", Kind::Signed, 8),
    descriptor("Q", Kind::Unsigned, 8),
    descriptor("f", Kind::Float, 4),
    descriptor("d", Kind::Float, 8),
];

/// Checks that a value fits a `T`, which C calls `name`.
fn fit<T: TryFrom<i128>>(value: impl Into<i128>, name: &str) -> PyResult<T> {
    let value = value.into();
    let excess = if value < 0 { "less than minimum" } else { "greater than maximum" };
    T::try_from(value).map_err(|_| error!(OverflowError, "{name} is {excess}"))
}

impl Descriptor {
    pub fn find(code: &Str) -> Option<&'static Self> {
        DESCRIPTORS.iter().find(|descriptor| code == descriptor.code)
    }

    pub fn decode(&self, item: &[u8]) -> PyResult<Object> {
        let bits = ByteOrder::Little.read_word(item);
        Ok(match self.kind {
            Kind::Signed => Int::from_bytes(item, ByteOrder::Little, true).into(),
            Kind::Unsigned => bits.into(),
            Kind::Float if self.size == 4 => f64::from(f32::from_bits(bits as u32)).into(),
            Kind::Float => f64::from_bits(bits).into(),
            Kind::Character if bits < 0x11_0000 => Str::from_code_point(bits as u32).into(),
            Kind::Character => return Err(value_error!("chr() arg not in range(0x110000)")),
        })
    }

    /// The item, in the low bytes. A narrow type is reached through the wider one that
    /// `PyArg_Parse` offers, and either step can be the one that complains.
    pub fn encode(&self, value: &Object) -> PyResult<[u8; 8]> {
        let short = || fit::<i16>(value.to_i64()?, "signed short integer");
        let int = || fit::<i32>(value.to_i64()?, "signed integer");
        let index = || number::index_inexact(value);
        let bits = match self.code.as_bytes() {
            b"b" => fit::<i8>(short()?, "signed char")? as u64,
            b"B" => fit::<u8>(value.to_i64()?, "unsigned byte integer")?.into(),
            b"h" => short()? as u64,
            b"H" => fit::<u16>(int()?, "unsigned short")?.into(),
            b"i" => int()? as u64,
            b"I" => fit::<u32>(index()?.to_u64()?, "unsigned int")?.into(),
            b"l" => value.to_i64()? as u64,
            b"L" => index()?.to_u64()?,
            b"q" => index()?.to_long_long()? as u64,
            b"Q" => index()?.to_unsigned_long_long()?,
            b"f" => (value.to_f64()? as f32).to_bits().into(),
            b"d" => value.to_f64()?.to_bits(),
            _ => character(value, "array item")?.into(),
        };
        Ok(bits.to_le_bytes())
    }
}

/// The code point of a string of length 1, which the error calls `what`.
///
/// CPython: Modules/arraymodule.c:342 w_setitem
pub fn character(value: &Object, what: &str) -> PyResult<u32> {
    let found = match value.downcast::<Str>() {
        Some(text) if text.len() == 1 => return Ok(text.char_at(0)),
        Some(text) => str_format!("a string of length {}", text.len()),
        None => value.ty().fully_qualified_name()?,
    };
    Err(type_error!("{what} must be a unicode character, not {found}"))
}
