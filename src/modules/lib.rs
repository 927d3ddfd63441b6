//! CPython's `Modules/`: the native modules, and the program's entry point.

pub mod _abc;
pub mod _codecsmodule;
pub mod _collectionsmodule;
pub mod _functoolsmodule;
pub mod _opcode;
pub mod _operator;
pub mod _sre;
pub mod _typingmodule;
pub mod _weakref;
pub mod config;
pub mod gcmodule;
pub mod itertoolsmodule;
pub mod symtablemodule;
