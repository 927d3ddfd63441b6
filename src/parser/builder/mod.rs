//! Parses tokens with `spec/python.pest`, and builds the tree from the rules that matched.
//!
//! The builder walks the tokens and pest's matches side by side, both in the order of the source.
//! Each of its functions is named after a rule, and is called once that rule has been entered.
//! It issues no warning and explains no refusal: [`crate::pegen`] does both.

mod expressions;
mod parameters;
mod patterns;
mod statements;
mod strings;

use std::rc::Rc;

use grammar::{Grammar, Rule};
use pest::Parser;
use rustc_hash::FxHashMap;

use crate::ast::{Expr, Identifier, Location, Mod, Stmt, StmtKind, Text, TypeIgnore};
use crate::error::Error;
use crate::host::HostError;
use crate::lexer::Tokenizer;
use crate::options::Mode;
use crate::token::{Kind, Token};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "../../spec/python.pest"]
    pub struct Grammar;
}

/// How deeply the rules of a grammar may nest.
pub(crate) const MAX_STACK: usize = 6000;
const MAX_OPEN_LAMBDAS: usize = MAX_STACK / 6;

/// Why there is no tree.
pub(crate) enum Refusal {
    /// The source is not Python.
    Invalid,
    Failed(Error),
}

impl From<HostError> for Refusal {
    fn from(error: HostError) -> Self {
        Self::Failed(error.into())
    }
}

type Built<T> = Result<T, Refusal>;

fn require(condition: bool) -> Built<()> {
    if condition { Ok(()) } else { Err(Refusal::Invalid) }
}

/// A rule that matched from the token `start`.
#[derive(Clone, Copy)]
struct Match {
    rule: Rule,
    start: usize,
}

/// A part of a refused program.
pub(crate) enum Fragment {
    Expr(Expr),
    Pattern(Location),
}

pub(crate) struct Builder<'a> {
    tokenizer: &'a Tokenizer<'a>,
    tokens: &'a [Token],
    /// The index of the next token.
    position: usize,
    /// The matches not yet entered, outermost first.
    matches: std::vec::IntoIter<Match>,
    /// The names so far, by their spelling.
    pub identifiers: FxHashMap<Rc<[u8]>, Identifier>,
    /// The statements so far of each block that has not ended, the outermost first.
    open_bodies: Vec<Stmt>,
    depth: usize,
    barry_as_bdfl: bool,
    pub has_invalid_escape: bool,
}

impl<'a> Builder<'a> {
    pub fn new(tokenizer: &'a Tokenizer<'a>, tokens: &'a [Token], barry_as_bdfl: bool) -> Self {
        Self {
            tokenizer,
            tokens,
            position: 0,
            matches: Vec::new().into_iter(),
            identifiers: FxHashMap::default(),
            open_bodies: Vec::new(),
            depth: 0,
            barry_as_bdfl,
            has_invalid_escape: false,
        }
    }

    pub fn module(&mut self, mode: Mode, type_ignores: &[Token]) -> Built<Mod> {
        self.recognize(match mode {
            Mode::File => Rule::file,
            Mode::Eval => Rule::eval,
            Mode::Single => Rule::interactive,
            Mode::FuncType => Rule::func_type,
        })?;
        match mode {
            Mode::File => self.file(type_ignores),
            Mode::Eval => Ok(Mod::Expression { body: self.star_expressions()?.into() }),
            Mode::Single => self.interactive(),
            Mode::FuncType => self.func_type(),
        }
    }

    pub fn fragment(&mut self) -> Built<Fragment> {
        self.recognize(Rule::fragment)?;
        match self.next_rule() {
            Some(Rule::pattern) => Ok(Fragment::Pattern(self.item_pattern()?.loc)),
            _ => self.star_expressions().map(Fragment::Expr),
        }
    }

    /// Runs pest over the tokens.
    fn recognize(&mut self, start_rule: Rule) -> Built<()> {
        /// More than pest's recursion can take within the limits on brackets, blocks and lambdas.
        const STACK_NEEDED: usize = 8 << 20;

        let letters: Vec<u8> = self.tokens.iter().map(|token| token.kind.letter() as u8).collect();
        if memchr::memchr_iter(Kind::Lambda.letter() as u8, &letters).count() > MAX_OPEN_LAMBDAS {
            self.check_lambda_nesting()?;
        }
        let letters = String::from_utf8(letters).expect("the letters are ASCII");
        let pairs = stacker::maybe_grow(STACK_NEEDED, STACK_NEEDED, || {
            Grammar::parse(start_rule, &letters).ok()
        });
        let edges = pairs.ok_or(Refusal::Invalid)?.tokens();
        let mut matches = Vec::with_capacity(edges.len() / 2);
        for edge in edges {
            if let pest::Token::Start { rule, pos } = edge {
                matches.push(Match { rule, start: pos.pos() });
            }
        }
        self.matches = matches.into_iter();
        Ok(())
    }

    /// Limits the one recursion of the grammar that the tokenizer does not: that of a lambda in the
    /// default value of another's parameter.
    fn check_lambda_nesting(&self) -> Built<()> {
        let mut open_levels = Vec::new();
        for token in self.tokens {
            match token.kind {
                Kind::Lambda if open_levels.len() == MAX_OPEN_LAMBDAS => {
                    return Err(Refusal::Failed(Error::TooComplex));
                }
                Kind::Lambda => open_levels.push(token.level),
                Kind::Colon => drop(open_levels.pop_if(|level| *level == token.level)),
                _ => {}
            }
        }
        Ok(())
    }

    /// CPython: Parser/action_helpers.c:872 _PyPegen_make_module
    fn file(&mut self, type_ignores: &[Token]) -> Built<Mod> {
        let type_ignores = type_ignores
            .iter()
            .map(|token| TypeIgnore::TypeIgnore {
                lineno: token.loc.lineno,
                tag: Text::from_utf8_lossy(self.tokenizer.text(token)),
            })
            .collect();
        Ok(Mod::Module { body: self.statements()?, type_ignores })
    }

    fn interactive(&mut self) -> Built<Mod> {
        let body = match self.peek() {
            Kind::Newline => vec![StmtKind::Pass.at(self.tokens[0].loc)],
            _ => self.statements()?,
        };
        Ok(Mod::Interactive { body })
    }

    fn func_type(&mut self) -> Built<Mod> {
        let mut argtypes = Vec::new();
        while !self.eat(Kind::RArrow) {
            match self.next_rule() {
                Some(_) => argtypes.push(self.expr()?),
                None => self.skip(1),
            }
        }
        Ok(Mod::FunctionType { argtypes, returns: self.boxed_expr()? })
    }

    /// The rule that matched from the next token, if there is one that has not been entered.
    #[inline]
    fn next_rule(&self) -> Option<Rule> {
        let next = self.matches.as_slice().first()?;
        (next.start == self.position && next.rule != Rule::EOI).then_some(next.rule)
    }

    #[inline]
    fn enter_next(&mut self) -> Option<Rule> {
        self.next_rule().filter(|&rule| self.enter(rule))
    }

    #[inline]
    fn enter(&mut self, rule: Rule) -> bool {
        self.next_rule() == Some(rule) && self.matches.next().is_some()
    }

    #[inline]
    fn peek(&self) -> Kind {
        self.tokens.get(self.position).map_or(Kind::EndMarker, |token| token.kind)
    }

    #[inline]
    fn eat(&mut self, kind: Kind) -> bool {
        let is_next = self.peek() == kind;
        if is_next {
            self.position += 1;
        }
        is_next
    }

    /// Passes over tokens that the grammar guarantees.
    fn skip(&mut self, count: usize) {
        self.position += count;
    }

    fn next_token(&mut self) -> &'a Token {
        self.position += 1;
        &self.tokens[self.position - 1]
    }

    fn next_text(&mut self) -> &'a [u8] {
        self.tokenizer.text(self.next_token())
    }

    /// From the token `start` to the last one read that is not layout.
    ///
    /// CPython: Parser/pegen.c:489 _PyPegen_get_last_nonnwhitespace_token
    #[inline]
    fn since(&self, start: usize) -> Location {
        let first = &self.tokens[start];
        let last = self.tokens[..self.position].iter().rfind(|token| !token.kind.is_layout());
        first.loc.to(last.unwrap_or(first).loc)
    }

    /// Builds what follows a token of this `kind`, if one is next.
    fn after<T>(&mut self, kind: Kind, build: fn(&mut Self) -> Built<T>) -> Built<Option<T>> {
        self.eat(kind).then(|| build(self)).transpose()
    }

    /// Builds each match of `rule` in a row, passing over commas.
    fn each<T>(&mut self, rule: Rule, build: fn(&mut Self) -> Built<T>) -> Built<Vec<T>> {
        let mut items = Vec::new();
        while self.enter(rule) {
            items.push(build(self)?);
            self.eat(Kind::Comma);
        }
        Ok(items)
    }

    /// Guards a step of recursion.
    #[inline]
    fn nested<T>(&mut self, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        // Asking the host costs a call, and its margin is far larger than sixteen frames.
        let is_due = self.depth % 16 == 15;
        if self.depth == MAX_STACK || (is_due && self.tokenizer.host.is_stack_exhausted()) {
            return Err(Refusal::Failed(Error::TooComplex));
        }
        self.depth += 1;
        let built = build(self);
        self.depth -= 1;
        built
    }

    /// CPython: Parser/pegen.c:503 _PyPegen_new_identifier
    fn identifier(&mut self) -> Built<Identifier> {
        let spelling = self.next_text();
        if let Some(known) = self.identifiers.get(spelling) {
            return Ok(known.clone());
        }
        let spelling = Rc::<[u8]>::from(spelling);
        let name = Identifier::new(match Text::from_ascii(&spelling) {
            Some(text) => text,
            None => self.tokenizer.host.normalize(&String::from_utf8_lossy(&spelling))?,
        });
        if matches!(name.as_bytes(), b"None" | b"True" | b"False") {
            let message = format!("identifier field can't represent '{name}' constant");
            return Err(Refusal::Failed(Error::Value(message.into())));
        }
        self.identifiers.insert(spelling, name.clone());
        Ok(name)
    }

    /// CPython: Parser/action_helpers.c:898 _PyPegen_new_type_comment
    fn type_comment(&mut self) -> Option<Text> {
        (self.peek() == Kind::TypeComment).then(|| Text::from_utf8_lossy(self.next_text()))
    }
}
