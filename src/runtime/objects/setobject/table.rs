//! The hash table inside a set. Where it puts each key decides the order of iteration.
//!
//! Nothing here runs Python code or drops an object, so a table may be borrowed throughout.

use std::mem;

use smallvec::SmallVec;

use crate::objects::dictobject::{OutOfMemory, plain_keys_equal};
use crate::prelude::*;

const MIN_SIZE: usize = 8;
/// How many neighbours of a slot are tried before jumping elsewhere.
const LINEAR_PROBES: usize = 9;

/// Without a key, it is [`UNUSED`] or [`DUMMY`] according to its hash.
///
/// CPython: Include/cpython/setobject.h:20 setentry
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) key: Option<Object>,
    pub(super) hash: Hash,
}

const UNUSED: Entry = Entry { key: None, hash: 0 };
/// Marks where a deleted key was, so that probing goes on past it.
const DUMMY: Entry = Entry { key: None, hash: -1 };

impl Entry {
    #[inline(always)]
    pub(super) fn is_dummy(&self) -> bool {
        self.hash == -1
    }
}

#[derive(Clone)]
pub(super) struct Table {
    /// The length is a power of two, and at least one entry is unused.
    pub(super) entries: SmallVec<[Entry; MIN_SIZE]>,
    pub(super) used: usize,
    /// Keys and dummies together.
    pub(super) fill: usize,
}

impl Default for Table {
    #[inline]
    fn default() -> Self {
        Self { entries: SmallVec::from_buf([UNUSED; MIN_SIZE]), used: 0, fill: 0 }
    }
}

/// The order in which a hash visits the table.
pub(super) struct Probe {
    start: usize,
    offset: usize,
    perturb: usize,
    /// The last dummy that was passed, which an insertion reuses.
    pub(super) dummy: Option<usize>,
}

impl Probe {
    #[inline(always)]
    pub(super) fn new(hash: Hash) -> Self {
        Self { start: hash as usize, offset: 0, perturb: hash as usize, dummy: None }
    }

    #[inline(always)]
    fn next(&mut self, mask: usize) -> usize {
        let start = self.start & mask;
        let index = (start + self.offset) & mask;
        if self.offset < LINEAR_PROBES && start + LINEAR_PROBES <= mask {
            self.offset += 1;
        } else {
            self.perturb >>= 5;
            self.start = (start * 5 + 1).wrapping_add(self.perturb);
            self.offset = 0;
        }
        index
    }
}

/// How far a search gets without running Python code.
pub(super) enum Search {
    Found(usize),
    /// The key is missing, and this entry is unused.
    Vacant(usize),
    /// This entry has the hash, and only `==` can tell whether its key is the one.
    Candidate(usize, Object),
}

impl Table {
    #[inline]
    pub(super) fn mask(&self) -> usize {
        self.entries.len() - 1
    }

    /// Changes when the entries move to other memory. All small tables of a set are the same.
    pub(super) fn identity(&self) -> (usize, usize) {
        (self.entries.as_ptr().addr(), self.entries.len())
    }

    /// Goes on with `probe` until it ends, or meets a key that needs a comparison.
    #[inline(always)]
    pub(super) fn search(&self, key: &Object, hash: Hash, probe: &mut Probe) -> Search {
        let entries = self.entries.as_slice();
        loop {
            let index = probe.next(entries.len() - 1);
            let entry = &entries[index];
            match &entry.key {
                None if entry.is_dummy() => probe.dummy = Some(index),
                None => return Search::Vacant(index),
                Some(_) if entry.hash != hash => {}
                Some(found) if found.is(key) => return Search::Found(index),
                Some(found) => match plain_keys_equal(found, key) {
                    Some(true) => return Search::Found(index),
                    Some(false) => {}
                    None => return Search::Candidate(index, found.clone()),
                },
            }
        }
    }

    /// Puts a key in an entry that has none, and grows if the table has become too full.
    #[inline]
    pub(super) fn occupy(
        &mut self,
        index: usize,
        key: Object,
        hash: Hash,
    ) -> Result<(), OutOfMemory> {
        let old = mem::replace(&mut self.entries[index], Entry { key: Some(key), hash });
        self.used += 1;
        if old.is_dummy() {
            return Ok(());
        }
        self.fill += 1;
        if self.fill * 5 < self.mask() * 3 { Ok(()) } else { self.resize_for_growth() }
    }

    /// Adds a key that is known to be new to a table that has room and no dummies.
    ///
    /// CPython: Objects/setobject.c:266 set_insert_clean
    pub(super) fn insert_clean(&mut self, entry: Entry) {
        let (entries, mut probe) = (self.entries.as_mut_slice(), Probe::new(entry.hash));
        self.used += 1;
        self.fill += 1;
        loop {
            let place = &mut entries[probe.next(entries.len() - 1)];
            if place.key.is_none() {
                *place = entry;
                return;
            }
        }
    }

    /// Takes the key out of an entry that has one.
    pub(super) fn remove(&mut self, index: usize) -> Option<Object> {
        self.used -= 1;
        mem::replace(&mut self.entries[index], DUMMY).key
    }

    pub(super) fn resize_for_growth(&mut self) -> Result<(), OutOfMemory> {
        self.resize(self.used * if self.used > 50_000 { 2 } else { 4 })
    }

    /// Grows once, ahead of adding up to `count` keys.
    pub(super) fn reserve(&mut self, count: usize) -> Result<(), OutOfMemory> {
        let fits = (self.fill + count) * 5 < self.mask() * 3;
        if fits { Ok(()) } else { self.resize((self.used + count) * 2) }
    }

    /// Moves the keys to the smallest table with more than `minimum` entries.
    ///
    /// CPython: Objects/setobject.c:301 set_table_resize
    fn resize(&mut self, minimum: usize) -> Result<(), OutOfMemory> {
        let size = (minimum + 1).next_power_of_two();
        let mut fresh = Self::default();
        if size > MIN_SIZE {
            let mut entries = Vec::new();
            entries.try_reserve_exact(size).map_err(|_| OutOfMemory)?;
            entries.resize(size, UNUSED);
            fresh.entries = SmallVec::from_vec(entries);
        } else if self.entries.len() == MIN_SIZE && self.fill == self.used {
            return Ok(());
        }
        for entry in mem::replace(self, fresh).entries {
            if entry.key.is_some() {
                self.insert_clean(entry);
            }
        }
        Ok(())
    }

    /// The bytes that CPython would have allocated beside the object.
    pub(super) fn nominal_size(&self) -> usize {
        if self.entries.len() > MIN_SIZE { self.entries.len() * 16 } else { 0 }
    }
}
