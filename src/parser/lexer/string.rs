//! Scans string literals, and the parts of f-strings and t-strings.

use super::Lexeme::{self, Shortened, Whole};
use super::state::{EOF, FString, Origin, Quote};
use super::{Failure, Scanned, Status, Tokenizer};
use crate::string_parser::escape_messages;
use crate::token::{Kind, Token};

const MAX_FSTRING_LEVEL: usize = 150;
const MAX_EXPR_NESTING: usize = 3;

/// The pairs of prefixes that exclude each other, in the order in which they are reported.
///
/// CPython: Parser/lexer/lexer.c:456 maybe_raise_syntax_error_for_string_prefixes
const INCOMPATIBLE_PREFIXES: [&[u8; 2]; 7] = [b"ub", b"ur", b"uf", b"ut", b"bf", b"bt", b"ft"];

impl Tokenizer<'_> {
    /// Scans a literal if the word just read, which a quotation `mark` follows, is a prefix.
    pub(super) fn prefixed_string(&mut self, mark: u8) -> Scanned<Option<Lexeme>> {
        let word = &self.buffer[self.origin.start..self.cur];
        let has = |letter: u8| word.iter().any(|c| c.to_ascii_lowercase() == letter);
        if b"bfrtu".iter().filter(|&&letter| has(letter)).count() != word.len() {
            return Ok(None);
        }
        let clash = INCOMPATIBLE_PREFIXES.into_iter().find(|pair| has(pair[0]) && has(pair[1]));
        let (is_formatted, is_template, is_raw) = (has(b'f'), has(b't'), has(b'r'));
        self.cur += 1;
        if let Some(pair) = clash {
            let [first, second] = pair.map(char::from);
            let message = format!("'{first}' and '{second}' prefixes are incompatible");
            return Err(self.syntax_error_in_token(self.column(), message));
        }
        if is_formatted || is_template {
            return self.fstring_start(mark, is_raw, is_template).map(Some);
        }
        self.string(mark).map(Some)
    }

    /// Reads the rest of an opening quote whose first `mark` has been read.
    fn opening_quote(&mut self, mark: u8) -> Quote {
        if self.eat_byte(mark) {
            if self.eat_byte(mark) {
                return Quote { mark, size: 3 };
            }
            self.cur -= 1;
        }
        Quote { mark, size: 1 }
    }

    pub(super) fn string(&mut self, mark: u8) -> Scanned {
        let quote = self.opening_quote(mark);
        let mut closing_marks = 0;
        let mut has_escaped_quote = false;
        while closing_marks != quote.size {
            if closing_marks == 0 {
                self.skip_to(|rest| memchr::memchr3(mark, b'\\', b'\n', rest));
            }
            let c = self.next_char();
            if c == EOF || (c == b'\n' && quote.size == 1) {
                return Err(self.unterminated_string(quote, has_escaped_quote, c == EOF));
            }
            closing_marks = if c == mark { closing_marks + 1 } else { 0 };
            if c == b'\\' {
                let escaped = self.next_char();
                has_escaped_quote |= escaped == mark;
                if escaped == b'\r' {
                    self.next_char();
                }
            }
        }
        Ok(Whole(Kind::String))
    }

    /// Moves back to the first byte of a literal, and returns the line that had been reached.
    fn rewind(&mut self, origin: Origin) -> i32 {
        self.cur = origin.start + 1;
        self.line_start = origin.line_start;
        std::mem::replace(&mut self.lineno, origin.lineno)
    }

    fn unterminated_string(
        &mut self,
        quote: Quote,
        has_escaped_quote: bool,
        at_eof: bool,
    ) -> Failure {
        let line = self.rewind(self.origin);
        if self.fstrings.last().is_some_and(|fstring| fstring.quote == quote) {
            return self.fstring_error("expecting '}'");
        }
        let (triple, hint) = match quote.size {
            3 => ("triple-quoted ", ""),
            _ if has_escaped_quote => ("", "; perhaps you escaped the end quote?"),
            _ => ("", ""),
        };
        let failure = self.syntax_error(format!(
            "unterminated {triple}string literal (detected at line {line}){hint}"
        ));
        if at_eof {
            self.status = Status::EofInString;
        }
        failure
    }

    fn fstring_start(&mut self, mark: u8, is_raw: bool, is_template: bool) -> Scanned {
        let quote = self.opening_quote(mark);
        if self.fstrings.len() + 1 >= MAX_FSTRING_LEVEL {
            return Err(self.syntax_error("too many nested f-strings or t-strings"));
        }
        self.fstrings.push(FString {
            quote,
            origin: self.origin,
            is_raw,
            is_template,
            in_text: true,
            in_format_spec: false,
            in_debug: false,
            brackets: 0,
            fields: 0,
            expression_start: self.cur,
            expression_end: None,
        });
        Ok(Whole(if is_template { Kind::TStringStart } else { Kind::FStringStart }))
    }

    fn fstring(&mut self) -> &mut FString {
        self.fstrings.last_mut().expect("text is scanned only inside an f-string")
    }

    /// The letter that names the innermost open f-string or t-string in messages.
    pub fn string_prefix(&self) -> char {
        self.fstrings.last().map_or('f', FString::prefix)
    }

    pub(super) fn fstring_error(&mut self, problem: &str) -> Failure {
        self.syntax_error(format!("{}-string: {problem}", self.string_prefix()))
    }

    /// Notes where the expression of a field starts or ends, and says whether `c` is the colon
    /// that starts a format specifier.
    ///
    /// CPython: Parser/lexer/lexer.c:227 _PyLexer_update_ftstring_expr
    pub(super) fn field_punctuation(&mut self, c: u8) -> bool {
        let Some(fstring) = self.fstrings.last_mut().filter(|fstring| fstring.fields > 0) else {
            return false;
        };
        let depth = fstring.brackets.checked_sub(usize::from(c != b'{'));
        if depth == Some(0) || (depth == Some(1) && (fstring.in_debug || fstring.in_format_spec)) {
            let here = self.origin.start;
            match c {
                b'{' => (fstring.expression_start, fstring.expression_end) = (self.cur, None),
                b':' => fstring.expression_end = fstring.expression_end.or(Some(here)),
                _ => fstring.expression_end = Some(here),
            }
            if let Some(end) = fstring.expression_end
                && (fstring.in_debug || fstring.is_template)
            {
                self.expressions.insert(here, fstring.expression_start..end);
            }
        }
        let starts_format_spec = c == b':' && fstring.brackets == fstring.fields;
        if starts_format_spec {
            fstring.in_text = true;
            fstring.in_format_spec = true;
        }
        starts_format_spec
    }

    /// The source of the expression that `delimiter` ends, without its comments.
    ///
    /// CPython: Parser/lexer/lexer.c:114 set_ftstring_expr
    pub fn field_expression(&self, delimiter: &Token) -> String {
        let range = self.expressions.get(&delimiter.start).cloned().unwrap_or_default();
        let source = String::from_utf8_lossy(self.buffer.get(range).unwrap_or_default());
        // Only the search for a first comment knows that a backslash escapes a quote.
        if without_comments(&source, true).len() == source.len() {
            return source.into_owned();
        }
        without_comments(&source, false)
    }

    /// CPython: Parser/lexer/lexer.c:1393 tok_get_fstring_mode
    pub(super) fn get_fstring_mode(&mut self) -> Scanned {
        self.begin_token();
        if self.eat_byte(b'{') {
            let is_doubled = self.peek() == b'{';
            self.cur -= 1;
            if !is_doubled {
                self.open_field()?;
                return self.get_normal_mode();
            }
        }
        let FString { quote, is_template, .. } = *self.fstring();
        if (0..quote.size).all(|_| self.eat_byte(quote.mark)) {
            self.fstrings.pop();
            return Ok(Whole(if is_template { Kind::TStringEnd } else { Kind::FStringEnd }));
        }
        self.fstring_middle(if is_template { Kind::TStringMiddle } else { Kind::FStringMiddle })
    }

    fn open_field(&mut self) -> Scanned<()> {
        let fstring = self.fstring();
        fstring.fields += 1;
        if fstring.fields > MAX_EXPR_NESTING {
            return Err(self.fstring_error("expressions nested too deeply"));
        }
        fstring.in_text = false;
        Ok(())
    }

    /// Scans literal text. A doubled brace ends the token, with one of the two in its text.
    fn fstring_middle(&mut self, kind: Kind) -> Scanned {
        let FString { quote, is_raw, in_format_spec, fields, brackets, .. } = *self.fstring();
        let in_format_spec = in_format_spec && fields > 0;
        let mut closing_marks = 0;
        let mut in_named_escape = false;
        while closing_marks != quote.size {
            let c = self.next_char();
            closing_marks = if c == quote.mark { closing_marks + 1 } else { 0 };
            match c {
                b'\n' if quote.size == 1 && in_format_spec => {
                    let prefix = self.string_prefix();
                    return Err(self.fstring_error(&format!(
                        "newlines are not allowed in format specifiers \
                         for single quoted {prefix}-strings"
                    )));
                }
                b'\n' if quote.size == 3 => {}
                b'\n' | EOF => return Err(self.unterminated_fstring()),
                b'}' if in_named_escape => return Ok(Whole(kind)),
                b'{' | b'}' => {
                    if c == b'{' {
                        self.fstring().expression_start = self.cur;
                        self.fstring().expression_end = None;
                    }
                    let may_double = !in_format_spec && (c == b'{' || brackets == 0);
                    if self.peek() == c && may_double {
                        self.cur += 1;
                        return Ok(Shortened(kind));
                    }
                    self.cur -= 1;
                    if c == b'{' {
                        self.open_field()?;
                    }
                    self.fstring().in_text = false;
                    self.fstring().in_format_spec = false;
                    return Ok(Whole(kind));
                }
                b'\\' => in_named_escape |= self.fstring_escape(is_raw)?,
                _ => {}
            }
        }
        self.cur -= quote.size;
        Ok(Whole(kind))
    }

    /// Reads what follows a backslash, and says whether it opens `\N{`.
    fn fstring_escape(&mut self, is_raw: bool) -> Scanned<bool> {
        self.eat_byte(b'\r');
        let escaped = self.next_char();
        if !matches!(escaped, b'{' | b'}') {
            return Ok(escaped == b'N' && !is_raw && self.eat_byte(b'{'));
        }
        if !is_raw {
            let (warning, error) = escape_messages(&[escaped]);
            self.warn(&warning, &error)?;
        }
        // A backslash does not escape a brace.
        self.cur -= 1;
        Ok(false)
    }

    fn unterminated_fstring(&mut self) -> Failure {
        let FString { quote, origin, .. } = *self.fstring();
        let (line, prefix) = (self.rewind(origin), self.string_prefix());
        let triple = if quote.size == 3 { "triple-quoted " } else { "" };
        let failure = self.syntax_error(format!(
            "unterminated {triple}{prefix}-string literal (detected at line {line})"
        ));
        if quote.size == 3 {
            self.status = Status::EofInString;
        }
        failure
    }
}

fn without_comments(source: &str, has_escapes: bool) -> String {
    let mut kept = String::new();
    let mut open_quote = None;
    let mut characters = source.chars();
    while let Some(c) = characters.next() {
        if c == '#' && open_quote.is_none() {
            kept.extend(characters.find(|&c| c == '\n'));
            continue;
        }
        kept.push(c);
        match c {
            '\\' if has_escapes => kept.extend(characters.next()),
            '"' | '\'' if open_quote.is_none() => open_quote = Some(c),
            _ if open_quote == Some(c) => open_quote = None,
            _ => {}
        }
    }
    kept
}
