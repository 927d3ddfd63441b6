//! The type `int`: its constructor, methods and attributes.

use super::ByteOrder;
use super::arithmetic::*;
use crate::objects::bytearrayobject::ByteArray;
use crate::prelude::*;
use crate::python::formatter_unicode::format_int;
use crate::python::getargs::check_positional;

/// CPython: Objects/longobject.c:2243 long_to_decimal_string
#[slot]
fn long_repr(this: &Int) -> PyResult<Ref<Str>> {
    Ok(Str::new(&this.format(10)?))
}

#[slot]
fn long_hash(this: &Int) -> Hash {
    this.hash()
}

/// This integer, as an exact int.
///
/// CPython: Objects/longobject.c:5636 long_long
#[slot]
fn long_long(this: &Ref<Int>) -> Ref<Int> {
    this.clone().into_exact()
}

/// CPython: Objects/longobject.c:5855 long_float
#[slot]
fn long_float(this: &Int) -> PyResult<f64> {
    this.to_f64()
}

/// CPython: Objects/longobject.c:5876 long_new_impl
#[clinic(int(cls, x=0, /, base=10), new = INT_TYPE, signature = None)]
fn long_new(cls: &Ref<Type>, x: Option<&Object>, base: Option<&Object>) -> PyResult<Ref<Int>> {
    let value = match (x, base) {
        (None, None) => Int::new(0),
        (None, Some(_)) => return Err(type_error!("int() missing string argument")),
        (Some(x), None) => number::long(x)?,
        (Some(x), Some(base)) => parse_in_base(x, base)?,
    };
    if cls.is(INT_TYPE.get()) {
        return Ok(value);
    }
    value.check_room().map(|()| Ref::with_type(cls, Int::clone(&value)))
}

fn parse_in_base(text: &Object, base: &Object) -> PyResult<Ref<Int>> {
    let base @ (0 | 2..=36) = number::as_isize(base, None)? else {
        return Err(value_error!("int() base must be >= 2 and <= 36, or 0"));
    };
    if let Some(text) = text.downcast::<Str>() {
        Int::parse_str(text, base as u32)
    } else if let Some(bytes) = text.downcast::<Bytes>() {
        Int::parse(bytes, base as u32)
    } else if let Some(array) = text.downcast::<ByteArray>() {
        Int::parse(&array.bytes(), base as u32)
    } else {
        Err(type_error!("int() can't convert non-string with explicit base"))
    }
}

/// CPython: Objects/longobject.c:6425 long_vectorcall
#[slot]
fn long_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    if args.has_keywords() {
        return long_new::call(cls.as_object(), args);
    }
    check_positional("int", args.values.len(), 0, 2)?;
    Ok(long_new(cls, args.values.first(), args.values.get(1))?.into())
}

/// CPython: Objects/longobject.c:5962 int___getnewargs___impl
#[clinic(__getnewargs__(self))]
fn int_getnewargs(this: &Int) -> (Ref<Int>,) {
    (this.copy(),)
}

/// Always 0, since an integer is real.
///
/// CPython: Objects/longobject.c:5969 long_get0
#[slot]
fn long_get0(_this: &Object) -> i64 {
    0
}

/// Always 1, since an integer is whole.
///
/// CPython: Objects/longobject.c:5975 long_get1
#[slot]
fn long_get1(_this: &Object) -> i64 {
    1
}

/// Writes the integer as a format specification says.
///
/// CPython: Objects/longobject.c:5990 int___format___impl
#[clinic(__format__(self, format_spec, /))]
fn int_format(this: &Ref<Int>, format_spec: &Str) -> PyResult<Ref<Str>> {
    format_int(this, format_spec)
}

/// Rounds half to even, to a multiple of 10 ** -ndigits. The result is always an int.
///
/// CPython: Objects/longobject.c:6110 int___round___impl
#[clinic(__round__(self, ndigits=None, /))]
fn int_round(this: &Ref<Int>, ndigits: Option<&Object>) -> PyResult<Ref<Int>> {
    let ndigits = ndigits.map(number::index_inexact).transpose()?;
    let Some(ndigits) = ndigits.filter(|ndigits| ndigits.is_negative()) else {
        return Ok(long_long(this));
    };
    let unit = Int::Small(10).power(&ndigits.negate())?;
    Ok(this.subtract(&this.divmod_near(&unit)?.1))
}

/// Gives the number of bytes that CPython needs for this integer.
///
/// CPython: Objects/longobject.c:6177 int___sizeof___impl
#[clinic(__sizeof__(self))]
fn int_sizeof(this: &Ref<Int>) -> usize {
    let ty = this.ty();
    ty.basicsize() + ty.itemsize() * this.digit_count().max(1) as usize
}

/// Counts the binary digits of the absolute value. Zero has none.
///
/// ```pycon
/// >>> [n.bit_length() for n in (0, 1, 255, -256)]
/// [0, 1, 8, 9]
/// ```
///
/// CPython: Objects/longobject.c:6198 int_bit_length_impl
#[clinic(bit_length(self))]
fn int_bit_length(this: &Int) -> u64 {
    this.bit_length()
}

/// Counts the binary digits of the absolute value that are 1.
///
/// ```pycon
/// >>> [n.bit_count() for n in (0, 0b101101, -255)]
/// [0, 4, 8]
/// ```
///
/// CPython: Objects/longobject.c:6230 int_bit_count_impl
#[clinic(bit_count(self))]
fn int_bit_count(this: &Int) -> u64 {
    match this {
        Int::Small(value) => value.unsigned_abs().count_ones().into(),
        Int::Big(value) => value.magnitude().count_ones(),
    }
}

/// Gives the integer as a numerator and a denominator, which is 1.
///
/// ```pycon
/// >>> (-42).as_integer_ratio()
/// (-42, 1)
/// ```
///
/// CPython: Objects/longobject.c:6263 int_as_integer_ratio_impl
#[clinic(as_integer_ratio(self))]
fn int_as_integer_ratio(this: &Ref<Int>) -> (Ref<Int>, i64) {
    (long_long(this), 1)
}

fn byte_order(name: &Str) -> PyResult<ByteOrder> {
    match name {
        _ if name == "little" => Ok(ByteOrder::Little),
        _ if name == "big" => Ok(ByteOrder::Big),
        _ => Err(value_error!("byteorder must be either 'little' or 'big'")),
    }
}

/// Encodes the integer in exactly `length` bytes, or raises OverflowError.
///
/// The most significant byte comes first if `byteorder` is 'big', and last if it is 'little'.
/// A negative integer needs `signed`, which selects two's complement.
///
/// CPython: Objects/longobject.c:6300 int_to_bytes_impl
#[clinic(to_bytes(self, length=1, byteorder="big", *, signed=False))]
fn int_to_bytes(this: &Int, length: isize, byteorder: &Str, signed: bool) -> PyResult<Ref<Bytes>> {
    let order = byte_order(byteorder)?;
    let length =
        length.try_into().map_err(|_| value_error!("length argument must be non-negative"))?;
    if length == 0 {
        return this.write_bytes(&mut [], order, signed).map(|()| Bytes::empty());
    }
    let mut written = Ok(());
    let bytes = Bytes::build(length, |bytes| written = this.write_bytes(bytes, order, signed))?;
    written.map(|()| bytes)
}

/// Decodes an integer from a bytes-like object, or from an iterable of byte values.
///
/// The most significant byte comes first if `byteorder` is 'big', and last if it is 'little'.
/// With `signed`, the bytes are read as two's complement.
///
/// CPython: Objects/longobject.c:6364 int_from_bytes_impl
#[clinic(from_bytes(cls, bytes, byteorder="big", *, signed=False))]
fn int_from_bytes(cls: &Object, bytes: &Object, byteorder: &Str, signed: bool) -> PyResult<Object> {
    let order = byte_order(byteorder)?;
    let bytes = bytes.bytes()?;
    let value = Int::try_from_bytes(&bytes, order, signed)?.into();
    if cls.is(INT_TYPE.get()) { Ok(value) } else { cls.call(&[value]) }
}

/// Gives the same integer, which this operation does not change.
///
/// CPython: Objects/longobject.c:6400 long_long_meth
#[clinic(conjugate(self))]
fn long_long_meth(this: &Ref<Int>) -> Ref<Int> {
    long_long(this)
}

/// Always True, so that an int can stand in for a float.
///
/// CPython: Objects/longobject.c:6418 int_is_integer_impl
#[clinic(is_integer(self))]
fn int_is_integer(_this: &Object) -> bool {
    true
}

/// int([x]) -> integer
/// int(x, base=10) -> integer
///
/// A whole number of any size. With no argument, it is 0.
///
/// A number is converted by its `__int__` or `__index__`, so a float loses its fraction. A str,
/// bytes or bytearray is read as digits in a base from 2 to 36, with an optional sign and white
/// space around them. With base 0, a prefix chooses the base, as in source code.
///
/// ```pycon
/// >>> int(-2.9), int(" 1_000 "), int("zz", 36), int("0o17", base=0)
/// (-2, 1000, 1295, 15)
/// ```
///
/// CPython: Objects/longobject.c:6543 PyLong_Type
#[builtin_type(Int, tag = INT)]
pub static INT_TYPE: BuiltinType = TypeSpec {
    name: "int",
    basicsize: 24,
    itemsize: 4,
    flags: BASETYPE | LONG_SUBCLASS | MATCH_SELF,
    tp_repr: long_repr,
    tp_hash: long_hash,
    tp_richcompare: long_richcompare,
    tp_new: long_new,
    tp_vectorcall: long_vectorcall,
    nb_add: long_add,
    nb_subtract: long_sub,
    nb_multiply: long_mul,
    nb_remainder: long_mod,
    nb_divmod: long_divmod,
    nb_power: long_pow,
    nb_negative: long_neg,
    nb_positive: long_long,
    nb_absolute: long_abs,
    nb_bool: long_bool,
    nb_invert: long_invert,
    nb_lshift: long_lshift,
    nb_rshift: long_rshift,
    nb_and: long_and,
    nb_xor: long_xor,
    nb_or: long_or,
    nb_int: long_long,
    nb_float: long_float,
    nb_floor_divide: long_div,
    nb_true_divide: long_true_divide,
    nb_index: long_long,
    methods: [
        long_long_meth,
        int_bit_length,
        int_bit_count,
        int_to_bytes,
        int_from_bytes,
        int_as_integer_ratio,
        long_long_meth::DEF.named("__trunc__"),
        long_long_meth::DEF.named("__floor__"),
        long_long_meth::DEF.named("__ceil__"),
        int_round,
        int_getnewargs,
        int_format,
        int_sizeof,
        int_is_integer,
    ],
    getset: [
        ("real", long_long),
        ("imag", long_get0),
        ("numerator", long_long),
        ("denominator", long_get1),
    ],
};
