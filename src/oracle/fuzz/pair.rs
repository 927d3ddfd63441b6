//! An implementation and its reference, and what they do with the same programs.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use memchr::memmem;
use pyspec_runtime::os::library::find_reference;

use super::symptom::Symptom;
use super::{Deadline, batch};
use crate::cli::Jobs;
use crate::header::{Level, Version};
use crate::implementation::{CommandArgs, Identity, Implementation, Program, parse_seconds};
use crate::judge::judge;
use crate::outcome::Outcome;

// The options that `fuzz` and `reduce` share.
#[derive(clap::Args)]
pub struct PairArgs {
    /// What to compare with, as one argument [default: CPython 3.14.7 if at hand, else pyspec]
    #[arg(long, value_name = "COMMAND")]
    reference: Option<String>,
    /// What counts as a difference
    #[arg(long, value_enum, default_value_t = Level::Detail)]
    pub level: Level,
    /// Stop after this long, not counting the probes at the start
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, visible_alias = "time-budget")]
    pub time: Option<Duration>,
    /// The most programs to try in shrinking one
    #[arg(long, value_name = "N", default_value_t = 3000)]
    pub shrink_budget: usize,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    command: CommandArgs,
}

impl PairArgs {
    pub fn start(&self) -> Result<Pair> {
        let (command, limits) = (self.command.start()?, self.command.limits());
        let reference = match &self.reference {
            Some(line) => Implementation::parse(line, limits)?,
            None => match find_reference() {
                Some(cpython) => Implementation::new(&[cpython.executable], limits)?,
                None => Implementation::pyspec(limits)?,
            },
        };
        Pair::new(reference.probed().context("the reference does not work")?, command, self.level)
    }
}

#[derive(Clone)]
pub struct Side {
    pub implementation: Implementation,
    identity: Option<Identity>,
    can_batch: bool,
    deadline: Deadline,
}

impl Side {
    fn new(implementation: Implementation) -> Result<Self> {
        let (identity, can_batch) =
            (implementation.identity()?, batch::is_supported(&implementation)?);
        Ok(Self { implementation, identity, can_batch, deadline: Deadline::default() })
    }

    fn is_pyspec(&self) -> bool {
        self.identity.as_ref().is_some_and(|it| it.name == "pyspec")
    }

    /// The version of the language that it claims.
    pub fn python(&self) -> Option<Version> {
        self.identity.as_ref()?.python.parse().ok()
    }

    /// What it does with each program, in a batch if it can.
    pub fn outcomes(&self, sources: &[impl AsRef<[u8]>]) -> Result<Vec<Outcome>> {
        if self.can_batch {
            return batch::run(&self.implementation, sources, self.deadline);
        }
        let runs = sources.iter().map(|it| self.implementation.run(&batch::alone(it.as_ref())));
        runs.map(|run| Ok(Outcome::of_run(&run?))).collect()
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.identity {
            Some(identity) => write!(f, "{identity}, run as {}", self.implementation),
            None => self.implementation.fmt(f),
        }
    }
}

#[derive(Clone)]
pub struct Pair {
    pub reference: Side,
    pub command: Side,
    pub level: Level,
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reference: {}\nunder test: {}", self.reference, self.command)
    }
}

impl Pair {
    pub fn new(reference: Implementation, command: Implementation, level: Level) -> Result<Self> {
        let (reference, command) = (Side::new(reference)?, Side::new(command)?);
        ensure!(
            !(reference.is_pyspec() && command.is_pyspec()),
            "pyspec is not compared with itself: install CPython with `pyspec-oracle setup`, or name \
             another implementation with --reference"
        );
        Ok(Self { reference, command, level })
    }

    /// The same pair, with a time budget that starts now.
    pub fn within(mut self, budget: Option<Duration>) -> Self {
        let deadline = Deadline(budget.and_then(|time| Instant::now().checked_add(time)));
        (self.reference.deadline, self.command.deadline) = (deadline, deadline);
        self
    }

    pub fn is_out_of_time(&self) -> bool {
        self.command.deadline.has_passed()
    }

    pub fn can_batch(&self) -> bool {
        self.reference.can_batch && self.command.can_batch
    }

    /// The same pair with a time limit that suits variants of a program which took `usual`. Many of
    /// those never end.
    pub fn hurried(&self, usual: Duration) -> Self {
        let mut pair = self.clone();
        for side in [&mut pair.reference, &mut pair.command] {
            let limit = &mut side.implementation.limits.time;
            *limit = (Duration::from_secs(2) + 5 * usual).min(*limit);
        }
        pair
    }

    /// Compares programs that keep to themselves, in a batch if both sides can run one. When time
    /// runs out, the last of them get no answer.
    pub fn compare(&self, sources: &[impl AsRef<[u8]> + Sync]) -> Result<Vec<Comparison>> {
        if !self.can_batch() {
            return self.compare_each(sources.iter().map(|it| batch::alone(it.as_ref())));
        }
        let (expected, actual) =
            rayon::join(|| self.reference.outcomes(sources), || self.command.outcomes(sources));
        let compare = |(expected, actual)| {
            let symptom = Symptom::between(&expected, &actual, self.level);
            Comparison::new(expected, actual, symptom, Duration::ZERO)
        };
        Ok(expected?.into_iter().zip(actual?).map(compare).collect())
    }

    /// Compares programs one by one, until time runs out.
    pub fn compare_each(&self, programs: impl Iterator<Item = Program>) -> Result<Vec<Comparison>> {
        programs.take_while(|_| !self.is_out_of_time()).map(|it| self.compare_alone(&it)).collect()
    }

    /// Compares a program as `conform` would if the reference's run were its record.
    pub fn compare_alone(&self, program: &Program) -> Result<Comparison> {
        let [reference, command] = [&self.reference, &self.command].map(|it| &it.implementation);
        let (expected, actual) = rayon::join(|| reference.run(program), || command.run(program));
        let (reference_run, run) = (expected?, actual?);
        let (expected, actual) = (Outcome::of_run(&reference_run), Outcome::of_run(&run));
        let symptom = judge(&expected, &run, self.level)
            .and_then(|_| Symptom::between(&expected, &actual, self.level));
        let time =
            if is_stopped(&actual) { reference_run.time } else { reference_run.time.max(run.time) };
        Ok(Comparison::new(expected, actual, symptom, time))
    }
}

pub struct Comparison {
    pub expected: Outcome,
    pub actual: Outcome,
    /// The first difference, if there is one and the reference's run has no [`Self::flaw`].
    pub symptom: Option<Symptom>,
    /// How long the slower side took to finish alone.
    pub time: Duration,
}

impl Comparison {
    fn new(expected: Outcome, actual: Outcome, symptom: Option<Symptom>, time: Duration) -> Self {
        let mut comparison = Self { expected, actual, symptom, time };
        if comparison.flaw().is_some() {
            comparison.symptom = None;
        }
        comparison
    }

    /// Why the reference's run cannot be held against another.
    pub fn flaw(&self) -> Option<&'static str> {
        if is_stopped(&self.expected) {
            Some("it passes a limit of time, memory or output")
        } else if self.expected.ending.starts_with("signal") {
            Some("it crashes")
        } else {
            let texts = [&self.expected.stdout, self.expected.ending.as_bytes()];
            texts
                .iter()
                .find_map(|text| memmem::find(text, b" at 0x"))
                .map(|_| "it prints an address")
        }
    }

    pub fn was_stopped(&self) -> bool {
        is_stopped(&self.expected) || is_stopped(&self.actual)
    }

    pub fn diff(&self) -> String {
        self.expected.diff(&self.actual, ["reference", "under test"]).unwrap_or_default()
    }
}

fn is_stopped(outcome: &Outcome) -> bool {
    outcome.ending.starts_with("stopped")
}
