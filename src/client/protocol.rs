//! The lines of JSON that go to `pyspec-oracle serve` and come back.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The version of the protocol. A response may gain fields without a new one.
pub const VERSION: u32 = 1;

/// A program to run. It has either a `source` or a `file`.
#[derive(Serialize, Deserialize, Clone, Debug)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// [`VERSION`]. The server refuses any other.
    pub version: u32,
    /// Any value, which the response repeats.
    pub id: Value,
    /// The program's text. It runs as `program.py`, in a folder that holds nothing else.
    pub source: Option<String>,
    /// The path of a program, which runs as `python FILE` would run it.
    pub file: Option<PathBuf>,
    /// The working directory for `file`, if not the server's.
    pub folder: Option<PathBuf>,
    /// The program's standard input.
    pub input: String,
    /// When the program is stopped.
    pub limits: Limits,
    /// Whether an uncaught exception is also printed on `stderr`, which takes far longer than a
    /// small program does.
    pub traceback: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            version: VERSION,
            id: Value::Null,
            source: None,
            file: None,
            folder: None,
            input: String::new(),
            limits: Limits::default(),
            traceback: false,
        }
    }
}

impl Request {
    /// A request to run `source`, with no input and the default limits.
    pub fn new(source: impl Into<String>) -> Self {
        Self { source: Some(source.into()), ..Self::default() }
    }
}

/// What one program may use.
#[derive(Serialize, Deserialize, Clone, Copy, Debug)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Bytecode instructions, the library's included. Counting them slows the program down, so by
    /// default there is no limit.
    pub steps: Option<u64>,
    /// Seconds by the clock; 10 by default.
    pub time: f64,
    /// Resident bytes beyond those of the started interpreter; 1 GiB by default.
    pub memory: u64,
    /// Bytes on each of standard output and standard error; 1 MiB by default.
    pub output: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: None, time: 10.0, memory: 1 << 30, output: 1 << 20 }
    }
}

/// What became of a request.
#[derive(Serialize, Deserialize, Clone, PartialEq, Debug, Default)]
pub struct Response {
    /// [`VERSION`].
    pub version: u32,
    /// The request's.
    pub id: Value,
    /// Whether the rest is Python's answer.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Standard output, with U+FFFD for bytes that are not UTF-8.
    pub output: String,
    /// The exact bytes of standard output, only if they are not UTF-8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output_bytes: Option<Vec<u8>>,
    /// Standard error, with U+FFFD for bytes that are not UTF-8.
    pub stderr: String,
    /// The exit status, if the program exited by itself.
    pub status: Option<i32>,
    /// The signal that ended the program, unless the server sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signal: Option<i32>,
    /// The exception that nothing caught, other than `SystemExit`.
    pub exception: Option<Exception>,
}

impl Response {
    /// Standard output, byte for byte.
    pub fn exact_output(&self) -> &[u8] {
        self.output_bytes.as_deref().unwrap_or(self.output.as_bytes())
    }
}

/// Only [`Finished`](Self::Finished) is an answer to compare with.
#[derive(Serialize, Deserialize, Clone, PartialEq, Eq, Debug, Default)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Outcome {
    /// The program ran to its end, exited or raised an exception.
    #[default]
    Finished,
    /// The program was stopped.
    Limit {
        /// What it ran out of.
        limit: Limit,
    },
    /// The program reached a part of CPython that pyspec lacks, even if it caught the exception.
    #[serde(rename = "not implemented")]
    NotImplemented {
        /// The name of each such part.
        missing: Vec<String>,
    },
    /// The request was bad, or the interpreter crashed.
    Error {
        /// What happened.
        error: String,
    },
}

/// Names a field of [`Limits`].
#[derive(Serialize, Deserialize, Clone, Copy, PartialEq, Eq, Debug)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// [`Limits::steps`].
    Steps,
    /// [`Limits::time`].
    Time,
    /// [`Limits::memory`].
    Memory,
    /// [`Limits::output`].
    Output,
}

/// An uncaught exception.
#[derive(Serialize, Deserialize, Clone, PartialEq, Eq, Debug)]
pub struct Exception {
    /// The name of its class, as a traceback gives it.
    #[serde(rename = "type")]
    pub kind: String,
    /// Its `str()`; for a `SyntaxError`, its `msg`.
    pub message: String,
    /// The innermost line of the program in its traceback, or where the program does not compile.
    pub line: Option<i32>,
}
