//! Packs for A361457, written from docs/format-packs.md and with none of the prover's code.

use gamecert_check::kernel::Setup;
use gamecert_prover::engines::Hint;

pub struct Entry {
    pub name: String,
    pub k: u32,
    /// In place of the game of A361457.
    pub rules: Option<Setup>,
    pub parts: u32,
    pub roots: u32,
    /// Items, values, children, gaps, replies and parts.
    pub columns: [Vec<u8>; 6],
}

impl Entry {
    /// Each hint as a root.
    pub fn of(k: u32, hints: &[Hint]) -> Self {
        let width = (k as usize - 1).div_ceil(8);
        let items =
            hints.iter().flat_map(|hint| hint.items[0].to_le_bytes().into_iter().take(width));
        let values = hints.iter().map(|hint| hint.value as u8).collect();
        Self {
            name: format!("A361457/k{k:03}.gcert"),
            k,
            rules: None,
            parts: hints.len() as u32,
            roots: hints.len() as u32,
            columns: [items.collect(), values, vec![0; hints.len()], vec![], vec![], vec![]],
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = list(self.name.as_bytes());
        bytes.extend(1u32.to_le_bytes());
        let own = ("sum-removal".to_owned(), format!("k={}", self.k));
        let (game, parameters) = self.rules.clone().map_or(own, |it| (it.game, it.parameters));
        bytes.extend(list(game.as_bytes()));
        bytes.extend(1u32.to_le_bytes());
        bytes.extend(list(parameters.as_bytes()));
        // The game's own start, the winner alone, and a proof of 1,000 positions.
        bytes.extend([0, 0, 1]);
        bytes.extend(1000u64.to_le_bytes());
        bytes.extend(self.parts.to_le_bytes());
        bytes.extend(self.roots.to_le_bytes());
        for column in &self.columns {
            // One stored block is the simplest deflate stream.
            let length = column.len() as u16;
            bytes.extend(list(
                &[&[1], &length.to_le_bytes()[..], &(!length).to_le_bytes(), column].concat(),
            ));
        }
        bytes
    }

    pub fn alone(&self) -> Vec<u8> {
        pack(1, &self.bytes())
    }
}

pub fn whole(name: &str, certificate: &[u8]) -> Vec<u8> {
    [list(name.as_bytes()), vec![0; 4], list(certificate)].concat()
}

pub fn pack(count: u64, entries: &[u8]) -> Vec<u8> {
    sealed([b"\x89GCP\r\n\x1a\n\x01\0\0\0", &count.to_le_bytes()[..], entries].concat())
}

pub fn sealed(mut content: Vec<u8>) -> Vec<u8> {
    content.extend(blake3::hash(&content).as_bytes());
    content
}

fn list(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u64).to_le_bytes(), bytes].concat()
}
