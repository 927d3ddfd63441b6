//! The index of CPython's symbols: which file defines each, and on which lines.
//!
//! It is kept in `spec/`, so that citations can be checked without CPython's sources.

mod definitions;
pub mod tokens;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::project::{self, Project};

const INDEX: &str = "spec/symbols.txt";

pub const FOLDERS: &[&str] =
    &["Grammar", "Include", "Modules", "Objects", "Parser", "Programs", "Python"];

/// Parts of the paths of what has no counterpart here: generated tables and wrappers, bundled
/// libraries, test modules, tier two, and other platforms.
const LEFT_OUT: &[&str] = &[
    "clinic/",
    "_cases.c.h",
    "_db.h",
    "_generated.h",
    "_metadata.h",
    "_ssl_data",
    "mappings_",
    "Parser/parser.c",
    "pycore_uop",
    "_hacl/",
    "expat/",
    "libmpdec/",
    "mimalloc",
    "_test",
    "/xx",
    "/_xx",
    "optimizer",
    "jit",
    "emscripten",
    "_winapi",
    "overlapped",
    "_scproxy",
];

/// A C file of the interpreter itself. The index lists each, even with no symbols.
pub fn is_core_file(file: &str) -> bool {
    file.ends_with(".c") && ["Parser/", "Python/", "Objects/"].iter().any(|it| file.starts_with(it))
}

#[derive(Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    /// For a function, from the line that names it.
    pub lines: RangeInclusive<u32>,
}

/// The symbols of each file, in its order. Conditional compilation can define one twice.
#[derive(Debug, PartialEq)]
pub struct Index {
    pub version: String,
    pub files: BTreeMap<String, Vec<Symbol>>,
}

impl Index {
    pub fn build(checkout: &Path, version: &str) -> Result<Self> {
        let mut files = BTreeMap::new();
        for folder in FOLDERS {
            for path in project::files(&checkout.join(folder), &["c", "h", "gram", "py"])? {
                let name = path.strip_prefix(checkout)?.to_string_lossy().into_owned();
                let symbols = match LEFT_OUT.iter().any(|part| name.contains(part)) {
                    true => Vec::new(),
                    false => symbols_of(&name, &String::from_utf8_lossy(&fs::read(&path)?)),
                };
                if is_core_file(&name) || !symbols.is_empty() {
                    files.insert(name, symbols);
                }
            }
        }
        Ok(Self { version: version.to_owned(), files })
    }

    pub fn load(project: &Project) -> Result<Self> {
        let index = Self::parse(&project::read(&project.root.join(INDEX))?);
        let index = index.with_context(|| format!("{INDEX} is damaged"))?;
        ensure!(
            index.version == project.pin()?,
            "{INDEX} is out of date: run `cargo xtask index CHECKOUT`"
        );
        Ok(index)
    }

    pub fn save(&self, project: &Project) -> Result<()> {
        project::write(&project.root.join(INDEX), &self.render())?;
        let count: usize = self.files.values().map(Vec::len).sum();
        println!("{INDEX}: {count} symbols of {} files", self.files.len());
        Ok(())
    }

    fn render(&self) -> String {
        let mut text = format!(
            "# Written by `cargo xtask index`. Under each file: symbol, first line, last line.\n\
             {}\n",
            self.version
        );
        for (file, symbols) in &self.files {
            let _ = writeln!(text, "[{file}]");
            for Symbol { name, lines } in symbols {
                let _ = writeln!(text, "{name} {} {}", lines.start(), lines.end());
            }
        }
        text
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let (version, mut files) = (lines.next()?.to_owned(), Vec::new());
        for line in lines {
            match line.split(' ').collect::<Vec<_>>()[..] {
                [file] => {
                    files.push((file.strip_prefix('[')?.strip_suffix(']')?.to_owned(), Vec::new()))
                }
                [name, first, last] => {
                    let lines = first.parse().ok()?..=last.parse().ok()?;
                    files.last_mut()?.1.push(Symbol { name: name.to_owned(), lines });
                }
                _ => return None,
            }
        }
        Some(Self { version, files: files.into_iter().collect() })
    }

    pub fn defines(&self, name: &str) -> bool {
        self.files.values().flatten().any(|symbol| symbol.name == name)
    }

    /// Where `file` defines `name`: the definition that holds `line`, or else the first.
    pub fn find(&self, file: &str, name: &str, line: u32) -> Option<&Symbol> {
        let mut definitions = self.files.get(file)?.iter().filter(|symbol| symbol.name == name);
        definitions
            .clone()
            .find(|symbol| symbol.lines.contains(&line))
            .or_else(|| definitions.next())
    }
}

fn symbols_of(file: &str, text: &str) -> Vec<Symbol> {
    let mut symbols = match file.rsplit('.').next() {
        Some("gram") => blocks(text, |line| Some(line)),
        // The one Python program among the sources that is part of the interpreter.
        Some("py") if file == "Modules/getpath.py" => {
            blocks(text, |line| line.strip_prefix("def "))
        }
        Some("py") => Vec::new(),
        _ => definitions::in_c(text, file == "Python/bytecodes.c"),
    };
    symbols.sort_by_key(|symbol| *symbol.lines.start());
    symbols.dedup();
    symbols
}

/// Definitions that start at the margin and go on while lines are indented. `from_name` skips
/// whatever comes before the name.
fn blocks(text: &str, from_name: fn(&str) -> Option<&str>) -> Vec<Symbol> {
    let (mut symbols, mut is_open) = (Vec::<Symbol>::new(), false);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        if !line.starts_with(' ') {
            let rest = from_name(line).unwrap_or_default();
            let (name, rest) = rest.split_at(rest.find(|c| !tokens::is_word(c)).unwrap_or(0));
            is_open = !name.is_empty()
                && rest.trim_start().starts_with([':', '[', '('])
                && rest.contains(':');
            symbols
                .extend(is_open.then(|| Symbol { name: name.to_owned(), lines: number..=number }));
        } else if let Some(symbol) = symbols.last_mut().filter(|_| is_open) {
            symbol.lines = *symbol.lines.start()..=number;
        }
    }
    symbols
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(file: &str, text: &str) -> String {
        let show = |Symbol { name, lines }| format!("{name} {lines:?}");
        symbols_of(file, text).into_iter().map(show).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_function_starts_at_its_name_and_a_prototype_defines_nothing() {
        let text = "int f(int);\nPy_LOCAL(int)\nf(int x)\n{ /* } */\n  return '}';\n}\n";
        assert_eq!(listed("a.c", text), "f 3..=6");
    }

    #[test]
    fn types_and_tables_are_found() {
        let text = "typedef struct tag {\n int x;\n} name;\nstatic int table[N] = {\n1};\n\
                    typedef int (*hook)(int x);\nextern int elsewhere;\n";
        assert_eq!(listed("a.c", text), "tag 1..=3, name 1..=3, table 4..=5, hook 6..=6");
    }

    #[test]
    fn a_macro_call_defines_what_it_expands_to() {
        let text = "#define WRAP(op) \\\n  int slot_##op(void) {}\nWRAP(add)\nWRAP(sub)\n";
        assert_eq!(listed("a.c", text), "WRAP 1..=2, slot_add 3..=3, slot_sub 4..=4");
    }

    #[test]
    fn other_builds_are_skipped_and_unknown_branches_may_each_open_a_brace() {
        let text = "#ifdef MS_WINDOWS\nint w() {}\n#endif\nint f() {\n#if A\nif (a) {\n#else\n\
                    if (b) {\n#endif\n}\n}\nint g() {}\n";
        assert_eq!(listed("a.c", text), "f 4..=11, g 12..=12");
    }

    #[test]
    fn opcodes_and_grammar_rules_are_found() {
        let text = "void d() {\nop(_A, (--)) {\n}\nmacro(B) = _A\n + _A;\n}\n";
        assert_eq!(listed("Python/bytecodes.c", text), "d 1..=6, _A 2..=3, B 4..=5");
        assert_eq!(
            listed("a.gram", "# c\nsum[e] (memo):\n    | a\n\nx: y\n"),
            "sum 2..=3, x 5..=5"
        );
    }

    #[test]
    fn the_index_survives_being_written() {
        let files = [("a.c".to_owned(), symbols_of("a.c", "int f() {\n}"))].into();
        let index = Index { version: "3.14.7".into(), files };
        assert_eq!(Index::parse(&index.render()), Some(index));
        assert_eq!(Index::parse("3.14.7\nf 1 2\n"), None);
    }
}
