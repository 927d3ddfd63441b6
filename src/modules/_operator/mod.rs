//! The `_operator` module: Python's operators as functions.

mod getters;

use std::hint::black_box;

use pyspec_runtime::declare::MethodDef;
use pyspec_runtime::objects::r#abstract::BufferFlags;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::choices;
use pyspec_runtime::python::getargs::check_positional;

/// Defines a function for each row, and lists them ahead of the three that are written out.
macro_rules! operators {
    ($($(#[$($doc:tt)*])* $function:ident: $name:tt($($operand:ident),+) => $value:expr;)*) => {
        $(
            $(#[$($doc)*])*
            #[clinic($name($($operand,)+ /))]
            fn $function($($operand: &Object),+) -> PyResult<Object> {
                Ok($value.into())
            }
        )*

        const METHODS: &[MethodDef] = &[
            $($function::DEF,)*
            operator_compare_digest::DEF,
            operator_length_hint::DEF,
            operator_call::DEF,
        ];
    };
}

operators! {
    /// The value of `bool(a)`.
    ///
    /// CPython: Modules/_operator.c:51 _operator_truth_impl
    operator_truth: truth(a) => a.is_true()?;
    /// The value of `b in a`.
    ///
    /// CPython: Modules/_operator.c:491 _operator_contains_impl
    operator_contains: contains(a, b) => sequence::contains(a, b)?;
    /// The position of the first item of a that is, or equals, b.
    ///
    /// CPython: Modules/_operator.c:508 _operator_indexOf_impl
    operator_index_of: indexOf(a, b) => sequence::index(a, b)?;
    /// How many items of a are, or equal, b.
    ///
    /// CPython: Modules/_operator.c:521 _operator_countOf_impl
    operator_count_of: countOf(a, b) => sequence::count(a, b)?;
    /// The value of `a is b`.
    ///
    /// CPython: Modules/_operator.c:711 _operator_is__impl
    operator_is: is_(a, b) => choices::are_identical(a, b);
    /// The value of `a is not b`.
    ///
    /// CPython: Modules/_operator.c:725 _operator_is_not_impl
    operator_is_not: is_not(a, b) => !choices::are_identical(a, b);
    /// The value of `a is None`.
    ///
    /// CPython: Modules/_operator.c:740 _operator_is_none
    operator_is_none: is_none(a) => a.is_none();
    /// The value of `a is not None`.
    ///
    /// CPython: Modules/_operator.c:754 _operator_is_not_none
    operator_is_not_none: is_not_none(a) => !a.is_none();
    /// The value of `a.__index__()`.
    ///
    /// CPython: Modules/_operator.c:698 _operator_index
    operator_index: index(a) => number::index(a)?;
    /// The value of `a + b`.
    ///
    /// CPython: Modules/_operator.c:68 _operator_add_impl
    operator_add: add(a, b) => number::add(a, b)?;
    /// The value of `a - b`.
    ///
    /// CPython: Modules/_operator.c:81 _operator_sub_impl
    operator_sub: sub(a, b) => number::subtract(a, b)?;
    /// The value of `a * b`.
    ///
    /// CPython: Modules/_operator.c:94 _operator_mul_impl
    operator_mul: mul(a, b) => number::multiply(a, b)?;
    /// The value of `a @ b`.
    ///
    /// CPython: Modules/_operator.c:107 _operator_matmul_impl
    operator_matmul: matmul(a, b) => number::matrix_multiply(a, b)?;
    /// The value of `a // b`.
    ///
    /// CPython: Modules/_operator.c:120 _operator_floordiv_impl
    operator_floordiv: floordiv(a, b) => number::floor_divide(a, b)?;
    /// The value of `a / b`.
    ///
    /// CPython: Modules/_operator.c:133 _operator_truediv_impl
    operator_truediv: truediv(a, b) => number::true_divide(a, b)?;
    /// The value of `a % b`.
    ///
    /// CPython: Modules/_operator.c:146 _operator_mod_impl
    operator_mod: mod(a, b) => number::remainder(a, b)?;
    /// The value of `-a`.
    ///
    /// CPython: Modules/_operator.c:162 _operator_neg
    operator_neg: neg(a) => number::negative(a)?;
    /// The value of `+a`.
    ///
    /// CPython: Modules/_operator.c:175 _operator_pos
    operator_pos: pos(a) => number::positive(a)?;
    /// The value of `abs(a)`.
    ///
    /// CPython: Modules/_operator.c:188 _operator_abs
    operator_abs: abs(a) => number::absolute(a)?;
    /// The value of `~a`.
    ///
    /// CPython: Modules/_operator.c:201 _operator_inv
    operator_inv: inv(a) => number::invert(a)?;
    /// The value of `~a`.
    ///
    /// CPython: Modules/_operator.c:214 _operator_invert
    operator_invert: invert(a) => number::invert(a)?;
    /// The value of `a << b`.
    ///
    /// CPython: Modules/_operator.c:227 _operator_lshift_impl
    operator_lshift: lshift(a, b) => number::lshift(a, b)?;
    /// The value of `a >> b`.
    ///
    /// CPython: Modules/_operator.c:240 _operator_rshift_impl
    operator_rshift: rshift(a, b) => number::rshift(a, b)?;
    /// The value of `not a`.
    ///
    /// CPython: Modules/_operator.c:253 _operator_not__impl
    operator_not: not_(a) => !a.is_true()?;
    /// The value of `a & b`.
    ///
    /// CPython: Modules/_operator.c:266 _operator_and__impl
    operator_and: and_(a, b) => number::and(a, b)?;
    /// The value of `a ^ b`.
    ///
    /// CPython: Modules/_operator.c:279 _operator_xor_impl
    operator_xor: xor(a, b) => number::xor(a, b)?;
    /// The value of `a | b`.
    ///
    /// CPython: Modules/_operator.c:292 _operator_or__impl
    operator_or: or_(a, b) => number::or(a, b)?;
    /// What `a += b` assigns.
    ///
    /// CPython: Modules/_operator.c:305 _operator_iadd_impl
    operator_iadd: iadd(a, b) => number::inplace_add(a, b)?;
    /// What `a -= b` assigns.
    ///
    /// CPython: Modules/_operator.c:318 _operator_isub_impl
    operator_isub: isub(a, b) => number::inplace_subtract(a, b)?;
    /// What `a *= b` assigns.
    ///
    /// CPython: Modules/_operator.c:331 _operator_imul_impl
    operator_imul: imul(a, b) => number::inplace_multiply(a, b)?;
    /// What `a @= b` assigns.
    ///
    /// CPython: Modules/_operator.c:344 _operator_imatmul_impl
    operator_imatmul: imatmul(a, b) => number::inplace_matrix_multiply(a, b)?;
    /// What `a //= b` assigns.
    ///
    /// CPython: Modules/_operator.c:357 _operator_ifloordiv_impl
    operator_ifloordiv: ifloordiv(a, b) => number::inplace_floor_divide(a, b)?;
    /// What `a /= b` assigns.
    ///
    /// CPython: Modules/_operator.c:370 _operator_itruediv_impl
    operator_itruediv: itruediv(a, b) => number::inplace_true_divide(a, b)?;
    /// What `a %= b` assigns.
    ///
    /// CPython: Modules/_operator.c:383 _operator_imod_impl
    operator_imod: imod(a, b) => number::inplace_remainder(a, b)?;
    /// What `a <<= b` assigns.
    ///
    /// CPython: Modules/_operator.c:396 _operator_ilshift_impl
    operator_ilshift: ilshift(a, b) => number::inplace_lshift(a, b)?;
    /// What `a >>= b` assigns.
    ///
    /// CPython: Modules/_operator.c:409 _operator_irshift_impl
    operator_irshift: irshift(a, b) => number::inplace_rshift(a, b)?;
    /// What `a &= b` assigns.
    ///
    /// CPython: Modules/_operator.c:422 _operator_iand_impl
    operator_iand: iand(a, b) => number::inplace_and(a, b)?;
    /// What `a ^= b` assigns.
    ///
    /// CPython: Modules/_operator.c:435 _operator_ixor_impl
    operator_ixor: ixor(a, b) => number::inplace_xor(a, b)?;
    /// What `a |= b` assigns.
    ///
    /// CPython: Modules/_operator.c:448 _operator_ior_impl
    operator_ior: ior(a, b) => number::inplace_or(a, b)?;
    /// The value of `a + b` for two sequences.
    ///
    /// CPython: Modules/_operator.c:461 _operator_concat_impl
    operator_concat: concat(a, b) => sequence::concat(a, b)?;
    /// What `a += b` assigns for two sequences.
    ///
    /// CPython: Modules/_operator.c:474 _operator_iconcat_impl
    operator_iconcat: iconcat(a, b) => sequence::inplace_concat(a, b)?;
    /// The value of `a[b]`.
    ///
    /// CPython: Modules/_operator.c:538 _operator_getitem_impl
    operator_getitem: getitem(a, b) => a.get_item(b)?;
    /// Does `a[b] = c`.
    ///
    /// CPython: Modules/_operator.c:556 _operator_setitem_impl
    operator_setitem: setitem(a, b, c) => a.set_item(b, c)?;
    /// Does `del a[b]`.
    ///
    /// CPython: Modules/_operator.c:572 _operator_delitem_impl
    operator_delitem: delitem(a, b) => a.del_item(b)?;
    /// The value of `a ** b`.
    ///
    /// CPython: Modules/_operator.c:669 _operator_pow_impl
    operator_pow: pow(a, b) => number::power(a, b, &none())?;
    /// What `a **= b` assigns.
    ///
    /// CPython: Modules/_operator.c:682 _operator_ipow_impl
    operator_ipow: ipow(a, b) => number::inplace_power(a, b, &none())?;
    /// The value of `a == b`.
    ///
    /// CPython: Modules/_operator.c:591 _operator_eq_impl
    operator_eq: eq(a, b) => a.rich_compare(b, CompareOp::Eq)?;
    /// The value of `a != b`.
    ///
    /// CPython: Modules/_operator.c:604 _operator_ne_impl
    operator_ne: ne(a, b) => a.rich_compare(b, CompareOp::Ne)?;
    /// The value of `a < b`.
    ///
    /// CPython: Modules/_operator.c:617 _operator_lt_impl
    operator_lt: lt(a, b) => a.rich_compare(b, CompareOp::Lt)?;
    /// The value of `a <= b`.
    ///
    /// CPython: Modules/_operator.c:630 _operator_le_impl
    operator_le: le(a, b) => a.rich_compare(b, CompareOp::Le)?;
    /// The value of `a > b`.
    ///
    /// CPython: Modules/_operator.c:643 _operator_gt_impl
    operator_gt: gt(a, b) => a.rich_compare(b, CompareOp::Gt)?;
    /// The value of `a >= b`.
    ///
    /// CPython: Modules/_operator.c:656 _operator_ge_impl
    operator_ge: ge(a, b) => a.rich_compare(b, CompareOp::Ge)?;
}

/// Takes a time that depends only on the length of `right`.
///
/// CPython: Modules/_operator.c:772 _tscmp
fn equal_in_constant_time(left: &[u8], right: &[u8]) -> bool {
    let (left, difference) = if left.len() == right.len() { (left, 0) } else { (right, 1) };
    let runs = black_box(left).chunks(16).zip(right.chunks(16));
    let differ = |(a, b): (&[u8], &[u8])| a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b));
    runs.map(differ).fold(difference, |difference, bits| black_box(difference | bits)) == 0
}

/// Whether two ASCII strings, or two bytes-like objects, are equal.
///
/// The time that it takes does not tell where they differ, so it can compare secrets.
/// It may still tell their types and lengths.
///
/// CPython: Modules/_operator.c:852 _operator__compare_digest_impl
#[clinic(_compare_digest(a, b, /))]
fn operator_compare_digest(a: &Object, b: &Object) -> PyResult<bool> {
    if let (Some(a), Some(b)) = (a.downcast::<Str>(), b.downcast::<Str>()) {
        if !a.is_ascii() || !b.is_ascii() {
            return Err(type_error!(
                "comparing strings with non-ASCII characters is not supported"
            ));
        }
        return Ok(equal_in_constant_time(a.as_utf8()?.as_bytes(), b.as_utf8()?.as_bytes()));
    }
    if !a.has_buffer() && !b.has_buffer() {
        let (a, b) = (a.type_name(), b.type_name());
        return Err(type_error!(
            "unsupported operand types(s) or combination of types: '{a:.100}' and '{b:.100}'"
        ));
    }
    let (a, b) = (a.get_buffer(BufferFlags::SIMPLE)?, b.get_buffer(BufferFlags::SIMPLE)?);
    Ok(equal_in_constant_time(&a.read(), &b.read()))
}

/// The length of `obj`, or else its own estimate of that, or else `default`.
///
/// CPython: Modules/_operator.c:826 _operator_length_hint_impl
#[clinic(length_hint(obj, default=0, /))]
fn operator_length_hint(object: &Object, default: isize) -> PyResult<isize> {
    // A negative default passes through both casts unchanged.
    Ok(object.length_hint(default as usize)? as isize)
}

/// The value of `obj(*args, **kwargs)`.
///
/// CPython: Modules/_operator.c:928 _operator_call
#[clinic(call(..), signature = "($module, obj, /, *args, **kwargs)")]
fn operator_call(args: Args<'_>) -> PyResult<Object> {
    check_positional("call", args.positional().len(), 1, usize::MAX)?;
    args.values[0].vectorcall(args.skip(1))
}

/// Python's operators as functions: add(x, y) is x + y, and so on.
///
/// CPython: Modules/_operator.c:2016 operatormodule
#[builtin_module]
pub static OPERATOR_MODULE: ModuleDef = ModuleDef {
    name: "_operator",
    methods: METHODS,
    types: [getters::ATTRGETTER_TYPE, getters::ITEMGETTER_TYPE, getters::METHODCALLER_TYPE],
};
