//! The book: mdBook's preprocessor, and the checks that it makes. docs/book.md describes the pages.
//!
//! [`atlas`] gathers what the project knows. [`prose`] expands the written pages with it, other
//! modules generate the rest, and [`links`] checks the whole.

mod atlas;
mod captions;
mod figures;
mod file_page;
mod flow_graph;
mod html;
mod items;
mod links;
mod listings;
mod names;
mod opcodes;
mod prose;
mod references;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;
use mdbook_preprocessor::book::{BookItem, Chapter, SectionNumber};

use crate::project::{self, Project};
use atlas::{Atlas, Inputs};
use captions::Captions;
use names::Names;
use prose::{Prose, Report};

const WRITTEN: &str = "mdbook/src";

/// What the map must hold: symbols, files, and the percentage of citations in their file's module.
const FLOORS: (usize, usize, usize) = (4000, 100, 85);

#[derive(Subcommand)]
pub enum Task {
    /// Check links, includes, names and the shape of pages, without building the book
    Check {
        /// Report on these pages only
        pages: Vec<PathBuf>,
        /// Add to mdbook/names.txt the unknown names that this checkout of CPython uses
        #[arg(long)]
        checkout: Option<PathBuf>,
    },
    /// Answer mdBook's question whether a renderer is supported, with yes
    #[command(hide = true)]
    Supports { renderer: String },
}

/// Each page's Markdown, by its path in the book.
type Pages = BTreeMap<String, String>;

/// Returns whether all is well.
pub fn run(project: &Project, task: Option<Task>) -> Result<bool> {
    match task {
        None => preprocess(project).map(|()| true),
        Some(Task::Check { pages, checkout }) => check(project, &pages, checkout),
        Some(Task::Supports { .. }) => Ok(true),
    }
}

/// Every page of the book, and what is wrong with them.
fn generate(atlas: &Atlas<'_>) -> Result<(Pages, Report)> {
    let folder = atlas.project.root.join(WRITTEN);
    let mut written = Pages::new();
    for path in project::files(&folder, &["md"])? {
        written.insert(path.strip_prefix(&folder)?.display().to_string(), project::read(&path)?);
    }
    written.remove("SUMMARY.md");

    let (names, mut report, mut pages) = (Names::load(atlas)?, Report::default(), Pages::new());
    let captions = Captions::load(atlas)?;
    for file in atlas.rows.keys() {
        let path = format!("{file}.md");
        let text = written.remove(&path).unwrap_or_default();
        let mut prose = Prose::new(atlas, &names, &path, &text, &mut report);
        let page = file_page::render(atlas, file, &text, &captions, &mut prose);
        pages.insert(path, page);
    }
    for (path, text) in written {
        let page = Prose::new(atlas, &names, &path, &text, &mut report).expand(&text);
        pages.insert(path, page);
    }
    pages.extend(references::folders(atlas));
    pages.extend(listings::rust_pages(atlas));
    pages.extend(listings::case_pages(atlas));
    for (path, page) in &mut pages {
        *page = html::rooted(page, path);
    }
    links::check(&pages, &folder, &mut report);
    Ok((pages, report))
}

fn preprocess(project: &Project) -> Result<()> {
    let (_, mut book) = mdbook_preprocessor::parse_input(io::stdin())?;
    let inputs = Inputs::load(project)?;
    let atlas = Atlas::new(project, &inputs)?;
    let (mut pages, report) = generate(&atlas)?;
    ensure!(report.faults.is_empty(), "the book has faults:\n{}", report.lines(|_| true));

    book.for_each_chapter_mut(|chapter| {
        let page = chapter.path.as_ref().and_then(|path| pages.remove(path.to_str()?));
        chapter.content = page.unwrap_or_default();
    });
    let parts = [
        ("CPython, file by file", &["Parser", "Python", "Objects", "Modules", "Include"][..]),
        ("Sources", &["rust", "cases"]),
    ];
    for (title, folders) in parts {
        book.push_item(BookItem::PartTitle(title.to_owned()));
        book.items.extend(folders.iter().filter_map(|folder| take_folder(&mut pages, folder)));
    }
    ensure!(pages.is_empty(), "SUMMARY.md lacks {:?}", pages.keys());
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

/// The chapter of a folder's `index.md`, with the folder's other pages under it.
fn take_folder(pages: &mut Pages, folder: &str) -> Option<BookItem> {
    let (path, prefix) = (format!("{folder}/index.md"), format!("{folder}/"));
    let text = pages.remove(&path)?;
    let title = text.lines().next()?.strip_prefix("# ")?.to_owned();
    let mut chapter = Chapter::new(&title, text, path, Vec::new());
    // The numbers are not shown, but mdBook nests and folds its sidebar by their length.
    chapter.number = Some(SectionNumber::new([0]));
    for (path, text) in pages.extract_if(.., |path, _| path.starts_with(&prefix)) {
        let name = path[prefix.len()..].trim_end_matches(".md");
        let page = Chapter::new(name, text, &path, vec![title.clone()]);
        chapter.sub_items.push(Chapter { number: Some(SectionNumber::new([0, 0])), ..page }.into());
    }
    Some(chapter.into())
}

fn check(project: &Project, only: &[PathBuf], checkout: Option<PathBuf>) -> Result<bool> {
    let inputs = Inputs::load(project)?;
    let atlas = Atlas::new(project, &inputs)?;
    let (_, mut report) = generate(&atlas)?;
    if let Some(checkout) = checkout.filter(|_| !report.unknown_names.is_empty()) {
        project.require_pinned(&checkout)?;
        names::learn(project, &checkout, &report.unknown_names)?;
        (_, report) = generate(&atlas)?;
    }
    let faults = report.lines(|page| only.is_empty() || only.iter().any(|it| it.ends_with(page)));
    print!("{faults}");

    let (symbols, files, at_home) = atlas.coverage();
    let holds = symbols >= FLOORS.0 && files >= FLOORS.1 && at_home >= FLOORS.2 as f64;
    println!(
        "{symbols} symbols of {files} files are cited, {at_home:.1}% of them in their file's \
         module; {} readings, {} examples",
        report.readings, report.examples
    );
    if !holds {
        println!("the book needs {} symbols, {} files and {}%", FLOORS.0, FLOORS.1, FLOORS.2);
    }
    Ok(faults.is_empty() && holds)
}
