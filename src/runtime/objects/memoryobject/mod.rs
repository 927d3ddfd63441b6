//! `memoryview`.
//!
//! Views that derive from one another share one export, a [`ManagedBuffer`], which is released
//! with the last of them. Any Python code may release a view, so none holds on to its export
//! while such code runs: it asks again afterwards. Suboffsets, which only C extensions can
//! produce, are omitted.

mod cast;
mod compare;
mod item;
mod methods;
mod subscript;

pub use methods::MEMORYVIEW_TYPE;
pub use subscript::MEMORY_ITERATOR_TYPE;

use crate::objects::r#abstract::{Buffer, BufferFlags, BufferLayout, Order};
use crate::prelude::*;

/// CPython: Include/cpython/memoryobject.h:11 _PyManagedBufferObject
#[derive(Trace)]
pub struct ManagedBuffer {
    master: Buffer,
}

/// CPython: Objects/memoryobject.c:147 _PyManagedBuffer_Type
#[builtin_type(ManagedBuffer)]
pub static MANAGED_BUFFER_TYPE: BuiltinType =
    TypeSpec { name: "managedbuffer", basicsize: 112, flags: HAVE_GC | DISALLOW_INSTANTIATION };

/// CPython: Include/cpython/memoryobject.h:27 PyMemoryViewObject
pub struct MemoryView {
    /// `None` once the view is released.
    managed: Field<Option<Ref<ManagedBuffer>>>,
    /// Outlasts the release, when it serves only to recognise the exporter.
    pub exporter_address: Option<usize>,
    layout: BufferLayout,
    hash: Cell<Option<Hash>>,
    /// How many buffers this view has itself exported.
    exports: Cell<usize>,
    is_restricted: Cell<bool>,
}

impl Trace for MemoryView {
    /// CPython: Objects/memoryobject.c:1164 memory_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.managed.traverse(visit);
    }

    /// CPython: Objects/memoryobject.c:1172 memory_clear
    fn clear_references(&self) {
        if self.exports.get() == 0 {
            self.managed.set(None);
        }
    }
}

impl MemoryView {
    /// CPython keeps a length, a stride and a suboffset for each dimension after the object.
    pub fn nominal_items(&self) -> usize {
        3 * self.layout.dimensions.len()
    }

    /// CPython: Objects/memoryobject.c:676 mbuf_add_view
    fn new(managed: Ref<ManagedBuffer>, layout: BufferLayout) -> Ref<MemoryView> {
        Ref::new(Self {
            exporter_address: managed.master.exporter.as_ref().map(Object::address),
            managed: Field::new(Some(managed)),
            layout,
            hash: Cell::new(None),
            exports: Cell::new(0),
            is_restricted: Cell::new(false),
        })
    }

    /// Takes over an export.
    ///
    /// CPython: Objects/memoryobject.c:832 _PyMemoryView_FromBufferProc
    pub fn from_buffer(master: Buffer) -> Ref<MemoryView> {
        let layout = master.layout.clone();
        Self::new(Ref::new(ManagedBuffer { master }), layout)
    }

    /// CPython: Objects/memoryobject.c:801 PyMemoryView_FromObjectAndFlags
    pub fn from_object_and_flags(object: &Object, flags: BufferFlags) -> PyResult<Ref<MemoryView>> {
        if let Some(view) = object.downcast::<Self>() {
            return Ok(Self::new(view.share()?, view.layout.clone()));
        }
        if !object.has_buffer() {
            let found = object.type_name();
            return Err(type_error!(
                "memoryview: a bytes-like object is required, not '{found:.200}'"
            ));
        }
        object.get_buffer(flags).map(Self::from_buffer)
    }

    /// CPython: Objects/memoryobject.c:854 PyMemoryView_FromObject
    pub fn from_object(object: &Object) -> PyResult<Ref<MemoryView>> {
        Self::from_object_and_flags(object, BufferFlags::FULL_RO)
    }

    pub fn to_readonly(&self) -> PyResult<Ref<MemoryView>> {
        Ok(Self::new(self.share()?, BufferLayout { readonly: true, ..self.layout.clone() }))
    }

    pub fn layout(&self) -> &BufferLayout {
        &self.layout
    }

    /// Forbids new views of this one, so that none can outlive a `__release_buffer__`.
    pub fn restrict(&self) {
        self.is_restricted.set(true);
    }

    pub fn is_released(&self) -> bool {
        !self.managed.is_set()
    }

    /// The object whose memory this is.
    pub fn exporter(&self) -> Option<Object> {
        self.managed.get()?.master.exporter.clone()
    }

    /// CPython: Objects/memoryobject.c:184 CHECK_RELEASED
    fn managed(&self) -> PyResult<Ref<ManagedBuffer>> {
        let managed = self.managed.get();
        managed.ok_or_else(|| value_error!("operation forbidden on released memoryview object"))
    }

    /// The layout, unless the view is released.
    fn live(&self) -> PyResult<&BufferLayout> {
        self.managed().map(|_| &self.layout)
    }

    /// The export, for a new view of it.
    ///
    /// CPython: Objects/memoryobject.c:198 CHECK_RESTRICTED
    fn share(&self) -> PyResult<Ref<ManagedBuffer>> {
        let managed = self.managed()?;
        if self.is_restricted.get() {
            return Err(value_error!("cannot create new view on restricted memoryview"));
        }
        Ok(managed)
    }

    /// The view's memory and layout, without an exporter.
    fn contents(&self) -> PyResult<Buffer> {
        let memory = self.managed()?.master.memory.clone();
        Ok(Buffer { memory, layout: self.layout.clone(), exporter: None })
    }

    /// Unlike a buffer, a one-dimensional view is not contiguous merely because it is empty.
    ///
    /// CPython: Objects/memoryobject.c:611 init_flags
    fn is_contiguous(&self, order: Order) -> bool {
        match self.layout.dimensions[..] {
            [only] => only.extent == 1 || only.stride == self.layout.itemsize as isize,
            _ => self.layout.is_contiguous(order),
        }
    }

    /// Runs Python code that must not release the view.
    fn while_exported<T>(&self, run: impl FnOnce() -> T) -> T {
        self.exports.update(|count| count + 1);
        let result = run();
        self.exports.update(|count| count - 1);
        result
    }

    /// CPython: Objects/memoryobject.c:1109 _memory_release
    pub fn release(&self) -> PyResult<()> {
        if let count @ 1.. = self.exports.get() {
            let plural = crate::python::getargs::plural(count);
            return Err(error!(BufferError, "memoryview has {count} exported buffer{plural}"));
        }
        self.managed.set(None);
        Ok(())
    }
}

/// What the consumer did not ask for is left out, and replaced by what it would assume.
///
/// CPython: Objects/memoryobject.c:1529 memory_getbuf
#[slot]
fn memory_getbuf(this: &Ref<MemoryView>, flags: BufferFlags) -> PyResult<Buffer> {
    this.share()?;
    let lacks = |flag, order| flags.contains(flag) && !this.is_contiguous(order);
    let complaints = [
        (flags.contains(BufferFlags::WRITABLE) && this.layout.readonly, "writable"),
        (lacks(BufferFlags::C_CONTIGUOUS, Order::C), "C-contiguous"),
        (lacks(BufferFlags::F_CONTIGUOUS, Order::Fortran), "Fortran contiguous"),
        (lacks(BufferFlags::ANY_CONTIGUOUS, Order::Any), "contiguous"),
        (!flags.contains(BufferFlags::STRIDES) && !this.is_contiguous(Order::C), "C-contiguous"),
    ];
    if let Some((_, quality)) = complaints.into_iter().find(|(applies, _)| *applies) {
        return Err(error!(BufferError, "memoryview: underlying buffer is not {quality}"));
    }
    if flags.contains(BufferFlags::FORMAT) && !flags.contains(BufferFlags::ND) {
        return Err(error!(
            BufferError,
            "memoryview: cannot cast to unsigned bytes if the format flag is present"
        ));
    }
    let mut buffer = this.contents()?;
    if !flags.contains(BufferFlags::FORMAT) {
        buffer.layout.format = "B";
    }
    if !flags.contains(BufferFlags::ND) {
        buffer = buffer.with_items("B", this.layout.itemsize);
    } else if !flags.contains(BufferFlags::STRIDES) {
        buffer.layout.fill_contiguous_strides(Order::C);
    }
    buffer.exporter = Some(this.into());
    this.exports.update(|count| count + 1);
    Ok(buffer)
}

/// CPython: Objects/memoryobject.c:1609 memory_releasebuf
#[slot]
fn memory_releasebuf(this: &MemoryView, _buffer: &Buffer) {
    this.exports.update(|count| count.saturating_sub(1));
}
