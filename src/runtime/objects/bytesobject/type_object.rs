//! The type `bytes`.

use super::{BASIC_SIZE, format, repr};
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::bytes_methods::*;
use crate::objects::stringlib::iterator::{BYTES_ITERATOR_TYPE, StringIterator};
use crate::objects::stringlib::{repeat_within, repeated_length};
use crate::prelude::*;
use crate::python::{_warnings, initconfig};

/// The count in `bytes(count)` or `bytearray(count)`, if the argument is one.
pub(crate) fn requested_size(source: &Object) -> PyResult<Option<usize>> {
    if !number::has_index(source) {
        return Ok(None);
    }
    match number::as_isize(source, Some(&exc::OverflowError)) {
        Ok(count) => usize::try_from(count).map(Some).map_err(|_| value_error!("negative count")),
        Err(error) if error.matches(&exc::TypeError) => Ok(None),
        Err(error) => Err(error),
    }
}

/// CPython: Objects/bytesobject.c:2761 bytes_new_impl
#[clinic(bytes(cls, /, source=?, encoding=?, errors=?), new = BYTES_TYPE, signature = None)]
fn bytes_new(
    cls: &Ref<Type>,
    source: Option<&Object>,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<Ref<Bytes>> {
    let bytes = match (source, encoding.or(errors)) {
        (None, None) => Bytes::empty(),
        (Some(source), None) => convert(source)?,
        (_, Some(_)) => encode_source(source, encoding, errors)?,
    };
    if cls.is(BYTES_TYPE.get()) { Ok(bytes) } else { Bytes::with_type(cls, &bytes) }
}

/// `bytes(source)`, in which even a string's own `__bytes__` comes first.
fn convert(source: &Object) -> PyResult<Ref<Bytes>> {
    if let Some(bytes) = Bytes::from_special_method(source)? {
        return Ok(bytes);
    }
    if source.is_instance::<Str>() {
        return encode_source(Some(source), None, None);
    }
    match requested_size(source)? {
        Some(size) => Bytes::build(size, |_| {}),
        None => Bytes::from_object(source),
    }
}

/// Warns of a confusion of bytes with another type, if `-b` asks for that.
pub(crate) fn warn_of_bytes(message: &str) -> PyResult<()> {
    if initconfig::config().bytes_warning == 0 {
        return Ok(());
    }
    _warnings::warn(&exc::BytesWarning, 1, format_args!("{message}"))
}

/// CPython: Objects/bytesobject.c:1419 bytes_repr
#[slot]
fn bytes_repr(this: &Bytes) -> PyResult<Ref<Str>> {
    repr(this, true)
}

/// CPython: Objects/bytesobject.c:1425 bytes_str
#[slot]
fn bytes_str(this: &Bytes) -> PyResult<Ref<Str>> {
    warn_of_bytes("str() on a bytes instance")?;
    repr(this, true)
}

/// CPython: Objects/bytesobject.c:1437 bytes_length
#[slot]
fn bytes_length(this: &Bytes) -> usize {
    this.len()
}

/// The memory of the two operands of `+`. Any failure to get it becomes a `TypeError`.
pub(crate) fn concat_buffers(left: &Object, right: &Object) -> PyResult<(Buffer, Buffer)> {
    let buffer = |operand: &Object| {
        operand.get_buffer(BufferFlags::SIMPLE).map_err(|_| cannot_concat(left, right))
    };
    Ok((buffer(left)?, buffer(right)?))
}

/// CPython: Objects/bytesobject.c:1445 bytes_concat
#[slot]
fn bytes_concat(left: &Object, right: &Object) -> PyResult<Ref<Bytes>> {
    let join = |first: &[u8], second: &[u8]| match (left.downcast_exact(), right.downcast_exact()) {
        (_, Some(right)) if first.is_empty() => Ok(Ref::clone(right)),
        (Some(left), _) if second.is_empty() => Ok(Ref::clone(left)),
        _ => Bytes::build(first.len() + second.len(), |target| {
            target[..first.len()].copy_from_slice(first);
            target[first.len()..].copy_from_slice(second);
        }),
    };
    if let (Some(first), Some(second)) =
        (left.downcast_exact::<Bytes>(), right.downcast_exact::<Bytes>())
    {
        return join(first, second);
    }
    let (first, second) = concat_buffers(left, right)?;
    join(&first.read(), &second.read())
}

/// CPython: Objects/bytesobject.c:1489 bytes_repeat
#[slot]
fn bytes_repeat(this: &Ref<Bytes>, count: isize) -> PyResult<Ref<Bytes>> {
    let length = repeated_length(this.len(), count)
        .ok_or_else(|| error!(OverflowError, "repeated bytes are too long"))?;
    if length == this.len() && this.is_exact() {
        return Ok(this.clone());
    }
    if isize::try_from(length + BASIC_SIZE).is_err() {
        return Err(PyErr::no_memory());
    }
    Bytes::build(length, |target| {
        target[..this.len()].copy_from_slice(this);
        repeat_within(target, this.len());
    })
}

/// CPython: Objects/bytesobject.c:1532 bytes_item
#[slot]
fn bytes_item(this: &Ref<Bytes>, index: isize) -> PyResult<u8> {
    ByteString::Bytes(this).item(index)
}

/// CPython: Objects/bytesobject.c:1636 bytes_subscript
#[slot]
fn bytes_subscript(this: &Ref<Bytes>, key: &Object) -> PyResult<Object> {
    ByteString::Bytes(this).subscript(key)
}

/// CPython: Objects/bytesobject.c:1526 bytes_contains
#[slot]
fn bytes_contains(this: &Ref<Bytes>, needle: &Object) -> PyResult<bool> {
    ByteString::Bytes(this).contains(needle)
}

/// CPython: Objects/bytesobject.c:1560 bytes_richcompare
#[slot]
fn bytes_richcompare(left: &Object, right: &Object, op: CompareOp) -> PyResult<Object> {
    if let (Some(left), Some(right)) = (left.downcast::<Bytes>(), right.downcast::<Bytes>()) {
        return Ok(op.apply(&left[..], &right[..]).into());
    }
    if op.is_equality() && right.is_instance::<Str>() {
        warn_of_bytes("Comparison between bytes and string")?;
    } else if op.is_equality() && right.is_instance::<Int>() {
        warn_of_bytes("Comparison between bytes and int")?;
    }
    Ok(not_implemented())
}

/// CPython: Objects/bytesobject.c:1623 bytes_hash
#[slot]
fn bytes_hash(this: &Bytes) -> Hash {
    this.hash()
}

/// CPython: Objects/bytesobject.c:1702 bytes_buffer_getbuffer
#[slot]
fn bytes_getbuffer(this: &Ref<Bytes>, flags: BufferFlags) -> PyResult<Buffer> {
    Buffer::from_bytes(this.as_object(), this, flags)
}

/// CPython: Objects/bytesobject.c:3422 bytes_iter
#[slot]
fn bytes_iter(this: &Object) -> Ref<StringIterator> {
    StringIterator::over(this, &BYTES_ITERATOR_TYPE)
}

/// CPython: Objects/bytesobject.c:2731 bytes_mod
#[slot]
fn bytes_mod(left: &Object, args: &Object) -> PyResult<Object> {
    match left.downcast() {
        Some(left) => format::format(ByteString::Bytes(left), args),
        None => Ok(not_implemented()),
    }
}

/// Gives the same bytes in an object whose class is `bytes` itself.
///
/// CPython: Objects/bytesobject.c:1738 bytes___bytes___impl
#[clinic(__bytes__(self))]
fn bytes_exact(this: ByteString) -> PyResult<Object> {
    this.unchanged()
}

/// CPython: Objects/bytesobject.c:2664 bytes_getnewargs
#[clinic(__getnewargs__(self))]
fn bytes_getnewargs(this: &Bytes) -> PyResult<(Ref<Bytes>,)> {
    Ok((Bytes::try_new(this)?,))
}

/// Reads pairs of hexadecimal digits, between which there may be whitespace.
///
/// CPython: Objects/bytesobject.c:2509 bytes_fromhex_impl
#[clinic(fromhex(cls, string, /))]
fn bytes_fromhex(cls: &Object, string: &Object) -> PyResult<Object> {
    let bytes = Bytes::try_new(&from_hex(string)?)?.into();
    if cls.is(BYTES_TYPE.get()) { Ok(bytes) } else { cls.call(&[bytes]) }
}

/// Gives two hexadecimal digits for each byte.
///
/// `sep` goes between groups of `bytes_per_sep` bytes. They are counted from the right, or from
/// the left if the number is negative.
///
/// ```pycon
/// >>> b'spec!'.hex()
/// '7370656321'
/// >>> b'spec!'.hex(' ')
/// '73 70 65 63 21'
/// >>> b'spec!'.hex('-', 2)
/// '73-7065-6321'
/// >>> b'spec!'.hex('-', -2)
/// '7370-6563-21'
/// ```
///
/// CPython: Objects/bytesobject.c:2655 bytes_hex_impl
#[clinic(hex(self, /, sep=?, bytes_per_sep=1))]
fn bytes_hex(this: ByteString, sep: Option<&Object>, bytes_per_sep: i32) -> PyResult<Ref<Str>> {
    this.hex(sep, bytes_per_sep)
}

/// bytes(iterable_of_ints) -> bytes
/// bytes(string, encoding[, errors]) -> bytes
/// bytes(bytes_or_buffer) -> bytes
/// bytes(int) -> bytes
/// bytes() -> bytes
///
/// An immutable sequence of integers from 0 to 255.
///
/// It is made from such integers, by encoding a string, by copying a buffer, or from a count of
/// zero bytes.
///
/// CPython: Objects/bytesobject.c:3104 PyBytes_Type
#[builtin_type(Bytes, tag = BYTES)]
pub static BYTES_TYPE: BuiltinType = TypeSpec {
    name: "bytes",
    basicsize: BASIC_SIZE,
    itemsize: 1,
    flags: BASETYPE | BYTES_SUBCLASS | MATCH_SELF,
    tp_new: bytes_new,
    tp_repr: bytes_repr,
    tp_str: bytes_str,
    tp_hash: bytes_hash,
    tp_richcompare: bytes_richcompare,
    tp_iter: bytes_iter,
    nb_remainder: bytes_mod,
    sq_length: bytes_length,
    sq_concat: bytes_concat,
    sq_repeat: bytes_repeat,
    sq_item: bytes_item,
    sq_contains: bytes_contains,
    mp_length: bytes_length,
    mp_subscript: bytes_subscript,
    bf_getbuffer: bytes_getbuffer,
    methods: [
        bytes_getnewargs,
        bytes_exact,
        capitalize,
        center,
        count,
        decode,
        endswith,
        expandtabs,
        find,
        bytes_fromhex,
        bytes_hex,
        index,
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
        bytes_partition,
        replace,
        removeprefix,
        removesuffix,
        rfind,
        rindex,
        rjust,
        bytes_rpartition,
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
