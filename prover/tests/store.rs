//! Writing a file in one step.
#![cfg(unix)]

use gamecert_prover::store::{self, Draft};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
fn a_link_is_written_through_even_if_it_leads_nowhere_yet() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    symlink("real", &link).unwrap();
    for content in ["first", "second"] {
        store::write(&link, content.as_bytes()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("real")).unwrap(), content);
    }
}

#[test]
fn the_draft_of_a_dead_run_goes_and_that_of_a_live_one_stays() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page");
    let live = Draft::new(&page, b"live").unwrap();
    fs::write(folder.path().join(".page.draft-dead"), "half").unwrap();
    store::write(&page, b"other").unwrap();
    live.publish().unwrap();
    assert_eq!(fs::read(&page).unwrap(), b"live");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
