//! The tokens of a source that is read line by line, with positions in characters: the half of
//! `Python/Python-tokenize.c` that needs the tokenizer's state.

use std::rc::Rc;

use crate::error::{Error, Result, SyntaxError, SyntaxErrorKind};
use crate::host::Host;
use crate::lexer::{Failure, Status, Tokenizer};
use crate::token::{Kind, Token};
use crate::tokenizer::Input;

/// A token as `tokenize` shows it.
pub struct StreamToken<'a> {
    /// One of the numbers of Python's `token` module.
    pub number: u8,
    pub text: &'a [u8],
    /// A line and a column. The column is -1 for a token that has no text.
    pub start: (i32, i32),
    pub end: (i32, i32),
    /// The lines that the token lies on, or `None` if they are those of the token before.
    pub lines: Option<&'a [u8]>,
}

pub struct TokenStream<'h> {
    tokenizer: Tokenizer<'h>,
    is_done: bool,
    /// The line on which the token before began.
    last_lineno: i32,
    /// The last position that was converted, from which the next on that line is counted.
    counted: Counted,
}

#[derive(Clone, Copy, Default)]
struct Counted {
    lineno: i32,
    bytes: usize,
    characters: usize,
}

impl<'h> TokenStream<'h> {
    /// Reads from the host's `read_line`. With `extra_tokens`, comments and blank lines are
    /// tokens too, and all operators are `OP`.
    ///
    /// CPython: Parser/tokenizer/readline_tokenizer.c:109 _PyTokenizer_FromReadline
    pub fn new(host: Rc<dyn Host + 'h>, extra_tokens: bool) -> Self {
        let mut tokenizer = Tokenizer::new(host, Input::Readline, Vec::new());
        tokenizer.extra_tokens = extra_tokens;
        Self { tokenizer, is_done: false, last_lineno: 0, counted: Counted::default() }
    }

    /// `None` after the `ENDMARKER`.
    ///
    /// CPython: Python/Python-tokenize.c:242 tokenizeriter_next
    pub fn next_token(&mut self) -> Result<Option<StreamToken<'_>>> {
        let lexeme = self.tokenizer.get().map_err(|failure| self.error(failure))?;
        let token = self.tokenizer.token(lexeme);
        if self.is_done {
            return Ok(None);
        }
        self.is_done = token.kind == Kind::EndMarker;
        let Tokenizer { lineno, line_start, origin, inp, implicit_newline, extra_tokens, .. } =
            self.tokenizer;
        let first_line =
            if token.kind.is_string_literal() { origin.line_start } else { line_start };
        let (mut start, mut end) = ((token.loc.lineno, -1), (lineno, -1));
        if token.loc.col_offset >= 0 {
            start.1 = self.column(start.0, first_line, token.start);
            end.1 = self.column(lineno, line_start, token.end);
        }
        let is_new_line = std::mem::replace(&mut self.last_lineno, start.0) != lineno;
        let lines = self.tokenizer.buffer.get(first_line..inp).unwrap_or_default();
        let lines = &lines[..lines.len().saturating_sub(usize::from(implicit_newline))];
        let text = self.tokenizer.buffer.get(token.start..token.end).unwrap_or_default();
        let mut shown = StreamToken {
            number: token.kind as u8,
            text,
            start,
            end,
            lines: is_new_line.then_some(lines),
        };
        if extra_tokens {
            self.adjust_for_tokenize(&token, &mut shown);
        }
        Ok(Some(shown))
    }

    /// Keeps the conventions of the `tokenize` that was written in Python.
    fn adjust_for_tokenize(&self, token: &Token, shown: &mut StreamToken<'_>) {
        let Tokenizer { implicit_newline, status, .. } = self.tokenizer;
        match token.kind {
            Kind::EndMarker | Kind::Dedent
                if token.kind == Kind::EndMarker || status == Status::Eof =>
            {
                shown.start = (shown.start.0 + 1, 0);
                shown.end = shown.start;
                shown.lines = Some(b"");
            }
            Kind::Newline => {
                let has_return = self.tokenizer.buffer.get(token.start) == Some(&b'\r');
                shown.text = match (implicit_newline, has_return) {
                    (true, _) => b"",
                    (false, true) => b"\r\n",
                    (false, false) => b"\n",
                };
                shown.end.1 += 1;
            }
            Kind::Nl if implicit_newline => shown.text = b"",
            kind if Kind::Dedent < kind && kind < Kind::Op => shown.number = Kind::Op as u8,
            _ => {}
        }
    }

    /// The number of characters before `offset`, on the line that begins at `line_start`.
    ///
    /// CPython: Python/Python-tokenize.c:205 _get_col_offsets
    fn column(&mut self, lineno: i32, line_start: usize, offset: usize) -> i32 {
        let Some(before) = self.tokenizer.buffer.get(line_start..offset) else { return -1 };
        if self.counted.lineno != lineno || self.counted.bytes > before.len() {
            self.counted = Counted { lineno, ..Counted::default() };
        }
        let is_continuation = |byte: u8| byte & 0xC0 == 0x80;
        let uncounted = &before[self.counted.bytes..];
        self.counted.characters += uncounted.iter().filter(|&&byte| !is_continuation(byte)).count();
        self.counted.bytes = before.len();
        self.counted.characters as i32
    }

    /// CPython: Python/Python-tokenize.c:88 _tokenizer_error
    fn error(&self, failure: Failure) -> Error {
        use SyntaxErrorKind::{Indentation, Syntax, Tab};
        let Tokenizer { lineno, buf, inp, .. } = self.tokenizer;
        let read = self.tokenizer.buffer.get(buf..inp).unwrap_or_default();
        let line = String::from_utf8_lossy(&read[..read.len().saturating_sub(1)]).into_owned();
        let (mut offset, mut text) = (line.chars().count() as i32 + 1, Some(line));
        let (kind, message) = match failure {
            Failure::Raised(error) | Failure::Unreadable(error) => return error,
            Failure::UnexpectedEof => {
                (offset, text) = (read.len() as i32, None);
                (Syntax, "unexpected EOF in multi-line statement")
            }
            Failure::Dedent => (Indentation, "unindent does not match any outer indentation level"),
            Failure::TabSpace => (Tab, "inconsistent use of tabs and spaces in indentation"),
            Failure::TooDeep => (Indentation, "too many levels of indentation"),
            Failure::LineContinuation => {
                (Syntax, "unexpected character after line continuation character")
            }
        };
        SyntaxError {
            kind,
            message: message.into(),
            lineno,
            offset,
            text,
            end: None,
            metadata: None,
        }
        .into()
    }
}
