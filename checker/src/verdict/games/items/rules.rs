//! What a game on items says beyond its moves.

use crate::verdict::kernel::{Result, Rules, Setup};

pub trait ItemRules:
    Rules<Position: Send + Sync, Move: Send + Sync> + Sync + Clone + 'static
{
    /// The items as users number them, rising.
    fn items(&self) -> &[u32];
    /// The position that holds these items, which must rise.
    fn position(&self, items: &[u32]) -> Result<Self::Position>;
    /// Whether a position holds the item with this index.
    fn holds(&self, position: Self::Position, index: usize) -> bool;
    /// How many moves `moves` looks through beside the earlier ones, which the kernel cannot count.
    fn moves_scanned(&self) -> usize;

    /// All the items, or those that the setup lists.
    fn start(&self, setup: &Setup) -> Result<Self::Position> {
        self.position(setup.start.as_deref().unwrap_or(self.items()))
    }
}
