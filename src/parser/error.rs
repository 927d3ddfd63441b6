//! Why a parse failed.

use crate::host::HostError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone)]
pub enum Error {
    Syntax(Box<SyntaxError>),
    /// Found before the tokenizer has the name of the file, so the exception's `args` lack it.
    Unnamed(Box<SyntaxError>),
    /// A `ValueError` with this message.
    Value(Box<str>),
    /// The source nests too deeply: a `MemoryError`.
    TooComplex,
    /// A column does not fit in an `int`: an `OverflowError`.
    ColumnOverflow,
    /// What the host raised when the parser called it.
    Host(HostError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxErrorKind {
    Syntax,
    Indentation,
    Tab,
    IncompleteInput,
}

/// The arguments of a `SyntaxError`, but for the name of the file.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub kind: SyntaxErrorKind,
    pub message: String,
    pub lineno: i32,
    /// Counts characters from 1.
    pub offset: i32,
    pub text: Option<String>,
    /// The line and the offset of the end.
    pub end: Option<(i32, i32)>,
    pub metadata: Option<Metadata>,
}

/// What `traceback` needs in order to suggest a keyword: the source, and where the last compound
/// statement before the error starts.
#[derive(Clone, Debug)]
pub struct Metadata {
    pub lineno: i32,
    pub col_offset: i32,
    pub source: Option<String>,
}

impl From<SyntaxError> for Error {
    fn from(error: SyntaxError) -> Self {
        Self::Syntax(Box::new(error))
    }
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}
