//! How each file in `tests/board-vectors/` is made.

use super::random::{KINDS, RandomBoard};
use super::{forge, forge_after, is_true};
use crate::collection::{Claims, Section, bytes, start};
use crate::vectors::Vector;
use std::path::{Path, PathBuf};

/// The example of the format page. The heaps 0 to 4 have the values 0, 1, 2, 0 and 1.
pub const HALVING: &str = "fields 1\nshape \"int\"\n\
    move 'take'\nlt p0 1\nunless t0\nsub p0 1\ngive t1\n\
    move 'halve'\nlt p0 2\nunless t0\ndiv p0 2\nsub p0 t1\ngive t1 t2\n";

/// A token goes from 0 to 1 and back for ever.
pub const CYCLE: &str = "fields 1\nshape \"int\"\nmove 'on'\nxor p0 1\ngive t0\n";

/// Two players take turns to add 1 or 2 to a total, while the first field lasts.
const ADDING: &str = "fields 2\nshape [\"int\",\"int\"]\n\
    move 1\nif p0\nsub p0 1\nadd p1 1\ngive t0 t1\n\
    move 2\nif p0\nsub p0 1\nadd p1 2\ngive t0 t1\n\
    maximises\nmod p0 2\ngive t0\nresult\ngive p1\n";

pub fn value(parts: &[&str], value: u32) -> Claims {
    Claims::Values(vec![(start(parts), Some(value))])
}

pub fn wins(parts: &[&str], first: bool, misere: bool, endless: bool) -> Claims {
    Claims::Wins { misere, endless, starts: vec![(start(parts), first)] }
}

fn bound(part: &str, at_least: bool, score: i64) -> Claims {
    Claims::Bound { at_least, score, starts: vec![start([part])] }
}

/// Claims that `steps`, whose last is `last`, give exactly `expected`.
pub fn evaluating(steps: &str, last: &str, expected: i64) -> Vec<Section> {
    let tables = "table 7\ntable 10 -11 12\n";
    let text =
        format!("fields 1\nshape \"int\"\n{tables}maximises\nresult\n{steps}\ngive {last}\n");
    let section = |at_least| Section::new("board", &text, bound("0", at_least, expected));
    [true, false].map(|at_least| section(at_least).proved_by(1, 0, &[])).into()
}

/// A section that proves nothing itself.
fn bare(text: &str, claims: Claims) -> Section {
    Section::new("board", text, claims)
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("board-vectors")
}

pub fn all() -> Vec<Vector> {
    let mut set = Set(Vec::new());
    add_proofs(&mut set);
    add_parts(&mut set);
    add_steps(&mut set);
    add_texts(&mut set);
    add_random(&mut set);
    set.0.sort_by(|a, b| (a.exit, &a.path).cmp(&(b.exit, &b.path)));
    set.0
}

struct Set(Vec<Vector>);

impl Set {
    fn add(
        &mut self,
        exit: u8,
        name: &str,
        sections: &[Section],
        says: &'static str,
    ) -> &mut Vector {
        let path = format!("{}/{name}.gcert", ["valid", "forged", "unjudged"][usize::from(exit)]);
        let files = vec![(path.clone(), bytes(sections))];
        self.0.push(Vector { path, files, exit, settles: "-".to_owned(), needs: "-", says });
        self.0.last_mut().expect("just pushed")
    }

    fn valid(&mut self, name: &str, sections: &[Section]) -> &mut Vector {
        self.add(0, name, sections, "board")
    }

    fn forged(&mut self, name: &str, sections: &[Section], says: &'static str) -> &mut Vector {
        self.add(1, name, sections, says)
    }
}

const WRONG_VALUE: &str = "does not have the value";
const SHORT: &str = "short of the goal";
const UNPROVED: &str = "more positions than";

fn add_proofs(set: &mut Set) {
    let halving = |claims| forge(HALVING, &[claims]);
    set.valid("value", &halving(value(&["4"], 1)));
    set.valid("value-of-a-sum-in-any-order", &halving(value(&["4", "1", "2"], 2)));
    set.valid("value-of-no-parts", &halving(value(&[], 0)));
    set.valid("win-by-an-opening", &halving(Claims::Values(vec![(start([4]), None)])));
    set.valid("wins", &halving(wins(&["3"], false, false, false)));
    set.valid("wins-misere-sum", &halving(wins(&["1", "1"], true, true, false)));
    set.valid("draw", &forge(CYCLE, &[true, false].map(|first| wins(&["0"], first, false, true))));
    set.valid("score", &forge(ADDING, &[bound("3,0", true, 5), bound("3,0", false, 5)]));
    let twice = format!("{HALVING}move never\nmove again\nif p0\nsub p0 1\ngive t0\n");
    set.valid("repeated-options-are-kept", &forge(&twice, &[wins(&["4"], true, false, false)]));

    set.forged("value-too-low", &halving(value(&["2"], 1)), "the same value");
    set.forged("value-too-high", &halving(value(&["1"], 2)), WRONG_VALUE);
    set.forged("wins-for-the-loser", &halving(wins(&["3"], true, false, false)), SHORT);
    set.forged("cycle-as-a-win", &forge(CYCLE, &[wins(&["0"], true, false, false)]), "cycle");
    set.forged("cycle-as-a-value", &[bare(CYCLE, value(&["0"], 0)).proved_by(9, 9, &[])], UNPROVED);
    set.forged("score-one-too-high", &forge(ADDING, &[bound("3,0", true, 6)]), SHORT);
    set.forged("score-one-too-low", &forge(ADDING, &[bound("3,0", false, 4)]), SHORT);
    set.forged("score-without-scoring", &halving(bound("0", true, 0)), "no score");
    let scored = format!("{HALVING}maximises\ngive 0\nresult\ngive 0\n");
    set.forged("score-of-a-sum", &forge(&scored, &[bound("2", true, 0)]), "cannot be a Sum");
    set.forged("empty-proof", &[bare(HALVING, value(&["3"], 0))], UNPROVED);
    set.forged("no-claims", &[bare(HALVING, Claims::Values(vec![]))], "empty");
    set.forged("table", &[bare(HALVING, Claims::Table { corner: vec![1] })], "no claims of this");

    let proof = &forge(ADDING, &[bound("3,0", true, 5)])[0];
    let changed = proof.with(|s| s.parameters = ADDING.replace("add p1 2", "add p1 1"));
    set.forged("changed-constant", &[changed], SHORT);
    set.forged("body-missing", &[proof.with(|s| s.body.clear())], "the body ends");
    set.forged("one-position-too-many", &[proof.with(|s| s.positions += 1)], "fewer positions");
    set.add(2, "revision-2", &[proof.with(|s| s.revision = 2)], "");

    // Fields that a packing could confuse: only the start with the first of each pair can move.
    let edges = [6, 7, 13, 14, 31, 32, 55, 56, 61, 62].map(|bit| (1i64 << bit, 0));
    for (one, other) in edges.into_iter().chain([(-1, 1), (i64::MIN, 0), (i64::MAX, -1)]) {
        let text = format!("fields 1\nshape \"int\"\nmove 1\neq p0 {one}\nif t0\ngive\n");
        let claims = |other_value| {
            Claims::Values(vec![(start([one]), Some(1)), (start([other]), Some(other_value))])
        };
        let needs = if one.unsigned_abs() >> 60 > 0 { "64 bits" } else { "-" };
        set.valid(&format!("word-edge-{one}"), &forge(&text, &[claims(0)])).needs = needs;
        let confused = bare(&text, claims(1)).proved_by(1, 1, &[]);
        set.forged(&format!("word-edge-{one}"), &[confused], UNPROVED).needs = needs;
    }
}

fn add_parts(set: &mut Set) {
    let [one, three] = [value(&["1"], 1), value(&["3"], 0)];
    let example = forge(HALVING, &[one.clone(), three.clone()]);
    set.valid("parts-example", &example);
    set.valid("parts-claim-repeated", &[example[0].clone(), bare(HALVING, one.clone())]);
    let draws = [wins(&["1"], false, false, true), wins(&["0"], true, false, true)];
    set.valid("parts-endless", &forge(CYCLE, &draws));
    let bounds = [bound("2,2", true, 5), bound("2,1", false, 5), bound("3,0", true, 5)];
    set.valid("parts-bounds-interleaved", &forge(ADDING, &bounds));
    let sum = [wins(&["2", "1"], true, false, false), wins(&["3"], false, false, false)];
    set.valid("parts-sum-in-any-order", &forge(HALVING, &sum));

    set.forged("parts-earlier-one-missing", &example[1..], "section 1");
    set.forged("parts-cites-a-later-one", &[example[1].clone(), example[0].clone()], "section 1");
    let itself = bare(HALVING, value(&["3"], 1));
    set.forged("parts-cite-each-other", &[itself.clone(), itself], "section 1: more positions");
    let lie = forge(HALVING, &[value(&["1"], 0), value(&["2"], 1)]);
    set.forged("parts-earlier-one-false", &lie, "section 1");
    let other = forge(&HALVING.replace("'take'", "'other'"), std::slice::from_ref(&one)).remove(0);
    set.forged("parts-of-another-board", &[other, bare(HALVING, one.clone())], UNPROVED);

    // Each second claim would follow from the first if the difference in the name were overlooked.
    let lost = wins(&["0"], false, false, false);
    let cases = [
        ("another-value", HALVING, one.clone(), value(&["1"], 0)),
        ("no-claim-of-a-proved-position", HALVING, one, value(&["0"], 0)),
        ("a-win-as-a-value", HALVING, Claims::Values(vec![(start([1]), None)]), value(&["1"], 0)),
        ("a-sum-as-a-part", HALVING, value(&["1", "1"], 0), value(&["1"], 0)),
        ("the-other-player", HALVING, lost.clone(), wins(&["0"], true, false, false)),
        ("normal-as-misere", HALVING, lost.clone(), wins(&["0"], false, true, false)),
        ("wins-as-values", HALVING, lost, value(&["0"], 0)),
        ("endless-as-a-win", CYCLE, draws[1].clone(), wins(&["0"], true, false, false)),
        ("another-score", ADDING, bound("3,0", true, 5), bound("3,0", true, 6)),
        ("at-least-as-at-most", ADDING, bound("3,0", true, 4), bound("3,0", false, 4)),
    ];
    for (name, text, first, second) in cases {
        let sections = [forge_after(text, &first, &[]), bare(text, second)];
        set.forged(&format!("parts-{name}"), &sections, "section 2");
    }
}

fn add_steps(set: &mut Set) {
    let small = [
        ("add 2 -5", -3),
        ("sub 2 -5", 7),
        ("mul -3 5", -15),
        ("div -7 2", -4),
        ("div 7 -2", -4),
        ("div -7 -2", 3),
        ("mod -7 3", 2),
        ("mod 7 -3", -2),
        ("and -4 7", 4),
        ("or -8 3", -5),
        ("xor -1 5", -6),
        ("shl -3 2", -12),
        ("shl 0 1000", 0),
        ("shr -5 1", -3),
        ("shr -5 1000", -1),
        ("shr 5 64", 0),
        ("lt -1 0", 1),
        ("lt 0 0", 0),
        ("eq 3 3", 1),
        ("min -1 1", -1),
        ("max -1 1", 1),
        ("count 11", 3),
        ("count -2", 63),
        ("select -1 4 5", 4),
        ("select 0 4 5", 5),
        ("get 1 1", -11),
        ("get 1 2", 12),
    ];
    let name = |step: &str| format!("step-{}", step.replace(' ', "_"));
    for (step, expected) in small {
        set.valid(&name(step), &evaluating(step, "t0", expected));
    }
    set.valid(
        "step-after-a-guard-is-not-run",
        &evaluating("if 0\ndiv 0 0\ngive t0\nadd 1 1", "t0", 2),
    );
    set.valid("step-of-a-later-rule-is-not-run", &evaluating("give 2\ndiv 0 0", "t0", 2));
    set.valid(
        "step-numbers-skip-guards",
        &evaluating("unless 0\nadd 1 1\nif t0\nadd t0 1", "t1", 3),
    );
    set.valid("step-least-number", &evaluating("shl -1 63", "t0", i64::MIN)).needs = "64 bits";

    for step in ["div 1 0", "mod 0 0", "shl 0 -1", "shr 1 -1", "get 1 3", "get 1 -1"] {
        set.forged(&name(step), &evaluating(step, "0", 0), "a step of the board");
    }
    set.forged("step-no-rule-gives", &evaluating("if 0", "0", 0), "no score");
    let (least, most) = (i64::MIN, i64::MAX);
    let wrapping = [
        (format!("add {most} 1"), least),
        (format!("sub {least} 1"), most),
        ("mul 4294967296 4294967296".to_owned(), 0),
        (format!("div {least} -1"), least),
        ("shl 1 63".to_owned(), least),
        ("shl 1 64".to_owned(), 1),
        (format!("shl 1 {most}"), 0),
    ];
    for (step, wrapped) in wrapping {
        set.add(2, &name(&step), &evaluating(&step, "t0", wrapped), "more than 64 bits");
    }
}

fn add_texts(set: &mut Set) {
    let lost = |text: &str, part: &str| [bare(text, value(&[part], 0)).proved_by(1, 0, &[])];
    let text = "fields 2\nshape x\ntable 1\nmove a\nif 0\nadd p1 1\nget 0 t0\ngive t1 -1\n\
        maximises\ngive 1\nresult\ngive 2\n";
    set.valid("text", &lost(text, "0,-1"));
    set.valid("text-no-moves", &lost("fields 1\nshape  \n", "0"));
    let wide = |fields| lost(&format!("fields {fields}\nshape x\n"), &vec!["0"; fields].join(","));
    set.valid("text-256-fields", &wide(256));
    set.forged("text-257-fields", &wide(257), "1 to 256 fields");
    let changes = [
        ("no-fields", "fields 2", "fields 0"),
        ("fields-missing", "fields 2\n", ""),
        ("shape-missing", "shape x\n", ""),
        ("shape-empty", "shape x", "shape "),
        ("table-empty", "table 1", "table"),
        ("table-after-a-move", "maximises", "table 1\nmaximises"),
        ("label-empty", "move a", "move "),
        ("label-not-ascii", "move a", "move é"),
        ("label-with-a-tab", "move a", "move a\tb"),
        ("crlf", "\n", "\r\n"),
        ("last-line-open", "give 2\n", "give 2"),
        ("blank-line", "give 2\n", "give 2\n\n"),
        ("two-spaces", "if 0", "if  0"),
        ("space-at-the-end", "if 0", "if 0 "),
        ("leading-zero", "if 0", "if 00"),
        ("minus-zero", "if 0", "if -0"),
        ("plus-sign", "p1 1", "p1 +1"),
        ("constant-too-large", "p1 1", "p1 9223372036854775808"),
        ("field-past-the-last", "p1 1", "p2 1"),
        ("field-negative", "p1 1", "p-1 1"),
        ("field-leading-zero", "p1 1", "p01 1"),
        ("field-wraps", "p1 1", "p4294967296 1"),
        ("step-reads-itself", "add p1", "add t0"),
        ("step-of-another-rule", "give 1", "give t0"),
        ("step-unknown", "add p1", "pow p1"),
        ("operand-missing", "add p1 1", "add p1"),
        ("operand-too-many", "add p1 1", "add p1 1 1"),
        ("table-unknown", "get 0", "get 1"),
        ("table-by-a-field", "get 0", "get p0"),
        ("give-half-a-part", "t1 -1", "t1"),
        ("give-missing", "give t1 -1\n", ""),
        ("give-missing-at-the-end", "give 2", "if 1"),
        ("rule-without-a-move", "move a\n", ""),
        ("maximises-gives-two", "give 1", "give 1 1"),
        ("result-gives-nothing", "give 2", "give"),
        ("result-missing", "result\ngive 2\n", ""),
        ("maximises-missing", "maximises\ngive 1\n", ""),
        ("move-after-result", "give 2\n", "give 2\nmove b\n"),
    ];
    for (name, old, new) in changes {
        set.forged(&format!("text-{name}"), &lost(&text.replace(old, new), "0,-1"), "board");
    }
    let starts = [("short", "0"), ("long", "0,0,0,0"), ("empty", ""), ("leading-zero", "0,01")];
    for (name, part) in starts {
        set.forged(&format!("start-{name}"), &lost(text, part), "section 1");
    }
}

/// For each kind, the first true files and false ones of some size.
fn add_random(set: &mut Set) {
    let random = &mut fastrand::Rng::with_seed(1);
    for kind in KINDS {
        for (number, is_valid) in [(1, true), (2, true), (3, true), (1, false), (2, false)] {
            let sections = loop {
                let board = RandomBoard::new(kind, random);
                let sections = forge(&board.text, &[board.claims(random), board.claims(random)]);
                let truths: Vec<_> = sections.iter().map(is_true).collect();
                if truths == [Some(true), Some(is_valid)] && sections[1].positions > 4 {
                    break sections;
                }
            };
            let name = format!("random-{kind:?}-{number}").to_lowercase();
            let says = if is_valid { "board" } else { "section 2" };
            set.add(u8::from(!is_valid), &name, &sections, says).needs = "64 bits";
        }
    }
}
