use crate::{all_are_refused, all_give_five_terms, first_index, lines, read};

#[test]
fn internal_and_text_formats() {
    all_give_five_terms(
        "OEIS internal format",
        &[
            "%S A361457 3,4,6,7,8",
            "%I A361457 #3 Feb 01 2024 10:00:00\n%S A361457 3,4,\n%T A361457 6,7,\n%U A361457 8\n\
             %N A361457 A000027 without 1, 2, 5.\n%o A361457 print([1, 2, 5])\n%O A361457 1,1",
            "%I #3\n%S 3,4,6,\n7,8\n%N A000027 without 1, 2, 5.\n%t Range[9]\n%O 1,1",
            "login\nA361457\nA game.\n0\n%I #3\n%S 3,4,6,7,8\n%O 1,1\nLookup | Welcome\n\
             Last modified February 1 10:00 EST 2024.",
            "# Greetings\n\nSearch: 3,4,6\nShowing 1-2 of 2\n\n%I A000027\n%S A000027 1,2,3\n\
             %O A000027 7,2\n\n%I A361457\n%S A361457 3,4,6,7,8\n\n# Content is available",
        ],
    );
    assert_eq!(first_index(&read("%S 3,4,6\n%O 0,1").unwrap()), 0);
    all_are_refused(&[
        ("%I A000045\n%S A000045 3,4,6", 1, "A000045"),
        ("A000045\n%I\n%S 3,4,6", 1, "A000045"),
        ("%S A000045 3,4\n%S A000040 3,4", 1, "no record of A361457"),
        ("%I A361457\n%N A361457 A game.", 0, "no terms"),
        ("%I\n%S 3,4\n%I\n%S 3,5", 1, "no A-number"),
        ("%I A361457\n%S A361457 3,4\n%I A361457\n%S A361457 3,5", 3, "second record"),
        ("%S 3,4,\n%U 9", 2, "%S, %T, %U"),
        ("%S 3,4,\n%S 9", 2, "%S, %T, %U"),
        ("%S A361457 3,4,\n%T A361475 9", 2, "another A-number"),
        ("%S 3,4\n%V 3,-4", 2, "signed"),
        ("%S 3,4,\nT 9", 2, "not an integer"),
        ("%S 3,4,\n%N A game.\n9,10", 3, "no % field"),
        ("%S 3,4\n%O one", 2, "not an integer"),
    ]);
}

#[test]
fn json() {
    let own = r#"{"number": 361457, "data": "3,4,6,7,8", "comment": ["1,2,5"], "offset": "1,1"}"#;
    let other = r#"{"number": 27, "data": "1,2,3", "offset": "7,2"}"#;
    all_give_five_terms(
        "OEIS JSON",
        &[
            own,
            &format!("[\n{other},\n{own}\n]"),
            &format!(r#"{{"query": "3,4", "count": 2, "results": [{own}, {other}]}}"#),
            r#"{"number": "A361457", "data": [3, 4, 6, 7, 8], "offset": 1}"#,
        ],
    );
    let claims = read("{\n\n\"offset\": \"2,1\",\n\"data\": \"4,6\"\n}").unwrap();
    assert_eq!((first_index(&claims), lines(&claims)[1]), (2, 4));
    all_are_refused(&[
        ("null", 0, "no record"),
        ("[]", 0, "no record"),
        (r#"{"count": 0, "results": null}"#, 0, "no record"),
        (other, 1, "A000027"),
        (&format!("[{own},\n{own}]"), 2, "second record"),
        (&format!("{own}\n{own}"), 2, "malformed JSON"),
        ("{\"data\": \"3,4\",\n\n\"data\": \"3,5\"}", 3, "duplicate"),
        ("{\"number\": 361457,\n\"data\": \"3,4", 2, "malformed JSON"),
        ("{\"number\": 361457,\n\"data\": \"3,4,six\"}", 2, "not an integer"),
        (r#"{"number": 361457}"#, 1, "no data"),
    ]);
}

#[test]
fn web_pages() {
    const LINKS: &str = "(list; graph; refs; listen; history; text; internal format)";
    all_give_five_terms(
        "OEIS web page",
        &[
            "A361457 A game.\n\n3, 4, 6, 7, 8\n\nOffset\n\n1,1\n\nComments\n\n1, 2, 5 are lost.\n\
             Crossrefs\nA000027 has more.\nStatus\napproved",
            &format!(
                "login\nA361457\t\tA game.\t\t12\n3, 4, 6, 7, 8 {LINKS}\nOFFSET\t\n1,1\nEXAMPLE\n1 2"
            ),
            &format!("A361457\nA000027 without 1, 2, 5.\n0\n3, 4, 6,\n7, 8\n{LINKS}\nOFFSET 1,1"),
            &format!("A361457 A game.\n3, 4, 6, 7, 8 {LINKS}"),
            "Search: 3, 4\nA000027 Counting.\n+30\n9\n1, 2, 3\nOFFSET\n7,2\nCROSSREFS\nCf. A361457.\n\
             A361457 A game.\n+30\n0\n3, 4, 6, 7, 8\nOFFSET\n1,1",
        ],
    );
    assert_eq!(first_index(&read("A361457 A game.\n3, 4\nOFFSET\n0,1").unwrap()), 0);
    all_are_refused(&[
        ("A000045 Rabbits.\n3, 4, 6\nOFFSET\n1,1\nCROSSREFS\nCf. A361457.", 1, "A000045"),
        ("A361457 A game.\n3, 4, six,\n7, 8\nOFFSET\n1,1", 2, "not an integer"),
        ("A361457 A game.\nx3, 4, 6,\n7, 8\nOFFSET\n1,1", 2, "not a list"),
        ("A361457 A game.\n3, 4, 6\nOFFSET\n1,1\n9, 10", 5, "in no field"),
        ("A361457 A game.\n3, 4, 6\nOFFSET\n1,1\nSTATUS\napproved\n9, 10", 7, "in no field"),
    ]);
}

#[test]
fn stripped_dumps() {
    all_give_five_terms(
        "stripped dump",
        &["A361457 ,3,4,6,7,8,", "# Data\nA000027 ,1,2,\nA361457 ,3,4,6,7,8,\nA361458 ,-1,\n"],
    );
    all_are_refused(&[
        ("A000027 ,1,2,\nA000040 ,2,3,", 1, "no record of A361457"),
        ("A000027 ,1,2,\nA361457 ,3,4,6,1", 2, "cut short"),
        ("A361457 ,3,4,\n6,9,", 2, "not a line of the stripped dump"),
        ("A361457 ,3,4,\nA361457 ,3,5,", 2, "second record"),
    ]);
}
