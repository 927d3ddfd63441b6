//! `pickle.PickleBuffer`, which marks memory that a pickler may hand over out of band.

use crate::objects::r#abstract::{Buffer, BufferFlags, BufferLayout, Order};
use crate::objects::memoryobject::MemoryView;
use crate::prelude::*;

#[derive(Trace)]
pub struct PickleBuffer {
    /// `None` once it is released.
    view: RefCell<Option<Buffer>>,
}

fn released() -> PyErr {
    value_error!("operation forbidden on released PickleBuffer object")
}

impl PickleBuffer {
    /// CPython: Objects/picklebufobject.c:17 PyPickleBuffer_FromObject
    pub fn from_object(base: &Object) -> PyResult<Ref<PickleBuffer>> {
        Ok(Ref::new(Self { view: RefCell::new(Some(base.get_buffer(BufferFlags::FULL_RO)?)) }))
    }

    /// CPython: Objects/picklebufobject.c:36 PyPickleBuffer_GetBuffer
    pub fn contents(&self) -> PyResult<Buffer> {
        self.view.borrow().as_ref().map(Buffer::detached).ok_or_else(released)
    }
}

/// CPython: Objects/picklebufobject.c:70 picklebuf_new
#[clinic(PickleBuffer(cls, base, /), new = PICKLE_BUFFER_TYPE, parse_tuple, keywords, signature = None)]
fn picklebuf_new(_cls: &Object, base: &Object) -> PyResult<Ref<PickleBuffer>> {
    PickleBuffer::from_object(base)
}

/// Asks the underlying object again, so the export is that object's and not this one's.
///
/// CPython: Objects/picklebufobject.c:123 picklebuf_getbuf
#[slot]
fn picklebuf_getbuf(this: &PickleBuffer, flags: BufferFlags) -> PyResult<Buffer> {
    let exporter = this.view.borrow().as_ref().and_then(|view| view.exporter.clone());
    exporter.ok_or_else(released)?.get_buffer(flags)
}

/// CPython: Objects/picklebufobject.c:135 picklebuf_releasebuf
#[slot]
fn picklebuf_releasebuf(_this: &Object, _buffer: &Buffer) {}

/// Views the memory as plain bytes. Raises BufferError unless it is contiguous.
///
/// CPython: Objects/picklebufobject.c:152 picklebuf_raw
#[clinic(raw(self))]
fn picklebuf_raw(this: &PickleBuffer) -> PyResult<Ref<MemoryView>> {
    if !this.contents()?.layout.is_contiguous(Order::Any) {
        return Err(error!(BufferError, "cannot extract raw buffer from non-contiguous buffer"));
    }
    let mut buffer = picklebuf_getbuf(this, BufferFlags::FULL_RO)?;
    let BufferLayout { offset, len, readonly, .. } = buffer.layout;
    buffer.layout = BufferLayout::bytes(offset..offset + len, readonly);
    Ok(MemoryView::from_buffer(buffer))
}

/// Lets go of the memory, after which this object cannot be used.
///
/// CPython: Objects/picklebufobject.c:193 picklebuf_release
#[clinic(release(self))]
fn picklebuf_release(this: &PickleBuffer) {
    this.view.take();
}

/// Wraps a buffer whose contents pickle may pass separately from the rest.
///
/// CPython: Objects/picklebufobject.c:211 PyPickleBuffer_Type
#[builtin_type(PickleBuffer)]
pub static PICKLE_BUFFER_TYPE: BuiltinType = TypeSpec {
    name: "pickle.PickleBuffer",
    basicsize: 104,
    flags: HAVE_GC,
    has_weaklist: true,
    tp_new: picklebuf_new,
    bf_getbuffer: picklebuf_getbuf,
    bf_releasebuffer: picklebuf_releasebuf,
    methods: [picklebuf_raw, picklebuf_release],
};
