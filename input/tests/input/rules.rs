//! Plain rules files. The tests of `gamecert prove --rules` have the other mistakes.

use gamecert_input::rules_file;

fn read(content: &str) -> anyhow::Result<String> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, content)?;
    Ok(rules_file::read(file.path())?.1)
}

#[test]
fn a_spreadsheet_may_save_the_rules() {
    let saved = "sep=;\r\nitems;1..3;\r\n;;\r\n\"remove\";\"1\";\"2\" # a pair\r\n";
    assert_eq!(read(saved).unwrap(), "items=1,2,3;moves=1,2");
}

#[test]
fn a_failed_cell_is_no_comment() {
    for lost in ["remove 1 #N/A", "#REF!,1,2", "remove\t1\t#VALUE!", "remove\t####\t1"] {
        let fault = format!("{:#}", read(&format!("items 1..3\n{lost}\n")).unwrap_err());
        assert!(fault.contains("line 2: ") && fault.contains("spreadsheet's error"), "{fault}");
    }
}
