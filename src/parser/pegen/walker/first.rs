//! The tokens at which each rule is worth trying.
//!
//! At any other token the rule fails without reading further, raising or running an action. So
//! passing over it changes no message.

use super::grammar::{Node, Rule};
use crate::token::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Kinds(u128);

impl Kinds {
    const NONE: Self = Self(0);
    const ALL: Self = Self(u128::MAX);

    fn of(kind: Kind) -> Self {
        Self(1 << kind as u8)
    }

    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 != 0
    }
}

/// The first tokens of each rule, in the first pass or in the second.
pub(super) fn first_tokens(rules: &[Rule], is_second_pass: bool) -> Vec<Kinds> {
    let mut analysis = Analysis { rules, is_second_pass, known: vec![None; rules.len()] };
    (0..rules.len()).map(|index| analysis.rule(index)).collect()
}

struct Analysis<'a> {
    rules: &'a [Rule],
    is_second_pass: bool,
    known: Vec<Option<Kinds>>,
}

impl Analysis<'_> {
    fn rule(&mut self, index: usize) -> Kinds {
        self.known[index].unwrap_or_else(|| {
            self.known[index] = Some(Kinds::ALL);
            let kinds = self.node(&self.rules[index].body);
            *self.known[index].insert(kinds)
        })
    }

    fn node(&mut self, node: &Node) -> Kinds {
        match node {
            Node::Token(kind) => Kinds::of(*kind),
            Node::Name => Kind::NAMES.into_iter().map(Kinds::of).fold(Kinds::NONE, Kinds::or),
            Node::SecondPass(_) if !self.is_second_pass => Kinds::NONE,
            Node::Rule(index) | Node::SecondPass(index) => self.rule(*index),
            Node::Sequence(items) => self.sequence(items),
            Node::Choice(items) => {
                items.iter().map(|it| self.node(it)).fold(Kinds::NONE, Kinds::or)
            }
            Node::Repeat { item, is_required: true }
            | Node::Lookahead { item, must_match: true }
            | Node::Tagged(_, item) => self.node(item),
            _ => Kinds::ALL,
        }
    }

    fn sequence(&mut self, items: &[Node]) -> Kinds {
        match items {
            [
                Node::Optional(item)
                | Node::Repeat { item, is_required: false }
                | Node::Lookahead { item, must_match: false },
                rest @ ..,
            ] => self.node(item).or(self.sequence(rest)),
            [first, ..] => self.node(first),
            [] => Kinds::ALL,
        }
    }
}
