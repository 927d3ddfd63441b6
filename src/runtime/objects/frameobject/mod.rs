//! Frame objects: Python's view of an interpreter frame.
//!
//! While the frame runs or is suspended, the object only points at it. If the object outlives
//! the frame, it inherits the frame's contents.

mod jump;
mod locals_proxy;

use jump::frame_set_lineno;
pub use locals_proxy::*;

use crate::kernel::{FrameRef, Weak};
use crate::objects::codeobject::{Code, CodeFlags, VariableKind};
use crate::objects::genobject::{Generator, State};
use crate::objects::object::{generic_get_attr, generic_set_attr};
use crate::prelude::*;
use crate::python::frame::Owner;
use crate::python::{legacy_tracing, sysmodule};

/// CPython: Include/internal/pycore_frame.h:18 _frame
#[derive(Trace)]
pub struct FrameObject {
    #[trace(last)]
    frame: ViewedFrame,
    /// The caller, once the frame has ended.
    #[trace(keep)]
    back: Field<Option<Ref<FrameObject>>>,
    #[trace(skip)]
    generator: Field<Option<Weak>>,
    pub trace: Field<Option<Object>>,
    pub trace_lines: Cell<bool>,
    pub trace_opcodes: Cell<bool>,
    /// What was stored through `f_locals` under names that the code does not have.
    extra_locals: Field<Option<Ref<Dict>>>,
    /// Values that `f_locals` replaced. CPython keeps them, as its stack may still borrow them.
    overwritten: RefCell<Vec<Object>>,
    /// For each operand that a jump has yet to pop, from the top: whether it is the exception
    /// that an `except` block saved.
    #[trace(skip)]
    abandoned: RefCell<Vec<bool>>,
}

/// A frame whose references are the object's only if the object owns it.
struct ViewedFrame(Field<FrameRef>);

impl ViewedFrame {
    fn if_owned(&self) -> Option<FrameRef> {
        Some(self.0.get()).filter(|frame| frame.owner.get() == Owner::FrameObject)
    }
}

impl Trace for ViewedFrame {
    /// CPython: Objects/frameobject.c:1949 frame_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.if_owned().traverse(visit);
    }

    /// CPython: Objects/frameobject.c:1965 frame_tp_clear
    fn clear_references(&self) {
        let Some(frame) = self.if_owned() else { return };
        while let Some(operand) = frame.operands().and_then(|mut stack| stack.pop()) {
            drop(operand);
        }
        frame.variables().iter().rev().for_each(|variable| variable.set(None));
        frame.locals.set(None);
    }
}

impl FrameObject {
    /// CPython: Objects/frameobject.c:2110 _PyFrame_New_NoTrack
    pub(crate) fn new(frame: FrameRef) -> Ref<Self> {
        let generator = running_generator(&frame).map(|it| Weak::new(it.as_object()));
        let object = Ref::new(Self {
            frame: ViewedFrame(frame.into()),
            back: Field::default(),
            generator: generator.into(),
            trace: Field::default(),
            trace_lines: Cell::new(true),
            trace_opcodes: Cell::new(false),
            extra_locals: Field::default(),
            overwritten: RefCell::default(),
            abandoned: RefCell::default(),
        });
        object.as_object().untrack();
        object
    }

    pub fn frame(&self) -> FrameRef {
        self.frame.0.get()
    }

    /// CPython: Objects/frameobject.c:2393 PyFrame_GetBack
    pub fn back(&self) -> Option<Ref<FrameObject>> {
        self.back.get().or_else(|| Some(self.frame().caller()?.frame_object()))
    }

    /// CPython: Objects/frameobject.c:989 PyFrame_GetLineNumber
    pub fn line_number(&self) -> Option<i32> {
        self.frame().line_number()
    }

    pub fn generator(&self) -> Option<Ref<Generator>> {
        self.generator.get()?.upgrade()?.into_downcast().ok()
    }

    pub(crate) fn set_generator(&self, generator: &Ref<Generator>) {
        if !self.generator.is_set() {
            self.generator.set(Some(Weak::new(generator.as_object())));
        }
    }
}

fn running_generator(frame: &FrameRef) -> Option<Ref<Generator>> {
    if frame.owner.get() != Owner::Generator {
        return None;
    }
    let find = |thread: &ThreadState| thread.eval.generators().find(|it| it.has_frame(frame));
    find(ThreadState::current()).or_else(|| ThreadState::all().into_iter().find_map(find))
}

impl Ref<FrameObject> {
    /// Becomes the owner of a frame that has ended.
    pub(crate) fn adopt(&self, frame: FrameRef, back: Option<Ref<FrameObject>>) {
        self.frame.0.set(frame);
        self.back.set(back);
        self.generator.set(None);
        self.as_object().track();
    }
}

impl FrameRef {
    /// The namespace of a module or class body, or else a live view of the variables.
    ///
    /// CPython: Objects/frameobject.c:2271 _PyFrame_GetLocals
    pub fn get_locals(&self) -> Object {
        self.namespace().unwrap_or_else(|| Ref::new(FrameLocalsProxy(self.frame_object())).into())
    }

    /// `None` in a function, and during an inlined comprehension.
    ///
    /// CPython: Objects/frameobject.c:2248 _PyFrame_HasHiddenLocals
    fn namespace(&self) -> Option<Object> {
        let mut kinds = self.code.localspluskinds.iter().enumerate();
        if self.code.flags.contains(CodeFlags::OPTIMIZED)
            || kinds
                .any(|(at, kind)| kind.contains(VariableKind::HIDDEN) && self.value(at).is_some())
        {
            return None;
        }
        if !self.locals.is_set() {
            self.locals.set(Some(Dict::new().into()));
        }
        self.locals.get()
    }
}

/// The frame of the caller, or None.
///
/// CPython: Objects/frameobject.c:1108 frame_back_get_impl
#[slot]
fn frame_back(this: &FrameObject) -> Option<Ref<FrameObject>> {
    this.back()
}

/// The frame's local variables, as a mapping.
///
/// CPython: Objects/frameobject.c:965 frame_locals_get_impl
#[slot]
fn frame_locals(this: &Ref<FrameObject>) -> Object {
    this.frame().namespace().unwrap_or_else(|| Ref::new(FrameLocalsProxy(this.clone())).into())
}

/// The line that is running.
///
/// CPython: Objects/frameobject.c:1017 frame_lineno_get_impl
#[slot]
fn frame_lineno(this: &FrameObject) -> Option<i32> {
    this.line_number()
}

/// The function that traces this frame, or None.
///
/// CPython: Objects/frameobject.c:1846 frame_trace_get_impl
#[slot]
fn frame_trace(this: &FrameObject) -> Option<Object> {
    this.trace.get()
}

/// CPython: Objects/frameobject.c:1863 frame_trace_set_impl
#[slot]
fn frame_set_trace(this: &FrameObject, value: Option<&Object>) -> PyResult<()> {
    this.trace.set(value.filter(|it| !it.is_none()).cloned());
    if this.trace.is_set() && this.trace_opcodes.get() {
        legacy_tracing::set_opcode_trace(this, true)?;
    }
    Ok(())
}

/// Whether the trace function is called for each instruction.
///
/// CPython: Objects/frameobject.c:1127 frame_trace_opcodes_get_impl
#[slot]
fn frame_trace_opcodes(this: &FrameObject) -> bool {
    this.trace_opcodes.get()
}

/// CPython: Objects/frameobject.c:1140 frame_trace_opcodes_set_impl
#[slot]
fn frame_set_trace_opcodes(this: &FrameObject, value: Option<&Object>) -> PyResult<()> {
    let value = value.and_then(Object::as_bool);
    let enable = value.ok_or_else(|| type_error!("attribute value type must be bool"))?;
    this.trace_opcodes.set(enable);
    if !enable || this.trace.is_set() {
        legacy_tracing::set_opcode_trace(this, enable)?;
    }
    Ok(())
}

/// The offset in `co_code` of the instruction that is running.
///
/// CPython: Objects/frameobject.c:1036 frame_lasti_get_impl
#[slot]
fn frame_lasti(this: &FrameObject) -> u32 {
    2 * this.frame().instruction.get()
}

/// The frame's global variables.
///
/// CPython: Objects/frameobject.c:1055 frame_globals_get_impl
#[slot]
fn frame_globals(this: &FrameObject) -> Ref<Dict> {
    this.frame().globals().clone()
}

/// The frame's built-in names.
///
/// CPython: Objects/frameobject.c:1074 frame_builtins_get_impl
#[slot]
fn frame_builtins(this: &FrameObject) -> Object {
    this.frame().builtins().clone()
}

/// The code object that the frame runs.
///
/// CPython: Objects/frameobject.c:1092 frame_code_get_impl
#[slot]
fn frame_code(this: &Ref<FrameObject>) -> PyResult<Ref<Code>> {
    sysmodule::audit("object.__getattr__", || (this, "f_code"))?;
    Ok(this.frame().code.clone())
}

/// The generator or coroutine that owns the frame, or None.
///
/// CPython: Objects/frameobject.c:1887 frame_generator_get_impl
#[slot]
fn frame_generator(this: &FrameObject) -> Option<Ref<Generator>> {
    this.generator()
}

/// Drops the references that a finished frame holds.
///
/// CPython: Objects/frameobject.c:1994 frame_clear_impl
#[clinic(clear(self))]
fn frame_clear(this: &FrameObject) -> PyResult<()> {
    match this.generator() {
        Some(generator) if generator.is_suspended() => {
            return Err(error!(RuntimeError, "cannot clear a suspended frame"));
        }
        Some(generator) if generator.state.get() != State::Executing => generator.finalize(),
        None if this.frame.if_owned().is_some() => this.clear_references(),
        _ => return Err(error!(RuntimeError, "cannot clear an executing frame")),
    }
    Ok(())
}

const BASIC_SIZE: usize = 152;

/// The size in memory, in bytes.
///
/// CPython: Objects/frameobject.c:2033 frame___sizeof___impl
#[clinic(__sizeof__(self))]
fn frame_sizeof(this: &FrameObject) -> usize {
    let frame = this.frame();
    BASIC_SIZE + 8 * (frame.variables().len() + frame.code.stacksize as usize)
}

/// CPython: Objects/frameobject.c:2044 frame_repr
#[slot]
fn frame_repr(this: &Ref<FrameObject>) -> PyResult<Ref<Str>> {
    let (code, line) = (this.frame().code.clone(), this.line_number().unwrap_or(-1));
    let (file, name) = (code.filename.get().as_object().repr()?, code.name.as_object().str()?);
    let address = this.as_object().address();
    try_format!("<frame at {address:#x}, file {file}, line {line}, code {name}>")
}

/// CPython: Objects/frameobject.c:2064 PyFrame_Type
#[builtin_type(FrameObject)]
pub static FRAME_TYPE: BuiltinType = TypeSpec {
    name: "frame",
    basicsize: BASIC_SIZE,
    itemsize: 8,
    flags: HAVE_GC,
    tp_repr: frame_repr,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    methods: [frame_clear, frame_sizeof],
    members: [writable("f_trace_lines", trace_lines)],
    getset: [
        ("f_back", frame_back),
        ("f_locals", frame_locals),
        ("f_lineno", frame_lineno, frame_set_lineno),
        ("f_trace", frame_trace, frame_set_trace),
        ("f_lasti", frame_lasti),
        ("f_globals", frame_globals),
        ("f_builtins", frame_builtins),
        ("f_code", frame_code),
        ("f_trace_opcodes", frame_trace_opcodes, frame_set_trace_opcodes),
        ("f_generator", frame_generator),
    ],
};
