//! The hash table inside a `dict`: entries in order of insertion, and a sparse index into them.
//!
//! Nothing here runs Python code or drops an object, so a table may be borrowed throughout.

use std::rc::Rc;

use smallvec::SmallVec;

use super::shared_keys::{SHARED_INDEX_SIZE, SHARED_KEYS_BYTES, SharedKeys};
use crate::objects::stringlib::check_room;
use crate::prelude::*;

const MIN_SIZE: usize = 8;
const EMPTY: u32 = u32::MAX;
/// Marks where a deleted entry was, so that probing goes on past it.
const DUMMY: u32 = u32::MAX - 1;

/// CPython: Include/internal/pycore_dict.h:80 PyDictKeyEntry
#[derive(Clone)]
pub struct Entry {
    pub hash: Hash,
    pub key: Object,
    pub value: Object,
}

/// CPython: Include/internal/pycore_dict.h:179 _dictkeysobject
#[derive(Clone)]
pub(super) struct Table {
    /// Positions in `entries`. The length is a power of two, and at least one is `EMPTY`.
    indices: SmallVec<[u32; MIN_SIZE]>,
    /// A deleted entry leaves a gap until the next resize.
    pub(super) entries: Vec<Option<Entry>>,
    /// How many gaps there are before the first entry. C looks at each again and again.
    leading_gaps: usize,
    pub(super) used: usize,
    /// How many more entries can be added before a resize. In a split table there are none, so
    /// that each new key is first offered to the class.
    usable: u32,
    /// Changes whenever the entries move. It stands for the address of C's keys object.
    pub(super) generation: u16,
    /// Every key is an exact `str`.
    pub(super) strings_only: bool,
    /// Those of a class, if the table is split.
    pub(super) shared_keys: Option<Rc<SharedKeys>>,
    /// CPython would keep the values of this split table inside their object.
    pub(super) is_embedded: bool,
}

impl Drop for Table {
    /// The values of a split table die in the order of the class's keys.
    #[inline]
    fn drop(&mut self) {
        if let Some(keys) = &self.shared_keys {
            self.entries.sort_by_key(|entry| keys.index_of(entry.as_ref()?.key.downcast()?));
        }
    }
}

/// The order in which a hash visits the index.
pub(super) struct Probe {
    slot: usize,
    perturb: usize,
}

impl Probe {
    #[inline(always)]
    pub(super) fn new(hash: Hash) -> Self {
        Self { slot: hash as usize, perturb: hash as usize }
    }

    #[inline(always)]
    fn next(&mut self, size: usize) -> usize {
        let slot = self.slot & (size - 1);
        self.perturb >>= 5;
        self.slot = (slot * 5 + 1).wrapping_add(self.perturb);
        slot
    }
}

/// How far a search gets without running Python code.
pub(super) enum Search<'a> {
    Found(usize, &'a Entry),
    Missing,
    /// This entry has the hash, and only `==` can tell whether it has the key.
    Candidate(usize, &'a Entry),
}

/// Compares two keys, if they are of the types for which that runs no code.
#[inline]
pub(crate) fn plain_keys_equal(left: &Object, right: &Object) -> Option<bool> {
    if let (Some(left), Some(right)) = (left.downcast_exact::<Str>(), right.downcast_exact::<Str>())
    {
        return Some(**left == **right);
    }
    Some(left.downcast_exact::<Int>()?.small()? == right.downcast_exact::<Int>()?.small()?)
}

/// How many entries an index of this size can serve.
pub(super) const fn usable_fraction(size: usize) -> usize {
    size * 2 / 3
}

/// The smallest size of index that can serve `count` entries.
///
/// CPython: Objects/dictobject.c:574 estimate_log2_keysize
pub(super) fn estimate_size(count: usize) -> usize {
    (count * 3).div_ceil(2).max(MIN_SIZE).next_power_of_two()
}

impl Table {
    /// A table that has allocated nothing, and has room for nothing.
    ///
    /// CPython: Objects/dictobject.c:598 empty_keys_struct
    #[inline]
    pub(super) fn empty() -> Self {
        Self {
            indices: SmallVec::from_buf_and_len([EMPTY; MIN_SIZE], 1),
            entries: Vec::new(),
            leading_gaps: 0,
            used: 0,
            usable: 0,
            generation: 0,
            strings_only: true,
            shared_keys: None,
            is_embedded: false,
        }
    }

    pub(super) fn split(keys: Rc<SharedKeys>, is_embedded: bool) -> Self {
        let mut table = Self::empty();
        (table.shared_keys, table.is_embedded) = (Some(keys), is_embedded);
        table
    }

    /// What `clear` leaves.
    ///
    /// CPython: Objects/dictobject.c:2960 clear_lock_held
    pub(super) fn cleared(&self) -> Self {
        match &self.shared_keys {
            Some(keys) if self.is_embedded => Self::split(keys.clone(), true),
            _ => Self::empty(),
        }
    }

    /// CPython: Objects/dictobject.c:913 clone_combined_dict_keys
    pub(super) fn copy(&self) -> PyResult<Self> {
        check_room::<u8>(size_of_val(&self.indices[..]) + size_of_val(&self.entries[..]))?;
        let mut copy = self.clone();
        copy.is_embedded = false;
        Ok(copy)
    }

    /// The size of CPython's index.
    pub(super) fn size(&self) -> usize {
        if self.shared_keys.is_some() { SHARED_INDEX_SIZE } else { self.indices.len() }
    }

    /// Whether the keys are the table's own, there are no gaps, and no smaller table would do.
    pub(super) fn is_tight(&self) -> bool {
        self.shared_keys.is_none()
            && self.used == self.entries.len()
            && (self.size() == MIN_SIZE || usable_fraction(self.size() / 2) < self.used)
    }

    /// Goes on with `probe` until it ends, or meets a key that needs a comparison.
    ///
    /// CPython: Objects/dictobject.c:1002 do_lookup
    #[inline(always)]
    pub(super) fn search(&self, key: &Object, hash: Hash, probe: &mut Probe) -> Search<'_> {
        let indices = self.indices.as_slice();
        loop {
            let index = indices[probe.next(indices.len())];
            if index == EMPTY {
                return Search::Missing;
            }
            let index = index as usize;
            let Some(Some(entry)) = self.entries.get(index) else { continue };
            if entry.key.is(key) {
                return Search::Found(index, entry);
            }
            if entry.hash == hash {
                match plain_keys_equal(&entry.key, key) {
                    Some(true) => return Search::Found(index, entry),
                    Some(false) => {}
                    None => return Search::Candidate(index, entry),
                }
            }
        }
    }

    #[inline]
    pub(super) fn entry(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index)?.as_ref()
    }

    #[inline]
    pub(super) fn entry_mut(&mut self, index: usize) -> Option<&mut Entry> {
        self.entries.get_mut(index)?.as_mut()
    }

    /// The first entry at or after `position`, and where it is.
    #[inline]
    pub(super) fn entry_from(&self, mut position: usize) -> Option<(usize, &Entry)> {
        loop {
            if let Some(entry) = self.entries.get(position)? {
                return Some((position, entry));
            }
            position = self.leading_gaps.max(position + 1);
        }
    }

    /// The last entry before `end`, and where it is.
    pub(super) fn entry_before(&self, end: usize) -> Option<(usize, &Entry)> {
        let entries = self.entries.get(..end)?.iter().enumerate();
        entries.rev().find_map(|(position, entry)| Some((position, entry.as_ref()?)))
    }

    #[inline]
    pub(super) fn has_room_for(&self, key: &Object) -> bool {
        self.usable > 0 && (!self.strings_only || key.is_exact::<Str>())
    }

    /// CPython: Objects/dictobject.c:1782 insertion_resize
    pub(super) fn grow_for(&mut self, key: &Object) -> Result<(), OutOfMemory> {
        self.resize((self.used * 3).max(MIN_SIZE).next_power_of_two(), key.is_exact::<Str>())
    }

    /// Lets a split table take one more entry.
    pub(super) fn make_room_for_shared_key(&mut self) -> Result<(), OutOfMemory> {
        if self.used == usable_fraction(self.indices.len()) {
            self.rebuild((self.indices.len() * 2).max(MIN_SIZE))?;
        }
        self.usable = 1;
        Ok(())
    }

    /// Appends an entry whose key is new, and for which there is room.
    ///
    /// CPython: Objects/dictobject.c:1788 insert_combined_dict
    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        add_to_index(&mut self.indices, entry.hash, self.entries.len());
        self.entries.push(Some(entry));
        self.usable -= 1;
        self.used += 1;
    }

    /// CPython: Objects/dictobject.c:2791 delitem_common
    pub(super) fn remove(&mut self, index: usize) -> Option<Entry> {
        let entry = self.entries.get_mut(index)?.take()?;
        if self.shared_keys.is_some() {
            self.used -= 1;
            self.close_gaps();
            return Some(entry);
        }
        while let Some(None) = self.entries.get(self.leading_gaps) {
            self.leading_gaps += 1;
        }
        let (indices, mut probe) = (self.indices.as_mut_slice(), Probe::new(entry.hash));
        loop {
            let slot = &mut indices[probe.next(indices.len())];
            if *slot as usize == index {
                *slot = DUMMY;
                self.used -= 1;
                return Some(entry);
            }
        }
    }

    /// Removes the newest entry, and the gaps around it. Their room is not won back.
    pub(super) fn pop_last(&mut self) -> Option<Entry> {
        let (index, _) = self.entry_before(self.entries.len())?;
        let entry = self.remove(index);
        self.entries.truncate(index);
        self.leading_gaps = self.leading_gaps.min(index);
        entry
    }

    /// Makes an ordinary table, without gaps and with an index of `size` slots.
    ///
    /// CPython: Objects/dictobject.c:2065 dictresize
    pub(super) fn resize(&mut self, size: usize, strings_only: bool) -> Result<(), OutOfMemory> {
        self.rebuild(size)?;
        self.strings_only &= strings_only;
        self.shared_keys = None;
        Ok(())
    }

    fn rebuild(&mut self, size: usize) -> Result<(), OutOfMemory> {
        let capacity = usable_fraction(size);
        let usable = u32::try_from(capacity).map_err(|_| OutOfMemory)?;
        let mut indices = SmallVec::from_buf([EMPTY; MIN_SIZE]);
        if size > MIN_SIZE {
            let mut large = Vec::new();
            large.try_reserve_exact(size).map_err(|_| OutOfMemory)?;
            large.resize(size, EMPTY);
            indices = SmallVec::from_vec(large);
        }
        let more = capacity.saturating_sub(self.entries.len());
        self.entries.try_reserve_exact(more).map_err(|_| OutOfMemory)?;

        self.indices = indices;
        self.close_gaps();
        self.entries.shrink_to(capacity);
        self.usable = usable - self.used as u32;
        Ok(())
    }

    fn close_gaps(&mut self) {
        if self.used < self.entries.len() {
            self.entries.retain(Option::is_some);
            self.indices.fill(EMPTY);
            self.leading_gaps = 0;
        }
        for (index, entry) in self.entries.iter().flatten().enumerate() {
            add_to_index(&mut self.indices, entry.hash, index);
        }
        self.generation = self.generation.wrapping_add(1);
    }

    /// The bytes that CPython would have allocated for this table.
    ///
    /// CPython: Objects/dictobject.c:4752 _PyDict_KeysSize
    pub(super) fn nominal_size(&self) -> usize {
        if let Some(keys) = &self.shared_keys {
            let is_last_holder = Rc::strong_count(keys) == 1;
            return keys.capacity() * 8 + if is_last_holder { SHARED_KEYS_BYTES } else { 0 };
        }
        let index_width = match self.size() {
            1 => return 0,
            ..0x100 => 1,
            0x100..0x1_0000 => 2,
            0x1_0000..0x1_0000_0000 => 4,
            _ => 8,
        };
        let entry_size = if self.strings_only { 16 } else { 24 };
        32 + self.size() * index_width + usable_fraction(self.size()) * entry_size
    }
}

/// CPython: Objects/dictobject.c:1766 find_empty_slot
#[inline]
fn add_to_index(indices: &mut [u32], hash: Hash, index: usize) {
    let mut probe = Probe::new(hash);
    loop {
        let slot = &mut indices[probe.next(indices.len())];
        if *slot >= DUMMY {
            *slot = index as u32;
            return;
        }
    }
}

/// A container could not grow. It becomes a `MemoryError` once that is no longer borrowed.
pub struct OutOfMemory;

impl From<OutOfMemory> for PyErr {
    fn from(_: OutOfMemory) -> Self {
        Self::no_memory()
    }
}
