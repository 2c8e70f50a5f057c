//! Tables with further columns, titles, or winners in place of terms.

use crate::{all_are_refused, all_give_five_terms, read};
use gamecert_oeis::claims::Stated;

#[test]
fn further_columns_hide_no_row() {
    all_give_five_terms(
        "table",
        &[
            "n,a(n),note\n1,3,\"wins, easily\"\n2,4,a; b\n3,6,\"see #4\"\n4,7, \"x, y\"\n5,8,a|b",
            "n;note;a(n)\n1;\"a; b\";3\n2;1,5;4\n3;;6\n4;\"\"\"x\"\"\";7\n5;5\" disk;8",
            "winner,n,a(n)\nfirst,1,3\n,2,4\nN,3,6\nN,4,7\n(first),5,8",
            "note\tn\ta(n)\tseconds\n\t1\t3\t2\n\t2\t4\t3\nslow\t3\t6\t9\n\t4\t7\n\t5\t8",
            "n,a(n),note\n1,3,\"two\n# lines\n9,9\"\n2,4\n3,6\n4,7\n5,8",
            "n,a(n)\n1,3\n2,4\n3,6 # so, \"slow\n4,7\n5,8 # here\"",
            ",,n,k,seconds\n,,1,3,0.1\n,,2,4,0.1\n,,3,6,0.2\n,,4,7,1\n,,5,8,2",
        ],
    );
    all_are_refused(&[
        ("n,a(n),note\n1,3,\"open\n2,4,x\n3,5,x", 2, "not closed"),
        ("n,a(n)\n1,3\n2,\"4", 3, "not closed"),
        ("n,a(n)\n1,3\n2,\"4\"1", 3, "within a number"),
        ("n,a(n),note\n1,3,a,b", 2, "extra field"),
        ("n,a(n),note\n1,\"3,5\",a", 2, "not an integer"),
    ]);
}

#[test]
fn a_title_above_a_header_may_hold_a_year() {
    let titles = ["2024 results", "Results 2024", "Run of Jan 5, 2024,,", "2024", "2024-01-05"];
    for title in titles {
        for header in ["n,a(n)", "n,k", "Index,Term"] {
            all_give_five_terms("table", &[&format!("{title}\n{header}\n1,3\n2,4\n3,6\n4,7\n5,8")]);
        }
        all_give_five_terms("list of terms", &[&format!("{title}\na(n)\n3\n4\n6\n7\n8")]);
    }
    all_are_refused(&[
        ("1,5\nn,a(n)\n2,4\n3,6", 1, "not understood"),
        ("9,2024\nn,a(n)\n1,3", 1, "not understood"),
        ("2024 results\n3, 4, 6", 1, "not an integer"),
    ]);
}

#[test]
fn winners() {
    let rows = |text: &str| match read(text).unwrap_or_else(|it| panic!("{text}: {it}")).stated {
        Stated::Winners(rows) => Vec::from_iter(rows.iter().map(|row| (row.k, row.is_listed))),
        Stated::Terms(terms) => panic!("{text}: {terms:?}"),
    };
    for text in [
        "k,winner\n2,second\n3,first\n9,second",
        "k,winner\n2,2\n3,1\n9,2",
        "Winner;k;seconds\nP;2;0\nN;3;0\nP;9;1",
        "n,result\n2,Second player\n3,First player\n9,Second player",
        "2 second\n3 first\n9 second",
        "k      2 3 9\nwinner P2 P1 P2",
    ] {
        assert_eq!(rows(text), [(2, false), (3, true), (9, false)], "{text}");
    }
    // This one lists the wins of the second player.
    assert_eq!(rows("# A393927\nk,winner\n2,first\n3,second"), [(2, false), (3, true)]);
    all_are_refused(&[
        ("k,winner\n2,0\n3,1", 2, "no winner"),
        ("k,winner\n2,Bob", 2, "no winner"),
        ("k,winner\n2,second\n3,", 3, "missing field"),
        ("k,winner\n0,second", 2, "begins at k=1"),
        ("# A002187\nk,winner\n1,first", 3, "no list of wins"),
    ]);
}
