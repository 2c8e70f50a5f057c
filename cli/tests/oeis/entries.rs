//! What `submit` makes of the terms and files that an entry has already. The entries are made up
//! around terms from the OEIS (CC BY-SA 4.0).

use crate::{Desk, Ran, TERMS};

impl Desk {
    fn submit_to(&self, entry: &str, more: &[&str]) -> Ran {
        self.write("entry.txt", entry);
        self.submit(&[&["--entry", "entry.txt"], more].concat())
    }
}

/// One entry in the three forms that show its links.
fn entries(title: &str) -> [String; 3] {
    let link = format!(r#"A. Name, <a href="/A361457/b361457.txt">{title}</a>"#);
    let json = serde_json::json!({ "number": 361457, "data": "3,4,6", "link": [link] });
    [
        format!("%S A361457 3,4,6\n%H A361457 {link}"),
        json.to_string().replace('<', "\\u003c").replace('>', "\\u003e"),
        format!("A361457 A game.\n3, 4, 6\nOFFSET\n1,1\nLINKS\nA. Name, {title}\nKEYWORD\nnonn"),
    ]
}

#[test]
fn counts_new_terms_from_the_entry() {
    let desk = Desk::new();
    let form = |entry: &str| {
        desk.write("entry.txt", entry);
        desk.submit(&["--entry", "entry.txt"]).gives(0, &["counting from the entry"]);
        desk.text("out/form.txt")
    };
    assert!(
        form("%S A361457 3,4,6")
            .contains("\nEXTENSIONS\na(4)-a(14) from _Your Name_, Jan 05 2027\n")
    );
    assert!(form("12 17\n13 19").contains("\na(14) from _Your Name_,"));
    let short = form("3, 4, 6");
    assert!(short.starts_with(&format!("DATA\n{TERMS}\n\nLINKS\nYour Name, <a href=")), "{short}");
    assert!(short.contains(r#""/A361457/b361457.txt">Table of n, a(n) for n = 1..14</a>"#));
    assert!(!form(TERMS).contains("EXTENSIONS"));
    let longer = form(&format!("{TERMS}, 21"));
    assert!(!longer.contains("EXTENSIONS") && !longer.contains("DATA"), "{longer}");
    desk.submit(&["--entry", "out/b361457.txt"]).gives(2, &["overwritten"]);
}

#[test]
fn terms_of_a_linked_b_file_are_not_new() {
    let desk = Desk::new();
    for entry in entries("Table of n, a(n) for n = 1..10 (terms 1..5 from B. Name)") {
        desk.submit_to(&entry, &[]).gives(0, &["4 new terms", "replaces the entry's"]);
        let form = desk.text("out/form.txt");
        assert!(form.contains("\na(11)-a(14) from"), "{form}");
        assert!(form.contains("LINKS\nYour Name, <a href=\"/A361457/b361457.txt\">"), "{form}");
    }
    for (title, said) in [
        ("Table of n, a(n) for n = 1..14", "No new terms"),
        ("Table of n, a(n) for n = 1..5049", "ends at a(5049)"),
        ("Table of n, a(n) for n = 1..10^4", "second --entry"),
        ("Table of n, a(n) for n = 1..10,000", "second --entry"),
        ("Rows n = 1..4, flattened", "second --entry"),
    ] {
        for entry in entries(title) {
            desk.submit_to(&entry, &[]).gives(0, &[said, "Upload no b-file"]);
            let form = desk.text("out/form.txt");
            assert!(!form.contains("EXTENSIONS") && !form.contains("b361457"), "{form}");
            assert!(!desk.path("out/b361457.txt").exists());
        }
    }
    desk.write("b.txt", "1 3\n2 4\n3 6\n4 7\n5 8\n6 10");
    let entry = &entries("Rows n = 1..3, flattened")[0];
    desk.submit_to(entry, &["--entry", "b.txt"]).gives(0, &["8 new terms"]);
}

#[test]
fn data_is_never_shortened() {
    let desk = Desk::empty();
    desk.run(&["prove", "--game", "A000201", "1..100", "--out", "proofs"]).gives(0, &[]);
    // a(n) = floor(n phi)
    let terms: Vec<_> = (1..=90u64).map(|n| ((n + (5 * n * n).isqrt()) / 2).to_string()).collect();
    let entry = format!("%S A000201 {}", terms.join(","));
    desk.submit_to(&entry, &["1..100"]).gives(0, &["10 new terms"]);
    assert!(!desk.text("out/form.txt").contains("EXTENSIONS"), "only the b-file grows");
    assert!(desk.text("out/form.txt").starts_with(&format!("DATA\n{}\n", terms.join(", "))));

    desk.submit_to(&entry, &["1..89"]).gives(0, &["keep its DATA"]);
    assert!(!desk.text("out/form.txt").contains("DATA"));
    let rows: String = (1..).zip(&terms).map(|(n, term)| format!("{n} {term}\n")).collect();
    desk.submit_to(&format!("# A000201\n{rows}"), &[]).gives(0, &["Keep the entry's DATA"]);
    assert!(!desk.text("out/form.txt").contains("DATA"));
    desk.submit(&["--sequence", "A000201"]).gives(0, &["nothing was compared"]);
}

#[test]
fn extensions_credits_only_the_terms_that_go_into_data() {
    let desk = Desk::empty();
    desk.run(&["prove", "--game", "A000201", "1..100", "--out", "proofs"]).gives(0, &[]);
    desk.submit_to("%S A000201 1,3,4,6", &["1..100"]).gives(0, &["96 new terms"]);
    let form = desk.text("out/form.txt");
    let in_data = form.lines().nth(1).unwrap().split(", ").count();
    assert!(in_data < 100 && form.contains(&format!("\na(5)-a({in_data}) from")), "{form}");
}

#[test]
fn no_name_that_the_entry_links_is_taken() {
    let desk = Desk::new();
    desk.submit(&[]).gives(0, &[]);
    desk.write("out/notes.txt", "mine");
    let link = |name| format!("%H A361457 A. Name, <a href=\"/A361457/{name}\">A file</a>\n");
    let links = ["a361457.txt", "a361457_1.txt", "a361457.tar.gz"].map(link).concat();
    desk.submit_to(&format!("%S A361457 3,4,6\n{links}"), &[]).gives(0, &[]);
    let form = desk.text("out/form.txt");
    assert!(form.contains("/a361457_2.txt\"") && form.contains("/a361457_1.tar.gz\""), "{form}");
    assert!(desk.text("out/a361457_2.txt").contains("tar -xzf a361457_1.tar.gz\n  cd a361457\n"));
    assert!(!desk.path("out/a361457.txt").exists() && !desk.path("out/a361457.tar.gz").exists());
    assert_eq!(desk.text("out/notes.txt"), "mine");
}
