//! A summary of a dict's keys, for one who is about to look for many that it lacks.

use crate::prelude::*;

/// One bit for each value of the low nine bits of a hash.
#[derive(Default)]
pub struct HashFilter([u64; 8]);

impl HashFilter {
    #[inline(always)]
    fn place(hash: Hash) -> (usize, u64) {
        (hash as usize >> 6 & 7, 1 << (hash & 63))
    }

    #[inline(always)]
    pub fn may_hold(&self, hash: Hash) -> bool {
        let (word, bit) = Self::place(hash);
        self.0[word] & bit != 0
    }
}

impl Dict {
    pub fn hash_filter(&self) -> HashFilter {
        let mut filter = HashFilter::default();
        for entry in self.table.borrow().entries.iter().flatten() {
            let (word, bit) = HashFilter::place(entry.hash);
            filter.0[word] |= bit;
        }
        filter
    }
}
