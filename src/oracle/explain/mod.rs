//! Steps through a user's program.
//!
//! A forked interpreter runs it under the [`recorder`], which logs events as they happen. So the
//! run can end in any way, and the [`story`] is still put together, as [`text`] or as a [`page`].

mod attempts;
mod event;
mod listing;
mod page;
mod preview;
mod recorder;
mod story;
mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::RangeInclusive;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;

use anyhow::{Context, Result, anyhow, ensure};
use pyspec_modules::{posixmodule, pymain};
use pyspec_runtime::os::sys::prctl;
use pyspec_runtime::os::sys::signal::Signal;
use pyspec_runtime::os::{Errno, raw, unistd};
use pyspec_runtime::python::{observer, pylifecycle};
use recorder::Recorder;
use story::Story;

use crate::embedded::{self, file_in_memory, out_of_the_way};
use crate::files;

/// Step through a program, instruction by instruction
///
/// Each step shows the Python line, the opcode, the stack before and after, the special methods
/// that were tried, and the Rust item and C line that are responsible. The exit status is 0 however
/// the program ends, and 1 if it does not compile.
#[derive(clap::Args)]
pub struct Args {
    /// A Python program
    file: PathBuf,
    /// Write one self-contained page that steps forward and back, in place of the text
    #[arg(long, value_name = "PATH")]
    html: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

// Which steps are shown.
#[derive(clap::Args, Clone)]
struct Selection {
    /// Stop the program once this many steps are shown
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    limit: u64,
    /// Run this many steps before any is shown
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
    /// Show only the steps of these lines of FILE
    #[arg(long, value_name = "FIRST[-LAST]", value_parser = parse_lines)]
    lines: Option<RangeInclusive<i32>>,
    /// Also step through Python's library
    #[arg(long)]
    library: bool,
}

fn parse_lines(text: &str) -> Result<RangeInclusive<i32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let lines = first.parse()?..=last.parse()?;
    ensure!(!lines.is_empty(), "the first line comes after the last");
    Ok(lines)
}

/// What the forked interpreter has left.
struct Run {
    log: Vec<u8>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    status: ExitStatus,
}

impl Args {
    /// Ends the process. It returns only an error.
    pub fn run(mut self) -> Result<bool> {
        let arguments =
            embedded::script_arguments(&self.file, std::mem::take(&mut self.arguments))?;
        if let Some(page) = &self.html {
            let folder = files::folder_of(page);
            ensure!(folder.is_dir(), "cannot write {}: no such folder", page.display());
            let is_program =
                page.exists() && page.canonicalize().ok() == self.file.canonicalize().ok();
            ensure!(!is_program, "the page would replace the program");
        }
        embedded::fix_hash_seed()?;
        embedded::start(arguments, || {
            self.explain().unwrap_or_else(|error| {
                eprintln!("pyspec-oracle: {error:#}");
                2
            })
        })
    }

    /// Returns the exit status.
    fn explain(&self) -> Result<i32> {
        let run = record(&self.selection)?;
        let story = Story::of(&self.file, &run)?;
        let written = match &self.html {
            Some(path) => {
                files::write_atomically(path, page::render(&story)?.as_bytes())?;
                io::stdout().write_all(&run.stdout)?;
                io::stdout().flush()?;
                io::stderr().write_all(&run.stderr)?;
                story.cut.iter().try_for_each(|cut| writeln!(io::stderr(), "pyspec-oracle: {cut}"))
            }
            None => text::write(&story, &mut io::BufWriter::new(io::stdout().lock())),
        };
        match written {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(error).context("cannot write")
            }
            _ => Ok(i32::from(!story.has_started)),
        }
    }
}

/// Runs the program in a fork, with its output going to files.
fn record(selection: &Selection) -> Result<Run> {
    let files = [file_in_memory()?, file_in_memory()?, file_in_memory()?];
    posixmodule::before_fork();
    let child = raw::fork().context("cannot fork")?;
    if child == 0 {
        posixmodule::after_fork_in_child();
        watch(files, selection)?;
        std::process::exit(pymain::run_main());
    }
    posixmodule::after_fork_in_parent();
    // Ctrl-C reaches the program too, and what it has done so far is then explained.
    let status = loop {
        match raw::wait4(child, 0) {
            Err(Errno::EINTR) => {}
            waited => break ExitStatus::from_raw(waited?.1),
        }
    };
    pyspec_runtime::python::ceval_gil::handle_signals().ok();
    let [log, stdout, stderr] = files.map(contents);
    Ok(Run { log: log?, stdout: stdout?, stderr: stderr?, status })
}

fn watch([log, stdout, stderr]: [File; 3], selection: &Selection) -> Result<()> {
    prctl::set_pdeathsig(Signal::SIGKILL)?;
    unistd::dup2_stdout(&stdout)?;
    unistd::dup2_stderr(&stderr)?;
    pylifecycle::reopen_std_streams().map_err(|error| anyhow!("{error:?}"))?;
    let [log, stdout, stderr] = [log, stdout, stderr].map(out_of_the_way);
    observer::install(Recorder::start(selection.clone(), log?, [stdout?, stderr?]));
    Ok(())
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes).map(|_| bytes)
}
