//! Words and places syntax errors: `Parser/pegen_errors.c`.
//!
//! Many of them depend on how far the tokenizer has read, which is only as far as the grammar's
//! rules have looked.

use super::Parser;
use crate::ast::Location;
use crate::error::{Error, Metadata, SyntaxError, SyntaxErrorKind};
use crate::host::ErrorClass;
use crate::lexer::{Failure, Status, Tokenizer};
use crate::options::Mode;
use crate::token::{Kind, Token};
use crate::tokenizer::Input;

/// How many characters the first `offset` bytes of `line` are. One more may lie past its end.
///
/// CPython: Parser/pegen.c:52 _PyPegen_byte_offset_to_character_offset_raw
pub(crate) fn character_offset(line: &[u8], offset: usize) -> i32 {
    let before = String::from_utf8_lossy(&line[..offset.min(line.len())]);
    before.chars().count() as i32 + i32::from(offset > line.len())
}

impl Parser<'_> {
    /// An error over `loc`. A column of -1 becomes the offset 0, which is no place.
    ///
    /// CPython: Parser/pegen_errors.c:270 _PyPegen_raise_error_known_location
    pub(super) fn error_at(
        &self,
        kind: SyntaxErrorKind,
        loc: Location,
        message: impl Into<String>,
    ) -> Error {
        let text = self.error_line(loc.lineno);
        let offset = |column: i32| match usize::try_from(column) {
            Ok(column) => character_offset(text.as_bytes(), column + 1),
            Err(_) => column + 1,
        };
        Error::from(SyntaxError {
            kind,
            message: message.into(),
            lineno: loc.lineno,
            offset: offset(loc.col_offset),
            end: Some((loc.end_lineno, offset(loc.end_col_offset))),
            text: Some(text),
            metadata: None,
        })
    }

    pub(super) fn syntax_error_at(&self, loc: Location, message: impl Into<String>) -> Error {
        self.error_at(SyntaxErrorKind::Syntax, loc, message)
    }

    /// From the start of `loc` to where the tokenizer is.
    pub(super) fn starting_from(&self, loc: Location) -> Location {
        Location {
            end_lineno: self.tokenizer.lineno,
            end_col_offset: self.tokenizer.column() - 1,
            ..loc
        }
    }

    /// An error at a token. One without text stands where the tokenizer is, and has no end.
    ///
    /// CPython: Parser/pegen_errors.c:181 _PyPegen_raise_error
    pub(super) fn error_on(
        &self,
        kind: SyntaxErrorKind,
        token: &Token,
        message: impl Into<String>,
    ) -> Error {
        let mut loc = self.known_err_token.unwrap_or(*token).loc;
        if loc.col_offset == -1 {
            if self.tokenizer.cur != self.tokenizer.buf {
                loc.col_offset = self.tokenizer.column() - 1;
            }
            loc.end_col_offset = -2;
        }
        self.error_at(kind, loc, message)
    }

    pub(super) fn last_token(&self) -> Token {
        self.tokens.last().copied().unwrap_or_else(|| self.tokenizer.empty_token(Kind::ErrorToken))
    }

    /// An error at the last token that was looked at.
    pub(super) fn error(&self, kind: SyntaxErrorKind, message: impl Into<String>) -> Error {
        self.error_on(kind, &self.last_token(), message)
    }

    pub(super) fn syntax_error(&self, message: impl Into<String>) -> Error {
        self.error(SyntaxErrorKind::Syntax, message)
    }

    fn error_line(&self, lineno: i32) -> String {
        let Tokenizer { input, host, encoding, buffer, buf, line_start, inp, .. } = &self.tokenizer;
        if input.is_stdin() {
            return self.error_line_from_buffer(lineno);
        }
        if self.mode == Mode::File
            && let Some(line) = host.program_text(lineno, encoding.as_deref())
        {
            return line;
        }
        if self.tokenizer.lineno <= lineno && inp > buf {
            return String::from_utf8_lossy(&buffer[*line_start..*inp]).into_owned();
        }
        if *input == Input::String { self.error_line_from_buffer(lineno) } else { String::new() }
    }

    /// CPython: Parser/pegen_errors.c:227 get_error_line_from_tokenizer_buffers
    fn error_line_from_buffer(&self, lineno: i32) -> String {
        let lines = self.tokenizer.buffer.split(|&c| c == b'\n');
        let line = lines.take(lineno.max(1) as usize).last().unwrap_or_default();
        String::from_utf8_lossy(line).into_owned()
    }

    /// CPython: Parser/pegen_errors.c:13 raise_unclosed_parentheses_error
    fn unclosed_bracket_error(&self) -> Option<Error> {
        let bracket = self.tokenizer.brackets.last()?;
        let (lineno, col_offset) = (bracket.lineno, bracket.col);
        let loc = Location { lineno, col_offset, end_lineno: lineno, end_col_offset: -1 };
        Some(
            self.syntax_error_at(
                loc,
                format!("'{}' was never closed", char::from(bracket.opening)),
            ),
        )
    }

    /// Records the token that could not be scanned, and words the failure.
    ///
    /// CPython: Parser/pegen_errors.c:23 _Pypegen_tokenizer_error
    pub(super) fn tokenizer_error(&mut self, failure: Failure) -> Error {
        let token = self.tokenizer.empty_token(Kind::ErrorToken);
        self.tokens.push(token);
        let at = |col_offset| Location { col_offset, ..token.loc };
        match failure {
            Failure::Raised(error) => error,
            Failure::Unreadable(error) => self.decode_error(error),
            Failure::UnexpectedEof => self
                .unclosed_bracket_error()
                .unwrap_or_else(|| self.syntax_error("unexpected EOF while parsing")),
            Failure::Dedent => self.error(
                SyntaxErrorKind::Indentation,
                "unindent does not match any outer indentation level",
            ),
            Failure::TabSpace => self.error_at(
                SyntaxErrorKind::Tab,
                at(0),
                "inconsistent use of tabs and spaces in indentation",
            ),
            Failure::TooDeep => {
                self.error_at(SyntaxErrorKind::Indentation, at(0), "too many levels of indentation")
            }
            Failure::LineContinuation => self.syntax_error_at(
                at((self.tokenizer.cur - self.tokenizer.buf).saturating_sub(1) as i32),
                "unexpected character after line continuation character",
            ),
        }
    }

    /// CPython: Parser/pegen_errors.c:83 _Pypegen_raise_decode_error
    pub(super) fn decode_error(&self, error: Error) -> Error {
        let Error::Host(raised) = &error else { return error };
        match self.tokenizer.host.describe(raised) {
            Some((ErrorClass::Unicode, message)) => {
                self.syntax_error(format!("(unicode error) {message}"))
            }
            Some((ErrorClass::Value, message)) => {
                self.syntax_error(format!("(value error) {message}"))
            }
            _ => error,
        }
    }

    /// Lets an error of the tokenizer, further on, take the place of the parser's `error`.
    ///
    /// CPython: Parser/pegen_errors.c:117 _PyPegen_tokenize_full_source_to_check_for_errors
    fn prefer_tokenizer_error(&mut self, error: Error) -> Error {
        if self.tokenizer.input.has_prompt() {
            return error;
        }
        let error_line = self.known_err_token.unwrap_or(self.last_token()).loc.lineno;
        let failure = loop {
            match self.tokenizer.get().map(|lexeme| self.tokenizer.token(lexeme)) {
                Ok(token) if token.kind == Kind::EndMarker => return error,
                Ok(_) => {}
                Err(failure) => break failure,
            }
        };
        let opened_before =
            self.tokenizer.brackets.last().is_some_and(|open| open.lineno < error_line);
        match failure {
            _ if !self.tokenizer.fstrings.is_empty() => error,
            Failure::Raised(later) | Failure::Unreadable(later) => later,
            _ => self.unclosed_bracket_error().filter(|_| opened_before).unwrap_or(error),
        }
    }

    /// The error to report after the second pass, which may have `raised` one. `furthest` is the
    /// last token that the first pass looked at.
    ///
    /// CPython: Parser/pegen_errors.c:367 _Pypegen_set_syntax_error
    pub(super) fn final_error(&mut self, raised: Option<Error>, furthest: Token) -> Error {
        let error = match (raised, furthest.kind) {
            (Some(error @ Error::Syntax(_)), _) if self.tokenizer.status == Status::Ok => error,
            (Some(error), _) => return error,
            (None, Kind::Indent) => {
                return self.error(SyntaxErrorKind::Indentation, "unexpected indent");
            }
            (None, Kind::Dedent) => {
                return self.error(SyntaxErrorKind::Indentation, "unexpected unindent");
            }
            (None, _) => self.syntax_error_at(furthest.loc, "invalid syntax"),
        };
        self.prefer_tokenizer_error(error)
    }

    /// CPython: Parser/pegen.c:903 _PyPegen_set_syntax_error_metadata
    pub(super) fn with_metadata(&self, mut error: Error, last_statement: Location) -> Error {
        let Tokenizer { input, host, encoding, buffer, inp, .. } = &self.tokenizer;
        if let Error::Syntax(details) = &mut error {
            let source = match input {
                Input::String => host.decode(buffer, encoding.as_deref().unwrap_or("utf-8")).ok(),
                _ => (input.is_stdin() && *inp > 0).then(|| self.interactive_source()),
            };
            let Location { lineno, col_offset, .. } = last_statement;
            details.metadata = Some(Metadata { lineno, col_offset, source });
        }
        error
    }
}
