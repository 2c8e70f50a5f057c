//! The period of the values of single heaps, by the theorem of Guy and Smith.
//!
//! If a move takes at most t tokens, and G(n + p) = G(n) for each n from `from` to below
//! 2 `from` + p + t, then it holds for every later n too (format-collections §4).

/// How far a period is sought, unless the user says.
pub const PERIOD_LIMIT: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub from: u32,
    pub length: u32,
}

impl Period {
    /// The least heap that the period equates with this one, which is given by its decimal digits.
    pub fn reduce(self, digits: &str) -> u32 {
        if let Some(early) = digits.parse().ok().filter(|&heap| heap < self.from) {
            return early;
        }
        let length = u64::from(self.length);
        let rest =
            digits.bytes().fold(0, |rest, digit| (10 * rest + u64::from(digit - b'0')) % length);
        self.from + ((rest + length - u64::from(self.from) % length) % length) as u32
    }

    /// The least period that these values prove, where a move takes at most `most_taken`.
    pub(super) fn proved_by(values: &[u32], most_taken: u32) -> Option<Self> {
        let cells = values.len();
        let repeats = repeats_at_end(values);
        let mut periods = (1..cells).map(|length| Self {
            from: (cells - length) as u32 - repeats[length],
            length: length as u32,
        });
        periods.find(|period| period.cells(most_taken) <= cells as u64)
    }

    /// The size of the table that the theorem needs.
    pub(super) fn cells(self, most_taken: u32) -> u64 {
        2 * (u64::from(self.from.max(1)) + u64::from(self.length)) + u64::from(most_taken)
    }
}

/// For each shift, how many of the last values equal those so much earlier. This is Gusfield's Z
/// algorithm on the reversed list, and takes linear time.
fn repeats_at_end(values: &[u32]) -> Vec<u32> {
    let back = |steps: usize| values[values.len() - 1 - steps];
    let mut repeats = vec![0; values.len()];
    let mut known = 0..0;
    for shift in 1..values.len() {
        let mut count = match known.contains(&shift) {
            true => (repeats[shift - known.start] as usize).min(known.end - shift),
            false => 0,
        };
        while shift + count < values.len() && back(count) == back(shift + count) {
            count += 1;
        }
        if shift + count > known.end {
            known = shift..shift + count;
        }
        repeats[shift] = count as u32;
    }
    repeats
}
