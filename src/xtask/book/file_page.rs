//! The page of one C file: its job, its Map, its Reading and its Notes.

use std::collections::BTreeSet;

use super::atlas::{self, Atlas, Case, Row, Source};
use super::captions::Captions;
use super::html;
use super::prose::Prose;
use crate::index::Symbol;
use crate::project;
use crate::status::{Kind, Status};

/// How many of a symbol's cases are named before the rest are folded away.
const CASES_SHOWN: usize = 2;

/// How many items stand for the Reading of a file that has no written one.
const ITEMS_SHOWN: usize = 6;

/// The parts of a written page.
#[derive(Default)]
struct Written<'a> {
    job: &'a str,
    reading: &'a str,
    notes: &'a str,
    not_mapped: &'a str,
}

impl<'a> Written<'a> {
    fn parse(text: &'a str, prose: &mut Prose<'_>) -> Self {
        let mut sections = text.split("\n## ");
        let mut written = Self { job: sections.next().unwrap_or_default(), ..Self::default() };
        for section in sections {
            match section.split_once('\n').unwrap_or((section, "")) {
                ("Reading", body) => written.reading = body,
                ("Notes", body) => written.notes = body,
                ("Not mapped", body) => written.not_mapped = body,
                (other, _) => prose.fault(format!("`{other}` is not Reading, Notes or Not mapped")),
            }
        }
        written
    }
}

struct FilePage<'a, 'p> {
    atlas: &'a Atlas<'a>,
    file: &'a str,
    rows: &'a [Row<'a>],
    prose: &'a mut Prose<'p>,
    /// The symbols that have a reading, which then has the symbol's anchor.
    read: BTreeSet<String>,
}

pub fn render(
    atlas: &Atlas<'_>,
    file: &str,
    text: &str,
    captions: &Captions,
    prose: &mut Prose<'_>,
) -> String {
    let written = Written::parse(text, prose);
    let mut page = FilePage { atlas, file, rows: &atlas.rows[file], prose, read: BTreeSet::new() };
    let (job, reading) = (page.job(written.job), page.readings(written.reading));
    let (map, unmapped) = (page.map(captions), page.unmapped(written.not_mapped, captions));
    let source =
        html::link(&atlas.upstream(file), &format!("The C file at v{}", atlas.index.version));
    let mut contents = String::new();
    for (symbol, title) in written.reading.lines().filter_map(reading_heading) {
        let symbol = symbol.split(',').next().unwrap_or_default();
        contents +=
            &format!("<li>{}</li>", html::link(&format!("#{symbol}"), &html::comment(title)));
    }
    format!(
        "# {}\n\n<p class=\"facts\">{source} · <a href=\"#map\">Map</a> · \
         <a href=\"#reading\">Reading</a> · <a href=\"#notes\">Notes</a></p>\n\n{job}\n\n\
         <ul class=\"contents\">{contents}</ul>\n\n## Map\n\n{map}{unmapped}\
         ## Reading\n\n{reading}\n\n## Notes\n\n{}",
        file.replace('_', "\\_"),
        page.notes(written.notes),
    )
}

/// The symbols and the title of `### symbol, symbol: Title`.
fn reading_heading(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("### ")?.split_once(": ")
}

/// Links to some cases, most of them folded away if there are many.
pub fn case_links(cases: &[&Case]) -> String {
    let links = |cases: &[&Case]| cases.iter().map(|it| it.link()).collect::<Vec<_>>().join(", ");
    match cases.split_at_checked(CASES_SHOWN).filter(|(_, rest)| rest.len() > 1) {
        Some((first, rest)) => format!(
            "{} <details><summary>{} more</summary>{}</details>",
            links(first),
            rest.len(),
            links(rest)
        ),
        None => links(cases),
    }
}

impl<'a> FilePage<'a, '_> {
    /// The Rust files that cite this one, its own module first.
    fn sources(&self) -> Vec<&'a Source<'a>> {
        let numbers: BTreeSet<usize> = self.rows.iter().map(|row| row.source).collect();
        let mut sources: Vec<_> = numbers.iter().map(|&it| &self.atlas.sources[it]).collect();
        sources.sort_by_key(|it| {
            (!atlas::is_module_of(it.path, self.file), !it.path.ends_with("/mod.rs"))
        });
        sources
    }

    fn job(&mut self, written: &str) -> String {
        if !written.trim().is_empty() {
            return self.prose.expand(written);
        }
        let source = self.sources()[0];
        let (link, purpose) = (html::name_link(&source.url(), source.path), source.purpose());
        format!("<p>Its counterpart is in {link}: {}</p>", html::comment(&purpose))
    }

    fn lines_link(&self, symbol: &Symbol) -> String {
        let lines = format!("{}–{}", symbol.lines.start(), symbol.lines.end());
        html::link(&self.atlas.upstream_lines(self.file, symbol), &html::unindexed(&lines))
    }

    fn map(&self, captions: &Captions) -> String {
        let (mut rows, mut anchors) = (String::new(), BTreeSet::new());
        for same in self.rows.chunk_by(|a, b| a.symbol == b.symbol) {
            let (symbol, name) = (same[0].symbol, same[0].symbol.name.as_str());
            // `pages.js` finds the symbols in the search index by this mark.
            let mut c = "<span hidden>§</span>".to_owned();
            c += &html::name_link(&self.atlas.upstream_lines(self.file, symbol), name);
            let is_read = self.read.contains(name);
            if is_read {
                c += &format!(" <a class=\"read\" href=\"#{name}\">reading</a>");
            }
            let rust: Vec<String> = same.iter().map(|row| self.atlas.rust_link(row)).collect();
            let role = captions.role(self.atlas, self.file, &same[0]);
            let cases = case_links(&self.atlas.cases_of(name));
            let cells = [&self.lines_link(symbol), &c, &role, &rust.join(" "), &cases];
            let anchor = (!is_read && anchors.insert(name)).then_some(name);
            rows += &html::row(anchor, &cells.map(String::as_str));
        }
        let table = html::table("map", &["Lines", "C symbol", "Role", "Rust", "Cases"], &rows);
        format!("<div class=\"scroll\" tabindex=\"0\">{}</div>\n\n", table.trim_end())
    }

    /// The symbols with no row, by reason. `written` has lines like "- `name`, `start*`: reason".
    fn unmapped(&mut self, written: &str, captions: &Captions) -> String {
        let mut seen: BTreeSet<_> = self.rows.iter().map(|row| &row.symbol.name).collect();
        let all = self.atlas.index.files[self.file].iter();
        let mut left: Vec<&Symbol> = all.filter(|symbol| seen.insert(&symbol.name)).collect();
        let (count, mut rows) = (left.len(), String::new());
        let mut add = |reason: &str, symbols: Vec<&Symbol>| {
            let link = |it: &&Symbol| {
                html::link(&self.atlas.upstream_lines(self.file, it), &html::unindexed(&it.name))
            };
            let links: Vec<String> = symbols.iter().map(link).collect();
            if !links.is_empty() {
                rows += &html::row(None, &[reason, &links.join(" ")]);
            }
        };
        for entry in format!("\n{written}").split("\n- ").skip(1) {
            let (patterns, reason) = entry.split_once("`: ").unwrap_or((entry, ""));
            let mut symbols = Vec::new();
            for pattern in patterns.split(',').map(|it| it.trim().trim_matches('`')) {
                symbols.extend(left.extract_if(.., |it| project::matches(pattern, &it.name)));
                let defined = &self.atlas.index.files[self.file];
                if reason.is_empty()
                    || !defined.iter().any(|it| project::matches(pattern, &it.name))
                {
                    self.prose.fault(format!(
                        "`{pattern}` needs a reason, and to be a symbol of the file"
                    ));
                }
            }
            self.prose.check_names(reason, false);
            add(&html::comment(reason.trim()), symbols);
        }
        for (names, reason) in &captions.reasons {
            add(
                &html::unindexed(reason),
                left.extract_if(.., |it| names.is_match(&it.name)).collect(),
            );
        }
        if count == 0 {
            return "Every symbol of the file is mapped.\n\n".to_owned();
        }
        let table = html::table("unmapped", &["Reason", "Symbols"], &rows);
        format!(
            "<details id=\"not-mapped\"><summary>Not mapped: {count} symbols, and why</summary>{}</details>\n\n",
            table.trim_end()
        )
    }

    fn readings(&mut self, written: &str) -> String {
        if written.trim().is_empty() {
            return self.documented_items();
        }
        let mut parts = written.split("\n### ");
        let introduction = self.prose.expand(parts.next().unwrap_or_default());
        let readings = parts.map(|part| self.reading(part));
        [introduction].into_iter().chain(readings).collect::<Vec<_>>().join("\n\n")
    }

    /// The items that say most about themselves, each with its doc comment.
    fn documented_items(&mut self) -> String {
        let mut rows: Vec<&Row<'_>> = self.rows.iter().collect();
        rows.sort_by_key(|row| usize::MAX - row.item.summary.len());
        rows.truncate(ITEMS_SHOWN);
        rows.sort_by_key(|row| row.symbol.lines.start());
        rows.dedup_by_key(|row| &row.symbol.name);
        let show = |row: &Row<'_>| {
            let rust = self.prose.expand(&format!("{{{{#rust {}}}}}", row.symbol.name));
            format!(
                "{}<p>{}</p>\n\n{rust}",
                self.facts(&row.symbol.name),
                html::unindexed_comment(&row.item.summary)
            )
        };
        rows.into_iter().map(show).collect()
    }

    fn reading(&mut self, written: &str) -> String {
        let (heading, body) = written.split_once('\n').unwrap_or((written, ""));
        let (symbols, title) = heading.split_once(": ").unwrap_or((heading, ""));
        let symbols: Vec<&str> = symbols.split(", ").collect();
        let Some(example) = body.find("\n```python").filter(|_| !title.is_empty()) else {
            self.prose.fault(format!("`{heading}` needs the form `symbol: Title`, and an example"));
            return String::new();
        };
        let (mut facts, mut anchors) = (String::new(), String::new());
        for (number, &symbol) in symbols.iter().enumerate() {
            if self.atlas.index.find(self.file, symbol, 0).is_none() {
                self.prose.fault(format!("{} does not define {symbol}", self.file));
            }
            self.read.insert(symbol.to_owned());
            facts += &self.facts(symbol);
            anchors.extend((number > 0).then(|| format!("<span id=\"{symbol}\"></span>")));
        }
        let mut body = body.to_owned();
        if !body.contains("{{#rust ") {
            let mapped = symbols.iter().filter(|it| !self.atlas.rows_of(self.file, it).is_empty());
            let rust: String = mapped.map(|symbol| format!("\n{{{{#rust {symbol}}}}}\n")).collect();
            if rust.is_empty() {
                self.prose
                    .fault(format!("no item cites `{}`: include its Rust by name", symbols[0]));
            }
            body.insert_str(example, &format!("\n{rust}"));
        }
        self.prose.report.readings += 1;
        self.prose.check_names(title, false);
        self.prose.linked = symbols.iter().map(ToString::to_string).collect();
        let (names, body) = (symbols.join("`, `"), self.prose.expand(&body));
        format!(
            "<div>{anchors}</div>\n\n### {title} <small>`{names}`</small> {{#{}}}\n\n{facts}{body}",
            symbols[0]
        )
    }

    /// Where a symbol is in the C, in the Rust and in the cases.
    fn facts(&self, name: &str) -> String {
        let Some(symbol) = self.atlas.index.find(self.file, name, 0) else { return String::new() };
        let c = html::name_link(&self.atlas.upstream_lines(self.file, symbol), name);
        let rust: Vec<_> =
            self.atlas.rows_of(self.file, name).iter().map(|it| self.atlas.rust_link(it)).collect();
        let parts = [
            ("C", format!("{c}, lines {}", self.lines_link(symbol))),
            ("Rust", rust.join(", ")),
            ("Cases", case_links(&self.atlas.cases_of(name))),
        ];
        let parts = parts.iter().filter(|(_, value)| !value.is_empty());
        let parts: String =
            parts.map(|(label, value)| format!("<div><b>{label}</b> {value}</div> ")).collect();
        format!("<div class=\"facts\">{parts}</div>\n\n")
    }

    fn notes(&mut self, written: &str) -> String {
        self.prose.linked.clear();
        let mut notes = self.prose.expand(written) + "\n\n";
        if let [Status { kind: Kind::PartlyMapped, note, .. }] =
            self.atlas.statuses.of(self.file)[..]
        {
            notes += &format!("<p><b>Partly mapped.</b> {}</p>\n\n", html::comment(note));
        }
        let row = |source: &&Source<'_>| {
            let purpose = html::unindexed_comment(&source.purpose());
            html::row(None, &[&html::link(&source.url(), &html::unindexed(source.path)), &purpose])
        };
        notes
            + &html::table(
                "files",
                &["Rust file", "Holds"],
                &self.sources().iter().map(row).collect::<String>(),
            )
    }
}
