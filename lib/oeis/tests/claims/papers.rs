//! Terms pasted from a paper, or from its source.

use crate::{all_are_refused, all_give_five_terms, read, stated};

#[test]
fn sentences() {
    all_give_five_terms(
        "list of terms",
        &[
            "3, 4, 6, 7, and 8.",
            "3, 4, 6, 7 and 8",
            "3, 4,\n6, 7, and\n8.",
            "The first player wins for k = 3, 4, 6, 7,\nand 8.",
            "3, 4, 6-8",
            "3\u{2013}4 and 6 to 8.",
            "3, 4, 6, 7, 8, and so on.",
            r"$3, 4, 6, 7, 8, \ldots$",
            r"$k = 3,\, 4,~6$--$8$.",
            "$3$, $4$, $6$, $7$, and $8$. % 9 is lost",
            "\\[\n  3, 4, 6, \\\\\n  7, 8, \\dots\n\\]",
            r"\(3, 4, 6, 7, 8, \cdots\)",
        ],
    );
    all_give_five_terms("list in brackets", &[r"$k \in \{3, 4, 6, 7, 8, \ldots\}$."]);
    all_give_five_terms(
        "list of indexed terms",
        &["$a(1) = 3$, $a(2) = 4$, $a(3) = 6$, $a(4) = 7$ and $a(5) = 8$."],
    );
    all_are_refused(&[
        ("3, and 4, 6", 1, "not an integer"),
        ("3, 4, and possibly 6", 1, "not an integer"),
        ("3, 4, 8-6", 1, "not an integer"),
        ("3, 4, 06-08", 1, "not an integer"),
        ("3, 4, 6-Aug", 1, "not an integer"),
        ("3, 4, 6-99999999999", 1, "limit"),
        ("# A002187\n0, 1, 1-3", 2, "not an integer"),
        (r"$3, 4, \ldots, 8$", 1, "elided"),
        (r"$3, 4, 1\,234$", 1, "not an integer"),
        (r"$3, 4, 1{,}234$", 1, "not an integer"),
        (r"$3, 4, 2^{3}$", 1, "not an integer"),
        (r"$3, 4, \sout{5}, 6$", 1, "not an integer"),
    ]);
}

#[test]
fn tables() {
    all_give_five_terms(
        "table in two rows",
        &[
            "n     1 2 3 4 5\na(n)  3 4 6 7 8",
            "n: 1, 2, 3, 4, 5\na(n): 3, 4, 6, 7, 8",
            "n,1.0,2.0,3.0,4.0,5.0\na(n),3.0,4.0,6.0,7.0,8.0",
            "k 3 4 6 7 8\nn 1 2 3 4 5",
            "Table 2. Results of 2024\n| n | 1 | 2 | 3 | 4 | 5 |\n|---|---|\n| a(n) | 3 | 4 | 6 | 7 | 8 |",
            "n,1,2,3\na(n),3,4,6\n\nn,4,5\na(n),7,8",
            "n\t1\t2\t3\t4\t5\nseconds\t0\t0\t1\t1\t2\na(n)\t3\t4\t6\t7\t8",
            "\\begin{table}[h]\n\\caption{The 5 wins}\n\\begin{tabular}{c|*{5}{c}}\n\
             $n$ & 1 & 2 & 3\n & 4 & 5 & $\\cdots$ \\\\ \\hline\n\
             $a_n$ & 3 & 4 & \\textbf{6} & 7 & 8 & $\\cdots$\n\\end{tabular}\n\\end{table}",
        ],
    );
    all_give_five_terms(
        "table",
        &["\\begin{tabular}{rr}\\toprule\n$n$ & $a(n)$ \\\\\n\\midrule\n1 & 3 \\\\ 2 & 4 \\\\\n\
           3 & 6 \\\\[2pt]\n4 & 7 \\\\\n5 & 8 \\\\\n\\vdots & \\vdots\n\\end{tabular}"],
    );
    all_are_refused(&[
        ("n,1,2\na(n),3,4\nn,4,5\na(n),7,8", 4, "index 4 stands where index 3"),
        ("n,1,2\na(n),3,4\nn,3,4", 3, "other rows"),
        ("n,1,2\na(n),3,4\n6,7", 3, "not a named row"),
        ("n,1,2\nx,3,4\ny,3,4", 1, "name the rows"),
        ("n & 1 & 2 & 3\\\\\na(n) & 3 & & 6", 2, "missing field"),
    ]);
}

#[test]
fn how_far_a_list_is_complete() {
    let through = |text| stated(&read(text).unwrap()).complete.map(|stated| stated.through);
    assert_eq!(through("# Complete through k = 9.\n3, 4, 6, 7, 8"), Some(9));
    assert_eq!(through("3, 4, 6, 7, 8 # my run, complete up to k<=9"), Some(9));
    assert_eq!(through("# not complete through k = 9\n3, 4, 6"), None);
    assert_eq!(through("# incomplete through k = 9\n3, 4, 6"), None);
    all_are_refused(&[
        ("# complete through k = 1,000\n3, 4, 6", 1, "write it as"),
        ("# complete through k = 10^6\n3, 4, 6", 1, "write it as"),
        ("# A002187\n# complete through n = 9\n0, 1, 1", 2, "ends at a(2)"),
    ]);
}
