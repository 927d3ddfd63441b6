//! Changing the case of a string, and asking what classes its characters are in.

use super::units::code_point;
use super::{Kind, StrWriter};
use crate::objects::stringlib::ctype::{self, Letter};
use crate::objects::unicodectype::{self as chars, Case};
use crate::prelude::*;
use crate::with_units;

const CAPITAL_SIGMA: u32 = 0x3A3;
const FINAL_SIGMA: u32 = 0x3C2;

impl Str {
    /// Maps each character to the case that `choose` names, given its position.
    ///
    /// CPython: Objects/unicodeobject.c:10209 case_operation
    fn change_case(&self, choose: &dyn Fn(usize, u32) -> Option<Case>) -> PyResult<Ref<Str>> {
        let mut writer = StrWriter::with_capacity(self.len());
        for (index, ch) in self.code_points().enumerate() {
            match choose(index, ch) {
                None => writer.push(ch),
                Some(Case::Lower | Case::Folded) if ch < 0x80 => {
                    writer.push((ch as u8).to_ascii_lowercase().into())
                }
                Some(_) if ch < 0x80 => writer.push((ch as u8).to_ascii_uppercase().into()),
                Some(Case::Lower) if ch == CAPITAL_SIGMA && self.ends_word(index) => {
                    writer.push(FINAL_SIGMA);
                }
                Some(case) => chars::to_case(ch, case).iter().for_each(|&ch| writer.push(ch)),
            }
        }
        writer.try_finish()
    }

    /// Whether a cased character precedes this position and none follows, ignorable ones aside.
    ///
    /// CPython: Objects/unicodeobject.c:10042 handle_capital_sigma
    fn ends_word(&self, index: usize) -> bool {
        let counts = |&ch: &u32| !chars::is_case_ignorable(ch);
        let before = self.units().slice(0..index).iter().rfind(counts);
        let after = || self.units().slice(index + 1..self.len()).iter().find(counts);
        before.is_some_and(chars::is_cased) && !after().is_some_and(chars::is_cased)
    }

    /// Maps every character to one case, which is not title case.
    ///
    /// CPython: Objects/unicodeobject.c:10023 ascii_upper_or_lower
    pub fn to_case(&self, case: Case) -> PyResult<Ref<Str>> {
        if !self.is_ascii() {
            return self.change_case(&|_, _| Some(case));
        }
        Self::build(self.len(), Kind::Ascii, |blank| {
            blank.bytes.copy_from_slice(self.bytes());
            match case {
                Case::Lower | Case::Folded => blank.bytes.make_ascii_lowercase(),
                Case::Upper | Case::Title => blank.bytes.make_ascii_uppercase(),
            }
        })
    }

    /// Whether there are characters, and all pass the test.
    fn consists_of(&self, test: impl Fn(u32) -> bool) -> bool {
        let all = with_units!(self.units(), |units| units.iter().all(|&it| test(code_point(it))));
        all && !self.is_empty()
    }

    fn letters(&self) -> impl Iterator<Item = Option<Letter>> {
        self.code_points().map(|ch| match ch {
            _ if chars::is_lowercase(ch) => Some(Letter::Lower),
            _ if chars::is_uppercase(ch) => Some(Letter::Upper),
            _ => chars::is_titlecase(ch).then_some(Letter::Title),
        })
    }

    /// The length of the longest identifier with which the string starts.
    ///
    /// CPython: Objects/unicodeobject.c:12430 _PyUnicode_ScanIdentifier
    pub fn scan_identifier(&self) -> usize {
        let mut rest = self.code_points();
        match rest.next() {
            Some(first) if chars::is_xid_start(first) || first == b'_'.into() => {
                1 + rest.take_while(|&ch| chars::is_xid_continue(ch)).count()
            }
            _ => 0,
        }
    }

    /// CPython: Objects/unicodeobject.c:12464 PyUnicode_IsIdentifier
    pub fn is_identifier(&self) -> bool {
        !self.is_empty() && self.scan_identifier() == self.len()
    }
}

/// Gives the string in lower case.
///
/// CPython: Objects/unicodeobject.c:12578 unicode_lower_impl
#[clinic(lower(self))]
pub(super) fn unicode_lower(this: &Str) -> PyResult<Ref<Str>> {
    this.to_case(Case::Lower)
}

/// Gives the string in upper case.
///
/// CPython: Objects/unicodeobject.c:13558 unicode_upper_impl
#[clinic(upper(self))]
pub(super) fn unicode_upper(this: &Str) -> PyResult<Ref<Str>> {
    this.to_case(Case::Upper)
}

/// Gives a form in which strings that differ only in case are equal.
///
/// CPython: Objects/unicodeobject.c:11132 unicode_casefold_impl
#[clinic(casefold(self))]
pub(super) fn unicode_casefold(this: &Str) -> PyResult<Ref<Str>> {
    this.to_case(Case::Folded)
}

/// Puts the first character in title case, and the others in lower case.
///
/// CPython: Objects/unicodeobject.c:10083 do_capitalize
#[clinic(capitalize(self))]
pub(super) fn unicode_capitalize(this: &Str) -> PyResult<Ref<Str>> {
    this.change_case(&|index, _| Some(if index == 0 { Case::Title } else { Case::Lower }))
}

/// Starts each run of cased characters in title case, and continues it in lower case.
///
/// CPython: Objects/unicodeobject.c:10182 do_title
#[clinic(title(self))]
pub(super) fn unicode_title(this: &Str) -> PyResult<Ref<Str>> {
    this.change_case(&|index, _| {
        let in_word = index > 0 && chars::is_cased(this.char_at(index - 1));
        Some(if in_word { Case::Lower } else { Case::Title })
    })
}

/// Turns upper case into lower, and lower into upper.
///
/// CPython: Objects/unicodeobject.c:10107 do_swapcase
#[clinic(swapcase(self))]
pub(super) fn unicode_swapcase(this: &Str) -> PyResult<Ref<Str>> {
    this.change_case(&|_, ch| match ch {
        _ if chars::is_uppercase(ch) => Some(Case::Lower),
        _ => chars::is_lowercase(ch).then_some(Case::Upper),
    })
}

/// Says whether no character is beyond U+007F.
///
/// CPython: Objects/unicodeobject.c:12055 unicode_isascii_impl
#[clinic(isascii(self))]
pub(super) fn unicode_isascii(this: &Str) -> bool {
    this.is_ascii()
}

/// Says whether there are cased characters, and all are in lower case.
///
/// CPython: Objects/unicodeobject.c:12071 unicode_islower_impl
#[clinic(islower(self))]
pub(super) fn unicode_islower(this: &Str) -> bool {
    ctype::is_all(Letter::Lower, this.letters())
}

/// Says whether there are cased characters, and all are in upper case.
///
/// CPython: Objects/unicodeobject.c:12114 unicode_isupper_impl
#[clinic(isupper(self))]
pub(super) fn unicode_isupper(this: &Str) -> bool {
    ctype::is_all(Letter::Upper, this.letters())
}

/// Says whether there are cased characters, and just the first of each run is not in lower case.
///
/// CPython: Objects/unicodeobject.c:12157 unicode_istitle_impl
#[clinic(istitle(self))]
pub(super) fn unicode_istitle(this: &Str) -> bool {
    ctype::is_title(this.letters())
}

/// Says whether the string is whitespace, and not empty.
///
/// CPython: Objects/unicodeobject.c:12213 unicode_isspace_impl
#[clinic(isspace(self))]
pub(super) fn unicode_isspace(this: &Str) -> bool {
    this.consists_of(chars::is_space)
}

/// Says whether the string is all letters, and not empty.
///
/// CPython: Objects/unicodeobject.c:12251 unicode_isalpha_impl
#[clinic(isalpha(self))]
pub(super) fn unicode_isalpha(this: &Str) -> bool {
    this.consists_of(chars::is_alpha)
}

/// Says whether the string is all letters and numbers, and not empty.
///
/// CPython: Objects/unicodeobject.c:12288 unicode_isalnum_impl
#[clinic(isalnum(self))]
pub(super) fn unicode_isalnum(this: &Str) -> bool {
    this.consists_of(chars::is_alnum)
}

/// Says whether the string is all digits of the kind that `int` reads, and not empty.
///
/// CPython: Objects/unicodeobject.c:12327 unicode_isdecimal_impl
#[clinic(isdecimal(self))]
pub(super) fn unicode_isdecimal(this: &Str) -> bool {
    this.consists_of(chars::is_decimal)
}

/// Says whether the string is all digits, superscripts and the like included, and not empty.
///
/// CPython: Objects/unicodeobject.c:12364 unicode_isdigit_impl
#[clinic(isdigit(self))]
pub(super) fn unicode_isdigit(this: &Str) -> bool {
    this.consists_of(chars::is_digit)
}

/// Says whether every character has a numeric value, and there is at least one.
///
/// CPython: Objects/unicodeobject.c:12402 unicode_isnumeric_impl
#[clinic(isnumeric(self))]
pub(super) fn unicode_isnumeric(this: &Str) -> bool {
    this.consists_of(chars::is_numeric)
}

/// Says whether the string has the form of a name. A keyword has.
///
/// CPython: Objects/unicodeobject.c:12482 unicode_isidentifier_impl
#[clinic(isidentifier(self))]
pub(super) fn unicode_isidentifier(this: &Str) -> bool {
    this.is_identifier()
}

/// Says whether no character is one that `repr` hides behind an escape for being invisible.
///
/// CPython: Objects/unicodeobject.c:12497 unicode_isprintable_impl
#[clinic(isprintable(self))]
pub(super) fn unicode_isprintable(this: &Str) -> bool {
    this.is_empty() || this.consists_of(chars::is_printable)
}
