//! The generated tables: builtins, grammars, symbols, statuses and the files of each folder.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::atlas::{Atlas, Source};
use super::html::{self, ROOT};
use super::items::Item;
use super::{Pages, WRITTEN, names};
use crate::index::tokens::is_word;
use crate::project;
use crate::status::{Kind, Status};

const EXCEPTIONS: &str = "objects/exceptions/";
const GRAMMAR: &str = "Grammar/python.gram";

/// The text of `{{#generate name}}`.
pub fn generate(atlas: &Atlas<'_>, name: &str) -> Result<String> {
    Ok(match name {
        "symbols" => symbols(atlas),
        "status" => status(atlas),
        _ if name.ends_with(".pest") => {
            grammar(atlas, &project::read(&atlas.project.root.join(name))?)
        }
        _ => bail!("nothing generates `{name}`"),
    })
}

/// Every symbol that has a row, under its first letter after any `_Py`.
fn symbols(atlas: &Atlas<'_>) -> String {
    let key = |name: &str| {
        let name = name.trim_start_matches('_');
        name.strip_prefix("Py").unwrap_or(name).trim_start_matches('_').to_uppercase()
    };
    let all = atlas.rows.iter().flat_map(|(file, rows)| rows.iter().map(move |row| (file, row)));
    let mut all: Vec<_> = all.map(|(file, row)| (key(&row.symbol.name), file, row)).collect();
    all.sort_by(|a, b| a.0.cmp(&b.0));
    let (mut letters, mut tables) = (String::new(), String::new());
    for group in all.chunk_by(|a, b| a.0[..1] == b.0[..1]) {
        let (letter, mut rows) = (&group[0].0[..1], String::new());
        for (_, file, row) in group {
            let c = html::name_link(
                &format!("{ROOT}{file}.html#{}", row.symbol.name),
                &row.symbol.name,
            );
            rows += &html::row(None, &[&c, file, &atlas.rust_link(row)]);
        }
        letters += &format!("[{letter}](#{}) ", letter.to_lowercase());
        tables += &format!(
            "## {letter}\n\n{}",
            html::table("symbols", &["C symbol", "File", "Rust"], &rows)
        );
    }
    format!("{letters}\n\n{tables}")
}

/// Every status, those that fall short first.
fn status(atlas: &Atlas<'_>) -> String {
    let mut text = String::new();
    for kind in [Kind::PartlyMapped, Kind::Missing, Kind::NotApplicable, Kind::Mapped] {
        let (initial, rest) = kind.label().split_at(1);
        text += &format!("## {}{rest}\n\n<ul>", initial.to_uppercase());
        for Status { pattern, note, .. } in atlas.statuses.iter().filter(|it| it.kind == kind) {
            let name = match atlas.rows.contains_key(pattern) {
                true => html::name_link(&format!("{ROOT}{pattern}.html"), pattern),
                false => format!("<samp>{pattern}</samp>"),
            };
            text += &format!("<li>{name} {}</li>", html::comment(note));
        }
        text += "</ul>\n\n";
    }
    text
}

/// A pest grammar by its sections. A use of a rule links to its definition, and a definition to
/// CPython's rule of that name.
fn grammar(atlas: &Atlas<'_>, text: &str) -> String {
    fn defined_on(line: &str) -> Option<&str> {
        let name = line.split_once(" = ")?.0.trim_end();
        name.chars().all(is_word).then_some(name)
    }
    let rules: BTreeSet<&str> = text.lines().filter_map(defined_on).collect();
    let token = html::regex(r#"//.*|"(?:\\.|[^"\\])*"|#?\w+|."#);
    let mark = |line: &str| {
        let piece = |found: regex_lite::Match<'_>| match found.as_str() {
            name if found.start() == 0 && defined_on(line).is_some() => {
                let upstream =
                    atlas.index.find(GRAMMAR, name, 0).map(|it| atlas.upstream_lines(GRAMMAR, it));
                format!(
                    "<b id=\"{name}\">{}</b>",
                    upstream.map_or(name.to_owned(), |url| html::link(&url, name))
                )
            }
            name if rules.contains(name) => html::link(&format!("#{name}"), name),
            note if note.starts_with("//") => format!("<i>{}</i>", html::escape(note)),
            other => html::escape(other),
        };
        token.find_iter(line).map(piece).collect::<String>()
    };
    let section = |text: &str| {
        let lines: Vec<String> = text.trim().lines().map(mark).collect();
        format!("<pre class=\"grammar\"><samp>{}</samp></pre>\n\n", lines.join("\n"))
    };
    let rule = html::regex(r"(?m)^// -{20,}\n// ");
    let mut sections = rule.split(text);
    let mut page = section(sections.next().unwrap_or_default());
    for (title, body) in sections.filter_map(|it| it.split_once('\n')) {
        page += &format!("## {title}\n\n{}", section(body));
    }
    page
}

/// The item that defines a name of the `builtins` module.
fn builtin<'a>(atlas: &'a Atlas<'a>, name: &str) -> Option<(&'a Source<'a>, Item)> {
    let find = |folders: &[&str], defines: &dyn Fn(&Source<'_>, &Item) -> bool| {
        let sources =
            atlas.sources.iter().filter(|it| folders.iter().any(|part| it.path.contains(part)));
        let mut items = sources.flat_map(|source| source.items.iter().map(move |it| (source, it)));
        items
            .find(|(source, item)| defines(source, item))
            .map(|(source, item)| (source, item.clone()))
    };
    let (class, function) = (format!("name: \"{name}\","), format!("#[clinic({name}("));
    let is_class = |source: &Source<'_>, item: &Item| {
        item.attributes.contains("#[builtin_type") && source.lines[item.line + 1].trim() == class
    };
    let is_function =
        |_: &Source<'_>, item: &Item| item.attributes.replace("( ", "(").contains(&function);
    let makes_class = |source: &Source<'_>, item: &Item| {
        item.excerpt(&source.lines).contains(&format!("\"builtins.{name}\""))
    };
    // Most exceptions are rows of a macro's table, as in `KeyError(LookupError)`.
    let row_in = |source: &'a Source<'a>| {
        let is_row = |line: &&str| {
            line.trim_start().strip_prefix(name).is_some_and(|it| it.starts_with('('))
        };
        Some((source, Item::at(&source.lines, source.lines.iter().position(is_row)?)))
    };
    find(&["runtime/"], &is_class)
        .or_else(|| find(&["bltinmodule/", "_io/mod.rs"], &is_function))
        .or_else(|| atlas.sources.iter().filter(|it| it.path.contains(EXCEPTIONS)).find_map(row_in))
        .or_else(|| find(&[EXCEPTIONS], &makes_class))
}

/// `record` has a line for each builtin, which starts with its name. That of an alias is `A is B`.
pub fn builtins(atlas: &Atlas<'_>, record: &str) -> String {
    let mut rows = String::new();
    for line in record.lines() {
        let name = names::words(line).next().unwrap_or_default();
        let (mut summary, mut places) = (String::new(), Vec::new());
        if let Some((source, item)) =
            builtin(atlas, line.split_once(" is ").map_or(name, |it| it.1))
        {
            summary = html::comment(&describe(source, &item));
            for (file, rows) in &atlas.rows {
                let cited = rows.iter().find(|it| {
                    it.item.line == item.line && atlas.sources[it.source].path == source.path
                });
                places.extend(cited.map(|it| {
                    html::name_link(
                        &format!("{ROOT}{file}.html#{}", it.symbol.name),
                        &it.symbol.name,
                    )
                }));
            }
            places.push(source.link_to(&item));
        }
        let call =
            format!("<samp><b>{name}</b> {}</samp>", html::escape(line[name.len()..].trim()));
        rows += &html::row(Some(name), &[&call, &summary, &places.join("<br>")]);
    }
    html::table("builtins", &["Name", "Does", "C and Rust"], &rows)
}

/// The first sentences of a builtin's docstring, which may open with its call forms.
fn describe(source: &Source<'_>, item: &Item) -> String {
    let above = source.lines[..item.line]
        .iter()
        .rev()
        .take_while(|it| !it.is_empty() && !it.ends_with(['}', ';', '{']));
    let mut doc: Vec<&str> =
        above.filter_map(|line| line.trim_start().strip_prefix("///")).map(str::trim).collect();
    doc.reverse();
    let mut paragraphs = doc.split(|line| line.is_empty()).map(|lines| lines.join(" "));
    paragraphs
        .find(|it| it.ends_with('.'))
        .or_else(|| Some(doc.first()?.to_string()))
        .unwrap_or_default()
}

/// For each of CPython's top folders, a table of its files.
pub fn folders(atlas: &Atlas<'_>) -> Pages {
    let files: Vec<_> = atlas
        .rows
        .iter()
        .filter_map(|(path, rows)| Some((path.split_once('/')?, path, rows)))
        .collect();
    let mut pages = Pages::new();
    for group in files.chunk_by(|a, b| a.0.0 == b.0.0) {
        let (folder, mut table) = (group[0].0.0, String::new());
        for &((_, name), &path, rows) in group {
            let mapped: BTreeSet<_> = rows.iter().map(|row| &row.symbol.name).collect();
            let defined: BTreeSet<_> = atlas.index.files[path].iter().map(|it| &it.name).collect();
            let written = project::read(&atlas.project.root.join(format!("{WRITTEN}/{path}.md")))
                .unwrap_or_default();
            let job = html::plain(written.split("\n\n").next().unwrap_or_default());
            let job = html::unindexed(job.split_inclusive(". ").next().unwrap_or_default());
            let count = format!("{}&nbsp;of&nbsp;{}", mapped.len(), defined.len());
            table +=
                &html::row(None, &[&html::name_link(&format!("{name}.html"), name), &job, &count]);
        }
        let table = html::table("files", &["File", "Job", "Symbols mapped"], &table);
        pages.insert(format!("{folder}/index.md"), format!("# {folder}\n\n{table}"));
    }
    pages
}
