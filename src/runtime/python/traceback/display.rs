//! Writes a traceback, with its lines of source, to a Python file.

use super::Traceback;
use crate::objects::fileobject::{self, Render};
use crate::prelude::*;
use crate::python::errors::check_signals;
use crate::python::{import, sysmodule};

/// Opens a file of the same last name in the first folder of `sys.path` that has one.
///
/// CPython: Python/traceback.c:377 _Py_FindSourceFile
fn find_source_file(filename: &Ref<Str>, io: &Object) -> Option<Object> {
    let start = filename.rfind_char('/'.into(), 0..filename.len()).map_or(0, |slash| slash + 1);
    let tail = filename.substring(start..filename.len());
    let folders = sysmodule::get_optional_attr(id!(path))?.into_downcast::<List>().ok()?;
    folders.to_vec().iter().filter_map(Object::downcast::<Str>).find_map(|folder| {
        let separator = if folder.is_empty() || folder.ends_with("/") { "" } else { "/" };
        io.call_method(id!(open), args![str_format!("{folder}{separator}{tail}"), "rb"]).ok()
    })
}

/// Reads up to a line of an open binary file, in the encoding that it declares.
fn read_line(io: &Object, binary: &Object, lineno: i32) -> PyResult<Object> {
    let mut head = Vec::new();
    for _ in 0..2 {
        head.extend_from_slice(&binary.call_method(id!(readline), &[])?.bytes()?);
    }
    binary.call_method(id!(seek), args![0])?;
    let encoding = pyspec_parser::find_encoding(&head).unwrap_or_else(|| "utf-8".into());
    let text = io.call_method(id!(TextIOWrapper), args![binary, encoding])?;
    let line = (0..lineno).try_fold(none(), |_, _| fileobject::get_line(&text, -1));
    drop(text.call_method(id!(close), &[]));
    line
}

/// Writes a line of a source file with `indent` spaces for its own indentation. Nothing is
/// written if the line cannot be had.
///
/// CPython: Python/traceback.c:486 display_source_line
pub fn display_source_line(
    file: &Object,
    filename: &Ref<Str>,
    lineno: i32,
    indent: usize,
) -> PyResult<()> {
    if filename.starts_with("<") && filename.ends_with(">") {
        return Ok(());
    }
    let io = import::import_module("io")?;
    let binary = io.call_method(id!(open), args![filename, "rb"]).ok();
    let Some(binary) = binary.or_else(|| find_source_file(filename, &io)) else { return Ok(()) };
    let line = read_line(&io, &binary, lineno);
    drop(binary.call_method(id!(close), &[]));
    let Ok(Ok(line)) = line.map(Object::into_downcast::<Str>) else { return Ok(()) };

    let margin = line.code_points().take_while(|ch| matches!(ch, 0x20 | 0x09 | 0x0c)).count();
    fileobject::write_string(&" ".repeat(indent), file)?;
    fileobject::write_object(line.substring(margin..line.len()).as_object(), file, Render::Str)?;
    fileobject::write_string("\n", file)
}

/// What is shown of one entry.
struct Place {
    filename: Ref<Str>,
    lineno: i32,
    function: Ref<Str>,
}

impl Place {
    fn of(entry: Ref<Traceback>) -> Self {
        let (code, lineno) = (entry.frame.frame().code.clone(), entry.line_number().unwrap_or(-1));
        Self { filename: code.filename.get(), lineno, function: code.name.clone() }
    }

    fn is_repeated_by(&self, next: &Self) -> bool {
        self.filename.is(&next.filename)
            && self.function.is(&next.function)
            && self.lineno == next.lineno
            && self.lineno != -1
    }

    /// CPython: Python/traceback.c:659 tb_displayline
    fn display(&self, file: &Object) -> PyResult<()> {
        let Self { filename, lineno, function } = self;
        let heading = str_format!("  File \"{filename}\", line {lineno}, in {function}\n");
        fileobject::write_object(heading.as_object(), file, Render::Str)?;
        match display_source_line(file, filename, *lineno, 4) {
            Err(error) if error.matches(&exc::KeyboardInterrupt) => Err(error),
            _ => Ok(()),
        }
    }
}

/// Writes the last `limit` entries, and only counts a place that goes on repeating.
///
/// CPython: Python/traceback.c:713 tb_printinternal
fn print_entries(traceback: &Ref<Traceback>, file: &Object, limit: usize) -> PyResult<()> {
    const RECURSIVE_CUTOFF: usize = 3;

    let places: Vec<Place> = traceback.entries().map(Place::of).collect();
    for run in places[places.len().saturating_sub(limit)..].chunk_by(Place::is_repeated_by) {
        for place in run.iter().take(RECURSIVE_CUTOFF) {
            place.display(file)?;
            check_signals()?;
        }
        if let hidden @ 1.. = run.len().saturating_sub(RECURSIVE_CUTOFF) {
            let times = if hidden > 1 { "times" } else { "time" };
            let line = format!("  [Previous line repeated {hidden} more {times}]\n");
            fileobject::write_string(&line, file)?;
        }
    }
    Ok(())
}

/// CPython: Python/traceback.c:778 _PyTraceBack_Print
pub fn print_with_header(traceback: &Object, header: &str, file: &Object) -> PyResult<()> {
    const DEFAULT_LIMIT: i64 = 1000;

    let traceback = traceback.downcast().ok_or_else(PyErr::bad_internal_call)?;
    let limit = Object::from(sysmodule::get_optional_attr(id!(tracebacklimit)));
    let limit = limit.downcast::<Int>().map_or(DEFAULT_LIMIT, |limit| limit.saturating_i64());
    if limit <= 0 {
        return Ok(());
    }
    fileobject::write_string(header, file)?;
    print_entries(traceback, file, limit as usize)
}

/// CPython: Python/traceback.c:818 PyTraceBack_Print
pub fn print(traceback: &Object, file: &Object) -> PyResult<()> {
    print_with_header(traceback, "Traceback (most recent call last):\n", file)
}
