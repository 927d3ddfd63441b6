//! The state that the iterators over `str`, `bytes` and `bytearray` have in common.

use crate::objects::iterobject::reduce_iterator;
use crate::prelude::*;

/// A position in a sequence, which is let go of when its end is reached.
pub struct Cursor<T: ?Sized> {
    sequence: Field<Option<Ref<T>>>,
    index: Cell<usize>,
}

impl<T: ?Sized> Trace for Cursor<T> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.sequence.traverse(visit);
    }
}

impl<T: Payload + ?Sized> Cursor<T> {
    pub fn new(sequence: &Ref<T>) -> Self {
        Self { sequence: Field::new(Some(sequence.clone())), index: Cell::new(0) }
    }

    /// Steps past the item that `get` finds at the current position.
    #[inline]
    pub fn next<Item>(&self, get: impl FnOnce(&T, usize) -> Option<Item>) -> Option<Item> {
        let item = get(&*self.sequence.get()?, self.index.get());
        match item {
            Some(_) => self.index.set(self.index.get() + 1),
            None => self.exhaust(),
        }
        item
    }

    pub fn exhaust(&self) {
        self.sequence.set(None);
    }

    pub fn remaining(&self, length: fn(&T) -> usize) -> usize {
        self.sequence.get().map_or(0, |it| length(&it).saturating_sub(self.index.get()))
    }

    /// The recipe for a copy. An exhausted iterator becomes one over `empty`.
    pub fn reduce(&self, empty: Object) -> PyResult<Object> {
        let state = || Some((self.sequence.get()?.into(), self.index.get() as isize));
        reduce_iterator(id!(iter), &state, empty)
    }

    /// Moves to the nearest position within the sequence.
    pub fn seek(&self, index: isize, length: fn(&T) -> usize) {
        if let Some(sequence) = self.sequence.get() {
            self.index.set(length(&sequence).min(index.max(0) as usize));
        }
    }
}
