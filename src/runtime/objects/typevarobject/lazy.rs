//! Bounds, constraints, defaults and the values of aliases, which syntax leaves unevaluated.

use super::{joined, type_repr};
use crate::prelude::*;
use crate::python::getargs::check_no_keywords;

/// A value that is given, or computed on first use, or absent.
#[derive(Trace, Default)]
pub struct Lazy {
    pub value: Field<Option<Object>>,
    pub evaluate: Field<Option<Object>>,
}

impl Lazy {
    pub fn given(value: Option<Object>) -> Self {
        Self { value: value.into(), evaluate: Field::default() }
    }

    pub fn deferred(evaluate: Option<&Object>) -> Self {
        Self { value: Field::default(), evaluate: evaluate.cloned().into() }
    }

    pub fn get(&self) -> PyResult<Option<Object>> {
        if !self.value.is_set()
            && let Some(evaluate) = self.evaluate.get()
        {
            self.value.set(Some(evaluate.call(&[])?));
        }
        Ok(self.value.get())
    }

    /// A function from a format of `annotationlib` to the value, or `None` if that is absent.
    pub fn evaluator(&self) -> Object {
        let constant = || self.value.get().map(|value| Ref::new(ConstEvaluator { value }).into());
        self.evaluate.get().or_else(constant).into()
    }
}

#[derive(Trace)]
struct ConstEvaluator {
    value: Object,
}

/// CPython: Objects/typevarobject.c:164 constevaluator_repr
#[slot]
fn constevaluator_repr(this: &ConstEvaluator) -> PyResult<Ref<Str>> {
    try_format!("<constevaluator {}>", this.value.repr()?)
}

/// CPython: Objects/typevarobject.c:171 constevaluator_call
#[slot]
fn constevaluator_call(this: &ConstEvaluator, args: Args<'_>) -> PyResult<Object> {
    const FORMAT_STRING: i32 = 4;
    check_no_keywords("constevaluator.__call__", args)?;
    let [format] = args.values else {
        let given = args.values.len();
        return Err(type_error!(
            "constevaluator.__call__() takes exactly 1 argument ({given} given)"
        ));
    };
    if format.to_i32()? != FORMAT_STRING {
        return Ok(this.value.clone());
    }
    Ok(match this.value.downcast::<Tuple>() {
        Some(types) => str_format!("({})", joined(", ", types.iter().map(type_repr))?).into(),
        None => type_repr(&this.value)?.into(),
    })
}

/// Stands in for an evaluation function where the value is known already.
///
/// CPython: Objects/typevarobject.c:253 constevaluator_spec
#[builtin_type(ConstEvaluator)]
pub static CONST_EVALUATOR_TYPE: BuiltinType = TypeSpec {
    name: "_typing._ConstEvaluator",
    basicsize: 24,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    signature: "()",
    tp_repr: constevaluator_repr,
    tp_call: constevaluator_call,
};
