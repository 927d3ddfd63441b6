//! Makes a program smaller for as long as it shows the same difference.
//!
//! quickcheck's own loop has no budget, and drifts to any failure. This one counts the programs
//! that it runs, and not the time, so its result does not depend on the machine.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::edits::{Edit, Pass};
use super::grip::Grip;
use crate::fuzz::pair::Comparison;
use crate::header::BOM;

/// A program that hangs or floods uses this much more of the budget.
const PRICE_OF_A_STOP: usize = 100;

/// Runs some programs on both sides. Those for which there is no time left get no answer.
pub type Compare<'a> = dyn Fn(&[Vec<u8>]) -> Result<Vec<Comparison>> + 'a;

pub struct Shrinker<'a> {
    /// The smallest program so far.
    pub source: Vec<u8>,
    /// How many more programs may be run.
    pub budget: usize,
    grip: &'a Grip,
    /// How many programs are compared at once.
    width: usize,
    compare: &'a Compare<'a>,
    /// Hashes of the programs that have been turned down.
    refused: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        source: Vec<u8>,
        grip: &'a Grip,
        budget: usize,
        width: usize,
        compare: &'a Compare<'a>,
    ) -> Self {
        Self {
            source,
            budget,
            grip,
            width,
            compare,
            refused: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    /// After an error, `source` is still the best that was reached.
    pub fn run(&mut self) -> Result<()> {
        let plain = plain(&self.source);
        if plain != self.source && self.holding(std::slice::from_ref(&plain))? == [true] {
            self.source = plain;
        }
        // A fine pass has many edits, so it waits until the coarse ones have nothing more to give.
        let mut next = 0;
        while let Some(&pass) = Pass::ALL.get(next).filter(|_| self.budget > 0) {
            let before = self.source.len();
            self.sweep(pass)?;
            next = if self.source.len() < before { 0 } else { next + 1 };
        }
        Ok(())
    }

    /// Goes once through the edits of a pass. After a success they are found anew, and it goes on
    /// from the same place in their list.
    fn sweep(&mut self, pass: Pass) -> Result<()> {
        let mut passed = 0;
        'anew: loop {
            let mut edits = pass.edits(&self.source).into_iter().enumerate().skip(passed);
            while self.budget > 0 {
                let candidates = edits.by_ref().filter_map(|(place, edit)| {
                    let source = edit.apply(&self.source);
                    let is_new = !self.refused.contains(&self.hasher.hash_one(&source));
                    (is_new && self.grip.admits(&source)).then_some(((place, edit), source))
                });
                let (tried, sources): (Vec<_>, Vec<_>) =
                    candidates.take(self.width.min(self.budget)).unzip();
                if tried.is_empty() {
                    break;
                }
                let holding = self.holding(&sources)?;
                let good: Vec<_> = tried
                    .into_iter()
                    .zip(holding)
                    .filter_map(|(it, holds)| holds.then_some(it))
                    .collect();
                if let Some((place, _)) = good.first() {
                    passed = *place;
                    self.accept(good.into_iter().map(|(_, edit)| edit))?;
                    continue 'anew;
                }
            }
            return Ok(());
        }
    }

    /// Makes the first of some edits that hold one by one, and as many of the others as hold
    /// together.
    fn accept(&mut self, good: impl Iterator<Item = Edit>) -> Result<()> {
        let (mut apart, mut combined): (Vec<Edit>, _) = (Vec::new(), Vec::new());
        for edit in good {
            if !apart.iter().any(|other| other.overlaps(&edit)) {
                // The last in the text is made first, so that the others keep their places.
                apart.insert(apart.partition_point(|it| it.range.start > edit.range.start), edit);
                combined
                    .push(apart.iter().fold(self.source.clone(), |source, it| it.apply(&source)));
            }
        }
        let best = self.holding(&combined[1..])?.iter().rposition(|&holds| holds);
        self.source = combined.swap_remove(best.map_or(0, |it| it + 1));
        Ok(())
    }

    /// Whether each program shows the same difference.
    fn holding(&mut self, sources: &[Vec<u8>]) -> Result<Vec<bool>> {
        let comparisons = (self.compare)(sources)?;
        if comparisons.len() < sources.len() {
            self.budget = 0;
        }
        let verdicts = sources.iter().zip(comparisons).map(|(source, comparison)| {
            let price = if comparison.was_stopped() { PRICE_OF_A_STOP } else { 1 };
            self.budget = self.budget.saturating_sub(price);
            let holds = self.grip.holds(source, &comparison);
            if !holds {
                self.refused.insert(self.hasher.hash_one(source));
            }
            holds
        });
        Ok(verdicts.collect())
    }
}

/// The source without a byte order mark, and with each line ended by a line feed alone.
fn plain(source: &[u8]) -> Vec<u8> {
    let source = source.strip_prefix(BOM).unwrap_or(source);
    let lines = source.strip_suffix(b"\n").unwrap_or(source).split(|&byte| byte == b'\n');
    let bytes = lines.flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).iter().chain(b"\n"));
    bytes.map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
}
