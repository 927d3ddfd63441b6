//! The number protocol: which operand's slot is tried when, and conversions to numbers.
//!
//! A slot serves for both the plain and the reflected method, so it always gets the operands in
//! their written order. Here `None` stands for its `NotImplemented`.

use std::fmt;

use super::BufferFlags;
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::complexobject::Complex;
use crate::objects::stringlib::try_concat;
use crate::objects::typeobject::{BinaryFunc, IndexFunc, Slots, TernaryFunc};
use crate::prelude::*;
use crate::python::_warnings::warn;
use crate::python::observer::{self, Attempt};

/// Picks one slot from a type's table: C's `NB_SLOT`.
pub(super) trait Select<F>: Fn(&Slots) -> &Cell<Option<Slot<F>>> {}

impl<F, T: Fn(&Slots) -> &Cell<Option<Slot<F>>>> Select<F> for T {}

/// Whether the object has any conversion to a number, or is a `complex`.
///
/// CPython: Objects/abstract.c:903 PyNumber_Check
pub fn check(object: &Object) -> bool {
    is_real(object) || object.ty().slots.nb_int.get().is_some() || object.is_instance::<Complex>()
}

/// Whether the object has `__float__` or `__index__`.
pub fn is_real(object: &Object) -> bool {
    object.ty().slots.nb_float.get().is_some() || has_index(object)
}

#[inline]
pub(crate) fn implemented(result: Object) -> Option<Object> {
    if result.is_not_implemented() {
        observer::report(Attempt::Declined);
        return None;
    }
    Some(result)
}

/// The slots of two operands, in the order in which they are tried. The right one goes first if
/// its type is a subclass of the left's, and not at all if it is the same function.
#[inline]
fn candidates<F: Copy>(
    left: &Object,
    right: &Object,
    left_slot: Option<Slot<F>>,
    right_slot: Option<Slot<F>>,
) -> [Option<Slot<F>>; 2] {
    if left_slot == right_slot {
        [left_slot, None]
    } else if left_slot.is_none() || right_slot.is_some() && right.ty().is_subtype(&left.ty()) {
        [right_slot, left_slot]
    } else {
        [left_slot, right_slot]
    }
}

/// CPython: Objects/abstract.c:930 binary_op1
#[inline]
pub(super) fn binary_op1(
    left: &Object,
    right: &Object,
    select: impl Select<BinaryFunc>,
) -> PyResult<Option<Object>> {
    match (select(&left.ty().slots).get(), select(&right.ty().slots).get()) {
        (Some(slot), same) if same == Some(slot) => slot(left, right).map(implemented),
        (left_slot, right_slot) => try_slots(left, right, left_slot, right_slot),
    }
}

fn try_slots(
    left: &Object,
    right: &Object,
    left_slot: Option<Slot<BinaryFunc>>,
    right_slot: Option<Slot<BinaryFunc>>,
) -> PyResult<Option<Object>> {
    let [first, second] = candidates(left, right, left_slot, right_slot);
    if let Some(slot) = first
        && let Some(result) = implemented(slot(left, right)?)
    {
        return Ok(Some(result));
    }
    second.map_or(Ok(None), |slot| slot(left, right).map(implemented))
}

/// Tries the left operand's in-place slot, and then the plain operation.
///
/// CPython: Objects/abstract.c:1218 binary_iop1
#[inline]
pub(super) fn binary_iop1(
    left: &Object,
    right: &Object,
    select_inplace: impl Select<BinaryFunc>,
    select: impl Select<BinaryFunc>,
) -> PyResult<Option<Object>> {
    if let Some(slot) = select_inplace(&left.ty().slots).get()
        && let Some(result) = implemented(slot(left, right)?)
    {
        return Ok(Some(result));
    }
    binary_op1(left, right, select)
}

/// CPython: Objects/abstract.c:989 binop_type_error
#[cold]
fn binop_type_error(left: &Object, right: &Object, symbol: &str) -> PyErr {
    let (left, right) = (left.type_name(), right.type_name());
    type_error!("unsupported operand type(s) for {symbol}: '{left:.100}' and '{right:.100}'")
}

/// Defines the operators that have no fallback on the sequence slots.
///
/// CPython: Objects/abstract.c:1001 binary_op
macro_rules! binary_operators {
    ($($symbol:literal: $name:ident $slot:ident $(, $inplace:ident $inplace_slot:ident)?;)*) => {$(
        pub fn $name(left: &Object, right: &Object) -> PyResult<Object> {
            binary_op1(left, right, |it| &it.$slot)?
                .ok_or_else(|| binop_type_error(left, right, $symbol))
        }

        $(pub fn $inplace(left: &Object, right: &Object) -> PyResult<Object> {
            binary_iop1(left, right, |it| &it.$inplace_slot, |it| &it.$slot)?
                .ok_or_else(|| binop_type_error(left, right, concat!($symbol, "=")))
        })?
    )*};
}

binary_operators! {
    "|": or nb_or, inplace_or nb_inplace_or;
    "^": xor nb_xor, inplace_xor nb_inplace_xor;
    "&": and nb_and, inplace_and nb_inplace_and;
    "<<": lshift nb_lshift, inplace_lshift nb_inplace_lshift;
    ">>": rshift nb_rshift, inplace_rshift nb_inplace_rshift;
    "-": subtract nb_subtract, inplace_subtract nb_inplace_subtract;
    "@": matrix_multiply nb_matrix_multiply, inplace_matrix_multiply nb_inplace_matrix_multiply;
    "//": floor_divide nb_floor_divide, inplace_floor_divide nb_inplace_floor_divide;
    "/": true_divide nb_true_divide, inplace_true_divide nb_inplace_true_divide;
    "%": remainder nb_remainder, inplace_remainder nb_inplace_remainder;
    "divmod()": divmod nb_divmod;
}

/// CPython: Objects/abstract.c:1128 PyNumber_Add
pub fn add(left: &Object, right: &Object) -> PyResult<Object> {
    if let Some(sum) = binary_op1(left, right, |it| &it.nb_add)? {
        return Ok(sum);
    }
    match left.ty().slots.sq_concat.get() {
        Some(concat) => concat(left, right),
        None => Err(binop_type_error(left, right, "+")),
    }
}

/// CPython: Objects/abstract.c:1297 PyNumber_InPlaceAdd
pub fn inplace_add(left: &Object, right: &Object) -> PyResult<Object> {
    if let Some(sum) = binary_iop1(left, right, |it| &it.nb_inplace_add, |it| &it.nb_add)? {
        return Ok(sum);
    }
    let ty = left.ty();
    match ty.slots.sq_inplace_concat.get().or(ty.slots.sq_concat.get()) {
        Some(concat) => concat(left, right),
        None => Err(binop_type_error(left, right, "+=")),
    }
}

/// CPython: Objects/abstract.c:1147 sequence_repeat
fn sequence_repeat(repeat: Slot<IndexFunc>, sequence: &Object, count: &Object) -> PyResult<Object> {
    if !has_index(count) {
        let found = count.type_name();
        return Err(type_error!("can't multiply sequence by non-int of type '{found:.200}'"));
    }
    repeat(sequence, as_isize(count, Some(&exc::OverflowError))?)
}

/// CPython: Objects/abstract.c:1166 PyNumber_Multiply
pub fn multiply(left: &Object, right: &Object) -> PyResult<Object> {
    if let Some(product) = binary_op1(left, right, |it| &it.nb_multiply)? {
        Ok(product)
    } else if let Some(repeat) = left.ty().slots.sq_repeat.get() {
        sequence_repeat(repeat, left, right)
    } else if let Some(repeat) = right.ty().slots.sq_repeat.get() {
        sequence_repeat(repeat, right, left)
    } else {
        Err(binop_type_error(left, right, "*"))
    }
}

/// Unlike `*`, this does not repeat the right operand if the left has a sequence table, which an
/// instance of any class does.
///
/// CPython: Objects/abstract.c:1320 PyNumber_InPlaceMultiply
pub fn inplace_multiply(left: &Object, right: &Object) -> PyResult<Object> {
    let product = binary_iop1(left, right, |it| &it.nb_inplace_multiply, |it| &it.nb_multiply)?;
    let ty = left.ty();
    if let Some(product) = product {
        Ok(product)
    } else if let Some(repeat) = ty.slots.sq_inplace_repeat.get().or(ty.slots.sq_repeat.get()) {
        sequence_repeat(repeat, left, right)
    } else if !sequence::has_methods(&ty)
        && let Some(repeat) = right.ty().slots.sq_repeat.get()
    {
        sequence_repeat(repeat, right, left)
    } else {
        Err(binop_type_error(left, right, "*="))
    }
}

/// The modulus has its turn after the other two operands.
///
/// CPython: Objects/abstract.c:1020 ternary_op
fn ternary_op(
    base: &Object,
    exponent: &Object,
    modulus: &Object,
    symbol: &str,
) -> PyResult<Object> {
    let slot_of = |operand: &Object| operand.ty().slots.nb_power.get();
    let attempt = |slot: Option<Slot<TernaryFunc>>| {
        slot.map_or(Ok(None), |slot| slot(base, exponent, modulus).map(implemented))
    };
    let base_slot = slot_of(base);
    let [first, second] = candidates(base, exponent, base_slot, slot_of(exponent));
    for slot in [first, second] {
        if let Some(result) = attempt(slot)? {
            return Ok(result);
        }
    }
    // A slot that jumped the queue is forgotten, and so can be tried again for the modulus.
    let remembered = [base_slot, if base_slot.is_some() { second } else { first }];
    let modulus_slot = slot_of(modulus).filter(|slot| !remembered.contains(&Some(*slot)));
    attempt(modulus_slot)?.ok_or_else(|| {
        if modulus.is_none() {
            return binop_type_error(base, exponent, symbol);
        }
        let [a, b, c] = [base, exponent, modulus].map(Object::type_name);
        type_error!("unsupported operand type(s) for {symbol}: '{a:.100}', '{b:.100}', '{c:.100}'")
    })
}

/// CPython: Objects/abstract.c:1190 PyNumber_Power
pub fn power(base: &Object, exponent: &Object, modulus: &Object) -> PyResult<Object> {
    ternary_op(base, exponent, modulus, "** or pow()")
}

/// CPython: Objects/abstract.c:1349 PyNumber_InPlacePower
pub fn inplace_power(base: &Object, exponent: &Object, modulus: &Object) -> PyResult<Object> {
    if let Some(slot) = base.ty().slots.nb_inplace_power.get()
        && let Some(result) = implemented(slot(base, exponent, modulus)?)
    {
        return Ok(result);
    }
    ternary_op(base, exponent, modulus, "**=")
}

/// CPython: Objects/abstract.c:1364 UNARY_FUNC
macro_rules! unary_operators {
    ($($description:literal: $name:ident $slot:ident;)*) => {$(
        pub fn $name(operand: &Object) -> PyResult<Object> {
            match operand.ty().slots.$slot.get() {
                Some(slot) => slot(operand),
                None => Err(bad_operand($description, operand)),
            }
        }
    )*};
}

unary_operators! {
    "unary -": negative nb_negative;
    "unary +": positive nb_positive;
    "unary ~": invert nb_invert;
    "abs()": absolute nb_absolute;
}

#[cold]
fn bad_operand(description: &str, operand: &Object) -> PyErr {
    type_error!("bad operand type for {description}: '{:.200}'", operand.type_name())
}

/// CPython: Objects/abstract.c:1388 PyIndex_Check
#[inline]
pub fn has_index(object: &Object) -> bool {
    object.is_exact::<Int>() || object.ty().slots.nb_index.get().is_some()
}

/// Checks that a conversion `method` returned a `T`, and warns if it is of a subclass. The name
/// of the type that it did return is cut to `width`.
pub(crate) fn check_conversion<T: Payload>(
    result: Object,
    method: impl fmt::Display,
    width: usize,
) -> PyResult<Ref<T>> {
    let expected = T::builtin_type().spec.name;
    let complaint = |result: &Object| {
        format!("{method} returned non-{expected} (type {:.width$})", result.type_name())
    };
    let result = result.into_downcast::<T>().map_err(|it| type_error!("{}", complaint(&it)))?;
    if !result.is_exact() {
        let complaint = complaint(result.as_object());
        let message = format_args!(
            "{complaint}.  The ability to return an instance of a strict subclass of {expected} \
             is deprecated, and may be removed in a future version of Python."
        );
        warn(&exc::DeprecationWarning, 1, message)?;
    }
    Ok(result)
}

/// As [`index`], but the result may be of a subclass of `int`.
///
/// CPython: Objects/abstract.c:1400 _PyNumber_Index
#[inline]
pub fn index_inexact(object: &Object) -> PyResult<Ref<Int>> {
    object.downcast::<Int>().map_or_else(|| call_index(object), |int| Ok(int.clone()))
}

fn call_index(object: &Object) -> PyResult<Ref<Int>> {
    let Some(index) = object.ty().slots.nb_index.get() else {
        let found = object.type_name();
        return Err(type_error!("'{found:.200}' object cannot be interpreted as an integer"));
    };
    check_conversion(index(object)?, "__index__", 200)
}

/// Python's `operator.index()`.
///
/// CPython: Objects/abstract.c:1446 PyNumber_Index
#[inline]
pub fn index(object: &Object) -> PyResult<Ref<Int>> {
    Ok(index_inexact(object)?.into_exact())
}

/// Without an exception type, a value that does not fit is clamped.
///
/// CPython: Objects/abstract.c:1458 PyNumber_AsSsize_t
#[inline]
pub fn as_isize(object: &Object, overflow: Option<&'static BuiltinType>) -> PyResult<isize> {
    match object.downcast::<Int>().and_then(|int| int.small()) {
        Some(value) => Ok(value as isize),
        None => other_as_isize(object, overflow),
    }
}

fn other_as_isize(object: &Object, overflow: Option<&'static BuiltinType>) -> PyResult<isize> {
    let value = index_inexact(object)?;
    if let (None, Some(kind)) = (value.small(), overflow) {
        let found = object.type_name();
        let message = format_args!("cannot fit '{found:.200}' into an index-sized integer");
        return Err(PyErr::format(kind, message));
    }
    Ok(value.saturating_i64() as isize)
}

/// Python's `int()` with one argument.
///
/// CPython: Objects/abstract.c:1509 PyNumber_Long
pub fn long(object: &Object) -> PyResult<Ref<Int>> {
    if let Some(int) = object.downcast_exact::<Int>() {
        Ok(int.clone())
    } else if let Some(convert) = object.ty().slots.nb_int.get() {
        Ok(check_conversion::<Int>(convert(object)?, "__int__", 200)?.into_exact())
    } else if has_index(object) {
        index(object)
    } else if let Some(text) = object.downcast::<Str>() {
        Int::parse_str(text, 10)
    } else {
        parse_bytes_like(object, |text| Int::parse(text, 10)).unwrap_or_else(|| {
            Err(type_error!(
                "int() argument must be a string, a bytes-like object or a real number, not '{:.200}'",
                object.type_name()
            ))
        })
    }
}

/// Lends `parse` the text of a number, with the digits and spaces of any script made ASCII.
pub(crate) fn parse_text<T>(text: &Ref<Str>, parse: impl FnOnce(&[u8]) -> T) -> T {
    match text.as_ascii() {
        Some(ascii) => parse(ascii.as_bytes()),
        None => parse(text.decimal_and_space_to_ascii().as_ascii().unwrap_or_default().as_bytes()),
    }
}

/// Lends `parse` the contents of a bytes-like object. `None` if getting them fails in any way.
pub(crate) fn parse_bytes_like<T>(
    object: &Object,
    parse: impl FnOnce(&[u8]) -> PyResult<T>,
) -> Option<PyResult<T>> {
    if let Some(bytes) = object.downcast::<Bytes>() {
        return Some(parse(bytes));
    }
    let copy = match object.downcast::<ByteArray>() {
        Some(array) => try_concat(&[&array.bytes()]),
        None => object.get_buffer(BufferFlags::SIMPLE).ok()?.to_vec(),
    };
    Some(copy.and_then(|copy| parse(&copy)))
}

/// Python's `float()` with one argument.
///
/// CPython: Objects/abstract.c:1592 PyNumber_Float
pub fn float(object: &Object) -> PyResult<Ref<Float>> {
    if let Some(float) = object.downcast_exact::<Float>() {
        Ok(float.clone())
    } else if let Some(float) = call_float(object)? {
        Ok(float.into_exact())
    } else if let Some(float) = object.downcast::<Float>() {
        Ok(Float::new(float.0))
    } else {
        Float::from_string(object)
    }
}

/// Converts through `__float__` or else `__index__`. `None` if the object has neither.
pub(crate) fn call_float(object: &Object) -> PyResult<Option<Ref<Float>>> {
    let ty = object.ty();
    if let Some(convert) = ty.slots.nb_float.get() {
        let method = fmt::from_fn(|f| write!(f, "{:.50}.__float__", object.type_name()));
        return check_conversion(convert(object)?, method, 50).map(Some);
    }
    if has_index(object) {
        return Ok(Some(Float::new(index_inexact(object)?.to_f64()?)));
    }
    Ok(None)
}

/// Python's `bin()`, `oct()` and `hex()`.
///
/// CPython: Objects/abstract.c:1653 PyNumber_ToBase
pub fn to_base(object: &Object, base: u32) -> PyResult<Ref<Str>> {
    Ok(Str::new(&index_inexact(object)?.format(base)?))
}
