//! Numbers of bytes, as `--memory` takes them.

use parse_size::{Config, Error};

/// Reads a size such as `4096`, `256M` or `1.5GiB`. Every unit is a power of 1024.
pub fn parse_size(text: &str) -> Result<u64, String> {
    // The zero lets a size begin with its point, as `.5G` does.
    let number = format!("0{}", text.trim().trim_start_matches('+').replace('\t', " "));
    match Config::new().with_binary().parse_size(number) {
        Ok(bytes @ 1..) => Ok(bytes),
        Err(Error::PosOverflow) => Ok(u64::MAX),
        _ => Err("expected a size such as 256M or 4G".to_owned()),
    }
}
