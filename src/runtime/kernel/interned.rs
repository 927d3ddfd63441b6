//! The table of interned strings. It does not count its references, and a string leaves it as it
//! dies. It has a hash function of its own, so names can be interned before the seed of `hash()`
//! is known.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::mem::ManuallyDrop;

use rustc_hash::FxBuildHasher;

use super::header::Flags;
use super::{Global, Object, Ref};
use crate::objects::unicodeobject::{Kind, Str};

/// A string that is looked up by its bytes. Its flag keeps it from changing or dying unnoticed.
struct Entry(ManuallyDrop<Ref<Str>>);

impl Borrow<[u8]> for Entry {
    fn borrow(&self) -> &[u8] {
        self.0.bytes()
    }
}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Hash::hash(self.0.bytes(), state);
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.0.bytes() == other.0.bytes()
    }
}

impl Eq for Entry {}

type Table = RefCell<HashSet<Entry, FxBuildHasher>>;

/// One table for each width of unit, within which equal bytes mean equal strings.
static TABLES: Global<[Table; 3]> =
    Global::new([const { RefCell::new(HashSet::with_hasher(FxBuildHasher)) }; 3]);

/// Enough for the names of start-up.
const FIRST_CAPACITY: usize = 7000;

pub(crate) fn find(kind: Kind, bytes: &[u8]) -> Option<Ref<Str>> {
    RefCell::borrow(&TABLES[kind.shift()]).get(bytes).map(|entry| Ref::clone(&entry.0))
}

/// Adds a string, unless the table has an equal one.
pub fn insert(text: &Ref<Str>) {
    let mut table = TABLES[text.kind().shift()].borrow_mut();
    if table.capacity() == 0 && text.is_ascii() {
        table.reserve(FIRST_CAPACITY);
    }
    // SAFETY: the copy is never dropped, and `remove` takes it out before the string is freed.
    if table.insert(Entry(ManuallyDrop::new(unsafe { std::ptr::read(text) }))) {
        text.as_object().header().set(Flags::INTERNED, true);
    }
}

/// CPython: Objects/unicodeobject.c:1724 unicode_dealloc
pub(super) fn remove(dying: &Object) {
    let text = dying.downcast::<Str>().expect("only strings are interned");
    TABLES[text.kind().shift()].borrow_mut().remove(text.bytes());
    dying.header().set(Flags::INTERNED, false);
}

/// CPython: Objects/unicodeobject.c:279 _PyUnicode_InternedSize
pub fn count() -> usize {
    TABLES.iter().map(|table| RefCell::borrow(table).len()).sum()
}

/// CPython: Objects/unicodeobject.c:287 _PyUnicode_InternedSize_Immortal
pub fn count_immortal() -> usize {
    let is_immortal = |entry: &&Entry| entry.0.as_object().reference_count().is_none();
    TABLES.iter().map(|table| RefCell::borrow(table).iter().filter(is_immortal).count()).sum()
}
