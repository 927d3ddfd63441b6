//! The methods and attributes of `array`.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::objects::stringlib::{try_concat, vec_with_capacity};
use pyspec_runtime::objects::tupleobject::SearchBound;
use pyspec_runtime::prelude::*;

use super::descriptor::Kind;
use super::{Array, cannot_resize, code_point_bytes};

/// Removes every item.
///
/// CPython: Modules/arraymodule.c:975 array_array_clear_impl
#[clinic(clear(self))]
pub fn array_clear(this: &Array) -> PyResult<()> {
    this.resize(0)
}

/// Makes a new array of the same items.
///
/// CPython: Modules/arraymodule.c:991 array_array___copy___impl
#[clinic(__copy__(self))]
pub fn array_copy(this: &Array) -> PyResult<Ref<Array>> {
    Ok(this.with_bytes(try_concat(&[&this.store.borrow()])?))
}

/// Makes a new array of the same items.
///
/// CPython: Modules/arraymodule.c:1007 array_array___deepcopy___impl
#[clinic(__deepcopy__(self, unused, /))]
pub fn array_deepcopy(this: &Array, _memo: &Object) -> PyResult<Ref<Array>> {
    array_copy(this)
}

/// Counts the items that equal v.
///
/// CPython: Modules/arraymodule.c:1256 array_array_count_impl
#[clinic(count(self, v, /))]
pub fn array_count(this: &Array, value: &Object) -> PyResult<usize> {
    this.items().map(|item| item?.equals(value).map(usize::from)).sum()
}

/// Finds the first item between two indices that equals v, or raises ValueError.
///
/// CPython: Modules/arraymodule.c:1294 array_array_index_impl
#[clinic(index(self, v, start=0, stop=sys.maxsize, /))]
pub fn array_index(
    this: &Array,
    value: &Object,
    start: Option<SearchBound>,
    stop: Option<SearchBound>,
) -> PyResult<usize> {
    this.find(value, SearchBound::range(start, stop, this.len()))?
        .ok_or_else(|| value_error!("array.index(x): x not in array"))
}

/// Removes the first item that equals v, or raises ValueError.
///
/// CPython: Modules/arraymodule.c:1354 array_array_remove_impl
#[clinic(remove(self, v, /))]
pub fn array_remove(this: &Array, value: &Object) -> PyResult<()> {
    match this.find(value, 0..usize::MAX)? {
        Some(index) if index < this.len() => this.splice(index..index + 1, &[]),
        // The comparison has removed it already.
        Some(_) => Ok(()),
        None => Err(value_error!("array.remove(x): x not in array")),
    }
}

/// Removes and returns the item at an index, by default the last.
///
/// CPython: Modules/arraymodule.c:1392 array_array_pop_impl
#[clinic(pop(self, i=-1, /))]
pub fn array_pop(this: &Array, index: isize) -> PyResult<Object> {
    if this.len() == 0 {
        return Err(error!(IndexError, "pop from empty array"));
    }
    let index = if index < 0 { this.len().wrapping_add_signed(index) } else { index as usize };
    let item = this.get(index).ok_or_else(|| error!(IndexError, "pop index out of range"))??;
    this.splice(index..index + 1, &[]).map(|()| item)
}

/// Appends the items of an iterable. An array must have the same type code.
///
/// CPython: Modules/arraymodule.c:1163 array_do_extend
#[clinic(extend(self, bb, /), defining_class)]
pub fn array_extend(this: &Array, items: &Object) -> PyResult<()> {
    let Some(other) = items.downcast::<Array>() else { return this.extend_from_iterable(items) };
    if other.descriptor != this.descriptor {
        return Err(type_error!("can only extend with array of same kind"));
    }
    let bytes = try_concat(&[&other.store.borrow()])?;
    this.append_bytes(&bytes)
}

/// Inserts v before the index i.
///
/// CPython: Modules/arraymodule.c:1450 array_array_insert_impl
#[clinic(insert(self, i, v, /))]
pub fn array_insert(this: &Array, index: isize, value: &Object) -> PyResult<()> {
    this.insert(index, value)
}

/// Gives the address of the first item, and the number of items.
///
/// CPython: Modules/arraymodule.c:1466 array_array_buffer_info_impl
#[clinic(buffer_info(self))]
pub fn array_buffer_info(this: &Array) -> (usize, usize) {
    (if this.allocated.get() == 0 { 0 } else { this.store.borrow().as_ptr().addr() }, this.len())
}

/// Adds v at the end.
///
/// CPython: Modules/arraymodule.c:1502 array_array_append_impl
#[clinic(append(self, v, /))]
pub fn array_append(this: &Array, value: &Object) -> PyResult<()> {
    this.insert(isize::MAX, value)
}

/// Reverses the order of the bytes within each item.
///
/// CPython: Modules/arraymodule.c:1518 array_array_byteswap_impl
#[clinic(byteswap(self))]
pub fn array_byteswap(this: &Array) {
    let mut bytes = this.store.borrow_mut();
    match this.descriptor.size {
        2 => bytes.as_chunks_mut::<2>().0.iter_mut().for_each(|item| item.reverse()),
        4 => bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|item| item.reverse()),
        8 => bytes.as_chunks_mut::<8>().0.iter_mut().for_each(|item| item.reverse()),
        _ => {}
    }
}

/// Reverses the order of the items.
///
/// CPython: Modules/arraymodule.c:1575 array_array_reverse_impl
#[clinic(reverse(self))]
pub fn array_reverse(this: &Array) {
    this.store.borrow_mut().reverse();
    array_byteswap(this);
}

/// Appends n items from a binary file. If it has fewer, they are kept and EOFError is raised.
///
/// CPython: Modules/arraymodule.c:1613 array_array_fromfile_impl
#[clinic(fromfile(self, f, n, /), defining_class)]
pub fn array_fromfile(this: &Array, file: &Object, count: isize) -> PyResult<()> {
    if count < 0 {
        return Err(value_error!("negative count"));
    }
    let wanted = count.checked_mul(this.descriptor.size as isize).ok_or_else(PyErr::no_memory)?;
    let bytes = file.call_attribute(id!(read), args![wanted])?.into_downcast::<Bytes>();
    let bytes = bytes.map_err(|_| type_error!("read() didn't return bytes"))?;
    array_frombytes(this, bytes.as_object().get_buffer(BufferFlags::SIMPLE)?)?;
    if bytes.len() != wanted as usize {
        return Err(error!(EOFError, "read() didn't return enough bytes"));
    }
    Ok(())
}

/// Writes the bytes of all items to a binary file.
///
/// CPython: Modules/arraymodule.c:1676 array_array_tofile_impl
#[clinic(tofile(self, f, /), defining_class)]
pub fn array_tofile(this: &Array, file: &Object) -> PyResult<()> {
    const BLOCK_SIZE: usize = 64 * 1024;
    let blocks = this.store.borrow().len().div_ceil(BLOCK_SIZE);
    let block = |index| this.store.borrow().chunks(BLOCK_SIZE).nth(index).map(Bytes::new);
    (0..blocks)
        .map_while(block)
        .try_for_each(|it| file.call_method(id!(write), args![it]).map(drop))
}

/// Appends the items of a list: all of them, or after an error none.
///
/// CPython: Modules/arraymodule.c:1724 array_array_fromlist_impl
#[clinic(fromlist(self, list, /))]
pub fn array_fromlist(this: &Array, list: &Object) -> PyResult<()> {
    let list = list.downcast::<List>().ok_or_else(|| type_error!("arg must be list"))?;
    let (old_length, count) = (this.len(), list.len());
    this.resize(old_length + count)?;
    let filled = list.iter().enumerate().try_for_each(|(index, item)| {
        this.set((this.len() + index).saturating_sub(count), &item)?;
        if list.len() != count {
            return Err(error!(RuntimeError, "list changed size during iteration"));
        }
        Ok(())
    });
    filled.or_else(|error| this.resize(old_length).and(Err(error)))
}

/// Gives the items in a list.
///
/// CPython: Modules/arraymodule.c:1764 array_array_tolist_impl
#[clinic(tolist(self))]
pub fn array_tolist(this: &Array) -> PyResult<Ref<List>> {
    let mut items = vec_with_capacity(this.len())?;
    this.items().try_for_each(|item| item.map(|it| items.push(it)))?;
    Ok(List::new(items))
}

/// Appends items whose bytes are given as they are stored.
///
/// CPython: Modules/arraymodule.c:1786 frombytes
#[clinic(frombytes(self, buffer, /))]
pub fn array_frombytes(this: &Array, buffer: Buffer) -> PyResult<()> {
    if buffer.layout.itemsize != 1 {
        Err(type_error!("a bytes-like object is required"))
    } else if !buffer.len().is_multiple_of(this.descriptor.size) {
        Err(value_error!("bytes length not a multiple of item size"))
    } else if buffer.is_empty() {
        Ok(())
    } else if this.store.is_exported() {
        // The buffer may be this array's own, which must not be read while it is written.
        Err(cannot_resize())
    } else {
        this.append_bytes(&buffer.read())
    }
}

/// Gives the bytes of all items, as they are stored.
///
/// CPython: Modules/arraymodule.c:1844 array_array_tobytes_impl
#[clinic(tobytes(self))]
pub fn array_tobytes(this: &Array) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&this.store.borrow())
}

fn require_characters(array: &Array, method: &str) -> PyResult<()> {
    if array.descriptor.kind != Kind::Character {
        return Err(value_error!(
            "{method}() may only be called on unicode type arrays ('u' or 'w')"
        ));
    }
    Ok(())
}

/// Appends the characters of a str to an array of characters.
///
/// CPython: Modules/arraymodule.c:1869 array_array_fromunicode_impl
#[clinic(fromunicode(self, ustr, /))]
pub fn array_fromunicode(this: &Array, text: &Str) -> PyResult<()> {
    require_characters(this, "fromunicode")?;
    this.append_bytes(&code_point_bytes(text))
}

/// Gives an array of characters as a str.
///
/// CPython: Modules/arraymodule.c:1929 array_array_tounicode_impl
#[clinic(tounicode(self))]
pub fn array_tounicode(this: &Array) -> PyResult<Ref<Str>> {
    require_characters(this, "tounicode")?;
    let bytes = array_tobytes(this)?;
    // Decoding refuses surrogates, and drops a byte order mark.
    if this.descriptor.code == "w" {
        return Str::decode(&bytes, Some("utf-32"), None);
    }
    let code_points: Vec<_> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    match code_points.iter().find(|&&code_point| code_point > 0x10_ffff) {
        Some(bad) => Err(value_error!("character U+{bad:x} is not in range [U+0000; U+10ffff]")),
        None => Str::try_from_units(code_points[..].into()),
    }
}

/// Gives the number of bytes that CPython needs for this array.
///
/// CPython: Modules/arraymodule.c:1955 array_array___sizeof___impl
#[clinic(__sizeof__(self))]
pub fn array_sizeof(this: &Ref<Array>) -> usize {
    this.ty().basicsize() + this.allocated.get() * this.descriptor.size
}

/// The character that names the type of the items.
///
/// CPython: Modules/arraymodule.c:2443 array_get_typecode
#[slot]
pub fn array_typecode(this: &Array) -> &'static str {
    this.descriptor.code
}

/// The size of one item, in bytes.
///
/// CPython: Modules/arraymodule.c:2451 array_get_itemsize
#[slot]
pub fn array_itemsize(this: &Array) -> usize {
    this.descriptor.size
}
