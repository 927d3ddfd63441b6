//! `str`: its storage, its constructors, and comparison.
//!
//! A string is always stored in the narrowest of three widths that holds its characters, so equal
//! strings have equal bytes. Surrogates are characters like any other, and never pair up.
//! The only exact empty string is the shared one.

mod case;
pub mod codecs;
mod display;
mod intern;
mod methods;
pub(super) mod percent;
mod search;
mod sequence_ops;
mod split;
mod translate;
mod type_object;
mod units;
mod writer;

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::ops::Range;

use bytemuck::cast_slice;

pub use type_object::{STR_TYPE, unicode_hash, unicode_richcompare};
use units::Blank;
pub(crate) use units::Kind;
pub use units::Units;
pub use writer::StrWriter;

use crate::kernel::Var;
use crate::objects::stringlib::infallibly;
use crate::objects::unicodectype::MAX_UNICODE;
use crate::prelude::*;
use crate::python::pyhash;

/// The kernel relies on this being a transparent wrapper.
#[repr(transparent)]
pub struct Str(Var<StrHead, u8>);
impl Trace for Str {}

/// What precedes a string's units. Its size keeps them aligned.
///
/// CPython: Include/cpython/unicodeobject.h:168 PyCompactUnicodeObject
pub struct StrHead {
    hash: Cell<Hash>,
    /// Made on demand, and never for ASCII.
    #[expect(clippy::box_collection, reason = "a thin pointer saves a word in every string")]
    utf8: OnceCell<Box<String>>,
    kind: Kind,
    interned: Cell<bool>,
}

impl StrHead {
    #[inline(always)]
    fn new(kind: Kind) -> Self {
        Self { hash: Cell::new(UNHASHED), utf8: OnceCell::new(), kind, interned: Cell::new(false) }
    }
}

const UNHASHED: Hash = -1;

impl Str {
    /// Makes an instance of `ty`, of the kind that what `fill` writes will have.
    #[inline]
    fn allocate(
        ty: &Ref<Type>,
        length: usize,
        kind: Kind,
        fill: impl FnOnce(&mut Blank<'_>),
    ) -> PyResult<Ref<Str>> {
        let size = length.saturating_mul(kind.width());
        Ref::from_bytes_with(ty, StrHead::new(kind), size, |bytes| fill(&mut Blank { bytes, kind }))
            .ok_or_else(PyErr::no_memory)
    }

    /// CPython: Objects/unicodeobject.c:1370 PyUnicode_New
    #[inline]
    fn build(length: usize, kind: Kind, fill: impl FnOnce(&mut Blank<'_>)) -> PyResult<Ref<Str>> {
        if length == 0 {
            return Ok(Self::empty());
        }
        Self::allocate(STR_TYPE.get(), length, kind, fill)
    }

    /// Copies units whose kind is known.
    ///
    /// CPython: Objects/unicodeobject.c:807 unicode_result
    fn from_kind(units: Units<'_>, kind: Kind) -> PyResult<Ref<Str>> {
        match units.len() {
            1 if kind <= Kind::Latin1 => Ok(Self::latin1_char(units.at(0) as u8)),
            1.. if units.width() == kind.width() => {
                Ref::from_bytes(STR_TYPE.get(), StrHead::new(kind), units.bytes())
                    .ok_or_else(PyErr::no_memory)
            }
            length => Self::build(length, kind, |blank| blank.write(units)),
        }
    }

    /// An immortal string that counts as interned, though no table holds it.
    #[cold]
    fn singleton(bytes: &[u8]) -> Ref<Str> {
        let units = Units::Latin1(bytes);
        let make =
            || Self::allocate(STR_TYPE.get(), bytes.len(), units.kind(), |it| it.write(units));
        let singleton = infallibly(make);
        singleton.0.head.interned.set(true);
        singleton.as_object().make_immortal();
        singleton
    }

    /// CPython: Objects/unicodeobject.c:258 unicode_get_empty
    #[inline]
    pub fn empty() -> Ref<Str> {
        constant!(Ref::<Str> => Str::singleton(b"")).clone()
    }

    /// CPython: Objects/unicodeobject.c:1960 get_latin1_char
    #[inline]
    pub fn latin1_char(byte: u8) -> Ref<Str> {
        static CHARS: Global<[OnceCell<Ref<Str>>; 256]> =
            Global::new([const { OnceCell::new() }; 256]);
        CHARS[usize::from(byte)].get_or_init(|| Self::singleton(&[byte])).clone()
    }

    /// CPython: Objects/unicodeobject.c:2177 PyUnicode_FromString
    pub fn new(text: &str) -> Ref<Str> {
        if text.is_ascii() {
            return infallibly(|| Self::from_kind(text.as_bytes().into(), Kind::Ascii));
        }
        let mut writer = StrWriter::new();
        writer.push_str(text);
        writer.finish()
    }

    /// CPython: Objects/unicodeobject.c:1967 unicode_char
    #[inline]
    pub fn from_code_point(code_point: u32) -> Ref<Str> {
        match u8::try_from(code_point) {
            Ok(byte) => Self::latin1_char(byte),
            Err(_) => Self::from_code_points(&[code_point]),
        }
    }

    /// CPython: Objects/unicodeobject.c:3518 PyUnicode_FromOrdinal
    pub fn from_ordinal(ordinal: i64) -> PyResult<Ref<Str>> {
        match u32::try_from(ordinal) {
            Ok(code_point @ ..=MAX_UNICODE) => Ok(Self::from_code_point(code_point)),
            _ => Err(value_error!("chr() arg not in range(0x110000)")),
        }
    }

    /// CPython: Objects/unicodeobject.c:2355 _PyUnicode_FromUCS4
    pub fn from_code_points(code_points: &[u32]) -> Ref<Str> {
        Self::from_units(code_points.into())
    }

    /// CPython: Objects/unicodeobject.c:2306 _PyUnicode_FromUCS1
    pub fn from_latin1(bytes: &[u8]) -> Ref<Str> {
        Self::from_units(bytes.into())
    }

    /// Narrows the units as far as they allow.
    pub fn from_units(units: Units<'_>) -> Ref<Str> {
        infallibly(|| Self::try_from_units(units))
    }

    /// As `from_units`, but gives `MemoryError` where a program controls the size.
    ///
    /// CPython: Objects/unicodeobject.c:2428 PyUnicode_FromKindAndData
    pub fn try_from_units(units: Units<'_>) -> PyResult<Ref<Str>> {
        Self::from_kind(units, units.kind())
    }

    /// An exact string with the characters of any string.
    ///
    /// CPython: Objects/unicodeobject.c:3530 PyUnicode_FromObject
    pub fn from_object(object: &Object) -> PyResult<Ref<Str>> {
        object.downcast::<Str>().map(Ref::to_exact).ok_or_else(|| {
            type_error!("Can't convert '{:.100}' object to str implicitly", object.type_name())
        })
    }

    /// An instance of `ty` with the same characters.
    ///
    /// CPython: Objects/unicodeobject.c:15695 unicode_subtype_new
    pub fn copy_as(&self, ty: &Ref<Type>) -> PyResult<Ref<Str>> {
        if ty.is(STR_TYPE.get()) {
            return self.copy();
        }
        self.new_copy(ty)
    }

    /// A new object, even for the empty string.
    pub(crate) fn new_copy(&self, ty: &Ref<Type>) -> PyResult<Ref<Str>> {
        Self::allocate(ty, self.len(), self.kind(), |blank| blank.write(self.units()))
    }

    /// CPython: Objects/unicodeobject.c:2529 _PyUnicode_Copy
    fn copy(&self) -> PyResult<Ref<Str>> {
        Self::build(self.len(), self.kind(), |blank| blank.write(self.units()))
    }

    #[inline(always)]
    pub(crate) fn kind(&self) -> Kind {
        self.0.head.kind
    }

    /// The units as they lie in memory.
    #[inline(always)]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0.items
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.bytes().len() >> self.kind().shift()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.bytes().is_empty()
    }

    #[inline(always)]
    pub fn is_ascii(&self) -> bool {
        self.kind() == Kind::Ascii
    }

    /// The greatest character that a string of this one's kind could hold.
    ///
    /// CPython: Include/cpython/unicodeobject.h:378 PyUnicode_MAX_CHAR_VALUE
    pub fn max_char(&self) -> u32 {
        match self.kind() {
            Kind::Ascii => 0x7F,
            Kind::Latin1 => 0xFF,
            Kind::Ucs2 => 0xFFFF,
            Kind::Ucs4 => MAX_UNICODE,
        }
    }

    #[inline]
    pub fn units(&self) -> Units<'_> {
        match self.kind() {
            Kind::Ascii | Kind::Latin1 => Units::Latin1(self.bytes()),
            Kind::Ucs2 => Units::Ucs2(cast_slice(self.bytes())),
            Kind::Ucs4 => Units::Ucs4(cast_slice(self.bytes())),
        }
    }

    /// CPython: Include/cpython/unicodeobject.h:354 PyUnicode_READ_CHAR
    #[inline(always)]
    pub fn char_at(&self, index: usize) -> u32 {
        if self.kind().shift() == 0 { self.bytes()[index].into() } else { self.units().at(index) }
    }

    /// The character of a string that has just one.
    pub fn single_char(&self) -> Option<u32> {
        (self.len() == 1).then(|| self.char_at(0))
    }

    #[inline]
    pub fn code_points(&self) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
        self.units().iter()
    }

    #[inline]
    pub fn as_ascii(&self) -> Option<&str> {
        if self.is_ascii() { crate::kernel::as_ascii(self.bytes()) } else { None }
    }

    /// Fails on a surrogate.
    ///
    /// CPython: Objects/unicodeobject.c:4270 PyUnicode_AsUTF8AndSize
    pub fn as_utf8(&self) -> PyResult<&str> {
        match (self.as_ascii(), self.0.head.utf8.get()) {
            (Some(ascii), _) => Ok(ascii),
            (_, Some(cached)) => Ok(cached),
            _ => self.fill_utf8(),
        }
    }

    /// CPython: Objects/unicodeobject.c:5901 unicode_fill_utf8
    fn fill_utf8(&self) -> PyResult<&str> {
        let mut utf8 = String::new();
        utf8.try_reserve(self.len() * (self.kind().width() + 1).min(4))?;
        for (index, ch) in self.code_points().enumerate() {
            utf8.push(char::from_u32(ch).ok_or_else(|| self.surrogates_not_allowed(index))?);
        }
        utf8.shrink_to_fit();
        Ok(self.0.head.utf8.get_or_init(|| Box::new(utf8)))
    }

    #[cold]
    fn surrogates_not_allowed(&self, start: usize) -> PyErr {
        let run = self.code_points().skip(start).take_while(|&ch| char::from_u32(ch).is_none());
        let (text, end) = (Self::from_units(self.units()), start + run.count());
        let details = args!["utf-8", text, start, end, "surrogates not allowed"];
        PyErr::new(exc::UnicodeEncodeError.get(), details)
    }

    #[inline]
    pub fn hash(&self) -> Hash {
        self.cached_hash().unwrap_or_else(|| self.compute_hash())
    }

    /// The hash, if it has been computed.
    #[inline(always)]
    pub fn cached_hash(&self) -> Option<Hash> {
        match self.0.head.hash.get() {
            UNHASHED => None,
            hash => Some(hash),
        }
    }

    #[inline(never)]
    fn compute_hash(&self) -> Hash {
        let hash = pyhash::hash_bytes(self.bytes());
        self.0.head.hash.set(hash);
        hash
    }
}

impl Ref<Str> {
    /// Itself, or an exact copy of an instance of a subclass.
    #[inline]
    pub fn to_exact(&self) -> Ref<Str> {
        infallibly(|| self.unchanged())
    }

    /// CPython: Objects/unicodeobject.c:838 unicode_result_unchanged
    #[inline]
    fn unchanged(&self) -> PyResult<Ref<Str>> {
        if self.is_exact() { Ok(self.clone()) } else { self.copy() }
    }

    /// The range is clamped to the string.
    pub fn substring(&self, range: Range<usize>) -> Ref<Str> {
        infallibly(|| self.try_substring(range.clone()))
    }

    /// As `substring`, but gives `MemoryError` where a program controls the size.
    ///
    /// CPython: Objects/unicodeobject.c:12644 PyUnicode_Substring
    pub fn try_substring(&self, range: Range<usize>) -> PyResult<Ref<Str>> {
        let end = range.end.min(self.len());
        let part = self.units().slice(range.start.min(end)..end);
        if part.len() == self.len() {
            return self.unchanged();
        }
        Str::from_kind(part, if self.is_ascii() { Kind::Ascii } else { part.kind() })
    }
}

/// CPython: Objects/unicodeobject.c:1040 ensure_unicode
pub fn ensure_str(object: &Object) -> PyResult<&Ref<Str>> {
    object.downcast().ok_or_else(|| type_error!("must be str, not {:.100}", object.type_name()))
}

impl PartialEq for Str {
    /// CPython: Objects/unicodeobject.c:11311 _PyUnicode_Equal
    #[inline]
    fn eq(&self, other: &Str) -> bool {
        std::ptr::addr_eq(self, other)
            || self.kind() == other.kind() && self.bytes() == other.bytes()
    }
}

impl Eq for Str {}

impl PartialOrd for Str {
    #[inline]
    fn partial_cmp(&self, other: &Str) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Str {
    /// CPython: Objects/unicodeobject.c:11341 PyUnicode_Compare
    #[inline]
    fn cmp(&self, other: &Str) -> Ordering {
        self.units().compare(other.units())
    }
}

impl PartialEq<str> for Str {
    /// CPython: Objects/unicodeobject.c:11409 PyUnicode_EqualToUTF8AndSize
    #[inline]
    fn eq(&self, other: &str) -> bool {
        if self.is_ascii() {
            return self.bytes() == other.as_bytes();
        }
        self.code_points().eq(other.chars().map(u32::from))
    }
}
