//! Text, sizes and sets of k.

use gamecert_input::k_set::KSet;
use gamecert_input::size::parse_size;
use gamecert_input::{ranges, text};

#[test]
fn text_is_the_same_however_windows_saved_it() {
    let plain = "# Andr\u{e9}\n3,\u{a0}4,\u{a0}6, \u{2026}\n";
    let marked = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    for bytes in [
        plain.as_bytes().to_vec(),
        plain.replace('\n', "\r").into_bytes(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        b"# Andr\xe9\r\n3,\xa04,\xa06, \x85\r\n\x1a".to_vec(),
    ] {
        assert_eq!(text::read_from(&bytes[..], "it").unwrap(), plain, "{bytes:?}");
    }
}

#[test]
fn binary_and_endless_input_is_refused() {
    let binary = text::read_from(&b"1\0 \x002\0"[..], "it");
    assert!(binary.unwrap_err().to_string().starts_with("it is binary data"));
    let endless = text::read_from(std::io::repeat(b'1'), "it");
    assert_eq!(endless.unwrap_err().to_string(), "it is larger than 4 MiB");
}

#[test]
fn every_unit_of_size_is_a_power_of_1024() {
    for spelling in
        ["512M", "512mb", " 512 MiB ", "+512M", ".5G", "0.5gib", "524288.K", "536870912B"]
    {
        assert_eq!(parse_size(spelling), Ok(512 << 20), "{spelling}");
    }
    assert_eq!(parse_size("2T"), Ok(2 << 40));
    assert_eq!(parse_size("99999999999T"), Ok(u64::MAX));
    for spelling in ["", "G", "0", "-1G", "4X", "1,5G", "lots"] {
        assert!(parse_size(spelling).is_err(), "{spelling}");
    }
}

#[test]
fn sets_of_k_agree_with_bit_sets() {
    let set = |bits: u64| (0..6).filter(|k| bits >> k & 1 == 1).collect::<KSet>();
    for (a, b) in (0..64).flat_map(|a| (0..64).map(move |b| (a, b))) {
        assert_eq!(set(a).with(&set(b)), set(a | b));
        assert_eq!(set(a).without(&set(b)), set(a & !b));
        assert_eq!(set(a).within(&set(b)), set(a & b));
    }
}

#[test]
fn sets_of_k_reach_both_ends() {
    let all = KSet::range(0, u64::MAX);
    let rest = all.without(&[0, 2, 6, 7].into_iter().collect());
    assert_eq!(rest.to_string(), "1,3..5,8 and up");
    assert_eq!(rest.with(&all), all);
    assert_eq!(rest.within(&all), rest);
    assert!(rest.without(&all).is_empty() && KSet::range(1, 0).is_empty());
}

#[test]
fn ranges_are_read_or_refused_with_the_cause() {
    assert_eq!(ranges::parse("9, 1-3,2..=4,6..6", 1..=9).unwrap(), [1, 2, 3, 4, 6, 9]);
    for (text, cause) in [("5..3", "write 3..5"), ("0", "from 1 to 9"), ("1,,2", "is not a k")] {
        assert!(ranges::parse(text, 1..=9).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn an_octal_code_has_one_spelling() {
    for (usual, exact) in [(".770", "0.77"), ("4.0", "4."), ("4.070", "4.07")] {
        let respelled = gamecert_input::notation::respelled("octal", format!("code={usual}"));
        assert_eq!(respelled, format!("code={exact}"));
    }
}
