//! The four normal forms.
//!
//! Under Unicode 3.2.0 only decomposition differs: ordering and composition use the current data.

use pyspec_runtime::objects::stringlib::vec_with_capacity;
use pyspec_runtime::prelude::*;

use super::database::{Version, table};
use super::hangul;

/// No earlier character combines, or is the second of a composition.
const FIRST_MARK: u32 = 0x300;

type Word = [u8; 4];

static COMPOSITIONS: &[[Word; 3]] = table!("compositions").as_chunks().0.as_chunks().0;
static CORRECTIONS: &[[Word; 2]] = table!("corrections_3_2_0").as_chunks().0.as_chunks().0;

#[derive(Clone, Copy)]
pub struct Form {
    /// NFC or NFKC.
    composed: bool,
    /// NFKC or NFKD.
    compatible: bool,
}

fn combining(ch: u32) -> u8 {
    if ch < FIRST_MARK { 0 } else { Version::Current.record(ch).combining() }
}

impl Form {
    pub fn named(name: &Str) -> PyResult<Self> {
        match name.as_ascii() {
            Some(name @ ("NFC" | "NFKC" | "NFD" | "NFKD")) => {
                Ok(Self { composed: name.contains('C'), compatible: name.contains('K') })
            }
            _ => Err(value_error!("invalid normalization form")),
        }
    }

    pub fn normalize(self, version: Version, text: &Ref<Str>) -> PyResult<Ref<Str>> {
        if version == Version::Current && self.is_surely_normal(text) {
            return Ok(text.to_exact());
        }
        let mut chars = vec_with_capacity(text.len())?;
        for ch in text.code_points() {
            if ch < 0x80 && chars.len() < chars.capacity() {
                chars.push(ch);
            } else {
                self.decompose(version, ch, &mut chars)?;
            }
        }
        for marks in chars.split_mut(|&ch| combining(ch) == 0).filter(|it| it.len() > 1) {
            marks.sort_by_key(|&mark| combining(mark));
        }
        if self.composed {
            compose(&mut chars);
        }
        Str::try_from_units(chars[..].into())
    }

    /// CPython: Modules/unicodedata.c:911 is_normalized_quickcheck
    fn is_surely_normal(self, text: &Str) -> bool {
        let form = 1 << (2 * u8::from(self.composed) + u8::from(self.compatible));
        let mut previous = 0;
        text.is_ascii()
            || text.code_points().map(|ch| Version::Current.record(ch)).all(|record| {
                let in_order = record.combining() == 0 || record.combining() >= previous;
                previous = record.combining();
                in_order && record.unstable_forms() & form == 0
            })
    }

    /// Decomposes all the way down, which the tables keep to a few levels.
    ///
    /// CPython: Modules/unicodedata.c:572 nfd_nfkd
    fn decompose(self, version: Version, ch: u32, output: &mut Vec<u32>) -> PyResult<()> {
        if version == Version::Previous
            && let Some(&[_, old]) = CORRECTIONS.iter().find(|[it, _]| *it == ch.to_le_bytes())
        {
            return self.decompose(version, u32::from_le_bytes(old), output);
        }
        let (tag, parts) = version.decomposition(ch);
        if parts.is_empty() || !tag.is_empty() && !self.compatible {
            output.try_reserve(1)?;
            output.push(ch);
            return Ok(());
        }
        parts.into_iter().try_for_each(|part| self.decompose(version, part, output))
    }
}

fn compose_pair(first: u32, second: u32) -> Option<u32> {
    hangul::compose(first, second).or_else(|| {
        let pair = |&[first, second, _]: &[Word; 3]| [first, second].map(u32::from_le_bytes);
        let found = COMPOSITIONS.binary_search_by_key(&[first, second], pair).ok()?;
        Some(u32::from_le_bytes(COMPOSITIONS[found][2]))
    })
}

/// Merges each character into the last starter, unless a mark of at least its own class lies
/// between them.
///
/// CPython: Modules/unicodedata.c:756 nfc_nfkc
fn compose(chars: &mut Vec<u32>) {
    let (mut kept, mut starter, mut last_class) = (0, None::<usize>, 0);
    for index in 0..chars.len() {
        let (ch, class) = (chars[index], combining(chars[index]));
        if let Some(starter) = starter
            && ch >= FIRST_MARK
            && (last_class == 0 || last_class < class)
            && let Some(composed) = compose_pair(chars[starter], ch)
        {
            chars[starter] = composed;
            continue;
        }
        if class == 0 {
            starter = Some(kept);
        }
        (chars[kept], last_class) = (ch, class);
        kept += 1;
    }
    chars.truncate(kept);
}
