//! Handles, allocation, the frame stack and the GIL: the home of `unsafe`.
//!
//! Everything outside this folder is safe Rust that rests on three invariants.
//!
//! - Only the holder of the GIL touches objects or a [`Global`].
//! - An object's tag names the Rust type of its payload. Downcasts check the tag, never the
//!   Python type, so no assignment to `__class__` or `__bases__` can confuse two layouts.
//! - An object is freed only when its count reaches zero. The collector clears references and
//!   lets the counts do the rest.
#![allow(unsafe_code)]

mod allocation;
#[cfg(not(feature = "plain-malloc"))]
mod allocator;
mod field;
mod frame_stack;
pub mod gc_list;
pub mod gil;
mod global;
mod handle;
mod header;
mod heap;
mod instructions;
pub mod interned;
pub mod native_stack;
mod payload;
pub mod reserve;
mod running;
mod trace;
mod tuple_of;
mod uncounted;
mod weak;

pub use field::{Field, Handle};
pub use frame_stack::{DataStack, FrameRef, FrameShape, Local, Operands};
pub use global::Global;
pub use handle::{Object, Ref, StaticObject, with_prepended};
pub use header::Managed;
pub use heap::allocated_blocks;
pub use instructions::{InstructionPointer, Instructions, LONGEST};
pub use payload::{Payload, Tag, TagSlot, Var, VarPayload, tags};
pub use running::{Perform, Run, Running, Step};
pub use trace::{AttributePlace, Trace, Visitor};
pub use tuple_of::TupleOf;
pub use uncounted::item_of;
pub use weak::Weak;

/// As `str::from_utf8` for ASCII alone, at a fraction of its cost.
#[inline]
pub fn as_ascii(bytes: &[u8]) -> Option<&str> {
    // SAFETY: ASCII is UTF-8.
    bytes.is_ascii().then(|| unsafe { str::from_utf8_unchecked(bytes) })
}
