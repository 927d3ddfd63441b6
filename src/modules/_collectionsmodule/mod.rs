//! The `_collections` module: `deque`, `defaultdict`, and helpers of `Counter` and `namedtuple`.

mod defaultdict;
mod deque;
mod deque_iterator;

use pyspec_runtime::objects::dictobject::DICT_TYPE;
use pyspec_runtime::objects::odictobject::ORDERED_DICT_TYPE;
use pyspec_runtime::prelude::*;

/// A dict whose class has replaced neither of the two methods that counting uses.
fn as_plain_counter(mapping: &Object) -> Option<&Ref<Dict>> {
    let is_inherited = |name| {
        let found = mapping.ty().lookup(name).zip(DICT_TYPE.get().lookup(name));
        found.is_some_and(|(own, original)| own.is(&original))
    };
    mapping.downcast().filter(|_| is_inherited(id!(get)) && is_inherited(id!(__setitem__)))
}

/// Adds one to `mapping[item]` for each item, starting from zero.
///
/// CPython: Modules/_collectionsmodule.c:2541 _collections__count_elements_impl
#[clinic(_count_elements(mapping, iterable, /))]
fn count_elements(mapping: &Object, iterable: &Object) -> PyResult<()> {
    let (mut items, one) = (iterable.iterate()?, Object::from(1));
    if let Some(dict) = as_plain_counter(mapping) {
        return items.try_for_each(|key| {
            let key = key?;
            let hash = key.hash()?;
            let count = dict.get_known_hash(&key, hash)?.map(|count| number::add(&count, &one));
            dict.set_known_hash(key, hash, count.transpose()?.unwrap_or_else(|| one.clone()))
        });
    }
    let get = mapping.get_attr(id!(get))?;
    items.try_for_each(|key| {
        let key = key?;
        mapping.set_item(&key, &number::add(&get.call(args![&key, 0])?, &one)?)
    })
}

/// CPython: Modules/_collectionsmodule.c:2657 _tuplegetterobject
#[derive(Trace)]
pub struct TupleGetter {
    index: isize,
    doc: Field<Option<Object>>,
}

/// CPython: Modules/_collectionsmodule.c:2675 tuplegetter_new_impl
#[clinic(_tuplegetter(cls, index, doc, /), new = TUPLE_GETTER_TYPE, signature = None)]
fn tuplegetter_new(cls: &Ref<Type>, index: isize, doc: &Object) -> Ref<TupleGetter> {
    Ref::with_type(cls, TupleGetter { index, doc: Some(doc.clone()).into() })
}

/// CPython: Modules/_collectionsmodule.c:2689 tuplegetter_descr_get
#[slot]
fn tuplegetter_get(
    this: &Ref<TupleGetter>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    let Some(instance) = instance.filter(|instance| !instance.is_none()) else {
        return Ok(this.into());
    };
    let Some(tuple) = instance.downcast::<Tuple>() else {
        let (index, found) = (this.index, instance.type_name());
        return Err(type_error!(
            "descriptor for index '{index}' for tuple subclasses doesn't apply to '{found}' object"
        ));
    };
    tuple
        .get(this.index as usize)
        .cloned()
        .ok_or_else(|| error!(IndexError, "tuple index out of range"))
}

/// CPython: Modules/_collectionsmodule.c:2719 tuplegetter_descr_set
#[slot]
fn tuplegetter_set(_this: &Object, _instance: &Object, value: Option<&Object>) -> PyResult<()> {
    Err(error!(
        AttributeError,
        "can't {} attribute",
        if value.is_some() { "set" } else { "delete" }
    ))
}

/// CPython: Modules/_collectionsmodule.c:2757 tuplegetter_reduce
#[clinic(__reduce__(self, /))]
fn tuplegetter_reduce(this: &Ref<TupleGetter>) -> Object {
    (this.ty(), (this.index, this.doc.get())).into()
}

/// CPython: Modules/_collectionsmodule.c:2765 tuplegetter_repr
#[slot]
fn tuplegetter_repr(this: &TupleGetter) -> PyResult<Ref<Str>> {
    let doc = this.doc.get().map_or_else(|| Ok(Str::new("<NULL>")), |doc| doc.repr())?;
    try_format!("_tuplegetter({}, {doc})", this.index)
}

/// CPython: Modules/_collectionsmodule.c:2797 tuplegetter_spec
#[builtin_type(TupleGetter)]
pub static TUPLE_GETTER_TYPE: BuiltinType = TypeSpec {
    name: "collections._tuplegetter",
    basicsize: 32,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    tp_repr: tuplegetter_repr,
    tp_descr_get: tuplegetter_get,
    tp_descr_set: tuplegetter_set,
    tp_new: tuplegetter_new,
    methods: [tuplegetter_reduce],
    members: [writable("__doc__", doc)],
};

/// The native part of the collections module.
///
/// CPython: Modules/_collectionsmodule.c:36 _collectionsmodule
#[builtin_module]
pub static COLLECTIONS_MODULE: ModuleDef = ModuleDef {
    name: "_collections",
    methods: [count_elements],
    types: [
        deque::DEQUE_TYPE,
        defaultdict::DEFAULT_DICT_TYPE,
        deque_iterator::DEQUE_ITERATOR_TYPE,
        deque_iterator::DEQUE_REVERSE_ITERATOR_TYPE,
        TUPLE_GETTER_TYPE,
        ORDERED_DICT_TYPE,
    ],
};
