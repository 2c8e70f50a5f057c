use crate::{all_are_refused, all_give_five_terms, first_index, lines, read, terms};
use gamecert_oeis::claims::{self, Wanted};
use gamecert_oeis::sequence::Sequence;

#[test]
fn lists() {
    all_give_five_terms(
        "list of terms",
        &[
            "3, 4, 6, 7, 8",
            "3 4 6 7 8\n",
            "3\t4\t6\t7\t8",
            "3;4;6;7;8;;",
            "3, 4, 6, 7, 8;",
            ",3,4,6,7,8,",
            "3,4,\n6,7,8,\n",
            "3, 4, 6\n7, 8",
            "3\n4\n\n6\n7\n8",
            "3,\n4,\n6,\n7,\n8",
            "a(n)\n\"3\"\n\"4\"\n\"6\"\n\"7\"\n\"8\"",
            "3,\u{a0}4,\u{202f}6,\u{200b} 7\u{ff0c}8.",
            "3, 4, 6, 7, 8, ...",
            "3, 4, 6, 7, 8,\u{2026}",
            "\"3, 4, 6, 7, 8\"",
            "`3, 4, 6, 7, 8`",
            "```text\n3, 4, 6, 7, 8\n```",
            "A361457: 3, 4, 6, 7, 8",
            "A361457 3,4,6,7,8",
            "\"A361457\",3,4,6,7,8",
            "a(n);3;4;6;7;8",
            "memory used=4.0MB, alloc=8.3MB, time=0.05\n3, 4, 6, 7, 8",
            "A361457 Winning targets of a game with 2 players.\n3, 4, 6, 7, 8",
            "DATA\n3, 4, 6, 7, 8 # 9 is left out",
            "> seq(a(n), n = 1 .. 5);\n   3, 4, 6, 7, 8",
        ],
    );
}

#[test]
fn a_single_row_is_a_term_with_its_index_in_what_is_called_a_b_file() {
    for (name, text) in [("b361457.txt", "5 8"), ("b.txt", "# b-file for A361457\n5 8")] {
        let wanted = Wanted { file_name: Some(name), ..Wanted::default() };
        let claims = claims::read(text.as_bytes(), wanted).unwrap();
        assert_eq!((first_index(&claims), terms(&claims)), (5, "8".to_owned()));
    }
    all_are_refused(&[("# A361457\n5 8", 2, "two terms, or an index")]);
}

#[test]
fn program_output() {
    all_give_five_terms(
        "list in brackets",
        &[
            "[3, 4, 6, 7, 8]",
            "(3, 4, 6, 7, 8)",
            "[3,\n 4,\n 6,\n 7,\n 8]",
            "['3', '4', '6', '7', '8']",
            "[3L, 4L, 6L, 7L, 8L]",
            ">>> [k for k in range(1, 9) if wins(k)]\n[3, 4, 6, 7, 8]\n>>> ",
            "array([3, 4, 6, 7, 8], dtype=int32)",
            "[ 3  4  6\n  7  8]",
            "[np.int64(3), np.int64(4), np.int64(6), np.int64(7), np.int64(8)]",
            "In [4]: terms(8)\nOut[4]: [3, 4, 6, 7, 8]",
            "L := [3, 4, \\\n6, 7, 8];",
            "In[1]:= Select[Range[8], wins]\n\nOut[1]= {3, 4, 6,\n\n>    7, 8}",
            "Out[12]//InputForm=\n{3, 4, 6, 7, 8}",
            "? select(wins, [1..8])\ntime = 12 ms.\n%17 = [3, 4, 6, 7, 8]~\n? ",
            "%2 = List([3, 4, 6, 7, 8])",
            "\u{1b}[0;32m%1 = \u{1b}[0mVecsmall([3, 4, 6, 7, 8])",
        ],
    );
    let wrapped = read("[9, 1\\\n0, 1\\\n1]").unwrap();
    assert_eq!(terms(&wrapped), "9 10 11");
    assert_eq!(lines(&wrapped), [1, 1, 2]);
}

#[test]
fn tables() {
    all_give_five_terms(
        "b-file",
        &[
            "# A361457\n1 3\n2 4\n3 6\n4 7\n5 8\n\n",
            "1\t3\n 2   4 \n\n3 6 # seen 2 times\n4\t\t7\n# 5 9\n5 8",
            "# Cf. A000040\n# made like A000045\n01 3\n02 4\n03 6\n04 7\n05 +8",
        ],
    );
    all_give_five_terms(
        "table",
        &[
            "1,3\n2,4\n3,6\n4,7\n5,8",
            "1,3,\n2,4,\n3,6,\n4,7,\n5,8,",
            "sep=;\n\"Wins up to 8\";\n;\n\"n\";\"a(n)\"\n\"1\";\"3\"\n2;4\n;\n3;6\n4;7\n5;8\n;",
            "a(n),n\n3,1\n4,2\n6,3\n7,4\n8,5",
            "n,k\n1.0,3.0\n2,4.00\n3,6\n4,7\n5,8",
            ",n,a(n)\n0,1,3\n1,2,4\n2,3,6\n3,4,7\n4,5,8",
            "n\tseconds\ta(n)\tnote\n1\t9\t3\tok\n2\t\t4\n3\t9\t6\n4\t9\t7\n5\t9\t8",
            "| n | a(n) |\n|---|---:|\n| 1 | 3 |\n| 2 | 4 |\n| 3 | 6 |\n| 4 | 7 |\n| 5 | 8 |",
        ],
    );
    all_give_five_terms(
        "table in two rows",
        &["n,1,2,3,4,5\na(n),3,4,6,7,8", "1 2 3 4 5\n3 4 6 7 8"],
    );
    all_give_five_terms(
        "list of indexed terms",
        &[
            "[(1, 3), (2, 4), (3, 6), (4, 7), (5, 8)]",
            "Out[3]= {{1, 3}, {2, 4}, {3, 6},\n {4, 7}, {5, 8}}",
            "{1: 3, 2: 4, 3: 6, 4: 7, 5: 8}",
            "{\"1\": 3, \"2\": 4, \"3\": 6, \"4\": 7, \"5\": 8}",
            "[1 3]\n[2 4]\n[3 6]\n[4 7]\n[5 8]",
            "a(1) = 3\na(2) = 4\na(3) = 6, a(4) = 7, a(5) = 8.",
        ],
    );
}

#[test]
fn indices_and_values_are_kept_as_claimed() {
    for (text, index, values) in [
        ("11 16\n12 17", 11, "16 17"),
        ("0 3\n1 4", 0, "3 4"),
        ("-1 3\n0 4", -1, "3 4"),
        ("1 3", 1, "3"),
        ("k,grundy\n3,2\n4,0", 3, "2 0"),
        ("A361457 A game.\n2 4\n3 6", 2, "4 6"),
        ("3, 4,\n6, 7", 1, "3 4 6 7"),
        ("n a(n)\n30 42", 30, "42"),
        ("3, 4", 1, "3 4"),
        ("[3, 4]", 1, "3 4"),
        ("\u{2212}3, -0, 6", 1, "-3 0 6"),
        ("3, 4, 18446744073709551619", 1, "3 4 18446744073709551619"),
    ] {
        let claims = read(text).expect(text);
        assert_eq!((first_index(&claims), terms(&claims).as_str()), (index, values), "{text}");
    }
}

#[test]
fn faulty_lists() {
    all_are_refused(&[
        ("", 0, "no terms"),
        ("# A361457\n# 1 3\n", 0, "no terms"),
        ("Out[1]= {}", 0, "no terms"),
        ("Too many requests", 0, "no terms"),
        ("<!DOCTYPE html>\n<p>3, 4, 6</p>", 1, "HTML"),
        ("3, 4, x, 7", 1, "`x` is not an integer"),
        ("3, 4, 6 7, 8", 1, "`6 7` is not an integer"),
        ("3, 4,, 7", 1, "a term is missing"),
        ("3, 4, 6,\n, 8, 10", 2, "a term is missing"),
        ("3, 4, 1,000", 1, "thousands"),
        ("3\n4\n6 7\n8", 3, "extra field"),
        ("3\n4\n#N/A", 3, "not an integer"),
        ("3\t4\t6\t#REF!\t8", 1, "not an integer"),
        ("3\n4\n?\n7", 3, "not an integer"),
        ("3, 4, 6\nand also 9", 2, "not an integer"),
        ("x3, 4, 6,\n7, 8, 10", 1, "not understood"),
        ("Newly found is 9\n3, 4, 6", 1, "not understood"),
        ("3, 4, ..., 8", 1, "elided"),
        ("{3, 4,\n <<2>>, 8}", 2, "elided"),
        ("[ 3  4 ...  7  8]", 1, "elided"),
        ("%1 = [3, 4, 6[+++]", 1, "elided"),
        ("[3, 4, 6, 7", 1, "cut short"),
        ("3, 4, 6, 1\\", 1, "cut short"),
        ("[3, 4, 6]\n[7, 8, 9]", 2, "follows the end"),
        ("[1, 3; 2, 4]", 1, "matrix"),
        ("3 4", 1, "two terms, or an index"),
    ]);
}

#[test]
fn faulty_tables() {
    all_are_refused(&[
        ("1 3\n2 4 5\n3 6", 2, "extra field"),
        ("1 3 0\n2 4 0\n3 6 0", 1, "extra field"),
        ("1\n2 4\n3 6", 1, "missing field"),
        ("1,3\n2,\n3,6", 2, "missing field"),
        ("1 3\n2 4\n3 #N/A", 3, "not an integer"),
        ("1 3\n2 4.5", 2, "not an integer"),
        ("1;3\n2;4,0", 2, "not an integer"),
        ("1 3\n2 4.000", 2, "not an integer"),
        ("1,3\n2,4E+00", 2, "exponent"),
        ("1 3\n2 4\n2 6", 3, "index 2 stands where index 3"),
        ("1 3\n\n3 6", 3, "index 3 stands where index 2"),
        ("99999999999999999999 3\n1 4", 1, "too large"),
        ("l 3\n2 4\n3 6", 1, "not understood"),
        ("one three\n2 4\n3 6", 1, "damaged row"),
        ("a(9) = 9 is new\nn,a(n)\n1,3", 1, "not understood"),
        ("n,a(n)\n1,3\n2,4\nTotal,7", 4, "not an integer"),
        ("n,a(n),n,a(n)\n1,3,4,9\n2,4,5,9\n3,6,6,9", 2, "extra field"),
        ("n,1,2,3\na(n),3,4", 2, "missing field"),
        ("[(1, 3), (2, 4), 9]", 1, "not an index and a term"),
        ("[(1, 3), (2, 4)", 1, "cut short"),
    ]);
}

#[test]
fn the_sequence_that_is_named() {
    let sequence = |text: &str, id: Option<&str>, file_name| {
        let given = id.map(|id| Sequence::built_in(id).unwrap());
        let wanted = Wanted { sequence: given.as_ref(), file_name, holdings: None };
        claims::read(text.as_bytes(), wanted).ok().map(|claims| claims.sequence.to_string())
    };
    let rows = "1 2\n2 1\n";
    assert_eq!(sequence(rows, None, Some("terms.txt")).as_deref(), Some("A361457"));
    assert_eq!(sequence(rows, None, Some("b316632.txt")).as_deref(), Some("A316632"));
    assert_eq!(sequence(rows, None, Some("b000040.txt")), None);
    assert_eq!(sequence(rows, Some("a316632"), Some("b000040.txt")).as_deref(), Some("A316632"));
    for comment in ["# A316632 (b-file)", "# b-file for A316632", "# https://oeis.org/A316632"] {
        let text = format!("{comment}\n{rows}");
        assert_eq!(sequence(&text, None, None).as_deref(), Some("A316632"), "{comment}");
        assert_eq!(sequence(&text, Some("A361457"), None), None, "{comment}");
    }
    all_are_refused(&[
        ("# A000040\n1 3\n2 4", 1, "A000040"),
        ("n,A000040\n1,3\n2,4", 1, "A000040"),
        ("A000040: 3, 4, 6", 1, "A000040"),
        ("# A361457\n# A316632\n1 3\n2 4", 2, "--sequence"),
    ]);
    assert_eq!(first_index(&read("# A002187\n0, 1, 1").unwrap()), 0);
}

#[test]
fn a_letter_among_the_terms_is_never_passed_over() {
    for clean in
        ["3, 4, 6,\n7, 8, 10", "1 3\n2 4\n3 6\n", "n,a(n)\n1,3\n2,4\n", "[3, 4, 6]", "3\n4\n6"]
    {
        for (at, _) in clean.match_indices(|c: char| c.is_ascii_digit()) {
            for damage in ["x", "?", "x1", "1x", "*", "\u{663}"] {
                let text = format!("{}{damage}{}", &clean[..at], &clean[at + 1..]);
                // A first line without a digit is a title, and is reported as one.
                let noticed =
                    read(&text).map_or(true, |claims| at == 0 && !claims.notes.is_empty());
                assert!(noticed, "{text:?}");
            }
        }
    }
}
