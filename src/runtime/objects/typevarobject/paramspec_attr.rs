//! `P.args` and `P.kwargs`, for a `ParamSpec` `P`.

use super::PARAMSPEC_TYPE;
use super::type_param::{TypeParam, refuse_as_base};
use crate::prelude::*;

/// CPython: Objects/typevarobject.c:939 paramspecattrobject
#[derive(Trace)]
pub struct ParamSpecAttr {
    origin: Object,
}

/// CPython: Objects/typevarobject.c:996 paramspecattr_new
fn paramspecattr_new(cls: &Ref<Type>, origin: &Object) -> Object {
    Ref::with_type(cls, ParamSpecAttr { origin: origin.clone() }).into()
}

/// CPython: Objects/typevarobject.c:977 paramspecattr_richcompare
#[slot]
fn paramspecattr_richcompare(
    this: &Ref<ParamSpecAttr>,
    other: &Object,
    op: CompareOp,
) -> PyResult<Object> {
    match other.downcast::<ParamSpecAttr>() {
        Some(other) if op.is_equality() && other.ty().is(&this.ty()) => {
            this.origin.rich_compare(&other.origin, op)
        }
        _ => Ok(not_implemented()),
    }
}

/// CPython: Objects/typevarobject.c:1008 paramspecargs_repr
#[slot]
fn paramspecattr_repr(this: &Ref<ParamSpecAttr>) -> PyResult<Ref<Str>> {
    let origin = match this.origin.downcast::<TypeParam>() {
        Some(param) if this.origin.has_type(PARAMSPEC_TYPE.get()) => param.name.clone(),
        _ => this.origin.repr()?,
    };
    let attribute = if this.ty().is(PARAMSPEC_ARGS_TYPE.get()) { "args" } else { "kwargs" };
    try_format!("{origin}.{attribute}")
}

/// The annotation for `*args`.
///
/// CPython: Objects/typevarobject.c:1233 paramspec_args
#[slot]
pub fn paramspec_args(this: &Object) -> Object {
    paramspecattr_new(PARAMSPEC_ARGS_TYPE.get(), this)
}

/// The annotation for `**kwargs`.
///
/// CPython: Objects/typevarobject.c:1240 paramspec_kwargs
#[slot]
pub fn paramspec_kwargs(this: &Object) -> Object {
    paramspecattr_new(PARAMSPEC_KWARGS_TYPE.get(), this)
}

/// CPython: Objects/typevarobject.c:1030 paramspecargs_new_impl
#[clinic(paramspecargs(cls, origin), new = PARAMSPEC_ARGS_TYPE, signature = None)]
fn paramspecargs_new(cls: &Ref<Type>, origin: &Object) -> Object {
    paramspecattr_new(cls, origin)
}

/// CPython: Objects/typevarobject.c:1110 paramspeckwargs_new_impl
#[clinic(paramspeckwargs(cls, origin), new = PARAMSPEC_KWARGS_TYPE, signature = None)]
fn paramspeckwargs_new(cls: &Ref<Type>, origin: &Object) -> Object {
    paramspecattr_new(cls, origin)
}

/// The positional part of a ParamSpec, which is its `__origin__`.
///
/// ```pycon
/// >>> from typing import ParamSpec
/// >>> positional = ParamSpec("Params").args
/// >>> positional, positional.__origin__
/// (Params.args, ~Params)
/// ```
///
/// CPython: Objects/typevarobject.c:1079 paramspecargs_spec
#[builtin_type(ParamSpecAttr)]
pub static PARAMSPEC_ARGS_TYPE: BuiltinType = TypeSpec {
    name: "typing.ParamSpecArgs",
    basicsize: 24,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | MANAGED_WEAKREF,
    has_weaklist: true,
    tp_repr: paramspecattr_repr,
    tp_richcompare: paramspecattr_richcompare,
    tp_new: paramspecargs_new,
    methods: [refuse_as_base],
    members: [readonly("__origin__", origin)],
};

/// The keyword part of a ParamSpec, which is its `__origin__`.
///
/// ```pycon
/// >>> from typing import ParamSpec
/// >>> keywords = ParamSpec("Params").kwargs
/// >>> keywords, keywords.__origin__
/// (Params.kwargs, ~Params)
/// ```
///
/// CPython: Objects/typevarobject.c:1159 paramspeckwargs_spec
#[builtin_type(shares = ParamSpecAttr)]
pub static PARAMSPEC_KWARGS_TYPE: BuiltinType = TypeSpec {
    name: "typing.ParamSpecKwargs",
    basicsize: 24,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | MANAGED_WEAKREF,
    has_weaklist: true,
    tp_repr: paramspecattr_repr,
    tp_richcompare: paramspecattr_richcompare,
    tp_new: paramspeckwargs_new,
    methods: [refuse_as_base],
    members: [readonly("__origin__", origin)],
};
