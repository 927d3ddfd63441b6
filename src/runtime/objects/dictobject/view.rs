//! The views of a dict's keys, values and items. Those of keys and items act as sets.

use super::{DictIterator, Direction, Entry, Part};
use crate::objects::descrobject::MappingProxy;
use crate::objects::object::repr_enter;
use crate::objects::setobject::Set;
use crate::prelude::*;

/// CPython: Include/internal/pycore_dict.h:70 _PyDictViewObject
#[derive(Trace)]
pub struct DictView {
    pub dict: Ref<Dict>,
    #[trace(skip)]
    pub part: Part,
}

impl DictView {
    /// CPython: Objects/dictobject.c:5992 _PyDictView_New
    pub fn new(dict: &Ref<Dict>, part: Part) -> Ref<Self> {
        Ref::with_type(Self::type_for(part), Self { dict: dict.clone(), part })
    }

    fn type_for(part: Part) -> &'static Ref<Type> {
        match part {
            Part::Key => DICT_KEYS_TYPE.get(),
            Part::Value => DICT_VALUES_TYPE.get(),
            Part::Item => DICT_ITEMS_TYPE.get(),
        }
    }

    /// A view of one of `dict`'s own three types, and not of a subtype.
    pub fn exact(object: &Object) -> Option<&Ref<Self>> {
        object.downcast::<Self>().filter(|view| object.has_type(Self::type_for(view.part)))
    }
}

/// A view of keys or of items.
fn as_set_view(object: &Object) -> Option<&Ref<DictView>> {
    object.downcast::<DictView>().filter(|view| view.part != Part::Value)
}

fn is_set_like(object: &Object) -> bool {
    object.as_any_set().is_some() || as_set_view(object).is_some()
}

fn dict_viewed_as(object: &Object, part: Part) -> Option<&Ref<Dict>> {
    object.downcast::<DictView>().filter(|view| view.part == part).map(|view| &view.dict)
}

/// CPython: Objects/dictobject.c:5982 dictview_len
#[slot]
fn dictview_len(this: &DictView) -> usize {
    this.dict.len()
}

/// A read-only proxy for the dictionary behind the view.
///
/// CPython: Objects/dictobject.c:6015 dictview_mapping
#[slot]
fn dictview_mapping(this: &DictView) -> PyResult<Ref<MappingProxy>> {
    MappingProxy::new(this.dict.to_object())
}

/// Whether asking `container` about each of `items` gives `expected` every time.
///
/// CPython: Objects/dictobject.c:6041 all_contained_in
fn membership_is_always(expected: bool, items: &Object, container: &Object) -> PyResult<bool> {
    for item in items.iterate()? {
        if sequence::contains(container, &item?)? != expected {
            return Ok(false);
        }
    }
    Ok(true)
}

/// CPython: Objects/dictobject.c:6065 dictview_richcompare
#[slot]
fn dictview_richcompare(this: &Object, other: &Object, op: CompareOp) -> PyResult<Object> {
    if !is_set_like(other) {
        return Ok(not_implemented());
    }
    let relation = if op == CompareOp::Ne { CompareOp::Eq } else { op };
    let (subset, superset) = match op {
        CompareOp::Gt | CompareOp::Ge => (other, this),
        _ => (this, other),
    };
    let holds = relation.apply(this.length()?, other.length()?)
        && membership_is_always(true, subset, superset)?;
    Ok((holds == (op == relation)).into())
}

/// CPython: Objects/dictobject.c:6124 dictview_repr
#[slot]
fn dictview_repr(this: &Object) -> PyResult<Ref<Str>> {
    let Some(_guard) = repr_enter(this) else { return Ok(Str::new("...")) };
    let items = sequence::list(this)?.as_object().repr()?;
    try_format!("{}({items})", this.type_name())
}

/// CPython: Objects/dictobject.c:6150 dictkeys_iter
#[slot]
fn dictview_iter(this: &DictView) -> Ref<DictIterator> {
    DictIterator::new(&this.dict, this.part, Direction::Forward)
}

/// An iterator over the view, newest entry first.
///
/// CPython: Objects/dictobject.c:6573 dictkeys_reversed
#[clinic(__reversed__(self, /))]
fn dictview_reversed(this: &DictView) -> Ref<DictIterator> {
    DictIterator::new(&this.dict, this.part, Direction::Backward)
}

/// CPython: Objects/dictobject.c:6595 dictitems_contains
#[slot]
fn dictview_contains(this: &DictView, item: &Object) -> PyResult<bool> {
    if this.part == Part::Key {
        return this.dict.contains(item);
    }
    let Some([key, value]) = item.downcast::<Tuple>().map(|pair| &pair[..]) else {
        return Ok(false);
    };
    this.dict.get(key)?.map_or(Ok(false), |found| found.equals(value))
}

/// The left operand, which may be any iterable, as a new set.
///
/// CPython: Objects/dictobject.c:6183 dictviews_to_set
fn to_set(left: &Object) -> PyResult<Ref<Set>> {
    let dict = dict_viewed_as(left, Part::Key).filter(|dict| dict.is_exact());
    Set::from_iterable(dict.map_or(left, Ref::as_object))
}

/// CPython: Objects/dictobject.c:6197 dictviews_sub
#[slot]
fn dictviews_sub(left: &Object, right: &Object) -> PyResult<Ref<Set>> {
    let result = to_set(left)?;
    result.difference_update(right)?;
    Ok(result)
}

/// Iterates over the smaller operand where it can tell which that is.
///
/// CPython: Objects/dictobject.c:6219 _PyDictView_Intersect
#[slot]
fn dictviews_and(left: &Object, right: &Object) -> PyResult<Object> {
    let (mut view, mut other) = match (as_set_view(left), as_set_view(right)) {
        (Some(view), _) => (view, right),
        (_, Some(view)) => (view, left),
        _ => return Ok(not_implemented()),
    };
    if other.downcast_exact::<Set>().is_some_and(|set| view.dict.len() <= set.len()) {
        return other.call_method(id!(intersection), args![view]);
    }
    if let Some(larger) = as_set_view(other).filter(|other| other.dict.len() > view.dict.len()) {
        (view, other) = (larger, view.as_object());
    }
    let result = Set::new();
    for item in other.iterate()? {
        let item = item?;
        if dictview_contains(view, &item)? {
            result.add(item)?;
        }
    }
    Ok(result.into())
}

/// CPython: Objects/dictobject.c:6304 dictviews_or
#[slot]
fn dictviews_or(left: &Object, right: &Object) -> PyResult<Ref<Set>> {
    let result = to_set(left)?;
    result.update(right)?;
    Ok(result)
}

/// Pairs that both have are never hashed, so their values need not be hashable.
///
/// CPython: Objects/dictobject.c:6319 dictitems_xor_lock_held
fn dictitems_xor(left: &Ref<Dict>, right: &Dict) -> PyResult<Ref<Set>> {
    let (unmatched, result) = (left.copy()?, Set::new());
    for Entry { hash, key, value } in right.entries() {
        match unmatched.get_known_hash(&key, hash)? {
            Some(found) if found.equals(&value)? => unmatched.del_known_hash(&key, hash)?,
            _ => result.add((key, value))?,
        }
    }
    result.update(DictView::new(&unmatched, Part::Item).as_object())?;
    Ok(result)
}

/// CPython: Objects/dictobject.c:6419 dictviews_xor
#[slot]
fn dictviews_xor(left: &Object, right: &Object) -> PyResult<Ref<Set>> {
    if let [Some(left), Some(right)] = [left, right].map(|it| dict_viewed_as(it, Part::Item)) {
        return dictitems_xor(left, right);
    }
    let result = to_set(left)?;
    result.symmetric_difference_update(right)?;
    Ok(result)
}

/// Whether the view has nothing in common with an iterable.
///
/// CPython: Objects/dictobject.c:6460 dictviews_isdisjoint
#[clinic(isdisjoint(self, object, /))]
fn dictviews_isdisjoint(this: &Ref<DictView>, other: &Object) -> PyResult<bool> {
    if this.is(other) {
        return Ok(this.dict.is_empty());
    }
    if is_set_like(other) && this.dict.len() < other.length()? {
        return membership_is_always(false, this.as_object(), other);
    }
    membership_is_always(false, other, this.as_object())
}

macro_rules! set_view_types {
    ($($(#[$($attribute:tt)*])* $ty:ident = $name:literal;)*) => {$(
        $(#[$($attribute)*])*
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 24,
            flags: HAVE_GC | DISALLOW_INSTANTIATION,
            tp_repr: dictview_repr,
            tp_richcompare: dictview_richcompare,
            tp_iter: dictview_iter,
            nb_subtract: dictviews_sub,
            nb_and: dictviews_and,
            nb_xor: dictviews_xor,
            nb_or: dictviews_or,
            sq_length: dictview_len,
            sq_contains: dictview_contains,
            methods: [dictviews_isdisjoint, dictview_reversed],
            getset: [("mapping", dictview_mapping)],
        };
    )*};
}

set_view_types! {
    /// CPython: Objects/dictobject.c:6526 PyDictKeys_Type
    #[builtin_type(DictView)]
    DICT_KEYS_TYPE = "dict_keys";
    /// CPython: Objects/dictobject.c:6638 PyDictItems_Type
    #[builtin_type(shares = DictView)]
    DICT_ITEMS_TYPE = "dict_items";
}

/// CPython: Objects/dictobject.c:6728 PyDictValues_Type
#[builtin_type(shares = DictView)]
pub static DICT_VALUES_TYPE: BuiltinType = TypeSpec {
    name: "dict_values",
    basicsize: 24,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_repr: dictview_repr,
    tp_iter: dictview_iter,
    sq_length: dictview_len,
    methods: [dictview_reversed],
    getset: [("mapping", dictview_mapping)],
};
