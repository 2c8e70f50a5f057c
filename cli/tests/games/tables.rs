//! Tables in each format.

use crate::Folder;
use serde_json::{Value, json};

#[test]
fn a_box_prints_from_its_lower_corner_and_skips_what_is_no_position() {
    let folder = Folder::new();
    let table = |format| {
        let command = "prove --game chocolate-step --params k=2 --position 0..1,1..2 --format";
        folder.says(&format!("{command} {format}"))
    };
    assert_eq!(table("text"), "  | 1 2\n--+----\n0 | 1 2\n1 | . 3\n");
    assert_eq!(table("csv"), "heap1,heap2,grundy\n0,1,1\n0,2,2\n1,2,3\n");
    let printed: Value = serde_json::from_str(&table("json")).unwrap();
    assert_eq!(printed["values"][2], json!({"position": [1, 2], "grundy": 3}));
    assert_eq!(printed["blake3"], folder.claims("out")[0].blake3());
}

#[test]
fn a_range_may_stand_where_k_does() {
    let said = Folder::new().says("prove --game lexicode --params d=3 6..7");
    assert!(said.ends_with("\n6: 1\n7: 0\n"), "{said}");
}

#[test]
fn a_picture_has_a_red_cell_for_each_p_position() {
    let folder = Folder::new();
    for (format, paths) in [("svg", 1), ("svg-values", 6)] {
        let picture = folder.says(&format!("prove --game wythoff 0..2,0..3 --format {format}"));
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
        assert!(picture.contains(r##"fill="#c62828" d="M0 3h1v1h-1zM1 1h1v1h-1zM2 2h1v1h-1z""##));
        assert_eq!(picture.matches("<path ").count(), paths);
    }
    let slice = folder.says("prove --game wythoff-pass 0..3,0..3,1 --format svg");
    assert!(slice.contains(r#"d="M0 3h1v1h-1zM1 0h1v1h-1zM3 2h1v1h-1z""#), "{slice}");
}

#[test]
fn a_large_table_is_printed_only_on_request() {
    let folder = Folder::new();
    let command = "prove --game subtraction-pass --params n=1 0..5000,0..1";
    assert_eq!(folder.says(command).lines().count(), 1);
    assert_eq!(folder.says(&format!("{command} --format csv")).lines().count(), 10_003);
}
