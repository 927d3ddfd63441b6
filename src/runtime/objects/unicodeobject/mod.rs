//! `str`.

pub mod codecs;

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

impl fmt::Write for StrWriter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        todo!()
    }
}
impl StrWriter {
    pub fn with_capacity(capacity: usize) -> Self {
        todo!()
    }
    pub fn push_latin1(&mut self, bytes: &[u8]) {
        todo!()
    }
    pub fn push_units(&mut self, units: Units<'_>) {
        todo!()
    }
    /// Pads. A huge count gives `MemoryError`.
    pub fn fill(&mut self, code_point: u32, count: usize) -> PyResult<()> {
        todo!()
    }
    /// For `write!(writer, ..)`, which needs no `?`.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        todo!()
    }
    pub fn truncate(&mut self, length: usize) {
        todo!()
    }
    pub fn units(&self) -> Units<'_> {
        todo!()
    }
    /// As `finish`, but gives `MemoryError` where a program controls the size.
    pub fn try_finish(self) -> PyResult<Ref<Str>> {
        todo!()
    }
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

impl<'a> Units<'a> {
    pub fn len(self) -> usize {
        todo!()
    }
    pub fn is_empty(self) -> bool {
        todo!()
    }
    pub fn at(self, index: usize) -> u32 {
        todo!()
    }
    pub fn slice(self, range: std::ops::Range<usize>) -> Self {
        todo!()
    }
}
impl Str {
    /// Narrows the units as far as they allow.
    pub fn from_units(units: Units<'_>) -> Ref<Str> {
        todo!()
    }
    /// `PyUnicode_FromOrdinal`.
    pub fn from_ordinal(ordinal: i64) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `PyUnicode_FromObject`: an exact string.
    pub fn from_object(object: &Object) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn as_ascii(&self) -> Option<&str> {
        todo!()
    }
    /// The hash, if it has been computed.
    pub fn cached_hash(&self) -> Option<Hash> {
        todo!()
    }
    /// `PyUnicode_MAX_CHAR_VALUE`.
    pub fn max_char(&self) -> u32 {
        todo!()
    }
    pub fn find(&self, needle: &Str, range: std::ops::Range<usize>) -> Option<usize> {
        todo!()
    }
    pub fn find_char(&self, code_point: u32, range: std::ops::Range<usize>) -> Option<usize> {
        todo!()
    }
    pub fn rfind_char(&self, code_point: u32, range: std::ops::Range<usize>) -> Option<usize> {
        todo!()
    }
    pub fn contains(&self, needle: &Str) -> bool {
        todo!()
    }
    pub fn starts_with(&self, prefix: &str) -> bool {
        todo!()
    }
    pub fn ends_with(&self, suffix: &str) -> bool {
        todo!()
    }
    pub fn repr(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `_PyUnicode_ScanIdentifier`.
    pub fn scan_identifier(&self) -> usize {
        todo!()
    }
    /// `PyUnicode_Join`.
    pub fn join_iterable(&self, iterable: &Object) -> PyResult<Ref<Str>> {
        todo!()
    }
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
    /// `_PyUnicode_InternImmortal`.
    pub fn intern_immortal(self) -> Ref<Str> {
        todo!()
    }
    /// Itself, or an exact copy of an instance of a subclass.
    pub fn to_exact(&self) -> Ref<Str> {
        todo!()
    }
    pub fn repeat(&self, count: isize) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn replace(&self, old: &Str, new: &Str, max_count: isize) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn split(&self, separator: Option<&Str>, max_split: isize) -> PyResult<Ref<List>> {
        todo!()
    }
    pub fn splitlines(&self, keep_ends: bool) -> PyResult<Ref<List>> {
        todo!()
    }
    /// `PyUnicode_Format`: the `%` operator.
    pub fn percent_format(&self, args: &Object) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `_PyUnicode_TransformDecimalAndSpaceToASCII`.
    pub fn decimal_and_space_to_ascii(&self) -> Ref<Str> {
        todo!()
    }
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
/// `_PyUnicode_InternedSize`.
pub fn interned_count() -> usize {
    todo!()
}
