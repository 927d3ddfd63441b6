//! CPython's `Python/`: the compiler, the eval loop and the life of the interpreter.

pub mod _warnings;
pub mod bltinmodule;
pub mod ceval;
pub mod ceval_gil;
pub mod codecs;
pub mod compile;
pub mod errors;
pub mod formatter_unicode;
pub mod frame;
pub mod gc;
pub mod getargs;
pub mod import;
pub mod legacy_tracing;
pub mod marshal;
pub mod opcode;
pub mod peg_api;
pub mod pyhash;
pub mod pystate;
pub mod pystrhex;
pub mod pystrtod;
pub mod specialize;
pub mod structmember;
pub mod suggestions;
pub mod sysmodule;
pub mod traceback;
