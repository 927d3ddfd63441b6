//! What has become of each of CPython's C files: `spec/files.toml`, held against the citations.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::citations::Citation;
use crate::index::{self, Index};
use crate::project::{self, Project};

const FILES: &str = "spec/files.toml";

/// From a path, or the beginning of some followed by `*`, to what is said of it.
type Notes = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Statuses {
    mapped: Vec<String>,
    partly_mapped: Notes,
    missing: Notes,
    not_applicable: Notes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Mapped,
    PartlyMapped,
    Missing,
    NotApplicable,
}

impl Kind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Mapped => "mapped",
            Self::PartlyMapped => "partly mapped",
            Self::Missing => "missing",
            Self::NotApplicable => "not applicable",
        }
    }
}

pub struct Status<'a> {
    pub pattern: &'a str,
    pub kind: Kind,
    pub note: &'a str,
}

/// What the Rust sources say of the C files.
#[derive(Default)]
struct Evidence {
    cited: BTreeSet<String>,
    /// For each Rust file that raises "not implemented", the C files that it cites.
    gaps: BTreeMap<String, BTreeSet<String>>,
}

impl Evidence {
    fn add(&mut self, path: &str, text: &str) {
        let cited: BTreeSet<_> =
            text.lines().filter_map(Citation::on).map(|it| it.file.to_owned()).collect();
        let is_gap = |line: &str| {
            let subject = line.split_once("PyErr::not_implemented(").map(|parts| parts.1);
            line.trim_start().starts_with("unimplemented: [")
                || subject.is_some_and(|it| {
                    it.is_empty() || it.starts_with('"') || it.starts_with("format")
                })
        };
        if !cited.is_empty() && text.lines().any(is_gap) {
            self.gaps.insert(path.to_owned(), cited.clone());
        }
        self.cited.extend(cited);
    }
}

impl Statuses {
    pub fn load(project: &Project) -> Result<Self> {
        toml::from_str(&project::read(&project.root.join(FILES))?).context(FILES)
    }

    pub fn iter(&self) -> impl Iterator<Item = Status<'_>> {
        let mapped =
            self.mapped.iter().map(|pattern| Status { pattern, kind: Kind::Mapped, note: "" });
        let noted = [
            (Kind::PartlyMapped, &self.partly_mapped),
            (Kind::Missing, &self.missing),
            (Kind::NotApplicable, &self.not_applicable),
        ];
        mapped.chain(noted.into_iter().flat_map(|(kind, notes)| {
            notes.iter().map(move |(pattern, note)| Status { pattern, kind, note })
        }))
    }

    /// The statuses that apply to a file, of which there should be at most one.
    pub fn of(&self, file: &str) -> Vec<Status<'_>> {
        self.iter().filter(|status| project::matches(status.pattern, file)).collect()
    }

    fn faults(&self, index: &Index, evidence: &Evidence) -> Vec<String> {
        let mut faults = Vec::new();
        for Status { pattern, kind, note } in self.iter() {
            if !index.files.keys().any(|file| project::matches(pattern, file)) {
                faults.push(format!("{pattern} is not a file of CPython"));
            } else if kind != Kind::Mapped && note.is_empty() {
                faults.push(format!("{pattern} needs a reason"));
            }
        }
        for file in index.files.keys() {
            let is_cited = evidence.cited.contains(file);
            faults.extend(match self.of(file)[..] {
                [] => index::is_core_file(file).then(|| format!("{file} has no status")),
                [Status { kind, .. }] => {
                    (is_cited != matches!(kind, Kind::Mapped | Kind::PartlyMapped)).then(|| {
                        format!(
                            "{file} is listed as {}, but is {}cited",
                            kind.label(),
                            if is_cited { "" } else { "never " }
                        )
                    })
                }
                _ => Some(format!("{file} has several statuses")),
            });
        }
        for (path, cited) in &evidence.gaps {
            if !cited.iter().flat_map(|file| self.of(file)).any(|it| it.kind == Kind::PartlyMapped)
            {
                faults.push(format!(
                    "{path} leaves something unimplemented, but cites no partly mapped file"
                ));
            }
        }
        faults
    }
}

/// Returns whether the statuses are complete and agree with the sources.
pub fn check(project: &Project) -> Result<bool> {
    let (statuses, index, mut evidence) =
        (Statuses::load(project)?, Index::load(project)?, Evidence::default());
    for path in project.sources()? {
        evidence.add(&project.relative(&path).to_string_lossy(), &project::read(&path)?);
    }
    let faults = statuses.faults(&index, &evidence);
    faults.iter().for_each(|fault| println!("{FILES}: {fault}"));
    let core = || index.files.keys().filter(|file| index::is_core_file(file));
    let count = |kind: Kind| {
        core().filter(|file| statuses.of(file).iter().any(|it| it.kind == kind)).count()
    };
    let counts = [Kind::Mapped, Kind::PartlyMapped, Kind::Missing, Kind::NotApplicable]
        .map(|kind| format!("{} {}", count(kind), kind.label()));
    println!("{} C files of Parser, Python and Objects: {}", core().count(), counts.join(", "));
    Ok(faults.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_disagreement_is_a_fault() {
        let index = Index::parse(
            "3\n[Python/a.c]\n[Python/b.c]\n[Python/c.c]\n[Python/d.c]\n[Python/e.c]\n[Modules/f.c]\n",
        );
        let table = "mapped = ['Python/a.c', 'Python/b.c', 'Python/e.c', 'Python/z.c']\n\
                     [partly-mapped]\n[missing]\n'Python/e*' = ''\n\
                     [not-applicable]\n'Python/c.c' = 'Why.'\n";
        let mut evidence = Evidence::default();
        evidence.add("a.rs", "/// CPython: Python/a.c:1 f\n    unimplemented: [\"g\"],\n");
        evidence.add("c.rs", "/// CPython: Python/c.c:1 f\n");
        let faults = toml::from_str::<Statuses>(table).unwrap().faults(&index.unwrap(), &evidence);
        let expected = [
            "Python/z.c is not a file of CPython",
            "Python/e* needs a reason",
            "Python/b.c is listed as mapped, but is never cited",
            "Python/c.c is listed as not applicable, but is cited",
            "Python/d.c has no status",
            "Python/e.c has several statuses",
            "a.rs leaves something unimplemented, but cites no partly mapped file",
        ];
        assert_eq!(faults, expected);
    }
}
