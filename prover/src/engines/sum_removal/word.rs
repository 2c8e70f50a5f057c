//! Sets of numbers as machine words: bit i stands for the number i.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// `u64` holds k up to 63, and `u128` the rest.
pub trait Word:
    Copy
    + Eq
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    /// Holds a word for each move of the largest k, and padding.
    type Row: AsRef<[Self]> + AsMut<[Self]> + Send;

    const EMPTY_ROW: Self::Row;
    const BITS: u32;
    const EMPTY: Self;
    /// No number is 0, so bit 0 holds a Nim heap of one: a spare move. It is also that move.
    const SPARE: Self;

    fn narrow(set: u128) -> Self;
    fn low(self) -> u64;
    fn least(self) -> usize;
    fn without_least(self) -> Self;
    /// Scatters the numbers. One-to-one for `u64`; for `u128` a collision could mislead the
    /// search, and the checker would then refuse the proof.
    fn hash(self) -> u64;

    #[inline(always)]
    fn has_spare(self) -> bool {
        self.low() & 1 == 1
    }
}

macro_rules! word {
    ($word:ty, $row:expr) => {
        impl Word for $word {
            type Row = [Self; $row];

            const EMPTY_ROW: Self::Row = [0; $row];
            const BITS: u32 = <$word>::BITS;
            const EMPTY: Self = 0;
            const SPARE: Self = 1;

            #[inline(always)]
            fn narrow(set: u128) -> Self {
                set as Self
            }
            #[inline(always)]
            fn low(self) -> u64 {
                self as u64
            }
            #[inline(always)]
            fn least(self) -> usize {
                self.trailing_zeros() as usize
            }
            #[inline(always)]
            fn without_least(self) -> Self {
                self & (self - 1)
            }
            #[inline(always)]
            fn hash(self) -> u64 {
                let high = ((u128::from(self) >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9);
                ((self as u64 & !1) ^ high ^ (high >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            }
        }
    };
}
word!(u64, 344);
word!(u128, 1384);
