//! Walks a proof that a side can force a goal (format-collections §5).

use super::draft::{Claim, Draft, Judgement, Mark, Stop, Walk};
use crate::engines::general::alpha_beta::AlphaBeta;
use crate::engines::general::options::Options;
use crate::engines::general::player::Player;
use crate::engines::general::retrograde::Retrograde;
use crate::engines::runtime::{Error, Worker, deeper};
use crate::writer::collection::Section;

pub fn prove_forcing(
    player: &mut Player,
    worker: Worker,
    retrograde: &Retrograde,
    draft: Draft,
    claims: Vec<Claim>,
) -> Result<Vec<Section>, Error> {
    let search = AlphaBeta::new(player, draft.judgement.threshold());
    let mut walk = ForcingWalk { search, worker, retrograde, spare_options: Vec::new() };
    draft.prove(&mut walk, claims.into_iter())
}

struct ForcingWalk<'a, 'w> {
    /// The strategy for bounds and misère play.
    search: AlphaBeta<'a>,
    worker: Worker<'w>,
    /// The strategy for normal play.
    retrograde: &'a Retrograde,
    spare_options: Vec<Options>,
}

impl Walk for ForcingWalk<'_, '_> {
    fn player(&mut self) -> &mut Player {
        self.search.player
    }

    fn claim(&mut self, draft: &mut Draft, start: &Options, flag: Option<u32>) -> Result<(), Stop> {
        self.force(draft, start, 0, flag == Some(1))
    }
}

impl ForcingWalk<'_, '_> {
    fn force(
        &mut self,
        draft: &mut Draft,
        list: &Options,
        index: usize,
        flag: bool,
    ) -> Result<(), Stop> {
        if is_free(draft, list, index, flag) {
            return Ok(());
        }
        let position = list.position(index);
        self.worker.count_written()?;
        draft.open(&*self.search.player.game, list.key(index), position, flag.into())?;
        let mut options = self.spare_options.pop().unwrap_or_default();
        self.search.player.list(position, &mut options)?;
        deeper(draft.depth(), &mut || self.follow(draft, position, &options, flag))?;
        self.spare_options.push(options);
        draft.close(position, flag.into());
        Ok(())
    }

    fn follow(
        &mut self,
        draft: &mut Draft,
        position: &[u64],
        options: &Options,
        flag: bool,
    ) -> Result<(), Stop> {
        let is_end = options.count() == 0;
        let (side_chooses, next_flag) = match draft.judgement {
            Judgement::Wins { misere, .. } if is_end => return require(flag == misere),
            Judgement::Bound { at_least, .. } if is_end => {
                return require(self.search.end_serves(position, at_least)?);
            }
            Judgement::Bound { at_least, .. } => {
                (self.search.maximises(position)? == at_least, flag)
            }
            _ => (flag, !flag),
        };
        let all = 0..options.count();
        all.clone().for_each(|at| {
            draft.marks.prefetch(draft.judgement.key(options.key(at), next_flag.into()))
        });
        if !side_chooses {
            return all
                .into_iter()
                .try_for_each(|index| self.force(draft, options, index, next_flag));
        }
        let chosen = match all.into_iter().find(|&index| is_free(draft, options, index, next_flag))
        {
            Some(index) => index,
            None => self.new_choice(draft, options, next_flag)?.ok_or(Error::Contradiction)?,
        };
        draft.reply(chosen, options.count());
        self.force(draft, options, chosen, next_flag)
    }

    fn new_choice(
        &mut self,
        draft: &Draft,
        options: &Options,
        next_flag: bool,
    ) -> Result<Option<usize>, Stop> {
        let maximises = match draft.judgement {
            Judgement::Wins { misere: false, endless } => {
                return Ok(self.retrograde.choose(options, endless));
            }
            Judgement::Bound { at_least, .. } => at_least,
            _ => true,
        };
        let (threshold, table) = (self.search.threshold, self.worker.table());
        (0..options.count()).for_each(|index| table.prefetch(threshold.key(options, index)));
        let cost = |index| {
            let key = threshold.key(options, index);
            let rank = self.search.rank_if_serving(&self.worker, key, maximises)?;
            (mark(draft, options, index, next_flag) != Mark::Open).then_some((rank, index))
        };
        match (0..options.count()).filter_map(cost).min() {
            Some((_, index)) => Ok(Some(index)),
            None => Ok(self.search.serving_option(&mut self.worker, options, maximises)?),
        }
    }
}

#[inline(always)]
fn mark(draft: &Draft, list: &Options, index: usize, flag: bool) -> Mark {
    draft.marks.get(draft.judgement.key(list.key(index), flag.into()))
}

/// Whether the checker will ask no more of a state.
#[inline(always)]
fn is_free(draft: &Draft, list: &Options, index: usize, flag: bool) -> bool {
    match mark(draft, list, index, flag) {
        Mark::New => false,
        Mark::Open => matches!(draft.judgement, Judgement::Wins { endless: true, .. }),
        Mark::Proved(_) => true,
    }
}

fn require(is_met: bool) -> Result<(), Stop> {
    if is_met { Ok(()) } else { Err(Error::Contradiction.into()) }
}
