//! The fields of a collection, open to any change, and their bytes (format-collections §1).

use crate::certificate::{MAGIC, put_numbers, put_text, seal};

pub type Start = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claims {
    Values(Vec<(Start, Option<u32>)>),
    Table { corner: Vec<u32> },
    Period { from: u32, period: u32 },
    Wins { misere: bool, endless: bool, starts: Vec<(Start, bool)> },
    Bound { at_least: bool, score: i64, starts: Vec<Start> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub game: String,
    pub revision: u32,
    pub parameters: String,
    pub start: Option<Vec<u32>>,
    pub claims: Claims,
    pub positions: u64,
    pub replies: u64,
    pub body: Vec<u8>,
}

pub fn start(parts: impl IntoIterator<Item: ToString>) -> Start {
    parts.into_iter().map(|part| part.to_string()).collect()
}

impl Section {
    /// With no body, and counts of zero.
    pub fn new(game: &str, parameters: &str, claims: Claims) -> Self {
        Self {
            game: game.to_owned(),
            revision: 1,
            parameters: parameters.to_owned(),
            start: None,
            claims,
            positions: 0,
            replies: 0,
            body: Vec::new(),
        }
    }

    pub fn proved_by(self, positions: u64, replies: u64, body: &[u8]) -> Self {
        Self { positions, replies, body: body.to_vec(), ..self }
    }

    /// A changed copy.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    fn put(&self, out: &mut Vec<u8>) {
        put_text(out, self.game.as_bytes());
        out.extend(self.revision.to_le_bytes());
        put_text(out, self.parameters.as_bytes());
        out.push(self.start.is_some().into());
        self.start.iter().for_each(|start| put_numbers(out, start));
        match &self.claims {
            Claims::Values(claims) => {
                out.extend(0u32.to_le_bytes());
                put_list(out, claims, |out, (start, value)| {
                    put_start(out, start);
                    out.push(value.is_some().into());
                    out.extend(value.iter().flat_map(|value| value.to_le_bytes()));
                });
            }
            Claims::Table { corner } => {
                out.extend(1u32.to_le_bytes());
                put_numbers(out, corner);
            }
            Claims::Period { from, period } => {
                out.extend([2, *from, *period].map(u32::to_le_bytes).concat());
            }
            Claims::Wins { misere, endless, starts } => {
                out.extend([3, 0, 0, 0, u8::from(*misere), u8::from(*endless)]);
                put_list(out, starts, |out, (start, first)| {
                    put_start(out, start);
                    out.push(u8::from(*first));
                });
            }
            Claims::Bound { at_least, score, starts } => {
                out.extend([4, 0, 0, 0, u8::from(*at_least)]);
                out.extend(score.to_le_bytes());
                put_list(out, starts, put_start);
            }
        }
        out.extend(
            [self.positions, self.replies, self.body.len() as u64].map(u64::to_le_bytes).concat(),
        );
    }
}

/// All that comes before the digest.
pub fn content(sections: &[Section]) -> Vec<u8> {
    let mut out = [MAGIC, &2u32.to_le_bytes()].concat();
    put_list(&mut out, sections, |out, section| section.put(out));
    out.extend(sections.iter().flat_map(|section| &section.body));
    out
}

/// The whole file, with a correct digest.
pub fn bytes(sections: &[Section]) -> Vec<u8> {
    seal(&content(sections))
}

fn put_start(out: &mut Vec<u8>, start: &Start) {
    put_list(out, start, |out, part| put_text(out, part.as_bytes()));
}

fn put_list<T>(out: &mut Vec<u8>, items: &[T], put: impl Fn(&mut Vec<u8>, &T)) {
    out.extend((items.len() as u64).to_le_bytes());
    items.iter().for_each(|item| put(out, item));
}
