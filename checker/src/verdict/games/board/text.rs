//! Reads the text of a board, which has one spelling (§1).

use super::steps::{Board, Move, Operation, Rule, Slot, Step};
use crate::verdict::kernel::{Failure, Result, require};

const MAX_BYTES: usize = 16 << 20;
const MAX_FIELDS: i64 = 256;

/// Each keyword, with its number of operands.
const OPERATIONS: [(&str, Operation, usize); 19] = [
    ("if", Operation::If, 1),
    ("unless", Operation::Unless, 1),
    ("add", Operation::Add, 2),
    ("sub", Operation::Sub, 2),
    ("mul", Operation::Mul, 2),
    ("div", Operation::Div, 2),
    ("mod", Operation::Mod, 2),
    ("and", Operation::And, 2),
    ("or", Operation::Or, 2),
    ("xor", Operation::Xor, 2),
    ("shl", Operation::Shl, 2),
    ("shr", Operation::Shr, 2),
    ("lt", Operation::Lt, 2),
    ("eq", Operation::Eq, 2),
    ("min", Operation::Min, 2),
    ("max", Operation::Max, 2),
    ("count", Operation::Count, 1),
    ("select", Operation::Select, 3),
    ("get", Operation::Get, 2),
];

impl Board {
    pub fn read(text: &str) -> Result<Self> {
        require(text.len() <= MAX_BYTES, "a board may take at most 16 MiB")?;
        let is_ascii = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
        require(is_ascii && text.ends_with('\n'), "a board must be whole lines of ASCII")?;
        let mut reader = Reader { lines: text.lines().collect(), read: 0, board: Self::default() };
        match reader.read_board() {
            Ok(()) => Ok(reader.board),
            Err(failure) => Err(failure.within(format!("line {} of the board", reader.read))),
        }
    }
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    /// How many lines have been taken.
    read: usize,
    board: Board,
}

impl<'a> Reader<'a> {
    fn read_board(&mut self) -> Result<()> {
        let fields = integer(self.take("fields ").ok_or_else(|| missing("fields"))?)?;
        require((1..=MAX_FIELDS).contains(&fields), "there must be 1 to 256 fields")?;
        let fields = fields as usize;
        self.board.fields = fields;
        self.board.slots = vec![0; fields];
        self.board.shape = self.take("shape ").ok_or_else(|| missing("shape"))?.to_owned();
        while let Some(entries) = self.take("table ") {
            self.board.tables.push(entries.split(' ').map(integer).collect::<Result<_>>()?);
        }
        while let Some(label) = self.take("move ") {
            let rules = self.read_rules(|given| given.is_multiple_of(fields))?;
            self.board.moves.push(Move { label: label.to_owned(), rules });
        }
        if let Some(line) = self.next() {
            require(line == "maximises", "this line is out of place")?;
            self.board.maximises = self.read_rules(|given| given == 1)?;
            require(
                self.next() == Some("result"),
                "`result` must follow the rules of `maximises`",
            )?;
            self.board.result = self.read_rules(|given| given == 1)?;
        }
        require(self.next().is_none(), "this line is out of place")
    }

    fn read_rules(&mut self, may_give: impl Fn(usize) -> bool) -> Result<Vec<Rule>> {
        let ends_rules =
            |line: &str| line.starts_with("move ") || ["maximises", "result"].contains(&line);
        let mut rules = Vec::new();
        while self.lines.get(self.read).is_some_and(|line| !ends_rules(line)) {
            let rule = self.read_rule()?;
            require(may_give(rule.gives.len()), "`give` has the wrong number of operands")?;
            rules.push(rule);
        }
        Ok(rules)
    }

    fn read_rule(&mut self) -> Result<Rule> {
        let mut steps = Vec::new();
        // The slots of t0, t1 and so on.
        let mut values = Vec::new();
        loop {
            let words: Vec<_> = self.next().ok_or_else(|| missing("give"))?.split(' ').collect();
            let operands = words[1..].iter().map(|word| self.operand(word, &values));
            let mut operands = operands.collect::<Result<Vec<_>>>()?;
            if words[0] == "give" {
                return Ok(Rule { steps, gives: operands });
            }
            let known = OPERATIONS.iter().find(|(name, ..)| *name == words[0]);
            let &(_, operation, count) =
                known.ok_or_else(|| Failure::rejected("this is no step"))?;
            require(operands.len() == count, "the step has the wrong number of operands")?;
            if operation == Operation::Get {
                index(words[1], self.board.tables.len())?;
            }
            operands.resize(3, 0);
            let slot = self.new_slot(0);
            steps.push(Step { operation, operands: [operands[0], operands[1], operands[2]], slot });
            if !matches!(operation, Operation::If | Operation::Unless) {
                values.push(slot);
            }
        }
    }

    fn operand(&mut self, word: &str, values: &[Slot]) -> Result<Slot> {
        match word.split_at_checked(1) {
            Some(("p", field)) => index(field, self.board.fields),
            Some(("t", step)) => Ok(values[index(step, values.len())?]),
            _ => Ok(self.new_slot(integer(word)?)),
        }
    }

    fn new_slot(&mut self, value: i64) -> Slot {
        self.board.slots.push(value);
        self.board.slots.len() - 1
    }

    fn next(&mut self) -> Option<&'a str> {
        let line = *self.lines.get(self.read)?;
        self.read += 1;
        Some(line)
    }

    /// Takes the next line if it is `beginning` and more, and returns the rest.
    fn take(&mut self, beginning: &str) -> Option<&'a str> {
        let line = self.lines.get(self.read)?;
        let rest = line.strip_prefix(beginning).filter(|rest| !rest.is_empty())?;
        self.read += 1;
        Some(rest)
    }
}

pub fn integer(word: &str) -> Result<i64> {
    let is_plain = matches!(word.as_bytes(), b"0" | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]);
    let integer = word.parse().ok().filter(|_| is_plain);
    integer.ok_or_else(|| Failure::rejected(format!("\"{word:.30}\" is no integer of 64 bits")))
}

fn index(word: &str, count: usize) -> Result<usize> {
    let index = usize::try_from(integer(word)?).ok().filter(|&index| index < count);
    index.ok_or_else(|| Failure::rejected("there is no such field, earlier step or table"))
}

fn missing(keyword: &str) -> Failure {
    Failure::rejected(format!("`{keyword}` is missing"))
}
