//! The runtime's side of the parser: its entry points, and the objects for what it returns.

mod host;
mod values;

use std::rc::Rc;

pub use host::{ParserHost, ReadLine};
use pyspec_parser::ast::Mod;
use pyspec_parser::{Error, Metadata, Mode, Options, Source, SyntaxError, SyntaxErrorKind};
pub use values::{
    constant_from_object, constant_to_object, identifier_to_str, text_from_str, text_to_str,
};

use crate::objects::stringlib::check_room;
use crate::prelude::*;
use crate::python::choices;
use crate::python::compile::headroom;
use crate::python::sysmodule;

/// Parses `source`, which is UTF-8 under `IGNORE_COOKIE` and else says itself how it is encoded.
///
/// CPython: Parser/peg_api.c:6 _PyParser_ASTFromString
pub fn ast_from_string(
    source: &[u8],
    filename: &Object,
    mode: Mode,
    options: Options,
) -> PyResult<Mod> {
    sysmodule::audit("compile", || (Bytes::new(source), filename.clone()))?;
    parse(Source::String(source), filename, mode, options)
}

/// Parses the whole contents of a script, with the errors of the tokenizer for files.
///
/// CPython: Parser/peg_api.c:18 _PyParser_ASTFromFile
pub fn ast_from_file(
    contents: &[u8],
    filename: &Object,
    mode: Mode,
    options: Options,
) -> PyResult<Mod> {
    sysmodule::audit("compile", || (none(), filename.clone()))?;
    parse(Source::File(contents), filename, mode, options)
}

fn parse(source: Source<'_>, filename: &Object, mode: Mode, options: Options) -> PyResult<Mod> {
    let (Source::String(text) | Source::File(text)) = source;
    // Two tokenizers hold the text, and the tree and the code each hold its literals.
    check_room::<[u8; 4]>(text.len())?;
    headroom::start_counting();
    let host = Rc::new(ParserHost::new(filename.str()?, None));
    pyspec_parser::parse(source, mode, options, host).map_err(|error| to_exception(error, filename))
}

/// Parses one statement, and returns it with its source; `None` is the end of input.
///
/// `read_line` is told whether it reads the first line, and returns UTF-8, empty at the end.
///
/// CPython: Parser/peg_api.c:30 _PyParser_InteractiveASTFromFile
pub fn interactive_ast(
    read_line: &mut dyn FnMut(bool) -> PyResult<Vec<u8>>,
    filename: &Object,
    options: Options,
) -> PyResult<Option<(Mod, Ref<Str>)>> {
    sysmodule::audit("compile", || (none(), filename.clone()))?;
    headroom::start_counting();
    let read_line = RefCell::new(read_line);
    let prompt = |is_first| read_line.borrow_mut()(is_first);
    let host = Rc::new(ParserHost::new(filename.str()?, Some(Box::new(prompt))));
    let parsed = pyspec_parser::parse_interactive(options, host)
        .map_err(|error| to_exception(error, filename))?;
    Ok(parsed.map(|(tree, source)| (tree, Str::new(&source))))
}

/// The exception for an error in the source called `filename`.
pub fn to_exception(error: Error, filename: &Object) -> PyErr {
    match error {
        Error::Syntax(error) => syntax_error(*error, filename),
        Error::Unnamed(error) => {
            with_attribute(syntax_error(*error, &none()), id!(filename), filename)
        }
        Error::Value(message) => value_error!("{message}"),
        Error::TooComplex => {
            error!(MemoryError, "Parser stack overflowed - Python source too complex to parse")
        }
        Error::ColumnOverflow => {
            error!(OverflowError, "Parser column offset overflow - source line is too big")
        }
        Error::Host(raised) => host::unwrap_error(&raised),
    }
}

fn syntax_error(error: SyntaxError, filename: &Object) -> PyErr {
    let SyntaxError { kind, message, lineno, offset, text, end, metadata } = error;
    let class = match kind {
        SyntaxErrorKind::Syntax => &exc::SyntaxError,
        SyntaxErrorKind::Indentation => &exc::IndentationError,
        SyntaxErrorKind::Tab => &exc::TabError,
        SyntaxErrorKind::IncompleteInput => &exc::_IncompleteInputError,
    };
    let (filename, text) = (filename.clone(), text.as_deref());
    let place = match end {
        Some((end_lineno, end_offset)) => {
            Object::from((filename, lineno, offset, text, end_lineno, end_offset))
        }
        None => Object::from((filename, lineno, offset, text)),
    };
    let exception = PyErr::new(class.get(), args![choices::message(Str::new(&message)), place]);
    let Some(Metadata { lineno, col_offset, source }) = metadata else { return exception };
    let metadata = Object::from((lineno, col_offset, source.as_deref()));
    with_attribute(exception, id!(_metadata), &metadata)
}

fn with_attribute(exception: PyErr, name: &Ref<Str>, value: &Object) -> PyErr {
    exception.value().as_object().set_attr(name, value).err().unwrap_or(exception)
}
