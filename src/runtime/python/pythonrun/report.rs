//! Reporting an exception that nothing caught.
//!
//! The `traceback` module does the printing. The plain printer here serves when that cannot be
//! imported: during start-up, at exit, or without a library.

use rustc_hash::FxHashSet;

use crate::objects::fileobject::{self, Render};
use crate::os;
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::{import, pylifecycle, sysmodule, traceback};

static UNHANDLED_KEYBOARD_INTERRUPT: Global<Cell<bool>> = Global::new(Cell::new(false));

/// Whether the process should end by `SIGINT`, as its parent expects after Ctrl-C.
pub fn keyboard_interrupt_was_unhandled() -> bool {
    UNHANDLED_KEYBOARD_INTERRUPT.get()
}

/// The exit status that a `SystemExit` asks for. Any other error is handed back.
///
/// CPython: Python/pythonrun.c:631 _Py_HandleSystemExitAndKeyboardInterrupt
pub fn handle_system_exit(error: PyErr) -> PyResult<i32> {
    if error.matches(&exc::KeyboardInterrupt) {
        UNHANDLED_KEYBOARD_INTERRUPT.set(true);
        return Err(error);
    }
    if config().inspect.get() > 0 || !error.matches(&exc::SystemExit) {
        return Err(error);
    }
    let exception = error.into_value().into_object();
    let code = exception.get_attr(id!(code)).unwrap_or(exception);
    if let Some(status) = code.downcast::<Int>() {
        return Ok(status.small().map_or(-1, |status| status as i32));
    }
    if code.is_none() {
        return Ok(0);
    }
    let _ = match sysmodule::get_optional_attr(id!(stderr)).filter(|it| !it.is_none()) {
        Some(stderr) => fileobject::write_object(&code, &stderr, Render::Str),
        None => code.str().map(|text| os::write_stderr(text.to_string())),
    };
    sysmodule::write_stderr(format_args!("\n"));
    Ok(1)
}

/// Ends the process if `error` is a `SystemExit`.
///
/// CPython: Python/pythonrun.c:693 handle_system_exit
fn exit_if_asked(error: PyErr) -> Ref<BaseException> {
    match handle_system_exit(error) {
        Ok(status) => pylifecycle::exit(status),
        Err(error) => error.into_value(),
    }
}

/// Keeps an exception as `sys.last_exc`, and with it the frames of its traceback.
pub fn remember_exception(exception: &Ref<BaseException>) {
    for (name, value) in [
        (id!(last_exc), exception.to_object()),
        (id!(last_type), exception.ty().into()),
        (id!(last_value), exception.to_object()),
        (id!(last_traceback), exception.traceback.get().into()),
    ] {
        let _ = sysmodule::set_attr(name, Some(value));
    }
}

/// Hands an error to `sys.excepthook`, and keeps it as `sys.last_exc`.
///
/// CPython: Python/pythonrun.c:703 _PyErr_PrintEx
pub fn print_error(error: PyErr) {
    let exception = exit_if_asked(error);
    let (kind, traceback) = (Object::from(exception.ty()), Object::from(exception.traceback.get()));
    remember_exception(&exception);
    let exception = exception.into_object();
    let hook = sysmodule::get_optional_attr(id!(excepthook));
    match sysmodule::audit("sys.excepthook", || (hook.clone(), &kind, &exception, &traceback)) {
        Err(error) if error.matches(&exc::RuntimeError) => return,
        Err(error) => error.write_unraisable(format_args!("Exception ignored in audit hook")),
        Ok(()) => {}
    }
    match hook.map(|hook| hook.call(args![kind, &exception, traceback])) {
        Some(Ok(_)) => return,
        Some(Err(failure)) => {
            let failure = exit_if_asked(failure);
            sysmodule::write_stderr(format_args!("Error in sys.excepthook:\n"));
            display_on_stderr(failure.as_object());
            sysmodule::write_stderr(format_args!("\nOriginal exception was:\n"));
        }
        None => sysmodule::write_stderr(format_args!("sys.excepthook is missing\n")),
    }
    display_on_stderr(&exception);
}

/// Gives an exception that has no traceback the one that a hook was passed beside it.
pub fn adopt_traceback(value: &Object, traceback: &Object) {
    if let Some(exception) = value.downcast::<BaseException>()
        && !exception.traceback.is_set()
    {
        exception.traceback.set(traceback.downcast().cloned());
    }
}

/// CPython: Python/pythonrun.c:1207 PyErr_Display
pub fn display_on_stderr(value: &Object) {
    match sysmodule::get_optional_attr(id!(stderr)) {
        Some(stderr) if stderr.is_none() => {}
        Some(stderr) => display_exception(&stderr, value),
        None => report_lost_stderr(value),
    }
}

/// CPython: Python/pythonrun.c:1141 _PyErr_Display
pub fn display_exception(file: &Object, value: &Object) {
    let printer = import::import_module_attr("traceback", "_print_exception_bltin");
    if printer.and_then(|printer| printer.call(args![value])).is_ok() {
        return;
    }
    if (Printer { file, seen: FxHashSet::default() }).print_recursive(value).is_err() {
        report_lost_stderr(value);
    }
    let _ = fileobject::flush(file);
}

/// CPython: Objects/object.c:719 _PyObject_Dump
fn report_lost_stderr(value: &Object) {
    let repr = value.repr().map(|repr| repr.to_string()).unwrap_or_default();
    os::write_stderr(format!(
        "object address  : {:#x}\nobject refcount : {}\nobject type     : {:#x}\n\
         object type name: {}\nobject repr     : {repr}\nlost sys.stderr\n",
        value.address(),
        sysmodule::reference_count(value),
        value.ty().as_object().address(),
        value.type_name(),
    ));
}

/// CPython: Python/pythonrun.c:795 exception_print_context
struct Printer<'a> {
    file: &'a Object,
    seen: FxHashSet<usize>,
}

impl Printer<'_> {
    fn write(&self, text: impl Into<Object>) -> PyResult<()> {
        fileobject::write_object(&text.into(), self.file, Render::Str)
    }

    /// CPython: Python/pythonrun.c:1117 print_exception_recursive
    fn print_recursive(&mut self, value: &Object) -> PyResult<()> {
        check_recursion(" in print_exception_recursive")?;
        let Some(exception) = value.downcast::<BaseException>() else {
            self.write("TypeError: print_exception(): Exception expected for value, ")?;
            self.write(&*value.type_name())?;
            return self.write(" found\n");
        };
        self.seen.insert(value.address());
        self.print_cause_and_context(exception)?;
        if let Some(traceback) = exception.traceback.get() {
            traceback::print(traceback.as_object(), self.file)?;
        }
        self.print_file_and_line(value)?;
        self.print_message(value)?;
        self.write("\n")
    }

    /// CPython: Python/pythonrun.c:1077 print_exception_cause_and_context
    fn print_cause_and_context(&mut self, exception: &BaseException) -> PyResult<()> {
        let (earlier, link) = match (exception.cause.get(), exception.context.get()) {
            (Some(cause), _) => {
                (cause, "The above exception was the direct cause of the following exception:\n")
            }
            (None, Some(context)) if !exception.suppress_context.get() => {
                (context, "During handling of the above exception, another exception occurred:\n")
            }
            _ => return Ok(()),
        };
        if self.seen.contains(&earlier.as_object().address()) {
            return Ok(());
        }
        self.print_recursive(earlier.as_object())?;
        ["\n", link, "\n"].into_iter().try_for_each(|text| self.write(text))
    }

    /// The line is always zero, as in CPython. The message has the true one.
    ///
    /// CPython: Python/pythonrun.c:836 print_exception_file_and_line
    fn print_file_and_line(&self, value: &Object) -> PyResult<()> {
        if !value.has_attr(id!(print_file_and_line)).unwrap_or(false) {
            return Ok(());
        }
        let filename = value.get_attr(id!(filename))?;
        let filename = if filename.is_none() { id!("<string>").clone() } else { filename.str()? };
        self.write(str_format!("  File \"{filename}\", line 0\n"))
    }

    /// CPython: Python/pythonrun.c:887 print_exception_message
    fn print_message(&self, value: &Object) -> PyResult<()> {
        if exc::MemoryError.check(value) {
            return Err(PyErr::no_memory());
        }
        let module = value.ty().as_object().get_attr(id!(__module__)).ok();
        match module.and_then(|module| module.into_downcast::<Str>().ok()) {
            Some(module) if *module == *"builtins" || *module == *"__main__" => {}
            Some(module) => self.write(module).and_then(|()| self.write("."))?,
            None => self.write("<unknown>.")?,
        }
        self.write(value.ty().qualname())?;
        match value.str() {
            Ok(message) if message.is_empty() => self.write(message),
            Ok(message) => self.write(": ").and_then(|()| self.write(message)),
            Err(_) => self.write(": <exception str() failed>"),
        }
    }
}
