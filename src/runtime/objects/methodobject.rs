//! Built-in functions, and built-in methods that are bound to an object.

use std::ptr;

use crate::declare::{Binding, Convention, Declared, MethodDef};
use crate::objects::descrobject::{qualify, reduce_to_getattr};
use crate::objects::object::{bound_hash, function_str};
use crate::prelude::*;
use crate::python::pyhash;

/// CPython: Include/cpython/methodobject.h:7 PyCFunctionObject
#[derive(Trace)]
pub struct BuiltinFunction {
    pub def: &'static MethodDef,
    /// What the Rust function is given first.
    pub receiver: Object,
    /// Whether Python code knows of the receiver: C's `m_self != NULL`.
    pub is_bound: bool,
    pub module: Field<Option<Object>>,
}

impl BuiltinFunction {
    /// CPython: Objects/methodobject.c:41 PyCFunction_NewEx
    #[inline]
    pub fn new(
        def: &'static MethodDef,
        receiver: Option<Object>,
        module: Option<Object>,
    ) -> Ref<Self> {
        let is_bound = receiver.is_some();
        let function = Self { def, receiver: receiver.into(), is_bound, module: module.into() };
        match def.defining_class {
            true => Ref::with_type(BUILTIN_METHOD_TYPE.get(), function),
            false => Ref::new(function),
        }
    }

    /// A stand-in for the function `name` of a module or type, which raises "not implemented".
    pub fn unimplemented(owner: &str, name: &'static str) -> Ref<Self> {
        let def = Box::leak(Box::new(raise_not_implemented::DEF.named(name)));
        let receiver = format!("{owner}.{name}").into();
        Ref::new(Self { def, receiver, is_bound: false, module: Some(owner.into()).into() })
    }

    /// Whether this runs the `#[clinic]` function `D`.
    #[inline]
    pub fn is_function<D: Declared>(&self) -> bool {
        ptr::eq(self.def.item, D::ITEM)
    }

    /// The object that this is a method of. A module's functions are not methods.
    fn owner(&self) -> Option<&Object> {
        (self.is_bound && !self.receiver.is_instance::<Module>()).then_some(&self.receiver)
    }
}

/// This function is not implemented in pyspec.
#[clinic(unimplemented(module, ..))]
fn raise_not_implemented(full_name: &Str, _args: Args<'_>) -> PyResult<()> {
    Err(PyErr::not_implemented(full_name))
}

impl MethodDef {
    /// Runs the function, if `args` fit its convention. `callable` is for errors to name.
    #[inline]
    pub fn call(&self, callable: &Object, receiver: &Object, args: Args<'_>) -> PyResult<Object> {
        match (self.convention, args.values) {
            (Convention::FastKeywords(function), _) => function(receiver, args),
            _ if args.has_keywords() => Err(refusal(callable, "no keyword arguments", None)),
            (Convention::Fast(function), values) => function(receiver, values),
            (Convention::NoArgs(function), []) => function(receiver),
            (Convention::One(function), [argument]) => function(receiver, argument),
            (Convention::NoArgs(_), given) => Err(refusal(callable, "no arguments", Some(given))),
            (Convention::One(_), given) => {
                Err(refusal(callable, "exactly one argument", Some(given)))
            }
        }
    }

    /// The declared signature, or else the one that the convention implies.
    ///
    /// CPython: Objects/typeobject.c:888 signature_from_flags
    pub fn text_signature(&self) -> Option<&'static str> {
        self.item.text_signature.or(match (self.convention, self.binding) {
            (Convention::NoArgs(_), Binding::Instance) => Some("($self, /)"),
            (Convention::NoArgs(_), Binding::Class) => Some("($type, /)"),
            (Convention::NoArgs(_), Binding::Static) => Some("()"),
            (Convention::One(_), Binding::Instance) => Some("($self, object, /)"),
            (Convention::One(_), Binding::Class) => Some("($type, object, /)"),
            (Convention::One(_), Binding::Static) => Some("(object, /)"),
            _ => None,
        })
    }
}

/// CPython: Objects/methodobject.c:407 cfunction_check_kwargs
#[cold]
fn refusal(callable: &Object, accepted: &str, given: Option<&[Object]>) -> PyErr {
    let count = given.map(|given| format!(" ({} given)", given.len())).unwrap_or_default();
    match function_str(callable) {
        Ok(name) => type_error!("{name} takes {accepted}{count}"),
        Err(error) => error,
    }
}

/// CPython: Objects/methodobject.c:544 cfunction_call
#[slot]
fn cfunction_call(this: &Ref<BuiltinFunction>, args: Args<'_>) -> PyResult<Object> {
    let def = this.def;
    if def.varargs && args.has_keywords() && !matches!(def.convention, Convention::FastKeywords(_))
    {
        return Err(type_error!("{:.200}() takes no keyword arguments", def.name));
    }
    def.call(this.as_object(), &this.receiver, args)
}

/// CPython: Objects/methodobject.c:192 meth_reduce
#[clinic(__reduce__(self))]
fn meth_reduce(this: &BuiltinFunction) -> PyResult<Object> {
    match this.owner() {
        Some(owner) => reduce_to_getattr(owner, this.def.name.into()),
        None => Ok(this.def.name.into()),
    }
}

/// CPython: Objects/methodobject.c:208 meth_get__text_signature__
#[slot]
fn meth_get_text_signature(this: &BuiltinFunction) -> Object {
    this.def.text_signature().into()
}

/// CPython: Objects/methodobject.c:217 meth_get__doc__
#[slot]
fn meth_get_doc(this: &BuiltinFunction) -> Object {
    this.def.item.docstring().into()
}

/// CPython: Objects/methodobject.c:224 meth_get__name__
#[slot]
fn meth_get_name(this: &BuiltinFunction) -> Ref<Str> {
    Str::new(this.def.name)
}

/// CPython: Objects/methodobject.c:231 meth_get__qualname__
#[slot]
fn meth_get_qualname(this: &BuiltinFunction) -> PyResult<Ref<Str>> {
    let name = meth_get_name(this);
    let Some(owner) = this.owner() else { return Ok(name) };
    let class = owner.downcast().cloned().unwrap_or_else(|| owner.ty());
    qualify(&class, &name, "<method>.__class__")
}

/// CPython: Objects/methodobject.c:276 meth_get__self__
#[slot]
fn meth_get_self(this: &BuiltinFunction) -> Object {
    (this.is_bound && this.def.binding != Binding::Static).then_some(&this.receiver).into()
}

/// CPython: Objects/methodobject.c:303 meth_repr
#[slot]
fn meth_repr(this: &BuiltinFunction) -> Ref<Str> {
    let name = this.def.name;
    match this.owner() {
        Some(owner) => {
            let (class, address) = (owner.type_name(), owner.address());
            str_format!("<built-in method {name} of {class} object at {address:#x}>")
        }
        None => str_format!("<built-in function {name}>"),
    }
}

/// CPython: Objects/methodobject.c:318 meth_richcompare
#[slot]
fn meth_richcompare(this: &BuiltinFunction, other: &Object, op: CompareOp) -> Object {
    match other.downcast::<BuiltinFunction>() {
        Some(other) if op.is_equality() => op.of_equality(
            this.receiver.is(&other.receiver) && ptr::eq(this.def.item, other.def.item),
        ),
        _ => not_implemented(),
    }
}

/// CPython: Objects/methodobject.c:343 meth_hash
#[slot]
fn meth_hash(this: &BuiltinFunction) -> Hash {
    bound_hash(&this.receiver, pyhash::hash_pointer(ptr::from_ref(this.def.item).addr()))
}

/// CPython: Objects/methodobject.c:356 PyCFunction_Type
#[builtin_type(BuiltinFunction)]
pub static BUILTIN_FUNCTION_TYPE: BuiltinType = TypeSpec {
    name: "builtin_function_or_method",
    basicsize: 56,
    flags: HAVE_GC | HAVE_VECTORCALL,
    weaklistoffset: 40,
    has_weaklist: true,
    tp_repr: meth_repr,
    tp_hash: meth_hash,
    tp_call: cfunction_call,
    tp_richcompare: meth_richcompare,
    methods: [meth_reduce],
    members: [writable("__module__", module)],
    getset: [
        ("__doc__", meth_get_doc),
        ("__name__", meth_get_name),
        ("__qualname__", meth_get_qualname),
        ("__self__", meth_get_self),
        ("__text_signature__", meth_get_text_signature),
    ],
};

/// CPython: Objects/methodobject.c:392 PyCMethod_Type
#[builtin_type(shares = BuiltinFunction)]
pub static BUILTIN_METHOD_TYPE: BuiltinType = TypeSpec {
    name: "builtin_method",
    base: BUILTIN_FUNCTION_TYPE,
    basicsize: 64,
    flags: HAVE_GC | HAVE_VECTORCALL,
};
