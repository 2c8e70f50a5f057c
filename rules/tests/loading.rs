//! What needs no prover: loading a rules file, and terms that have no proof or need none.

use gamecert_check::Limits;
use gamecert_input::k_set::KSet;
use gamecert_rules::{RulesFile, Shape, Term};
use std::ops::ControlFlow;

fn load(text: &str) -> anyhow::Result<RulesFile> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("my.py");
    std::fs::write(&path, text)?;
    RulesFile::load(&path)
}

/// The terms 1 to 4 without any certificate. `?` is an unconfirmed one.
fn without_proofs(body: &str) -> String {
    let rules = load(&format!("from gamecert import *\nFIRST = 1\n{body}")).unwrap();
    let mut terms = Vec::new();
    let on_term = |_, outcome: gamecert_rules::Confirmation| {
        terms.push(match outcome.map(|confirmed| confirmed.term) {
            Ok(Term::Value(value)) => value,
            Ok(Term::Listed(listed)) => listed.to_string(),
            Err(_) => "?".to_owned(),
        });
        ControlFlow::Continue(())
    };
    rules.confirm(&KSet::range(1, 4), &[], &Limits::default(), on_term).unwrap();
    terms.join(" ")
}

#[test]
fn a_file_describes_its_sequence() {
    let text = "'''Ünï\n  code.'''\nSEQUENCE = 'A000001'\nFIRST = 3\nOFFSET = -1\nlisted = bool";
    let rules = load(text).unwrap();
    assert_eq!((rules.name().as_str(), rules.doc.as_str()), ("A000001", "Ünï\ncode."));
    assert_eq!((rules.first, rules.shape), (3, Shape::Listed { offset: -1 }));

    let plain = load("FIRST = 0\nterm = abs").unwrap();
    assert_eq!((plain.name().as_str(), plain.shape), ("my", Shape::Terms));
    assert_eq!(load("FIRST = 0\nlisted = abs").unwrap().shape, Shape::Listed { offset: 1 });
}

#[test]
fn a_file_that_is_no_sequence_is_refused() {
    for (text, message) in [
        ("FIRST = 0", "no function term(n) or listed(k)"),
        ("FIRST = 0\nterm = listed = abs", "not both"),
        ("term = abs", "sets FIRST"),
        ("FIRST = -1\nterm = abs", "from 0 up"),
        ("FIRST = 0\nOFFSET = 1\nterm = abs", "OFFSET is for listed"),
        ("FIRST = 0\nterm = abs\nSEQUENCE = '../x'", "SEQUENCE is '../x'"),
        ("FIRST = 0\ndef term(n)\n", "my.py, line 2: SyntaxError"),
        ("\n\nimport no_such_module", "my.py, line 3: ModuleNotFoundError"),
        ("raise SystemExit(0)", "line 1: SystemExit"),
        ("import os\nos._exit(7)", "Python stopped"),
        ("from gamecert import *\ngrundy(octal('0.7', 1))", "line 2: a question cannot be asked"),
    ] {
        let error = format!("{:#}", load(text).err().expect(text));
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn terms_have_any_size_and_sign() {
    let terms = without_proofs("def term(n): return (-10 ** 10) ** n // 10 ** 9");
    assert_eq!(terms, format!("-10 1{:011} -1{:021} 1{:031}", 0, 0, 0));
    assert_eq!(without_proofs("def listed(k): return k % 2"), "true false true false");
}

#[test]
fn a_caught_refusal_confirms_nothing() {
    let term = |handler| {
        let ask = "grundy(octal('0.7', n)) if n % 2 else n";
        format!("def term(n):\n  while True:\n    try: return {ask}\n    except: {handler}")
    };
    assert_eq!(without_proofs(&term("return 0")), "? 2 ? 4");
    assert_eq!(without_proofs(&term("pass")), "? 2 ? 4");
}

#[test]
fn what_a_refused_term_left_behind_confirms_no_later_term() {
    let remembers = "
known = {}
def term(n):
    if not known:
        known[0] = 99
        known[0] = grundy(position(lambda p: [], 0))
    return known[0]";
    assert_eq!(without_proofs(remembers), "? ? ? ?");
}
