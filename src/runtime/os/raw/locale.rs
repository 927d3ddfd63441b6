//! The C library's locales and message catalogues.
//!
//! Their state belongs to the process, so only the holder of the GIL calls these functions. Text
//! is copied out at once, before another call can overwrite it.

use std::ffi::{CStr, c_char, c_int};
use std::ptr;

use super::copied;

use libc::wchar_t;

use crate::os::{Errno, Result};

mod c {
    use std::ffi::{c_char, c_int};

    use libc::wchar_t;

    unsafe extern "C" {
        pub fn wcscoll(left: *const wchar_t, right: *const wchar_t) -> c_int;
        pub fn wcsxfrm(target: *mut wchar_t, source: *const wchar_t, room: usize) -> usize;
        pub fn dcgettext(domain: *const c_char, id: *const c_char, category: c_int) -> *mut c_char;
        pub fn textdomain(domain: *const c_char) -> *mut c_char;
        pub fn bindtextdomain(domain: *const c_char, folder: *const c_char) -> *mut c_char;
        pub fn bind_textdomain_codeset(
            domain: *const c_char,
            codeset: *const c_char,
        ) -> *mut c_char;
    }
}

fn nullable(text: Option<&CStr>) -> *const c_char {
    text.map_or(ptr::null(), CStr::as_ptr)
}

/// How numbers and money are written: C's `struct lconv`, in the groups that Python decodes apart.
pub struct Conventions {
    pub numeric: [(&'static str, Vec<u8>); 2],
    pub monetary: [(&'static str, Vec<u8>); 4],
    pub signs: [(&'static str, Vec<u8>); 2],
    pub numbers: [(&'static str, c_char); 8],
    pub grouping: Vec<u8>,
    pub mon_grouping: Vec<u8>,
}

pub fn localeconv() -> Conventions {
    // SAFETY: the result is always a structure, whose pointers are C strings.
    unsafe {
        let lconv = &*libc::localeconv();
        let text = |text: *mut c_char| copied(text).unwrap_or_default();
        macro_rules! named {
            ($read:expr; $($field:ident)*) => { [$((stringify!($field), $read(lconv.$field))),*] };
        }
        Conventions {
            numeric: named!(text; decimal_point thousands_sep),
            monetary: named!(text; int_curr_symbol currency_symbol mon_decimal_point mon_thousands_sep),
            signs: named!(text; positive_sign negative_sign),
            numbers: named!(c_char::from; int_frac_digits frac_digits p_cs_precedes p_sep_by_space
                n_cs_precedes n_sep_by_space p_sign_posn n_sign_posn),
            grouping: text(lconv.grouping),
            mon_grouping: text(lconv.mon_grouping),
        }
    }
}

/// The strings of an item of `nl_langinfo`. glibc stores several for `ERA` and `ALT_DIGITS`.
pub fn langinfo(item: libc::nl_item) -> Vec<Vec<u8>> {
    /// `_NL_TIME_ERA_NUM_ENTRIES`, whose value comes in place of a pointer.
    const ERA_COUNT: libc::nl_item = 0x2_0032;
    // SAFETY: glibc lays that many C strings end to end. An empty one ends the list early.
    unsafe {
        let count = match item {
            libc::ALT_DIGITS => 100,
            libc::ERA => libc::nl_langinfo(ERA_COUNT).addr() as u32,
            _ => 1,
        };
        let mut next = libc::nl_langinfo(item);
        let read = |_| {
            let text = copied(next).filter(|text| !text.is_empty())?;
            next = next.add(text.len() + 1);
            Some(text)
        };
        (0..count).map_while(read).collect()
    }
}

fn terminated(text: &[u32]) -> Vec<wchar_t> {
    text.iter().map(|&ch| ch as wchar_t).chain([0]).collect()
}

pub fn wcscoll(left: &[u32], right: &[u32]) -> c_int {
    // SAFETY: both end in a NUL.
    unsafe { c::wcscoll(terminated(left).as_ptr(), terminated(right).as_ptr()) }
}

pub fn wcsxfrm(text: &[u32]) -> Result<Vec<u32>> {
    let text = terminated(text);
    // SAFETY: the text ends in a NUL. The first call only measures, and the second has room.
    unsafe {
        let length = c::wcsxfrm(ptr::null_mut(), text.as_ptr(), 0);
        let mut key = vec![0u32; length + 1];
        Errno::clear();
        c::wcsxfrm(key.as_mut_ptr().cast(), text.as_ptr(), key.len());
        key.truncate(length);
        if Errno::last_raw() == 0 { Ok(key) } else { Err(Errno::last()) }
    }
}

pub fn dcgettext(domain: Option<&CStr>, message: &CStr, category: c_int) -> Vec<u8> {
    // SAFETY: the arguments and the result are C strings, and the domain may be null.
    unsafe { copied(c::dcgettext(nullable(domain), message.as_ptr(), category)) }
        .unwrap_or_default()
}

pub fn textdomain(domain: Option<&CStr>) -> Result<Vec<u8>> {
    // SAFETY: both the argument and the result are null or C strings.
    unsafe { copied(c::textdomain(nullable(domain))) }.ok_or_else(Errno::last)
}

pub fn bindtextdomain(domain: &CStr, folder: Option<&CStr>) -> Result<Vec<u8>> {
    // SAFETY: the domain is a C string, and the folder and the result are null or C strings.
    unsafe { copied(c::bindtextdomain(domain.as_ptr(), nullable(folder))) }.ok_or_else(Errno::last)
}

pub fn bind_textdomain_codeset(domain: &CStr, codeset: Option<&CStr>) -> Option<Vec<u8>> {
    // SAFETY: the domain is a C string, and the codeset and the result are null or C strings.
    unsafe { copied(c::bind_textdomain_codeset(domain.as_ptr(), nullable(codeset))) }
}
