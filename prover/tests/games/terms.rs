//! What counts as a term of a sequence, and what never does.

use crate::{Proved, certified, grundy, table};
use gamecert_check::Verified;
use gamecert_check::sequences::{self, Settled};
use gamecert_prover::{Question, Task};
use gamecert_tests::certificate::value;

fn terms(id: &str, claims: &[Verified]) -> Vec<u64> {
    let sequence = sequences::find(id).unwrap();
    for claim in claims {
        let may_settle = sequence.may_settle(claim.header());
        for fact in claim.facts().iter().filter(|fact| fact.sequence.id == id) {
            assert!(may_settle.as_ref().unwrap().contains(&fact.k), "{claim}");
        }
    }
    Settled::new(sequence, claims.iter().flat_map(Verified::facts)).terms()
}

#[test]
fn each_sequence_begins_at_its_offset() {
    for (id, game, prefix, ks, offset, expected) in [
        ("A393927", "divisor-removal", "k=", 0..=35, 1, vec![3, 7, 28, 34, 35]),
        ("A002187", "node-kayles", "graph=path;n=", 0..=5, 0, vec![0, 1, 1, 2, 0, 3]),
        ("A316533", "node-kayles", "graph=petersen;n=", 5..=9, 5, vec![1, 0, 1, 0, 1]),
        ("A316632", "node-kayles", "graph=grid;rows=3;cols=", 0..=5, 1, vec![2, 1, 1, 0, 3]),
        ("A344227", "node-kayles", "graph=queens;n=", 0..=5, 0, vec![0, 1, 1, 2, 1, 3]),
    ] {
        let claims: Vec<_> =
            ks.map(|k| certified(&grundy(game, &format!("{prefix}{k}"), None))).collect();
        assert_eq!((terms(id, &claims), sequences::find(id).unwrap().offset), (expected, offset));
    }
}

#[test]
fn a_wythoff_table_gives_the_terms_that_lie_in_it_and_no_more() {
    let terms = |id, corner: [u32; 2]| terms(id, &[certified(&table("wythoff", "", &corner))]);
    assert_eq!(terms("A004481", [3, 9]), [0, 1, 1, 2, 2, 2, 3, 0, 0, 3]);
    assert_eq!(terms("A004481", [9, 2]), [0, 1, 1, 2, 2, 2]);
    assert_eq!(terms("A000201", [20, 20]), [1, 3, 4, 6, 8, 9, 11, 12]);
    assert_eq!(terms("A001950", [20, 19]), [2, 5, 7, 10, 13, 15, 18]);
    assert_eq!(terms("A001950", [5, 40]), [2, 5, 7]);
    assert_eq!(terms("A001950", [40, 1]), [0; 0]);
}

#[test]
fn other_rules_parameters_positions_and_claims_are_no_terms() {
    for task in [
        grundy("divisor-removal", "k=1", None),
        grundy("divisor-removal", "k=3", Some(&[2, 3])),
        grundy("node-kayles", "graph=grid;rows=3;cols=0", None),
        grundy("node-kayles", "graph=grid;rows=4;cols=3", None),
        grundy("node-kayles", "graph=grid;rows=30;cols=1", None),
        grundy("node-kayles", "graph=path;n=3", Some(&[0, 1, 2])),
        Task::new("node-kayles", "graph=path;n=3", None, Question::Winner),
        grundy("cram", "rows=3;cols=3", None),
        grundy("own-graph", "vertices=0,1,2;edges=0,1/1,2", None),
        grundy("wythoff", "", Some(&[3, 5])),
        table("wythoff-w", "k=0", &[5, 5]),
        table("wythoff-st", "s=1;t=1", &[5, 5]),
        table("own-heaps", "heaps=2;take=-;multiples=0,1/1,0/1,1", &[5, 5]),
    ] {
        let claim = certified(&task);
        assert!(claim.facts().is_empty() && claim.k().is_none(), "{claim}");
        assert_eq!(claim.game(), task.setup.game);
        assert!(sequences::all().all(|sequence| sequence.may_settle(claim.header()).is_none()));
    }
    // After its one move, the path of one vertex is lost. That is true, and is not term 1.
    let proved = Proved::new(&grundy("node-kayles", "graph=path;n=1", None));
    assert_eq!(proved.verdict().unwrap().k(), Some(1));
    assert_eq!(proved.forge(|file| file.claim = value(&[0], 0)).unwrap().k(), None);
}
