//! The collector's work lists. CPython threads them through the objects.

use std::collections::VecDeque;

use crate::objects::stringlib::vec_with_capacity;
use crate::prelude::*;

const CHUNK_LENGTH: usize = 2048;

/// A queue in chunks of one size. Growing copies nothing and leaves no holes in the heap, and the
/// chunks that one queue has used up serve the next.
#[derive(Default)]
pub(super) struct Queue {
    older: VecDeque<VecDeque<Object>>,
    newest: VecDeque<Object>,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.older.iter().map(VecDeque::len).sum::<usize>() + self.newest.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Object> {
        self.older.iter().flatten().chain(&self.newest)
    }

    /// Makes sure that the next [`push`](Self::push) needs no memory.
    #[inline]
    pub fn try_reserve(&mut self) -> PyResult<()> {
        if self.is_full() {
            self.older.try_reserve(1)?;
            self.add_chunk(vec_with_capacity(CHUNK_LENGTH)?);
        }
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, object: Object) {
        if self.is_full() {
            self.add_chunk(Vec::with_capacity(CHUNK_LENGTH));
        }
        self.newest.push_back(object);
    }

    fn is_full(&self) -> bool {
        self.newest.len() == self.newest.capacity()
    }

    #[cold]
    fn add_chunk(&mut self, chunk: Vec<Object>) {
        self.older.push_back(std::mem::replace(&mut self.newest, chunk.into()));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Object> {
        while let Some(oldest) = self.older.front_mut() {
            match oldest.pop_front() {
                None => self.older.pop_front(),
                object => return object,
            };
        }
        self.newest.pop_front()
    }
}
