//! Viewing the same bytes with another format or shape.

use smallvec::smallvec;

use super::MemoryView;
use super::item::Native;
use crate::objects::r#abstract::{BufferLayout, Dimension, Order};
use crate::prelude::*;

const MAX_NDIM: usize = 64;

/// CPython: Objects/memoryobject.c:1276 cast_to_1D
fn cast_to_1d(layout: &mut BufferLayout, format: &Ref<Str>) -> PyResult<()> {
    if !format.is_ascii() {
        format.encode(Some("ascii"), None)?;
    }
    let format = format.as_utf8()?.split('\0').next().unwrap_or_default();
    let Some(target) = Native::parse(format) else {
        return Err(value_error!(
            "memoryview: destination format must be a native single character format prefixed \
             with an optional '@'"
        ));
    };
    if !target.is_byte() && !Native::parse(layout.format).is_some_and(Native::is_byte) {
        return Err(type_error!("memoryview: cannot cast between two non-byte formats"));
    }
    if !layout.len.is_multiple_of(target.size) {
        return Err(type_error!("memoryview: length is not a multiple of itemsize"));
    }
    (layout.format, layout.itemsize) = (target.spelled_as(format), target.size);
    let (extent, stride) = (layout.len / target.size, target.size as isize);
    layout.dimensions = smallvec![Dimension { extent, stride }];
    Ok(())
}

/// CPython: Objects/memoryobject.c:1378 cast_to_ND
fn cast_to_nd(layout: &mut BufferLayout, shape: &[Object]) -> PyResult<()> {
    let mut len = layout.itemsize as isize;
    layout.dimensions.clear();
    for extent in shape {
        let Some(extent) = extent.downcast::<Int>() else {
            return Err(type_error!("memoryview.cast(): elements of shape must be integers"));
        };
        let extent @ 1.. = extent.to_isize()? else {
            return Err(value_error!("memoryview.cast(): elements of shape must be integers > 0"));
        };
        let product = len.checked_mul(extent);
        len =
            product.ok_or_else(|| value_error!("memoryview.cast(): product(shape) > SSIZE_MAX"))?;
        layout.dimensions.push(Dimension { extent: extent as usize, stride: 0 });
    }
    if len as usize != layout.len {
        return Err(type_error!("memoryview: product(shape) * itemsize != buffer size"));
    }
    layout.fill_contiguous_strides(Order::C);
    Ok(())
}

/// The extents that a view of `ndim` dimensions is to be given.
fn check_shape(shape: &Object, ndim: usize) -> PyResult<Vec<Object>> {
    let extents = match (shape.downcast::<List>(), shape.downcast::<Tuple>()) {
        (Some(list), _) => list.to_vec(),
        (_, Some(tuple)) => tuple.to_vec(),
        _ => return Err(type_error!("shape must be a list or a tuple")),
    };
    if extents.len() > MAX_NDIM {
        return Err(value_error!("memoryview: number of dimensions must not exceed {MAX_NDIM}"));
    }
    if ndim != 1 && extents.len() != 1 {
        return Err(type_error!("memoryview: cast must be 1D -> ND or ND -> 1D"));
    }
    Ok(extents)
}

/// Views the same memory with another format or shape.
///
/// One of the two formats must be of bytes, and one of the two shapes flat.
///
/// CPython: Objects/memoryobject.c:1448 memoryview_cast_impl
#[clinic(cast(self, format, shape=?))]
pub fn memoryview_cast(
    this: &MemoryView,
    format: &Ref<Str>,
    shape: Option<&Object>,
) -> PyResult<Ref<MemoryView>> {
    let (managed, mut layout) = (this.share()?, this.layout.clone());
    let ndim = layout.dimensions.len();
    if !this.is_contiguous(Order::C) {
        return Err(type_error!("memoryview: casts are restricted to C-contiguous views"));
    }
    if (shape.is_some() || ndim != 1) && layout.len == 0 {
        return Err(type_error!("memoryview: cannot cast view with zeros in shape or strides"));
    }
    let shape = shape.map(|shape| check_shape(shape, ndim)).transpose()?;
    cast_to_1d(&mut layout, format)?;
    if let Some(shape) = shape {
        cast_to_nd(&mut layout, &shape)?;
    }
    Ok(MemoryView::new(managed, layout))
}
