//! Compiling a format string, and packing and unpacking its items.

use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::complexobject::complex;
use pyspec_runtime::objects::floatobject::{pack2, pack4, unpack2, unpack4};
use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

use super::struct_error;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Padding,
    Char,
    Bytes,
    /// A byte for the length, and then the contents.
    Pascal,
    Bool,
    Signed,
    Unsigned,
    Pointer,
    Float,
    Complex,
}

/// The kind and size of an item. Native items are aligned to their size, or to that of a part.
///
/// CPython: Modules/_struct.c:1585 getentry
fn entry(code: u8, is_native: bool) -> Option<(Kind, usize)> {
    let integer = if code.is_ascii_lowercase() { Kind::Signed } else { Kind::Unsigned };
    Some(match code {
        b'x' => (Kind::Padding, 1),
        b'c' => (Kind::Char, 1),
        b's' => (Kind::Bytes, 1),
        b'p' => (Kind::Pascal, 1),
        b'?' => (Kind::Bool, 1),
        b'b' | b'B' => (integer, 1),
        b'h' | b'H' => (integer, 2),
        b'l' | b'L' | b'n' | b'N' if is_native => (integer, 8),
        b'i' | b'I' | b'l' | b'L' => (integer, 4),
        b'q' | b'Q' => (integer, 8),
        b'P' if is_native => (Kind::Pointer, 8),
        b'e' => (Kind::Float, 2),
        b'f' => (Kind::Float, 4),
        b'd' => (Kind::Float, 8),
        b'F' => (Kind::Complex, 8),
        b'D' => (Kind::Complex, 16),
        _ => return None,
    })
}

/// A run of items of one kind.
///
/// CPython: Modules/_struct.c:57 formatcode
struct Run {
    code: char,
    kind: Kind,
    offset: usize,
    size: usize,
    repeat: usize,
}

pub struct Format {
    pub text: Ref<Str>,
    /// The number of bytes.
    pub size: usize,
    /// The number of values.
    pub count: usize,
    runs: Vec<Run>,
    order: ByteOrder,
    is_native: bool,
}

fn within_limit(size: Option<usize>) -> PyResult<usize> {
    let size = size.filter(|&size| isize::try_from(size).is_ok());
    size.ok_or_else(|| struct_error("total struct size too long"))
}

impl Format {
    /// CPython: Modules/_struct.c:1622 prepare_s
    pub fn compile(text: &[u8]) -> PyResult<Self> {
        if text.contains(&0) {
            return Err(struct_error("embedded null character"));
        }
        let (order, is_native, items) = match text {
            [b'<' | b'=', items @ ..] => (ByteOrder::Little, false, items),
            [b'>' | b'!', items @ ..] => (ByteOrder::Big, false, items),
            [b'@', items @ ..] | items => (ByteOrder::Little, true, items),
        };
        let text = Str::try_from_units(text.into())?;
        let mut format = Self { text, size: 0, count: 0, runs: Vec::new(), order, is_native };
        let mut repeat: Option<usize> = None;
        for &byte in items {
            match byte {
                b' ' | b'\t'..=b'\r' if repeat.is_none() => {}
                b'0'..=b'9' => {
                    let tens = repeat.unwrap_or(0).checked_mul(10);
                    repeat = Some(within_limit(
                        tens.and_then(|it| it.checked_add((byte - b'0').into())),
                    )?);
                }
                code => format.push(code, repeat.take().unwrap_or(1))?,
            }
        }
        match repeat {
            Some(_) => Err(struct_error("repeat count given without format specifier")),
            None => Ok(format),
        }
    }

    fn push(&mut self, code: u8, number: usize) -> PyResult<()> {
        let entry = entry(code, self.is_native);
        let (kind, unit) = entry.ok_or_else(|| struct_error("bad char in struct format"))?;
        let alignment = if kind == Kind::Complex { unit / 2 } else { unit };
        let offset = if self.is_native { self.size.next_multiple_of(alignment) } else { self.size };
        self.size = within_limit(number.checked_mul(unit).and_then(|it| it.checked_add(offset)))?;
        let (size, repeat) = match kind {
            Kind::Padding => (unit, 0),
            Kind::Bytes | Kind::Pascal => (number, 1),
            _ => (unit, number),
        };
        self.count = within_limit(self.count.checked_add(repeat))?;
        if repeat > 0 {
            self.runs.push(Run { code: code.into(), kind, offset, size, repeat });
        }
        Ok(())
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    /// Each value's run and its place among the bytes.
    fn fields(&self) -> impl Iterator<Item = (&Run, std::ops::Range<usize>)> {
        self.runs.iter().flat_map(|run| {
            let starts = (0..run.repeat).map(|index| run.offset + index * run.size);
            starts.map(move |start| (run, start..start + run.size))
        })
    }

    /// CPython: Modules/_struct.c:1870 s_unpack_internal
    pub fn unpack(&self, bytes: &[u8]) -> PyResult<Ref<Tuple>> {
        let mut values = smallvec::SmallVec::<[_; 8]>::new();
        for (run, place) in self.fields() {
            values.try_reserve(1).map_err(|_| PyErr::no_memory())?;
            check_room::<u8>(place.len())?;
            values.push(self.unpack_value(run.kind, &bytes[place]));
        }
        Ok(Tuple::try_new(values)?)
    }

    fn unpack_value(&self, kind: Kind, bytes: &[u8]) -> Object {
        match (kind, bytes) {
            (Kind::Pascal, [length, rest @ ..]) => {
                Bytes::new(&rest[..rest.len().min((*length).into())]).into()
            }
            (Kind::Char | Kind::Bytes | Kind::Pascal | Kind::Padding, _) => {
                Bytes::new(bytes).into()
            }
            (Kind::Bool, _) => (bytes != [0]).into(),
            (Kind::Signed | Kind::Unsigned | Kind::Pointer, _) => {
                Int::from_bytes(bytes, self.order, kind == Kind::Signed).into()
            }
            (Kind::Float, _) => self.unpack_float(bytes, self.is_native).into(),
            (Kind::Complex, _) => {
                let (real, imag) = bytes.split_at(bytes.len() / 2);
                let casts = self.order == ByteOrder::Little;
                complex(self.unpack_float(real, casts), self.unpack_float(imag, casts)).into()
            }
        }
    }

    /// Where C `casts` a single-precision float, a signalling NaN becomes quiet.
    fn unpack_float(&self, bytes: &[u8], casts: bool) -> f64 {
        match *bytes {
            [a, b] => unpack2([a, b], self.order),
            [a, b, c, d] if casts => f32::from_le_bytes([a, b, c, d]).into(),
            [a, b, c, d] => unpack4([a, b, c, d], self.order),
            _ => f64::from_le_bytes(self.order.arrange(std::array::from_fn(|index| bytes[index]))),
        }
    }

    /// Writes the values into zeroed bytes, and stops at the first that fails.
    ///
    /// CPython: Modules/_struct.c:2168 s_pack_internal
    pub fn pack(&self, values: &[Object], bytes: &mut [u8]) -> PyResult<()> {
        self.fields().zip(values).try_for_each(|((run, place), value)| {
            match self.pack_value(run, value, &mut bytes[place]) {
                Err(error) if value.is_instance::<Int>() && error.matches(&exc::OverflowError) => {
                    Err(struct_error("int too large to convert"))
                }
                result => result,
            }
        })
    }

    fn pack_value(&self, run: &Run, value: &Object, bytes: &mut [u8]) -> PyResult<()> {
        match run.kind {
            Kind::Padding => {}
            Kind::Char => match value.downcast::<Bytes>() {
                Some(byte) if byte.len() == 1 => bytes.copy_from_slice(byte),
                _ => return Err(struct_error("char format requires a bytes object of length 1")),
            },
            Kind::Bytes => _ = copy_prefix(run.code, value, bytes)?,
            Kind::Pascal => {
                let (length, contents) = bytes.split_at_mut(bytes.len().min(1));
                length.fill(copy_prefix(run.code, value, contents)?.min(255) as u8);
            }
            Kind::Bool => bytes.fill(value.is_true()?.into()),
            Kind::Signed | Kind::Unsigned => self.pack_integer(run, value, bytes)?,
            Kind::Pointer => {
                let int = get_pylong(value)?;
                let bits = if int.is_negative() { int.to_i64()? as u64 } else { int.to_u64()? };
                bytes.copy_from_slice(&bits.to_le_bytes());
            }
            Kind::Float => {
                let value = value.to_f64().map_err(|_| not_a("float"))?;
                self.pack_float(value, bytes, false)?;
            }
            Kind::Complex => {
                let value = value.to_complex().map_err(|_| not_a("complex"))?;
                let (real, imag) = bytes.split_at_mut(bytes.len() / 2);
                self.pack_float(value.real, real, self.order == ByteOrder::Little)?;
                self.pack_float(value.imag, imag, self.order == ByteOrder::Little)?;
            }
        }
        Ok(())
    }

    /// CPython: Modules/_struct.c:315 _range_error
    fn pack_integer(&self, run: &Run, value: &Object, bytes: &mut [u8]) -> PyResult<()> {
        let is_signed = run.kind == Kind::Signed;
        let written = get_pylong(value).and_then(|it| it.write_bytes(bytes, self.order, is_signed));
        written.catch(&exc::OverflowError)?.ok_or_else(|| {
            let span = 1i128 << (8 * run.size);
            let least = if is_signed { -span / 2 } else { 0 };
            let (code, greatest) = (run.code, least + span - 1);
            struct_error(format!("'{code}' format requires {least} <= number <= {greatest}"))
        })
    }

    /// Where C `casts` to single precision, too large a value becomes an infinity.
    fn pack_float(&self, value: f64, bytes: &mut [u8], casts: bool) -> PyResult<()> {
        match bytes.len() {
            2 => bytes.copy_from_slice(&pack2(value, self.order)?),
            4 if casts => bytes.copy_from_slice(&(value as f32).to_le_bytes()),
            4 => bytes.copy_from_slice(&pack4(value, self.order)?),
            _ => bytes.copy_from_slice(&self.order.arrange(value.to_le_bytes())),
        }
        Ok(())
    }
}

fn not_a(kind: &str) -> PyErr {
    struct_error(format!("required argument is not a {kind}"))
}

/// CPython: Modules/_struct.c:112 get_pylong
fn get_pylong(value: &Object) -> PyResult<Ref<Int>> {
    if !number::has_index(value) {
        return Err(struct_error("required argument is not an integer"));
    }
    number::index_inexact(value)
}

/// Copies as much of a `bytes` or `bytearray` as fits, and says how much that was.
fn copy_prefix(code: char, value: &Object, target: &mut [u8]) -> PyResult<usize> {
    let source: &[u8] = match (value.downcast::<Bytes>(), value.downcast::<ByteArray>()) {
        (Some(bytes), _) => bytes,
        (_, Some(array)) => &array.bytes(),
        _ => return Err(struct_error(format!("argument for '{code}' must be a bytes object"))),
    };
    let length = source.len().min(target.len());
    target[..length].copy_from_slice(&source[..length]);
    Ok(length)
}
