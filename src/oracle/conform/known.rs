//! The known-failures file: what an implementation is expected to do with each case.
//!
//! The file is kept as its lines, so an update leaves alone whatever it need not change.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::selection::Pattern;
use crate::files::{self, write_atomically};
use crate::judge::Failure;

const VERSION: &str = "1";
const NEW_FILE: &str = "\
# Known failures, for `pyspec-oracle conform --known-failures`. `--update` keeps comments.
# Each line is what is expected, and a case, a folder or a pattern with `*`:
#   wrong-output, crash, timeout, output-limit, memory-limit: it fails in this way
#   fail: it fails in any way      flaky: it may pass or fail
#   skip: it is not run            pass: it passes, though a pattern says otherwise
";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expectation {
    Pass,
    /// In any way, if none is given.
    Fail(Option<Failure>),
    Flaky,
    Skip,
}

impl Expectation {
    fn all() -> impl Iterator<Item = Self> {
        let kinds = Failure::value_variants().iter().map(|&kind| Self::Fail(Some(kind)));
        kinds.chain([Self::Fail(None), Self::Flaky, Self::Skip, Self::Pass])
    }

    pub fn exactly(failure: Option<Failure>) -> Self {
        failure.map_or(Self::Pass, |kind| Self::Fail(Some(kind)))
    }

    pub fn allows(self, failure: Option<Failure>) -> bool {
        match self {
            Self::Fail(None) => failure.is_some(),
            Self::Flaky | Self::Skip => true,
            exact => exact == Self::exactly(failure),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.pad("pass"),
            Self::Fail(Some(kind)) => kind.fmt(f),
            Self::Fail(None) => f.pad("fail"),
            Self::Flaky => f.pad("flaky"),
            Self::Skip => f.pad("skip"),
        }
    }
}

struct Rule {
    /// An index into [`KnownFailures::lines`].
    line: usize,
    expectation: Expectation,
    pattern: Pattern,
}

#[derive(Default)]
pub struct KnownFailures {
    /// `None` for one that an update has removed.
    lines: Vec<Option<String>>,
    /// The rules that name one case. They win over patterns.
    exact: HashMap<String, Rule>,
    /// The last that matches wins.
    patterns: Vec<Rule>,
    has_bom: bool,
    has_crlf: bool,
}

impl KnownFailures {
    /// `names` are all the cases of the suite.
    pub fn read(path: &Path, names: &[String], may_be_missing: bool) -> Result<Self> {
        let contents = files::read_if_present(path)?;
        ensure!(
            contents.is_some() || may_be_missing,
            "{} does not exist: add --update to write it",
            path.display()
        );
        let text = String::from_utf8(contents.unwrap_or_default()).context("it is not UTF-8 text");
        text.and_then(|text| Self::parse(&text, names)).with_context(|| path.display().to_string())
    }

    pub fn parse(text: &str, names: &[String]) -> Result<Self> {
        let (has_bom, has_crlf) = (text.starts_with('\u{feff}'), text.contains("\r\n"));
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut known = Self { has_bom, has_crlf, ..Self::default() };
        let mut has_version = false;
        for line in if text.trim().is_empty() { NEW_FILE } else { &text }.lines() {
            let number = known.lines.len() + 1;
            known
                .read_line(line, &mut has_version, names)
                .with_context(|| format!("line {number}"))?;
            known.lines.push(Some(line.into()));
        }
        known.lines.extend((!has_version).then(|| Some(format!("version {VERSION}"))));
        Ok(known)
    }

    fn read_line(&mut self, line: &str, has_version: &mut bool, names: &[String]) -> Result<()> {
        let content = split_comment(line).0.trim();
        let (word, rest) = content.split_once(char::is_whitespace).unwrap_or((content, ""));
        match (word, rest.trim()) {
            ("", _) => {}
            ("version", VERSION) => *has_version = true,
            ("version", other) => {
                bail!("the format's version is `{other}`, and this program reads {VERSION}")
            }
            _ if !*has_version => {
                bail!("`version {VERSION}` must come first, and not `{}`", content.escape_debug())
            }
            (word, pattern) => self.add(word, pattern, names)?,
        }
        Ok(())
    }

    fn add(&mut self, word: &str, pattern: &str, names: &[String]) -> Result<()> {
        let Some(expectation) = Expectation::all().find(|it| it.to_string() == word) else {
            let words: Vec<String> = Expectation::all().map(|it| it.to_string()).collect();
            bail!(
                "it starts with `{}`, and not with one of: {}",
                word.escape_debug(),
                words.join(", ")
            );
        };
        ensure!(!pattern.is_empty(), "a case or a pattern must follow `{word}`");
        let rule = Rule { line: self.lines.len(), expectation, pattern: Pattern::new(pattern) };
        if names.binary_search(&rule.pattern.text).is_err() {
            self.patterns.push(rule);
        } else if let Some(earlier) = self.exact.insert(rule.pattern.text.clone(), rule) {
            bail!("{pattern} is on line {} too", earlier.line + 1);
        }
        Ok(())
    }

    pub fn expectation(&self, name: &str) -> Expectation {
        self.exact.get(name).map_or_else(|| self.by_pattern(name), |rule| rule.expectation)
    }

    fn by_pattern(&self, name: &str) -> Expectation {
        let rule = self.patterns.iter().rfind(|rule| rule.pattern.matches(name));
        rule.map_or(Expectation::Pass, |rule| rule.expectation)
    }

    /// The numbers and patterns of the lines that match no case.
    pub fn stale(&self, names: &[String]) -> Vec<(usize, &str)> {
        let stale =
            self.patterns.iter().filter(|it| !names.iter().any(|name| it.pattern.matches(name)));
        stale.map(|rule| (rule.line + 1, &*rule.pattern.text)).collect()
    }

    /// Makes the file agree with the cases that ran, and returns how many lines that changed. It is
    /// read afresh under a lock, so shards can update it at the same time.
    pub fn update(path: &Path, names: &[String], ran: &[(&str, Option<Failure>)]) -> Result<usize> {
        let _lock = files::lock_folder_of(path)?;
        let mut known = Self::read(path, names, true)?;
        let before = known.lines.clone();
        known.drop_fixed_patterns(names, ran);
        ran.iter().for_each(|&(name, failure)| known.record(name, failure));
        write_atomically(path, known.to_string().as_bytes())?;
        Ok(known
            .lines
            .iter()
            .enumerate()
            .filter(|&(index, line)| before.get(index) != Some(line))
            .count())
    }

    /// Removes each pattern of failures whose cases have all run and passed.
    fn drop_fixed_patterns(&mut self, names: &[String], ran: &[(&str, Option<Failure>)]) {
        let passed: HashSet<&str> = ran.iter().filter(|it| it.1.is_none()).map(|it| it.0).collect();
        let is_fixed = |rule: &mut Rule| {
            let mut matched = names.iter().filter(|name| rule.pattern.matches(name)).peekable();
            matches!(rule.expectation, Expectation::Fail(_))
                && matched.peek().is_some()
                && matched.all(|name| passed.contains(name.as_str()))
        };
        for rule in self.patterns.extract_if(.., is_fixed).collect::<Vec<_>>() {
            self.rewrite(&rule, None);
        }
    }

    fn record(&mut self, name: &str, failure: Option<Failure>) {
        // What the case's own line must say, if the patterns do not allow for the result.
        let needed =
            (!self.by_pattern(name).allows(failure)).then(|| Expectation::exactly(failure));
        match self.exact.remove(name) {
            Some(rule)
                if rule.expectation == Expectation::Pass
                    && self.by_pattern(name) == Expectation::Pass =>
            {
                self.rewrite(&rule, needed);
            }
            Some(rule) if rule.expectation.allows(failure) => {}
            Some(rule) => {
                // Without its line, a pattern's `skip` would stop the case from being run.
                let is_shadowing = self.by_pattern(name) == Expectation::Skip;
                self.rewrite(&rule, needed.or(is_shadowing.then(|| Expectation::exactly(failure))));
            }
            None => self.lines.extend(needed.map(|it| Some(format!("{it:<12} {name}")))),
        }
    }

    /// Gives a rule another expectation, or removes it. Its comment stays either way.
    fn rewrite(&mut self, rule: &Rule, expectation: Option<Expectation>) {
        let old = self.lines[rule.line].take().unwrap_or_default();
        let name = &rule.pattern.text;
        self.lines[rule.line] = match (expectation, split_comment(&old).1) {
            (Some(it), "") => Some(format!("{it:<12} {name}")),
            (Some(it), comment) => Some(format!("{it:<12} {name}  {comment}")),
            (None, "") => None,
            (None, comment) => Some(format!("{comment} (was on {name})")),
        };
    }
}

impl fmt::Display for KnownFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.has_bom { "\u{feff}" } else { "" })?;
        let end = if self.has_crlf { "\r\n" } else { "\n" };
        self.lines.iter().flatten().try_for_each(|line| write!(f, "{line}{end}"))
    }
}

/// A comment starts with a `#` at the start of a word.
fn split_comment(line: &str) -> (&str, &str) {
    let starts_word =
        |&index: &usize| line[..index].chars().next_back().is_none_or(char::is_whitespace);
    line.split_at(line.match_indices('#').map(|it| it.0).find(starts_word).unwrap_or(line.len()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const WRONG: Option<Failure> = Some(Failure::WrongOutput);
    const CRASH: Option<Failure> = Some(Failure::Crash);

    fn names() -> Vec<String> {
        ["a/1", "a/2", "a/3", "b/1", "b/2"].map(String::from).into()
    }

    fn updated(text: &str, ran: &[(&str, Option<Failure>)]) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        KnownFailures::update(file.path(), &names(), ran).unwrap();
        fs::read_to_string(&file).unwrap()
    }

    #[test]
    fn a_name_wins_over_patterns_and_a_later_pattern_over_an_earlier() {
        let text = "\u{feff}version 1\r\n\r\n  crash\ta/1 # why\r\nfail *\r\nskip a\r\n";
        let known = KnownFailures::parse(text, &names()).unwrap();
        let found = ["a/1", "a/2", "b/1"].map(|name| known.expectation(name));
        assert_eq!(found, [Expectation::Fail(CRASH), Expectation::Skip, Expectation::Fail(None)]);
        assert_eq!(known.to_string(), text);
    }

    #[test]
    fn an_update_changes_only_what_ran_and_keeps_comments() {
        let text =
            "# ours\nversion 1\ncrash a/1 # bug 7\ncrash a/2 # bug 8\ncrash a/3\nflaky b/1\n";
        let ran = [("a/1", WRONG), ("a/2", None), ("b/1", None), ("b/2", CRASH)];
        assert_eq!(
            updated(text, &ran),
            "# ours\nversion 1\nwrong-output a/1  # bug 7\n# bug 8 (was on a/2)\ncrash a/3\n\
             flaky b/1\ncrash        b/2\n"
        );
    }

    #[test]
    fn a_pattern_gains_exceptions_until_all_of_its_cases_pass() {
        let partly = updated("version 1\nfail b/*\n", &[("b/1", None)]);
        assert_eq!(partly, "version 1\nfail b/*\npass         b/1\n");
        assert_eq!(updated(&partly, &[("b/1", CRASH)]), "version 1\nfail b/*\n");
        assert_eq!(updated(&partly, &[("b/1", None), ("b/2", None)]), "version 1\n");
    }

    #[test]
    fn a_fault_is_reported_with_its_line() {
        let error = |text| format!("{:#}", KnownFailures::parse(text, &names()).err().unwrap());
        assert!(error("version 2\n").starts_with("line 1: the format's version is `2`"));
        assert!(error("\ncrash a/1\n").starts_with("line 2: `version 1` must come"));
        assert!(error("version 1\na/1\n").starts_with("line 2: it starts with `a/1`"));
        assert!(error("version 1\nskip a/1\nfail a/1\n").ends_with("a/1 is on line 2 too"));
    }
}
