//! Reads that pass through objects and cells without counting a reference or marking a borrow.
//!
//! The hottest paths use them. Each is sound because nothing else runs between its first load
//! and the clone that it returns.

use std::cell::RefCell;

use super::{Field, Object, Ref};
use crate::objects::cellobject::CellObject;
use crate::objects::codeobject::Code;
use crate::objects::listobject::List;

/// A new reference to an item, unless the index is out of range or the items are being changed.
#[inline(always)]
pub fn item_of(items: &RefCell<Vec<Object>>, index: usize) -> Option<Object> {
    // SAFETY: the borrow ends here.
    unsafe { items.try_borrow_unguarded() }.ok()?.get(index).cloned()
}

impl Field<Option<Ref<List>>> {
    #[inline(always)]
    pub fn item(&self, index: usize) -> Option<Object> {
        self.peek(|list| item_of(&list.as_ref()?.items, index))
    }
}

impl Field<Ref<Code>> {
    #[inline(always)]
    pub fn argcount(&self) -> usize {
        self.peek(|code| code.argcount)
    }
}

impl Field<Option<Object>> {
    #[inline(always)]
    pub fn holds(&self, object: &Object) -> bool {
        self.peek(|value| value.as_ref().is_some_and(|value| value.is(object)))
    }

    /// What the cell in this variable holds, if there is a cell and it holds anything.
    #[inline(always)]
    pub fn cell_contents(&self) -> Option<Object> {
        self.peek(|cell| cell.as_ref()?.downcast::<CellObject>()?.contents.get())
    }
}
