//! Python 3.14's objects, compiler and eval loop, one module for each of CPython's C files.

extern crate self as pyspec_runtime;

pub mod declare;
pub mod kernel;
pub mod objects;
pub mod os;
pub mod prelude;
pub mod python;
