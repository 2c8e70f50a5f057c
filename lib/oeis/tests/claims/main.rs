//! Each form of claims gives the right terms, and each kind of fault is named with its line.
//! The terms of A361457 are from the OEIS (CC BY-SA 4.0).

mod bytes;
mod entries;
mod in_memory;
mod papers;
mod plain;
mod spreadsheets;

use gamecert_oeis::claims::{self, Claims, Stated, Terms, Unreadable, Wanted};

fn read(text: impl AsRef<[u8]>) -> Result<Claims, Unreadable> {
    claims::read(text.as_ref(), Wanted::default())
}

fn stated(claims: &Claims) -> &Terms {
    match &claims.stated {
        Stated::Terms(terms) => terms,
        Stated::Winners(rows) => panic!("{rows:?}"),
    }
}

fn terms(claims: &Claims) -> String {
    let values = stated(claims).terms.iter().map(|term| term.value.to_string());
    values.collect::<Vec<_>>().join(" ")
}

fn lines(claims: &Claims) -> Vec<usize> {
    stated(claims).terms.iter().map(|term| term.line).collect()
}

fn first_index(claims: &Claims) -> i64 {
    stated(claims).first_index
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> Unreadable {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    read(text).map(|claims| claims.stated).expect_err(&shown)
}

/// Each text must give a(1..5) of A361457.
#[track_caller]
fn all_give_five_terms(form: &str, texts: &[&str]) {
    for text in texts {
        let claims = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
        assert_eq!(claims.sequence.to_string(), "A361457", "{text:?}");
        let found = (claims.form.name(), first_index(&claims), terms(&claims));
        assert_eq!(found, (form, 1, "3 4 6 7 8".to_owned()), "{text:?}");
    }
}

/// Each text must be refused at this line (0 for none), for this cause.
#[track_caller]
fn all_are_refused(cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let fault = refusal(text);
        assert!(fault.cause.contains(cause), "{text:?}: {fault}");
        assert_eq!(fault.line.unwrap_or(0), line, "{text:?}: {fault}");
    }
}
