//! The errors and warnings of numbers and strings, which arise as each is matched.

use super::Walker;
use super::grammar::Tag;
use crate::action_helpers::{TooManyDigits, parse_number};
use crate::ast::Location;
use crate::error::{Error, Result};
use crate::host::{Category, Warned};
use crate::string_parser::{
    InvalidEscape, LiteralError, decode_string, escape_messages, has_prefix, parse_string,
};
use crate::token::{Kind, Token};

impl Walker<'_, '_> {
    /// CPython: Parser/pegen.c:696 _PyPegen_number_token
    pub(super) fn check_number(&self) -> Result<()> {
        let token = self.previous();
        if self.parser.options.feature_version < 6 && self.text(&token).contains(&b'_') {
            return Err(self.parser.syntax_error(
                "Underscores in numeric literals are only supported in Python 3.6 and greater",
            ));
        }
        let parsed = parse_number(&*self.parser.tokenizer.host, self.text(&token));
        let Err(TooManyDigits { limit, digits }) = parsed else { return Ok(()) };
        let message = format!(
            "Exceeds the limit ({limit} digits) for integer string conversion: \
             value has {digits} digits; use sys.set_int_max_str_digits() to increase the limit - \
             Consider hexadecimal for huge integer literals to avoid decimal conversion limits."
        );
        // Without columns, since nobody wants such a number underlined.
        let lines = Location { col_offset: -1, end_col_offset: -1, ..token.loc };
        Err(self.parser.syntax_error_at(lines, message))
    }

    /// CPython: Parser/action_helpers.c:1471 _PyPegen_constant_from_string
    pub(super) fn decode_string(&mut self) -> Result<()> {
        let token = self.previous();
        match parse_string(&*self.parser.tokenizer.host, self.text(&token)) {
            Ok((_, escape)) => self.warn_of_escape(escape, token),
            Err(LiteralError::Undecodable(error)) => Err(self.parser.decode_error(error.into())),
            Err(LiteralError::NonAsciiBytes) => {
                let message = "bytes can only contain ASCII literal characters";
                Err(self.parser.syntax_error_at(token.loc, message))
            }
        }
    }

    /// Decodes the text of a whole f-string or t-string. Warnings are placed by its closing quote.
    ///
    /// CPython: Parser/action_helpers.c:1286 _PyPegen_decode_fstring_part
    pub(super) fn decode_text(&mut self) -> Result<()> {
        let is_raw = has_prefix(self.text(&self.matched()[0]), b'r');
        for part in self.tagged(Tag::Item).collect::<Vec<_>>() {
            let text = self.text(&self.parser.tokens[part.start]);
            let decoded = decode_string(&*self.parser.tokenizer.host, text, is_raw);
            let (_, escape) = decoded.map_err(|error| self.parser.decode_error(error.into()))?;
            self.warn_of_escape(escape, self.previous())?;
        }
        Ok(())
    }

    /// Unlike any other text, this one's `UnicodeDecodeError` is not made a `SyntaxError`.
    ///
    /// CPython: Parser/action_helpers.c:1426 _PyPegen_decoded_constant_from_token
    pub(super) fn decode_format_spec(&mut self) -> Result<()> {
        let (token, tokenizer) = (self.previous(), &self.parser.tokenizer);
        let is_raw = tokenizer.fstrings.last().is_some_and(|string| string.is_raw);
        let (_, escape) = decode_string(&*tokenizer.host, self.text(&token), is_raw)?;
        self.warn_of_escape(escape, token)
    }

    /// CPython: Parser/string_parser.c:14 warn_invalid_escape_sequence
    fn warn_of_escape(&mut self, escape: Option<InvalidEscape>, token: Token) -> Result<()> {
        let Some(InvalidEscape { sequence, lines_before, column }) = escape else { return Ok(()) };
        let tokenizer_has_warned =
            token.kind != Kind::String && matches!(sequence[..], [b'{' | b'}']);
        if self.call_invalid_rules || tokenizer_has_warned {
            return Ok(());
        }
        let is_deprecation = self.parser.options.feature_version < 12;
        let category = if is_deprecation { Category::Deprecation } else { Category::Syntax };
        let ((warning, error), lineno) =
            (escape_messages(&sequence), token.loc.lineno + lines_before);
        if self.parser.tokenizer.host.warn(category, &warning, lineno)? == Warned::Passed {
            return Ok(());
        }
        // The quotes are counted only if no prefix comes before them.
        let text = self.text(&token);
        let quotes = text.iter().take_while(|c| b"'\"".contains(c)).filter(|&&c| c == text[0]);
        let margin =
            if lines_before == 0 { token.loc.col_offset + quotes.count() as i32 } else { 0 };
        let (col_offset, end_col_offset) = (margin + column - 1, margin + column + 1);
        self.parser.known_err_token = Some(token);
        let loc = Location { lineno, col_offset, end_lineno: lineno, end_col_offset };
        Err(self.parser.syntax_error_at(loc, error))
    }

    /// CPython: Parser/action_helpers.c:1894 _PyPegen_concatenate_strings
    pub(super) fn check_bytes(&self) -> Result<()> {
        let first_tokens = self.tagged(Tag::Item).map(|piece| &self.parser.tokens[piece.start]);
        let mut are_bytes = first_tokens.map(|token| has_prefix(self.text(token), b'b'));
        let first = are_bytes.next();
        if are_bytes.any(|is_bytes| Some(is_bytes) != first) {
            return Err(self.parser.syntax_error("cannot mix bytes and nonbytes literals"));
        }
        Ok(())
    }

    /// CPython: Parser/action_helpers.c:975 _PyPegen_check_fstring_conversion
    pub(super) fn check_conversion(&self) -> Result<()> {
        let (mark, name) = (self.parser.tokens[self.position - 2], self.previous());
        let tokenizer = &self.parser.tokenizer;
        let refuse = |loc, problem: &str| -> Error {
            let prefix = tokenizer.fstrings.last().map_or('f', |string| string.prefix());
            self.parser.syntax_error_at(loc, format!("{prefix}-string: {problem}"))
        };
        if mark.end != name.start {
            let problem = "conversion type must come right after the exclamation mark";
            return Err(refuse(mark.loc.to(name.loc), problem));
        }
        let mut letters = String::from_utf8_lossy(self.text(&name)).into_owned();
        if !letters.is_ascii() {
            letters =
                String::from_utf8_lossy(tokenizer.host.normalize(&letters)?.as_bytes()).into();
        }
        if !matches!(&*letters, "s" | "r" | "a") {
            let problem =
                format!("invalid conversion character '{letters}': expected 's', 'r', or 'a'");
            return Err(refuse(name.loc, &problem));
        }
        Ok(())
    }
}
