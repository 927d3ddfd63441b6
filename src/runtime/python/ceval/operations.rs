//! Operators, unpacking, slicing, awaiting and context managers.

use smallvec::SmallVec;

use crate::objects::genobject::{self, Generator, Kind};
use crate::objects::object::function_str;
use crate::prelude::*;
use crate::python::opcode::{BinaryOp, SpecialMethod};

/// CPython: Python/ceval.c:629 _PyEval_BinaryOps
pub fn binary_op(operator: BinaryOp, left: &Object, right: &Object) -> PyResult<Object> {
    match operator {
        BinaryOp::Add => number::add(left, right),
        BinaryOp::And => number::and(left, right),
        BinaryOp::FloorDivide => number::floor_divide(left, right),
        BinaryOp::Lshift => number::lshift(left, right),
        BinaryOp::MatrixMultiply => number::matrix_multiply(left, right),
        BinaryOp::Multiply => number::multiply(left, right),
        BinaryOp::Remainder => number::remainder(left, right),
        BinaryOp::Or => number::or(left, right),
        BinaryOp::Power => number::power(left, right, &none()),
        BinaryOp::Rshift => number::rshift(left, right),
        BinaryOp::Subtract => number::subtract(left, right),
        BinaryOp::TrueDivide => number::true_divide(left, right),
        BinaryOp::Xor => number::xor(left, right),
        BinaryOp::InplaceAdd => number::inplace_add(left, right),
        BinaryOp::InplaceAnd => number::inplace_and(left, right),
        BinaryOp::InplaceFloorDivide => number::inplace_floor_divide(left, right),
        BinaryOp::InplaceLshift => number::inplace_lshift(left, right),
        BinaryOp::InplaceMatrixMultiply => number::inplace_matrix_multiply(left, right),
        BinaryOp::InplaceMultiply => number::inplace_multiply(left, right),
        BinaryOp::InplaceRemainder => number::inplace_remainder(left, right),
        BinaryOp::InplaceOr => number::inplace_or(left, right),
        BinaryOp::InplacePower => number::inplace_power(left, right, &none()),
        BinaryOp::InplaceRshift => number::inplace_rshift(left, right),
        BinaryOp::InplaceSubtract => number::inplace_subtract(left, right),
        BinaryOp::InplaceTrueDivide => number::inplace_true_divide(left, right),
        BinaryOp::InplaceXor => number::inplace_xor(left, right),
        BinaryOp::Subscr => left.get_item(right),
    }
}

/// Whether the type has either of the slots that `iter()` can use.
pub(crate) fn looks_iterable(object: &Object) -> bool {
    object.ty().slots.tp_iter.get().is_some() || sequence::check(object)
}

pub(crate) type Items = SmallVec<[Object; 4]>;

/// Unpacks `before` items. With `after`, a list of the middle and that many more follow.
///
/// CPython: Python/ceval.c:2390 _PyEval_UnpackIterableStackRef
pub(crate) fn unpack_iterable(
    iterable: &Object,
    before: usize,
    after: Option<usize>,
) -> PyResult<Items> {
    let iterator = iterable.get_iter().map_err(|error| {
        if error.matches(&exc::TypeError) && !looks_iterable(iterable) {
            return type_error!("cannot unpack non-iterable {:.200} object", iterable.type_name());
        }
        error
    })?;
    let too_few = |got: usize| {
        let (bound, expected) = after.map_or(("", before), |after| ("at least ", before + after));
        value_error!("not enough values to unpack (expected {bound}{expected}, got {got})")
    };
    let mut items = Items::new();
    for got in 0..before {
        items.push(iterator.iter_next()?.ok_or_else(|| too_few(got))?);
    }
    let Some(after) = after else {
        return match iterator.iter_next()? {
            None => Ok(items),
            Some(_) => Err(too_many_values(iterable, before)),
        };
    };
    let middle = sequence::list(&iterator)?;
    let split = middle.len().checked_sub(after).ok_or_else(|| too_few(before + middle.len()))?;
    items.push(middle.to_object());
    items.extend(middle.items.borrow_mut().drain(split..));
    Ok(items)
}

fn too_many_values(iterable: &Object, expected: usize) -> PyErr {
    let is_sized =
        iterable.is_exact::<List>() || iterable.is_exact::<Tuple>() || iterable.is_exact::<Dict>();
    match is_sized.then(|| iterable.length()) {
        Some(Ok(got)) if got > expected => {
            value_error!("too many values to unpack (expected {expected}, got {got})")
        }
        _ => value_error!("too many values to unpack (expected {expected})"),
    }
}

/// Makes a tuple of what follows `*` in a call.
///
/// CPython: Python/ceval.c:3393 _Py_Check_ArgsIterable
pub(crate) fn star_arguments(callable: &Object, args: &Object) -> PyResult<Ref<Tuple>> {
    if !looks_iterable(args) {
        let (function, found) = (function_str(callable)?, args.type_name());
        return Err(type_error!(
            "{function} argument after * must be an iterable, not {found:.200}"
        ));
    }
    sequence::tuple(args)
}

/// Rewords the failure to merge what follows `**` in a call.
///
/// CPython: Python/ceval.c:3413 _PyEval_FormatKwargsError
#[cold]
pub(crate) fn kwargs_error(error: PyErr, callable: &Object, kwargs: &Object) -> PyResult<()> {
    if error.matches(&exc::AttributeError) {
        let (function, found) = (function_str(callable)?, kwargs.type_name());
        return Err(type_error!(
            "{function} argument after ** must be a mapping, not {found:.200}"
        ));
    }
    if error.matches(&exc::KeyError)
        && let [key] = &error.value().args.get()[..]
    {
        let (function, key) = (function_str(callable)?, key.str()?);
        return Err(type_error!("{function} got multiple values for keyword argument '{key}'"));
    }
    Err(error)
}

/// Converts a bound of a slice, clamping it. `None` for Python's `None`.
///
/// CPython: Python/ceval.c:3076 _PyEval_SliceIndex
#[inline]
pub fn slice_index(index: &Object) -> PyResult<Option<isize>> {
    if index.is_none() {
        return Ok(None);
    }
    clamped_index(index, "or None ").map(Some)
}

/// CPython: Python/ceval.c:3098 _PyEval_SliceIndexNotNone
pub fn slice_index_not_none(index: &Object) -> PyResult<isize> {
    clamped_index(index, "")
}

#[inline]
fn clamped_index(index: &Object, also: &str) -> PyResult<isize> {
    if let Some(small) = index.downcast::<Int>().and_then(|int| int.small()) {
        return Ok(small as isize);
    }
    if !number::has_index(index) {
        return Err(type_error!(
            "slice indices must be integers {also}or have an __index__ method"
        ));
    }
    number::as_isize(index, None)
}

/// CPython: Python/ceval.c:3565 _PyEval_GetANext
pub(crate) fn get_anext(iterator: &Object) -> PyResult<Object> {
    let Some(anext) = iterator.ty().slots.am_anext.get() else {
        let found = iterator.type_name();
        return Err(type_error!(
            "'async for' requires an iterator with __anext__ method, got {found:.100}"
        ));
    };
    let next = anext(iterator)?;
    if Generator::of_kind(iterator, Kind::AsyncGenerator).is_some() {
        return Ok(next);
    }
    genobject::get_awaitable_iter(&next).map_err(|cause| {
        let found = next.type_name();
        type_error!("'async for' received an invalid object from __anext__: {found:.100}")
            .with_cause(cause)
    })
}

/// `source` is 1 for the result of `__aenter__`, 2 for that of `__aexit__`, and otherwise 0.
///
/// CPython: Python/ceval.c:3644 _PyEval_GetAwaitable
pub(crate) fn get_awaitable(awaitable: &Object, source: usize) -> PyResult<Object> {
    let iterator = genobject::get_awaitable_iter(awaitable).map_err(|error| {
        // CPython: Python/ceval.c:3502 _PyEval_FormatAwaitableError
        let method = match (awaitable.ty().slots.am_await.get(), source) {
            (None, 1) => "__aenter__",
            (None, 2) => "__aexit__",
            _ => return error,
        };
        let found = awaitable.type_name();
        type_error!(
            "'async with' received an object from {method} that does not implement __await__: \
             {found:.100}"
        )
    })?;
    if Generator::of_kind(&iterator, Kind::Coroutine).is_some_and(|it| it.delegate().is_some()) {
        return Err(error!(RuntimeError, "coroutine is being awaited already"));
    }
    Ok(iterator)
}

impl SpecialMethod {
    /// CPython: Python/ceval.c:665 _Py_SpecialMethods
    pub fn name(self) -> &'static Ref<Str> {
        match self {
            Self::Enter => id!(__enter__),
            Self::Exit => id!(__exit__),
            Self::Aenter => id!(__aenter__),
            Self::Aexit => id!(__aexit__),
        }
    }

    /// The error for a context manager that lacks this method.
    ///
    /// CPython: Python/ceval.c:3711 _PyEval_SpecialMethodCanSuggest
    #[cold]
    pub(crate) fn missing_from(self, manager: &Object) -> PyResult<PyErr> {
        let (this, other, statement, methods) = match self {
            Self::Enter | Self::Exit => {
                ("", "asynchronous ", "async with", [Self::Aenter, Self::Aexit])
            }
            Self::Aenter | Self::Aexit => ("asynchronous ", "", "with", [Self::Enter, Self::Exit]),
        };
        let ty = manager.ty();
        let is_bindable = |found: Object| found.ty().slots.tp_descr_get.get().is_some();
        let hint = match methods.iter().all(|it| ty.lookup(it.name()).is_some_and(is_bindable)) {
            true => format!(
                " but it supports the {other}context manager protocol. \
                 Did you mean to use '{statement}'?"
            ),
            false => String::new(),
        };
        let (ty, name) = (ty.fully_qualified_name()?, self.name());
        Ok(type_error!(
            "'{ty}' object does not support the {this}context manager protocol \
             (missed {name} method){hint}"
        ))
    }
}
