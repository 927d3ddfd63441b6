//! The module `_statistics`: Wichura's algorithm AS 241 (1988), for the quantiles of a normal
//! distribution. It has one rational approximation for the centre and two for the tails.

use pyspec_runtime::prelude::*;

/// The coefficients of a numerator and a denominator, from the highest power down.
type Rational = [(f64, f64); 8];

const CENTRE: Rational = [
    (2509.0809287301227, 5226.495278852854),
    (33430.57558358813, 28729.085735721943),
    (67265.7709270087, 39307.89580009271),
    (45921.95393154987, 21213.794301586597),
    (13731.69376550946, 5394.196021424751),
    (1971.5909503065513, 687.1870074920579),
    (133.14166789178438, 42.31333070160091),
    (3.3871328727963665, 1.0),
];

const NEAR_TAIL: Rational = [
    (0.0007745450142783414, 1.0507500716444169e-09),
    (0.022723844989269184, 0.0005475938084995345),
    (0.2417807251774506, 0.015198666563616457),
    (1.2704582524523684, 0.14810397642748008),
    (3.6478483247632045, 0.6897673349851),
    (5.769497221460691, 1.6763848301838038),
    (4.630337846156546, 2.053191626637759),
    (1.4234371107496835, 1.0),
];

const FAR_TAIL: Rational = [
    (2.0103343992922881e-07, 2.0442631033899397e-15),
    (2.7115555687434876e-05, 1.421511758316446e-07),
    (0.0012426609473880784, 1.8463183175100548e-05),
    (0.026532189526576124, 0.0007868691311456133),
    (0.29656057182850487, 0.014875361290850615),
    (1.7848265399172913, 0.1369298809227358),
    (5.463784911164114, 0.599832206555888),
    (6.657904643501103, 1.0),
];

fn evaluate(rational: &Rational, x: f64) -> (f64, f64) {
    rational.iter().fold((0.0, 0.0), |(n, d), (a, b)| (n * x + a, d * x + b))
}

/// CPython: Modules/_statisticsmodule.c:35 _statistics__normal_dist_inv_cdf_impl
#[clinic(_normal_dist_inv_cdf(p, mu, sigma, /))]
fn normal_dist_inv_cdf(p: f64, mu: f64, sigma: f64) -> PyResult<f64> {
    if p <= 0.0 || p >= 1.0 {
        return Err(value_error!("inv_cdf undefined for these parameters"));
    }
    let q = p - 0.5;
    let (factor, (numerator, denominator)) = if q.abs() <= 0.425 {
        (q, evaluate(&CENTRE, 0.180_625 - q * q))
    } else {
        let r = (-p.min(1.0 - p).ln()).sqrt();
        (
            q.signum(),
            if r <= 5.0 { evaluate(&NEAR_TAIL, r - 1.6) } else { evaluate(&FAR_TAIL, r - 5.0) },
        )
    };
    Ok(mu + numerator * factor / denominator * sigma)
}

/// The native part of the statistics module.
#[builtin_module]
pub static STATISTICS_MODULE: ModuleDef =
    ModuleDef { name: "_statistics", methods: [normal_dist_inv_cdf] };
