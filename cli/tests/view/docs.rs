//! The sessions in docs/viewing.md, where `...` stands for any lines.

use crate::writer::{Shape, write};
use crate::{Ran, command};
use std::fs;

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn the_sessions_of_the_manual_run_as_shown() {
    let folder = tempfile::tempdir().unwrap();
    let (certificates, input) =
        (folder.path().join("certificates/A361457"), folder.path().join("in"));
    fs::create_dir_all(&certificates).unwrap();
    write(&certificates.join("k009.gcert"), 9, Shape::Winner);

    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/viewing.md")).unwrap();
    let sessions: Vec<_> = page.split("```console\n$ gamecert ").skip(1).collect();
    assert_eq!(sessions.len(), page.matches("$ ").count());
    for session in sessions {
        let mut lines = session.lines().take_while(|&line| line != "```");
        let args: Vec<_> = lines.next().unwrap().split(' ').collect();
        let mut typed = String::new();
        let untype =
            |line: &'_ str| line.strip_prefix("Your move: ").map(|text| format!("{text}\n"));
        let shown: Vec<_> = (lines.inspect(|line| typed.extend(untype(line))))
            .map(|line| if untype(line).is_some() { "Your move:" } else { line })
            .collect();
        fs::write(&input, typed).unwrap();
        let output = command(folder.path(), &args).stdin(fs::File::open(&input).unwrap()).output();
        let printed = Ran::from(output.unwrap()).expect(0, &[]).out;
        assert!(matches(&shown, &printed.lines().collect::<Vec<_>>()), "{args:?}:\n{printed}");
    }
    assert!(folder.path().join("report.html").is_file());
}
