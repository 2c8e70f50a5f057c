//! The b-file, the a-file, the archive's README and the lists of digests.

use super::Plan;
use super::proofs::{Digests, Proof, ProofFile};
use gamecert_check::sequences::A361457;
use gamecert_input::wording::printable;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub fn b_file(plan: &Plan, last_k: u64) -> String {
    let sequence = plan.request.sequence;
    let (id, first_k) = (sequence.id, sequence.first_k);
    let rows = (sequence.offset..).zip(plan.terms_through(last_k));
    let rows: String = rows.map(|(index, term)| format!("{index} {term}\n")).collect();
    format!("# {id}, from verified certificates for k = {first_k}..{last_k}\n{rows}\n")
}

pub fn a_file(plan: &Plan, archive: &Digests) -> String {
    let (name, folder) = (plan.file_name('a', ".tar.gz"), plan.file_name('a', ""));
    let (id, author) = (plan.request.sequence.id, plan.request.author.plain());
    let Digests { bytes, blake3, sha256 } = archive;
    let unpack = format!("  tar -xzf {name}\n  cd {folder}\n");
    format!(
        "Certificates for {id}\nSubmitted by {author}\n\n{}\n\
         THE ARCHIVE\n\n{name}, {bytes} bytes\n  BLAKE3  {blake3}\n  SHA-256 {sha256}\n\n{}\n{}",
        claims(plan),
        how_to_verify(plan, &unpack),
        inventory(plan)
    )
}

pub fn archive_readme(plan: &Plan) -> String {
    let (id, how) = (plan.request.sequence.id, how_to_verify(plan, ""));
    format!("Certificates for {id}\n\n{}\n{how}\n{}", claims(plan), inventory(plan))
}

fn claims(plan: &Plan) -> String {
    let sequence = plan.request.sequence;
    let (first, last) = (sequence.first_k, plan.last_k());
    let terms = plan.terms_through(last);
    let (offset, last_index) = (sequence.offset, sequence.offset + terms.len() as u64 - 1);
    let mut text = format!("CLAIMS\n\n{}: {}.\n", sequence.id, sequence.title);
    text += &format!("Every k = {first}..{last} is settled. a({offset})..a({last_index}) are:\n");
    text += &wrapped(&terms);
    if let Some((_, omitted)) = crate::sides(sequence) {
        let values = plan.settled.values.range(..=last);
        let left_out: Vec<_> = values.filter(|fact| *fact.1 != 1).map(|fact| *fact.0).collect();
        text += &format!("For the other k, {omitted}:\n{}", wrapped(&left_out));
    }
    text + &plan.why_terms_stop() + "\n"
}

fn wrapped(numbers: &[u64]) -> String {
    let rows = numbers.chunks(16).map(|row| gamecert_input::wording::joined(row, ", "));
    format!("  {}\n", rows.collect::<Vec<_>>().join(",\n  "))
}

fn how_to_verify(plan: &Plan, unpack: &str) -> String {
    let (sequence, b_file) = (plan.request.sequence, plan.file_name('b', ".txt"));
    let (first, last, version) =
        (sequence.first_k, plan.last_bundled_k(), env!("CARGO_PKG_VERSION"));
    let mut text = format!(
        "HOW TO VERIFY\n\n\
         A certificate lists the choices of a proof, which a checker follows without searching.\n\
         The archive holds those for k = {first}..{last}, a b-file of their terms, and format.md,\n\
         which specifies the files. In the unpacked archive, one of these tests for damage:\n\n\
         {unpack}  sha256sum --check SHA256SUMS\n  b3sum --check B3SUMS\n\n"
    );
    if sequence.id == A361457.id {
        text += "This checks the proofs and compares them with the b-file. It needs only Python 3.9\n\
                 or later, and is short enough to read first:\n\n  python3 check_a361457.py\n\n";
    }
    text += &format!(
        "With gamecert {version} or later, which wrote these files:\n\n  \
         gamecert-check certificates\n  gamecert audit {b_file} --certificates .\n"
    );
    if !plan.hosted().is_empty() {
        text += &format!(
            "\nFor k = {}..{}, download the hosted files into hosted/, under the paths listed below,\n\
             and replace {b_file} with the entry's. Then check as above. hosted/ has their digests.\n",
            last + 1,
            plan.last_k()
        );
    }
    text
}

fn inventory(plan: &Plan) -> String {
    const KEPT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    let url = plan.request.url.unwrap_or_default();
    let hosted = |file: &ProofFile| format!("{url}{}", utf8_percent_encode(&file.own_name, KEPT));
    let unnamed = |file: &ProofFile| file.bundled_name.replace("certificates/", "");
    let (bundled, rest) = plan.unbroken.split_at(plan.bundled);
    [
        "BLAKE3 and SHA-256 are of the whole file. The label is its last 32 bytes, which the\n\
         checker prints and by which a proof cites its parts.\n"
            .to_owned(),
        section("CERTIFICATES IN THE ARCHIVE", bundled, &|file| file.bundled_name.clone()),
        section("HOSTED CERTIFICATES", plan.hosted(), &hosted),
        section("NOT INCLUDED, SO THEY GIVE NO TERMS", &rest[plan.hosted().len()..], &unnamed),
        section("BEYOND AN UNDECIDED k, SO THEY GIVE NO TERMS", plan.stray, &unnamed),
    ]
    .concat()
}

fn section(heading: &str, proofs: &[Proof], name: &dyn Fn(&ProofFile) -> String) -> String {
    let mut text = if proofs.is_empty() { String::new() } else { format!("\n{heading}\n") };
    for proof in proofs {
        for file in &proof.files {
            let Digests { bytes, blake3, sha256 } = &file.digests;
            let (ks, name, claim, label) =
                (&proof.ks, name(file), printable(&file.claim), &file.label);
            text += &format!(
                "\nk = {ks}: {name}, {bytes} bytes\n  {claim}\n  \
                 BLAKE3  {blake3}\n  SHA-256 {sha256}\n  label   {label}\n"
            );
        }
    }
    text
}

/// `B3SUMS` and `SHA256SUMS` in this folder.
pub fn digest_lists(folder: &str, files: &[(String, Digests)]) -> [(String, Vec<u8>); 2] {
    let list = |name: &str, digest: fn(&Digests) -> &str| {
        let rows = files.iter().map(|(file, digests)| {
            // Both programs mark a row whose name has escapes with a backslash.
            let escaped = file.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r");
            let mark = if escaped == *file { "" } else { "\\" };
            format!("{mark}{}  {escaped}\n", digest(digests))
        });
        (format!("{folder}{name}"), rows.collect::<String>().into_bytes())
    };
    [list("B3SUMS", |digests| &digests.blake3), list("SHA256SUMS", |digests| &digests.sha256)]
}
