//! The operators of `array`, and its iterator.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::objects::iterobject::reduce_iterator;
use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::objects::object::{generic_get_attr, self_iter};
use pyspec_runtime::objects::sliceobject::{Slice, SliceIndices};
use pyspec_runtime::objects::stringlib::try_concat;
use pyspec_runtime::prelude::*;

use super::descriptor::Kind;
use super::methods::{array_extend, array_tolist, array_tounicode};
use super::{Array, assignment_out_of_range, cannot_resize};

/// CPython: Modules/arraymodule.c:816 array_richcompare
#[slot]
pub fn array_richcompare(this: &Array, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Array>() else { return Ok(not_implemented()) };
    if op.is_equality() && this.len() != other.len() {
        return Ok(op.of_equality(false));
    }
    if this.descriptor == other.descriptor && this.descriptor.kind != Kind::Float {
        let (left, right) = (this.store.borrow(), other.store.borrow());
        let is_signed = this.descriptor.kind == Kind::Signed || this.descriptor.code == "u";
        // Items are little-endian, and flipping the sign bit puts the negative ones first.
        let rank = |item: &[u8]| {
            let bits = ByteOrder::Little.read_word(item);
            bits ^ u64::from(is_signed) << (8 * item.len() - 1)
        };
        let size = this.descriptor.size;
        // What is equal is passed over many items at a time.
        let equal = left.chunks(64).zip(right.chunks(64)).take_while(|(a, b)| a == b);
        let start: usize = equal.map(|(run, _)| run.len()).sum();
        let ordering =
            left[start..].chunks(size).map(rank).cmp(right[start..].chunks(size).map(rank));
        return Ok(op.apply(ordering, std::cmp::Ordering::Equal).into());
    }
    for (left, right) in this.items().zip(other.items()) {
        let (left, right) = (left?, right?);
        if !left.equals(&right)? {
            return left.rich_compare(&right, op);
        }
    }
    Ok(op.apply(this.len(), other.len()).into())
}

/// CPython: Modules/arraymodule.c:926 array_length
#[slot]
pub fn array_length(this: &Array) -> usize {
    this.len()
}

/// CPython: Modules/arraymodule.c:932 array_item
#[slot]
pub fn array_item(this: &Array, index: isize) -> PyResult<Object> {
    this.get(index as usize).unwrap_or_else(|| Err(error!(IndexError, "array index out of range")))
}

fn check_same_kind(this: &Array, other: &Array) -> PyResult<()> {
    if this.descriptor != other.descriptor {
        return Err(type_error!("bad argument type for built-in operation"));
    }
    Ok(())
}

/// CPython: Modules/arraymodule.c:1014 array_concat
#[slot]
pub fn array_concat(this: &Array, other: &Object) -> PyResult<Ref<Array>> {
    let Some(other) = other.downcast::<Array>() else {
        let found = other.type_name();
        return Err(type_error!("can only append array (not \"{found:.200}\") to array"));
    };
    check_same_kind(this, other)?;
    Ok(this.with_bytes(try_concat(&[&this.store.borrow(), &other.store.borrow()])?))
}

fn repeated(this: &Array, count: isize) -> PyResult<Vec<u8>> {
    let (bytes, mut result) = (this.store.borrow(), Vec::new());
    let total = bytes.len().saturating_mul(count.max(0) as usize);
    result.try_reserve_exact(total)?;
    result.extend_from_slice(&bytes[..total.min(bytes.len())]);
    while result.len() < total {
        result.extend_from_within(..result.len().min(total - result.len()));
    }
    Ok(result)
}

/// CPython: Modules/arraymodule.c:1052 array_repeat
#[slot]
pub fn array_repeat(this: &Array, count: isize) -> PyResult<Ref<Array>> {
    Ok(this.with_bytes(repeated(this, count)?))
}

/// CPython: Modules/arraymodule.c:1116 array_ass_item
#[slot]
pub fn array_ass_item(this: &Array, index: isize, value: Option<&Object>) -> PyResult<()> {
    let index = index as usize;
    match value {
        _ if index >= this.len() => Err(assignment_out_of_range()),
        Some(value) => this.set(index, value),
        None => this.splice(index..index + 1, &[]),
    }
}

/// CPython: Modules/arraymodule.c:1196 array_inplace_concat
#[slot]
pub fn array_inplace_concat(this: &Ref<Array>, other: &Object) -> PyResult<Object> {
    if !other.is_instance::<Array>() {
        let found = other.type_name();
        return Err(type_error!("can only extend array with array (not \"{found:.200}\")"));
    }
    array_extend(this, other).map(|()| this.into())
}

/// CPython: Modules/arraymodule.c:1213 array_inplace_repeat
#[slot]
pub fn array_inplace_repeat(this: &Ref<Array>, count: isize) -> PyResult<Object> {
    this.splice(0..this.len(), &repeated(this, count)?).map(|()| this.into())
}

/// CPython: Modules/arraymodule.c:1329 array_contains
#[slot]
pub fn array_contains(this: &Array, value: &Object) -> PyResult<bool> {
    Ok(this.find(value, 0..usize::MAX)?.is_some())
}

/// CPython: Modules/arraymodule.c:2495 array_repr
#[slot]
pub fn array_repr(this: &Ref<Array>) -> PyResult<Ref<Str>> {
    let (name, code) = (this.ty().short_name(), this.descriptor.code);
    let contents: Object = match this.descriptor.kind {
        _ if this.len() == 0 => return try_format!("{name}('{code}')"),
        Kind::Character => array_tounicode(this)?.into(),
        _ => array_tolist(this)?.into(),
    };
    try_format!("{name}('{code}', {})", contents.repr()?)
}

enum Subscript {
    Index(isize),
    Slice(SliceIndices),
}

impl Subscript {
    fn of(array: &Array, key: &Object) -> PyResult<Self> {
        if number::has_index(key) {
            let index = number::as_isize(key, Some(&exc::IndexError))?;
            return Ok(Self::Index(if index < 0 { index + array.len() as isize } else { index }));
        }
        match key.downcast::<Slice>() {
            Some(slice) => Ok(Self::Slice(slice.unpack()?.adjust(array.len()))),
            None => Err(type_error!("array indices must be integers")),
        }
    }
}

/// The bytes of the items at these indices.
fn select(array: &Array, indices: impl Iterator<Item = usize>) -> PyResult<Vec<u8>> {
    let (bytes, mut selected) = (array.store.borrow(), Vec::new());
    for item in indices.map(|index| &bytes[array.place(index..index + 1)]) {
        selected.try_reserve(item.len())?;
        selected.extend_from_slice(item);
    }
    Ok(selected)
}

/// CPython: Modules/arraymodule.c:2523 array_subscr
#[slot]
pub fn array_subscr(this: &Array, key: &Object) -> PyResult<Object> {
    let bytes = match Subscript::of(this, key)? {
        Subscript::Index(index) => return array_item(this, index),
        Subscript::Slice(slice) if slice.step == 1 => {
            try_concat(&[&this.store.borrow()[this.place(slice.range())]])?
        }
        Subscript::Slice(slice) => select(this, slice.iter())?,
    };
    Ok(this.with_bytes(bytes).into())
}

/// Assigning an empty array deletes, even from an extended slice.
///
/// CPython: Modules/arraymodule.c:2588 array_ass_subscr
#[slot]
pub fn array_ass_subscr(this: &Array, key: &Object, value: Option<&Object>) -> PyResult<()> {
    let slice = match Subscript::of(this, key)? {
        Subscript::Index(index) => return array_ass_item(this, index, value),
        Subscript::Slice(slice) => slice,
    };
    let replacement = value.map_or(Ok(Vec::new()), |value| assigned_bytes(this, value))?;
    let count = replacement.len() / this.descriptor.size;
    if (count == 0 || count != slice.len) && this.store.is_exported() {
        Err(cannot_resize())
    } else if slice.step == 1 {
        this.splice(slice.range(), &replacement)
    } else if count == 0 {
        let mut is_kept = vec![true; this.len()];
        slice.iter().for_each(|index| is_kept[index] = false);
        this.splice(0..this.len(), &select(this, (0..this.len()).filter(|&index| is_kept[index]))?)
    } else if count == slice.len {
        let mut items = slice.iter().zip(replacement.chunks(this.descriptor.size));
        items.try_for_each(|(index, item)| this.splice(index..index + 1, item))
    } else {
        let size = slice.len;
        Err(value_error!(
            "attempt to assign array of size {count} to extended slice of size {size}"
        ))
    }
}

fn assigned_bytes(this: &Array, value: &Object) -> PyResult<Vec<u8>> {
    let Some(other) = value.downcast::<Array>() else {
        let found = value.type_name();
        return Err(type_error!("can only assign array (not \"{found:.200}\") to array slice"));
    };
    check_same_kind(this, other).and_then(|()| try_concat(&[&other.store.borrow()]))
}

/// CPython: Modules/arraymodule.c:2750 array_buffer_getbuf
#[slot]
pub fn array_getbuf(this: &Ref<Array>, flags: BufferFlags) -> Buffer {
    let format = match this.descriptor.code {
        _ if !flags.contains(BufferFlags::FORMAT) => "B",
        "u" => "w",
        code => code,
    };
    Buffer::from_store(this.as_object(), &this.store).with_items(format, this.descriptor.size)
}

/// The store counts its own exports. The slot is there for `__release_buffer__`.
///
/// CPython: Modules/arraymodule.c:2791 array_buffer_relbuf
#[slot]
pub fn array_relbuf(_this: &Object, _buffer: &Buffer) {}

#[derive(Trace)]
struct ArrayIterator {
    /// Released at the end.
    array: Field<Option<Ref<Array>>>,
    index: Cell<usize>,
}

/// CPython: Modules/arraymodule.c:3101 array_iter
#[slot]
pub fn array_iter(this: &Ref<Array>) -> Object {
    Ref::new(ArrayIterator { array: Field::new(Some(this.clone())), index: Cell::new(0) }).into()
}

/// CPython: Modules/arraymodule.c:3124 arrayiter_next
#[slot]
fn arrayiter_next(this: &ArrayIterator) -> PyResult<Option<Object>> {
    let item = this.array.get().and_then(|array| array.get(this.index.get()));
    match item {
        Some(_) => this.index.update(|index| index + 1),
        None => this.array.set(None),
    }
    item.transpose()
}

/// Tells pickle how to make this iterator again.
///
/// CPython: Modules/arraymodule.c:3177 array_arrayiterator___reduce___impl
#[clinic(__reduce__(self), defining_class)]
fn arrayiter_reduce(this: &ArrayIterator) -> PyResult<Object> {
    let state = || Some((this.array.get()?.into(), this.index.get() as isize));
    reduce_iterator(id!(iter), &state, Tuple::empty().into())
}

/// Moves to an index, for unpickling.
///
/// CPython: Modules/arraymodule.c:3200 array_arrayiterator___setstate___impl
#[clinic(__setstate__(self, state, /))]
fn arrayiter_setstate(this: &ArrayIterator, state: &Object) -> PyResult<()> {
    let index = state.int_to_isize()?.max(0) as usize;
    this.index.set(index.min(this.array.get().map_or(0, |array| array.len())));
    Ok(())
}

/// CPython: Modules/arraymodule.c:3235 arrayiter_spec
#[builtin_type(ArrayIterator)]
pub(super) static ARRAY_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "array.arrayiterator",
    basicsize: 40,
    flags: HEAPTYPE | HAVE_GC | DISALLOW_INSTANTIATION | IMMUTABLETYPE,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: arrayiter_next,
    methods: [arrayiter_reduce, arrayiter_setstate],
};
