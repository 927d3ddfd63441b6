//! Sums, products and norms. Those of floats carry their rounding errors along.

use pyspec_runtime::objects::floatobject::{frexp, ldexp};
use pyspec_runtime::prelude::*;
use smallvec::SmallVec;

/// A rounded sum and its error, given that `a` is not the smaller in magnitude.
///
/// CPython: Modules/mathmodule.c:95 dl_fast_sum
fn fast_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    (sum, (a - sum) + b)
}

/// A rounded sum and its error.
///
/// CPython: Modules/mathmodule.c:105 dl_sum
fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

/// A rounded product and its error.
///
/// CPython: Modules/mathmodule.c:117 dl_mul
fn exact_product(a: f64, b: f64) -> (f64, f64) {
    let product = a * b;
    (product, a.mul_add(b, -product))
}

/// An exact sum, as floats whose bits do not overlap, from the smallest up.
#[derive(Default)]
struct Partials(SmallVec<[f64; 32]>);

impl Partials {
    /// `false` if the sum is no longer finite, and has been given up.
    fn add(&mut self, mut carry: f64) -> bool {
        self.0.retain(|partial| {
            let is_smaller = carry.abs() < partial.abs();
            (carry, *partial) =
                if is_smaller { fast_sum(*partial, carry) } else { fast_sum(carry, *partial) };
            *partial != 0.0
        });
        if !carry.is_finite() {
            self.0.clear();
        } else if carry != 0.0 {
            self.0.push(carry);
        }
        carry.is_finite()
    }

    fn rounded(mut self) -> f64 {
        let (mut sum, mut error) = (self.0.pop().unwrap_or(0.0), 0.0);
        while error == 0.0
            && let Some(partial) = self.0.pop()
        {
            (sum, error) = fast_sum(sum, partial);
        }
        // What was rounded as a tie is none if the remaining partials lean the same way.
        let leans = self.0.last().is_some_and(|rest| (*rest < 0.0) == (error < 0.0));
        let beyond = sum + error * 2.0;
        if leans && beyond - sum == error * 2.0 { beyond } else { sum }
    }
}

/// Adds up floats exactly, and rounds only the total.
///
/// CPython: Modules/mathmodule.c:1363 math_fsum
#[clinic(fsum(seq, /))]
pub fn math_fsum(items: &Object) -> PyResult<f64> {
    let mut partials = Partials::default();
    let (mut specials, mut infinities) = (0.0, 0.0);
    for item in items.iterate()? {
        let term = item?.to_f64()?;
        if !partials.add(term) {
            if term.is_finite() {
                return Err(error!(OverflowError, "intermediate overflow in fsum"));
            }
            specials += term;
            infinities += if term.is_infinite() { term } else { 0.0 };
        }
    }
    if infinities.is_nan() {
        return Err(value_error!("-inf + inf in fsum"));
    }
    Ok(if specials == 0.0 { partials.rounded() } else { specials })
}

type Vector = SmallVec<[f64; 16]>;

/// Scales by a power of two, sums the squares with their errors, and corrects the root once.
///
/// CPython: Modules/mathmodule.c:2534 vector_norm
fn vector_norm(vector: Vector) -> f64 {
    let largest = vector.iter().fold(0.0, |largest, x| x.abs().max(largest));
    if largest.is_finite() && vector.iter().any(|x| x.is_nan()) {
        return f64::NAN;
    } else if largest.is_infinite() || largest == 0.0 || vector.len() == 1 {
        return largest;
    }
    let (_, exponent) = frexp(largest);
    if exponent < -1023 {
        let normal = vector.iter().map(|x| x / f64::MIN_POSITIVE).collect();
        return f64::MIN_POSITIVE * vector_norm(normal);
    }
    // Starting from 1 keeps the running sum above every square.
    let add = |[sum, product_errors, sum_errors]: [f64; 3], a: f64, b: f64| {
        let (product, product_error) = exact_product(a, b);
        let (sum, sum_error) = fast_sum(sum, product);
        [sum, product_errors + product_error, sum_errors + sum_error]
    };
    let total =
        |[sum, product_errors, sum_errors]: [f64; 3]| sum - 1.0 + (product_errors + sum_errors);
    let scale = ldexp(1.0, (-exponent).into());
    let squares = vector.iter().fold([1.0, 0.0, 0.0], |sum, x| add(sum, x * scale, x * scale));
    let root = total(squares).sqrt();
    (root + total(add(squares, -root, root)) / (2.0 * root)) / scale
}

/// Gives the length of the straight line between two points, each a sequence of coordinates.
///
/// CPython: Modules/mathmodule.c:2603 math_dist_impl
#[clinic(dist(p, q, /))]
pub fn math_dist(p: &Object, q: &Object) -> PyResult<f64> {
    let coordinates = |point: &Object| match point.downcast::<Tuple>() {
        Some(tuple) => Ok(tuple.clone()),
        None => sequence::tuple(point),
    };
    let (p, q) = (coordinates(p)?, coordinates(q)?);
    if p.len() != q.len() {
        return Err(value_error!("both points must have the same number of dimensions"));
    }
    let differences = p.iter().zip(q.iter()).map(|(a, b)| Ok(a.to_f64()? - b.to_f64()?));
    differences.collect::<PyResult<_>>().map(vector_norm)
}

/// Gives the length of a vector: the square root of the sum of the squares of its coordinates.
///
/// ```pycon
/// >>> from math import hypot
/// >>> hypot(2, 3, 6)
/// 7.0
/// ```
///
/// CPython: Modules/mathmodule.c:2703 math_hypot_impl
#[clinic(hypot(*coordinates))]
pub fn math_hypot(coordinates: &[Object]) -> PyResult<f64> {
    coordinates.iter().map(Object::to_f64).collect::<PyResult<_>>().map(vector_norm)
}

/// A sum of products with three times the precision of a float.
///
/// CPython: Modules/mathmodule.c:166 TripleLength
#[derive(Clone, Copy, Default)]
struct Triple {
    high: f64,
    low: f64,
    tiny: f64,
}

impl Triple {
    /// CPython: Modules/mathmodule.c:171 tl_fma
    fn add_product(self, a: f64, b: f64) -> Self {
        let (product, product_error) = exact_product(a, b);
        let (high, sum_error) = exact_sum(self.high, product);
        let (low, first) = exact_sum(self.low, product_error);
        let (low, second) = exact_sum(low, sum_error);
        Self { high, low, tiny: self.tiny + first + second }
    }

    /// CPython: Modules/mathmodule.c:182 tl_to_d
    fn rounded(self) -> f64 {
        let (sum, error) = exact_sum(self.low, self.high);
        self.tiny + error + sum
    }
}

type Pair = (Object, Object);

fn add_ints(sum: i64, (p, q): &Pair) -> Option<i64> {
    let [p, q] = [p, q].map(|factor| factor.downcast_exact::<Int>()?.small());
    sum.checked_add(p?.checked_mul(q?)?)
}

/// One factor must be a float. The other may be an `int` or a `bool`.
fn add_floats(sum: Triple, (p, q): &Pair) -> Option<Triple> {
    let value = |factor: &Object| {
        let is_plain = factor.is_exact::<Float>() || factor.is_exact::<Int>();
        (is_plain || factor.as_bool().is_some()).then(|| factor.to_f64().ok())?
    };
    if !p.is_exact::<Float>() && !q.is_exact::<Float>() {
        return None;
    }
    Some(sum.add_product(value(p)?, value(q)?)).filter(|sum| sum.high.is_finite())
}

/// Gives the sum of the products of corresponding items of two iterables of the same length.
///
/// Floats are multiplied and added with extra precision.
///
/// ---
/// It sums machine integers while it can, then floats while it can, and then anything.
///
/// CPython: Modules/mathmodule.c:2775 math_sumprod_impl
#[clinic(sumprod(p, q, /))]
pub fn math_sumprod(p: &Object, q: &Object) -> PyResult<Object> {
    let (p, q) = (p.get_iter()?, q.get_iter()?);
    let next = || match (p.iter_next()?, q.iter_next()?) {
        (p, q) if p.is_some() == q.is_some() => Ok(p.zip(q)),
        _ => Err(value_error!("Inputs are not the same length")),
    };
    let (mut pair, mut ints, mut floats) = (next()?, 0, None);
    while let Some(sum) = pair.as_ref().and_then(|pair| add_ints(ints, pair)) {
        (ints, pair) = (sum, next()?);
    }
    while let Some(sum) = pair.as_ref().and_then(|it| add_floats(floats.unwrap_or_default(), it)) {
        (floats, pair) = (Some(sum), next()?);
    }
    let mut total = floats.map_or(Object::from(ints), |sum| (ints as f64 + sum.rounded()).into());
    while let Some((p, q)) = pair {
        total = number::add(&total, &number::multiply(&p, &q)?)?;
        drop((p, q));
        pair = next()?;
    }
    Ok(total)
}

/// Multiplies `start` by each item in turn.
///
/// CPython: Modules/mathmodule.c:3296 math_prod_impl
#[clinic(prod(iterable, /, *, start=1))]
pub fn math_prod(iterable: &Object, start: Object) -> PyResult<Object> {
    iterable.iterate()?.try_fold(start, |product, item| number::multiply(&product, &item?))
}
