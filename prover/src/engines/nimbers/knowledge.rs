//! What is known of a part's value.

#[derive(Clone, Copy, Default)]
pub struct Knowledge {
    /// Every value below this is an option's.
    floor: u16,
    /// Whether no option has the floor's value, so that it is the part's.
    is_exact: bool,
    /// Bit v is set if an option is known to have value v.
    excluded: u32,
}

impl Knowledge {
    #[inline]
    pub fn value(self) -> Option<u32> {
        self.is_exact.then_some(self.floor.into())
    }

    #[inline]
    pub fn floor(self) -> u32 {
        self.floor.into()
    }

    /// Whether it is known if the part has the value `asked`, or with `None` what its value is.
    #[inline]
    pub fn answers(self, asked: Option<u32>) -> bool {
        self.is_exact || asked.is_some_and(|v| v < self.floor() || self.excluded & bit(v) != 0)
    }

    /// Whether `exclude` can record this value.
    #[inline]
    pub fn has_room_for(self, value: u32) -> bool {
        bit(value) != 0
    }

    /// Notes that an option has this value.
    #[inline]
    pub fn exclude(&mut self, value: u32) {
        self.excluded |= bit(value);
        self.floor += u16::from(value == self.floor());
        while self.excluded & bit(self.floor()) != 0 {
            self.floor += 1;
        }
    }

    /// Notes that no option has the floor's value.
    #[inline]
    pub fn settle(&mut self) {
        self.is_exact = true;
    }
}

#[inline]
fn bit(value: u32) -> u32 {
    1u32.checked_shl(value).unwrap_or(0)
}
