//! The tokenizer's errors and warnings, newlines, and coding cookies.

use std::ops::Range;

use super::Input;
use crate::error::{Error, Result, SyntaxError, SyntaxErrorKind};
use crate::host::{Category, Warned};
use crate::lexer::{Failure, Scanned, Status, Tokenizer, is_blank};

pub(super) const BOM: &[u8] = b"\xEF\xBB\xBF";

impl Tokenizer<'_> {
    /// CPython: Parser/tokenizer/helpers.c:12 _syntaxerror_range
    fn error_between(&mut self, offset: i32, end_offset: i32, message: String) -> Error {
        self.status = Status::Failed;
        let line = self.buffer[self.line_start..].split(|&c| c == b'\n' || c == 0).next();
        Error::from(SyntaxError {
            kind: SyntaxErrorKind::Syntax,
            message,
            lineno: self.lineno,
            offset,
            text: line.map(|line| String::from_utf8_lossy(line).into_owned()),
            end: Some((self.lineno, end_offset)),
            metadata: None,
        })
    }

    /// An error at the last character read.
    ///
    /// CPython: Parser/tokenizer/helpers.c:67 _PyTokenizer_syntaxerror
    pub fn syntax_error(&mut self, message: impl Into<String>) -> Failure {
        let read = self.buffer.get(self.line_start..self.cur).unwrap_or_default();
        let offset = String::from_utf8_lossy(read).chars().count() as i32;
        Failure::Raised(self.error_between(offset, offset, message.into()))
    }

    /// An error from the start of the current token. Both offsets count bytes.
    ///
    /// CPython: Parser/tokenizer/helpers.c:78 _PyTokenizer_syntaxerror_known_range
    pub fn syntax_error_in_token(
        &mut self,
        end_offset: i32,
        message: impl Into<String>,
    ) -> Failure {
        let offset = (self.origin.start + 1 - self.line_start) as i32;
        Failure::Raised(self.error_between(offset, end_offset, message.into()))
    }

    /// Issues a `SyntaxWarning`, which becomes the `SyntaxError` `error` if a filter raises it.
    ///
    /// CPython: Parser/tokenizer/helpers.c:201 _PyTokenizer_parser_warn
    pub fn warn(&mut self, warning: &str, error: &str) -> Scanned<()> {
        self.has_warned = true;
        if self.is_quiet {
            return Ok(());
        }
        match self.host.warn(Category::Syntax, warning, self.lineno) {
            Ok(Warned::Passed) => Ok(()),
            Ok(Warned::Raised) => Err(self.syntax_error(error)),
            Err(error) => {
                self.status = Status::Failed;
                Err(Failure::Raised(error.into()))
            }
        }
    }

    /// Rewords a codec's failure as a `SyntaxError` on line 0.
    ///
    /// CPython: Parser/tokenizer/helpers.c:154 _PyTokenizer_raise_init_error
    pub(super) fn init_error(&self, error: Error) -> Error {
        let Error::Host(raised) = &error else { return error };
        let Some((_, message)) = self.host.describe(raised) else { return error };
        let kind = SyntaxErrorKind::Syntax;
        SyntaxError { kind, message, lineno: 0, offset: -1, text: None, end: None, metadata: None }
            .into()
    }

    /// Takes the encoding from the cookie in `line`, or says that the next line may have one.
    ///
    /// CPython: Parser/tokenizer/helpers.c:439 _PyTokenizer_check_coding_spec
    pub(super) fn check_coding_spec(&mut self, line: Range<usize>) -> Result<bool> {
        let text = &self.buffer[line.clone()];
        match text.iter().find(|&&c| !is_blank(c)) {
            _ if self.is_continued => return Ok(false),
            Some(b'#') => {}
            first => return Ok(matches!(first, None | Some(b'\n'))),
        }
        let Some(declared) = get_coding_spec(text) else { return Ok(true) };
        if self.encoding.as_ref().is_some_and(|from_bom| *from_bom != declared) {
            self.line_start = line.start;
            let message = format!("encoding problem: {declared} with BOM");
            return Err(self.error_between(0, line.len() as i32, message));
        }
        self.encoding = Some(declared);
        Ok(false)
    }

    /// Checks `lines`, the first of which has the number `lineno`.
    ///
    /// CPython: Parser/tokenizer/helpers.c:556 _PyTokenizer_ensure_utf8
    pub(super) fn ensure_utf8(&mut self, lines: Range<usize>, lineno: i32) -> Result<()> {
        let text = &self.buffer[lines.clone()];
        let Err(error) = str::from_utf8(text) else { return Ok(()) };
        let (valid, bad_byte) = (&text[..error.valid_up_to()], text[error.valid_up_to()]);
        if valid.contains(&0) {
            return Ok(());
        }
        let line_start = memchr::memrchr(b'\n', valid).map_or(0, |index| index + 1);
        let offset = String::from_utf8_lossy(&valid[line_start..]).chars().count() as i32 + 1;
        self.lineno = lineno + memchr::memchr_iter(b'\n', valid).count() as i32;
        self.line_start = lines.start + line_start;
        let place = match self.input {
            Input::String => String::new(),
            _ => format!(" in file {}", self.host.filename()),
        };
        let message = format!(
            "Non-UTF-8 code starting with '\\x{bad_byte:02x}'{place} on line {}, \
             but no encoding declared; see https://peps.python.org/pep-0263/ for details",
            self.lineno
        );
        Err(self.error_between(offset, offset, message))
    }
}

/// CPython: Parser/tokenizer/helpers.c:264 _PyTokenizer_translate_newlines
pub(super) fn translate_newlines(mut source: &[u8], needs_final_newline: bool) -> Vec<u8> {
    let mut translated = Vec::with_capacity(source.len() + 1);
    while let Some(index) = memchr::memchr(b'\r', source) {
        translated.extend_from_slice(&source[..index]);
        translated.push(b'\n');
        source = &source[index + 1..];
        source = source.strip_prefix(b"\n").unwrap_or(source);
    }
    translated.extend_from_slice(source);
    if needs_final_newline && translated.last().is_some_and(|&last| last != b'\n') {
        translated.push(b'\n');
    }
    translated
}

/// The encoding that a comment declares.
///
/// CPython: Parser/tokenizer/helpers.c:386 get_coding_spec
fn get_coding_spec(comment: &[u8]) -> Option<String> {
    memchr::memmem::find_iter(comment, b"coding").find_map(|index| {
        let [b':' | b'=', rest @ ..] = &comment[index + "coding".len()..] else { return None };
        let name: String = rest
            .iter()
            .skip_while(|c| matches!(c, b' ' | b'\t'))
            .take_while(|c| c.is_ascii_alphanumeric() || b"-_.".contains(c))
            .map(|&c| char::from(c))
            .collect();
        (!name.is_empty()).then(|| get_normal_name(name))
    })
}

/// CPython: Parser/tokenizer/helpers.c:356 get_normal_name
fn get_normal_name(name: String) -> String {
    let key = name[..name.len().min(12)].to_ascii_lowercase().replace('_', "-");
    let is = |family: &str| {
        key.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    };
    if is("utf-8") {
        "utf-8".to_owned()
    } else if ["latin-1", "iso-8859-1", "iso-latin-1"].into_iter().any(is) {
        "iso-8859-1".to_owned()
    } else {
        name
    }
}

/// The encoding that a file declares, in a comment on its first line or after a first line that
/// holds no code.
///
/// CPython: Parser/tokenizer/file_tokenizer.c:450 _PyTokenizer_FindEncodingFilename
pub fn find_encoding(source: &[u8]) -> Option<String> {
    let first_mark = |line: &[u8]| line.iter().copied().find(|&c| !is_blank(c));
    (source.split(|&c| c == b'\n').take(2))
        .take_while(|line| matches!(first_mark(line), None | Some(b'#' | b'\r')))
        .find_map(get_coding_spec)
}
