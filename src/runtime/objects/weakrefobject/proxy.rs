//! Weak proxies, which pass nearly every operation on to their target.

use super::{WeakRef, describe};
use crate::prelude::*;

pub(super) fn is_proxy_type(ty: &Ref<Type>) -> bool {
    ty.is(PROXY_TYPE.get()) || ty.is(CALLABLE_PROXY_TYPE.get())
}

/// The target of a proxy. Any other object stands for itself.
///
/// CPython: Objects/weakrefobject.c:524 proxy_check_ref
fn unwrap(object: &Object) -> PyResult<Object> {
    let Some(proxy) = object.downcast::<WeakRef>().filter(|it| is_proxy_type(&it.ty())) else {
        return Ok(object.clone());
    };
    proxy.get().ok_or_else(|| error!(ReferenceError, "weakly-referenced object no longer exists"))
}

/// CPython: Objects/weakrefobject.c:605 proxy_repr
#[slot]
fn proxy_repr(this: &Ref<WeakRef>) -> PyResult<Ref<Str>> {
    let target = describe(this.get().as_ref())?;
    try_format!("<weakproxy at {:#x}; {target}>", this.as_object().address())
}

/// CPython: Objects/weakrefobject.c:602 proxy_call
#[slot]
fn proxy_call(this: &Object, args: Args<'_>) -> PyResult<Object> {
    unwrap(this)?.vectorcall(args)
}

/// CPython: Objects/weakrefobject.c:600 proxy_getattr
#[slot]
fn proxy_getattr(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    unwrap(this)?.get_attr(name)
}

/// CPython: Objects/weakrefobject.c:625 proxy_setattr
#[slot]
fn proxy_setattr(this: &Object, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    match value {
        Some(value) => unwrap(this)?.set_attr(name, value),
        None => unwrap(this)?.del_attr(name),
    }
}

/// CPython: Objects/weakrefobject.c:637 proxy_richcompare
#[slot]
fn proxy_richcompare(this: &Object, other: &Object, op: CompareOp) -> PyResult<Object> {
    unwrap(this)?.rich_compare(&unwrap(other)?, op)
}

/// CPython: Objects/weakrefobject.c:684 proxy_bool
#[slot]
fn proxy_bool(this: &Object) -> PyResult<bool> {
    unwrap(this)?.is_true()
}

/// CPython: Objects/weakrefobject.c:706 proxy_contains
#[slot]
fn proxy_contains(this: &Object, item: &Object) -> PyResult<bool> {
    sequence::contains(&unwrap(this)?, item)
}

/// CPython: Objects/weakrefobject.c:720 proxy_length
#[slot]
fn proxy_length(this: &Object) -> PyResult<usize> {
    unwrap(this)?.length()
}

/// Unlike reading an item, this does not unwrap a key that is a proxy.
///
/// CPython: Objects/weakrefobject.c:734 proxy_setitem
#[slot]
fn proxy_setitem(this: &Object, key: &Object, value: Option<&Object>) -> PyResult<()> {
    match value {
        Some(value) => unwrap(this)?.set_item(key, value),
        None => unwrap(this)?.del_item(key),
    }
}

/// CPython: Objects/weakrefobject.c:765 proxy_iternext
#[slot]
fn proxy_iternext(this: &Object) -> PyResult<Option<Object>> {
    let target = unwrap(this)?;
    if !target.is_iterator() {
        let found = target.type_name();
        return Err(type_error!("Weakref proxy referenced a non-iterator '{found:.200}' object"));
    }
    target.iter_next()
}

/// CPython: Objects/weakrefobject.c:784 proxy_bytes
#[clinic(__bytes__(self, /))]
fn proxy_bytes(this: &Object) -> PyResult<Object> {
    unwrap(this)?.call_method(id!(__bytes__), &[])
}

/// CPython: Objects/weakrefobject.c:785 proxy_reversed
#[clinic(__reversed__(self, /))]
fn proxy_reversed(this: &Object) -> PyResult<Object> {
    unwrap(this)?.call_method(id!(__reversed__), &[])
}

/// Defines a slot that unwraps each operand and then applies a generic operation.
macro_rules! forward {
    ($function:ident($($operand:ident),+) => $operation:path) => {
        #[slot]
        fn $function($($operand: &Object),+) -> PyResult<Object> {
            Ok($operation($(&unwrap($operand)?),+)?.into())
        }
    };
}

/// Declares both types of proxy from the table of the slots that only forward.
macro_rules! proxy_types {
    ($($operands:tt { $($slot:ident: $function:ident => $operation:path;)* })*) => {
        $($(forward!($function $operands => $operation);)*)*

        proxy_type! {
            /// CPython: Objects/weakrefobject.c:852 _PyWeakref_ProxyType
            PROXY_TYPE = "weakref.ProxyType",
            methods: [proxy_bytes, proxy_reversed],
            $($($slot: $function,)*)*
        }

        proxy_type! {
            /// CPython: Objects/weakrefobject.c:887 _PyWeakref_CallableProxyType
            CALLABLE_PROXY_TYPE = "weakref.CallableProxyType",
            tp_call: proxy_call,
            $($($slot: $function,)*)*
        }
    };
}

macro_rules! proxy_type {
    (#[$($doc:tt)*] $ty:ident = $name:literal, $($entries:tt)*) => {
        #[$($doc)*]
        #[builtin_type(shares = WeakRef)]
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 64,
            flags: HAVE_GC | DISALLOW_INSTANTIATION,
            tp_repr: proxy_repr,
            tp_getattro: proxy_getattr,
            tp_setattro: proxy_setattr,
            tp_richcompare: proxy_richcompare,
            tp_iternext: proxy_iternext,
            nb_bool: proxy_bool,
            mp_length: proxy_length,
            mp_ass_subscript: proxy_setitem,
            sq_length: proxy_length,
            sq_contains: proxy_contains,
            $($entries)*
        };
    };
}

proxy_types! {
    (operand) {
        tp_str: proxy_str => Object::str;
        nb_negative: proxy_neg => number::negative;
        nb_positive: proxy_pos => number::positive;
        nb_absolute: proxy_abs => number::absolute;
        nb_invert: proxy_invert => number::invert;
        nb_int: proxy_int => number::long;
        nb_float: proxy_float => number::float;
        nb_index: proxy_index => number::index;
        tp_iter: proxy_iter => Object::get_iter;
    }
    (left, right) {
        nb_add: proxy_add => number::add;
        nb_inplace_add: proxy_iadd => number::inplace_add;
        nb_subtract: proxy_sub => number::subtract;
        nb_inplace_subtract: proxy_isub => number::inplace_subtract;
        nb_multiply: proxy_mul => number::multiply;
        nb_inplace_multiply: proxy_imul => number::inplace_multiply;
        nb_floor_divide: proxy_floor_div => number::floor_divide;
        nb_inplace_floor_divide: proxy_ifloor_div => number::inplace_floor_divide;
        nb_true_divide: proxy_true_div => number::true_divide;
        nb_inplace_true_divide: proxy_itrue_div => number::inplace_true_divide;
        nb_remainder: proxy_mod => number::remainder;
        nb_inplace_remainder: proxy_imod => number::inplace_remainder;
        nb_lshift: proxy_lshift => number::lshift;
        nb_inplace_lshift: proxy_ilshift => number::inplace_lshift;
        nb_rshift: proxy_rshift => number::rshift;
        nb_inplace_rshift: proxy_irshift => number::inplace_rshift;
        nb_xor: proxy_xor => number::xor;
        nb_inplace_xor: proxy_ixor => number::inplace_xor;
        nb_matrix_multiply: proxy_matmul => number::matrix_multiply;
        nb_inplace_matrix_multiply: proxy_imatmul => number::inplace_matrix_multiply;
        nb_and: proxy_and => number::and;
        nb_inplace_and: proxy_iand => number::inplace_and;
        nb_or: proxy_or => number::or;
        nb_inplace_or: proxy_ior => number::inplace_or;
        nb_divmod: proxy_divmod => number::divmod;
        mp_subscript: proxy_getitem => Object::get_item;
    }
    (base, exponent, modulus) {
        nb_power: proxy_pow => number::power;
        nb_inplace_power: proxy_ipow => number::inplace_power;
    }
}
