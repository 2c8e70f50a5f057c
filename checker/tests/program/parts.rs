//! Proofs in parts, as files on a disk.

use crate::*;

const ROOT: &str = "valid/parts-nested/root.gcert";
const MIDDLE: &str = "valid/parts-nested/root.parts/00.gcert";
const INNER: [&str; 2] =
    ["valid/parts-nested/root.parts/01.gcert", "valid/parts-nested/root.parts/02.gcert"];

#[test]
fn a_root_brings_in_its_parts_folder() {
    let run = check(&[ROOT]);
    assert_eq!((run.code, run.files().len()), (0, 4));
    assert!(
        run.out.starts_with(&format!("verified {ROOT}: A361457 k=24: the first player wins\n"))
    );
}

#[test]
fn parts_may_have_any_name_and_come_in_any_order() {
    let folder = folder_with(&[("r", ROOT), ("m", MIDDLE), ("x", INNER[0]), ("y", INNER[1])]);
    for order in [["r", "m", "x", "y"], ["y", "x", "m", "r"], ["m", "y", "r", "x"]] {
        assert_eq!(check_in(&folder, &order).code, 0);
    }
    let run = check_in(&folder, &["r", "m", "x"]);
    assert_eq!(run.code, 1);
    assert_eq!(run.files(), ["rejected r", "rejected m", "verified x"]);
    assert!(run.out.starts_with("rejected r: incomplete: the cited part "));
}

#[test]
fn parts_without_their_root_settle_nothing() {
    let parts = "valid/parts-nested/root.parts";
    let (text, json) = (check(&[parts]), check(&[parts, "--json"]));
    assert_eq!((text.code, text.out.matches("(a part, not a term)\n").count()), (0, 3));
    assert_eq!(json.out.matches(r#""game":"sum-removal""#).count(), 3);
    assert!(!text.out.contains("A361457") && !json.out.contains("A361457"));
    assert!(!json.out.contains(r#""k":"#));
}

#[test]
fn a_part_past_a_limit_leaves_its_root_unjudged() {
    let run = check(&[ROOT, "--max-work", "100"]);
    assert_eq!(run.code, 2, "{run:?}");
    assert!(run.out.starts_with(&format!("error {ROOT}: needs a part, and ")), "{run:?}");

    // Here the root is small enough to be read, and its part is not.
    let size = fs::metadata(vectors().join(ROOT)).unwrap().len();
    let run = check(&[ROOT, "--max-memory", &size.to_string()]);
    assert_eq!(run.code, 2, "{run:?}");
    assert!(run.out.starts_with(&format!("error {ROOT}: needs a part, and ")), "{run:?}");
}

#[test]
fn an_unrelated_error_does_not_excuse_a_missing_part() {
    assert_eq!(check(&["forged/root-without-its-parts.gcert", NEWER, "absent.gcert"]).code, 1);
}
