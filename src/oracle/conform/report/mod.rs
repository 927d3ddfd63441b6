//! The result of a run, and the forms in which it is written.
//!
//! What programs have printed is made [printable](crate::outcome::printable) before it gets here,
//! and each form then escapes its own markup.

mod junit;
mod text;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use minijinja::Environment;
use serde::Serialize;

use super::next::Missing;
use super::results::{CaseResult, Tally};
use crate::files::{print, write_atomically};
use crate::header::Level;
use crate::implementation::Identity;
use crate::judge::Failure;

/// The version of the JSON form.
const VERSION: u32 = 1;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct Outputs {
    /// Show every failure in full, the known ones too, and the score of each area
    #[arg(long, short)]
    verbose: bool,
    /// Write a report as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a report as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a report as one self-contained HTML page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Where pyspec's book is, for the links to its pages
    #[arg(long, value_name = "URL")]
    book: Option<String>,
}

impl Outputs {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.json, &self.junit, &self.html].into_iter().flatten()
    }

    pub fn book_page(&self, case: &str) -> String {
        let base = self.book.as_ref().map(|it| format!("{}/", it.trim_end_matches('/')));
        format!("{}cases/{}", base.unwrap_or_default(), case.replacen('/', ".html#", 1))
    }

    /// The text goes to standard output, even if a file cannot be written.
    pub fn write(&self, report: &Report) -> Result<()> {
        let forms: [(_, &dyn Fn() -> Result<String>); 3] = [
            (&self.json, &|| report.json()),
            (&self.junit, &|| junit::render(report)),
            (&self.html, &|| report.html(self.book.is_some())),
        ];
        let written = forms.into_iter().try_for_each(|(path, render)| {
            path.iter().try_for_each(|path| write_atomically(path, render()?.as_bytes()))
        });
        print(text::Text { report, verbose: self.verbose })?;
        written
    }
}

/// The two levels, scored apart.
#[derive(Clone, Copy, Serialize)]
pub struct Scores {
    pub language: Tally,
    pub detail: Tally,
}

impl Scores {
    fn of<'a>(results: impl Iterator<Item = &'a CaseResult> + Clone) -> Self {
        let at = |level| Tally::of(results.clone().filter(|it| it.header.level == level));
        Self { language: at(Level::Language), detail: at(Level::Detail) }
    }
}

#[derive(Serialize)]
pub struct Report {
    version: u32,
    /// The version of pyspec, whose cases these are.
    suite: &'static str,
    pub command: String,
    pub implementation: Option<Identity>,
    pub known_failures: Option<String>,
    /// How many lines of that file `--update` has changed.
    pub updated_lines: Option<usize>,
    /// How many cases Ctrl-C has kept from running.
    pub not_run: usize,
    pub total: Tally,
    pub levels: Scores,
    pub areas: BTreeMap<String, Scores>,
    pub kinds: BTreeMap<Failure, usize>,
    pub next: Vec<Missing>,
    pub cases: Vec<CaseResult>,
}

impl Report {
    pub fn new(
        command: String,
        implementation: Option<Identity>,
        cases: Vec<CaseResult>,
        next: Vec<Missing>,
    ) -> Self {
        let mut kinds = BTreeMap::new();
        cases.iter().filter_map(CaseResult::kind).for_each(|it| *kinds.entry(it).or_default() += 1);
        Self {
            version: VERSION,
            suite: env!("CARGO_PKG_VERSION"),
            command,
            implementation,
            known_failures: None,
            updated_lines: None,
            not_run: 0,
            total: Tally::of(&cases),
            levels: Scores::of(cases.iter()),
            areas: by_area(&cases)
                .into_iter()
                .map(|(area, it)| (area.into(), Scores::of(it.iter().copied())))
                .collect(),
            kinds,
            next,
            cases,
        }
    }

    pub fn json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    fn html(&self, has_book: bool) -> Result<String> {
        let context = minijinja::context! { has_book, report => self };
        // The name's extension turns escaping on.
        Ok(Environment::new().render_named_str(
            "report.html",
            include_str!("report.html"),
            context,
        )?)
    }
}

fn by_area(cases: &[CaseResult]) -> BTreeMap<&str, Vec<&CaseResult>> {
    let mut areas = BTreeMap::<_, Vec<_>>::new();
    cases.iter().for_each(|case| areas.entry(&*case.area).or_default().push(case));
    areas
}
