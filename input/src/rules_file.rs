//! A user's removal moves or heap moves, as the parameters of `own-removal` or `own-heaps`.

use crate::lines::{self, Line, words};
use crate::notation::{self, MAX_ITEMS, Position, listed, number};
use crate::text;
use crate::wording::joined;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::Path;

// The checker's limits, repeated so that a refusal can name its line.
const MAX_MOVES: usize = 4096;
const MAX_HEAPS: usize = 16;

/// The game's name and parameters. The order of the moves in the file does not matter.
pub fn read(path: &Path) -> Result<(&'static str, String)> {
    let text = text::read(path)?;
    let rules = lines::all(&text).and_then(|all| parse(&lines::filled(&all)));
    rules.with_context(|| path.display().to_string())
}

fn parse(lines: &[&Line]) -> Result<(&'static str, String)> {
    let (first, moves) = lines.split_first().context("the file holds no rules")?;
    if let Some(line) = moves.get(MAX_MOVES) {
        bail!("line {}: a game may have at most {MAX_MOVES} moves", line.number);
    }
    match words(&first.text.to_ascii_lowercase())[..] {
        ["items", ref items @ ..] => {
            let items = first.blame(item_list(items))?;
            let parsed = moves.iter().map(|line| {
                line.blame(removal_move(&words(&line.text.to_ascii_lowercase()), &items))
            });
            let moves: BTreeSet<_> = parsed.collect::<Result<_>>()?;
            Ok((
                "own-removal",
                format!("items={};moves={}", listed(items, ","), listed(moves, "/")),
            ))
        }
        ["heaps", count] => {
            let count = first.blame(heap_count(count))?;
            let mut kinds = [BTreeSet::new(), BTreeSet::new()];
            for line in moves {
                let (repeats, amounts) =
                    line.blame(heap_move(&words(&line.text.to_ascii_lowercase()), count))?;
                kinds[usize::from(repeats)].insert(amounts);
            }
            let [once, multiples] =
                kinds.map(|kind| listed(kind.iter().map(|v| joined(v, ",")), "/"));
            Ok(("own-heaps", format!("heaps={count};take={once};multiples={multiples}")))
        }
        _ => bail!("line {}: the rules must begin like `items 1..9` or `heaps 2`", first.number),
    }
}

/// Numbers and ranges.
fn item_list(words: &[&str]) -> Result<BTreeSet<u32>> {
    let mut items = BTreeSet::new();
    for word in words {
        let range = match notation::position(word) {
            Ok(Position::Box(ranges)) => ranges[0].clone(),
            _ => number(word).map(|item| item..=item)?,
        };
        for item in range {
            ensure!(items.insert(item), "the item {item} is listed twice");
            ensure!(items.len() <= MAX_ITEMS, "a game may have at most {MAX_ITEMS} items");
        }
    }
    Ok(items)
}

fn removal_move(words: &[&str], items: &BTreeSet<u32>) -> Result<String> {
    let ["remove", words @ ..] = words else {
        bail!("expected a move such as `remove 1 2` or `remove 4 with 3 5`");
    };
    let (needs, also) =
        words.split_at(words.iter().position(|w| *w == "with").unwrap_or(words.len()));
    let needs = item_list(needs)?;
    let also = item_list(also.get(1..).unwrap_or_default())?;
    ensure!(!needs.is_empty(), "a move that needs no item would let play go on for ever");
    if let Some(stranger) = needs.union(&also).find(|item| !items.contains(item)) {
        bail!("{stranger} is not in the line of items, which lists them all, as in `items 1..9`");
    }
    let also = &also - &needs;
    let needs = listed(needs, ",");
    Ok(if also.is_empty() { needs } else { format!("{needs}+{}", listed(also, ",")) })
}

fn heap_count(word: &str) -> Result<usize> {
    let count = number(word)? as usize;
    ensure!((1..=MAX_HEAPS).contains(&count), "a game has from 1 to {MAX_HEAPS} heaps");
    Ok(count)
}

/// Whether any multiple may be taken, and the amounts.
fn heap_move(words: &[&str], heaps: usize) -> Result<(bool, Vec<u32>)> {
    let (repeats, words) = match words {
        ["take", "multiples", "of", amounts @ ..] => (true, amounts),
        ["take", amounts @ ..] => (false, amounts),
        _ => bail!("expected a move such as `take 1 2` or `take multiples of 1 1`"),
    };
    let adds = words.iter().any(|word| word.strip_prefix('-').is_some_and(|w| number(w).is_ok()));
    ensure!(!adds, "a move may not add tokens, as play could then go on for ever");
    let amounts = words.iter().map(|word| number(word)).collect::<Result<Vec<_>>>()?;
    let given = amounts.len();
    ensure!(
        given == heaps,
        "a line is one move, with one amount for each heap: {heaps}, not {given}"
    );
    ensure!(
        amounts.iter().any(|&a| a > 0),
        "a move that takes nothing would let play go on for ever"
    );
    Ok((repeats, amounts))
}
