//! Whether equal immutable values are one object. A literal, or an operation that computes a
//! value, may give a new object or any equal one. Merely passing an object on keeps its identity.

use super::{Variation, is_varied};
use crate::objects::codeobject::{ConstantSet, is_same_constant};
use crate::objects::complexobject::Complex;
use crate::objects::descrobject::MethodDescriptor;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::rangeobject::Range;
use crate::objects::setobject::FrozenSet;
use crate::objects::sliceobject::Slice;
use crate::prelude::*;
use crate::python::observer::{Observer, Step};
use crate::python::opcode::{BinaryOp, Opcode};

/// Python's `is`.
#[inline(always)]
pub fn are_identical(left: &Object, right: &Object) -> bool {
    left.is(right) || is_varied(Variation::SharedImmutables) && could_be_shared(left, right)
}

#[inline(never)]
fn could_be_shared(left: &Object, right: &Object) -> bool {
    is_immutable(left) && is_same_constant(left, right).unwrap_or(false)
}

/// Python's `id`.
pub fn identity(object: &Object) -> PyResult<usize> {
    static FIRST_SEEN: Global<RefCell<Option<ConstantSet>>> = Global::new(RefCell::new(None));
    if !is_varied(Variation::SharedImmutables) || !is_plain_value(object) {
        return Ok(object.address());
    }
    let first = FIRST_SEEN.borrow_mut().get_or_insert_default().get_or_insert(object.clone(), Ok);
    Ok(first?.address())
}

/// An immutable that refers to no other object.
fn is_atom(object: &Object) -> bool {
    object.is_exact::<Int>()
        || object.is_exact::<Str>()
        || object.is_exact::<Float>()
        || object.is_exact::<Bytes>()
        || object.is_exact::<Complex>()
}

fn is_immutable(object: &Object) -> bool {
    is_atom(object) || object.is_exact::<Tuple>() || object.is_exact::<FrozenSet>()
}

/// Whether the object can be hashed and kept without any effect on the program.
fn is_plain_value(object: &Object) -> bool {
    match object.downcast_exact::<Tuple>() {
        Some(tuple) => check_recursion("").is_ok() && tuple.iter().all(is_plain_value),
        None => is_immutable(object),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// The items of a constant tuple are literals too.
    Literal,
    Computed,
}

/// Replaces each literal and each computed value with a copy. That undoes every cache of the
/// runtime's, and none of them needs to know.
pub(super) struct Copier(Cell<Option<Origin>>);

impl Copier {
    pub(super) fn start() -> &'static Self {
        Box::leak(Box::new(Self(Cell::new(None))))
    }
}

impl Observer for Copier {
    fn before(&self, step: &Step<'_>) {
        self.0.set(origin_of_result(step));
    }

    /// If Python code has run inside the step, its own last step has taken the origin. The result
    /// may then be any object, and stays.
    fn substitute(&self, result: Option<&Object>) -> Option<Object> {
        let origin = self.0.take()?;
        copy(result?, origin)
    }
}

fn origin_of_result(step: &Step<'_>) -> Option<Origin> {
    use Opcode::*;
    let operand = |depth: usize| step.stack.iter().rev().nth(depth)?.as_ref();
    let computes_from = |object: &Object| is_atom(object) || object.is_exact::<Range>();
    let is_computed = match step.opcode.deoptimized() {
        LOAD_CONST | LOAD_SMALL_INT => return Some(Origin::Literal),
        // This one leaves its result in a variable.
        _ if step.opcode == BINARY_OP_INPLACE_ADD_UNICODE => false,
        BINARY_OP if operand(1)?.is_exact::<Tuple>() => {
            step.oparg != BinaryOp::Subscr as usize || operand(0)?.is_exact::<Slice>()
        }
        BINARY_OP => computes_from(operand(1)?),
        BINARY_SLICE => is_immutable(operand(2)?),
        UNARY_NEGATIVE | UNARY_INVERT | FORMAT_SIMPLE => is_atom(operand(0)?),
        BUILD_STRING | FORMAT_WITH_SPEC => true,
        CALL => computes_its_result(operand(step.oparg + 1)?, step.oparg),
        CALL_KW => computes_its_result(operand(step.oparg + 2)?, step.oparg),
        _ => false,
    };
    is_computed.then_some(Origin::Computed)
}

/// Whether a callable makes a value, as `len` does, and never hands on a stored one, as `max` does.
fn computes_its_result(callable: &Object, arguments: usize) -> bool {
    const ATOMS: [&str; 5] = ["int", "float", "complex", "str", "bytes"];
    const FUNCTIONS: [&str; 10] =
        ["abs", "bin", "chr", "format", "hex", "len", "ord", "pow", "repr", "round"];
    let is_one_of =
        |ty: &Type, names: &[&str]| ty.builtin.is_some() && names.contains(&&*ty.name());
    if let Some(ty) = callable.downcast::<Type>() {
        // `tuple(t)` is documented to be `t`.
        is_one_of(ty, &ATOMS)
            || is_one_of(ty, &["frozenset"])
            || is_one_of(ty, &["tuple"]) && arguments == 0
    } else if let Some(method) = callable.downcast::<MethodDescriptor>() {
        is_one_of(&method.common.owner, &ATOMS) || is_one_of(&method.common.owner, &["frozenset"])
    } else if let Some(function) = callable.downcast::<BuiltinFunction>() {
        let is_builtin = function.def.item.module_path.contains("bltinmodule");
        is_atom(&function.receiver) || is_builtin && FUNCTIONS.contains(&function.def.name)
    } else {
        false
    }
}

/// A new object with the value of an immutable one, unless that is new itself.
fn copy(value: &Object, origin: Origin) -> Option<Object> {
    if value.reference_count() == Some(1) || check_recursion("").is_err() {
        return None;
    }
    Some(if let Some(int) = value.downcast_exact::<Int>() {
        Ref::new(Int::clone(int)).into()
    } else if let Some(float) = value.downcast_exact::<Float>() {
        Float::new(float.0).into()
    } else if let Some(complex) = value.downcast_exact::<Complex>() {
        Ref::new(**complex).into()
    } else if let Some(text) = value.downcast_exact::<Str>() {
        text.new_copy(&value.ty()).ok()?.into()
    } else if let Some(bytes) = value.downcast_exact::<Bytes>() {
        Bytes::with_type(&value.ty(), bytes).ok()?.into()
    } else if let Some(tuple) = value.downcast_exact::<Tuple>() {
        let items = tuple.iter().cloned().map(|item| match origin {
            Origin::Literal => copy(&item, origin).unwrap_or(item),
            Origin::Computed => item,
        });
        Tuple::with_type(&value.ty(), &items.collect::<Vec<_>>()).into()
    } else {
        value.is_exact::<FrozenSet>().then(|| FrozenSet::from_iterable(value).ok())??.into()
    })
}
