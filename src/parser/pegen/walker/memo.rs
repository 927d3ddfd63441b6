//! What the memoised rules did at each token.
//!
//! Each token has a chain of entries. Those of one token are made at about the same time, and so
//! lie close together, which keeps a long source from costing more per token than a short one.

#[derive(Default)]
pub(super) struct Memo {
    /// For each token, the index of its latest entry.
    latest: Vec<Option<u32>>,
    entries: Vec<Entry>,
}

struct Entry {
    rule: u16,
    /// Where the rule ended, if it matched.
    end: Option<u32>,
    earlier: Option<u32>,
}

impl Memo {
    /// What `rule` did at the token `start`, if it has been tried there.
    ///
    /// CPython: Parser/pegen.c:350 _PyPegen_is_memoized
    pub fn get(&self, rule: usize, start: usize) -> Option<Option<usize>> {
        let mut entry = &self.entries[(*self.latest.get(start)?)? as usize];
        while usize::from(entry.rule) != rule {
            entry = &self.entries[entry.earlier? as usize];
        }
        Some(entry.end.map(|end| end as usize))
    }

    /// CPython: Parser/pegen.c:81 _PyPegen_insert_memo
    pub fn insert(&mut self, rule: usize, start: usize, end: Option<usize>) {
        if self.latest.len() <= start {
            self.latest.resize(start + 1, None);
        }
        let earlier = self.latest[start].replace(self.entries.len() as u32);
        self.entries.push(Entry { rule: rule as u16, end: end.map(|end| end as u32), earlier });
    }

    pub fn clear(&mut self) {
        self.latest.clear();
        self.entries.clear();
    }
}
