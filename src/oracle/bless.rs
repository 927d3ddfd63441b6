//! Records what CPython does with each case, provided that it does the same everywhere.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use pyspec_runtime::os::library::Reference;
use rayon::prelude::*;
use tempfile::TempDir;

use crate::case::Case;
use crate::cli::Jobs;
use crate::outcome::Outcome;
use crate::process::python_command;
use crate::setup;

/// A `sitecustomize` module that makes the collector run far more often.
const EAGER_COLLECTOR: &str = "\
import gc, os, sys
gc.set_threshold(10)
sys.path.remove(os.environ.pop('PYTHONPATH'))
del sys.modules['gc']
";

/// Record what CPython does with conformance cases
///
/// Writes NAME.out beside each NAME.py, and NAME.end if its exit status is not 0. A case is
/// refused if its output holds an address or a path, or varies between runs.
#[derive(clap::Args)]
pub struct Args {
    /// Change nothing, and fail if a record is missing or is not CPython's
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Cases, or folders of them
    #[arg(default_value = "conformance")]
    paths: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let (cases, reference) = (Case::find(&self.paths)?, setup::reference()?);
        let mode = if self.check { Mode::Check } else { Mode::Write };
        self.jobs.pool()?.install(|| bless(&cases, &reference, mode))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Write,
    /// Changes nothing, and counts an expectation that is not CPython's as a failure.
    Check,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unchanged,
    Written,
    Failed,
}

/// Blesses cases in parallel, and reports on each that is not unchanged. Returns whether all went
/// well.
pub fn bless(cases: &[Case], reference: &Reference, mode: Mode) -> Result<bool> {
    let customization = TempDir::new()?;
    fs::write(customization.path().join("sitecustomize.py"), EAGER_COLLECTOR)?;
    let blesser = Blesser { reference, customization: customization.path(), mode };

    let progress = ProgressBar::new(cases.len() as u64);
    let judge = |case: &Case| {
        let (verdict, remark) = match blesser.bless(case) {
            Ok(Verdict::Written) => (Verdict::Written, Some("written".into())),
            Ok(verdict) => (verdict, None),
            Err(error) => (Verdict::Failed, Some(format!("{error:#}"))),
        };
        if let Some(remark) = remark {
            progress.suspend(|| println!("{}: {remark}", case.program().display()));
        }
        progress.inc(1);
        verdict
    };
    let verdicts: Vec<Verdict> = cases.par_iter().map(judge).collect();
    progress.finish_and_clear();

    let [unchanged, written, failed] = [Verdict::Unchanged, Verdict::Written, Verdict::Failed]
        .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    println!("{unchanged} unchanged, {written} written, {failed} failed");
    Ok(failed == 0)
}

struct Blesser<'a> {
    reference: &'a Reference,
    /// The folder of [`EAGER_COLLECTOR`].
    customization: &'a Path,
    mode: Mode,
}

impl Blesser<'_> {
    fn bless(&self, case: &Case) -> Result<Verdict> {
        let outcome = self.stable_outcome(case)?;
        let recorded = case.expected()?;
        if recorded.as_ref() == Some(&outcome) {
            return Ok(Verdict::Unchanged);
        }
        if self.mode == Mode::Check {
            match recorded.and_then(|it| it.diff(&outcome, ["recorded", "CPython"])) {
                Some(diff) => bail!("CPython does something else\n{diff}"),
                None => bail!("not blessed (the name of a helper module starts with `_`)"),
            }
        }
        case.record(&outcome)?;
        Ok(Verdict::Written)
    }

    /// What CPython does, unless that depends on the machine, the allocator or the collector.
    fn stable_outcome(&self, case: &Case) -> Result<Outcome> {
        let python = || python_command(&self.reference.executable);
        let outcome = Outcome::of(&case.run(python())?);
        self.check_portable(case, &outcome)?;

        let variations = [
            ("another allocator", "PYTHONMALLOC", Path::new("malloc")),
            ("another collector threshold", "PYTHONPATH", self.customization),
        ];
        for (variation, name, value) in variations {
            let mut varied = python();
            varied.env(name, value);
            let other = Outcome::of(&case.run(varied)?);
            if let Some(diff) = outcome.diff(&other, ["first run", variation]) {
                bail!("refused: the output varies between runs\n{diff}");
            }
        }
        Ok(outcome)
    }

    fn check_portable(&self, case: &Case, outcome: &Outcome) -> Result<()> {
        let folder = case.folder().canonicalize()?;
        let places = [&folder, &self.reference.library, &self.reference.executable];
        let paths = places.map(|path| path.to_string_lossy());
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        for line in stdout.lines().chain(outcome.ending.lines()) {
            ensure!(!has_address(line), "refused: the output holds an address: {line:.200}");
            let has_path = paths.iter().any(|path| line.contains(&**path));
            ensure!(!has_path, "refused: the output holds a path: {line:.200}");
        }
        Ok(())
    }
}

/// Finds the form in which a `repr` shows one. Any other differs from run to run.
fn has_address(line: &str) -> bool {
    let mut candidates = line.split(" at 0x").skip(1);
    candidates.any(|rest| rest.bytes().take_while(u8::is_ascii_hexdigit).count() >= 6)
}
