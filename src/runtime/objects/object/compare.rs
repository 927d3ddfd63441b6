//! Rich comparison.

use crate::prelude::*;
use crate::python::observer::{self, Attempt};

/// In the order of `Py_LT` to `Py_GE`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CompareOp {
    Lt,
    Le,
    Eq,
    Ne,
    Gt,
    Ge,
}

impl CompareOp {
    /// The operator of a `COMPARE_OP`, which is in the top three bits of its argument.
    #[inline(always)]
    pub fn from_oparg(oparg: usize) -> Option<Self> {
        [Self::Lt, Self::Le, Self::Eq, Self::Ne, Self::Gt, Self::Ge].get(oparg >> 5).copied()
    }

    /// C's `Py_RETURN_RICHCOMPARE`.
    #[inline(always)]
    pub fn apply<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Lt => left < right,
            Self::Le => left <= right,
            Self::Eq => left == right,
            Self::Ne => left != right,
            Self::Gt => left > right,
            Self::Ge => left >= right,
        }
    }

    /// Whether this is `==` or `!=`.
    #[inline]
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    /// The result of `==` or `!=`, given whether the operands are equal.
    #[inline]
    pub fn of_equality(self, equal: bool) -> Object {
        (equal == (self == Self::Eq)).into()
    }

    /// The operator that asks the same with its operands exchanged.
    ///
    /// CPython: Objects/object.c:1039 _Py_SwappedOp
    #[inline]
    pub fn swapped(self) -> Self {
        match self {
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Eq | Self::Ne => self,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
        }
    }

    /// CPython: Objects/object.c:1041 opstrings
    pub fn symbol(self) -> &'static str {
        ["<", "<=", "==", "!=", ">", ">="][self as usize]
    }
}

/// Asks the type of `this`. `None` if it has no answer.
#[inline]
fn ask(this: &Object, other: &Object, op: CompareOp) -> PyResult<Option<Object>> {
    let Some(compare) = this.ty().slots.tp_richcompare.get() else { return Ok(None) };
    if observer::is_watching() {
        observer::report(Attempt::Comparison { ty: &this.ty(), op });
    }
    compare(this, other, op).map(number::implemented)
}

/// Asks the left operand and then the right, unless the right is of a subclass. Failing both,
/// equality is identity.
///
/// CPython: Objects/object.c:1046 do_richcompare
fn do_richcompare(left: &Object, right: &Object, op: CompareOp) -> PyResult<Object> {
    let right_first = !right.has_type(&left.ty()) && right.type_check(&left.ty());
    if right_first && let Some(answer) = ask(right, left, op.swapped())? {
        return Ok(answer);
    }
    if let Some(answer) = ask(left, right, op)? {
        return Ok(answer);
    }
    if !right_first && let Some(answer) = ask(right, left, op.swapped())? {
        return Ok(answer);
    }
    if op.is_equality() {
        return Ok(op.of_equality(left.is(right)));
    }
    let (symbol, left, right) = (op.symbol(), left.type_name(), right.type_name());
    Err(type_error!(
        "'{symbol}' not supported between instances of '{left:.100}' and '{right:.100}'"
    ))
}

impl Object {
    /// CPython: Objects/object.c:1097 PyObject_RichCompare
    pub fn rich_compare(&self, other: &Object, op: CompareOp) -> PyResult<Object> {
        check_recursion(" in comparison")?;
        do_richcompare(self, other, op)
    }

    /// Takes an object to be equal to itself, without asking it.
    ///
    /// CPython: Objects/object.c:1119 PyObject_RichCompareBool
    pub fn rich_compare_bool(&self, other: &Object, op: CompareOp) -> PyResult<bool> {
        if self.is(other) && op.is_equality() {
            return Ok(op == CompareOp::Eq);
        }
        let small = |it: &Object| it.downcast_exact::<Int>()?.small();
        if let (Some(left), Some(right)) = (small(self), small(other)) {
            return Ok(op.apply(left, right));
        }
        self.rich_compare(other, op)?.is_true()
    }

    /// [`rich_compare_bool`](Self::rich_compare_bool) with `==`.
    #[inline]
    pub fn equals(&self, other: &Object) -> PyResult<bool> {
        if self.is(other) { Ok(true) } else { self.rich_compare_bool(other, CompareOp::Eq) }
    }
}
