//! The report for a terminal. What matters most comes last, where it stays in view.

use std::fmt::{self, Display, Formatter};

use super::Report;
use crate::conform::results::{CaseResult, Evidence, Status, Surprise, Tally};
use crate::outcome::printable;

/// Without `--verbose`: how many failures are shown in full, and how many needs are ranked.
const FAILURES: usize = 20;
const NEEDS: usize = 10;

pub struct Text<'a> {
    pub report: &'a Report,
    pub verbose: bool,
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.cases(f)?;
        self.areas(f)?;
        self.next(f)?;
        self.summary(f)
    }
}

impl Text<'_> {
    fn cases(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_shown = |it: &&CaseResult| {
            it.surprise.is_some() || (self.verbose && it.status != Status::Passed)
        };
        let (mut in_full, mut brief) = (0, 0);
        for case in self.report.cases.iter().filter(is_shown) {
            writeln!(f, "{}", printable(headline(case).as_bytes()))?;
            match &case.failure {
                Some(failure) if self.verbose || in_full < FAILURES => {
                    writeln!(f, "{}", indent(&account(case, failure)))?;
                    in_full += 1;
                }
                _ => brief += 1,
            }
        }
        if brief > 0 && in_full == FAILURES && !self.verbose {
            writeln!(
                f,
                "The first {FAILURES} failures are shown in full; --verbose and --html show all."
            )?;
        }
        if brief > 0 { writeln!(f) } else { Ok(()) }
    }

    fn areas(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.verbose {
            return Ok(());
        }
        writeln!(f, "{:<20} {:>12} {:>12}", "area", "language", "detail")?;
        for (area, scores) in &self.report.areas {
            let [language, detail] =
                [scores.language, scores.detail].map(|it| format!("{}/{}", it.passed, it.ran()));
            writeln!(f, "{:<20} {language:>12} {detail:>12}", printable(area.as_bytes()))?;
        }
        writeln!(f)
    }

    fn next(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.report.next.is_empty() {
            return Ok(());
        }
        writeln!(f, "Implement this next:\n  blocks   alone")?;
        for missing in self.report.next.iter().take(if self.verbose { usize::MAX } else { NEEDS }) {
            writeln!(f, "{:>8}{:>8}  {}", missing.blocks, missing.alone, missing.need)?;
        }
        writeln!(f)
    }

    fn summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.report;
        if let Some(identity) = &report.implementation {
            writeln!(f, "implementation: {identity}")?;
        }
        for (level, tally) in
            [("language", report.levels.language), ("detail", report.levels.detail)]
        {
            if let Some(percentage) = Tally::percentage(tally) {
                writeln!(f, "{level}: {} of {} ({percentage})", tally.passed, tally.ran())?;
            }
        }
        if !report.kinds.is_empty() {
            let kinds: Vec<String> =
                report.kinds.iter().map(|(kind, n)| format!("{n} {kind}")).collect();
            writeln!(f, "failures: {}", kinds.join(", "))?;
        }
        if let Some(file) = &report.known_failures {
            writeln!(f, "{file}: {}", standing(report))?;
        }
        if report.not_run > 0 {
            writeln!(f, "interrupted: {} cases have not run", report.not_run)?;
        }
        writeln!(f, "{}", report.total)
    }
}

/// How the results stand to the known-failures file.
fn standing(report: &Report) -> String {
    let count = |kind| report.cases.iter().filter(|it| it.surprise == Some(kind)).count();
    let counts = [Surprise::NewFailure, Surprise::ChangedKind, Surprise::UnexpectedPass].map(count);
    match (report.updated_lines, counts) {
        (Some(lines), _) => format!("updated (lines changed: {lines})"),
        (None, [0, 0, 0]) => "all is as expected".into(),
        (None, [new, changed, passes]) => format!(
            "new failures: {new}, changed kinds: {changed}, unexpected passes: {passes}; \
             --update accepts them"
        ),
    }
}

/// One line on what has become of a case.
pub fn headline(case: &CaseResult) -> String {
    let (name, reason) = (&case.name, case.reason.as_deref().unwrap_or_default());
    match (case.kind(), case.surprise) {
        (Some(kind), Some(Surprise::ChangedKind)) => {
            format!("CHANGED {name}: {kind}, listed as {} ({reason})", case.expected)
        }
        (Some(kind), Some(_)) => format!("FAILED {name}: {kind} ({reason})"),
        (Some(kind), None) => format!("KNOWN {name}: {kind} ({reason})"),
        (None, Some(_)) => format!("UNEXPECTED PASS {name}: listed as {}", case.expected),
        (None, None) => format!("SKIPPED {name}: {reason}"),
    }
}

/// What a failed case is about, what it did, and where to go from here.
pub fn account(case: &CaseResult, failure: &Evidence) -> String {
    let header = &case.header;
    let mut lines =
        vec![format!("[{}] {}", header.level, header.description), failure.diff.clone()];
    if !failure.stderr.is_empty() {
        lines.push(format!("standard error:\n{}", indent(&failure.stderr).trim_end()));
    }
    lines.push(format!("repeat: {}", failure.repeat));
    lines.extend(failure.book.iter().map(|page| format!("book: {page}")));
    printable(lines.join("\n").as_bytes())
}

/// The margin also keeps a program's output from passing for a line of the report.
fn indent(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
