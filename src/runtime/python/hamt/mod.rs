//! The persistent map behind a context: a hash array mapped trie from `im`.
//!
//! Versions of a map share nodes, but the collector must be shown each reference only once. So a
//! version shows only the entries that no other version can hold, which it tells by their
//! generation. A cycle through a shared entry is collected once only one version is left.
//!
//! Each entry has a place, which for a context variable is its address.

mod mapping;

use std::hash::BuildHasherDefault;
use std::rc::{Rc, Weak};

use rustc_hash::FxHasher;

pub use self::mapping::HAMT_TYPE;
use crate::objects::object::self_iter;
use crate::prelude::*;

#[derive(Clone)]
struct Entry {
    key: Object,
    value: Object,
    /// Is held strongly by each version that may hold this entry.
    generation: Weak<()>,
}

#[derive(Clone, Default)]
struct Version {
    entries: im::HashMap<usize, Entry, BuildHasherDefault<FxHasher>>,
    generations: Vec<Rc<()>>,
}

impl Version {
    /// A generation that no other version has.
    fn own_generation(&mut self) -> Weak<()> {
        if let Some(last) = self.generations.last().filter(|last| Rc::strong_count(last) == 1) {
            return Rc::downgrade(last);
        }
        self.generations.retain(|generation| Rc::weak_count(generation) > 0);
        let fresh = Rc::new(());
        let generation = Rc::downgrade(&fresh);
        self.generations.push(fresh);
        generation
    }

    fn insert(&mut self, place: usize, key: Object, value: &Object) -> Option<Entry> {
        let generation = self.own_generation();
        self.entries.insert(place, Entry { key, value: value.clone(), generation })
    }
}

impl Trace for Version {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        for entry in self.entries.values().filter(|entry| entry.generation.strong_count() == 1) {
            visit(&entry.key);
            visit(&entry.value);
        }
    }
}

/// Never changes while it has more than one reference.
#[derive(Trace, Default)]
pub struct Hamt {
    version: RefCell<Version>,
}

impl Hamt {
    /// CPython: Python/hamt.c:2411 _PyHamt_New
    pub fn new() -> Ref<Hamt> {
        Ref::new(Self::default())
    }

    /// CPython: Python/hamt.c:2387 _PyHamt_Len
    pub fn count(&self) -> usize {
        self.version.borrow().entries.len()
    }

    /// Another version with the same entries.
    fn fork(&self) -> Ref<Hamt> {
        let version = self.version.borrow().clone();
        Ref::new(Self { version: RefCell::new(version) })
    }

    fn entry(&self, place: usize) -> Option<Entry> {
        self.version.borrow().entries.get(&place).cloned()
    }

    /// The last comes first.
    fn places(&self) -> Vec<usize> {
        let mut places: Vec<usize> = self.version.borrow().entries.keys().copied().collect();
        places.sort_unstable_by(|left, right| right.cmp(left));
        places
    }

    /// Looks a context variable up.
    ///
    /// CPython: Python/hamt.c:2306 _PyHamt_Find
    pub fn find(&self, key: &Object) -> Option<Object> {
        Some(self.entry(key.address())?.value)
    }

    /// Makes `holder` hold a map in which `key` has this value, or none. Returns its old value.
    ///
    /// CPython: Python/hamt.c:2212 _PyHamt_Assoc
    pub fn assign(
        holder: &Field<Ref<Hamt>>,
        key: &Object,
        value: Option<&Object>,
    ) -> Option<Object> {
        let mut map = holder.get();
        if map.as_object().reference_count() != Some(2) {
            map = map.fork();
            holder.set(map.clone());
        }
        let mut version = map.version.borrow_mut();
        let old = match value {
            Some(value) => version.insert(key.address(), key.clone(), value),
            None => version.entries.remove(&key.address()),
        };
        old.map(|entry| entry.value)
    }
}

impl Ref<Hamt> {
    /// CPython: Python/hamt.c:2323 _PyHamt_Eq
    pub fn equals(&self, other: &Ref<Hamt>) -> PyResult<bool> {
        if self.is(other) || self.count() != other.count() {
            return Ok(self.is(other));
        }
        for entry in self.places().into_iter().rev().filter_map(|place| self.entry(place)) {
            if !other.lookup(&entry.key)?.map_or(Ok(false), |value| entry.value.equals(&value))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An iterator of one of the three types below.
    ///
    /// CPython: Python/hamt.c:2507 hamt_baseiter_new
    pub fn iterator(self, ty: &'static BuiltinType) -> Object {
        let places = RefCell::new(self.places());
        Ref::with_type(ty.get(), HamtIterator { map: self, places }).into()
    }
}

#[derive(Trace)]
struct HamtIterator {
    map: Ref<Hamt>,
    /// Those of the keys that are still to come.
    places: RefCell<Vec<usize>>,
}

/// CPython: Python/hamt.c:2473 hamt_baseiter_tp_iternext
#[slot]
fn hamt_iternext(this: &Ref<HamtIterator>) -> Option<Object> {
    let Entry { key, value, .. } = this.map.entry(this.places.borrow_mut().pop()?)?;
    Some(match this.ty() {
        ty if ty.is(HAMT_KEYS_TYPE.get()) => key,
        ty if ty.is(HAMT_VALUES_TYPE.get()) => value,
        _ => (key, value).into(),
    })
}

/// The size of the map, however far the iterator has come.
///
/// CPython: Python/hamt.c:2496 hamt_baseiter_tp_len
#[slot]
fn hamt_iterator_len(this: &HamtIterator) -> usize {
    this.map.count()
}

/// CPython: Python/hamt.c:2522 ITERATOR_TYPE_SHARED_SLOTS
macro_rules! iterator_types {
    ($($ty:ident($($payload:tt)*) = $name:literal;)*) => {$(
        #[builtin_type($($payload)*)]
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 168,
            flags: HAVE_GC | DISALLOW_INSTANTIATION,
            tp_iter: self_iter,
            tp_iternext: hamt_iternext,
            mp_length: hamt_iterator_len,
        };
    )*};
}

iterator_types! {
    HAMT_ITEMS_TYPE(HamtIterator) = "items";
    HAMT_KEYS_TYPE(shares = HamtIterator) = "keys";
    HAMT_VALUES_TYPE(shares = HamtIterator) = "values";
}
