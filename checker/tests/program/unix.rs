//! Links, pipes, devices and odd names.

use crate::*;
use std::os::unix::fs::symlink;

#[test]
fn links_are_followed_and_loops_end() {
    let folder = folder_with(&[("in/a.gcert", K5), ("out/b.gcert", K6)]);
    for (link, target) in [("in/up", "."), ("in/far", "../out"), ("out/back", "../in")] {
        symlink(target, folder.path().join(link)).unwrap();
    }
    let run = check_in(&folder, &["in"]);
    assert_eq!(run.code, 0);
    assert_eq!(run.files(), ["verified in/a.gcert", "verified in/far/b.gcert"]);
}

#[test]
fn a_broken_link_or_a_named_pipe_in_a_folder_is_an_error() {
    let folder = folder_with(&[("a.gcert", K5)]);
    symlink("nowhere", folder.path().join("b.gcert")).unwrap();
    symlink("c.gcert", folder.path().join("c.gcert")).unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("d.gcert")).status().unwrap().success());
    let run = check_in(&folder, &["."]);
    assert_eq!(run.code, 2);
    let mut files = run.files();
    files.sort();
    assert_eq!(
        files,
        ["error ./b.gcert", "error ./c.gcert", "error ./d.gcert", "verified ./a.gcert"]
    );
}

#[test]
fn a_name_cannot_forge_a_line() {
    let folder = folder_with(&[("a\nverified b.gcert", FORGED)]);
    let run = check_in(&folder, &["."]);
    assert!(run.out.starts_with("rejected ./a\\nverified b.gcert: "), "{run:?}");
}

/// Runs a shell command in which `$0` is the program.
fn shell(script: &str) -> Run {
    let args = ["-c", script, env!("CARGO_BIN_EXE_gamecert-check")];
    Run::of(Command::new("sh").args(args).current_dir(vectors()))
}

#[test]
fn endless_input_is_refused() {
    assert_eq!(check(&["/dev/zero"]).code, 1);
    let run = shell(&format!(r#"cat {K5} /dev/zero | "$0" - --max-memory 1M"#));
    assert!(run.code == 2 && run.out.contains("limit of 1048576 bytes"), "{run:?}");
}

#[test]
fn a_pipe_given_by_name_is_read_once() {
    assert_eq!(shell(&format!(r#"cat {K6} | "$0" /dev/stdin"#)).code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_declared_count_allocates_nothing() {
    // The file declares over 4 billion positions, and the process may map 1 GB.
    let file = "unjudged/positions-wrap-32-bits.gcert";
    let run = shell(&format!(r#"ulimit -v 1000000; "$0" {file} --max-memory 1T"#));
    assert!(run.code == 1 && run.out.contains("fewer positions"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_no_success() {
    let run = shell(&format!(r#""$0" {K5} > /dev/full"#));
    assert!(run.code == 2 && run.err.starts_with("error: cannot write the result"), "{run:?}");
}
