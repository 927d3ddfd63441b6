//! Interning: one shared string for each value. The kernel keeps the table.

use super::Kind;
use crate::kernel::interned;
use crate::prelude::*;

fn find(kind: Kind, bytes: &[u8]) -> Option<Ref<Str>> {
    match *bytes {
        [] => Some(Str::empty()),
        [byte] => Some(Str::latin1_char(byte)),
        _ => interned::find(kind, bytes),
    }
}

fn insert(text: Ref<Str>) -> Ref<Str> {
    interned::insert(&text);
    text.0.head.interned.set(true);
    text
}

impl Str {
    /// CPython: Objects/unicodeobject.c:16204 PyUnicode_InternFromString
    pub fn interned(text: &str) -> Ref<Str> {
        if !text.is_ascii() {
            return Self::new(text).intern();
        }
        Self::interned_latin1(text.as_bytes())
    }

    /// The interned string with these Latin-1 characters.
    pub fn interned_latin1(units: &[u8]) -> Ref<Str> {
        find(Kind::Ascii, units).unwrap_or_else(|| insert(Self::from_latin1(units)))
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
        find(self.kind(), self.bytes()).unwrap_or_else(|| insert(self))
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
