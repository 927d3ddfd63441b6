//! Indexing, slicing and iterating.

use super::MemoryView;
use super::compare::equiv_shape;
use super::item::{bare, read_only};
use crate::objects::r#abstract::{BufferFlags, BufferLayout, Order};
use crate::objects::object::self_iter;
use crate::objects::sliceobject::Slice;
use crate::prelude::*;

/// The forms that a subscript can have.
enum Key<'a> {
    Index,
    Slice(&'a Slice),
    /// CPython: Objects/memoryobject.c:2557 is_multiindex
    Indices(&'a [Object]),
    /// CPython: Objects/memoryobject.c:2538 is_multislice
    Slices,
    Ellipsis,
    Invalid,
}

impl<'a> Key<'a> {
    fn of(key: &'a Object) -> Self {
        match key.downcast::<Tuple>() {
            _ if number::has_index(key) => Self::Index,
            Some(parts) if parts.iter().all(number::has_index) => Self::Indices(parts),
            Some(parts) if parts.iter().all(Object::is_instance::<Slice>) => Self::Slices,
            _ if key.is(&ellipsis()) => Self::Ellipsis,
            _ => key.downcast::<Slice>().map_or(Self::Invalid, |slice| Self::Slice(slice)),
        }
    }
}

fn invalid_key() -> PyErr {
    type_error!("memoryview: invalid slice key")
}

fn scalar_indexed() -> PyErr {
    type_error!("invalid indexing of 0-dim memory")
}

/// Moves `offset` along one dimension.
///
/// CPython: Objects/memoryobject.c:2391 lookup_dimension
fn lookup_dimension(
    layout: &BufferLayout,
    offset: usize,
    axis: usize,
    index: isize,
) -> PyResult<usize> {
    let dimension = layout.dimensions[axis];
    let index = if index < 0 { index + dimension.extent as isize } else { index };
    if !(0..dimension.extent as isize).contains(&index) {
        return Err(error!(IndexError, "index out of bounds on dimension {}", axis + 1));
    }
    Ok(offset.wrapping_add_signed(dimension.stride * index))
}

/// The position of the item that has one index for each dimension.
///
/// CPython: Objects/memoryobject.c:2425 ptr_from_tuple
fn locate(layout: &BufferLayout, indices: &[Object]) -> PyResult<usize> {
    let (ndim, given) = (layout.dimensions.len(), indices.len());
    if given < ndim {
        return Err(error!(NotImplementedError, "sub-views are not implemented"));
    }
    if given > ndim {
        return Err(type_error!("cannot index {ndim}-dimension view with {given}-element tuple"));
    }
    indices.iter().enumerate().try_fold(layout.offset, |offset, (axis, index)| {
        lookup_dimension(layout, offset, axis, number::as_isize(index, Some(&exc::IndexError))?)
    })
}

/// Slices the first dimension.
///
/// CPython: Objects/memoryobject.c:2509 init_slice
fn sliced(layout: &BufferLayout, slice: &Slice) -> PyResult<BufferLayout> {
    let mut layout = layout.clone();
    let first = &mut layout.dimensions[0];
    let indices = slice.unpack()?.adjust(first.extent);
    layout.offset = layout.offset.wrapping_add_signed(first.stride.wrapping_mul(indices.start));
    (first.extent, first.stride) = (indices.len, first.stride.wrapping_mul(indices.step));
    layout.len = layout.dimensions.iter().fold(layout.itemsize, |len, it| len * it.extent);
    Ok(layout)
}

impl MemoryView {
    /// The length of a view whose items can be had by one index.
    fn flat_length(&self) -> PyResult<usize> {
        match self.live()?.dimensions[..] {
            [] => Err(scalar_indexed()),
            [only] => Ok(only.extent),
            _ => {
                Err(error!(NotImplementedError, "multi-dimensional sub-views are not implemented"))
            }
        }
    }

    /// Assigns to a slice. The source is copied first, since it may overlap.
    ///
    /// CPython: Objects/memoryobject.c:405 copy_single
    fn assign_slice(&self, slice: &Slice, value: &Object) -> PyResult<()> {
        let source = value.get_buffer(BufferFlags::FULL_RO)?;
        let target = sliced(&self.layout, slice)?;
        let managed = self.managed()?;
        if bare(target.format) != bare(source.layout.format)
            || target.itemsize != source.layout.itemsize
            || !equiv_shape(&target, &source.layout)
        {
            return Err(value_error!(
                "memoryview assignment: lvalue and rvalue have different structures"
            ));
        }
        let bytes = source.to_bytes()?;
        let mut memory = managed.master.memory.write().ok_or_else(read_only)?;
        let run = if target.is_contiguous(Order::C) { bytes.len().max(1) } else { target.itemsize };
        for (bytes, offset) in bytes.chunks(run).zip(target.item_offsets()) {
            memory[offset..][..run].copy_from_slice(bytes);
        }
        Ok(())
    }
}

/// CPython: Objects/memoryobject.c:2454 memory_item
#[slot]
pub fn memory_item(this: &MemoryView, index: isize) -> PyResult<Object> {
    this.check_format()?;
    this.flat_length()?;
    this.unpack_single(lookup_dimension(&this.layout, this.layout.offset, 0, index)?)
}

/// CPython: Objects/memoryobject.c:2580 memory_subscript
#[slot]
pub fn memory_subscript(this: &Ref<MemoryView>, key: &Object) -> PyResult<Object> {
    let layout = this.live()?;
    let is_scalar = layout.dimensions.is_empty();
    match Key::of(key) {
        Key::Indices(indices) if !is_scalar || indices.is_empty() => {
            this.check_format()?;
            this.unpack_single(locate(layout, indices)?)
        }
        Key::Ellipsis if is_scalar => Ok(this.into()),
        _ if is_scalar => Err(scalar_indexed()),
        Key::Index => memory_item(this, number::as_isize(key, Some(&exc::IndexError))?),
        Key::Slice(slice) => Ok(MemoryView::new(this.share()?, sliced(layout, slice)?).into()),
        Key::Slices => {
            Err(error!(NotImplementedError, "multi-dimensional slicing is not implemented"))
        }
        _ => Err(invalid_key()),
    }
}

/// CPython: Objects/memoryobject.c:2643 memory_ass_sub
#[slot]
pub fn memory_ass_sub(this: &MemoryView, key: &Object, value: Option<&Object>) -> PyResult<()> {
    this.check_format()?;
    let layout = &this.layout;
    if layout.readonly {
        return Err(read_only());
    }
    let value = value.ok_or_else(|| type_error!("cannot delete memory"))?;
    match (Key::of(key), layout.dimensions.len()) {
        (Key::Ellipsis | Key::Indices([]), 0) => this.pack_single(layout.offset, value),
        (_, 0) => Err(scalar_indexed()),
        (Key::Index, _) => this.pack_single(locate(layout, std::slice::from_ref(key))?, value),
        (Key::Indices(indices), _) => this.pack_single(locate(layout, indices)?, value),
        (Key::Slice(slice), 1) => this.assign_slice(slice, value),
        (Key::Slice(_) | Key::Slices, _) => Err(error!(
            NotImplementedError,
            "memoryview slice assignments are currently restricted to ndim = 1"
        )),
        _ => Err(invalid_key()),
    }
}

/// CPython: Objects/memoryobject.c:2746 memory_length
#[slot]
pub fn memory_length(this: &MemoryView) -> PyResult<usize> {
    let first = this.live()?.dimensions.first();
    first.map(|it| it.extent).ok_or_else(|| type_error!("0-dim memory has no length"))
}

#[derive(Trace)]
struct MemoryIterator {
    view: Field<Option<Ref<MemoryView>>>,
    index: Cell<usize>,
    length: usize,
}

/// CPython: Objects/memoryobject.c:3520 memory_iter
#[slot]
pub fn memory_iter(this: &Ref<MemoryView>) -> PyResult<Object> {
    let length = this.flat_length()?;
    this.check_format()?;
    let view = Field::new(Some(this.clone()));
    Ok(Ref::new(MemoryIterator { view, index: Cell::new(0), length }).into())
}

/// CPython: Objects/memoryobject.c:3492 memoryiter_next
#[slot]
fn memoryiter_next(this: &MemoryIterator) -> PyResult<Option<Object>> {
    let index = this.index.get();
    let Some(view) = this.view.get().filter(|_| index < this.length) else {
        this.view.set(None);
        return Ok(None);
    };
    let layout = view.live()?;
    this.index.set(index + 1);
    view.unpack_single(lookup_dimension(layout, layout.offset, 0, index as isize)?).map(Some)
}

/// CPython: Objects/memoryobject.c:3464 _PyMemoryIter_Type
#[builtin_type(MemoryIterator)]
pub static MEMORY_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "memory_iterator",
    basicsize: 48,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: memoryiter_next,
};
