//! The tools of `pyspec-oracle`: the conformance suite, and what compares an implementation of
//! Python with it or with a reference.

pub mod bless;
pub mod case;
pub mod cli;
pub mod conform;
pub mod diff;
pub mod embedded;
pub mod explain;
pub mod export;
pub mod features;
pub mod files;
pub mod fuzz;
pub mod generate;
pub mod header;
pub mod headers;
pub mod implementation;
pub mod judge;
pub mod opcodes;
pub mod outcome;
pub mod peers;
pub mod portable;
pub mod process;
pub mod reduce;
pub mod scoreboard;
pub mod serve;
pub mod setup;
pub mod show;
pub mod suite;
pub mod supervisor;
pub mod syntax;
