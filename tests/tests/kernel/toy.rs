//! Tokens that slide along labelled arcs. Unlike in A361457, moves need not commute, new moves
//! appear, and a position can have several parts.

use gamecert_check::kernel;
use gamecert_check::kernel::Rules;
use gamecert_check::kernel::reader;
use gamecert_check::kernel::value::Step;
use gamecert_check::{Failure, Limits};
use gamecert_tests::certificate::Certificate;
use gamecert_tests::writer::Game;
use std::hash::{Hash, Hasher};

/// The node that each token is on. Node 0 has no arcs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tokens(pub [u16; 3]);

/// All positions of a small toy have the same hash, so only equality can tell them apart.
impl Hash for Tokens {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u16(self.0[0] / 16);
    }
}

/// A token and the label of an arc.
pub type Slide = (usize, char);

pub struct Toy {
    /// For each node, the label of each arc and the lower node that it leads to.
    pub arcs: Vec<Vec<(char, u16)>>,
    pub start: Tokens,
    /// Whether each token is a part. If not, every position is one part, even with no move left.
    pub splits: bool,
}

impl Toy {
    /// One token, on the last node.
    pub fn new(arcs: &[&[(char, u16)]]) -> Self {
        let start = Tokens([arcs.len() as u16 - 1, 0, 0]);
        Self { arcs: arcs.iter().map(|arcs| arcs.to_vec()).collect(), start, splits: false }
    }

    pub fn random(random: &mut fastrand::Rng) -> Self {
        let mut arcs = vec![Vec::new()];
        for node in 1..random.u16(3..9) {
            let labels: Vec<_> = ('a'..='c').filter(|_| random.u8(..4) > 0).collect();
            arcs.push(labels.into_iter().map(|label| (label, random.u16(..node))).collect());
        }
        let start = Tokens([(); 3].map(|()| random.u16(..arcs.len() as u16)));
        Self { arcs, start, splits: random.bool() }
    }

    /// The kernel's steps in the order taken, or its failure.
    pub fn check(&self, file: &Certificate) -> Result<Vec<String>, Failure> {
        let (bytes, mut steps) = (file.bytes(), Vec::new());
        let (header, choices, _) = reader::read(&bytes)?;
        let observe = |at: Tokens, step| {
            steps.push(match step {
                Step::Opening((_, a)) => format!("{}: open {a}", at.0[0]),
                Step::Lower((_, a), value) => format!("{}: {a} has value {value}", at.0[0]),
                Step::Reply((_, a), (_, b)) => format!("{}: {b} answers {a}", at.0[0]),
            });
        };
        kernel::value::check(
            self,
            self.start,
            &header,
            kernel::Choices::new(choices),
            &Limits::default(),
            observe,
        )?;
        Ok(steps)
    }

    fn node_value(&self, node: u16) -> u32 {
        let options: Vec<_> = self.arcs_of(node).iter().map(|arc| self.node_value(arc.1)).collect();
        (0..).find(|value| !options.contains(value)).unwrap()
    }

    fn arcs_of(&self, node: u16) -> &[(char, u16)] {
        &self.arcs[usize::from(node)]
    }
}

impl Game for Toy {
    type Position = Tokens;
    type Move = Slide;

    fn setup(&self) -> (String, String, Option<Vec<u32>>) {
        ("toy".to_owned(), String::new(), None)
    }

    fn start(&self) -> Tokens {
        self.start
    }

    fn moves(&self, position: &Tokens) -> Vec<Slide> {
        let slides = |token| self.arcs_of(position.0[token]).iter().map(move |arc| (token, arc.0));
        (0..3).flat_map(slides).collect()
    }

    /// An illegal move ends on node 0, as legal ones often do, so only `is_legal` can expose it.
    fn play(&self, &(mut position): &Tokens, &(token, label): &Slide) -> Tokens {
        let arc = self.arcs_of(position.0[token]).iter().find(|arc| arc.0 == label);
        position.0[token] = arc.map_or(0, |arc| arc.1);
        position
    }

    /// A token on node 1 has value 1 if it can move, and is not made a part.
    fn split(&self, position: &Tokens) -> (u32, Vec<Tokens>) {
        if !self.splits {
            return (0, vec![*position]);
        }
        let lone = position.0.iter().filter(|&&node| node == 1 && !self.arcs[1].is_empty());
        let parts = position.0.iter().filter(|&&node| node > 1).map(|&node| Tokens([node, 0, 0]));
        (lone.count() as u32 % 2, parts.collect())
    }

    fn grundy(&self, position: &Tokens) -> u32 {
        position.0.iter().fold(0, |sum, &node| sum ^ self.node_value(node))
    }
}

impl Rules for Toy {
    type Position = Tokens;
    type Move = Slide;

    fn all_moves(&self) -> &[Slide] {
        &[]
    }

    fn moves(&self, position: Tokens, _: &[Slide], legal: &mut Vec<Slide>) {
        *legal = Game::moves(self, &position);
    }

    fn is_legal(&self, position: Tokens, played: Slide) -> bool {
        Game::moves(self, &position).contains(&played)
    }

    fn play(&self, position: Tokens, played: Slide) -> Tokens {
        Game::play(self, &position, &played)
    }

    fn split(&self, position: Tokens, _: &[Slide]) -> (u32, impl Iterator<Item = Tokens>) {
        let (known, parts) = Game::split(self, &position);
        (known, parts.into_iter())
    }

    fn describe(&self, (_, label): Slide) -> String {
        label.into()
    }
}
