//! `complex`.

mod arithmetic;

pub use arithmetic::complex_pow;
use arithmetic::*;

use crate::prelude::*;
use crate::python::_warnings::warn;
use crate::python::formatter_unicode::format_complex;
use crate::python::pyhash::{IMAG, avoid_minus_one, hash_double};
use crate::python::pystrtod::{
    FloatFlags, parse_prefix, shortest, split_sign, trim_spaces, without_underscores,
};

/// Both the payload and C's plain `Py_complex`.
#[derive(Trace, Clone, Copy, PartialEq)]
pub struct Complex {
    pub real: f64,
    pub imag: f64,
}

pub const fn complex(real: f64, imag: f64) -> Complex {
    Complex { real, imag }
}

impl Complex {
    /// CPython: Objects/complexobject.c:433 PyComplex_FromDoubles
    pub fn new(real: f64, imag: f64) -> Ref<Complex> {
        Ref::new_leaf(Self { real, imag })
    }

    /// The value of an instance of `complex`.
    fn of(object: &Object) -> Option<Self> {
        object.downcast::<Self>().map(|value| **value)
    }

    /// Whether text shows only the imaginary part, which it does if the real part is +0.
    pub fn is_imaginary(self) -> bool {
        self.real == 0.0 && self.real.is_sign_positive()
    }
}

impl From<Complex> for Object {
    fn from(value: Complex) -> Self {
        Ref::new_leaf(value).into()
    }
}

/// Clinic's `Py_complex`.
impl FromArg<'_> for Complex {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        arg.to_complex()
    }
}

impl Object {
    /// The value of a complex number, or else of `__complex__`, `__float__` or `__index__`.
    ///
    /// CPython: Objects/complexobject.c:522 PyComplex_AsCComplex
    pub fn to_complex(&self) -> PyResult<Complex> {
        if let Some(value) = Complex::of(self) {
            return Ok(value);
        }
        try_complex_special_method(self)?.map_or_else(|| Ok(complex(self.to_f64()?, 0.0)), Ok)
    }
}

/// CPython: Objects/complexobject.c:489 try_complex_special_method
fn try_complex_special_method(object: &Object) -> PyResult<Option<Complex>> {
    let Some(method) = object.lookup_special(id!(__complex__))? else { return Ok(None) };
    Ok(Some(*number::check_conversion::<Complex>(method.call(&[])?, "__complex__", 200)?))
}

/// CPython: Objects/complexobject.c:558 complex_repr
#[slot]
fn complex_repr(this: &Complex) -> Ref<Str> {
    let plain = FloatFlags::empty();
    if this.is_imaginary() {
        return str_format!("{}j", shortest(this.imag, plain));
    }
    str_format!("({}{}j)", shortest(this.real, plain), shortest(this.imag, FloatFlags::SIGN))
}

/// CPython: Objects/complexobject.c:615 complex_hash
#[slot]
fn complex_hash(this: &Ref<Complex>) -> Hash {
    let [real, imag] = [this.real, this.imag].map(|part| hash_double(this.as_object(), part));
    avoid_minus_one(real.wrapping_add(imag.wrapping_mul(IMAG)))
}

/// Gives the number with the sign of its imaginary part reversed.
///
/// CPython: Objects/complexobject.c:862 complex_conjugate_impl
#[clinic(conjugate(self))]
fn complex_conjugate(this: &Complex) -> Complex {
    this.conjugate()
}

/// CPython: Objects/complexobject.c:876 complex___getnewargs___impl
#[clinic(__getnewargs__(self))]
fn complex_getnewargs(this: &Complex) -> (f64, f64) {
    (this.real, this.imag)
}

/// Writes the number as a format specification says.
///
/// CPython: Objects/complexobject.c:894 complex___format___impl
#[clinic(__format__(self, format_spec, /))]
fn complex_format(this: &Ref<Complex>, format_spec: &Str) -> PyResult<Ref<Str>> {
    format_complex(this, format_spec)
}

/// Gives the same number, as an exact complex.
///
/// CPython: Objects/complexobject.c:918 complex___complex___impl
#[clinic(__complex__(self))]
fn complex_complex(this: &Ref<Complex>) -> Ref<Complex> {
    complex_pos(this)
}

/// Reads a real part, an imaginary part, or both, perhaps in parentheses.
///
/// CPython: Objects/complexobject.c:931 complex_from_string_inner
fn from_string_inner(text: &[u8]) -> Option<Complex> {
    let text = match trim_spaces(text) {
        [b'(', inner @ .., b')'] => trim_spaces(inner),
        text => text,
    };
    match parse_prefix(text).map(|(real, length)| (real, &text[length..])) {
        Some((real, [])) => Some(complex(real, 0.0)),
        Some((real, rest @ [b'+' | b'-', ..])) => Some(complex(real, parse_imaginary(rest)?)),
        _ => Some(complex(0.0, parse_imaginary(text)?)),
    }
}

/// Reads a float and a `j`. Without digits, the float is 1.
fn parse_imaginary(text: &[u8]) -> Option<f64> {
    let [coefficient @ .., b'j' | b'J'] = text else { return None };
    match split_sign(coefficient) {
        (is_negative, []) => Some(if is_negative { -1.0 } else { 1.0 }),
        _ => crate::python::pystrtod::parse_all(coefficient),
    }
}

/// CPython: Objects/complexobject.c:1054 complex_subtype_from_string
fn from_string(text: &Ref<Str>) -> PyResult<Complex> {
    number::parse_text(text, |ascii| {
        let Some(plain) = without_underscores(ascii) else {
            let shown = text.as_object().repr()?;
            return Err(value_error!("could not convert string to complex: {shown}"));
        };
        from_string_inner(&plain).ok_or_else(|| value_error!("complex() arg is a malformed string"))
    })
}

/// One positional argument is converted. Anything else gives the two parts.
///
/// CPython: Objects/complexobject.c:1094 actual_complex_new
#[slot]
fn actual_complex_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    let ([arg], false) = (args.values, args.has_keywords()) else {
        return complex_new::call(cls.as_object(), args);
    };
    if arg.is_exact::<Complex>() && cls.is(COMPLEX_TYPE.get()) {
        return Ok(arg.clone());
    }
    let value = if let Some(text) = arg.downcast::<Str>() {
        from_string(text)?
    } else if let Some(value) = try_complex_special_method(arg)?.or(Complex::of(arg)) {
        value
    } else if number::is_real(arg) {
        complex(arg.to_f64()?, 0.0)
    } else {
        let found = arg.ty().fully_qualified_name()?;
        return Err(type_error!("complex() argument must be a string or a number, not {found}"));
    };
    Ok(Ref::with_type(cls, value).into())
}

/// Computes `real + imag * 1j`. That either may itself be complex is deprecated.
///
/// CPython: Objects/complexobject.c:1169 complex_new_impl
#[clinic(complex(cls, real=0, imag=0), new = COMPLEX_TYPE)]
fn complex_new(cls: &Ref<Type>, real: &Object, imag: Option<&Object>) -> PyResult<Ref<Complex>> {
    let not_real = |name: &str, arg: &Object| -> PyResult<String> {
        let found = arg.ty().fully_qualified_name()?;
        Ok(format!("complex() argument '{name}' must be a real number, not {found}"))
    };
    let deprecate = |message: String| warn(&exc::DeprecationWarning, 1, format_args!("{message}"));

    let complex_real = try_complex_special_method(real)?.or(Complex::of(real));
    if complex_real.is_none() && !number::is_real(real) {
        return Err(type_error!("{}", not_real("real", real)?));
    }
    if let Some(imag) = imag.filter(|it| !number::is_real(it) && !it.is_instance::<Complex>()) {
        return Err(type_error!("{}", not_real("imag", imag)?));
    }
    if complex_real.is_some() && !number::is_real(real) {
        deprecate(not_real("real", real)?)?;
    }
    let mut value = match complex_real {
        Some(value) => value,
        None => complex(number::float(real)?.0, 0.0),
    };
    if let Some(imag) = imag {
        let coefficient = if let Some(factor) = Complex::of(imag) {
            deprecate(not_real("imag", imag)?)?;
            value.real -= factor.imag;
            factor.real
        } else {
            number::float(imag)?.0
        };
        // Adding a real argument's zero would lose the sign of -0.
        value.imag = if complex_real.is_some() { coefficient + value.imag } else { coefficient };
    }
    Ok(Ref::with_type(cls, value))
}

/// Converts a number, but unlike complex() does not read text.
///
/// CPython: Objects/complexobject.c:1310 complex_from_number_impl
#[clinic(from_number(cls, number, /))]
fn complex_from_number(cls: &Object, number: &Object) -> PyResult<Object> {
    match cls.is(COMPLEX_TYPE.get()) {
        true if number.is_exact::<Complex>() => Ok(number.clone()),
        true => Ok(number.to_complex()?.into()),
        false => cls.call(args![number.to_complex()?]),
    }
}

/// A number with a real and an imaginary part, each a float.
///
/// A single argument is a number to convert, or text such as '1-2j' to read. Otherwise the
/// arguments are the two parts.
///
/// CPython: Objects/complexobject.c:1381 PyComplex_Type
#[builtin_type(Complex)]
pub static COMPLEX_TYPE: BuiltinType = TypeSpec {
    name: "complex",
    basicsize: 32,
    flags: BASETYPE,
    signature: "(real=0, imag=0)",
    tp_repr: complex_repr,
    tp_hash: complex_hash,
    tp_richcompare: complex_richcompare,
    tp_new: actual_complex_new,
    nb_add: complex_add,
    nb_subtract: complex_sub,
    nb_multiply: complex_mul,
    nb_power: complex_pow,
    nb_negative: complex_neg,
    nb_positive: complex_pos,
    nb_absolute: complex_abs,
    nb_bool: complex_bool,
    nb_true_divide: complex_div,
    methods: [
        complex_from_number,
        complex_conjugate,
        complex_complex,
        complex_getnewargs,
        complex_format,
    ],
    members: [
        readonly("real", |this| this.real, "The real component, as a float."),
        readonly("imag", |this| this.imag, "The imaginary component, as a float."),
    ],
};
