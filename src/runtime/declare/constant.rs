//! Objects that are made once, on first use.

use std::cell::OnceCell;

use crate::prelude::*;

/// The storage behind [`id!`].
///
/// CPython: Include/cpython/object.h:39 _Py_Identifier
pub struct Identifier {
    text: &'static str,
    interned: Global<OnceCell<Ref<Str>>>,
}

impl Identifier {
    pub const fn new(text: &'static str) -> Self {
        Self { text, interned: Global::new(OnceCell::new()) }
    }

    pub const fn text(&self) -> &'static str {
        self.text
    }

    #[inline]
    pub fn get(&'static self) -> &'static Ref<Str> {
        match self.interned.get() {
            Some(interned) => interned,
            None => self.intern(),
        }
    }

    #[cold]
    fn intern(&'static self) -> &'static Ref<Str> {
        self.interned.get_or_init(|| {
            let interned = Str::interned(self.text);
            interned.as_object().make_immortal();
            interned
        })
    }
}

/// The slow path of [`constant!`].
#[cold]
pub fn initialize<T: AsRef<Object>>(cell: &OnceCell<T>, make: fn() -> T) -> &T {
    let value = make();
    value.as_ref().make_immortal();
    cell.get_or_init(|| value)
}
