//! The components that a proof of values should claim before the others.
//!
//! An option whose components are proved costs the checker one step, and any other a list of its
//! moves. So a component that many others have as an option is claimed first, after all such below it.

use super::draft::Claim;
use super::marks::Marks;
use crate::engines::general::options::Options;
use crate::engines::general::player::Player;
use crate::engines::runtime::{Error, Worker, deeper};
use crate::engines::values::Knowledge;

/// A claim takes about as many bytes as this many replies.
const MANY_USES: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Tally {
    uses: u32,
    /// How many components were surveyed before it.
    time: u32,
}

struct Survey<'a, 'w> {
    player: &'a mut Player,
    worker: &'a mut Worker<'w>,
    tallies: Marks<Tally>,
    most_positions: u64,
    time: u32,
    /// Each with the place of its tally.
    chosen: Vec<(usize, Claim)>,
    spare_options: Vec<Options>,
}

/// Looks through the components below the claims whose values the table has, up to so many.
pub fn lemmas(
    player: &mut Player,
    worker: &mut Worker,
    claims: &[Claim],
    most_positions: u64,
) -> Result<Vec<Claim>, Error> {
    let (width, tallies) = (player.width, Marks::new()?);
    let (chosen, spare_options) = (Vec::new(), Vec::new());
    let mut survey =
        Survey { player, worker, tallies, most_positions, time: 0, chosen, spare_options };
    for claim in claims {
        survey.visit(&Options::whole(width, &claim.position), 0)?;
    }
    let Survey { mut tallies, mut chosen, .. } = survey;
    chosen.sort_by_cached_key(|&(place, _)| tallies.at(place).time);
    Ok(chosen.into_iter().map(|(_, claim)| claim).collect())
}

impl Survey<'_, '_> {
    /// Counts a use of each component of these positions, and surveys those that are new.
    fn visit(&mut self, positions: &Options, depth: usize) -> Result<(), Error> {
        let components = || (0..positions.count()).flat_map(|index| positions.components(index));
        for component in components() {
            self.worker.table().prefetch(component.key);
            self.tallies.prefetch(component.key);
        }
        for &component in components() {
            let value = Knowledge::stored(self.worker, component.key).value();
            let Some(value) = value.filter(|_| self.tallies.count() < self.most_positions) else {
                continue;
            };
            let place = self.tallies.place(component.key)?;
            let tally = self.tallies.at(place);
            tally.uses += 1;
            let words = positions.words_of(component);
            if tally.uses == MANY_USES {
                self.chosen.push((place, Claim::new(&*self.player.game, words, value)));
            } else if tally.uses == 1 {
                let mut options = self.spare_options.pop().unwrap_or_default();
                self.worker.count_written()?;
                self.player.list(words, &mut options)?;
                deeper(depth, &mut || self.visit(&options, depth + 1))?;
                self.spare_options.push(options);
                self.tallies.at(place).time = self.time;
                self.time += 1;
            }
        }
        Ok(())
    }
}
