//! A picture of a two-heap table: the first heap to the right, and the second upwards.

use super::markup::escaped;
use super::table_view::{View, plane};
use std::io::{self, Write};

const PLOT: f64 = 600.0;
const MARGIN: f64 = 70.0;
const SHADES: u64 = 32;
/// Cells of this many pixels have room for their value.
const LABELLED: f64 = 20.0;

pub fn draw(view: &View, with_values: bool, out: &mut dyn Write) -> io::Result<()> {
    let [right, up] = plane(view.shown).expect("the format has accepted this box");
    let xs = &view.shown[right];
    let ys = &view.shown[up];
    let columns = xs.end() - xs.start() + 1;
    let rows = ys.end() - ys.start() + 1;
    let cell = (PLOT / f64::from(columns.max(rows))).min(40.0);
    let width = cell * f64::from(columns);
    let height = cell * f64::from(rows);
    let full_width = width.max(PLOT) + 2.0 * MARGIN;
    let full_height = height + 2.0 * MARGIN;

    let greatest = view.greatest();
    let shade = |value: u32| (u64::from(value) * SHADES).div_ceil(greatest.max(1).into()) as usize;
    // One path for each shade, P-positions first, keeps a large picture small.
    let mut paths = vec![Vec::new(); if with_values { SHADES as usize + 1 } else { 1 }];
    let mut outside = Vec::new();
    let mut labels = Vec::new();
    view.each(|at, value| {
        let x = at[right] - xs.start();
        let y = ys.end() - at[up];
        if let Some(value) = value.filter(|_| with_values && cell >= LABELLED) {
            let ink = if value == 0 || shade(value) > 22 { "#fff" } else { "#000" };
            let x = MARGIN + cell * (f64::from(x) + 0.5);
            let y = MARGIN + cell * (f64::from(y) + 0.5);
            writeln!(labels, r#"<text x="{x:.1}" y="{:.1}" fill="{ink}">{value}</text>"#, y + 4.0)?;
        }
        let path = value.map_or(Some(&mut outside), |value| paths.get_mut(shade(value)));
        path.map_or(Ok(()), |path| write!(path, "M{x} {y}h1v1h-1z"))
    })?;

    let title = escaped(&view.claim.to_string());
    let key = match with_values {
        true => format!("Red: P-positions. Light to dark blue: Grundy values 1 to {greatest}."),
        false => "Red: P-positions, which the player to move loses.".to_owned(),
    };
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{full_width:.0}" height="{full_height:.0}" viewBox="0 0 {full_width:.0} {full_height:.0}" font-family="sans-serif" font-size="12">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{MARGIN}" y="32" font-size="15">{title}</text>
<text x="{MARGIN}" y="54">{key}</text>
<g transform="translate({MARGIN} {MARGIN}) scale({cell})" shape-rendering="crispEdges">"##
    )?;
    let fills = (0..=SHADES).map(colour).zip(&paths).chain([("#ddd".to_owned(), &outside)]);
    for (fill, path) in fills.filter(|(_, path)| !path.is_empty()) {
        writeln!(out, r#"<path fill="{fill}" d="{}"/>"#, String::from_utf8_lossy(path))?;
    }
    let left = MARGIN - 6.0;
    let bottom = MARGIN + height;
    let below = MARGIN + height + 16.0;
    writeln!(
        out,
        r##"</g>
<rect x="{MARGIN}" y="{MARGIN}" width="{width:.1}" height="{height:.1}" fill="none" stroke="#555"/>
<g text-anchor="end">
<text x="{left}" y="{bottom:.1}">{}</text>
<text x="{left}" y="{}">{}</text>
<text x="{:.1}" y="{below:.1}">{}</text>
</g>
<text x="{MARGIN}" y="{below:.1}">{}</text>
<g text-anchor="middle">
<text x="{:.1}" y="{:.1}">heap {}</text>
<text transform="translate(24 {:.1}) rotate(-90)">heap {}</text>
{}</g>
</svg>"##,
        ys.start(),
        MARGIN + 10.0,
        ys.end(),
        MARGIN + width,
        xs.end(),
        xs.start(),
        MARGIN + width / 2.0,
        below + 20.0,
        right + 1,
        MARGIN + height / 2.0,
        up + 1,
        String::from_utf8_lossy(&labels),
    )
}

fn colour(shade: u64) -> String {
    if shade == 0 {
        return "#c62828".to_owned();
    }
    let mix = |light: u64, dark: u64| (light * (SHADES - shade) + dark * shade) / SHADES;
    format!("#{:02x}{:02x}{:02x}", mix(240, 16), mix(246, 72), mix(255, 140))
}
