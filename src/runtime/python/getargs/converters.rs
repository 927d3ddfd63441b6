//! From an argument to the Rust type of its parameter.

use super::Signature;
use crate::objects::unicodeobject::codecs::refuse_null_character;
use crate::prelude::*;

/// Says which argument is being converted, for errors.
#[derive(Clone, Copy)]
pub struct ArgName {
    pub(super) signature: &'static Signature,
    pub(super) index: usize,
}

impl ArgName {
    pub fn function(self) -> &'static str {
        self.signature.function
    }

    pub fn parameter(self) -> &'static str {
        self.signature.names[self.index]
    }

    /// What an error calls the argument.
    fn description(self) -> String {
        let Signature { names, positional_only, required, parse_tuple, variadic, .. } =
            *self.signature;
        if !parse_tuple && self.index >= positional_only {
            format!("argument '{}'", self.parameter())
        } else if !parse_tuple && !variadic && names.len() == 1 && required == 1 {
            "argument".into()
        } else {
            format!("argument {}", self.index + 1)
        }
    }

    /// Argument Clinic's error for a string that should have been one character or byte.
    #[cold]
    pub fn wrong_length(self, expected: &str, found: &str) -> PyErr {
        type_error!("{}(): {} must be {expected}, not {found}", self.function(), self.description())
    }

    /// The error for an argument that is not the `expected` kind of thing.
    ///
    /// CPython: Python/getargs.c:622 _PyArg_BadArgument
    #[cold]
    pub fn bad_argument(self, expected: &str, arg: &Object) -> PyErr {
        let argument = self.description();
        let function = self.signature.title("");
        let space = if function.is_empty() { "" } else { " " };
        let found = if arg.is_none() { "None".into() } else { arg.type_name() };
        type_error!("{function}{space}{argument} must be {expected:.50}, not {found:.50}")
    }
}

/// A converter, as Argument Clinic calls it.
pub trait FromArg<'a>: Sized {
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self>;
}

impl<'a, T: Payload + ?Sized> FromArg<'a> for &'a Ref<T> {
    #[inline]
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self> {
        arg.downcast().ok_or_else(|| name.bad_argument(T::builtin_type().spec.name, arg))
    }
}

impl<'a, T: Payload + ?Sized> FromArg<'a> for &'a T {
    #[inline]
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self> {
        Ok(<&Ref<T>>::from_arg(arg, name)?)
    }
}

/// Text for a C string: UTF-8 without a NUL.
impl<'a> FromArg<'a> for &'a str {
    fn from_arg(arg: &'a Object, name: ArgName) -> PyResult<Self> {
        let text = <&Str>::from_arg(arg, name)?;
        let utf8 = text.as_utf8()?;
        refuse_null_character(text).map(|()| utf8)
    }
}

/// The format unit `i`, whose errors are not those of clinic's `int`.
pub fn parse_int(arg: &Object) -> PyResult<i32> {
    let value = arg.to_i64()?;
    let beyond = if value > 0 { "greater than maximum" } else { "less than minimum" };
    i32::try_from(value).map_err(|_| error!(OverflowError, "signed integer is {beyond}"))
}

impl FromArg<'_> for i32 {
    #[inline]
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        if name.signature.parse_tuple { parse_int(arg) } else { arg.to_i32() }
    }
}

macro_rules! converters {
    ($($ty:ty => |$arg:ident| $value:expr;)*) => {$(
        impl<'a> FromArg<'a> for $ty {
            #[inline]
            fn from_arg($arg: &'a Object, _: ArgName) -> PyResult<Self> {
                $value
            }
        }
    )*};
}

converters! {
    &'a Object => |arg| Ok(arg);
    Object => |arg| Ok(arg.clone());
    bool => |arg| arg.is_true();
    i64 => |arg| arg.to_i64();
    isize => |arg| number::index(arg)?.to_isize();
    f64 => |arg| arg.to_f64();
}
