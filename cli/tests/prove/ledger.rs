//! The ledger.

use crate::{Work, sample};
use std::fs;

fn rows(work: &Work) -> Vec<Vec<String>> {
    let text = fs::read_to_string(work.0.path().join("out/ledger.tsv")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn it_tells_shipped_files_from_those_kept_elsewhere() {
    let work = Work::new();
    work.succeed("prove 22 --threads 1 --ledger out/ledger.tsv");
    work.succeed("prove 21 --threads 1 --out elsewhere --ledger out/ledger.tsv");
    let before = rows(&work);
    let root = work.verified(22);
    let bytes = work.file("k022.gcert").metadata().unwrap().len();
    let expected =
        ["22", "second", &root.positions().to_string(), &bytes.to_string(), "0", &root.blake3()];
    assert_eq!(before[1][..6], expected);
    assert_eq!(before[1][9..11], ["gamecert prove 22 --threads 1", "yes"]);
    assert_eq!([&before[0][0], &before[0][10]], ["21", "no"]);

    fs::copy(work.0.path().join("elsewhere/A361457/k021.gcert"), work.file("k021.gcert")).unwrap();
    work.succeed("prove 21 --ledger out/ledger.tsv");
    assert_eq!(rows(&work)[0][..10], before[0][..10], "a kept file keeps its row");
    assert_eq!(rows(&work)[0][10], "yes");
}

#[test]
fn rows_that_wait_for_a_rewriting_are_written_by_the_end() {
    let work = Work::new();
    work.succeed("prove --game cram --params rows=1 1..40 --ledger out/ledger.tsv");
    assert_eq!(rows(&work).len(), 40);
    fs::create_dir(work.file("k009.gcert")).unwrap();
    let ran = work.run("prove 1..9 --ledger out/ledger.tsv");
    assert_eq!((ran.code, rows(&work).len()), (2, 48), "also before an error");
}

#[test]
fn a_ledger_of_format_1_opens_whole_however_it_was_saved() {
    let text = fs::read_to_string(sample("format-1-ledger.tsv")).unwrap();
    let from_windows = format!("\u{feff}{}\t\t\r\n", text.replace('\n', "\t\r\n"));
    let utf16 = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let reversed = |line: &str| Vec::from_iter(line.rsplit('\t')).join("\t") + "\n";
    let reordered: String = text.replace("winner", "Winner").lines().map(reversed).collect();
    for saved in
        [text.clone().into_bytes(), reordered.into_bytes(), from_windows.into_bytes(), utf16]
    {
        let work = Work::new();
        fs::write(work.0.path().join("out/ledger.tsv"), saved).unwrap();
        work.succeed("prove 40 --ledger out/ledger.tsv");
        let rows = rows(&work);
        assert_eq!(rows.len(), text.lines().count());
        for (row, old) in rows.iter().zip(text.lines().skip(1)) {
            assert_eq!(row[..11].join("\t"), old);
        }
    }
}

#[test]
fn another_file_is_not_overwritten() {
    let ledger = fs::read_to_string(sample("format-1-ledger.tsv")).unwrap();
    for (content, cause) in [
        ("my notes\n".to_owned(), "not a ledger"),
        (ledger.replace('\n', "\tremark\n"), "a column of its own"),
        (ledger.replace("second", "nobody"), "line 3: not a row"),
        (ledger.replace("\n22\t", "\n21\t"), "line 3: a second row"),
    ] {
        let work = Work::new();
        fs::write(work.0.path().join("notes.txt"), &content).unwrap();
        let ran = work.run("prove 5 --ledger notes.txt");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
        assert_eq!(fs::read_to_string(work.0.path().join("notes.txt")).unwrap(), content);
    }
}

#[test]
fn a_migrated_row_is_the_row_that_prove_would_write() {
    let work = Work::new();
    work.succeed("prove 21,22 --threads 1 --parts --ledger out/ledger.tsv");
    let fresh = rows(&work);
    fs::copy(sample("format-1-ledger.tsv"), work.0.path().join("out/ledger.tsv")).unwrap();
    work.succeed("prove 3 --ledger out/ledger.tsv");
    for (migrated, fresh) in rows(&work)[1..].iter().zip(fresh) {
        // The sample is of other proofs of the same claims.
        assert_eq!(migrated[..2], fresh[..2]);
        assert_eq!([&migrated[9], &migrated[10], &fresh[10]], [&fresh[9], "no", "yes"]);
        assert_eq!(migrated[11..], fresh[11..]);
    }
}

#[cfg(unix)]
#[test]
fn every_game_has_a_row_whose_command_makes_the_same_file() {
    let work = Work::new();
    fs::write(work.0.path().join("it's.txt"), "1 2\n2 3\n").unwrap();
    for words in [
        "--game A316632 3,2",
        "--game A000201 1..6",
        "--game cram --params rows=2 3 --grundy",
        "--game invariant-star --params alpha=phi --position 3,5",
        "--game nim 1..2,0..3",
        "--graph it's.txt --position -",
        "--grundy 9",
        "9",
    ] {
        work.succeed(&format!("prove --threads 1 --ledger out/ledger.tsv {words}"));
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(b'\t').from_path(work.0.path().join("out/ledger.tsv"));
    let rows: Vec<_> = reader.unwrap().records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 9);
    let cells = |row: usize| [0, 4, 10, 11, 12, 14, 15].map(|column| &rows[row][column]).join(" ");
    assert_eq!(cells(1), "3 0 yes A316632 1 A316632/k003.gcert gamecert-check");
    assert!(cells(4).starts_with("- 1 yes invariant-star 0 invariant-star/"), "{}", cells(4));
    for row in &rows {
        let script = format!("gamecert() {{ \"$0\" \"$@\"; }}; {} --out again --json", &row[9]);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gamecert")]).current_dir(&work.0);
        let said = crate::Ran::from(shell.output().unwrap()).stdout;
        assert!(said.contains(&row[5]) && said.contains(&row[14]), "{row:?}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn a_checker_is_recorded_only_for_the_files_that_it_accepts() {
    let work = Work::new();
    work.succeed("prove 3..7 --ledger out/ledger.tsv");
    fs::copy(work.file("k003.gcert"), work.file("k006.gcert")).unwrap();
    let script = "case $1 in *k004*) exit 1 ;; *k005*) exit 2 ;; esac; test -f $1";
    fs::write(work.0.path().join("picky.sh"), script).unwrap();
    let judge = |words: &str| work.run(&format!("ledger out/ledger.tsv --checker other {words}"));
    let accepted = || {
        let has_both = |row: &Vec<String>| row[15] == "gamecert-check,other";
        rows(&work).into_iter().filter(has_both).map(|row| row[0].clone()).collect::<String>()
    };

    assert_eq!(judge("4 -- true").code, 0);
    assert_eq!(judge("5 -- sh picky.sh").code, 2);
    assert_eq!(judge("6 -- true").code, 2, "the file is not the row's");
    assert_eq!(judge("--game cram -- true").code, 2);
    assert_eq!(judge("-- no-such-program").code, 2);
    assert_eq!(accepted(), "4");

    let ran = judge("--game a361457 -- sh picky.sh");
    let verdicts: Vec<_> = ran.stdout.lines().filter_map(|line| line.split(" A3").next()).collect();
    assert_eq!(verdicts, ["accepted", "rejected", "not judged", "absent", "accepted"]);
    assert_eq!(ran.code, 1);
    assert_eq!(accepted(), "37");

    fs::remove_file(work.file("k003.gcert")).unwrap();
    work.succeed("prove 3 --ledger out/ledger.tsv");
    assert_eq!(accepted(), "37", "the same bytes keep their checkers");
    work.succeed("prove 13 --ledger out/ledger.tsv");
    assert_eq!(judge("13 -- true").code, 0);
    work.succeed("prove 13 --parts --out elsewhere --ledger out/ledger.tsv");
    assert_eq!(accepted(), "37", "another proof has not been accepted");
}
