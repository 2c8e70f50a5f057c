//! No input makes the checker panic or hang, and no small claim about A361457 or a board is
//! verified falsely.
//!
//! The input is one or more files end to end, parts first. Every digest is corrected, so that the
//! fuzzer reaches the kernel.
#![no_main]

use gamecert_check::collection::open;
use gamecert_check::kernel;
use gamecert_check::{Limits, Verified, verify};
use gamecert_tests::board;
use gamecert_tests::certificate::{Certificate, MAGIC, seal};
use gamecert_tests::collection::{self, Claims, Section};
use gamecert_tests::oracle::Oracle;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut limits = Limits::default();
    (limits.max_memory, limits.max_work) = (16 << 20, 1_000_000);
    let mut earlier = Vec::new();
    for file in files(input) {
        let bytes = with_correct_digests(file, &earlier);
        match verify(&bytes, &earlier, &limits) {
            Ok(claim) => {
                let sections = sections(&bytes);
                if sections.is_empty() {
                    let header = Certificate::parse(&bytes).expect("a verified file has a header");
                    assert_ne!(Oracle::default().is_true(&header), Some(false), "{claim}");
                }
                for section in sections.iter().filter(|section| section.game == "board") {
                    assert_ne!(board::is_true(section), Some(false), "{claim}");
                }
                gamecert_check::run::wording::terms(claim.facts());
                earlier.push(claim);
            }
            Err(failure) => assert!(!failure.to_string().is_empty()),
        }
    }
});

// Changing bytes seldom changes a text and its length together, so half of the time this does.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    match random.bool().then(|| with_other_parameters(&data[..size], &mut random)).flatten() {
        Some(bytes) if bytes.len() <= max_size => {
            data[..bytes.len()].copy_from_slice(&bytes);
            bytes.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
});

/// All sections of a collection that had the parameters of one get the same change.
fn with_other_parameters(file: &[u8], random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    let mut sections = sections(&seal(&file[..file.len().saturating_sub(32)]));
    let Some(old) = random.choice(&sections).map(|section| section.parameters.clone()) else {
        return Some(
            Certificate::parse(file)?.with(|c| replace_word(&mut c.parameters, random)).bytes(),
        );
    };
    let mut new = old.clone().into_bytes();
    if random.bool() {
        replace_word(&mut new, random)
    } else {
        new = move_line(&old, random)?.into()
    }
    let new = String::from_utf8(new).ok()?;
    let changed = sections.iter_mut().filter(|section| section.parameters == old);
    changed.for_each(|section| section.parameters = new.clone());
    Some(collection::bytes(&sections))
}

/// Copies a line of a board to another place, or removes it.
fn move_line(text: &str, random: &mut fastrand::Rng) -> Option<String> {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let from = random.choice(0..lines.len())?;
    match random.bool() {
        true => lines.insert(random.usize(..=lines.len()), lines[from]),
        false => drop(lines.remove(from)),
    }
    Some(lines.concat())
}

/// The sections of a collection, as the tests hold them. Any other file has none.
fn sections(file: &[u8]) -> Vec<Section> {
    let convert = |(section, body): (kernel::Section, &[u8])| {
        let claims = match section.claims {
            kernel::Claims::Values(claims) => Claims::Values(claims),
            kernel::Claims::Table { corner } => Claims::Table { corner },
            kernel::Claims::Period { from, period } => Claims::Period { from, period },
            kernel::Claims::Wins { misere, endless, starts } => {
                Claims::Wins { misere, endless, starts }
            }
            kernel::Claims::Bound { at_least, score, starts } => {
                Claims::Bound { at_least, score, starts }
            }
        };
        let bare = Section::new(&section.setup.game, &section.setup.parameters, claims);
        bare.proved_by(section.positions, section.replies, body)
    };
    open(file).unwrap_or_default().into_iter().map(convert).collect()
}

/// Replaces a number, or adds one, with a liking for those near a power of 2.
fn replace_word(text: &mut Vec<u8>, random: &mut fastrand::Rng) {
    let at = random.usize(..=text.len());
    let from = at - text[..at].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let to = at + text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let near_power = (1 << random.u32(..=32)) - 1 + random.u64(..3);
    let number = if random.bool() { random.u64(..20) } else { near_power };
    match random.u8(..8) {
        0 => drop(text.splice(from..to, *b"-")),
        1 => drop(text.splice(to..to, format!(",{number}").into_bytes())),
        2 => drop(text.splice(to..to, format!("/{number}").into_bytes())),
        _ => drop(text.splice(from..to, number.to_string().into_bytes())),
    }
}

/// Cuts the input before each copy of the magic bytes.
fn files(input: &[u8]) -> Vec<&[u8]> {
    let cuts = (1..input.len()).filter(|&at| input[at..].starts_with(MAGIC));
    let ends: Vec<_> = [0].into_iter().chain(cuts).chain([input.len()]).collect();
    ends.windows(2).map(|ends| &input[ends[0]..ends[1]]).collect()
}

/// A citation of no earlier file becomes one of the file that its first byte picks.
fn with_correct_digests(file: &[u8], earlier: &[Verified]) -> Vec<u8> {
    match Certificate::parse(file) {
        Some(mut root) if !root.assumed.is_empty() && !earlier.is_empty() => {
            for (_, digest) in &mut root.assumed {
                if earlier.iter().all(|part| part.digest() != *digest) {
                    *digest = earlier[usize::from(digest[0]) % earlier.len()].digest();
                }
            }
            root.bytes()
        }
        _ => seal(&file[..file.len().saturating_sub(32)]),
    }
}
