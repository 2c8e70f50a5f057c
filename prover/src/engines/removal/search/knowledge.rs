//! What is known of a part's value, in 49 bits.

/// Bit v of the low 32 is set if the value is not v. Then come the *floor*, below which no value
/// is the part's, and whether the floor is its value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Knowledge(pub u64);

const EXACT: u64 = 1 << 48;

impl Knowledge {
    pub const BITS: u64 = (EXACT << 1) - 1;

    pub fn exact(value: u32) -> Self {
        Self(EXACT | u64::from(value as u16) << 32)
    }

    #[inline(always)]
    pub fn value(self) -> Option<u32> {
        (self.0 & EXACT != 0).then_some(self.floor())
    }

    #[inline(always)]
    pub fn floor(self) -> u32 {
        u32::from((self.0 >> 32) as u16)
    }

    /// Whether it is known if the part has the value `asked`, or with `None` what its value is.
    #[inline(always)]
    pub fn answers(self, asked: Option<u32>) -> bool {
        self.0 & EXACT != 0
            || asked.is_some_and(|value| value < self.floor() || self.excludes(value))
    }

    /// How many of the low values it is known not to have.
    #[inline(always)]
    pub fn ruled_out(self) -> u32 {
        (self.0 as u32).count_ones()
    }

    /// Whether `exclude` can record this value wherever the floor is.
    #[inline(always)]
    pub fn has_room_for(value: u32) -> bool {
        value < 32
    }

    /// What is known once it is settled whether the part has this value.
    #[inline(always)]
    pub fn with(mut self, value: u32, has_it: bool) -> Self {
        self.exclude(value);
        if has_it { Self::exact(value) } else { self }
    }

    /// Notes that the part has not this value.
    #[inline(always)]
    pub fn exclude(&mut self, value: u32) {
        self.0 |= u64::from(1u32.unbounded_shl(value));
        self.0 += u64::from(value == self.floor()) << 32;
        while self.excludes(self.floor()) {
            self.0 += 1 << 32;
        }
    }

    #[inline(always)]
    fn excludes(self, value: u32) -> bool {
        (self.0 as u32).unbounded_shr(value) & 1 == 1
    }
}
