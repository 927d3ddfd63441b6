//! A piece of some other Python implementation, and the property that holds it to pyspec.

/// Python's `divmod`, or the name of the exception that it raises.
pub fn divmod(a: i64, b: i64) -> Result<(i64, i64), &'static str> {
    let (quotient, remainder) = (a.checked_div(b).ok_or("ZeroDivisionError")?, a % b);
    if remainder != 0 && (remainder < 0) != (b < 0) {
        return Ok((quotient - 1, remainder + b));
    }
    Ok((quotient, remainder))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use pyspec_client::{Oracle, Outcome, Request};
    use quickcheck::{Gen, QuickCheck, TestResult};

    thread_local! {
        static ORACLE: RefCell<Oracle> = RefCell::new(Oracle::start().unwrap());
    }

    fn agrees_with_python(ours: Result<(i64, i64), &str>, a: i8, b: i8) -> TestResult {
        let request = Request::new(format!("print(divmod({a}, {b}))"));
        let python = ORACLE.with_borrow_mut(|oracle| oracle.run(&request)).unwrap();
        if python.outcome != Outcome::Finished {
            return TestResult::discard();
        }
        TestResult::from_bool(match ours {
            Ok(pair) => python.output == format!("{pair:?}\n"),
            Err(name) => python.exception.is_some_and(|it| it.kind == name),
        })
    }

    fn holds(property: fn(i8, i8) -> TestResult) -> bool {
        let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(50);
        check.quicktest(property).is_ok_and(|passed| passed == 50)
    }

    #[test]
    fn divmod_is_pythons() {
        assert!(holds(|a, b| agrees_with_python(super::divmod(a.into(), b.into()), a, b)));
    }

    #[test]
    fn rusts_own_division_is_found_out() {
        assert!(!holds(|a, b| {
            let (x, y) = (i64::from(a), i64::from(b));
            let truncated = x.checked_div(y).map(|quotient| (quotient, x % y));
            agrees_with_python(truncated.ok_or("ZeroDivisionError"), a, b)
        }));
    }
}
