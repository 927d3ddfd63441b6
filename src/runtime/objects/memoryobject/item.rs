//! Reading and writing single items, in the native formats of `struct`.

use super::MemoryView;
use crate::objects::floatobject::{pack2, unpack2};
use crate::objects::longobject::ByteOrder;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Char,
    Bool,
    Signed,
    Unsigned,
    Pointer,
    Float,
}

/// One of the formats that a view can read by itself.
#[derive(Clone, Copy)]
pub struct Native {
    /// The code, after an `@`.
    spelling: &'static str,
    pub kind: Kind,
    pub size: usize,
}

const NATIVE_FORMATS: [(&str, Kind, usize); 18] = [
    ("@B", Kind::Unsigned, 1),
    ("@b", Kind::Signed, 1),
    ("@c", Kind::Char, 1),
    ("@?", Kind::Bool, 1),
    ("@h", Kind::Signed, 2),
    ("@H", Kind::Unsigned, 2),
    ("@i", Kind::Signed, 4),
    ("@I", Kind::Unsigned, 4),
    ("@l", Kind::Signed, 8),
    ("@L", Kind::Unsigned, 8),
    ("@q", Kind::Signed, 8),
    ("@Q", Kind::Unsigned, 8),
    ("@n", Kind::Signed, 8),
    ("@N", Kind::Unsigned, 8),
    ("@e", Kind::Float, 2),
    ("@f", Kind::Float, 4),
    ("@d", Kind::Float, 8),
    ("@P", Kind::Pointer, 8),
];

/// A format without the `@` that says what is the default anyway.
pub fn bare(format: &str) -> &str {
    format.strip_prefix('@').unwrap_or(format)
}

impl Native {
    /// CPython: Objects/memoryobject.c:1203 get_native_fmtchar
    pub fn parse(format: &str) -> Option<Self> {
        let &[code] = bare(format).as_bytes() else { return None };
        let &(spelling, kind, size) =
            NATIVE_FORMATS.iter().find(|it| it.0.as_bytes()[1] == code)?;
        Some(Self { spelling, kind, size })
    }

    /// The same text as `format`, for good.
    ///
    /// CPython: Objects/memoryobject.c:1232 get_native_fmtstr
    pub fn spelled_as(self, format: &str) -> &'static str {
        &self.spelling[self.spelling.len() - format.len()..]
    }

    /// CPython: Objects/memoryobject.c:1200 IS_BYTE_FORMAT
    pub fn is_byte(self) -> bool {
        self.size == 1 && self.kind != Kind::Bool
    }

    /// Decodes the item that `bytes` starts with.
    #[inline]
    pub fn unpack(self, bytes: &[u8]) -> Object {
        let spare = 64 - 8 * self.size;
        let bits = match bytes.first_chunk() {
            Some(&word) => u64::from_le_bytes(word) << spare >> spare,
            None => bytes[..self.size].iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        };
        let word = bits.to_le_bytes();
        match (self.kind, self.size) {
            (Kind::Char, _) => Bytes::new(&word[..1]).into(),
            (Kind::Bool, _) => (bits != 0).into(),
            (Kind::Signed, _) => ((bits << spare) as i64 >> spare).into(),
            (Kind::Unsigned | Kind::Pointer, _) => bits.into(),
            (Kind::Float, 2) => unpack2([word[0], word[1]], ByteOrder::Little).into(),
            (Kind::Float, 4) => f64::from(f32::from_bits(bits as u32)).into(),
            (Kind::Float, _) => f64::from_bits(bits).into(),
        }
    }

    /// Encodes an item. `None` for an integer that fits a word but not the item.
    fn pack(self, item: &Object) -> PyResult<Option<u64>> {
        let spare = 64 - 8 * self.size;
        let packed = match (self.kind, self.size) {
            (Kind::Bool, _) => return Ok(Some(item.is_true()?.into())),
            (Kind::Char, _) => match item.downcast::<Bytes>().map(|bytes| &bytes[..]) {
                Some(&[byte]) => Ok(Some(byte.into())),
                Some(_) => Ok(None),
                None => Err(self.invalid_type()),
            },
            (Kind::Signed, _) => {
                item.to_i64().map(|it| (it << spare >> spare == it).then_some(it as u64))
            }
            (Kind::Unsigned, _) => number::index_inexact(item)
                .and_then(|int| int.to_u64())
                .map(|it| (it << spare >> spare == it).then_some(it)),
            (Kind::Pointer, _) => {
                item.require_int().map(|it| it.unsigned().or(it.small().map(i64::cast_unsigned)))
            }
            (Kind::Float, 2) => item
                .to_f64()
                .and_then(|it| pack2(it, ByteOrder::Little))
                .map(|half| Some(u16::from_le_bytes(half).into())),
            (Kind::Float, 4) => item.to_f64().map(|it| Some((it as f32).to_bits().into())),
            (Kind::Float, _) => item.to_f64().map(|it| Some(it.to_bits())),
        };
        packed.map_err(|error| self.fix_error(error))
    }

    /// CPython: Objects/memoryobject.c:1635 type_error_int
    fn invalid_type(self) -> PyErr {
        type_error!("memoryview: invalid type for format '{}'", bare(self.spelling))
    }

    /// CPython: Objects/memoryobject.c:1643 value_error_int
    fn invalid_value(self) -> PyErr {
        value_error!("memoryview: invalid value for format '{}'", bare(self.spelling))
    }

    /// CPython: Objects/memoryobject.c:1651 fix_error_int
    fn fix_error(self, error: PyErr) -> PyErr {
        if error.matches(&exc::TypeError) {
            self.invalid_type()
        } else if error.matches(&exc::OverflowError) || error.matches(&exc::ValueError) {
            self.invalid_value()
        } else {
            error
        }
    }
}

impl MemoryView {
    /// Checks that the view is not released, and that its format is a single code.
    ///
    /// CPython: Objects/memoryobject.c:2153 adjust_fmt
    pub(super) fn check_format(&self) -> PyResult<()> {
        match self.live()?.format {
            format if bare(format).len() == 1 => Ok(()),
            format => Err(error!(NotImplementedError, "memoryview: unsupported format {format}")),
        }
    }

    pub(super) fn native(&self) -> PyResult<Native> {
        let code = bare(self.layout.format);
        Native::parse(code)
            .ok_or_else(|| error!(NotImplementedError, "memoryview: format {code} not supported"))
    }

    /// CPython: Objects/memoryobject.c:1776 unpack_single
    pub(super) fn unpack_single(&self, offset: usize) -> PyResult<Object> {
        let managed = self.managed()?;
        Ok(self.native()?.unpack(&managed.master.memory.read()[offset..]))
    }

    /// CPython: Objects/memoryobject.c:1875 pack_single
    pub(super) fn pack_single(&self, offset: usize, item: &Object) -> PyResult<()> {
        let native = self.native()?;
        let packed = native.pack(item)?;
        let managed = self.managed()?;
        let word = packed.ok_or_else(|| native.invalid_value())?.to_le_bytes();
        let mut memory = managed.master.memory.write().ok_or_else(read_only)?;
        memory[offset..][..native.size].copy_from_slice(&word[..native.size]);
        Ok(())
    }
}

pub fn read_only() -> PyErr {
    type_error!("cannot modify read-only memory")
}
