//! `audit --prove`, and the command that is printed without it.

use crate::{Desk, TERMS};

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

#[test]
fn values_are_judged_as_they_are_proved() {
    let desk = Desk::empty();
    let claims = format!("# A316632\n2, 9{}", ", 1".repeat(38));
    desk.audit(&claims, &["--prove", "--threads", "1"]).gives(1, &["index 2", "a(2) = 1"]);
    assert_eq!(std::fs::read_dir(desk.path("proofs/A316632")).unwrap().count(), 2);

    // One table would settle all of these, and takes gigabytes.
    let claims = format!("# A000201\n1, 2{}", ", 1".repeat(50_000));
    desk.audit(&claims, &["--prove"]).gives(1, &["a(2) = 3"]);
}

#[test]
fn what_the_rules_do_not_allow_is_named_and_the_rest_is_proved() {
    let desk = Desk::empty();
    let claims = "# A002187\n255 3\n256 3\n257 0\n258 1";
    std::fs::create_dir(desk.path("proofs")).unwrap();
    desk.audit(claims, &[]).gives(3, &["A002187 255..256 --out", "k=257..258 is beyond"]);
    let claims = "# A002187\n0, 1, 1";
    let said = ["confirmed only: k=0..2", "k=257..300 is beyond"];
    desk.audit(claims, &["--prove", "--require", "0..2,257..300"]).gives(3, &said);
}

#[test]
fn a_limit_on_memory_stops_the_proving_but_not_the_report() {
    let desk = Desk::empty();
    let options = ["--prove", "--memory", "32M", "--junit", "audit.xml"];
    let said = ["--memory", "no certificate for k=100000..100001"];
    desk.audit("# A000201\n100000 161803\n100001 161805", &options).gives(2, &said);
    assert!(desk.text("audit.xml").contains("note: stopped: "));
}
