//! Tokens on digraphs with cycles, through the prover's one path.

use crate::certified;
use fastrand::Rng;
use gamecert_input::notation::listed;
use gamecert_prover::answers::{Answer, Generalized, answers};
use gamecert_prover::{Question, Task};

const P: i64 = 0;
const N: i64 = 1;
const D: i64 = 2;

struct Digraph {
    count: usize,
    arcs: Vec<(usize, usize)>,
}

impl Digraph {
    /// Figure 3.4 of Ferguson's "Game Theory", with a to e as 0 to 4.
    fn of_ferguson() -> Self {
        Self { count: 5, arcs: vec![(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)] }
    }

    fn random(random: &mut Rng) -> Self {
        let count = random.usize(1..=6);
        let arcs =
            (0..random.usize(..2 * count)).map(|_| (random.usize(..count), random.usize(..count)));
        Self { count, arcs: arcs.collect() }
    }

    fn proved(&self, start: Option<Vec<u32>>, question: Question) -> Vec<Answer> {
        let arcs = listed(self.arcs.iter().map(|(from, to)| format!("{from},{to}")), "/");
        let task = Task::new("digraph", &format!("n={};arcs={arcs}", self.count), start, question);
        answers(&task, &certified(&task)).unwrap()
    }

    /// Bit v of `tokens` is a token on v.
    fn at(&self, tokens: usize, question: Question) -> Answer {
        let occupied = (0..self.count as u32).filter(|vertex| tokens >> vertex & 1 == 1);
        self.proved(Some(occupied.collect()), question).remove(0)
    }

    fn each_vertex(&self) -> Vec<(i64, Option<Generalized>)> {
        let singles = 0..=self.count as u32 - 1;
        let each = self.proved(None, Question::Each { question: Question::Grundy.into(), singles });
        each.into_iter().map(|answer| (answer.number, answer.grundy)).collect()
    }

    fn options(&self, tokens: usize) -> impl Iterator<Item = usize> {
        let legal = self.arcs.iter().filter(move |(from, _)| tokens >> from & 1 == 1);
        legal.map(move |(from, to)| tokens ^ 1 << from ^ 1 << to)
    }

    /// Smith's labelling, which knows no Nim heap: a position gets the mex of its labelled options
    /// once each of the others has an option with that label.
    fn labelled(&self) -> Vec<(i64, Option<Generalized>)> {
        let all = 0..1 << self.count;
        let mut labels: Vec<Option<u32>> = vec![None; all.len()];
        for _ in all.clone() {
            for tokens in all.clone() {
                let leads_to = |from, label| self.options(from).any(|to| labels[to] == Some(label));
                let mex = (0..).find(|&label| !leads_to(tokens, label)).unwrap();
                if self.options(tokens).all(|to| labels[to].is_some() || leads_to(to, mex)) {
                    labels[tokens].get_or_insert(mex);
                }
            }
        }
        let judged = |tokens: usize| match labels[tokens] {
            Some(label) => (if label == 0 { P } else { N }, Some(Generalized::Finite(label))),
            None if self.options(tokens).any(|to| labels[to] == Some(0)) => {
                (N, Some(Generalized::Infinite))
            }
            None => (D, Some(Generalized::Infinite)),
        };
        all.map(judged).collect()
    }
}

#[test]
fn ferguson_s_digraph_has_its_published_values() {
    let digraph = Digraph::of_ferguson();
    let draw = (D, Some(Generalized::Infinite));
    let ends = [(N, Some(Generalized::Finite(1))), (P, Some(Generalized::Finite(0)))];
    assert_eq!(digraph.each_vertex(), [draw, draw, draw, ends[0], ends[1]]);

    for (pairs, outcome) in [("ab ac bc cd de", N), ("ad ae bd be ce", D)] {
        for pair in pairs.split(' ') {
            let tokens = pair.bytes().map(|vertex| 1 << (vertex - b'a')).sum();
            assert_eq!(digraph.at(tokens, Question::Winner).number, outcome, "{pair}");
        }
    }
}

/// The positions of finite value form a space over GF(2) on which the value is linear. The
/// P-positions are its kernel.
#[test]
fn values_equal_smith_s_labelling_and_p_positions_form_a_linear_code() {
    let random = &mut Rng::with_seed(19);
    let mut codes_beside_draws = 0;
    for digraph in (0..60).map(|_| Digraph::random(random)).chain([Digraph::of_ferguson()]) {
        let expected = digraph.labelled();
        let singles = Vec::from_iter((0..digraph.count).map(|vertex| expected[1 << vertex]));
        assert_eq!(digraph.each_vertex(), singles, "{:?}", digraph.arcs);

        let mut finite = Vec::new();
        for (tokens, &expected) in expected.iter().enumerate() {
            let Answer { number: outcome, grundy } = digraph.at(tokens, Question::Grundy);
            assert_eq!((outcome, grundy), expected, "{:?} at {tokens:b}", digraph.arcs);
            if let Some(Generalized::Finite(value)) = grundy {
                finite.push((tokens, value));
            }
        }
        for (one, other) in
            finite.iter().flat_map(|one| finite.iter().map(move |other| (one, other)))
        {
            assert!(finite.contains(&(one.0 ^ other.0, one.1 ^ other.1)), "{:?}", digraph.arcs);
        }
        let words = finite.iter().filter(|(_, value)| *value == 0).count();
        codes_beside_draws += usize::from(words >= 4 && expected.iter().any(|at| at.0 == D));
    }
    assert!(codes_beside_draws >= 10, "{codes_beside_draws}");
}
