//! The worked examples, read from the format page itself, and claims and faults in words.

use crate::{verdict, verify};
use gamecert_check::Limits;
use gamecert_check::kernel::{Choices, reader};
use gamecert_tests::certificate::{seal, value, win};
use gamecert_tests::sum_removal::{SumRemoval, prove};

const PAGE: &str = include_str!("../../../docs/format.md");

/// The bytes of each listing that begins with the magic bytes. Remarks stand to their right.
pub fn listings(page: &'static str) -> Vec<Vec<u8>> {
    let bytes = |line: &'static str| {
        let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
        line.split_whitespace().map_while(byte)
    };
    let blocks = page.split("```").filter(|block| block.starts_with("text\n89 47 43 54"));
    blocks.map(|block| block.lines().flat_map(bytes).collect()).collect()
}

#[test]
fn the_listings_prove_k5_and_k6() {
    let listings = listings(PAGE);
    assert_eq!(listings[..2], [prove(5).content(), prove(6).content()]);
    let said = |content| gamecert_check::verify(&seal(content), &[], &Limits::default()).unwrap();
    assert_eq!(said(&listings[0]).to_string(), "A361457 k=5: the second player wins");
    assert_eq!(said(&listings[1]).to_string(), "A361457 k=6: the first player wins");
}

#[test]
fn the_body_58_proves_that_k6_has_value_2() {
    assert!(PAGE.contains("declares 1 position and 3 replies, and the body is `58`"));
    let file = prove(6).with(|c| (c.claim, c.body) = (value(&[], 2), vec![0x58]));
    let claim = verify(&file.with(|c| (c.positions, c.replies) = (1, 3))).unwrap();
    assert_eq!(claim.to_string(), "A361457 k=6: the first player wins, with Grundy value 2");
    assert_eq!((claim.grundy(), claim.positions(), claim.replies()), (Some(2), 1, 3));
}

#[test]
fn five_choices_have_the_codes_on_the_page() {
    assert!(PAGE.contains("`00`, `01`, `10`, `110` and `111`"));
    let file = prove(5).with(|c| c.body = vec![0b0001_1011, 0b0111_0000]).bytes();
    let mut choices = Choices::new(reader::read(&file).unwrap().1);
    assert_eq!([5, 5, 1, 5, 5, 5].map(|count| choices.choose(count).unwrap()), [0, 1, 0, 2, 3, 4]);
    assert_eq!(verdict(choices.finish()), "verified");
}

#[test]
fn a_claim_is_worded_with_its_start_and_line() {
    let part = SumRemoval::new(9).write(win(&[3]));
    let words = "sum-removal k=9 after 2+3+4: the player to move wins (a part, not a term)";
    assert_eq!(verify(&part).unwrap().to_string(), words);
    let edge = SumRemoval::from(128, &[1, 63, 64, 65, 127]).write(value(&[1], 1));
    let words = "sum-removal k=128 from {1,63,64,65,127} after 1+127: Grundy value 1";
    assert_eq!(verify(&edge).unwrap().to_string(), format!("{words} (a part, not a term)"));
}

#[test]
fn a_rejection_gives_the_line_of_play_from_the_start() {
    let wrong = "rejected: a position does not have the value that the proof needs";
    let six = SumRemoval::new(6);
    let too_low = verdict(verify(&six.write(value(&[], 1))));
    assert_eq!(too_low, format!("{wrong}; line of play: 1+5, 2+4"));
    let behind_a_line = verdict(verify(&SumRemoval::new(7).write(win(&[1]))));
    assert_eq!(behind_a_line, format!("{wrong}; line of play: 1+6, 2+5"));
    let illegal = verdict(verify(&prove(6).with(|c| c.claim = win(&[1, 1]))));
    assert_eq!(illegal, "rejected: a line of play has an illegal move; line of play: 1+5");
}

#[test]
fn the_listing_of_node_kayles_is_verified() {
    let listed = listings(include_str!("../../../docs/format-games.md"));
    let claim = gamecert_check::verify(&seal(&listed[0]), &[], &Limits::default()).unwrap();
    assert_eq!(claim.to_string(), "A002187 k=5: the first player wins, with Grundy value 3");
}
