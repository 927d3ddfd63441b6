//! Fills in the parts of a case's header that a machine can find, and checks the whole.

mod lint;
mod shape;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::cli::Jobs;
use crate::conform::results::in_parallel;
use crate::conform::selection::Selection;
use crate::files::{self, write_atomically};
use crate::header::{Header, Level, Version};
use crate::implementation::Implementation;
use crate::judge::judge;
use crate::peers::{Peer, Peers};
use crate::suite::{Entry, Suite};
use crate::supervisor::Limits;
use crate::{features, supervisor};

/// Fill in `needs` and `since` in the headers of cases, and check the rest
///
/// It works on `conformance`, unless `--cases` names another folder. `since` is found by running
/// CPython 3.9 to 3.13, which are installed in the user's cache unless `--use` gives commands.
#[derive(clap::Args)]
pub struct Args {
    /// Change nothing and run nothing, and fail if a header is wrong or is not filled
    #[arg(long)]
    check: bool,
    /// Find `since` again for the cases that have it
    #[arg(long, conflicts_with = "check")]
    again: bool,
    /// The index of CPython's symbols
    #[arg(long, value_name = "FILE", default_value = "spec/symbols.txt")]
    symbols: PathBuf,
    #[command(flatten)]
    peers: Peers,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    selection: Selection,
}

impl Args {
    pub fn run(mut self) -> Result<bool> {
        self.selection.cases.get_or_insert("conformance".into());
        self.jobs.pool()?.install(|| {
            let index = String::from_utf8(files::read(&self.symbols)?)?;
            let symbols = index.lines().filter_map(|line| line.split(' ').next()).collect();
            let suite = self.selection.suite()?;
            if !self.check {
                self.fill(&suite)?;
            }
            check(&suite, &self.selection.choose(&suite)?, &symbols)
        })
    }

    fn fill(&self, suite: &Suite) -> Result<()> {
        let mut entries = self.selection.choose(suite)?;
        entries.retain(|entry| Header::fields_of(&entry.program.source).contains(&"since"));
        let lacks_since = |entry: &Entry| self.again || entry.header.since.is_none();
        let pythons =
            if entries.iter().any(lacks_since) { self.older_pythons()? } else { Vec::new() };
        let written = in_parallel("headers", &entries, |entry| {
            let since =
                if lacks_since(entry) { Some(since(entry, &pythons)?) } else { entry.header.since };
            let header = Header { needs: entry.detect_needs(), since, ..entry.header.clone() };
            if header != entry.header {
                write_atomically(&suite.path(&entry.name), &header.fill(&entry.program.source))?;
            }
            Ok(header != entry.header)
        })?;
        println!("{} headers written", written.into_iter().filter(|&it| it).count());
        ensure!(supervisor::interruption().is_none(), "interrupted");
        Ok(())
    }

    /// The newest first.
    fn older_pythons(&self) -> Result<Vec<(Version, Implementation)>> {
        let start = |version: Version| {
            let python =
                self.peers.start(Peer::named(&format!("python{version}"))?, Limits::default())?;
            let identity = python.identity()?.context("it has no `sys.implementation`")?;
            let is_right =
                identity.name == "cpython" && identity.python.parse::<Version>()? == version;
            ensure!(is_right, "`{python}` is {identity}, and not CPython {version}");
            Ok((version, python))
        };
        (Version::OLDEST.0..Version::LATEST.0).rev().map(Version).map(start).collect()
    }
}

/// The oldest Python such that it and all later ones pass.
fn since(entry: &Entry, pythons: &[(Version, Implementation)]) -> Result<Version> {
    let mut oldest = Version::LATEST;
    for (version, python) in pythons {
        if judge(&entry.expected, &python.run(&entry.program)?, entry.header.level).is_some() {
            break;
        }
        oldest = *version;
    }
    Ok(oldest)
}

/// Prints each fault and the suite's counts, and returns whether there is no fault.
fn check(suite: &Suite, entries: &[Entry], symbols: &HashSet<&str>) -> Result<bool> {
    let inspect = |entry: &Entry| {
        let imports =
            crate::syntax::parse(&entry.program.source).is_some_and(|it| features::imports(&it));
        (lint::faults(entry, symbols), shape::of(&entry.program.source), imports)
    };
    let findings: Vec<_> = entries.par_iter().map(inspect).collect();
    let (mut text, mut shapes, mut count) = (String::new(), HashMap::new(), 0);
    for (entry, (faults, shape, _)) in entries.iter().zip(&findings) {
        let first = *shapes.entry(shape).or_insert(&entry.name);
        let twin = (*first != entry.name)
            .then(|| format!("differs from {first} only in names and constants"));
        for fault in faults.iter().chain(&twin) {
            text += &format!("{}: {fault}\n", suite.path(&entry.name).display());
            count += 1;
        }
    }
    let is_language = |entry: &&Entry| entry.header.level == Level::Language;
    let plain = entries.iter().zip(&findings).filter(|(_, it)| !it.2).map(|(entry, _)| entry);
    let (total, language) = (entries.len(), entries.iter().filter(is_language).count());
    let (plain, plain_language) = (plain.clone().count(), plain.filter(is_language).count());
    files::print(format_args!(
        "{text}{total} cases: {language} language, {} detail\n\
         {plain} import nothing ({}%), and {plain_language} of those are language cases\n\
         {count} faults\n",
        total - language,
        100 * plain / total.max(1),
    ))?;
    Ok(count == 0)
}
