//! The types `set` and `frozenset`: their slots and methods.

use std::slice;

use super::iterator::set_iter;
use super::{AnySet, FrozenSet, Set};
use crate::declare::Receiver;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{hash_not_implemented, repr_enter};
use crate::objects::stringlib::vec_with_capacity;
use crate::objects::typeobject::get_state;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::python::getargs::{check_no_keywords, check_no_keywords_for_new, check_positional};

/// CPython: Objects/setobject.c:566 set_repr_lock_held
#[slot]
fn set_repr(this: &Object) -> PyResult<Ref<Str>> {
    let set = <&AnySet>::receive(this)?;
    let Some(_guard) = repr_enter(this) else {
        return try_format!("{}(...)", this.type_name());
    };
    if set.is_empty() {
        return try_format!("{}()", this.type_name());
    }
    let mut keys = vec_with_capacity(set.len())?;
    keys.extend(set.iter());
    let listed = List::new(keys).as_object().repr()?;
    let (mut writer, is_named) = (StrWriter::new(), !this.is_exact::<Set>());
    if is_named {
        writer.push_string(&str_format!("{}(", this.type_name()));
    }
    writer.push_str("{");
    writer.push_substring(&listed, 1..listed.len() - 1);
    writer.push_str(if is_named { "})" } else { "}" });
    writer.try_finish()
}

/// CPython: Objects/setobject.c:631 set_len
#[slot]
fn set_len(this: &AnySet) -> usize {
    this.len()
}

/// CPython: Objects/setobject.c:2305 set_contains
#[slot]
fn set_contains(this: &AnySet, key: &Object) -> PyResult<bool> {
    this.contains(key)
}

/// CPython: Objects/setobject.c:821 frozenset_hash
#[slot]
fn frozenset_hash(this: &AnySet) -> Hash {
    let hash = this.hash.get().unwrap_or_else(|| this.frozen_hash());
    this.hash.set(Some(hash));
    hash
}

/// CPython: Objects/setobject.c:2205 set_richcompare
#[slot]
fn set_richcompare(this: &AnySet, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.as_any_set() else { return Ok(not_implemented()) };
    Ok(this.is_related(other, op)?.into())
}

/// Computes a new set from `this`, of the same kind.
fn derive(this: &Object, compute: impl FnOnce(&AnySet) -> PyResult<AnySet>) -> PyResult<Object> {
    Ok(compute(Receiver::receive(this)?)?.into_object_like(this))
}

/// Unlike the methods, the operators take only sets.
fn operator(
    left: &Object,
    right: &Object,
    operation: fn(&AnySet, &Object) -> PyResult<AnySet>,
) -> PyResult<Object> {
    match (left.as_any_set(), right.as_any_set()) {
        (Some(set), Some(_)) => Ok(operation(set, right)?.into_object_like(left)),
        _ => Ok(not_implemented()),
    }
}

fn inplace_operator(
    this: &Ref<Set>,
    other: &Object,
    operation: fn(&AnySet, &Object) -> PyResult<()>,
) -> PyResult<Object> {
    if other.as_any_set().is_none() {
        return Ok(not_implemented());
    }
    operation(this, other)?;
    Ok(this.into())
}

/// CPython: Objects/setobject.c:1411 set_or
#[slot]
fn set_or(left: &Object, right: &Object) -> PyResult<Object> {
    operator(left, right, |set, other| set.union(slice::from_ref(other)))
}

/// CPython: Objects/setobject.c:1604 set_and
#[slot]
fn set_and(left: &Object, right: &Object) -> PyResult<Object> {
    operator(left, right, AnySet::intersection)
}

/// CPython: Objects/setobject.c:1929 set_sub
#[slot]
fn set_sub(left: &Object, right: &Object) -> PyResult<Object> {
    operator(left, right, AnySet::difference)
}

/// CPython: Objects/setobject.c:2094 set_xor
#[slot]
fn set_xor(left: &Object, right: &Object) -> PyResult<Object> {
    operator(left, right, AnySet::symmetric_difference)
}

/// CPython: Objects/setobject.c:1433 set_ior
#[slot]
fn set_ior(this: &Ref<Set>, other: &Object) -> PyResult<Object> {
    inplace_operator(this, other, AnySet::update)
}

/// CPython: Objects/setobject.c:1619 set_iand
#[slot]
fn set_iand(this: &Ref<Set>, other: &Object) -> PyResult<Object> {
    inplace_operator(this, other, |set, other| set_intersection_update(set, slice::from_ref(other)))
}

/// CPython: Objects/setobject.c:1946 set_isub
#[slot]
fn set_isub(this: &Ref<Set>, other: &Object) -> PyResult<Object> {
    inplace_operator(this, other, AnySet::difference_update)
}

/// CPython: Objects/setobject.c:2103 set_ixor
#[slot]
fn set_ixor(this: &Ref<Set>, other: &Object) -> PyResult<Object> {
    inplace_operator(this, other, AnySet::symmetric_difference_update)
}

/// Adds an element, unless an equal one is there already.
///
/// CPython: Objects/setobject.c:2261 set_add_impl
#[clinic(add(self, object, /))]
fn set_add(this: &Set, key: &Object) -> PyResult<()> {
    this.add(key)
}

/// Removes every element.
///
/// CPython: Objects/setobject.c:1368 set_clear_impl
#[clinic(clear(self, /))]
fn set_clear(this: &Set) {
    this.clear();
}

/// Whether the set has this element.
///
/// CPython: Objects/setobject.c:2323 set___contains___impl
#[clinic(__contains__(self, object, /))]
fn set_has_element(this: &AnySet, key: &Object) -> PyResult<bool> {
    this.contains(key)
}

/// A set with the same elements.
///
/// CPython: Objects/setobject.c:1350 frozenset_copy_impl
#[clinic(copy(self, /))]
fn set_copy(this: &Object) -> PyResult<Object> {
    if this.is_exact::<FrozenSet>() { Ok(this.clone()) } else { derive(this, AnySet::copy) }
}

fn remove_element(set: &AnySet, key: &Object) -> PyResult<bool> {
    AnySet::allowing_set_as_key(key, |hash| set.discard_entry(key, hash))
}

/// Removes an element. It is no error if the element is missing.
///
/// CPython: Objects/setobject.c:2409 set_discard_impl
#[clinic(discard(self, object, /))]
fn set_discard(this: &Set, key: &Object) -> PyResult<()> {
    remove_element(this, key).map(drop)
}

/// Removes an element. A missing one raises KeyError.
///
/// CPython: Objects/setobject.c:2369 set_remove_impl
#[clinic(remove(self, object, /))]
fn set_remove(this: &Set, key: &Object) -> PyResult<()> {
    if remove_element(this, key)? { Ok(()) } else { Err(PyErr::key_error(key)) }
}

/// Removes some element and returns it. An empty set raises KeyError.
#[clinic(pop(self, /))]
fn set_pop(this: &Set) -> PyResult<Object> {
    this.pop()
}

/// A new set of the elements that none of the others has.
///
/// CPython: Objects/setobject.c:1895 set_difference_multi_impl
#[clinic(difference(self, /, *others))]
fn set_difference(this: &Object, others: &[Object]) -> PyResult<Object> {
    derive(this, |set| {
        let [first, rest @ ..] = others else { return set.copy() };
        let result = set.difference(first)?;
        set_difference_update(&result, rest)?;
        Ok(result)
    })
}

/// Removes the elements that any of the others has.
///
/// CPython: Objects/setobject.c:1777 set_difference_update_impl
#[clinic(difference_update(self, /, *others))]
fn set_difference_update(this: &AnySet, others: &[Object]) -> PyResult<()> {
    others.iter().try_for_each(|other| this.difference_update(other))
}

/// A new set of the elements that all the others have too.
#[clinic(intersection(self, /, *others))]
fn set_intersection(this: &Object, others: &[Object]) -> PyResult<Object> {
    derive(this, |set| set.intersection_of_all(others))
}

/// Keeps only the elements that all the others have too.
///
/// CPython: Objects/setobject.c:1587 set_intersection_update_multi_impl
#[clinic(intersection_update(self, /, *others))]
fn set_intersection_update(this: &AnySet, others: &[Object]) -> PyResult<()> {
    this.replace_with(this.intersection_of_all(others)?);
    Ok(())
}

/// Whether the set has nothing in common with an iterable.
#[clinic(isdisjoint(self, other, /))]
fn set_isdisjoint(this: &AnySet, other: &Object) -> PyResult<bool> {
    this.is_disjoint(other)
}

/// Whether `other` has every element of this set.
#[clinic(issubset(self, other, /))]
fn set_issubset(this: &AnySet, other: &Object) -> PyResult<bool> {
    this.is_subset(other)
}

/// Whether this set has every element of `other`.
#[clinic(issuperset(self, other, /))]
fn set_issuperset(this: &AnySet, other: &Object) -> PyResult<bool> {
    this.is_superset(other)
}

/// A new set of the elements that exactly one of the two has.
#[clinic(symmetric_difference(self, other, /))]
fn set_symmetric_difference(this: &Object, other: &Object) -> PyResult<Object> {
    derive(this, |set| set.symmetric_difference(other))
}

/// Removes the elements that `other` has too, and adds the rest of `other`.
#[clinic(symmetric_difference_update(self, other, /))]
fn set_symmetric_difference_update(this: &Set, other: &Object) -> PyResult<()> {
    this.symmetric_difference_update(other)
}

/// A new set of the elements of this one and of all the others.
#[clinic(union(self, /, *others))]
fn set_union(this: &Object, others: &[Object]) -> PyResult<Object> {
    derive(this, |set| set.union(others))
}

/// Adds the elements of all the others.
///
/// CPython: Objects/setobject.c:1120 set_update_impl
#[clinic(update(self, /, *others))]
fn set_update(this: &Set, others: &[Object]) -> PyResult<()> {
    others.iter().try_for_each(|other| this.update(other))
}

/// Tells pickle how to rebuild the set.
///
/// CPython: Objects/setobject.c:2439 set___reduce___impl
#[clinic(__reduce__(self, /))]
fn set_reduce(this: &Object) -> PyResult<Object> {
    let (keys, state) = (sequence::list(this)?, get_state(this)?);
    Ok((this.ty(), (keys,), state).into())
}

/// The memory that the set takes, in bytes.
///
/// CPython: Objects/setobject.c:2470 set___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn set_sizeof(this: &Object) -> PyResult<usize> {
    Ok(this.ty().basicsize() + <&AnySet>::receive(this)?.table.borrow().nominal_size())
}

/// The one optional argument of both constructors.
fn iterable_argument<'a>(cls: &Type, args: Args<'a>) -> PyResult<Option<&'a Object>> {
    let given = args.positional();
    if given.len() > 1 {
        check_positional(&cls.name(), given.len(), 0, 1)?;
    }
    Ok(given.first())
}

/// CPython: Objects/setobject.c:1252 set_new
#[slot]
fn set_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Set> {
    Ref::with_type(cls, Set(AnySet::default()))
}

/// CPython: Objects/setobject.c:2481 set_init
#[slot]
fn set_init(this: &Ref<Set>, args: Args<'_>) -> PyResult<()> {
    check_no_keywords("set", args)?;
    let iterable = iterable_argument(&this.ty(), args)?;
    if this.table.borrow().fill > 0 {
        this.clear();
    }
    iterable.map_or(Ok(()), |iterable| this.update(iterable))
}

/// CPython: Objects/setobject.c:2510 set_vectorcall
#[slot]
fn set_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Set>> {
    check_no_keywords("set", args)?;
    Ok(Ref::with_type(cls, Set(AnySet::collect(iterable_argument(cls, args)?)?)))
}

/// CPython: Objects/setobject.c:1217 frozenset_new
#[slot]
fn frozenset_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<FrozenSet>> {
    check_no_keywords_for_new("frozenset", &FROZENSET_TYPE, cls.as_object(), args)?;
    let iterable = iterable_argument(cls, args)?;
    match iterable.and_then(Object::downcast_exact::<FrozenSet>) {
        Some(frozen) if cls.is(FROZENSET_TYPE.get()) => Ok(frozen.clone()),
        _ => Ok(Ref::with_type(cls, FrozenSet(AnySet::collect(iterable)?))),
    }
}

/// A mutable collection of distinct, hashable objects, in no particular order.
///
/// CPython: Objects/setobject.c:2608 PySet_Type
#[builtin_type(Set)]
pub static SET_TYPE: BuiltinType = TypeSpec {
    name: "set",
    signature: "(iterable=(), /)",
    basicsize: 200,
    flags: HAVE_GC | BASETYPE | MATCH_SELF,
    has_weaklist: true,
    tp_repr: set_repr,
    tp_hash: hash_not_implemented,
    tp_richcompare: set_richcompare,
    tp_iter: set_iter,
    tp_init: set_init,
    tp_new: set_new,
    tp_vectorcall: set_vectorcall,
    nb_subtract: set_sub,
    nb_and: set_and,
    nb_xor: set_xor,
    nb_or: set_or,
    nb_inplace_subtract: set_isub,
    nb_inplace_and: set_iand,
    nb_inplace_xor: set_ixor,
    nb_inplace_or: set_ior,
    sq_length: set_len,
    sq_contains: set_contains,
    methods: [
        set_add,
        set_clear,
        set_has_element,
        set_copy,
        set_discard,
        set_difference,
        set_difference_update,
        set_intersection,
        set_intersection_update,
        set_isdisjoint,
        set_issubset,
        set_issuperset,
        set_pop,
        set_reduce,
        set_remove,
        set_sizeof,
        set_symmetric_difference,
        set_symmetric_difference_update,
        set_union,
        set_update,
        class_getitem,
    ],
};

/// An immutable collection of distinct, hashable objects, in no particular order.
///
/// CPython: Objects/setobject.c:2700 PyFrozenSet_Type
#[builtin_type(FrozenSet)]
pub static FROZENSET_TYPE: BuiltinType = TypeSpec {
    name: "frozenset",
    signature: "(iterable=(), /)",
    basicsize: 200,
    flags: HAVE_GC | BASETYPE | MATCH_SELF,
    has_weaklist: true,
    tp_repr: set_repr,
    tp_hash: frozenset_hash,
    tp_richcompare: set_richcompare,
    tp_iter: set_iter,
    tp_new: frozenset_new,
    tp_vectorcall: frozenset_new,
    nb_subtract: set_sub,
    nb_and: set_and,
    nb_xor: set_xor,
    nb_or: set_or,
    sq_length: set_len,
    sq_contains: set_contains,
    methods: [
        set_has_element,
        set_copy,
        set_difference,
        set_intersection,
        set_isdisjoint,
        set_issubset,
        set_issuperset,
        set_reduce,
        set_sizeof,
        set_symmetric_difference,
        set_union,
        class_getitem,
    ],
};
