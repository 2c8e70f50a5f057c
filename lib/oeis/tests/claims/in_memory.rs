//! An audit that touches no folder.

use gamecert_check::Limits;
use gamecert_check::run::{Certificates, Run};
use gamecert_oeis::audit::{AuditedFile, Status};
use gamecert_oeis::sequence::Holdings;
use std::path::Path;

#[test]
fn judges_by_the_certificates_that_are_checked() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../certificates/A361457");
    let mut certificates = Certificates::default();
    for name in (1..=5).map(|k| format!("k{k:03}.gcert")) {
        certificates.add_content(name.clone().into(), std::fs::read(folder.join(name)).unwrap());
    }
    let status = |terms: &str, certificates: &Certificates| {
        let verified = certificates.files().iter().filter_map(|file| file.verified());
        let facts = Vec::from_iter(verified.flat_map(|claim| claim.facts().to_vec()));
        let holdings = &Holdings::of(certificates);
        AuditedFile::of_facts(Path::new("terms.txt"), terms.as_bytes(), holdings, &facts, &[])
            .status()
    };
    assert_eq!(status("3, 4", &certificates), Status::Incomplete);
    certificates.check(|_| true, &Run::new(&Limits::default(), 1));
    assert_eq!(status("3, 4", &certificates), Status::Confirmed);
    assert_eq!(status("3, 4, 5", &certificates), Status::Contradicted);
    assert_eq!(status("3, 4, 6", &certificates), Status::Incomplete);
}
