//! Forged proofs, and true ones about another game or question, confirm nothing.

use crate::Work;

const DOWN: &str = "def down(p): return [p - a for a in (1, 2) if a <= p]\n";

fn asking(question: &str) -> String {
    format!("{DOWN}def term(n): return {question}")
}

#[test]
fn a_proof_answers_only_its_own_game_and_question() {
    let cycle = "'PND'.index(outcome(position(lambda p: [p], 5)))";
    let score = "score(position(down, 5), bool, lambda p: 7)";
    for (proved, other) in [
        ("grundy(position(down, 5))", "grundy(position(down, 6))"),
        ("grundy(position(down, 5))", "grundy(position(lambda p: down(p)[:1], 5))"),
        ("grundy(position(down, 5))", "grundy(subtraction([1, 2], 5))"),
        ("grundy(position(down, 5))", "wins(position(down, 5), True)"),
        ("wins(position(down, 5))", "grundy(position(down, 5))"),
        ("wins(position(down, 5), True)", "wins(position(down, 5))"),
        ("grundy(position(down, Sum(5, 5)))", "grundy(position(down, 5))"),
        ("grundy(subtraction([1, 2], 5))", "grundy(subtraction([1, 2], 6))"),
        ("grundy(subtraction([1, 2], 5))", "grundy(subtraction([1, 2, 5], 5))"),
        ("grundy(subtraction([1, 2, 5], 5))", "grundy(subtraction([1, 2], 5))"),
        ("grundy(subtraction([1, 2], 5))", "wins(subtraction([1, 2], 5), True)"),
        ("wins(subtraction([1, 5], 5), True)", "wins(subtraction([1], 5), True)"),
        ("grundy(subtraction([1], 10 ** 30))", "grundy(subtraction([1, 2 ** 32 - 1], 10 ** 30))"),
        ("grundy(octal('0.77', 5))", "grundy(octal('0.7', 5))"),
        ("grundy(octal('0.77', 5))", "grundy(octal('0.77', Sum(1, 6)))"),
        ("grundy(removal([(1, 2), (2, 3)]))", "grundy(node_kayles([(1, 2), (2, 3)]))"),
        ("grundy(removal([(1, 2), (2, 3)]))", "grundy(options(removal([(1, 2), (2, 3)]))[0])"),
        (cycle, "wins(position(lambda p: [p], 5))"),
        (cycle, "'PND'.index(outcome(position(down, 5)))"),
        (score, "score(position(down, 5), bool, lambda p: 8)"),
        (score, "can_force(position(down, 5), bool, lambda p: 7)"),
    ] {
        let work = Work::new(&asking(proved));
        work.terms("0");
        work.edit(&format!("{DOWN}def term(n): return ({other}) if n else ({proved})"));
        let (terms, rejected) = work.confirmed(0, 1);
        assert!(terms.ends_with(", ?") && !terms.starts_with('?'), "{other}: {terms}");
        assert_eq!(rejected, 0);
    }
}

/// Forgeries carry a right digest, so that the rules of proof are what refuses them.
#[test]
fn no_changed_bit_confirms_a_wrong_term() {
    let questions = [
        "grundy(position(down, 4))",
        "wins(position(down, 4), True)",
        "'PND'.index(outcome(position(lambda p: [(p + 1) % 2], 0)))",
        "score(position(down, 3), lambda p: p % 2, lambda p: 2)",
        "can_force(position(down, 3), bool, lambda p: p)",
        "grundy(subtraction([1, 2], 10 ** 20))",
        "wins(octal('0.7', 3), True)",
    ];
    let term = format!("[{}][n]()", questions.map(|asked| format!("lambda: {asked}")).join(", "));
    let work = Work::new(&asking(&term));
    let honest = work.terms("0..6");
    let files = work.files();

    // All forgeries are offered at once, so each question tries those that claim to answer it.
    for (name, bytes) in &files {
        let content = &bytes[..bytes.len() - 32];
        for (index, flip) in (12..content.len()).flat_map(|index| [(index, 1), (index, 0x80)]) {
            let mut forged = content.to_vec();
            forged[index] ^= flip;
            forged.extend(blake3::hash(&forged).as_bytes());
            // They sort before the honest files.
            std::fs::write(work.path(&format!("out/a{index}-{flip}-{name}")), forged).unwrap();
        }
    }
    let (terms, rejected) = work.confirmed(0, 6);
    assert_eq!(terms, honest);
    assert!(rejected > 100);
}

#[test]
fn a_false_claim_with_a_right_digest_confirms_nothing() {
    for game in ["position(down, 4)", "subtraction([1, 2], 4)"] {
        let work = Work::new(&asking(&format!("wins({game}, misere=True)")));
        assert_eq!(work.terms("0"), "0");
        let (name, mut bytes) = work.files().remove(0);
        bytes.truncate(bytes.len() - 32);
        // The start "4" is followed by the player who wins.
        let start = bytes.windows(3).position(|three| three == b"\x004\x00").unwrap();
        bytes[start + 2] = 1;
        bytes.extend(blake3::hash(&bytes).as_bytes());
        std::fs::write(work.path("out/my").join(name), bytes).unwrap();
        let is_data = game.starts_with("subtraction");
        assert_eq!(work.confirmed(0, 0), ("?".to_owned(), usize::from(is_data)));
    }
}
