//! The compiler's driver.

mod flags;

pub use flags::{CompileFlags, CompilerFlags};
