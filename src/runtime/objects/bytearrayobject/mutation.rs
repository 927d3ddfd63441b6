//! The operations that change a `bytearray`.
//!
//! Converting an argument can run code that resizes the array, so its length is read afterwards.

use super::{BYTEARRAY_TYPE, ByteArray};
use crate::objects::r#abstract::{BufferFlags, Iter};
use crate::objects::bytes_methods::{ByteString, byte_value, cannot_concat, encode_source};
use crate::objects::bytesobject::requested_size;
use crate::objects::sliceobject::{Slice, SliceIndices};
use crate::objects::stringlib::{repeat_within, repeated_length, vec_with_capacity};
use crate::prelude::*;

/// Clinic's `bytesvalue`.
pub(super) struct Byte(u8);

impl FromArg<'_> for Byte {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        byte_value(arg).map(Self)
    }
}

/// Starts iterating, with other words for the error of an object that is not iterable.
fn iterate(iterable: &Object, not_iterable: impl FnOnce() -> PyErr) -> PyResult<Iter> {
    iterable
        .iterate()
        .map_err(|error| if error.matches(&exc::TypeError) { not_iterable() } else { error })
}

/// CPython: Objects/bytearrayobject.c:913 bytearray___init___impl
#[clinic(bytearray(self, /, source=?, encoding=?, errors=?), init = BYTEARRAY_TYPE, signature = None)]
pub(super) fn bytearray_init(
    this: &ByteArray,
    source: Option<&Object>,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<()> {
    this.resize(0)?;
    if encoding.or(errors).is_some() || source.is_some_and(Object::is_instance::<Str>) {
        return this.extend_from_slice(&encode_source(source, encoding, errors)?);
    }
    let Some(source) = source else { return Ok(()) };
    if let Some(size) = requested_size(source)? {
        if size > 0 {
            // `__index__` may have put something in. Filling nothing is very slow on some processors.
            if !this.is_empty() {
                this.bytes_mut().fill(0);
            }
            this.resize(size)?;
        }
        return Ok(());
    }
    if source.has_buffer() {
        let buffer = source.get_buffer(BufferFlags::FULL_RO)?;
        return this.splice(0..this.len(), &buffer.to_bytes()?);
    }
    if init_from_ints(this, source)? {
        return Ok(());
    }
    let not_iterable =
        || type_error!("cannot convert '{:.200}' object to bytearray", source.type_name());
    iterate(source, not_iterable)?.try_for_each(|item| this.push(byte_value(&item?)?))
}

/// Fills the array from an exact list or tuple of exact ints, and says whether that is what it was.
fn init_from_ints(array: &ByteArray, source: &Object) -> PyResult<bool> {
    if !source.is_exact::<List>() && !source.is_exact::<Tuple>() {
        return Ok(false);
    }
    let items = sequence::fast(source, "")?;
    array.resize(items.len())?;
    for (index, item) in items.iter().enumerate() {
        if !item.is_exact::<Int>() {
            return array.resize(0).map(|()| false);
        }
        array.bytes_mut()[index] = byte_value(&item)?;
    }
    Ok(true)
}

/// CPython: Objects/bytearrayobject.c:348 bytearray_iconcat_lock_held
#[slot]
pub(super) fn bytearray_iconcat(this: &Ref<ByteArray>, other: &Object) -> PyResult<Object> {
    let buffer = other
        .get_buffer(BufferFlags::SIMPLE)
        .map_err(|_| cannot_concat(this.as_object(), other))?;
    this.extend_from_slice(&buffer.read())?;
    Ok(this.into())
}

/// CPython: Objects/bytearrayobject.c:419 bytearray_irepeat_lock_held
#[slot]
pub(super) fn bytearray_irepeat(this: &Ref<ByteArray>, count: isize) -> PyResult<Object> {
    let period = this.len();
    this.resize(repeated_length(period, count).ok_or_else(PyErr::no_memory)?)?;
    repeat_within(&mut this.bytes_mut(), period);
    Ok(this.into())
}

impl ByteArray {
    /// The position of an index that may count from the end.
    fn position(&self, index: isize) -> Option<usize> {
        let length = self.len();
        let position = if index < 0 { length.wrapping_add_signed(index) } else { index as usize };
        (position < length).then_some(position)
    }

    fn delete(&self, position: usize) -> PyResult<()> {
        self.splice(position..position + 1, &[])
    }

    /// Removes a byte as `pop` and `remove` do: by moving the rest, even from the front.
    fn close_gap(&self, position: usize) -> PyResult<()> {
        self.check_resizable()?;
        self.bytes_mut().copy_within(position + 1.., position);
        self.resize(self.len() - 1)
    }

    /// Assigning nothing to an extended slice deletes it.
    fn assign_slice(&self, indices: SliceIndices, new: &[u8]) -> PyResult<()> {
        if indices.step == 1 {
            return self.splice(indices.range(), new);
        }
        if new.is_empty() {
            return self.delete_extended(indices);
        }
        if new.len() != indices.len {
            let (given, size) = (new.len(), indices.len);
            return Err(value_error!(
                "attempt to assign bytes of size {given} to extended slice of size {size}"
            ));
        }
        let mut bytes = self.bytes_mut();
        indices.iter().zip(new).for_each(|(position, &byte)| bytes[position] = byte);
        Ok(())
    }

    fn delete_extended(&self, indices: SliceIndices) -> PyResult<()> {
        self.check_resizable()?;
        let ends = [indices.iter().next(), indices.iter().next_back()];
        let Some(first) = ends.into_iter().flatten().min() else { return Ok(()) };
        let (length, step) = (self.len(), indices.step.unsigned_abs());
        for deleted in 0..indices.len {
            let position = first + deleted * step;
            let next = if deleted + 1 < indices.len { position + step } else { length };
            self.bytes_mut().copy_within(position + 1..next, position - deleted);
        }
        self.resize(length - indices.len)
    }
}

/// CPython: Objects/bytearrayobject.c:685 bytearray_setitem_lock_held
#[slot]
pub(super) fn bytearray_setitem(
    this: &Ref<ByteArray>,
    index: isize,
    value: Option<&Object>,
) -> PyResult<()> {
    let byte = value.map(byte_value).transpose()?;
    let position =
        this.position(index).ok_or_else(|| ByteString::Array(this).index_out_of_range())?;
    let Some(byte) = byte else { return this.delete(position) };
    this.bytes_mut()[position] = byte;
    Ok(())
}

/// CPython: Objects/bytearrayobject.c:726 bytearray_ass_subscript_lock_held
#[slot]
pub(super) fn bytearray_ass_subscript(
    this: &Ref<ByteArray>,
    key: &Object,
    values: Option<&Object>,
) -> PyResult<()> {
    let Some(slice) = key.downcast::<Slice>() else {
        return bytearray_setitem(this, ByteString::Array(this).key_as_index(key)?, values);
    };
    let indices = slice.unpack()?.adjust(this.len());
    let Some(values) = values else { return this.assign_slice(indices, &[]) };
    match values.downcast::<ByteArray>() {
        Some(other) if !other.is(this) => this.assign_slice(indices, &other.bytes()),
        _ if number::check(values) || values.is_instance::<Str>() => Err(type_error!(
            "can assign only bytes, buffers, or iterables of ints in range(0, 256)"
        )),
        // The slice is unpacked again, since making the copy may have changed the length.
        _ => bytearray_ass_subscript(this, key, Some(ByteArray::from_object(values)?.as_object())),
    }
}

/// Removes all the bytes.
///
/// CPython: Objects/bytearrayobject.c:1347 bytearray_clear_impl
#[clinic(clear(self))]
pub(super) fn bytearray_clear(this: &ByteArray) -> PyResult<()> {
    this.resize(0)
}

/// Changes the length to `size`, by cutting the end off or by adding zeroes.
///
/// CPython: Objects/bytearrayobject.c:1564 bytearray_resize_impl
#[clinic(resize(self, size, /))]
pub(super) fn bytearray_resize(this: &ByteArray, size: isize) -> PyResult<()> {
    let negative = |_| value_error!("Can only resize to positive sizes, got {size}");
    this.resize(usize::try_from(size).map_err(negative)?)
}

/// Reverses the bytes in place.
///
/// CPython: Objects/bytearrayobject.c:1918 bytearray_reverse_impl
#[clinic(reverse(self))]
pub(super) fn bytearray_reverse(this: &ByteArray) {
    this.bytes_mut().reverse();
}

/// Puts the byte `item` before `index`.
///
/// CPython: Objects/bytearrayobject.c:1959 bytearray_insert_impl
#[clinic(insert(self, index, item, /))]
pub(super) fn bytearray_insert(this: &ByteArray, index: isize, item: Byte) -> PyResult<()> {
    let position = this.position(index).unwrap_or(if index < 0 { 0 } else { this.len() });
    this.splice(position..position, &[item.0])
}

/// Puts the byte `item` at the end.
///
/// CPython: Objects/bytearrayobject.c:2079 bytearray_append_impl
#[clinic(append(self, item, /))]
pub(super) fn bytearray_append(this: &ByteArray, item: Byte) -> PyResult<()> {
    this.push(item.0)
}

/// Appends the bytes of a buffer, or of an iterable of ints. After an error, none are added.
///
/// CPython: Objects/bytearrayobject.c:2139 bytearray_extend_impl
#[clinic(extend(self, iterable_of_ints, /))]
pub(super) fn bytearray_extend(this: &Ref<ByteArray>, iterable: &Object) -> PyResult<()> {
    if this.is(iterable) {
        return bytearray_irepeat(this, 2).map(drop);
    }
    if !iterable.has_buffer() {
        return this.extend_from_slice(&collect_bytes(iterable)?);
    }
    let end = this.len();
    let buffer = iterable
        .get_buffer(BufferFlags::SIMPLE)
        .map_err(|_| type_error!("can't set bytearray slice from {:.100}", iterable.type_name()))?;
    let end = end.min(this.len());
    this.splice(end..end, &buffer.read())
}

fn collect_bytes(iterable: &Object) -> PyResult<Vec<u8>> {
    let items = iterate(iterable, || {
        type_error!("can't extend bytearray with {:.100}", iterable.type_name())
    })?;
    let mut bytes = vec_with_capacity(iterable.length_hint(32)?)?;
    for item in items {
        bytes.try_reserve(1)?;
        match byte_value(&item?) {
            Err(error) if iterable.is_instance::<Str>() && error.matches(&exc::TypeError) => {
                return Err(type_error!("expected iterable of integers; got: 'str'"));
            }
            byte => bytes.push(byte?),
        }
    }
    Ok(bytes)
}

/// Removes the byte at `index`, and returns it.
///
/// CPython: Objects/bytearrayobject.c:2253 bytearray_pop_impl
#[clinic(pop(self, index=-1, /))]
pub(super) fn bytearray_pop(this: &ByteArray, index: isize) -> PyResult<u8> {
    if this.is_empty() {
        return Err(error!(IndexError, "pop from empty bytearray"));
    }
    let position =
        this.position(index).ok_or_else(|| error!(IndexError, "pop index out of range"))?;
    let byte = this.bytes()[position];
    this.close_gap(position)?;
    Ok(byte)
}

/// Removes the first byte that equals `value`.
///
/// CPython: Objects/bytearrayobject.c:2295 bytearray_remove_impl
#[clinic(remove(self, value, /))]
pub(super) fn bytearray_remove(this: &ByteArray, value: Byte) -> PyResult<()> {
    let position = memchr::memchr(value.0, &this.bytes());
    this.close_gap(position.ok_or_else(|| value_error!("value not found in bytearray"))?)
}
