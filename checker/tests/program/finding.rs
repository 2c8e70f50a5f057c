//! Which files a run takes in.

use crate::*;

#[test]
fn a_folder_brings_every_certificate_below_it_but_hidden_ones() {
    let folder = folder_with(&[
        ("b/deep/er/six.gcert", K6),
        ("a.GCERT", K5),
        ("c.gcert/k ü 5.gcert", K5),
        ("._a.gcert", FORGED),
        (".git/old.gcert", FORGED),
        ("notes.txt", FORGED),
        ("a.gcert.tmp", FORGED),
    ]);
    let run = check_in(&folder, &["."]);
    let found = ["./a.GCERT", "./b/deep/er/six.gcert", "./c.gcert/k ü 5.gcert"];
    assert_eq!((run.code, run.files()), (0, found.map(|file| format!("verified {file}")).to_vec()));
}

#[test]
fn a_named_file_is_checked_whatever_its_name_and_only_once() {
    let folder = folder_with(&[(".hidden", K5), ("-odd.txt", K6), ("in/a.gcert", K6)]);
    let run = check_in(&folder, &[".hidden", "in", "in/a.gcert", "./in", "--", "-odd.txt"]);
    assert_eq!(run.files(), ["verified .hidden", "verified in/a.gcert", "verified -odd.txt"]);
}

#[test]
fn checking_nothing_is_no_success() {
    let folder = folder_with(&[("notes.txt", K5), (".k5.gcert", K5)]);
    for args in [&["."][..], &[".", "--json"]] {
        let run = check_in(&folder, args);
        assert_eq!((run.code, run.out.as_str()), (2, ""));
        assert_eq!(run.err, "error: no .gcert file found, so nothing was checked\n");
    }
    assert_eq!(check(&[]).code, 2);
    assert_eq!(check(&["--json"]).code, 2);
    assert_eq!(check(&["--man", FORGED]).code, 2);
}

#[test]
fn a_dash_reads_standard_input() {
    let piped = |vector: &str, args| {
        Run::of(program(vectors(), args).stdin(fs::File::open(vectors().join(vector)).unwrap()))
    };
    let run = piped(K6, &["-", K5, "-"]);
    assert_eq!((run.code, run.files()), (0, vec!["verified -".into(), format!("verified {K5}")]));
    assert_eq!(piped(FORGED, &["-"]).code, 1);
    assert_eq!(
        piped("valid/parts-nested/root.gcert", &["-", "valid/parts-nested/root.parts"]).code,
        0
    );
    let empty = check(&["-"]);
    assert_eq!(empty.code, 1);
    assert!(empty.out.starts_with("rejected -: not a certificate: the file is empty\n"));
}

#[test]
fn a_missing_file_is_not_judged_and_does_not_stop_the_others() {
    let run = check(&["absent.gcert", K5]);
    assert_eq!(
        (run.code, run.files()),
        (2, vec!["error absent.gcert".into(), format!("verified {K5}")])
    );
    assert!(run.out.starts_with("error absent.gcert: cannot read: "));
}

#[test]
fn a_file_that_was_treated_as_text_is_named_as_such() {
    let (folder, bytes) = (TempDir::new().unwrap(), fs::read(vectors().join(K6)).unwrap());
    let lossy = String::from_utf8_lossy(&bytes);
    let pointer = b"version https://git-lfs.github.com/spec/v1\n".to_vec();
    for (content, hint) in
        [(lossy.as_bytes().to_vec(), "copy it as binary"), (pointer, "git lfs pull")]
    {
        fs::write(folder.path().join("k6.gcert"), content).unwrap();
        let run = check_in(&folder, &["k6.gcert"]);
        assert!(run.code == 1 && run.out.contains(hint), "{run:?}");
    }
}
