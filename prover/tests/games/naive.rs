//! The games again, as tests of "is this a move?", and the mex of all options. It splits nothing
//! and shares no code with the checker.

use crate::numbers;
use std::collections::{BTreeSet, HashMap};

pub struct Naive {
    game: String,
    parameters: HashMap<String, String>,
    values: HashMap<Vec<u32>, u32>,
    invariant: Option<Box<Naive>>,
}

impl Naive {
    pub fn new(game: &str, text: &str) -> Self {
        let items = text.split(';').filter_map(|item| item.split_once('='));
        Self {
            game: game.to_owned(),
            parameters: items.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            values: HashMap::new(),
            invariant: (game == "invariant-star").then(|| Box::new(Self::new("invariant", text))),
        }
    }

    /// `position` holds the heaps, or the remaining items in rising order.
    pub fn value(&mut self, position: &[u32]) -> u32 {
        if let Some(&value) = self.values.get(position) {
            return value;
        }
        let listed = self.item_options(position).or_else(|| self.octal_options(position));
        let options = listed.unwrap_or_else(|| {
            let mut lower = all_up_to(position);
            lower.retain(|to| {
                to != position && self.is_position(to) && self.is_heap_move(position, to)
            });
            lower
        });
        let values: BTreeSet<_> = options.iter().map(|option| self.value(option)).collect();
        let mex = (0..).find(|value| !values.contains(value)).unwrap();
        self.values.insert(position.to_vec(), mex);
        mex
    }

    fn number(&self, name: &str) -> u32 {
        self.parameters[name].parse().unwrap()
    }

    fn members(&self, name: &str) -> impl Iterator<Item = &str> {
        self.parameters[name].split('/').filter(|member| *member != "-")
    }

    fn has(&self, name: &str, wanted: &[u32]) -> bool {
        self.members(name).any(|member| numbers(member) == wanted)
    }

    /// Whole rows of heaps are searched, so that nothing rests on the XOR of values.
    fn octal_options(&mut self, heaps: &[u32]) -> Option<Vec<Vec<u32>>> {
        let code = self.parameters.get("code")?;
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for (taken, digit) in (1..=heap).zip(code[2..].bytes()) {
                for left in 0..=heap - taken {
                    let mut pieces = vec![left, heap - taken - left];
                    pieces.retain(|&piece| piece > 0);
                    if (digit >> pieces.len()) & 1 == 1 {
                        pieces.extend([&heaps[..index], &heaps[index + 1..]].concat());
                        pieces.sort_unstable();
                        options.push(pieces);
                    }
                }
            }
        }
        Some(options)
    }

    fn item_options(&self, items: &[u32]) -> Option<Vec<Vec<u32>>> {
        let without =
            |gone: &dyn Fn(u32) -> bool| items.iter().copied().filter(|&i| !gone(i)).collect();
        let pairs = || items.iter().flat_map(|&a| items.iter().map(move |&b| (a, b)));
        Some(match self.game.as_str() {
            "divisor-removal" => items.iter().map(|n| without(&|d| n % d == 0)).collect(),
            "node-kayles" | "own-graph" => {
                items.iter().map(|&v| without(&|u| u == v || self.are_joined(u, v))).collect()
            }
            "cram" => (pairs().filter(|&(a, b)| a < b && self.are_joined(a, b)))
                .map(|(a, b)| without(&|cell| cell == a || cell == b))
                .collect(),
            "sum-removal" => {
                let third = |(a, b): (u32, u32)| Some([a, b, self.number("k").checked_sub(a + b)?]);
                (pairs().filter_map(third))
                    .filter(|[a, b, c]| a < b && (*c == 0 || c > b && items.contains(c)))
                    .map(|removed| without(&|n| removed.contains(&n)))
                    .collect()
            }
            "own-removal" => (self.members("moves"))
                .filter(|m| numbers(m.split('+').next().unwrap()).iter().all(|i| items.contains(i)))
                .map(|m| numbers(&m.replace('+', ",")))
                .map(|removed| without(&|item| removed.contains(&item)))
                .collect(),
            "annihilation" => (self.members("arcs").map(numbers))
                .filter(|arc| items.contains(&arc[0]))
                .map(|arc| &BTreeSet::from_iter(arc) ^ &items.iter().copied().collect())
                .map(Vec::from_iter)
                .collect(),
            _ => return None,
        })
    }

    fn are_joined(&self, u: u32, v: u32) -> bool {
        let (u, v) = (u.min(v), u.max(v));
        match (self.game.as_str(), self.parameters.get("graph").map(String::as_str)) {
            ("own-graph", _) => self.has("edges", &[u, v]) || self.has("edges", &[v, u]),
            (_, Some("path")) => v == u + 1,
            (_, Some("petersen")) => {
                let n = self.number("n");
                let step = if u < n { 1 } else { 2 };
                if u < n && v >= n { v - u == n } else { v - u == step || v - u == n - step }
            }
            (_, Some("queens")) => {
                let n = self.number("n");
                let lines =
                    |cell: u32| [cell / n, cell % n, cell / n + cell % n, n + cell / n - cell % n];
                lines(u).iter().zip(lines(v)).any(|(a, b)| *a == b)
            }
            _ => v - u == self.number("cols") || v - u == 1 && v % self.number("cols") != 0,
        }
    }

    pub fn is_position(&self, at: &[u32]) -> bool {
        match self.game.as_str() {
            "wythoff-pass" | "subtraction-pass" => at[at.len() - 1] < 2,
            "chocolate-triangle" => at[1] * self.number("k") <= at[0] + at[2],
            "chocolate-step" => at[0] * self.number("k") <= at[1],
            "mouse" | "rat" => at.is_sorted(),
            _ => true,
        }
    }

    /// `to` differs from `from`, and none of its heaps is larger.
    fn is_heap_move(&mut self, from: &[u32], to: &[u32]) -> bool {
        let taken: Vec<u32> = from.iter().zip(to).map(|(from, to)| from - to).collect();
        let touched = taken.iter().filter(|&&amount| amount > 0).count() as u32;
        let (nim, diagonal) = (touched == 1, taken.iter().all(|&amount| amount == taken[0]));
        let sorted = |at: &[u32]| (at[0].min(at[1]), at[0].max(at[1]));
        let ratio = |at: &[u32]| sorted(at).1 / sorted(at).0;
        let k = || self.number("k");
        match self.game.as_str() {
            "nim" => nim,
            "nim-adjoined" => nim || self.has("vectors", &taken),
            "wythoff" => nim || diagonal,
            "wythoff-w" => nim || diagonal && sorted(to).0 >= k(),
            "wythoff-t" => {
                nim || diagonal && sorted(to).0 > 0 && ratio(from).abs_diff(ratio(to)) <= k()
            }
            "wythoff-pass" if taken[2] == 0 => nim || taken[0] == taken[1],
            "wythoff-pass" => nim && from[0] + from[1] > 0,
            "wythoff-terminal" => from[0] + from[1] > k() && (nim || diagonal),
            "wythoff-heaps" => touched < k() || diagonal,
            "wythoff-st" => {
                nim || sorted(&taken).1 < self.number("s") * sorted(&taken).0 + self.number("t")
            }
            "invariant" => beatty(&self.parameters["alpha"]).any(|pair| pair == sorted(&taken)),
            "invariant-star" => self.invariant.as_mut().unwrap().value(&taken) == 0,
            "subtraction-pass" if taken[1] == 0 => {
                [2, 4 * self.number("n"), 4 * self.number("n") + 2].contains(&taken[0])
            }
            "subtraction-pass" => nim && from[0] >= 2,
            "slow-nim" => {
                taken.iter().all(|&a| a <= 1) && numbers(&self.parameters["a"]).contains(&touched)
            }
            "chocolate-triangle" if taken[0] + taken[2] > 0 => {
                taken[0] * taken[2] == 0 && to[1] == from[1].min((to[0] + to[2]) / k())
            }
            "chocolate-step" if taken[1] > 0 => to[0] == from[0].min(to[1] / k()),
            "chocolate-triangle" | "chocolate-step" => true,
            "chromatic-nim" => nim || !from.iter().any(|&heap| heap > 0 && self.is_red(heap)),
            "subtraction" => {
                nim && numbers(&self.parameters["amounts"]).contains(&taken.iter().sum())
            }
            "mouse" => [[0, 1], [1, 0]].iter().any(|order| {
                let [l, k] = [0, 1].map(|i| i64::from(from[i]) - i64::from(to[order[i]]));
                let a = if (from[1] - from[0]).is_multiple_of(3) { 2 } else { 1 };
                l >= 0 && k >= 0 && (l * k == 0 || (k - l).abs() < a)
            }),
            "rat" => is_rat_move(from, to),
            "large-rat" => {
                let m = (1 << self.number("d")) - 1;
                let last = taken[taken.len() - 1];
                let halves = |slack| {
                    taken.windows(2).all(|s| s[0] * 2 <= s[1] + 1 && s[1] <= s[0] * 2 + slack)
                };
                !(last % m == m / 2 + 1 && halves(0) || last.is_multiple_of(m) && halves(1))
            }
            "lexicode" => (from[0] ^ to[0]).count_ones() < self.number("d"),
            "own-heaps" => {
                let times =
                    |vector: &str, n: u32| Vec::from_iter(numbers(vector).iter().map(|a| a * n));
                let is_multiple =
                    |vector| (1..=taken.iter().sum()).any(|n| times(vector, n) == taken);
                self.has("take", &taken) || self.members("multiples").any(is_multiple)
            }
            other => panic!("no naive rules for {other}"),
        }
    }

    fn is_red(&self, heap: u32) -> bool {
        match self.parameters["red"].split_once('-') {
            Some(("beatty", alpha)) => beatty(alpha).any(|(_, larger)| larger == heap),
            Some((_, factor)) => heap.is_multiple_of(factor.parse().unwrap()),
            None => format!("{heap:b}").matches('1').count().is_multiple_of(2),
        }
    }
}

/// Tries each way in which the heaps can end up sorted.
fn is_rat_move(from: &[u32], to: &[u32]) -> bool {
    let a = if (from[1] - from[0]).is_multiple_of(7) { 2 } else { 1 };
    let b = if to[2] == to[0] { 3 } else { 5 + i64::from((to[2] - to[0]) % 7 == 4) };
    [[0, 1, 2], [1, 2, 0], [0, 2, 1], [1, 0, 2], [2, 0, 1], [2, 1, 0]].iter().any(|ends| {
        let [x, y, z] = [0, 1, 2].map(|i| i64::from(from[i]) - i64::from(to[ends[i]]));
        let second_way = [[0, 1, 2], [1, 2, 0]].contains(ends) && (x - y).abs() < a;
        let third_way = *ends == [0, 1, 2] && (x - z).abs() < b;
        x.min(y).min(z) == 0 || x.min(y).min(z) > 0 && (second_way || third_way)
    })
}

/// The first pairs, for which floating point is exact enough.
fn beatty(alpha: &str) -> impl Iterator<Item = (u32, u32)> + use<> {
    let alpha = match alpha {
        "phi" => (1.0 + 5f64.sqrt()) / 2.0,
        root => root["sqrt".len()..].parse::<f64>().unwrap().sqrt(),
    };
    (1..50).map(f64::from).map(move |n| ((n * alpha) as u32, (n * alpha / (alpha - 1.0)) as u32))
}

/// Every cell of the box, the last heap fastest.
pub fn all_up_to(corner: &[u32]) -> Vec<Vec<u32>> {
    corner.iter().fold(vec![vec![]], |cells, &most| {
        cells
            .iter()
            .flat_map(|cell| (0..=most).map(move |heap| [&cell[..], &[heap]].concat()))
            .collect()
    })
}
