//! Verdicts as text and as JSON lines.

use gamecert_check::run::wording::{self, status};
use gamecert_check::{Report, Verified};
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn text(reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let verdicts = reports.iter().map(|report| wording::verdict(&report.file, &report.outcome));
    verdicts.chain(wording::summary(reports)).try_for_each(|line| writeln!(out, "{line}"))
}

pub fn json(reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    for Report { file, outcome, .. } in reports {
        let mut fields =
            vec![("file", json!(file.to_string_lossy())), ("status", json!(status(outcome)))];
        match outcome {
            Ok(verified) => fields.extend(claim_fields(verified)),
            Err(failure) => fields.push(("reason", json!(failure.to_string()))),
        }
        let present = fields.into_iter().filter(|(_, value)| !value.is_null());
        writeln!(out, "{}", Value::from_iter(present))?;
    }
    Ok(())
}

fn claim_fields(verified: &Verified) -> Vec<(&'static str, Value)> {
    let setup = &verified.header().setup;
    vec![
        ("game", json!(verified.game())),
        ("k", json!(verified.k())),
        ("winner", json!(verified.winner().map(|winner| winner.to_string()))),
        ("grundy", json!(verified.grundy())),
        ("rules", json!(setup.game)),
        ("parameters", json!(setup.parameters)),
        ("claim", json!(verified.to_string())),
        ("claims", json!(Some(verified.claims()).filter(|claims| !claims.is_empty()))),
        ("positions", json!(verified.positions())),
        ("replies", json!(verified.replies())),
        ("blake3", json!(verified.blake3())),
    ]
}
