//! The best play in a classic position.

use meldroom_rules::{Board, Options, Position, Table, Tile, Tiles, Variant};

use crate::exact::{Solver, Task};
use crate::tidy;

/// A classic play. If nothing is laid, the table is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// From the rack, sorted.
    pub laid: Vec<Tile>,
    pub table: Table,
}

impl Play {
    pub(crate) fn between(old: &[Vec<Tile>], new: Table) -> Self {
        let laid = Tiles::of_sets(&new).without(&Tiles::of_sets(old)).to_vec();
        Self { table: if laid.is_empty() { old.to_vec() } else { new }, laid }
    }
}

/// A play that lays the most rack tiles, in whatever sets the search meets first. Before the player has opened, it is
/// the opening alone. Nothing is laid in a position that no game can reach.
pub fn solve(options: &Options, opened: bool, table: &[Vec<Tile>], rack: &[Tile]) -> Play {
    let rack: Tiles = rack.iter().collect();
    let mut solver = Solver::default();
    let new = if !is_possible(options, table, &rack) {
        None
    } else if opened {
        solver.solve(&task(options, table, &rack)).map(|layout| layout.sets)
    } else {
        Some([table.to_vec(), solver.open(options, &rack)].concat())
    };
    Play::between(table, new.unwrap_or_default())
}

/// A play that lays as many tiles as [`solve`]'s, and that a person can follow: it breaks as few of the table's sets
/// as it can, and the others keep their places.
pub fn best_play(options: &Options, opened: bool, table: &Table, rack: &[Tile]) -> Play {
    let play = solve(options, opened, table, rack);
    if opened { tidy::tidied(table, &rack.iter().collect(), play) } else { play }
}

/// What a player who has opened may do.
pub(crate) fn task(options: &Options, table: &[Vec<Tile>], rack: &Tiles) -> Task {
    if options.manipulation { Task::rearranging(table, rack) } else { Task::adding(table, rack) }
}

/// The search's counters are sized for one box, and it relies on the table being legal.
fn is_possible(options: &Options, table: &[Vec<Tile>], rack: &Tiles) -> bool {
    let options = Options { box_size: meldroom_rules::BoxSize::Large, ..*options };
    let (variant, board, rack) = (Variant::Classic, &Board::new(), rack.clone());
    Position { variant, options, table, board, rack, opened: true, second_action: false }.validate().is_ok()
}
