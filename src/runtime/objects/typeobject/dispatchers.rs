//! The slots of a class, each of which calls the special methods that stand for it.

use std::slice::from_ref;

use super::AnySlot;
use super::special::{
    Special, bind_method, call_method, call_method_with, call_unless_none, lookup_maybe_method,
};
use crate::objects::descrobject::WrapperDescriptor;
use crate::objects::iterobject;
use crate::objects::object::{generic_get_attr, generic_get_optional_attr, hash_not_implemented};
use crate::prelude::*;
use crate::python::errors::Catch;
use crate::python::observer::{self, Attempt};

/// C's `SLOT0` and `SLOT1`: slots that do nothing but call one method.
macro_rules! plain_slots {
    ($($function:ident($($argument:ident)?) = $method:ident;)*) => {$(
        #[slot]
        pub fn $function(this: &Object, $($argument: &Object)?) -> PyResult<Object> {
            call_method(this, id!($method), plain_slots!(@arguments $($argument)?))
        }
    )*};
    (@arguments) => { &[] };
    (@arguments $argument:ident) => { from_ref($argument) };
}

plain_slots! {
    slot_tp_str() = __str__;
    slot_nb_negative() = __neg__;
    slot_nb_positive() = __pos__;
    slot_nb_absolute() = __abs__;
    slot_nb_invert() = __invert__;
    slot_nb_int() = __int__;
    slot_nb_float() = __float__;
    slot_nb_index() = __index__;
    slot_mp_subscript(key) = __getitem__;
    slot_nb_inplace_add(other) = __iadd__;
    slot_nb_inplace_subtract(other) = __isub__;
    slot_nb_inplace_multiply(other) = __imul__;
    slot_nb_inplace_matrix_multiply(other) = __imatmul__;
    slot_nb_inplace_remainder(other) = __imod__;
    slot_nb_inplace_lshift(other) = __ilshift__;
    slot_nb_inplace_rshift(other) = __irshift__;
    slot_nb_inplace_and(other) = __iand__;
    slot_nb_inplace_xor(other) = __ixor__;
    slot_nb_inplace_or(other) = __ior__;
    slot_nb_inplace_floor_divide(other) = __ifloordiv__;
    slot_nb_inplace_true_divide(other) = __itruediv__;
}

/// A binary operator, as classes define it.
struct Operator {
    method: &'static Ref<Str>,
    reflected: &'static Ref<Str>,
    /// Whether a type's slot for this operator is the one that calls the methods.
    dispatches: fn(&Type) -> bool,
}

impl Operator {
    /// Tries the left operand's method and then the right one's reflection. The right goes first
    /// if it is of a subclass that overrides the reflection.
    ///
    /// CPython: Objects/typeobject.c:9971 SLOT1BINFULL
    fn apply(&self, left: &Object, right: &Object, modulus: Option<&Object>) -> PyResult<Object> {
        let attempt = |this: &Object, name, other: &Object| {
            let result = match modulus {
                None => this.maybe_call_special(name, from_ref(other)),
                Some(modulus) => this.maybe_call_special(name, args![other, modulus]),
            };
            result.map(|result| result.filter(|result| !result.is_not_implemented()))
        };
        let same_type = || right.has_type(&left.ty());
        let mut try_right = !same_type() && (self.dispatches)(&right.ty());
        if (self.dispatches)(&left.ty()) {
            if try_right
                && right.type_check(&left.ty())
                && method_is_overloaded(left, right, self.reflected)?
            {
                if let Some(result) = attempt(right, self.reflected, left)? {
                    return Ok(result);
                }
                try_right = false;
            }
            if let Some(result) = attempt(left, self.method, right)? {
                return Ok(result);
            }
            try_right &= !same_type();
        }
        let result = if try_right { attempt(right, self.reflected, left)? } else { None };
        Ok(result.unwrap_or_else(not_implemented))
    }
}

/// CPython: Objects/typeobject.c:9941 method_is_overloaded
fn method_is_overloaded(left: &Object, right: &Object, name: &Ref<Str>) -> PyResult<bool> {
    let Some(of_right) = right.ty().as_object().get_optional_attr(name)? else { return Ok(false) };
    match left.ty().as_object().get_optional_attr(name)? {
        Some(of_left) => of_left.rich_compare_bool(&of_right, CompareOp::Ne),
        None => Ok(true),
    }
}

macro_rules! operator {
    ($function:ident, $slot:ident, $method:ident, $reflected:ident) => {
        Operator {
            method: id!($method),
            reflected: id!($reflected),
            dispatches: |ty| ty.slots.$slot.get().is_some_and(|slot| slot.is::<$function>()),
        }
    };
}

/// C's `SLOT1BIN`.
macro_rules! binary_slots {
    ($($function:ident: $slot:ident = $method:ident, $reflected:ident;)*) => {$(
        #[slot]
        pub(super) fn $function(left: &Object, right: &Object) -> PyResult<Object> {
            operator!($function, $slot, $method, $reflected).apply(left, right, None)
        }
    )*};
}

binary_slots! {
    slot_nb_add: nb_add = __add__, __radd__;
    slot_nb_subtract: nb_subtract = __sub__, __rsub__;
    slot_nb_multiply: nb_multiply = __mul__, __rmul__;
    slot_nb_matrix_multiply: nb_matrix_multiply = __matmul__, __rmatmul__;
    slot_nb_remainder: nb_remainder = __mod__, __rmod__;
    slot_nb_divmod: nb_divmod = __divmod__, __rdivmod__;
    slot_nb_lshift: nb_lshift = __lshift__, __rlshift__;
    slot_nb_rshift: nb_rshift = __rshift__, __rrshift__;
    slot_nb_and: nb_and = __and__, __rand__;
    slot_nb_xor: nb_xor = __xor__, __rxor__;
    slot_nb_or: nb_or = __or__, __ror__;
    slot_nb_floor_divide: nb_floor_divide = __floordiv__, __rfloordiv__;
    slot_nb_true_divide: nb_true_divide = __truediv__, __rtruediv__;
}

/// CPython: Objects/typeobject.c:10149 slot_nb_power
#[slot]
pub(super) fn slot_nb_power(
    base: &Object,
    exponent: &Object,
    modulus: &Object,
) -> PyResult<Object> {
    let modulus = (!modulus.is_none()).then_some(modulus);
    operator!(slot_nb_power, nb_power, __pow__, __rpow__).apply(base, exponent, modulus)
}

/// CPython: Objects/typeobject.c:10270 slot_nb_inplace_power
#[slot]
pub(super) fn slot_nb_inplace_power(
    this: &Object,
    exponent: &Object,
    _modulus: &Object,
) -> PyResult<Object> {
    call_method(this, id!(__ipow__), from_ref(exponent))
}

/// CPython: Objects/typeobject.c:10202 slot_nb_bool
#[slot]
pub(super) fn slot_nb_bool(this: &Object) -> PyResult<bool> {
    match call_unless_none(this, id!(__bool__), &[])? {
        Special::Returned(value) => value.as_bool().ok_or_else(|| {
            type_error!("__bool__ should return bool, returned {}", value.type_name())
        }),
        Special::Blocked => {
            Err(type_error!("'{:.200}' cannot be interpreted as a boolean", this.type_name()))
        }
        Special::Missing => {
            this.maybe_call_special(id!(__len__), &[])?.map_or(Ok(true), |length| length.is_true())
        }
    }
}

/// CPython: Objects/typeobject.c:10018 slot_sq_length
#[slot]
pub(super) fn slot_sq_length(this: &Object) -> PyResult<usize> {
    let length = number::index(&call_method(this, id!(__len__), &[])?)?;
    if length.is_negative() {
        return Err(value_error!("__len__() should return >= 0"));
    }
    Ok(number::as_isize(length.as_object(), Some(&exc::OverflowError))? as usize)
}

/// CPython: Objects/typeobject.c:10046 slot_sq_item
#[slot]
pub(super) fn slot_sq_item(this: &Object, index: isize) -> PyResult<Object> {
    slot_mp_subscript(this, &index.into())
}

/// Calls the method that sets, or the one that deletes if there is no value.
fn assign(
    this: &Object,
    [set, delete]: [&Ref<Str>; 2],
    key: &Object,
    value: Option<&Object>,
) -> PyResult<()> {
    match value {
        Some(value) => call_method(this, set, args![key, value]).map(drop),
        None => call_method(this, delete, from_ref(key)).map(drop),
    }
}

/// CPython: Objects/typeobject.c:10059 slot_sq_ass_item
#[slot]
pub(super) fn slot_sq_ass_item(
    this: &Object,
    index: isize,
    value: Option<&Object>,
) -> PyResult<()> {
    slot_mp_ass_subscript(this, &index.into(), value)
}

/// CPython: Objects/typeobject.c:10116 slot_mp_ass_subscript
#[slot]
pub(super) fn slot_mp_ass_subscript(
    this: &Object,
    key: &Object,
    value: Option<&Object>,
) -> PyResult<()> {
    assign(this, [id!(__setitem__), id!(__delitem__)], key, value)
}

/// CPython: Objects/typeobject.c:10089 slot_sq_contains
#[slot]
pub(super) fn slot_sq_contains(this: &Object, item: &Object) -> PyResult<bool> {
    match call_unless_none(this, id!(__contains__), from_ref(item))? {
        Special::Returned(answer) => answer.is_true(),
        Special::Blocked => {
            Err(type_error!("'{:.200}' object is not a container", this.type_name()))
        }
        Special::Missing => sequence::iter_contains(this, item),
    }
}

/// CPython: Objects/typeobject.c:10287 slot_tp_repr
#[slot]
pub(super) fn slot_tp_repr(this: &Object) -> PyResult<Object> {
    let fallback = || str_format!("<{} object at {:#x}>", this.type_name(), this.address()).into();
    Ok(this.maybe_call_special(id!(__repr__), &[])?.unwrap_or_else(fallback))
}

/// A result that fits is kept as it is, so that `__hash__` can pass on another object's hash.
///
/// CPython: Objects/typeobject.c:10303 slot_tp_hash
#[slot]
pub(super) fn slot_tp_hash(this: &Object) -> PyResult<Hash> {
    let Special::Returned(hash) = call_unless_none(this, id!(__hash__), &[])? else {
        return hash_not_implemented(this);
    };
    let Some(hash) = hash.downcast::<Int>() else {
        return Err(type_error!("__hash__ method should return an integer"));
    };
    Ok(hash.small().filter(|&small| small != -1).unwrap_or_else(|| Int::hash(hash)))
}

/// CPython: Objects/typeobject.c:10341 slot_tp_call
#[slot]
pub(super) fn slot_tp_call(this: &Object, args: Args<'_>) -> PyResult<Object> {
    call_method_with(this, id!(__call__), args)
}

/// The slot of a class that has a `__getattribute__` and no `__getattr__`.
///
/// CPython: Objects/typeobject.c:10358 _Py_slot_tp_getattro
#[slot]
pub fn slot_tp_getattro(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    call_method(this, id!(__getattribute__), from_ref(name.as_object()))
}

/// Tries `__getattribute__`, and on `AttributeError` falls back to `__getattr__`.
///
/// CPython: Objects/typeobject.c:10390 _Py_slot_tp_getattr_hook
#[slot]
pub fn slot_tp_getattr_hook(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    let ty = this.ty();
    let Some(getattr) = ty.lookup(id!(__getattr__)) else {
        ty.slots.tp_getattro.set(Some(slot_of!(slot_tp_getattro)));
        return slot_tp_getattro(this, name);
    };
    let call = |method, hook| {
        observer::report(Attempt::Method { ty: &ty, name: method, found: Some(&hook) });
        bind_method(this, hook)?.call(this, Args::new(from_ref(name.as_object())))
    };
    let found = match ty.lookup(id!(__getattribute__)).filter(|it| !is_generic_getattribute(it)) {
        Some(getattribute) => {
            call(id!(__getattribute__), getattribute).catch(&exc::AttributeError)?
        }
        None => generic_get_optional_attr(this, name, None)?,
    };
    found.map_or_else(|| call(id!(__getattr__), getattr), Ok)
}

fn is_generic_getattribute(method: &Object) -> bool {
    method.downcast::<WrapperDescriptor>().is_some_and(
        |it| matches!(it.wrapped, AnySlot::GetAttr(slot) if slot.is::<generic_get_attr>()),
    )
}

/// CPython: Objects/typeobject.c:10441 slot_tp_setattro
#[slot]
pub(super) fn slot_tp_setattro(
    this: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
) -> PyResult<()> {
    assign(this, [id!(__setattr__), id!(__delattr__)], name.as_object(), value)
}

/// CPython: Objects/typeobject.c:10471 slot_tp_richcompare
#[slot]
pub(super) fn slot_tp_richcompare(
    this: &Object,
    other: &Object,
    op: CompareOp,
) -> PyResult<Object> {
    let name = match op {
        CompareOp::Lt => id!(__lt__),
        CompareOp::Le => id!(__le__),
        CompareOp::Eq => id!(__eq__),
        CompareOp::Ne => id!(__ne__),
        CompareOp::Gt => id!(__gt__),
        CompareOp::Ge => id!(__ge__),
    };
    Ok(this.maybe_call_special(name, from_ref(other))?.unwrap_or_else(not_implemented))
}

/// CPython: Objects/typeobject.c:10496 slot_tp_iter
#[slot]
pub(super) fn slot_tp_iter(this: &Object) -> PyResult<Object> {
    let has_getitem = || matches!(lookup_maybe_method(this, id!(__getitem__)), Ok(Some(_)));
    match call_unless_none(this, id!(__iter__), &[])? {
        Special::Returned(iterator) => Ok(iterator),
        Special::Missing if has_getitem() => Ok(iterobject::seq_iter_new(this)),
        _ => Err(type_error!("'{:.200}' object is not iterable", this.type_name())),
    }
}

/// CPython: Objects/typeobject.c:10517 slot_tp_iternext
#[slot]
pub(super) fn slot_tp_iternext(this: &Object) -> PyResult<Option<Object>> {
    call_method(this, id!(__next__), &[]).map(Some)
}

/// `__get__` is called as it stands in the class, without being bound.
///
/// CPython: Objects/typeobject.c:10524 slot_tp_descr_get
#[slot]
pub(super) fn slot_tp_descr_get(
    this: &Object,
    instance: Option<&Object>,
    owner: Option<&Object>,
) -> PyResult<Object> {
    match this.ty().find_special(id!(__get__)) {
        Some(get) => get.call(args![this, instance, owner]),
        None => Ok(this.clone()),
    }
}

/// CPython: Objects/typeobject.c:10549 slot_tp_descr_set
#[slot]
pub(super) fn slot_tp_descr_set(
    this: &Object,
    instance: &Object,
    value: Option<&Object>,
) -> PyResult<()> {
    assign(this, [id!(__set__), id!(__delete__)], instance, value)
}

/// CPython: Objects/typeobject.c:10570 slot_tp_init
#[slot]
pub fn slot_tp_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    let result = call_method_with(this, id!(__init__), args)?;
    if !result.is_none() {
        return Err(type_error!(
            "__init__() should return None, not '{:.200}'",
            result.type_name()
        ));
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:10587 slot_tp_new
#[slot]
pub fn slot_tp_new(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    cls.get_attr(id!(__new__))?.call_prepend(cls, args)
}

/// CPython: Objects/typeobject.c:10603 slot_tp_finalize
#[slot]
pub(super) fn slot_tp_finalize(this: &Object) {
    if let Ok(Some(del)) = lookup_maybe_method(this, id!(__del__))
        && let Err(error) = del.call(this, Args::new(&[]))
    {
        let shown = del.callable().repr().unwrap_or_else(|_| Str::new("<object repr() failed>"));
        error.write_unraisable(format_args!("Exception ignored while calling deallocator {shown}"));
    }
}

/// CPython: Objects/typeobject.c:10878 slot_am_generic
fn slot_am_generic(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    this.maybe_call_special(name, &[])?.ok_or_else(|| {
        error!(AttributeError, "object {:.50} does not have {name} method", this.type_name())
    })
}

/// CPython: Objects/typeobject.c:10890 slot_am_await
#[slot]
pub(super) fn slot_am_await(this: &Object) -> PyResult<Object> {
    slot_am_generic(this, id!(__await__))
}

/// CPython: Objects/typeobject.c:10896 slot_am_aiter
#[slot]
pub(super) fn slot_am_aiter(this: &Object) -> PyResult<Object> {
    slot_am_generic(this, id!(__aiter__))
}

/// CPython: Objects/typeobject.c:10902 slot_am_anext
#[slot]
pub(super) fn slot_am_anext(this: &Object) -> PyResult<Object> {
    slot_am_generic(this, id!(__anext__))
}
