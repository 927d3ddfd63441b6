//! `float`: IEEE 754 binary64. CPython's code for other formats is omitted.

mod arithmetic;
mod hex;
mod methods;
mod pack;

pub(crate) use arithmetic::real_operand;
pub use arithmetic::{compare_with_int, division_by_zero, float_pow};
pub use methods::FLOAT_TYPE;
pub use pack::{pack2, pack4, unpack2, unpack4};

use crate::objects::structseq;
use crate::prelude::*;
use crate::python::pystrtod::{parse_all, trim_spaces, without_underscores};
use crate::struct_sequence;

#[derive(Trace)]
pub struct Float(pub f64);

impl Float {
    /// CPython: Objects/floatobject.c:124 PyFloat_FromDouble
    #[inline(always)]
    pub fn new(value: f64) -> Ref<Float> {
        Ref::new_leaf(Self(value))
    }

    /// Reads a `str` or a bytes-like object.
    ///
    /// CPython: Objects/floatobject.c:190 PyFloat_FromString
    pub fn from_string(text: &Object) -> PyResult<Ref<Float>> {
        let parse = |ascii: &[u8]| match without_underscores(ascii)
            .and_then(|plain| parse_all(trim_spaces(&plain)))
        {
            Some(value) => Ok(Self::new(value)),
            None => Err(value_error!("could not convert string to float: {}", text.repr()?)),
        };
        if let Some(text) = text.downcast::<Str>() {
            return number::parse_text(text, parse);
        }
        number::parse_bytes_like(text, parse).unwrap_or_else(|| {
            let found = text.type_name();
            Err(type_error!(
                "float() argument must be a string or a real number, not '{found:.200}'"
            ))
        })
    }
}

impl Ref<Float> {
    /// The object itself, unless it is of a subclass.
    pub fn into_exact(self) -> Ref<Float> {
        if self.is_exact() { self } else { Float::new(self.0) }
    }
}

impl Object {
    /// The value of a float, or else of `__float__` or `__index__`.
    ///
    /// CPython: Objects/floatobject.c:257 PyFloat_AsDouble
    #[inline]
    pub fn to_f64(&self) -> PyResult<f64> {
        self.downcast::<Float>().map_or_else(|| self.convert_to_f64(), |float| Ok(float.0))
    }

    fn convert_to_f64(&self) -> PyResult<f64> {
        if let Some(int) = self.downcast_exact::<Int>() {
            return int.to_f64();
        }
        match number::call_float(self)? {
            Some(float) => Ok(float.0),
            None => Err(type_error!("must be real number, not {:.50}", self.type_name())),
        }
    }
}

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;

/// 2 to a power from -1022 to 1023.
fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << FRACTION_BITS)
}

/// A fraction whose magnitude is at least ½ and below 1, and the power of two that scales it to
/// `value`. Zeros, infinities and NaNs come back as they are.
pub fn frexp(value: f64) -> (f64, i32) {
    const EXPONENT_MASK: u64 = 0x7ff << FRACTION_BITS;
    if value.is_subnormal() {
        let (fraction, exponent) = frexp(value * power_of_two(64));
        return (fraction, exponent - 64);
    }
    if !value.is_normal() {
        return (value, 0);
    }
    let fraction = f64::from_bits(value.to_bits() & !EXPONENT_MASK | 0.5f64.to_bits());
    (fraction, ((value.to_bits() & EXPONENT_MASK) >> FRACTION_BITS) as i32 - 1022)
}

/// `value` × 2^`exponent`, rounded once.
pub fn ldexp(value: f64, exponent: i64) -> f64 {
    let (fraction, own_exponent) = frexp(value);
    let total = exponent.saturating_add(own_exponent.into()).clamp(-2000, 2000);
    // Half of the way stays among the normal numbers, where scaling is exact.
    fraction * power_of_two(total / 2) * power_of_two(total - total / 2)
}

struct_sequence! {
    /// sys.float_info
    ///
    /// The range and precision of a float, under the names of C's `float.h`.
    pub static FLOAT_INFO_TYPE = "sys.float_info" {
        items: [
            "max: The largest finite float.",
            "max_exp: The largest e for which radix ** (e - 1) is finite.",
            "max_10_exp: The largest e for which 10 ** e is finite.",
            "min: The smallest positive normalised float.",
            "min_exp: The smallest e for which radix ** (e - 1) is normalised.",
            "min_10_exp: The smallest e for which 10 ** e is normalised.",
            "dig: How many decimal digits survive a round trip.",
            "mant_dig: How many digits the significand has.",
            "epsilon: The gap between 1 and the next float.",
            "radix: The base of the exponent.",
            "rounds: How arithmetic rounds; 1 is to the nearest.",
        ],
        hidden: [],
    }
}

/// The value of `sys.float_info`.
///
/// CPython: Objects/floatobject.c:82 PyFloat_GetInfo
pub fn get_info() -> PyResult<Object> {
    const ROUNDS_TO_NEAREST: i32 = 1;
    let items = args![
        f64::MAX,
        f64::MAX_EXP,
        f64::MAX_10_EXP,
        f64::MIN_POSITIVE,
        f64::MIN_EXP,
        f64::MIN_10_EXP,
        f64::DIGITS,
        f64::MANTISSA_DIGITS,
        f64::EPSILON,
        f64::RADIX,
        ROUNDS_TO_NEAREST,
    ];
    Ok(structseq::new(&FLOAT_INFO_TYPE, items.iter().cloned()).into())
}
