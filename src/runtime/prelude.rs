//! What nearly every module needs: the counterpart of `Python.h`.

pub use std::cell::{Cell, RefCell};

pub use pyspec_macros::{Trace, builtin_module, builtin_type, clinic, slot};

pub use crate::declare::{ModuleDef, Slot};
pub use crate::kernel::{AttributePlace, Field, Global, Object, Payload, Ref, Trace, Visitor};
pub use crate::objects::r#abstract::{mapping, number, sequence};
pub use crate::objects::bytesobject::Bytes;
pub use crate::objects::call::{Args, Keywords};
pub use crate::objects::dictobject::Dict;
pub use crate::objects::exceptions::{self as exc, BaseException};
pub use crate::objects::floatobject::Float;
pub use crate::objects::listobject::List;
pub use crate::objects::longobject::Int;
pub use crate::objects::moduleobject::Module;
pub use crate::objects::object::{CompareOp, Hash, ellipsis, none, not_implemented};
pub use crate::objects::tupleobject::Tuple;
pub use crate::objects::typeobject::{BuiltinType, Type, TypeFlags};
pub use crate::objects::unicodeobject::Str;
pub use crate::python::ceval::check_recursion;
pub use crate::python::errors::{PyErr, PyResult};
pub use crate::python::getargs::{ArgName, FromArg};
pub use crate::python::pystate::ThreadState;
pub use crate::{
    args, constant, error, id, slot_of, str_format, try_format, type_error, value_error,
};
