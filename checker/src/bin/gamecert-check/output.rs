//! Verdicts as text and as JSON lines.

use gamecert_check::{Failure, Report, Verified, words};
use serde_json::{Value, json};
use std::io::{self, Write};

fn status(outcome: &Result<Verified, Failure>) -> &'static str {
    match outcome {
        Ok(_) => "verified",
        Err(failure) if failure.is_rejection() => "rejected",
        Err(_) => "error",
    }
}

pub fn text(reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let mut facts = Vec::new();
    for Report { file, outcome, .. } in reports {
        let said = outcome.as_ref().map_or_else(Failure::to_string, Verified::to_string);
        let line = format!("{} {}: {said}", status(outcome), file.display());
        writeln!(out, "{}", words::printable(&line))?;
        facts.extend(outcome.iter().flat_map(Verified::facts));
    }
    for line in words::terms(&facts) {
        writeln!(out, "{line}")?;
    }
    let failed = reports.iter().filter(|report| report.outcome.is_err()).count();
    if failed > 0 {
        writeln!(out, "{failed} of {} files NOT verified", reports.len())?;
    }
    Ok(())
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
        ("positions", json!(verified.positions())),
        ("replies", json!(verified.replies())),
        ("blake3", json!(verified.blake3())),
    ]
}
