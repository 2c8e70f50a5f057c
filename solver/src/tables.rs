//! Certificates for games on heaps: every value in a box, options first.

use crate::{Budget, Progress, Question, Result, Task};
use gamecert_check::games::heaps::Heaps;
use gamecert_check::games::heaps::table::{BYTES_PER_CELL, Table, cells};
use gamecert_check::{Limits, Verified};
use gamecert_prover::writer::{Body, Claim};

const WORK_BETWEEN_REPORTS: u64 = 1 << 22;

pub fn prove(
    task: &Task,
    game: &Heaps,
    cited: Option<&Verified>,
    budget: &Budget,
) -> Result<Vec<u8>> {
    let corner = task.corner(game)?;
    let cells = cells(&corner);
    budget.allow(cells.saturating_mul(BYTES_PER_CELL))?;
    let mut limits = Limits::default();
    limits.max_memory = budget.memory;
    let mut table = Table::new(game, &corner, cited.map_or(&[], Verified::table), &limits)?;

    let (mut body, mut reported) = (Body::default(), 0);
    for done in 0..cells {
        let choices = table.choices();
        body.choose(table.fill_next()?, choices);
        if table.work - reported > WORK_BETWEEN_REPORTS {
            reported = table.work;
            (budget.progress)(Progress::Table { done, cells });
        }
    }

    let whole = Claim::Table { corner: corner.clone() };
    let claim = match (&task.question, &task.setup.start) {
        (Question::Table(_), _) | (_, None) => whole.clone(),
        (_, Some(start)) => {
            Claim::Value { line: vec![], value: game.value_of(start, &table.values) }
        }
    };
    let mut header = task.header(claim, cells, 0);
    header.assumed.extend(cited.map(|part| (whole, part.digest())));
    Ok(body.seal(&header))
}
