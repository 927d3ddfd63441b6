//! Scores other implementations on the suite, and writes the page of the docs that shows how they do.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cli::Jobs;
use crate::conform::known::Expectation;
use crate::conform::report::Report;
use crate::conform::results::{CaseResult, Tally, in_parallel};
use crate::conform::selection::Selection;
use crate::files::{self, write_atomically};
use crate::header::{Level, Version};
use crate::implementation::{Program, parse_seconds};
use crate::outcome::excerpt;
use crate::peers::{Peer, Peers};
use crate::suite::{Entry, area_of};
use crate::supervisor::{self, Limits};

const LEVELS: [Level; 2] = [Level::Language, Level::Detail];

const INTRODUCTION: &str = "\
# Scoreboard

How other implementations do on the [conformance suite](conformance.md). `pyspec-oracle scoreboard`
installs them, runs the suite and writes this page.

A *language* case holds for any correct Python, and a *detail* case pins a choice of CPython's. The
score against 3.14 counts every case. The score against an implementation's target counts the cases
that CPython passes from that version on; cases are not tried on a CPython before 3.9, so an older
target counts as 3.9. A case that needs a missing module or feature counts as failed.
RustPython is built without `ssl`. [status.md](status.md#the-conformance-suite) says how the failures
were read.
";

/// Score other implementations on the suite, and write the scoreboard
///
/// Each is installed in the user's cache, from conda-forge, PyPI or crates.io, unless `--use`
/// gives a command for it.
#[derive(clap::Args)]
pub struct Args {
    /// The page to write
    #[arg(long, value_name = "FILE", default_value = "docs/scoreboard.md")]
    output: PathBuf,
    /// The implementations to score
    #[arg(
        long,
        value_name = "NAME",
        value_delimiter = ',',
        value_parser = Peer::named,
        default_value = "python3.13,python3.15,pypy3,micropython,monty,rustpython"
    )]
    only: Vec<&'static Peer>,
    /// Also write each one's JSON report, with its failures, into this folder
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    /// Stop a case after this long
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    peers: Peers,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    selection: Selection,
}

struct Column {
    peer: &'static Peer,
    version: String,
    results: Vec<CaseResult>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        self.jobs.pool()?.install(|| {
            let mut entries = self.selection.choose(&self.selection.suite()?)?;
            entries.retain(|entry| self.selection.reason_to_skip(entry).is_none());
            files::check_writable(&self.output)?;
            let columns = self.only.iter().map(|peer| self.score(peer, &entries));
            let page = page(&columns.collect::<Result<Vec<_>>>()?, &entries)?;
            write_atomically(&self.output, page.as_bytes())?;
            Ok(true)
        })
    }

    fn score(&self, peer: &'static Peer, entries: &[Entry]) -> Result<Column> {
        let implementation =
            self.peers.start(peer, Limits { time: self.timeout, ..Limits::default() })?;
        let identity = implementation.identity()?;
        let version = match &identity {
            Some(identity) => identity.version.clone(),
            None => {
                // A file's name is appended to the command, and this one reads as an option.
                let run = implementation.run(&Program::new("--version", ""))?;
                excerpt(&run.stdout).split_whitespace().last().unwrap_or("unknown").into()
            }
        };
        let results = in_parallel(peer.title, entries, |it| {
            CaseResult::of(it, Expectation::Pass, &implementation)
        })?;
        ensure!(supervisor::interruption().is_none(), "interrupted");
        let report = Report::new(implementation.to_string(), identity, results, Vec::new());
        println!("{}: {}", peer.title, report.total);
        if let Some(folder) = &self.reports {
            write_atomically(
                &folder.join(format!("{}.json", peer.name)),
                report.json()?.as_bytes(),
            )?;
        }
        Ok(Column { peer, version, results: report.cases })
    }
}

impl Column {
    /// The scores against 3.14 and against the target, for one area or for all.
    fn tallies(&self, level: Level, area: Option<&str>) -> [Tally; 2] {
        [Version::LATEST, self.peer.target.max(Version::OLDEST)].map(|version| {
            Tally::of(self.results.iter().filter(|it| {
                it.header.level == level
                    && area.is_none_or(|area| it.area == area)
                    && it.header.since.unwrap_or(Version::LATEST) <= version
            }))
        })
    }

    /// The score against the target is in brackets, where it is over other cases.
    fn cell(&self, level: Level, area: &str) -> String {
        let [all, targeted] = self.tallies(level, Some(area));
        match targeted.ran() == all.ran() {
            true => all.passed.to_string(),
            false => format!("{} ({}/{})", all.passed, targeted.passed, targeted.ran()),
        }
    }
}

fn page(columns: &[Column], entries: &[Entry]) -> Result<String> {
    let mut page =
        format!("{INTRODUCTION}\n## Totals\n\nEach has run {} cases.\n\n", entries.len());
    page += "| Implementation | Version | Target | Language, 3.14 | Language, target | Detail, 3.14 | Detail, target |\n";
    page += "|---|---|---|--:|--:|--:|--:|\n";
    for column in columns {
        write!(page, "| {} | {} | {} |", column.peer.title, column.version, column.peer.target)?;
        for tally in LEVELS.into_iter().flat_map(|level| column.tallies(level, None)) {
            write!(page, " {} of {} |", tally.percentage().unwrap_or("none".into()), tally.ran())?;
        }
        page.push('\n');
    }
    for level in LEVELS {
        write!(page, "\n## By area: {level} cases\n\n")?;
        page += "Each cell has the number of cases that pass. In brackets is the score against the target.\n\n";
        let titles: String = columns.iter().map(|it| format!(" {} |", it.peer.title)).collect();
        writeln!(page, "| Area | Cases |{titles}\n|---|--:|{}", "--:|".repeat(columns.len()))?;
        let areas =
            entries.iter().filter(|it| it.header.level == level).map(|it| area_of(&it.name));
        for area in areas.clone().collect::<BTreeSet<_>>() {
            let cells: String =
                columns.iter().map(|it| format!(" {} |", it.cell(level, area))).collect();
            writeln!(
                page,
                "| {area} | {} |{cells}",
                areas.clone().filter(|&it| it == area).count()
            )?;
        }
    }
    Ok(page)
}
