//! `string.templatelib.Interpolation`: one replacement field of a t-string.

use crate::objects::genericaliasobject::class_getitem;
use crate::prelude::*;

#[derive(Trace)]
pub struct Interpolation {
    pub value: Object,
    expression: Object,
    conversion: Object,
    format_spec: Object,
}

impl Interpolation {
    /// `conversion` is as in an instruction: none, `!s`, `!r` or `!a`, counted from zero.
    ///
    /// CPython: Objects/interpolationobject.c:189 _PyInterpolation_Build
    pub fn build(
        value: Object,
        expression: Object,
        conversion: usize,
        format_spec: Object,
    ) -> PyResult<Ref<Interpolation>> {
        let Some(&conversion) = [None, Some("s"), Some("r"), Some("a")].get(conversion) else {
            return Err(error!(SystemError, "{BAD_CONVERSION}"));
        };
        Ok(Ref::new(Self { value, expression, conversion: conversion.into(), format_spec }))
    }

    fn parts(&self) -> Object {
        (&self.value, &self.expression, &self.conversion, &self.format_spec).into()
    }
}

const BAD_CONVERSION: &str = "Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'";

struct Conversion<'a>(&'a Object);

impl<'a> FromArg<'a> for Conversion<'a> {
    /// CPython: Objects/interpolationobject.c:9 _conversion_converter
    fn from_arg(arg: &'a Object, _: ArgName) -> PyResult<Self> {
        match arg.downcast::<Str>().map(|text| text.as_ascii()) {
            Some(Some("s" | "r" | "a")) => Ok(Self(arg)),
            Some(_) => Err(value_error!("{BAD_CONVERSION}")),
            None => {
                let found = arg.ty().fully_qualified_name()?;
                Err(type_error!("Interpolation() argument 'conversion' must be str, not {found}"))
            }
        }
    }
}

/// CPython: Objects/interpolationobject.c:63 interpolation_new_impl
#[clinic(
    Interpolation(cls, value, expression="", conversion=None, format_spec=""),
    new = INTERPOLATION_TYPE,
    signature = None
)]
fn interpolation_new(
    _cls: &Object,
    value: Object,
    expression: &Ref<Str>,
    conversion: Option<Conversion<'_>>,
    format_spec: &Ref<Str>,
) -> Ref<Interpolation> {
    Ref::new(Interpolation {
        value,
        expression: expression.into(),
        conversion: conversion.map(|conversion| conversion.0).into(),
        format_spec: format_spec.into(),
    })
}

/// CPython: Objects/interpolationobject.c:112 interpolation_repr
#[slot]
fn interpolation_repr(this: &Interpolation) -> PyResult<Ref<Str>> {
    try_format!("Interpolation{}", this.parts().repr()?)
}

/// __reduce__() -> (cls, state)
///
/// CPython: Objects/interpolationobject.c:129 interpolation_reduce
#[clinic(__reduce__(self))]
fn interpolation_reduce(this: &Ref<Interpolation>) -> (Ref<Type>, Object) {
    (this.ty(), this.parts())
}

/// CPython: Objects/interpolationobject.c:164 _PyInterpolation_InitTypes
fn add_match_args(_ty: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.set(id!(__match_args__), ("value", "expression", "conversion", "format_spec"))
}

/// A value in a t-string, with the source text, conversion and format that were written for it.
///
/// CPython: Objects/interpolationobject.c:145 _PyInterpolation_Type
#[builtin_type(Interpolation)]
pub static INTERPOLATION_TYPE: BuiltinType = TypeSpec {
    name: "string.templatelib.Interpolation",
    basicsize: 48,
    flags: HAVE_GC,
    tp_repr: interpolation_repr,
    tp_new: interpolation_new,
    methods: [interpolation_reduce, class_getitem],
    members: [
        readonly("value", value, "What the expression gave."),
        readonly("expression", expression, "Its source."),
        readonly("conversion", conversion, "The letter after `!`, or None."),
        readonly("format_spec", format_spec, "The text after `:`."),
    ],
    populate: add_match_args,
};
