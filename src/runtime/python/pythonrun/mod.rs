//! Compiling and running source text, and reporting an exception that nothing caught.

mod interactive;
mod report;

use std::borrow::Cow;

pub use interactive::run_stdin;
pub use pyspec_parser::Mode;
use pyspec_parser::{Options, ast};
pub use report::{
    adopt_traceback, display_exception, display_on_stderr, handle_system_exit,
    keyboard_interrupt_was_unhandled, print_error, remember_exception,
};

use crate::objects::r#abstract::BufferFlags;
use crate::objects::codeobject::Code;
use crate::objects::fileobject;
use crate::os;
use crate::prelude::*;
use crate::python::compile::{self, CompileFlags, CompilerFlags};
use crate::python::{ceval, import, marshal, peg_api, pystate, python_ast, sysmodule};

pub fn parser_options(flags: &CompilerFlags) -> Options {
    Options::new(flags.flags.bits(), flags.feature_version)
}

/// The bytes of the first argument of `compile`, `eval` or `exec`.
///
/// CPython: Python/pythonrun.c:1606 _Py_SourceAsString
pub fn source_as_string<'a>(
    source: &'a Object,
    function: &str,
    what: &str,
    flags: &mut CompilerFlags,
) -> PyResult<Cow<'a, [u8]>> {
    let bytes: Cow<'_, [u8]> = if let Some(text) = source.downcast::<Str>() {
        flags.flags |= CompileFlags::IGNORE_COOKIE;
        text.as_utf8()?.as_bytes().into()
    } else if let Some(bytes) = source.downcast::<Bytes>() {
        bytes[..].into()
    } else if let Ok(buffer) = source.get_buffer(BufferFlags::SIMPLE) {
        buffer.to_vec()?.into()
    } else {
        return Err(type_error!("{function}() arg 1 must be a {what} object"));
    };
    if memchr::memchr(0, &bytes).is_some() {
        return Err(error!(SyntaxError, "source code string cannot contain null bytes"));
    }
    Ok(bytes)
}

/// A code object, or under `ONLY_AST` a syntax tree.
///
/// CPython: Python/pythonrun.c:1539 Py_CompileStringObject
pub fn compile_string(
    source: &[u8],
    filename: &Ref<Str>,
    mode: Mode,
    flags: &mut CompilerFlags,
    optimize: i32,
) -> PyResult<Object> {
    let options = parser_options(flags);
    let tree = peg_api::ast_from_string(source, filename.as_object(), mode, options)?;
    python_ast::compile_tree(tree, filename, flags, optimize)
}

/// CPython: Python/pythonrun.c:1294 PyRun_StringFlags
pub fn run_string(
    source: &[u8],
    mode: Mode,
    globals: &Ref<Dict>,
    locals: &Object,
    flags: &mut CompilerFlags,
) -> PyResult<Object> {
    let filename = id!("<string>");
    let tree = peg_api::ast_from_string(source, filename.as_object(), mode, parser_options(flags))?;
    run_code(&compile_module(tree, filename, flags)?, globals, locals)
}

/// Runs the text of `-c` in `__main__`.
///
/// CPython: Python/pythonrun.c:579 _PyRun_SimpleString
pub fn run_simple_string(source: &Ref<Str>) -> PyResult<()> {
    let mut flags = CompilerFlags { flags: CompileFlags::IGNORE_COOKIE, ..Default::default() };
    let (globals, name) = (main_dict()?, id!("<string>"));
    let (text, options) = (source.as_utf8()?.as_bytes(), parser_options(&flags));
    let tree = peg_api::ast_from_string(text, name.as_object(), Mode::File, options)?;
    let code = compile_module(tree, name, &mut flags)?;
    register_source(&code, source, name)?;
    run_code(&code, &globals, globals.as_object()).map(drop)
}

/// Runs the contents of a script or of a `.pyc` file in `__main__`.
///
/// CPython: Python/pythonrun.c:481 _PyRun_SimpleFile
pub fn run_simple_file(contents: &[u8], filename: &Ref<Str>) -> PyResult<()> {
    let globals = main_dict()?;
    let is_named = globals.contains(id!(__file__).as_object())?;
    if !is_named {
        globals.set(id!(__file__), filename)?;
        globals.set(id!(__cached__), ())?;
    }
    let result = run_file(contents, filename, &globals);
    flush_io();
    if !is_named {
        globals.pop(id!(__file__).as_object())?;
        globals.pop(id!(__cached__).as_object())?;
    }
    result.map(drop)
}

/// CPython: Python/pythonrun.c:1301 _PyRun_File
fn run_file(contents: &[u8], filename: &Ref<Str>, globals: &Ref<Dict>) -> PyResult<Object> {
    let is_stdin = **filename == *"<stdin>";
    let half_magic = &import::MAGIC_NUMBER.to_le_bytes()[..2];
    if filename.ends_with(".pyc") || !is_stdin && contents.starts_with(half_magic) {
        set_main_loader(globals, filename, id!(SourcelessFileLoader))?;
        return run_eval_code_obj(&read_pyc(contents)?, globals, globals.as_object());
    }
    if !is_stdin {
        set_main_loader(globals, filename, id!(SourceFileLoader))?;
    }
    let mut flags = CompilerFlags::default();
    let options = parser_options(&flags);
    let tree = peg_api::ast_from_file(contents, filename.as_object(), Mode::File, options)?;
    run_code(&compile_module(tree, filename, &mut flags)?, globals, globals.as_object())
}

/// CPython: Python/pythonrun.c:455 set_main_loader
fn set_main_loader(globals: &Dict, filename: &Ref<Str>, loader: &Ref<Str>) -> PyResult<()> {
    let Some(importlib) = import::importlib() else { return Ok(()) };
    let external = importlib.get_attr(id!(_bootstrap_external));
    let loader = external.and_then(|it| it.call_method(loader, args!["__main__", filename]));
    let loader =
        loader.inspect_err(|_| os::write_stderr("python: failed to set __main__.__loader__\n"))?;
    globals.set(id!(__loader__), loader)
}

/// CPython: Python/pythonrun.c:1496 run_pyc_file
fn read_pyc(contents: &[u8]) -> PyResult<Ref<Code>> {
    let too_short = || error!(EOFError, "EOF read where not expected");
    if *contents.first_chunk().ok_or_else(too_short)? != import::MAGIC_NUMBER.to_le_bytes() {
        return Err(error!(RuntimeError, "Bad magic number in .pyc file"));
    }
    let code = marshal::read_object(contents.get(16..).ok_or_else(too_short)?).ok();
    let code = code.and_then(|code| code.into_downcast().ok());
    code.ok_or_else(|| error!(RuntimeError, "Bad code object in .pyc file"))
}

fn main_dict() -> PyResult<Ref<Dict>> {
    Ok(import::add_module(id!(__main__))?.dict.clone())
}

/// Takes the tree, so that its memory is free before the code runs.
fn compile_module(
    mut tree: ast::Mod,
    filename: &Ref<Str>,
    flags: &mut CompilerFlags,
) -> PyResult<Ref<Code>> {
    compile::compile(&mut tree, filename, flags, -1)
}

/// Lets tracebacks show lines that are in no file.
///
/// CPython: Python/pythonrun.c:1423 run_mod
fn register_source(code: &Ref<Code>, source: &Ref<Str>, name: &Ref<Str>) -> PyResult<()> {
    if import::importlib().is_none() {
        return Ok(());
    }
    let register = import::import_module_attr("linecache", "_register_code")?;
    if !register.is_callable() {
        return Err(value_error!("linecache._register_code is not callable"));
    }
    register.call(args![code, source, name]).map(drop)
}

/// CPython: Python/pythonrun.c:1423 run_mod
fn run_code(code: &Ref<Code>, globals: &Ref<Dict>, locals: &Object) -> PyResult<Object> {
    sysmodule::audit("exec", || (code,))?;
    run_eval_code_obj(code, globals, locals)
}

/// CPython: Python/pythonrun.c:1377 run_eval_code_obj
fn run_eval_code_obj(code: &Ref<Code>, globals: &Ref<Dict>, locals: &Object) -> PyResult<Object> {
    if !globals.contains(id!(__builtins__).as_object())? {
        globals.set(id!(__builtins__), pystate::builtins())?;
    }
    ceval::eval_code(code, globals, Some(locals), None)
}

/// CPython: Python/pythonrun.c:1367 flush_io
fn flush_io() {
    for name in [id!(stderr), id!(stdout)] {
        if let Some(stream) = sysmodule::get_optional_attr(name) {
            let _ = fileobject::flush(&stream);
        }
    }
}
