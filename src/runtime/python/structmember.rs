//! Reads and writes the fields that a type shows as members.
//!
//! A field's Rust type stands for C's `Py_T_*` code. A field without a cell is read-only.

use crate::declare::{Member, MemberDef, Place};
use crate::prelude::*;
use crate::python::_warnings;

/// CPython: Python/structmember.c:24 PyMember_GetOne
pub fn get_one(object: &Object, member: &MemberDef, name: &Str) -> PyResult<Object> {
    let value = match member.place {
        Place::Computed(get) => return get(object),
        Place::Fixed(index) => fixed_field(object, index)?.get(),
        Place::Payload(locate) => locate(object)?.read(),
    };
    match value {
        Some(value) => Ok(value),
        None if member.required => {
            let ty = object.ty().fully_qualified_name()?;
            Err(error!(AttributeError, "'{ty}' object has no attribute '{name}'"))
        }
        None => Ok(none()),
    }
}

/// Is given `None` to delete.
///
/// CPython: Python/structmember.c:144 PyMember_SetOne
pub fn set_one(
    object: &Object,
    member: &MemberDef,
    name: &Str,
    value: Option<&Object>,
) -> PyResult<()> {
    let field: &dyn Member = match member.place {
        Place::Fixed(index) if !member.readonly => fixed_field(object, index)?,
        Place::Payload(locate) if !member.readonly => locate(object)?,
        _ => return Err(error!(AttributeError, "readonly attribute")),
    };
    if member.required && value.is_none() && field.read().is_none() {
        return Err(error!(AttributeError, "{name}"));
    }
    field.write(value)
}

fn fixed_field(object: &Object, index: usize) -> PyResult<&Field<Option<Object>>> {
    object.fields().get(index).ok_or_else(|| error!(SystemError, "bad memberdescr type"))
}

macro_rules! read_only {
    (is_reference: $is_reference:literal; $([$($generics:tt)*] $ty:ty: |$this:ident| $value:expr;)*) => {$(
        impl<$($generics)*> Member for $ty {
            fn read(&self) -> Option<Object> {
                let $this = self;
                $value
            }

            fn is_reference(&self) -> bool {
                $is_reference
            }
        }
    )*};
}

read_only! {
    is_reference: false;
    [] &'static str: |this| Some((*this).into());
    [] String: |this| Some(this.into());
}

read_only! {
    is_reference: true;
    [] Object: |this| Some(this.clone());
    [] Option<Object>: |this| this.clone();
    [T: ?Sized] Ref<T>: |this| Some(this.into());
    [T: ?Sized] Option<Ref<T>>: |this| this.as_ref().map(Ref::to_object);
    [T: ?Sized] Field<Ref<T>>: |this| Some(this.get().into());
    [T: ?Sized] Field<Option<Ref<T>>>: |this| this.get().map(Ref::into_object);
}

impl Member for Field<Option<Object>> {
    fn read(&self) -> Option<Object> {
        self.get()
    }

    fn is_reference(&self) -> bool {
        true
    }

    fn write(&self, value: Option<&Object>) -> PyResult<()> {
        self.set(value.cloned());
        Ok(())
    }
}

/// Deleting leaves `None`.
impl Member for Field<Object> {
    fn read(&self) -> Option<Object> {
        Some(self.get())
    }

    fn is_reference(&self) -> bool {
        true
    }

    fn write(&self, value: Option<&Object>) -> PyResult<()> {
        self.set(value.into());
        Ok(())
    }
}

macro_rules! numbers {
    ($($ty:ty: |$cell:ident, $value:ident| $write:expr;)*) => {$(
        read_only!(is_reference: false; [] $ty: |this| Some((*this).into()););

        impl Member for Cell<$ty> {
            fn read(&self) -> Option<Object> {
                Some(self.get().into())
            }

            fn write(&self, value: Option<&Object>) -> PyResult<()> {
                let deleted = || type_error!("can't delete numeric/char attribute");
                let ($cell, $value) = (self, value.ok_or_else(deleted)?);
                $write
            }
        }
    )*};
}

numbers! {
    bool: |cell, value| to_bool(value).map(|value| cell.set(value));
    f64: |cell, value| value.to_f64().map(|value| cell.set(value));
    i64: |cell, value| value.to_i64().map(|value| cell.set(value));
    isize: |cell, value| to_isize(value).map(|value| cell.set(value));
    i8: |cell, value| store_narrow(value, "char", |wide| cell.set(wide as i8), i8::try_from);
    u8: |cell, value| store_narrow(value, "unsigned char", |it| cell.set(it as u8), u8::try_from);
    i16: |cell, value| store_narrow(value, "short", |wide| cell.set(wide as i16), i16::try_from);
    u16: |cell, value| {
        store_narrow(value, "unsigned short", |wide| cell.set(wide as u16), u16::try_from)
    };
    i32: |cell, value| store_narrow(value, "int", |wide| cell.set(wide as i32), i32::try_from);
    u32: |cell, value| store_unsigned(value, u32::MAX.into(), |wide| cell.set(wide as u32));
    u64: |cell, value| store_unsigned(value, u64::MAX, |wide| cell.set(wide));
    usize: |cell, value| store_unsigned(value, u64::MAX, |wide| cell.set(wide as usize));
}

fn to_bool(value: &Object) -> PyResult<bool> {
    if !value.is(&Object::from(true)) && !value.is(&Object::from(false)) {
        return Err(type_error!("attribute value type must be bool"));
    }
    value.is_true()
}

fn to_isize(value: &Object) -> PyResult<isize> {
    value.downcast::<Int>().ok_or_else(|| type_error!("an integer is required"))?.to_isize()
}

/// Stores the low bits first, and only then warns that they were not all.
fn store_narrow<T, E>(
    value: &Object,
    c_type: &str,
    store: impl FnOnce(i64),
    narrow: fn(i64) -> Result<T, E>,
) -> PyResult<()> {
    let wide = value.to_i64()?;
    store(wide);
    if narrow(wide).is_ok() { Ok(()) } else { warn_of_truncation(c_type) }
}

fn store_unsigned(value: &Object, max: u64, store: impl FnOnce(u64)) -> PyResult<()> {
    let value = number::index(value)?;
    if value.is_negative() {
        store(value.as_object().to_i64()? as u64);
        let message = format_args!("Writing negative value into unsigned field");
        return _warnings::warn(&exc::RuntimeWarning, 1, message);
    }
    let wide = u64::try_from(&*value.as_big())
        .map_err(|_| error!(OverflowError, "Python int too large to convert to C unsigned long"))?;
    store(wide);
    if wide <= max { Ok(()) } else { warn_of_truncation("unsigned int") }
}

fn warn_of_truncation(c_type: &str) -> PyResult<()> {
    _warnings::warn(&exc::RuntimeWarning, 1, format_args!("Truncation of value to {c_type}"))
}
