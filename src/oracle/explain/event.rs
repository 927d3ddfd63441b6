//! What the recorder logs, one line of JSON for each event.

use pyspec_runtime::declare::Item;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The program has compiled, and its first instruction is next.
    Started,
    /// Comes before the first step in a code object. They are numbered in this order.
    Unit(Unit),
    Begin(Begin),
    /// Belongs to the thread's innermost step.
    Tried {
        thread: u64,
        attempt: Tried,
    },
    /// The last attempt has given `NotImplemented`.
    Declined {
        thread: u64,
    },
    End(End),
    /// The recorder has stopped the program, for this reason.
    Cut(String),
}

/// A code object.
#[derive(Serialize, Deserialize)]
pub struct Unit {
    pub name: String,
    pub file: String,
    pub instructions: Vec<Instruction>,
}

#[derive(Serialize, Deserialize)]
pub struct Instruction {
    /// In bytes, as `dis` counts.
    pub offset: usize,
    /// As the compiler emitted it.
    pub opcode: String,
    /// The argument with its meaning, as in `1 (x)`, or empty.
    pub argument: String,
    /// The first line and its column, then the last line and its column. Columns count bytes of
    /// UTF-8, and what is unknown is negative.
    pub span: [i32; 4],
}

#[derive(Serialize, Deserialize)]
pub struct Begin {
    pub thread: u64,
    /// Counts the steps that are not shown too.
    pub number: u64,
    pub unit: usize,
    pub offset: usize,
    pub opcode: u16,
    /// The names of the innermost frames, outermost first.
    pub frames: Vec<String>,
    pub depth: usize,
    pub stack: Vec<String>,
    /// The exception that has brought control here.
    pub handles: Option<String>,
    /// How many bytes the program has printed so far.
    pub printed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct End {
    pub thread: u64,
    pub stack: Vec<String>,
    /// Where control goes, or what the instruction has become.
    pub notes: Vec<String>,
    /// A frame was entered whose steps are not shown.
    pub enters_library: bool,
    pub printed: u64,
}

/// A slot, a special method or a guard.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub struct Tried {
    pub name: String,
    /// As in `NotImplemented` or `not defined`; empty if there is nothing to say.
    pub result: String,
    pub is_guard: bool,
    pub origin: Option<Origin>,
}

/// The code that is responsible.
#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub struct Origin {
    pub rust: String,
    /// As in `Objects/listobject.c:100 list_repr`, or empty.
    pub c: String,
}

impl From<&Item> for Origin {
    fn from(item: &Item) -> Self {
        Self { rust: format!("{}::{}", item.module_path, item.rust_name), c: item.citation.into() }
    }
}
