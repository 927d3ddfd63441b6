//! Python 3.14's tokenizer, grammar and abstract syntax tree: CPython's `Parser/`.
//!
//! The crate knows no Python objects. What it cannot know by itself, it asks of a [`Host`].
//!
//! There are two grammars. `spec/python.pest` is fast, and the tree is built from it.
//! `spec/python-errors.pest` has CPython's own rules, and is consulted only when there may be an
//! error or a warning to report.

mod action_helpers;
pub mod ast;
mod builder;
mod error;
mod host;
mod lexer;
mod options;
mod pegen;
mod stream;
mod string_parser;
mod token;
mod tokenizer;

pub use error::{Error, Metadata, Result, SyntaxError, SyntaxErrorKind};
pub use host::{Category, ErrorClass, Host, HostError, HostResult, Warned};
pub use options::{Flags, Mode, Options};
pub use pegen::{Source, parse, parse_interactive};
pub use stream::{StreamToken, TokenStream};
pub use tokenizer::find_encoding;
