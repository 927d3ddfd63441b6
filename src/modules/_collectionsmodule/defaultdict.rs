//! `defaultdict`: a dict with one fixed field, its factory.

use pyspec_runtime::objects::dictobject::{DICT_TYPE, dict_init, dict_repr};
use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::object::{generic_get_attr, repr_enter};
use pyspec_runtime::prelude::*;

/// The factory, unless it is missing or `None`.
fn factory(this: &Ref<Dict>) -> Option<Object> {
    this.as_object().fields().first()?.get().filter(|factory| !factory.is_none())
}

/// Stores default_factory() under a key that is missing, and returns it.
///
/// With no factory, it raises KeyError.
///
/// CPython: Modules/_collectionsmodule.c:2230 defdict_missing
#[clinic(__missing__(self, object, /))]
fn defdict_missing(this: &Ref<Dict>, key: &Object) -> PyResult<Object> {
    let value = factory(this).ok_or_else(|| PyErr::key_error(key))?.call(&[])?;
    this.set_default(key, &value)
}

/// An instance of the same class, with the same factory.
///
/// CPython: Modules/_collectionsmodule.c:2255 new_defdict
fn new_like(model: &Ref<Dict>, items: &Object) -> PyResult<Object> {
    model.ty().as_object().call(args![factory(model), items])
}

/// A new dictionary with the same factory, keys and values.
///
/// CPython: Modules/_collectionsmodule.c:2265 defdict_copy
#[clinic(copy(self, /))]
fn defdict_copy(this: &Ref<Dict>) -> PyResult<Object> {
    new_like(this, this.as_object())
}

/// Tells pickle how to rebuild the dictionary.
///
/// CPython: Modules/_collectionsmodule.c:2275 defdict_reduce
#[clinic(__reduce__(self, /))]
fn defdict_reduce(this: &Ref<Dict>) -> PyResult<Object> {
    let args = Tuple::new(factory(this));
    let items = this.as_object().call_method(id!(items), &[])?.get_iter()?;
    Ok((this.ty(), args, (), (), items).into())
}

/// CPython: Modules/_collectionsmodule.c:2370 defdict_repr
#[slot]
fn defdict_repr(this: &Ref<Dict>) -> PyResult<Ref<Str>> {
    let (items, factory) = (dict_repr(this)?, Object::from(factory(this)));
    let factory = match repr_enter(&factory) {
        Some(_guard) => factory.repr()?,
        None => Str::new("..."),
    };
    try_format!("{}({factory}, {items})", this.ty().short_name())
}

/// CPython: Modules/_collectionsmodule.c:2409 defdict_or
#[slot]
fn defdict_or(left: &Object, right: &Object) -> PyResult<Object> {
    let (Some(first), Some(second)) = (left.downcast::<Dict>(), right.downcast::<Dict>()) else {
        return Ok(not_implemented());
    };
    let union = new_like(if DEFAULT_DICT_TYPE.check(left) { first } else { second }, left)?;
    let dict = union
        .downcast::<Dict>()
        .ok_or_else(|| error!(SystemError, "bad argument to internal function"))?;
    dict.update(right)?;
    Ok(union)
}

/// CPython: Modules/_collectionsmodule.c:2460 defdict_init
#[slot]
fn defdict_init(this: &Ref<Dict>, args: Args<'_>) -> PyResult<()> {
    let factory = args.positional().first();
    if factory.is_some_and(|factory| !factory.is_callable() && !factory.is_none()) {
        return Err(type_error!("first argument must be callable or None"));
    }
    let _old = this.as_object().fields().first().map(|field| field.replace(factory.cloned()));
    dict_init(this, args.skip(usize::from(factory.is_some())))
}

/// defaultdict(default_factory=None, /, [...]) --> dict with default factory
///
/// Subscripting it with a missing key stores and returns default_factory().
/// The other arguments are those of dict().
///
/// CPython: Modules/_collectionsmodule.c:2220 defdict_spec
#[builtin_type(shares = Dict)]
pub static DEFAULT_DICT_TYPE: BuiltinType = TypeSpec {
    name: "collections.defaultdict",
    base: DICT_TYPE,
    basicsize: 56,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | BASETYPE,
    fields: 1,
    tp_repr: defdict_repr,
    tp_getattro: generic_get_attr,
    tp_init: defdict_init,
    nb_or: defdict_or,
    methods: [
        defdict_missing,
        defdict_copy,
        defdict_copy::DEF.named("__copy__"),
        defdict_reduce,
        class_getitem,
    ],
    members: [writable("default_factory", 0, "Makes the value of a missing key.")],
};
