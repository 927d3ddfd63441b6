//! Runs cases on an implementation, and keeps what a report needs of each.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::known::Expectation;
use crate::header::{BOM, Header};
use crate::implementation::Implementation;
use crate::judge::{Failure, judge};
use crate::outcome::{Outcome, excerpt};
use crate::suite::{Entry, area_of};
use crate::supervisor::{self, Ending, Run};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    Skipped,
}

/// How a result departs from the known-failures file.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Surprise {
    NewFailure,
    ChangedKind,
    UnexpectedPass,
}

#[derive(Serialize)]
pub struct CaseResult {
    pub name: String,
    pub area: String,
    #[serde(flatten)]
    pub header: Header,
    pub status: Status,
    /// What the known-failures file says.
    pub expected: String,
    pub surprise: Option<Surprise>,
    /// Why the case was skipped, or how it ended if it failed.
    pub reason: Option<String>,
    pub seconds: f64,
    pub failure: Option<Evidence>,
}

#[derive(Serialize)]
pub struct Evidence {
    pub kind: Failure,
    pub diff: String,
    pub stderr: String,
    pub source: String,
    /// The command that runs the case again.
    pub repeat: String,
    /// The case's page of the book.
    pub book: Option<String>,
    /// The last line that was printed, if the program ended with an error.
    #[serde(skip)]
    pub last_words: String,
}

impl CaseResult {
    pub fn skipped(entry: &Entry, expectation: Expectation, reason: String) -> Self {
        Self { reason: Some(reason), ..Self::new(entry, Status::Skipped, expectation) }
    }

    fn new(entry: &Entry, status: Status, expectation: Expectation) -> Self {
        Self {
            name: entry.name.clone(),
            area: area_of(&entry.name).into(),
            header: Header { needs: entry.needs(), ..entry.header.clone() },
            status,
            expected: expectation.to_string(),
            surprise: None,
            reason: None,
            seconds: 0.0,
            failure: None,
        }
    }

    pub fn of(
        entry: &Entry,
        expectation: Expectation,
        implementation: &Implementation,
    ) -> Result<Self> {
        let run = implementation.run(&entry.program)?;
        let kind = judge(&entry.expected, &run, entry.header.level);
        let surprise = match (expectation, kind) {
            _ if expectation.allows(kind) => None,
            (Expectation::Pass, _) => Some(Surprise::NewFailure),
            (_, Some(_)) => Some(Surprise::ChangedKind),
            (_, None) => Some(Surprise::UnexpectedPass),
        };
        let status = if kind.is_some() { Status::Failed } else { Status::Passed };
        Ok(Self {
            surprise,
            reason: kind.map(|_| reason(&entry.expected, &run)),
            seconds: run.time.as_micros() as f64 / 1e6,
            failure: kind.map(|kind| Evidence::new(kind, entry, &run)),
            ..Self::new(entry, status, expectation)
        })
    }

    pub fn kind(&self) -> Option<Failure> {
        self.failure.as_ref().map(|it| it.kind)
    }
}

impl Evidence {
    fn new(kind: Failure, entry: &Entry, run: &Run) -> Self {
        let report = if run.stderr.trim_ascii().is_empty() { &run.stdout } else { &run.stderr };
        let last_line = report.trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
        Self {
            kind,
            diff: entry
                .expected
                .diff(&Outcome::of_run(run), ["expected", "actual"])
                .unwrap_or_default(),
            stderr: excerpt(&run.stderr),
            source: excerpt(&entry.program.source),
            repeat: String::new(),
            book: None,
            last_words: excerpt(last_line.filter(|_| !run.succeeded()).unwrap_or_default()),
        }
    }
}

fn reason(expected: &Outcome, run: &Run) -> String {
    if !matches!(run.ending, Ending::Exited(status) if expected.ends_with(status)) {
        run.ending.to_string()
    } else if run.stdout == expected.stdout {
        "the exception differs".into()
    } else if visible_lines(&run.stdout).eq(visible_lines(&expected.stdout)) {
        "the output differs only in line ends, blank lines, trailing spaces or a byte order mark"
            .into()
    } else {
        "the output differs".into()
    }
}

/// The lines of an output, without what an editor may change when it saves a record.
fn visible_lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = output.strip_prefix(BOM).unwrap_or(output).split(|byte| b"\r\n".contains(byte));
    lines.map(<[u8]>::trim_ascii_end).filter(|line| !line.is_empty())
}

/// Applies `work` to items in parallel, with a progress bar. After Ctrl-C the results are those
/// that were complete.
pub fn in_parallel<T: Sync, R: Send>(
    label: &str,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(items.len() as u64).with_style(style).with_message(label.to_owned());
    let attempt = |(index, item)| {
        let result = supervisor::interruption().is_none().then(|| work(item))?;
        bar.inc(1);
        (result.is_ok() || supervisor::interruption().is_none()).then(|| Ok((index, result?)))
    };
    // Items are handed out one by one, so that slow neighbours do not fall to one thread.
    let results: Result<Vec<_>> =
        items.iter().enumerate().par_bridge().filter_map(attempt).collect();
    bar.finish_and_clear();
    let mut results = results?;
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
        let mut tally = Self::default();
        for result in results {
            *match result.status {
                Status::Passed => &mut tally.passed,
                Status::Failed => &mut tally.failed,
                Status::Skipped => &mut tally.skipped,
            } += 1;
        }
        tally
    }

    pub fn ran(self) -> usize {
        self.passed + self.failed
    }

    /// The share that passed, rounded down so that only a clean run shows 100%.
    pub fn percentage(self) -> Option<String> {
        let permille = (1000 * self.passed).checked_div(self.ran())?;
        Some(format!("{}.{}%", permille / 10, permille % 10))
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}
