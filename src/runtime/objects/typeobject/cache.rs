//! Looking attributes up along the MRO, and the versions and caches that make that cheap.
//!
//! A type has a version only if all its bases have one, and its cache is empty unless it has
//! one. Where CPython has one table for all types, here each type has its own.

use std::mem;

use super::classes;
use crate::objects::dictobject::HashFilter;
use crate::prelude::*;

/// A type that has had this many versions changes too often to be worth caching.
const MAX_VERSIONS_PER_CLASS: u16 = 1000;
const MIN_TABLE_SIZE: usize = 16;
const MAX_TABLE_SIZE: usize = 4096;

#[derive(Trace, Default)]
pub(super) struct MethodCache {
    table: RefCell<Table>,
    /// The attributes that specialised instructions name by index. It only grows.
    pinned: RefCell<Vec<Object>>,
    versions_used: Cell<u16>,
}

/// Maps interned names, by address, to what they were found to be. At most half of it is used.
#[derive(Trace, Default)]
struct Table {
    entries: Vec<Option<Entry>>,
    used: usize,
}

#[derive(Trace)]
struct Entry {
    name: Ref<Str>,
    attribute: Option<Object>,
}

impl Table {
    /// The position of `name`, or else the free one where it belongs.
    #[inline(always)]
    fn probe(&self, name: &Ref<Str>) -> usize {
        let mask = self.entries.len().wrapping_sub(1);
        let mut index = (name.as_object().address().wrapping_mul(0x9E37_79B9) >> 20) & mask;
        while let Some(Some(entry)) = self.entries.get(index)
            && !entry.name.is(name)
        {
            index = (index + 1) & mask;
        }
        index
    }

    #[inline]
    fn find(&self, name: &Ref<Str>) -> Option<Option<Object>> {
        Some(self.entries.get(self.probe(name))?.as_ref()?.attribute.clone())
    }

    /// Returns the old entries if it had to start afresh, for the caller to drop.
    fn insert(&mut self, entry: Entry) -> Vec<Option<Entry>> {
        let mut evicted = Vec::new();
        if 2 * self.used >= self.entries.len() {
            let size = (2 * self.entries.len()).clamp(MIN_TABLE_SIZE, MAX_TABLE_SIZE);
            let entries = std::iter::repeat_with(|| None).take(size).collect();
            evicted = mem::replace(self, Self { entries, used: 0 }).entries;
            if evicted.len() < size {
                evicted.drain(..).flatten().for_each(|entry| self.place(entry));
            }
        }
        self.place(entry);
        evicted
    }

    fn place(&mut self, entry: Entry) {
        let index = self.probe(&entry.name);
        self.entries[index].get_or_insert(entry);
        self.used += 1;
    }
}

/// The dictionaries along an MRO, ready for many lookups of names that most of them lack.
pub(super) struct IndexedMro(Vec<(Ref<Dict>, HashFilter)>);

impl IndexedMro {
    pub(super) fn of(ty: &Ref<Type>) -> Self {
        let index =
            |class: &Ref<Type>| (class.borrow_dict().clone(), class.borrow_dict().hash_filter());
        Self(ty.mro().map(|mro| classes(&mro).map(index).collect()).unwrap_or_default())
    }

    /// Never false for a name that [`find`](Self::find) would find, or compare with another.
    #[inline]
    pub(super) fn may_hold(&self, name: &Ref<Str>) -> bool {
        let hash = Str::hash(name);
        self.0.iter().any(|(_, filter)| filter.may_hold(hash))
    }

    /// As `find_name_in_mro`, for an exact string.
    #[inline]
    pub(super) fn find(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        let hash = Str::hash(name);
        for (dict, _) in self.0.iter().filter(|(_, filter)| filter.may_hold(hash)) {
            if let Some(attribute) = dict.get_known_hash(name.as_object(), hash)? {
                return Ok(Some(attribute));
            }
        }
        Ok(None)
    }
}

/// What [`Ref::<Type>::lookup_cached`] found.
pub struct CachedLookup {
    pub version: u32,
    pub index: u16,
    pub attribute: Option<Object>,
}

impl Type {
    /// The attribute that `lookup_cached` gave this index, if the version is still the same.
    #[inline(always)]
    pub fn cached(&self, index: usize) -> Option<Object> {
        crate::kernel::item_of(&self.cache.pinned, index)
    }

    /// Takes the version from this type and its subclasses.
    ///
    /// CPython: Objects/typeobject.c:1200 PyType_Modified
    pub fn modified(&self) {
        if self.version.replace(0) == 0 {
            return;
        }
        let forgotten = (self.cache.table.take(), self.cache.pinned.take());
        for subclass in self.subclasses() {
            subclass.modified();
        }
        drop(forgotten);
    }

    /// Gives up on versions, for a type whose MRO could change without its being told.
    pub(super) fn disable_cache(&self) {
        self.modified();
        self.cache.versions_used.set(u16::MAX);
    }

    pub(super) fn is_cache_disabled(&self) -> bool {
        self.cache.versions_used.get() == u16::MAX
    }
}

impl Ref<Type> {
    /// Gives the type a version if it can have one.
    ///
    /// CPython: Objects/typeobject.c:1344 assign_version_tag
    pub fn assign_version(&self) -> Option<u32> {
        static LAST_VERSION: Global<Cell<u32>> = Global::new(Cell::new(0));
        // Making the dictionary of a built-in type modifies it, so that has to come first.
        self.borrow_dict();
        if self.version.get() == 0 {
            let used = self.cache.versions_used.get();
            if !self.has_flag(TypeFlags::READY) || used >= MAX_VERSIONS_PER_CLASS {
                return None;
            }
            for base in classes(&self.bases()) {
                base.assign_version()?;
            }
            LAST_VERSION.set(LAST_VERSION.get().checked_add(1)?);
            self.version.set(LAST_VERSION.get());
            self.cache.versions_used.set(used + 1);
        }
        Some(self.version.get())
    }

    /// Finds an attribute along the MRO, without binding it. It never raises.
    ///
    /// CPython: Objects/typeobject.c:5964 _PyType_LookupRef
    #[inline(always)]
    pub fn lookup(&self, name: &Ref<Str>) -> Option<Object> {
        let known = self.cache.table.borrow().find(name);
        known.unwrap_or_else(|| self.lookup_and_remember(name))
    }

    /// CPython: Objects/typeobject.c:5878 _PyType_LookupStackRefAndVersion
    #[inline(never)]
    fn lookup_and_remember(&self, name: &Ref<Str>) -> Option<Object> {
        let version = if name.is_interned() { self.assign_version() } else { None };
        let attribute = self.find_name_in_mro(name).ok()?;
        // Comparing with a key that is not a string can run code that changes the type.
        if version == Some(self.version.get()) {
            let entry = Entry { name: name.clone(), attribute: attribute.clone() };
            let evicted = self.cache.table.borrow_mut().insert(entry);
            drop(evicted);
        }
        attribute
    }

    /// CPython: Objects/typeobject.c:5717 find_name_in_mro
    pub(super) fn find_name_in_mro(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        let hash = name.as_object().hash()?;
        let Some(mro) = self.mro() else { return Ok(None) };
        for class in classes(&mro) {
            if let Some(attribute) = class.borrow_dict().get_known_hash(name.as_object(), hash)? {
                return Ok(Some(attribute));
            }
        }
        Ok(None)
    }

    /// Looks `name` up for the specialiser. `None` if the type can have no version.
    ///
    /// CPython: Objects/typeobject.c:5856 _PyType_LookupRefAndVersion
    pub fn lookup_cached(&self, name: &Ref<Str>) -> Option<CachedLookup> {
        const NOT_FOUND: u16 = u16::MAX;
        let version = self.assign_version()?;
        let attribute = self.lookup(name);
        if self.version.get() != version {
            return None;
        }
        let Some(found) = &attribute else {
            return Some(CachedLookup { version, index: NOT_FOUND, attribute });
        };
        let mut pinned = self.cache.pinned.borrow_mut();
        let position = pinned.iter().position(|it| it.is(found)).unwrap_or(pinned.len());
        let index = u16::try_from(position).ok().filter(|&index| index != NOT_FOUND)?;
        if position == pinned.len() {
            pinned.push(found.clone());
        }
        Some(CachedLookup { version, index, attribute })
    }
}
