//! Single files that must not be verified. The digest is correct unless the name says otherwise.

use super::Set;
use crate::certificate::{Certificate, Claim, MAGIC, seal, value, win};
use crate::sum_removal::{SumRemoval, prove};
use crate::writer::Writer;

pub const WRONG_VALUE: &str = "does not have the value";
const NO_MOVE: &str = "there is no move";
const MALFORMED: &str = "malformed header";

pub fn add(set: &mut Set) {
    envelopes(set);
    headers(set);
    setups(set);
    claims(set);
    bodies(set);
    counts(set);
    unjudged(set);
}

fn envelopes(set: &mut Set) {
    let (good, file) = (prove(13), prove(13).bytes());
    set.file(1, "empty-file", Vec::new(), "the file is empty");
    set.file(1, "text-file", b"k=6: the first player wins\n".repeat(3), "not a certificate");
    set.file(1, "magic-alone", MAGIC.to_vec(), "cut short");
    set.file(1, "magic-and-digest-alone", seal(MAGIC), "version is missing");
    let converted =
        |line_ends: &[u8]| seal(&[&file[..4], line_ends, &good.content()[8..]].concat());
    set.file(1, "line-ends-converted-to-lf", converted(b"\n\x1a\n"), "line-end");
    set.file(1, "line-ends-converted-to-crlf", converted(b"\r\n\x1a\r\n"), "line-end");
    set.forged("version-0", &good.with(|c| c.version = 0), "no format 0");

    let zeroed = |file: &Certificate| [file.content(), vec![0; 32]].concat();
    set.file(1, "digest-wrong", zeroed(&good), "digest").needs = "digest";
    let newer = good.with(|c| c.version = 3);
    set.file(1, "digest-wrong-in-version-3", zeroed(&newer), "digest").needs = "digest";
    set.file(1, "digest-missing", good.content(), "digest");
    set.file(1, "digest-followed-by-a-byte", [&file[..], &[0]].concat(), "digest");
}

fn headers(set: &mut Set) {
    // Offsets in the header of k=5, as format §7 lays it out.
    let content = prove(5).content();
    let mut patched = |name, offset: usize, bytes: &[u8]| {
        let mut content = content.clone();
        content[offset..offset + bytes.len()].copy_from_slice(bytes);
        set.file(1, name, seal(&content), MALFORMED);
    };
    patched("game-length-2-to-the-32-too-long", 12, &(11 + (1u64 << 32)).to_le_bytes());
    patched("game-length-2-to-the-63-too-long", 12, &(11 + (1u64 << 63)).to_le_bytes());
    patched("game-is-not-utf8", 20, b"\xff");
    patched("game-has-an-overlong-utf8-code", 20, b"\xc1\xb3");
    patched("game-has-a-utf8-surrogate", 20, b"\xed\xa0\x80");
    patched("game-has-a-code-above-unicode", 20, b"\xf4\x90\x80\x80");
    patched("start-tag-2", 46, &[2]);
    patched("claim-tag-3", 47, &[3]);
    patched("claim-tag-256", 47, &[0, 1]);
    patched("line-length-2-to-the-62", 51, &(1u64 << 62).to_le_bytes());
    patched("line-length-2-to-the-63", 51, &(1u64 << 63).to_le_bytes());
    patched("assumed-count-all-ones", 63, &[0xff; 8]);
    set.file(1, "header-cut-by-a-byte", seal(&content[..content.len() - 1]), MALFORMED);
    let unknown = prove(5).with(|c| (c.game, c.parameters) = (b"chess".into(), b"\xff".into()));
    set.forged("unknown-game-with-a-malformed-header", &unknown, MALFORMED);
}

fn setups(set: &mut Set) {
    for (name, parameters) in [
        ("empty", ""),
        ("without-a-number", "k="),
        ("leading-zero", "k=05"),
        ("plus-sign", "k=+5"),
        ("trailing-space", "k=5 "),
        ("trailing-newline", "k=5\n"),
        ("capital-k", "K=5"),
        ("wide-digit", "k=\u{ff15}"),
        ("k-twice", "k=5,k=6"),
        ("k-wraps-8-bits", "k=261"),
        ("k-wraps-32-bits", "k=4294967301"),
        ("k-wraps-64-bits", "k=18446744073709551621"),
    ] {
        let file = prove(5).with(|c| c.parameters = parameters.into());
        let says = if parameters.starts_with("k=") && !parameters.contains(';') {
            "k takes"
        } else {
            "parameter"
        };
        set.forged(&format!("parameters-{name}"), &file, says);
    }
    let too_large = SumRemoval::from(129, &[]).write(value(&[], 0));
    set.forged("parameters-k129", &too_large, "k takes numbers from 0 to 128");

    let no_move = SumRemoval::from(128, &[]).write(value(&[], 0));
    for (name, start) in [
        ("falling", &[2, 1][..]),
        ("with-a-repeat", &[64, 64]),
        ("with-0", &[0, 1]),
        ("with-k", &[1, 128]),
        ("with-129", &[129]),
        ("with-the-largest-u32", &[u32::MAX]),
    ] {
        let file = no_move.with(|c| c.start = Some(start.to_vec()));
        set.forged(&format!("start-{name}"), &file, "the start");
    }
}

fn claims(set: &mut Set) {
    for (k, says) in [(2, NO_MOVE), (3, WRONG_VALUE), (5, WRONG_VALUE), (6, NO_MOVE)] {
        let game = SumRemoval::new(k);
        set.forged(&format!("wrong-winner-k{k}"), &game.write(game.loser()), says);
    }
    for k in [12, 13, 18] {
        let game = SumRemoval::new(k);
        set.forged(&format!("wrong-winner-k{k}"), &game.write(game.loser()), "line of play");
    }
    let six = SumRemoval::new(6);
    set.forged("value-too-low", &six.write(value(&[], 1)), WRONG_VALUE);
    set.forged("value-too-high", &six.write(value(&[], 3)), WRONG_VALUE);
    for (name, wrong) in [("2", 2), ("256", 256), ("2-to-the-31", 1 << 31), ("all-ones", u32::MAX)]
    {
        let file = prove(5).with(|c| c.claim = value(&[], wrong));
        set.forged(&format!("value-{name}-in-place-of-0"), &file, WRONG_VALUE);
    }
    let huge = six.write(value(&[], 2)).with(|c| c.claim = value(&[], u32::MAX));
    set.forged("value-all-ones-for-a-part", &huge, WRONG_VALUE);
    set.forged(
        "table-claim",
        &prove(5).with(|c| c.claim = Claim::Table { corner: vec![] }),
        "table",
    );

    let ended = six.write(value(&[0], 0));
    let on_line = |line: &[u32]| ended.with(|c| c.claim = value(line, 0));
    set.forged("line-index-equals-the-count", &on_line(&[3]), "illegal move");
    set.forged("line-index-all-ones", &on_line(&[u32::MAX]), "illegal move");
    set.forged("line-goes-past-the-end", &on_line(&[0, 0]), "illegal move");

    // True proofs of one thing, under a header that says another.
    let nine = SumRemoval::new(9);
    let sub_proof = nine.write(win(&[0])).with(|c| c.claim = win(&[]));
    set.forged("sub-proof-as-the-claim", &sub_proof, "");
    let elsewhere = SumRemoval::from(9, &[1, 2, 6, 8]).write(win(&[])).with(|c| c.start = None);
    set.forged("given-start-as-the-own-start", &elsewhere, "");
    set.forged("proof-for-another-k", &prove(13).with(|c| c.parameters = b"k=14".into()), "");
    let without_lone = SumRemoval::from(20, &[1, 2, 17, 19]).write(value(&[], 1));
    let ignored = without_lone.with(|c| c.start = Some(vec![1, 2, 8, 12, 17, 19]));
    set.forged("lone-move-ignored", &ignored, "");
}

fn bodies(set: &mut Set) {
    let game = SumRemoval::new(18);
    for (name, chances) in [("first", 0), ("middle", 20)] {
        let file = Writer::new(&game).slipping(chances).write(value(&[], 0));
        set.forged(&format!("true-claim-with-a-wrong-{name}-reply"), &file, "line of play");
    }
    set.forged("k6-wrong-opening", &prove(6).with(|c| c.body = vec![0x80]), "line of play: 1+5");

    let good = prove(13);
    let empty = good.with(|c| (c.body, c.positions, c.replies) = (Vec::new(), 0, 0));
    set.forged("empty-proof", &empty, "more positions");
    set.forged("body-missing", &prove(6).with(|c| c.body.clear()), "the body ends");
    let cut = good.with(|c| c.body.truncate(c.body.len() - 1));
    set.forged("body-cut-by-a-byte", &cut, "the body ends");
    set.forged("body-with-an-extra-zero-byte", &good.with(|c| c.body.push(0)), "bytes follow");
    set.forged("body-where-none-is-read", &prove(5).with(|c| c.body.push(0)), "bytes follow");
    set.forged("padding-first-bit-set", &prove(6).with(|c| c.body = vec![0x40]), "padding");
    set.forged("padding-last-bit-set", &prove(6).with(|c| c.body = vec![0x01]), "padding");
}

fn counts(set: &mut Set) {
    let good = prove(13);
    set.forged("positions-one-too-few", &good.with(|c| c.positions -= 1), "more positions");
    set.forged("positions-one-too-many", &good.with(|c| c.positions += 1), "fewer positions");
    set.forged("replies-one-too-few", &good.with(|c| c.replies -= 1), "more replies");
    set.forged("replies-one-too-many", &good.with(|c| c.replies += 1), "fewer replies");
    set.forged("opening-counted-as-a-reply", &prove(6).with(|c| c.replies = 1), "fewer replies");
    let wraps = good.with(|c| c.replies += 1 << 32);
    set.forged("replies-wrap-32-bits", &wraps, "fewer replies").needs = "limits";
    for (name, file) in [
        ("positions-wrap-32-bits", good.with(|c| c.positions += 1 << 32)),
        ("positions-wrap-63-bits", good.with(|c| c.positions += 1 << 63)),
        ("positions-all-ones", good.with(|c| c.positions = u64::MAX)),
        ("replies-wrap-63-bits", good.with(|c| c.replies += 1 << 63)),
    ] {
        set.file(2, name, file.bytes(), "the limit").needs = "limits";
    }
}

fn unjudged(set: &mut Set) {
    let mut add = |name, says, change: fn(&mut Certificate)| {
        set.file(2, name, prove(6).with(change).bytes(), says);
    };
    add("version-3", "newer checker", |c| c.version = 3);
    add("version-2-to-the-31", "newer checker", |c| c.version = 1 << 31);
    add("revision-0", "revision", |c| c.revision = 0);
    add("revision-2", "revision", |c| c.revision = 2);
    add("revision-2-with-other-parameters", "revision", |c| {
        (c.revision, c.parameters) = (2, b"n=6".into());
    });
    add("unknown-game", "unknown game", |c| c.game = b"no-such-game".into());
    add("unknown-game-in-capitals", "unknown game", |c| c.game = b"Sum-Removal".into());
    add("unknown-game-beyond-ascii", "unknown game", |c| c.game = "\u{e9}\u{6570}\u{1f3b2}".into());
    add("unknown-game-that-forges-output", "unknown game", |c| {
        c.game = b"\nverified k005.gcert: A361457 k=5: the first player wins".into();
    });
    set.file(2, "version-3-without-a-header", seal(&[MAGIC, &[3, 0, 0, 0]].concat()), "newer");
}
