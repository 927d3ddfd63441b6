//! Holds the two grammars to one language.
//!
//! Sources are derived at random from the grammar of errors, without regard to its lookaheads and
//! with a token changed now and then, so that many fall just outside the language.

use std::rc::Rc;

use quickcheck::Gen;

use super::grammar::{GRAMMAR, Node};
use super::{Walker, start_rule};
use crate::ast::Text;
use crate::host::{Category, ErrorClass, Host, HostError, HostResult, Warned};
use crate::lexer::Tokenizer;
use crate::options::{Mode, Options};
use crate::pegen::Parser;
use crate::token::Kind;

/// Enough of a host for ASCII sources without escapes.
struct PlainHost;

#[rustfmt::skip]
impl Host for PlainHost {
    fn filename(&self) -> String { "<test>".into() }
    fn program_text(&self, _: i32, _: Option<&str>) -> Option<String> { None }
    fn read_line(&self, _: bool) -> HostResult<Vec<u8>> { Ok(Vec::new()) }
    fn read_lines_from(&self, _: &[u8], _: &str) -> HostResult<()> { Ok(()) }
    fn decode(&self, bytes: &[u8], _: &str) -> HostResult<String> { Ok(String::from_utf8_lossy(bytes).into()) }
    fn unescape_str(&self, body: &[u8]) -> HostResult<Text> { Ok(Text::from_utf8_lossy(body)) }
    fn unescape_bytes(&self, body: &[u8]) -> HostResult<Vec<u8>> { Ok(body.into()) }
    fn describe(&self, _: &HostError) -> Option<(ErrorClass, String)> { None }
    fn warn(&self, _: Category, _: &str, _: i32) -> HostResult<Warned> { Ok(Warned::Passed) }
    fn is_identifier_char(&self, _: char, _: bool) -> bool { false }
    fn is_printable(&self, _: char) -> bool { true }
    fn is_space(&self, character: char) -> bool { character == ' ' }
    fn normalize(&self, name: &str) -> HostResult<Text> { Ok(name.into()) }
    fn int_max_str_digits(&self) -> usize { 0 }
    fn is_stack_exhausted(&self) -> bool { false }
    fn check_room(&self, _: usize) -> HostResult<()> { Ok(()) }
}

const STRAYS: &str =
    "( ) [ ] { } , : ; . = := * ** / - | ! -> x _ 1 'a' if else for in as not lambda yield await";

struct Deriver {
    random: Gen,
    source: String,
    indent: usize,
    /// How many more rules may take any alternative. After that the shortest are taken.
    budget: usize,
    /// For each rule, how deep its shallowest derivation is.
    heights: Vec<usize>,
}

impl Deriver {
    fn new(seed: u64) -> Self {
        let random = Gen::from_size_and_seed(0, seed);
        let heights = vec![usize::MAX; GRAMMAR.rules.len()];
        let mut this = Self { random, source: String::new(), indent: 0, budget: 0, heights };
        for _ in &GRAMMAR.rules {
            this.heights = GRAMMAR.rules.iter().map(|rule| this.height(&rule.body)).collect();
        }
        this
    }

    fn height(&self, node: &Node) -> usize {
        match node {
            Node::Rule(index) => self.heights[*index].saturating_add(1),
            Node::SecondPass(_) | Node::Raise(..) => usize::MAX,
            Node::Sequence(items) => items.iter().map(|it| self.height(it)).max().unwrap_or(0),
            Node::Choice(items) => items.iter().map(|it| self.height(it)).min().unwrap_or(0),
            Node::Tagged(_, item) | Node::Repeat { item, is_required: true } => self.height(item),
            _ => 0,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.random.choose(choices).expect("there is a choice")
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.pick(&Vec::from_iter(0..odds)) == 0
    }

    fn source(&mut self, mode: Mode) -> String {
        (self.indent, self.budget) = (0, self.pick(&[30, 100, 300]));
        self.derive(&Node::Rule(GRAMMAR.index_of(start_rule(mode))), 0);
        std::mem::take(&mut self.source)
    }

    fn derive(&mut self, node: &Node, depth: usize) {
        let is_free = self.budget > 0 && depth < 60;
        match node {
            Node::Token(kind) => self.write_token(*kind),
            Node::Name => self.write_one_of("x x x r print match case type _"),
            Node::Rule(index) => {
                self.budget = self.budget.saturating_sub(1);
                self.derive(&GRAMMAR.rules[*index].body, depth + 1);
            }
            Node::Sequence(items) => items.iter().for_each(|item| self.derive(item, depth)),
            Node::Choice(items) => {
                let limit =
                    if is_free && self.one_in(2) { usize::MAX - 1 } else { self.height(node) };
                let possible: Vec<_> = items.iter().filter(|it| self.height(it) <= limit).collect();
                let chosen = self.pick(&possible);
                self.derive(chosen, depth);
            }
            Node::Tagged(_, item) => self.derive(item, depth),
            Node::Repeat { item, is_required } => {
                let extra = is_free && self.one_in(if depth < 3 { 1 } else { 10 });
                (0..usize::from(*is_required) + usize::from(extra))
                    .for_each(|_| self.derive(item, depth));
            }
            Node::Optional(item) if is_free && self.height(item) < usize::MAX && self.one_in(3) => {
                self.derive(item, depth);
            }
            _ => {}
        }
    }

    fn write_token(&mut self, kind: Kind) {
        match kind {
            Kind::EndMarker | Kind::TypeComment => {}
            Kind::Newline => self.source.push('\n'),
            Kind::Indent => self.indent += 1,
            Kind::Dedent => self.indent -= 1,
            Kind::Number => self.write_one_of("1 1.5 2j"),
            Kind::String => self.write_one_of("'a' 'a' 'a' b'a'"),
            Kind::FStringStart => self.write("f\""),
            Kind::TStringStart => self.write("t\""),
            Kind::FStringEnd | Kind::TStringEnd => self.write("\""),
            Kind::FStringMiddle | Kind::TStringMiddle => self.write("m"),
            _ => self.write(&String::from_utf8_lossy(kind.spelling())),
        }
    }

    fn write_one_of(&mut self, words: &str) {
        let word = self.pick(&words.split(' ').collect::<Vec<_>>());
        self.write(word);
    }

    fn write(&mut self, word: &str) {
        if self.source.is_empty() || self.source.ends_with('\n') {
            self.source += &" ".repeat(self.indent);
        }
        if self.one_in(80) {
            self.write_one_of(STRAYS);
        }
        if !self.one_in(80) {
            self.source += word;
            self.source += if word == "!" { "" } else { " " };
        }
    }
}

#[test]
fn both_grammars_accept_the_same_sources() {
    const SOURCES: usize = 30_000;

    let seed = std::env::var("PYSPEC_SEED").map_or(314, |seed| seed.parse().expect("a number"));
    let (mut deriver, mut accepted) = (Deriver::new(seed), 0);
    for _ in 0..SOURCES {
        let mode = deriver.pick(&[Mode::File, Mode::File, Mode::File, Mode::Eval, Mode::FuncType]);
        let source = deriver.source(mode);
        let parser = || {
            let text = source.as_bytes();
            let tokenizer = Tokenizer::from_utf8(Rc::new(PlainHost), text, mode == Mode::File);
            Parser::new(tokenizer, mode, Options::default())
        };
        let by_errors = matches!(Walker::new(&mut parser()).parse(), Ok(true));
        let by_builder = matches!(parser().parse_quietly(), Ok(Some(_)));
        assert_eq!(by_errors, by_builder, "seed {seed}, {mode:?}:\n{source}");
        assert_eq!(parser().check_syntax().is_ok(), by_errors, "seed {seed}:\n{source}");
        accepted += usize::from(by_errors);
    }
    let balanced = SOURCES / 4..SOURCES * 3 / 4;
    assert!(balanced.contains(&accepted), "{accepted} of {SOURCES} sources were valid");
}
