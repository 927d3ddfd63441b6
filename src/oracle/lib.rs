//! The conformance suite's tools: what a case is, how it is run, and how CPython blesses it.

pub mod bless;
pub mod case;
pub mod cli;
pub mod embedded;
pub mod opcodes;
pub mod outcome;
pub mod process;
pub mod setup;
pub mod show;
