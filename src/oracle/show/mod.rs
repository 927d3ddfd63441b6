//! Prints a stage of the compilation of a file.
//!
//! pyspec's interpreter runs inside this process. The stages that Python's library exposes are
//! rendered by `stages.py`; the flow graph, which it does not expose, by [`graph`].

mod graph;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use pyspec_modules::pymain;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::compile::CompilerFlags;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::flowgraph::PASSES;
use pyspec_runtime::python::pythonrun::{self, Mode};
use pyspec_runtime::python::{import, pylifecycle};

/// The source of the module that renders the stages which the library exposes.
pub const STAGES_PY: &str = include_str!("stages.py");

/// The stage that stands for the code generator's output and every pass that changes it.
const ALL_PASSES: &str = "passes";

/// Print a stage of the compilation of a file
///
/// The name of a flow-graph pass shows the instructions before and after it, and `passes`
/// shows every pass that changes them. The exit status is 1 if the file is refused.
#[derive(clap::Args)]
pub struct Args {
    /// A Python source file
    file: PathBuf,
    /// What to print; the stages are listed in the order in which they run
    #[arg(long, default_value = "code", value_parser = PossibleValuesParser::new(stage_names()))]
    stage: String,
    /// Text for reading, or JSON for programs
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        show(&self.file, &self.stage, self.format)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Every stage, in order. A pass that runs twice is named once.
pub fn stage_names() -> Vec<&'static str> {
    let mut names = vec!["tokens", "ast", "symtable", "codegen"];
    for pass in PASSES {
        if !names.contains(&pass.name) {
            names.push(pass.name);
        }
    }
    names.extend([ALL_PASSES, "code"]);
    names
}

/// Prints a stage and ends the process, with status 1 if the compiler refuses the file. It
/// returns only an error.
pub fn show(file: &Path, stage: &str, format: Format) -> Result<bool> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let argv = ["pyspec-oracle", "-I", "-S", "-X", "utf8", "-X", "int_max_str_digits=0"];
    pymain::start(argv.map(Into::into).into(), || {
        let status = match render(&source, file, stage, format) {
            Ok(output) => print(&output),
            Err(error) => {
                // The traceback would show only the frames of `stages.py`.
                let exception = Object::from(error.into_value());
                let _ = exception.call_method(id!("with_traceback"), &[none()]);
                pythonrun::display_on_stderr(&exception);
                1
            }
        };
        pylifecycle::finalize(status)
    })
}

/// Returns the exit status. A reader may stop early, as `head` does.
fn print(output: &str) -> i32 {
    match writeln!(io::stdout(), "{}", output.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("pyspec-oracle: cannot write the output: {error}");
            2
        }
        _ => 0,
    }
}

fn render(source: &[u8], file: &Path, stage: &str, format: Format) -> PyResult<String> {
    let (stages, filename) = (load_stages()?, decode_os(file)?);
    if sequence::contains(&stages.get_attr(id!("STAGES"))?, &stage.into())? {
        let (source, as_json) = (Bytes::new(source), format == Format::Json);
        let arguments = [source.into(), filename.into(), stage.into(), as_json.into()];
        return Ok(stages.call_method(id!("show"), &arguments)?.str()?.to_string());
    }
    let literal = stages.get_attr(id!("literal"))?;
    let steps = graph::record(source, &filename, stage, &literal)?;
    match format {
        Format::Text => Ok(steps.iter().map(|step| format!("{step}\n")).collect()),
        Format::Json => serde_json::to_string(&steps).map_err(|error| value_error!("{error}")),
    }
}

fn load_stages() -> PyResult<Object> {
    let module = import::add_module(id!("stages"))?;
    let (globals, flags) = (&module.dict, &mut CompilerFlags::default());
    pythonrun::run_string(STAGES_PY.as_bytes(), Mode::File, globals, globals.as_object(), flags)?;
    Ok(module.into())
}
