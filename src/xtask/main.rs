//! Project upkeep. It reads the other crates as text and depends on none of them, so it works
//! even while they do not compile.

mod archive;
mod bench;
mod book;
mod citations;
mod coverage;
mod fuzz;
mod index;
mod programs;
mod project;
mod regression;
mod status;
mod valgrind;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use index::Index;
use project::Project;

#[derive(Parser)]
#[command(name = "cargo xtask", about = "Project upkeep")]
enum Command {
    /// Write spec/symbols.txt from a checkout of the pinned CPython
    Index { checkout: PathBuf },
    /// Check every citation of CPython against spec/symbols.txt
    Citations {
        /// Renumber those whose line is not within their symbol
        #[arg(long)]
        fix: bool,
        /// Files or folders [default: src, spec and docs]
        paths: Vec<PathBuf>,
    },
    /// Check the status that spec/files.toml gives each C file against the citations
    Status,
    /// Run CPython's regression tests, and compare the results with spec/known-failures
    Regression(regression::Options),
    /// Print how many lines of the parser and the runtime the conformance cases run
    Coverage(coverage::Options),
    /// Fuzz the parsers of source, marshal, pickle, formats and the oracle's files, with libFuzzer
    Fuzz(fuzz::Options),
    /// Run a sample of the conformance cases under valgrind, with the free lists switched off
    Valgrind(valgrind::Options),
    /// Generate the book's pages for mdBook, or check them
    Book {
        #[command(subcommand)]
        task: Option<book::Task>,
    },
    /// Time pyspec and CPython in turn, and print the ratios
    Bench(bench::Options),
    /// Pack both programs and the library into an archive that runs anywhere
    Archive(archive::Options),
}

/// Returns whether all is well.
fn run(command: Command) -> Result<bool> {
    let project = Project::find()?;
    match command {
        Command::Index { checkout } => {
            project.require_pinned(&checkout)?;
            Index::build(&checkout, &project.pin()?)?.save(&project)?;
        }
        Command::Status => return status::check(&project),
        Command::Regression(options) => return regression::run(&project, &options),
        Command::Citations { fix, paths } => return citations::check(&project, &paths, fix),
        Command::Coverage(options) => return coverage::run(&project, &options),
        Command::Fuzz(options) => return fuzz::run(&project, &options),
        Command::Valgrind(options) => return valgrind::run(&project, &options),
        Command::Book { task } => return book::run(&project, task),
        Command::Archive(options) => archive::run(&project, options)?,
        Command::Bench(options) => return bench::run(&project, &options),
    }
    Ok(true)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::from(2)
        }
    }
}
