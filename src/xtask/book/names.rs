//! Decides whether a name in the prose exists.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::atlas::Atlas;
use crate::index::FOLDERS;
use crate::index::tokens::{self, is_word};
use crate::project::{self, Project};

const LIST: &str = "mdbook/names.txt";

const HEADER: &str = "\
# Names that the prose uses and that neither spec/symbols.txt nor the Rust holds, such as members of
# structs. `cargo xtask book check --checkout DIR` adds those that it finds in CPython's sources.
";

pub struct Names<'a> {
    /// CPython's symbols, and the words of the Rust outside its comments.
    known: HashSet<&'a str>,
    listed: BTreeSet<String>,
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word(c)).filter(|word| !word.is_empty())
}

/// Whether a word has the look of a C symbol or an opcode. In running text, where it is not marked
/// as code, a word in capitals is more likely an abbreviation.
pub fn looks_like_symbol(word: &str, is_code: bool) -> bool {
    let is_special = word.starts_with("__") && word.ends_with("__");
    let is_api = word.strip_prefix("Py").is_some_and(|it| it.starts_with(char::is_uppercase));
    let is_capitals = word.len() > 2 && word.bytes().all(|it| it.is_ascii_uppercase());
    let is_joined = word.contains('_') && word.len() > 2 && !is_special;
    !word.starts_with(char::is_numeric) && (is_joined || is_code && (is_api || is_capitals))
}

fn read_list(project: &Project) -> Result<BTreeSet<String>> {
    let text = project::read(&project.root.join(LIST))?;
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect())
}

impl<'a> Names<'a> {
    pub fn load(atlas: &'a Atlas<'a>) -> Result<Self> {
        let symbols = atlas.index.files.values().flatten().map(|symbol| symbol.name.as_str());
        let stems = atlas.index.files.keys().flat_map(|file| words(file));
        let lines = atlas.sources.iter().flat_map(|source| &source.lines);
        let code =
            lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|it| words(it));
        let known = symbols.chain(stems).chain(code).filter(|it| looks_like_symbol(it, true));
        Ok(Self { known: known.collect(), listed: read_list(atlas.project)? })
    }

    pub fn contains(&self, name: &str) -> bool {
        self.known.contains(name) || self.listed.contains(name)
    }
}

/// Lists those of `wanted` that a checkout uses in its C outside comments, its grammar or the code
/// of its library.
pub fn learn(project: &Project, checkout: &Path, wanted: &BTreeSet<String>) -> Result<()> {
    let mut listed = read_list(project)?;
    for folder in FOLDERS.iter().chain(&["Lib"]) {
        for path in project::files(&checkout.join(folder), &["c", "h", "gram", "py"])? {
            let name = path.strip_prefix(checkout)?.to_string_lossy();
            if name.contains("test") || name.contains("pydoc_data") {
                continue;
            }
            let text = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            if !wanted.iter().any(|it| !listed.contains(it) && text.contains(it)) {
                continue;
            }
            let used: Vec<String> = if name.ends_with(".c") || name.ends_with(".h") {
                let source = tokens::scan(&text);
                let in_macros = source.macros.into_iter().flat_map(|it| it.tokens);
                source.tokens.into_iter().chain(in_macros).map(|token| token.text).collect()
            } else {
                let code = text.lines().filter_map(|line| line.split('#').next());
                code.flat_map(words).map(str::to_owned).collect()
            };
            listed.extend(used.into_iter().filter(|word| wanted.contains(word)));
        }
    }
    let names: String = listed.iter().flat_map(|name| [name, "\n"]).collect();
    project::write(&project.root.join(LIST), &format!("{HEADER}{names}"))
}
