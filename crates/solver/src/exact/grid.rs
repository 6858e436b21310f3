//! A task as the sweep reads it: a cell for each colour and number.

use meldroom_rules::Tile;

use super::kept::{KeptRun, Shape};
use super::task::{Goal, TOP, Task, tile};

/// No box has more than three copies of a tile, so no number needs more than three groups.
pub const MOST_GROUPS: u8 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// Loose and rack tiles.
    pub tiles: u8,
    /// How many of them may stay unused.
    pub optional: u8,
    /// How many kept groups have room for this tile.
    pub openings: u8,
}

#[derive(Debug)]
pub struct Grid<'a> {
    /// By colour, then by number. The cells past 13 are empty, so that looking ahead needs no special case.
    cells: [[Cell; 17]; 4],
    /// Loose and rack jokers.
    pub jokers: u8,
    pub goal: Goal,
    /// By colour.
    pub kept_runs: [Vec<KeptRun>; 4],
    /// Each with the tile that it has room for.
    pub kept_groups: Vec<(&'a [Tile], Option<Tile>)>,
}

impl<'a> Grid<'a> {
    /// `shapes` has one shape for each kept set.
    pub fn new(task: &'a Task, shapes: &[Shape]) -> Self {
        let jokers = task.count(Tile::JOKER);
        let cells = [[Cell::default(); 17]; 4];
        let mut grid = Self { cells, jokers, goal: task.goal, kept_runs: Default::default(), kept_groups: vec![] };
        for (colour, cells) in grid.cells.iter_mut().enumerate() {
            for number in 1..=TOP {
                let tile = tile(colour, number);
                cells[usize::from(number)] =
                    Cell { tiles: task.count(tile), optional: task.rack.count(tile), openings: 0 };
            }
        }
        for (set, &shape) in task.kept.iter().zip(shapes) {
            match shape {
                Shape::Run { colour, run } => grid.kept_runs[colour].push(run),
                Shape::Group { room } => {
                    grid.kept_groups.push((set, room.map(|(colour, number)| tile(colour, number))));
                    if let Some((colour, number)) = room {
                        grid.cells[colour][usize::from(number)].openings += 1;
                    }
                }
            }
        }
        grid
    }

    pub fn cell(&self, colour: usize, number: u8) -> Cell {
        self.cells[colour][usize::from(number)]
    }

    /// The most groups that this number's tiles can make without a joker.
    pub fn most_plain_groups(&self, number: u8) -> u8 {
        let fill = |groups: u8| (0..4).map(|colour| self.cell(colour, number).tiles.min(groups)).sum::<u8>();
        (1..=MOST_GROUPS).take_while(|&groups| fill(groups) >= 3 * groups).count() as u8
    }
}
