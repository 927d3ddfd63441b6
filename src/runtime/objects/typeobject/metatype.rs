//! `type`: calling a class, getting and setting its attributes, and its methods.

use super::assignment::type_set_bases;
use super::attributes::*;
use super::new::type_new;
use super::{mro, slotdefs};
use crate::objects::dictobject::SHARED_KEYS_BYTES;
use crate::objects::unionobject::union_type_or;
use crate::prelude::*;
use crate::python::getargs::check_no_keywords;

/// CPython: Objects/typeobject.c:2294 type_repr
#[slot]
fn type_repr(ty: &Ref<Type>) -> Ref<Str> {
    str_format!("<class '{}'>", ty.display_name())
}

/// Runs `__new__`, and then `__init__` if that made an instance of the class.
///
/// CPython: Objects/typeobject.c:2331 type_call
#[slot]
pub fn type_call(ty: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    if ty.is(TYPE_TYPE.get()) {
        match args.positional() {
            [object] if !args.has_keywords() => return Ok(object.ty().into()),
            [_, _, _] => {}
            _ => return Err(type_error!("type() takes 1 or 3 arguments")),
        }
    }
    let Some(new) = ty.slots.tp_new.get() else {
        return Err(type_error!("cannot create '{}' instances", ty.name()));
    };
    let object = new(ty.as_object(), args)?;
    if object.type_check(ty)
        && let Some(init) = object.ty().slots.tp_init.get()
    {
        init(&object, args)?;
    }
    Ok(object)
}

/// CPython: Objects/typeobject.c:4816 type_vectorcall
#[slot]
fn type_vectorcall(metatype: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    if let [object] = args.positional() {
        check_no_keywords("type", args)?;
        return Ok(object.ty().into());
    }
    type_call(metatype, args)
}

/// CPython: Objects/typeobject.c:3883 type_init
#[slot]
fn type_init(_ty: &Object, args: Args<'_>) -> PyResult<()> {
    match args.positional().len() {
        1 => check_no_keywords("type.__init__", args),
        3 => Ok(()),
        _ => Err(type_error!("type.__init__() takes 1 or 3 arguments")),
    }
}

/// Prefers a data descriptor of the metaclass, then the class's MRO, then the metaclass's.
///
/// CPython: Objects/typeobject.c:6103 _Py_type_getattro_impl
pub fn type_get_optional_attr(ty: &Ref<Type>, name: &Ref<Str>) -> PyResult<Option<Object>> {
    let metatype = ty.ty();
    let meta_attribute = metatype.lookup(name);
    if !meta_attribute.as_ref().is_some_and(Object::overrides_instance_attribute)
        && let Some(attribute) = ty.lookup(name)
    {
        return attribute.descriptor_get(None, ty).map(Some);
    }
    meta_attribute.map(|found| found.descriptor_get(Some(ty.as_object()), &metatype)).transpose()
}

/// CPython: Objects/typeobject.c:6195 _Py_type_getattro
#[slot]
pub fn type_getattro(ty: &Ref<Type>, name: &Ref<Str>) -> PyResult<Object> {
    type_get_optional_attr(ty, name)?.ok_or_else(|| {
        error!(AttributeError, "type object '{:.100}' has no attribute '{name}'", ty.name())
    })
}

/// CPython: Objects/typeobject.c:6238 type_setattro
#[slot]
fn type_setattro(ty: &Ref<Type>, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    if ty.has_flag(TypeFlags::IMMUTABLETYPE) {
        let name = name.as_object().repr()?;
        return Err(type_error!("cannot set {name} attribute of immutable type '{}'", ty.name()));
    }
    let name = name.to_exact().intern();
    if let Some(descriptor) = ty.ty().lookup(&name)
        && let Some(set) = descriptor.ty().slots.tp_descr_set.get()
    {
        return set(&descriptor, ty.as_object(), value);
    }
    // The old value outlives the update of the slots, which its finaliser could observe.
    let old = ty.replace_own(&name, value)?;
    if old.is_none() && value.is_none() {
        let error =
            error!(AttributeError, "type object '{:.50}' has no attribute '{name}'", ty.name());
        return Err(error.with_attribute_context(ty.as_object(), &name));
    }
    slotdefs::update_slot(ty, &name)
}

/// Computes the order in which the class's bases are searched.
///
/// CPython: Objects/typeobject.c:3434 type_mro_impl
#[clinic(mro(self))]
fn type_mro(ty: &Ref<Type>) -> PyResult<Ref<List>> {
    mro::mro_implementation(ty).map(List::new)
}

/// Lists the classes that name this one among their bases.
///
/// CPython: Objects/typeobject.c:6501 type___subclasses___impl
#[clinic(__subclasses__(self))]
fn type_subclasses(ty: &Ref<Type>) -> Ref<List> {
    List::new(ty.listed_subclasses().into_iter().map(Ref::into_object).collect())
}

/// Makes the mapping in which a class body runs.
///
/// CPython: Objects/typeobject.c:6508 type_prepare
#[clinic(__prepare__(cls, ..), signature = "($cls, name, bases, /, **kwds)")]
fn type_prepare(_cls: &Object, _args: Args<'_>) -> Ref<Dict> {
    Dict::new()
}

/// Says whether `instance` belongs to this class.
///
/// CPython: Objects/typeobject.c:2253 type___instancecheck___impl
#[clinic(__instancecheck__(self, instance, /))]
fn type_instancecheck(ty: &Object, instance: &Object) -> PyResult<bool> {
    instance.real_isinstance(ty)
}

/// Says whether `subclass` derives from this class.
///
/// CPython: Objects/typeobject.c:2269 type___subclasscheck___impl
#[clinic(__subclasscheck__(self, subclass, /))]
fn type_subclasscheck(ty: &Object, subclass: &Object) -> PyResult<bool> {
    subclass.real_issubclass(ty)
}

/// Adds the `__dict__` of `class`, and those of its `__bases__`, to `names`.
///
/// CPython: Objects/typeobject.c:6524 merge_class_dict
pub(super) fn merge_class_dict(names: &Ref<Dict>, class: &Object) -> PyResult<()> {
    check_recursion("")?;
    if let Some(dict) = class.get_optional_attr(id!(__dict__))? {
        names.update(&dict)?;
    }
    if let Some(bases) = class.get_optional_attr(id!(__bases__))? {
        for index in 0..sequence::size(&bases)? {
            merge_class_dict(names, &sequence::get_item(&bases, index as isize)?)?;
        }
    }
    Ok(())
}

/// Lists the attributes of the class and of its bases, but not those of its metaclass.
///
/// CPython: Objects/typeobject.c:6587 type___dir___impl
#[clinic(__dir__(self))]
fn type_dir(ty: &Object) -> PyResult<Ref<List>> {
    let names = Dict::new();
    merge_class_dict(&names, ty)?;
    Ok(names.keys())
}

/// The number of bytes that the type itself takes.
///
/// CPython: Objects/typeobject.c:6607 type___sizeof___impl
#[clinic(__sizeof__(self))]
fn type_sizeof(ty: &Type) -> usize {
    const STATIC_TYPE_SIZE: usize = 416;
    match (ty.is_heap_type(), ty.has_flag(TypeFlags::MANAGED_DICT)) {
        (false, _) => STATIC_TYPE_SIZE,
        (true, false) => TYPE_TYPE.spec.basicsize,
        (true, true) => TYPE_TYPE.spec.basicsize + SHARED_KEYS_BYTES,
    }
}

/// type(object) -> the class of the object
/// type(name, bases, dict, **kwds) -> a new class
///
/// CPython: Objects/typeobject.c:6736 PyType_Type
#[builtin_type(Type, tag = TYPE)]
pub static TYPE_TYPE: BuiltinType = TypeSpec {
    name: "type",
    basicsize: 936,
    itemsize: 40,
    flags: HAVE_GC | BASETYPE | TYPE_SUBCLASS | HAVE_VECTORCALL | ITEMS_AT_END,
    tp_repr: type_repr,
    tp_call: type_call,
    tp_getattro: type_getattro,
    tp_setattro: type_setattro,
    tp_init: type_init,
    tp_new: type_new,
    tp_vectorcall: type_vectorcall,
    nb_or: union_type_or,
    methods: [
        type_mro,
        type_subclasses,
        type_prepare,
        type_instancecheck,
        type_subclasscheck,
        type_dir,
        type_sizeof,
    ],
    members: [
        readonly("__basicsize__", shape.basicsize),
        readonly("__itemsize__", shape.itemsize),
        readonly("__flags__", |ty| ty.flags.get().bits()),
        readonly("__weakrefoffset__", shape.weaklistoffset),
        readonly("__base__", base),
        readonly("__dictoffset__", shape.dictoffset),
    ],
    getset: [
        ("__name__", type_name, type_set_name),
        ("__qualname__", type_qualname, type_set_qualname),
        ("__bases__", type_get_bases, type_set_bases),
        ("__mro__", type_get_mro),
        ("__module__", type_get_module, type_set_module),
        ("__abstractmethods__", type_abstractmethods, type_set_abstractmethods),
        ("__dict__", type_dict),
        ("__doc__", type_get_doc, type_set_doc),
        ("__text_signature__", type_get_text_signature),
        ("__annotations__", type_get_annotations, type_set_annotations),
        ("__annotate__", type_get_annotate, type_set_annotate),
        ("__type_params__", type_get_type_params, type_set_type_params),
    ],
};
