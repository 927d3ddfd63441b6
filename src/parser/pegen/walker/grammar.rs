//! `spec/python-errors.pest` as a tree. That file explains its own notation.
//!
//! pest reads the text, but neither validates nor runs it: it has no memoisation and no cut.

use std::sync::LazyLock;

use pest::iterators::Pair;
use pest_meta::parser::{self as meta, Rule as Meta};

use super::actions::{self, Action};
use super::first::{Kinds, first_tokens};
use crate::token::Kind;

pub(super) static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::read(include_str!("../../../../spec/python-errors.pest")));

pub(super) struct Grammar {
    pub rules: Vec<Rule>,
    /// For each pass, the tokens that each rule can begin with.
    pub first_tokens: [Vec<Kinds>; 2],
}

pub(super) struct Rule {
    pub name: &'static str,
    pub body: Node,
    pub is_memoised: bool,
    pub shares_tags: bool,
    pub suspends_invalid_rules: bool,
}

/// What a stretch of tokens is remembered for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    At,
    From,
    To,
    Keyword,
    Item,
}

/// How an error differs from a `SyntaxError` over what is tagged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Plain,
    Indentation,
    NextToken,
    LastCharacter,
}

pub(super) enum Node {
    Token(Kind),
    /// An identifier or a soft keyword.
    Name,
    Any,
    /// An index into [`Grammar::rules`].
    Rule(usize),
    /// An alternative that only the second pass tries.
    SecondPass(usize),
    Sequence(Vec<Node>),
    Choice(Vec<Node>),
    Optional(Box<Node>),
    Repeat {
        item: Box<Node>,
        is_required: bool,
    },
    Lookahead {
        item: Box<Node>,
        must_match: bool,
    },
    Tagged(Tag, Box<Node>),
    Cut,
    /// Holds if the minor version that is asked for is less than this.
    Before(i32),
    Action(Action),
    Raise(String, Manner),
}

type Piece = Pair<'static, Meta>;

impl Grammar {
    fn read(text: &'static str) -> Self {
        let definitions: Vec<Vec<Piece>> = meta::parse(Meta::grammar_rules, text)
            .unwrap_or_else(|error| panic!("the grammar of errors is malformed: {error}"))
            .filter(|piece| piece.as_rule() == Meta::grammar_rule)
            .map(|definition| definition.into_inner().collect())
            .collect();
        let reader = Reader { names: definitions.iter().map(|parts| parts[0].as_str()).collect() };
        let rules: Vec<Rule> = definitions.iter().map(|parts| reader.rule(parts)).collect();
        Self { first_tokens: [false, true].map(|pass| first_tokens(&rules, pass)), rules }
    }

    pub fn index_of(&self, name: &str) -> usize {
        self.rules.iter().position(|rule| rule.name == name).expect("the grammar has this rule")
    }
}

struct Reader {
    names: Vec<&'static str>,
}

impl Reader {
    fn rule(&self, parts: &[Piece]) -> Rule {
        let has = |wanted| parts.iter().any(|part| part.as_rule() == wanted);
        let name = parts[0].as_str();
        Rule {
            name,
            body: self.expression(&parts[parts.len() - 2]),
            is_memoised: has(Meta::atomic_modifier),
            shares_tags: has(Meta::silent_modifier),
            suspends_invalid_rules: name.ends_with("_without_invalid"),
        }
    }

    fn expression(&self, expression: &Piece) -> Node {
        let parts: Vec<Piece> = expression.clone().into_inner().collect();
        let alternatives = parts.split(|part| part.as_rule() == Meta::choice_operator);
        let alternatives = alternatives.map(|parts| {
            let terms = parts.iter().filter(|part| part.as_rule() == Meta::term);
            match join(terms.map(|term| self.term(term)).collect(), Node::Sequence) {
                Node::Rule(index) if self.names[index].starts_with("invalid_") => {
                    Node::SecondPass(index)
                }
                node => node,
            }
        });
        join(alternatives.collect(), Node::Choice)
    }

    /// Postfix operators bind most tightly, then prefix operators, and then the tag.
    fn term(&self, term: &Piece) -> Node {
        let parts: Vec<Piece> = term.clone().into_inner().collect();
        let (index, operand) = (parts.iter().enumerate())
            .find_map(|(index, part)| Some((index, self.operand(part)?)))
            .expect("a term has an operand");
        parts[index + 1..].iter().chain(parts[..index].iter().rev()).fold(operand, apply_operator)
    }

    fn operand(&self, piece: &Piece) -> Option<Node> {
        let text = piece.as_str();
        Some(match piece.as_rule() {
            Meta::expression => self.expression(piece),
            Meta::identifier => self.identifier(text),
            Meta::insensitive_string => {
                Node::Raise(text[2..text.len() - 1].replace("\\\"", "\""), Manner::Plain)
            }
            Meta::string => {
                let spelling = text.trim_matches('"').as_bytes();
                Node::Token(Kind::of_operator(spelling).unwrap_or_else(|| Kind::of_word(spelling)))
            }
            _ => return None,
        })
    }

    fn identifier(&self, name: &str) -> Node {
        let version = name.strip_prefix("BEFORE_3_").and_then(|minor| minor.parse().ok());
        match name {
            "NAME" => Node::Name,
            "ANY" => Node::Any,
            "CUT" => Node::Cut,
            "SOFT_KEYWORD" => {
                let keywords = [Kind::Case, Kind::Match, Kind::Type, Kind::Underscore];
                Node::Choice(keywords.map(Node::Token).into())
            }
            _ => (self.names.iter().position(|rule| *rule == name).map(Node::Rule))
                .or_else(|| Kind::named(name).map(Node::Token))
                .or_else(|| actions::named(name).map(Node::Action))
                .or_else(|| version.map(Node::Before))
                .unwrap_or_else(|| panic!("the grammar of errors does not define `{name}`")),
        }
    }
}

fn join(mut nodes: Vec<Node>, several: fn(Vec<Node>) -> Node) -> Node {
    if nodes.len() == 1 { nodes.remove(0) } else { several(nodes) }
}

fn apply_operator(node: Node, operator: &Piece) -> Node {
    match (operator.as_str(), node) {
        ("?", item) => Node::Optional(item.into()),
        (sign @ ("*" | "+"), item) => Node::Repeat { item: item.into(), is_required: sign == "+" },
        (sign @ ("&" | "!"), item) => {
            Node::Lookahead { item: item.into(), must_match: sign == "&" }
        }
        ("#at", item) => Node::Tagged(Tag::At, item.into()),
        ("#from", item) => Node::Tagged(Tag::From, item.into()),
        ("#to", item) => Node::Tagged(Tag::To, item.into()),
        ("#keyword", item) => Node::Tagged(Tag::Keyword, item.into()),
        ("#item", item) => Node::Tagged(Tag::Item, item.into()),
        ("#indentation", Node::Raise(message, _)) => Node::Raise(message, Manner::Indentation),
        ("#next_token", Node::Raise(message, _)) => Node::Raise(message, Manner::NextToken),
        ("#last_character", Node::Raise(message, _)) => Node::Raise(message, Manner::LastCharacter),
        (")" | "(" | "=", node) => node,
        (other, _) => panic!("the grammar of errors cannot use `{other}`"),
    }
}
