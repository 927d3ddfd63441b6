//! A program on standard input, and the plain prompt.

use super::{
    compile_module, flush_io, main_dict, parser_options, print_error, register_source, run_code,
    run_simple_file,
};
use crate::os;
use crate::prelude::*;
use crate::python::compile::CompilerFlags;
use crate::python::initconfig::config;
use crate::python::{myreadline, peg_api, sysmodule};

/// Runs standard input: a statement at a time for a person, and else as one script.
///
/// CPython: Python/pythonrun.c:64 _PyRun_AnyFile
pub fn run_stdin() -> PyResult<()> {
    if config().stdin_is_interactive() {
        return interactive_loop();
    }
    let mut contents = Vec::new();
    loop {
        let before = contents.len();
        if os::retry(|| os::read_stdin_line(&mut contents))?.is_err() || contents.len() == before {
            return run_simple_file(&contents, id!("<stdin>"));
        }
    }
}

/// CPython: Python/pythonrun.c:118 _PyRun_InteractiveLoop
fn interactive_loop() -> PyResult<()> {
    for (name, prompt) in [(id!(ps1), ">>> "), (id!(ps2), "... ")] {
        if sysmodule::get_optional_attr(name).is_none() {
            sysmodule::set_attr(name, Some(prompt.into()))?;
        }
    }
    let (mut flags, mut memory_errors) = (CompilerFlags::default(), 0);
    loop {
        match interactive_one(&mut flags) {
            Ok(false) => return Ok(()),
            Ok(true) => memory_errors = 0,
            Err(error) => {
                memory_errors =
                    if error.matches(&exc::MemoryError) { memory_errors + 1 } else { 0 };
                let is_exit = config().inspect.get() == 0 && error.matches(&exc::SystemExit);
                if is_exit || memory_errors > 16 {
                    return Err(error);
                }
                print_error(error);
            }
        }
    }
}

/// Reads and runs one statement, and says whether there was one.
///
/// CPython: Python/pythonrun.c:306 _PyRun_InteractiveOne
fn interactive_one(flags: &mut CompilerFlags) -> PyResult<bool> {
    static COUNT: Global<Cell<usize>> = Global::new(Cell::new(0));
    let (name, mut read_line) = (id!("<stdin>"), line_reader());
    let parsed = peg_api::interactive_ast(&mut read_line, name.as_object(), parser_options(flags))?;
    let Some((tree, source)) = parsed else { return Ok(false) };
    let globals = main_dict()?;
    let filename = str_format!("<stdin-{}>", COUNT.replace(COUNT.get() + 1));
    let result = compile_module(tree, &filename, flags).and_then(|code| {
        register_source(&code, &source, name)?;
        run_code(&code, &globals, globals.as_object())
    });
    if let Err(error) = &result
        && error.matches(&exc::SyntaxError)
    {
        let _ = attach_source_line(error.value().as_object(), &source);
    }
    result?;
    flush_io();
    Ok(true)
}

fn attach_source_line(exception: &Object, source: &Ref<Str>) -> PyResult<()> {
    let number = exception.get_attr(id!(lineno))?.to_i32()?;
    match source.splitlines(true)?.get((number as usize).wrapping_sub(1)) {
        Some(line) => exception.set_attr(id!(text), &line),
        None => Ok(()),
    }
}

/// Reads lines as UTF-8, with the prompts and the encoding that `sys` has now.
///
/// CPython: Python/pythonrun.c:216 pyrun_one_parse_ast
fn line_reader() -> impl FnMut(bool) -> PyResult<Vec<u8>> {
    let text = |object: Object| Some(object.downcast::<Str>()?.as_utf8().ok()?.to_owned());
    let stdin = sysmodule::get_optional_attr(id!(stdin));
    let encoding = stdin.and_then(|it| it.get_attr(id!(encoding)).ok()).and_then(text);
    let [first, later] = [id!(ps1), id!(ps2)].map(|name| {
        let prompt = sysmodule::get_optional_attr(name).and_then(|it| it.str().ok());
        prompt.and_then(|it| text(it.into())).unwrap_or_default()
    });
    move |is_first| {
        let line = myreadline::read_line(if is_first { &first } else { &later }.as_bytes());
        if !line.as_ref().is_ok_and(|line| !line.is_empty()) {
            sysmodule::write_stderr(format_args!("\n"));
        }
        match &encoding {
            Some(encoding) => Ok(Str::decode(&line?, Some(encoding), None)?.as_utf8()?.into()),
            None => line,
        }
    }
}
