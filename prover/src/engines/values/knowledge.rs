//! What is known of a component's value, as the data of its entry in the table.

use crate::engines::runtime::{SETTLED, Worker};

/// Bit v of the low 32 is set if the value is not v. The next 16 hold the value, once it is settled.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Knowledge(pub u64);

impl Knowledge {
    pub const GREATEST_VALUE: u32 = u16::MAX as u32;

    /// From an entry's data.
    #[inline(always)]
    pub fn of(data: u64) -> Self {
        Self(data % (2 * SETTLED))
    }

    #[inline(always)]
    pub fn stored(worker: &Worker, key: u64) -> Self {
        Self::of(worker.table().get(key))
    }

    #[inline(always)]
    pub fn exact(value: u32) -> Self {
        Self(SETTLED | u64::from(value as u16) << 32)
    }

    #[inline(always)]
    pub fn value(self) -> Option<u32> {
        (self.0 & SETTLED != 0).then_some(u32::from((self.0 >> 32) as u16))
    }

    /// The least value that is not ruled out, while the value is not settled.
    #[inline(always)]
    pub fn floor(self) -> u32 {
        (self.0 as u32).trailing_ones()
    }

    /// Whether it is known if the component has the value `asked`, or with `None` what its value is.
    #[inline(always)]
    pub fn answers(self, asked: Option<u32>) -> bool {
        let is_ruled_out = |value| (self.0 as u32).unbounded_shr(value) & 1 == 1;
        self.0 & SETTLED != 0 || asked.is_some_and(is_ruled_out)
    }

    /// How many of the low values it is known not to have.
    #[inline(always)]
    pub fn ruled_out(self) -> u32 {
        (self.0 as u32).count_ones()
    }

    /// What is known once it is settled whether the component has this value.
    #[inline(always)]
    pub fn with(self, value: u32, has_it: bool) -> Self {
        if has_it {
            Self::exact(value)
        } else {
            Self(self.0 | u64::from(1u32.unbounded_shl(value)))
        }
    }
}
