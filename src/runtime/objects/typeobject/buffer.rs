//! The buffer protocol as Python code sees it: `__buffer__` and `__release_buffer__`.

use super::special::call_method;
use super::{GetBufferFunc, classes};
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::memoryobject::MemoryView;
use crate::prelude::*;

/// Stands as the exporter of a buffer that came from `__buffer__`, until it is released.
#[derive(Trace)]
struct BufferWrapper {
    view: Field<Option<Ref<MemoryView>>>,
    owner: Field<Option<Object>>,
}

/// CPython: Objects/typeobject.c:10661 bufferwrapper_releasebuf
#[slot]
fn bufferwrapper_releasebuf(this: &BufferWrapper, buffer: &Buffer) -> PyResult<()> {
    let (Some(view), Some(owner)) = (this.view.take(), this.owner.take()) else { return Ok(()) };
    if let Some(release) = view.ty().slots.bf_releasebuffer.get() {
        release(view.as_object(), buffer)?;
    }
    // A view of the owner itself calls `__release_buffer__` when it is released in its turn.
    let views_owner = view.exporter().is_some_and(|exporter| exporter.is(&owner));
    if !views_owner && releases_in_python(&owner.ty()) {
        call_release_buffer(&owner, &view);
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:10692 _PyBufferWrapper_Type
#[builtin_type(BufferWrapper)]
pub static BUFFER_WRAPPER_TYPE: BuiltinType = TypeSpec {
    name: "_buffer_wrapper",
    basicsize: 32,
    flags: HAVE_GC,
    bf_releasebuffer: bufferwrapper_releasebuf,
};

fn releases_in_python(ty: &Type) -> bool {
    ty.slots.bf_releasebuffer.get().is_some_and(|slot| slot.is::<slot_bf_releasebuffer>())
}

/// CPython: Objects/typeobject.c:10705 slot_bf_getbuffer
#[slot]
pub(super) fn slot_bf_getbuffer(this: &Object, flags: BufferFlags) -> PyResult<Buffer> {
    let view = call_method(this, id!(__buffer__), args![flags.bits()])?
        .into_downcast::<MemoryView>()
        .map_err(|_| type_error!("__buffer__ returned non-memoryview object"))?;
    let mut buffer = view.as_object().get_buffer(flags)?;
    let wrapper = BufferWrapper { view: Some(view).into(), owner: Some(this.clone()).into() };
    buffer.exporter = Some(Ref::new(wrapper).into());
    Ok(buffer)
}

/// CPython: Objects/typeobject.c:10801 releasebuffer_call_python
fn call_release_buffer(owner: &Object, view: &Ref<MemoryView>) {
    if let Err(error) = call_method(owner, id!(__release_buffer__), args![view]) {
        let name = owner.type_name();
        error.write_unraisable(format_args!("Exception ignored in __release_buffer__ of {name}"));
    }
}

/// Tells the class, and then the built-in base that made the export.
///
/// CPython: Objects/typeobject.c:10871 slot_bf_releasebuffer
#[slot]
pub(super) fn slot_bf_releasebuffer(this: &Object, buffer: &Buffer) -> PyResult<()> {
    // The memory is about to go, so the method must not be able to keep a view of it.
    let view = MemoryView::from_buffer(buffer.detached());
    view.restrict();
    call_release_buffer(this, &view);
    if let Err(error) = view.release() {
        let name = this.type_name();
        error.write_unraisable(format_args!("Exception ignored in bf_releasebuffer of {name}"));
    }
    let mro = this.ty().mro().unwrap_or_else(Tuple::empty);
    let mut builtin_bases = classes(&mro).filter(|base| !releases_in_python(base));
    let release = builtin_bases.find_map(|base| base.slots.bf_releasebuffer.get());
    release.map_or(Ok(()), |release| release(this, buffer))
}

/// CPython: Objects/typeobject.c:9754 wrap_buffer
pub(super) fn wrap_buffer(this: &Object, flags: &Object, get: GetBufferFunc) -> PyResult<Object> {
    let flags = i32::try_from(number::as_isize(flags, Some(&exc::OverflowError))?)
        .map_err(|_| error!(OverflowError, "buffer flags out of range"))?;
    Ok(MemoryView::from_buffer(get(this, BufferFlags::from_bits_retain(flags))?).into())
}

/// CPython: Objects/typeobject.c:9776 wrap_releasebuffer
pub(super) fn wrap_releasebuffer(this: &Object, view: &Object) -> PyResult<()> {
    let view =
        view.downcast::<MemoryView>().ok_or_else(|| type_error!("expected a memoryview object"))?;
    match view.exporter_address {
        None => Ok(()),
        Some(address) if address != this.address() => {
            Err(value_error!("memoryview's buffer is not this object"))
        }
        Some(_) if view.is_released() => {
            Err(value_error!("memoryview's buffer has already been released"))
        }
        Some(_) => view.release(),
    }
}
