//! A map as a sequence and as a buffer.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags, BufferLayout, Memory};
use pyspec_runtime::objects::sliceobject::{Slice, SliceIndices};
use pyspec_runtime::prelude::*;

use super::{ACCESS_NAMES, ACCESS_READ, Mmap};

/// CPython: Modules/mmapmodule.c:1171 mmap_closed_get
#[slot]
pub fn mmap_closed(this: &Mmap) -> bool {
    this.mapping.borrow().is_none()
}

/// CPython: Modules/mmapmodule.c:1220 mmap__repr__method_lock_held
#[slot]
pub fn mmap_repr(this: &Ref<Mmap>) -> Ref<Str> {
    let name = this.as_object().type_name();
    let Ok(length) = this.size() else { return str_format!("<{name} closed=True>") };
    let (access, position) = (ACCESS_NAMES[this.access as usize], this.position.get());
    let offset = this.offset;
    str_format!(
        "<{name} closed=False, access={access}, length={length}, pos={position}, offset={offset}>"
    )
}

/// CPython: Modules/mmapmodule.c:1419 mmap_buffer_getbuf_lock_held
#[slot]
pub fn mmap_getbuf(this: &Ref<Mmap>, flags: BufferFlags) -> PyResult<Buffer> {
    let layout = BufferLayout::bytes(0..this.size()?, this.access == ACCESS_READ);
    if layout.readonly && flags.contains(BufferFlags::WRITABLE) {
        return Err(error!(BufferError, "Object is not writable."));
    }
    Ok(Buffer { memory: Memory::Mapped(this.mapping()?), layout, exporter: Some(this.to_object()) })
}

/// The shares in the mapping are the count of exports. The slot is there for `__release_buffer__`.
///
/// CPython: Modules/mmapmodule.c:1441 mmap_buffer_releasebuf
#[slot]
pub fn mmap_releasebuf(_this: &Object, _buffer: &Buffer) {}

/// CPython: Modules/mmapmodule.c:1450 mmap_length_lock_held
#[slot]
pub fn mmap_length(this: &Mmap) -> PyResult<usize> {
    this.size()
}

fn checked_index(this: &Mmap, index: isize) -> PyResult<usize> {
    let range = this.range(index, 1)?;
    range.map(|range| range.start).ok_or_else(|| error!(IndexError, "mmap index out of range"))
}

fn index_of(this: &Mmap, key: &Object) -> PyResult<usize> {
    let index = number::as_isize(key, Some(&exc::IndexError))?;
    checked_index(this, if index < 0 { index + this.size()? as isize } else { index })
}

fn indices_of(this: &Mmap, slice: &Slice) -> PyResult<SliceIndices> {
    Ok(slice.unpack()?.adjust(this.size()?))
}

/// Iteration comes this way, and so gives bytes where indexing gives ints.
///
/// CPython: Modules/mmapmodule.c:1468 mmap_item_lock_held
#[slot]
pub fn mmap_item(this: &Mmap, index: isize) -> PyResult<Ref<Bytes>> {
    let index = checked_index(this, index)?;
    this.read(|bytes| Bytes::new(&[bytes[index]]))
}

/// CPython: Modules/mmapmodule.c:1494 mmap_subscript_lock_held
#[slot]
pub fn mmap_subscript(this: &Mmap, key: &Object) -> PyResult<Object> {
    this.mapping()?;
    if number::has_index(key) {
        let index = index_of(this, key)?;
        return this.read(|bytes| bytes[index].into());
    }
    let slice =
        key.downcast::<Slice>().ok_or_else(|| type_error!("mmap indices must be integers"))?;
    let slice = indices_of(this, slice)?;
    let part = this.read(|bytes| match slice.step {
        1 => Bytes::try_new(&bytes[slice.range()]),
        _ => Bytes::try_new(&slice.iter().map(|index| bytes[index]).collect::<Vec<_>>()),
    })?;
    part.map(Object::from)
}

/// CPython: Modules/mmapmodule.c:1567 mmap_ass_item_lock_held
#[slot]
pub fn mmap_ass_item(this: &Mmap, index: isize, value: Option<&Object>) -> PyResult<()> {
    let index = checked_index(this, index)?;
    let value = value.ok_or_else(|| type_error!("mmap object doesn't support item deletion"))?;
    match value.downcast::<Bytes>().map(|value| &value[..]) {
        Some(&[byte]) => this.write(|bytes| bytes[index] = byte),
        _ => Err(error!(IndexError, "mmap assignment must be length-1 bytes()")),
    }
}

/// CPython: Modules/mmapmodule.c:1608 mmap_ass_subscript_lock_held
#[slot]
pub fn mmap_ass_subscript(this: &Mmap, key: &Object, value: Option<&Object>) -> PyResult<()> {
    this.check_writable()?;
    if number::has_index(key) {
        return assign_byte(this, index_of(this, key)?, value);
    }
    let slice =
        key.downcast::<Slice>().ok_or_else(|| type_error!("mmap indices must be integer"))?;
    assign_slice(this, indices_of(this, slice)?, value)
}

fn assign_byte(this: &Mmap, index: usize, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| type_error!("mmap doesn't support item deletion"))?;
    if !number::has_index(value) {
        return Err(type_error!("mmap item value must be an int"));
    }
    let byte = number::as_isize(value, Some(&exc::TypeError))?.try_into();
    let byte = byte.map_err(|_| value_error!("mmap item value must be in range(0, 256)"))?;
    let index = checked_index(this, index as isize)?;
    this.write(|bytes| bytes[index] = byte)
}

fn assign_slice(this: &Mmap, slice: SliceIndices, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| type_error!("mmap object doesn't support slice deletion"))?;
    let buffer = value.get_buffer(BufferFlags::SIMPLE)?;
    if buffer.len() != slice.len {
        return Err(error!(IndexError, "mmap slice assignment is wrong size"));
    }
    // `__buffer__` may have made the map smaller.
    if let Some(last) = slice.iter().next().max(slice.iter().next_back()) {
        checked_index(this, last as isize)?;
    }
    let data = buffer.to_bytes()?;
    this.write(|bytes| match slice.step {
        1 if slice.len > 0 => bytes[slice.range()].copy_from_slice(&data),
        _ => slice.iter().zip(data.iter()).for_each(|(index, &byte)| bytes[index] = byte),
    })
}
