//! The tests that count, in `spec/regression/`, and those known to fail, in `spec/known-failures`.

use anyhow::{Context, Result, ensure};

use crate::project::{self, Project};

pub const KNOWN_FAILURES: &str = "spec/known-failures";

pub struct Module {
    pub group: String,
    pub name: String,
    pub tests: Vec<String>,
}

/// Each file is a group, in which a line `[module]` heads the ids of that module's tests.
pub fn modules(project: &Project) -> Result<Vec<Module>> {
    let mut modules = Vec::<Module>::new();
    for path in project::files(&project.root.join("spec/regression"), &["txt"])? {
        let group = path.file_stem().unwrap_or_default().to_string_lossy();
        for line in project::read(&path)?.lines() {
            match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                Some(name) => modules.push(Module {
                    group: group.to_string(),
                    name: name.to_owned(),
                    tests: Vec::new(),
                }),
                None => {
                    modules.last_mut().context("a test has no module")?.tests.push(line.to_owned())
                }
            }
        }
    }
    Ok(modules)
}

/// Ids of tests, or their beginnings followed by `*`.
pub struct KnownFailures(Vec<String>);

impl KnownFailures {
    pub fn load(project: &Project, modules: &[Module]) -> Result<Self> {
        let known = Self::parse(&project::read(&project.root.join(KNOWN_FAILURES))?)?;
        for pattern in &known.0 {
            let mut tests = modules.iter().flat_map(|module| &module.tests);
            ensure!(
                tests.any(|test| project::matches(pattern, test)),
                "{KNOWN_FAILURES}: {pattern} is no listed test"
            );
        }
        Ok(known)
    }

    /// Each paragraph starts with its reason, as a comment.
    fn parse(text: &str) -> Result<Self> {
        let mut patterns = Vec::new();
        for paragraph in text.split("\n\n").map(str::trim).filter(|it| !it.is_empty()) {
            ensure!(
                paragraph.starts_with('#'),
                "{KNOWN_FAILURES}: no reason is given for {paragraph}"
            );
            patterns
                .extend(paragraph.lines().filter(|line| !line.starts_with('#')).map(str::to_owned));
        }
        Ok(Self(patterns))
    }

    pub fn covers(&self, test: &str) -> bool {
        self.0.iter().any(|pattern| project::matches(pattern, test))
    }

    /// Whether the test is named in full, and so is expected to fail every time.
    pub fn names(&self, test: &str) -> bool {
        self.0.iter().any(|pattern| pattern == test)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_need_a_reason() {
        let known = KnownFailures::parse("# Header.\n\n# Why.\na.b\nc.*\n").unwrap();
        assert!(
            known.names("a.b")
                && known.covers("c.d")
                && !known.names("c.d")
                && !known.covers("a.bc")
        );
        assert!(KnownFailures::parse("# Why.\na.b\n\nc.d\n").is_err());
    }

    #[test]
    fn every_known_failure_is_a_listed_test() {
        let project = Project::find().unwrap();
        KnownFailures::load(&project, &modules(&project).unwrap()).unwrap();
    }
}
