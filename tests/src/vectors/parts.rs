//! Proofs in parts (format §5.4). Each is a folder with `root.gcert` and `root.parts/`.

use super::Set;
use super::forged::WRONG_VALUE;
use crate::certificate::{Certificate, Claim, seal, value, win};
use crate::sum_removal::{SumRemoval, prove};
use crate::writer::{Game, Writer};

const INCOMPLETE: &str = "incomplete";
const OTHER_CLAIM: &str = "another claim";
const OTHER_SETUP: &str = "other rules or parameters";

/// k=18, which the second player wins, and the parts that the cases share.
struct Pieces {
    game: SumRemoval,
    /// Different positions of value 0 two moves in, which the plain proof reaches.
    parts: Vec<Certificate>,
    root: Certificate,
}

pub fn add(set: &mut Set) {
    let game = SumRemoval::new(18);
    let parts: Vec<_> = answers(&game, &[]).iter().map(|line| game.write(value(line, 0))).collect();
    let root = Writer::new(&game).citing(&parts).write(value(&[], 0));
    let pieces = Pieces { game, parts, root };
    valid(set, &pieces);
    absent_or_false(set, &pieces);
    misquoted(set, &pieces);
}

/// For each move after `lost`, a line on to value 0, unless its part is empty or repeated.
fn answers(game: &SumRemoval, lost: &[u32]) -> Vec<Vec<u32>> {
    let mut lines: Vec<Vec<u32>> = Vec::new();
    for opening in 0..game.moves(&game.after(lost).expect("a legal line")).len() as u32 {
        let mut candidates = (0..).map(|reply| [lost, &[opening, reply]].concat());
        let line = candidates.find(|line| game.is_true(&value(line, 0))).expect("a second win");
        let part = game.part_after(&line);
        if part.is_some() && lines.iter().all(|other| game.part_after(other) != part) {
            lines.push(line);
        }
    }
    lines
}

fn bytes<'a>(parts: impl IntoIterator<Item = &'a Certificate>) -> Vec<Vec<u8>> {
    parts.into_iter().map(Certificate::bytes).collect()
}

fn valid(set: &mut Set, Pieces { game, parts, root }: &Pieces) {
    set.valid("parts-one-for-each-opening", root).with_parts(bytes(parts));
    set.valid("part-alone-is-no-term", &parts[0]);

    let unused = game.write(game.value_after(&[4]));
    let root = Writer::new(game).citing([&unused]).write(value(&[], 0));
    set.valid("parts-one-unused", &root).with_parts(bytes([&unused]));

    let whole = prove(18);
    let root = Writer::new(game).citing([&whole]).write(value(&[], 0));
    set.valid("parts-whole-claim-assumed", &root).with_parts(bytes([&whole]));

    // The lone move 8+12 stands beside the part, so memory must hold the value XOR 1.
    let lone = SumRemoval::from(20, &[1, 2, 3, 8, 12, 16, 17, 19]);
    let part = lone.write(lone.value_after(&[]));
    let root = Writer::new(&lone).citing([&part]).write(lone.value_after(&[]));
    set.valid("parts-with-a-lone-move", &root).with_parts(bytes([&part]));

    // The first player wins k=24. The inner parts come last by name and are cited twice.
    let game = SumRemoval::new(24);
    let opening = (0..).find(|&index| game.is_true(&value(&[index], 0))).expect("a first win");
    let inner: Vec<_> = (answers(&game, &[opening]).iter().take(2))
        .map(|line| game.write(value(line, 0)))
        .collect();
    let middle = Writer::new(&game).citing(&inner).write(value(&[opening], 0));
    let files = bytes([&middle, &inner[0], &inner[1]]);
    let root = Writer::new(&game).citing([&middle]).write(win(&[]));
    set.valid("parts-nested", &root).with_parts(files.clone());
    let shared = Writer::new(&game).citing([&inner[1], &middle]).write(win(&[]));
    set.valid("parts-cited-by-two-files", &shared).with_parts(files.clone());
    set.forged("parts-nested-inner-missing", &root, INCOMPLETE).with_parts(files[..2].to_vec());

    // Cites the middle file, but leans on what only that file assumed.
    let mut leaning = Writer::new(&game).citing(&inner).write(inner[0].claim.clone());
    leaning.assumed = vec![(middle.claim.clone(), middle.digest())];
    set.forged("parts-memory-does-not-pass-on", &leaning, "more positions").with_parts(files);
}

fn absent_or_false(set: &mut Set, Pieces { game, parts, root }: &Pieces) {
    set.forged("root-without-its-parts", root, INCOMPLETE);
    let unknown = root.with(|c| c.game = b"no-such-game".into());
    set.forged("root-of-an-unknown-game-without-its-parts", &unknown, INCOMPLETE);
    set.forged("parts-one-missing", root, INCOMPLETE).with_parts(bytes(&parts[1..]));

    // Another true file of the same claim is not the file that was cited.
    let again = Writer::new(game).citing([&parts[1]]).write(parts[0].claim.clone());
    let stale = bytes([&again].into_iter().chain(&parts[1..]));
    set.forged("parts-one-stale", root, INCOMPLETE).with_parts(stale);

    let mut damaged = bytes(parts);
    damaged[0] = [&parts[0].with(|c| c.replies += 1).content()[..], &parts[0].digest()].concat();
    set.forged("parts-one-damaged-under-its-old-digest", root, INCOMPLETE).with_parts(damaged);

    let lie = game.write(value(&[0], 0));
    let root = Writer::new(game).citing([&lie]).write(win(&[]));
    set.forged("parts-one-false", &root, INCOMPLETE).with_parts(bytes([&lie]));

    // No file can hold its own correct digest, so these end in the name that they are cited by.
    let citing = |name| Writer::new(game).assuming(&value(&[], 1), name).write(value(&[], 1));
    let named = |file: Certificate, name: [u8; 32]| [&file.content()[..], &name].concat();
    set.file(1, "cites-itself-with-a-wrong-digest", named(citing([1; 32]), [1; 32]), "digest");
    let (first, second) = (named(citing([2; 32]), [1; 32]), named(citing([1; 32]), [2; 32]));
    set.file(1, "parts-cycle-with-wrong-digests", first, "digest").with_parts([second]);
    set.file(1, "assumes-its-own-claim", seal(&citing([0; 32]).content()), INCOMPLETE);
}

fn misquoted(set: &mut Set, Pieces { game, parts, root }: &Pieces) {
    let swapped =
        root.with(|c| (c.assumed[0].1, c.assumed[1].1) = (c.assumed[1].1, c.assumed[0].1));
    set.forged("parts-swapped", &swapped, OTHER_CLAIM).with_parts(bytes(parts));

    // The setups differ too, but format §6 tests the game and its revision first.
    for (name, root, says) in [
        ("parts-cited-by-an-unknown-game", root.with(|c| c.game = b"chess".into()), "unknown game"),
        ("parts-cited-by-revision-2", root.with(|c| c.revision = 2), "revision"),
    ] {
        set.file(2, name, root.bytes(), says).with_parts(bytes(parts));
    }

    // Each root would prove that the first player wins, if its one assumption were granted.
    let mut granted = |name, part: Certificate, says| {
        let root = Writer::new(game).assuming(&value(&[0], 0), part.digest()).write(win(&[]));
        set.forged(name, &root, says).with_parts(bytes([&part]));
    };
    granted("parts-value-misquoted", game.write(game.value_after(&[0])), OTHER_CLAIM);
    granted("parts-line-misquoted", parts[0].clone(), OTHER_CLAIM);
    granted("parts-from-another-k", SumRemoval::new(6).write(value(&[0], 0)), OTHER_SETUP);
    let elsewhere = SumRemoval::from(18, &[1, 17]).write(value(&[0], 0));
    granted("parts-from-another-start", elsewhere, OTHER_SETUP);

    let mut citing = |name, parts: &[Certificate], claim: Claim, says| {
        let root = Writer::new(game).citing(parts).write(claim);
        let mut files = bytes(parts);
        files.dedup();
        set.forged(name, &root, says).with_parts(files);
    };
    let second = || value(&[], 0);
    let spelled_out = SumRemoval::from(18, &game.start()).write(parts[0].claim.clone());
    citing("parts-from-the-same-start-spelled-out", &[spelled_out], second(), OTHER_SETUP);
    citing("parts-win-assumed", &[game.write(win(&[0]))], second(), "only a value");
    citing("parts-assumed-twice", &[parts[0].clone(), parts[0].clone()], second(), "twice");
    citing(
        "parts-conflict-with-the-proof",
        &[game.write(game.value_after(&[0]))],
        win(&[]),
        WRONG_VALUE,
    );

    let two_moves: Vec<_> = (0..900).map(|i| vec![i / 30, i % 30]).collect();
    let Claim::Value { line: first, .. } = &parts[0].claim else { unreachable!() };
    let same = |line: &&Vec<u32>| *line != first && game.after(line) == game.after(first);
    let twin = game.write(value(two_moves.iter().find(same).expect("the other order"), 0));
    citing("parts-one-position-by-two-lines", &[parts[0].clone(), twin], second(), "twice");
    let mut line = Vec::new();
    while game.part_after(&line).is_some() {
        line.push(0);
    }
    let empty = game.write(game.value_after(&line));
    citing("parts-assumed-position-has-no-part", &[empty], second(), "exactly one part");
}
