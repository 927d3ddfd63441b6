//! `TypeAliasType`: what the `type` statement makes.

use super::lazy::Lazy;
use super::type_param::{expect_type_param, type_param_default};
use super::{caller, no_default, operand, unpack_iter, unpack_typevartuples};
use crate::objects::funcobject::Function;
use crate::objects::genericaliasobject::GenericAlias;
use crate::objects::unionobject::union_type_or;
use crate::prelude::*;

/// CPython: Objects/typevarobject.c:53 typealiasobject
#[derive(Trace)]
pub struct TypeAlias {
    name: Ref<Str>,
    /// Is never empty.
    type_params: Option<Ref<Tuple>>,
    value: Lazy,
    /// `None` for that of the function which computes the value.
    module: Option<Object>,
}

/// Takes the name, the type parameters or `None`, and the function that computes the value.
///
/// CPython: Objects/typevarobject.c:2181 _Py_make_typealias
pub fn make_typealias(parts: &Object) -> PyResult<Object> {
    let [name, type_params, compute_value] = &operand::<Tuple>(parts)?[..] else {
        return Err(error!(SystemError, "bad argument to internal function"));
    };
    let alias = TypeAlias {
        name: operand::<Str>(name)?.clone(),
        type_params: type_params.downcast::<Tuple>().filter(|it| !it.is_empty()).cloned(),
        value: Lazy::deferred(Some(compute_value)),
        module: None,
    };
    Ok(Ref::new(alias).into())
}

/// CPython: Objects/typevarobject.c:1881 typealias_repr
#[slot]
fn typealias_repr(this: &TypeAlias) -> Ref<Str> {
    this.name.clone()
}

/// CPython: Objects/typevarobject.c:1893 typealias_value
#[slot]
fn typealias_value(this: &TypeAlias) -> PyResult<Object> {
    Ok(this.value.get()?.into())
}

/// CPython: Objects/typevarobject.c:1900 typealias_evaluate_value
#[slot]
fn typealias_evaluate_value(this: &TypeAlias) -> Object {
    this.value.evaluator()
}

/// CPython: Objects/typevarobject.c:1911 typealias_parameters
#[slot]
fn typealias_parameters(this: &TypeAlias) -> PyResult<Ref<Tuple>> {
    unpack_typevartuples(&typealias_type_params(this))
}

/// CPython: Objects/typevarobject.c:1921 typealias_type_params
#[slot]
fn typealias_type_params(this: &TypeAlias) -> Ref<Tuple> {
    this.type_params.clone().unwrap_or_else(Tuple::empty)
}

/// CPython: Objects/typevarobject.c:1931 typealias_module
#[slot]
fn typealias_module(this: &TypeAlias) -> Object {
    let of_function = || this.value.evaluate.get()?.downcast::<Function>()?.module.get();
    this.module.clone().or_else(of_function).into()
}

/// CPython: Objects/typevarobject.c:1959 typealias_check_type_params
fn check_type_params(type_params: &[Object]) -> PyResult<()> {
    let mut has_seen_default = false;
    for param in type_params {
        if !type_param_default(expect_type_param(param)?)?.is(no_default()) {
            has_seen_default = true;
        } else if has_seen_default {
            let shown = param.repr()?;
            return Err(type_error!(
                "non-default type parameter '{shown}' follows default type parameter"
            ));
        }
    }
    Ok(())
}

/// CPython: Objects/typevarobject.c:2064 typealias_reduce_impl
#[clinic(__reduce__(self))]
fn typealias_reduce(this: &TypeAlias) -> &Ref<Str> {
    &this.name
}

/// CPython: Objects/typevarobject.c:2071 typealias_subscript
#[slot]
fn typealias_subscript(this: &Ref<TypeAlias>, args: &Object) -> PyResult<Ref<GenericAlias>> {
    if this.type_params.is_none() {
        return Err(type_error!("Only generic type aliases are subscriptable"));
    }
    Ok(GenericAlias::new(this.as_object(), args))
}

/// CPython: Objects/typevarobject.c:2101 typealias_new_impl
#[clinic(typealias(cls, name, value, *, type_params=()), new = TYPE_ALIAS_TYPE, signature = None)]
fn typealias_new(
    _cls: &Object,
    name: &Ref<Str>,
    value: &Object,
    type_params: &Object,
) -> PyResult<Ref<TypeAlias>> {
    let type_params = type_params.downcast::<Tuple>();
    let type_params = type_params.ok_or_else(|| type_error!("type_params must be a tuple"))?;
    check_type_params(type_params)?;
    Ok(Ref::new(TypeAlias {
        name: name.clone(),
        type_params: (!type_params.is_empty()).then(|| type_params.clone()),
        value: Lazy::given(Some(value.clone())),
        module: Some(caller()),
    }))
}

/// Another name for a type, as made by `type Pair[T] = tuple[T, T]`.
///
/// The right-hand side is evaluated when `__value__` is first read, so it may refer to names
/// that are defined later, and to the alias itself. The parameters are in `__type_params__`.
///
/// CPython: Objects/typevarobject.c:2159 _PyTypeAlias_Type
#[builtin_type(TypeAlias)]
pub static TYPE_ALIAS_TYPE: BuiltinType = TypeSpec {
    name: "typing.TypeAliasType",
    basicsize: 56,
    flags: HAVE_GC,
    tp_repr: typealias_repr,
    tp_iter: unpack_iter,
    tp_new: typealias_new,
    nb_or: union_type_or,
    mp_subscript: typealias_subscript,
    methods: [typealias_reduce],
    members: [readonly("__name__", |this| &this.name)],
    getset: [
        ("__parameters__", typealias_parameters),
        ("__type_params__", typealias_type_params),
        ("__value__", typealias_value),
        ("evaluate_value", typealias_evaluate_value),
        ("__module__", typealias_module),
    ],
};
