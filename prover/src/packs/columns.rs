//! The bytes of a list of components: six columns of numbers, each deflated (format-packs §3).

use anyhow::{Result, anyhow, ensure};
use bincode::config::standard;
use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};
use std::io::{BufReader, Read, Write};

pub const MAX_HINTS: usize = 1 << 24;

/// Like numbers lie together, since that is what lets deflate shrink them.
#[derive(Clone, Copy)]
pub enum Column {
    Items,
    Value,
    Children,
    Gap,
    Reply,
    Component,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Columns {
    pub hints: u32,
    /// So many come first, and are spelled out.
    pub roots: u32,
    deflated: [Vec<u8>; 6],
}

#[derive(Default)]
pub struct Writer([Vec<u8>; 6]);

impl Writer {
    pub fn put(&mut self, column: Column, number: u32) {
        bincode::encode_into_std_write(number, &mut self.0[column as usize], standard())
            .expect("a list takes any bytes");
    }

    pub fn put_items(&mut self, items: [u64; 4], count: usize) {
        let bytes = items.iter().flat_map(|word| word.to_le_bytes());
        self.0[Column::Items as usize].extend(bytes.take(count.div_ceil(8)));
    }

    pub fn finish(self, hints: usize, roots: usize) -> Columns {
        Columns { hints: hints as u32, roots: roots as u32, deflated: self.0.map(deflated) }
    }
}

pub fn deflated(bytes: Vec<u8>) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&bytes).and_then(|()| encoder.finish()).expect("a list takes any bytes")
}

/// Inflates only as much as is asked for, so a column cannot fill the memory.
pub struct Reader<'a>([BufReader<DeflateDecoder<&'a [u8]>>; 6]);

const CUT_SHORT: &str = "a column is malformed or ends early";

impl<'a> Reader<'a> {
    pub fn new(columns: &'a Columns) -> Self {
        Self(columns.deflated.each_ref().map(|it| BufReader::new(DeflateDecoder::new(&it[..]))))
    }

    pub fn take(&mut self, column: Column) -> Result<u32> {
        bincode::decode_from_std_read(&mut self.0[column as usize], standard())
            .map_err(|_| anyhow!(CUT_SHORT))
    }

    pub fn take_items(&mut self, count: usize) -> Result<[u64; 4]> {
        let mut bytes = [0; 32];
        let read = self.0[Column::Items as usize].read_exact(&mut bytes[..count.div_ceil(8)]);
        ensure!(read.is_ok(), CUT_SHORT);
        Ok(std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word])))
    }

    pub fn finish(mut self) -> Result<()> {
        let is_used_up = self.0.iter_mut().all(|column| matches!(column.read(&mut [0]), Ok(0)));
        ensure!(is_used_up, "a column does not end with the last hint");
        Ok(())
    }
}
