//! Runs a board straight from its text, which must be well formed.

use crate::collection::Start;

pub type Part = Vec<i128>;
/// Parts, in order.
pub type Position = Vec<Part>;

/// Why a run gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Undefined,
    TooLarge,
}

pub struct Naive {
    fields: usize,
    tables: Vec<Vec<i128>>,
    /// Each move, `maximises` and `result`, as its heading and the words of its lines.
    blocks: Vec<(String, Vec<Vec<String>>)>,
}

impl Naive {
    pub fn new(text: &str) -> Self {
        let mut board = Self { fields: 0, tables: Vec::new(), blocks: Vec::new() };
        for line in text.lines() {
            let words: Vec<_> = line.split(' ').map(str::to_owned).collect();
            match words[0].as_str() {
                "fields" => board.fields = words[1].parse().unwrap(),
                "shape" => {}
                "table" => {
                    board.tables.push(words[1..].iter().map(|n| n.parse().unwrap()).collect())
                }
                "move" | "maximises" | "result" => board.blocks.push((words[0].clone(), vec![])),
                _ => board.blocks.last_mut().unwrap().1.push(words),
            }
        }
        board
    }

    pub fn moves(&self, position: &Position) -> Result<Vec<Position>, Stop> {
        let mut options = Vec::new();
        for (index, part) in position.iter().enumerate() {
            for (_, lines) in self.blocks.iter().filter(|(heading, _)| heading == "move") {
                if let Some(given) = self.run(lines, part)? {
                    let mut option = position.clone();
                    option.remove(index);
                    option.extend(given.chunks(self.fields).map(Vec::from));
                    option.sort();
                    options.push(option);
                }
            }
        }
        Ok(options)
    }

    /// What `maximises` or `result` gives.
    pub fn scoring(&self, name: &str, position: &Position) -> Result<i128, Stop> {
        match (self.blocks.iter().find(|(heading, _)| heading == name), &position[..]) {
            (Some((_, lines)), [part]) => Ok(self.run(lines, part)?.ok_or(Stop::Undefined)?[0]),
            _ => Err(Stop::Undefined),
        }
    }

    fn run(&self, lines: &[Vec<String>], part: &Part) -> Result<Option<Vec<i128>>, Stop> {
        'rules: for rule in lines.split_inclusive(|words| words[0] == "give") {
            let mut steps = Vec::new();
            for words in rule {
                let value = |word: &String| match (&word[..1], word[1..].parse::<usize>()) {
                    ("p", Ok(index)) => part[index],
                    ("t", Ok(index)) => steps[index],
                    _ => word.parse().unwrap(),
                };
                let values: Vec<i128> = words[1..].iter().map(value).collect();
                match words[0].as_str() {
                    "give" => return Ok(Some(values)),
                    guard @ ("if" | "unless") => {
                        if (guard == "if") == (values[0] == 0) {
                            continue 'rules;
                        }
                    }
                    "get" => {
                        let mut entries = (0..).zip(&self.tables[values[0] as usize]);
                        let found = entries.find(|(index, _)| *index == values[1]);
                        steps.push(*found.ok_or(Stop::Undefined)?.1);
                    }
                    operation => steps.push(step(operation, &values)?),
                }
            }
        }
        Ok(None)
    }
}

/// The value of a step other than `get`.
pub fn step(operation: &str, operands: &[i128]) -> Result<i128, Stop> {
    let floor = |a: i128, b: i128| a / b - i128::from(a % b != 0 && (a < 0) != (b < 0));
    let value = match (operation, operands) {
        ("div" | "mod", [_, 0]) | ("shl" | "shr", [_, ..0]) => return Err(Stop::Undefined),
        ("add", [a, b]) => a + b,
        ("sub", [a, b]) => a - b,
        ("mul", [a, b]) => a * b,
        ("div", &[a, b]) => floor(a, b),
        ("mod", &[a, b]) => (a % b + b) % b,
        ("and", [a, b]) => a & b,
        ("or", [a, b]) => a | b,
        ("xor", [a, b]) => a ^ b,
        ("shl", &[a, b]) => (0..b.min(200)).fold(a, |a, _| a.saturating_mul(2)),
        ("shr", &[a, b]) => (0..b.min(200)).fold(a, |a, _| floor(a, 2)),
        ("lt", [a, b]) => i128::from(a < b),
        ("eq", [a, b]) => i128::from(a == b),
        ("min", [a, b]) => (a + b - (a - b).abs()) / 2,
        ("max", [a, b]) => (a + b + (a - b).abs()) / 2,
        ("count", [a]) => (0..64).map(|bit| (a >> bit) & 1).sum(),
        ("select", &[0, _, chosen] | &[_, chosen, _]) => chosen,
        _ => panic!("no step: {operation} {operands:?}"),
    };
    if (-(1 << 63)..1 << 63).contains(&value) { Ok(value) } else { Err(Stop::TooLarge) }
}

pub fn position(start: &Start) -> Position {
    let fields = |part: &String| part.split(',').map(|field| field.parse().unwrap()).collect();
    let mut parts: Position = start.iter().map(fields).collect();
    parts.sort();
    parts
}
