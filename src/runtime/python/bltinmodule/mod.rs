//! The `builtins` module.
//!
//! This file holds the functions that hand over to one protocol, and the table of all of them.
//! Start-up adds the exceptions and `open`, and `site` adds `help`, `exit` and their like.

mod build_class;
mod console;
mod evaluate;
mod iterators;
mod reductions;

pub use build_class::builtin_build_class;
pub use iterators::{FILTER_TYPE, MAP_TYPE, ZIP_TYPE};
pub use reductions::{builtin_all, builtin_any};

use self::console::{builtin_input, builtin_print};
use self::evaluate::{builtin_compile, builtin_eval, builtin_exec};
use self::reductions::{builtin_max, builtin_min, builtin_sorted, builtin_sum};
use crate::objects::bytearrayobject::{BYTEARRAY_TYPE, ByteArray};
use crate::objects::object::{FoundMethod, attribute_name};
use crate::objects::{
    boolobject, bytesobject, complexobject, descrobject, dictobject, enumobject, floatobject,
    funcobject, iterobject, listobject, longobject, memoryobject, rangeobject, setobject,
    sliceobject, tupleobject, typeobject, unicodeobject,
};
use crate::prelude::*;
use crate::python::choices;
use crate::python::errors::Catch;
use crate::python::{ceval, import, initconfig, sysmodule};

/// Does the work of an `import` statement. Programs should call `importlib.import_module`.
///
/// The result is the top-level package, unless `fromlist` has any names: then it is the named
/// module itself. A positive `level` counts packages upwards from the one that `globals` belongs
/// to. `locals` is ignored.
///
/// CPython: Python/bltinmodule.c:282 builtin___import___impl
#[clinic(
    __import__(name, globals=?, locals=?, fromlist=?, level=0),
    signature = "($module, /, name, globals=None, locals=None, fromlist=(), level=0)"
)]
pub fn builtin_import(
    name: &Object,
    globals: Option<&Object>,
    _locals: Option<&Object>,
    fromlist: Option<&Object>,
    level: i32,
) -> PyResult<Object> {
    import::import_module_level(name, globals, fromlist, level)
}

/// Gives the magnitude of a number.
///
/// CPython: Python/bltinmodule.c:301 builtin_abs
#[clinic(abs(x, /))]
fn builtin_abs(x: &Object) -> PyResult<Object> {
    number::absolute(x)
}

/// Gives `repr(obj)` with an escape for each character outside ASCII.
///
/// CPython: Python/bltinmodule.c:420 builtin_ascii
#[clinic(ascii(obj, /))]
fn builtin_ascii(obj: &Object) -> PyResult<Ref<Str>> {
    obj.ascii()
}

/// Writes an integer in base two, as a literal.
///
/// ```pycon
/// >>> bin(-37)
/// '-0b100101'
/// ```
///
/// CPython: Python/bltinmodule.c:440 builtin_bin
#[clinic(bin(number, /))]
fn builtin_bin(number: &Object) -> PyResult<Ref<Str>> {
    number::to_base(number, 2)
}

/// Says whether the object's type lets it be called.
///
/// CPython: Python/bltinmodule.c:460 builtin_callable
#[clinic(callable(obj, /))]
fn builtin_callable(obj: &Object) -> bool {
    obj.is_callable()
}

/// Passes all its arguments to `sys.breakpointhook`, which by default starts the debugger.
///
/// CPython: Python/bltinmodule.c:467 builtin_breakpoint
#[clinic(breakpoint(..), signature = "($module, /, *args, **kws)")]
fn builtin_breakpoint(args: Args<'_>) -> PyResult<Object> {
    let hook = sysmodule::get_required_attr(id!(breakpointhook))?;
    sysmodule::audit("builtins.breakpoint", || (&hook,))?;
    hook.vectorcall(args)
}

/// Formats a value by its type's `__format__`. An empty specification usually gives `str(value)`.
///
/// CPython: Python/bltinmodule.c:706 builtin_format_impl
#[clinic(format(value, format_spec="", /))]
fn builtin_format(value: &Object, format_spec: Option<&Ref<Str>>) -> PyResult<Ref<Str>> {
    value.format(format_spec)
}

/// Gives the string of the one character with code point `i`, from 0 to 0x10ffff.
///
/// CPython: Python/bltinmodule.c:722 builtin_chr
#[clinic(chr(i, /))]
fn builtin_chr(i: &Object) -> PyResult<Ref<Str>> {
    Str::from_ordinal(number::index(i)?.saturating_i64())
}

/// dir([object]) -> list of strings
///
/// Sorts the names that the object's `__dir__` gives, or else those of the current scope.
///
/// CPython: Python/bltinmodule.c:900 builtin_dir
#[clinic(dir(object=?, /), varargs, signature = None)]
fn builtin_dir(object: Option<&Object>) -> PyResult<Ref<List>> {
    if let Some(object) = object {
        return object.dir();
    }
    let names = mapping::keys(&ceval::get_frame_locals()?)?;
    names.sort().map(|()| names)
}

/// Gives the quotient, rounded down, together with the remainder.
///
/// CPython: Python/bltinmodule.c:934 builtin_divmod_impl
#[clinic(divmod(x, y, /))]
fn builtin_divmod(x: &Object, y: &Object) -> PyResult<Object> {
    number::divmod(x, y)
}

/// getattr(object, name[, default]) -> value
///
/// Reads the attribute that a string names. A default takes the place of an AttributeError.
///
/// CPython: Python/bltinmodule.c:1231 builtin_getattr
#[clinic(getattr(object, name, default=?, /), signature = None)]
fn builtin_getattr(object: &Object, name: &Object, default: Option<&Object>) -> PyResult<Object> {
    let name = attribute_name(name)?;
    match default {
        Some(default) => Ok(object.get_optional_attr(name)?.unwrap_or_else(|| default.clone())),
        None => object.get_attr(name),
    }
}

/// Gives the very dictionary that holds the caller's global variables.
///
/// CPython: Python/bltinmodule.c:1272 builtin_globals_impl
#[clinic(globals())]
fn builtin_globals() -> Option<Ref<Dict>> {
    ceval::get_globals()
}

/// Says whether the attribute can be read without an AttributeError.
///
/// CPython: Python/bltinmodule.c:1306 builtin_hasattr_impl
#[clinic(hasattr(obj, name, /))]
fn builtin_hasattr(obj: &Object, name: &Object) -> PyResult<bool> {
    obj.has_attr(attribute_name(name)?)
}

/// Gives a number that no other object has for as long as this one lives.
///
/// CPython: Python/bltinmodule.c:1340 builtin_id_impl
#[clinic(id(obj, /))]
fn builtin_id(obj: &Object) -> PyResult<usize> {
    let identity = choices::identity(obj)?;
    sysmodule::audit("builtins.id", || (identity,))?;
    Ok(identity)
}

/// next(iterator[, default])
///
/// Advances an iterator. At its end the result is the default, or else StopIteration is raised.
///
/// CPython: Python/bltinmodule.c:1677 builtin_next
#[clinic(next(iterator, default=?, /), signature = None)]
fn builtin_next(iterator: &Object, default: Option<&Object>) -> PyResult<Object> {
    if !iterator.is_iterator() {
        return Err(iterators::not_an_iterator(iterator));
    }
    let item = iterators::advance(iterator);
    match default {
        Some(default) => {
            Ok(item.catch(&exc::StopIteration)?.flatten().unwrap_or_else(|| default.clone()))
        }
        None => item?.ok_or_else(|| PyErr::from_type(&exc::StopIteration)),
    }
}

/// Assigns to the attribute that a string names.
///
/// CPython: Python/bltinmodule.c:1732 builtin_setattr_impl
#[clinic(setattr(obj, name, value, /))]
fn builtin_setattr(obj: &Object, name: &Object, value: &Object) -> PyResult<()> {
    obj.set_attr(attribute_name(name)?, value)
}

/// Deletes the attribute that a string names.
///
/// CPython: Python/bltinmodule.c:1755 builtin_delattr_impl
#[clinic(delattr(obj, name, /))]
fn builtin_delattr(obj: &Object, name: &Object) -> PyResult<()> {
    obj.del_attr(attribute_name(name)?)
}

/// Gives the integer by which sets and dictionaries file an object. Equal objects share it.
///
/// CPython: Python/bltinmodule.c:1780 builtin_hash
#[clinic(hash(obj, /))]
fn builtin_hash(obj: &Object) -> PyResult<Hash> {
    obj.hash()
}

/// Writes an integer in base sixteen, as a literal.
///
/// ```pycon
/// >>> hex(48879)
/// '0xbeef'
/// ```
///
/// CPython: Python/bltinmodule.c:1805 builtin_hex
#[clinic(hex(number, /))]
fn builtin_hex(number: &Object) -> PyResult<Ref<Str>> {
    number::to_base(number, 16)
}

/// iter(iterable) -> iterator
/// iter(callable, sentinel) -> iterator
///
/// Starts an iteration: over an object, or over the results of calls until one equals `sentinel`.
///
/// CPython: Python/bltinmodule.c:1814 builtin_iter
#[clinic(iter(object, sentinel=?, /), signature = None)]
fn builtin_iter(object: &Object, sentinel: Option<&Object>) -> PyResult<Object> {
    match sentinel {
        None => object.get_iter(),
        Some(sentinel) if object.is_callable() => Ok(iterobject::call_iter_new(object, sentinel)),
        Some(_) => Err(type_error!("iter(v, w): v must be callable")),
    }
}

/// Starts an asynchronous iteration.
///
/// CPython: Python/bltinmodule.c:1852 builtin_aiter
#[clinic(aiter(async_iterable, /))]
fn builtin_aiter(async_iterable: &Object) -> PyResult<Object> {
    async_iterable.get_aiter()
}

/// Gives an awaitable for the next item of an asynchronous iterator, or for `default` at its end.
///
/// CPython: Python/bltinmodule.c:1874 builtin_anext_impl
#[clinic(anext(aiterator, default=?, /))]
fn builtin_anext(aiterator: &Object, default: Option<&Object>) -> PyResult<Object> {
    let Some(anext) = aiterator.ty().slots.am_anext.get() else {
        return Err(type_error!(
            "'{:.200}' object is not an async iterator",
            aiterator.type_name()
        ));
    };
    let awaitable = anext(aiterator)?;
    Ok(match default {
        Some(default) => iterobject::anext_awaitable_new(&awaitable, default),
        None => awaitable,
    })
}

/// Counts the items of a container.
///
/// CPython: Python/bltinmodule.c:1914 builtin_len
#[clinic(len(obj, /))]
pub fn builtin_len(obj: &Object) -> PyResult<usize> {
    obj.length()
}

/// Gives the variables of the current scope. In a function, the result is a snapshot.
///
/// CPython: Python/bltinmodule.c:1940 builtin_locals_impl
#[clinic(locals())]
fn builtin_locals() -> PyResult<Option<Object>> {
    ceval::current_frame().map(|_| ceval::get_frame_locals()).transpose()
}

/// Writes an integer in base eight, as a literal.
///
/// ```pycon
/// >>> oct(493)
/// '0o755'
/// ```
///
/// CPython: Python/bltinmodule.c:2126 builtin_oct
#[clinic(oct(number, /))]
fn builtin_oct(number: &Object) -> PyResult<Ref<Str>> {
    number::to_base(number, 8)
}

/// Gives the code point of a lone character, or the value of a lone byte.
///
/// CPython: Python/bltinmodule.c:2149 builtin_ord
#[clinic(ord(character, /))]
fn builtin_ord(character: &Object) -> PyResult<u32> {
    let first_byte = |bytes: &[u8]| (bytes.len(), bytes.first().copied().map(u32::from));
    let (length, first) = if let Some(text) = character.downcast::<Str>() {
        (text.len(), (!text.is_empty()).then(|| text.char_at(0)))
    } else if let Some(bytes) = character.downcast::<Bytes>() {
        first_byte(bytes)
    } else if let Some(array) = character.downcast::<ByteArray>() {
        first_byte(&array.bytes())
    } else {
        let found = character.type_name();
        return Err(type_error!("ord() expected string of length 1, but {found:.200} found"));
    };
    let wrong = || type_error!("ord() expected a character, but string of length {length} found");
    first.filter(|_| length == 1).ok_or_else(wrong)
}

/// Raises `base` to the power `exp`, modulo `mod` if that is given.
///
/// CPython: Python/bltinmodule.c:2206 builtin_pow_impl
#[clinic(pow(base, exp, mod=None))]
fn builtin_pow(base: &Object, exponent: &Object, modulus: &Object) -> PyResult<Object> {
    number::power(base, exponent, modulus)
}

/// Describes an object for a programmer, often as an expression that would make it again.
///
/// CPython: Python/bltinmodule.c:2589 builtin_repr
#[clinic(repr(obj, /))]
fn builtin_repr(obj: &Object) -> PyResult<Ref<Str>> {
    obj.repr()
}

/// Rounds to an integer, or to `ndigits` decimal places in the number's own type.
///
/// CPython: Python/bltinmodule.c:2610 builtin_round_impl
#[clinic(round(number, ndigits=None))]
fn builtin_round(number: &Object, ndigits: Option<Object>) -> PyResult<Object> {
    match number.lookup_special_method(id!(__round__))? {
        Some(FoundMethod::Unbound(round)) => {
            round.call_prepend(number, Args::new(ndigits.as_slice()))
        }
        Some(FoundMethod::Attribute(round)) => round.call(ndigits.as_slice()),
        None => {
            Err(type_error!("type {:.100} doesn't define __round__ method", number.type_name()))
        }
    }
}

/// vars([object]) -> dictionary
///
/// Gives the object's `__dict__`, or else what `locals()` gives.
///
/// CPython: Python/bltinmodule.c:2693 builtin_vars
#[clinic(vars(object=?, /), varargs, signature = None)]
fn builtin_vars(object: Option<&Object>) -> PyResult<Object> {
    let Some(object) = object else { return ceval::get_frame_locals() };
    let dict = object.get_optional_attr(id!(__dict__))?;
    dict.ok_or_else(|| type_error!("vars() argument must have __dict__ attribute"))
}

/// Says whether an object belongs to a class, or to any in a tuple or a union of classes.
///
/// CPython: Python/bltinmodule.c:3043 builtin_isinstance_impl
#[clinic(isinstance(obj, class_or_tuple, /))]
pub fn builtin_isinstance(obj: &Object, class_or_tuple: &Object) -> PyResult<bool> {
    obj.isinstance(class_or_tuple)
}

/// Says whether a class is, or derives from, a class or any in a tuple or a union of classes.
///
/// CPython: Python/bltinmodule.c:3071 builtin_issubclass_impl
#[clinic(issubclass(derived, class_or_tuple, /), signature = "($module, cls, class_or_tuple, /)")]
fn builtin_issubclass(derived: &Object, class_or_tuple: &Object) -> PyResult<bool> {
    derived.issubclass(class_or_tuple)
}

static TYPES: &[&BuiltinType] = &[
    &boolobject::BOOL_TYPE,
    &memoryobject::MEMORYVIEW_TYPE,
    &BYTEARRAY_TYPE,
    &bytesobject::BYTES_TYPE,
    &funcobject::CLASSMETHOD_TYPE,
    &complexobject::COMPLEX_TYPE,
    &dictobject::DICT_TYPE,
    &enumobject::ENUMERATE_TYPE,
    &FILTER_TYPE,
    &floatobject::FLOAT_TYPE,
    &setobject::FROZENSET_TYPE,
    &descrobject::PROPERTY_TYPE,
    &longobject::INT_TYPE,
    &listobject::LIST_TYPE,
    &MAP_TYPE,
    &typeobject::OBJECT_TYPE,
    &rangeobject::RANGE_TYPE,
    &enumobject::REVERSED_TYPE,
    &setobject::SET_TYPE,
    &sliceobject::SLICE_TYPE,
    &funcobject::STATICMETHOD_TYPE,
    &unicodeobject::STR_TYPE,
    &typeobject::SUPER_TYPE,
    &tupleobject::TUPLE_TYPE,
    &typeobject::TYPE_TYPE,
    &ZIP_TYPE,
];

/// CPython: Python/bltinmodule.c:3434 _PyBuiltin_Init
fn builtins_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("None", none())?;
    module.add("Ellipsis", ellipsis())?;
    module.add("NotImplemented", not_implemented())?;
    module.add("False", false)?;
    module.add("True", true)?;
    TYPES.iter().try_for_each(|ty| module.add_type(ty))?;
    module.add("__debug__", initconfig::config().optimization_level == 0)
}

/// The names that every module can use without importing them.
///
/// Import it to reach one that a module has given another meaning.
///
/// CPython: Python/bltinmodule.c:3420 builtinsmodule
#[builtin_module]
#[rustfmt::skip]
pub static BUILTINS_MODULE: ModuleDef = ModuleDef {
    name: "builtins",
    methods: [
        builtin_build_class, builtin_import, builtin_abs, builtin_all, builtin_any, builtin_ascii,
        builtin_bin, builtin_breakpoint, builtin_callable, builtin_chr, builtin_compile,
        builtin_delattr, builtin_dir, builtin_divmod, builtin_eval, builtin_exec, builtin_format,
        builtin_getattr, builtin_globals, builtin_hasattr, builtin_hash, builtin_hex, builtin_id,
        builtin_input, builtin_isinstance, builtin_issubclass, builtin_iter, builtin_aiter,
        builtin_len, builtin_locals, builtin_max, builtin_min, builtin_next, builtin_anext,
        builtin_oct, builtin_ord, builtin_pow, builtin_print, builtin_repr, builtin_round,
        builtin_setattr, builtin_sorted, builtin_sum, builtin_vars,
    ],
    exec: builtins_exec,
};
