use crate::{Desk, PROGRAM, Ran, TERMS, repository};

/// Runs the audit step of `action.yml` as a runner would, with these inputs over the usual ones.
fn action(desk: &Desk, inputs: &[(&str, &str)]) -> Ran {
    let yaml = std::fs::read_to_string(repository().join("action.yml")).unwrap();
    let script = yaml.rsplit_once("run: ").unwrap().1;
    let usual = [
        ("claims", "terms.txt"),
        ("certificates", "proofs"),
        ("sequence", "A361457"),
        ("require", "1..20"),
        ("program", PROGRAM),
    ];
    let mut command = desk.command("bash");
    for (input, value) in usual.iter().chain(inputs) {
        let passed = format!(": ${{{{ inputs.{input} }}}}");
        let variable = yaml.lines().find_map(|line| line.trim().strip_suffix(&passed));
        command.env(variable.expect(input), value);
    }
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_ACTION_PATH", repository());
    Ran::of(command.env("GITHUB_STEP_SUMMARY", "summary.md").args(["-ec", script]))
}

#[test]
fn audits_several_files_and_globs() {
    let desk = Desk::new();
    for name in ["my terms/a b.txt", "my terms/$(touch ran).txt", "-x[1].txt"] {
        desk.write(name, TERMS);
    }
    desk.write("summary.md", "earlier\n");
    let claims = " terms.txt \n\nmy terms/*.txt\r\n-x[1].txt\n";
    action(&desk, &[("claims", claims), ("junit", "j.xml")]).gives(0, &[]);
    let summary = desk.text("summary.md");
    assert!(summary.starts_with("earlier\n") && summary.matches("**confirmed**").count() == 4);
    assert!(desk.text("j.xml").contains("tests=\"4\"") && !desk.path("ran").exists());

    desk.write("my terms/a b.txt", "1 3\n2 5");
    action(&desk, &[("claims", claims)]).gives(1, &["::error file=my terms/a b.txt,line=2"]);
    assert!(desk.text("summary.md").contains("**contradicted**"));
}

#[test]
fn fails_on_anything_but_a_confirmed_range() {
    let desk = Desk::new();
    for input in ["claims", "sequence", "require"] {
        action(&desk, &[(input, "")]).gives(2, &[&format!("'{input}' is missing")]);
    }
    action(&desk, &[("claims", "terms.txt\nb*.txt")]).gives(2, &["no file matches 'b*.txt'"]);
    action(&desk, &[("claims", "##[x]")]).gives(2, &["no file matches '## [x]'"]);
    action(&desk, &[("claims", "absent.txt")]).gives(2, &["no file matches"]);
    action(&desk, &[("require", "1..20 --prove")]).gives(2, &["--require"]);
    desk.write("short.txt", "3, 4, 6");
    action(&desk, &[("claims", "short.txt")]).gives(3, &["is required"]);
    desk.remove("proofs/k13.gcert");
    action(&desk, &[]).gives(3, &["no certificate for k=13"]);
    assert!(!desk.path("proofs/A361457").exists());
    desk.write("proofs/k13.gcert", "version https://git-lfs.github.com/spec/v1\n");
    action(&desk, &[]).gives(1, &["::error file=proofs/k13.gcert", "Git LFS pointer"]);
}

/// A stand-in for rustup records how and where it is called.
#[test]
fn builds_with_its_own_rust_whatever_the_caller_pins() {
    let desk = Desk::empty();
    desk.write("rust-toolchain.toml", "[toolchain]\nchannel = \"1.60\"\n");
    desk.write("temp/log", "");
    desk.write("bin/rustup", "#!/bin/sh\necho \"$*\" >>log");
    let script = format!(
        "chmod +x bin/*; export PATH=$PWD/bin:$PATH RUNNER_TEMP=$PWD/temp GITHUB_ACTION_PATH='{}'
         bash \"$GITHUB_ACTION_PATH/.github/action/build.sh\"",
        repository().display()
    );
    desk.shell(&script).gives(0, &[]);
    let version = env!("CARGO_PKG_RUST_VERSION");
    let log = desk.text("temp/log");
    assert!(log.contains(&format!(" {version}\nrun {version} cargo install --locked ")), "{log}");
}

#[test]
fn audits_the_sequence_of_a_rules_file() {
    let desk = Desk::with_rules(crate::rules::SUMS, "1..13");
    desk.write("terms.txt", "# complete through k = 13\n3, 4, 6, 7, 8, 10, 11, 12");
    let inputs = [("sequence", ""), ("rules", "my.py"), ("require", "1..13")];
    action(&desk, &inputs).gives(0, &["the sequence in my.py"]);
    desk.write("my.py", crate::rules::SUMS.replace("(2, 3)", "(2,)"));
    action(&desk, &inputs).gives(3, &["title=incomplete"]);
}
