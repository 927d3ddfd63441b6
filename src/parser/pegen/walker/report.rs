//! Turns a message of the grammar, and what its rule has tagged, into an error.

use std::ops::Range;

use super::Walker;
use super::grammar::{Manner, Tag};
use crate::action_helpers::get_expr_name;
use crate::ast::{Expr, Location};
use crate::builder::{Builder, Fragment};
use crate::error::{Error, Result, SyntaxErrorKind};
use crate::token::Kind;

impl Walker<'_, '_> {
    /// Builds the tree of some tokens that a rule has matched, if they are a whole expression or
    /// pattern.
    fn fragment(&self, span: Range<usize>) -> Option<Fragment> {
        let tokens = &self.parser.tokens[span];
        Builder::new(&self.parser.tokenizer, tokens, self.barry_as_bdfl).fragment().ok()
    }

    pub(super) fn expression(&self, span: Range<usize>) -> Option<Expr> {
        match self.fragment(span)? {
            Fragment::Expr(expression) => Some(expression),
            Fragment::Pattern(_) => None,
        }
    }

    /// The place of a node leaves out any parentheses that only group it.
    fn locate(&self, span: Range<usize>) -> Location {
        let (first, last) = (&self.parser.tokens[span.start], &self.parser.tokens[span.end - 1]);
        let may_be_group = first.kind == Kind::LPar && last.kind == Kind::RPar;
        match may_be_group.then(|| self.fragment(span)).flatten() {
            Some(Fragment::Expr(expression)) => expression.loc,
            Some(Fragment::Pattern(loc)) => loc,
            None => first.loc.to(last.loc),
        }
    }

    fn tagged_location(&self) -> Option<Location> {
        let first = self.tagged(Tag::From).next_back().or_else(|| self.tagged(Tag::At).next())?;
        let last = self.tagged(Tag::To).chain(self.tagged(Tag::At)).next_back();
        Some(match last {
            Some(last) => self.locate(first).to(self.locate(last)),
            None => self.parser.starting_from(self.locate(first)),
        })
    }

    /// `f` or `t`, for the innermost string that is open where the rule began.
    fn string_prefix(&self) -> &'static str {
        let mut closed = 0;
        for token in self.parser.tokens[..self.scope.first_token].iter().rev() {
            match token.kind {
                Kind::FStringEnd | Kind::TStringEnd => closed += 1,
                Kind::FStringStart | Kind::TStringStart if closed > 0 => closed -= 1,
                Kind::TStringStart => return "t",
                Kind::FStringStart => break,
                _ => {}
            }
        }
        "f"
    }

    fn fill_in(&self, template: &str) -> String {
        let mut message = template.replace("{f}", self.string_prefix());
        if let Some(keyword) = self.tagged(Tag::Keyword).next() {
            let line = self.parser.tokens[keyword.start].loc.lineno;
            message = message.replace("{line}", &line.to_string());
        }
        if let Some(subject) = self.tagged(Tag::At).next() {
            let text = String::from_utf8_lossy(self.text(&self.parser.tokens[subject.start]));
            message = message.replace("{text}", &text);
            if template.contains("{expression}") {
                let name = self.expression(subject).as_ref().map_or("expression", get_expr_name);
                message = message.replace("{expression}", name);
            }
        }
        message
    }

    /// The error for a message. Looking at the next token can fail with another.
    pub(super) fn report(&mut self, template: &str, manner: Manner) -> Result<Error> {
        let message = self.fill_in(template);
        Ok(match (manner, self.tagged_location()) {
            (Manner::NextToken, _) => {
                let token = *self.peek()?;
                self.parser.error_on(SyntaxErrorKind::Syntax, &token, message)
            }
            (Manner::Indentation, _) => self.parser.error(SyntaxErrorKind::Indentation, message),
            (Manner::LastCharacter, Some(loc)) => {
                let loc =
                    Location { col_offset: loc.end_col_offset - 1, end_col_offset: -1, ..loc };
                self.parser.syntax_error_at(loc, message)
            }
            (Manner::Plain, Some(loc)) => self.parser.syntax_error_at(loc, message),
            (_, None) => self.parser.syntax_error(message),
        })
    }
}
