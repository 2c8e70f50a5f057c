//! The prover's own move generator for A361457.
//!
//! A position is a set of numbers and a spare bit. It is *reduced* once the numbers in no move are
//! dropped, and each move that shares no number with another has become a flip of the spare bit.

use super::lanes::{Lanes, MAX_WIDTH};
use super::word::Word;

/// A position, with what its parent knows about it.
#[derive(Clone, Copy)]
pub struct Node<'a, W> {
    pub position: W,
    /// Holds the least number of each of its moves of three numbers.
    pub leaders: W,
    /// Holds its moves.
    pub earlier: MoveList<'a, W>,
}

/// `count` moves, and enough words behind them to fill a vector.
#[derive(Clone, Copy)]
pub struct MoveList<'a, W> {
    pub padded: &'a [W],
    pub count: usize,
}

/// The moves whose least number is one *leader*. Leader 0 stands for the moves of two numbers.
#[derive(Clone, Copy)]
struct Family<W> {
    leader: W,
    /// The numbers that can go with the leader.
    partners: W,
    /// Shifts a reflected set so that b lands on k - leader - b.
    shift: W,
}

pub struct Game<W> {
    pub k: u32,
    /// All moves in the format's order, then padding.
    moves: Vec<W>,
    families: [Family<W>; 64],
}

impl<W: Word> Game<W> {
    pub fn new(k: u32) -> Self {
        let mut moves = all_moves(k).into_iter().map(W::narrow).collect::<Vec<_>>();
        moves.extend([W::EMPTY; MAX_WIDTH]);
        let families = std::array::from_fn(|leader| {
            let a = leader as u32;
            let partners = (a + 1..k.saturating_sub(2 * a)).filter(|b| 2 * b + a != k);
            Family {
                leader: W::narrow(1 << a),
                partners: W::narrow(partners.map(|b| 1 << b).sum()),
                shift: W::narrow((W::BITS - k + a).min(W::BITS - 1).into()),
            }
        });
        Self { k, moves, families }
    }

    pub fn moves(&self) -> &[W] {
        &self.moves[..self.moves.len() - MAX_WIDTH]
    }

    /// Any set of numbers, reduced or not.
    pub fn node(&self, position: W) -> Node<'_, W> {
        let leaders = W::narrow((1..self.k.div_ceil(3)).map(|leader| 1 << leader).sum());
        let earlier = MoveList { padded: &self.moves, count: self.moves().len() };
        Node { position, leaders, earlier }
    }

    /// The reduced form of a position.
    pub fn reduced<L: Lanes<Word = W>>(&self, position: W) -> Node<'_, W> {
        let (node, mut words) = (self.node(position), [W::EMPTY; MAX_WIDTH]);
        self.reduce(L::splat(position), node.leaders).0.store(&mut words);
        Node { position: words[0], ..node }
    }

    /// The reduced positions, their numbers of moves and their leaders.
    ///
    /// The moves with one leader a are the b for which k - a - b is present too, so one shift of
    /// the reversed set finds them all. The cost grows with the leaders, and not with the moves.
    #[inline(always)]
    pub fn reduce<L: Lanes<Word = W>>(&self, set: L, leaders: W) -> (L, L, L) {
        let empty = L::splat(W::EMPTY);
        let one = L::splat(W::SPARE);
        let reflected = reflect(set);
        let mut used = self.families[0].partners_in(set, reflected);
        let mut halves = used.count_ones();
        let mut shared = empty;
        let mut leading = empty;
        let mut rest = leaders;
        while rest != W::EMPTY {
            let family = &self.families[rest.least() % 64];
            let leader = L::splat(family.leader);
            let partners = family.partners_in(set, reflected).if_shared(set, leader);
            let count = partners.count_ones();
            let leads_twice = leader.if_shared(count, L::splat(!W::narrow(3)));
            shared = shared.or(used.and(partners)).or(leads_twice);
            used = used.or(partners);
            leading = leading.or(leader.if_shared(partners, partners));
            halves = halves.add(count);
            rest = rest.without_least();
        }
        shared = shared.or(used.and(leading));
        used = used.or(leading);

        // The lone moves are the moves within the numbers that only one move uses.
        let unshared = used.without(shared);
        let reflected = reflect(unshared);
        let pairs = self.families[0].partners_in(unshared, reflected);
        let mut partners_of_lone = pairs;
        let mut lone_leaders = empty;
        rest = leaders;
        while rest != W::EMPTY {
            let family = &self.families[rest.least() % 64];
            let leader = L::splat(family.leader);
            let partners = family.partners_in(unshared, reflected).if_shared(unshared, leader);
            partners_of_lone = partners_of_lone.or(partners);
            lone_leaders = lone_leaders.or(leader.if_shared(partners, partners));
            rest = rest.without_least();
        }
        let lone_halves = partners_of_lone.count_ones();
        let spare = lone_halves.shift_down(one).xor(set).and(one);
        let position = used.without(partners_of_lone.or(lone_leaders)).or(spare);
        let size = halves.subtract(lone_halves).shift_down(one);
        (position, size, leading.without(lone_leaders))
    }
}

/// Moves each number x to bit `BITS - x`.
#[inline(always)]
fn reflect<L: Lanes>(set: L) -> L {
    set.shift_down(L::splat(L::Word::SPARE)).reverse_bits()
}

impl<W: Word> Family<W> {
    #[inline(always)]
    fn partners_in<L: Lanes<Word = W>>(&self, set: L, reflected: L) -> L {
        set.and(reflected.shift_down(L::splat(self.shift))).and(L::splat(self.partners))
    }
}

/// Every move, in the format's order.
pub fn all_moves(k: u32) -> Vec<u128> {
    let firsts = (1..k).flat_map(|a| (a + 1..=k - a).map(move |b| (a, b, k - a - b)));
    let moves = firsts.filter(|&(_, b, c)| c == 0 || c > b);
    moves.map(|(a, b, c)| ((1 << a) | (1 << b) | (1 << c)) & !1).collect()
}
