//! `set` and `frozenset`.
//!
//! Sets iterate in the order of their tables, so every operation probes, grows and chooses which
//! operand to walk exactly as CPython does. The table is never borrowed across a comparison.

mod algebra;
mod iterator;
mod methods;
mod table;

use std::ops::Deref;
use std::ptr;

pub use iterator::{SET_ITERATOR_TYPE, SetIterator};
pub use methods::{FROZENSET_TYPE, SET_TYPE};
use table::{Entry, Probe, Search, Table};

use crate::declare::Receiver;
use crate::objects::dictobject::hash_as;
use crate::prelude::*;
use crate::python::choices;

/// What `set` and `frozenset` have in common. Both dereference to it. A result is built in one
/// of these, out of the collector's sight, and only then becomes an object.
///
/// CPython: Include/cpython/setobject.h:36 PySetObject
#[derive(Default)]
pub struct AnySet {
    table: RefCell<Table>,
    /// Where `pop` starts looking.
    finger: Cell<usize>,
    /// Remembered by a frozenset once it has been asked for.
    hash: Cell<Option<Hash>>,
}

impl Trace for AnySet {
    /// CPython: Objects/setobject.c:746 set_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        if let Ok(table) = self.table.try_borrow() {
            table.entries.iter().for_each(|entry| entry.key.traverse(visit));
        }
    }

    fn clear_references(&self) {
        self.clear();
    }
}

macro_rules! set_payloads {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Trace)]
        pub struct $name(AnySet);

        impl Deref for $name {
            type Target = AnySet;

            #[inline(always)]
            fn deref(&self) -> &AnySet {
                &self.0
            }
        }

        impl $name {
            pub fn new() -> Ref<Self> {
                Ref::new(Self(AnySet::default()))
            }

            pub fn from_iterable(iterable: &Object) -> PyResult<Ref<Self>> {
                Ok(Ref::new(Self(AnySet::collect(Some(iterable))?)))
            }
        }
    )*};
}

set_payloads! {
    /// A `set`.
    Set;
    /// A `frozenset`. Its maker may fill it before anything else sees it.
    FrozenSet;
}

impl Object {
    /// The contents of a `set`, a `frozenset` or an instance of a subclass of either.
    #[inline]
    pub fn as_any_set(&self) -> Option<&AnySet> {
        match self.downcast::<Set>() {
            Some(set) => Some(set),
            None => Some(self.downcast::<FrozenSet>()?),
        }
    }

    /// The contents of an exact `set` or `frozenset`.
    #[inline]
    pub fn as_exact_set(&self) -> Option<&AnySet> {
        self.as_any_set().filter(|_| self.is_exact::<Set>() || self.is_exact::<FrozenSet>())
    }
}

impl<'a> Receiver<'a> for &'a AnySet {
    #[inline]
    fn receive(object: &'a Object) -> PyResult<Self> {
        match object.downcast::<FrozenSet>() {
            Some(frozen) => Ok(frozen),
            None => Ok(<&Set>::receive(object)?),
        }
    }
}

/// CPython: Objects/setobject.c:228 set_unhashable_type
#[inline]
fn hash_element(key: &Object) -> PyResult<Hash> {
    hash_as(key, "set element")
}

impl AnySet {
    /// CPython: Objects/setobject.c:1143 make_new_set_untracked
    fn collect(iterable: Option<&Object>) -> PyResult<Self> {
        let set = Self::default();
        iterable.map_or(Ok(()), |iterable| set.update(iterable))?;
        Ok(set)
    }

    /// Makes this a plain `set` or a plain `frozenset`, whichever `model` derives from.
    ///
    /// CPython: Objects/setobject.c:1193 make_new_set_basetype
    fn into_object_like(self, model: &Object) -> Object {
        if model.is_instance::<Set>() {
            Ref::new(Set(self)).into()
        } else {
            Ref::new(FrozenSet(self)).into()
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.table.borrow().used
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Compares the key at `index` with `key`. Also says whether it is still there afterwards.
    fn compare(&self, index: usize, candidate: Object, key: &Object) -> PyResult<(bool, bool)> {
        let identity = self.table.borrow().identity();
        let equal = candidate.equals(key)?;
        let table = self.table.borrow();
        let is_in_place = table.identity() == identity
            && table.entries[index].key.as_ref().is_some_and(|key| key.is(&candidate));
        Ok((equal, is_in_place))
    }

    /// The index of the entry that has the key.
    ///
    /// CPython: Objects/setobject.c:79 set_lookkey
    fn lookup(&self, key: &Object, hash: Hash) -> PyResult<Option<usize>> {
        let mut probe = Probe::new(hash);
        loop {
            let search = self.table.borrow().search(key, hash, &mut probe);
            match search {
                Search::Found(index) => return Ok(Some(index)),
                Search::Vacant(_) => return Ok(None),
                Search::Candidate(index, candidate) => match self.compare(index, candidate, key)? {
                    (_, false) => probe = Probe::new(hash),
                    (true, true) => return Ok(Some(index)),
                    (false, true) => {}
                },
            }
        }
    }

    /// Unlike a lookup, this believes an equal key that has moved during the comparison.
    ///
    /// CPython: Objects/setobject.c:135 set_add_entry_takeref
    fn add_entry(&self, key: Object, hash: Hash) -> PyResult<()> {
        let mut probe = Probe::new(hash);
        let index = loop {
            let search = self.table.borrow().search(&key, hash, &mut probe);
            match (search, probe.dummy) {
                (Search::Found(_), _) => return Ok(()),
                (Search::Vacant(index), None) => break index,
                (Search::Vacant(_), Some(index))
                    if self.table.borrow().entries[index].is_dummy() =>
                {
                    break index;
                }
                (Search::Vacant(_), Some(_)) => probe = Probe::new(hash),
                (Search::Candidate(index, other), _) => match self.compare(index, other, &key)? {
                    (true, _) => return Ok(()),
                    (false, false) => probe = Probe::new(hash),
                    (false, true) => {}
                },
            }
        };
        let added = self.table.borrow_mut().occupy(index, key, hash);
        Ok(added?)
    }

    /// CPython: Objects/setobject.c:380 set_contains_entry
    #[inline]
    fn contains_entry(&self, key: &Object, hash: Hash) -> PyResult<bool> {
        Ok(self.lookup(key, hash)?.is_some())
    }

    /// CPython: Objects/setobject.c:394 set_discard_entry
    fn discard_entry(&self, key: &Object, hash: Hash) -> PyResult<bool> {
        let Some(index) = self.lookup(key, hash)? else { return Ok(false) };
        let removed = self.table.borrow_mut().remove(index);
        Ok(removed.is_some())
    }

    /// CPython: Objects/setobject.c:413 set_add_key
    #[inline]
    pub fn add(&self, key: impl Into<Object>) -> PyResult<()> {
        let key = key.into();
        let hash = hash_element(&key)?;
        self.add_entry(key, hash)
    }

    /// CPython: Objects/setobject.c:424 set_contains_key
    fn contains_key(&self, key: &Object) -> PyResult<bool> {
        self.contains_entry(key, hash_element(key)?)
    }

    /// Removes a key, and says whether it was there.
    ///
    /// CPython: Objects/setobject.c:435 set_discard_key
    pub fn discard(&self, key: &Object) -> PyResult<bool> {
        self.discard_entry(key, hash_element(key)?)
    }

    /// Tries `action`. If the key is a `set` and that is a `TypeError`, tries again with the hash
    /// that it would have if it were frozen.
    #[inline]
    fn allowing_set_as_key(
        key: &Object,
        action: impl Fn(Hash) -> PyResult<bool>,
    ) -> PyResult<bool> {
        hash_element(key).and_then(&action).or_else(|error| match key.downcast::<Set>() {
            Some(set) if error.matches(&exc::TypeError) => action(set.frozen_hash()),
            _ => Err(error),
        })
    }

    /// Python's `in`: a `set` as the key stands for its frozen equal.
    ///
    /// CPython: Objects/setobject.c:2270 set_contains_lock_held
    #[inline]
    pub fn contains(&self, key: &Object) -> PyResult<bool> {
        Self::allowing_set_as_key(key, |hash| self.contains_entry(key, hash))
    }

    /// The set is empty before the first finaliser runs.
    ///
    /// CPython: Objects/setobject.c:457 set_clear_internal
    pub fn clear(&self) {
        self.hash.set(None);
        self.table.take();
    }

    /// The first key at or after `position`, which is moved past it.
    ///
    /// CPython: Objects/setobject.c:520 set_next
    #[inline]
    fn next_entry(&self, position: &mut usize) -> Option<(Object, Hash)> {
        let table = self.table.borrow();
        let positions = *position..table.entries.len();
        let visit = |entry: &Entry| {
            *position += 1;
            Some((entry.key.clone()?, entry.hash))
        };
        match choices::set_order() {
            None => table.entries.get(positions)?.iter().find_map(visit),
            Some(order) => {
                positions.map(|it| &table.entries[order(it) & table.mask()]).find_map(visit)
            }
        }
    }

    /// Each key with its hash. It goes by position, so the set may change meanwhile.
    pub fn entries(&self) -> impl Iterator<Item = (Object, Hash)> {
        let mut position = 0;
        std::iter::from_fn(move || self.next_entry(&mut position))
    }

    /// The keys of [`entries`](Self::entries).
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        self.entries().map(|(key, _)| key)
    }

    /// CPython: Objects/setobject.c:720 set_pop_impl
    pub fn pop(&self) -> PyResult<Object> {
        let mut table = self.table.borrow_mut();
        let mask = table.mask();
        let index =
            |position| choices::set_order().map_or(position, |order| order(position) & mask);
        let mut positions = (0..=mask).map(|offset| (self.finger.get() + offset) & mask);
        let key =
            positions.find(|&it| table.entries[index(it)].key.is_some()).and_then(|position| {
                self.finger.set(position + 1);
                table.remove(index(position))
            });
        drop(table);
        key.ok_or_else(|| error!(KeyError, "pop from an empty set"))
    }

    /// CPython: Objects/setobject.c:779 frozenset_hash_impl
    fn frozen_hash(&self) -> Hash {
        let shuffle = |hash: u64| (hash ^ 89_869_747 ^ (hash << 16)).wrapping_mul(3_644_798_167);
        let table = self.table.borrow();
        let entries = table.entries.iter().filter(|entry| entry.key.is_some());
        let mut hash = entries.fold(0, |hash, entry| hash ^ shuffle(entry.hash as u64));
        hash ^= (table.used as u64 + 1).wrapping_mul(1_927_868_237);
        hash ^= (hash >> 11) ^ (hash >> 25);
        match hash.wrapping_mul(69_069).wrapping_add(choices::arbitrary_hash(907_133_923)) as Hash {
            -1 => 590_923_713,
            hash => hash,
        }
    }

    fn reserve(&self, count: usize) -> PyResult<()> {
        let reserved = self.table.borrow_mut().reserve(count);
        Ok(reserved?)
    }

    /// CPython: Objects/setobject.c:638 set_merge_lock_held
    fn merge(&self, other: &AnySet) -> PyResult<()> {
        if ptr::eq(self, other) || other.is_empty() {
            return Ok(());
        }
        self.reserve(other.len())?;
        if self.table.borrow().fill > 0 {
            return other.entries().try_for_each(|(key, hash)| self.add_entry(key, hash));
        }
        let (mut table, source) = (self.table.borrow_mut(), other.table.borrow());
        if table.mask() == source.mask() && source.fill == source.used {
            table.entries.clone_from_slice(&source.entries);
            (table.used, table.fill) = (source.used, source.fill);
        } else {
            for entry in source.entries.iter().filter(|entry| entry.key.is_some()) {
                table.insert_clean(entry.clone());
            }
        }
        Ok(())
    }

    /// Sets and exact dicts hand over their keys without hashing them again.
    ///
    /// CPython: Objects/setobject.c:1083 set_update_internal
    pub fn update(&self, iterable: &Object) -> PyResult<()> {
        if let Some(other) = iterable.as_any_set() {
            return self.merge(other);
        }
        if let Some(dict) = iterable.downcast_exact::<Dict>() {
            self.reserve(dict.len())?;
            return dict.entries().try_for_each(|entry| self.add_entry(entry.key, entry.hash));
        }
        iterable.iterate()?.try_for_each(|key| self.add(key?))
    }
}
