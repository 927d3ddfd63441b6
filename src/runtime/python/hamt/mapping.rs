//! `hamt` as a mapping with any keys. A program meets it only by way of `object.__subclasses__()`
//! or the collector.

use super::{HAMT_ITEMS_TYPE, HAMT_KEYS_TYPE, HAMT_VALUES_TYPE, Hamt};
use crate::prelude::*;
use crate::python::context::ContextVar;

/// The first of the places for keys with this hash. Places rise in the order in which CPython's
/// trie is walked, which takes five bits at a time from the low end. None is an address.
///
/// CPython: Python/hamt.c:394 hamt_hash
fn first_place(hash: Hash) -> usize {
    let folded = match hash as i32 ^ (hash >> 32) as i32 {
        -1 => -2,
        folded => folded,
    };
    let path =
        (0..7).fold(0, |path, level| path << 5 | (folded as u32 >> (5 * level)) as usize & 31);
    1 << 63 | path << 28
}

impl Hamt {
    /// Where the key is, or else where it would go. Keys whose hashes collide are neighbours.
    ///
    /// CPython: Python/hamt.c:1244 hamt_node_collision_find_index
    pub(super) fn place_of(&self, key: &Object) -> PyResult<usize> {
        if key.is_instance::<ContextVar>() {
            return Ok(key.address());
        }
        let mut place = first_place(key.hash()?);
        while let Some(entry) = self.entry(place)
            && !key.equals(&entry.key)?
        {
            place += 1;
        }
        Ok(place)
    }

    /// An empty map does not even hash the key.
    ///
    /// CPython: Python/hamt.c:2290 hamt_find
    pub(super) fn lookup(&self, key: &Object) -> PyResult<Option<Object>> {
        if self.count() == 0 {
            return Ok(None);
        }
        Ok(self.entry(self.place_of(key)?).map(|entry| entry.value))
    }
}

/// CPython: Python/hamt.c:2616 hamt_tp_new
#[slot]
fn hamt_new(_cls: &Object, _args: Args<'_>) -> Ref<Hamt> {
    Hamt::new()
}

/// CPython: Python/hamt.c:2661 hamt_tp_richcompare
#[slot]
fn hamt_richcompare(this: &Ref<Hamt>, other: &Object, op: CompareOp) -> PyResult<Object> {
    match other.downcast().filter(|_| op.is_equality()) {
        Some(other) => Ok(op.of_equality(this.equals(other)?)),
        None => Ok(not_implemented()),
    }
}

/// CPython: Python/hamt.c:2685 hamt_tp_contains
#[slot]
fn hamt_contains(this: &Hamt, key: &Object) -> PyResult<bool> {
    Ok(this.lookup(key)?.is_some())
}

/// CPython: Python/hamt.c:2693 hamt_tp_subscript
#[slot]
fn hamt_subscript(this: &Hamt, key: &Object) -> PyResult<Object> {
    this.lookup(key)?.ok_or_else(|| PyErr::key_error(key))
}

/// CPython: Python/hamt.c:2712 hamt_tp_len
#[slot]
fn hamt_len(this: &Hamt) -> usize {
    this.count()
}

/// CPython: Python/hamt.c:2719 hamt_tp_iter
#[slot]
fn hamt_iter(this: &Ref<Hamt>) -> Object {
    hamt_keys(this)
}

/// CPython: Python/hamt.c:2726 hamt_py_set
#[clinic(set(self, key, value, /), varargs, signature = None)]
fn hamt_set(this: &Ref<Hamt>, key: &Object, value: &Object) -> PyResult<Ref<Hamt>> {
    let place = this.place_of(key)?;
    let old = this.entry(place);
    if old.as_ref().is_some_and(|old| old.value.is(value)) {
        return Ok(this.clone());
    }
    let map = this.fork();
    let _replaced =
        map.version.borrow_mut().insert(place, old.map_or(key.clone(), |it| it.key), value);
    Ok(map)
}

/// CPython: Python/hamt.c:2740 hamt_py_get
#[clinic(get(self, key, default=None, /), varargs, signature = None)]
fn hamt_get(this: &Hamt, key: &Object, default: Object) -> PyResult<Object> {
    Ok(this.lookup(key)?.unwrap_or(default))
}

/// CPython: Python/hamt.c:2768 hamt_py_delete
#[clinic(delete(self, object, /))]
fn hamt_delete(this: &Ref<Hamt>, key: &Object) -> PyResult<Ref<Hamt>> {
    let mut place = this.place_of(key)?;
    if this.entry(place).is_none() {
        return Ok(this.clone());
    }
    let map = this.fork();
    let mut version = map.version.borrow_mut();
    version.entries.remove(&place);
    while let Some(neighbour) = version.entries.remove(&(place + 1)) {
        version.entries.insert(place, neighbour);
        place += 1;
    }
    drop(version);
    Ok(map)
}

/// CPython: Python/hamt.c:2775 hamt_py_items
#[clinic(items(self, /))]
fn hamt_items(this: &Ref<Hamt>) -> Object {
    this.clone().iterator(&HAMT_ITEMS_TYPE)
}

/// CPython: Python/hamt.c:2789 hamt_py_keys
#[clinic(keys(self, /))]
fn hamt_keys(this: &Ref<Hamt>) -> Object {
    this.clone().iterator(&HAMT_KEYS_TYPE)
}

/// CPython: Python/hamt.c:2782 hamt_py_values
#[clinic(values(self, /))]
fn hamt_values(this: &Ref<Hamt>) -> Object {
    this.clone().iterator(&HAMT_VALUES_TYPE)
}

/// CPython: Python/hamt.c:2827 _PyHamt_Type
#[builtin_type(Hamt)]
pub static HAMT_TYPE: BuiltinType = TypeSpec {
    name: "hamt",
    basicsize: 40,
    flags: HAVE_GC,
    has_weaklist: true,
    weaklistoffset: 24,
    tp_richcompare: hamt_richcompare,
    tp_iter: hamt_iter,
    tp_new: hamt_new,
    mp_length: hamt_len,
    mp_subscript: hamt_subscript,
    sq_contains: hamt_contains,
    methods: [hamt_set, hamt_get, hamt_delete, hamt_items, hamt_keys, hamt_values],
};
