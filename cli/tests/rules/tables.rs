//! Tables that are read as one sequence, in the package and in the Python checker.

use crate::{Work, run};
use std::process::Command;

/// Its terms spell the cell: 51 is row 5 and column 1.
fn table(cell: &str) -> Work {
    let work = Work::new("");
    let ask = "grundy(subtraction(range(1, 100), 10 * n + k))";
    work.edit(&format!("FIRST = 1\ndef term(index):\n    n, k = {cell}\n    return {ask}"));
    work
}

#[test]
fn cells_come_in_the_order_of_the_oeis() {
    for (cell, terms) in [
        ("by_antidiagonals(index, FIRST)", "11, 12, 21, 13, 22, 31, 14, 23"),
        ("by_antidiagonals(index - 1, 0, upwards=True)", "0, 10, 1, 20, 11, 2, 30, 21"),
        ("by_antidiagonals(index, FIRST, corner=(5, 0))", "50, 51, 60, 52, 61, 70, 53, 62"),
        ("by_rows(index, FIRST)", "11, 21, 22, 31, 32, 33, 41, 42"),
        ("by_rows(index, FIRST, first_row=0)", "0, 10, 11, 20, 21, 22, 30, 31"),
        ("by_rows(index, 1, columns=lambda n: range(n * n + 1))", "10, 11, 20, 21, 22, 23, 24, 30"),
        (
            "by_rows(index, 1, first_row=4, columns=lambda n: [n, 1, 2])",
            "44, 41, 42, 55, 51, 52, 66, 61",
        ),
    ] {
        let work = table(cell);
        assert_eq!(work.terms("1..8"), terms, "{cell}");
        work.assert_confirmed_by_all(1, terms);
    }
}

#[test]
fn a_cell_that_does_not_exist_is_an_error() {
    for (cell, cause) in [
        ("by_antidiagonals(index, 2)", "line 4: the table has no term 1: its first is 2"),
        ("by_rows(index, 2)", "line 4: the table has no term 1: its first is 2"),
        ("by_rows(index, 1, columns=lambda n: [])", "row 1 of the table has no columns"),
        ("by_rows(index, 1, columns=lambda n: n)", "columns(1) returned 1, not a range"),
    ] {
        let work = table("1, 1");
        work.terms("1");
        std::fs::copy(table(cell).path("my.py"), work.path("my.py")).unwrap();
        let ran = work.prove("1");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{cell}: {}", ran.stderr);

        let mut checker = Command::new("python3");
        checker.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../python/check_certificates.py"));
        let ran = run(checker.args(["out", "--rules", "my.py"]).current_dir(&work.0));
        let said = ran.stdout + &ran.stderr;
        assert!(ran.code == 2 && said.contains("my.py failed"), "{cell}: {said}");
    }
}
