//! JUnit XML, with one test case for each file of claims.

use super::findings::{findings, name};
use super::text::text;
use crate::audit::{Outcome, Status};
use anyhow::Result;
use gamecert_input::wording::printable;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

pub fn junit(outcomes: &[Outcome]) -> Result<String> {
    let mut suite = TestSuite::new("gamecert audit");
    suite.add_test_cases(outcomes.iter().map(test_case));
    let mut report = Report::new("gamecert");
    report.add_test_suite(suite);
    // Jenkins's schema allows this count on a suite, but not on the root, which comes first.
    let xml = report.to_string()?.replacen(" skipped=\"0\"", "", 1);
    Ok(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

fn test_case(outcome: &Outcome) -> TestCase {
    let log = text(outcome).join("\n") + "\n";
    let mut status = TestCaseStatus::success();
    if let Some(first) = findings(outcome).first() {
        status = TestCaseStatus::non_success(match first.status {
            Status::Unreadable => NonSuccessKind::Error,
            _ => NonSuccessKind::Failure,
        });
        status.set_type(first.status.word()).set_message(first.to_string()).set_description(&log);
    }
    let mut case = TestCase::new(printable(&name(&outcome.file)), status);
    case.set_classname("audit").set_system_out(log);
    case
}
