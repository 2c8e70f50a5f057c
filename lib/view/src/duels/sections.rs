//! From one claim of a verified section to a game.

use super::boards::{Board, Parts};
use super::plan::{self, PlanOf};
use super::replay;
use super::tables::{Values, members, read_heaps, rules_in_words};
use crate::items::{ItemGame, WithGame, with_game};
use crate::strategy::Strategy;
use anyhow::{Context, Result};
use gamecert_check::Limits;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::force::Win;
use gamecert_check::kernel::graph::{Bound, Graph};
use gamecert_check::kernel::{self, Claims, Failure, Section, Start, on_deep_stack};

#[derive(Clone, Copy)]
pub struct SectionClaim<'a> {
    pub section: &'a Section,
    pub body: &'a [u8],
    /// Its place among the section's claims.
    pub place: usize,
}

impl<'a> SectionClaim<'a> {
    pub fn all_of(section: &'a Section, body: &'a [u8]) -> impl Iterator<Item = Self> {
        let count = match &section.claims {
            Claims::Values(values) => values.len(),
            Claims::Wins { starts, .. } => starts.len(),
            Claims::Bound { starts, .. } => starts.len(),
            Claims::Table { .. } | Claims::Period { .. } => 1,
        };
        (0..count).map(move |place| Self { section, body, place })
    }

    /// `None` for a table or period.
    fn start(self) -> Option<&'a Start> {
        match &self.section.claims {
            Claims::Values(values) => Some(&values[self.place].0),
            Claims::Wins { starts, .. } => Some(&starts[self.place].0),
            Claims::Bound { starts, .. } => Some(&starts[self.place]),
            Claims::Table { .. } | Claims::Period { .. } => None,
        }
    }

    /// Whether it speaks of a typed position of a built-in game.
    pub fn covers(self, position: &str) -> bool {
        let sorted = |position: &str| {
            let mut members: Vec<_> = members(position).map(str::to_owned).collect();
            members.sort_unstable();
            members
        };
        match (self.start(), &self.section.claims) {
            (Some(start), _) => sorted(&start.join("+")) == sorted(position),
            (_, Claims::Table { corner }) => read_heaps(position).is_ok_and(|heaps| {
                heaps.iter().zip(corner.iter().cycle()).all(|(&heap, &most)| heap <= most.into())
            }),
            _ => true,
        }
    }

    /// For a built-in game. Only a table or period looks at `position`.
    pub fn strategy(self, position: Option<&str>) -> Result<Box<dyn Strategy>> {
        if self.start().is_none() {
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
        let plan = on_deep_stack(move || match self.section.claims {
            Claims::Bound { at_least, score, ref starts } => {
                let goal = Bound { graph: &lent.graph, at_least, score };
                let starts = starts.iter().map(|start| (start, false));
                plan::forcing(&*lent, &goal, starts, (self.section, self.body))
            }
            _ => self.alternating_plan(&*lent),
        })?;
        replay::start(board, plan, &self.section.claims, self.place)
    }

    fn alternating_plan<B: Board>(self, board: &B) -> kernel::Result<PlanOf<B>> {
        let proof = (self.section, self.body);
        match self.section.claims {
            Claims::Values(ref values) => plan::values(board, values, proof),
            Claims::Wins { misere, endless, ref starts } => {
                let starts = starts.iter().map(|(start, first)| (start, *first));
                plan::forcing(board, &Win { misere, endless }, starts, proof)
            }
            _ => Err(Failure::rejected("this game has no claims of this kind")),
        }
    }
}

impl WithGame for SectionClaim<'_> {
    type Output = Box<dyn Strategy>;

    fn run<R: ItemRules>(self, game: ItemGame<R>) -> Result<Self::Output> {
        let plan = on_deep_stack(|| self.alternating_plan(&game))?;
        replay::start(game, plan, &self.section.claims, self.place)
    }
}
