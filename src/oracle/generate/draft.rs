//! Writes a program by expanding rules at random.
//!
//! Scopes are read off the text so far, as Python reads them: a line lies within the nearest line
//! above it that has a smaller indent. So the rules need not declare their blocks, and undoing a
//! production that turns out not to fit is only a matter of cutting the text.

use std::fmt::Write;

use quickcheck::Gen;

use super::grammar::{Grammar, Lookup, Part, Place, Production, RuleId, Separator};

/// How many productions of a rule are tried before it is given up.
const TRIES: usize = 12;
/// How many productions a program may try in all.
const FUEL: usize = 20_000;
/// Whether a rule takes its first production, by how many of its group enclose it.
const STOPS: [&[bool]; 4] = [&[false], &[false, true], &[false, true, true, true, true], &[true]];

struct Line {
    /// Where its text begins, after the indent.
    start: usize,
    indent: usize,
}

struct Variable {
    kind: &'static str,
    number: usize,
    line: usize,
}

/// Each method that returns an `Option` gives `None` when what it was asked to write does not fit.
pub struct Draft<'a> {
    grammar: &'a Grammar,
    random: &'a mut Gen,
    /// The most that a repetition adds to its least count.
    size: usize,
    text: String,
    lines: Vec<Line>,
    variables: Vec<Variable>,
    bindings: Vec<(&'static str, String)>,
    open_groups: Vec<&'static str>,
    last_id: usize,
    fuel: usize,
}

impl<'a> Draft<'a> {
    pub fn new(grammar: &'a Grammar, random: &'a mut Gen, size: usize) -> Self {
        Self {
            grammar,
            random,
            size,
            text: String::new(),
            lines: vec![Line { start: 0, indent: 0 }],
            variables: Vec::new(),
            bindings: Vec::new(),
            open_groups: Vec::new(),
            last_id: 0,
            fuel: FUEL,
        }
    }

    pub fn with(mut self, name: &'static str, text: String) -> Self {
        self.bindings.push((name, text));
        self
    }

    /// The lines that a rule expands to.
    pub fn write(mut self, rule: &str) -> Option<String> {
        self.rule(self.grammar.id(rule))?;
        self.new_line(0);
        Some(self.text)
    }

    fn rule(&mut self, id: RuleId) -> Option<()> {
        let rule = &self.grammar.rules[id];
        let Some(group) = rule.group else {
            return self.one_of(&rule.productions, &rule.lottery);
        };
        let depth = self.open_groups.iter().filter(|&&open| open == group).count();
        let stops = *self.random.choose(STOPS[depth.min(STOPS.len() - 1)])?;
        self.open_groups.push(group);
        let written = self.one_of(&rule.productions, if stops { &[0] } else { &rule.lottery });
        self.open_groups.pop();
        written
    }

    fn one_of(&mut self, productions: &[Production], lottery: &[usize]) -> Option<()> {
        for _ in 0..if lottery.len() == 1 { 1 } else { TRIES } {
            self.fuel = self.fuel.checked_sub(1)?;
            let production = productions.get(*self.random.choose(lottery)?)?;
            if production.places.iter().all(|&place| self.is_in(place))
                && self.attempt(&production.parts)
            {
                return Some(());
            }
        }
        None
    }

    /// Writes all of the parts or none.
    fn attempt(&mut self, parts: &[Part]) -> bool {
        let (text, lines) = (self.text.len(), self.lines.len());
        let (variables, bindings) = (self.variables.len(), self.bindings.len());
        let fits = self.parts(parts).is_some();
        self.bindings.truncate(bindings);
        if !fits {
            self.text.truncate(text);
            self.lines.truncate(lines);
            self.variables.truncate(variables);
        }
        fits
    }

    fn parts(&mut self, parts: &[Part]) -> Option<()> {
        let indent = self.indent();
        for part in parts {
            match part {
                Part::Text(text) => self.text.push_str(text),
                Part::Line(depth) => self.new_line(indent + depth),
                Part::Rule(id) => self.rule(*id)?,
                Part::Repeat { rule, counts, separator } => {
                    self.repeat(*rule, counts, *separator)?
                }
                Part::Id => _ = self.name("", None),
                Part::New(kind) => {
                    let number = self.name(kind, None);
                    self.variables.push(Variable { kind, number, line: self.lines.len() - 1 });
                }
                Part::Variable(kind, lookup) => {
                    let numbers = self.visible(kind, *lookup);
                    let number = *self.random.choose(&numbers)?;
                    self.name(kind, Some(number));
                }
                Part::Let(name, value) => {
                    let start = self.text.len();
                    self.parts(value)?;
                    self.bindings.push((name, self.text.split_off(start)));
                }
                Part::Bound(name) => {
                    let (_, text) = self.bindings.iter().rfind(|(bound, _)| bound == name)?;
                    self.text.push_str(text);
                }
            }
        }
        Some(())
    }

    fn repeat(&mut self, rule: RuleId, counts: &[usize], separator: Separator) -> Option<()> {
        let indent = self.indent();
        for turn in
            0..*self.random.choose(&counts[..counts.len().min(self.size.saturating_add(1))])?
        {
            match separator {
                Separator::Line if turn > 0 => self.new_line(indent),
                Separator::Comma if turn > 0 => self.text.push_str(", "),
                _ => {}
            }
            self.rule(rule)?;
        }
        Some(())
    }

    /// Writes a prefix and a number, which is a fresh one unless it is given.
    fn name(&mut self, prefix: &str, number: Option<usize>) -> usize {
        let number = number.unwrap_or_else(|| {
            self.last_id += 1;
            self.last_id
        });
        _ = write!(self.text, "{prefix}{number}");
        number
    }

    fn indent(&self) -> usize {
        self.lines[self.lines.len() - 1].indent
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.text.push_str(&" ".repeat(indent));
        self.lines.push(Line { start: self.text.len(), indent });
    }

    /// The text of a line that is complete.
    fn line(&self, index: usize) -> &str {
        let next = &self.lines[index + 1];
        &self.text[self.lines[index].start..next.start - next.indent - 1]
    }

    /// The lines above this one that are not in a block which has ended, nearest first, each with
    /// whether it is the header of a block that is still open.
    fn open_lines(&self) -> impl Iterator<Item = (usize, bool)> {
        let mut least = self.indent();
        (0..self.lines.len() - 1).rev().filter_map(move |index| {
            let indent = self.lines[index].indent;
            let found = (indent <= least).then_some((index, indent < least));
            least = least.min(indent);
            found
        })
    }

    fn is_in(&self, place: Place) -> bool {
        let headers = self.open_lines().filter(|it| it.1).map(|(index, _)| self.line(index));
        let nearest = |openings: &[&str]| {
            let mut headers = headers;
            headers.find(|it| is_definition(it) || opens_with(it, openings)).unwrap_or_default()
        };
        const LOOPS: [&str; 3] = ["for ", "async for ", "while "];
        match place {
            Place::Loop => opens_with(nearest(&[LOOPS[0], LOOPS[1], LOOPS[2], "except*"]), &LOOPS),
            Place::Function => opens_with(nearest(&["except*"]), &["def ", "async def "]),
            Place::Returning => opens_with(nearest(&["except*"]), &["def ", "async def coroutine"]),
            Place::Generator => opens_with(nearest(&[]), &["def generator", "async def generator"]),
            Place::Async => nearest(&[]).starts_with("async "),
            Place::Sync => !nearest(&[]).starts_with("async "),
            Place::OutsideClass => !nearest(&[]).starts_with("class "),
        }
    }

    /// The numbers of the variables of a type that can be named here. A function is not visible in
    /// its own body, so none recurses. What any other header binds is visible only in its block.
    fn visible(&self, kind: &str, lookup: Lookup) -> Vec<usize> {
        let candidates: Vec<_> = self.variables.iter().filter(|it| it.kind == kind).collect();
        let mut numbers = Vec::new();
        if candidates.is_empty() {
            return numbers;
        }
        for (index, is_header) in self.open_lines() {
            let line = self.line(index);
            if is_header && is_definition(line) {
                if lookup == Lookup::Own {
                    break;
                }
            } else if is_header || is_definition(line) || !line.ends_with(':') {
                numbers.extend(candidates.iter().filter(|it| it.line == index).map(|it| it.number));
            }
        }
        if lookup == Lookup::Latest {
            numbers.truncate(1);
        }
        numbers
    }
}

fn is_definition(line: &str) -> bool {
    opens_with(line, &["def ", "async def ", "class "])
}

fn opens_with(line: &str, openings: &[&str]) -> bool {
    openings.iter().any(|opening| line.starts_with(opening))
}
