//! The table of interned strings.
//!
//! C's table holds uncounted references, and a string leaves it as it dies. This one holds counted
//! references, and drops those that are the last whenever it is full. It has a hash function of
//! its own, so names can be interned before the seed of `hash()` is known.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::hash::{self, Hasher};

use rustc_hash::FxBuildHasher;

use super::Kind;
use crate::prelude::*;

/// A string that is looked up by its bytes.
struct Entry(Ref<Str>);

impl Borrow<[u8]> for Entry {
    fn borrow(&self) -> &[u8] {
        self.0.bytes()
    }
}

impl hash::Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        hash::Hash::hash(self.0.bytes(), state);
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

fn find(kind: Kind, bytes: &[u8]) -> Option<Ref<Str>> {
    match *bytes {
        [] => Some(Str::empty()),
        [byte] => Some(Str::latin1_char(byte)),
        _ => RefCell::borrow(&TABLES[kind.shift()]).get(bytes).map(|entry| entry.0.clone()),
    }
}

fn insert(text: Ref<Str>) -> Ref<Str> {
    let mut table = TABLES[text.kind().shift()].borrow_mut();
    if table.len() == table.capacity() {
        sweep(&mut table);
        // As many insertions as there are survivors pay for the next sweep.
        let room = table.len().max(if text.is_ascii() { FIRST_CAPACITY } else { 1 });
        table.reserve(room);
    }
    text.0.head.interned.set(true);
    table.replace(Entry(text.clone()));
    text
}

/// Freeing an exact string runs no code, so the table may stay borrowed.
fn sweep(table: &mut HashSet<Entry, FxBuildHasher>) {
    table.retain(|entry| entry.0.as_object().reference_count() != Some(1));
}

pub fn free_unused_interned() {
    TABLES.iter().for_each(|table| sweep(&mut table.borrow_mut()));
}

/// The number of interned strings that are in use.
///
/// CPython: Objects/unicodeobject.c:279 _PyUnicode_InternedSize
pub fn interned_count(only_immortal: bool) -> usize {
    free_unused_interned();
    let counts = |entry: &&Entry| !only_immortal || entry.0.as_object().reference_count().is_none();
    TABLES.iter().map(|table| RefCell::borrow(table).iter().filter(counts).count()).sum()
}

impl Str {
    /// CPython: Objects/unicodeobject.c:16204 PyUnicode_InternFromString
    pub fn interned(text: &str) -> Ref<Str> {
        if !text.is_ascii() {
            return Self::new(text).intern();
        }
        find(Kind::Ascii, text.as_bytes()).unwrap_or_else(|| insert(Self::new(text)))
    }

    /// The interned string with these Latin-1 characters, if there is one.
    pub fn find_interned(units: &[u8]) -> Option<Ref<Str>> {
        find(Kind::Ascii, units)
    }

    #[inline(always)]
    pub fn is_interned(&self) -> bool {
        self.0.head.interned.get()
    }
}

impl Ref<Str> {
    /// The one interned string with these characters. An instance of a subclass stays as it is.
    ///
    /// CPython: Objects/unicodeobject.c:15995 intern_common
    #[inline]
    pub fn intern(self) -> Ref<Str> {
        if self.is_interned() || !self.is_exact() {
            return self;
        }
        // One that only the table and this search refer to is dead, and gives way.
        let is_alive = |known: &Self| known.as_object().reference_count() != Some(2);
        find(self.kind(), self.bytes()).filter(is_alive).unwrap_or_else(|| insert(self))
    }

    /// CPython: Objects/unicodeobject.c:16166 _PyUnicode_InternImmortal
    pub fn intern_immortal(self) -> Ref<Str> {
        let interned = self.intern();
        if interned.is_interned() {
            interned.as_object().make_immortal();
        }
        interned
    }
}
