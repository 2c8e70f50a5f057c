//! Turns rules into a program over vectors.
//!
//! Rules that differ only in their constants form *batches* of up to eight, one in each lane. Every
//! value of a batch gets a register of its own. A step that an earlier batch has done is not done
//! again, if it stands behind the same guards there: whenever this batch gets that far, so did that.

use super::program::{Batch, Instruction, LANES, Origin, Program, Register};
use foldhash::HashMap;
use gamecert_check::games::board::{Board, Operation, Rule, Slot};

/// An operand, as far as the rules of a batch must agree on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operand {
    Field(usize),
    Step(usize),
    Constant,
}

type Form = (Vec<(Operation, [Operand; 3])>, Vec<Operand>);

/// Stands for a list of guards.
type Scope = usize;

struct Compiler<'a> {
    board: &'a Board,
    program: Program,
    constants: HashMap<[i64; LANES], Register>,
    /// What a step gave, or for a guard the scope behind it.
    done: HashMap<(Scope, Operation, [Register; 3]), usize>,
}

pub fn compile(board: &Board) -> Program {
    let rules = board.moves.iter().map(|played| &played.rules).enumerate();
    let rules =
        Vec::from_iter(rules.flat_map(|(played, own)| own.iter().map(move |rule| (played, rule))));
    let mut forms = HashMap::default();
    let mut groups: Vec<(Form, Vec<usize>)> = Vec::new();
    for (number, (_, rule)) in rules.iter().enumerate() {
        let group = *forms.entry(form_of(board, rule)).or_insert_with_key(|form| {
            groups.push((form.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[group].1.push(number);
    }

    let origin = |&(played, _): &(usize, _)| Origin { played: played as u32, ..Origin::default() };
    let program = Program {
        tables: board.tables.clone(),
        registers: vec![[0; LANES]; board.fields],
        origins: rules.iter().map(origin).collect(),
        ..Program::default()
    };
    let mut compiler =
        Compiler { board, program, constants: HashMap::default(), done: HashMap::default() };
    for (form, numbers) in &groups {
        for numbers in numbers.chunks(LANES) {
            // Spare lanes repeat the last rule.
            let numbers = std::array::from_fn(|lane| numbers[lane.min(numbers.len() - 1)]);
            compiler.add_batch(form, numbers, numbers.map(|number| rules[number].1));
        }
    }
    compiler.program
}

fn form_of(board: &Board, rule: &Rule) -> Form {
    let operand = |slot: Slot| match rule.steps.binary_search_by_key(&slot, |step| step.slot) {
        _ if slot < board.fields => Operand::Field(slot),
        Ok(step) => Operand::Step(step),
        Err(_) => Operand::Constant,
    };
    let steps = rule.steps.iter().map(|step| (step.operation, step.operands.map(operand)));
    (steps.collect(), rule.gives.iter().copied().map(operand).collect())
}

impl Compiler<'_> {
    fn add_batch(&mut self, (steps, gives): &Form, numbers: [usize; LANES], rules: [&Rule; LANES]) {
        let mut instructions = Vec::new();
        let mut guarded = 0;
        let mut scopes = vec![0];
        let mut values = Vec::new();
        for (index, &(operation, form)) in steps.iter().enumerate() {
            let operands = [0, 1, 2].map(|place| {
                self.register(
                    form[place],
                    &values,
                    rules.map(|rule| rule.steps[index].operands[place]),
                )
            });
            let innermost = scopes[scopes.len() - 1];
            if matches!(operation, Operation::If | Operation::Unless) {
                let fresh = self.done.len() + 1;
                scopes.push(*self.done.entry((innermost, operation, operands)).or_insert(fresh));
                instructions.push(Instruction { operation, operands, to: 0 });
                guarded = instructions.len();
                values.push(0);
                continue;
            }
            let earlier =
                scopes.iter().find_map(|&scope| self.done.get(&(scope, operation, operands)));
            values.push(earlier.map(|&register| register as Register).unwrap_or_else(|| {
                let to = self.new_register([0; LANES]);
                self.done.insert((innermost, operation, operands), to as usize);
                instructions.push(Instruction { operation, operands, to });
                to
            }));
        }

        let given = |(index, &operand)| {
            self.register(operand, &values, rules.map(|rule| rule.gives[index]))
        };
        let gives: Box<_> = gives.iter().enumerate().map(given).collect();
        let used = 1 + numbers.windows(2).take_while(|pair| pair[0] != pair[1]).count();
        for (lane, &number) in (0..).zip(&numbers[..used]) {
            let origin = &mut self.program.origins[number];
            (origin.lane, origin.gives) = (lane, gives.clone());
        }
        self.program.batches.push(Batch {
            code: instructions,
            guarded,
            lanes: (1 << used) - 1,
            rules: numbers.map(|number| number as u32),
            is_in_a_row: numbers[used - 1] - numbers[0] < used,
        });
    }

    /// The register of an operand, whose slot in each lane's rule is given.
    fn register(
        &mut self,
        operand: Operand,
        values: &[Register],
        slots: [Slot; LANES],
    ) -> Register {
        match operand {
            Operand::Field(field) => field as Register,
            Operand::Step(step) => values[step],
            Operand::Constant => {
                let constants = slots.map(|slot| self.board.slots[slot]);
                self.constants.get(&constants).copied().unwrap_or_else(|| {
                    let register = self.new_register(constants);
                    self.constants.insert(constants, register);
                    register
                })
            }
        }
    }

    fn new_register(&mut self, lanes: [i64; LANES]) -> Register {
        self.program.registers.push(lanes);
        (self.program.registers.len() - 1) as Register
    }
}
