//! Help, completions, man pages, colour and closed pipes.

use crate::{Desk, PROGRAM, Ran};

#[test]
fn help_has_examples_and_exit_codes() {
    let desk = Desk::empty();
    for args in [&["--help"][..], &["audit", "--help"], &["submit", "-h"], &["games", "-h"]] {
        desk.run(args).gives(0, &["Examples:\n  gamecert ", "Exit codes"]);
    }
    desk.run(&["--version"]).gives(0, &[concat!("gamecert ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn completions_and_man_pages_know_the_options() {
    let desk = Desk::empty();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        desk.run(&["completions", shell]).gives(0, &["certificates", "max-size"]);
    }
    desk.run(&["man"]).gives(0, &[".TH gamecert 1", "Exit codes"]);
    desk.run(&["man", "--out", "man"]).gives(0, &[]);
    assert!(desk.text("man/gamecert-audit.1").contains(r"\-\-require"));
    assert!(desk.text("man/gamecert-submit.1").contains(r"\-\-author"));
}

#[test]
fn no_color_wins_over_forced_colour() {
    let desk = Desk::new();
    let help = |no_color| {
        let mut command = desk.command(PROGRAM);
        Ran::of(command.arg("--help").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color)).stdout
    };
    assert!(help("").contains('\u{1b}'));
    assert!(!help("1").contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let desk = Desk::new();
    desk.write("wrong.txt", "3, 4, 5");
    for (args, code) in [
        ("audit terms.txt --certificates proofs", 0),
        ("audit wrong.txt --certificates proofs --json", 1),
        ("submit proofs --author Name --out out", 0),
        ("completions bash", 0),
        ("man", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(desk.command(PROGRAM).args(args.split(' ')).stdout(writer));
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(code), ""), "{args}");
    }
}
