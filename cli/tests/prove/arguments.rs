//! Bad arguments get one line that names the cause, and exit 2.

use crate::Work;

#[test]
fn each_mistake_is_named() {
    let work = Work::new();
    std::fs::write(work.0.path().join("file"), "").unwrap();
    for (words, cause) in [
        ("prove", "which k"),
        ("prove 0", "k=0 is out of range"),
        ("prove 129", "k=129 is out of range"),
        ("prove 1..99999999999999999999999", "out of range"),
        ("prove 42..1", "runs backwards"),
        ("prove text", "\"text\" is not a k"),
        ("prove my.py 1..6", "write --rules my.py"),
        ("prove 3 5", "join several k with commas"),
        ("prove -3", "is not a k"),
        ("prove 1,,2", "is not a k"),
        ("prove 5 --out file/below", "cannot write to the folder"),
        ("prove 5 --threads 0", "--threads"),
        ("prove 5 --memory lots", "such as 256M"),
        ("prove --game wythoff 3,5 --parts", "--parts"),
        ("prove 5 --json --format csv", "cannot be used with"),
        ("prove 5..9 --format b-file", "ask for 1..9"),
        ("prove 1..9 --format svg-values", "for tables"),
        ("prove --game A002187 3,5 --format b-file", "n=4"),
        ("prove --game wythoff 0..3,0..3 --format b-file", "for sequences"),
        ("ledger absent.tsv --checker other -- true", "no ledger"),
        ("ledger file --checker a,b -- true", "a checker's name"),
        ("ledger file --checker other -- true", "no such row"),
        ("part split 129", "129"),
        ("part prove 9 7", "no job 7"),
    ] {
        let ran = work.run(words);
        assert_eq!(
            (ran.code, ran.stdout.as_str(), ran.stderr.lines().count()),
            (2, "", 1),
            "{words}"
        );
        assert!(ran.stderr.contains(cause), "{words}: {}", ran.stderr);
    }
}

#[test]
fn the_largest_k_is_accepted() {
    assert_eq!(Work::new().succeed("part split 128").stdout.lines().count(), 1365);
}
