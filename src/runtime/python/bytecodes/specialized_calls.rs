//! The specialised forms of `CALL` and `CALL_KW`.
//!
//! None checks for room on the data stack or under the recursion limit: a frame that does not
//! fit goes on the heap, and the limit is checked as each frame is entered.

use super::calls::{Call, Called};
use super::common::*;
use crate::declare::{Convention, MethodDef};
use crate::objects::classobject::Method;
use crate::objects::codeobject::CodeFlags;
use crate::objects::descrobject::MethodDescriptor;
use crate::objects::funcobject::Function;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::typeobject::BaseObject;
use crate::python::bltinmodule::{builtin_isinstance, builtin_len};

/// The result of a call that ran on the spot.
type Returned = PyResult<ThenPoll<Object>>;

#[inline(always)]
fn returned(result: PyResult<impl Into<Object>>) -> Guarded<Returned> {
    Ok(result.map(|value| ThenPoll(value.into())))
}

/// CPython: Python/bytecodes.c:3864 _CHECK_FUNCTION_VERSION
#[inline(always)]
fn guard_function<'a>(site: Site<'_>, callable: Option<&'a Object>) -> Guarded<&'a Ref<Function>> {
    let function = callable.and_then(Object::downcast::<Function>);
    function.filter(|it| it.version.get() == site.version()).ok_or(miss!(_CHECK_FUNCTION_VERSION))
}

/// CPython: Python/bytecodes.c:3886 _CHECK_METHOD_VERSION
#[inline(always)]
fn guard_method<'a>(site: Site<'_>, call: &'a Call<'_>) -> Guarded<&'a Ref<Function>> {
    guard_function(site, call.method().map(|method| &method.function))
}

/// Moves the arguments straight into the callee's first variables.
///
/// CPython: Python/bytecodes.c:4041 CALL_PY_EXACT_ARGS
#[op(CALL_PY_EXACT_ARGS: callable, self_or_null, args[oparg] --)]
fn call_py_exact_args(site: Site<'_>, oparg: usize, call: Call<'_>) -> Guarded<EnterExact> {
    let function = guard_function(site, call.callable())?;
    require!(function.code.argcount() == call.count(), _CHECK_FUNCTION_EXACT_ARGS);
    // CPython: Python/bytecodes.c:3998 _INIT_CALL_PY_EXACT_ARGS
    Ok(EnterExact(oparg))
}

/// CPython: Python/bytecodes.c:4027 CALL_BOUND_METHOD_EXACT_ARGS
#[op(CALL_BOUND_METHOD_EXACT_ARGS: callable, null, args[oparg] --)]
fn call_bound_method_exact_args(
    site: Site<'_>,
    oparg: usize,
    mut call: Call<'_>,
) -> Guarded<EnterExact> {
    let function = guard_method(site, &call)?;
    require!(function.code.argcount() == call.count() + 1, _CHECK_FUNCTION_EXACT_ARGS);
    call.expand_method();
    Ok(EnterExact(oparg))
}

/// CPython: Python/bytecodes.c:3877 CALL_PY_GENERAL
#[op(CALL_PY_GENERAL: callable, self_or_null, args[oparg] --)]
fn call_py_general(
    thread: &'static ThreadState,
    site: Site<'_>,
    call: Call<'_>,
) -> Guarded<Called> {
    guard_function(site, call.callable())?;
    Ok(call.run(thread, None))
}

/// CPython: Python/bytecodes.c:3907 CALL_BOUND_METHOD_GENERAL
#[op(CALL_BOUND_METHOD_GENERAL: callable, null, args[oparg] --)]
fn call_bound_method_general(
    thread: &'static ThreadState,
    site: Site<'_>,
    mut call: Call<'_>,
) -> Guarded<Called> {
    guard_method(site, &call)?;
    call.expand_method();
    Ok(call.run(thread, None))
}

#[inline(always)]
fn with_names(call: Call<'_>) -> Guarded<(Call<'_>, &Ref<Tuple>)> {
    call.split_names().ok_or(miss!(CALL_KW))
}

/// CPython: Python/bytecodes.c:4730 CALL_KW_PY
#[op(CALL_KW_PY: callable, self_or_null, args[oparg], names --)]
fn call_kw_py(thread: &'static ThreadState, site: Site<'_>, call: Call<'_>) -> Guarded<Called> {
    let (call, names) = with_names(call)?;
    guard_function(site, call.callable())?;
    Ok(call.run(thread, Some(names)))
}

/// CPython: Python/bytecodes.c:4760 CALL_KW_BOUND_METHOD
#[op(CALL_KW_BOUND_METHOD: callable, null, args[oparg], names --)]
fn call_kw_bound_method(
    thread: &'static ThreadState,
    site: Site<'_>,
    call: Call<'_>,
) -> Guarded<Called> {
    let (mut call, names) = with_names(call)?;
    guard_method(site, &call)?;
    call.expand_method();
    Ok(call.run(thread, Some(names)))
}

/// CPython: Python/bytecodes.c:3918 _CHECK_IS_NOT_PY_CALLABLE
#[inline(always)]
fn guard_not_python(call: &Call<'_>) -> Guarded<()> {
    let is_python = |it: &Object| it.is_instance::<Function>() || it.is_instance::<Method>();
    require!(!call.callable().is_some_and(is_python), _CHECK_IS_NOT_PY_CALLABLE);
    Ok(())
}

/// CPython: Python/bytecodes.c:3953 CALL_NON_PY_GENERAL
#[op(CALL_NON_PY_GENERAL: callable, self_or_null, args[oparg] -- result)]
fn call_non_py_general(call: Call<'_>) -> Guarded<Returned> {
    guard_not_python(&call)?;
    let (callable, args) = parts(&call)?;
    returned(callable.call(args))
}

/// CPython: Python/bytecodes.c:4834 CALL_KW_NON_PY
#[op(CALL_KW_NON_PY: callable, self_or_null, args[oparg], names -- result)]
fn call_kw_non_py(thread: &'static ThreadState, call: Call<'_>) -> Guarded<Called> {
    let (call, names) = with_names(call)?;
    guard_not_python(&call)?;
    Ok(call.run(thread, Some(names)))
}

/// Makes an instance and enters its `__init__`, whose frame hands the instance back.
///
/// CPython: Python/bytecodes.c:4186 CALL_ALLOC_AND_ENTER_INIT
#[op(CALL_ALLOC_AND_ENTER_INIT: callable, null, args[oparg] --)]
fn call_alloc_and_enter_init(
    thread: &'static ThreadState,
    site: Site<'_>,
    mut call: Call<'_>,
) -> Guarded<Called> {
    let class = call.callable().and_then(Object::downcast::<Type>);
    let class = class.filter(|class| class.version.get() == site.version() && !call.has_self());
    let class = class.ok_or(miss!(_CHECK_AND_ALLOCATE_OBJECT))?;
    let init = class.lookup(id!(__init__)).ok_or(miss!(_CHECK_AND_ALLOCATE_OBJECT))?;
    // A frame that turned into a generator would lose the instance.
    let suspends = CodeFlags::GENERATOR | CodeFlags::COROUTINE | CodeFlags::ASYNC_GENERATOR;
    let returns = |init: &Ref<Function>| !init.code.get().flags.intersects(suspends);
    require!(init.downcast().is_some_and(returns), _CHECK_AND_ALLOCATE_OBJECT);
    let instance = Ref::with_type(class, BaseObject).into_object();
    call.bind(init, instance.clone());
    let called = call.run(thread, None);
    if let Ok(Flow::Enter(frame)) = &called {
        frame.constructing.set(Some(instance));
    }
    Ok(called)
}

#[inline(always)]
fn parts<'a>(call: &'a Call<'_>) -> Guarded<(&'a Object, &'a [Object])> {
    call.parts().ok_or(miss!(CALL))
}

/// CPython: Python/bytecodes.c:4056 _GUARD_CALLABLE_TYPE_1
#[inline(always)]
fn guard_class<T: Payload + ?Sized>(callable: &Object, null: Option<&Object>) -> Guarded<()> {
    require!(null.is_none() && callable.is(T::builtin_type().get()), _GUARD_CALLABLE);
    Ok(())
}

/// CPython: Python/bytecodes.c:4061 _CALL_TYPE_1
#[op(CALL_TYPE_1: callable, null, arg -- result)]
fn call_type_1(callable: &Object, null: Option<&Object>, arg: &Object) -> Guarded<Ref<Type>> {
    guard_class::<Type>(callable, null)?;
    Ok(arg.ty())
}

/// CPython: Python/bytecodes.c:4086 _CALL_STR_1
#[op(CALL_STR_1: callable, null, arg -- result)]
fn call_str_1(callable: &Object, null: Option<&Object>, arg: &Object) -> Guarded<Returned> {
    guard_class::<Str>(callable, null)?;
    returned(arg.str())
}

/// CPython: Python/bytecodes.c:4114 _CALL_TUPLE_1
#[op(CALL_TUPLE_1: callable, null, arg -- result)]
fn call_tuple_1(callable: &Object, null: Option<&Object>, arg: &Object) -> Guarded<Returned> {
    guard_class::<Tuple>(callable, null)?;
    returned(sequence::tuple(arg))
}

/// CPython: Python/bytecodes.c:4203 _CALL_BUILTIN_CLASS
#[op(CALL_BUILTIN_CLASS: callable, self_or_null, args[oparg] -- result)]
fn call_builtin_class(call: Call<'_>) -> Guarded<Returned> {
    let (callable, args) = parts(&call)?;
    let construct = callable.downcast::<Type>().and_then(|class| class.slots.tp_vectorcall.get());
    returned(construct.ok_or(miss!(_CALL_BUILTIN_CLASS))?(callable, Args::new(args)))
}

/// CPython: Python/bytecodes.c:4354 _CALL_LEN
#[op(CALL_LEN: callable, null, arg -- result)]
fn call_len(callable: &Object, null: Option<&Object>, arg: &Object) -> Guarded<PyResult<Object>> {
    require!(null.is_none() && ceval::is_builtin::<builtin_len>(callable), _GUARD_CALLABLE_LEN);
    Ok(arg.length().map(Object::from))
}

/// CPython: Python/bytecodes.c:4374 CALL_ISINSTANCE
#[op(CALL_ISINSTANCE: callable, self_or_null, args[oparg] -- result)]
fn call_isinstance(call: Call<'_>) -> Guarded<PyResult<bool>> {
    match parts(&call)? {
        (callable, [object, class]) if ceval::is_builtin::<builtin_isinstance>(callable) => {
            Ok(object.isinstance(class))
        }
        _ => Err(miss!(CALL_ISINSTANCE)),
    }
}

/// Pushes no `None`, and skips the `POP_TOP` that would drop it.
///
/// CPython: Python/bytecodes.c:4400 CALL_LIST_APPEND
#[op(CALL_LIST_APPEND: callable, list, item --)]
fn call_list_append(callable: &Object, list: Option<&Object>, item: &Object) -> Guarded<Flow<()>> {
    require!(specialize::is_list_append(callable), CALL_LIST_APPEND);
    let list = list.and_then(Object::downcast::<List>).ok_or(miss!(CALL_LIST_APPEND))?;
    // If memory runs out, the general instruction raises the error.
    require!(list.try_append(item.clone()).is_ok(), CALL_LIST_APPEND);
    Ok(Flow::Jump(1))
}

/// A built-in, what it is bound to, and its other arguments.
type Native<'a> = (&'static MethodDef, &'a Object, &'a [Object]);

#[inline(always)]
fn builtin<'a>(call: &'a Call<'_>) -> Guarded<Native<'a>> {
    let (callable, args) = parts(call)?;
    let function = exact::<BuiltinFunction>(callable)?;
    Ok((function.def, &function.receiver, args))
}

/// The receiver must be of the very type that defines the method.
#[inline(always)]
fn method_descriptor<'a>(call: &'a Call<'_>) -> Guarded<Native<'a>> {
    let (callable, args) = parts(call)?;
    let method = exact::<MethodDescriptor>(callable)?;
    let args = args.split_first().filter(|(receiver, _)| receiver.has_type(&method.common.owner));
    let (receiver, args) = args.ok_or(miss!(_GUARD_TYPE))?;
    Ok((method.def, receiver, args))
}

#[inline(always)]
fn with_one_argument((def, receiver, args): Native<'_>) -> Guarded<Returned> {
    match (def.convention, args) {
        (Convention::One(function), [arg]) => returned(function(receiver, arg)),
        _ => Err(miss!(METH_O)),
    }
}

#[inline(always)]
fn with_positional((def, receiver, args): Native<'_>) -> Guarded<Returned> {
    match def.convention {
        Convention::Fast(function) => returned(function(receiver, args)),
        _ => Err(miss!(METH_FASTCALL)),
    }
}

#[inline(always)]
fn with_no_keywords((def, receiver, args): Native<'_>) -> Guarded<Returned> {
    match def.convention {
        Convention::FastKeywords(function) => returned(function(receiver, Args::new(args))),
        _ => Err(miss!(METH_KEYWORDS)),
    }
}

/// CPython: Python/bytecodes.c:4233 _CALL_BUILTIN_O
#[op(CALL_BUILTIN_O: callable, self_or_null, args[oparg] -- result)]
fn call_builtin_o(call: Call<'_>) -> Guarded<Returned> {
    with_one_argument(builtin(&call)?)
}

/// CPython: Python/bytecodes.c:4268 _CALL_BUILTIN_FAST
#[op(CALL_BUILTIN_FAST: callable, self_or_null, args[oparg] -- result)]
fn call_builtin_fast(call: Call<'_>) -> Guarded<Returned> {
    with_positional(builtin(&call)?)
}

/// CPython: Python/bytecodes.c:4305 _CALL_BUILTIN_FAST_WITH_KEYWORDS
#[op(CALL_BUILTIN_FAST_WITH_KEYWORDS: callable, self_or_null, args[oparg] -- result)]
fn call_builtin_fast_with_keywords(call: Call<'_>) -> Guarded<Returned> {
    with_no_keywords(builtin(&call)?)
}

/// CPython: Python/bytecodes.c:4505 _CALL_METHOD_DESCRIPTOR_NOARGS
#[op(CALL_METHOD_DESCRIPTOR_NOARGS: callable, self_or_null, args[oparg] -- result)]
fn call_method_descriptor_noargs(call: Call<'_>) -> Guarded<Returned> {
    match method_descriptor(&call)? {
        (MethodDef { convention: Convention::NoArgs(function), .. }, receiver, []) => {
            returned(function(receiver))
        }
        _ => Err(miss!(METH_NOARGS)),
    }
}

/// CPython: Python/bytecodes.c:4424 _CALL_METHOD_DESCRIPTOR_O
#[op(CALL_METHOD_DESCRIPTOR_O: callable, self_or_null, args[oparg] -- result)]
fn call_method_descriptor_o(call: Call<'_>) -> Guarded<Returned> {
    with_one_argument(method_descriptor(&call)?)
}

/// CPython: Python/bytecodes.c:4543 _CALL_METHOD_DESCRIPTOR_FAST
#[op(CALL_METHOD_DESCRIPTOR_FAST: callable, self_or_null, args[oparg] -- result)]
fn call_method_descriptor_fast(call: Call<'_>) -> Guarded<Returned> {
    with_positional(method_descriptor(&call)?)
}

/// CPython: Python/bytecodes.c:4463 _CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS
#[op(CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS: callable, self_or_null, args[oparg] -- result)]
fn call_method_descriptor_fast_with_keywords(call: Call<'_>) -> Guarded<Returned> {
    with_no_keywords(method_descriptor(&call)?)
}
