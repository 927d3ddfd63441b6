//! The scanner: indentation, comments, names, operators and brackets.
//!
//! A line is read only when one of its bytes is looked at. Messages depend on that, since many of
//! them point at the place that the scanner has reached.

mod number;
mod state;
mod string;

use Lexeme::{Empty, Indentation, Shortened, Whole};
use state::{Bracket, EOF, Indent};
pub(crate) use state::{Failure, Lexeme, Scanned, Status, Tokenizer};

use crate::token::Kind;

const TAB_SIZE: usize = 8;
const MAX_INDENT: usize = 100;
const MAX_LEVEL: usize = 200;
const FORM_FEED: u8 = 0x0C;

const fn is_potential_identifier_start(c: u8) -> bool {
    c.is_ascii_alphabetic() || c == b'_' || !c.is_ascii()
}

fn is_potential_identifier_char(c: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut c) = ([true; 256], 0_u8);
        while c.is_ascii() {
            table[c as usize] = is_potential_identifier_start(c) || c.is_ascii_digit();
            c += 1;
        }
        table
    };
    TABLE[usize::from(c)]
}

pub(crate) fn is_blank(c: u8) -> bool {
    matches!(c, b' ' | b'\t' | FORM_FEED)
}

impl Tokenizer<'_> {
    /// CPython: Parser/lexer/lexer.c:1627 _PyTokenizer_Get
    #[inline(always)]
    pub fn get(&mut self) -> Scanned {
        let token = match self.fstrings.last() {
            Some(fstring) if fstring.in_text => self.get_fstring_mode(),
            _ => self.get_normal_mode(),
        };
        if self.read_failure.is_none() {
            return token;
        }
        self.status = Status::Failed;
        self.read_failure.take().map_or(token, Err)
    }

    /// CPython: Parser/lexer/lexer.c:501 tok_get_normal_mode
    #[inline(always)]
    fn get_normal_mode(&mut self) -> Scanned {
        loop {
            self.in_token = false;
            let is_blank_line = self.at_line_start && self.scan_indentation()?;
            if self.pending_indents != 0 {
                return Ok(self.indentation_token());
            }
            if let Some(token) = self.scan_token(is_blank_line)? {
                return Ok(token);
            }
        }
    }

    /// Measures a line's indentation, and says whether the line is to be skipped.
    fn scan_indentation(&mut self) -> Scanned<bool> {
        self.at_line_start = false;
        let mut indent = Indent::default();
        // Indentation cannot be continued: the first backslash past column 0 fixes it.
        let mut continued_col = 0;
        loop {
            let Indent { col, alt_col } = indent;
            indent = match self.peek() {
                b' ' => {
                    let spaces = self.count_spaces();
                    self.cur += spaces - 1;
                    Indent { col: col + spaces, alt_col: alt_col + spaces }
                }
                b'\t' => Indent { col: (col / TAB_SIZE + 1) * TAB_SIZE, alt_col: alt_col + 1 },
                FORM_FEED => Indent::default(),
                b'\\' => {
                    continued_col = if continued_col == 0 { col } else { continued_col };
                    self.cur += 1;
                    self.continuation_line()?;
                    continue;
                }
                _ => break,
            };
            self.cur += 1;
        }
        if let c @ (b'#' | b'\n' | b'\r') = self.peek() {
            // At a prompt, an empty line ends a statement, and a blank first line is one.
            let ends_statement = self.lineno == 1 || (indent.col == 0 && c == b'\n');
            if !(self.input.has_prompt() && ends_statement) {
                return Ok(true);
            }
            indent = Indent::default();
        }
        if continued_col != 0 {
            indent = Indent { col: continued_col, alt_col: continued_col };
        }
        if self.brackets.is_empty() {
            self.change_indentation(indent)?;
        }
        Ok(false)
    }

    fn change_indentation(&mut self, new: Indent) -> Scanned<()> {
        let innermost = |indents: &[Indent]| indents.last().copied().unwrap_or_default();
        let old = innermost(&self.indents);
        if new.col > old.col {
            if self.indents.len() + 1 >= MAX_INDENT {
                return Err(self.indentation_error(Failure::TooDeep));
            }
            if new.alt_col <= old.alt_col {
                return Err(self.indentation_error(Failure::TabSpace));
            }
            self.pending_indents += 1;
            self.indents.push(new);
            return Ok(());
        }
        while self.indents.pop_if(|outer| new.col < outer.col).is_some() {
            self.pending_indents -= 1;
        }
        match innermost(&self.indents) {
            outer if new.col != outer.col => Err(self.indentation_error(Failure::Dedent)),
            outer if new.alt_col != outer.alt_col => Err(self.indentation_error(Failure::TabSpace)),
            _ => Ok(()),
        }
    }

    /// CPython: Parser/tokenizer/helpers.c:90 _PyTokenizer_indenterror
    fn indentation_error(&mut self, failure: Failure) -> Failure {
        self.status = Status::Failed;
        self.cur = self.inp;
        failure
    }

    fn indentation_token(&mut self) -> Lexeme {
        let kind = if self.pending_indents < 0 { Kind::Dedent } else { Kind::Indent };
        self.pending_indents -= self.pending_indents.signum();
        self.begin_token();
        match kind {
            _ if !self.extra_tokens => Empty(kind),
            Kind::Indent => Indentation,
            _ => Whole(kind),
        }
    }

    /// Moves past the end of a line whose backslash has been read.
    ///
    /// CPython: Parser/lexer/lexer.c:435 tok_continuation_line
    fn continuation_line(&mut self) -> Scanned<()> {
        self.eat_byte(b'\r');
        if self.next_char() != b'\n' {
            self.status = Status::Failed;
            return Err(Failure::LineContinuation);
        }
        if self.peek() == EOF {
            self.status = Status::Eof;
            return Err(Failure::UnexpectedEof);
        }
        Ok(())
    }

    /// The next token of the logical line; `None` at a line break that is not one.
    #[inline(always)]
    fn scan_token(&mut self, is_blank_line: bool) -> Scanned<Option<Lexeme>> {
        loop {
            self.skip_while(is_blank);
            self.begin_token();
            if self.peek() == b'#'
                && let Some(token) = self.comment(is_blank_line)
            {
                return Ok(Some(token));
            }
            let first = self.peek();
            if first == EOF {
                return self.end_of_input().map(Some);
            }
            if is_potential_identifier_start(first) {
                return self.name_or_prefixed_string().map(Some);
            }
            self.eat_byte(b'\r');
            let token = match self.next_char() {
                b'\n' => return Ok(self.newline(is_blank_line)),
                b'.' => self.dot(),
                digit @ b'0'..=b'9' => self.number(digit),
                mark @ (b'"' | b'\'') => self.string(mark),
                b'\\' => {
                    self.continuation_line()?;
                    self.is_continued = true;
                    continue;
                }
                c => self.operator(c),
            };
            return token.map(Some);
        }
    }

    fn end_of_input(&mut self) -> Scanned {
        if self.brackets.is_empty() || self.status == Status::Stopped {
            Ok(Empty(Kind::EndMarker))
        } else {
            Err(Failure::UnexpectedEof)
        }
    }

    /// Skips a comment, unless it is a token. A `NEWLINE` after a skipped comment starts with it.
    fn comment(&mut self, is_blank_line: bool) -> Option<Lexeme> {
        self.skip_to(|rest| memchr::memchr2(b'\n', b'\r', rest));
        self.peek();
        if self.type_comments
            && let Some(token) = self.type_comment(is_blank_line)
        {
            return Some(token);
        }
        self.extra_tokens.then(|| {
            self.comment_newline = is_blank_line;
            Whole(Kind::Comment)
        })
    }

    /// The token of a comment `# type: …`, whose text is what follows `type:` or `type: ignore`.
    fn type_comment(&mut self, is_blank_line: bool) -> Option<Lexeme> {
        fn trim(text: &[u8]) -> &[u8] {
            &text[text.iter().take_while(|c| matches!(c, b' ' | b'\t')).count()..]
        }
        let after_colon =
            trim(&self.buffer[self.origin.start + 1..self.cur]).strip_prefix(b"type:")?;
        if after_colon.is_empty() && self.cur == self.inp {
            return None;
        }
        let annotation = trim(after_colon);
        let tag = annotation
            .strip_prefix(b"ignore")
            .filter(|tag| tag.first().is_none_or(|c| c.is_ascii() && !c.is_ascii_alphanumeric()));
        let kind = if tag.is_some() { Kind::TypeIgnore } else { Kind::TypeComment };
        self.origin.start = self.cur - tag.unwrap_or(annotation).len();
        if kind == Kind::TypeIgnore && is_blank_line {
            self.at_line_start = true;
            if self.next_char() != EOF {
                return Some(Shortened(kind));
            }
        }
        Some(Whole(kind))
    }

    #[inline(always)]
    fn newline(&mut self, is_blank_line: bool) -> Option<Lexeme> {
        self.at_line_start = true;
        let follows_comment = std::mem::take(&mut self.comment_newline);
        if is_blank_line || follows_comment || !self.brackets.is_empty() {
            return self.extra_tokens.then_some(Whole(Kind::Nl));
        }
        self.is_continued = false;
        Some(Shortened(Kind::Newline))
    }

    #[inline(always)]
    fn name_or_prefixed_string(&mut self) -> Scanned {
        let next = self.skip_while(is_potential_identifier_char);
        if matches!(next, b'"' | b'\'')
            && let Some(token) = self.prefixed_string(next)?
        {
            return Ok(token);
        }
        if !self.buffer[self.origin.start..self.cur].is_ascii() && !self.extra_tokens {
            self.verify_identifier()?;
        }
        Ok(Whole(Kind::Name))
    }

    /// CPython: Parser/lexer/lexer.c:364 verify_identifier
    fn verify_identifier(&mut self) -> Scanned<()> {
        let start = self.origin.start;
        let invalid = String::from_utf8_lossy(&self.buffer[start..self.cur])
            .char_indices()
            .find(|&(index, c)| !self.host.is_identifier_char(c, index == 0));
        let Some((index, character)) = invalid else { return Ok(()) };
        self.cur = self.cur.min(start + index + character.len_utf8());
        if !self.host.is_printable(character) {
            return Err(self.non_printable_error(character));
        }
        let code = u32::from(character);
        Err(self.syntax_error(format!("invalid character '{character}' (U+{code:04X})")))
    }

    fn non_printable_error(&mut self, character: char) -> Failure {
        self.syntax_error(format!("invalid non-printable character U+{:04X}", u32::from(character)))
    }

    fn dot(&mut self) -> Scanned {
        if self.peek().is_ascii_digit() {
            return self.fraction();
        }
        if self.eat_byte(b'.') {
            if self.eat_byte(b'.') {
                return Ok(Whole(Kind::Ellipsis));
            }
            self.cur -= 1;
        }
        Ok(Whole(Kind::Dot))
    }

    #[inline(always)]
    fn operator(&mut self, c: u8) -> Scanned {
        if matches!(c, b':' | b'!' | b'{' | b'}') && self.field_punctuation(c) {
            return Ok(Whole(Kind::Colon));
        }
        let second = self.peek();
        if let Some(two) = Kind::of_operator(&[c, second]) {
            self.cur += 1;
            let three = Kind::of_operator(&[c, second, self.peek()]);
            if three.is_some() {
                self.cur += 1;
            }
            return Ok(Whole(three.unwrap_or(two)));
        }
        match c {
            b'(' | b'[' | b'{' => self.open_bracket(c)?,
            b')' | b']' | b'}' => self.close_bracket(c)?,
            b'=' => {
                if let Some(fstring) = self.fstrings.last_mut() {
                    fstring.in_debug |= fstring.brackets == fstring.fields;
                }
            }
            b' '..=b'~' => {}
            _ if self.host.is_printable(c.into()) => {}
            _ => return Err(self.non_printable_error(c.into())),
        }
        Ok(Whole(Kind::of_operator(&[c]).unwrap_or(Kind::Op)))
    }

    fn open_bracket(&mut self, opening: u8) -> Scanned<()> {
        if self.brackets.len() >= MAX_LEVEL {
            return Err(self.syntax_error("too many nested parentheses"));
        }
        self.brackets.push(Bracket { opening, lineno: self.lineno, col: self.column() - 1 });
        if let Some(fstring) = self.fstrings.last_mut() {
            fstring.brackets += 1;
        }
        Ok(())
    }

    fn close_bracket(&mut self, closing: u8) -> Scanned<()> {
        let shown = char::from(closing);
        if closing == b'}' && self.fstrings.last().is_some_and(|fstring| fstring.brackets == 0) {
            return Err(self.fstring_error("single '}' is not allowed"));
        }
        match self.brackets.pop() {
            _ if self.extra_tokens => {}
            None => return Err(self.syntax_error(format!("unmatched '{shown}'"))),
            Some(bracket) if matches!(&[bracket.opening, closing], b"()" | b"[]" | b"{}") => {}
            Some(bracket) => return Err(self.mismatch_error(bracket, shown)),
        }
        let Some(fstring) = self.fstrings.last_mut() else { return Ok(()) };
        if fstring.brackets == 0 {
            return Err(self.fstring_error(&format!("unmatched '{shown}'")));
        }
        if closing == b'}' && fstring.brackets == fstring.fields {
            fstring.fields -= 1;
            fstring.in_text = true;
            fstring.in_format_spec = false;
            fstring.in_debug = false;
        }
        fstring.brackets -= 1;
        Ok(())
    }

    fn mismatch_error(&mut self, bracket: Bracket, closing: char) -> Failure {
        let opening = char::from(bracket.opening);
        if opening == '{' && self.fstrings.last().is_some_and(|f| f.brackets == f.fields) {
            return self.fstring_error(&format!("unmatched '{closing}'"));
        }
        let mut message = format!(
            "closing parenthesis '{closing}' does not match opening parenthesis '{opening}'"
        );
        if bracket.lineno != self.lineno {
            message += &format!(" on line {}", bracket.lineno);
        }
        self.syntax_error(message)
    }
}
