//! The report for a CI service, as JUnit XML with a test suite for each area.
//!
//! Only what fails the job is a failure here, so a known failure is a skipped test.

use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::text::{account, headline};
use super::{Report, by_area};
use crate::conform::results::{CaseResult, Status};
use crate::judge::Failure;

pub fn render(report: &Report) -> Result<String> {
    let mut document = quick_junit::Report::new("pyspec conformance");
    for (area, cases) in by_area(&report.cases) {
        let mut suite = TestSuite::new(area);
        suite.add_test_cases(cases.into_iter().map(test_case));
        document.add_test_suite(suite);
    }
    Ok(document.to_string()?)
}

fn test_case(case: &CaseResult) -> TestCase {
    let mut status = match (case.surprise, case.kind()) {
        (None, _) if case.status == Status::Passed => TestCaseStatus::success(),
        (None, _) => TestCaseStatus::skipped(),
        (Some(_), None | Some(Failure::WrongOutput)) => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        (Some(_), Some(_)) => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(headline(case));
    if let Some(failure) = &case.failure {
        status.set_type(failure.kind.to_string()).set_description(account(case, failure));
    }
    let mut test = TestCase::new(&case.name, status);
    test.set_classname(&case.area).set_time(Duration::from_secs_f64(case.seconds));
    test
}
