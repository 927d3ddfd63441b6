//! Specialises calls.

use super::{Site, following};
use crate::declare::{Convention, Declared};
use crate::kernel::FrameRef;
use crate::objects::classobject::Method;
use crate::objects::codeobject::{Code, CodeFlags};
use crate::objects::descrobject::MethodDescriptor;
use crate::objects::funcobject::Function;
use crate::objects::listobject::list_append;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::typeobject::object_new;
use crate::prelude::*;
use crate::python::bltinmodule::{builtin_isinstance, builtin_len};
use crate::python::ceval::{has_simple_parameters, is_builtin};
use crate::python::opcode::Opcode::{self, *};

/// CPython: Python/specialize.c:1785 function_kind
#[inline(always)]
fn is_simple(code: &Code) -> bool {
    code.flags.contains(CodeFlags::OPTIMIZED) && has_simple_parameters(code)
}

/// CPython: Python/specialize.c:1798 function_check_args
#[inline(always)]
pub(crate) fn takes_exactly(function: &Ref<Function>, count: usize) -> bool {
    let code = function.code.get();
    is_simple(&code) && code.argcount == count
}

#[inline(always)]
pub(crate) fn is_list_append(callable: &Object) -> bool {
    let method = callable.downcast_exact::<MethodDescriptor>();
    method.is_some_and(|method| std::ptr::eq(method.def.item, list_append::ITEM))
}

/// `count` is the number of arguments, with `self` if there is one.
///
/// CPython: Python/specialize.c:2183 _Py_Specialize_Call
#[cold]
pub(super) fn call(
    site: Site<'_>,
    frame: &FrameRef,
    callable: &Object,
    count: usize,
    has_self: bool,
) -> Option<Opcode> {
    let has_one_plain_argument = count == 1 && !has_self;
    if let Some(function) = callable.downcast_exact::<BuiltinFunction>() {
        // CPython: Python/specialize.c:2137 specialize_c_call
        return match function.def.convention {
            _ if function.def.varargs => Some(CALL_NON_PY_GENERAL),
            _ if has_one_plain_argument && is_builtin::<builtin_len>(callable) => Some(CALL_LEN),
            _ if count == 2 && is_builtin::<builtin_isinstance>(callable) => Some(CALL_ISINSTANCE),
            Convention::NoArgs(_) => Some(CALL_NON_PY_GENERAL),
            Convention::One(_) => (count == 1).then_some(CALL_BUILTIN_O),
            Convention::Fast(_) => Some(CALL_BUILTIN_FAST),
            Convention::FastKeywords(_) => Some(CALL_BUILTIN_FAST_WITH_KEYWORDS),
        };
    }
    if let Some(method) = callable.downcast_exact::<MethodDescriptor>() {
        // CPython: Python/specialize.c:2019 specialize_method_descriptor
        let is_statement = following(frame, CALL).is_some_and(|it| it.opcode() == Some(POP_TOP));
        let appends = count == 2 && has_self && is_statement && is_list_append(callable);
        return match method.def.convention {
            _ if method.def.varargs || method.def.defining_class => Some(CALL_NON_PY_GENERAL),
            _ if appends => Some(CALL_LIST_APPEND),
            Convention::NoArgs(_) => (count == 1).then_some(CALL_METHOD_DESCRIPTOR_NOARGS),
            Convention::One(_) => (count == 2).then_some(CALL_METHOD_DESCRIPTOR_O),
            Convention::Fast(_) => Some(CALL_METHOD_DESCRIPTOR_FAST),
            Convention::FastKeywords(_) => Some(CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS),
        };
    }
    if let Some(class) = callable.downcast() {
        return class_call(site, class, has_one_plain_argument);
    }
    if let Some(method) = callable.downcast::<Method>() {
        let is_exact = takes_exactly(cache_function(site, &method.function)?, count + 1);
        return Some(if is_exact {
            CALL_BOUND_METHOD_EXACT_ARGS
        } else {
            CALL_BOUND_METHOD_GENERAL
        });
    }
    if callable.is_instance::<Function>() {
        let is_exact = takes_exactly(cache_function(site, callable)?, count);
        return Some(if is_exact { CALL_PY_EXACT_ARGS } else { CALL_PY_GENERAL });
    }
    Some(CALL_NON_PY_GENERAL)
}

/// CPython: Python/specialize.c:2223 _Py_Specialize_CallKw
#[cold]
pub(super) fn call_kw(site: Site<'_>, callable: &Object) -> Option<Opcode> {
    match callable.downcast::<Method>() {
        Some(method) => cache_function(site, &method.function).map(|_| CALL_KW_BOUND_METHOD),
        None if callable.is_instance::<Function>() => {
            cache_function(site, callable).map(|_| CALL_KW_PY)
        }
        None => Some(CALL_KW_NON_PY),
    }
}

/// CPython: Python/specialize.c:2064 specialize_py_call
fn cache_function<'a>(site: Site<'_>, callable: &'a Object) -> Option<&'a Ref<Function>> {
    let function = callable.downcast::<Function>();
    let function = function.filter(|it| it.code.get().flags.contains(CodeFlags::OPTIMIZED))?;
    site.set_version(function.version.get())?;
    Some(function)
}

/// CPython: Python/specialize.c:1966 specialize_class_call
fn class_call(site: Site<'_>, class: &Ref<Type>, has_one_argument: bool) -> Option<Opcode> {
    let converts_to = |ty: &'static BuiltinType| has_one_argument && class.is(ty.get());
    Some(match class.has_flag(TypeFlags::IMMUTABLETYPE) {
        true if converts_to(Str::builtin_type()) => CALL_STR_1,
        true if converts_to(Type::builtin_type()) => CALL_TYPE_1,
        true if converts_to(Tuple::builtin_type()) => CALL_TUPLE_1,
        true if class.slots.tp_vectorcall.get().is_some() => CALL_BUILTIN_CLASS,
        false if cache_simple_init(site, class).is_some() => CALL_ALLOC_AND_ENTER_INIT,
        _ => CALL_NON_PY_GENERAL,
    })
}

/// CPython: Python/specialize.c:1937 get_init_for_simple_managed_python_class
fn cache_simple_init(site: Site<'_>, class: &Ref<Type>) -> Option<()> {
    if class.slots.tp_alloc.get().is_some() {
        return None;
    }
    let is_plain = class.is_exact()
        && !class.has_flag(TypeFlags::IS_ABSTRACT)
        && class.slots.tp_new.get()?.is::<object_new>();
    let found = class.lookup_cached(id!(__init__)).filter(|_| is_plain)?;
    found.attribute?.downcast::<Function>().filter(|init| is_simple(&init.code.get()))?;
    site.set_version(found.version)
}
