//! The body of a proof: a stream of choices (format §3).

use super::failure::{Failure, Result, require};

/// The body, read from the highest bit of each byte down.
pub struct Choices<'a> {
    body: &'a [u8],
    bits_read: u64,
}

impl<'a> Choices<'a> {
    pub fn new(body: &'a [u8]) -> Self {
        Self { body, bits_read: 0 }
    }

    /// Reads an index below `count`, in the truncated binary code.
    #[inline]
    pub fn choose(&mut self, count: usize) -> Result<usize> {
        require(count > 0, "a winning move is needed, but there is no move")?;
        let width = count.ilog2();
        let short_codes = (2 << width) - count;
        let mut code = 0;
        for _ in 0..width {
            code = 2 * code + self.bit()?;
        }
        if code >= short_codes {
            code = 2 * code + self.bit()? - short_codes;
        }
        Ok(code)
    }

    #[inline]
    fn bit(&mut self) -> Result<usize> {
        let byte = self.body.get((self.bits_read / 8) as usize);
        let byte = byte.ok_or_else(|| Failure::rejected("the body ends before the proof does"))?;
        let bit = (byte >> (7 - self.bits_read % 8)) & 1;
        self.bits_read += 1;
        Ok(bit.into())
    }

    /// Confirms that only zero padding is left.
    pub fn finish(mut self) -> Result<()> {
        while !self.bits_read.is_multiple_of(8) {
            require(self.bit()? == 0, "the padding is not zero")?;
        }
        require(self.bit().is_err(), "bytes follow the end of the proof")
    }
}
