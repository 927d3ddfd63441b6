//! Functions.

use crate::objects::codeobject::Code;
use crate::prelude::*;

#[derive(Trace)]
pub struct Function {
    pub code: Field<Ref<Code>>,
    pub globals: Ref<Dict>,
    pub builtins: Object,
    pub name: Field<Ref<Str>>,
    pub qualname: Field<Ref<Str>>,
    pub defaults: Field<Option<Ref<Tuple>>>,
    pub kwdefaults: Field<Option<Ref<Dict>>>,
    pub closure: Field<Option<Ref<Tuple>>>,
    pub doc: Field<Option<Object>>,
    pub module: Field<Option<Object>>,
    pub annotations: Field<Option<Object>>,
    pub annotate: Field<Option<Object>>,
    pub type_params: Field<Option<Object>>,
    /// The code's version, until the code or the defaults are replaced. Zero is no version.
    pub version: Cell<u32>,
}

impl Function {
    pub fn new(code: Ref<Code>, globals: Ref<Dict>) -> PyResult<Ref<Function>> {
        todo!()
    }
}

#[builtin_type(Function, tag = FUNCTION)]
pub static FUNCTION_TYPE: BuiltinType = TypeSpec { name: "function" };
