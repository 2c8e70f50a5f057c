//! Seeded proofs of A361457, and seeded changes to them.

use crate::certificate::{Certificate, Claim, seal, value, win};
use crate::sum_removal::SumRemoval;
use crate::writer::{Game, Writer};
use fastrand::Rng;

/// A small k, or a few numbers of any k that have moves in common.
pub fn game(random: &mut Rng) -> SumRemoval {
    if random.bool() {
        return SumRemoval::new(random.u32(0..=19));
    }
    let k = if random.bool() { random.u32(8..=128) } else { [64, 65, 66, 128][random.usize(..4)] };
    let mut start = vec![random.u32(1..k)];
    for _ in 0..random.usize(..8) {
        let a = start[random.usize(..start.len())];
        let b = start[random.usize(..start.len())];
        let b = if a + b < k && random.bool() { b } else { random.u32(..k - a) };
        start.extend([b, k - a - b].into_iter().filter(|&number| number > 0));
    }
    start.sort_unstable();
    start.dedup();
    SumRemoval::from(k, &start)
}

/// A legal line of play of at most `length` moves.
pub fn line(game: &SumRemoval, length: usize, random: &mut Rng) -> Vec<u32> {
    let mut line = Vec::new();
    for _ in 0..length {
        let count = game.moves(&game.after(&line).expect("a legal line")).len() as u32;
        line.extend(random.choice(0..count));
    }
    line
}

pub fn true_claim(game: &SumRemoval, random: &mut Rng) -> Claim {
    let line = line(game, random.usize(..5).saturating_sub(2), random);
    if random.bool() && game.is_true(&win(&line)) { win(&line) } else { game.value_after(&line) }
}

pub fn false_claim(game: &SumRemoval, random: &mut Rng) -> Claim {
    let line = line(game, random.usize(..2), random);
    let claims = (0..4).map(|n| value(&line, n)).chain([win(&line)]);
    let claims: Vec<_> = claims.filter(|claim| !game.is_true(claim)).collect();
    random.choice(claims).expect("one value at most is true")
}

/// Up to `count` true parts for different positions. Each may cite those before it.
pub fn parts(game: &SumRemoval, count: usize, random: &mut Rng) -> Vec<Certificate> {
    let (mut parts, mut taken) = (Vec::new(), vec![None]);
    for _ in 0..count {
        let line = line(game, random.usize(1..=2), random);
        if !taken.contains(&game.part_after(&line)) {
            taken.push(game.part_after(&line));
            let writer = Writer::new(game).seeded(random.u64(..));
            let writer = writer.citing(parts.iter().filter(|_| random.bool()));
            parts.push(writer.write(game.value_after(&line)));
        }
    }
    parts
}

/// One changed proof: any parts, then the root. Every digest is correct.
pub fn mutation(game: &SumRemoval, random: &mut Rng) -> Vec<Vec<u8>> {
    let parts = parts(game, random.usize(..12).saturating_sub(8), random);
    let writer = Writer::new(game).seeded(random.u64(..)).citing(&parts);
    let mut files: Vec<_> = parts.iter().map(Certificate::bytes).collect();
    let mut root = match random.u8(..10) {
        0 => writer.write(false_claim(game, random)),
        1 => writer.slipping(random.usize(..6)).write(true_claim(game, random)),
        2 if !parts.is_empty() => {
            // The root follows the change, so that the part is judged and not merely missed.
            let mut root = writer.write(true_claim(game, random));
            let index = random.usize(..parts.len());
            files[index] = changed(&parts[index], random);
            root.assumed[index].1 = *files[index].last_chunk().expect("a digest");
            root
        }
        _ => {
            files.push(changed(&writer.write(true_claim(game, random)), random));
            return files;
        }
    };
    if random.u8(..8) == 0 {
        change_field(&mut root, random);
    }
    files.push(root.bytes());
    files
}

fn changed(original: &Certificate, random: &mut Rng) -> Vec<u8> {
    loop {
        let mut file = original.clone();
        for _ in 0..random.usize(..3) {
            change_field(&mut file, random);
        }
        let mut content = file.content();
        if file == *original {
            change_bytes(&mut content, random);
        }
        if content != original.content() {
            return seal(&content);
        }
    }
}

fn change_field(file: &mut Certificate, random: &mut Rng) {
    match random.u8(..12) {
        0 => file.positions = file.positions.wrapping_add_signed(random.i64(-2..=2)),
        1 => file.replies = file.replies.wrapping_add_signed(random.i64(-2..=2)),
        2 => file.parameters = format!("k={}", random.u32(..=130)).into(),
        3 => {
            let k = String::from_utf8_lossy(&file.parameters[2..]).parse().unwrap_or(0);
            file.parameters = format!("k={}", nearby(k, random)).into();
        }
        4 | 5 => change_claim(&mut file.claim, random),
        6 if random.u8(..4) == 0 => file.start = None,
        6 | 7 => change_list(file.start.get_or_insert_default(), random),
        8 | 9 if !file.assumed.is_empty() => {
            let index = random.usize(..file.assumed.len());
            match random.u8(..4) {
                0 => drop(file.assumed.remove(index)),
                1 => file.assumed.push(file.assumed[index].clone()),
                2 => file.assumed.swap(0, index),
                _ => change_claim(&mut file.assumed[index].0, random),
            }
        }
        _ => change_bytes(&mut file.body, random),
    }
}

fn change_claim(claim: &mut Claim, random: &mut Rng) {
    match (random.u8(..3), &mut *claim) {
        (0, Claim::Value { value, .. }) => *value = nearby(*value, random),
        (0 | 1, Claim::Win { line }) => *claim = value(line, random.u32(..3)),
        (1, Claim::Value { line, .. }) => *claim = win(line),
        (_, Claim::Value { line, .. } | Claim::Win { line } | Claim::Table { corner: line }) => {
            change_list(line, random);
        }
    }
}

fn change_list(list: &mut Vec<u32>, random: &mut Rng) {
    let index = random.usize(..=list.len());
    match random.u8(..3) {
        0 if index < list.len() => drop(list.remove(index)),
        1 if index < list.len() => list[index] = nearby(list[index], random),
        _ => list.insert(index, nearby(list.get(index).copied().unwrap_or(0), random)),
    }
}

/// A number that is off by a little, or in one bit.
fn nearby(number: u32, random: &mut Rng) -> u32 {
    if random.u8(..5) == 0 {
        number ^ (1 << random.u32(..32))
    } else {
        number.saturating_add_signed(random.i32(-2..=2))
    }
}

fn change_bytes(bytes: &mut Vec<u8>, random: &mut Rng) {
    let index = random.usize(..=bytes.len());
    match random.u8(..8) {
        0..4 if index < bytes.len() => bytes[index] ^= 1 << random.u8(..8),
        4 if index < bytes.len() => bytes[index] = random.u8(..),
        5 if index < bytes.len() => drop(bytes.remove(index)),
        6 => bytes.truncate(index),
        _ => bytes.insert(index, if random.bool() { 0 } else { random.u8(..) }),
    }
}
