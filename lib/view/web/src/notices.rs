//! What the page says of files that are no certificates.

use gamecert_check::run::Certificates;
use gamecert_input::wording::printable;
use gamecert_oeis::audit::{AuditedFile, Status};
use gamecert_oeis::reports;
use gamecert_view::page::{Notice, Tone, command};
use std::path::Path;

fn notice(tone: Tone, file: &Path, says: &str, line: &str, command: Option<String>) -> Notice {
    let heading = printable(&format!("{} {says}", file.display()));
    Notice { tone, heading, lines: vec![printable(line)], command }
}

pub fn unpacked(archive: &Path) -> Notice {
    let line = "Paths and commands on this page are for the folder in which you run:";
    notice(Tone::Plain, archive, "is unpacked", line, Some(command("tar -xf", [archive])))
}

pub fn not_unpacked(archive: &Path, why: &anyhow::Error) -> Notice {
    let line = format!("Nothing in it is verified: {why:#}. To try it in a terminal:");
    let command = command("tar -xf", [archive]) + " && gamecert-check .";
    notice(Tone::Bad, archive, "cannot be unpacked", &line, Some(command))
}

pub fn zip(file: &Path) -> Notice {
    notice(Tone::Open, file, "is a ZIP archive", "Unpack it, and give this page the folder.", None)
}

pub fn pack(file: &Path) -> Notice {
    let line =
        "A pack holds hints and is no evidence. Rebuild its proofs, and give this page the folder:";
    let command = command("gamecert unpack", [file]) + " --out unpacked";
    notice(Tone::Open, file, "is a pack", line, Some(command))
}

pub fn needs_rules(rules: &Path, claims: Option<&Path>) -> Notice {
    let line = "It is a program that says what the terms are. This page runs nothing that it is \
                given, and so confirms none of them. Read the program, and then run:";
    let audit = command("gamecert audit", [claims.unwrap_or(Path::new("TERMS"))]);
    let command = format!("{audit} {} --certificates .", command("--rules", [rules]));
    notice(Tone::Open, rules, "is a rules file", line, Some(command))
}

pub fn unread_claims(file: &Path, why: &anyhow::Error) -> Notice {
    let command = command("gamecert audit", [file]) + " --certificates .";
    notice(Tone::Open, file, "is not read", &format!("{why:#}. To audit it:"), Some(command))
}

pub fn audit_waits(file: &Path) -> Notice {
    let line = "It is compared with the certificates once each has its verdict.";
    notice(Tone::Plain, file, "is not audited yet", line, None)
}

pub fn audit(file: &Path, content: &[u8], certificates: &Certificates) -> Notice {
    let files = || certificates.files().iter();
    let facts = files().filter_map(|it| it.verified()).flat_map(|it| it.facts().to_vec());
    let failures = files().filter_map(|it| Some((it.path.clone(), it.failure()?.clone())));
    let holdings = &gamecert_oeis::sequence::Holdings::of(certificates);
    let (facts, failures) = (&Vec::from_iter(facts), &Vec::from_iter(failures));
    let outcome = AuditedFile::of_facts(file, content, holdings, facts, failures);
    let (tone, says) = match outcome.status() {
        Status::Confirmed => (Tone::Good, "is confirmed"),
        Status::Incomplete => (Tone::Open, "is not wholly confirmed"),
        Status::Unreadable => (Tone::Open, "is no certificate, and cannot be read as terms"),
        Status::Rejected => (Tone::Bad, "is not confirmed, as a certificate is rejected"),
        Status::Contradicted => (Tone::Bad, "is contradicted"),
    };
    Notice { lines: reports::text(&outcome), ..notice(tone, file, says, "", None) }
}

pub fn nothing_found() -> Notice {
    Notice {
        tone: Tone::Open,
        heading: "No .gcert file found, so nothing was checked".to_owned(),
        lines: vec!["Add certificates, their folder, or a .tar.gz that holds them.".to_owned()],
        command: None,
    }
}
