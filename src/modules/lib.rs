//! CPython's `Modules/`: the native modules, and the program's entry point.

pub mod config;
