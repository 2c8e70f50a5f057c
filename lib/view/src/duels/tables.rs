//! From a verified table or period to a game at one of its positions.

use super::duel;
use super::heap_rows::HeapRows;
use super::heap_sums::HeapSums;
use crate::catalogue::description;
use crate::strategy::{Aim, ProofFiles, Strategy};
use crate::words::{LAST_MOVE_WINS, parameters_in_words};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Limits;
use gamecert_check::collection::check_section;
use gamecert_check::games::heaps::{Heaps, table};
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::{Choices, Claim, Claims, Digest, Section, Setup, reader};
use gamecert_input::wording::joined;

/// The values that a proof lists.
pub struct Values {
    setup: Setup,
    game: Heaps,
    corner: Vec<u32>,
    period: Option<u32>,
    cited: Vec<u32>,
    values: Vec<u32>,
}

impl Values {
    /// Of a file of format 1 about a heap game. The checker keeps no values, so it reads them again.
    pub fn of_file(digest: &Digest, files: &dyn ProofFiles) -> Result<Self> {
        let bytes = files.read(digest)?;
        let (header, body, found) = reader::read(&bytes)?;
        ensure!(found == *digest, "{} has changed since it was verified", files.name(digest));
        let game = heap_game(&header.setup)?;
        let corner = match header.claim {
            Claim::Table { corner } => corner,
            _ => game.corner_for(header.setup.start.as_deref().unwrap_or_default())?,
        };
        let cited = match header.assumed.first() {
            Some((_, digest)) => Self::of_file(digest, files)?.values,
            None => Vec::new(),
        };
        let counts = (header.positions, header.replies);
        let choices = Choices::new(body);
        let values = table::check(&game, &corner, &cited, counts, choices, &Limits::default())?;
        Ok(Self { setup: header.setup, game, corner, period: None, cited, values })
    }

    pub(super) fn of_section(section: &Section, body: &[u8]) -> Result<Self> {
        let proved = check_section(section.clone(), body, None, &Limits::default())?;
        let values = proved.table().to_vec();
        let (corner, period) = match section.claims {
            Claims::Table { ref corner } => (corner.clone(), None),
            Claims::Period { from, period } => (vec![from + period], Some(period)),
            _ => bail!("this claim is no table"),
        };
        let setup = section.setup.clone();
        Ok(Self { game: heap_game(&setup)?, setup, corner, period, cited: Vec::new(), values })
    }

    /// A game from the `typed` position, or else the claim's own, or else the table's last.
    pub fn strategy(self, typed: Option<&str>) -> Result<Box<dyn Strategy>> {
        let Self { setup, game, corner, period, cited, values } = self;
        let own = setup.start.as_ref().map(|start| widened(start));
        let position = typed.map(read_heaps).transpose()?.or(own);
        let rules = format!("{} {LAST_MOVE_WINS}", rules_in_words(&setup)?);
        let outside =
            format!("the certificate has the values up to ({}) only", joined(&corner, ","));
        let aim = |heaps: &[u128], value| {
            let texts: Vec<_> = heaps.iter().map(u128::to_string).collect();
            Aim::of_value(&format!("({})", texts.join(",")), texts.into(), Some(value))
        };

        if game.is_sum && corner.len() == 1 {
            let heaps = position.unwrap_or_else(|| widened(&corner));
            let arena = HeapSums { rules, game: game.take_and_break, values, period };
            ensure!(heaps.iter().all(|&heap| arena.covers(heap)), outside);
            let value = arena.value(&heaps);
            let aim = aim(&heaps, value);
            return duel::start(arena, (heaps, value != 0), aim);
        }

        let arena = HeapRows { rules, game, corner, cited, values };
        let cell = match position {
            Some(heaps) => {
                let count = arena.corner.len();
                ensure!(heaps.len() == count, "a position of this table has {count} numbers");
                arena.cell(&heaps).context(outside)?
            }
            None => arena.values.iter().rposition(|&it| it != table::NO_POSITION).unwrap_or(0),
        };
        let value = arena.values[cell];
        ensure!(value != table::NO_POSITION, "these heaps are no position of this game");
        let aim = aim(&widened(&arena.heaps(cell)), value);
        duel::start(arena, (cell, value != 0), aim)
    }
}

fn heap_game(setup: &Setup) -> Result<Heaps> {
    match games::build(setup)? {
        Game::Heaps(heaps) => Ok(heaps),
        _ => bail!("this game has no tables"),
    }
}

fn widened(heaps: &[u32]) -> Vec<u128> {
    heaps.iter().map(|&heap| heap.into()).collect()
}

/// The numbers of a position such as `5,9`, `(5, 9)` or `3 + *1`.
pub fn members(position: &str) -> impl Iterator<Item = &str> {
    let members = position.split(|c: char| c.is_whitespace() || ",+(){}".contains(c));
    members.filter(|member| !["", "-"].contains(member))
}

pub fn read_heaps(typed: &str) -> Result<Vec<u128>> {
    let heaps = members(typed).map(str::parse).collect::<Result<_, _>>().ok();
    heaps.with_context(|| {
        format!("\"{typed:.80}\" is no position such as 5,9, of heaps below 2^128")
    })
}

/// The rules of a built-in game, without who loses.
pub(super) fn rules_in_words(setup: &Setup) -> Result<String> {
    Ok(description(&setup.game)?.rules.to_owned() + &parameters_in_words(setup))
}
