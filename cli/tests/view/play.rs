use crate::explain::folder_with;
use crate::session::{Session, after};
use crate::writer::Shape;
use crate::{Ran, command};
use std::io::Write;
use std::process::Stdio;

#[test]
fn illegal_input_is_explained_and_asked_again() {
    let folder = folder_with(18, Shape::Winner);
    let (mut session, greeting) = Session::start(&folder.path().join("a.gcert"));
    assert!(greeting.contains("You move first."), "{greeting}");
    for (typed, why) in [
        (&b"1+2"[..], "1+2 is 3, not 18"),
        (b"9 9", "9 is there only once"),
        (b"18", "there is no 18 in this game"),
        (b"0 1 17", "there is no 0 in this game"),
        (b"99999999999 1", "there is no 99999999999 in this game"),
        (b"1 2 3 12", "a move takes two or three numbers, not 4"),
        (b"+", "a move takes two or three numbers, not 0"),
        (b"-1 19", "\"-1\" is not a number"),
        (b"1.0 17", "\"1.0\" is not a number"),
        (b"\x1b[2J", "\"\\u{1b}\" is not a number"),
        (b"\x80", "is not a number"),
        (b"undo", "You have made no move yet"),
    ] {
        let said = session.say(typed);
        assert!(said.contains(why) && said.ends_with("Your move:\n"), "{said}");
    }
    assert!(session.say("1+17").contains("The certificate replies"));
    assert!(session.say("1+17").contains("1 is already gone"));
    assert!(session.say("QUIT").contains("unfinished"));
    session.end().expect(0, &[]);
}

#[test]
fn a_move_may_be_typed_in_many_ways_and_taken_back() {
    let folder = folder_with(18, Shape::Winner);
    let (mut session, greeting) = Session::start(&folder.path().join("a.gcert"));
    let expected = session.say("2+3+13");
    for typed in ["13 3 2", " {2, 3, 13}\r", "\u{feff}2,3,13", "2\t+ 3 +\u{a0}13"] {
        assert_eq!(after(&session.say("undo"), "Left: "), after(&greeting, "Left: "));
        assert_eq!(session.say(typed), expected);
    }
    session.say("undo");
    assert!(session.say("moves").starts_with("Legal moves: 1+2+15, 1+3+14, "));
    assert_eq!(session.say(""), "Your move:\n");
    session.end().expect(0, &[]);
}

#[test]
fn a_part_is_loaded_only_when_play_reaches_it() {
    let folder = folder_with(22, Shape::Parts);
    let root = folder.path().join("a.gcert");
    let sessions = ["1+2+19", "1+3+18"].map(|first| (first, Session::start(&root).0));
    // Only the parts behind 1+2+19 stay as they were verified.
    for entry in std::fs::read_dir(folder.path().join("a.parts")).unwrap().map(Result::unwrap) {
        if !entry.file_name().to_str().unwrap().starts_with("0-") {
            std::fs::copy(&root, entry.path()).unwrap();
        }
    }
    let [kept, changed] = sessions.map(|(first, mut session)| {
        assert!(session.say(first).contains("The certificate replies"));
        let moves = session.say("moves");
        session.say(after(&moves, "moves: ").unwrap().split(',').next().unwrap());
        session.end()
    });
    kept.expect(0, &[]);
    changed.expect(2, &["cannot load", "it has changed since it was verified"]);
}

#[test]
fn endless_input_ends_with_the_reader_or_at_the_limit() {
    let folder = folder_with(18, Shape::Winner);
    for (input, is_read, code, error) in
        [("moves\n", false, 0, ""), ("1", true, 2, "error: a line of input has over 4096 bytes\n")]
    {
        let mut play = command(folder.path(), &["play", "a.gcert"]);
        play.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = play.spawn().unwrap();
        child.stdout.take_if(|_| !is_read);
        while child.stdin.as_ref().unwrap().write_all(input.as_bytes()).is_ok() {}
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).expect(code, &[]).err, error);
    }
}
