//! One colour at a time: the states that its runs can be in, and the steps between them, made as they are needed.
//!
//! Three exchanges keep the steps few without losing an optimum. A tile extends a complete run rather than starting a
//! new one. A run takes a numbered tile before a joker, since the two could swap places. And no run starts with a
//! joker, which could as well go at its end: the sweep runs on past 13 for that.

use std::ops::Range;

use super::effect::Effect;
use super::grid::{Cell, Grid};
use super::kept::{Fill, KeptProgress};
use super::task::{Cost, IMPOSSIBLE, TOP};

/// The runs of one colour that reach up to a number, by their length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    ones: u8,
    twos: u8,
    /// Three or longer: these alone may end.
    complete: u8,
    pub kept: KeptProgress,
}

impl Runs {
    /// The jokers that the short runs are sure to need, if this is the next cell.
    fn owed(self, cell: Cell) -> u8 {
        (self.ones + self.twos).saturating_sub(cell.tiles) + self.ones.saturating_sub(cell.tiles_after)
    }
}

/// An index into [`Lanes`]: a colour, a number and the runs that reach up to it.
pub type NodeId = u32;
const NONE: NodeId = NodeId::MAX;

struct Node {
    runs: Runs,
    colour: u8,
    number: u8,
    /// The jokers that the short runs are sure to need. They were charged when that became sure.
    owed: u8,
    floor: Option<Cost>,
    steps: Option<Range<u32>>,
    /// The next node of this colour and number.
    sibling: NodeId,
}

/// What one cell's tiles do.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub effect: Effect,
    pub next: NodeId,
    /// How many places in runs are filled at this number, by tiles or free jokers.
    pub in_runs: u8,
}

pub struct Lanes<'a> {
    pub grid: &'a Grid<'a>,
    nodes: Vec<Node>,
    steps: Vec<Step>,
    /// By colour and number.
    first_nodes: [[NodeId; 15]; 4],
}

impl<'a> Lanes<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Self {
        Self { grid, nodes: Vec::with_capacity(256), steps: Vec::with_capacity(512), first_nodes: [[NONE; 15]; 4] }
    }

    pub fn start(&mut self, colour: usize) -> NodeId {
        self.node(colour as u8, 1, self.grid.cell(colour, 1), Runs::default())
    }

    pub fn runs(&self, id: NodeId) -> Runs {
        self.nodes[id as usize].runs
    }

    pub fn step(&self, index: u32) -> Step {
        self.steps[index as usize]
    }

    /// A node that can do all that this one can: its runs are all complete, and as many as could be of use. The
    /// jokers that this one has paid for in advance come with it.
    pub fn ideal(&mut self, id: NodeId) -> (NodeId, u8) {
        let Node { runs, colour, number, owed, .. } = self.nodes[id as usize];
        let ideal = Runs { ones: 0, twos: 0, complete: u8::MAX, ..runs };
        (self.node(colour, number, self.grid.cell(colour.into(), number), ideal), owed)
    }

    /// The least that this colour costs from here on with no further joker, if it gets into every group there can be.
    #[inline]
    pub fn floor(&mut self, id: NodeId) -> Cost {
        self.nodes[id as usize].floor.unwrap_or_else(|| self.find_floor(id))
    }

    fn find_floor(&mut self, id: NodeId) -> Cost {
        let number = self.nodes[id as usize].number;
        let mut floor = IMPOSSIBLE;
        for index in self.steps(id) {
            let Step { effect, next, .. } = self.step(index);
            if effect.run_jokers() == 0
                && let Some(unused) = effect.unused(self.grid.plain_groups[usize::from(number)])
            {
                let cost = Cost::from(unused) * self.grid.goal.number_cost(number);
                if cost < floor {
                    floor = floor.min(cost + self.floor(next));
                }
            }
        }
        self.nodes[id as usize].floor = Some(floor);
        floor
    }

    /// The indices of the steps that leave a node.
    #[inline]
    pub fn steps(&mut self, id: NodeId) -> Range<u32> {
        self.nodes[id as usize].steps.clone().unwrap_or_else(|| self.find_steps(id))
    }

    fn find_steps(&mut self, id: NodeId) -> Range<u32> {
        let first = self.steps.len() as u32;
        let Node { runs, colour, .. } = self.nodes[id as usize];
        let kept = Kept { progress: runs.kept, newcomers: 0, completed: 0 };
        if self.grid.kept_runs[usize::from(colour)].is_empty() {
            self.add_steps(id, kept)
        } else {
            self.add_kept_steps(id, 0, kept)
        }
        let steps = first..self.steps.len() as u32;
        self.nodes[id as usize].steps = Some(steps.clone());
        steps
    }

    /// Tries each way for the kept runs from `run` on to continue.
    fn add_kept_steps(&mut self, id: NodeId, run: usize, kept: Kept) {
        let Node { colour, number, .. } = self.nodes[id as usize];
        let Some(kept_run) = self.grid.kept_runs[usize::from(colour)].get(run) else { return self.add_steps(id, kept) };
        for (fill, progress) in kept_run.steps(number, kept.progress.get(run)) {
            let kept = Kept {
                progress: kept.progress.with(run, progress),
                newcomers: kept.newcomers + u8::from(fill == Fill::Newcomer),
                completed: kept.completed + u8::from(fill != Fill::Nothing && progress.is_none()),
            };
            self.add_kept_steps(id, run + 1, kept);
        }
    }

    #[inline(always)]
    fn add_steps(&mut self, id: NodeId, kept: Kept) {
        let Node { runs, colour, number, owed, .. } = self.nodes[id as usize];
        if number == TOP && !kept.progress.is_idle() {
            return;
        }
        let (cell, jokers) = (self.grid.cell(colour.into(), number), self.grid.jokers);
        let ahead = self.grid.cell(colour.into(), number + 1);
        let forced = runs.ones + runs.twos + kept.newcomers;
        let most = cell.tiles.max(forced + runs.complete.min(most_extended(cell, forced)));
        for in_runs in forced..most + 1 {
            let extended = runs.complete.min(in_runs - forced);
            let complete = runs.twos + extended + kept.completed;
            let next = Runs { ones: in_runs - forced - extended, twos: runs.ones, complete, kept: kept.progress };
            let needed = in_runs.saturating_sub(cell.tiles) + next.owed(ahead);
            if needed > jokers {
                break;
            }
            // Leaving a tile unused that a run could take is never better than taking it.
            let may_leave = if extended < runs.complete { 0 } else { cell.optional };
            let effect = Effect::new(cell.tiles.saturating_sub(in_runs), cell.openings, may_leave, needed - owed);
            let next = self.node(colour, number + 1, ahead, next);
            self.steps.push(Step { effect, next, in_runs });
        }
    }

    #[inline(always)]
    fn node(&mut self, colour: u8, number: u8, cell: Cell, mut runs: Runs) -> NodeId {
        runs.complete = runs.complete.min(most_extended(cell, runs.ones + runs.twos));
        let first = &mut self.first_nodes[usize::from(colour)][usize::from(number)];
        let mut id = *first;
        while let Some(node) = self.nodes.get(id as usize) {
            if node.runs == runs {
                return id;
            }
            id = node.sibling;
        }
        let sibling = std::mem::replace(first, self.nodes.len() as NodeId);
        let floor = (number > TOP).then_some(0);
        self.nodes.push(Node { runs, colour, number, owed: runs.owed(cell), floor, steps: None, sibling });
        *first
    }
}

/// How many complete runs it can pay to extend: by tiles, or by a joker that bridges to a tile.
fn most_extended(cell: Cell, forced: u8) -> u8 {
    cell.tiles.saturating_sub(forced) + cell.bridges
}

/// What a colour's kept runs do at one number.
#[derive(Clone, Copy)]
struct Kept {
    progress: KeptProgress,
    newcomers: u8,
    /// Those that have placed all their own tiles now, and go on like any complete run.
    completed: u8,
}
