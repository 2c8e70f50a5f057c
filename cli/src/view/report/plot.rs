//! The size of each proof against k, on a logarithmic scale, as SVG.

use crate::view::library::Size;

const WIDTH: f64 = 480.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 12.0;
const TOP: f64 = 10.0;

pub struct Point {
    pub k: u64,
    pub size: Size,
    /// `first` or `second`.
    pub winner: String,
}

/// `points` rise in k. There is nothing to draw for fewer than two.
pub fn render(points: &[Point]) -> Option<String> {
    let [Point { k: least, .. }, .., Point { k: most, .. }] = *points else { return None };
    let decades = points.iter().map(|point| point.size.bytes.max(1).ilog10());
    let (low, high) = (decades.clone().min()?, decades.max()? + 1);
    let bottom = TOP + f64::min(76.0 * f64::from(high - low), 304.0);
    let height = bottom + 26.0;
    let x =
        |k: u64| LEFT + 8.0 + (RIGHT - LEFT - 16.0) * (k - least) as f64 / (most - least) as f64;
    let y = |log: f64| bottom - (bottom - TOP) * (log - f64::from(low)) / f64::from(high - low);

    let mut svg = format!(
        r#"<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="Proof size in bytes by k">"#
    );
    for decade in low..=high {
        let (y, label) = (y(decade.into()), power_of_ten(decade));
        svg += &format!(r#"<path class="rule" d="M{LEFT} {y:.1}H{RIGHT}"/>"#);
        svg += &format!(r#"<text class="end" x="{}" y="{y:.1}" dy="4">{label}</text>"#, LEFT - 8.0);
    }
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.into_iter().find(|step| (most - least) / step <= 10)?;
    for k in (least.next_multiple_of(step)..=most).step_by(step as usize) {
        svg += &format!(r#"<text x="{:.1}" y="{}">{k}</text>"#, x(k), height - 6.0);
    }
    svg += &format!(r#"<text class="end" x="{}" y="{}">k</text>"#, LEFT - 8.0, height - 6.0);

    let place = |point: &Point| (x(point.k), y((point.size.bytes as f64).log10()));
    let trace: String = points.iter().map(place).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    svg += &format!(r#"<polyline points="{trace}"/>"#);
    for point @ Point { k, size, winner } in points {
        let (x, y) = place(point);
        svg += &format!(r#"<circle class="{winner}" cx="{x:.1}" cy="{y:.1}" r="3.8">"#);
        svg += &format!("<title>k={k}: the {winner} player wins; {size}</title></circle>");
    }
    Some(svg + "</svg>")
}

fn power_of_ten(decade: u32) -> String {
    let unit = ["B", "kB", "MB", "GB", "TB", "PB", "EB"][decade as usize / 3];
    format!("{} {unit}", 10u32.pow(decade % 3))
}
