//! Writes the suite out, for hosts with a runner of their own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::cli::Jobs;
use crate::conform::selection::Selection;
use crate::files::{self, write_atomically};
use crate::header::Header;
use crate::process::ENVIRONMENT;
use crate::suite::{Entry, area_of};

const INDEX: &str = "index.json";
const FORMAT: &str = "pyspec-suite";
const VERSION: u32 = 1;

/// Write the conformance cases and a JSON index of them into a folder
///
/// The folder must be new, empty, or an earlier export, whose files are then replaced. Cases that
/// `conform` would skip are left out.
#[derive(clap::Args)]
pub struct Args {
    /// Where to write the cases and index.json
    dir: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Index<'a> {
    format: &'static str,
    version: u32,
    suite: &'static str,
    /// The variables under which the records were made.
    environment: BTreeMap<&'static str, &'static str>,
    cases: Vec<Listing<'a>>,
}

/// Paths are from the index's folder.
#[derive(Serialize)]
struct Listing<'a> {
    name: &'a str,
    area: &'a str,
    #[serde(flatten)]
    header: Header,
    program: String,
    helpers: Vec<PathBuf>,
    stdout: String,
    status: Option<u8>,
    signal: Option<u8>,
    exception: Option<&'a str>,
    exception_type: Option<&'a str>,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        Jobs::default().pool()?.install(|| self.export())
    }

    fn export(&self) -> Result<bool> {
        let mut entries = self.selection.choose(&self.selection.suite()?)?;
        entries.retain(|entry| self.selection.reason_to_skip(entry).is_none());
        ensure!(self.is_ours()?, "{} is not empty, and is no earlier export", self.dir.display());
        let index = Index {
            format: FORMAT,
            version: VERSION,
            suite: env!("CARGO_PKG_VERSION"),
            environment: ENVIRONMENT.into(),
            cases: entries.iter().map(Listing::of).collect(),
        };
        // The index comes first, so that an export that is cut short can be run again.
        let json = serde_json::to_string_pretty(&index)? + "\n";
        write_atomically(&self.dir.join(INDEX), json.as_bytes())?;

        let mut helpers = BTreeMap::new();
        for (entry, listing) in entries.iter().zip(&index.cases) {
            write_atomically(&self.dir.join(&listing.program), &entry.program.source)?;
            crate::case::Case::new(&self.dir.join(&listing.program)).record(&entry.expected)?;
            helpers.extend(listing.helpers.iter().zip(entry.program.helpers.iter()));
        }
        helpers
            .into_iter()
            .try_for_each(|(path, it)| write_atomically(&self.dir.join(path), &it.1))?;
        println!("{} cases are in {}, listed in {INDEX}", entries.len(), self.dir.display());
        Ok(true)
    }

    fn is_ours(&self) -> Result<bool> {
        if self.dir.read_dir().into_iter().flatten().next().is_none() {
            return Ok(true);
        }
        let index = files::read_if_present(&self.dir.join(INDEX))?.unwrap_or_default();
        Ok(serde_json::from_slice::<serde_json::Value>(&index)
            .is_ok_and(|it| it["format"] == FORMAT))
    }
}

impl<'a> Listing<'a> {
    fn of(entry: &'a Entry) -> Self {
        let Entry { name, program, expected, .. } = entry;
        let number = |label| expected.ending.lines().next()?.strip_prefix(label)?.parse().ok();
        Self {
            name,
            area: area_of(name),
            header: Header { needs: entry.needs(), ..entry.header.clone() },
            program: format!("{name}.py"),
            helpers: program
                .helpers
                .iter()
                .map(|it| Path::new(name).with_file_name(&it.0))
                .collect(),
            stdout: format!("{name}.out"),
            status: number("status: ").or(expected.ending.is_empty().then_some(0)),
            signal: number("signal: "),
            exception: expected.exception(),
            exception_type: expected.exception_type(),
        }
    }
}
