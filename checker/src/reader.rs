//! From bytes to a header and a stream of choices (format §1 to §3).

use crate::failure::{Failure, Result, require};
use crate::words;
use bincode::serde::decode_from_slice;
use serde::Deserialize;

pub const MAGIC: &[u8] = b"\x89GCT\r\n\x1a\n";
const VERSION: u32 = 1;
pub const MAX_HEADER_BYTES: usize = 16 << 20;

pub type Digest = [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Header {
    pub setup: Setup,
    pub claim: Claim,
    pub assumed: Vec<(Claim, Digest)>,
    pub positions: u64,
    pub replies: u64,
}

/// The rules and the position that lines of play start from.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Setup {
    pub game: String,
    pub revision: u32,
    pub parameters: String,
    /// `None` is the game's own start.
    pub start: Option<Vec<u32>>,
}

/// A line lists moves from the start, each as an index into the legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Claim {
    /// The position after the line has this Grundy value.
    Value { line: Vec<u32>, value: u32 },
    /// The player to move after the line wins.
    Win { line: Vec<u32> },
    /// The body lists the value of every position up to this corner.
    Table { corner: Vec<u32> },
}

/// Opens the envelope and the header.
pub fn read(file: &[u8]) -> Result<(Header, Choices<'_>, Digest)> {
    require(file.starts_with(MAGIC), words::why_no_certificate(file))?;
    let cut_short = || Failure::rejected("damaged: the file is cut short");
    let (content, digest) = file.split_last_chunk().ok_or_else(cut_short)?;
    let intact = blake3::hash(content) == *digest;
    require(intact, "damaged: the BLAKE3 digest does not match the content")?;
    let (header, body) = read_header(content)?;
    Ok((header, Choices { body, bits_read: 0 }, *digest))
}

/// Returns the header and what follows it.
pub fn read_header(content: &[u8]) -> Result<(Header, &[u8])> {
    let (version, rest) = (content.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk))
        .ok_or_else(|| Failure::rejected("the format version is missing"))?;
    let version = u32::from_le_bytes(*version);
    if version > VERSION {
        return Err(Failure::unjudged(format!("format {version} needs a newer checker")));
    }
    require(version == VERSION, "there is no format 0")?;
    let layout = bincode::config::legacy().with_limit::<MAX_HEADER_BYTES>();
    let (header, length) = decode_from_slice(rest, layout).map_err(words::malformed)?;
    Ok((header, &rest[length..]))
}

/// The body, read from the highest bit of each byte down.
pub struct Choices<'a> {
    body: &'a [u8],
    bits_read: u64,
}

impl Choices<'_> {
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
