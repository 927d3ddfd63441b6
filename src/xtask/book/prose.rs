//! Expands a written page: its directives, its examples, and the names that become links.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd, TextMergeWithOffset};
use regex_lite::{Captures, Regex};

use super::atlas::{Atlas, BYTECODES, Source};
use super::figures::{self, Example};
use super::html::{self, MARKDOWN, ROOT};
use super::items::Item;
use super::names::{self, Names};
use super::{WRITTEN, links, opcodes, references};
use crate::project;

/// The project's documents that the book includes, and their pages.
const DOCUMENTS: [(&str, &str); 2] = [
    ("spec/known-differences.md", "known-differences.md"),
    ("docs/scoreboard.md", "scoreboard.md"),
];

/// An example, and the record that follows it.
static EXAMPLE: LazyLock<Regex> = LazyLock::new(|| {
    html::regex(r"(?ms)\A```python([^\n]*)\n(.*?)^```\n*(?:```output\n(.*?)^```)?")
});

#[derive(Default)]
pub struct Report {
    /// The page, and what is wrong with it.
    pub faults: BTreeSet<(String, String)>,
    pub unknown_names: BTreeSet<String>,
    pub readings: usize,
    pub examples: usize,
}

impl Report {
    pub fn add(&mut self, page: &str, fault: String) {
        self.faults.insert((page.to_owned(), fault));
    }

    pub fn lines(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let faults = self.faults.iter().filter(|(page, _)| is_wanted(page));
        faults.map(|(page, fault)| format!("{WRITTEN}/{page}: {fault}\n")).collect()
    }
}

pub struct Prose<'a> {
    atlas: &'a Atlas<'a>,
    names: &'a Names<'a>,
    path: &'a str,
    /// The words of the page's examples and their records, which its prose may use.
    own_words: HashSet<&'a str>,
    /// The symbols that have been linked since the last heading. Each is linked once.
    pub linked: HashSet<String>,
    pub report: &'a mut Report,
}

/// Where an event stands.
#[derive(Default)]
struct Within {
    heading_or_link: usize,
    struck: bool,
}

impl<'a> Prose<'a> {
    pub fn new(
        atlas: &'a Atlas<'a>,
        names: &'a Names<'a>,
        path: &'a str,
        text: &'a str,
        report: &'a mut Report,
    ) -> Self {
        let own_words = text.split("\n```").skip(1).step_by(2).flat_map(names::words).collect();
        Self { atlas, names, path, own_words, linked: HashSet::new(), report }
    }

    pub fn fault(&mut self, fault: String) {
        self.report.add(self.path, fault);
    }

    /// The C file that the page is about, if it is about one.
    fn file(&self) -> &'a str {
        self.path.trim_end_matches(".md")
    }

    pub fn expand(&mut self, text: &str) -> String {
        let (mut page, mut done, mut within) = (String::new(), 0, Within::default());
        let events = Parser::new_ext(text, MARKDOWN).into_offset_iter();
        for (event, mut range) in TextMergeWithOffset::new(events) {
            if range.start < done {
                continue;
            }
            let replacement = self.visit(event, text, &mut range, &mut within);
            let replacement = replacement.unwrap_or_else(|error| {
                self.fault(format!("{error:#}"));
                Some(String::new())
            });
            if let Some(replacement) = replacement {
                page += &text[done..range.start];
                page += &replacement;
                done = range.end;
            }
        }
        page + &text[done..]
    }

    /// Returns what replaces the text of `range`, which it may extend.
    fn visit(
        &mut self,
        event: Event<'_>,
        text: &str,
        range: &mut Range<usize>,
        within: &mut Within,
    ) -> Result<Option<String>> {
        let source = &text[range.clone()];
        match event {
            Event::Start(Tag::Paragraph) if source.starts_with("{{#") => {
                let lines = source.lines().map(|line| self.directive(line));
                return lines.collect::<Result<_>>().map(Some);
            }
            Event::Start(Tag::CodeBlock(kind)) => return self.block(&kind, text, range).map(Some),
            Event::Start(Tag::Heading { .. }) => {
                self.linked.clear();
                within.heading_or_link += 1;
            }
            Event::Start(Tag::Link { .. }) => within.heading_or_link += 1,
            Event::End(TagEnd::Heading(_) | TagEnd::Link) => within.heading_or_link -= 1,
            Event::Start(Tag::Strikethrough) => within.struck = true,
            Event::End(TagEnd::Strikethrough) => within.struck = false,
            Event::Text(words) if words.contains("{{#") => {
                bail!("a directive needs a paragraph of its own: {words}")
            }
            Event::Text(words) => self.check_names(&words, false),
            Event::Code(name) if within.struck && self.atlas.index.defines(&name) => {
                bail!("`{name}` is struck out, but CPython defines it")
            }
            Event::Code(code) if !within.struck => {
                self.check_names(&code, true);
                let url = self.url_of(&code)?.filter(|_| within.heading_or_link == 0);
                let url = url.filter(|_| self.linked.insert(code.to_string()));
                return Ok(url.map(|url| html::link(&url, source)));
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn check_names(&mut self, text: &str, is_code: bool) {
        for name in names::words(text).filter(|word| names::looks_like_symbol(word, is_code)) {
            if !self.names.contains(name) && !self.own_words.contains(name) {
                self.fault(format!(
                    "`{name}` does not exist in CPython, the Rust or the page's examples"
                ));
                self.report.unknown_names.insert(name.to_owned());
            }
        }
    }

    /// The page that explains an opcode, a C symbol or a C file.
    fn url_of(&self, code: &str) -> Result<Option<String>> {
        let Self { atlas, .. } = self;
        if code.ends_with(".c") && code.len() > 3 && !code.contains([' ', '*']) {
            let is_meant = |file: &&String| {
                file.strip_suffix(code).is_some_and(|it| it.is_empty() || it.ends_with('/'))
            };
            let file = atlas.index.files.keys().find(is_meant);
            let file = file.with_context(|| format!("CPython has no file {code}"))?.as_str();
            let url = match atlas.rows.contains_key(file) {
                true => format!("{ROOT}{file}.html"),
                false => atlas.upstream(file),
            };
            return Ok((file != self.file()).then_some(url));
        }
        if atlas.opcodes.contains_key(code) && self.file() != BYTECODES {
            return Ok(Some(format!("{ROOT}opcodes.html#{code}")));
        }
        let home =
            atlas.home_of(code, self.file()).filter(|_| names::looks_like_symbol(code, true));
        Ok(home.map(|file| format!("{ROOT}{file}.html#{code}")))
    }

    fn block(
        &mut self,
        kind: &CodeBlockKind<'_>,
        text: &str,
        range: &mut Range<usize>,
    ) -> Result<String> {
        let source = &text[range.clone()];
        if matches!(kind, CodeBlockKind::Fenced(info) if ["text", "sh"].contains(&&**info)) {
            self.check_names(source, false);
            return Ok(source.to_owned());
        }
        let opening = source.lines().take(2).collect::<Vec<_>>().join(" ");
        let found = EXAMPLE.captures(&text[range.start..]).with_context(|| {
            format!("a block is `python`, `text` or `sh`, since Rust is included and C is linked: {opening}")
        })?;
        range.end = range.start + found[0].len();
        let record =
            found.get(3).with_context(|| format!("an example has no record: {opening}"))?;
        let view: Vec<&str> = found[1].split_whitespace().collect();
        self.report.examples += 1;
        let example = Example { view: &view, program: &found[2], record: record.as_str() };
        Ok(figures::render(self.atlas, &example)? + "\n\n")
    }

    fn directive(&mut self, line: &str) -> Result<String> {
        let inside = line.strip_prefix("{{#").and_then(|it| it.strip_suffix("}}"));
        match inside.and_then(|it| it.split_once(' ')) {
            Some(("rust", request)) => {
                let (source, item) = self.atlas.find_item(request, self.file())?;
                Ok(excerpt(source, item))
            }
            Some(("include", path)) => self.include(path),
            Some(("generate", "opcodes")) => Ok(opcodes::reference(self.atlas, self.report)),
            Some(("generate", name)) => references::generate(self.atlas, name),
            _ => bail!("{line} is not a directive"),
        }
    }

    /// One of the project's documents. A link to another leads to its page, or if it has none,
    /// becomes that document's path.
    fn include(&self, path: &str) -> Result<String> {
        static LINK: LazyLock<Regex> =
            LazyLock::new(|| html::regex(r"\[([^\]]+)\]\(([^)#:]+)(#[^)]*)?\)"));
        let text = project::read(&self.atlas.project.root.join(path))?;
        let relink = |link: &Captures<'_>| {
            let target = links::resolve(path, &link[2]).unwrap_or_default();
            match DOCUMENTS.iter().find(|(document, _)| *document == target) {
                Some((_, page)) => format!("[{}]({page})", &link[1]),
                None if link[1].contains('.') => format!("`{target}`"),
                None => format!("{} (`{target}`)", &link[1]),
            }
        };
        Ok(LINK.replace_all(&text, relink).into_owned())
    }
}

fn excerpt(source: &Source<'_>, item: &Item) -> String {
    let place = html::link(
        &format!("{}#L{}", source.url(), item.line + 1),
        &html::unindexed(&format!("src/{}", source.path)),
    );
    let code = html::listing("rust", &html::unindexed(&item.excerpt(&source.lines)));
    format!("<div class=\"caption\">{place}</div>\n\n{code}\n\n")
}
