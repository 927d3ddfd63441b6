//! The book's preprocessor. It adds a page for each file of CPython that the Rust cites.

mod items;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Book, BookItem, Chapter};

use crate::index::{Index, Symbol};
use crate::project::{self, Project};
use crate::status::{Kind, Status, Statuses};
use items::Mapping;

/// A file of this project that holds citations.
struct Source<'a> {
    path: &'a Path,
    text: String,
}

struct Row<'a> {
    symbol: &'a Symbol,
    source: &'a Source<'a>,
    mapping: Mapping<'a>,
}

/// What is known of one of CPython's files.
struct Page<'a> {
    file: &'a str,
    rows: Vec<Row<'a>>,
}

pub fn preprocess(project: &Project) -> Result<()> {
    let (_, mut book) = mdbook_preprocessor::parse_input(io::stdin())?;
    let index = Index::load(project)?;
    let (paths, statuses) = (project.sources()?, Statuses::load(project)?);
    let read = |path| Ok(Source { path: project.relative(path), text: project::read(path)? });
    let sources: Vec<Source<'_>> = paths.iter().map(|path| read(path)).collect::<Result<_>>()?;
    let pages = gather(&index, &sources)?;
    add_pages(&mut book, &index, &statuses, &pages);
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn gather<'a>(index: &'a Index, sources: &'a [Source<'a>]) -> Result<Vec<Page<'a>>> {
    let mut rows = BTreeMap::<&str, Vec<Row<'_>>>::new();
    for source in sources {
        for mapping in items::mappings(&source.text) {
            let (cited, path) = (&mapping.citation, source.path.display());
            let symbol = index.find(cited.file, cited.symbol, cited.line);
            let symbol = symbol.with_context(|| {
                format!("{path}: a citation is wrong: run `cargo xtask citations`")
            })?;
            rows.entry(cited.file).or_default().push(Row { symbol, source, mapping });
        }
    }
    rows.values_mut().for_each(|rows| rows.sort_by_key(|row| *row.symbol.lines.start()));
    Ok(rows.into_iter().map(|(file, rows)| Page { file, rows }).collect())
}

/// Adds a chapter for each of CPython's top folders, with its files' pages under it.
fn add_pages(book: &mut Book, index: &Index, statuses: &Statuses, pages: &[Page<'_>]) {
    book.push_item(BookItem::PartTitle("CPython, file by file".to_owned()));
    book.push_item(generated("Status", status_page(statuses), "status.md".to_owned(), Vec::new()));
    for pages in pages.chunk_by(|a, b| a.folder() == b.folder()) {
        let folder = pages[0].folder();
        let mut text =
            format!("# {folder}\n\n| File | Symbols cited | Symbols defined |\n|---|--:|--:|\n");
        let mut chapters = Vec::new();
        for page in pages {
            let (name, (cited, defined)) = (&page.file[folder.len() + 1..], page.coverage(index));
            text += &format!("| [`{name}`]({name}.md) | {cited} | {defined} |\n");
            let path = format!("{}.md", page.file);
            chapters.push(
                generated(
                    name,
                    page.render(index, statuses.of(page.file).first()),
                    path,
                    vec![folder.to_owned()],
                )
                .into(),
            );
        }
        let mut chapter = generated(folder, text, format!("{folder}/index.md"), Vec::new());
        chapter.sub_items = chapters;
        book.push_item(chapter);
    }
}

/// Every status, those that fall short first. A file that has a page links to it.
fn status_page(statuses: &Statuses) -> String {
    let mut text = String::from(
        "# Status\n\nEvery C file of `Parser`, `Python` and `Objects` is listed here, and so is \
         each native module that is partly mapped or missing.\n",
    );
    for kind in [Kind::PartlyMapped, Kind::Missing, Kind::NotApplicable, Kind::Mapped] {
        let (initial, rest) = kind.label().split_at(1);
        text += &format!("\n## {}{rest}\n\n", initial.to_uppercase());
        for Status { pattern, note, .. } in statuses.iter().filter(|status| status.kind == kind) {
            let name = match kind {
                Kind::Mapped | Kind::PartlyMapped => format!("[`{pattern}`]({pattern}.md)"),
                Kind::Missing | Kind::NotApplicable => format!("`{pattern}`"),
            };
            text += &format!(
                "- {name}{}{}\n",
                if note.is_empty() { "" } else { ": " },
                as_markdown(note)
            );
        }
    }
    text
}

fn generated(name: &str, text: String, path: String, parents: Vec<String>) -> Chapter {
    let mut chapter = Chapter::new(name, text, path, parents);
    chapter.source_path = None;
    chapter
}

impl Page<'_> {
    fn folder(&self) -> &str {
        self.file.split('/').next().unwrap_or_default()
    }

    /// How many of the file's symbols are cited, and how many it has.
    fn coverage(&self, index: &Index) -> (usize, usize) {
        let cited: BTreeSet<_> = self.rows.iter().map(|row| &row.symbol.name).collect();
        let defined: BTreeSet<_> =
            index.files[self.file].iter().map(|symbol| &symbol.name).collect();
        (cited.len(), defined.len())
    }

    fn render(&self, index: &Index, status: Option<&Status<'_>>) -> String {
        let (file, version, (cited, defined)) = (self.file, &index.version, self.coverage(index));
        let url = format!("https://github.com/python/cpython/blob/v{version}/{file}");
        let mut text = format!(
            "# `{file}`\n\nThe Rust cites {cited} of the {defined} symbols that \
             [this file]({url}) defines in CPython {version}.\n\n"
        );
        if let Some(Status { kind, note, .. }) = status {
            text += &format!("**Status: {}.** {}\n\n", kind.label(), as_markdown(note));
        }
        let sources: BTreeMap<_, _> =
            self.rows.iter().map(|row| (row.source.path, &row.source.text)).collect();
        for (path, source) in sources {
            let purpose = as_markdown(&items::first_paragraph(source.lines(), "//!"));
            text += &format!(
                "- `{}`{}{purpose}\n",
                path.display(),
                if purpose.is_empty() { "" } else { ": " }
            );
        }
        // The style sheet shows each `data-place`, which keeps numbers out of the search index.
        text += "\n## Map\n\n| C | Rust | Notes |\n|---|---|---|\n";
        for Row { symbol: Symbol { name, lines }, source, mapping } in &self.rows {
            let (first, last, item) = (lines.start(), lines.end(), &mapping.item);
            let place = format!(
                "{}:{}",
                source.path.file_name().unwrap_or_default().display(),
                mapping.line
            );
            text += &format!(
                "| [`{name}`]({url}#L{first}-L{last}) \
                 <small data-place=\"{first}–{last}\"></small> \
                 | `{item}` <small data-place=\"{place}\" title=\"{}\"></small> | {} |\n",
                source.path.display(),
                as_markdown(&mapping.summary).replace('|', "\\|"),
            );
        }
        text
    }
}

/// Makes a doc comment safe in the book: its code stays code, its links to Rust items become
/// their text, and all else is taken literally.
fn as_markdown(comment: &str) -> String {
    let mut pieces: Vec<&str> = comment.split('`').collect();
    for code in (1..pieces.len().saturating_sub(1)).step_by(2) {
        if let (Some(before), Some(after)) =
            (pieces[code - 1].strip_suffix('['), pieces[code + 1].strip_prefix(']'))
        {
            let past_target = after.strip_prefix('(').and_then(|target| target.split_once(')'));
            (pieces[code - 1], pieces[code + 1]) =
                (before, past_target.map_or(after, |parts| parts.1));
        }
    }
    let escape = |text: &str| {
        ["\\", "<", "[", "*", "_"]
            .iter()
            .fold(text.to_owned(), |text, mark| text.replace(mark, &format!("\\{mark}")))
    };
    let pieces = pieces
        .iter()
        .enumerate()
        .map(|(index, &piece)| if index % 2 == 0 { escape(piece) } else { piece.to_owned() });
    pieces.collect::<Vec<_>>().join("`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_lose_their_links_and_keep_their_marks() {
        let comment = "As [`a`](Self::a) and [`B`], for `x<y>` but not <z> or *args.";
        assert_eq!(as_markdown(comment), r"As `a` and `B`, for `x<y>` but not \<z> or \*args.");
    }

    #[test]
    fn a_page_links_each_symbol_and_a_wrong_citation_stops_the_book() {
        let index = Index::parse("3.14.7\n[Objects/a.c]\nf 10 20\ng 30 40\n").unwrap();
        let source = |symbol| {
            let text =
                format!("//! Purpose.\n\n/// CPython: Objects/a.c:10 {symbol}\nfn item() {{}}\n");
            [Source { path: Path::new("src/a.rs"), text }]
        };
        let page = gather(&index, &source("f")).unwrap()[0].render(&index, None);
        assert!(page.contains("cites 1 of the 2 symbols") && page.contains("`src/a.rs`: Purpose."));
        assert!(page.contains("blob/v3.14.7/Objects/a.c#L10-L20)") && page.contains("| `item` "));
        assert!(gather(&index, &source("missing")).is_err());
    }
}
