//! The forked process that runs one program.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Context, Result, anyhow};
use pyspec_client::{Exception, Request};
use pyspec_modules::{posixmodule, pymain};
use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::os::{self, Fd, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::compile::CompilerFlags;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::observer::{self, Observer, Step};
use pyspec_runtime::python::pythonrun::{self, Mode};
use pyspec_runtime::python::{choices, pathconfig, pylifecycle, sysmodule};
use serde::{Deserialize, Serialize};

/// A program, and where it runs.
pub struct Script<'a> {
    name: PathBuf,
    contents: Cow<'a, [u8]>,
    folder: Option<PathBuf>,
}

impl<'a> Script<'a> {
    pub fn in_folder(name: &Path, contents: Cow<'a, [u8]>, folder: Option<&Path>) -> Self {
        Self { name: name.into(), contents, folder: folder.map(Into::into) }
    }

    pub fn open(file: &Path, folder: Option<&Path>) -> Result<Self> {
        let path = folder.unwrap_or(Path::new("")).join(file);
        let failure = || format!("cannot read {}", path.display());
        // A pipe or a device could keep the server waiting, where no time limit holds.
        anyhow::ensure!(
            path.metadata().with_context(failure)?.is_file(),
            "{}: not a file",
            failure()
        );
        Ok(Self::in_folder(file, fs::read(&path).with_context(failure)?.into(), folder))
    }

    /// Only a program of the caller's own has its absolute path for a name, as in CPython. One
    /// that came as text does not show where the workspace is.
    fn filename(&self) -> io::Result<PathBuf> {
        match self.contents {
            Cow::Borrowed(_) => Ok(self.name.clone()),
            Cow::Owned(_) => std::path::absolute(&self.name),
        }
    }
}

/// What a worker tells the supervisor, beyond its output and its exit status.
#[derive(Serialize, Deserialize)]
pub enum Note {
    Raised(Exception),
    OutOfSteps,
    CannotStart(String),
}

/// Where a worker writes its [`Note`]s, one to a line.
pub struct Notes {
    file: Fd,
    /// A process that the program forks has nothing to tell.
    worker: u32,
}

impl Notes {
    pub fn new(file: Fd) -> &'static Self {
        Box::leak(Box::new(Self { file, worker: process::id() }))
    }

    pub fn send(&self, note: &Note) {
        if let (true, Ok(line)) = (process::id() == self.worker, serde_json::to_string(note)) {
            let _ = unistd::write(self.file, (line + "\n").as_bytes());
        }
    }

    /// Has a short-lived copy of the worker make the note, so that making it changes nothing here.
    fn send_from_fork(&self, make: impl FnOnce() -> Note) {
        match (process::id() == self.worker).then(os::raw::fork) {
            Some(Ok(0)) => {
                gil::rebuild_after_fork();
                observer::remove();
                if let Ok(null) = File::create("/dev/null")
                    && redirect([Fd::of(&null); 3]).is_ok()
                {
                    Self::new(self.file).send(&make());
                }
                os::raw::exit_at_once(0)
            }
            Some(Ok(copy)) => drop(os::raw::wait4(copy, 0)),
            _ => {}
        }
    }
}

/// Makes these the standard input, output and error.
pub fn redirect([input, output, errors]: [Fd; 3]) -> os::Result<()> {
    unistd::dup2_stdin(input)?;
    unistd::dup2_stdout(output)?;
    unistd::dup2_stderr(errors)
}

/// Does once, in the server, what every worker would otherwise do.
pub fn prepare() -> Result<()> {
    // The streams note what kind of file they are on, and a worker's will be no terminal.
    let (reader, writer) = io::pipe()?;
    redirect([Fd::of(&reader), Fd::of(&writer), Fd::of(&writer)])?;
    let prepared = pylifecycle::reopen_std_streams().and_then(|()| warm_up());
    prepared.map_err(|error| anyhow!("cannot prepare the interpreter: {error:?}"))?;
    pylifecycle::set_own_objects_aside();
    Ok(())
}

/// The runtime makes types, names and the parser's tables on first use.
fn warm_up() -> PyResult<()> {
    let (globals, flags) = (Dict::new(), &mut CompilerFlags::default());
    let source = include_bytes!("warm_up.py");
    pythonrun::run_string(source, Mode::File, &globals, globals.as_object(), flags).map(drop)
}

/// Runs the program as `pyspec FILE` does, and exits.
pub fn run(script: &Script<'_>, request: &Request, notes: &'static Notes) -> ! {
    posixmodule::after_fork_in_child();
    let filename = enter(script).unwrap_or_else(|error| {
        notes.send(&Note::CannotStart(format!("{error:?}")));
        os::raw::exit_at_once(2)
    });
    choices::begin_program();
    if let Some(steps) = request.limits.steps {
        observer::install(Box::leak(Box::new(StepLimit { left: Cell::new(steps), notes })));
    }
    let ended = pythonrun::run_simple_file(&script.contents, &filename);
    let status = ended.map(|()| 0).or_else(pythonrun::handle_system_exit).unwrap_or_else(|error| {
        report(error, &filename, request.traceback, notes);
        1
    });
    drop(filename);
    os::raw::exit_at_once(pymain::finish(status))
}

/// Sets what depends on the program's path, and returns the name that its code is to have.
fn enter(script: &Script<'_>) -> PyResult<Ref<Str>> {
    script.folder.as_ref().map_or(Ok(()), std::env::set_current_dir)?;
    let name = Object::from(decode_os(&script.name)?);
    sysmodule::set_attr(id!(argv), Some(List::new(vec![name]).into()))?;
    pymain::prepend_to_path(pathconfig::compute_sys_path0(script.name.as_os_str()))?;
    decode_os(script.filename()?)
}

struct StepLimit {
    left: Cell<u64>,
    notes: &'static Notes,
}

impl Observer for StepLimit {
    fn before(&self, _: &Step<'_>) {
        if let Some(left) = self.left.get().checked_sub(1) {
            return self.left.set(left);
        }
        self.notes.send(&Note::OutOfSteps);
        for name in [id!(__stdout__), id!(__stderr__)] {
            let _ = sysmodule::get_optional_attr(name).map(|stream| fileobject::flush(&stream));
        }
        os::raw::exit_at_once(1)
    }
}

/// Describes an uncaught exception, and prints it if the caller or the program wants that.
fn report(error: PyErr, filename: &Ref<Str>, wants_traceback: bool, notes: &Notes) {
    let exception = error.value().clone();
    if wants_traceback || program_sees_traceback() {
        // Printing calls `__str__`, and whatever that does must happen only once.
        notes.send_from_fork(|| Note::Raised(describe(&exception, filename)));
        drop(exception);
        return pythonrun::print_error(error);
    }
    notes.send(&Note::Raised(describe(&exception, filename)));
    pythonrun::remember_exception(&exception);
}

fn program_sees_traceback() -> bool {
    let get = sysmodule::get_optional_attr;
    let is_original = |name, original| get(name).zip(get(original)).is_some_and(|(a, b)| a.is(&b));
    !is_original(id!(excepthook), id!(__excepthook__)) || !is_original(id!(stderr), id!(__stderr__))
}

fn describe(exception: &Ref<BaseException>, filename: &Ref<Str>) -> Exception {
    let object = exception.as_object();
    let module = object.ty().as_object().get_attr(id!(__module__)).and_then(|it| it.str());
    let kind = match module.map(|it| it.to_string()).as_deref() {
        Ok("builtins" | "__main__") | Err(_) => object.ty().qualname().to_string(),
        Ok(module) => format!("{module}.{}", object.ty().qualname()),
    };
    let field = |name| exc::SyntaxError.check(object).then(|| object.get_attr(name).ok()).flatten();
    let message = field(id!(msg)).filter(|it| !it.is_none()).unwrap_or(object.clone()).str();
    let entries = std::iter::successors(exception.traceback.get(), |entry| entry.next.get());
    let innermost = entries.filter(|it| *it.frame.frame().code.filename.get() == **filename).last();
    Exception {
        kind,
        message: message.map_or("<exception str() failed>".into(), |it| escape_surrogates(&it)),
        line: match innermost {
            Some(entry) => entry.line_number(),
            None => field(id!(lineno)).and_then(|line| line.to_i32().ok()),
        },
    }
}

/// As standard error writes them.
fn escape_surrogates(text: &Str) -> String {
    let escape = |code| char::from_u32(code).map_or_else(|| format!("\\u{code:x}"), String::from);
    text.code_points().map(escape).collect()
}
