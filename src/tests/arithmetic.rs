//! Properties of int and float arithmetic: pyspec agrees with exact rational numbers, and with
//! CPython down to the messages. `PYSPEC_SEED` chooses other operands.
//!
//! Operands do not shrink. Most are made small or next to a boundary to begin with.

use std::cell::RefCell;
use std::fmt::{self, Display};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

use crate::evaluator::Evaluator;

const TESTS: u64 = 500;

thread_local! {
    static PYSPEC: RefCell<Evaluator> = Evaluator::start(crate::pyspec()).into();
    static CPYTHON: RefCell<Evaluator> = Evaluator::start(crate::cpython()).into();
}

fn holds(property: impl Testable) {
    let seed = std::env::var("PYSPEC_SEED").map_or(0, |seed| seed.parse().unwrap());
    QuickCheck::new().rng(Gen::from_size_and_seed(100, seed)).tests(TESTS).quickcheck(property);
}

fn pick<T: Copy>(g: &mut Gen, choices: &[T]) -> T {
    *g.choose(choices).unwrap()
}

#[derive(Clone, Debug)]
struct Int(BigInt);

impl Arbitrary for Int {
    /// The sizes are those at which a digit, a float's mantissa, a word or a float overflows.
    fn arbitrary(g: &mut Gen) -> Self {
        let bits = pick(g, &[0, 1, 3, 8, 30, 31, 32, 53, 54, 60, 63, 64, 65, 128, 300, 1024, 1100]);
        let limit = BigInt::one() << bits;
        let magnitude = if bool::arbitrary(g) {
            limit + pick(g, &[-2, -1, 0, 1])
        } else {
            (0..=bits / 64).fold(BigInt::zero(), |high, _| (high << 64) + u64::arbitrary(g)) % limit
        };
        Self(magnitude * pick(g, &[1, -1]))
    }
}

impl Int {
    fn exact(&self) -> BigRational {
        self.0.clone().into()
    }
}

impl Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug)]
struct Finite(f64);

impl Arbitrary for Finite {
    fn arbitrary(g: &mut Gen) -> Self {
        let value = match pick(g, &[0, 1, 2, 3, 4]) {
            0 => pick(g, &[0.0, 5e-324, f64::MIN_POSITIVE, 0.1, 0.5, 1.0, 1e22, f64::MAX]),
            // Eighths are exact, so they make ties.
            1 => f64::from(i16::arbitrary(g)) / 8.0,
            2 => f64::from(i32::arbitrary(g)) / 1000.0,
            3 => Int::arbitrary(g).0.to_f64().unwrap(),
            _ => f64::from_bits(u64::arbitrary(g)),
        };
        Self(if value.is_finite() { value } else { f64::MAX } * pick(g, &[1.0, -1.0]))
    }
}

impl Finite {
    fn exact(self) -> BigRational {
        BigRational::from_float(self.0).unwrap()
    }
}

impl Display for Finite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:e}", self.0)
    }
}

/// The source of an int, a bool or any float.
#[derive(Clone, Debug)]
struct Number(String);

impl Arbitrary for Number {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(match pick(g, &[0, 0, 0, 1, 1, 1, 2]) {
            0 => Int::arbitrary(g).to_string(),
            1 => Finite::arbitrary(g).to_string(),
            _ => pick(g, &["1e999", "-1e999", "float('nan')", "True", "False"]).into(),
        })
    }
}

/// An expression in `a` and `b`. They are parameters, so that the compiler cannot fold it.
struct Question(String);

fn ask(expression: &str, a: impl Display, b: impl Display) -> Question {
    Question(format!("(lambda a, b: {expression})({a}, {b})"))
}

impl Question {
    fn answer(&self) -> String {
        PYSPEC.with_borrow_mut(|pyspec| pyspec.evaluate(&self.0))
    }

    fn gives(&self, expected: impl Display) {
        assert_eq!(self.answer(), expected.to_string(), "{}", self.0);
    }

    fn gives_bool(&self, expected: bool) {
        self.gives(if expected { "True" } else { "False" });
    }

    fn raises(&self, exception: &str) {
        assert_eq!(self.answer().split(':').next(), Some(exception), "{}", self.0);
    }

    /// The float nearest to `exact`, or an infinity beyond the last.
    fn gives_nearest(&self, exact: BigRational) {
        assert_eq!(self.answer().parse().ok(), exact.to_f64(), "{}", self.0);
    }

    fn gives_nearest_or_overflows(&self, exact: BigRational) {
        if exact.to_f64().is_some_and(f64::is_finite) {
            self.gives_nearest(exact);
        } else {
            self.raises("OverflowError");
        }
    }

    fn matches_cpython(&self) {
        self.gives(CPYTHON.with_borrow_mut(|cpython| cpython.evaluate(&self.0)));
    }
}

/// What is left after the floor of the quotient. It has the sign of `b`.
fn remainder(a: &BigRational, b: &BigRational) -> BigRational {
    a - b * (a / b).floor()
}

/// The nearest multiple of ten to the power of `-digits`; in a tie, the even one.
fn round_half_even(value: BigRational, digits: i8) -> BigRational {
    let two = BigRational::from_integer(2.into());
    let scale = BigRational::from_integer(10.into()).pow(digits.into());
    let scaled = value * &scale;
    let is_tie = scaled.fract().abs() == two.recip();
    (if is_tie { (scaled / &two).round() * two } else { scaled.round() }) / scale
}

#[test]
fn int_sums_and_products_are_exact() {
    fn property(a: Int, b: Int) {
        ask("a + b", &a, &b).gives(a.exact() + b.exact());
        ask("a - b", &a, &b).gives(a.exact() - b.exact());
        ask("a * b", &a, &b).gives(a.exact() * b.exact());
    }
    holds(property as fn(_, _));
}

#[test]
fn int_division_floors_and_true_division_rounds_once() {
    fn property(a: Int, b: Int) {
        if b.0.is_zero() {
            return ask("a / b", &a, &b).raises("ZeroDivisionError");
        }
        let (x, y) = (a.exact(), b.exact());
        ask("a // b", &a, &b).gives((&x / &y).floor());
        ask("a % b", &a, &b).gives(remainder(&x, &y));
        ask("a / b", &a, &b).gives_nearest_or_overflows(x / y);
    }
    holds(property as fn(_, _));
}

#[test]
fn float_operations_round_once() {
    fn property(a: Finite, b: Finite) {
        let (x, y) = (a.exact(), b.exact());
        ask("a + b", a, b).gives_nearest(&x + &y);
        ask("a - b", a, b).gives_nearest(&x - &y);
        ask("a * b", a, b).gives_nearest(&x * &y);
        if !y.is_zero() {
            ask("a / b", a, b).gives_nearest(&x / &y);
            ask("a % b", a, b).gives_nearest(remainder(&x, &y));
        }
    }
    holds(property as fn(_, _));
}

#[test]
fn ints_and_floats_compare_exactly() {
    fn property(other: Int, b: Finite, offset: i8) {
        let neighbour = Int(b.exact().to_integer() + offset % 2);
        for a in [other, neighbour] {
            let (x, y) = (a.exact(), b.exact());
            ask("a < b", &a, b).gives_bool(x < y);
            ask("b <= a", &a, b).gives_bool(y <= x);
            ask("a == b and hash(a) == hash(b)", &a, b).gives_bool(x == y);
        }
    }
    holds(property as fn(_, _, _));
}

#[test]
fn conversions_lose_no_more_than_they_must() {
    fn property(a: Int, b: Finite) {
        let y = b.exact();
        ask("float(a)", &a, b).gives_nearest_or_overflows(a.exact());
        ask("int(b)", &a, b).gives(y.trunc());
        ask("b.as_integer_ratio()", &a, b).gives(format!("({}, {})", y.numer(), y.denom()));
        ask("float.fromhex(b.hex())", &a, b).gives_nearest(y);
    }
    holds(property as fn(_, _));
}

#[test]
fn round_sends_ties_to_even() {
    fn property(int: Int, float: Finite, digits: i8) {
        let digits = digits % 5;
        ask("round(a)", float, 0).gives(round_half_even(float.exact(), 0));
        ask("round(a, b)", &int, digits).gives(round_half_even(int.exact(), digits));
        let rounded = round_half_even(float.exact(), digits);
        ask("round(a, b)", float, digits).gives_nearest_or_overflows(rounded);
    }
    holds(property as fn(_, _, _));
}

#[test]
fn binary_operators_match_cpython() {
    fn property(Number(a): Number, Number(b): Number) {
        for operator in ["+", "-", "*", "/", "//", "%", "&", "|", "^", "<", "<=", "==", "!="] {
            ask(&format!("a {operator} b"), &a, &b).matches_cpython();
        }
        ask("divmod(a, b)", &a, &b).matches_cpython();
        ask("float(a) ** b", &a, &b).matches_cpython();
    }
    holds(property as fn(_, _));
}

#[test]
fn powers_and_shifts_match_cpython() {
    fn property(Number(a): Number, count: i8, modulus: Int) {
        for expression in ["a ** (b // 16)", "a << b", "a >> b", &format!("pow(a, b, {modulus})")] {
            ask(expression, &a, count).matches_cpython();
        }
    }
    holds(property as fn(_, _, _));
}

#[test]
fn functions_of_one_number_match_cpython() {
    const EXPRESSIONS: [&str; 10] = [
        "-a",
        "abs(a)",
        "a == a and hash(a)",
        "int(a)",
        "float(a)",
        "round(a)",
        "round(a, b)",
        "float(a).hex()",
        "format(a, f'.{abs(b) % 30}e')",
        "format(a, f',.{abs(b) % 30}f')",
    ];
    fn property(Number(a): Number, digits: i8) {
        EXPRESSIONS.iter().for_each(|expression| ask(expression, &a, digits).matches_cpython());
    }
    holds(property as fn(_, _));
}
