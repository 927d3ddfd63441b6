//! The command line of `pyspec-oracle`.

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use clap::builder::PossibleValuesParser;

use crate::bless::{Mode, bless};
use crate::case::Case;
use crate::show::{Format, show, stage_names};
use crate::{opcodes, setup};

/// Conformance tools for implementations of Python 3.14.
///
/// The exit status is 0 when all is as expected, 1 for differences, and 2 for an error of usage or
/// set-up.
#[derive(Parser)]
#[command(name = "pyspec-oracle", version)]
enum Command {
    /// Record what CPython does with conformance cases
    ///
    /// Writes NAME.out beside each NAME.py, and NAME.end if its exit status is not 0. A case is
    /// refused if its output holds an address or a path, or varies between runs.
    Bless {
        /// Change nothing, and fail if a record is missing or is not CPython's
        #[arg(long)]
        check: bool,
        /// How many cases to run at once [default: one for each core]
        #[arg(long, short)]
        jobs: Option<NonZero<usize>>,
        /// Cases, or folders of them
        #[arg(default_value = "conformance")]
        paths: Vec<PathBuf>,
    },
    /// Run a program on pyspec, and count the opcodes that it executes
    ///
    /// Python's library is left out. The table goes to standard error, and the exit status is the
    /// program's.
    Opcodes(opcodes::Options),
    /// Install CPython's pure-Python library for pyspec, and the CPython that `bless` runs
    Setup,
    /// Print a stage of the compilation of a file
    ///
    /// The name of a flow-graph pass shows the instructions before and after it, and `passes`
    /// shows every pass that changes them. The exit status is 1 if the file is refused.
    Show {
        /// A Python source file
        file: PathBuf,
        /// What to print; the stages are listed in the order in which they run
        #[arg(long, default_value = "code", value_parser = PossibleValuesParser::new(stage_names()))]
        stage: String,
        /// Text for reading, or JSON for programs
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
    },
}

pub fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("pyspec-oracle: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether all is as expected.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Bless { check, jobs, paths } => {
            let (cases, reference) = (Case::find(&paths)?, setup::reference()?);
            let mode = if check { Mode::Check } else { Mode::Write };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, NonZero::get));
            pool.build()?.install(|| bless(&cases, &reference, mode))
        }
        Command::Opcodes(options) => opcodes::opcodes(options),
        Command::Setup => {
            println!("reference: {}", setup::reference()?.executable.display());
            println!("library: {}", setup::library(&std::env::current_exe()?)?.display());
            Ok(true)
        }
        Command::Show { file, stage, format } => show(&file, &stage, format),
    }
}
