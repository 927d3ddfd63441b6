//! Exceptions that have no caller to go to, such as those of finalisers.

use std::fmt;

use crate::objects::fileobject::{self, Render};
use crate::objects::structseq;
use crate::prelude::*;
use crate::python::traceback::{self, Traceback};
use crate::python::{ceval, sysmodule};

crate::struct_sequence! {
    /// What `sys.unraisablehook` is told of an exception that could not be raised.
    ///
    /// CPython: Python/errors.c:1391 UnraisableHookArgs_desc
    pub static HOOK_ARGS_TYPE = "UnraisableHookArgs" {
        items: [
            "exc_type: The class of the exception.",
            "exc_value: The exception.",
            "exc_traceback: Its traceback.",
            "err_msg: What was being done.",
            "object: The object that caused it.",
        ],
        hidden: [],
    }
}

/// The items of an `UnraisableHookArgs`. One that is missing is `None`.
struct Report {
    class: Object,
    value: Object,
    traceback: Object,
    message: Object,
    object: Object,
}

impl Report {
    fn new(error: PyErr, message: Object, object: Object) -> Self {
        let value = error.into_value();
        let (class, traceback) = (value.ty().into(), value.traceback.get().into());
        Self { class, value: value.into(), traceback, message, object }
    }

    /// CPython: Python/errors.c:1419 make_unraisable_hook_args
    fn to_hook_args(&self) -> Ref<Tuple> {
        let items = [&self.class, &self.value, &self.traceback, &self.message, &self.object];
        structseq::new(&HOOK_ARGS_TYPE, items.map(Object::clone))
    }

    /// CPython: Python/errors.c:1578 write_unraisable_exc
    fn write_to_stderr(&self) -> PyResult<()> {
        match sysmodule::get_optional_attr(id!(stderr)) {
            Some(file) if !file.is_none() => self.write_to(&file),
            _ => Ok(()),
        }
    }

    /// CPython: Python/errors.c:1460 write_unraisable_exc_file
    fn write_to(&self, file: &Object) -> PyResult<()> {
        let write = |text: &str| fileobject::write_string(text, file);
        let write_str = |object: &Object| fileobject::write_object(object, file, Render::Str);
        if !self.message.is_none() {
            write_str(&self.message)?;
            write(if self.object.is_none() { ":\n" } else { ": " })?;
        } else if !self.object.is_none() {
            write("Exception ignored in: ")?;
        }
        if !self.object.is_none() {
            fileobject::write_object(&self.object, file, Render::Repr)
                .or_else(|_| write("<object repr() failed>"))?;
            write("\n")?;
        }
        if !self.traceback.is_none() {
            drop(traceback::print(&self.traceback, file));
        }

        let class = self.class.downcast::<Type>().ok_or_else(PyErr::bad_internal_call)?;
        match self.class.get_attr(id!(__module__)).map(Object::into_downcast::<Str>) {
            Ok(Ok(module)) if *module == *"builtins" || *module == *"__main__" => {}
            Ok(Ok(module)) => write_str(module.as_object()).and_then(|()| write("."))?,
            _ => write("<unknown>")?,
        }
        write_str(class.qualname().as_object())?;
        if !self.value.is_none() {
            write(": ")?;
            write_str(&self.value).or_else(|_| write("<exception str() failed>"))?;
        }
        write("\n")?;
        fileobject::flush(file)
    }

    /// Offers the report to `sys.unraisablehook`, and gives back what is left to write: the
    /// report itself if there is no hook, or one about the hook's own failure.
    fn call_hook(self) -> Option<Self> {
        let Some(hook) = sysmodule::get_optional_attr(id!(unraisablehook)) else {
            return Some(self);
        };
        let hook_args = self.to_hook_args();
        if let Err(error) = sysmodule::audit("sys.unraisablehook", || (&hook, &hook_args)) {
            return Some(Self::new(error, "Exception ignored in audit hook".into(), none()));
        }
        if hook.is_none() {
            return Some(self);
        }
        let error = hook.call(args![hook_args]).err()?;
        Some(Self::new(error, "Exception ignored in sys.unraisablehook".into(), hook))
    }
}

/// CPython: Python/errors.c:1600 _PyErr_WriteUnraisableDefaultHook
pub fn write_unraisable_default_hook(args: &Object) -> PyResult<()> {
    let items = args.downcast::<Tuple>().filter(|_| args.has_type(HOOK_ARGS_TYPE.get()));
    let Some(items) = items.and_then(|items| items.first_chunk()) else {
        return Err(type_error!("sys.unraisablehook argument type must be UnraisableHookArgs"));
    };
    let [class, value, traceback, message, object] = items.clone();
    Report { class, value, traceback, message, object }.write_to_stderr()
}

impl PyErr {
    /// CPython: Python/errors.c:1748 PyErr_FormatUnraisable
    #[cold]
    pub fn write_unraisable(self, message: fmt::Arguments<'_>) {
        self.report_unraisable(Str::from_format(message).into(), none());
    }

    /// As [`PyErr::write_unraisable`], for a message that ends in the `repr` of an object. If
    /// that fails there is no message.
    #[cold]
    pub fn write_unraisable_about(self, message: &str, object: &Object) {
        let message = object.repr().ok().map(|repr| str_format!("{message} {repr}"));
        self.report_unraisable(message.into(), none());
    }

    /// CPython: Python/errors.c:1768 PyErr_WriteUnraisable
    #[cold]
    pub fn write_unraisable_in(self, object: Option<&Object>) {
        self.report_unraisable(none(), object.into());
    }

    /// CPython: Python/errors.c:1638 format_unraisable_v
    fn report_unraisable(self, message: Object, object: Object) {
        let traceback = &self.value().traceback;
        if !traceback.is_set()
            && let Some(frame) = ceval::current_frame()
        {
            traceback.set(Some(Traceback::from_frame(None, frame.frame_object())));
        }
        if let Some(report) = Report::new(self, message, object).call_hook() {
            drop(report.write_to_stderr());
        }
    }
}
