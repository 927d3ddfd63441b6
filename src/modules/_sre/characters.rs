//! The tests that a pattern makes of a single character.

use std::cell::Cell;

use pyspec_runtime::objects::unicodectype;
use pyspec_runtime::os::raw;

pub const NEWLINE: u32 = b'\n' as u32;

/// One character of a text, in whichever width the text has.
pub trait Character: Copy + Into<u32> {
    /// The position of the first `ch` in `text`.
    fn find(text: &[Self], ch: u32) -> Option<usize> {
        text.iter().position(|&unit| unit.into() == ch)
    }
}

impl Character for u8 {
    fn find(text: &[u8], ch: u32) -> Option<usize> {
        memchr::memchr(u8::try_from(ch).ok()?, text)
    }
}

impl Character for u16 {}
impl Character for u32 {}

/// Whose idea of case applies, if case is ignored.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Sensitive,
    Ascii,
    Locale,
    Unicode,
}

impl Case {
    #[inline]
    pub fn lower(self, ch: u32) -> u32 {
        match self {
            Self::Sensitive => ch,
            Self::Ascii => map_byte(ch, |byte| byte.to_ascii_lowercase()),
            Self::Locale => map_byte(ch, raw::locale_to_lower),
            Self::Unicode => unicodectype::to_lowercase(ch),
        }
    }
}

fn map_byte(ch: u32, map: impl Fn(u8) -> u8) -> u32 {
    u8::try_from(ch).map_or(ch, |byte| map(byte).into())
}

/// What an escape such as `\d` stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Category {
    Digit,
    Space,
    Word,
    Linebreak,
    LocaleWord,
    UnicodeDigit,
    UnicodeSpace,
    UnicodeWord,
    UnicodeLinebreak,
}

impl Category {
    /// In the order of the `CATEGORY_*` codes, where each is followed by its opposite.
    pub const ALL: [Self; 9] = [
        Self::Digit,
        Self::Space,
        Self::Word,
        Self::Linebreak,
        Self::LocaleWord,
        Self::UnicodeDigit,
        Self::UnicodeSpace,
        Self::UnicodeWord,
        Self::UnicodeLinebreak,
    ];

    /// CPython: Modules/_sre/sre.c:183 sre_category
    #[inline]
    pub fn contains(self, ch: u32) -> bool {
        let byte = u8::try_from(ch);
        match self {
            Self::Digit => matches!(byte, Ok(b'0'..=b'9')),
            Self::Space => matches!(byte, Ok(b' ' | b'\t'..=b'\r')),
            Self::Word => byte.is_ok_and(|byte| byte == b'_' || byte.is_ascii_alphanumeric()),
            Self::Linebreak => ch == NEWLINE,
            Self::LocaleWord => byte.is_ok_and(|byte| byte == b'_' || raw::locale_is_alnum(byte)),
            Self::UnicodeDigit => unicodectype::is_decimal(ch),
            Self::UnicodeSpace => unicodectype::is_space(ch),
            Self::UnicodeWord => byte == Ok(b'_') || unicodectype::is_alnum(ch),
            Self::UnicodeLinebreak => unicodectype::is_linebreak(ch),
        }
    }
}

/// 256 bits.
pub type Bitmap = [u32; 8];

/// One part of a character set.
pub enum Member {
    /// Turns the answer round, for the members that follow and for a character that none has.
    Negate,
    Range(u32, u32),
    /// A range that also has whatever is upper-cased into it.
    CaselessRange(u32, u32),
    Category {
        category: Category,
        is_wanted: bool,
    },
    /// For each run of 256 characters from zero on, the index of its bitmap.
    Bitmaps {
        index: Box<[u8]>,
        bitmaps: Box<[Bitmap]>,
    },
}

impl Member {
    fn contains(&self, ch: u32) -> bool {
        match *self {
            Self::Negate => false,
            Self::Range(low, high) => (low..=high).contains(&ch),
            Self::CaselessRange(low, high) => {
                (low..=high).contains(&ch) || (low..=high).contains(&unicodectype::to_uppercase(ch))
            }
            Self::Category { category, is_wanted } => category.contains(ch) == is_wanted,
            Self::Bitmaps { ref index, ref bitmaps } => {
                index.get(ch as usize / 256).is_some_and(|&at| {
                    bitmaps[usize::from(at)][ch as usize % 256 / 32] & (1 << (ch % 32)) != 0
                })
            }
        }
    }

    fn depends_on_locale(&self) -> bool {
        matches!(self, Self::Category { category: Category::LocaleWord, .. })
    }
}

pub struct CharSet {
    members: Vec<Member>,
    case: Case,
    /// Turns round the final answer, after every case of the character has been tried.
    is_inverted: bool,
    /// The answers given so far for the first 256 characters. It stays empty if they could
    /// change with the locale.
    answers: [Cell<Option<bool>>; 256],
    pub depends_on_locale: bool,
}

impl CharSet {
    pub fn new(members: Vec<Member>, case: Case, is_inverted: bool) -> Box<Self> {
        let depends_on_locale =
            case == Case::Locale || members.iter().any(Member::depends_on_locale);
        let answers = [const { Cell::new(None) }; 256];
        Box::new(Self { members, case, is_inverted, answers, depends_on_locale })
    }

    #[inline]
    pub fn contains(&self, ch: u32) -> bool {
        match self.answers.get(ch as usize).and_then(Cell::get) {
            Some(answer) => answer,
            None => self.decide(ch),
        }
    }

    /// CPython: Modules/_sre/sre_lib.h:179 charset_loc_ignore
    fn decide(&self, ch: u32) -> bool {
        let is_listed = self.lists(self.case.lower(ch))
            || self.case == Case::Locale && self.lists(map_byte(ch, raw::locale_to_upper));
        let answer = is_listed != self.is_inverted;
        if let Some(place) = self.answers.get(ch as usize).filter(|_| !self.depends_on_locale) {
            place.set(Some(answer));
        }
        answer
    }

    /// CPython: Modules/_sre/sre_lib.h:92 charset
    fn lists(&self, ch: u32) -> bool {
        let mut if_found = true;
        for member in &self.members {
            if member.contains(ch) {
                return if_found;
            }
            if_found ^= matches!(member, Member::Negate);
        }
        !if_found
    }
}

/// An instruction that consumes one character.
pub enum Test {
    Literal(u32),
    NotLiteral(u32),
    Anything,
    In(Box<CharSet>),
}

impl Test {
    #[inline]
    pub fn accepts(&self, unit: impl Character) -> bool {
        match self {
            Self::Literal(wanted) => unit.into() == *wanted,
            Self::NotLiteral(unwanted) => unit.into() != *unwanted,
            Self::Anything => true,
            Self::In(set) => set.contains(unit.into()),
        }
    }

    /// How many characters at the start of `text` pass.
    ///
    /// CPython: Modules/_sre/sre_lib.h:193 count
    pub fn count<C: Character>(&self, text: &[C]) -> usize {
        let first_refused = match self {
            Self::Literal(wanted) => text.iter().position(|&unit| unit.into() != *wanted),
            Self::NotLiteral(unwanted) => C::find(text, *unwanted),
            Self::Anything => None,
            Self::In(set) => text.iter().position(|&unit| !set.contains(unit.into())),
        };
        first_refused.unwrap_or(text.len())
    }
}
