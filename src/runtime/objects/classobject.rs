//! Bound methods.

use crate::prelude::*;

#[derive(Trace)]
pub struct Method {
    pub function: Object,
    pub receiver: Object,
}

impl Method {
    pub fn new(function: Object, receiver: Object) -> Ref<Method> {
        Ref::new(Self { function, receiver })
    }
}

#[builtin_type(Method, tag = METHOD)]
pub static METHOD_TYPE: BuiltinType = TypeSpec { name: "method" };
