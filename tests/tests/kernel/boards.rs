//! Boards (format-boards.md), against the naive rules and the forger of `gamecert_tests::board`.

use gamecert_check::Limits;
use gamecert_tests::collection::{Claims, Section, bytes, content, start};

#[test]
fn the_example_on_the_format_page_is_verified() {
    let page = include_str!("../../../docs/format-boards.md");
    let blocks: Vec<_> =
        page.split("```text\n").flat_map(|rest| rest.split("```").next()).collect();
    let (text, dump) = (blocks[1], blocks[3]);
    let heap =
        |size, value| Section::new("board", text, Claims::Values(vec![(start([size]), value)]));
    let sections =
        [heap(1, Some(1)).proved_by(2, 1, &[]), heap(3, Some(0)).proved_by(1, 2, &[0xc0])];

    let mut shown = Vec::new();
    for word in dump.lines().flat_map(|line| line[..line.len().min(58)].split_whitespace()) {
        match word {
            "..." => shown.extend(text.bytes()),
            byte => shown.push(u8::from_str_radix(byte, 16).unwrap()),
        }
    }
    assert_eq!(shown, content(&sections));
    let claim = gamecert_check::verify(&bytes(&sections), &[], &Limits::default()).unwrap();
    let name = &blake3::hash(text.as_bytes()).to_hex()[..16];
    assert_eq!(
        claim.to_string(),
        format!("board {name} from (3): the second player wins; and 1 more")
    );
}
