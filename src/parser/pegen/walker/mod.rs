//! Runs `spec/python-errors.pest` over a source, in CPython's two passes.
//!
//! It builds no tree. A token is scanned only when a rule looks at it, as in CPython, because
//! messages, warnings and the prompt all show how far the tokenizer has gone.

mod actions;
mod first;
mod grammar;
mod literals;
mod memo;
mod report;
#[cfg(test)]
mod tests;

use std::mem;
use std::ops::Range;

use self::first::Kinds;
use self::grammar::{GRAMMAR, Node, Rule, Tag};
use self::memo::Memo;
use super::Parser;
use crate::ast::Location;
use crate::builder::MAX_STACK;
use crate::error::{Error, Result, SyntaxErrorKind};
use crate::lexer::Status;
use crate::options::{Flags, Mode};
use crate::token::{Kind, Token};
use crate::tokenizer::Input;

impl Parser<'_> {
    /// Reads the tokens of one whole input, and issues its warnings, or explains what is wrong.
    ///
    /// CPython: Parser/pegen.c:948 _PyPegen_run_parser
    pub(super) fn check_syntax(&mut self) -> Result<()> {
        let mut walker = Walker::new(self);
        let mut raised = match walker.parse() {
            Ok(true) => return Ok(()),
            refused => refused.err(),
        };
        let parser = &walker.parser;
        if parser.options.flags.contains(Flags::ALLOW_INCOMPLETE_INPUT) && parser.is_end_of_source()
        {
            return Err(parser.error(SyntaxErrorKind::IncompleteInput, "incomplete input"));
        }
        let furthest = parser.last_token();
        if raised.is_none() {
            walker.reset_for_error_pass();
            raised = walker.parse().err();
        }
        let last_statement = walker.last_statement;
        let error = self.final_error(raised, furthest);
        Err(self.with_metadata(error, last_statement))
    }

    /// CPython: Parser/pegen.c:897 _is_end_of_source
    fn is_end_of_source(&self) -> bool {
        matches!(self.tokenizer.status, Status::Eof | Status::EofInString)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Matched,
    Failed,
    /// Failed after a `CUT`, so the rule's other alternatives are not to be tried.
    Abandoned,
}

impl From<bool> for Outcome {
    fn from(has_matched: bool) -> Self {
        if has_matched { Self::Matched } else { Self::Failed }
    }
}

/// Where the innermost rule began.
#[derive(Clone, Copy, Default)]
struct Scope {
    first_token: usize,
    first_capture: usize,
    depth: usize,
}

struct Walker<'p, 'h> {
    parser: &'p mut Parser<'h>,
    rules: &'static [Rule],
    first_tokens: &'static [Kinds],
    /// The index of the next token: C's `mark`.
    position: usize,
    scope: Scope,
    /// What has been tagged on the way to `position`.
    captures: Vec<(Tag, Range<usize>)>,
    /// Where a rule ends if it is tried at a position. It does not record whether the invalid
    /// rules were on at the time, and so can hide an error from them.
    memo: Memo,
    call_invalid_rules: bool,
    barry_as_bdfl: bool,
    /// The start of the last compound statement that the second pass has got through.
    last_statement: Location,
}

impl<'p, 'h> Walker<'p, 'h> {
    fn new(parser: &'p mut Parser<'h>) -> Self {
        Self {
            rules: &GRAMMAR.rules,
            first_tokens: &GRAMMAR.first_tokens[0],
            position: 0,
            scope: Scope::default(),
            captures: Vec::new(),
            memo: Memo::default(),
            call_invalid_rules: false,
            barry_as_bdfl: parser.options.flags.contains(Flags::BARRY_AS_BDFL),
            last_statement: Location { lineno: 0, col_offset: 0, ..Location::NONE },
            parser,
        }
    }

    /// CPython: Parser/pegen.c:880 reset_parser_state_for_error_pass
    fn reset_for_error_pass(&mut self) {
        self.memo.clear();
        self.position = 0;
        self.call_invalid_rules = true;
        self.first_tokens = &GRAMMAR.first_tokens[1];
        if let Input::Interactive { is_stopped } = &mut self.parser.tokenizer.input {
            *is_stopped = true;
        }
    }

    fn parse(&mut self) -> Result<bool> {
        self.rule(GRAMMAR.index_of(start_rule(self.parser.mode)))
    }

    /// The token at `position`, which is scanned if no rule has looked at it yet.
    #[inline]
    fn peek(&mut self) -> Result<&Token> {
        if self.position == self.parser.tokens.len() {
            self.parser.fill_token().map_err(|failure| self.parser.tokenizer_error(failure))?;
        }
        Ok(&self.parser.tokens[self.position])
    }

    /// CPython: Parser/pegen.c:413 _PyPegen_expect_token
    #[inline]
    fn expect(&mut self, is_wanted: impl Fn(Kind) -> bool) -> Result<Outcome> {
        let is_next = is_wanted(self.peek()?.kind);
        if is_next {
            self.position += 1;
        }
        Ok(is_next.into())
    }

    #[inline]
    fn rule(&mut self, index: usize) -> Result<bool> {
        match self.parser.tokens.get(self.position) {
            Some(next) if !self.first_tokens[index].contains(next.kind) => Ok(false),
            _ => self.enter_rule(index),
        }
    }

    fn enter_rule(&mut self, index: usize) -> Result<bool> {
        let rule = &self.rules[index];
        let (start, depth) = (self.position, self.scope.depth + 1);
        if rule.is_memoised {
            if let Node::Repeat { item, is_required: false } = &rule.body {
                return self.memoised_repeat(index, item);
            }
            if let Some(end) = self.memo.get(index, start) {
                self.position = end.unwrap_or(start);
                return Ok(end.is_some());
            }
        }
        // Asking the host costs a call, and its margin is far larger than sixteen rules take.
        if depth > MAX_STACK || (depth % 16 == 0 && self.parser.tokenizer.host.is_stack_exhausted())
        {
            return Err(Error::TooComplex);
        }

        let scope = Scope { first_token: start, first_capture: self.captures.len(), depth };
        let outer = (mem::replace(&mut self.scope, scope), self.call_invalid_rules);
        self.call_invalid_rules &= !rule.suspends_invalid_rules;
        let has_matched = self.walk(&rule.body)? == Outcome::Matched;
        (self.scope, self.call_invalid_rules) = outer;
        if !rule.shares_tags {
            self.captures.truncate(scope.first_capture);
        }
        if rule.is_memoised {
            self.memo.insert(index, start, has_matched.then_some(self.position));
        }
        Ok(has_matched)
    }

    /// Runs a rule that is just a repetition, and memoises it from the start of every round.
    fn memoised_repeat(&mut self, index: usize, item: &Node) -> Result<bool> {
        let mut starts = Vec::new();
        loop {
            let start = self.position;
            if let Some(Some(end)) = self.memo.get(index, start) {
                self.position = end;
                break;
            }
            if self.walk(item)? != Outcome::Matched {
                break;
            }
            starts.push(start);
        }
        for start in starts {
            self.memo.insert(index, start, Some(self.position));
        }
        Ok(true)
    }

    /// Tries a node. Unless it matches, the position and the captures are left as they were.
    #[inline(always)]
    fn walk(&mut self, node: &Node) -> Result<Outcome> {
        match node {
            Node::Token(wanted) => self.expect(|kind| kind == *wanted),
            Node::SecondPass(_) if !self.call_invalid_rules => Ok(Outcome::Failed),
            Node::Rule(index) | Node::SecondPass(index) => Ok(self.rule(*index)?.into()),
            _ => self.walk_compound(node),
        }
    }

    fn walk_compound(&mut self, node: &Node) -> Result<Outcome> {
        let (start, captured) = (self.position, self.captures.len());
        let outcome = match node {
            Node::Token(_) | Node::Rule(_) | Node::SecondPass(_) => self.walk(node)?,
            Node::Name => self.expect(Kind::is_name)?,
            Node::Any => self.expect(|_| true)?,
            Node::Sequence(items) => self.sequence(items)?,
            Node::Choice(alternatives) => self.choice(alternatives)?,
            Node::Optional(item) => self.walk(item).map(|_| Outcome::Matched)?,
            Node::Repeat { item, is_required } => {
                while self.walk(item)? == Outcome::Matched {}
                (!is_required || self.position > start).into()
            }
            Node::Lookahead { item, must_match } => {
                let has_matched = self.walk(item)? == Outcome::Matched;
                self.position = start;
                (has_matched == *must_match).into()
            }
            Node::Tagged(tag, item) => {
                let outcome = self.walk(item)?;
                self.captures.push((*tag, start..self.position));
                outcome
            }
            Node::Cut => Outcome::Matched,
            Node::Before(version) => (self.parser.options.feature_version < *version).into(),
            Node::Action(action) => action(self)?.into(),
            Node::Raise(message, manner) => return Err(self.report(message, *manner)?),
        };
        if outcome != Outcome::Matched {
            self.position = start;
            self.captures.truncate(captured);
        }
        Ok(outcome)
    }

    fn sequence(&mut self, items: &[Node]) -> Result<Outcome> {
        for (index, item) in items.iter().enumerate() {
            match self.walk(item)? {
                Outcome::Matched => {}
                _ if items[..index].iter().any(|item| matches!(item, Node::Cut)) => {
                    return Ok(Outcome::Abandoned);
                }
                failure => return Ok(failure),
            }
        }
        Ok(Outcome::Matched)
    }

    fn choice(&mut self, alternatives: &[Node]) -> Result<Outcome> {
        for alternative in alternatives {
            match self.walk(alternative)? {
                Outcome::Failed => {}
                outcome => return Ok(outcome),
            }
        }
        Ok(Outcome::Failed)
    }

    /// The stretches of tokens that the innermost rule has given this tag, in order.
    fn tagged(&self, wanted: Tag) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let captures = self.captures[self.scope.first_capture..].iter();
        captures.filter(move |(tag, _)| *tag == wanted).map(|(_, span)| span.clone())
    }

    /// The tokens that the innermost rule has matched so far.
    fn matched(&self) -> &[Token] {
        &self.parser.tokens[self.scope.first_token..self.position]
    }

    fn previous(&self) -> Token {
        self.parser.tokens[self.position - 1]
    }

    fn text(&self, token: &Token) -> &[u8] {
        self.parser.tokenizer.text(token)
    }
}

fn start_rule(mode: Mode) -> &'static str {
    match mode {
        Mode::File => "file",
        Mode::Eval => "eval",
        Mode::Single => "interactive",
        Mode::FuncType => "func_type",
    }
}
