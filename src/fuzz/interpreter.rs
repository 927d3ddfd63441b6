//! Runs the targets of `targets.py` on the interpreter that is linked into this process.

use std::sync::Once;

use pyspec_modules::config::INITTAB;
use pyspec_runtime::kernel::gil;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::compile::CompilerFlags;
use pyspec_runtime::python::initconfig::Config;
use pyspec_runtime::python::pythonrun::{self, Mode};
use pyspec_runtime::python::{import, pylifecycle};

pub const TARGETS: [&str; 4] = ["source", "marshal", "pickle", "format"];

/// Unlike `pymain::start`, this returns, since libFuzzer has the loop.
fn start() {
    let argv = ["pyspec", "-I", "-S", "-W", "ignore"].map(Into::into).into();
    Config::read(argv)
        .and_then(|config| pylifecycle::init_runtime(config, INITTAB))
        .unwrap_or_else(|status| pylifecycle::exit_status_exception(status));
    enter(|| {
        pylifecycle::initialize().unwrap_or_else(|it| pylifecycle::exit_status_exception(it));
        let globals = import::add_module(id!(__main__))?.dict.clone();
        let (source, flags) = (include_bytes!("targets.py"), &mut CompilerFlags::default());
        pythonrun::run_string(source, Mode::File, &globals, globals.as_object(), flags).map(drop)
    });
}

/// An exception that gets this far is a finding.
fn enter<R: Send>(f: impl FnOnce() -> PyResult<R>) -> R {
    gil::enter(|| {
        f().unwrap_or_else(|error| {
            pythonrun::print_error(error);
            panic!("the target has raised an exception that it does not expect")
        })
    })
}

fn with_function<R: Send>(name: &str, f: impl FnOnce(Object) -> PyResult<R>) -> R {
    static STARTED: Once = Once::new();
    STARTED.call_once(start);
    enter(|| f(import::add_module(id!(__main__))?.as_object().get_attr(&Str::interned(name))?))
}

pub fn run(name: &str, input: &[u8]) {
    with_function(&format!("run_{name}"), |run| run.call(&[Bytes::new(input).into()]).map(drop));
}

pub fn seeds(name: &str, programs: &[Vec<u8>]) -> Vec<Vec<u8>> {
    with_function(&format!("seed_{name}"), |seed| {
        let programs = List::new(programs.iter().map(|it| Bytes::new(it).into()).collect());
        let seeds = List::new(Vec::new());
        seeds.extend(&seed.call(&[programs.into()])?)?;
        Ok(seeds.iter().filter_map(|it| Some(it.downcast::<Bytes>()?.to_vec())).collect())
    })
}
