//! Hangul syllables, whose parts and names follow from their code points.
//!
//! A syllable has a leading consonant, a vowel, and perhaps a trailing consonant. The syllables
//! are numbered in that order of significance.

const FIRST_SYLLABLE: u32 = 0xAC00;
const FIRST_LEADING: u32 = 0x1100;
const FIRST_VOWEL: u32 = 0x1161;
/// Stands for no trailing consonant, and precedes the real ones.
const NO_TRAILING: u32 = 0x11A7;

const LEADING: &[&str] = &[
    "G", "GG", "N", "D", "DD", "R", "M", "B", "BB", "S", "SS", "", "J", "JJ", "C", "K", "T", "P",
    "H",
];
const VOWELS: &[&str] = &[
    "A", "AE", "YA", "YAE", "EO", "E", "YEO", "YE", "O", "WA", "WAE", "OE", "YO", "U", "WEO", "WE",
    "WI", "YU", "EU", "YI", "I",
];
const TRAILING: &[&str] = &[
    "", "G", "GG", "GS", "N", "NJ", "NH", "D", "L", "LG", "LM", "LB", "LS", "LT", "LP", "LH", "M",
    "B", "BS", "S", "SS", "NG", "J", "C", "K", "T", "P", "H",
];

/// How far `ch` is past `first`, if that is less than `count`.
fn offset(ch: u32, first: u32, count: usize) -> Option<usize> {
    Some(ch.checked_sub(first)? as usize).filter(|&offset| offset < count)
}

/// The numbers of a syllable's three parts.
fn split(ch: u32) -> Option<[usize; 3]> {
    let number = offset(ch, FIRST_SYLLABLE, LEADING.len() * VOWELS.len() * TRAILING.len())?;
    let open = number / TRAILING.len();
    Some([open / VOWELS.len(), open % VOWELS.len(), number % TRAILING.len()])
}

fn join([leading, vowel, trailing]: [usize; 3]) -> u32 {
    FIRST_SYLLABLE + ((leading * VOWELS.len() + vowel) * TRAILING.len() + trailing) as u32
}

pub fn decompose(ch: u32) -> Option<impl Iterator<Item = u32>> {
    let [leading, vowel, trailing] = split(ch)?.map(|number| number as u32);
    let jamo = [FIRST_LEADING + leading, FIRST_VOWEL + vowel, NO_TRAILING + trailing];
    Some(jamo.into_iter().filter(|&it| it != NO_TRAILING))
}

/// Joins a leading consonant to a vowel, or the syllable that they make to a trailing consonant.
pub fn compose(first: u32, second: u32) -> Option<u32> {
    if let Some(leading) = offset(first, FIRST_LEADING, LEADING.len()) {
        return Some(join([leading, offset(second, FIRST_VOWEL, VOWELS.len())?, 0]));
    }
    match (split(first)?, offset(second, NO_TRAILING, TRAILING.len())?) {
        ([leading, vowel, 0], trailing @ 1..) => Some(join([leading, vowel, trailing])),
        _ => None,
    }
}

/// What follows "HANGUL SYLLABLE " in a name.
pub fn name(ch: u32) -> Option<String> {
    let [leading, vowel, trailing] = split(ch)?;
    Some([LEADING[leading], VOWELS[vowel], TRAILING[trailing]].concat())
}

/// The reverse of [`name`]. Each part takes the longest spelling that fits.
///
/// CPython: Modules/unicodedata.c:1470 find_syllable
pub fn lookup(mut name: &str) -> Option<u32> {
    let mut read = |spellings: &[&str]| {
        let fitting = spellings.iter().enumerate().filter(|(_, it)| name.starts_with(**it));
        let (number, spelling) = fitting.max_by_key(|(_, it)| it.len())?;
        name = &name[spelling.len()..];
        Some(number)
    };
    let parts = [read(LEADING)?, read(VOWELS)?, read(TRAILING)?];
    name.is_empty().then(|| join(parts))
}
