//! What the memoised rules did at each token.
//!
//! Each token has a chain of entries. Those of one token are made at about the same time, and so
//! lie close together, which keeps a long source from costing more per token than a short one.

#[derive(Default)]
pub(super) struct Memo {
    chains: Vec<Chain>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Chain {
    /// A bit for each rule that has an entry, by its number modulo 32.
    rules: u32,
    latest: u32,
}

struct Entry {
    rule: u16,
    has_matched: bool,
    end: u32,
    /// A chain's first entry points at itself.
    earlier: u32,
}

impl Memo {
    /// What `rule` did at the token `start`, if it has been tried there.
    ///
    /// CPython: Parser/pegen.c:350 _PyPegen_is_memoized
    #[inline]
    pub fn get(&self, rule: usize, start: usize) -> Option<Option<usize>> {
        let mut index =
            self.chains.get(start).filter(|it| it.rules & 1 << (rule % 32) != 0)?.latest;
        loop {
            let entry = &self.entries[index as usize];
            if usize::from(entry.rule) == rule {
                return Some(entry.has_matched.then_some(entry.end as usize));
            }
            index = Some(entry.earlier).filter(|&earlier| earlier != index)?;
        }
    }

    /// CPython: Parser/pegen.c:81 _PyPegen_insert_memo
    #[inline]
    pub fn insert(&mut self, rule: usize, start: usize, end: Option<usize>) {
        if self.chains.len() <= start {
            self.chains.resize(start + 1, Chain::default());
        }
        let (chain, index) = (&mut self.chains[start], self.entries.len() as u32);
        let earlier = if chain.rules == 0 { index } else { chain.latest };
        *chain = Chain { rules: chain.rules | 1 << (rule % 32), latest: index };
        let (has_matched, end) = (end.is_some(), end.unwrap_or(0) as u32);
        self.entries.push(Entry { rule: rule as u16, has_matched, end, earlier });
    }

    pub fn clear(&mut self) {
        self.chains.clear();
        self.entries.clear();
    }
}
