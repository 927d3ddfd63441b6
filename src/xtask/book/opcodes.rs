//! The reference of opcodes, from the Rust's table, its `#[op]` items and `mdbook/opcodes.toml`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::atlas::{Atlas, BYTECODES, Source};
use super::file_page::case_links;
use super::html::{self, ROOT};
use super::items::Item;
use super::names;
use super::prose::Report;
use crate::project::{self, Project};

const NOTES: &str = "mdbook/opcodes.toml";
const TABLE: &str = "python/opcode/table.rs";

pub struct Opcode {
    number: u16,
    caches: u8,
    /// The general instruction that a specialised or instrumented one stands in for.
    base: Option<String>,
    effect: String,
    pub source: usize,
    pub item: Item,
    /// What it does; for a specialised form, when it applies.
    pub does: String,
    /// Python that emits it, if any does.
    python: Option<String>,
}

pub fn gather(project: &Project, sources: &[Source<'_>]) -> Result<BTreeMap<String, Opcode>> {
    let notes = project::read(&project.root.join(NOTES))?;
    let notes: BTreeMap<String, Vec<String>> = toml::from_str(&notes).context(NOTES)?;
    let (declaration, mut declared) =
        (html::regex(r"#\[op\(([A-Z0-9_| ]+):(.*?)\)\]"), BTreeMap::new());
    for (source, Source { items, .. }) in sources.iter().enumerate() {
        for item in items.iter().filter(|item| item.attributes.contains("#[op(")) {
            let (_, [names, effect]) =
                declaration.captures(&item.attributes).context("an #[op] is malformed")?.extract();
            declared.extend(names::words(names).map(|name| (name, (source, item, effect.trim()))));
        }
    }
    let row = html::regex(r"^ *(\w+) = (\d+) \[.*\](?: caches (\d+))?(?:, specializes (\w+))?;");
    let table = sources.iter().filter(|it| it.path.ends_with(TABLE)).flat_map(|it| &it.lines);
    let mut opcodes = BTreeMap::new();
    for row in table.filter_map(|line| row.captures(line)) {
        let name = &row[1];
        let &(source, item, effect) =
            declared.get(name).with_context(|| format!("no #[op] declares {name}"))?;
        let note = notes.get(name).map_or(&[][..], Vec::as_slice);
        let watched = name.strip_prefix("INSTRUMENTED_").filter(|it| declared.contains_key(it));
        let opcode = Opcode {
            number: row[2].parse()?,
            caches: row.get(3).map_or(Ok(0), |it| it.as_str().parse())?,
            base: row.get(4).map(|it| it.as_str()).or(watched).map(str::to_owned),
            effect: effect.to_owned(),
            source,
            item: item.clone(),
            does: note.first().cloned().unwrap_or_default(),
            python: note.get(1).cloned(),
        };
        opcodes.insert(name.to_owned(), opcode);
    }
    Ok(opcodes)
}

/// The names under which an opcode's function, and the helpers that it uses, report a miss.
fn guards(atlas: &Atlas<'_>, opcode: &Opcode) -> Vec<String> {
    let miss = html::regex(r"miss!\((\w+)\)|require!\([^;]*?,\s+(\w+),?\s*\);");
    let own = &atlas.sources[opcode.source];
    let shared = atlas.sources.iter().filter(|it| it.path.ends_with("bytecodes/guards.rs"));
    let helpers =
        [own].into_iter().chain(shared).flat_map(|it| it.items.iter().map(move |item| (it, item)));
    let is_guard =
        |(source, item): &(&Source<'_>, &Item)| item.excerpt(&source.lines).contains("-> Guarded");
    let mut helpers: Vec<_> =
        helpers.filter(|it| !it.1.attributes.contains("#[op(")).filter(is_guard).collect();
    let (mut found, mut pending) = (Vec::<String>::new(), vec![(own, &opcode.item)]);
    while let Some((source, item)) = pending.pop() {
        let text = item.excerpt(&source.lines);
        let named = miss.captures_iter(&text).filter_map(|it| it.get(1).or(it.get(2)));
        found.extend(named.map(|it| it.as_str().to_owned()));
        let used: BTreeSet<&str> = names::words(&text).collect();
        pending.extend(helpers.extract_if(.., |(_, helper)| used.contains(&*helper.name)));
    }
    found.into_iter().collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn reference(atlas: &Atlas<'_>, report: &mut Report) -> String {
    let link = |name: &String| html::name_link(&format!("#{name}"), name);
    let general = || atlas.opcodes.iter().filter(|(_, opcode)| opcode.base.is_none());
    let links: Vec<String> = general().map(|(name, _)| link(name)).collect();
    let mut page = format!("<p class=\"cloud\">{}</p>\n\n", links.join(" "));
    for (head, opcode) in general() {
        let members = atlas.opcodes.iter().filter(|(_, it)| it.base.as_ref() == Some(head));
        let family: Vec<String> = members.clone().map(|(name, _)| link(name)).collect();
        page += &format!(
            "## `{head}` {{#{head}}}\n\n{}",
            entry(atlas, head, opcode, &family.join(", "))
        );
        for (name, member) in members {
            page +=
                &format!("### `{name}` {{#{name}}}\n\n{}", entry(atlas, name, member, &link(head)));
        }
    }
    for (name, _) in atlas.opcodes.iter().filter(|(_, opcode)| opcode.does.is_empty()) {
        report.add("opcodes.md", format!("{NOTES} lacks {name}"));
    }
    page
}

fn entry(atlas: &Atlas<'_>, name: &str, opcode: &Opcode, family: &str) -> String {
    let defined = |name: &str| atlas.index.find(BYTECODES, name, 0);
    let guard = |name: &String| match defined(name) {
        Some(symbol) => html::name_link(&atlas.upstream_lines(BYTECODES, symbol), name),
        None => format!("<samp>{name}</samp>"),
    };
    let guards = match opcode.base {
        Some(_) => guards(atlas, opcode).iter().map(guard).collect(),
        None => Vec::new(),
    };
    let c = defined(name).map(|symbol| {
        let lines =
            html::unindexed(&format!("lines {}–{}", symbol.lines.start(), symbol.lines.end()));
        let page = html::link(&format!("{ROOT}{BYTECODES}.html#{name}"), "bytecodes.c");
        format!("{page}, {}", html::link(&atlas.upstream_lines(BYTECODES, symbol), &lines))
    });
    let caches = opcode.base.as_ref().map_or(opcode, |base| &atlas.opcodes[base]).caches;
    let caches = (caches > 0).then(|| format!(", with {} bytes of cache", 2 * caches));
    let facts = [
        ("Stack", format!("<samp>{}</samp>", html::escape(&opcode.effect))),
        ("Number", format!("{}{}", opcode.number, caches.unwrap_or_default())),
        ("Family", family.to_owned()),
        ("Guards", guards.join(", ")),
        ("C", c.unwrap_or_default()),
        ("Rust", atlas.sources[opcode.source].link_to(&opcode.item)),
        ("Cases", case_links(&atlas.cases_of(name))),
    ];
    let facts = facts.iter().filter(|(_, value)| !value.is_empty());
    let facts: String =
        facts.map(|(label, value)| format!("<dt>{label}</dt><dd>{value}</dd>")).collect();
    let python = opcode.python.as_ref().map(|it| html::listing("python", &html::unindexed(it)));
    format!(
        "<p>{}</p>\n\n<dl class=\"opcode\">{facts}</dl>\n\n{}\n\n",
        html::comment(&opcode.does),
        python.unwrap_or_default()
    )
}
