//! Bound methods, and `instancemethod`, which lets any callable be bound.

use crate::objects::descrobject::reduce_to_getattr;
use crate::objects::object::bound_hash;
use crate::prelude::*;

/// CPython: Include/cpython/classobject.h:12 PyMethodObject
#[derive(Trace)]
pub struct Method {
    pub function: Object,
    pub receiver: Object,
}

impl Method {
    /// CPython: Objects/classobject.c:64 PyMethod_New
    #[inline]
    pub fn new(function: Object, receiver: Object) -> Ref<Method> {
        Ref::new(Self { function, receiver })
    }
}

/// CPython: Objects/classobject.c:46 method_vectorcall
#[slot]
fn method_call(this: &Method, args: Args<'_>) -> PyResult<Object> {
    this.function.call_prepend(&this.receiver, args)
}

/// CPython: Objects/classobject.c:90 method___reduce___impl
#[clinic(__reduce__(self))]
fn method_reduce(this: &Method) -> PyResult<Object> {
    reduce_to_getattr(&this.receiver, this.function.get_attr(id!(__name__))?)
}

/// CPython: Objects/classobject.c:128 method_get_doc
#[slot]
fn method_get_doc(this: &Method) -> PyResult<Object> {
    check_recursion("")?;
    this.function.get_attr(id!(__doc__))
}

/// What the type does not have is looked for in the function.
///
/// CPython: Objects/classobject.c:140 method_getattro
#[slot]
fn method_getattro(this: &Ref<Method>, name: &Ref<Str>) -> PyResult<Object> {
    get_or_delegate(this.as_object(), &this.function, name)
}

fn get_or_delegate(method: &Object, function: &Object, name: &Ref<Str>) -> PyResult<Object> {
    if let Some(found) = method.lookup_special(name)? {
        return Ok(found);
    }
    check_recursion("")?;
    function.get_attr(name)
}

fn check_callable(function: &Object) -> PyResult<()> {
    if function.is_callable() {
        Ok(())
    } else {
        Err(type_error!("first argument must be callable"))
    }
}

/// CPython: Objects/classobject.c:180 method_new_impl
#[clinic(method(cls, function, instance, /), new = METHOD_TYPE)]
fn method_new(_cls: &Object, function: &Object, instance: &Object) -> PyResult<Ref<Method>> {
    check_callable(function)?;
    if instance.is_none() {
        return Err(type_error!("instance must not be None"));
    }
    Ok(Method::new(function.clone(), instance.clone()))
}

/// The functions have to be equal, but the receivers identical.
///
/// CPython: Objects/classobject.c:210 method_richcompare
#[slot]
fn method_richcompare(this: &Method, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Method>().filter(|_| op.is_equality()) else {
        return Ok(not_implemented());
    };
    Ok(op.of_equality(this.function.equals(&other.function)? && this.receiver.is(&other.receiver)))
}

/// CPython: Objects/classobject.c:238 method_repr
#[slot]
fn method_repr(this: &Method) -> PyResult<Ref<Str>> {
    let name = match this.function.get_optional_attr(id!(__qualname__))? {
        None => this.function.get_optional_attr(id!(__name__))?,
        qualname => qualname,
    };
    let name = name.as_ref().and_then(Object::downcast).unwrap_or(id!("?"));
    try_format!("<bound method {name} of {}>", this.receiver.repr()?)
}

/// CPython: Objects/classobject.c:266 method_hash
#[slot]
fn method_hash(this: &Method) -> PyResult<Hash> {
    check_recursion("")?;
    Ok(bound_hash(&this.receiver, this.function.hash()?))
}

/// A method that is bound stays so.
///
/// CPython: Objects/classobject.c:292 method_descr_get
#[slot]
fn method_descr_get(this: &Object, _instance: Option<&Object>, _owner: Option<&Object>) -> Object {
    this.clone()
}

/// A callable that passes `instance` to `function` ahead of its own arguments.
///
/// CPython: Objects/classobject.c:298 PyMethod_Type
#[builtin_type(Method, tag = METHOD)]
pub static METHOD_TYPE: BuiltinType = TypeSpec {
    name: "method",
    basicsize: 48,
    flags: HAVE_GC | HAVE_VECTORCALL,
    has_weaklist: true,
    weaklistoffset: 32,
    tp_repr: method_repr,
    tp_hash: method_hash,
    tp_call: method_call,
    tp_getattro: method_getattro,
    tp_richcompare: method_richcompare,
    tp_descr_get: method_descr_get,
    tp_new: method_new,
    methods: [method_reduce],
    members: [
        readonly("__func__", function, "The callable that is bound."),
        readonly("__self__", receiver, "The object that it is bound to."),
    ],
    getset: [("__doc__", method_get_doc)],
};

/// CPython: Include/cpython/classobject.h:44 PyInstanceMethodObject
#[derive(Trace)]
pub struct InstanceMethod {
    function: Object,
}

/// CPython: Objects/classobject.c:361 instancemethod_get_doc
#[slot]
fn instancemethod_get_doc(this: &InstanceMethod) -> PyResult<Object> {
    check_recursion("")?;
    this.function.get_attr(id!(__doc__))
}

/// CPython: Objects/classobject.c:373 instancemethod_getattro
#[slot]
fn instancemethod_getattro(this: &Ref<InstanceMethod>, name: &Ref<Str>) -> PyResult<Object> {
    get_or_delegate(this.as_object(), &this.function, name)
}

/// CPython: Objects/classobject.c:413 instancemethod_call
#[slot]
fn instancemethod_call(this: &InstanceMethod, args: Args<'_>) -> PyResult<Object> {
    this.function.vectorcall(args)
}

/// CPython: Objects/classobject.c:419 instancemethod_descr_get
#[slot]
fn instancemethod_descr_get(
    this: &InstanceMethod,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> Object {
    match instance {
        Some(instance) => Method::new(this.function.clone(), instance.clone()).into(),
        None => this.function.clone(),
    }
}

/// CPython: Objects/classobject.c:429 instancemethod_richcompare
#[slot]
fn instancemethod_richcompare(
    this: &InstanceMethod,
    other: &Object,
    op: CompareOp,
) -> PyResult<Object> {
    match other.downcast::<InstanceMethod>().filter(|_| op.is_equality()) {
        Some(other) => Ok(op.of_equality(this.function.equals(&other.function)?)),
        None => Ok(not_implemented()),
    }
}

/// CPython: Objects/classobject.c:454 instancemethod_repr
#[slot]
fn instancemethod_repr(this: &Ref<InstanceMethod>) -> PyResult<Ref<Str>> {
    let name = this.function.get_optional_attr(id!(__name__))?;
    let name = name.as_ref().and_then(Object::downcast).unwrap_or(id!("?"));
    try_format!("<instancemethod {name} at {:#x}>", this.as_object().address())
}

/// CPython: Objects/classobject.c:489 instancemethod_new_impl
#[clinic(instancemethod(cls, function, /), new = INSTANCE_METHOD_TYPE)]
fn instancemethod_new(_cls: &Object, function: &Object) -> PyResult<Ref<InstanceMethod>> {
    check_callable(function)?;
    Ok(Ref::new(InstanceMethod { function: function.clone() }))
}

/// Makes any callable bind to an instance, as a function does.
///
/// CPython: Objects/classobject.c:501 PyInstanceMethod_Type
#[builtin_type(InstanceMethod)]
pub static INSTANCE_METHOD_TYPE: BuiltinType = TypeSpec {
    name: "instancemethod",
    basicsize: 24,
    flags: HAVE_GC,
    tp_repr: instancemethod_repr,
    tp_call: instancemethod_call,
    tp_getattro: instancemethod_getattro,
    tp_richcompare: instancemethod_richcompare,
    tp_descr_get: instancemethod_descr_get,
    tp_new: instancemethod_new,
    members: [readonly("__func__", function, "The callable that is bound.")],
    getset: [("__doc__", instancemethod_get_doc)],
};
