//! Converts the strings and the constants of a syntax tree to objects, and back.

use std::rc::Rc;

use pyspec_parser::ast::{Constant, Identifier, Text};

use crate::objects::complexobject::Complex;
use crate::prelude::*;

pub fn text_to_str(text: &Text) -> Ref<Str> {
    match text.as_str() {
        Some(text) => Str::new(text),
        None => Str::from_code_points(&text.code_points().collect::<Vec<_>>()),
    }
}

/// The interned string for a name.
pub fn identifier_to_str(name: &Identifier) -> Ref<Str> {
    match name.as_bytes() {
        ascii if ascii.is_ascii() => Str::interned_latin1(ascii),
        _ => text_to_str(name).intern(),
    }
}

pub fn text_from_str(text: &Str) -> Text {
    text.as_ascii().map_or_else(|| text.code_points().collect(), Text::from)
}

pub fn constant_to_object(constant: &Constant) -> Object {
    match constant {
        Constant::None => none(),
        Constant::Ellipsis => ellipsis(),
        Constant::Bool(value) => (*value).into(),
        Constant::Int(value) => {
            i64::try_from(value).map_or_else(|_| Int::from_big(value.clone()), Int::new).into()
        }
        Constant::Float(value) => (*value).into(),
        Constant::Complex { real, imag } => Complex::new(*real, *imag).into(),
        Constant::Str(text) => text_to_str(text).into(),
        Constant::Bytes(bytes) => Bytes::new(bytes).into(),
        Constant::Foreign(object) => object
            .downcast_ref::<Object>()
            .expect("only the runtime makes foreign constants")
            .clone(),
    }
}

/// Whatever no literal can make becomes a `Constant::Foreign` that holds an `Object`.
pub fn constant_from_object(object: &Object) -> Constant {
    if object.is_none() {
        Constant::None
    } else if object.is(&ellipsis()) {
        Constant::Ellipsis
    } else if let Some(value) = object.as_bool() {
        Constant::Bool(value)
    } else if let Some(value) = object.downcast_exact::<Int>() {
        Constant::Int(value.as_big().into_owned())
    } else if let Some(value) = object.downcast_exact::<Float>() {
        Constant::Float(value.0)
    } else if let Some(value) = object.downcast_exact::<Complex>() {
        Constant::Complex { real: value.real, imag: value.imag }
    } else if let Some(text) = object.downcast_exact::<Str>() {
        Constant::Str(text_from_str(text))
    } else if let Some(bytes) = object.downcast_exact::<Bytes>() {
        Constant::Bytes(bytes[..].into())
    } else {
        Constant::Foreign(Rc::new(object.clone()))
    }
}
