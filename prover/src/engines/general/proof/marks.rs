//! A mark for each of many positions, which unlike the table never forgets.

use crate::engines::runtime::{Error, Number, Numbering};

pub struct Marks<T> {
    numbering: Numbering,
    marks: Vec<T>,
}

impl<T: Copy + Default> Marks<T> {
    pub fn new() -> Result<Self, Error> {
        Ok(Self { numbering: Numbering::new()?, marks: Vec::new() })
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.numbering.prefetch(key | 1);
        self.numbering.prefetch_number(key | 1);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> T {
        let number = self.numbering.may_contain(key | 1).then(|| self.numbering.number(key | 1));
        number.flatten().map_or(T::default(), |number| self.marks[number as usize])
    }

    /// Where a position's mark is. A new one is the default.
    #[inline(always)]
    pub fn place(&mut self, key: u64) -> Result<usize, Error> {
        loop {
            match self.numbering.add(key | 1) {
                Number::Old(number) => return Ok(number as usize),
                Number::New(number) => {
                    self.marks.push(T::default());
                    return Ok(number as usize);
                }
                Number::NoRoom => self.numbering.grow()?,
            }
        }
    }

    #[inline(always)]
    pub fn at(&mut self, place: usize) -> &mut T {
        &mut self.marks[place]
    }

    pub fn count(&self) -> u64 {
        self.marks.len() as u64
    }
}
