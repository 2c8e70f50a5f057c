//! The size of each proof against k, on a logarithmic scale. `plot.html` draws it.

use serde::Serialize;

const LEFT: f64 = 64.0;
const RIGHT: f64 = 460.0;
const TOP: f64 = 10.0;

#[derive(Serialize)]
pub struct Dot {
    pub k: u64,
    pub bytes: u64,
    pub class: String,
    pub title: String,
}

#[derive(Serialize)]
pub struct Plot {
    height: f64,
    /// The height and the label of each power of ten.
    rules: Vec<(f64, String)>,
    /// The place of each labelled k.
    ticks: Vec<(f64, u64)>,
    dots: Vec<(f64, f64, Dot)>,
}

impl Plot {
    /// `dots` rise in k. There is nothing to draw for fewer than two.
    pub fn new(dots: Vec<Dot>) -> Option<Self> {
        let [Dot { k: least, .. }, .., Dot { k: most, .. }] = dots[..] else { return None };
        let decades = dots.iter().map(|dot| dot.bytes.max(1).ilog10());
        let low = decades.clone().min()?;
        let high = decades.max()? + 1;
        let bottom = TOP + f64::min(60.0 * f64::from(high - low), 200.0);
        let x = |k: u64| tenths(LEFT + (RIGHT - LEFT) * (k - least) as f64 / (most - least) as f64);
        let y = |log: f64| {
            tenths(bottom - (bottom - TOP) * (log - f64::from(low)) / f64::from(high - low))
        };
        let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|step| (most - least) / step <= 10)?;
        let ticks = (least.next_multiple_of(step)..=most).step_by(step as usize);
        let place = |dot: Dot| (x(dot.k), y((dot.bytes as f64).log10()), dot);
        Some(Self {
            height: bottom + 26.0,
            rules: (low..=high).map(|decade| (y(decade.into()), power_of_ten(decade))).collect(),
            ticks: ticks.map(|k| (x(k), k)).collect(),
            dots: dots.into_iter().map(place).collect(),
        })
    }
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

fn power_of_ten(decade: u32) -> String {
    let unit = ["B", "kB", "MB", "GB", "TB", "PB", "EB"][decade as usize / 3];
    format!("{} {unit}", 10u32.pow(decade % 3))
}
