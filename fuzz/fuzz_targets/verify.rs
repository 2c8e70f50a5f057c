//! No input makes the checker panic or hang, and no small claim about A361457 is verified falsely.
//!
//! The input is one or more files end to end, parts first. Every digest is corrected, so that the
//! fuzzer reaches the kernel.
#![no_main]

use gamecert_check::{Limits, Verified, verify};
use gamecert_tests::certificate::{Certificate, MAGIC, seal};
use gamecert_tests::oracle::Oracle;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut limits = Limits::default();
    (limits.max_memory, limits.max_work) = (16 << 20, 1_000_000);
    let mut earlier = Vec::new();
    for file in files(input) {
        let bytes = with_correct_digests(file, &earlier);
        match verify(&bytes, &earlier, &limits) {
            Ok(claim) => {
                let header = Certificate::parse(&bytes).expect("a verified file has a header");
                assert_ne!(Oracle::default().is_true(&header), Some(false), "{claim}");
                gamecert_check::words::terms(claim.facts());
                earlier.push(claim);
            }
            Err(failure) => assert!(!failure.to_string().is_empty()),
        }
    }
});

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
