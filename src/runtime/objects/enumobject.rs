//! `enumerate` and `reversed`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Enumerate;

#[derive(Trace)]
pub struct Reversed;

#[builtin_type(Enumerate)]
pub static ENUMERATE_TYPE: BuiltinType = TypeSpec { name: "enumerate" };

#[builtin_type(Reversed)]
pub static REVERSED_TYPE: BuiltinType = TypeSpec { name: "reversed" };
