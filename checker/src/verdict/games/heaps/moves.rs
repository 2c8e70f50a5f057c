//! The family of games in which a move takes tokens from a row of heaps (§2).
//!
//! A definition can only name amounts to take. Amounts that do not fit, or that take nothing, are
//! no move. So all play ends, and an option comes before its position in a table.

use super::take_and_break::TakeAndBreak;

pub const MAX_HEAPS: usize = 16;

/// Shows `Options` every move from a position.
type Moves = Box<dyn Fn(&[u32], &mut Options) + Send + Sync>;
type Domain = Box<dyn Fn(&[u32]) -> bool + Send + Sync>;

pub struct Heaps {
    /// How many heaps a table has. With `None` any number.
    pub count: Option<usize>,
    /// Whether each heap is a game of its own, so that a position may have any number of them.
    pub is_sum: bool,
    pub(super) moves: Moves,
    /// Which rows of heaps are positions.
    pub is_position: Domain,
    /// The game whose P-positions, under the same parameters, `take_cited` takes.
    pub cites: Option<&'static str>,
    /// The same rules as data, if the game is an octal or subtraction game.
    pub take_and_break: Option<TakeAndBreak>,
}

impl Heaps {
    pub fn new(count: usize, moves: impl Fn(&[u32], &mut Options) + Send + Sync + 'static) -> Self {
        Self {
            count: Some(count),
            is_sum: false,
            moves: Box::new(moves),
            is_position: Box::new(|_| true),
            cites: None,
            take_and_break: None,
        }
    }

    pub fn nim() -> Self {
        Self { count: None, is_sum: true, ..Self::new(0, |at, go| go.nim_moves(at.len())) }
    }

    pub fn take_and_break(game: TakeAndBreak) -> Self {
        let take_and_break = Some(game.clone());
        let moves = move |at: &[u32], go: &mut Options| {
            go.steps += game.0.partition_point(|(amount, _)| *amount <= at[0]) as u64;
            game.each_option(at[0], |heaps| go.leave(heaps));
        };
        Self { is_sum: true, take_and_break, ..Self::new(1, moves) }
    }

    pub fn only(self, is_position: impl Fn(&[u32]) -> bool + Send + Sync + 'static) -> Self {
        Self { is_position: Box::new(is_position), ..self }
    }

    pub fn citing(self, game: &'static str) -> Self {
        Self { cites: Some(game), ..self }
    }
}

/// Collects the values of the options of one position in a table.
pub struct Options<'a> {
    pub(super) at: &'a [u32],
    /// How far back in the table one token of each heap leads.
    pub(super) strides: &'a [usize],
    /// The values of all earlier cells.
    pub(super) values: &'a [u32],
    /// `seen[v]` becomes `values.len()` if an option has value v.
    pub(super) seen: &'a mut [u32],
    pub(super) cited: &'a [[u32; 2]],
    pub(super) steps: u64,
}

impl Options<'_> {
    /// Takes these amounts, one from each heap.
    #[inline]
    pub fn take(&mut self, amounts: &[u32]) {
        let fits = amounts.iter().zip(self.at).all(|(amount, heap)| amount <= heap);
        self.repeat(amounts, fits.into());
    }

    /// Takes any positive multiple of these amounts.
    pub fn take_multiples(&mut self, amounts: &[u32]) {
        let fits = amounts.iter().zip(self.at).filter_map(|(&a, heap)| heap.checked_div(a));
        self.repeat(amounts, fits.min().unwrap_or(0));
    }

    /// Takes any amount from one of the first `heaps` heaps.
    pub fn nim_moves(&mut self, heaps: usize) {
        (0..heaps).for_each(|heap| self.step_back(self.strides[heap], self.at[heap]));
    }

    /// Takes any amounts that are at most `most`, which must fit, and are `allowed`.
    pub fn take_any(&mut self, most: &[u32], allowed: impl Fn(&[u32]) -> bool) {
        let amounts = &mut [0; MAX_HEAPS][..most.len()];
        while advance(amounts, most) {
            self.steps += 1;
            if allowed(amounts) {
                self.take(amounts);
            }
        }
    }

    /// Takes any P-position of the cited table.
    pub fn take_cited(&mut self) {
        let first_heap = self.at[0];
        self.cited.iter().take_while(|amounts| amounts[0] <= first_heap).for_each(|a| self.take(a));
    }

    /// Leaves these smaller heaps in place of the table's one heap.
    #[inline]
    fn leave(&mut self, heaps: &[u32]) {
        let value = heaps.iter().fold(0, |sum, &heap| sum ^ self.values[heap as usize]);
        self.seen[value as usize] = self.values.len() as u32;
        self.steps += 1;
    }

    /// `amounts` fit `times` times.
    #[inline]
    fn repeat(&mut self, amounts: &[u32], times: u32) {
        self.steps += 1;
        if times > 0 {
            let stride = amounts.iter().zip(self.strides).map(|(&a, stride)| a as usize * stride);
            self.step_back(stride.sum(), times);
        }
    }

    #[inline]
    fn step_back(&mut self, stride: usize, times: u32) {
        let here = self.values.len();
        for time in 1..=if stride == 0 { 0 } else { times as usize } {
            // A cell that is no position holds a number beyond `seen`.
            if let Some(seen) = self.seen.get_mut(self.values[here - time * stride] as usize) {
                *seen = here as u32;
            }
        }
        self.steps += u64::from(times);
    }
}

/// Steps to the next cell of the box up to `corner`, the last heap fastest. False after the last.
#[inline]
pub fn advance(cell: &mut [u32], corner: &[u32]) -> bool {
    for (heap, &most) in cell.iter_mut().zip(corner).rev() {
        if *heap < most {
            *heap += 1;
            return true;
        }
        *heap = 0;
    }
    false
}
