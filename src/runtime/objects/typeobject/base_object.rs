//! `object`, the base of every class.

use super::assignment::object_set_class;
use super::attributes::type_abstractmethods;
use super::metatype::merge_class_dict;
use super::pickling::{object_getstate, object_reduce, object_reduce_ex};
use crate::objects::memoryobject::MemoryView;
use crate::objects::object::{generic_get_attr, generic_hash, generic_set_attr};
use crate::prelude::*;
use crate::python::getargs::plural;

/// The payload of `object`, and of classes that derive from no other built-in type.
#[derive(Trace)]
pub struct BaseObject;

fn inherits_init(ty: &Type) -> bool {
    ty.slots.tp_init.get().is_some_and(|init| init.is::<object_init>())
}

fn inherits_new(ty: &Type) -> bool {
    ty.slots.tp_new.get().is_some_and(|new| new.is::<object_new>())
}

/// Ignores arguments only for a class that overrides `__new__` and not `__init__`.
///
/// CPython: Objects/typeobject.c:6832 object_init
#[slot]
pub fn object_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    if args.values.is_empty() {
        return Ok(());
    }
    let ty = this.ty();
    let blamed = match (inherits_init(&ty), inherits_new(&ty)) {
        (true, false) => return Ok(()),
        (true, true) => ty.name(),
        (false, _) => "object".into(),
    };
    Err(type_error!(
        "{blamed:.200}.__init__() takes exactly one argument (the instance to initialize)"
    ))
}

/// Ignores arguments only for a class that overrides `__init__` and not `__new__`.
///
/// CPython: Objects/typeobject.c:6852 object_new
#[slot]
pub fn object_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    if !args.values.is_empty() {
        if !inherits_new(cls) {
            return Err(type_error!(
                "object.__new__() takes exactly one argument (the type to instantiate)"
            ));
        }
        if inherits_init(cls) {
            return Err(type_error!("{:.200}() takes no arguments", cls.name()));
        }
    }
    if cls.has_flag(TypeFlags::IS_ABSTRACT) {
        return Err(abstract_class_error(cls)?);
    }
    cls.slots
        .tp_alloc
        .get()
        .map_or_else(|| Ok(Ref::with_type(cls, BaseObject).into()), |alloc| alloc(cls.as_object()))
}

#[cold]
fn abstract_class_error(cls: &Ref<Type>) -> PyResult<PyErr> {
    let methods = sequence::list(&type_abstractmethods(cls)?)?;
    methods.sort()?;
    let names = Str::new("', '").join(&methods.to_vec())?;
    let (class, s) = (cls.name(), plural(methods.len().max(1)));
    Ok(type_error!(
        "Can't instantiate abstract class {class} without an implementation for abstract \
         method{s} '{names}'"
    ))
}

/// CPython: Objects/typeobject.c:6928 object_repr
#[slot]
pub fn object_repr(this: &Object) -> PyResult<Ref<Str>> {
    try_format!("<{} object at {:#x}>", this.ty().display_name(), this.address())
}

/// CPython: Objects/typeobject.c:6956 object_str
#[slot]
pub fn object_str(this: &Object) -> PyResult<Object> {
    match this.ty().slots.tp_repr.get() {
        Some(repr) => repr(this),
        None => Ok(object_repr(this)?.into()),
    }
}

/// An object equals itself, and `!=` is the opposite of whatever the class makes of `==`.
///
/// CPython: Objects/typeobject.c:6967 object_richcompare
#[slot]
pub fn object_richcompare(this: &Object, other: &Object, op: CompareOp) -> PyResult<Object> {
    match (op, this.ty().slots.tp_richcompare.get()) {
        (CompareOp::Eq, _) if this.is(other) => Ok(true.into()),
        (CompareOp::Ne, Some(compare)) => {
            let equal = compare(this, other, CompareOp::Eq)?;
            Ok(if equal.is_not_implemented() { equal } else { (!equal.is_true()?).into() })
        }
        _ => Ok(not_implemented()),
    }
}

/// The class that this is an instance of.
///
/// CPython: Objects/typeobject.c:7017 object_get_class
#[slot]
fn object_get_class(this: &Object) -> Ref<Type> {
    this.ty()
}

/// Lets an abstract base class decide `issubclass()` for itself.
///
/// An override returns True or False to settle the question. NotImplemented,
/// which is all that this one returns, leaves it to the usual rules.
///
/// CPython: Objects/typeobject.c:7838 object_subclasshook
#[clinic(__subclasshook__(cls, object, /))]
fn object_subclasshook(_cls: &Object, _subclass: &Object) -> Object {
    not_implemented()
}

/// Runs for each new class that derives from this one. It does nothing unless overridden.
///
/// CPython: Objects/typeobject.c:7852 object_init_subclass
#[clinic(__init_subclass__(cls))]
fn object_init_subclass(_cls: &Object) {}

/// Gives `str(self)`, and accepts only an empty `format_spec`.
///
/// CPython: Objects/typeobject.c:7875 object___format___impl
#[clinic(__format__(self, format_spec, /))]
fn object_format(this: &Object, format_spec: &Str) -> PyResult<Ref<Str>> {
    if !format_spec.is_empty() {
        let name = this.type_name();
        return Err(type_error!("unsupported format string passed to {name:.200}.__format__"));
    }
    this.str()
}

/// The number of bytes that the object itself takes.
///
/// CPython: Objects/typeobject.c:7896 object___sizeof___impl
#[clinic(__sizeof__(self))]
fn object_sizeof(this: &Object) -> usize {
    let items = (this.downcast::<Tuple>().map(|tuple| tuple.len()))
        .or_else(|| Some(this.downcast::<Bytes>()?.len()))
        .or_else(|| this.downcast().map(int_tag))
        .or_else(|| Some(this.downcast::<MemoryView>()?.nominal_items()))
        .or_else(|| Some(this.downcast::<Type>()?.slot_names.as_ref()?.len()));
    let ty = this.ty();
    ty.basicsize() + items.unwrap_or(0) * ty.itemsize()
}

/// An int has no length where other objects do. CPython reads its tag there: the number of digits,
/// whether it is one of the shared small ints, and its sign.
///
/// CPython: Include/cpython/longintrepr.h:93 _PyLongValue
fn int_tag(int: &Ref<Int>) -> usize {
    let digits = (int.bit_length() as usize).div_ceil(30);
    let is_shared = int.is_exact() && int.as_object().reference_count().is_none();
    let sign = if int.is_negative() { 2 } else { usize::from(digits == 0) };
    digits << 3 | usize::from(is_shared) << 2 | sign
}

/// Lists the object's own attributes, and those of its class and of that class's bases.
///
/// CPython: Objects/typeobject.c:7923 object___dir___impl
#[clinic(__dir__(self))]
fn object_dir(this: &Object) -> PyResult<Ref<List>> {
    let names = match this.get_optional_attr(id!(__dict__))?.as_ref().and_then(Object::downcast) {
        Some(dict) => Ref::<Dict>::copy(dict)?,
        None => Dict::new(),
    };
    if let Some(class) = this.get_optional_attr(id!(__class__))? {
        merge_class_dict(&names, &class)?;
    }
    Ok(names.keys())
}

/// The class from which all others derive.
///
/// Calling it, with no arguments, makes a bare object that can hold no attributes.
///
/// CPython: Objects/typeobject.c:7987 PyBaseObject_Type
#[builtin_type(BaseObject, tag = OBJECT)]
pub static OBJECT_TYPE: BuiltinType = TypeSpec {
    name: "object",
    basicsize: 16,
    flags: BASETYPE,
    any_keywords: true,
    signature: "()",
    tp_repr: object_repr,
    tp_hash: generic_hash,
    tp_str: object_str,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_richcompare: object_richcompare,
    tp_init: object_init,
    tp_new: object_new,
    methods: [
        object_reduce_ex,
        object_reduce,
        object_getstate,
        object_subclasshook,
        object_init_subclass,
        object_format,
        object_sizeof,
        object_dir,
    ],
    getset: [("__class__", object_get_class, object_set_class)],
};
