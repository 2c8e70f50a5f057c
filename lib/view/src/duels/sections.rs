//! From one claim of a verified section to a game.

use super::named_rules::{NamedRules, Parts};
use super::tables::{Values, members, read_heaps, rules_in_words};
use super::{boards, plan, replay, typed};
use crate::items::{ItemGame, WithGame, with_game};
use crate::strategy::Strategy;
use crate::words;
use anyhow::{Context, Result, bail};
use gamecert_check::Limits;
use gamecert_check::games::board::is_board;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claims, Section, on_deep_stack};

#[derive(Clone, Copy)]
pub struct SectionClaim<'a> {
    pub section: &'a Section,
    pub body: &'a [u8],
    /// Its place among the section's claims.
    pub place: usize,
}

/// Whether the claim with this place speaks of a typed position.
pub fn covers(section: &Section, place: usize, position: &str) -> bool {
    let sorted = |position: &str| {
        let mut members: Vec<_> = members(position).map(str::to_owned).collect();
        members.sort_unstable();
        members
    };
    match (words::start(&section.claims, place), &section.claims) {
        (Some(start), _) if is_board(&section.setup) => {
            typed::place_of(position, &[&words::start_in_words(&section.setup, start)]).is_ok()
        }
        (Some(start), _) => sorted(&start.join("+")) == sorted(position),
        (_, Claims::Table { corner }) => read_heaps(position).is_ok_and(|heaps| {
            heaps.iter().zip(corner.iter().cycle()).all(|(&heap, &most)| heap <= most.into())
        }),
        _ => true,
    }
}

/// The strategy of the claim with this place among all of a file's.
pub fn strategy(
    file: &[(Section, &[u8])],
    mut place: usize,
    position: Option<&str>,
) -> Result<Box<dyn Strategy>> {
    for (number, (section, body)) in file.iter().enumerate() {
        match place.checked_sub(words::claim_count(section)) {
            Some(later) => place = later,
            None if is_board(&section.setup) => return boards::start(file, number, place),
            None => return SectionClaim { section, body, place }.strategy(position),
        }
    }
    bail!("the file has no such claim")
}

impl SectionClaim<'_> {
    /// For a built-in game. Only a table or period looks at `position`.
    pub fn strategy(self, position: Option<&str>) -> Result<Box<dyn Strategy>> {
        if words::start(&self.section.claims, self.place).is_none() {
            return Values::of_section(self.section, self.body)?.strategy(position);
        }
        let setup = &self.section.setup;
        let game = games::build(setup)?;
        let Some(source) = game.source() else {
            return with_game(setup, self)?.context("this game has no such claims");
        };
        let graph = Graph::new(source, &Limits::default());
        let is_on_heaps = matches!(game, Game::Heaps(_));
        let notation = match is_on_heaps {
            true => "A move names a heap and what it leaves, as in 7>5 or 7>2+3.",
            false => "A move names the vertices that it leaves occupied. *n is a Nim heap.",
        };
        let rules = format!("{} {notation}", rules_in_words(setup)?);
        self.on_parts(Parts { graph, rules, is_on_heaps })
    }

    /// For the game of a rules file, against which the kernel checks the section once more.
    #[cfg(feature = "python")]
    pub fn strategy_in(self, graph: Graph, rules: String) -> Result<Box<dyn Strategy>> {
        self.on_parts(Parts { graph, rules, is_on_heaps: false })
    }

    fn on_parts(self, mut board: Parts) -> Result<Box<dyn Strategy>> {
        let lent = &mut board;
        let plan = on_deep_stack(move || {
            plan::scored(&lent.graph, &|start| lent.start(start), (self.section, self.body))
        })?;
        replay::start(board, plan, &self.section.claims, self.place)
    }
}

impl WithGame for SectionClaim<'_> {
    type Output = Box<dyn Strategy>;

    fn run<R: ItemRules>(self, game: ItemGame<R>) -> Result<Self::Output> {
        let plan = on_deep_stack(|| {
            plan::alternating(&game.rules, &|at| game.start(at), (self.section, self.body))
        })?;
        replay::start(game, plan, &self.section.claims, self.place)
    }
}
