//! Runs a series of programs, and turns those that differ into findings.
//!
//! Batches run in parallel but are examined in order, so a seed gives the same findings with any
//! number of jobs.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;
use siphasher::sip::SipHasher;

use super::batch;
use super::cause::Cause;
use super::pair::{Comparison, Pair};
use super::symptom::Symptom;
use crate::case::Case;
use crate::features;
use crate::files::write_atomically;
use crate::generate::{Area, Generator, Sample};
use crate::header::Header;
use crate::outcome::printable;
use crate::reduce::grip::Grip;
use crate::reduce::shrink::Shrinker;

/// How many generated programs share a process.
const BATCH: u64 = 200;
/// How many are run between two looks at the clock, where each needs a process.
const GROUP: u64 = 4;
/// How many variants of a finding share a process.
const VARIANTS: usize = 48;

pub struct Plan<'a> {
    pub pair: &'a Pair,
    pub generator: &'a Generator,
    pub seed: u64,
    pub cases: u64,
    pub max_findings: usize,
    pub shrink_budget: usize,
    /// Where findings are saved.
    pub folder: &'a Path,
    pub bar: ProgressBar,
}

/// A cause, and the programs that have shown it.
pub struct Group {
    pub cause: Cause,
    pub programs: u64,
    /// The saved program, unless the cause was known.
    pub case: Option<PathBuf>,
}

#[derive(Default)]
pub struct Tally {
    pub programs: u64,
    /// Programs that are meant to be valid, and how many of them the reference ran to their end.
    pub valid: u64,
    pub completed: u64,
    /// Programs whose run on the reference was of no use.
    pub discarded: u64,
    /// Programs that differed in a batch, and not alone.
    pub unconfirmed: u64,
    pub groups: Vec<Group>,
}

impl Tally {
    pub fn findings(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.case.is_some())
    }
}

impl Plan<'_> {
    /// After an error, the tally holds what was done before it.
    pub fn run(&self, tally: &mut Tally) -> Result<()> {
        let width = if self.pair.can_batch() { BATCH } else { GROUP };
        while tally.programs < self.cases && !self.pair.is_out_of_time() {
            let starts =
                (0..rayon::current_num_threads() as u64).map(|it| tally.programs + it * width);
            let batches: Vec<_> = starts
                .map(|start| start..self.cases.min(start + width))
                .filter(|it| !it.is_empty())
                .collect();
            let compared: Vec<_> = batches
                .into_par_iter()
                .map(|numbers| self.compare(numbers))
                .collect::<Result<_>>()?;
            for (sample, comparison) in compared.into_iter().flatten() {
                self.examine(&sample, &comparison, tally)?;
                self.bar.inc(1);
                let has_no_time_to_shrink =
                    comparison.symptom.is_some() && self.pair.is_out_of_time();
                if has_no_time_to_shrink || tally.findings().count() >= self.max_findings {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn compare(&self, numbers: Range<u64>) -> Result<Vec<(Sample, Comparison)>> {
        let samples: Vec<_> =
            numbers.map(|number| self.generator.numbered(self.seed, number)).collect();
        let sources: Vec<&str> = samples.iter().map(|sample| &*sample.source).collect();
        let comparisons = self.pair.compare(&sources)?;
        Ok(samples.into_iter().zip(comparisons).collect())
    }

    fn examine(&self, sample: &Sample, comparison: &Comparison, tally: &mut Tally) -> Result<()> {
        tally.programs += 1;
        if sample.area != Area::Syntax {
            tally.valid += 1;
            tally.completed += u64::from(comparison.expected.ending.is_empty());
        }
        tally.discarded += u64::from(comparison.flaw().is_some());
        let Some(symptom) = &comparison.symptom else { return Ok(()) };
        if let Some(group) =
            tally.groups.iter_mut().find(|it| it.cause.explains(symptom, &sample.source))
        {
            group.programs += 1;
            return Ok(());
        }
        let Some((source, symptom)) = self.confirm_and_shrink(&sample.source, comparison)? else {
            tally.unconfirmed += 1;
            return Ok(());
        };
        let cause = Cause::of(&symptom, &source);
        if let Some(group) = tally.groups.iter_mut().find(|it| it.cause.resembles(&cause)) {
            group.programs += 1;
            return Ok(());
        }
        // If the clock has cut shrinking short, only a new symptom is sure to have a new cause.
        let is_familiar = tally.groups.iter().any(|it| it.cause.has_symptom(&symptom));
        if !(is_familiar && self.pair.is_out_of_time()) {
            let case = self.save(sample.area, &cause, &source, tally)?;
            tally.groups.push(Group { cause, programs: 1, case: Some(case) });
            self.bar.set_message(format!("{} found", tally.findings().count()));
        }
        Ok(())
    }

    /// A small program that differs when it is run alone, unless the large one does not.
    fn confirm_and_shrink(
        &self,
        source: &str,
        first: &Comparison,
    ) -> Result<Option<(String, Symptom)>> {
        let alone = self.pair.compare_alone(&batch::alone(source.as_bytes()))?;
        let grips = [first, &alone].map(|it| Grip::new(source.as_bytes(), it, self.pair.level));
        let [Some(in_batch), Some(by_itself)] = grips else { return Ok(None) };
        let hurried = self.pair.hurried(alone.time);
        // A variant that hangs or crashes would bring down each batch that it is in.
        if self.pair.can_batch() && !in_batch.symptom().is_fatal() {
            let small =
                self.shrink(source, &in_batch, VARIANTS, |sources| hurried.compare(sources))?;
            if self.pair.compare_alone(&batch::alone(small.as_bytes()))?.symptom.is_some() {
                return Ok(Some((small, in_batch.symptom().clone())));
            }
        }
        let one_by_one =
            |sources: &[Vec<u8>]| hurried.compare_each(sources.iter().map(|it| batch::alone(it)));
        Ok(Some((self.shrink(source, &by_itself, 1, one_by_one)?, by_itself.symptom().clone())))
    }

    fn shrink(
        &self,
        source: &str,
        grip: &Grip,
        width: usize,
        compare: impl Fn(&[Vec<u8>]) -> Result<Vec<Comparison>>,
    ) -> Result<String> {
        let mut shrinker = Shrinker::new(source.into(), grip, self.shrink_budget, width, &compare);
        shrinker.run()?;
        Ok(String::from_utf8(shrinker.source)?)
    }

    /// Writes a conformance case with the reference's record, and shows it. The name comes from the
    /// contents, so no other file is replaced.
    fn save(&self, area: Area, cause: &Cause, source: &str, tally: &Tally) -> Result<PathBuf> {
        let header = Header {
            description: format!("Found by fuzzing: {cause}"),
            level: self.pair.level,
            needs: features::needs(source.as_bytes()),
            ..Header::default()
        };
        let text = format!("{header}{source}");
        let comparison = self.pair.compare_alone(&batch::alone(text.as_bytes()))?;
        let hash = SipHasher::new().hash(text.as_bytes()) as u32;
        let path = self.folder.join(format!("{}_{hash:08x}.py", area.name()));
        write_atomically(&path, text.as_bytes())?;
        Case::new(&path).record(&comparison.expected)?;

        let listing: String =
            printable(source.as_bytes()).lines().map(|line| format!("    {line}\n")).collect();
        let (number, program, diff) =
            (tally.findings().count() + 1, tally.programs, comparison.diff());
        let report = format!(
            "\nfinding {number}, in program {program}: {cause}\n{listing}{diff}\nsaved as {}",
            path.display()
        );
        self.bar.suspend(|| super::say(&report))?;
        Ok(path)
    }
}
