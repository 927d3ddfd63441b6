//! The properties and decompositions of characters.
//!
//! C describes Unicode 3.2.0 by its differences. Here it has an index of its own.

use pyspec_runtime::objects::unicodectype::TwoLevelTable;
use smallvec::SmallVec;

use super::hangul;

/// The contents of a file in `spec/unicode/`.
macro_rules! table {
    ($name:literal) => {
        include_bytes!(concat!("../../../spec/unicode/", $name, ".bin"))
    };
}
pub(super) use table;

/// Byte strings, after a table of their offsets.
pub struct Blobs(pub &'static [u8]);

impl Blobs {
    fn offset(&self, index: usize) -> usize {
        u32::from_le_bytes(self.0.as_chunks().0[index]) as usize
    }

    pub fn count(&self) -> usize {
        self.offset(0) / 4 - 1
    }

    pub fn get(&self, index: usize) -> &'static [u8] {
        &self.0[self.offset(index)..self.offset(index + 1)]
    }
}

static CURRENT: TwoLevelTable = TwoLevelTable(table!("property_index"));
static PREVIOUS: TwoLevelTable = TwoLevelTable(table!("property_index_3_2_0"));
static RECORDS: &[[u8; 19]] = table!("property_records").as_chunks().0;
static DECOMPOSITION_INDEX: TwoLevelTable = TwoLevelTable(table!("decomposition_index"));
static DECOMPOSITIONS: Blobs = Blobs(table!("decompositions"));

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Current,
    Previous,
}

impl Version {
    /// CPython: Modules/unicodedata.c:59 _getrecord_ex
    pub fn record(self, ch: u32) -> Record {
        Record(&RECORDS[if self == Self::Current { &CURRENT } else { &PREVIOUS }.get(ch)])
    }

    /// Whether what the current tables say of a character holds: it was not added later.
    pub fn has(self, ch: u32) -> bool {
        self == Self::Current || self.record(ch).category() != b"Cn"
    }

    /// The tag, which is empty for a canonical decomposition, and the parts, if there are any.
    ///
    /// CPython: Modules/unicodedata.c:488 get_decomp_record
    pub fn decomposition(self, ch: u32) -> (&'static str, SmallVec<[u32; 4]>) {
        if let Some(jamo) = hangul::decompose(ch) {
            return ("", jamo.collect());
        }
        let index = if self.has(ch) { DECOMPOSITION_INDEX.get(ch) } else { 0 };
        if index == 0 {
            return Default::default();
        }
        let entry = str::from_utf8(DECOMPOSITIONS.get(index)).ok();
        let (tag, parts) = entry.and_then(|entry| entry.split_once('\0')).unwrap_or_default();
        (tag, parts.chars().map(u32::from).collect())
    }
}

/// CPython: Modules/unicodedata.c:33 _PyUnicode_DatabaseRecord
#[derive(Clone, Copy)]
pub struct Record(&'static [u8; 19]);

fn unpadded(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(0, text).unwrap_or(text.len())]
}

impl Record {
    pub fn category(self) -> &'static [u8] {
        &self.0[0..2]
    }

    pub fn bidirectional(self) -> &'static [u8] {
        unpadded(&self.0[2..5])
    }

    pub fn east_asian_width(self) -> &'static [u8] {
        unpadded(&self.0[5..7])
    }

    pub fn combining(self) -> u8 {
        self.0[7]
    }

    pub fn mirrored(self) -> u8 {
        self.0[8]
    }

    pub fn decimal(self) -> Option<u8> {
        Some(self.0[9]).filter(|&digit| digit < 10)
    }

    /// One bit for each normal form in which the character may not stay as it is.
    pub fn unstable_forms(self) -> u8 {
        self.0[10]
    }

    pub fn numeric(self) -> Option<f64> {
        self.0.last_chunk().map(|&bytes| f64::from_le_bytes(bytes)).filter(|value| !value.is_nan())
    }
}
