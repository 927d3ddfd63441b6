//! The type `memoryview`: its constructor, methods and attributes.

use super::cast::memoryview_cast;
use super::compare::{memory_hash, memory_richcompare};
use super::subscript::*;
use super::{MemoryView, memory_getbuf, memory_releasebuf};
use crate::objects::r#abstract::{BufferFlags, Dimension, Order};
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::tupleobject::SearchBound;
use crate::prelude::*;
use crate::python::pystrhex::strhex_with_sep;

/// CPython: Objects/memoryobject.c:1014 memoryview_impl
#[clinic(memoryview(cls, object), new = MEMORYVIEW_TYPE)]
fn memoryview_new(_cls: &Object, object: &Object) -> PyResult<Ref<MemoryView>> {
    MemoryView::from_object(object)
}

/// Makes a view by asking the object for its buffer with these flags.
///
/// CPython: Objects/memoryobject.c:1032 memoryview__from_flags_impl
#[clinic(_from_flags(cls, object, flags))]
fn memoryview_from_flags(_cls: &Object, object: &Object, flags: i32) -> PyResult<Ref<MemoryView>> {
    MemoryView::from_object_and_flags(object, BufferFlags::from_bits_retain(flags))
}

/// Lets go of the memory, after which the view cannot be used.
///
/// CPython: Objects/memoryobject.c:1129 memoryview_release_impl
#[clinic(release(self))]
fn memoryview_release(this: &MemoryView) -> PyResult<()> {
    this.release()
}

/// CPython: Objects/memoryobject.c:1183 memory_enter
#[clinic(__enter__(self))]
fn memory_enter(this: &Ref<MemoryView>) -> PyResult<&Ref<MemoryView>> {
    this.live().map(|_| this)
}

/// Releases the view.
///
/// CPython: Objects/memoryobject.c:1190 memory_exit
#[clinic(__exit__(self, *exc_info), varargs)]
fn memory_exit(this: &MemoryView, _exc_info: &[Object]) -> PyResult<()> {
    this.release()
}

/// Makes a view of the same memory that cannot write to it.
///
/// CPython: Objects/memoryobject.c:1508 memoryview_toreadonly_impl
#[clinic(toreadonly(self))]
fn memoryview_toreadonly(this: &MemoryView) -> PyResult<Ref<MemoryView>> {
    this.to_readonly()
}

/// CPython: Objects/memoryobject.c:2195 tolist_rec
fn tolist_rec(view: &MemoryView, offset: usize, dimensions: &[Dimension]) -> PyResult<Object> {
    let [outer, inner @ ..] = dimensions else { return view.unpack_single(offset) };
    let mut items = Vec::new();
    items.try_reserve_exact(outer.extent)?;
    let offsets =
        (0..outer.extent as isize).map(|it| offset.wrapping_add_signed(outer.stride * it));
    if inner.is_empty() && outer.extent > 0 {
        let (managed, native) = (view.managed()?, view.native()?);
        let memory = managed.master.memory.read();
        items.extend(offsets.map(|offset| native.unpack(&memory[offset..])));
    } else {
        for offset in offsets {
            items.push(tolist_rec(view, offset, inner)?);
        }
    }
    Ok(List::new(items).into())
}

/// Gives the items in a list, nested once for each further dimension.
///
/// CPython: Objects/memoryobject.c:2237 memoryview_tolist_impl
#[clinic(tolist(self))]
fn memoryview_tolist(this: &MemoryView) -> PyResult<Object> {
    this.check_format()?;
    tolist_rec(this, this.layout.offset, &this.layout.dimensions)
}

/// Copies the items into a bytes object.
///
/// With 'C' or None, the last index varies fastest, and with 'F' the first. 'A' keeps the order
/// of contiguous memory, and is otherwise 'C'.
///
/// CPython: Objects/memoryobject.c:2279 memoryview_tobytes_impl
#[clinic(tobytes(self, order = "C"))]
fn memoryview_tobytes(this: &MemoryView, order: OrderName<'_>) -> PyResult<Ref<Bytes>> {
    let mut contents = this.contents()?;
    let is_fortran = match order.0 {
        "C" => false,
        "F" => true,
        "A" => contents.layout.is_contiguous(Order::Fortran),
        _ => return Err(value_error!("order must be 'C', 'F' or 'A'")),
    };
    if is_fortran {
        contents.layout.dimensions.reverse();
    }
    if contents.layout.is_contiguous(Order::C) {
        return Bytes::try_new(&contents.read());
    }
    Bytes::try_new(&contents.to_vec()?)
}

/// Text, where `None` means `"C"`.
struct OrderName<'a>(&'a str);

impl<'a> FromArg<'a> for OrderName<'a> {
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self> {
        if arg.is_instance::<Str>() {
            return FromArg::from_arg(arg, name).map(Self);
        }
        if arg.is_none() { Ok(Self("C")) } else { Err(name.bad_argument("str or None", arg)) }
    }
}

/// Writes each byte as two hexadecimal digits.
///
/// A one-character `sep` goes between groups of `bytes_per_sep` bytes. They are counted from the
/// right, or from the left if that number is negative.
///
/// ```pycon
/// >>> view = memoryview(b"spec!")
/// >>> view.hex(), view.hex("-", 2), view.hex("-", -2)
/// ('7370656321', '73-7065-6321', '7370-6563-21')
/// ```
///
/// CPython: Objects/memoryobject.c:2338 memoryview_hex_impl
#[clinic(hex(self, sep=?, bytes_per_sep=1))]
fn memoryview_hex(
    this: &MemoryView,
    sep: Option<&Object>,
    bytes_per_sep: i32,
) -> PyResult<Ref<Str>> {
    let bytes = this.contents()?.to_bytes()?;
    let write = || strhex_with_sep(&bytes, sep, bytes_per_sep);
    if this.is_contiguous(Order::C) { this.while_exported(write) } else { write() }
}

/// CPython: Objects/memoryobject.c:2376 memory_repr
#[slot]
fn memory_repr(this: &Ref<MemoryView>) -> Ref<Str> {
    let state = if this.is_released() { "released " } else { "" };
    str_format!("<{state}memory at {:#x}>", this.as_object().address())
}

/// Counts the items that equal the value.
///
/// CPython: Objects/memoryobject.c:2787 memoryview_count_impl
#[clinic(count(self, value, /))]
fn memoryview_count(this: &Object, value: &Object) -> PyResult<usize> {
    this.iterate()?.map(|item| item?.equals(value).map(usize::from)).sum()
}

/// Finds the first item between two indices that equals the value, or raises ValueError.
///
/// CPython: Objects/memoryobject.c:2840 memoryview_index_impl
#[clinic(index(self, value, start=0, stop=sys.maxsize, /))]
fn memoryview_index(
    this: &MemoryView,
    value: &Object,
    start: Option<SearchBound>,
    stop: Option<SearchBound>,
) -> PyResult<usize> {
    let length = match this.live()?.dimensions[..] {
        [] => return Err(type_error!("invalid lookup on 0-dim memory")),
        [only] => only.extent,
        _ => {
            return Err(error!(NotImplementedError, "multi-dimensional lookup is not implemented"));
        }
    };
    for index in SearchBound::range(start, stop, length).take_while(|&index| index < length) {
        if memory_item(this, index as isize)?.equals(value)? {
            return Ok(index);
        }
    }
    Err(value_error!("memoryview.index(x): x not found"))
}

/// Defines attributes that a released view refuses to show.
macro_rules! attributes {
    ($($(#[$($doc:tt)*])* $name:ident: |$view:pat_param, $layout:pat_param| $value:expr;)*) => {$(
        $(#[$($doc)*])*
        #[slot]
        fn $name(this: &MemoryView) -> PyResult<Object> {
            let ($view, $layout) = (this, this.live()?);
            Ok($value.into())
        }
    )*};
}

attributes! {
    /// The object whose memory this is.
    ///
    /// CPython: Objects/memoryobject.c:3292 memory_obj_get
    memory_obj: |view, _| view.exporter();
    /// The size of all the items together, in bytes.
    ///
    /// CPython: Objects/memoryobject.c:3305 memory_nbytes_get
    memory_nbytes: |_, layout| layout.len;
    /// Whether assignment is refused.
    ///
    /// CPython: Objects/memoryobject.c:3353 memory_readonly_get
    memory_readonly: |_, layout| layout.readonly;
    /// The size of one item, in bytes.
    ///
    /// CPython: Objects/memoryobject.c:3321 memory_itemsize_get
    memory_itemsize: |_, layout| layout.itemsize;
    /// What an item is, in the notation of the struct module.
    ///
    /// CPython: Objects/memoryobject.c:3313 memory_format_get
    memory_format: |_, layout| layout.format;
    /// The number of dimensions.
    ///
    /// CPython: Objects/memoryobject.c:3361 memory_ndim_get
    memory_ndim: |_, layout| layout.dimensions.len();
    /// For each dimension, the number of items along it.
    ///
    /// CPython: Objects/memoryobject.c:3329 memory_shape_get
    memory_shape: |_, layout| Tuple::new(layout.dimensions.iter().map(|it| it.extent.into()));
    /// For each dimension, the distance in bytes from one item to the next.
    ///
    /// CPython: Objects/memoryobject.c:3337 memory_strides_get
    memory_strides: |_, layout| Tuple::new(layout.dimensions.iter().map(|it| it.stride.into()));
    /// Empty, unless the memory is reached through arrays of pointers.
    ///
    /// CPython: Objects/memoryobject.c:3345 memory_suboffsets_get
    memory_suboffsets: |_, _| Tuple::empty();
    /// Whether the items lie without gaps, the last index varying fastest.
    ///
    /// CPython: Objects/memoryobject.c:3369 memory_c_contiguous
    memory_c_contiguous: |view, _| view.is_contiguous(Order::C);
    /// Whether the items lie without gaps, the first index varying fastest.
    ///
    /// CPython: Objects/memoryobject.c:3377 memory_f_contiguous
    memory_f_contiguous: |view, _| view.is_contiguous(Order::Fortran);
    /// Whether the items lie without gaps, in either order.
    ///
    /// CPython: Objects/memoryobject.c:3385 memory_contiguous
    memory_contiguous: |view, _| view.is_contiguous(Order::Any);
}

/// A view of another object's memory, which reads and writes it without copying.
///
/// CPython: Objects/memoryobject.c:3570 PyMemoryView_Type
#[builtin_type(MemoryView)]
pub static MEMORYVIEW_TYPE: BuiltinType = TypeSpec {
    name: "memoryview",
    basicsize: 144,
    itemsize: 8,
    flags: HAVE_GC | SEQUENCE,
    has_weaklist: true,
    tp_repr: memory_repr,
    tp_hash: memory_hash,
    tp_richcompare: memory_richcompare,
    tp_iter: memory_iter,
    tp_new: memoryview_new,
    sq_length: memory_length,
    sq_item: memory_item,
    mp_length: memory_length,
    mp_subscript: memory_subscript,
    mp_ass_subscript: memory_ass_sub,
    bf_getbuffer: memory_getbuf,
    bf_releasebuffer: memory_releasebuf,
    methods: [
        memoryview_release,
        memoryview_tobytes,
        memoryview_hex,
        memoryview_tolist,
        memoryview_cast,
        memoryview_toreadonly,
        memoryview_from_flags,
        memoryview_count,
        memoryview_index,
        memory_enter,
        memory_exit,
        class_getitem,
    ],
    getset: [
        ("obj", memory_obj),
        ("nbytes", memory_nbytes),
        ("readonly", memory_readonly),
        ("itemsize", memory_itemsize),
        ("format", memory_format),
        ("ndim", memory_ndim),
        ("shape", memory_shape),
        ("strides", memory_strides),
        ("suboffsets", memory_suboffsets),
        ("c_contiguous", memory_c_contiguous),
        ("f_contiguous", memory_f_contiguous),
        ("contiguous", memory_contiguous),
    ],
};
