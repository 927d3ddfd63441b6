//! The type `OrderedDict`: its slots and methods.

use super::{
    ODICT_ITEMS_TYPE, ODICT_KEYS_TYPE, ODICT_VALUES_TYPE, OrderedDict, OrderedDictIterator,
    missing, mutated,
};
use crate::declare::Receiver;
use crate::objects::dictobject::{
    DICT_TYPE, DictView, Direction, Part, dict_richcompare, from_keys,
};
use crate::objects::object::{generic_get_dict, generic_set_dict, repr_enter};
use crate::objects::typeobject::get_state;
use crate::prelude::*;

/// CPython: Objects/odictobject.c:874 odict_mp_ass_sub
#[slot]
fn odict_ass_sub(this: &Ref<Dict>, key: &Object, value: Option<&Object>) -> PyResult<()> {
    match value {
        Some(value) => OrderedDict::of(this).set(key, value),
        None => OrderedDict::of(this).del(key),
    }
}

/// CPython: Objects/odictobject.c:2227 mutablemapping_add_pairs
fn add_pairs(this: &Object, pairs: &Object) -> PyResult<()> {
    for pair in pairs.iterate()? {
        let parts = pair?.get_iter()?;
        let key =
            parts.iter_next()?.ok_or_else(|| value_error!("need more than 0 values to unpack"))?;
        let value =
            parts.iter_next()?.ok_or_else(|| value_error!("need more than 1 value to unpack"))?;
        if parts.iter_next()?.is_some() {
            return Err(value_error!("too many values to unpack (expected 2)"));
        }
        this.set_item(&key, &value)?;
    }
    Ok(())
}

/// Unlike `dict.update`, this honours `__setitem__`, and tries `items()` too.
///
/// CPython: Objects/odictobject.c:2289 mutablemapping_update_arg
fn update_from(this: &Object, source: &Object) -> PyResult<()> {
    if let Some(dict) = source.downcast_exact::<Dict>() {
        return add_pairs(this, dict.items().as_object());
    }
    if let Some(keys) = source.get_optional_attr(id!(keys))? {
        return keys.call(&[])?.iterate()?.try_for_each(|key| {
            let key = key?;
            this.set_item(&key, &source.get_item(&key)?)
        });
    }
    match source.get_optional_attr(id!(items))? {
        Some(items) => add_pairs(this, &items.call(&[])?),
        None => add_pairs(this, source),
    }
}

/// CPython: Objects/odictobject.c:2352 mutablemapping_update
#[clinic(update(self, ..), varargs, any_keywords)]
fn odict_update(this: &Object, args: Args<'_>) -> PyResult<()> {
    match args.positional() {
        [] => {}
        [source] => update_from(this, source)?,
        more => {
            return Err(type_error!(
                "update() takes at most 1 positional argument ({} given)",
                more.len()
            ));
        }
    }
    args.keywords().items().try_for_each(|(name, value)| this.set_item(name, value))
}

/// CPython: Objects/odictobject.c:1560 odict_init
#[slot]
fn odict_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    match args.positional().len() {
        0 | 1 => odict_update(this, args),
        count => Err(type_error!("expected at most 1 argument, got {count}")),
    }
}

/// CPython: Objects/odictobject.c:898 odict_or
#[slot]
fn odict_or(left: &Object, right: &Object) -> PyResult<Object> {
    if !left.is_instance::<Dict>() || !right.is_instance::<Dict>() {
        return Ok(not_implemented());
    }
    let ty = if ORDERED_DICT_TYPE.check(left) { left.ty() } else { right.ty() };
    odict_inplace_or(&ty.as_object().call(args![left])?, right)
}

/// CPython: Objects/odictobject.c:925 odict_inplace_or
#[slot]
fn odict_inplace_or(this: &Object, other: &Object) -> PyResult<Object> {
    update_from(this, other)?;
    Ok(this.clone())
}

/// A new ordered dictionary in which each item of `iterable` is a key for `value`.
///
/// CPython: Objects/odictobject.c:958 OrderedDict_fromkeys_impl
#[clinic(fromkeys(cls, /, iterable, value=None))]
fn odict_fromkeys(cls: &Object, iterable: &Object, value: &Object) -> PyResult<Object> {
    from_keys(cls, iterable, value)
}

/// CPython: Objects/odictobject.c:970 OrderedDict___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn odict_sizeof(this: OrderedDict<'_>) -> usize {
    let (dict, nodes) = (this.dict, if this.has_nodes() { this.dict.len() } else { 0 });
    dict.ty().basicsize()
        + dict.nominal_table_size()
        + this.order.by_position.borrow().len() * 8
        + nodes * 32
}

/// Tells pickle how to rebuild the dictionary.
///
/// CPython: Objects/odictobject.c:989 OrderedDict___reduce___impl
#[clinic(__reduce__(self, /))]
fn odict_reduce(this: &Object) -> PyResult<Object> {
    let (state, items) = (get_state(this)?, this.call_method(id!(items), &[])?.get_iter()?);
    Ok((this.ty(), Tuple::empty(), state, (), items).into())
}

/// The value of `key`. If the key is missing, it is first added with the value `default`.
///
/// CPython: Objects/odictobject.c:1041 OrderedDict_setdefault_impl
#[clinic(setdefault(self, /, key, default=None))]
fn odict_setdefault(this: OrderedDict<'_>, key: &Object, default: &Object) -> PyResult<Object> {
    if this.is_exact() {
        if let Some(value) = this.dict.get(key)? {
            return Ok(value);
        }
    } else if sequence::contains(this.object(), key)? {
        return this.object().get_item(key);
    }
    this.object().set_item(key, default)?;
    Ok(default.clone())
}

/// Removes `key` and returns its value.
///
/// A missing key gives `default`, or raises KeyError if there is none.
///
/// CPython: Objects/odictobject.c:1130 OrderedDict_pop_impl
#[clinic(pop(self, /, key, default=?))]
fn odict_pop(this: OrderedDict<'_>, key: &Object, default: Option<&Object>) -> PyResult<Object> {
    this.pop(key, key.hash()?)?.or_else(|| default.cloned()).ok_or_else(|| missing(key))
}

/// The direction in which a walk starts at the last key, or else at the first.
fn from_end(last: bool) -> Direction {
    if last { Direction::Backward } else { Direction::Forward }
}

/// Removes the last key, or the first if `last` is false, and returns it with its value.
///
/// CPython: Objects/odictobject.c:1156 OrderedDict_popitem_impl
#[clinic(popitem(self, /, last=True))]
fn odict_popitem(this: OrderedDict<'_>, last: bool) -> PyResult<(Object, Object)> {
    let (key, hash) = this
        .key(this.start(from_end(last)))
        .ok_or_else(|| error!(KeyError, "dictionary is empty"))?;
    let value = this.pop(&key, hash)?.ok_or_else(|| missing(&key))?;
    Ok((key, value))
}

/// Makes `key` the last key, or the first if `last` is false.
///
/// A missing key raises KeyError.
///
/// CPython: Objects/odictobject.c:1342 OrderedDict_move_to_end_impl
#[clinic(move_to_end(self, /, key, last=True))]
fn odict_move_to_end(this: OrderedDict<'_>, key: &Object, last: bool) -> PyResult<()> {
    let end = || this.start(from_end(last));
    if this.key(end()).ok_or_else(|| missing(key))?.0.is(key) {
        return Ok(());
    }
    let node = this.find_node(key, key.hash()?)?.ok_or_else(|| missing(key))?;
    if Some(node) != end() {
        this.reorder(
            |nodes| if last { nodes.move_to_back(node) } else { nodes.move_to_front(node) },
        );
    }
    Ok(())
}

/// CPython: Objects/odictobject.c:2039 odictkeys_new
#[clinic(keys(self, /))]
fn odict_keys(this: &Ref<Dict>) -> Ref<DictView> {
    Ref::with_type(ODICT_KEYS_TYPE.get(), DictView { dict: this.clone(), part: Part::Key })
}

/// CPython: Objects/odictobject.c:2177 odictvalues_new
#[clinic(values(self, /))]
fn odict_values(this: &Ref<Dict>) -> Ref<DictView> {
    Ref::with_type(ODICT_VALUES_TYPE.get(), DictView { dict: this.clone(), part: Part::Value })
}

/// CPython: Objects/odictobject.c:2108 odictitems_new
#[clinic(items(self, /))]
fn odict_items(this: &Ref<Dict>) -> Ref<DictView> {
    Ref::with_type(ODICT_ITEMS_TYPE.get(), DictView { dict: this.clone(), part: Part::Item })
}

/// Removes every key.
///
/// CPython: Objects/odictobject.c:1224 OrderedDict_clear_impl
#[clinic(clear(self, /))]
fn odict_clear(this: OrderedDict<'_>) {
    this.clear();
}

/// A new ordered dictionary of the same class, keys and values.
///
/// CPython: Objects/odictobject.c:1243 OrderedDict_copy_impl
#[clinic(copy(self, /))]
fn odict_copy(this: OrderedDict<'_>) -> PyResult<Object> {
    let copy = this.object().ty().as_object().call(&[])?;
    let state = this.state();
    for (key, hash) in this.keys() {
        if this.is_exact() {
            let value = this.dict.get(&key)?.ok_or_else(|| missing(&key))?;
            OrderedDict::receive(&copy)?.set_known_hash(&key, hash, &value)?;
        } else {
            copy.set_item(&key, &this.object().get_item(&key)?)?;
        }
        if this.state() != state {
            return Err(mutated());
        }
    }
    Ok(copy)
}

/// An iterator over the keys, from last to first.
///
/// CPython: Objects/odictobject.c:1320 odict_reversed
#[clinic(__reversed__(self, /))]
fn odict_reversed(this: &Ref<Dict>) -> Ref<OrderedDictIterator> {
    OrderedDictIterator::new(this, Part::Key, Direction::Backward)
}

/// CPython: Objects/odictobject.c:1552 odict_iter
#[slot]
fn odict_iter(this: &Ref<Dict>) -> Ref<OrderedDictIterator> {
    OrderedDictIterator::new(this, Part::Key, Direction::Forward)
}

/// CPython: Objects/odictobject.c:1441 odict_repr
#[slot]
fn odict_repr(this: &Ref<Dict>) -> PyResult<Ref<Str>> {
    let name = this.ty().short_name();
    if this.is_empty() {
        return try_format!("{name}()");
    }
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("...")) };
    let items = this.copy()?.as_object().repr()?;
    try_format!("{name}({items})")
}

/// Order matters only between two ordered dicts.
///
/// CPython: Objects/odictobject.c:1506 odict_richcompare_lock_held
#[slot]
fn odict_richcompare(this: &Ref<Dict>, other: &Object, op: CompareOp) -> PyResult<Object> {
    let as_dicts = dict_richcompare(this, other, op)?;
    if as_dicts.as_bool() != Some(op == CompareOp::Eq) || !ORDERED_DICT_TYPE.check(other) {
        return Ok(as_dicts);
    }
    let is_equal = OrderedDict::of(this).has_order_of(&OrderedDict::receive(other)?)?;
    Ok(op.apply(is_equal, true).into())
}

/// A dictionary whose keys can be reordered, and whose order counts in comparisons.
///
/// CPython: Objects/odictobject.c:1585 PyODict_Type
#[builtin_type(shares = Dict)]
pub static ORDERED_DICT_TYPE: BuiltinType = TypeSpec {
    name: "collections.OrderedDict",
    base: DICT_TYPE,
    basicsize: 112,
    flags: HAVE_GC | BASETYPE,
    any_keywords: true,
    has_dict: true,
    has_weaklist: true,
    dictoffset: 96,
    fields: 1,
    tp_repr: odict_repr,
    tp_richcompare: odict_richcompare,
    tp_iter: odict_iter,
    tp_init: odict_init,
    nb_or: odict_or,
    nb_inplace_or: odict_inplace_or,
    mp_ass_subscript: odict_ass_sub,
    methods: [
        odict_fromkeys,
        odict_sizeof,
        odict_reduce,
        odict_setdefault,
        odict_pop,
        odict_popitem,
        odict_keys,
        odict_values,
        odict_items,
        odict_update,
        odict_clear,
        odict_copy,
        odict_reversed,
        odict_move_to_end,
    ],
    getset: [("__dict__", generic_get_dict, generic_set_dict)],
};
