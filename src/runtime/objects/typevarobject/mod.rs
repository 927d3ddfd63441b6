//! The objects behind type parameter syntax: type variables, type aliases and `Generic`.
//!
//! Only what that syntax needs is native. For the rest, these objects call private functions of
//! the module `typing`, which they import when they need it.

mod alias;
mod lazy;
mod paramspec_attr;
mod type_param;

pub use alias::{TYPE_ALIAS_TYPE, TypeAlias, make_typealias};
pub use lazy::CONST_EVALUATOR_TYPE;
pub use paramspec_attr::{PARAMSPEC_ARGS_TYPE, PARAMSPEC_KWARGS_TYPE};
pub use type_param::{
    PARAMSPEC_TYPE, TYPEVAR_TYPE, TYPEVARTUPLE_TYPE, make_paramspec, make_typevar,
    make_typevartuple, set_typeparam_default,
};

use crate::objects::object::NONE_TYPE;
use crate::prelude::*;
use crate::python::ceval::current_frame;
use crate::python::import::import_module_attr;

#[derive(Trace)]
struct NoDefault;

/// `typing.NoDefault`.
pub fn no_default() -> &'static Object {
    constant!(Ref::new(NoDefault))
}

/// CPython: Objects/typevarobject.c:72 NoDefault_repr
#[slot]
fn nodefault_repr(_this: &Object) -> Ref<Str> {
    Str::new("typing.NoDefault")
}

/// CPython: Objects/typevarobject.c:78 NoDefault_reduce
#[clinic(__reduce__(self))]
fn nodefault_reduce(_this: &Object) -> &'static str {
    "NoDefault"
}

/// CPython: Objects/typevarobject.c:89 nodefault_new
#[slot]
fn nodefault_new(_cls: &Object, args: Args<'_>) -> PyResult<Object> {
    if !args.values.is_empty() {
        return Err(type_error!("NoDefaultType takes no arguments"));
    }
    Ok(no_default().clone())
}

/// The type whose only instance marks a type parameter as having no default.
///
/// CPython: Objects/typevarobject.c:113 _PyNoDefault_Type
#[builtin_type(NoDefault)]
pub static NO_DEFAULT_TYPE: BuiltinType = TypeSpec {
    name: "NoDefaultType",
    basicsize: 16,
    signature: "()",
    tp_repr: nodefault_repr,
    tp_new: nodefault_new,
    methods: [nodefault_reduce],
};

/// How a type is written in an annotation: a class by its name, and most else by its `repr`.
///
/// CPython: Objects/typevarobject.c:262 _Py_typing_type_repr
pub fn type_repr(ty: &Object) -> PyResult<Ref<Str>> {
    if ty.is(&ellipsis()) {
        return Ok(Str::new("..."));
    }
    if ty.is(NONE_TYPE.get()) {
        return Ok(Str::new("None"));
    }
    // An alias would answer with the name of its origin.
    if !(ty.has_attr(id!(__origin__))? && ty.has_attr(id!(__args__))?)
        && let Some(qualname) = ty.get_optional_attr(id!(__qualname__))?
        && let Some(module) = ty.get_optional_attr(id!(__module__))?
        && !module.is_none()
    {
        if module.downcast::<Str>().is_some_and(|module| **module == *"builtins") {
            return qualname.str();
        }
        return try_format!("{}.{}", module.str()?, qualname.str()?);
    }
    ty.repr()
}

pub(crate) fn joined(
    separator: &str,
    texts: impl Iterator<Item = PyResult<Ref<Str>>>,
) -> PyResult<Ref<Str>> {
    let texts: PyResult<Vec<_>> = texts.map(|text| text.map(Object::from)).collect();
    Str::new(separator).join(&texts?)
}

/// CPython: Objects/typevarobject.c:330 call_typing_func_object
fn call_typing(function: &str, args: &[Object]) -> PyResult<Object> {
    import_module_attr("typing", function)?.call(args)
}

/// Makes `None` its type and a string a forward reference, or raises with `message`.
///
/// CPython: Objects/typevarobject.c:348 type_check
pub(crate) fn type_check(ty: &Object, message: &str) -> PyResult<Object> {
    if ty.is_none() { Ok(ty.ty().into()) } else { call_typing("_type_check", args![ty, message]) }
}

/// The `__module__` of the function that is running.
///
/// CPython: Objects/typevarobject.c:385 caller
fn caller() -> Object {
    current_frame().and_then(|frame| frame.function.module.get()).into()
}

/// CPython: Objects/typevarobject.c:403 unpack
fn unpack(ty: &Object) -> PyResult<Object> {
    import_module_attr("typing", "Unpack")?.get_item(ty)
}

/// Makes `*T` mean `Unpack[T]`.
///
/// CPython: Objects/typevarobject.c:1535 unpack_iter
#[slot]
fn unpack_iter(this: &Object) -> PyResult<Object> {
    Object::from((unpack(this)?,)).get_iter()
}

/// CPython: Objects/typevarobject.c:435 unpack_typevartuples
fn unpack_typevartuples(parameters: &Ref<Tuple>) -> PyResult<Ref<Tuple>> {
    let is_variadic = |parameter: &Object| parameter.has_type(TYPEVARTUPLE_TYPE.get());
    if !parameters.iter().any(is_variadic) {
        return Ok(parameters.clone());
    }
    let unpacked =
        parameters.iter().map(|it| if is_variadic(it) { unpack(it) } else { Ok(it.clone()) });
    Ok(Tuple::new(unpacked.collect::<PyResult<Vec<_>>>()?))
}

/// An operand of an intrinsic, which only hand-made bytecode can get wrong.
fn operand<T: Payload + ?Sized>(object: &Object) -> PyResult<&Ref<T>> {
    object.downcast().ok_or_else(|| error!(SystemError, "bad argument to internal function"))
}

/// Records the type parameters of a new subclass.
///
/// CPython: Objects/typevarobject.c:2265 generic_init_subclass
#[clinic(__init_subclass__(cls, ..), varargs)]
fn generic_init_subclass(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    import_module_attr("typing", "_generic_init_subclass")?.call_prepend(cls, args)
}

/// Gives the class its type arguments, or gives Generic the parameters of a new class.
///
/// CPython: Objects/typevarobject.c:2272 generic_class_getitem
#[clinic(__class_getitem__(cls, ..), varargs)]
fn generic_class_getitem(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    import_module_attr("typing", "_generic_class_getitem")?.call_prepend(cls, args)
}

/// The base that `class C[T]` is given.
///
/// CPython: Objects/typevarobject.c:2279 _Py_subscript_generic
pub fn subscript_generic(parameters: &Object) -> PyResult<Object> {
    let parameters = unpack_typevartuples(operand(parameters)?)?;
    call_typing("_GenericAlias", args![&GENERIC_TYPE, parameters])
}

/// The base of classes that have type parameters.
///
/// `class Stack[T]: ...` derives from `Generic[T]`, which can also be written out. Either way,
/// the class can then be subscripted, as in `Stack[int]`.
///
/// CPython: Objects/typevarobject.c:2330 generic_spec
#[builtin_type(shares = BaseObject)]
pub static GENERIC_TYPE: BuiltinType = TypeSpec {
    name: "typing.Generic",
    basicsize: 16,
    flags: HEAPTYPE | BASETYPE | HAVE_GC,
    methods: [generic_class_getitem, generic_init_subclass],
};
