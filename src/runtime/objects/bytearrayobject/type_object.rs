//! The type `bytearray`, and the operations that leave one unchanged.

use super::ByteArray;
use super::mutation::*;
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::bytes_methods::*;
use crate::objects::bytesobject::{concat_buffers, escape, format, warn_of_bytes};
use crate::objects::stringlib::iterator::{BYTEARRAY_ITERATOR_TYPE, StringIterator};
use crate::objects::stringlib::repr::choose_quote;
use crate::objects::stringlib::{repeat_within, repeated_length, vec_with_capacity};
use crate::objects::typeobject;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;

/// The arguments are left to `__init__`.
///
/// CPython: Objects/typeobject.c:2471 PyType_GenericNew
#[slot]
fn bytearray_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<ByteArray> {
    Ref::with_type(cls, ByteArray::default())
}

/// CPython: Objects/bytearrayobject.c:66 bytearray_getbuffer
#[slot]
fn bytearray_getbuffer(this: &Ref<ByteArray>, flags: BufferFlags) -> PyResult<Buffer> {
    flags.check_request()?;
    let start = this.start.get();
    Ok(Buffer::from_store_range(this.as_object(), &this.store, start..start + this.len()))
}

/// A buffer gives up its export as it is dropped. The slot provides `__release_buffer__`.
///
/// CPython: Objects/bytearrayobject.c:76 bytearray_releasebuffer
#[slot]
fn bytearray_releasebuffer(_this: &Object, _buffer: &Buffer) {}

/// CPython: Objects/bytearrayobject.c:303 PyByteArray_Concat
#[slot]
fn bytearray_concat(left: &Object, right: &Object) -> PyResult<Ref<ByteArray>> {
    let (first, second) = concat_buffers(left, right)?;
    let mut bytes = vec_with_capacity(first.len() + second.len())?;
    bytes.extend_from_slice(&first.read());
    bytes.extend_from_slice(&second.read());
    Ok(ByteArray::new(bytes))
}

/// CPython: Objects/bytearrayobject.c:342 bytearray_length
#[slot]
fn bytearray_length(this: &ByteArray) -> usize {
    this.len()
}

/// CPython: Objects/bytearrayobject.c:387 bytearray_repeat_lock_held
#[slot]
fn bytearray_repeat(this: &ByteArray, times: isize) -> PyResult<Ref<ByteArray>> {
    let length = repeated_length(this.len(), times).ok_or_else(PyErr::no_memory)?;
    let mut bytes = vec_with_capacity(length)?;
    bytes.extend_from_slice(&this.bytes()[..this.len().min(length)]);
    bytes.resize(length, 0);
    repeat_within(&mut bytes, this.len());
    Ok(ByteArray::new(bytes))
}

/// CPython: Objects/bytearrayobject.c:456 bytearray_getitem_lock_held
#[slot]
fn bytearray_getitem(this: &Ref<ByteArray>, position: isize) -> PyResult<u8> {
    ByteString::Array(this).item(position)
}

/// CPython: Objects/bytearrayobject.c:478 bytearray_subscript_lock_held
#[slot]
fn bytearray_subscript(this: &Ref<ByteArray>, key: &Object) -> PyResult<Object> {
    ByteString::Array(this).subscript(key)
}

/// CPython: Objects/bytearrayobject.c:1422 bytearray_contains
#[slot]
fn bytearray_contains(this: &Ref<ByteArray>, needle: &Object) -> PyResult<bool> {
    ByteString::Array(this).contains(needle)
}

/// A single quote is escaped even between double ones.
///
/// CPython: Objects/bytearrayobject.c:1092 bytearray_repr_lock_held
#[slot]
fn bytearray_repr(this: &Ref<ByteArray>) -> PyResult<Ref<Str>> {
    let (name, bytes) = (this.ty().name(), this.bytes());
    let mut writer = StrWriter::with_capacity(name.len() + bytes.len() + 5);
    write!(writer, "{}(", name.rsplit('.').next().unwrap_or_default());
    escape::write_literal(&mut writer, &bytes, choose_quote(&bytes), b'\'');
    writer.push_str(")");
    writer.try_finish()
}

/// CPython: Objects/bytearrayobject.c:1191 bytearray_str
#[slot]
fn bytearray_str(this: &Ref<ByteArray>) -> PyResult<Ref<Str>> {
    warn_of_bytes("str() on a bytearray instance")?;
    bytearray_repr(this)
}

/// Compares with any buffer. An error in getting one is forgotten.
///
/// CPython: Objects/bytearrayobject.c:1203 bytearray_richcompare
#[slot]
fn bytearray_richcompare(left: &Object, right: &Object, op: CompareOp) -> PyResult<Object> {
    if !right.has_buffer() {
        if op.is_equality() && right.is_instance::<Str>() {
            warn_of_bytes("Comparison between bytearray and string")?;
        }
    } else if let Ok(left) = left.get_buffer(BufferFlags::SIMPLE)
        && let Ok(right) = right.get_buffer(BufferFlags::SIMPLE)
    {
        return Ok(op.apply(&*left.read(), &*right.read()).into());
    }
    Ok(not_implemented())
}

/// CPython: Objects/bytearrayobject.c:3062 bytearray_iter
#[slot]
fn bytearray_iter(this: &Object) -> Ref<StringIterator> {
    StringIterator::over(this, &BYTEARRAY_ITERATOR_TYPE)
}

/// CPython: Objects/bytearrayobject.c:2796 bytearray_mod_lock_held
#[slot]
fn bytearray_mod(left: &Object, args: &Object) -> PyResult<Object> {
    match left.downcast() {
        Some(left) => format::format(ByteString::Array(left), args),
        None => Ok(not_implemented()),
    }
}

/// Gives a new `bytearray` with the same bytes.
///
/// CPython: Objects/bytearrayobject.c:1363 bytearray_copy_impl
#[clinic(copy(self))]
fn bytearray_copy(this: &ByteArray) -> PyResult<Ref<ByteArray>> {
    ByteArray::from_slice(&this.bytes())
}

/// Gives the number of bytes for which there is room.
///
/// CPython: Objects/bytearrayobject.c:2498 bytearray_alloc
#[clinic(__alloc__(self))]
fn bytearray_alloc(this: &ByteArray) -> usize {
    this.allocated.get()
}

/// Gives the number of bytes that CPython uses for the object.
///
/// CPython: Objects/bytearrayobject.c:2700 bytearray_sizeof_impl
#[clinic(__sizeof__(self))]
fn bytearray_sizeof(this: &Ref<ByteArray>) -> usize {
    this.ty().basicsize() + this.allocated.get()
}

/// Reads pairs of hexadecimal digits, between which there may be whitespace.
///
/// CPython: Objects/bytearrayobject.c:2587 bytearray_fromhex_impl
#[clinic(fromhex(cls, string, /))]
fn bytearray_fromhex(cls: &Object, string: &Object) -> PyResult<Object> {
    let bytes = from_hex(string)?;
    if cls.is(BYTEARRAY_TYPE.get()) {
        return Ok(ByteArray::new(bytes).into());
    }
    cls.call(args![Bytes::try_new(&bytes)?])
}

/// Gives two hexadecimal digits for each byte.
///
/// `sep` goes between groups of `bytes_per_sep` bytes. They are counted from the right, or from
/// the left if the number is negative.
///
/// ```pycon
/// >>> data = bytearray([1, 32, 171])
/// >>> data.hex()
/// '0120ab'
/// >>> data.hex('.', 2)
/// '01.20ab'
/// >>> data.hex('.', -2)
/// '0120.ab'
/// ```
///
/// CPython: Objects/bytearrayobject.c:2622 bytearray_hex_impl
#[clinic(hex(self, /, sep=?, bytes_per_sep=1))]
fn bytearray_hex(this: ByteString, sep: Option<&Object>, bytes_per_sep: i32) -> PyResult<Ref<Str>> {
    this.hex(sep, bytes_per_sep)
}

/// Tells `pickle` how to rebuild the object, in a way that Python 2 can follow.
///
/// CPython: Objects/bytearrayobject.c:2670 bytearray_reduce_impl
#[clinic(__reduce__(self))]
fn bytearray_reduce(this: &Ref<ByteArray>) -> PyResult<Object> {
    bytearray_reduce_ex(this, 2)
}

/// Tells `pickle` how to rebuild the object under the protocol `proto`.
///
/// CPython: Objects/bytearrayobject.c:2637 _common_reduce
#[clinic(__reduce_ex__(self, proto=0, /))]
fn bytearray_reduce_ex(this: &Ref<ByteArray>, proto: i32) -> PyResult<Object> {
    let state = typeobject::get_state(this.as_object())?;
    let args: Object = match &*this.bytes() {
        [] => Tuple::empty().into(),
        bytes if proto < 3 => (Str::try_from_units(bytes.into())?, "latin-1").into(),
        bytes => (Bytes::try_new(bytes)?,).into(),
    };
    Ok((this.ty(), args, state).into())
}

/// bytearray(iterable_of_ints) -> bytearray
/// bytearray(string, encoding[, errors]) -> bytearray
/// bytearray(bytes_or_buffer) -> bytearray
/// bytearray(int) -> bytearray
/// bytearray() -> bytearray
///
/// A mutable sequence of integers from 0 to 255.
///
/// It is made from such integers, by encoding a string, by copying a buffer, or from a count of
/// zero bytes.
///
/// CPython: Objects/bytearrayobject.c:2853 PyByteArray_Type
#[builtin_type(ByteArray)]
pub static BYTEARRAY_TYPE: BuiltinType = TypeSpec {
    name: "bytearray",
    basicsize: 56,
    flags: BASETYPE | MATCH_SELF,
    tp_new: bytearray_new,
    tp_init: bytearray_init,
    tp_repr: bytearray_repr,
    tp_str: bytearray_str,
    tp_richcompare: bytearray_richcompare,
    tp_iter: bytearray_iter,
    nb_remainder: bytearray_mod,
    sq_length: bytearray_length,
    sq_concat: bytearray_concat,
    sq_repeat: bytearray_repeat,
    sq_item: bytearray_getitem,
    sq_ass_item: bytearray_setitem,
    sq_contains: bytearray_contains,
    sq_inplace_concat: bytearray_iconcat,
    sq_inplace_repeat: bytearray_irepeat,
    mp_length: bytearray_length,
    mp_subscript: bytearray_subscript,
    mp_ass_subscript: bytearray_ass_subscript,
    bf_getbuffer: bytearray_getbuffer,
    bf_releasebuffer: bytearray_releasebuffer,
    methods: [
        bytearray_alloc,
        bytearray_reduce,
        bytearray_reduce_ex,
        bytearray_sizeof,
        bytearray_append,
        capitalize,
        center,
        bytearray_clear,
        bytearray_copy,
        count,
        decode,
        endswith,
        expandtabs,
        bytearray_extend,
        find,
        bytearray_fromhex,
        bytearray_hex,
        index,
        bytearray_insert,
        isalnum,
        isalpha,
        isascii,
        isdigit,
        islower,
        isspace,
        istitle,
        isupper,
        join,
        ljust,
        lower,
        lstrip,
        maketrans,
        bytearray_partition,
        bytearray_pop,
        bytearray_remove,
        replace,
        removeprefix,
        removesuffix,
        bytearray_resize,
        bytearray_reverse,
        rfind,
        rindex,
        rjust,
        bytearray_rpartition,
        rsplit,
        rstrip,
        split,
        splitlines,
        startswith,
        strip,
        swapcase,
        title,
        translate,
        upper,
        zfill,
    ],
};
