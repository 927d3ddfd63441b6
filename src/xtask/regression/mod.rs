//! Scores an interpreter on CPython's own regression tests, unmodified.
//!
//! The tests that count are those that CPython passes once its C-API tests and `cpython_only`
//! tests are left out. One that is skipped, crashes or hangs has not passed.

mod child;
mod lists;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{self, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::programs::build_pyspec;
use crate::project::Project;
use child::{Outcome, Report, Runner};
use lists::{KNOWN_FAILURES, KnownFailures, Module};

#[derive(clap::Args)]
pub struct Options {
    /// A checkout of the pinned CPython, for its Lib/test
    checkout: PathBuf,
    /// Groups, such as `language`, or modules, such as `test_dict` [default: all]
    names: Vec<String>,
    /// The path of the interpreter to score [default: a fresh release build]
    #[arg(long)]
    python: Option<PathBuf>,
    /// How many seconds one test may take
    #[arg(long, default_value_t = 60)]
    timeout: u64,
    /// How many modules to run at once
    #[arg(long, short, default_value = "2")]
    jobs: NonZero<usize>,
    /// Show the tracebacks of modules that have surprises
    #[arg(long, short)]
    verbose: bool,
}

#[derive(Default)]
struct Scores<'a> {
    /// For each group, how many tests have passed, and of how many.
    groups: BTreeMap<&'a str, (usize, usize)>,
    surprises: usize,
}

impl<'a> Scores<'a> {
    fn add(&mut self, module: &'a Module, report: &Report, known: &KnownFailures, verbose: bool) {
        let outcome = |test: &String| report.outcomes.get(test).copied();
        let passed =
            module.tests.iter().filter(|test| outcome(test) == Some(Outcome::Passed)).count();
        println!("{:32}{passed:6} /{:6}", module.name, module.tests.len());
        let score = self.groups.entry(&module.group).or_default();
        *score = (score.0 + passed, score.1 + module.tests.len());

        let earlier = self.surprises;
        for test in &module.tests {
            let surprise = match outcome(test) {
                Some(Outcome::Passed) if known.names(test) => "passes, but is listed as failing",
                Some(Outcome::Passed) => continue,
                _ if known.covers(test) => continue,
                Some(Outcome::Failed) => "failed",
                Some(Outcome::Skipped) => "skipped",
                Some(Outcome::CrashedOrHung) => "crashed or hung",
                None => "not run",
            };
            println!("    {surprise}: {test}");
            self.surprises += 1;
        }
        if verbose && self.surprises > earlier {
            print!("{}", report.stderr);
        }
    }

    fn print_totals(&self) {
        println!(
            "\n| Group    | Passed |    Of |  Share |\n|----------|-------:|------:|-------:|"
        );
        for (group, &(passed, total)) in &self.groups {
            let share = 100.0 * passed as f64 / total as f64;
            println!("| {group:8} | {passed:6} | {total:5} | {share:5.1}% |");
        }
        println!("\nResults that differ from {KNOWN_FAILURES}: {}", self.surprises);
    }
}

/// Returns whether exactly the known failures fail.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let mut modules = lists::modules(project)?;
    let known = KnownFailures::load(project, &modules)?;
    let is_called = |module: &Module, name: &String| module.group == *name || module.name == *name;
    for name in &options.names {
        ensure!(
            modules.iter().any(|it| is_called(it, name)),
            "spec/regression has no group or module {name}"
        );
    }
    modules.retain(|module| {
        options.names.is_empty() || options.names.iter().any(|it| is_called(module, it))
    });
    project.require_pinned(&options.checkout)?;
    let runner = Runner {
        python: path::absolute(options.python.clone().map_or_else(|| build_pyspec(project), Ok)?)?,
        script: project.root.join("src/xtask/tools/regression_child.py"),
        tests: path::absolute(options.checkout.join("Lib/test"))?,
        timeout: Duration::from_secs(options.timeout),
    };

    let (queue, mut scores) = (Mutex::new(modules.iter()), Scores::default());
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, options.jobs.get()) {
            let (runner, next) = (&runner, || queue.lock().ok()?.next());
            scope.spawn(move || {
                while let Some(module) = next()
                    && sender.send((module, runner.run(&module.name, &module.tests))).is_ok()
                {
                }
            });
        }
        reports.into_iter().try_for_each(|(module, report)| {
            report.map(|report| scores.add(module, &report, &known, options.verbose))
        })
    })?;
    scores.print_totals();
    Ok(scores.surprises == 0)
}
