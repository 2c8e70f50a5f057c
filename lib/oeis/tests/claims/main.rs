//! Each form of claims gives the right terms, and each kind of fault is named with its line.
//! The terms of A361457 are from the OEIS (CC BY-SA 4.0).

mod bytes;
mod entries;
mod plain;

use gamecert_oeis::claims::{self, Claims, Unreadable, Wanted};

fn read(text: impl AsRef<[u8]>) -> Result<Claims, Unreadable> {
    claims::read(text.as_ref(), Wanted::default())
}

fn terms(claims: &Claims) -> String {
    claims.terms.iter().map(|term| term.value.to_string()).collect::<Vec<_>>().join(" ")
}

/// Each text must give a(1..5) of A361457.
#[track_caller]
fn all_give_five_terms(form: &str, texts: &[&str]) {
    for text in texts {
        let claims = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
        let found = (claims.sequence.id, claims.form, claims.first_index, terms(&claims));
        assert_eq!(found, ("A361457", form, 1, "3 4 6 7 8".to_owned()), "{text:?}");
    }
}

/// Each text must be refused at this line (0 for none), for this cause.
#[track_caller]
fn all_are_refused(cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let fault = read(text).map(|claims| terms(&claims)).expect_err(text);
        assert!(fault.cause.contains(cause), "{text:?}: {fault}");
        assert_eq!(fault.line.unwrap_or(0), line, "{text:?}: {fault}");
    }
}
