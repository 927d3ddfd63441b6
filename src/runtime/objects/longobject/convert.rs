//! Ints to and from machine integers, floats and bytes.

use num_bigint::{BigInt, Sign};
use num_traits::{FromPrimitive, ToPrimitive};

use crate::objects::floatobject::{frexp, ldexp};
use crate::objects::stringlib::check_room;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum ByteOrder {
    Little,
    Big,
}

impl ByteOrder {
    /// Rearranges little-endian bytes into this order, or back.
    pub fn arrange<Bytes: AsMut<[u8]>>(self, mut bytes: Bytes) -> Bytes {
        if self == Self::Big {
            bytes.as_mut().reverse();
        }
        bytes
    }

    /// The value of up to eight bytes.
    #[inline]
    pub fn read_word(self, bytes: &[u8]) -> u64 {
        let shift_in = |word, &byte| word << 8 | u64::from(byte);
        if self == Self::Big {
            bytes.iter().fold(0, shift_in)
        } else {
            bytes.iter().rfold(0, shift_in)
        }
    }
}

#[cold]
fn too_large(c_type: &str) -> PyErr {
    error!(OverflowError, "Python int too large to convert to C {c_type}")
}

#[cold]
fn too_big() -> PyErr {
    error!(OverflowError, "int too big to convert")
}

impl Int {
    /// CPython: Objects/longobject.c:593 PyLong_AsLong
    #[inline]
    pub fn to_i64(&self) -> PyResult<i64> {
        self.small().ok_or_else(|| too_large("long"))
    }

    /// CPython: Objects/longobject.c:610 PyLong_AsInt
    #[inline]
    pub fn to_i32(&self) -> PyResult<i32> {
        self.small().and_then(|value| value.try_into().ok()).ok_or_else(|| too_large("int"))
    }

    /// CPython: Objects/longobject.c:628 PyLong_AsSsize_t
    #[inline]
    pub fn to_isize(&self) -> PyResult<isize> {
        self.small().map(|value| value as isize).ok_or_else(|| too_large("ssize_t"))
    }

    /// CPython: Objects/longobject.c:1505 PyLong_AsLongLong
    pub fn to_long_long(&self) -> PyResult<i64> {
        self.small().ok_or_else(too_big)
    }

    /// The nearest `i64`.
    pub fn saturating_i64(&self) -> i64 {
        self.small().unwrap_or(if self.is_negative() { i64::MIN } else { i64::MAX })
    }

    /// The value, if it is from 0 to 2⁶⁴ − 1.
    pub fn unsigned(&self) -> Option<u64> {
        match self {
            Self::Small(value) => value.to_u64(),
            Self::Big(value) => value.to_u64(),
        }
    }

    fn refuse_negative(&self, conversion: &str) -> PyResult<&Self> {
        if self.is_negative() {
            return Err(error!(OverflowError, "can't convert negative {conversion}"));
        }
        Ok(self)
    }

    /// CPython: Objects/longobject.c:677 PyLong_AsUnsignedLong
    pub fn to_u64(&self) -> PyResult<u64> {
        let value = self.refuse_negative("value to unsigned int")?.unsigned();
        value.ok_or_else(|| too_large("unsigned long"))
    }

    /// CPython: Objects/longobject.c:731 PyLong_AsSize_t
    pub fn to_usize(&self) -> PyResult<usize> {
        let value = self.refuse_negative("value to size_t")?.unsigned();
        value.map(|value| value as usize).ok_or_else(|| too_large("size_t"))
    }

    /// CPython: Objects/longobject.c:1550 PyLong_AsUnsignedLongLong
    pub fn to_unsigned_long_long(&self) -> PyResult<u64> {
        self.refuse_negative("int to unsigned")?.unsigned().ok_or_else(too_big)
    }

    /// The low 64 bits, in two's complement.
    ///
    /// CPython: Objects/longobject.c:773 _PyLong_AsUnsignedLongMask
    pub fn to_u64_mask(&self) -> u64 {
        match self {
            Self::Small(value) => *value as u64,
            Self::Big(value) => {
                let low = value.iter_u64_digits().next().unwrap_or(0);
                if self.is_negative() { low.wrapping_neg() } else { low }
            }
        }
    }

    /// A fraction, rounded half to even, and the power of two that scales it to this value.
    ///
    /// CPython: Objects/longobject.c:3385 _PyLong_Frexp
    pub fn frexp(&self) -> (f64, i64) {
        let (leading, dropped) = match self {
            Self::Small(value) => (*value as f64, 0),
            Self::Big(value) => {
                let dropped = value.bits() - 64;
                let top = (value.magnitude() >> dropped).to_u64().expect("64 bits are left");
                // The lowest bit stands for all that was dropped, and so breaks a false tie.
                let is_inexact = value.trailing_zeros().is_some_and(|zeros| zeros < dropped);
                let top = (top | u64::from(is_inexact)) as f64;
                (if self.is_negative() { -top } else { top }, dropped as i64)
            }
        };
        let (fraction, exponent) = frexp(leading);
        (fraction, i64::from(exponent) + dropped)
    }

    /// CPython: Objects/longobject.c:3484 PyLong_AsDouble
    #[inline]
    pub fn to_f64(&self) -> PyResult<f64> {
        self.small().map_or_else(|| self.big_to_f64(), |value| Ok(value as f64))
    }

    fn big_to_f64(&self) -> PyResult<f64> {
        match self.frexp() {
            (fraction, exponent) if exponent <= f64::MAX_EXP.into() => {
                Ok(ldexp(fraction, exponent))
            }
            _ => Err(error!(OverflowError, "int too large to convert to float")),
        }
    }

    /// The value as a float, if it is small enough that every int up to it is one.
    #[inline]
    pub fn exact_f64(&self) -> Option<f64> {
        let value = self.small().filter(|value| value.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS);
        value.map(|value| value as f64)
    }

    /// Drops the fraction.
    ///
    /// CPython: Objects/longobject.c:435 PyLong_FromDouble
    pub fn from_f64(value: f64) -> PyResult<Ref<Int>> {
        if let Some(small) = value.to_i64() {
            return Ok(Self::new(small));
        }
        match BigInt::from_f64(value) {
            Some(big) => Ok(Self::from_big(big)),
            None if value.is_nan() => Err(value_error!("cannot convert float NaN to integer")),
            None => Err(error!(OverflowError, "cannot convert float infinity to integer")),
        }
    }

    /// CPython: Objects/longobject.c:923 _PyLong_FromByteArray
    pub fn from_bytes(bytes: &[u8], order: ByteOrder, signed: bool) -> Ref<Int> {
        if let 1..8 = bytes.len() {
            // Shifting to the top of a word and back extends the sign.
            let shift = if signed { 64 - 8 * bytes.len() } else { 0 };
            return Self::new((order.read_word(bytes) << shift) as i64 >> shift);
        }
        if bytes.len() == 8
            && let word = order.read_word(bytes) as i64
            && (signed || word >= 0)
        {
            return Self::new(word);
        }
        Self::from_big(match (order, signed) {
            (ByteOrder::Little, true) => BigInt::from_signed_bytes_le(bytes),
            (ByteOrder::Big, true) => BigInt::from_signed_bytes_be(bytes),
            (ByteOrder::Little, false) => BigInt::from_bytes_le(Sign::Plus, bytes),
            (ByteOrder::Big, false) => BigInt::from_bytes_be(Sign::Plus, bytes),
        })
    }

    /// As `from_bytes`, for as many as a program has chosen.
    pub fn try_from_bytes(bytes: &[u8], order: ByteOrder, signed: bool) -> PyResult<Ref<Int>> {
        // `num-bigint` reverses a copy first.
        check_room::<[u8; 2]>(bytes.len()).map(|()| Self::from_bytes(bytes, order, signed))
    }

    /// Fills all of `bytes` with the value in two's complement.
    ///
    /// CPython: Objects/longobject.c:1031 _PyLong_AsByteArray
    pub fn write_bytes(&self, bytes: &mut [u8], order: ByteOrder, signed: bool) -> PyResult<()> {
        if !signed {
            self.refuse_negative("int to unsigned")?;
        }
        self.check_room()?;
        let source: &[u8] = match self {
            Self::Small(value) => &value.to_le_bytes(),
            Self::Big(value) => &value.to_signed_bytes_le(),
        };
        let extension = if self.is_negative() { 0xff } else { 0 };
        let (kept, dropped) = source.split_at(source.len().min(bytes.len()));
        let reads_as_negative = kept.last().is_some_and(|&top| top >= 0x80);
        if dropped.iter().any(|&byte| byte != extension)
            || signed && reads_as_negative != self.is_negative()
        {
            return Err(too_big());
        }
        bytes[..kept.len()].copy_from_slice(kept);
        bytes[kept.len()..].fill(extension);
        order.arrange(bytes);
        Ok(())
    }
}

/// These conversions go through `__index__` where C's do.
impl Object {
    #[inline]
    pub fn to_i64(&self) -> PyResult<i64> {
        number::index_inexact(self)?.to_i64()
    }

    #[inline]
    pub fn to_i32(&self) -> PyResult<i32> {
        number::index_inexact(self)?.to_i32()
    }

    /// CPython: Objects/longobject.c:801 PyLong_AsUnsignedLongMask
    pub fn to_u64_mask(&self) -> PyResult<u64> {
        Ok(number::index_inexact(self)?.to_u64_mask())
    }

    /// Takes only an `int`, as `PyLong_AsSsize_t` does.
    pub fn int_to_isize(&self) -> PyResult<isize> {
        self.require_int()?.to_isize()
    }

    /// The first step of each conversion that does not use `__index__`.
    pub fn require_int(&self) -> PyResult<&Ref<Int>> {
        self.downcast().ok_or_else(|| type_error!("an integer is required"))
    }

    /// Converts an argument to an unsigned type, which C calls `c_type`.
    ///
    /// CPython: Objects/longobject.c:1737 UNSIGNED_INT_CONVERTER
    pub fn to_unsigned<T: TryFrom<u64>>(&self, c_type: &str) -> PyResult<T> {
        let value = number::index_inexact(self)?;
        if value.is_negative() {
            return Err(value_error!("Cannot convert negative int"));
        }
        let value = value.unsigned().and_then(|value| value.try_into().ok());
        value.ok_or_else(|| error!(OverflowError, "Python int too large for C {c_type}"))
    }
}
