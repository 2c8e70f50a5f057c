use crate::{Desk, PROGRAM, Ran, TERMS};

#[test]
fn confirms_terms_and_omitted_k() {
    let desk = Desk::new();
    let said = ["14 terms of A361457", "as list of terms", "confirmed: k=1..20", "6 omitted k"];
    desk.audit(TERMS, &[]).gives(0, &said);
    desk.audit("3, 4, 6, ...", &[]).gives(0, &["confirmed: k=1..6,"]);
    desk.audit("6 10\n7 11\n", &[]).gives(0, &["as b-file", "confirmed: k=10..11,"]);
    let terms = std::fs::File::open(desk.path("terms.txt")).unwrap();
    Ran::of(desk.command(PROGRAM).args(["audit", "-", "--certificates", "proofs"]).stdin(terms))
        .gives(0, &["read standard input: 14 terms"]);
}

#[test]
fn names_the_first_wrong_term_and_what_is_proved() {
    let desk = Desk::new();
    let huge = format!("3, 4, 1{}", "0".repeat(200));
    for (claims, said) in [
        ("3, 4, 5", ["term 5 at index 3", "k=5 the second player wins", "a(3) = 6"]),
        ("3,\n4,\n7,\n9", ["line 3: term 7", "leaves out k=6", "a(3) = 6"]),
        ("4, 6, 7", ["term 4 at index 1", "leaves out k=3", "a(1) = 3"]),
        ("3, 4, 67", ["term 67", "leaves out k=6", "a(3) = 6"]),
        (&huge, ["201 digits", "leaves out k=6", "a(3) = 6"]),
        ("3, 4, 18446744073709551622", ["index 3", "leaves out k=6", "a(3) = 6"]),
        ("3, 4, 6, 7, 8, 10, 1, 1", ["term 1 at index 7", "must rise", "a(7) = 11"]),
        ("3, 4, 4, 6", ["term 4 at index 3", "must rise", "a(3) = 6"]),
        ("3, 6, 4", ["term 6 at index 2", "k=4", "a(2) = 4"]),
        ("-3, 4, 6", ["term -3", "negative term", "a(1) = 3"]),
        ("0, 3, 4", ["term 0", "from 1", "a(1) = 3"]),
        ("2 3\n3 4", ["index 2", "can only have index 1", "a(2) = 4"]),
        ("5 10\n6 11", ["index 5", "can only have index 6", "a(5) = 8"]),
        ("0 3\n1 4", ["index 0", "begins at index 1", "confirmed: nothing"]),
        ("%S 3,4,6\n%O 0,1", ["index 0", "begins at index 1", "line 1"]),
    ] {
        desk.audit(claims, &[]).gives(1, &said);
    }
}

#[test]
fn a_claim_without_a_certificate_is_incomplete() {
    let desk = Desk::new();
    let said = ["no certificate for k=21..23", "gamecert prove 21..23 --out proofs", "k=1..20"];
    desk.audit(&format!("{TERMS}, 21, 23"), &[]).gives(3, &said);
    let huge = format!("{TERMS}, 1{}", "0".repeat(200));
    desk.audit(&huge, &[]).gives(3, &["k=21 and up", "prove 21..128 "]);
    desk.audit(&format!("{huge}, 9{}", "0".repeat(199)), &[]).gives(1, &["must rise"]);

    desk.remove("proofs/k5.gcert");
    desk.remove("proofs/k11.gcert");
    desk.audit(TERMS, &[]).gives(3, &["prove 5,11 ", "confirmed only: k=1..4,"]);
    // An index rests on every k below its term.
    desk.audit("9 14\n10 15", &[]).gives(3, &["k=5,11", "confirmed: nothing"]);
    desk.audit("12 14\n13 15", &[]).gives(1, &["an index from 8 to 10"]);
    desk.audit("3, 4, 6, 7, 8, 9", &[]).gives(1, &["k=9"]);
}

#[test]
fn a_shrunken_file_does_not_meet_the_required_range() {
    let desk = Desk::new();
    desk.audit(TERMS, &["--require", "1..20"]).gives(0, &[]);
    desk.audit(TERMS, &["--require", "1..13"]).gives(0, &["k=1..20"]);
    desk.audit("3, 4, 6", &["--require", "1..20"]).gives(3, &["k=7..20 is required"]);
    desk.audit("13 19\n14 20", &["--require", "1..20"]).gives(3, &["k=1..18 is required"]);
    desk.audit(&format!("{TERMS}, 21"), &["--require", "1..21"]).gives(3, &["for k=21"]);
    for range in ["", "20..1", "all", "0", "1..99999999999"] {
        desk.audit(TERMS, &["--require", range]).gives(2, &["--require"]);
    }
}

#[test]
fn unreadable_claims_and_precedence_among_files() {
    let desk = Desk::new();
    desk.audit("1 3\n2 4 6\n", &[]).gives(2, &["claims.txt, line 2: extra field"]);
    desk.audit(TERMS, &["--sequence", "A000040"]).gives(2, &["A000040"]);
    desk.run(&["audit", "terms.txt", "--certificates", "nowhere"]).gives(2, &["nowhere"]);
    desk.write("more.txt", format!("{TERMS}, 21"));
    desk.audit(TERMS, &["terms.txt", "more.txt"]).gives(3, &[]);
    desk.audit(TERMS, &["absent.txt", "more.txt"]).gives(2, &["absent.txt: cannot read"]);
    desk.audit("3, 4, 5", &["absent.txt", "more.txt"]).gives(1, &[]);
}

#[test]
fn a_list_may_state_how_far_it_is_complete() {
    let desk = Desk::new();
    let to_17 = "3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17";
    let through = |k: u64| format!("# complete through k = {k}\n{to_17}");
    desk.audit(to_17, &["--require", "1..18"]).gives(3, &["add `# complete through k = 18`"]);
    desk.audit(&through(18), &["--require", "1..18"]).gives(0, &["k=1..18,", "6 omitted k"]);
    desk.audit(&through(5), &[]).gives(0, &["confirmed: k=1..17,"]);
    desk.audit(&through(19), &[]).gives(1, &["line 1", "leaves out k=19", "a(13) = 19"]);

    desk.submit(&["1..18"]).gives(0, &["12 terms", "k=19: it is outside the range"]);
    desk.audit(&desk.text("out/b361457.txt"), &["--require", "1..18"]).gives(0, &[]);
    desk.audit(&desk.text("out/b361457.txt").replace("12 17\n", ""), &[]).gives(1, &["k=17"]);
    desk.remove("proofs/k18.gcert");
    desk.audit(&through(18), &[]).gives(3, &["no certificate for k=18"]);
}

#[test]
fn a_table_of_winners_claims_its_rows_alone() {
    let desk = Desk::new();
    desk.remove("proofs/k2.gcert");
    let table = "k,winner\n5,second\n6,first\n13,second\n";
    desk.audit(table, &[]).gives(0, &["confirmed: k=5..6,13, with 1 of 1 term and 2 omitted k"]);
    desk.audit(table, &["--require", "5..7"]).gives(3, &["k=7 is required"]);
    desk.audit(&format!("{table}21,first"), &[]).gives(3, &["line 5: no certificate for k=21"]);
    desk.audit(&format!("{table}9,first"), &[]).gives(1, &["line 5", "k=9 the second player"]);
    desk.audit(&format!("{table}8,second"), &[]).gives(1, &["line 5", "k=8 the first player"]);
}

#[test]
fn no_sequence_is_assumed_against_the_certificates() {
    Desk::new().audit(TERMS, &[]).gives(0, &["A361457 is assumed"]);
    let named = Desk::new().audit(TERMS, &["--sequence", "A361457"]);
    assert!(!named.gives(0, &[]).stdout.contains("assumed"));

    let desk = Desk::empty();
    desk.run(&["prove", "--game=cram", "--params=rows=2;cols=2", "--out=proofs"]).gives(0, &[]);
    desk.audit("2, 1, 1", &["--prove"]).gives(2, &["no built-in sequence", "--sequence"]);
    desk.submit(&[]).gives(2, &["--sequence"]);
    desk.run(&["prove", "--game", "A316632", "1..2", "--out", "proofs"]).gives(0, &[]);
    desk.audit("2, 1, 1", &["--prove"]).gives(0, &["A316632 is assumed", "k=1..3"]);
    desk.submit(&[]).gives(0, &["A316632 is assumed"]);
    desk.run(&["prove", "--game", "A002187", "1..2", "--out", "proofs"]).gives(0, &[]);
    desk.audit("2, 1, 1", &["--prove"]).gives(2, &["A002187, A316632", "--sequence"]);
    assert!(!desk.path("proofs/A361457").exists());
}
