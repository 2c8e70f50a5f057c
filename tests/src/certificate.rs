//! The fields of a file, open to any change, and their bytes (format §1 and §2).

pub const MAGIC: &[u8] = b"\x89GCT\r\n\x1a\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Value { line: Vec<u32>, value: u32 },
    Win { line: Vec<u32> },
    Table { corner: Vec<u32> },
}

/// The claim that the position after `line` has this Grundy value.
pub fn value(line: &[u32], value: u32) -> Claim {
    Claim::Value { line: line.to_vec(), value }
}

/// The claim that the player to move after `line` wins.
pub fn win(line: &[u32]) -> Claim {
    Claim::Win { line: line.to_vec() }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub version: u32,
    pub game: Vec<u8>,
    pub revision: u32,
    pub parameters: Vec<u8>,
    pub start: Option<Vec<u32>>,
    pub claim: Claim,
    pub assumed: Vec<(Claim, [u8; 32])>,
    pub positions: u64,
    pub replies: u64,
    pub body: Vec<u8>,
}

impl Certificate {
    /// A changed copy.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    /// The fields of a file, unless its header is malformed. The digest is not looked at.
    pub fn parse(file: &[u8]) -> Option<Self> {
        let mut rest = Fields(file[..file.len().checked_sub(32)?].strip_prefix(MAGIC)?);
        Some(Self {
            version: rest.u32()?,
            game: rest.list(Fields::u8)?,
            revision: rest.u32()?,
            parameters: rest.list(Fields::u8)?,
            start: if rest.u8()? == 0 { None } else { Some(rest.list(Fields::u32)?) },
            claim: rest.claim()?,
            assumed: rest.list(|rest| Some((rest.claim()?, rest.take()?)))?,
            positions: rest.u64()?,
            replies: rest.u64()?,
            body: rest.0.to_vec(),
        })
    }

    /// All that comes before the digest.
    pub fn content(&self) -> Vec<u8> {
        let mut out = [MAGIC, &self.version.to_le_bytes()].concat();
        put_text(&mut out, &self.game);
        out.extend(self.revision.to_le_bytes());
        put_text(&mut out, &self.parameters);
        out.push(self.start.is_some().into());
        if let Some(start) = &self.start {
            put_numbers(&mut out, start);
        }
        put_claim(&mut out, &self.claim);
        out.extend((self.assumed.len() as u64).to_le_bytes());
        for (claim, digest) in &self.assumed {
            put_claim(&mut out, claim);
            out.extend(digest);
        }
        out.extend(self.positions.to_le_bytes());
        out.extend(self.replies.to_le_bytes());
        out.extend(&self.body);
        out
    }

    pub fn digest(&self) -> [u8; 32] {
        blake3::hash(&self.content()).into()
    }

    /// The whole file, with a correct digest.
    pub fn bytes(&self) -> Vec<u8> {
        seal(&self.content())
    }
}

/// Appends the correct digest to any bytes.
pub fn seal(content: &[u8]) -> Vec<u8> {
    [content, blake3::hash(content).as_bytes()].concat()
}

pub(crate) fn put_text(out: &mut Vec<u8>, text: &[u8]) {
    out.extend((text.len() as u64).to_le_bytes());
    out.extend(text);
}

pub(crate) fn put_numbers(out: &mut Vec<u8>, numbers: &[u32]) {
    out.extend((numbers.len() as u64).to_le_bytes());
    out.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

fn put_claim(out: &mut Vec<u8>, claim: &Claim) {
    let (tag, list, value) = match claim {
        Claim::Value { line, value } => (0u32, line, Some(value)),
        Claim::Win { line } => (1, line, None),
        Claim::Table { corner } => (2, corner, None),
    };
    out.extend(tag.to_le_bytes());
    put_numbers(out, list);
    out.extend(value.iter().flat_map(|value| value.to_le_bytes()));
}

struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    fn u8(&mut self) -> Option<u8> {
        self.take().map(u8::from_le_bytes)
    }

    fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.u64()?).map(|_| item(self)).collect()
    }

    fn claim(&mut self) -> Option<Claim> {
        match (self.u32()?, self.list(Self::u32)?) {
            (0, line) => Some(Claim::Value { line, value: self.u32()? }),
            (1, line) => Some(Claim::Win { line }),
            (2, corner) => Some(Claim::Table { corner }),
            _ => None,
        }
    }
}
