//! Spells positions (§2) that Python sent as a pickled list, which is much faster for it.
//!
//! This reads only the common cases of protocol 4, and runs nothing. For anything else Python
//! spells the positions itself.

use std::io::Write;

/// The text of each position, followed by a comma, and where each begins.
#[derive(Default)]
pub struct Spelled {
    text: Vec<u8>,
    starts: Vec<usize>,
}

pub fn spell(mut pickle: &[u8]) -> Option<Spelled> {
    let mut stack = Spelled::default();
    let mut marks = Vec::new();
    let mut members = Vec::new();
    loop {
        let mut take = |count: usize| pickle.split_off(..count);
        // The names are those of Python's `pickletools`.
        match take(1)?[0] {
            b'.' => return Some(stack),                            // STOP
            0x80 => drop(take(1)?),                                // PROTO
            0x95 => drop(take(8)?),                                // FRAME
            b']' | b'a' => {}                                      // EMPTY_LIST, APPEND
            b'e' => drop(marks.pop()?),                            // APPENDS
            b'(' => marks.push(stack.starts.len()),                // MARK
            b'N' => stack.push(b"null"),                           // NONE
            0x88 => stack.push(b"1"),                              // NEWTRUE
            0x89 => stack.push(b"0"),                              // NEWFALSE
            b'K' => stack.push_number(take(1)?[0].into()),         // BININT1
            b'M' => stack.push_number(signed(take(2)?)? & 0xffff), // BININT2
            b'J' => stack.push_number(signed(take(4)?)?),          // BININT
            b')' => stack.push(b"[]"),                             // EMPTY_TUPLE
            b't' => stack.enclose(marks.pop()?, b"[", b"]")?,      // TUPLE
            // TUPLE1, TUPLE2, TUPLE3
            code @ 0x85..=0x87 => stack.enclose(
                stack.starts.len().checked_sub(usize::from(code - 0x84))?,
                b"[",
                b"]",
            )?,
            // LONG1
            0x8a => {
                let length = take(1)?[0];
                stack.push_number(signed(take(length.into())?)?);
            }
            // SHORT_BINUNICODE
            0x8c => {
                let length = take(1)?[0];
                let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) && !b"\"\\".contains(byte);
                stack.push(take(length.into()).filter(|text| text.iter().all(is_plain))?);
                stack.enclose(stack.starts.len() - 1, b"\"", b"\"")?;
            }
            // FROZENSET
            0x91 => {
                let first = marks.pop()?;
                stack.sort(first, &mut members)?;
                stack.enclose(first, b"{\"set\":[", b"]}")?;
            }
            _ => return None,
        }
    }
}

/// Two's complement, lowest byte first.
fn signed(bytes: &[u8]) -> Option<i128> {
    let mut wide = [if *bytes.last()? < 0x80 { 0 } else { 0xff }; 16];
    wide.get_mut(..bytes.len())?.copy_from_slice(bytes);
    Some(i128::from_le_bytes(wide))
}

impl Spelled {
    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.starts.len()).map(|index| self.item(index))
    }

    fn item(&self, index: usize) -> &[u8] {
        &self.text[self.starts[index]..self.start(index + 1) - 1]
    }

    fn start(&self, index: usize) -> usize {
        self.starts.get(index).copied().unwrap_or(self.text.len())
    }

    fn push(&mut self, text: &[u8]) {
        self.starts.push(self.text.len());
        self.text.extend_from_slice(text);
        self.text.push(b',');
    }

    fn push_number(&mut self, number: i128) {
        self.starts.push(self.text.len());
        match u8::try_from(number) {
            Ok(digit @ 0..10) => self.text.extend([b'0' + digit, b',']),
            Ok(small @ 10..100) => self.text.extend([b'0' + small / 10, b'0' + small % 10, b',']),
            _ => write!(self.text, "{number},").expect("a vector takes any bytes"),
        }
    }

    /// Sorts the items from `first` on, for `enclose`.
    fn sort(&mut self, first: usize, sorted: &mut Vec<u8>) -> Option<()> {
        let mut items: Vec<_> = (first..self.starts.len()).map(|index| self.item(index)).collect();
        items.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
        sorted.clear();
        for item in items {
            sorted.extend_from_slice(item);
            sorted.push(b',');
        }
        let start = self.start(first);
        self.text.get_mut(start..)?.copy_from_slice(sorted);
        Some(())
    }

    /// Makes one item of those from `first` on.
    fn enclose(&mut self, first: usize, open: &[u8], close: &[u8]) -> Option<()> {
        let start = self.start(first);
        if self.starts.len().checked_sub(first)? > 0 {
            self.text.pop();
        }
        self.text.splice(start..start, open.iter().copied());
        self.text.extend_from_slice(close);
        self.text.push(b',');
        self.starts.truncate(first);
        self.starts.push(start);
        Some(())
    }
}
