//! Python 3.14's tokenizer, grammar and abstract syntax tree: CPython's `Parser/`.
//!
//! The crate knows no Python objects. What it cannot know by itself, it asks of a [`Host`].

pub mod ast;
mod options;

pub use options::{Flags, Mode, Options};
