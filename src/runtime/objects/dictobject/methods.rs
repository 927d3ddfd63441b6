//! The type `dict`: its slots and methods.

use super::{DictIterator, DictView, Direction, Part, from_keys};
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{hash_not_implemented, repr_enter};
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::python::getargs::check_positional;

/// CPython: Objects/dictobject.c:3403 dict_repr_lock_held
#[slot]
pub fn dict_repr(this: &Ref<Dict>) -> PyResult<Ref<Str>> {
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("{...}")) };
    let mut writer = StrWriter::new();
    writer.push_str("{");
    for (index, (key, value)) in this.iter().enumerate() {
        if index > 0 {
            writer.push_str(", ");
        }
        writer.push_string(&key.repr()?);
        writer.push_str(": ");
        writer.push_string(&value.repr()?);
    }
    writer.push_str("}");
    writer.try_finish()
}

/// CPython: Objects/dictobject.c:3499 dict_length
#[slot]
fn dict_length(this: &Dict) -> usize {
    this.len()
}

/// Only a subclass is asked for `__missing__`.
///
/// CPython: Objects/dictobject.c:3505 dict_subscript
#[slot]
pub fn dict_subscript(this: &Ref<Dict>, key: &Object) -> PyResult<Object> {
    if let Some(value) = this.get(key)? {
        return Ok(value);
    }
    if !this.is_exact()
        && let Some(missing) = this.as_object().lookup_special(id!(__missing__))?
    {
        return missing.call(args![key]);
    }
    Err(PyErr::key_error(key))
}

/// CPython: Objects/dictobject.c:3541 dict_ass_sub
#[slot]
pub fn dict_ass_sub(this: &Dict, key: &Object, value: Option<&Object>) -> PyResult<()> {
    match value {
        Some(value) => this.set(key, value),
        None => this.del(key),
    }
}

#[slot]
fn dict_contains(this: &Dict, key: &Object) -> PyResult<bool> {
    this.contains(key)
}

/// CPython: Objects/dictobject.c:4259 dict_equal_lock_held
fn dict_equal(left: &Dict, right: &Dict) -> PyResult<bool> {
    if left.len() != right.len() {
        return Ok(false);
    }
    for entry in left.entries() {
        match right.get_known_hash(&entry.key, entry.hash)? {
            Some(value) if entry.value.equals(&value)? => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// CPython: Objects/dictobject.c:4332 dict_richcompare
#[slot]
pub fn dict_richcompare(this: &Dict, other: &Object, op: CompareOp) -> PyResult<Object> {
    match other.downcast::<Dict>() {
        Some(other) if op.is_equality() => Ok(op.apply(dict_equal(this, other)?, true).into()),
        _ => Ok(not_implemented()),
    }
}

/// CPython: Objects/dictobject.c:4776 dict_or
#[slot]
fn dict_or(left: &Object, right: &Object) -> PyResult<Object> {
    let (Some(left), true) = (left.downcast::<Dict>(), right.is_instance::<Dict>()) else {
        return Ok(not_implemented());
    };
    let union = left.copy()?;
    union.update_from(right)?;
    Ok(union.into())
}

/// CPython: Objects/dictobject.c:4793 dict_ior
#[slot]
fn dict_ior(this: &Ref<Dict>, other: &Object) -> PyResult<Ref<Dict>> {
    this.update_from(other)?;
    Ok(this.clone())
}

/// CPython: Objects/dictobject.c:4978 dict_iter
#[slot]
pub fn dict_iter(this: &Ref<Dict>) -> Ref<DictIterator> {
    DictIterator::new(this, Part::Key, Direction::Forward)
}

/// The value of `self[key]`.
///
/// CPython: Objects/dictobject.c:2301 dict_getitem
#[clinic(__getitem__(self, key, /))]
fn dict_getitem(this: &Ref<Dict>, key: &Object) -> PyResult<Object> {
    dict_subscript(this, key)
}

/// Whether the dictionary has this key.
///
/// CPython: Objects/dictobject.c:4363 dict___contains___impl
#[clinic(__contains__(self, key, /))]
fn dict_has_key(this: &Dict, key: &Object) -> PyResult<bool> {
    this.contains(key)
}

/// The memory that the dictionary takes, in bytes.
///
/// CPython: Objects/dictobject.c:4769 dict___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn dict_sizeof(this: &Ref<Dict>) -> usize {
    this.ty().basicsize() + this.nominal_table_size()
}

/// The value of `key`, or `default` if the key is missing.
///
/// CPython: Objects/dictobject.c:4387 dict_get_impl
#[clinic(get(self, key, default=None, /))]
fn dict_get(this: &Dict, key: &Object, default: &Object) -> PyResult<Object> {
    Ok(this.get(key)?.unwrap_or_else(|| default.clone()))
}

/// The value of `key`. If the key is missing, it is first added with the value `default`.
///
/// CPython: Objects/dictobject.c:4542 dict_setdefault_impl
#[clinic(setdefault(self, key, default=None, /))]
fn dict_setdefault(this: &Dict, key: &Object, default: &Object) -> PyResult<Object> {
    this.set_default(key, default)
}

/// Removes `key` and returns its value.
///
/// A missing key gives `default`, or raises KeyError if there is none.
///
/// CPython: Objects/dictobject.c:4580 dict_pop_impl
#[clinic(pop(self, key, default=?, /))]
fn dict_pop(this: &Dict, key: &Object, default: Option<&Object>) -> PyResult<Object> {
    this.pop(key)?.or_else(|| default.cloned()).ok_or_else(|| PyErr::key_error(key))
}

/// Removes the key that was added last, and returns it with its value.
///
/// An empty dictionary raises KeyError.
///
/// CPython: Objects/dictobject.c:4597 dict_popitem_impl
#[clinic(popitem(self, /))]
fn dict_popitem(this: &Dict) -> PyResult<(Object, Object)> {
    let entry =
        this.pop_last()?.ok_or_else(|| error!(KeyError, "popitem(): dictionary is empty"))?;
    Ok((entry.key, entry.value))
}

/// A live, set-like view of the keys.
///
/// CPython: Objects/dictobject.c:6566 dict_keys_impl
#[clinic(keys(self, /))]
fn dict_keys(this: &Ref<Dict>) -> Ref<DictView> {
    DictView::new(this, Part::Key)
}

/// A live, set-like view of the (key, value) pairs.
///
/// CPython: Objects/dictobject.c:6678 dict_items_impl
#[clinic(items(self, /))]
fn dict_items(this: &Ref<Dict>) -> Ref<DictView> {
    DictView::new(this, Part::Item)
}

/// A live view of the values.
///
/// CPython: Objects/dictobject.c:6768 dict_values_impl
#[clinic(values(self, /))]
fn dict_values(this: &Ref<Dict>) -> Ref<DictView> {
    DictView::new(this, Part::Value)
}

/// CPython: Objects/dictobject.c:3751 dict_update_common
fn update_common(this: &Ref<Dict>, args: Args<'_>, name: &str) -> PyResult<()> {
    check_positional(name, args.positional().len(), 0, 1)?;
    if let Some(source) = args.positional().first() {
        this.update_from(source)?;
    }
    args.keywords().iter().try_for_each(|(key, value)| this.set(key, value))
}

/// D.update([E, ]**F) -> None.
///
/// Stores the items of E, and then the keyword arguments. E is a mapping if it
/// has a keys() method, and otherwise an iterable of (key, value) pairs.
///
/// CPython: Objects/dictobject.c:3777 dict_update
#[clinic(update(self, ..), varargs)]
fn dict_update(this: &Ref<Dict>, args: Args<'_>) -> PyResult<()> {
    update_common(this, args, "update")
}

/// A new dictionary in which each item of `iterable` is a key for `value`.
///
/// CPython: Objects/dictobject.c:3727 dict_fromkeys_impl
#[clinic(fromkeys(cls, iterable, value=None, /))]
fn dict_fromkeys(cls: &Object, iterable: &Object, value: &Object) -> PyResult<Object> {
    from_keys(cls, iterable, value)
}

/// Removes every key.
///
/// CPython: Objects/dictobject.c:4559 dict_clear_impl
#[clinic(clear(self, /))]
fn dict_clear(this: &Dict) {
    this.clear();
}

/// A new dictionary with the same keys and values.
///
/// CPython: Objects/dictobject.c:4119 dict_copy_impl
#[clinic(copy(self, /))]
fn dict_copy(this: &Ref<Dict>) -> PyResult<Ref<Dict>> {
    this.copy()
}

/// An iterator over the keys, newest first.
///
/// CPython: Objects/dictobject.c:5911 dict___reversed___impl
#[clinic(__reversed__(self, /))]
fn dict_reversed(this: &Ref<Dict>) -> Ref<DictIterator> {
    DictIterator::new(this, Part::Key, Direction::Backward)
}

/// CPython: Objects/dictobject.c:4914 dict_new
#[slot]
pub fn dict_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Dict> {
    Dict::with_type(cls)
}

/// CPython: Objects/dictobject.c:4941 dict_init
#[slot]
pub fn dict_init(this: &Ref<Dict>, args: Args<'_>) -> PyResult<()> {
    update_common(this, args, "dict")
}

/// CPython: Objects/dictobject.c:4947 dict_vectorcall
#[slot]
fn dict_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Dict>> {
    let dict = Dict::with_type(cls);
    dict_init(&dict, args)?;
    Ok(dict)
}

/// dict() -> a mutable mapping that keeps its keys in order of insertion
/// dict(mapping) -> one with the items of another mapping
/// dict(iterable) -> one with the (key, value) pairs that the iterable yields
/// dict(**kwargs) -> one with the keyword arguments, as in dict(x=3, y=4)
///
/// CPython: Objects/dictobject.c:4995 PyDict_Type
#[builtin_type(Dict, tag = DICT)]
pub static DICT_TYPE: BuiltinType = TypeSpec {
    name: "dict",
    basicsize: 48,
    flags: HAVE_GC | BASETYPE | DICT_SUBCLASS | MATCH_SELF | MAPPING,
    tp_repr: dict_repr,
    tp_hash: hash_not_implemented,
    tp_richcompare: dict_richcompare,
    tp_iter: dict_iter,
    tp_init: dict_init,
    tp_new: dict_new,
    tp_vectorcall: dict_vectorcall,
    nb_or: dict_or,
    nb_inplace_or: dict_ior,
    mp_length: dict_length,
    mp_subscript: dict_subscript,
    mp_ass_subscript: dict_ass_sub,
    sq_contains: dict_contains,
    methods: [
        dict_has_key,
        dict_getitem,
        dict_sizeof,
        dict_get,
        dict_setdefault,
        dict_pop,
        dict_popitem,
        dict_keys,
        dict_items,
        dict_values,
        dict_update,
        dict_fromkeys,
        dict_clear,
        dict_copy,
        dict_reversed,
        class_getitem,
    ],
};
