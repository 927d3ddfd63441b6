//! What the book is generated from: the Rust, its citations, the opcodes and the cases.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::html::{self, ROOT};
use super::items::{self, Item};
use super::opcodes::{self, Opcode};
use crate::index::{Index, Symbol};
use crate::project::{self, Project};
use crate::status::Statuses;

pub const BYTECODES: &str = "Python/bytecodes.c";

/// The crates that make up the interpreter.
const CRATES: [&str; 3] = ["parser", "runtime", "modules"];

/// What an [`Atlas`] borrows from.
pub struct Inputs {
    index: Index,
    /// Each Rust file's path under `src`, and its text.
    rust: Vec<(String, String)>,
}

impl Inputs {
    pub fn load(project: &Project) -> Result<Self> {
        let (folder, mut rust) = (project.root.join("src"), Vec::new());
        for name in CRATES {
            for path in project::files(&folder.join(name), &["rs"])? {
                rust.push((
                    path.strip_prefix(&folder)?.display().to_string(),
                    project::read(&path)?,
                ));
            }
        }
        Ok(Self { index: Index::load(project)?, rust })
    }
}

pub struct Source<'a> {
    /// Under `src`.
    pub path: &'a str,
    pub lines: Vec<&'a str>,
    pub items: Vec<Item>,
}

impl Source<'_> {
    /// The first paragraph of the file's own doc comment.
    pub fn purpose(&self) -> String {
        items::first_paragraph(self.lines.iter().copied(), "//!")
    }

    pub fn url(&self) -> String {
        format!("{ROOT}rust/{}.html", self.path)
    }

    pub fn link_to(&self, item: &Item) -> String {
        let name = format!("<samp>{}</samp>", html::unindexed(&item.name));
        html::link(&format!("{}#L{}", self.url(), item.line + 1), &name)
    }
}

/// A C symbol, and a Rust item that answers to it.
pub struct Row<'a> {
    pub symbol: &'a Symbol,
    /// An index into [`Atlas::sources`].
    pub source: usize,
    pub item: Item,
    /// False for an opcode that only an `#[op]` attribute names.
    pub is_cited: bool,
}

pub struct Case {
    pub area: String,
    pub name: String,
    pub text: String,
    /// CPython's output, and how it ends if that is not normally.
    pub record: String,
}

impl Case {
    pub fn header(&self, key: &str) -> Option<&str> {
        let value = |line| str::strip_prefix(line, "# ")?.strip_prefix(key)?.strip_prefix(':');
        self.text.lines().take(6).find_map(value).map(str::trim)
    }

    pub fn sentence(&self) -> &str {
        self.text.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default()
    }

    pub fn link(&self) -> String {
        let url = format!("{ROOT}cases/{}.html#{}", self.area, self.name);
        html::link(&url, &html::unindexed(&self.name.replace('_', " ")))
    }
}

pub struct Atlas<'a> {
    pub project: &'a Project,
    pub index: &'a Index,
    pub statuses: Statuses,
    pub sources: Vec<Source<'a>>,
    /// By C file, in that file's order.
    pub rows: BTreeMap<&'a str, Vec<Row<'a>>>,
    /// The C files in which each symbol has a row.
    pub homes: BTreeMap<&'a str, BTreeSet<&'a str>>,
    pub opcodes: BTreeMap<String, Opcode>,
    pub cases: Vec<Case>,
    /// Indices into `cases`, by the symbol that they exercise.
    exercised: BTreeMap<String, BTreeSet<usize>>,
}

impl<'a> Atlas<'a> {
    pub fn new(project: &'a Project, Inputs { index, rust }: &'a Inputs) -> Result<Self> {
        let read = |(path, text): &'a (String, String)| {
            let lines: Vec<&str> = text.lines().collect();
            Source { path, items: items::definitions(&lines), lines }
        };
        let sources: Vec<Source<'a>> = rust.iter().map(read).collect();
        let opcodes = opcodes::gather(project, &sources)?;
        let rows = gather_rows(index, &sources, &opcodes)?;
        let mut homes = BTreeMap::<_, BTreeSet<_>>::new();
        for (&file, row) in
            rows.iter().flat_map(|(file, rows)| rows.iter().map(move |it| (file, it)))
        {
            homes.entry(row.symbol.name.as_str()).or_default().insert(file);
        }
        let (cases, statuses) = (read_cases(project)?, Statuses::load(project)?);
        let mut exercised = BTreeMap::<_, BTreeSet<_>>::new();
        for (number, case) in cases.iter().enumerate() {
            // The case of a specialised opcode is named after it.
            let named = Some(case.name.to_uppercase()).filter(|name| opcodes.contains_key(name));
            let listed = case.header("exercises").unwrap_or_default().split([',', ' ']);
            for symbol in listed.filter(|it| !it.is_empty()).map(str::to_owned).chain(named) {
                exercised.entry(symbol).or_default().insert(number);
            }
        }
        Ok(Self { project, index, statuses, sources, rows, homes, opcodes, cases, exercised })
    }

    /// The cases that exercise a symbol, or the opcode that it is the body of.
    pub fn cases_of(&self, symbol: &str) -> Vec<&Case> {
        let opcode = symbol.strip_prefix('_').filter(|name| self.opcodes.contains_key(*name));
        let found = self.exercised.get(symbol).or_else(|| self.exercised.get(opcode?));
        found.into_iter().flatten().map(|&number| &self.cases[number]).collect()
    }

    pub fn rows_of(&self, file: &str, symbol: &str) -> Vec<&Row<'a>> {
        self.rows.get(file).into_iter().flatten().filter(|row| row.symbol.name == symbol).collect()
    }

    /// The file that a bare symbol means: `near` if it has a row there, or else its only one.
    pub fn home_of(&self, symbol: &str, near: &str) -> Option<&'a str> {
        let homes = self.homes.get(symbol)?;
        homes.get(near).or(homes.first().filter(|_| homes.len() == 1)).copied()
    }

    pub fn rust_link(&self, row: &Row<'_>) -> String {
        self.sources[row.source].link_to(&row.item)
    }

    /// A file's address in CPython's repository, at the pinned release.
    pub fn upstream(&self, file: &str) -> String {
        format!("https://github.com/python/cpython/blob/v{}/{file}", self.index.version)
    }

    pub fn upstream_lines(&self, file: &str, Symbol { lines, .. }: &Symbol) -> String {
        format!("{}#L{}-L{}", self.upstream(file), lines.start(), lines.end())
    }

    /// The item that `{{#rust …}}` asks for on the page of the C file `near`: a C symbol or a Rust
    /// name, after the end of a Rust file's path if that is needed.
    pub fn find_item(&self, request: &str, near: &str) -> Result<(&Source<'a>, &Item)> {
        let (place, name) = request.rsplit_once(' ').unwrap_or(("", request));
        let rows = self.home_of(name, near).map(|file| self.rows_of(file, name));
        let mut rows = rows.iter().flatten().map(|row| (&self.sources[row.source], &row.item));
        if let Some(found) = rows.next().filter(|_| place.is_empty()) {
            return Ok(found);
        }
        let sources = self.sources.iter().filter(|source| source.path.ends_with(place));
        let all = sources.flat_map(|source| source.items.iter().map(move |item| (source, item)));
        let mut found: Vec<_> = all.filter(|(_, item)| item.is_named(name)).collect();
        if found.iter().any(|(source, _)| is_module_of(source.path, near)) {
            found.retain(|(source, _)| is_module_of(source.path, near));
        }
        if found.iter().any(|(_, item)| item.name == name) {
            found.retain(|(_, item)| item.name == name);
        }
        let show = |(source, item): &(&Source<'_>, &Item)| format!("{} {}", source.path, item.name);
        match found[..] {
            [only] => Ok(only),
            [] => bail!("no Rust item or cited symbol is named `{request}`"),
            _ => bail!(
                "`{request}` could be {:?}",
                found.iter().take(6).map(show).collect::<Vec<_>>()
            ),
        }
    }

    /// The number of cited symbols and of their files, and the percentage of the citations that
    /// stand in their file's module.
    pub fn coverage(&self) -> (usize, usize, f64) {
        let all =
            self.rows.iter().flat_map(|(&file, rows)| rows.iter().map(move |row| (file, row)));
        let cited: Vec<_> = all.filter(|(_, row)| row.is_cited).collect();
        let symbols: BTreeSet<_> = cited.iter().map(|(_, row)| &row.symbol.name).collect();
        let at_home =
            cited.iter().filter(|(file, row)| is_module_of(self.sources[row.source].path, file));
        (symbols.len(), self.rows.len(), 100.0 * at_home.count() as f64 / cited.len() as f64)
    }
}

/// Whether a Rust file, or a folder that holds it, has the stem of a C file.
pub fn is_module_of(rust: &str, c_file: &str) -> bool {
    let stem = Path::new(c_file).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.to_lowercase().replace('-', "_");
    rust.trim_end_matches(".rs").split('/').any(|part| part == stem)
}

fn gather_rows<'a>(
    index: &'a Index,
    sources: &[Source<'a>],
    opcodes: &BTreeMap<String, Opcode>,
) -> Result<BTreeMap<&'a str, Vec<Row<'a>>>> {
    let mut rows = BTreeMap::<&str, Vec<Row<'_>>>::new();
    for (source, Source { path, lines, .. }) in sources.iter().enumerate() {
        for (cited, item) in items::citations(lines) {
            let symbol = index.find(cited.file, cited.symbol, cited.line).with_context(|| {
                format!("src/{path}: {} does not define {}", cited.file, cited.symbol)
            })?;
            rows.entry(cited.file).or_default().push(Row { symbol, source, item, is_cited: true });
        }
    }
    for (name, Opcode { source, item, .. }) in opcodes {
        let (rows, symbol) = (rows.entry(BYTECODES).or_default(), index.find(BYTECODES, name, 0));
        if let Some(symbol) = symbol.filter(|&it| rows.iter().all(|row| row.symbol != it)) {
            rows.push(Row { symbol, source: *source, item: item.clone(), is_cited: false });
        }
    }
    for (file, rows) in &mut rows {
        let is_away = |row: &Row<'_>| !is_module_of(sources[row.source].path, file);
        rows.sort_by_cached_key(|row| (*row.symbol.lines.start(), &row.symbol.name, is_away(row)));
    }
    Ok(rows)
}

fn read_cases(project: &Project) -> Result<Vec<Case>> {
    let (folder, mut cases) = (project.root.join("conformance"), Vec::new());
    // Some cases are about source that is not UTF-8.
    let read = |path: &Path| fs::read(path).map(|it| String::from_utf8_lossy(&it).into_owned());
    for path in project::files(&folder, &["py"])? {
        let id = path.strip_prefix(&folder)?.with_extension("").display().to_string();
        if let (Some((area, name)), Ok(output)) =
            (id.split_once('/'), read(&path.with_extension("out")))
        {
            let record = output + &read(&path.with_extension("end")).unwrap_or_default();
            cases.push(Case { area: area.into(), name: name.into(), text: read(&path)?, record });
        }
    }
    Ok(cases)
}
