//! Games and claims in a reader's words. They are taken from a header, and so are no verdict.

use crate::shape::Shape;
use gamecert_check::games::board::is_board;
use gamecert_check::kernel::{Claim, Claims, Header, Section, Setup, Start};
use gamecert_input::wording::{joined, printable};
use serde::Serialize;

pub const LAST_MOVE_WINS: &str = "Whoever cannot move loses.";
const MAX_PARAMETERS_SHOWN: usize = 200;
const MAX_CHARACTERS_IN_TITLE: usize = 60;

/// By a game's name and how its parameters begin. `{n}` is a parameter, and `{#n}` its length.
const TITLES: &[(&str, &str, &str)] = &[
    ("sum-removal", "", "Removing numbers that sum to {k}"),
    ("divisor-removal", "", "Removing one of 2..{k} with its divisors"),
    ("node-kayles", "graph=path", "Node-Kayles on a path of {n} vertices"),
    ("node-kayles", "graph=petersen", "Node-Kayles on the Petersen graph P({n},2)"),
    ("node-kayles", "graph=grid", "Node-Kayles on the {rows} × {cols} grid"),
    ("node-kayles", "graph=queens", "Non-attacking queens on a board of {n} × {n}"),
    ("cram", "", "Cram on a board of {rows} × {cols}"),
    ("annihilation", "", "Annihilation on a digraph of {n} vertices"),
    ("own-graph", "", "Node-Kayles on a graph of {#vertices} vertices"),
    ("own-removal", "", "A removal game on {#items} items"),
    ("nim", "", "Nim"),
    ("octal", "", "The octal game {code}"),
    ("subtraction", "", "The subtraction game with the amounts {amounts}"),
    ("wythoff", "", "Wythoff's game"),
    ("rules-file", "", "A game of a rules file"),
];

/// One claim, such as `Nim, from (3,5)` and `the first player wins`.
#[derive(Serialize)]
pub struct Statement {
    pub subject: String,
    pub says: String,
}

/// How many claims a file has, and at most so many of the last in words.
pub fn last_statements(header: &Header, most: usize) -> (usize, Vec<Statement>) {
    let Header { setup, claim, .. } = header;
    let says = match claim {
        Claim::Collection(sections) => {
            let count = each_claim(sections).count();
            let last = each_claim(sections).skip(count.saturating_sub(most));
            return (count, last.map(|(section, place)| statement(section, place)).collect());
        }
        Claim::Table { corner } => table(corner),
        Claim::Value { value, .. } => winner(Some(*value)),
        Claim::Win { .. } => winner(None),
    };
    let mut subject = title(setup);
    if let Some(start) = &setup.start {
        subject += &format!(", from ({})", short(&joined(start, ",")));
    }
    if !claim.line().is_empty() {
        subject += ", later in play";
    }
    (1, vec![Statement { subject, says }])
}

/// Each claim of a collection, as its section and its place there.
pub fn each_claim(sections: &[Section]) -> impl Iterator<Item = (&Section, usize)> {
    sections.iter().flat_map(|it| (0..claim_count(it)).map(move |place| (it, place)))
}

pub fn claim_count(section: &Section) -> usize {
    match &section.claims {
        Claims::Values(values) => values.len(),
        Claims::Wins { starts, .. } => starts.len(),
        Claims::Bound { starts, .. } => starts.len(),
        Claims::Table { .. } | Claims::Period { .. } => 1,
    }
}

/// The start of the claim with this place. `None` for a table or period, or past the last.
pub fn start(claims: &Claims, place: usize) -> Option<&Start> {
    match claims {
        Claims::Values(values) => values.get(place).map(|(start, _)| start),
        Claims::Wins { starts, .. } => starts.get(place).map(|(start, _)| start),
        Claims::Bound { starts, .. } => starts.get(place),
        Claims::Table { .. } | Claims::Period { .. } => None,
    }
}

pub fn statement(Section { setup, claims, .. }: &Section, place: usize) -> Statement {
    let (start, says) = match claims {
        Claims::Values(values) => (Some(&values[place].0), winner(values[place].1)),
        Claims::Table { corner } => (None, table(corner)),
        Claims::Period { from, period } => {
            (None, format!("all values, which have period {period} from the heap {from} on"))
        }
        Claims::Wins { misere, endless, starts } => {
            let player = if starts[place].1 { "first" } else { "second" };
            let achieves = if *endless { "can avoid losing" } else { "wins" };
            let play = if *misere { " in misère play" } else { "" };
            (Some(&starts[place].0), format!("the {player} player {achieves}{play}"))
        }
        Claims::Bound { at_least, score, starts } => {
            let bound = if *at_least { "least" } else { "most" };
            (Some(&starts[place]), format!("the score is at {bound} {score}"))
        }
    };
    let from = start.map(|start| format!(", from {}", short(&start_in_words(setup, start))));
    Statement { subject: title(setup) + &from.unwrap_or_default(), says }
}

pub fn start_in_words(setup: &Setup, start: &Start) -> String {
    match Shape::of(setup) {
        Some(shape) if !start.is_empty() => joined(start.iter().map(|it| shape.show(it)), " + "),
        _ => format!("({})", printable(&start.join(" + "))),
    }
}

pub fn title(setup: &Setup) -> String {
    let Setup { game, parameters, .. } = setup;
    if is_board(setup) {
        let moves = parameters.lines().filter(|line| line.starts_with("move ")).count();
        return format!("A board of {moves} moves");
    }
    let named = parameters.split(';').filter_map(|parameter| parameter.split_once('='));
    let fits = |(name, lead, _): &&(&str, &str, &str)| name == game && parameters.starts_with(lead);
    let Some((_, _, template)) = TITLES.iter().find(fits) else {
        let named = joined(named.map(|(name, value)| format!("{name} = {value}")), ", ");
        let is_shown = (1..=MAX_CHARACTERS_IN_TITLE).contains(&named.len());
        let with = if is_shown { format!(" with {}", printable(&named)) } else { String::new() };
        return format!("The game {}{with}", short(game));
    };
    named.take(8).fold(template.to_string(), |title, (name, value)| {
        let title = title.replacen(&format!("{{{name}}}"), &short(value), 2);
        title.replacen(&format!("{{#{name}}}"), &value.split(',').count().to_string(), 1)
    })
}

/// A sentence to follow a built-in game's rules, unless there are no parameters or very many.
pub fn parameters_in_words(setup: &Setup) -> String {
    match setup.parameters.len() {
        1..=MAX_PARAMETERS_SHOWN => format!(" Here {}.", setup.parameters.replace(';', ", ")),
        _ => String::new(),
    }
}

/// A long text loses its middle, as texts of one kind differ at their ends.
pub fn abridged(text: &str, most: usize) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    if characters.len() > most {
        characters.splice(most / 3..characters.len() - 2 * most / 3, " ... ".chars());
    }
    printable(&String::from_iter(characters))
}

fn short(text: &str) -> String {
    abridged(text, MAX_CHARACTERS_IN_TITLE)
}

/// Without a value, the first player wins.
fn winner(value: Option<u32>) -> String {
    match value {
        None => "the first player wins".to_owned(),
        Some(0) => "the second player wins".to_owned(),
        Some(value) => format!("the first player wins, with Grundy value {value}"),
    }
}

fn table(corner: &[u32]) -> String {
    format!("all values up to ({})", short(&joined(corner, ",")))
}
