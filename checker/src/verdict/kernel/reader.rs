//! From bytes to a header and a body (format §1 and §2, format-collections §1).

use super::failure::{Failure, Result, require};
use super::header::{Claim, Digest, Header, Section, Setup};
use bincode::error::DecodeError;
use serde::de::DeserializeOwned;

pub const MAGIC: &[u8] = b"\x89GCT\r\n\x1a\n";
const MAX_HEADER_BYTES: usize = 16 << 20;
pub const MAX_SECTIONS_BYTES: usize = 256 << 20;

/// Opens the envelope, and returns the header, the body and the digest.
pub fn read(file: &[u8]) -> Result<(Header, &[u8], Digest)> {
    require_magic(file)?;
    let cut_short = || Failure::rejected("damaged: the file is cut short");
    let (content, digest) = file.split_last_chunk().ok_or_else(cut_short)?;
    let intact = blake3::hash(content) == *digest;
    require(intact, "damaged: the BLAKE3 digest does not match the content")?;
    let (header, body) = read_header(content)?;
    Ok((header, body, *digest))
}

/// Returns the header and what follows it.
pub fn read_header(content: &[u8]) -> Result<(Header, &[u8])> {
    let (version, rest) = (content.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk))
        .ok_or_else(|| Failure::rejected("the format version is missing"))?;
    match u32::from_le_bytes(*version) {
        0 => Err(Failure::rejected("there is no format 0")),
        1 => decode::<_, MAX_HEADER_BYTES>(rest),
        2 => decode::<_, MAX_SECTIONS_BYTES>(rest).map(|(all, body)| (collection(all), body)),
        newer => Err(Failure::unjudged(format!("format {newer} needs a newer checker"))),
    }
}

/// A header that lets a collection stand wherever a file of one claim can.
fn collection(sections: Vec<Section>) -> Header {
    let total =
        |count: fn(&Section) -> u64| sections.iter().map(count).fold(0, u64::saturating_add);
    Header {
        setup: Setup { game: "collection".to_owned(), ..Setup::default() },
        assumed: Vec::new(),
        positions: total(|section| section.positions),
        replies: total(|section| section.replies),
        claim: Claim::Collection(sections),
    }
}

fn decode<T: DeserializeOwned, const LIMIT: usize>(bytes: &[u8]) -> Result<(T, &[u8])> {
    let layout = bincode::config::legacy().with_limit::<LIMIT>();
    let cause = match bincode::serde::decode_from_slice(bytes, layout) {
        Ok((decoded, length)) => return Ok((decoded, &bytes[length..])),
        Err(DecodeError::UnexpectedEnd { .. }) => "it runs past the end of the file",
        Err(DecodeError::LimitExceeded | DecodeError::OutsideUsizeRange(_)) => {
            &format!("it is over {} MiB", LIMIT >> 20)
        }
        Err(DecodeError::Utf8 { .. }) => "a string is not UTF-8",
        Err(_) => "it has an unknown kind of start or claim",
    };
    Err(Failure::rejected(format!("malformed header: {cause}")))
}

/// Rejects a file that does not begin with the magic bytes, and tells its likely story.
pub fn require_magic(file: &[u8]) -> Result<()> {
    let story = if file.is_empty() {
        "not a certificate: the file is empty"
    } else if MAGIC.starts_with(file) {
        "damaged: the file is cut short"
    } else if file.starts_with(b"version https://git-lfs") {
        "not a certificate: this is a Git LFS pointer; fetch the file with `git lfs pull`"
    } else if file.starts_with(&MAGIC[..4]) || file.starts_with("\u{fffd}GCT".as_bytes()) {
        "damaged: the magic bytes were changed, as by line-end or text conversion; copy it as binary"
    } else {
        "not a certificate: the magic bytes are missing"
    };
    require(file.starts_with(MAGIC), story)
}
