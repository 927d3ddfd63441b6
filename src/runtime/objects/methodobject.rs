//! Built-in functions.

use crate::declare::MethodDef;
use crate::prelude::*;

#[derive(Trace)]
pub struct BuiltinFunction {
    pub def: &'static MethodDef,
    /// What the Rust function is given first; `None` for an unbound function.
    pub receiver: Object,
    pub is_bound: bool,
    pub module: Field<Option<Object>>,
}

impl BuiltinFunction {
    /// `PyCFunction_NewEx`, as in `BuiltinFunction::new(&callback::DEF, Some(state), None)`.
    pub fn new(
        def: &'static MethodDef,
        receiver: Option<Object>,
        module: Option<Object>,
    ) -> Ref<Self> {
        todo!()
    }
}

#[builtin_type(BuiltinFunction)]
pub static BUILTIN_FUNCTION_TYPE: BuiltinType = TypeSpec { name: "builtin_function_or_method" };
