//! Positions, ranges and sequences.

use crate::Folder;
use gamecert_check::Winner;

#[test]
fn every_listed_example_runs_and_is_verified() {
    let folder = Folder::new();
    let listing = folder.says("games");
    let examples = listing.lines().filter_map(|line| line.strip_prefix("  example     gamecert "));
    let examples: Vec<_> = examples.filter(|example| !example.contains("A361457")).collect();
    examples.iter().for_each(|example| drop(folder.says(example)));
    assert_eq!(examples.len(), 39);
    assert!(folder.claims("out").len() > examples.len());
    for game in [
        "nim-adjoined",
        "wythoff-w",
        "wythoff-t",
        "chocolate-triangle",
        "lexicode",
        "chromatic-nim",
        "mouse",
        "rat",
        "large-rat",
    ] {
        assert!(folder.says(&format!("games {game}")).contains("reconstructed"), "{game}");
    }
}

#[test]
fn sequences_are_proved_by_number() {
    let folder = Folder::new();
    for (id, range, terms) in [
        ("A316632", "1..8", "2, 1, 1, 0, 3, 3, 2, 2"),
        ("A316533", "5..9", "1, 0, 1, 0, 1"),
        ("A344227", "0..5", "0, 1, 1, 2, 1, 3"),
        ("A393927", "2..30", "3, 7, 28"),
        ("A002187", "3,5", "2, 3"),
        ("A004481", "0..10", "0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4"),
        ("A000201", "1..6", "1, 3, 4, 6, 8, 9"),
        ("A000201", "1", "1"),
        ("A001950", "99..100", "259, 261"),
    ] {
        let said = folder.says(&format!("prove --game {} {range}", id.to_lowercase()));
        assert!(said.ends_with(&format!("{id} terms for k={range}: {terms}\n")), "{said}");
    }
    let claim = &folder.claims("out/A316632/k005.gcert")[0];
    assert_eq!((claim.game(), claim.k(), claim.grundy()), ("A316632", Some(5), Some(3)));
}

#[test]
fn grundy_values_and_positions_of_a361457_have_files_of_their_own() {
    let folder = Folder::new();
    folder.says("prove --grundy 14..16");
    let values: Vec<_> = folder.claims("out/A361457-grundy").iter().map(|c| c.grundy()).collect();
    assert_eq!(values, [Some(4), Some(1), Some(6)]);
    folder.says("prove --game sum-removal --params k=8 --position 7,1 --grundy");
    folder.says("prove --game sum-removal --params k=8 --position -");
    let claims = folder.claims("out/sum-removal");
    let claims: Vec<_> = claims.iter().map(|claim| (claim.k(), claim.grundy())).collect();
    assert_eq!(claims, [(None, Some(1)), (None, Some(0))]);
    assert!(!folder.path("out/A361457").exists());
}

#[test]
fn a_file_is_kept_only_if_it_answers_the_question() {
    let folder = Folder::new();
    let command = "prove --game cram --params rows=4 5";
    let file = "out/cram/rows4-cols5.gcert";
    let answer = || folder.claims(file).iter().map(|c| (c.winner(), c.grundy())).next().unwrap();
    folder.says(command);
    assert_eq!(answer(), (Some(Winner::First), None));
    folder.says(&format!("{command} --grundy"));
    folder.says(command);
    assert_eq!(answer(), (Some(Winner::First), Some(2)));

    folder.says("prove --game cram --params cols=04;ROWS=4");
    std::fs::copy(folder.path("out/cram/rows4-cols4.gcert"), folder.path(file)).unwrap();
    assert!(folder.says(command).starts_with("cram rows=4;cols=5: the first player wins"));
    folder.write(file, "damaged");
    folder.says(command);
    assert_eq!(answer(), (Some(Winner::First), None));
}

#[test]
fn a_file_or_part_of_a_newer_format_is_left_alone() {
    let mut newer = b"\x89GCT\r\n\x1a\n\x03\0\0\0".to_vec();
    newer.extend(blake3::hash(&newer).as_bytes());
    let star = "prove --game invariant-star --params alpha=phi --position 3,5";
    for (command, file) in [
        ("prove --game A316632 3", "out/A316632/k003.gcert"),
        (star, "out/invariant-star/alphaphi-at-3_5.parts/invariant.gcert"),
    ] {
        let folder = Folder::new();
        folder.says(command);
        folder.write(file, &newer);
        folder.refuses(command, "move it away");
        assert_eq!(std::fs::read(folder.path(file)).unwrap(), newer);
    }
}

#[test]
fn invariant_star_keeps_the_table_that_it_cites_beside_it() {
    let folder = Folder::new();
    folder.says("prove --game invariant-star --params alpha=phi --position 3,5");
    let claims = folder.claims("out/invariant-star/alphaphi-at-3_5.gcert");
    assert_eq!((claims[0].grundy(), claims[1].game(), claims.len()), (Some(0), "invariant", 2));
}

#[test]
fn mistakes_are_refused_before_anything_is_written() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("chess", "no game \"chess\""),
        ("A316533 4..6", "from 5"),
        ("A316533", "which terms"),
        ("A344227 1..17", "from 0 to 16"),
        ("A316632 3 --position 1,2", "fixes the parameters"),
        ("cram --params rows=2", "cols is missing"),
        ("cram --params rows=2;rows=3", "twice"),
        ("cram --params rows=2,cols=3", "put a ;"),
        ("cram --params rows=2;depth=3", "rows, cols"),
        ("cram --params rows=2;cols=2 3", "K has no meaning"),
        ("cram --params rows=2;cols=2 --position 4", "no item 4"),
        ("cram --params rows=2;cols=2 --position 0..1", "only games on heaps"),
        ("wythoff", "--position"),
        ("wythoff --position 1,2,3", "2 numbers"),
        ("wythoff --position -1,2", "no position"),
        ("wythoff --position 9..2,0..2", "backwards"),
        ("wythoff --position 1,2 --format csv", "for tables"),
        ("wythoff-pass --position 1,2,2", "no position"),
        ("nim --position 0..3 --format svg", "two heaps"),
        ("annihilation --params n=2;arcs=0,1/1,0", "for ever"),
    ] {
        folder.refuses(&format!("prove --game {arguments}"), cause);
    }
    assert!(!folder.path("out").exists());
}

#[test]
fn the_memory_limit_stops_a_search_and_leaves_no_file() {
    let folder = Folder::new();
    folder.refuses("prove --game wythoff --position 999999,999999", "raise --memory");
    assert_eq!(std::fs::read_dir(folder.path("out/wythoff")).unwrap().count(), 0);
}
