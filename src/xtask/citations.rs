//! Finds the comments that cite CPython, and checks them against the index.
//!
//! A citation is a comment line of its own, as docs/architecture.md shows. Its symbol must be
//! defined in its file, and its line must lie within that definition.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::index::Index;
use crate::project::{self, Project};

const MARK: &str = "CPython: ";

pub struct Citation<'a> {
    pub file: &'a str,
    pub line: u32,
    pub symbol: &'a str,
}

/// What follows the mark, if the line is a comment that starts with it.
fn cited_text(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("//")?.trim_start_matches(['/', '!', ' ']).strip_prefix(MARK)
}

impl<'a> Citation<'a> {
    pub fn on(line: &'a str) -> Option<Self> {
        let (file, rest) = cited_text(line)?.split_once(':')?;
        let (line, symbol) = rest.split_once(' ')?;
        Some(Self { file, line: line.parse().ok()?, symbol })
    }
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Sound,
    /// The symbol is elsewhere in the file. This is the line of source as it should be.
    Misnumbered(String),
    Wrong(String),
}

fn judge(index: &Index, line: &str) -> Verdict {
    let Some(Citation { file, line: number, symbol }) = Citation::on(line) else {
        return Verdict::Wrong(format!("expected `{MARK}path:line symbol`"));
    };
    match index.find(file, symbol, number).map(|found| &found.lines) {
        Some(lines) if lines.contains(&number) => Verdict::Sound,
        Some(lines) => {
            let prefix = &line[..line.len() - cited_text(line).map_or(0, str::len)];
            Verdict::Misnumbered(format!("{prefix}{file}:{} {symbol}", lines.start()))
        }
        None => Verdict::Wrong(format!(
            "{file} does not define {symbol}{}",
            near_misses(index, file, symbol)
        )),
    }
}

/// The same name in other files, or else similar names in this one.
fn near_misses(index: &Index, file: &str, symbol: &str) -> String {
    let elsewhere = index.files.keys().filter(|other| index.find(other, symbol, 0).is_some());
    let elsewhere: Vec<&str> = elsewhere.take(3).map(String::as_str).collect();
    if !elsewhere.is_empty() {
        return format!("; it is in {}", elsewhere.join(", "));
    }
    let names = index.files.get(file).into_iter().flatten().map(|it| it.name.as_str());
    let mut scored: Vec<_> =
        names.map(|name| (strsim::sorensen_dice(name, symbol), name)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let similar: Vec<&str> = scored.iter().take(3).filter(|it| it.0 > 0.5).map(|it| it.1).collect();
    if similar.is_empty() { String::new() } else { format!("; perhaps {}", similar.join(", ")) }
}

#[derive(Default)]
struct Tally {
    total: usize,
    misnumbered: usize,
    wrong: usize,
}

/// Misnumbered citations come by the thousand after a new pin, so only the first few are shown.
const MISNUMBERED_SHOWN: usize = 10;

impl Tally {
    /// Reports on one file, and returns its text with the right numbers.
    fn examine(&mut self, index: &Index, path: &Path, text: &str, fix: bool) -> String {
        let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
        for (number, line) in (1..).zip(&mut lines).filter(|(_, line)| cited_text(line).is_some()) {
            self.total += 1;
            match judge(index, line) {
                Verdict::Sound => {}
                Verdict::Misnumbered(right) => {
                    self.misnumbered += 1;
                    if !fix && self.misnumbered <= MISNUMBERED_SHOWN {
                        println!("{}:{number}: should be {}", path.display(), right.trim());
                    }
                    *line = right;
                }
                Verdict::Wrong(reason) => {
                    self.wrong += 1;
                    println!("{}:{number}: {reason}", path.display());
                }
            }
        }
        lines.join("\n")
    }
}

/// Returns whether every citation is now right.
pub fn check(project: &Project, paths: &[PathBuf], fix: bool) -> Result<bool> {
    let (index, mut tally) = (Index::load(project)?, Tally::default());
    let everything = ["src", "spec", "docs"].map(|folder| project.root.join(folder));
    for start in if paths.is_empty() { &everything } else { paths } {
        for path in project::files(start, &["rs", "pest", "md"])? {
            let text = project::read(&path)?;
            let renumbered = tally.examine(&index, project.relative(&path), &text, fix);
            if fix && renumbered != text {
                project::write(&path, &renumbered)?;
            }
        }
    }
    let Tally { total, misnumbered, wrong } = tally;
    let remedy = if fix { "renumbered" } else { "for --fix to renumber" };
    println!("{total} citations: {wrong} wrong, {misnumbered} {remedy}");
    Ok(wrong == 0 && (fix || misnumbered == 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(cited: &str) -> Verdict {
        let index = Index::parse("3\n[a.c]\nlist_pop 10 20\nlist_pop 30 40\n[b.c]\nother 1 2\n");
        judge(&index.unwrap(), &format!("    /// {MARK}{cited}"))
    }

    #[test]
    fn any_line_of_any_definition_is_sound() {
        assert_eq!(verdict("a.c:10 list_pop"), Verdict::Sound);
        assert_eq!(verdict("a.c:40 list_pop"), Verdict::Sound);
    }

    #[test]
    fn a_line_outside_the_symbol_is_renumbered() {
        let right = format!("    /// {MARK}a.c:10 list_pop");
        assert_eq!(verdict("a.c:21 list_pop"), Verdict::Misnumbered(right));
    }

    #[test]
    fn a_wrong_symbol_comes_with_near_misses() {
        let wrong = |reason: &str| Verdict::Wrong(reason.to_owned());
        assert_eq!(verdict("a.c:1 other"), wrong("a.c does not define other; it is in b.c"));
        assert_eq!(verdict("b.c:1 others"), wrong("b.c does not define others; perhaps other"));
        assert_eq!(verdict("c.c:1 f"), wrong("c.c does not define f"));
        assert_eq!(verdict("a.c list_pop"), wrong("expected `CPython: path:line symbol`"));
    }
}
