//! A collection as a file: its layout, which games have which claims, and its words.

use crate::verdict;
use gamecert_check::{Failure, Limits, Verified};
use gamecert_tests::certificate::seal;
use gamecert_tests::collection::{Claims, Section, bytes, content, start};

fn verify(sections: &[Section]) -> Result<Verified, Failure> {
    gamecert_check::verify(&bytes(sections), &[], &Limits::default())
}

/// The example of the format page.
fn misere_heap() -> Section {
    let claims = Claims::Wins { misere: true, endless: false, starts: vec![(start([2]), true)] };
    Section::new("subtraction", "amounts=1", claims).proved_by(3, 1, &[])
}

fn wythoff() -> Section {
    Section::new("wythoff", "", Claims::Table { corner: vec![1, 2] }).proved_by(6, 0, &[0x76, 0])
}

#[test]
fn the_format_page_s_example_is_verified() {
    let listed = crate::examples::listings(include_str!("../../../docs/format-collections.md"));
    assert_eq!(listed, [content(&[misere_heap()])]);
    let said = "subtraction amounts=1 from (2): the first player wins in misère play";
    assert_eq!(verify(&[misere_heap()]).unwrap().to_string(), said);
}

#[test]
fn every_section_must_hold_and_none_is_a_term() {
    let all = verify(&[wythoff(), misere_heap(), wythoff(), wythoff()]).unwrap();
    assert_eq!((all.game(), all.k(), all.winner()), ("collection", None, None));
    assert_eq!((all.positions(), all.replies(), all.claims().len()), (21, 1, 4));
    assert!(all.facts().is_empty() && all.to_string().ends_with("(1,2); and 1 more"));

    let wrong = wythoff().with(|section| section.body[0] = 0x74);
    let said = verdict(verify(&[misere_heap(), wrong, wythoff()]));
    assert!(said.starts_with("rejected: section 2: the value at"), "{said}");
}

#[test]
fn the_bodies_must_fill_the_file() {
    let whole = content(&[wythoff()]);
    let said =
        |content: &[u8]| verdict(gamecert_check::verify(&seal(content), &[], &Limits::default()));
    assert_eq!(said(&[&whole[..], &[0]].concat()), "rejected: bytes follow the last section");
    assert!((0..whole.len()).all(|length| said(&whole[..length]).starts_with("rejected")));
    assert_eq!(said(&content(&[])), "rejected: the collection has no section");
}

#[test]
fn a_game_has_only_its_own_kinds_of_claim() {
    let values = || Claims::Values(vec![(start(["-"]), Some(0))]);
    let bound = || Claims::Bound { at_least: true, score: 0, starts: vec![start(["-"])] };
    let table = || Claims::Table { corner: vec![0, 0] };
    let period = || Claims::Period { from: 0, period: 1 };
    for (game, parameters, claims, says) in [
        ("cram", "rows=1;cols=1", values(), "verified"),
        ("cram", "rows=1;cols=1", bound(), "no claims of this kind"),
        ("cram", "rows=1;cols=1", table(), "no claims of this kind"),
        ("cram", "rows=1;cols=1", Claims::Values(vec![]), "the list of claims is empty"),
        ("cram", "rows=1;cols=1", Claims::Values(vec![(vec![], Some(0))]), "one list of items"),
        ("wythoff", "", values(), "no claims of this kind"),
        ("wythoff", "", period(), "no claims of this kind"),
        ("invariant-star", "alpha=phi", table(), "cites a table"),
        ("digraph", "n=1;arcs=-", period(), "no claims of this kind"),
        ("digraph", "n=1;arcs=0,1", values(), "vertices below n"),
        ("chess", "", values(), "unjudged: section 1: unknown game"),
        ("rules-file", "", values(), "unjudged: not judged: its moves come from a rules file"),
    ] {
        let said = verdict(verify(&[Section::new(game, parameters, claims)]));
        assert!(said.contains(says), "{game}: {said}");
    }
    let scored = Section::new("digraph", "n=1;arcs=-", bound()).proved_by(1, 0, &[]);
    assert_eq!(verdict(verify(&[scored])), "rejected: section 1: this game has no scores");
    let given = wythoff().with(|section| section.start = Some(vec![1, 2]));
    assert!(verdict(verify(&[given])).ends_with("may give no start"));
    let newer = Section::new("rules-file", "", values()).with(|section| section.revision = 2);
    assert!(verdict(verify(&[newer])).starts_with("unjudged: section 1"));
}

#[test]
fn misere_play_drops_dead_items_and_splits_nothing() {
    // Either move leaves the other and an item that no move removes.
    let pairs = |first| {
        let claims =
            Claims::Wins { misere: true, endless: false, starts: vec![(start(["1,2,3"]), first)] };
        Section::new("own-removal", "items=1,2,3;moves=1/2", claims)
    };
    assert_eq!(verdict(verify(&[pairs(true).proved_by(3, 1, &[0])])), "verified");
    assert!(verdict(verify(&[pairs(false).proved_by(4, 2, &[])])).ends_with("short of the goal"));

    let twice = |section: &mut Section| {
        let starts = vec![(start(["1,2,3"]), true), (start(["1,2"]), true)];
        section.claims = Claims::Wins { misere: true, endless: false, starts };
    };
    assert_eq!(verdict(verify(&[pairs(true).proved_by(3, 1, &[0]).with(twice)])), "verified");
}

#[test]
fn tokens_on_a_cycle_annihilate_or_draw() {
    let ring = |tokens: &str, first, endless| {
        let claims =
            Claims::Wins { misere: false, endless, starts: vec![(start([tokens]), first)] };
        Section::new("digraph", "n=2;arcs=0,1/1,0", claims).proved_by(2, 1, &[])
    };
    let draw = verify(&[ring("0", true, true), ring("0", false, true)]).unwrap();
    assert!(draw.to_string().ends_with("from (0): the second player can avoid losing"));
    assert_eq!(verdict(verify(&[ring("0,1", true, false)])), "verified");
    assert!(verdict(verify(&[ring("0", true, false)])).ends_with("round a cycle"));
}
