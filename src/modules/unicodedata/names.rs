//! The names of characters, in both directions.
//!
//! C keeps them in a word graph. Here they are in alphabetical order, in groups that each start
//! with a whole name and go on with differences.

use pyspec_runtime::objects::unicodectype::TwoLevelTable;

use super::database::{Blobs, table};
use super::hangul;

static INDEX: TwoLevelTable = TwoLevelTable(table!("name_index"));
static GROUPS: Blobs = Blobs(table!("names"));
const NAMES_PER_GROUP: usize = 16;

const HANGUL: &str = "HANGUL SYLLABLE ";
const CJK: &str = "CJK UNIFIED IDEOGRAPH-";
const TANGUT: &str = "TANGUT IDEOGRAPH-";

/// What a name names.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Character,
    Alias,
    Sequence,
}

struct Entry {
    name: String,
    kind: Kind,
    text: &'static str,
}

/// The first entry of a group that is wanted. `is_wanted` is given its position and its name.
fn find_in_group(index: usize, is_wanted: impl Fn(usize, &[u8]) -> bool) -> Option<Entry> {
    let (mut rest, mut name) = (GROUPS.get(index), Vec::with_capacity(96));
    for position in 0..NAMES_PER_GROUP {
        let &[shared, added, tail] = rest.split_off(..3)? else { return None };
        name.truncate(shared.into());
        name.extend_from_slice(rest.split_off(..added.into())?);
        let text = rest.split_off(..usize::from(tail & 0x3F))?;
        if is_wanted(position, &name) {
            let kind = [Kind::Character, Kind::Alias, Kind::Sequence][usize::from(tail >> 6)];
            let (name, text) = (String::from_utf8(name).ok()?, str::from_utf8(text).ok()?);
            return Some(Entry { name, kind, text });
        }
    }
    None
}

fn first_name_in_group(index: usize) -> Option<&'static [u8]> {
    let ([_, length, _], rest) = GROUPS.get(index).split_first_chunk()?;
    rest.get(..usize::from(*length))
}

/// What precedes the code point in the name of an ideograph.
///
/// CPython: Modules/unicodedata.c:1127 find_prefix_id
fn ideograph_prefix(ch: u32) -> Option<&'static str> {
    match ch {
        0x1_7000..=0x1_87F7 | 0x1_8D00..=0x1_8D08 => Some(TANGUT),
        0x3400..=0x4DBF
        | 0x4E00..=0x9FFF
        | 0x2_0000..=0x2_A6DF
        | 0x2_A700..=0x2_B739
        | 0x2_B740..=0x2_B81D
        | 0x2_B820..=0x2_CEA1
        | 0x2_CEB0..=0x2_EBE0
        | 0x2_EBF0..=0x2_EE5D
        | 0x3_0000..=0x3_134A
        | 0x3_1350..=0x3_23AF => Some(CJK),
        _ => None,
    }
}

/// Aliases and sequences are filed under private-use code points, from U+F0000 on.
///
/// CPython: Modules/unicodedata.c:1388 _getucname
pub fn name_of(ch: u32) -> Option<(String, Kind)> {
    if let Some(syllable) = hangul::name(ch) {
        return Some((format!("{HANGUL}{syllable}"), Kind::Character));
    }
    // CPython finds Tangut ideographs by name, but gives them none.
    if ideograph_prefix(ch) == Some(CJK) {
        return Some((format!("{CJK}{ch:04X}"), Kind::Character));
    }
    let place = INDEX.get(ch).checked_sub(1)?;
    let entry = find_in_group(place / NAMES_PER_GROUP, |it, _| it == place % NAMES_PER_GROUP)?;
    Some((entry.name, entry.kind))
}

/// Case does not matter.
///
/// CPython: Modules/unicodedata.c:1533 _getcode
pub fn lookup(name: &[u8]) -> Option<(String, Kind)> {
    let name = str::from_utf8(name).ok()?.to_ascii_uppercase();
    let derived = match [HANGUL, CJK, TANGUT].into_iter().find(|&it| name.starts_with(it)) {
        None => return lookup_listed(&name).map(|entry| (entry.text.into(), entry.kind)),
        Some(HANGUL) => hangul::lookup(&name[HANGUL.len()..])?,
        Some(prefix) => {
            let ch = parse_hex_code(&name[prefix.len()..])?;
            (ideograph_prefix(ch) == Some(prefix)).then_some(ch)?
        }
    };
    Some((char::from_u32(derived)?.into(), Kind::Character))
}

/// CPython: Modules/unicodedata.c:1503 parse_hex_code
fn parse_hex_code(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with(['0', '+']))
}

fn lookup_listed(name: &str) -> Option<Entry> {
    let mut candidates = 0..GROUPS.count();
    while candidates.len() > 1 {
        let middle = candidates.start.midpoint(candidates.end);
        if first_name_in_group(middle)? <= name.as_bytes() {
            candidates.start = middle;
        } else {
            candidates.end = middle;
        }
    }
    find_in_group(candidates.start, |_, it| it == name.as_bytes())
}
