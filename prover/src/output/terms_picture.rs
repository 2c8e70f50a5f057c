//! A scatter plot of terms against their indices.

use super::markup::escaped;
use std::io::{self, Write};

const LEFT: f64 = 110.0;
const TOP: f64 = 70.0;
const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 360.0;
/// With a longer term, a linear scale would press most of a growing sequence onto the axis.
const LINEAR_DIGITS: usize = 9;

/// Maps a range of numbers to the shares from 0 to 1.
struct Scale {
    least: f64,
    most: f64,
}

impl Scale {
    fn share(&self, number: f64) -> f64 {
        if self.most > self.least { (number - self.least) / (self.most - self.least) } else { 0.5 }
    }
}

pub fn draw(name: &str, terms: &[(i64, String)], out: &mut dyn Write) -> io::Result<()> {
    let is_linear = terms.iter().all(|(_, term)| digits(term).len() <= LINEAR_DIGITS);
    let height = |term: &str| if is_linear { term.parse().unwrap_or(0.0) } else { logarithm(term) };
    let scale = if is_linear { "" } else { ", on a logarithmic scale" };
    let name = escaped(name);
    let right = LEFT + WIDTH;
    let bottom = TOP + HEIGHT;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="490" viewBox="0 0 800 490" font-family="sans-serif" font-size="12">
<title>{name}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{LEFT}" y="30" font-size="15">{name}</text>
<text x="{LEFT}" y="50">a(n) against n{scale}. Terms: {}.</text>
<path d="M{} {}V{}H{}" fill="none" stroke="#555"/>"##,
        terms.len(),
        LEFT - 10.0,
        TOP - 10.0,
        bottom + 10.0,
        right + 10.0,
    )?;

    let by_height = |a: &&String, b: &&String| height(a).total_cmp(&height(b));
    let values = || terms.iter().map(|(_, term)| term);
    if let (Some((first, _)), Some((last, _))) = (terms.first(), terms.last())
        && let (Some(lowest), Some(highest)) =
            (values().min_by(by_height), values().max_by(by_height))
    {
        let across = Scale { least: *first as f64, most: *last as f64 };
        let up = Scale { least: height(lowest), most: height(highest) };
        let x = |n: i64| LEFT + WIDTH * across.share(n as f64);
        let y = |term: &str| bottom - HEIGHT * up.share(height(term));
        for n in [*first, *last] {
            let below = bottom + 28.0;
            writeln!(out, r#"<text x="{:.1}" y="{below}" text-anchor="middle">{n}</text>"#, x(n))?;
        }
        for term in [lowest, highest] {
            let place = format!(r#"x="{}" y="{:.1}""#, LEFT - 16.0, y(term) + 4.0);
            writeln!(out, r#"<text {place} text-anchor="end">{}</text>"#, label(term))?;
        }
        // One path of round dots keeps a large picture small.
        let dot = (WIDTH / terms.len() as f64).clamp(2.0, 6.0);
        write!(
            out,
            r##"<path stroke="#10488c" stroke-width="{dot:.1}" stroke-linecap="round" d=""##
        )?;
        terms.iter().try_for_each(|(n, term)| write!(out, "M{:.1} {:.1}h0", x(*n), y(term)))?;
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</svg>")
}

fn digits(term: &str) -> &str {
    term.trim_start_matches('-')
}

/// The logarithm of one more than the term's size, with its sign. It holds past the range of `f64`.
fn logarithm(term: &str) -> f64 {
    let (leading, rest) = digits(term).split_at(digits(term).len().min(17));
    let size = (leading.parse().unwrap_or(0.0_f64) + 1.0).log10() + rest.len() as f64;
    if term.starts_with('-') { -size } else { size }
}

/// A long term is cut to three digits, as in `-1.23e45`.
fn label(term: &str) -> String {
    let digits = digits(term);
    if digits.len() <= LINEAR_DIGITS {
        return term.to_owned();
    }
    let sign = &term[..term.len() - digits.len()];
    format!("{sign}{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}
