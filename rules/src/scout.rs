//! Gets the positions that a section's other starts spell, so that it can be verified (§5).
//!
//! A section about a function may prove many starts with one memory, and cannot be followed without
//! them all. Their texts do not say which Python objects they are, and the file's functions may get
//! only objects that the file has made. So these come from two places.
//!
//! The starts of other questions come from a *scout*: a second Python that runs the terms, gets
//! unverified claims for answers, and sends a copy of each start. The prover also claims positions
//! that lie below the starts, and those are found by listing options.
//!
//! Nothing here bears on soundness. The scout's terms are dropped, a copy counts under the text that
//! it has itself, and a start that is not found leaves its section unverified.

use crate::claims::facts;
use crate::link::Link;
use crate::positions::Function;
use crate::question::Question;
use anyhow::Result;
use foldhash::{HashMap, HashSet};
use gamecert_check::kernel::Section;
use gamecert_check::kernel::graph::Graph;
use gamecert_input::k_set::KSet;
use std::process::Stdio;
use std::slice;
use std::time::{Duration, Instant};

/// A search for starts, and how much it may do in vain.
struct Effort {
    /// Terms in a row that bring nothing.
    terms: u64,
    /// The time for these, if they are not the run's own and so may never end.
    time: Option<Duration>,
    /// Parts whose options are listed, for each position and reply that the section counts.
    parts: u64,
}

/// Nearly always the run's own next terms have the starts, and the rest lie close below them.
const USUAL: Effort = Effort { terms: 8, time: None, parts: 2 };
const UTMOST: Effort = Effort { terms: 10_000, time: Some(Duration::from_secs(5)), parts: 100 };

/// The answers that some claims give, verified or not, and whether they are from the section's file.
pub type Guess<'a> = dyn FnMut(&Question) -> Option<(Vec<i64>, bool)> + 'a;

#[derive(Default)]
pub struct Scout {
    python: Option<Link>,
    /// By the signature of a function and the text of a part.
    copies: HashMap<String, HashMap<String, String>>,
    /// The terms that it has run, each under the file that it was run for.
    done: HashMap<u64, usize>,
    /// The files for which it has made the utmost effort in vain.
    exhausted: HashSet<usize>,
}

/// A section, where it comes from, and the question that needs it.
pub struct Need<'a> {
    pub section: &'a Section,
    pub file: usize,
    /// The term that its label names.
    pub first_term: u64,
    /// The least term that a label in its file names.
    pub first_in_file: u64,
    pub asking_term: u64,
    pub function: &'a Function,
    pub graph: &'a Graph,
}

impl Scout {
    /// Makes as many of the section's starts known to the graph as can be found.
    pub fn supply(&mut self, need: &Need, guess: &mut Guess) {
        let starts = facts(&need.section.claims).into_iter().flat_map(|(start, _)| start);
        let mut missing: Vec<_> = starts.filter(|text| need.lacks(text)).collect();
        if missing.is_empty() {
            return;
        }
        let own = need.function.link.terms().get().cloned().unwrap_or_default();
        let next = own.within(&KSet::range(need.asking_term, u64::MAX));
        self.run_terms(need, &mut missing, &next, &USUAL, guess);
        need.explore(&mut missing, &USUAL);
        if !missing.is_empty() && !self.exhausted.contains(&need.file) {
            // Another file's claims may have led a term to other questions.
            self.done.retain(|_, file| *file == need.file);
            // A file gets one effort in vain, so that must serve its earlier sections too.
            let earlier = KSet::range(need.first_in_file, need.first_term);
            for ks in [KSet::range(need.first_term, i64::MAX as u64), own, earlier] {
                self.run_terms(need, &mut missing, &ks, &UTMOST, guess);
            }
            // A search that succeeds stops early, and the file's next section may need later terms.
            if !missing.is_empty() {
                self.exhausted.insert(need.file);
            }
        }
        need.explore(&mut missing, &UTMOST);
    }

    fn run_terms(
        &mut self,
        need: &Need,
        missing: &mut Vec<&String>,
        ks: &KSet,
        effort: &Effort,
        guess: &mut Guess,
    ) {
        let signature = &*need.function.signature;
        let (mut fruitless, mut wasted) = (0, Duration::ZERO);
        let mut found = 0;
        for k in ks.iter() {
            let copies = self.copies.get(signature);
            let is_found = |text: &&&String| copies.is_some_and(|all| all.contains_key(**text));
            found += missing[found..].iter().take_while(is_found).count();
            if found == missing.len() || fruitless > effort.terms || need.function.link.is_late() {
                break;
            }
            if self.done.contains_key(&k) {
                continue;
            }
            self.done.insert(k, need.file);
            let time = effort.time.map(|time| time.saturating_sub(wasted));
            let Ok(ran) = self.run_term(need, k, time, guess) else {
                self.python = None;
                break;
            };
            // The section's terms may lie far behind its label, after those of other files.
            let is_on_the_way = ran.uses_file || effort.time.is_some();
            (fruitless, wasted) = match ran.has_new_starts && !ran.was_refused && is_on_the_way {
                true => (0, Duration::ZERO),
                false => (fruitless + 1, wasted + ran.time),
            };
        }
        let copies = self.copies.get(signature);
        let copies: Vec<_> = missing.iter().filter_map(|&text| copies?.get(text)).collect();
        if !copies.is_empty() {
            let _ = need.function.adopt(&copies);
            missing.retain(|text| need.lacks(text));
        }
    }

    fn run_term(
        &mut self,
        need: &Need,
        k: u64,
        time: Option<Duration>,
        guess: &mut Guess,
    ) -> Result<Ran> {
        let link = match (&self.python, need.function.link.program()) {
            (Some(link), _) => link.clone(),
            (None, Some(program)) => self.python.insert(program.load(Stdio::null())?.link).clone(),
            (None, None) => anyhow::bail!("a notebook has no terms"),
        };
        let began = Instant::now();
        link.set_deadline(time.map(|time| began + time));
        link.send(&format!("scout\t{k}\t{k}"))?;
        let mut ran = Ran::default();
        for asked in 0.. {
            let mut head = link.receive()?;
            if let Some(made) = head.strip_prefix("made\t") {
                ran.has_new_starts |= self.keep(made);
                head = link.receive()?;
            }
            let Some(fields) = head.strip_prefix("ask\t") else { break };
            if ran.was_refused {
                // The file has caught the refusal, and might ask for ever.
                self.python = None;
                break;
            }
            match guess(&Question::read(fields, &link, (k, asked))?) {
                Some((values, uses_file)) => {
                    ran.uses_file |= uses_file;
                    link.answer(&values, &[])?;
                }
                None => {
                    ran.was_refused = true;
                    link.send("refused\t")?;
                }
            }
        }
        link.set_deadline(None);
        Ok(Ran { time: began.elapsed(), ..ran })
    }

    /// Whether a part is new.
    fn keep(&mut self, made: &str) -> bool {
        let mut lines = made.split('\n');
        let copies = self.copies.entry(lines.next().unwrap_or_default().to_owned()).or_default();
        let known = copies.len();
        let pairs = lines.filter_map(|line| line.split_once('\t'));
        copies.extend(pairs.map(|(text, copy)| (text.to_owned(), copy.to_owned())));
        copies.len() > known
    }
}

#[derive(Default)]
struct Ran {
    has_new_starts: bool,
    was_refused: bool,
    time: Duration,
    uses_file: bool,
}

impl Need<'_> {
    fn lacks(&self, text: &String) -> bool {
        self.graph.start(slice::from_ref(text)).is_err()
    }

    fn explore(&self, missing: &mut Vec<&String>, effort: &Effort) {
        let size = self.section.positions.saturating_add(self.section.replies);
        let most = size.saturating_add(100).saturating_mul(effort.parts);
        while let Some(text) = missing.last() {
            if !self.lacks(text) {
                missing.pop();
            } else if !self.function.explore(most).unwrap_or(false) {
                missing.retain(|text| self.lacks(text));
                break;
            }
        }
    }
}
