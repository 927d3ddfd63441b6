//! The tokenizer's state, and its movement through the text.
//!
//! One buffer holds all that has been read, so every position is an offset that stays valid.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ast::Location;
use crate::error::Error;
use crate::host::Host;
use crate::token::{Kind, Token};
use crate::tokenizer::Input;

/// What [`Tokenizer::peek`] gives at the end. No line with a null byte is ever scanned.
pub(super) const EOF: u8 = 0;

/// Whether more input can be read, and if not, why: CPython's `tok->done`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ok,
    Eof,
    EofInString,
    /// The user is not to be prompted for more.
    Stopped,
    Failed,
}

/// Why there is no next token. The parser and `_tokenize` word the last five differently.
#[derive(Clone)]
pub(crate) enum Failure {
    Raised(Error),
    /// A line could not be read or decoded.
    Unreadable(Error),
    UnexpectedEof,
    Dedent,
    TabSpace,
    TooDeep,
    LineContinuation,
}

/// What has just been scanned. [`Tokenizer::token`] adds the positions, last of all: handing a
/// whole token from one function to the next would cost more than scanning it.
#[derive(Clone, Copy)]
pub(crate) enum Lexeme {
    /// All that was read since `begin_token`.
    Whole(Kind),
    /// The last byte counts for its position, but is not part of its text.
    Shortened(Kind),
    /// It has no text and no columns.
    Empty(Kind),
    /// An `INDENT` with the blanks before it for its text.
    Indentation,
}

pub(crate) type Scanned<T = Lexeme> = Result<T, Failure>;

/// A level of indentation, measured with tabs of 8 columns and with tabs of 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Indent {
    pub col: usize,
    pub alt_col: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Bracket {
    pub opening: u8,
    pub lineno: i32,
    pub col: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quote {
    pub mark: u8,
    pub size: usize,
}

/// Where a literal starts, for the error that says it does not end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub start: usize,
    pub line_start: usize,
    pub lineno: i32,
}

/// An open f-string or t-string.
///
/// CPython: Parser/lexer/state.h:48 tokenizer_mode
#[derive(Clone)]
pub(crate) struct FString {
    pub quote: Quote,
    pub origin: Origin,
    pub is_raw: bool,
    pub is_template: bool,
    /// Whether literal text comes next, and not the tokens of an expression.
    pub in_text: bool,
    pub in_format_spec: bool,
    pub in_debug: bool,
    /// How many brackets of any shape are open inside it.
    pub brackets: usize,
    /// How many replacement fields are open.
    pub fields: usize,
    pub expression_start: usize,
    pub expression_end: Option<usize>,
}

impl FString {
    /// The letter that names it in messages.
    pub fn prefix(&self) -> char {
        if self.is_template { 't' } else { 'f' }
    }
}

/// CPython: Parser/lexer/state.h:74 tok_state
#[derive(Clone)]
pub(crate) struct Tokenizer<'h> {
    pub host: Rc<dyn Host + 'h>,
    pub input: Input,
    pub encoding: Option<String>,
    pub type_comments: bool,
    /// Whether comments and blank lines are tokens, and some errors are not: for `tokenize`.
    pub extra_tokens: bool,
    /// If set, a warning is not shown, and only sets `has_warned`.
    pub is_quiet: bool,
    pub has_warned: bool,

    pub buffer: Vec<u8>,
    /// False if the whole source has been searched for one.
    pub may_have_null: bool,
    /// The start of the line on which the current token starts.
    pub buf: usize,
    pub line_start: usize,
    pub cur: usize,
    /// The end of the last line read.
    pub inp: usize,
    pub lineno: i32,
    pub implicit_newline: bool,
    pub status: Status,
    /// What went wrong in reading a line. It replaces whatever the scanner makes of the early end.
    pub read_failure: Option<Failure>,

    pub in_token: bool,
    /// Where the current token starts.
    pub origin: Origin,
    pub at_line_start: bool,
    pub is_continued: bool,
    pub comment_newline: bool,
    pub indents: Vec<Indent>,
    /// The `INDENT` tokens still to come, or, if negative, the `DEDENT` tokens.
    pub pending_indents: isize,
    pub brackets: Vec<Bracket>,
    pub fstrings: Vec<FString>,
    /// The source of a field's expression, by the start of the `!`, `:` or `}` that ends it.
    pub expressions: FxHashMap<usize, Range<usize>>,
}

impl<'h> Tokenizer<'h> {
    /// CPython: Parser/lexer/state.c:13 _PyTokenizer_tok_new
    pub fn new(host: Rc<dyn Host + 'h>, input: Input, buffer: Vec<u8>) -> Self {
        Self {
            host,
            input,
            encoding: None,
            type_comments: false,
            extra_tokens: false,
            is_quiet: false,
            has_warned: false,
            buffer,
            may_have_null: true,
            buf: 0,
            line_start: 0,
            cur: 0,
            inp: 0,
            lineno: 0,
            implicit_newline: false,
            status: Status::Ok,
            read_failure: None,
            in_token: false,
            origin: Origin::default(),
            at_line_start: true,
            is_continued: false,
            comment_newline: false,
            indents: Vec::new(),
            pending_indents: 0,
            brackets: Vec::new(),
            fstrings: Vec::new(),
            expressions: FxHashMap::default(),
        }
    }

    pub fn text(&self, token: &Token) -> &[u8] {
        &self.buffer[token.start..token.end]
    }

    /// The next byte, which may take reading a line.
    #[inline]
    pub(super) fn peek(&mut self) -> u8 {
        if self.cur < self.inp || self.underflow() { self.buffer[self.cur] } else { EOF }
    }

    /// CPython: Parser/lexer/lexer.c:60 tok_nextc
    #[inline]
    pub(super) fn next_char(&mut self) -> u8 {
        let c = self.peek();
        if c != EOF {
            self.cur += 1;
        }
        c
    }

    #[inline]
    pub(super) fn eat(&mut self, is_wanted: impl Fn(u8) -> bool) -> bool {
        let c = self.peek();
        let is_eaten = c != EOF && is_wanted(c);
        if is_eaten {
            self.cur += 1;
        }
        is_eaten
    }

    #[inline]
    pub(super) fn eat_byte(&mut self, wanted: u8) -> bool {
        self.eat(|c| c == wanted)
    }

    /// Skips bytes of the current line, and returns the one that follows.
    #[inline]
    pub(super) fn skip_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> u8 {
        self.skip_to(|rest| rest.iter().position(|&c| !is_wanted(c)));
        self.peek()
    }

    /// Counts from one to sixteen of the spaces that come next. There is at least one.
    #[inline]
    pub(super) fn count_spaces(&self) -> usize {
        let Some(&next) = self.buffer[self.cur..].first_chunk() else { return 1 };
        let others = u128::from_le_bytes(next) ^ u128::from_le_bytes([b' '; 16]);
        others.trailing_zeros() as usize / 8
    }

    /// Moves to the byte that `find` picks from the rest of the line, or else to the line's end.
    #[inline]
    pub(super) fn skip_to(&mut self, find: impl FnOnce(&[u8]) -> Option<usize>) {
        let rest = &self.buffer[self.cur..self.inp];
        self.cur += find(rest).unwrap_or(rest.len());
    }

    pub(super) fn begin_token(&mut self) {
        self.in_token = true;
        self.origin = Origin { start: self.cur, line_start: self.line_start, lineno: self.lineno };
    }

    pub fn column(&self) -> i32 {
        self.cur.saturating_sub(self.line_start) as i32
    }

    /// CPython: Parser/lexer/state.c:134 _PyLexer_token_setup
    #[inline(always)]
    pub fn token(&self, lexeme: Lexeme) -> Token {
        let Origin { start, line_start, lineno } = self.origin;
        let (kind, text) = match lexeme {
            Lexeme::Whole(kind) => (kind, start..self.cur),
            Lexeme::Shortened(kind) => (kind, start..self.cur - 1),
            Lexeme::Empty(kind) => return self.empty_token(kind),
            Lexeme::Indentation => (Kind::Indent, self.buf..self.cur),
        };
        let loc = Location {
            lineno: if kind.is_string_literal() { lineno } else { self.lineno },
            col_offset: (start - line_start) as i32,
            end_lineno: self.lineno,
            end_col_offset: self.column(),
        };
        Token { kind, level: self.brackets.len() as u8, start: text.start, end: text.end, loc }
    }

    #[inline(always)]
    pub fn empty_token(&self, kind: Kind) -> Token {
        let loc = Location { lineno: self.lineno, end_lineno: self.lineno, ..Location::NONE };
        Token { kind, level: self.brackets.len() as u8, start: self.cur, end: self.cur, loc }
    }
}
