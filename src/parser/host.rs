//! What the parser asks of the interpreter that it serves.

use std::any::Any;
use std::rc::Rc;

use crate::ast::Text;

/// An exception of the host, which the parser hands back unopened.
#[derive(Clone)]
pub struct HostError(pub Rc<dyn Any>);

pub type HostResult<T> = Result<T, HostError>;

/// The classes of exception that the parser rewords as a `SyntaxError`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ErrorClass {
    Unicode,
    Value,
    Lookup,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Category {
    Syntax,
    Deprecation,
}

/// What the filters made of a warning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Warned {
    Passed,
    Raised,
}

pub trait Host {
    /// The name of the source, for messages.
    fn filename(&self) -> String;

    /// A line of the file that the source is named after, if that can be read.
    fn program_text(&self, lineno: i32, encoding: Option<&str>) -> Option<String>;

    /// The next line of a source that is read on demand, in UTF-8. It is empty at the end.
    fn read_line(&self, is_first: bool) -> HostResult<Vec<u8>>;

    /// Makes `read_line` give the lines of `rest`, the end of a file in this encoding.
    fn read_lines_from(&self, rest: &[u8], encoding: &str) -> HostResult<()>;

    fn decode(&self, bytes: &[u8], encoding: &str) -> HostResult<String>;

    /// Decodes the body of a string literal, which is ASCII, as the `unicode_escape` codec does,
    /// but without a warning.
    fn unescape_str(&self, body: &[u8]) -> HostResult<Text>;

    fn unescape_bytes(&self, body: &[u8]) -> HostResult<Vec<u8>>;

    /// The class and the `str` of an exception.
    fn describe(&self, error: &HostError) -> Option<(ErrorClass, String)>;

    fn warn(&self, category: Category, message: &str, lineno: i32) -> HostResult<Warned>;

    fn is_identifier_char(&self, character: char, is_first: bool) -> bool;

    fn is_printable(&self, character: char) -> bool;

    fn is_space(&self, character: char) -> bool;

    /// The NFKC form of a name that is not ASCII.
    fn normalize(&self, name: &str) -> HostResult<Text>;

    /// The most digits that a decimal literal may have; 0 for any number.
    fn int_max_str_digits(&self) -> usize;

    fn is_stack_exhausted(&self) -> bool;

    /// Fails if so many bytes could not be had now.
    fn check_room(&self, bytes: usize) -> HostResult<()>;
}
