//! Syntax errors that are raised after parsing, and the lines of source that they quote.

use std::ffi::OsStr;
use std::iter;
use std::os::unix::ffi::OsStrExt;

use crate::os;
use crate::prelude::*;
use crate::python::choices;
use crate::python::{_warnings, sysmodule};

/// Where a syntax error is. Columns count from one, and a negative number is unknown.
#[derive(Clone, Copy)]
pub struct SyntaxLocation {
    pub lineno: i32,
    pub offset: i32,
    pub end_lineno: i32,
    pub end_offset: i32,
}

impl PyErr {
    /// CPython: Python/errors.c:1922 _PyErr_RaiseSyntaxError
    pub fn syntax_error(message: Ref<Str>, filename: &Ref<Str>, at: SyntaxLocation) -> Self {
        let text = program_text(filename, at.lineno, None);
        let details = (filename, at.lineno, at.offset, text, at.end_lineno, at.end_offset);
        Self::new(exc::SyntaxError.get(), args![choices::message(message), details])
    }

    /// Gives any exception the attributes of a `SyntaxError`, as far as it will take them. The
    /// location does not appear in its `args`.
    ///
    /// CPython: Python/errors.c:1786 PyErr_SyntaxLocationObjectEx
    pub fn with_syntax_location(self, filename: &Ref<Str>, at: SyntaxLocation) -> Self {
        let exception = self.value().as_object();
        let set = |name, value: Object| drop(exception.set_attr(name, &value));
        let known = |number: i32| Object::from((number >= 0).then_some(number));
        set(id!(lineno), at.lineno.into());
        set(id!(offset), known(at.offset));
        set(id!(end_lineno), known(at.end_lineno));
        set(id!(end_offset), known(at.end_offset));
        set(id!(filename), filename.into());
        if let Some(text) = program_text(filename, at.lineno, None) {
            set(id!(text), text.into());
        }
        if !self.matches(&exc::SyntaxError) {
            let lacks = |name| matches!(exception.has_attr(name), Ok(false));
            if lacks(id!(msg))
                && let Ok(message) = exception.str()
            {
                set(id!(msg), message.into());
            }
            if lacks(id!(print_file_and_line)) {
                set(id!(print_file_and_line), none());
            }
        }
        self
    }
}

/// If the filters make the warning an error, it is raised as a `SyntaxError`, which has a location.
///
/// CPython: Python/errors.c:1946 _PyErr_EmitSyntaxWarning
pub fn emit_syntax_warning(
    message: Ref<Str>,
    filename: &Ref<Str>,
    at: SyntaxLocation,
) -> PyResult<()> {
    match _warnings::warn_explicit(&exc::SyntaxWarning, &message, filename, at.lineno, None, None) {
        Err(error) if error.matches(&exc::SyntaxWarning) => {
            Err(PyErr::syntax_error(message, filename, at))
        }
        result => result,
    }
}

/// The lines of a file, each with `\n` for whatever ended it.
fn universal_lines(mut source: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', source).unwrap_or(source.len());
        let (line, rest) = source.split_at(length);
        source = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        let ending: &[u8] = if rest.is_empty() { b"" } else { b"\n" };
        (!line.is_empty() || !rest.is_empty()).then_some((line, ending))
    })
}

/// A line of a source file, or `None` if anything at all goes wrong.
///
/// CPython: Python/errors.c:2032 _PyErr_ProgramDecodedTextObject
pub fn program_text(filename: &Ref<Str>, lineno: i32, encoding: Option<&str>) -> Option<Ref<Str>> {
    /// CPython reads the line into a buffer that holds no more.
    const LONGEST_LINE: usize = 999;

    let index = usize::try_from(lineno).ok()?.checked_sub(1)?;
    sysmodule::audit("open", || (filename, "r", 0)).ok()?;
    let source = os::fs::read(OsStr::from_bytes(&filename.encode_fs().ok()?)).ok()?;
    let (line, ending) = universal_lines(&source).nth(index)?;
    let mut line = [line, ending].concat();
    line.truncate(LONGEST_LINE);
    let line = line.strip_prefix(b"\xef\xbb\xbf").filter(|_| index == 0).unwrap_or(&line);
    let declared = pyspec_parser::find_encoding(&source);
    Str::decode(line, encoding.or(declared.as_deref()), Some("replace")).ok()
}
