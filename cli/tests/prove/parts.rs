//! Proofs in parts, from one command and from separate jobs.

use crate::{Work, names};
use gamecert_check::Winner;
use gamecert_tests::naive;
use std::fs;

/// Runs every job of k, and returns what each printed.
fn run_jobs(work: &Work, k: u64, flags: &str) -> Vec<String> {
    let jobs = work.succeed(&format!("part split {k}")).stdout;
    let run = |job| work.succeed(&format!("part prove {k} {job} {flags}")).stdout.trim().to_owned();
    jobs.lines().map(run).collect()
}

#[test]
fn both_ways_agree_with_the_naive_solver() {
    let at_once = Work::new();
    let by_jobs = Work::new();
    at_once.succeed("prove 1..22 --parts");
    for k in (1..=9).chain([13, 21, 22]) {
        run_jobs(&by_jobs, k, "");
        by_jobs.succeed(&format!("part merge {k}"));
        let winner =
            if naive::first_player_wins(k as u32) { Winner::First } else { Winner::Second };
        assert_eq!(at_once.verified(k).winner(), Some(winner));
        assert_eq!(by_jobs.verified(k).winner(), Some(winner));
    }
    assert_eq!(at_once.verified(22).positions(), 1);
    assert!(names(&by_jobs.file("k022.parts")).len() > 5);
}

#[test]
fn jobs_past_the_winning_opening_are_dropped_and_a_large_part_is_split_again() {
    let work = Work::new();
    let outcomes = run_jobs(&work, 47, "--memory 24M --threads 2");
    let winning = outcomes.iter().position(|outcome| outcome == "wins").unwrap();
    assert!(outcomes[winning + 1..].iter().all(|outcome| outcome != "wins"));
    assert!(outcomes[winning + 1..].iter().any(|outcome| outcome == "dropped"));
    assert!(work.succeed("part merge 47").stdout.contains("k=47: the first player wins"));
    assert_eq!(work.verified(47).positions(), 0);

    let parts = names(&work.file("k047.parts"));
    let opening = |name: &String| name.split(['_', '-']).next().unwrap().to_owned();
    assert!(parts.len() > 10, "the winning part is in parts itself");
    assert!(parts.iter().all(|name| opening(name) == opening(&parts[0])), "refutations are gone");
}

#[test]
fn a_damaged_or_missing_part_is_named_and_made_again() {
    let work = Work::new();
    assert!(work.run("part merge 25").stderr.contains("still needs the jobs"));
    run_jobs(&work, 25, "");
    let folder = work.file("k025.parts");
    let parts = names(&folder);
    fs::write(folder.join(&parts[0]), "damaged").unwrap();
    parts[1..10].iter().for_each(|part| fs::remove_file(folder.join(part)).unwrap());

    let ran = work.run("part merge 25");
    assert!(ran.code == 2 && ran.stderr.contains("still needs the jobs"), "{}", ran.stderr);
    assert!(!work.file("k025.gcert").exists());
    for job in ran.stderr.rsplit("jobs").next().unwrap().split_whitespace() {
        work.succeed(&format!("part prove 25 {job}"));
    }
    work.succeed("part merge 25");
    assert_eq!(work.verified(25).winner(), Some(Winner::Second));

    fs::remove_file(folder.join(&names(&folder)[0])).unwrap();
    assert!(work.succeed("prove 25").stderr.contains("incomplete"));
    assert_eq!(work.verified(25).winner(), Some(Winner::Second));
}

#[test]
fn games_that_fall_into_pieces_have_parts_and_jobs_too() {
    for (game, winner) in [
        ("5 --game cram --params rows=4", "first"),
        ("4 --game cram --params rows=4", "second"),
        ("14 --game node-kayles --params graph=path", "second"),
        ("11 --game node-kayles --params graph=path", "first"),
        ("7 --game A393927", "second"),
    ] {
        let work = Work::new();
        for job in work.succeed(&format!("part split {game}")).stdout.lines() {
            work.succeed(&format!("part prove {game} {job}"));
        }
        let said = format!("the {winner} player wins");
        assert!(work.succeed(&format!("part merge {game}")).stdout.contains(&said), "{game}");
        assert!(work.succeed(&format!("prove {game} --parts --out again")).stdout.contains(winner));
        let root = work.succeed(&format!("part path {game}")).stdout;
        assert!(work.0.path().join(root.trim()).is_file());
    }
    let work = Work::new();
    work.succeed("prove --game A316632 9 --parts");
    assert!(names(&work.file("../A316632/k009.parts")).len() > 1);
    assert!(work.run("part split 9 --game A316632").stderr.contains("not Grundy values"));
}
