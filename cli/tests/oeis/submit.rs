use crate::{Desk, Ran, TERMS};
use gamecert_tests::sum_removal::SumRemoval;

impl Desk {
    pub fn submit(&self, more: &[&str]) -> Ran {
        self.run(&[&["submit", "proofs", "--author", "Your Name", "--out", "out"], more].concat())
    }

    /// Unpacks the archive afresh, and audits it alone.
    pub fn audit_archive(&self, number: &str) -> Ran {
        let folder = format!("a{number}");
        let _ = std::fs::remove_dir_all(self.path(&folder));
        Ran::of(self.command("tar").args(["-xzf", &format!("out/{folder}.tar.gz")])).gives(0, &[]);
        self.run(&["audit", &format!("{folder}/b{number}.txt"), "--certificates", &folder])
    }

    /// What the unpacked archive lists for a file.
    fn sha256(&self, name: &str) -> String {
        let list = self.text("a361457/SHA256SUMS");
        list.lines().find_map(|row| row.strip_suffix(name)).unwrap().trim().to_owned()
    }

    fn archive_size(&self) -> usize {
        self.bytes("out/a361457.tar.gz").len()
    }
}

#[test]
fn writes_the_b_file_the_form_and_an_archive_that_stands_alone() {
    let desk = Desk::new();
    desk.submit(&[]).gives(0, &["14 terms", "k=21: it is undecided", "nothing was compared"]);
    let rows: String = (1..).zip(TERMS.split(", ")).map(|(n, a)| format!("{n} {a}\n")).collect();
    let b_file = desk.text("out/b361457.txt");
    assert_eq!(b_file.split_once('\n').unwrap().1, rows + "\n");
    assert!(b_file.starts_with("# A361457") && b_file.is_ascii());
    let form = desk.text("out/form.txt");
    assert!(form.starts_with(&format!("DATA\n{TERMS}\n\nLINKS\nYour Name, <a href=")), "{form}");
    assert!(!form.contains("EXTENSIONS"), "{form}");

    desk.audit_archive("361457").gives(0, &["confirmed: k=1..20"]);
    for (bundled, source) in [("format.md", "docs"), ("check_a361457.py", "python")] {
        let source = std::fs::read(crate::repository().join(source).join(bundled)).unwrap();
        assert!(desk.bytes(&format!("a361457/{bundled}")) == source, "{bundled}");
    }
    for (folder, files) in [("out", 3), ("a361457", 30)] {
        let list = desk.text(&format!("{folder}/B3SUMS"));
        assert_eq!(list.lines().count(), files);
        for (digest, name) in list.lines().map(|row| row.split_once("  ").unwrap()) {
            assert_eq!(blake3::hash(&desk.bytes(&format!("{folder}/{name}"))).to_string(), digest);
        }
    }
    let a_file = desk.text("out/a361457.txt");
    let k13 = desk.bytes("proofs/k13.gcert");
    let said = format!(
        "k013.gcert, {} bytes. A361457 k=13: the second player wins\n  SHA-256 {}\nk = 14",
        k13.len(),
        desk.sha256("certificates/k013.gcert")
    );
    assert!(a_file.contains(&said) && a_file.contains("1, 2, 5, 9, 13, 18\n"), "{a_file}");
}

#[test]
fn writes_nothing_if_anything_is_wrong() {
    let desk = Desk::new();
    desk.write("entry.txt", "3, 4, 5");
    desk.submit(&["--entry", "entry.txt"]).gives(1, &["contradicts", "k=5"]);
    desk.write("entry.txt", "3, 4, x");
    desk.submit(&["--entry", "entry.txt"]).gives(2, &["line 1"]);
    desk.submit(&["--max-size", "100"]).gives(2, &["no room"]);
    desk.submit(&["--url", "javascript:x"]).gives(2, &["--url"]);
    desk.run(&["submit", "proofs", "--author", " ", "--out", "out"]).gives(2, &["empty"]);
    desk.remove("proofs/k2.gcert");
    desk.submit(&[]).gives(2, &["k=2 has no verified certificate"]);
    let game = SumRemoval::new(13);
    desk.write("proofs/forged.gcert", game.write(game.loser()).bytes());
    desk.submit(&[]).gives(1, &["forged.gcert"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn terms_stop_at_a_gap() {
    let desk = Desk::new();
    desk.remove("proofs/k9.gcert");
    desk.submit(&["--url", "https://example.org"]).gives(0, &["5 terms", "k=9: it is undecided"]);
    assert!(desk.text("out/b361457.txt").ends_with("\n5 8\n\n"));
    assert!(desk.text("out/a361457.txt").contains("NO TERMS\n\nk = 10: "));
}

#[test]
fn a_proof_in_parts_is_bundled_whole_or_hosted() {
    let desk = Desk::new();
    let parts = desk.split_18();
    desk.remove("proofs/k20.gcert");
    desk.submit(&[]).gives(0, &["bundles k=1..19"]);
    desk.audit_archive("361457").gives(0, &["k=1..19"]);
    let bundled_parts = || std::fs::read_dir(desk.path("a361457/certificates/k018.parts"));
    assert_eq!(bundled_parts().unwrap().count(), parts.len());

    let digest = desk.sha256("certificates/k018.parts/0001.gcert");

    let whole = desk.archive_size();
    desk.submit(&["--max-size", &whole.to_string()]).gives(0, &["bundles k=1..19"]);
    let limit = whole - 1;
    desk.submit(&["--max-size", &limit.to_string()]).gives(0, &["13 terms", "a pack of k=18..19"]);
    assert!(desk.archive_size() <= limit);
    desk.audit_archive("361457").gives(3, &["k=18..19", "`gamecert unpack` can rebuild"]);
    assert!(bundled_parts().is_err());

    std::fs::rename(desk.path("proofs/k19.gcert"), desk.path("proofs/k 19.gcert")).unwrap();
    desk.submit(&["--max-size", &limit.to_string(), "--url", "https://example.org/p/"])
        .gives(0, &["13 terms", "Host the certificates"]);
    let a_file = desk.text("out/a361457.txt");
    assert!(a_file.contains("https://example.org/p/k%2019.gcert"), "{a_file}");
    assert!(a_file.contains(&digest), "{a_file}");
    assert!(desk.text("out/b361457.txt").ends_with("\n13 19\n\n"));
    desk.audit_archive("361457").gives(0, &[]);
    assert!(desk.text("a361457/hosted/B3SUMS").contains("  k 19.gcert\n"));
}

#[test]
fn the_archive_depends_on_content_alone() {
    let one = Desk::new();
    let other = Desk::new();
    other.write("proofs/a/copy.gcert", other.bytes("proofs/k7.gcert"));
    std::fs::rename(other.path("proofs/k9.gcert"), other.path("proofs/0.gcert")).unwrap();
    one.submit(&[]).gives(0, &[]);
    other.run(&["submit", "proofs", "--author", "Another Name", "--out", "out"]).gives(0, &[]);
    assert!(one.bytes("out/a361457.tar.gz") == other.bytes("out/a361457.tar.gz"));
}

#[test]
fn the_author_stays_text() {
    let desk = Desk::new();
    desk.write("entry.txt", "3, 4, 6");
    let name = "Zo\u{eb} O'Name <a href=\"x\">&_y_\n15 99";
    desk.run(&["submit", "proofs", "--author", name, "--out", "out", "--entry", "entry.txt"])
        .gives(0, &[]);
    let escaped = "Zo\u{eb} O'Name &lt;a href=&quot;x&quot;&gt;&amp;&#95;y&#95; 15 99";
    let form = desk.text("out/form.txt");
    assert!(form.contains(&format!("\n{escaped}, <a ")) && form.contains(&format!("_{escaped}_,")));
    assert!(desk.text("out/b361457.txt").is_ascii());
}

#[test]
fn a_range_leaves_other_certificates_unchecked() {
    let desk = Desk::new();
    let game = SumRemoval::new(13);
    desk.write("proofs/forged.gcert", game.write(game.loser()).bytes());
    desk.submit(&["1..12", "--threads", "1"]).gives(0, &["8 terms from k=1..12"]);
    assert!(!desk.text("out/a361457.txt").contains("k = 14"));
    desk.submit(&["1..13"]).gives(1, &["forged.gcert"]);
    desk.submit(&["5..12"]).gives(2, &["write 1..12"]);
    desk.submit(&["1..2"]).gives(2, &["no term for k=1..2"]);
}

#[test]
fn the_a_file_says_how_to_get_the_checker() {
    let desk = Desk::new();
    desk.submit(&[]).gives(0, &["--repository"]);
    assert!(desk.text("out/a361457.txt").contains("cargo install --locked --path checker"));
    desk.submit(&["--repository", "https://example.org/gamecert"]).gives(0, &[]);
    desk.audit_archive("361457").gives(0, &[]);
    for page in ["out/a361457.txt", "a361457/README.txt"] {
        assert!(desk.text(page).contains("--git https://example.org/gamecert gamecert "), "{page}");
    }
}

#[test]
fn the_a_file_names_the_page_only_when_given_its_address() {
    let desk = Desk::new();
    desk.submit(&[]).gives(0, &[]);
    assert!(!desk.text("out/a361457.txt").contains("browser"));
    desk.submit(&["--page", "https://example.org/verify"]).gives(0, &[]);
    assert!(desk.text("out/a361457.txt").contains("\n  https://example.org/verify\n"));
}

#[cfg(unix)]
#[test]
fn a_failed_run_leaves_the_old_files_as_they_were() {
    let desk = Desk::new();
    let files = || {
        let paths = std::fs::read_dir(desk.path("out")).unwrap().map(|file| file.unwrap().path());
        std::collections::BTreeMap::from_iter(paths.map(|it| (it.clone(), std::fs::read(it).ok())))
    };
    desk.submit(&["1..10"]).gives(0, &[]);
    let before = files();
    let submit = "gamecert submit proofs --author A --out out";
    // Without Python the archive is not tried first, so the disk fills up in the folder itself.
    for (python, said) in [("", "cannot unpack"), ("absent", "cannot write to the folder")] {
        let small_disk = format!("trap '' XFSZ; ulimit -f 12; GAMECERT_PYTHON={python} {submit}");
        desk.shell(&small_disk).gives(2, &[said]);
    }
    assert!(files() == before);

    desk.remove("out/form.txt");
    std::fs::create_dir(desk.path("out/form.txt")).unwrap();
    let before = files();
    desk.submit(&[]).gives(2, &["form.txt"]);
    assert!(files() == before);
}
