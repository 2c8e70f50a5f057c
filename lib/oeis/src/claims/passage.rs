//! Lines joined into one text, in which every piece still knows its line.

use super::unreadable::{Result, Unreadable};

pub struct Passage {
    pub text: String,
    /// Where in the text each line starts, and its number.
    starts: Vec<(usize, usize)>,
}

impl Passage {
    /// A backslash at the end of a line joins it to the next, even within a number.
    pub fn of<'a>(lines: impl IntoIterator<Item = (usize, &'a str)>) -> Result<Self> {
        let mut text = String::new();
        let mut starts = Vec::new();
        for (number, line) in lines {
            starts.push((text.len(), number));
            text += line.strip_suffix('\\').unwrap_or(line);
            if !line.ends_with('\\') {
                text.push('\n');
            }
        }
        match starts.last() {
            Some(&(_, line)) if !text.ends_with('\n') => {
                Err(Unreadable::at(line, "the text is cut short after a backslash"))
            }
            _ => Ok(Self { text, starts }),
        }
    }

    /// The line on which a slice of `self.text` starts.
    pub fn line_of(&self, piece: &str) -> usize {
        let at = piece.as_ptr().addr() - self.text.as_ptr().addr();
        let later = self.starts.partition_point(|&(start, _)| start <= at);
        self.starts[..later].last().map_or(1, |&(_, line)| line)
    }

    pub fn fault(&self, piece: &str, cause: impl Into<String>) -> Unreadable {
        Unreadable::at(self.line_of(piece), cause)
    }
}
