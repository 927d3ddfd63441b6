//! Reads the files in `rules/`. `docs/fuzzing.md` describes their notation.
//!
//! The files are part of the program, so a fault in one is a panic.

use std::collections::{BTreeSet, HashMap};

use super::Profile;
use super::words::{is_word, pieces};
use crate::features::is_builtin;
use crate::header::{Level, Version};

pub const INDENT: usize = 4;

/// An index into [`Grammar::rules`].
pub type RuleId = usize;

#[derive(Default)]
pub struct Rule {
    /// Rules of one group contain each other, and their depth is limited together.
    pub group: Option<&'static str>,
    /// In a rule with a group, the first leads no deeper.
    pub productions: Vec<Production>,
    /// Indices of productions, each as often as its weight says.
    pub lottery: Vec<usize>,
}

#[derive(Default)]
pub struct Production {
    pub places: Vec<Place>,
    pub parts: Vec<Part>,
}

/// Where a production may stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Where `break` may.
    Loop,
    /// Where `return` may.
    Function,
    /// Where `return` may have a value.
    Returning,
    Generator,
    Async,
    Sync,
    OutsideClass,
}

pub enum Part {
    Text(String),
    /// Starts a line, this much deeper than the one on which the production began.
    Line(usize),
    Rule(RuleId),
    Repeat {
        rule: RuleId,
        counts: Vec<usize>,
        separator: Separator,
    },
    /// A number that the program has not used.
    Id,
    /// A fresh variable of a rough type.
    New(&'static str),
    Variable(&'static str, Lookup),
    Let(&'static str, Vec<Part>),
    Bound(&'static str),
}

#[derive(Clone, Copy)]
pub enum Separator {
    Line,
    Comma,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lookup {
    Visible,
    /// Among those of the innermost function.
    Own,
    Latest,
}

/// The rules, without the productions that a profile leaves out.
#[derive(Default)]
pub struct Grammar {
    pub rules: Vec<Rule>,
    ids: HashMap<&'static str, RuleId>,
    /// The builtins that the productions name.
    pub builtins: BTreeSet<String>,
    /// The words of the productions that may be attributes of built-in objects.
    pub attributes: BTreeSet<String>,
}

impl Grammar {
    pub fn new(files: impl IntoIterator<Item = &'static str>, profile: &Profile) -> Self {
        let mut reader = Reader { grammar: Self::default(), profile, is_left_out: false };
        let mut defined = BTreeSet::new();
        for (head, body) in files.into_iter().flat_map(definitions) {
            let (name, group) = head.split_once(" ~").map_or((head, None), |it| (it.0, Some(it.1)));
            assert!(defined.insert(name), "the rule `{name}` is defined twice");
            let rule = Rule { group, ..reader.rule(body) };
            let id = reader.id(name);
            reader.grammar.rules[id] = rule;
        }
        let undefined = reader.grammar.ids.keys().find(|name| !defined.contains(*name));
        assert_eq!(undefined, None, "a rule is not defined");
        reader.grammar
    }

    pub fn id(&self, name: &str) -> RuleId {
        self.ids[name]
    }
}

/// The lines of each production of a rule.
type Body = Vec<Vec<&'static str>>;

/// The head and the body of each rule in a file.
pub fn definitions(file: &'static str) -> Vec<(&'static str, Body)> {
    let mut found: Vec<(&str, Body)> = Vec::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let body = found.last_mut().map(|(_, body)| body);
        if let Some(first) = line.strip_prefix("  |") {
            body.expect(line).push(vec![first.strip_prefix(' ').unwrap_or(first)]);
        } else if let Some(next) = line.strip_prefix("    ") {
            body.and_then(|it| it.last_mut()).expect(line).push(next);
        } else {
            let (head, only) = line.split_once(':').expect(line);
            found.push((head, only.strip_prefix(' ').map(|it| vec![it]).into_iter().collect()));
        }
    }
    found
}

struct Reader<'a> {
    grammar: Grammar,
    profile: &'a Profile,
    /// Whether the profile rules out the production that is being read.
    is_left_out: bool,
}

impl Reader<'_> {
    fn id(&mut self, name: &'static str) -> RuleId {
        let Grammar { rules, ids, .. } = &mut self.grammar;
        *ids.entry(name).or_insert_with(|| {
            rules.push(Rule::default());
            rules.len() - 1
        })
    }

    fn rule(&mut self, body: Body) -> Rule {
        let (mut rule, outer) = (Rule::default(), self.is_left_out);
        for mut lines in body {
            self.is_left_out = false;
            let (mut production, mut weight) = (Production::default(), 1);
            while let Some(tagged) = lines[0].strip_prefix('?') {
                let tag;
                (tag, lines[0]) = tagged.split_once(' ').unwrap_or((tagged, ""));
                match tag.parse() {
                    Ok(number) => weight = number,
                    Err(_) => production.places.extend(self.condition(tag)),
                }
            }
            self.lines(&lines, &mut production.parts);
            if !self.is_left_out {
                rule.lottery.extend(std::iter::repeat_n(rule.productions.len(), weight));
                rule.productions.push(production);
            }
        }
        self.is_left_out = outer;
        rule
    }

    /// A tag about the profile is settled at once. One about the place is returned.
    fn condition(&mut self, tag: &str) -> Option<Place> {
        self.is_left_out |= match tag {
            "loop" => return Some(Place::Loop),
            "function" => return Some(Place::Function),
            "returning" => return Some(Place::Returning),
            "generator" => return Some(Place::Generator),
            "async" => return Some(Place::Async),
            "sync" => return Some(Place::Sync),
            "outside_class" => return Some(Place::OutsideClass),
            "language" => self.profile.level != Level::Language,
            "detail" => self.profile.level != Level::Detail,
            _ => self.profile.target < tag.parse::<Version>().expect(tag),
        };
        None
    }

    fn lines(&mut self, lines: &[&'static str], parts: &mut Vec<Part>) {
        let mut has_begun = false;
        for line in lines {
            if let Some(binding) = line.trim_start().strip_prefix("$let ") {
                let (name, template) = binding.split_once(" = ").expect(line);
                let mut value = Vec::new();
                self.template(template, &mut value);
                parts.push(Part::Let(name, value));
                continue;
            }
            let text = if has_begun { line.trim_start() } else { line };
            let depth = line.len() - text.len();
            if std::mem::replace(&mut has_begun, true) {
                parts.push(Part::Line(depth));
            }
            self.line(text, depth, parts);
        }
    }

    fn line(&mut self, text: &'static str, depth: usize, parts: &mut Vec<Part>) {
        let (before, template, after) = match text.split_at_checked(4) {
            Some((">>> ", expression)) => ("print([", expression, "])"),
            Some(("!!! ", statement)) => ("", statement, ""),
            _ => return self.template(text, parts),
        };
        let can_catch = !self.profile.missing.contains("exceptions");
        if can_catch {
            parts.extend([Part::Text("try:".into()), Part::Line(depth + INDENT)]);
        }
        parts.push(Part::Text(before.into()));
        self.template(template, parts);
        parts.push(Part::Text(after.into()));
        if can_catch {
            parts.extend([Part::Line(depth), Part::Rule(self.id("report"))]);
        }
    }

    fn template(&mut self, mut rest: &'static str, parts: &mut Vec<Part>) {
        while let Some(start) = rest.find(['$', '`']) {
            self.text(&rest[..start], parts);
            let (part, after) = match rest[start..].split_at(1) {
                ("$", reference) => self.reference(reference),
                (_, choice) => self.choice(choice),
            };
            parts.push(part);
            rest = after;
        }
        self.text(rest, parts);
    }

    fn text(&mut self, text: &str, parts: &mut Vec<Part>) {
        // What opens a production may follow a dot in another.
        let mut before = ["", if parts.is_empty() { "." } else { "" }];
        for piece in pieces(text) {
            if is_word(piece) && before[1] == "." && before[0] != "self" {
                self.is_left_out |= self.profile.lacks("attribute", piece);
                self.grammar.attributes.insert(piece.into());
            }
            let is_name = matches!(before, ["", "."]) || !matches!(before[1], "." | "\"" | "'");
            if is_word(piece) && is_name && is_builtin(piece) {
                self.is_left_out |= self.profile.lacks("builtin", piece);
                self.grammar.builtins.insert(piece.into());
            }
            before = [before[1], piece];
        }
        if !text.is_empty() {
            parts.push(Part::Text(text.replace(r"\|", "|")));
        }
    }

    /// Reads what follows an opening backtick.
    fn choice(&mut self, text: &'static str) -> (Part, &'static str) {
        let (inside, rest) = text.split_once('`').expect(text);
        let mut is_escaped = false;
        let alternatives = inside.split(|character| {
            let is_bar = character == '|' && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            is_bar
        });
        let rule = self.rule(alternatives.map(|it| vec![it]).collect());
        self.grammar.rules.push(rule);
        (Part::Rule(self.grammar.rules.len() - 1), rest)
    }

    /// Reads what follows a dollar sign.
    fn reference(&mut self, text: &'static str) -> (Part, &'static str) {
        let (name, rest) = match text.strip_prefix('{') {
            Some(braced) => braced.split_once('}').expect(text),
            None => text.split_at(pieces(text).next().expect(text).len()),
        };
        let call = rest.strip_prefix('(').and_then(|it| it.split_once(')'));
        match (name, call) {
            ("id", _) => (Part::Id, rest),
            ("new", Some((kind, rest))) => (Part::New(kind), rest),
            ("var", Some((kind, rest))) => (Part::Variable(kind, Lookup::Visible), rest),
            ("own", Some((kind, rest))) => (Part::Variable(kind, Lookup::Own), rest),
            ("last", Some((kind, rest))) => (Part::Variable(kind, Lookup::Latest), rest),
            ("lines", Some((arguments, rest))) => (self.repeat(arguments, Separator::Line), rest),
            ("items", Some((arguments, rest))) => (self.repeat(arguments, Separator::Comma), rest),
            ("run", Some((arguments, rest))) => (self.repeat(arguments, Separator::Nothing), rest),
            _ if name.starts_with(|it: char| it.is_ascii_uppercase()) => (Part::Bound(name), rest),
            _ => (Part::Rule(self.id(name)), rest),
        }
    }

    fn repeat(&mut self, arguments: &'static str, separator: Separator) -> Part {
        let [name, least, most] =
            arguments.split(", ").collect::<Vec<_>>().try_into().expect(arguments);
        let [least, most] = [least, most].map(|count| count.parse::<usize>().expect(arguments));
        Part::Repeat { rule: self.id(name), counts: (least..=most).collect(), separator }
    }
}
