//! The runtime's side of the parser: its entry points, and the objects for what it returns.

use pyspec_parser::ast::{Constant, Identifier, Mod, Text};
use pyspec_parser::{Mode, Options};

use crate::prelude::*;

/// Parses `source`, which is UTF-8 under `IGNORE_COOKIE` and else says itself how it is encoded.
///
/// CPython: Parser/peg_api.c:0 _PyParser_ASTFromString
pub fn ast_from_string(
    _source: &[u8],
    _filename: &Object,
    _mode: Mode,
    _options: Options,
) -> PyResult<Mod> {
    todo!()
}

/// Parses the whole contents of a script, with the errors of the tokenizer for files.
///
/// CPython: Parser/peg_api.c:0 _PyParser_ASTFromFile
pub fn ast_from_file(
    _contents: &[u8],
    _filename: &Object,
    _mode: Mode,
    _options: Options,
) -> PyResult<Mod> {
    todo!()
}

/// Parses one statement, and returns it with its source; `None` is the end of input.
///
/// `read_line` is told whether it reads the first line, and returns UTF-8, empty at the end.
///
/// CPython: Parser/peg_api.c:0 _PyParser_InteractiveASTFromFile
pub fn interactive_ast(
    _read_line: &mut dyn FnMut(bool) -> PyResult<Vec<u8>>,
    _filename: &Object,
    _options: Options,
) -> PyResult<Option<(Mod, Ref<Str>)>> {
    todo!()
}

pub fn text_to_str(_text: &Text) -> Ref<Str> {
    todo!()
}

/// The interned string for a name.
pub fn identifier_to_str(_name: &Identifier) -> Ref<Str> {
    todo!()
}

pub fn text_from_str(_text: &Str) -> Text {
    todo!()
}

pub fn constant_to_object(_constant: &Constant) -> Object {
    todo!()
}

/// Whatever no literal can make becomes a `Constant::Foreign` that holds an `Object`.
pub fn constant_from_object(_object: &Object) -> Constant {
    todo!()
}
