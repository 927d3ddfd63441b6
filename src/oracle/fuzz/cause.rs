//! Groups findings by cause, and keeps the file of those that are known.
//!
//! The true cause lies in the implementation's source. What stands for it here is the symptom,
//! together with the words that are left in the program when it has been shrunk.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::symptom::Symptom;
use crate::features::is_builtin;
use crate::files;
use crate::generate::words::{is_word, pieces};

const VERSION: &str = "version 1";
const PREAMBLE: &str =
    "# Causes that `pyspec-oracle fuzz` does not report: [words of the program] symptom\n";

/// Nearly every program has these, for its log.
const LOGGING: [&str; 4] = ["print", "type", "__name__", "__init__"];
const TELLING_KEYWORDS: [&str; 13] = [
    "assert", "async", "await", "case", "del", "finally", "from", "global", "import", "nonlocal",
    "raise", "with", "yield",
];
/// These count only in a program that has no more telling word.
const COMMON: [&str; 23] = [
    "class", "def", "for", "if", "in", "is", "lambda", "not", "while", "%", "&", "*", "+", "-",
    "/", "<", ">", "@", "^", "|", "~", "{", "!",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    words: BTreeSet<String>,
    symptom: String,
}

impl Cause {
    /// The cause of a program that is as small as it gets.
    pub fn of(symptom: &Symptom, source: &str) -> Self {
        let mut words = BTreeSet::new();
        if !symptom.speaks_for_itself() {
            words = telling_words(source);
            if words.is_empty() {
                words = pieces(source).filter(|it| COMMON.contains(it)).map(String::from).collect();
            }
        }
        Self { words, symptom: symptom.to_string() }
    }

    /// Whether this accounts for a program that has not been shrunk.
    pub fn explains(&self, symptom: &Symptom, source: &str) -> bool {
        let is_mentioned = |word: &String| pieces(source).any(|piece| piece == word);
        let is_specific =
            symptom.speaks_for_itself() || self.words.iter().any(|it| !COMMON.contains(&&**it));
        is_specific && self.has_symptom(symptom) && self.words.iter().all(is_mentioned)
    }

    pub fn has_symptom(&self, symptom: &Symptom) -> bool {
        self.symptom == symptom.to_string()
    }

    /// Shrinking can leave a word or two that have no part in the cause.
    pub fn resembles(&self, other: &Self) -> bool {
        let (one, another) = (&self.words, &other.words);
        let is_nested = one.is_subset(another) || another.is_subset(one);
        self.symptom == other.symptom && is_nested && one.is_empty() == another.is_empty()
    }

    fn parse(line: &str) -> Option<Self> {
        let (words, symptom) = line.strip_prefix('[')?.split_once(']')?;
        let words = words.split_whitespace().map(String::from).collect();
        Some(Self { words, symptom: symptom.trim().into() }).filter(|it| !it.symptom.is_empty())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}] {}", self.words.iter().cloned().collect::<Vec<_>>().join(" "), self.symptom)
    }
}

/// The builtins, attributes, special names and rarer keywords of a program.
fn telling_words(source: &str) -> BTreeSet<String> {
    let pieces: Vec<&str> = ["", ""].into_iter().chain(pieces(source)).collect();
    let telling = pieces.array_windows().filter(|&&[owner, dot, word]| {
        let is_name = word.starts_with(|it: char| it.is_ascii_lowercase() || it == '_');
        let is_attribute =
            dot == "." && owner != "self" && word.len() > 2 && !word.contains(char::is_numeric);
        let is_special = word.len() > 4 && word.starts_with("__") && word.ends_with("__");
        let is_telling =
            is_attribute || is_special || is_builtin(word) || TELLING_KEYWORDS.contains(&word);
        is_word(word) && is_name && is_telling && !LOGGING.contains(&word)
    });
    telling.map(|[.., word]| word.to_string()).collect()
}

/// A file of causes. It is only ever added to, so its comments stay.
pub struct KnownFile {
    path: PathBuf,
    text: String,
    pub causes: Vec<Cause>,
}

impl KnownFile {
    pub fn read(path: &Path, may_be_absent: bool) -> Result<Self> {
        let bytes = match files::read_if_present(path)? {
            None if !may_be_absent => {
                bail!("{} does not exist: --update makes it", path.display())
            }
            bytes => bytes.unwrap_or_default(),
        };
        Self::parse(path, bytes)
    }

    pub fn parse(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let mut text =
            String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8", path.display()))?;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let has_version = match lines.next() {
            Some((VERSION, _)) => true,
            Some((line, number)) => {
                bail!("{}:{number}: expected `{VERSION}`, and found `{line}`", path.display())
            }
            None => false,
        };
        let causes = lines.map(|(line, number)| {
            Cause::parse(line)
                .with_context(|| format!("{}:{number}: expected `[WORDS] SYMPTOM`", path.display()))
        });
        let causes = causes.collect::<Result<_>>()?;
        if !text.trim_start_matches('\u{feff}').is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        if !has_version {
            text.extend([PREAMBLE, VERSION, "\n"]);
        }
        Ok(Self { path: path.into(), text, causes })
    }

    /// Writes the file with these causes at its end. It is read afresh under a lock, since another
    /// campaign may have added to it.
    pub fn add<'a>(&self, causes: impl Iterator<Item = &'a Cause>) -> Result<()> {
        let _lock = files::lock_folder_of(&self.path)?;
        let Self { mut text, causes: known, .. } = Self::read(&self.path, true)?;
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let new = causes.filter(|cause| !known.contains(cause));
        text.extend(new.map(|cause| format!("{cause}{line_end}")));
        files::write_atomically(&self.path, text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzz::symptom::Event;

    #[test]
    fn two_campaigns_keep_what_the_other_has_added() {
        let folder = tempfile::tempdir().unwrap();
        let read = || KnownFile::read(&folder.path().join("known"), true).unwrap();
        let causes = ["[a] one", "[b] two"].map(|line| Cause::parse(line).unwrap());
        let (first, second) = (read(), read());
        first.add(causes[..1].iter()).unwrap();
        second.add(causes[1..].iter()).unwrap();
        assert_eq!(read().causes, causes);
    }

    #[test]
    fn a_cause_explains_larger_programs_with_its_words_and_its_symptom() {
        let wrong =
            Symptom { expected: Event::Output("N".into()), actual: Event::Output("N".into()) };
        let cause = Cause::of(&wrong, "print(round(-2.5).real)\n");
        assert_eq!(cause.to_string(), "[real round] wrong output");
        assert_eq!(Cause::parse(&cause.to_string()).as_ref(), Some(&cause));
        assert!(cause.explains(&wrong, "x = abs(1).real\nprint(round(x))\n"));
        assert!(!cause.explains(&wrong, "print(round(1))\n"));
        assert!(!cause.explains(&Symptom { actual: Event::Nothing, ..wrong }, "round(1).real\n"));
    }
}
