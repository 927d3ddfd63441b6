//! Character classes and case mappings of Unicode 16.0.
//!
//! The tables are those of `spec/unicode/`, and are read where they lie in the executable. A
//! number beyond the last code point has no class and maps to itself.

use std::ops::Deref;

/// The last code point.
pub const MAX_UNICODE: u32 = 0x10_FFFF;

/// One 16-bit value for each code point, with equal blocks stored once.
pub struct TwoLevelTable(pub &'static [u8]);

impl TwoLevelTable {
    const BLOCK_SIZE: usize = 128;
    const BLOCKS: usize = (MAX_UNICODE as usize + 1) / Self::BLOCK_SIZE;

    pub const fn get(&self, ch: u32) -> usize {
        // The last code point is a noncharacter, with no properties.
        let ch = if ch > MAX_UNICODE { MAX_UNICODE } else { ch } as usize;
        let block = self.word(ch / Self::BLOCK_SIZE);
        self.word(Self::BLOCKS + block * Self::BLOCK_SIZE + ch % Self::BLOCK_SIZE)
    }

    const fn word(&self, index: usize) -> usize {
        u16::from_le_bytes([self.0[2 * index], self.0[2 * index + 1]]) as usize
    }
}

static INDEX: TwoLevelTable =
    TwoLevelTable(include_bytes!("../../../spec/unicode/ctype_index.bin"));
static RECORDS: &[[u8; 20]] =
    include_bytes!("../../../spec/unicode/ctype_records.bin").as_chunks().0;
static EXPANSIONS: &[[u8; 4]] =
    include_bytes!("../../../spec/unicode/ctype_expansions.bin").as_chunks().0;

const ALPHA: u16 = 1 << 0;
const DECIMAL: u16 = 1 << 1;
const DIGIT: u16 = 1 << 2;
const NUMERIC: u16 = 1 << 3;
const LOWER: u16 = 1 << 4;
const UPPER: u16 = 1 << 5;
const TITLE: u16 = 1 << 6;
const SPACE: u16 = 1 << 7;
const LINEBREAK: u16 = 1 << 8;
const PRINTABLE: u16 = 1 << 9;
const XID_START: u16 = 1 << 10;
const XID_CONTINUE: u16 = 1 << 11;
const CASED: u16 = 1 << 12;
const CASE_IGNORABLE: u16 = 1 << 13;

/// CPython: Objects/unicodectype.c:44 gettyperecord
const fn record(ch: u32) -> &'static [u8; 20] {
    &RECORDS[INDEX.get(ch)]
}

const fn flags(ch: u32) -> u16 {
    let [low, high, ..] = *record(ch);
    u16::from_le_bytes([low, high])
}

/// Spares the commonest characters the walk through three tables.
static LATIN1_FLAGS: [u16; 256] = {
    let (mut table, mut ch) = ([0; 256], 0);
    while ch < table.len() {
        table[ch] = flags(ch as u32);
        ch += 1;
    }
    table
};

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident = $mask:expr;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(ch: u32) -> bool {
            let flags = if ch < 256 { LATIN1_FLAGS[ch as usize] } else { flags(ch) };
            flags & $mask != 0
        }
    )*};
}

classes! {
    /// CPython: Objects/unicodectype.c:74 _PyUnicode_IsTitlecase
    is_titlecase = TITLE;
    /// CPython: Objects/unicodectype.c:84 _PyUnicode_IsXidStart
    is_xid_start = XID_START;
    /// CPython: Objects/unicodectype.c:94 _PyUnicode_IsXidContinue
    is_xid_continue = XID_CONTINUE;
    /// CPython: Objects/unicodectype.c:111 _PyUnicode_IsDecimalDigit
    is_decimal = DECIMAL;
    /// CPython: Objects/unicodectype.c:128 _PyUnicode_IsDigit
    is_digit = DIGIT;
    /// CPython: Objects/unicodectype.c:138 _PyUnicode_IsNumeric
    is_numeric = NUMERIC;
    /// CPython: Objects/unicodectype.c:150 _PyUnicode_IsPrintable
    is_printable = PRINTABLE;
    /// CPython: Objects/unicodectype.c:160 _PyUnicode_IsLowercase
    is_lowercase = LOWER;
    /// CPython: Objects/unicodectype.c:170 _PyUnicode_IsUppercase
    is_uppercase = UPPER;
    /// CPython: Objects/unicodectype.c:264 _PyUnicode_IsCased
    is_cased = CASED;
    /// CPython: Objects/unicodectype.c:271 _PyUnicode_IsCaseIgnorable
    is_case_ignorable = CASE_IGNORABLE;
    /// CPython: Objects/unicodectype.c:281 _PyUnicode_IsAlpha
    is_alpha = ALPHA;
    /// Whether the character is a letter or any kind of number.
    is_alnum = ALPHA | DECIMAL | DIGIT | NUMERIC;
    /// Whether `str.split` divides words at the character.
    is_space = SPACE;
    /// Whether `str.splitlines` ends a line at the character.
    is_linebreak = LINEBREAK;
}

/// CPython: Objects/unicodectype.c:104 _PyUnicode_ToDecimalDigit
pub fn to_decimal_digit(ch: u32) -> Option<u8> {
    is_decimal(ch).then(|| record(ch)[2])
}

/// CPython: Objects/unicodectype.c:121 _PyUnicode_ToDigit
pub fn to_digit(ch: u32) -> Option<u8> {
    is_digit(ch).then(|| record(ch)[3])
}

/// In the order of a record's mappings.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Lower,
    Upper,
    Title,
    Folded,
}

/// The one to three characters that a character becomes in another case.
pub struct Mapped {
    chars: [u32; 3],
    length: usize,
}

impl Deref for Mapped {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.chars[..self.length]
    }
}

/// The full mapping of a character, without regard to its neighbours.
///
/// CPython: Objects/unicodectype.c:201 _PyUnicode_ToLowerFull
pub fn to_case(ch: u32, case: Case) -> Mapped {
    let mapping = i32::from_le_bytes(record(ch).as_chunks().0[1 + case as usize]);
    if mapping < 1 << 24 {
        return Mapped { chars: [ch.wrapping_add_signed(mapping), 0, 0], length: 1 };
    }
    let first = 3 * (mapping as usize & 0xFF_FFFF);
    let chars = std::array::from_fn(|index| u32::from_le_bytes(EXPANSIONS[first + index]));
    Mapped { chars, length: mapping as usize >> 24 }
}

/// The first character of the full mapping.
///
/// CPython: Objects/unicodectype.c:192 _PyUnicode_ToLowercase
pub fn to_lowercase(ch: u32) -> u32 {
    to_case(ch, Case::Lower)[0]
}

/// The first character of the full mapping.
///
/// CPython: Objects/unicodectype.c:180 _PyUnicode_ToUppercase
pub fn to_uppercase(ch: u32) -> u32 {
    to_case(ch, Case::Upper)[0]
}
