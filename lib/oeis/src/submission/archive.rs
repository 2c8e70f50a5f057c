//! The `.tar.gz`. Its bytes depend on the certificates' content, and not on names, times or owners.

use super::proofs::Digests;
use super::{Plan, pages};
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use gamecert_check::sequences::A361457;

fn bundled(name: &str, text: &str) -> (String, Vec<u8>) {
    (name.to_owned(), text.into())
}

/// Sets `plan.bundled` to as many proofs as fit, and returns their archive.
pub fn largest_that_fits(plan: &mut Plan) -> Result<Vec<u8>> {
    let (mut best, mut fits, mut too_many) = (None, 0, plan.unbroken.len() + 1);
    // Usually all fit.
    plan.bundled = plan.unbroken.len();
    while plan.bundled > fits {
        match pack(plan)? {
            Some(archive) => (best, fits) = (Some(archive), plan.bundled),
            None => too_many = plan.bundled,
        }
        plan.bundled = fits.midpoint(too_many);
    }
    let limit = plan.request.max_size;
    best.with_context(|| format!("--max-size {limit} leaves no room for a certificate"))
}

/// `None` as soon as the archive is past the limit.
fn pack(plan: &Plan) -> Result<Option<Vec<u8>>> {
    let top = plan.file_name('a', "");
    let fits = |bytes: &Vec<u8>| bytes.len() as u64 <= plan.request.max_size;
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let mut add = |name: &str, content: &[u8]| {
        let mut header = tar::Header::new_ustar();
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        // 1 January 2000: some tools warn about time 0.
        header.set_mtime(946_684_800);
        let added = tar.append_data(&mut header, format!("{top}/{name}"), content);
        added.map(|()| fits(tar.get_ref().get_ref()))
    };
    let mut digests = Vec::new();
    for (name, content) in documents(plan) {
        add(&name, &content)?;
        digests.push((name, Digests::of(&content)));
    }
    for file in plan.unbroken[..plan.bundled].iter().flat_map(|proof| &proof.files) {
        // Deflate shrinks nothing by more than this, so such a file need not be read.
        let hopeless = file.digests.bytes as u64 / 1032 > plan.request.max_size;
        if hopeless || !add(&file.bundled_name, &file.read()?)? {
            return Ok(None);
        }
        digests.push((file.bundled_name.clone(), file.digests.clone()));
    }
    for (name, list) in pages::digest_lists("", &digests) {
        add(&name, &list)?;
    }
    Ok(Some(tar.into_inner()?.finish()?).filter(fits))
}

fn documents(plan: &Plan) -> Vec<(String, Vec<u8>)> {
    let mut documents = vec![
        ("README.txt".to_owned(), pages::archive_readme(plan).into_bytes()),
        (plan.file_name('b', ".txt"), pages::b_file(plan, plan.last_bundled_k()).into_bytes()),
        bundled("format.md", gamecert_bundled::FORMAT),
        bundled("LICENSE-MIT", gamecert_bundled::LICENSE_MIT),
    ];
    if plan.request.sequence.id == A361457.id {
        documents.push(bundled("check_a361457.py", gamecert_bundled::CHECK_A361457));
    } else {
        documents.push(bundled("format-games.md", gamecert_bundled::FORMAT_GAMES));
    }
    let hosted = plan.hosted().iter().flat_map(|proof| &proof.files);
    let hosted: Vec<_> = hosted.map(|file| (file.own_name.clone(), file.digests.clone())).collect();
    if !hosted.is_empty() {
        documents.extend(pages::digest_lists("hosted/", &hosted));
    }
    documents
}
