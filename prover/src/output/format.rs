//! The forms in which a table or a list of terms is printed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
    /// A plot of terms, or the P-positions of two heaps.
    Svg,
    /// The Grundy values of two heaps.
    SvgValues,
    BFile,
}

impl Format {
    pub const NAMES: [&str; 6] = ["text", "csv", "json", "svg", "svg-values", "b-file"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Text, Self::Csv, Self::Json, Self::Svg, Self::SvgValues, Self::BFile];
        Self::NAMES.iter().position(|known| *known == name).map(|index| all[index])
    }
}
