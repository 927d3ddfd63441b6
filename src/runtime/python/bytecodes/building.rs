//! Displays and comprehensions, formatted strings, and functions.

use super::common::*;
use crate::objects::codeobject::Code;
use crate::objects::dictobject::OnDuplicate;
use crate::objects::funcobject::Function;
use crate::objects::interpolationobject::Interpolation;
use crate::objects::setobject::Set;
use crate::objects::sliceobject::Slice;
use crate::objects::templateobject::Template;
use crate::python::opcode::{Conversion, FunctionAttribute};

/// CPython: Python/bytecodes.c:1986 BUILD_TUPLE
#[op(BUILD_TUPLE: items[oparg] -- tuple)]
fn build_tuple(items: Window<'_>) -> Ref<Tuple> {
    Tuple::new(items.take())
}

/// CPython: Python/bytecodes.c:1995 BUILD_LIST
#[op(BUILD_LIST: items[oparg] -- list)]
fn build_list(items: Window<'_>) -> Ref<List> {
    List::new(items.take().collect())
}

/// CPython: Python/bytecodes.c:2033 BUILD_SET
#[op(BUILD_SET: items[oparg] -- set)]
fn build_set(items: Window<'_>) -> PyResult<Ref<Set>> {
    let set = Set::new();
    let mut items = items.take();
    let added = items.try_for_each(|item| set.add(item));
    // After an error, the rest are released before the set.
    items.for_each(drop);
    added.map(|()| set)
}

/// CPython: Python/bytecodes.c:2061 BUILD_MAP
#[op(BUILD_MAP: items[oparg * 2] -- dict)]
fn build_map(items: &[Object]) -> PyResult<Ref<Dict>> {
    Dict::from_pairs(items.as_chunks().0.iter().map(|[key, value]| (key, value)))
}

/// CPython: Python/bytecodes.c:5004 BUILD_SLICE
#[op(BUILD_SLICE: bounds[oparg] -- slice)]
fn build_slice(bounds: Window<'_>) -> Ref<Slice> {
    let mut bounds = bounds.take();
    let mut next = || bounds.next().unwrap_or_else(none);
    Slice::new(next(), next(), next())
}

/// CPython: Python/bytecodes.c:1052 LIST_APPEND
#[op(LIST_APPEND: list, unused[oparg - 1], item -- list, unused[oparg - 1])]
fn list_append(list: &Ref<List>, item: Object) -> PyResult<()> {
    list.try_append(item)
}

/// CPython: Python/bytecodes.c:1058 SET_ADD
#[op(SET_ADD: set, unused[oparg - 1], item -- set, unused[oparg - 1])]
fn set_add(set: &Ref<Set>, item: Object) -> PyResult<()> {
    set.add(item)
}

/// CPython: Python/bytecodes.c:2136 MAP_ADD
#[op(MAP_ADD: dict, unused[oparg - 1], key, value -- dict, unused[oparg - 1])]
fn map_add(dict: &Ref<Dict>, key: Object, value: Object) -> PyResult<()> {
    dict.set(key, value)
}

/// CPython: Python/bytecodes.c:2004 LIST_EXTEND
#[op(LIST_EXTEND: list, unused[oparg - 1], iterable -- list, unused[oparg - 1])]
fn list_extend(list: &Ref<List>, iterable: &Object) -> PyResult<()> {
    match list.extend(iterable) {
        Err(error) if error.matches(&exc::TypeError) && !ceval::looks_iterable(iterable) => {
            Err(type_error!("Value after * must be an iterable, not {:.200}", iterable.type_name()))
        }
        result => result,
    }
}

/// CPython: Python/bytecodes.c:2026 SET_UPDATE
#[op(SET_UPDATE: set, unused[oparg - 1], iterable -- set, unused[oparg - 1])]
fn set_update(set: &Ref<Set>, iterable: &Object) -> PyResult<()> {
    set.update(iterable)
}

/// CPython: Python/bytecodes.c:2104 DICT_UPDATE
#[op(DICT_UPDATE: dict, unused[oparg - 1], update -- dict, unused[oparg - 1])]
fn dict_update(dict: &Ref<Dict>, update: &Object) -> PyResult<()> {
    match dict.update(update) {
        Err(error) if error.matches(&exc::AttributeError) => {
            Err(type_error!("'{:.200}' object is not a mapping", update.type_name()))
        }
        result => result,
    }
}

/// Adds a `**` argument to the keywords of a call, none of which it may repeat.
///
/// CPython: Python/bytecodes.c:2122 DICT_MERGE
#[op(DICT_MERGE:
    callable, null, args, dict, unused[oparg - 1], update
    -- callable, null, args, dict, unused[oparg - 1])]
fn dict_merge(callable: &Object, dict: &Ref<Dict>, update: &Object) -> PyResult<()> {
    let merged = dict.merge(update, OnDuplicate::Raise);
    merged.or_else(|error| ceval::kwargs_error(error, callable, update))
}

/// CPython: Python/bytecodes.c:5014 CONVERT_VALUE
#[op(CONVERT_VALUE: value -- text)]
fn convert_value(oparg: usize, value: &Object) -> PyResult<Ref<Str>> {
    match Conversion::from_oparg(oparg).ok_or_else(malformed)? {
        Conversion::Str => value.str(),
        Conversion::Repr => value.repr(),
        Conversion::Ascii => value.ascii(),
    }
}

/// CPython: Python/bytecodes.c:5024 FORMAT_SIMPLE
#[op(FORMAT_SIMPLE: value -- text)]
fn format_simple(value: &Object) -> PyResult<Ref<Str>> {
    value.downcast_exact().cloned().map_or_else(|| value.format(None), Ok)
}

/// CPython: Python/bytecodes.c:5040 FORMAT_WITH_SPEC
#[op(FORMAT_WITH_SPEC: value, spec -- text)]
fn format_with_spec(value: &Object, spec: &Object) -> PyResult<Ref<Str>> {
    let Some(spec) = spec.downcast() else {
        let found = spec.type_name();
        return Err(error!(SystemError, "Format specifier must be a string, not {found:.200}"));
    };
    value.format(Some(spec))
}

/// CPython: Python/bytecodes.c:1939 BUILD_STRING
#[op(BUILD_STRING: pieces[oparg] -- text)]
fn build_string(pieces: &[Object]) -> PyResult<Ref<Str>> {
    Str::empty().join(pieces)
}

/// The argument's bits from the third up are the conversion.
///
/// CPython: Python/bytecodes.c:1952 BUILD_INTERPOLATION
#[op(BUILD_INTERPOLATION: value, expression, spec[oparg & 1] -- interpolation)]
fn build_interpolation(
    oparg: usize,
    value: &Object,
    expression: &Object,
    spec: &[Object],
) -> PyResult<Ref<Interpolation>> {
    let spec = spec.first().cloned().unwrap_or_else(|| Str::empty().into());
    Interpolation::build(value.clone(), expression.clone(), oparg >> 2, spec)
}

/// CPython: Python/bytecodes.c:1976 BUILD_TEMPLATE
#[op(BUILD_TEMPLATE: strings, interpolations -- template)]
fn build_template(strings: Ref<Tuple>, interpolations: Ref<Tuple>) -> Ref<Template> {
    Template::build(strings, interpolations)
}

/// CPython: Python/bytecodes.c:4947 MAKE_FUNCTION
#[op(MAKE_FUNCTION: code -- function)]
fn make_function(frame: &FrameRef, code: Ref<Code>) -> PyResult<Ref<Function>> {
    Function::new(code, frame.globals().clone())
}

/// CPython: Python/bytecodes.c:4961 SET_FUNCTION_ATTRIBUTE
#[op(SET_FUNCTION_ATTRIBUTE: value, function -- completed)]
fn set_function_attribute(
    oparg: usize,
    value: Object,
    function: Ref<Function>,
) -> PyResult<Ref<Function>> {
    match FunctionAttribute::from_oparg(oparg).ok_or_else(malformed)? {
        FunctionAttribute::Defaults => function.defaults.set(value.into_downcast().ok()),
        FunctionAttribute::Kwdefaults => function.kwdefaults.set(value.into_downcast().ok()),
        FunctionAttribute::Closure => function.closure.set(value.into_downcast().ok()),
        FunctionAttribute::Annotations => function.annotations.set(Some(value)),
        FunctionAttribute::Annotate => {
            if let Some(annotate) = value.downcast::<Function>() {
                annotate.qualname.set(str_format!("{}.__annotate__", function.qualname.get()));
            }
            function.annotate.set(Some(value));
        }
    }
    Ok(function)
}
