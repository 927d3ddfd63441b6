//! `types.SimpleNamespace`. All its state is its `__dict__`, which cannot be replaced.

use crate::declare::{MemberDef, Place};
use crate::objects::dictobject::{DICT_TYPE, materialize_dict};
use crate::objects::object::repr_enter;
use crate::prelude::*;
use crate::python::getargs::check_positional;

/// CPython: Objects/namespaceobject.c:10 _PyNamespaceObject
#[derive(Trace)]
pub struct Namespace;

impl Namespace {
    /// CPython: Objects/namespaceobject.c:318 _PyNamespace_New
    pub fn new(attributes: &Ref<Dict>) -> PyResult<Ref<Namespace>> {
        let namespace = Ref::new(Self);
        dict_of(namespace.as_object()).update(attributes.as_object())?;
        Ok(namespace)
    }
}

fn dict_of(namespace: &Object) -> Ref<Dict> {
    materialize_dict(namespace).unwrap_or_else(Dict::new)
}

fn set_attributes(namespace: &Object, attributes: Keywords<'_>) -> PyResult<()> {
    let dict = dict_of(namespace);
    attributes.iter().try_for_each(|(name, value)| dict.set(name, value))
}

/// CPython: Objects/namespaceobject.c:28 namespace_new
#[slot]
fn namespace_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Namespace> {
    Ref::with_type(cls, Namespace)
}

/// CPython: Objects/namespaceobject.c:47 namespace_init
#[slot]
fn namespace_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    if let [source, ..] = args.positional() {
        check_positional(&this.ty().short_name().to_string(), args.positional().len(), 0, 1)?;
        let source = match source.is_exact::<Dict>() {
            true => source.clone(),
            false => DICT_TYPE.get().as_object().call(args![source])?,
        };
        if !source.downcast::<Dict>().is_some_and(|dict| dict.has_only_string_keys()) {
            return Err(type_error!("keywords must be strings"));
        }
        dict_of(this).update(&source)?;
    }
    set_attributes(this, args.keywords())
}

/// Leaves out keys that are not strings, or are empty.
///
/// CPython: Objects/namespaceobject.c:93 namespace_repr
#[slot]
fn namespace_repr(this: &Object) -> PyResult<Ref<Str>> {
    let name = if this.is_exact::<Namespace>() { "namespace".into() } else { this.type_name() };
    let Some(_guard) = repr_enter(this) else { return try_format!("{name}(...)") };
    let (dict, mut pairs) = (dict_of(this), Vec::new());
    for key in dict.keys().iter() {
        if let Some(attribute) = key.downcast::<Str>().filter(|name| !name.is_empty())
            && let Some(value) = dict.get(&key)?
        {
            let value = value.repr()?;
            pairs.push(str_format!("{attribute}={value}").into());
        }
    }
    let pairs = id!(", ").join(&pairs)?;
    try_format!("{name}({pairs})")
}

/// CPython: Objects/namespaceobject.c:196 namespace_richcompare
#[slot]
fn namespace_richcompare(this: &Object, other: &Object, op: CompareOp) -> PyResult<Object> {
    if !other.is_instance::<Namespace>() {
        return Ok(not_implemented());
    }
    dict_of(this).as_object().rich_compare(dict_of(other).as_object(), op)
}

/// Tells pickle how to rebuild the namespace.
///
/// CPython: Objects/namespaceobject.c:209 namespace_reduce
#[clinic(__reduce__(self, /))]
fn namespace_reduce(this: &Object) -> Object {
    (this.ty(), Tuple::empty(), dict_of(this)).into()
}

/// A copy in which the given attributes have new values.
///
/// CPython: Objects/namespaceobject.c:224 namespace_replace
#[clinic(__replace__(self, ..), varargs, signature = "($self, /, **changes)")]
fn namespace_replace(this: &Object, args: Args<'_>) -> PyResult<Object> {
    if !args.positional().is_empty() {
        return Err(type_error!("__replace__() takes no positional arguments"));
    }
    let copy = this.ty().as_object().call(&[])?;
    if !copy.is_instance::<Namespace>() {
        let (cls, found) = (this.ty().fully_qualified_name()?, copy.ty().fully_qualified_name()?);
        return Err(type_error!(
            "expect types.SimpleNamespace type, but {cls}() returned '{found}' object"
        ));
    }
    dict_of(&copy).update(dict_of(this).as_object())?;
    set_attributes(&copy, args.keywords())?;
    Ok(copy)
}

const DICT_MEMBER: MemberDef =
    MemberDef::readonly("__dict__", Place::Computed(|this| Ok(dict_of(this).into())));

/// An object that has whatever attributes it is given.
///
/// CPython: Objects/namespaceobject.c:273 _PyNamespace_Type
#[builtin_type(Namespace)]
pub static NAMESPACE_TYPE: BuiltinType = TypeSpec {
    name: "types.SimpleNamespace",
    signature: "(mapping_or_iterable=(), /, **kwargs)",
    basicsize: 24,
    flags: HAVE_GC | BASETYPE,
    has_dict: true,
    tp_repr: namespace_repr,
    tp_richcompare: namespace_richcompare,
    tp_init: namespace_init,
    tp_new: namespace_new,
    methods: [namespace_reduce, namespace_replace],
    members: [DICT_MEMBER],
};
