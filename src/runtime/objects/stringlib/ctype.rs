//! Tests of the case of a whole string, given the case of each character.

/// What a character counts as in `islower`, `isupper` and `istitle`.
#[derive(Clone, Copy, PartialEq)]
pub enum Letter {
    Lower,
    Upper,
    Title,
}

/// Whether there are cased characters, and all are of one case.
///
/// CPython: Objects/unicodeobject.c:12071 unicode_islower_impl
pub fn is_all(case: Letter, letters: impl Iterator<Item = Option<Letter>>) -> bool {
    let mut cased = letters.flatten();
    cased.next() == Some(case) && cased.all(|letter| letter == case)
}

/// Whether there are cased characters, and just those that follow another are in lower case.
///
/// CPython: Objects/unicodeobject.c:12157 unicode_istitle_impl
pub fn is_title(letters: impl Iterator<Item = Option<Letter>>) -> bool {
    let (mut any_cased, mut in_word) = (false, false);
    for letter in letters {
        if letter.is_some_and(|letter| (letter == Letter::Lower) != in_word) {
            return false;
        }
        in_word = letter.is_some();
        any_cased |= in_word;
    }
    any_cased
}
