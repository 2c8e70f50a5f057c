//! The `.tar.gz`. Its bytes depend on the certificates' content, and not on names, times or owners.

use super::digests::{self, Digests, File};
use super::plan::Plan;
use super::{contents, pages};
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use gamecert_prover::packs::Pack;

/// `None` as soon as the archive is past the limit.
pub fn within_limit(plan: &Plan) -> Result<Option<Vec<u8>>> {
    let top = plan.published.stem('a');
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
    let mut listed = Vec::new();
    for (name, content) in documents(plan)? {
        add(&name, &content)?;
        listed.push((name, Digests::of(&content)));
    }
    for file in plan.unbroken[..plan.bundled].iter().flat_map(|proof| &proof.files) {
        // Deflate shrinks nothing by more than this, so such a file need not be read.
        let hopeless = file.digests.bytes as u64 / 1032 > plan.request.max_size;
        if hopeless || !add(&file.bundled_name, &file.read()?)? {
            return Ok(None);
        }
        listed.push((file.bundled_name.clone(), file.digests.clone()));
    }
    for (name, list) in digests::lists("", &listed) {
        add(&name, &list)?;
    }
    Ok(Some(tar.into_inner()?.finish()?).filter(fits))
}

fn documents(plan: &Plan) -> Result<Vec<File>> {
    let mut documents = vec![
        ("README.txt".to_owned(), pages::description(plan, None).into_bytes()),
        (plan.b_file_name(), pages::b_file(plan, plan.last_archived_k()).into_bytes()),
    ];
    if !plan.packed().is_empty() {
        // These terms can be checked before anything is unpacked.
        let b_file = pages::b_file(plan, plan.last_bundled_k()).into_bytes();
        documents.push((plan.bundled_b_file(), b_file));
        let pack = Pack { entries: plan.packed().to_vec() }.to_bytes()?;
        documents.push((pages::PACK_NAME.to_owned(), pack));
        documents.push(("format-packs.md".to_owned(), gamecert_bundled::FORMAT_PACKS.into()));
    }
    documents.extend(contents::files(plan));
    let hosted = plan.hosted().iter().flat_map(|proof| &proof.files);
    let hosted: Vec<_> = hosted.map(|file| (file.own_name.clone(), file.digests.clone())).collect();
    if !hosted.is_empty() {
        documents.extend(digests::lists("hosted/", &hosted));
    }
    Ok(documents)
}
