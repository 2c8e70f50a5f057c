//! Graph files: every form gives the graph that was meant, or a refusal that says why not.

use gamecert_input::graph::{self, Form, Graph};

const PATH_FROM_0: &str = "vertices=0,1,2,3;edges=0,1/1,2/2,3";
const PATH_FROM_1: &str = "vertices=1,2,3,4;edges=1,2/2,3/3,4";

fn read(text: &str, form: Option<&str>) -> Graph {
    let graphs = graph::parse(text, "it", form.map(|name| name.parse().unwrap()));
    let mut graphs = graphs.unwrap_or_else(|fault| panic!("{text:?}: {fault:#}"));
    assert_eq!(graphs.len(), 1, "{text:?}");
    graphs.remove(0)
}

fn refusal(text: &str) -> String {
    match graph::parse(text, "it", None) {
        Ok(graphs) => panic!("{text:?}: {}", graphs[0].summary),
        Err(fault) => format!("{fault:#}"),
    }
}

#[test]
fn a_path_is_the_same_in_every_form() {
    for (text, form) in [
        ("0 1\n1 2\n2 3\n", "a list of edges"),
        ("# a path\n\n0,1,\n2;1\n#7 8\n2\t3 % the last\n3 3\n", "a list of edges"),
        ("0 1 {}\n1 2 {'weight': 2, 'tag': 'a #b'}\n2 3 {}\n", "a list of edges"),
        ("a b\nb c\nc c'\n", "a list of edges"),
        ("C# C#7\nC#7 D #note\nD \"E flat\"\n", "a list of edges"),
        ("(0, 0) (0, 1) {}\n(0, 1) (0, 2) {}\n(0,2) (0,3) {}\n", "a list of edges"),
        ("(1, 2) (1, 3)\n(1, 3) (1, 4)\n(1, 4) (1, 5)\n", "a list of edges"),
        ("0 1 0.5\n1 2 2.0\n2 3 1e-3\n", "edges with further columns"),
        ("a b 5\nb c 1\nc d 2\n", "edges with further columns"),
        ("(0, 1)\n(1, 2)\n(2, 3)\n", "bracketed pairs"),
        ("{0, 1},\n{1, 2},\n{2, 3}\n", "bracketed pairs"),
        ("[(0, 1), (1, 2), (2, 3, {'weight': 2})]", "bracketed pairs"),
        ("[\n  [0,\n 1], # the first\n  [1, 2], [2, 3]\n]\n", "bracketed pairs"),
        ("('a', 'b')\n('b', 'c')\n('c', 'd')\n", "bracketed pairs"),
        ("((0, 0), (0, 1))\n((0, 1), (0, 2))\n((0, 2), (0, 3))\n", "bracketed pairs"),
        ("Target,Source\nA,B\nC,B\nD,C\n", "edges under a heading (on line 1)"),
        (
            "Trips\nfrom;to\nNew York;Rome\nRome;Oslo\nOslo;Bonn\n",
            "edges under a heading (on line 2)",
        ),
        (",source,target,weight\n0,0,1,7\n1,1,2,\n2,2,3,9\n", "edges under a heading (on line 1)"),
        (
            "\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",1,2\n\"3\",2,3\n",
            "edges under a heading (on line 1)",
        ),
        ("left right\n0 1\nleft right\n1 2\n2 3\n", "edges under a heading (on line 1)"),
        ("0: 1\n1: 0, 2\n2 : [1, 3];\n3:\n", "adjacency lists"),
        ("1 0 2\n0\n2 3\n3\n", "adjacency lists"),
        ("0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n", "an adjacency matrix"),
        ("4\n0100\n1010\n0101\n0010\n", "an adjacency matrix"),
        (",a,b,c,d\na,0,1,0,0\nb,1,0,1,0\nc,0,1,0,1\nd,0,0,1,0\n", "an adjacency matrix"),
        (">>graph6<<Ch\n", "graph6"),
        (":Cdv\n", "sparse6"),
    ] {
        let graph = read(text, None);
        assert_eq!(graph.parameters, PATH_FROM_0, "{text:?}");
        let outline = format!("read it as {form}: 4 vertices, 3 edges");
        assert!(graph.summary.starts_with(&outline), "{text:?}: {}", graph.summary);
    }
    for text in [
        "c a path\np edge 4 3\nn 1 5\nn 2 1\ne 1 2\ne 3 2\ne 3 4\n",
        "p col 4 6\ne 1 2\ne 2 1\ne 2 3\ne 3 2\ne 3 4\ne 4 3\n",
        "c a path\np tw 4 3\n1 2\nc between\n2 3\n3 4\n",
    ] {
        assert_eq!(read(text, None).parameters, PATH_FROM_1, "{text:?}");
    }
}

#[test]
fn vertices_without_edges_are_kept() {
    for (text, parameters) in [
        ("1 2\n7\n", "vertices=1,2,7;edges=1,2"),
        ("a b\nb c\nd\n", "vertices=0,1,2,3;edges=0,1/1,2"),
        ("p tw 3 1\n1 2\n", "vertices=1,2,3;edges=1,2"),
        ("% METIS\n5 3\n3 4 5\n\n1\n1\n1\n", "vertices=1,2,3,4,5;edges=1,3/1,4/1,5"),
        // The example of McKay's description, and one whose padding could pass for a loop.
        (":Fa@x^", "vertices=0,1,2,3,4,5,6;edges=0,1/0,2/1,2/5,6"),
        (":CcJ", "vertices=0,1,2,3;edges=0,1/0,2/1,2"),
    ] {
        assert_eq!(read(text, None).parameters, parameters, "{text:?}");
    }
}

#[test]
fn a_file_with_two_readings_is_refused_with_both_and_the_flag_chooses() {
    for (text, line, choices) in [
        ("p,q\nx,y\ny,z\n", 1, [("edges", "5 vertices, 3 edges"), ("csv", "3 vertices, 2 edges")]),
        ("Star\nx y\ny z\n", 1, [("edges", "4 vertices, 2 edges"), ("csv", "3 vertices, 2 edges")]),
        ("from to\nto x\n", 1, [("edges", "3 vertices, 2 edges"), ("csv", "2 vertices, 1 edge")]),
        (
            "5 2\n0 1\n1 2\n",
            1,
            [("edges", "4 vertices, 3 edges"), ("counted", "5 vertices, 2 edges")],
        ),
        ("6\n1 2\n", 1, [("edges", "3 vertices, 1 edge"), ("counted", "6 vertices, 1 edge")]),
        (
            "3 2\n2\n1 3\n2\n",
            1,
            [("edges", "3 vertices, 2 edges"), ("metis", "3 vertices, 2 edges")],
        ),
        ("x y\n#go y\n", 2, [("edges", "2 vertices, 1 edge"), ("names", "3 vertices, 2 edges")]),
        ("x y\ny #go\n", 2, [("edges", "2 vertices, 1 edge"), ("names", "3 vertices, 2 edges")]),
        ("0 1\n0 01\n", 2, [("edges", "2 vertices, 1 edge"), ("names", "3 vertices, 2 edges")]),
        (
            "1 2 7\n2 3 9\n",
            1,
            [("weighted", "3 vertices, 2 edges"), ("lists", "5 vertices, 4 edges")],
        ),
        ("(1,2) (3,4)\n", 1, [("edges", "2 vertices, 1 edge"), ("pairs", "4 vertices, 2 edges")]),
    ] {
        let said = refusal(text);
        assert!(said.starts_with(&format!("it: line {line}: ")), "{said}");
        for (form, size) in choices {
            let summary = read(text, Some(form)).summary;
            let outline = summary.strip_prefix("read it as ").unwrap().split(';').next().unwrap();
            assert!(outline.ends_with(size), "{summary}");
            assert!(
                said.contains(&format!("--graph-format {form} it is read as {outline}")),
                "{said}"
            );
        }
    }
}

#[test]
fn mistakes_are_refused_with_the_line_and_cause() {
    for (text, cause) in [
        ("from,to\n1,2\n#N/A,3\n", "line 3: #N/A is a spreadsheet's error"),
        ("a,b\nb,#REF!\n", "line 2: #REF! is a spreadsheet's error"),
        ("a,b\nb,NA\n", "line 2: \"NA\" may not be meant"),
        ("a,b\nb,c\nTotal,2\n", "line 3: this line has a number"),
        ("ant bee\nBee cat\n", "line 2: \"bee\" and \"Bee\" may be one vertex"),
        ("x caf\u{e9}\nx cafe\u{301}\n", "may be one vertex or two"),
        ("(0, 1),red\n(1, 2),red\n", "line 1: \"red\" may not be meant"),
        ("4 0\n\n\n\n\n", "metis it is read as METIS: 4 vertices, 0 edges"),
        ("from,to,weight\n1,,5\n", "line 2: one end"),
        ("id,left,right\n1,2,3\n", "line 2: which columns"),
        ("a b\nb c\n1 2\n", "line 1: this line may be a title"),
        ("(0, 1)\n(1, 2, 3)\n", "line 2: expected a pair"),
        ("0 2\n1 {}\n2 {}\n", "line 2: expected the two vertices"),
        ("011\n001\n000\n", "line 1: no line holds an edge"),
        ("e 1 2\ne 2 3\n", "line 1: expected the two vertices"),
        ("p tw 3 2\n1 2\n", "line 1: 2 edges are declared"),
        ("Ch\nC\n", "line 2: graph6 for 4 vertices"),
        ("Al\n", "line 1: graph6 for 2 vertices cannot end"),
        (":Cdv~~~\n", "line 1: the sparse6 line"),
        (":~~~~~~~~\n", "line 1: the graph has more than 256"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn formats_that_are_not_read_are_named() {
    for (text, format) in [
        ("graph [\n node [\n id 0\n ]\n]\n", "GML"),
        ("Creator \"x\"\ngraph\n[\n]\n", "GML"),
        ("<?xml version='1.0'?>\n<graphml>\n</graphml>\n", "GraphML"),
        ("<gexf>\n</gexf>\n", "GEXF"),
        ("strict graph G {\n a -- b\n}\n", "DOT"),
        ("*Vertices 2\n*Edges\n1 2\n", "Pajek"),
        ("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", "Matrix Market"),
        ("{\n \"nodes\": [],\n \"links\": []\n}\n", "JSON"),
        ("\nGraph 1, order 2.\n  0 : 1;\n  1 : 0;\n", "showg"),
        ("p sp 2 1\na 1 2 5\n", "`p sp`"),
        ("&AO\n", "digraph6"),
    ] {
        let said = refusal(text);
        assert!(said.contains(format) && said.contains("not read"), "{said}");
    }
}

#[test]
fn each_line_of_graph6_is_a_graph() {
    let graphs = graph::parse(">>graph6<<A_\n\n:Cdv\n", "it", None).unwrap();
    let [first, second] = &graphs[..] else { panic!("two graphs") };
    assert_eq!(first.summary, "read it as graph6 (line 1): 2 vertices, 1 edge");
    assert_eq!(second.summary, "read it as sparse6 (line 3): 4 vertices, 3 edges");
    assert_eq!(second.parameters, PATH_FROM_0);
}

#[test]
fn no_text_makes_a_reader_panic() {
    let pieces: Vec<_> =
        "0|1|2|a|é| |,|\t|;|\n|\n|#|:|(|)|[|]|{}|\"|'|p tw |from,to\n|A_|~".split('|').collect();
    let mut seed = 1_usize;
    let mut next = || {
        seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        seed >> 16 & 0x7fff
    };
    let mut accepted = 0;
    for _ in 0..3000 {
        let text: String = (0..next() % 10).map(|_| pieces[next() % pieces.len()]).collect();
        for form in Form::names().map(|name| name.parse().ok()).chain([None]) {
            accepted += usize::from(graph::parse(&text, "it", form).is_ok());
        }
    }
    assert!(accepted > 300, "the texts reach the readers");
}
