//! Operations that are too rare to have an opcode of their own.

use crate::kernel::FrameRef;
use crate::objects::codeobject::CodeFlags;
use crate::objects::funcobject::Function;
use crate::objects::genobject::WrappedValue;
use crate::objects::typevarobject;
use crate::prelude::*;
use crate::python::ceval::machine::malformed;
use crate::python::opcode::{Intrinsic1, Intrinsic2};
use crate::python::sysmodule;

/// CPython: Python/intrinsics.c:210 _PyIntrinsics_UnaryFunctions
pub(crate) fn call_unary(frame: &FrameRef, which: Intrinsic1, value: &Object) -> PyResult<Object> {
    match which {
        Intrinsic1::Invalid => Err(error!(SystemError, "invalid intrinsic function")),
        Intrinsic1::Print => sysmodule::get_required_attr(id!(displayhook))?.call(args![value]),
        Intrinsic1::ImportStar => import_all_from(&frame.get_locals(), value).map(Object::from),
        Intrinsic1::StopiterationError => stopiteration_error(frame.code.flags, value),
        Intrinsic1::AsyncGenWrap => Ok(Ref::new(WrappedValue(value.clone())).into()),
        Intrinsic1::UnaryPositive => number::positive(value),
        Intrinsic1::ListToTuple => {
            Ok(value.downcast::<List>().ok_or_else(malformed)?.try_to_tuple()?.into())
        }
        Intrinsic1::Typevar => typevarobject::make_typevar(value, None, None),
        Intrinsic1::Paramspec => typevarobject::make_paramspec(value),
        Intrinsic1::Typevartuple => typevarobject::make_typevartuple(value),
        Intrinsic1::SubscriptGeneric => typevarobject::subscript_generic(value),
        Intrinsic1::Typealias => typevarobject::make_typealias(value),
    }
}

/// CPython: Python/intrinsics.c:259 _PyIntrinsics_BinaryFunctions
pub(crate) fn call_binary(which: Intrinsic2, first: &Object, second: &Object) -> PyResult<Object> {
    match which {
        Intrinsic2::Invalid => Err(error!(SystemError, "invalid intrinsic function")),
        Intrinsic2::PrepReraiseStar => {
            let both = first.downcast::<BaseException>().zip(second.downcast::<List>());
            let (original, raised) = both.ok_or_else(malformed)?;
            Ok(exc::prep_reraise_star(original, &raised.to_vec())?.into())
        }
        Intrinsic2::TypevarWithBound => typevarobject::make_typevar(first, Some(second), None),
        Intrinsic2::TypevarWithConstraints => {
            typevarobject::make_typevar(first, None, Some(second))
        }
        Intrinsic2::SetFunctionTypeParams => {
            // CPython: Objects/funcobject.c:1062 _Py_set_function_type_params
            first
                .downcast::<Function>()
                .ok_or_else(malformed)?
                .type_params
                .set(Some(second.clone()));
            Ok(first.clone())
        }
        Intrinsic2::SetTypeparamDefault => typevarobject::set_typeparam_default(first, second),
    }
}

/// Copies the names in `__all__`, or else the public ones in `__dict__`.
///
/// CPython: Python/intrinsics.c:40 import_all_from
fn import_all_from(locals: &Object, module: &Object) -> PyResult<()> {
    let (names, is_listed) = match module.get_optional_attr(id!(__all__))? {
        Some(all) => (all, true),
        None => match module.get_optional_attr(id!(__dict__))? {
            Some(dict) => (mapping::keys(&dict)?.into(), false),
            None => {
                return Err(error!(
                    ImportError,
                    "from-import-* object has no __dict__ and no __all__"
                ));
            }
        },
    };
    for index in 0.. {
        let item = match sequence::get_item(&names, index) {
            Err(error) if error.matches(&exc::IndexError) => break,
            item => item?,
        };
        let Some(name) = item.downcast::<Str>() else {
            return refuse_name(module, &item, is_listed);
        };
        if is_listed || name.code_points().next() != Some(u32::from(b'_')) {
            locals.set_item(&item, &module.get_attr(name)?)?;
        }
    }
    Ok(())
}

fn refuse_name(module: &Object, name: &Object, is_listed: bool) -> PyResult<()> {
    let module_name = module.get_attr(id!(__name__))?;
    let Some(module) = module_name.downcast::<Str>() else {
        let found = module_name.type_name();
        return Err(type_error!("module __name__ must be a string, not {found:.100}"));
    };
    let (what, place) = if is_listed { ("Item", "__all__") } else { ("Key", "__dict__") };
    Err(type_error!("{what} in {module}.{place} must be str, not {:.100}", name.type_name()))
}

/// Turns a `StopIteration` that is leaving a generator into a `RuntimeError` (PEP 479).
///
/// CPython: Python/intrinsics.c:143 stopiteration_error
fn stopiteration_error(flags: CodeFlags, exception: &Object) -> PyResult<Object> {
    let is_async = flags.contains(CodeFlags::ASYNC_GENERATOR);
    let message = match exc::StopIteration.check(exception) {
        true if is_async => "async generator raised StopIteration",
        true if flags.contains(CodeFlags::COROUTINE) => "coroutine raised StopIteration",
        true => "generator raised StopIteration",
        false if is_async && exc::StopAsyncIteration.check(exception) => {
            "async generator raised StopAsyncIteration"
        }
        false => return Ok(exception.clone()),
    };
    let error = error!(RuntimeError, "{message}").into_value();
    error.set_cause(exception.downcast().cloned());
    error.context.set(exception.downcast().cloned());
    Ok(error.into())
}
