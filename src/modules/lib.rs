//! CPython's `Modules/`: the native modules, and the program's entry point.

pub mod _abc;
pub mod _bisectmodule;
pub mod _codecsmodule;
pub mod _collectionsmodule;
pub mod _functoolsmodule;
pub mod _heapqmodule;
pub mod _io;
pub mod _opcode;
pub mod _operator;
pub mod _sre;
pub mod _statisticsmodule;
pub mod _struct;
pub mod _suggestions;
pub mod _sysconfig;
pub mod _typesmodule;
pub mod _typingmodule;
pub mod _weakref;
pub mod arraymodule;
pub mod binascii;
pub mod cmathmodule;
pub mod config;
pub mod gcmodule;
pub mod itertoolsmodule;
pub mod mathmodule;
pub mod symtablemodule;
pub mod unicodedata;
pub mod posixmodule;
pub mod _threadmodule;
pub mod timemodule;
pub mod signalmodule;
pub mod errnomodule;
pub mod _stat;
pub mod atexitmodule;
pub mod pymain;

pub use pyspec_runtime::entry_point;
