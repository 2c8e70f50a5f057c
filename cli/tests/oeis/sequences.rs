//! Sequences other than A361457. Their terms are from the OEIS (CC BY-SA 4.0).

use crate::Desk;

#[test]
fn every_sequence_is_proved_submitted_and_audited() {
    for sequence in gamecert_check::sequences::all() {
        let desk = Desk::empty();
        let id = sequence.id;
        let ks = format!("{}..{}", sequence.first_k, sequence.first_k + 5);
        desk.run(&["prove", "--game", id, &ks, "--out", "proofs"]).gives(0, &[]);
        desk.submit(&["--sequence", id]).gives(0, &[]);
        let first = format!("of {id}, a({})", sequence.offset);
        desk.audit_archive(&id[1..]).gives(0, &[&first]);
    }
}

#[test]
fn values_are_judged_by_index() {
    let desk = Desk::empty();
    std::fs::create_dir(desk.path("proofs")).unwrap();
    let audit = |rows: &str, more: &[&str]| desk.audit(&format!("# A002187\n{rows}"), more);
    audit("0, 1, 1, 2, 0, 3", &[]).gives(3, &["gamecert prove --game A002187 0..5 --out proofs"]);
    audit("0, 1, 1, 2, 0, 3", &["--prove", "--require", "0..5"]).gives(0, &["k=0..5"]);
    audit("3 2\n4 0", &[]).gives(0, &["confirmed: k=3..4"]);
    audit("3 2\n4 0", &["--require", "1..4"]).gives(3, &["k=1..2 is required"]);
    audit("0, 1, 1, 3, 0", &[]).gives(1, &["index 3", "a(3) = 2", "k=0..2"]);
    audit("1 0\n2 1", &[]).gives(1, &["index 1", "a(1) = 1"]);
    audit("900 1\n901 -1", &[]).gives(1, &["negative"]);
    // These certificates say nothing of another sequence.
    desk.audit("2, 1, 1", &["--sequence", "A316632"]).gives(3, &["k=1..3"]);
}

#[test]
fn a_list_that_begins_at_k_2() {
    let desk = Desk::empty();
    let audit =
        |terms: &str| desk.audit(terms, &["--sequence=A393927", "--prove", "--require=1..7"]);
    audit("3, 7").gives(0, &["k=2..7"]);
    audit("1, 3, 7").gives(1, &["from 2"]);
    audit("3, 6, 7").gives(1, &["k=6", "a(2) = 7"]);
}

#[test]
fn terms_that_outgrow_data_link_the_b_file() {
    let desk = Desk::empty();
    desk.run(&["prove", "--game", "A000201", "1..80", "--out", "proofs"]).gives(0, &[]);
    desk.write("entry.txt", "%S A000201 1,3,4,6,8,9");
    desk.submit(&["--entry", "entry.txt"]).gives(0, &["A000201"]);
    let form = desk.text("out/form.txt");
    let data = form.lines().nth(1).unwrap();
    assert!(
        data.starts_with("1, 3, 4, 6, 8, 9, 11") && (256..=260).contains(&data.len()),
        "{data}"
    );
    assert!(form.contains("LINKS\nYour Name, <a href=\"/A000201/b000201.txt\">"), "{form}");
    assert!(form.contains("\na(7)-a("), "{form}");
    desk.audit_archive("000201").gives(0, &[]);
    assert!(desk.path("a000201/format-games.md").exists());
}
