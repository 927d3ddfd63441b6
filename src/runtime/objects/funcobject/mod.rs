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

#[derive(Trace)]
pub struct ClassMethod {
    pub callable: Field<Object>,
}
#[derive(Trace)]
pub struct StaticMethod {
    pub callable: Field<Object>,
}
impl ClassMethod {
    /// `PyClassMethod_New`.
    pub fn new(callable: Object) -> Ref<ClassMethod> {
        todo!()
    }
}
impl StaticMethod {
    /// `PyStaticMethod_New`.
    pub fn new(callable: Object) -> Ref<StaticMethod> {
        todo!()
    }
}
impl Function {
    /// `_PyFunction_FromConstructor`, for running module-level code.
    pub fn from_constructor(
        code: Ref<Code>,
        globals: Ref<Dict>,
        builtins: Object,
        closure: Option<Ref<Tuple>>,
    ) -> Ref<Function> {
        todo!()
    }
}
#[builtin_type(ClassMethod)]
pub static CLASSMETHOD_TYPE: BuiltinType = TypeSpec { name: "classmethod" };
#[builtin_type(StaticMethod)]
pub static STATICMETHOD_TYPE: BuiltinType = TypeSpec { name: "staticmethod" };
