//! `dict`, and the attributes that instances keep in place of one.
//!
//! Comparing keys can run code that changes the dict, so the table is never borrowed across a
//! comparison, and a lookup starts again if the entry that it was looking at has moved.
//!
//! The watchers of the C API are left out.

mod filter;
mod instance;
mod iterator;
mod merge;
mod methods;
mod shared_keys;
mod table;
mod view;

use std::mem;
use std::rc::Rc;

pub use filter::HashFilter;
pub use instance::*;
pub use iterator::*;
pub use merge::{OnDuplicate, from_keys};
pub use methods::*;
pub use shared_keys::{SHARED_KEYS_BYTES, SharedKeys, init_shared_keys};
pub(crate) use table::plain_keys_equal;
pub use table::{Entry, OutOfMemory};
use table::{Probe, Search, Table};
pub use view::*;

use crate::prelude::*;

/// CPython: Include/cpython/dictobject.h:11 PyDictObject
pub struct Dict {
    table: RefCell<Table>,
    /// Zero until it is asked for, and again after each change to the keys.
    keys_version: Cell<u32>,
}

impl Trace for Dict {
    /// CPython: Objects/dictobject.c:4682 dict_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        let Ok(table) = self.table.try_borrow() else { return };
        for entry in table.entries.iter().flatten() {
            visit(&entry.value);
            if !table.strings_only {
                visit(&entry.key);
            }
        }
    }

    /// CPython: Objects/dictobject.c:4714 dict_tp_clear
    fn clear_references(&self) {
        self.clear();
    }
}

/// Hashes a key that is to serve as `role`, which the error for an unhashable one names.
#[inline]
pub(crate) fn hash_as(key: &Object, role: &str) -> PyResult<Hash> {
    match key.downcast_exact::<Int>() {
        Some(int) => Ok(int.hash()),
        None => key.hash().map_err(|error| unhashable_type(key, role, error)),
    }
}

#[inline]
fn hash_key(key: &Object) -> PyResult<Hash> {
    hash_as(key, "dict key")
}

/// Rewords a plain `TypeError` from hashing. A subclass of it passes unchanged.
///
/// CPython: Objects/dictobject.c:2353 dict_unhashable_type
#[cold]
fn unhashable_type(key: &Object, role: &str, error: PyErr) -> PyErr {
    let exception = error.value().as_object();
    if !exception.has_type(exc::TypeError.get()) {
        return error;
    }
    match key.ty().fully_qualified_name().and_then(|name| Ok((name, exception.str()?))) {
        Ok((name, reason)) => type_error!("cannot use '{name}' as a {role} ({reason})"),
        Err(error) => error,
    }
}

impl Dict {
    /// CPython: Objects/dictobject.c:972 PyDict_New
    #[inline]
    pub fn new() -> Ref<Dict> {
        Ref::new(Self::from_table(Table::empty()))
    }

    /// An empty instance of a subclass.
    pub fn with_type(cls: &Ref<Type>) -> Ref<Dict> {
        Ref::with_type(cls, Self::from_table(Table::empty()))
    }

    #[inline]
    fn from_table(table: Table) -> Self {
        Self { table: RefCell::new(table), keys_version: Cell::new(0) }
    }

    /// An empty dict that shares its keys.
    ///
    /// CPython: Objects/dictobject.c:897 new_dict_with_shared_keys
    fn split(keys: &Rc<SharedKeys>, is_embedded: bool) -> Ref<Dict> {
        Ref::new(Self::from_table(Table::split(keys.clone(), is_embedded)))
    }

    /// An empty dict that expects about this many keys, most likely strings.
    pub fn with_capacity(capacity: usize) -> Ref<Dict> {
        Self::presized(capacity, true)
    }

    /// CPython: Objects/dictobject.c:2217 dict_new_presized
    fn presized(capacity: usize, strings_only: bool) -> Ref<Dict> {
        const LARGEST: usize = table::usable_fraction(1 << 17);
        let dict = Self::new();
        if capacity > table::usable_fraction(8) {
            // The size is a hint. If memory is short, the insertions will say so.
            let _ = dict.resize(table::estimate_size(capacity.min(LARGEST)), strings_only);
        }
        dict
    }

    /// CPython: Objects/dictobject.c:2252 _PyDict_FromItems
    pub fn from_pairs<'a>(
        pairs: impl ExactSizeIterator<Item = (&'a Object, &'a Object)> + Clone,
    ) -> PyResult<Ref<Dict>> {
        let dict = Self::presized(pairs.len(), pairs.clone().all(|(key, _)| key.is_exact::<Str>()));
        for (key, value) in pairs {
            dict.set(key, value)?;
        }
        Ok(dict)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.table.borrow().used
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn resize(&self, size: usize, strings_only: bool) -> Result<(), OutOfMemory> {
        self.keys_version.set(0);
        self.table.borrow_mut().resize(size, strings_only)
    }

    /// Installs another table and returns the old one.
    fn replace_table(&self, mut table: Table) -> Table {
        self.keys_version.set(0);
        table.generation = self.table.borrow().generation.wrapping_add(1);
        self.table.replace(table)
    }

    /// The position of the key among the entries.
    ///
    /// CPython: Objects/dictobject.c:1248 _Py_dict_lookup
    #[inline]
    pub(super) fn lookup(&self, key: &Object, hash: Hash) -> PyResult<Option<usize>> {
        match self.table.borrow().search(key, hash, &mut Probe::new(hash)) {
            Search::Found(index, _) => return Ok(Some(index)),
            Search::Missing => return Ok(None),
            Search::Candidate(..) => {}
        }
        self.lookup_comparing(key, hash)
    }

    /// CPython: Objects/dictobject.c:1102 compare_generic
    fn lookup_comparing(&self, key: &Object, hash: Hash) -> PyResult<Option<usize>> {
        let mut probe = Probe::new(hash);
        loop {
            let table = self.table.borrow();
            let (index, candidate) = match table.search(key, hash, &mut probe) {
                Search::Found(index, _) => return Ok(Some(index)),
                Search::Missing => return Ok(None),
                Search::Candidate(index, entry) => (index, entry.key.clone()),
            };
            let generation = table.generation;
            drop(table);

            let equal = candidate.equals(key)?;

            let table = self.table.borrow();
            let is_in_place = table.generation == generation
                && table.entry(index).is_some_and(|entry| entry.key.is(&candidate));
            if !is_in_place {
                probe = Probe::new(hash);
            } else if equal {
                return Ok(Some(index));
            }
        }
    }

    /// Changes whenever entries change their positions. Its second part is a bound on those.
    pub(super) fn table_identity(&self) -> (u16, usize) {
        let table = self.table.borrow();
        (table.generation, table.size())
    }

    fn value(&self, index: usize) -> Option<Object> {
        Some(self.table.borrow().entry(index)?.value.clone())
    }

    /// CPython: Objects/dictobject.c:2465 PyDict_GetItemRef
    #[inline]
    pub fn get(&self, key: &Object) -> PyResult<Option<Object>> {
        self.get_known_hash(key, hash_key(key)?)
    }

    /// CPython: Objects/dictobject.c:2439 _PyDict_GetItemRef_KnownHash
    pub fn get_known_hash(&self, key: &Object, hash: Hash) -> PyResult<Option<Object>> {
        match self.table.borrow().search(key, hash, &mut Probe::new(hash)) {
            Search::Found(_, entry) => return Ok(Some(entry.value.clone())),
            Search::Missing => return Ok(None),
            Search::Candidate(..) => {}
        }
        Ok(self.lookup_comparing(key, hash)?.and_then(|index| self.value(index)))
    }

    /// Looks a string up. An error in comparing it with another key counts as a miss.
    ///
    /// CPython: Objects/dictobject.c:2345 PyDict_GetItem
    #[inline]
    pub fn get_str(&self, key: &Ref<Str>) -> Option<Object> {
        self.get(key.as_object()).ok()?
    }

    /// CPython: Objects/dictobject.c:4837 PyDict_Contains
    #[inline]
    pub fn contains(&self, key: &Object) -> PyResult<bool> {
        self.contains_known_hash(key, hash_key(key)?)
    }

    /// CPython: Objects/dictobject.c:4862 _PyDict_Contains_KnownHash
    pub fn contains_known_hash(&self, key: &Object, hash: Hash) -> PyResult<bool> {
        Ok(self.lookup(key, hash)?.is_some())
    }

    /// CPython: Objects/dictobject.c:2719 PyDict_SetItem
    #[inline]
    pub fn set(&self, key: impl Into<Object>, value: impl Into<Object>) -> PyResult<()> {
        self.set_owned(key.into(), value.into())
    }

    /// CPython: Objects/dictobject.c:2703 _PyDict_SetItem_Take2
    fn set_owned(&self, key: Object, value: Object) -> PyResult<()> {
        let hash = hash_key(&key)?;
        self.set_known_hash(key, hash, value)
    }

    /// An equal key that is there already stays, and only its value is replaced.
    ///
    /// CPython: Objects/dictobject.c:1891 insertdict
    pub fn set_known_hash(&self, key: Object, hash: Hash, mut value: Object) -> PyResult<()> {
        let Some(index) = self.lookup(&key, hash)? else {
            return self.insert_new(Entry { hash, key, value });
        };
        if let Some(entry) = self.table.borrow_mut().entry_mut(index) {
            mem::swap(&mut entry.value, &mut value);
        }
        Ok(())
    }

    #[inline]
    fn insert_new(&self, entry: Entry) -> PyResult<()> {
        self.keys_version.set(0);
        let mut table = self.table.borrow_mut();
        if !table.has_room_for(&entry.key) {
            drop(table);
            return self.insert_growing(entry);
        }
        table.push(entry);
        Ok(())
    }

    /// CPython: Objects/dictobject.c:1863 insert_split_value
    fn insert_growing(&self, mut entry: Entry) -> PyResult<()> {
        let keys = self.table.borrow().shared_keys.clone();
        let shared_key = keys.and_then(|keys| keys.name(keys.share(&entry.key)?));
        let mut table = self.table.borrow_mut();
        let grown = match shared_key {
            Some(key) => {
                entry.key = key.into();
                table.make_room_for_shared_key()
            }
            None => table.grow_for(&entry.key),
        };
        if grown.is_ok() {
            table.push(entry);
        }
        drop(table);
        Ok(grown?)
    }

    /// Returns the key's value, which is `value` if the key is new.
    ///
    /// CPython: Objects/dictobject.c:4409 dict_setdefault_ref_lock_held
    pub fn set_default(&self, key: &Object, value: &Object) -> PyResult<Object> {
        let hash = hash_key(key)?;
        if let Some(existing) = self.get_known_hash(key, hash)? {
            return Ok(existing);
        }
        self.insert_new(Entry { hash, key: key.clone(), value: value.clone() })?;
        Ok(value.clone())
    }

    /// Raises `KeyError` if the key is missing.
    ///
    /// CPython: Objects/dictobject.c:2834 PyDict_DelItem
    pub fn del(&self, key: &Object) -> PyResult<()> {
        self.del_known_hash(key, hash_key(key)?)
    }

    /// CPython: Objects/dictobject.c:2878 _PyDict_DelItem_KnownHash
    pub fn del_known_hash(&self, key: &Object, hash: Hash) -> PyResult<()> {
        self.pop_known_hash(key, hash)?.map(drop).ok_or_else(|| PyErr::key_error(key))
    }

    /// Deletes the key if it is there and its value passes a test, which must run no code.
    ///
    /// CPython: Objects/dictobject.c:2932 _PyDict_DelItemIf
    pub fn del_if(&self, key: &Object, test: fn(&Object) -> PyResult<bool>) -> PyResult<()> {
        if let Some(index) = self.lookup(key, key.hash()?)?
            && self.value(index).map_or(Ok(false), |value| test(&value))?
        {
            self.remove(index);
        }
        Ok(())
    }

    /// An empty dict does not even hash the key.
    ///
    /// CPython: Objects/dictobject.c:3190 PyDict_Pop
    pub fn pop(&self, key: &Object) -> PyResult<Option<Object>> {
        if self.is_empty() { Ok(None) } else { self.pop_known_hash(key, hash_key(key)?) }
    }

    /// CPython: Objects/dictobject.c:3112 _PyDict_Pop_KnownHash
    pub fn pop_known_hash(&self, key: &Object, hash: Hash) -> PyResult<Option<Object>> {
        Ok(self.lookup(key, hash)?.and_then(|index| self.remove(index)).map(|entry| entry.value))
    }

    fn remove(&self, index: usize) -> Option<Entry> {
        self.keys_version.set(0);
        self.table.borrow_mut().remove(index)
    }

    /// Removes the newest entry.
    pub fn pop_last(&self) -> PyResult<Option<Entry>> {
        if self.is_split() && !self.is_empty() {
            self.resize(shared_keys::SHARED_INDEX_SIZE, true)?;
        }
        self.keys_version.set(0);
        Ok(self.table.borrow_mut().pop_last())
    }

    fn is_split(&self) -> bool {
        self.table.borrow().shared_keys.is_some()
    }

    /// The dict is empty before the first finaliser runs.
    ///
    /// CPython: Objects/dictobject.c:3010 PyDict_Clear
    pub fn clear(&self) {
        let cleared = self.table.borrow().cleared();
        self.replace_table(cleared);
    }

    /// Goes by position, so the dict may change meanwhile.
    ///
    /// CPython: Objects/dictobject.c:3023 _PyDict_Next
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut position = 0;
        std::iter::from_fn(move || {
            let table = self.table.borrow();
            let (index, entry) = table.entry_from(position)?;
            position = index + 1;
            Some(entry.clone())
        })
    }

    /// The keys and values of [`entries`](Self::entries).
    ///
    /// CPython: Objects/dictobject.c:3104 PyDict_Next
    pub fn iter(&self) -> impl Iterator<Item = (Object, Object)> {
        self.entries().map(|entry| (entry.key, entry.value))
    }

    /// Appends one part of each entry to `items`.
    pub(crate) fn append_to(&self, items: &mut Vec<Object>, part: Part) {
        items.extend(self.table.borrow().entries.iter().flatten().map(|entry| part.of(entry)));
    }

    fn to_list(&self, part: Part) -> Ref<List> {
        let mut items = Vec::with_capacity(self.len());
        self.append_to(&mut items, part);
        List::new(items)
    }

    /// CPython: Objects/dictobject.c:3594 PyDict_Keys
    pub fn keys(&self) -> Ref<List> {
        self.to_list(Part::Key)
    }

    /// CPython: Objects/dictobject.c:3643 PyDict_Values
    pub fn values(&self) -> Ref<List> {
        self.to_list(Part::Value)
    }

    /// CPython: Objects/dictobject.c:3706 PyDict_Items
    pub fn items(&self) -> Ref<List> {
        self.to_list(Part::Item)
    }

    /// Whether looking a string up is certain to run no Python code.
    pub fn has_plain_keys(&self) -> bool {
        self.table.borrow().strings_only
    }

    /// Instances of subclasses of `str` count.
    ///
    /// CPython: Objects/dictobject.c:1718 _PyDict_HasOnlyStringKeys
    pub fn has_only_string_keys(&self) -> bool {
        let table = self.table.borrow();
        table.strings_only || table.entries.iter().flatten().all(|it| it.key.is_instance::<Str>())
    }

    /// The bytes that CPython would have allocated beside the object.
    pub fn nominal_table_size(&self) -> usize {
        self.table.borrow().nominal_size()
    }
}

/// What the specialiser caches and guards.
impl Dict {
    /// Changes whenever a key is added or removed. `None` unless all keys are exact strings.
    ///
    /// CPython: Objects/dictobject.c:7690 _PyDict_GetKeysVersionForCurrentState
    pub fn keys_version(&self) -> Option<u32> {
        static LATEST: Global<Cell<u32>> = Global::new(Cell::new(0));
        if !self.table.borrow().strings_only {
            return None;
        }
        if self.keys_version.get() == 0 {
            LATEST.set(LATEST.get().checked_add(1)?);
            self.keys_version.set(LATEST.get());
        }
        Some(self.keys_version.get())
    }

    /// Whether `keys_version` gave `version`, and nothing has changed it since.
    #[inline(always)]
    pub fn has_keys_version(&self, version: u32) -> bool {
        self.keys_version.get() == version
    }

    /// The position of a key among the entries, if all keys are exact strings. Runs no code.
    ///
    /// CPython: Objects/dictobject.c:1189 _PyDictKeys_StringLookup
    pub fn index_of(&self, key: &Ref<Str>) -> Option<usize> {
        let (table, hash) = (self.table.borrow(), key.hash());
        match table.search(key.as_object(), hash, &mut Probe::new(hash)) {
            Search::Found(index, _) if table.strings_only => Some(index),
            _ => None,
        }
    }

    /// The value at a position, if the keys still have that version.
    #[inline(always)]
    pub fn value_at(&self, version: u32, index: usize) -> Option<Object> {
        if !self.has_keys_version(version) {
            return None;
        }
        Some(self.table.try_borrow().ok()?.entry(index)?.value.clone())
    }

    /// The value at a position, if the key there is `key` itself.
    #[inline]
    pub fn get_with_hint(&self, index: usize, key: &Ref<Str>) -> Option<Object> {
        let table = self.table.borrow();
        table.entry(index).filter(|entry| entry.key.is(key)).map(|entry| entry.value.clone())
    }

    /// Replaces the value at a position and returns the old one, if the key there is `key` itself.
    #[inline]
    pub fn replace_with_hint(
        &self,
        index: usize,
        key: &Ref<Str>,
        value: &Object,
    ) -> Option<Object> {
        let mut table = self.table.borrow_mut();
        let entry = table.entry_mut(index).filter(|entry| entry.key.is(key))?;
        Some(mem::replace(&mut entry.value, value.clone()))
    }
}
