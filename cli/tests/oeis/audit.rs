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
fn proves_what_is_missing_until_a_contradiction() {
    let desk = Desk::new();
    desk.remove("proofs/k13.gcert");
    let ran = desk.audit(&format!("{TERMS}, 21"), &["--prove", "--json"]);
    assert_eq!(ran.gives(0, &["[[1,21]]"]).stdout.lines().count(), 1);
    desk.audit(&format!("{TERMS}, 21"), &[]).gives(0, &[]);
    desk.audit(&format!("{TERMS}, 21, 2324"), &["--prove"]).gives(1, &["leaves out k=23"]);
    assert!(!desk.path("proofs/A361457/k024.gcert").exists());
}

#[cfg(unix)]
#[test]
fn the_printed_command_works_in_a_shell() {
    let desk = Desk::new();
    for folder in ["it's $(false) here", "-dash", "own/A361457"] {
        std::fs::create_dir_all(desk.path(folder)).unwrap();
        let audit = || desk.run(&["audit", "terms.txt", &format!("--certificates={folder}")]);
        desk.shell(audit().gives(3, &[]).stdout.lines().last().unwrap()).gives(0, &[]);
        audit().gives(0, &[]);
    }
    assert!(desk.path("own/A361457/k020.gcert").exists());
}
