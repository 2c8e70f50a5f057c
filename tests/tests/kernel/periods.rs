//! Tables of heaps that break, and periods.

use crate::verdict;
use gamecert_check::Limits;
use gamecert_check::collection::{Proved, check_section, open};
use gamecert_check::kernel::Result;
use gamecert_tests::collection::{Claims, Section, bytes};

/// The values of the heaps from 0 to `last`, straight from the definition.
fn values(code: &str, last: usize) -> Vec<u32> {
    let mut values = Vec::new();
    for heap in 0..=last {
        let mut seen = Vec::new();
        for (taken, digit) in (0..=heap).zip(code.replace('.', "").bytes()) {
            for left in 0..=(heap - taken) / 2 {
                let right = heap - taken - left;
                let heaps_left = u8::from(left > 0) + u8::from(right > 0);
                seen.extend(((digit >> heaps_left) & 1 == 1).then(|| values[left] ^ values[right]));
            }
        }
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}

fn body(values: &[u32]) -> Vec<u8> {
    let mut bits = String::new();
    for (index, &value) in values.iter().enumerate() {
        let greatest = values[..index].iter().copied().max().unwrap_or(0);
        // Of these 2^width + 1 choices, the last two take one more bit.
        let width = (greatest + 1).next_power_of_two().ilog2().max(1) as usize;
        let short = if greatest == 0 { 2 } else { (1 << width) - 1 };
        bits += &match value < short {
            true => format!("{value:0width$b}"),
            false => format!("{:01$b}", value + short, width + 1),
        };
    }
    let byte =
        |bits: &[u8]| u8::from_str_radix(&format!("{:0<8}", str::from_utf8(bits).unwrap()), 2);
    bits.as_bytes().chunks(8).map(|bits| byte(bits).unwrap()).collect()
}

fn check(code: &str, claims: Claims, values: &[u32]) -> Result<Proved> {
    let section = Section::new("octal", &format!("code={code}"), claims);
    let file = bytes(&[section.proved_by(values.len() as u64, 0, &body(values))]);
    let (section, body) = open(&file)?.remove(0);
    check_section(section, body, None, &Limits::default())
}

/// With the true table, as long as the theorem needs.
fn period(code: &str, from: u32, period: u32) -> Result<Proved> {
    let last = 2 * (from.max(1) + period) as usize + code.len() - 3;
    check(code, Claims::Period { from, period }, &values(code, last))
}

#[test]
fn kayles_and_dawson_s_chess_have_their_periods_and_no_earlier_or_shorter_one() {
    for (code, from, length) in [("0.77", 71, 12), ("0.137", 52, 34), ("0.33", 0, 3), ("4.", 1, 2)]
    {
        let proved = period(code, from, length).unwrap();
        let far = values(code, 300);
        assert!((0..=300).all(|heap| proved.heap_value(heap) == Some(far[heap as usize])));
        let huge = 300 + u64::from(length) * 10u64.pow(15);
        assert_eq!(proved.heap_value(huge), Some(far[300]));

        let refused = "rejected: the values do not repeat with this period";
        assert!(from == 0 || verdict(period(code, from - 1, length)) == refused);
        assert_eq!(verdict(period(code, from, length - 1)), refused);
    }
    assert_eq!(verdict(period("0.77", 71, 0)), "rejected: a period must be at least 1");
}

#[test]
fn every_period_that_is_accepted_goes_on() {
    let mut accepted = 0;
    for number in (1..0o100).chain((0o400..0o500).step_by(8)) {
        let code = format!("{}.{:02o}", number / 0o100, number % 0o100);
        let code = code.trim_end_matches('0');
        let far = values(code, 60);
        for (from, length) in (0..4).flat_map(|from| (1..5).map(move |length| (from, length))) {
            let goes_on = (from..=60 - length).all(|heap| far[heap] == far[heap + length]);
            assert_eq!(period(code, from as u32, length as u32).is_ok(), goes_on, "{code}");
            accepted += usize::from(goes_on);
        }
    }
    assert!(accepted > 50);
}

#[test]
fn a_window_that_is_one_short_is_rejected() {
    let short = check("0.77", Claims::Period { from: 71, period: 12 }, &values("0.77", 166));
    assert_eq!(verdict(short), "rejected: the header's counts are not those of the table");
    let wraps = check("0.77", Claims::Period { from: 1 << 31, period: 12 }, &values("0.77", 25));
    assert!(verdict(wraps).starts_with("unjudged: needs more than the limit"));
}

#[test]
fn a_table_gives_its_heaps_alone_and_each_wrong_value_is_rejected() {
    let table = || Claims::Table { corner: vec![20] };
    let right = values("0.77", 20);
    let proved = check("0.77", table(), &right).unwrap();
    assert_eq!(proved.table(), right);
    assert_eq!([20, 21].map(|heap| proved.heap_value(heap)), [Some(right[20]), None]);
    for heap in 0..=20 {
        let mut wrong = right[..=heap].to_vec();
        wrong[heap] = u32::from(right[heap] == 0);
        let claims = Claims::Table { corner: vec![heap as u32] };
        let refused = format!("rejected: the value at {heap} is not its options' mex");
        assert_eq!(verdict(check("0.77", claims, &wrong)), refused);
    }
}

#[test]
fn a_code_begins_with_0_or_4_and_has_one_spelling() {
    let heap_0 = |code| verdict(check(code, Claims::Table { corner: vec![0] }, &[0]));
    for code in ["4.", "4.07", "0.07"] {
        assert_eq!(heap_0(code), "verified");
    }
    for code in ["0.", "4", "4.0", "4.70", "04.7", "2.7", "5.7", ".7", "4.8", "4.7.7"] {
        assert!(heap_0(code).starts_with("rejected: code is 0. or 4."), "{code}");
    }
}
