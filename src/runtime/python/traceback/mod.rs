//! Traceback objects, and the plain ways of showing them.
//!
//! An uncaught exception is normally shown by the library's `traceback` module, with carets and
//! suggestions. What is here serves unraisable exceptions, and the times when Python code
//! cannot be run. There is no dump of the native stack.

mod display;
mod dump;

use std::iter;

pub use display::{display_source_line, print, print_with_header};
pub use dump::{dump_threads, dump_traceback};

use crate::declare::{MemberDef, Place};
use crate::kernel::reserve;
use crate::objects::frameobject::FrameObject;
use crate::prelude::*;
use crate::python::sysmodule;

/// One frame that an exception has passed through. `next` leads towards where it was raised.
///
/// CPython: Include/cpython/traceback.h:7 _traceback
#[derive(Trace)]
pub struct Traceback {
    pub next: Field<Option<Ref<Traceback>>>,
    pub frame: Ref<FrameObject>,
    /// In bytes.
    pub lasti: i32,
    /// [`LINE_FROM_LASTI`] unless a program made the traceback itself.
    lineno: i32,
}

/// Most tracebacks are never looked at, so their line is worked out only on request.
const LINE_FROM_LASTI: i32 = -1;

impl Traceback {
    /// CPython: Python/traceback.c:312 _PyTraceBack_FromFrame
    pub fn from_frame(next: Option<Ref<Traceback>>, frame: Ref<FrameObject>) -> Ref<Traceback> {
        let lasti = frame.frame().instruction.get() as i32 * 2;
        Ref::new(Self { next: Field::new(next), frame, lasti, lineno: LINE_FROM_LASTI })
    }

    /// CPython: Python/traceback.c:155 tb_get_lineno
    pub fn line_number(&self) -> Option<i32> {
        if self.lineno != LINE_FROM_LASTI {
            return Some(self.lineno);
        }
        let code = self.frame.frame().code.clone();
        usize::try_from(self.lasti).map_or(Some(code.firstlineno), |at| code.line_at(at / 2))
    }
}

impl Ref<Traceback> {
    /// This entry and all that follow it.
    pub fn entries(&self) -> impl Iterator<Item = Ref<Traceback>> + use<> {
        iter::successors(Some(self.clone()), |entry| entry.next.get())
    }
}

/// Records that an exception is passing through `frame`.
///
/// CPython: Python/traceback.c:322 PyTraceBack_Here
pub fn here(error: &PyErr, frame: Ref<FrameObject>) {
    // An entry would keep its frame alive, and frames may be what has filled the memory.
    if reserve::is_spent() && ThreadState::current().eval.recursion_depth() > 1000 {
        return;
    }
    let traceback = &error.value().traceback;
    traceback.set(Some(Traceback::from_frame(traceback.get(), frame)));
}

/// CPython: Python/traceback.c:114 tb_new_impl
#[clinic(traceback(tb_next, tb_frame, tb_lasti, tb_lineno), new = TRACEBACK_TYPE)]
fn tb_new(
    next: &Object,
    frame: &Ref<FrameObject>,
    lasti: i32,
    lineno: i32,
) -> PyResult<Ref<Traceback>> {
    if !next.is_none() && !next.is_instance::<Traceback>() {
        return Err(type_error!("expected traceback object or None, got '{}'", next.type_name()));
    }
    let next = Field::new(next.downcast().cloned());
    Ok(Ref::new(Traceback { next, frame: frame.clone(), lasti, lineno }))
}

/// CPython: Python/traceback.c:131 tb_dir
#[clinic(__dir__(self))]
fn tb_dir(_this: &Traceback) -> Ref<List> {
    List::new(args!["tb_frame", "tb_next", "tb_lasti", "tb_lineno"].to_vec())
}

/// A member whose reading is audited.
#[slot]
fn tb_frame_get(this: &Ref<Traceback>) -> PyResult<Ref<FrameObject>> {
    sysmodule::audit("object.__getattr__", || (this, "tb_frame"))?;
    Ok(this.frame.clone())
}

/// CPython: Python/traceback.c:144 traceback_tb_next_get_impl
#[slot]
fn tb_next_get(this: &Traceback) -> Object {
    this.next.get().into()
}

/// CPython: Python/traceback.c:184 traceback_tb_next_set_impl
#[slot]
fn tb_next_set(this: &Ref<Traceback>, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| type_error!("can't delete tb_next attribute"))?;
    let next = value.downcast::<Traceback>();
    if next.is_none() && !value.is_none() {
        return Err(type_error!("expected traceback object, got '{}'", value.type_name()));
    }
    if next.is_some_and(|next| next.entries().any(|entry| entry.is(this))) {
        return Err(value_error!("traceback loop detected"));
    }
    this.next.set(next.cloned());
    Ok(())
}

/// CPython: Python/traceback.c:164 tb_lineno_get
#[slot]
fn tb_lineno_get(this: &Traceback) -> Object {
    this.line_number().into()
}

const TB_FRAME: MemberDef = MemberDef::readonly("tb_frame", Place::Computed(tb_frame_get::call));

/// One frame on the path of an exception, linked to the frames that it called.
///
/// CPython: Python/traceback.c:269 PyTraceBack_Type
#[builtin_type(Traceback)]
pub static TRACEBACK_TYPE: BuiltinType = TypeSpec {
    name: "traceback",
    basicsize: 40,
    flags: HAVE_GC,
    tp_new: tb_new,
    methods: [tb_dir],
    members: [TB_FRAME, readonly("tb_lasti", lasti)],
    getset: [("tb_next", tb_next_get, tb_next_set), ("tb_lineno", tb_lineno_get)],
};
