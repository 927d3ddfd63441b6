//! Counts the opcodes that a program executes.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use pyspec_modules::pymain;
use pyspec_runtime::python::ceval::machine::Exit;
use pyspec_runtime::python::observer::{self, Attempt, Observer, Step};
use pyspec_runtime::python::opcode::Opcode;
use serde::{Deserialize, Serialize};

use crate::embedded::{self, Authorship};

/// Run a program on pyspec, and count the opcodes that it executes
///
/// Python's library is left out. The table goes to standard error, and the exit status is the
/// program's.
#[derive(clap::Args)]
pub struct Args {
    /// Add the counts to this file as one line of JSON, and print no table
    #[arg(long, value_name = "PATH")]
    append: Option<PathBuf>,
    /// A Python program
    file: PathBuf,
    /// The program's own arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

/// A line of the file that `--append` names.
#[derive(Serialize, Deserialize)]
pub struct Counts {
    pub version: u32,
    /// How often each opcode ran. One whose guard failed counts as its general form.
    pub opcodes: BTreeMap<String, u64>,
}

#[derive(Default)]
struct Counter(RefCell<Tally>);

#[derive(Default)]
struct Tally {
    counts: HashMap<Opcode, u64>,
    authorship: Authorship,
    /// The opcode that was counted last, while its guards can still fail.
    guarded: Option<Opcode>,
}

impl Observer for Counter {
    fn before(&self, step: &Step<'_>) {
        let tally = &mut *self.0.borrow_mut();
        tally.guarded = tally.authorship.is_users(step.frame).then_some(step.opcode);
        if let Some(opcode) = tally.guarded {
            *tally.counts.entry(opcode).or_default() += 1;
        }
    }

    fn after(&self, _: &Step<'_>, _: Option<&Exit>) {
        self.0.borrow_mut().guarded = None;
    }

    fn attempt(&self, attempt: Attempt<'_>) {
        let tally = &mut *self.0.borrow_mut();
        if let Attempt::Guard(_) = attempt
            && let Some(opcode) = tally.guarded.take()
        {
            tally.counts.entry(opcode).and_modify(|count| *count -= 1);
            *tally.counts.entry(opcode.deoptimized()).or_default() += 1;
        }
    }
}

impl Counter {
    fn counts(&self) -> Counts {
        let tally = self.0.borrow();
        let executed = tally.counts.iter().filter(|(_, count)| **count > 0);
        Counts { version: 1, opcodes: executed.map(|(it, n)| (it.name().into(), *n)).collect() }
    }
}

impl Counts {
    /// The most frequent first.
    fn table(&self) -> String {
        let mut rows: Vec<_> = self.opcodes.iter().collect();
        rows.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        rows.iter().map(|(name, count)| format!("{count:>12}  {name}\n")).collect()
    }
}

impl Args {
    /// Runs the program, and ends the process with its status. It returns only an error.
    pub fn run(self) -> Result<bool> {
        let Self { append, file, arguments } = self;
        let arguments = embedded::script_arguments(&file, arguments)?;
        let open = |path: PathBuf| {
            let file = File::options().create(true).append(true).open(&path);
            file.with_context(|| format!("cannot write {}", path.display()))
        };
        let log = append.map(open).transpose()?;
        embedded::start(arguments, || {
            let counter: &Counter = Box::leak(Box::default());
            observer::install(counter);
            let status = pymain::run_main();
            match report(&counter.counts(), log) {
                Ok(()) => status,
                Err(error) => {
                    eprintln!("pyspec-oracle: cannot write the counts: {error}");
                    2
                }
            }
        })
    }
}

/// A line is written in one go, so that several processes can share the file.
fn report(counts: &Counts, log: Option<File>) -> io::Result<()> {
    match log {
        Some(mut log) => log.write_all((serde_json::to_string(counts)? + "\n").as_bytes()),
        None => io::stderr().write_all(counts.table().as_bytes()),
    }
}
