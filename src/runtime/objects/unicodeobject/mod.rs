//! `str`.

use crate::prelude::*;
use std::fmt;

use crate::kernel::Var;

/// The kernel relies on this being a transparent wrapper.
#[repr(transparent)]
pub struct Str(Var<StrHead, u8>);
impl Trace for Str {}

pub struct StrHead {
    hash: Cell<Hash>,
}

/// A string's code points in the narrowest form that holds them all.
#[derive(Clone, Copy)]
pub enum Units<'a> {
    Latin1(&'a [u8]),
    Ucs2(&'a [u16]),
    Ucs4(&'a [u32]),
}

/// `PyUnicodeWriter`.
#[derive(Default)]
pub struct StrWriter;

impl StrWriter {
    pub fn new() -> Self {
        todo!()
    }
    pub fn push(&mut self, code_point: u32) {
        todo!()
    }
    pub fn push_str(&mut self, text: &str) {
        todo!()
    }
    pub fn push_string(&mut self, text: &Str) {
        todo!()
    }
    pub fn push_substring(&mut self, text: &Str, range: std::ops::Range<usize>) {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn finish(self) -> Ref<Str> {
        todo!()
    }
}

impl Str {
    pub fn new(text: &str) -> Ref<Str> {
        todo!()
    }
    pub fn empty() -> Ref<Str> {
        todo!()
    }
    pub fn interned(text: &str) -> Ref<Str> {
        todo!()
    }
    pub fn from_format(arguments: fmt::Arguments<'_>) -> Ref<Str> {
        todo!()
    }
    pub fn from_code_point(code_point: u32) -> Ref<Str> {
        todo!()
    }
    pub fn from_code_points(code_points: &[u32]) -> Ref<Str> {
        todo!()
    }
    pub fn from_latin1(bytes: &[u8]) -> Ref<Str> {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn is_ascii(&self) -> bool {
        todo!()
    }
    pub fn is_interned(&self) -> bool {
        todo!()
    }
    pub fn is_identifier(&self) -> bool {
        todo!()
    }
    pub fn units(&self) -> Units<'_> {
        todo!()
    }
    pub fn char_at(&self, index: usize) -> u32 {
        todo!()
    }
    pub fn code_points(&self) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
        [].into_iter()
    }
    /// `PyUnicode_AsUTF8AndSize`: fails on a lone surrogate.
    pub fn as_utf8(&self) -> PyResult<&str> {
        todo!()
    }
    pub fn hash(&self) -> Hash {
        todo!()
    }
    /// `_PyUnicode_JoinArray`.
    pub fn join(&self, items: &[Object]) -> PyResult<Ref<Str>> {
        todo!()
    }
}

impl Ref<Str> {
    /// `PyUnicode_InternInPlace`. An instance of a subclass is returned as it is.
    pub fn intern(self) -> Ref<Str> {
        todo!()
    }
    pub fn substring(&self, range: std::ops::Range<usize>) -> Ref<Str> {
        todo!()
    }
    pub fn concat(&self, other: &Ref<Str>) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `PyUnicode_Append`: in place when the string is not shared.
    pub fn append(&mut self, other: &Ref<Str>) -> PyResult<()> {
        todo!()
    }
}

impl fmt::Display for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl fmt::Display for Ref<Str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
impl PartialEq for Str {
    fn eq(&self, other: &Str) -> bool {
        todo!()
    }
}
impl Eq for Str {}
impl PartialOrd for Str {
    fn partial_cmp(&self, other: &Str) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl Ord for Str {
    fn cmp(&self, other: &Str) -> std::cmp::Ordering {
        todo!()
    }
}
impl PartialEq<str> for Str {
    fn eq(&self, other: &str) -> bool {
        todo!()
    }
}

#[builtin_type(Str, tag = STR)]
pub static STR_TYPE: BuiltinType = TypeSpec { name: "str" };
