//! What goes into a pack comes out as the same claims.

use crate::Bench;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, WithRules};
use gamecert_prover::engines::Hint;
use gamecert_prover::packs::{self, Pack};
use std::collections::HashMap;

/// A proof of a winner, Grundy values in games that split, a user's graph, a table and a game that
/// is no removal game.
fn mixed() -> Bench {
    let bench = Bench::with_proofs([1, 5, 22, 25]);
    bench.write("ring.txt", "0 1\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n8 0\n2 6\n");
    for question in [
        "--grundy 21",
        "--game cram --params rows=3;cols=6 --grundy",
        "--game A316632 6",
        "--graph ring.txt --grundy",
        "--game wythoff --position 0..9,0..9",
    ] {
        bench.run(&format!("prove {question} --out proofs"), 0, &[]);
    }
    bench
}

#[test]
fn every_kind_of_certificate_comes_back() {
    let bench = mixed();
    bench.run("pack proofs --out p.gpack", 0, &["9 entries"]);
    let said = bench.run("unpack p.gpack --out out", 0, &["verified out"]);
    assert!(!said.contains("anew"), "{said}");
    assert_eq!(bench.claims("out"), bench.claims("proofs"));
    let table = "wythoff/to-9_9.gcert";
    assert!(bench.bytes(&format!("out/{table}")) == bench.bytes(&format!("proofs/{table}")));

    bench.run("pack proofs --out again.gpack --threads 1", 0, &[]);
    bench.run("pack p.gpack --out repacked.gpack", 0, &[]);
    assert!(bench.bytes("again.gpack") == bench.bytes("p.gpack"));
    assert!(bench.bytes("repacked.gpack") == bench.bytes("p.gpack"));
}

#[test]
fn the_proof_of_a_board_goes_in_as_its_question_and_prove_takes_it_up() {
    let bench = Bench::new();
    let nim = "from gamecert import board, wins
FIRST = 1
def take(p, move):
    heap, amount = move
    if p[heap] >= amount: return tuple(size - amount * (i == heap) for i, size in enumerate(p))
def term(n): return wins(board(take, [(h, a) for h in range(3) for a in range(1, 64)], (n, 60, n ^ 60)), True)";
    bench.write("nim.py", nim);
    bench.run("prove --rules nim.py 27 --out proofs", 0, &["k=27: 0"]);
    bench.run("pack proofs --out p.gpack", 0, &["1 entry"]);
    assert!(2 * bench.bytes("p.gpack").len() < bench.bytes("proofs/nim/k027.gcert").len());
    for _ in 0..2 {
        let said = bench.run("unpack p.gpack", 0, &["verified out"]);
        assert!(!said.contains("anew"), "{said}");
    }
    assert_eq!(bench.claims("out"), bench.claims("proofs"));

    bench.write("there/nim/k027.gpack", bench.bytes("p.gpack"));
    let said = bench.run("prove --rules nim.py 27 --out there", 0, &["going on from", "k=27: 0"]);
    assert!(!said.contains("from 0 ") && !said.contains("anew"), "{said}");
}

/// Asserts that each hint has the value that plain search gives it.
struct AreTrue(Vec<Hint>);

impl WithRules for AreTrue {
    type Output = ();

    fn run<R: ItemRules>(self, rules: &R) {
        let mut known = HashMap::new();
        for Hint { items, value } in self.0 {
            let all = rules.items().iter().enumerate();
            let held = all.filter(|(index, _)| (items[index / 64] >> (index % 64)) & 1 == 1);
            let position = rules.position(&held.map(|(_, &item)| item).collect::<Vec<_>>());
            assert_eq!(grundy(rules, position.unwrap(), &mut known), value);
        }
    }
}

fn grundy<R: ItemRules>(rules: &R, at: R::Position, known: &mut HashMap<R::Position, u32>) -> u32 {
    if let Some(&value) = known.get(&at) {
        return value;
    }
    let mut moves = Vec::new();
    rules.moves(at, rules.all_moves(), &mut moves);
    let options: Vec<_> =
        moves.iter().map(|&to| grundy(rules, rules.play(at, to), known)).collect();
    let value = (0..).find(|value| !options.contains(value)).unwrap();
    known.insert(at, value);
    value
}

/// The number of hints in a pack, all of which must be true.
pub fn true_hints(bench: &Bench, pack: &str) -> usize {
    let mut count = 0;
    for entry in Pack::read(&bench.path(pack)).unwrap().entries {
        let hints = packs::hints_of(&entry, 1 << 30).unwrap().values;
        count += hints.len();
        games::build(&entry.header().unwrap().setup).unwrap().with_rules(AreTrue(hints));
    }
    count
}

#[test]
fn the_hints_are_true() {
    let bench = mixed();
    bench.run("pack proofs --out p.gpack", 0, &[]);
    assert!(true_hints(&bench, "p.gpack") > 100);
}

#[test]
fn a_pack_of_format_1_opens() {
    let bench = Bench::new();
    bench.copy("cli/tests/packs/samples/format-1.gpack", "p.gpack");
    assert!(true_hints(&bench, "p.gpack") > 100);
    bench.run("unpack p.gpack", 0, &["k=25: the second player wins", "unfinished", "cram"]);
    assert_eq!(bench.claims("out").len(), 4);
}

#[test]
fn a_range_picks_terms_both_ways() {
    let bench = mixed();
    bench.run("pack proofs 5..22 --sequence A361457 --out p.gpack", 0, &["3 entries"]);
    bench.run("unpack p.gpack 22..30", 0, &[]);
    assert_eq!(bench.claims("out"), ["A361457 k=22: the second player wins"]);
    bench.run("unpack p.gpack 25", 2, &["nothing of what was asked"]);
    bench.run("pack proofs 999 --out none.gpack", 2, &["nothing to pack"]);
    bench.run("pack proofs --out ring.txt", 2, &["is no pack"]);
    bench.run("unpack ring.txt", 2, &["is no pack"]);
}

#[test]
fn parts_go_in_and_come_out_and_a_second_run_keeps_them() {
    let bench = Bench::with_proofs([32]);
    bench.run("pack proofs --out whole.gpack", 0, &[]);
    bench.run("unpack whole.gpack --out split --parts --memory 32M", 0, &[]);
    bench.run("pack split --out p.gpack", 0, &["1 entry"]);
    bench.run("unpack p.gpack", 0, &[]);
    assert_eq!(bench.claims("out"), bench.claims("proofs"));

    let root = bench.bytes("split/A361457/k032.gcert");
    bench.run("unpack p.gpack --out split", 0, &[]);
    assert!(bench.bytes("split/A361457/k032.gcert") == root);
    let part = bench.path("split/A361457/k032.parts").read_dir().unwrap().next().unwrap();
    std::fs::remove_file(part.unwrap().path()).unwrap();
    bench.run("pack split --out p.gpack", 1, &["is incomplete"]);
}

#[test]
fn a_limit_on_size_drops_the_smallest_positions() {
    let bench = Bench::with_proofs([40]);
    bench.run("pack proofs --out p.gpack", 0, &[]);
    let limit = bench.bytes("p.gpack").len() - 1;
    bench.run(&format!("pack proofs --out p.gpack --max-size {limit}"), 0, &[]);
    assert!(bench.bytes("p.gpack").len() <= limit);
    bench.run("unpack p.gpack", 0, &["k=40: the first player wins"]);
    bench.run("pack proofs --out p.gpack --max-size 50", 2, &["needs at least"]);
}

#[test]
fn a_pack_keeps_what_its_search_cost() {
    let bench = Bench::new();
    bench.run("prove 25 --out here", 0, &[]);
    bench.run("pack here --out quick.gpack", 0, &["1 proof takes about 1 second"]);
    std::fs::write(bench.path("here/A361457/.k025.cost"), "7200\n").unwrap();
    bench.run("pack here --out slow.gpack", 0, &["between 1 second and 2 hours"]);
    bench.run("pack slow.gpack --out again.gpack", 0, &["between 1 second and 2 hours"]);
    bench.run("unpack again.gpack --out there", 0, &["verified"]);
}

#[test]
fn a_proof_in_parts_gives_one_pack_on_any_number_of_threads() {
    let bench = Bench::new();
    bench.run("prove 32 --parts --out here", 0, &[]);
    for threads in [1, 3] {
        bench.run(
            &format!("pack here --out {threads}.gpack --threads {threads} --memory 2G"),
            0,
            &[],
        );
    }
    assert!(bench.bytes("1.gpack") == bench.bytes("3.gpack"));
}
