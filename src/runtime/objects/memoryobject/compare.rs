//! Equality and hashing. Views are equal if their shapes and the values of their items are.

use super::MemoryView;
use super::item::{Kind, Native, bare};
use crate::objects::r#abstract::{Buffer, BufferFlags, BufferLayout, Order};
use crate::prelude::*;
use crate::python::import::import_module_attr;
use crate::python::pyhash::hash_bytes;

/// Extents after a zero do not count, since there are no items for them to arrange.
///
/// CPython: Objects/memoryobject.c:308 equiv_shape
pub fn equiv_shape(left: &BufferLayout, right: &BufferLayout) -> bool {
    let mut pairs = left.dimensions.iter().zip(&right.dimensions);
    let decisive = pairs.find(|(a, b)| a.extent != b.extent || a.extent == 0);
    left.dimensions.len() == right.dimensions.len()
        && decisive.is_none_or(|(a, b)| a.extent == b.extent)
}

/// How to get the value of an item.
///
/// CPython: Objects/memoryobject.c:2037 unpacker
enum Unpacker {
    Native(Native),
    /// The `unpack_from` of a `struct.Struct`.
    Struct(Object),
}

impl Unpacker {
    /// `None` for a format that `struct` does not know.
    ///
    /// CPython: Objects/memoryobject.c:2075 struct_get_unpacker
    fn from_struct(format: &str) -> PyResult<Option<Self>> {
        let method = import_module_attr("struct", "Struct")
            .and_then(|class| class.call(args![Bytes::new(format.as_bytes())]))
            .and_then(|compiled| compiled.get_attr(id!(unpack_from)));
        match method {
            Err(error) if error.matches(&exc::ImportError) || error.matches(&exc::MemoryError) => {
                Err(error)
            }
            method => Ok(method.ok().map(Self::Struct)),
        }
    }

    /// CPython: Objects/memoryobject.c:2128 struct_unpack_single
    fn unpack(&self, buffer: &Buffer, offset: usize) -> PyResult<Object> {
        let unpack_from = match self {
            Self::Native(native) => return Ok(native.unpack(&buffer.memory.read()[offset..])),
            Self::Struct(unpack_from) => unpack_from,
        };
        let item = Bytes::new(&buffer.memory.read()[offset..][..buffer.layout.itemsize]);
        let values = unpack_from.call(args![item])?;
        Ok(match values.downcast::<Tuple>().map(|values| &values[..]) {
            Some([value]) => value.clone(),
            _ => values,
        })
    }
}

/// CPython: Objects/memoryobject.c:3063 cmp_rec
fn equal_contents(left: &Buffer, right: &Buffer) -> PyResult<bool> {
    let (a, b) = (&left.layout, &right.layout);
    if !equiv_shape(a, b) {
        return Ok(false);
    }
    let (unpack_left, unpack_right) = match Native::parse(a.format) {
        Some(native) if bare(a.format) == bare(b.format) => {
            let has_one_encoding = !matches!(native.kind, Kind::Float | Kind::Bool);
            if has_one_encoding && a.is_contiguous(Order::C) && b.is_contiguous(Order::C) {
                return Ok(*left.read() == *right.read());
            }
            (Unpacker::Native(native), Unpacker::Native(native))
        }
        _ => {
            let Some(unpack_left) = Unpacker::from_struct(a.format)? else { return Ok(false) };
            let Some(unpack_right) = Unpacker::from_struct(b.format)? else { return Ok(false) };
            (unpack_left, unpack_right)
        }
    };
    for (p, q) in a.item_offsets().zip(b.item_offsets()) {
        if !unpack_left.unpack(left, p)?.equals(&unpack_right.unpack(right, q)?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A released view equals only itself.
///
/// CPython: Objects/memoryobject.c:3099 memory_richcompare
#[slot]
pub fn memory_richcompare(
    this: &Ref<MemoryView>,
    other: &Object,
    op: CompareOp,
) -> PyResult<Object> {
    if !op.is_equality() {
        return Ok(not_implemented());
    }
    let is_equal = match other.downcast::<MemoryView>() {
        view if this.is_released() || view.is_some_and(|it| it.is_released()) => this.is(other),
        Some(view) => equal_contents(&this.contents()?, &view.contents()?)?,
        None => {
            let contents = this.contents()?;
            let Ok(buffer) = other.get_buffer(BufferFlags::FULL_RO) else {
                return Ok(not_implemented());
            };
            equal_contents(&contents, &buffer)?
        }
    };
    Ok(op.of_equality(is_equal))
}

/// That of the same `bytes`. Once known, it outlasts a release.
///
/// CPython: Objects/memoryobject.c:3206 memory_hash
#[slot]
pub fn memory_hash(this: &MemoryView) -> PyResult<Hash> {
    if let Some(hash) = this.hash.get() {
        return Ok(hash);
    }
    if !this.live()?.readonly {
        return Err(value_error!("cannot hash writable memoryview object"));
    }
    if !Native::parse(this.layout.format).is_some_and(Native::is_byte) {
        return Err(value_error!("memoryview: hashing is restricted to formats 'B', 'b' or 'c'"));
    }
    // An exporter that cannot be hashed could change.
    if let Some(exporter) = this.exporter() {
        this.while_exported(|| exporter.hash())?;
    }
    let hash = hash_bytes(&this.contents()?.to_bytes()?);
    this.hash.set(Some(hash));
    Ok(hash)
}
