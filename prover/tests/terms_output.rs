//! Terms that no built-in sequence has: negative, huge, none, and under a name with markup.

use gamecert_prover::output::Format;
use gamecert_prover::output::terms::Terms;

fn written(terms: &[(i64, &str)], format: Format) -> anyhow::Result<String> {
    let terms = &Vec::from_iter(terms.iter().map(|&(n, term)| (n, term.to_owned())));
    let mut out = Vec::new();
    Terms { name: "<my> & \"game\"\n1 2", terms }.write(format, &mut out)?;
    Ok(String::from_utf8(out)?)
}

/// The places of the dots in a picture.
fn dots(terms: &[(i64, &str)]) -> String {
    let picture = written(terms, Format::Svg).unwrap();
    assert!(picture.contains("<title>&lt;my&gt; &amp; ") && picture.ends_with("</svg>\n"));
    let path = picture.split_once("round\" d=\"").map_or("", |(_, path)| path);
    path.split('"').next().unwrap().to_owned()
}

#[test]
fn every_digit_is_kept_and_the_name_stays_a_name() {
    let huge = "9".repeat(400);
    let terms = [(-1, "-7"), (0, huge.as_str())];
    let b_file = format!("# b-file for <my> & \"game\"\\n1 2\n-1 -7\n0 {huge}\n");
    assert_eq!(written(&terms, Format::BFile).unwrap(), b_file);
    assert_eq!(written(&terms, Format::Csv).unwrap(), format!("n,a(n)\n-1,-7\n0,{huge}\n"));
    assert!(written(&terms, Format::Json).unwrap().contains(&format!("\"term\":{huge}}}")));
}

#[test]
fn a_b_file_skips_no_index() {
    let error = written(&[(1, "1"), (3, "1")], Format::BFile).unwrap_err();
    assert!(error.to_string().contains("n=2"), "{error}");
}

#[test]
fn a_picture_spans_its_terms() {
    let evenly = "M110.0 430.0h0M430.0 250.0h0M750.0 70.0h0";
    assert_eq!(dots(&[(0, "-5"), (1, "0"), (2, "5")]), evenly);
    let power = |exponent| format!("1{}", "0".repeat(exponent));
    assert_eq!(dots(&[(0, &format!("-{}", power(400))), (1, "0"), (2, &power(400))]), evenly);
    assert_eq!(dots(&[(0, &power(20)), (1, &power(420)), (2, &power(820))]), evenly);
    assert_eq!(dots(&[(7, "3")]), "M430.0 250.0h0");
    assert_eq!(dots(&[]), "");
}
