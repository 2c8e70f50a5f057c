//! How the file is read, and the Python that runs it.

use crate::{SPLITTING, SPLITTING_TERMS, Work, run};
use gamecert_rules::RulesFile;
use std::process::Command;

#[test]
fn a_coding_line_says_how_the_file_is_read() {
    let work = Work::new("");
    // One character of GBK, whose two bytes other encodings read as two.
    let source = b"# coding: gbk\nFIRST = 0\ndef term(n): return n * len('\xba\xda')\n";
    std::fs::write(work.path("my.py"), source).unwrap();
    assert_eq!(work.terms("0..2"), "0, 1, 2");
    let rules = RulesFile::load(&work.path("my.py")).unwrap();
    assert!(rules.source == source && rules.text.contains('黑'));

    std::fs::write(work.path("my.py"), &source[14..]).unwrap();
    let ran = work.prove("0");
    assert!(ran.code == 2 && ran.stderr.contains("SyntaxError"), "{}", ran.stderr);
}

#[test]
fn a_dict_is_read_as_neighbours_or_refused() {
    let work = Work::new(
        "
def term(n):
    cells = [(r, c) for r in range(3) for c in range(n)]
    near = lambda a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    return grundy(node_kayles({a: near(a) for a in cells}))",
    );
    assert_eq!(work.terms("1..5"), "2, 1, 1, 0, 3");
    for game in
        ["node_kayles({(1, 2): 5})", "node_kayles({(1, 2): {'w': 1}})", "removal({(1, 2): [3]})"]
    {
        let ran = Work::new(&format!("def term(n): return grundy({game})")).prove("0");
        assert!(ran.code == 2 && ran.stderr.contains("dict"), "{game}: {}", ran.stderr);
    }
}

#[test]
fn modules_from_beside_the_file_are_reported() {
    let work =
        Work::new("import json, near\ndef term(n): from deep import er; return near.A + er.B");
    std::fs::create_dir(work.path("deep")).unwrap();
    for (name, text) in [("near.py", "A = 1"), ("deep/er.py", "B = 2"), ("unused.py", "")] {
        work.write(name, text);
    }
    let rules = RulesFile::load(&work.path("my.py")).unwrap();
    let ks = gamecert_input::k_set::KSet::range(0, 0);
    rules
        .confirm(&ks, &[], &Default::default(), |_, _| std::ops::ControlFlow::Continue(()))
        .unwrap();
    assert_eq!(
        rules.siblings(),
        [("deep/er.py".into(), b"B = 2".into()), ("near.py".into(), b"A = 1".into())]
    );
}

#[test]
fn nothing_is_imported_from_the_current_folder() {
    let work = Work::new(&format!("import fractions{SPLITTING}"));
    std::fs::create_dir(work.path("here")).unwrap();
    for name in ["sitecustomize", "linecache", "json", "fractions", "gamecert"] {
        work.write(&format!("here/{name}.py"), "import os; os._exit(9)");
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
    command.args(["prove", "--rules", "../my.py", "0..12", "--format=text"]);
    let ran = run(command.current_dir(work.path("here")).env("PYTHONPATH", ":/nowhere"));
    assert_eq!(ran.stdout.trim_end(), SPLITTING_TERMS, "{}", ran.stderr);
}

#[test]
fn the_modules_beside_the_file_are_not_the_packages_own() {
    let work =
        Work::new("term = lambda n: grundy(board(lambda p, a: p - 1 if p else None, [0], n))");
    for name in ["json", "gamecert", "random", "dis", "bisect", "math"] {
        work.write(&format!("{name}.py"), "import os; os._exit(9)");
    }
    assert_eq!(work.terms("0..2"), "0, 1, 0");
}

#[test]
fn a_python_without_cpythons_collector_runs_the_file() {
    let work = Work::new(SPLITTING);
    std::fs::create_dir(work.path("site")).unwrap();
    work.write("site/sitecustomize.py", "import gc; del gc.set_threshold");
    let ran = run(work.command("0..12 --format text").env("PYTHONPATH", work.path("site")));
    assert_eq!(ran.stdout.trim_end(), SPLITTING_TERMS, "{}", ran.stderr);
}

#[test]
fn spawned_workers_find_the_files_functions_and_ask_nothing() {
    let pool = |work| {
        format!(
            "
from multiprocessing import get_context
def work(i): return {work}
def term(n):
    with get_context('spawn').Pool(1) as pool: amounts = pool.map(work, range(1, 5))
    return grundy(subtraction(amounts, n))"
        )
    };
    assert_eq!(Work::new(&pool("i * i")).terms("4"), "2");
    let ran = Work::new(&pool("grundy(octal('0.7', i))")).prove("4");
    assert!(ran.code == 2 && ran.stderr.contains("in a worker process"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn a_python_that_is_not_called_python3_is_found() {
    let work = Work::new(SPLITTING);
    let real = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    std::os::unix::fs::symlink(real.stdout.trim_end(), work.path("python")).unwrap();
    let mut command = work.command("0..12 --format text");
    let ran = run(command.env("PATH", work.path("")).env_remove("GAMECERT_PYTHON"));
    assert_eq!(ran.stdout.trim_end(), SPLITTING_TERMS, "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn the_python_of_the_programs_environment_comes_before_the_paths() {
    let work = Work::new("import sys\ndef term(n): return sys.prefix.endswith('own-environment')");
    // A hard link needs the program's file system.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let environment = folder.path().join("own-environment");
    let made = run(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&environment));
    assert_eq!(made.code, 0, "{}", made.stderr);
    let installed = environment.join("bin/gamecert");
    std::fs::hard_link(env!("CARGO_BIN_EXE_gamecert"), &installed).unwrap();
    std::os::unix::fs::symlink(&installed, work.path("link")).unwrap();

    for (program, named, term) in
        [(&installed, "", "1"), (&work.path("link"), "", "1"), (&installed, "python3", "0")]
    {
        let mut command = Command::new(program);
        command.args(["prove", "--rules", "my.py", "0", "--format", "text"]);
        let ran = run(command.current_dir(&work.0).env("GAMECERT_PYTHON", named));
        assert_eq!(ran.stdout.trim_end(), term, "{}", ran.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn python_is_held_to_the_memory_limit() {
    for fill in [
        "grundy(position(lambda p: [(p[0] + 1, 'x' * 9 ** 4 + str(a)) for a in range(9)], (0, '')))",
        "len([bytearray(b'x') * 10 ** 6 for _ in range(2000)])",
    ] {
        let work =
            Work::new(&format!("term = lambda n: {fill} if n else grundy(position(range, 3))"));
        let ran = work.prove("0..1 --memory 30M");
        assert!(ran.code == 2 && ran.stderr.contains("--memory"), "{}", ran.stderr);
        assert_eq!(work.confirmed(0, 0).0, "3");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn python_ends_with_the_program_even_inside_one_long_call() {
    use std::io::{BufRead, BufReader, Read};
    let work = Work::new("def term(n): print('begun', flush=True); return sum(range(10 ** 10))");
    let mut program = work.command("0").stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(program.stderr.take().unwrap());
    messages.read_line(&mut String::new()).unwrap();
    program.kill().unwrap();
    program.wait().unwrap();
    // The pipe closes once Python has gone too.
    let (ended, end) = std::sync::mpsc::channel();
    std::thread::spawn(move || ended.send(messages.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(end.recv_timeout(std::time::Duration::from_secs(20)), Ok(true));
}
