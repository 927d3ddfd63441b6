//! The methods and class methods of built-in types.

use super::{Descriptor, descr_get_qualname, descr_reduce};
use crate::declare::{Binding, MethodDef};
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::object::function_str;
use crate::prelude::*;

/// Also the payload of `classmethod_descriptor`, which `downcast_exact` tells apart.
///
/// CPython: Include/cpython/descrobject.h:38 PyMethodDescrObject
#[derive(Trace)]
pub struct MethodDescriptor {
    pub common: Descriptor,
    pub def: &'static MethodDef,
}

impl MethodDescriptor {
    /// Makes a method or a class method, as `def` says.
    ///
    /// CPython: Objects/descrobject.c:927 PyDescr_NewMethod
    pub fn new(owner: &Ref<Type>, def: &'static MethodDef) -> Ref<Self> {
        let ty = match def.binding {
            Binding::Class => &CLASSMETHOD_DESCRIPTOR_TYPE,
            Binding::Instance | Binding::Static => &METHOD_DESCRIPTOR_TYPE,
        };
        Ref::with_type(
            ty.get(),
            Self { common: Descriptor::new(owner, Str::interned(def.name)), def },
        )
    }
}

/// CPython: Objects/descrobject.c:52 method_repr
#[slot]
fn method_repr(this: &Descriptor) -> Ref<Str> {
    this.repr("method")
}

/// CPython: Objects/descrobject.c:138 method_get
#[slot]
fn method_get(
    this: &Ref<MethodDescriptor>,
    instance: Option<&Object>,
    owner: Option<&Object>,
) -> PyResult<Object> {
    let Some(instance) = instance else { return Ok(this.into()) };
    this.common.check(instance)?;
    if this.def.defining_class
        && let Some(owner) = owner.filter(|owner| !owner.is_instance::<Type>())
    {
        let (name, found) = (this.def.name, owner.type_name());
        return Err(type_error!("descriptor '{name}' needs a type, not '{found}', as arg 2"));
    }
    Ok(BuiltinFunction::new(this.def, Some(instance.clone()), None).into())
}

/// CPython: Objects/descrobject.c:267 method_check_args
#[slot]
fn method_call(this: &Ref<MethodDescriptor>, args: Args<'_>) -> PyResult<Object> {
    let Some(receiver) = args.positional().first() else {
        let name = function_str(this.as_object())?;
        return Err(type_error!("unbound method {name} needs an argument"));
    };
    this.common.check(receiver)?;
    this.def.call(this.as_object(), receiver, args.skip(1))
}

/// CPython: Objects/descrobject.c:95 classmethod_get
#[slot]
fn classmethod_get(
    this: &MethodDescriptor,
    instance: Option<&Object>,
    owner: Option<&Object>,
) -> PyResult<Object> {
    let Descriptor { name, owner: base, .. } = &this.common;
    let needs = |what: &str| {
        type_error!("descriptor '{name}' for type '{:.100}' needs {what}", base.name())
    };
    let class = owner.cloned().or_else(|| Some(instance?.ty().into()));
    let class = class.ok_or_else(|| needs("either an object or a type"))?;
    let class = (class.into_downcast::<Type>())
        .map_err(|other| needs(&format!("a type, not a '{:.100}' as arg 2", other.type_name())))?;
    if !class.is_subtype(base) {
        let (base, class) = (base.name(), class.name());
        return Err(type_error!(
            "descriptor '{name}' requires a subtype of '{base:.100}' but received '{class:.100}'"
        ));
    }
    Ok(BuiltinFunction::new(this.def, Some(class.into()), None).into())
}

/// CPython: Objects/descrobject.c:491 classmethoddescr_call
#[slot]
fn classmethoddescr_call(this: &MethodDescriptor, args: Args<'_>) -> PyResult<Object> {
    classmethod_get(this, None, Some(this.common.first_argument(args)?))?.vectorcall(args.skip(1))
}

/// CPython: Objects/descrobject.c:577 method_get_doc
#[slot]
fn method_get_doc(this: &MethodDescriptor) -> Object {
    this.def.item.docstring().into()
}

/// CPython: Objects/descrobject.c:584 method_get_text_signature
#[slot]
fn method_get_text_signature(this: &MethodDescriptor) -> Object {
    this.def.text_signature().into()
}

/// CPython: Objects/descrobject.c:717 PyMethodDescr_Type
#[builtin_type(MethodDescriptor)]
pub static METHOD_DESCRIPTOR_TYPE: BuiltinType = TypeSpec {
    name: "method_descriptor",
    basicsize: 56,
    flags: HAVE_GC | HAVE_VECTORCALL | METHOD_DESCRIPTOR,
    tp_repr: method_repr,
    tp_call: method_call,
    tp_descr_get: method_get,
    methods: [descr_reduce],
    members: [readonly("__objclass__", common.owner), readonly("__name__", common.name)],
    getset: [
        ("__doc__", method_get_doc),
        ("__qualname__", descr_get_qualname),
        ("__text_signature__", method_get_text_signature),
    ],
};

/// CPython: Objects/descrobject.c:757 PyClassMethodDescr_Type
#[builtin_type(shares = MethodDescriptor)]
pub static CLASSMETHOD_DESCRIPTOR_TYPE: BuiltinType = TypeSpec {
    name: "classmethod_descriptor",
    basicsize: 56,
    flags: HAVE_GC,
    tp_repr: method_repr,
    tp_call: classmethoddescr_call,
    tp_descr_get: classmethod_get,
    members: [readonly("__objclass__", common.owner), readonly("__name__", common.name)],
    getset: [
        ("__doc__", method_get_doc),
        ("__qualname__", descr_get_qualname),
        ("__text_signature__", method_get_text_signature),
    ],
};
