//! Drives a parse: chooses the tokenizer, and decides which grammar must see the source.

mod errors;
mod walker;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ast::Mod;
use crate::builder::{Builder, Refusal};
use crate::error::{Error, Result};
use crate::host::Host;
use crate::lexer::{Failure, Scanned, Tokenizer};
use crate::options::{Flags, Mode, Options};
use crate::token::{Kind, Token};
use crate::tokenizer::Input;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// The argument of `compile`. It is UTF-8 under [`Flags::IGNORE_COOKIE`].
    String(&'a [u8]),
    /// The contents of a script. Unlike a string, it is decoded as the parser reaches each line.
    File(&'a [u8]),
}

/// CPython: Parser/pegen.c:1054 _PyPegen_run_parser_from_string
pub fn parse<'h>(
    source: Source<'_>,
    mode: Mode,
    options: Options,
    host: Rc<dyn Host + 'h>,
) -> Result<Mod> {
    let tokenizer = match source {
        Source::String(text) if options.flags.contains(Flags::IGNORE_COOKIE) => {
            Tokenizer::from_utf8(host, text, mode == Mode::File)
        }
        Source::String(text) => Tokenizer::from_string(host, text, mode == Mode::File)?,
        Source::File(contents) => Tokenizer::from_file(host, contents),
    };
    // How far a single statement is read, and what an older version refuses, only CPython's own
    // rules can say.
    if mode != Mode::Single
        && options.feature_version >= Options::LATEST_VERSION
        && let Some(tree) = Parser::new(tokenizer.clone(), mode, options).parse_quietly()?
    {
        return Ok(tree);
    }
    Parser::new(tokenizer, mode, options).run_parser()
}

/// Parses one statement from the lines that the host reads, and returns it with its source.
/// `None` is the end of input.
///
/// CPython: Parser/pegen.c:1003 _PyPegen_run_parser_from_file_pointer
pub fn parse_interactive<'h>(
    options: Options,
    host: Rc<dyn Host + 'h>,
) -> Result<Option<(Mod, String)>> {
    let tokenizer = Tokenizer::new(host, Input::Interactive { is_stopped: false }, Vec::new());
    let mut parser = Parser::new(tokenizer, Mode::Single, options);
    match parser.run_parser() {
        Ok(tree) => Ok(Some((tree, parser.interactive_source()))),
        Err(_) if parser.tokens.first().is_some_and(|first| first.kind == Kind::EndMarker) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// CPython: Parser/pegen.h:70 Parser
struct Parser<'h> {
    tokenizer: Tokenizer<'h>,
    mode: Mode,
    options: Options,
    /// The tokens that have been looked at.
    tokens: Vec<Token>,
    /// It includes those of earlier batches.
    token_count: usize,
    type_ignores: Vec<Token>,
    parsing_started: bool,
    /// The token to blame in place of the last one.
    known_err_token: Option<Token>,
}

impl<'h> Parser<'h> {
    /// CPython: Parser/pegen.c:808 _PyPegen_Parser_New
    fn new(mut tokenizer: Tokenizer<'h>, mode: Mode, options: Options) -> Self {
        tokenizer.type_comments = options.flags.contains(Flags::TYPE_COMMENTS);
        Self {
            tokenizer,
            mode,
            options,
            tokens: Vec::new(),
            token_count: 0,
            type_ignores: Vec::new(),
            parsing_started: false,
            known_err_token: None,
        }
    }

    /// CPython: Parser/pegen.c:245 _PyPegen_fill_token
    #[inline(always)]
    fn fill_token(&mut self) -> Scanned<Kind> {
        let mut token = loop {
            let lexeme = self.tokenizer.get()?;
            match self.tokenizer.token(lexeme) {
                token if token.kind == Kind::TypeIgnore => self.type_ignores.push(token),
                token => break token,
            }
        };
        let ends_statement =
            self.mode == Mode::Single && token.kind == Kind::EndMarker && self.parsing_started;
        self.parsing_started = !ends_statement;
        if token.kind == Kind::Name {
            token.kind = Kind::of_word(self.tokenizer.text(&token));
        } else if ends_statement {
            token.kind = Kind::Newline;
            if !self.options.flags.contains(Flags::DONT_IMPLY_DEDENT) {
                self.tokenizer.pending_indents -= self.tokenizer.indents.drain(..).len() as isize;
            }
        }
        self.tokens.push(token);
        self.token_count += 1;
        if self.token_count.is_multiple_of(4096) {
            self.check_room()?;
        }
        Ok(token.kind)
    }

    /// Makes sure of the memory for matching the tokens and building their tree, neither of which
    /// can fail for want of it.
    #[cold]
    fn check_room(&self) -> Scanned<()> {
        const BYTES_PER_TOKEN: usize = 384;

        let room = self.tokenizer.host.check_room(self.token_count * BYTES_PER_TOKEN);
        room.map_err(|error| Failure::Raised(error.into()))
    }

    fn builder(&self) -> Builder<'_> {
        Builder::new(
            &self.tokenizer,
            &self.tokens,
            self.options.flags.contains(Flags::BARRY_AS_BDFL),
        )
    }

    /// The tree, if the source gives no cause for an error or a warning.
    ///
    /// A long file is taken a batch of statements at a time, so that the tokens and pest's matches
    /// stay in the processor's cache.
    fn parse_quietly(mut self) -> Result<Option<Mod>> {
        self.tokenizer.is_quiet = true;
        self.tokens.reserve((self.tokenizer.buffer.len() / 6).min(1 << 13));
        let (mut statements, mut identifiers) = (Vec::new(), FxHashMap::default());
        identifiers.reserve((self.tokenizer.buffer.len() / 80).min(1 << 12));
        loop {
            let (Ok(following), false) = (self.fill_batch(), self.tokenizer.has_warned) else {
                return Ok(None);
            };
            let mut builder = self.builder();
            builder.identifiers = identifiers;
            let type_ignores = if following.is_none() { &self.type_ignores[..] } else { &[] };
            let mut tree = match builder.module(self.mode, type_ignores) {
                Err(Refusal::Failed(error @ Error::Host(_))) => return Err(error),
                Ok(tree) if !builder.has_invalid_escape => tree,
                _ => return Ok(None),
            };
            identifiers = builder.identifiers;
            if let Mod::Module { body, .. } = &mut tree {
                statements.append(body);
                if let Some(token) = following {
                    self.tokens.clear();
                    self.tokens.push(token);
                    continue;
                }
                *body = statements;
            }
            return Ok(Some(tree));
        }
    }

    /// Reads tokens to the end of the source, or to the first token of the next batch. That one
    /// is returned, and an `ENDMARKER` takes its place.
    fn fill_batch(&mut self) -> Scanned<Option<Token>> {
        const BATCH_SIZE: usize = 1024;

        while self.fill_token()? != Kind::EndMarker {
            if self.tokens.len() > BATCH_SIZE && self.begins_top_level_statement() {
                let following = self.tokens.pop();
                self.tokens.push(self.tokenizer.empty_token(Kind::EndMarker));
                return Ok(following);
            }
        }
        Ok(None)
    }

    /// Whether the last token is certain to begin a statement of a module's body.
    fn begins_top_level_statement(&self) -> bool {
        use Kind::*;

        let [.., previous, token] = self.tokens[..] else { return false };
        let is_first = match (previous.kind, token.kind) {
            (_, Indent | Dedent | Elif | Else | Except | Finally | TypeComment) => false,
            // The line before may be a decorator.
            (Newline, At | Def | Async | Class) => false,
            (previous, _) => matches!(previous, Newline | Dedent),
        };
        is_first && self.mode == Mode::File && self.tokenizer.indents.is_empty()
    }

    /// CPython: Parser/pegen.c:948 _PyPegen_run_parser
    fn run_parser(&mut self) -> Result<Mod> {
        self.check_syntax()?;
        if self.mode == Mode::Single && self.bad_single_statement() {
            return Err(
                self.syntax_error("multiple statements found while compiling a single statement")
            );
        }
        match self.builder().module(self.mode, &self.type_ignores) {
            Ok(tree) => Ok(tree),
            Err(Refusal::Failed(error)) => Err(error),
            Err(Refusal::Invalid) => Err(self.syntax_error("invalid syntax")),
        }
    }

    /// Whether more than blanks and comments follows the statement.
    ///
    /// CPython: Parser/pegen.c:755 bad_single_statement
    fn bad_single_statement(&self) -> bool {
        let Tokenizer { buffer, cur, inp, input, .. } = &self.tokenizer;
        let rest = if *input == Input::String { &buffer[*cur..] } else { &buffer[*cur..*inp] };
        rest.split(|&c| c == b'\n').any(|line| !matches!(line.trim_ascii_start(), [] | [b'#', ..]))
    }

    /// The lines that have been read, each with a newline.
    fn interactive_source(&self) -> String {
        let mut source =
            String::from_utf8_lossy(&self.tokenizer.buffer[..self.tokenizer.inp]).into_owned();
        if !source.ends_with('\n') {
            source.push('\n');
        }
        source
    }
}
