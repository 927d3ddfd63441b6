//! Runs the suite on any implementation, and reports how it does.

pub mod known;
mod next;
pub mod report;
pub mod results;
pub mod selection;

use std::path::PathBuf;

use anyhow::Result;

use self::known::{Expectation, KnownFailures};
use self::report::{Outputs, Report};
use self::results::{CaseResult, Status, in_parallel};
use self::selection::Selection;
use crate::cli::Jobs;
use crate::files;
use crate::implementation::{CommandArgs, Implementation, quote};
use crate::suite::{Entry, Suite};

/// Run the conformance suite on an implementation of Python
///
/// The suite is built in, and CPython is not needed. Each case runs in a temporary folder, and
/// nothing is added to COMMAND but the case's file name. The exit status is 0 when all is as
/// expected, 1 for differences, and 2 for an error of usage or set-up.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pyspec-oracle conform --level language -- ./mypython
  pyspec-oracle conform --target 3.11 --html report.html -- node cli.js run {}
  pyspec-oracle conform --known-failures known-failures.txt --update -- ./mypython")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten, next_help_heading = "Running")]
    command: CommandArgs,
    #[command(flatten)]
    jobs: Jobs,
    /// Expect what this file says, and fail on a new failure, a changed kind or an unexpected pass
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Write the results of the cases that ran into the known-failures file, and succeed
    #[arg(long, requires = "known_failures")]
    update: bool,
    #[command(flatten)]
    outputs: Outputs,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        self.jobs.pool()?.install(|| self.conform())
    }

    fn conform(&self) -> Result<bool> {
        let suite = self.selection.suite()?;
        let entries = self.selection.choose(&suite)?;
        let known = self.known(&suite)?;
        let updated_file = self.known_failures.iter().filter(|_| self.update);
        self.outputs.files().chain(updated_file).try_for_each(|it| files::check_writable(it))?;
        let implementation = self.command.start()?;
        let identity = implementation.identity()?;

        let results =
            in_parallel("cases", &entries, |it| self.try_case(it, &known, &implementation))?;
        let next = next::rank(&results, &implementation)?;
        let mut report = Report::new(implementation.to_string(), identity, results, next);
        report.not_run = entries.len() - report.cases.len();
        report.known_failures = self.known_failures.as_ref().map(|it| it.display().to_string());
        if let Some(path) = self.known_failures.as_ref().filter(|_| self.update) {
            let ran = report.cases.iter().filter(|it| it.status != Status::Skipped);
            let ran: Vec<_> = ran.map(|it| (&*it.name, it.kind())).collect();
            report.updated_lines = Some(KnownFailures::update(path, &suite.names, &ran)?);
            for case in report.cases.iter_mut().filter(|it| it.surprise.is_some()) {
                (case.surprise, case.expected) =
                    (None, Expectation::exactly(case.kind()).to_string());
            }
        }
        self.outputs.write(&report)?;
        Ok(report.cases.iter().all(|it| it.surprise.is_none()))
    }

    fn known(&self, suite: &Suite) -> Result<KnownFailures> {
        let Some(path) = &self.known_failures else { return Ok(KnownFailures::default()) };
        let known = KnownFailures::read(path, &suite.names, self.update)?;
        for (line, pattern) in known.stale(&suite.names) {
            eprintln!(
                "warning: {}: line {line}: no case matches `{}`",
                path.display(),
                pattern.escape_debug()
            );
        }
        Ok(known)
    }

    fn try_case(
        &self,
        entry: &Entry,
        known: &KnownFailures,
        implementation: &Implementation,
    ) -> Result<CaseResult> {
        let expectation = known.expectation(&entry.name);
        let listed = (expectation == Expectation::Skip).then(|| "listed as `skip`".into());
        if let Some(reason) = listed.or_else(|| self.selection.reason_to_skip(entry)) {
            return Ok(CaseResult::skipped(entry, expectation, reason));
        }
        let mut result = CaseResult::of(entry, expectation, implementation)?;
        if let Some(failure) = &mut result.failure {
            let cases = self.selection.cases.as_ref();
            let folder = cases.map(|it| format!(" --cases {}", quote(it))).unwrap_or_default();
            let (limits, name) = (self.command.limit_options(), quote(&entry.name));
            failure.repeat =
                format!("pyspec-oracle conform{folder}{limits} {name} -- {implementation}");
            failure.book = cases.is_none().then(|| self.outputs.book_page(&entry.name));
        }
        Ok(result)
    }
}
