//! The sources of lines: strings, files, the prompt and `readline` functions.

mod helpers;

pub use helpers::find_encoding;
use std::rc::Rc;

use helpers::{BOM, translate_newlines};

use crate::error::{Error, Result};
use crate::host::Host;
use crate::lexer::{Failure, Scanned, Status, Tokenizer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    /// The buffer holds the whole source, decoded.
    String,
    /// The buffer holds the whole file, and each line is checked as it is reached.
    File { decoding: Decoding, is_stdin: bool },
    /// The host prompts for each line, until the parser has found an error.
    Interactive { is_stopped: bool },
    /// The host calls a `readline` function.
    Readline,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Decoding {
    /// A coding cookie may still come.
    Seeking,
    Utf8,
    /// The host decodes each further line by the cookie's encoding.
    Recoded,
}

impl Input {
    pub fn has_prompt(self) -> bool {
        matches!(self, Self::Interactive { .. })
    }

    /// Whether the source comes from standard input, and so cannot be read a second time.
    pub fn is_stdin(self) -> bool {
        matches!(self, Self::Interactive { .. } | Self::File { is_stdin: true, .. })
    }
}

impl<'h> Tokenizer<'h> {
    /// `is_file_input` asks for a final newline.
    ///
    /// CPython: Parser/tokenizer/utf8_tokenizer.c:31 _PyTokenizer_FromUTF8
    pub fn from_utf8(host: Rc<dyn Host + 'h>, source: &[u8], is_file_input: bool) -> Self {
        let mut tokenizer =
            Self::new(host, Input::String, translate_newlines(source, is_file_input));
        tokenizer.encoding = Some("utf-8".to_owned());
        tokenizer.search_for_null()
    }

    /// CPython: Parser/tokenizer/string_tokenizer.c:131 _PyTokenizer_FromString
    pub fn from_string(
        host: Rc<dyn Host + 'h>,
        source: &[u8],
        is_file_input: bool,
    ) -> Result<Self> {
        let mut tokenizer =
            Self::new(host, Input::String, translate_newlines(source, is_file_input));
        tokenizer.decode_str(is_file_input).map_err(|error| match error {
            Error::Syntax(details) => Error::Unnamed(details),
            error => tokenizer.init_error(error),
        })?;
        Ok(tokenizer.search_for_null())
    }

    fn search_for_null(self) -> Self {
        Self { may_have_null: memchr::memchr(0, &self.buffer).is_some(), ..self }
    }

    /// CPython: Parser/tokenizer/file_tokenizer.c:373 _PyTokenizer_FromFile
    pub fn from_file(host: Rc<dyn Host + 'h>, contents: &[u8]) -> Self {
        let input =
            Input::File { decoding: Decoding::Seeking, is_stdin: host.filename() == "<stdin>" };
        let mut tokenizer = Self::new(host, input, translate_newlines(contents, false));
        tokenizer.check_bom();
        tokenizer
    }

    /// CPython: Parser/tokenizer/helpers.c:318 _PyTokenizer_check_bom
    fn check_bom(&mut self) {
        if self.buffer.starts_with(BOM) {
            self.buffer.drain(..BOM.len());
            self.encoding = Some("utf-8".to_owned());
        }
    }

    /// CPython: Parser/tokenizer/string_tokenizer.c:54 decode_str
    fn decode_str(&mut self, is_file_input: bool) -> Result<()> {
        self.check_bom();
        let line_ends: Vec<_> = memchr::memchr_iter(b'\n', &self.buffer).take(2).collect();
        let mut start = 0;
        for end in line_ends {
            self.lineno += 1;
            // Only the second line is given with its newline.
            if !self.check_coding_spec(start..end + usize::from(start > 0))? {
                break;
            }
            start = end + 1;
        }
        self.lineno = 0;
        match self.foreign_encoding() {
            Some(encoding) => {
                let decoded = self.host.decode(&self.buffer, encoding)?;
                self.buffer = translate_newlines(decoded.as_bytes(), is_file_input);
                Ok(())
            }
            None => self.ensure_utf8(0..self.buffer.len(), 1),
        }
    }

    fn foreign_encoding(&self) -> Option<&str> {
        self.encoding.as_deref().filter(|&encoding| encoding != "utf-8")
    }

    /// Reads a line, and says whether there was one.
    #[inline(never)]
    pub fn underflow(&mut self) -> bool {
        if self.status != Status::Ok {
            return false;
        }
        let Err(failure) = self.read_line() else { return self.status == Status::Ok };
        self.cur = self.inp;
        if let Failure::Unreadable(_) = failure {
            self.buf = self.inp;
        }
        self.status = Status::Failed;
        self.read_failure = Some(failure);
        false
    }

    fn read_line(&mut self) -> Scanned<()> {
        let end = match self.input {
            Input::File { decoding: Decoding::Recoded, .. } => self.underflow_from_host()?,
            Input::String | Input::File { .. } => {
                let rest = &self.buffer[self.inp..];
                self.inp + memchr::memchr(b'\n', rest).map_or(rest.len(), |index| index + 1)
            }
            Input::Interactive { is_stopped: true } => {
                self.status = Status::Stopped;
                self.line_start = self.cur;
                return Ok(());
            }
            Input::Interactive { is_stopped: false } => self.underflow_from_host()?,
            Input::Readline => self.underflow_readline()?,
        };
        let drops_earlier_lines = match self.input {
            Input::File { decoding: Decoding::Seeking, .. } => false,
            Input::File { .. } | Input::Readline => self.fstrings.is_empty(),
            Input::String | Input::Interactive { .. } => end > self.inp,
        };
        if drops_earlier_lines && !self.in_token {
            self.buf = self.cur;
        }
        if end == self.inp {
            self.status = Status::Eof;
            return Ok(());
        }
        self.lineno = self.lineno.saturating_add(1);
        self.line_start = self.cur;
        self.inp = end;
        if matches!(self.input, Input::File { .. } | Input::Readline) {
            self.implicit_newline = self.buffer[end - 1] != b'\n';
            if self.implicit_newline {
                self.buffer.push(b'\n');
                self.inp += 1;
            }
        }
        self.check_file_line().map_err(Failure::Unreadable)?;
        if i32::try_from(self.inp - self.cur).is_err() {
            return Err(Failure::Raised(Error::ColumnOverflow));
        }
        if self.may_have_null && memchr::memchr(0, &self.buffer[self.cur..self.inp]).is_some() {
            return Err(self.syntax_error("source code cannot contain null bytes"));
        }
        Ok(())
    }

    /// CPython: Parser/tokenizer/file_tokenizer.c:193 tok_underflow_interactive
    fn underflow_from_host(&mut self) -> Scanned<usize> {
        let line = self.host.read_line(self.lineno == 0);
        let line = line.map_err(|error| Failure::Unreadable(error.into()))?;
        self.buffer.extend(translate_newlines(&line, false));
        Ok(self.buffer.len())
    }

    /// CPython: Parser/tokenizer/readline_tokenizer.c:71 tok_underflow_readline
    fn underflow_readline(&mut self) -> Scanned<usize> {
        // Between tokens nothing refers to earlier lines, so a long stream takes little memory.
        if !self.in_token && self.fstrings.is_empty() {
            self.buffer.clear();
            self.expressions.clear();
            (self.buf, self.cur, self.inp) = (0, 0, 0);
        }
        let line = self.host.read_line(self.lineno == 0);
        self.buffer.extend(line.map_err(|error| Failure::Unreadable(error.into()))?);
        self.line_start = self.cur;
        Ok(self.buffer.len())
    }

    /// Looks for a coding cookie in the first lines of a file, and checks the encoding of each.
    ///
    /// CPython: Parser/tokenizer/file_tokenizer.c:285 tok_underflow_file
    fn check_file_line(&mut self) -> Result<()> {
        let Input::File { mut decoding, is_stdin } = self.input else { return Ok(()) };
        if decoding == Decoding::Recoded {
            return Ok(());
        }
        // The first line is kept only while the search for a cookie goes on. If it is gone by the
        // second, CPython still counts from one.
        let kept_from = if decoding == Decoding::Seeking { 0 } else { self.buf };
        if decoding == Decoding::Seeking {
            if self.check_coding_spec(self.cur..self.inp)? && self.lineno < 2 {
                return Ok(());
            }
            decoding = self.recode_rest().map_err(|error| self.init_error(error))?;
            self.input = Input::File { decoding, is_stdin };
        }
        let (start, lineno) =
            if self.lineno <= 2 { (kept_from, 1) } else { (self.cur, self.lineno) };
        let unchecked = &self.buffer[start..self.inp];
        match &self.encoding {
            None => self.ensure_utf8(start..self.inp, lineno)?,
            Some(_) if decoding == Decoding::Utf8 && unchecked.is_ascii() => {}
            Some(encoding) => drop(self.host.decode(unchecked, encoding)?),
        }
        Ok(())
    }

    /// Hands what follows the cookie's line to the host, unless it is UTF-8.
    fn recode_rest(&mut self) -> Result<Decoding> {
        let Some(encoding) = self.foreign_encoding() else { return Ok(Decoding::Utf8) };
        // Decoding starts at the newline of the cookie's line, which so comes a second time.
        self.host.read_lines_from(&self.buffer[self.inp - 1..], encoding)?;
        self.host.read_line(false)?;
        self.buffer.truncate(self.inp);
        Ok(Decoding::Recoded)
    }
}
