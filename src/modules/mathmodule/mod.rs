//! The module `math`.
//!
//! Elementary functions come from the platform's C library, as CPython's do. Errors are told
//! from their results, so `errno` is never read.

mod elementary;
mod floating;
mod gamma;
mod integer;
mod lehmer;
mod summation;

use std::f64::consts::{E, PI, TAU};

use elementary::*;
pub(crate) use elementary::{domain_error, range_error};
pub(crate) use floating::check_tolerances;
use floating::*;
use gamma::{math_gamma, math_lgamma};
use integer::*;
use pyspec_runtime::prelude::*;
use summation::*;

/// CPython: Modules/mathmodule.c:4099 math_exec
fn math_exec(module: &Ref<Module>) -> PyResult<()> {
    let constants = [("pi", PI), ("e", E), ("tau", TAU), ("inf", f64::INFINITY), ("nan", f64::NAN)];
    constants.into_iter().try_for_each(|(name, value)| module.add(name, value))
}

/// Mathematical functions of real numbers and of integers.
#[builtin_module]
#[rustfmt::skip]
pub static MATH_MODULE: ModuleDef = ModuleDef {
    name: "math",
    methods: [
        math_acos, math_acosh, math_asin, math_asinh, math_atan, math_atan2, math_atanh, math_cbrt,
        math_ceil, math_copysign, math_cos, math_cosh, math_degrees, math_dist, math_erf, math_erfc,
        math_exp, math_exp2, math_expm1, math_fabs, math_factorial, math_floor, math_fma, math_fmod,
        math_frexp, math_fsum, math_gamma, math_gcd, math_hypot, math_isclose, math_isfinite,
        math_isinf, math_isnan, math_isqrt, math_lcm, math_ldexp, math_lgamma, math_log, math_log1p,
        math_log10, math_log2, math_modf, math_pow, math_radians, math_remainder, math_sin,
        math_sinh, math_sqrt, math_tan, math_tanh, math_sumprod, math_trunc, math_prod, math_perm,
        math_comb, math_nextafter, math_ulp,
    ],
    exec: math_exec,
};
