//! Strings in Rust's formatting, which stands for `PyUnicode_FromFormat`.
//!
//! Rust's text cannot hold a surrogate, so one travels through `format_args!` as the noncharacter
//! U+FFFF followed by a private-use character. A [`StrWriter`] undoes that. Formatting into a
//! `String` does not, so use `str_format!` for text that goes back to Python.

use std::fmt::{self, Write};

use super::StrWriter;
use crate::objects::stringlib::infallibly;
use crate::prelude::*;

const ESCAPE: char = '\u{FFFF}';
/// Follows an [`ESCAPE`] that stands for itself. The 2,048 characters after it stand for the
/// surrogates.
const ITSELF: u32 = 0x10_F7FF;
const SURROGATE_OFFSET: u32 = ITSELF + 1 - 0xD800;

/// A precision counts code points.
impl fmt::Display for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ascii) = self.as_ascii() {
            return f.pad(ascii);
        }
        let (mut text, is_padded) = (String::new(), f.precision().is_none() && f.width().is_some());
        for code_point in self.code_points().take(f.precision().unwrap_or(usize::MAX)) {
            if text.len() > 1 << 10 && !is_padded {
                f.write_str(&std::mem::take(&mut text))?;
            }
            let stand_in = match char::from_u32(code_point) {
                Some(ESCAPE) => ITSELF,
                None => code_point + SURROGATE_OFFSET,
                Some(plain) => {
                    text.push(plain);
                    continue;
                }
            };
            text.push(ESCAPE);
            text.extend(char::from_u32(stand_in));
        }
        if is_padded { f.pad(&text) } else { f.write_str(&text) }
    }
}

impl fmt::Display for Ref<Str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl Write for StrWriter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.is_ascii() {
            self.push_latin1(text.as_bytes());
            return Ok(());
        }
        let mut chars = text.chars().map(u32::from).peekable();
        while let Some(ch) = chars.next() {
            self.push(match chars.next_if(|&next| ch == ESCAPE.into() && next >= ITSELF) {
                None | Some(ITSELF) => ch,
                Some(stand_in) => stand_in - SURROGATE_OFFSET,
            });
        }
        Ok(())
    }
}

impl StrWriter {
    /// For `write!(writer, ..)`, which needs no `?`.
    ///
    /// CPython: Objects/unicodeobject.c:3285 PyUnicodeWriter_Format
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        _ = fmt::write(self, arguments);
    }
}

impl Str {
    /// CPython: Objects/unicodeobject.c:3260 PyUnicode_FromFormatV
    pub fn from_format(arguments: fmt::Arguments<'_>) -> Ref<Str> {
        infallibly(|| Self::try_from_format(arguments))
    }

    /// As `from_format`, but gives `MemoryError` where a program controls the size.
    pub fn try_from_format(arguments: fmt::Arguments<'_>) -> PyResult<Ref<Str>> {
        if let Some(literal) = arguments.as_str() {
            return Ok(Self::new(literal));
        }
        let mut writer = StrWriter::with_capacity(100);
        writer.write_fmt(arguments);
        writer.try_finish()
    }
}
