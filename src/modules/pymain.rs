//! The interpreter as a program: `Modules/main.c`, under a name that Cargo does not reserve.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::moduleobject::SYS_PATH_0;
use pyspec_runtime::os::raw::{self, Disposition};
use pyspec_runtime::os::{self, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::initconfig::{Config, Program, config};
use pyspec_runtime::python::{
    ceval_gil, getversion, import, pathconfig, pylifecycle, pythonrun, sysmodule,
};

use crate::config::INITTAB;

/// Runs the process's command line, and ends the process.
///
/// CPython: Modules/main.c:886 Py_BytesMain
pub fn main() -> ! {
    start(os::env::args_os().collect(), run_main)
}

/// Starts the interpreter with a command line, and exits with the status that `run` returns.
///
/// CPython: Modules/main.c:858 pymain_main
pub fn start(argv: Vec<OsString>, run: impl FnOnce() -> i32) -> ! {
    pylifecycle::install_panic_hook();
    if let Err(status) = Config::read(argv).and_then(|it| pylifecycle::init_runtime(it, INITTAB)) {
        pylifecycle::exit_status_exception(status);
    }
    // The GIL is never released again, so no daemon thread outlives the interpreter.
    gil::enter(|| match pylifecycle::initialize() {
        Ok(()) => os::process::exit(run()),
        Err(status) => pylifecycle::exit_status_exception(status),
    })
}

/// Runs the program that the settings name, ends the interpreter and returns the exit status.
///
/// CPython: Modules/main.c:833 Py_RunMain
pub fn run_main() -> i32 {
    finish(status_of(run_python()))
}

/// Ends the interpreter after a program that asks for `status`, and returns the exit status.
pub fn finish(status: i32) -> i32 {
    let status = pylifecycle::finalize(status);
    if pythonrun::keyboard_interrupt_was_unhandled() { exit_sigint() } else { status }
}

/// CPython: Modules/main.c:794 exit_sigint
fn exit_sigint() -> i32 {
    let _ = raw::set_disposition(c::SIGINT, Disposition::Default)
        .and_then(|()| raw::kill(os::process::id() as i32, c::SIGINT));
    128 + c::SIGINT
}

/// Reports an error and carries on, unless it is a request to exit.
///
/// CPython: Modules/main.c:108 pymain_err_print
fn report_unless_exit(result: PyResult<()>) -> PyResult<()> {
    match result {
        Err(error) if config().inspect.get() > 0 || !error.matches(&exc::SystemExit) => {
            pythonrun::print_error(error);
            Ok(())
        }
        result => result,
    }
}

/// CPython: Modules/main.c:122 pymain_exit_err_print
fn status_of(result: PyResult<i32>) -> i32 {
    result.or_else(pythonrun::handle_system_exit).unwrap_or_else(|error| {
        pythonrun::print_error(error);
        1
    })
}

/// CPython: Modules/main.c:660 pymain_run_python
fn run_python() -> PyResult<i32> {
    let config = config();
    let importable = match &config.program {
        Program::File(path) if is_import_path_entry(path)? => Some(path.clone()),
        _ => None,
    };
    import_readline(config)?;
    let beside_program =
        || pathconfig::compute_sys_path0(&config.argv[0]).filter(|_| !config.safe_path);
    prepend_to_path(importable.clone().or_else(beside_program))?;
    print_header(config);
    ceval_gil::handle_signals()?;
    let status = status_of(match &config.program {
        Program::Command(command) => run_command(command).map(|()| 0),
        Program::Module(name) => run_module(name, true).map(|()| 0),
        Program::File(_) if importable.is_some() => {
            run_module("__main__".as_ref(), false).map(|()| 0)
        }
        Program::File(path) => run_file(config, path),
        Program::Stdin => run_stdin(config).map(|()| 0),
    });
    ceval_gil::handle_signals()?;
    Ok(if inspect_afterwards(config)? { 0 } else { status })
}

/// CPython: Modules/main.c:166 pymain_sys_path_add_path0
pub fn prepend_to_path(folder: Option<PathBuf>) -> PyResult<()> {
    let Some(folder) = folder else { return Ok(()) };
    let path =
        sysmodule::get_optional_attr(id!(path)).and_then(|it| it.into_downcast::<List>().ok());
    let path = path.ok_or_else(|| error!(RuntimeError, "unable to get sys.path"))?;
    let folder = decode_os(folder)?;
    SYS_PATH_0.set(Some(folder.clone()));
    path.insert(0, folder.into());
    Ok(())
}

/// Whether `path` is a folder or an archive to import `__main__` from.
///
/// CPython: Modules/main.c:133 pymain_get_importer
fn is_import_path_entry(path: &Path) -> PyResult<bool> {
    match import::get_importer(decode_os(path)?.as_object()) {
        Ok(importer) => Ok(!importer.is_none()),
        Err(error) => {
            sysmodule::write_stderr(format_args!(
                "Failed checking if argv[0] is an import path entry\n"
            ));
            report_unless_exit(Err(error)).map(|()| false)
        }
    }
}

/// CPython: Modules/main.c:210 pymain_import_readline
fn import_readline(config: &Config) -> PyResult<()> {
    ceval_gil::handle_signals()?;
    let will_prompt = config.inspect.get() > 0 || config.program == Program::Stdin;
    if !config.isolated && will_prompt && Fd::STDIN.is_terminal() {
        let _ = ["readline", "rlcompleter"].map(import::import_module);
    }
    Ok(())
}

/// CPython: Modules/main.c:192 pymain_header
fn print_header(config: &Config) {
    let starts_at_prompt = config.program == Program::Stdin && config.stdin_is_interactive();
    if config.quiet == 0 && (config.verbose > 0 || starts_at_prompt) {
        os::write_stderr(format!("Python {} on linux\n", getversion::long_version()));
        if config.site_import {
            os::write_stderr(
                "Type \"help\", \"copyright\", \"credits\" or \"license\" for more information.\n",
            );
        }
    }
}

/// CPython: Modules/main.c:245 pymain_run_command
fn run_command(command: &OsStr) -> PyResult<()> {
    let command = decode_os(command)?;
    sysmodule::audit("cpython.run_command", || (&command,))?;
    let text = command.dedent().inspect_err(|_| {
        sysmodule::write_stderr(format_args!(
            "Unable to decode the command from the command line:\n"
        ));
    })?;
    pythonrun::run_simple_string(&text)
}

/// CPython: Modules/main.c:354 pymain_run_module
fn run_module(name: &OsStr, set_argv0: bool) -> PyResult<()> {
    let name = decode_os(name)?;
    sysmodule::audit("cpython.run_module", || (&name,))?;
    let run = import::import_module_attr("runpy", "_run_module_as_main")
        .inspect_err(|_| os::write_stderr("Could not import runpy._run_module_as_main\n"))?;
    run.call(args![name, set_argv0]).map(drop)
}

/// CPython: Python/fileutils.c:1764 Py_fopen
fn read_script(path: &Path, filename: &Ref<Str>, mode: &str) -> PyResult<std::io::Result<Vec<u8>>> {
    sysmodule::audit("open", || (filename, mode, 0))?;
    let mut contents = Vec::new();
    let read = || os::fs::File::open(path)?.read_to_end(&mut contents);
    Ok(gil::allow_threads(read).map(|_| contents))
}

/// CPython: Modules/main.c:393 pymain_run_file_obj
fn run_file(config: &Config, path: &Path) -> PyResult<i32> {
    let (program, filename) = (decode_os(config.program_name())?, decode_os(path)?);
    sysmodule::audit("cpython.run_file", || (&filename,))?;
    let shown = filename.repr()?;
    let contents = match read_script(path, &filename, "rb")?.map_err(|it| it.raw_os_error()) {
        Ok(contents) => contents,
        Err(Some(c::EISDIR)) => {
            sysmodule::write_stderr(format_args!(
                "{program}: {shown} is a directory, cannot continue\n"
            ));
            return Ok(1);
        }
        Err(errno) => {
            let errno = errno.unwrap_or(c::ENOMEM);
            let reason = decode_os(raw::strerror(errno))?;
            sysmodule::write_stderr(format_args!(
                "{program}: can't open file {shown}: [Errno {errno}] {reason}\n"
            ));
            return Ok(2);
        }
    };
    // The newline stays, so that line numbers are the file's.
    let first_line_end = || memchr::memchr(b'\n', &contents).unwrap_or(contents.len());
    let start = if config.skip_source_first_line { first_line_end() } else { 0 };
    ceval_gil::handle_signals()?;
    pythonrun::run_simple_file(&contents[start..], &filename).map(|()| 0)
}

/// CPython: Modules/main.c:617 pymain_run_stdin
fn run_stdin(config: &Config) -> PyResult<()> {
    if config.stdin_is_interactive() {
        sysmodule::set_inspect(false)?;
        report_unless_exit(run_startup(config))?;
        report_unless_exit(run_interactive_hook())?;
    }
    run_repl(config, false)
}

/// CPython: Modules/main.c:466 pymain_run_startup
fn run_startup(config: &Config) -> PyResult<()> {
    let Some(path) = config.env("PYTHONSTARTUP") else { return Ok(()) };
    let filename = decode_os(&path)?;
    sysmodule::audit("cpython.run_startup", || (&filename,))?;
    let contents = read_script(path.as_ref(), &filename, "r")?.map_err(|error| {
        sysmodule::write_stderr(format_args!("Could not open PYTHONSTARTUP\n"));
        PyErr::from_io(&error, &[filename.as_object()])
    })?;
    pythonrun::run_simple_file(&contents, &filename)
}

/// CPython: Modules/main.c:528 pymain_run_interactive_hook
fn run_interactive_hook() -> PyResult<()> {
    let Some(hook) = sysmodule::get_optional_attr(id!(__interactivehook__)) else { return Ok(()) };
    let result = sysmodule::audit("cpython.run_interactivehook", || (&hook,));
    result.and_then(|()| hook.call(&[])).map(drop).inspect_err(|_| {
        sysmodule::write_stderr(format_args!("Failed calling sys.__interactivehook__\n"));
    })
}

/// CPython: Modules/main.c:577 _pymain_run_repl
fn run_repl(config: &Config, run_startup_file: bool) -> PyResult<()> {
    ceval_gil::handle_signals()?;
    sysmodule::audit("cpython.run_stdin", Tuple::empty)?;
    if !Fd::STDIN.is_terminal() || config.env("PYTHON_BASIC_REPL").is_some() {
        return pythonrun::run_stdin();
    }
    let complain = |_: &PyErr| os::write_stderr("Could not import _pyrepl.main\n");
    let package = import::import_module("_pyrepl").catch(&exc::ModuleNotFoundError);
    if package.inspect_err(complain)?.is_none() {
        return pythonrun::run_stdin();
    }
    let console = import::import_module_attr("_pyrepl.main", "interactive_console");
    let options = Dict::new();
    options.set(id!(mainmodule), import::add_module(id!(__main__))?)?;
    options.set(id!(pythonstartup), run_startup_file)?;
    console.inspect_err(complain)?.call_with_dict(&[], Some(&options)).map(drop)
}

/// Goes to the prompt after the program if `-i` asks for it, and says whether it did. The
/// variable is read again, since the program may have set it.
///
/// CPython: Modules/main.c:638 pymain_repl
fn inspect_afterwards(config: &Config) -> PyResult<bool> {
    if config.inspect.get() == 0 && config.env("PYTHONINSPECT").is_some() {
        sysmodule::set_inspect(true)?;
    }
    if config.inspect.get() == 0
        || config.program == Program::Stdin
        || !config.stdin_is_interactive()
    {
        return Ok(false);
    }
    sysmodule::set_inspect(false)?;
    report_unless_exit(run_interactive_hook())?;
    run_repl(config, true).map(|()| true)
}
