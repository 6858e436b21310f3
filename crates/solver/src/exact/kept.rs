//! Sets that must stay whole. They may grow, and their jokers may come to stand for other tiles.

use meldroom_rules::Tile;

use super::task::{Task, face, tile};

/// One way for a kept set to end up.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Run {
        colour: usize,
        run: KeptRun,
    },
    /// `room` is the colour and number that may join it.
    Group {
        room: Option<(usize, u8)>,
    },
}

/// The shapes worth trying for a kept set: one, unless a joker leaves its kind or its missing colour open.
pub fn shapes(set: &[Tile], task: &Task) -> Vec<Shape> {
    let faces = || set.iter().filter_map(|&tile| face(tile));
    let Some((colour, number)) = faces().next() else { return vec![] };
    let mut shapes = vec![];
    if set.len() <= 4 && faces().all(|(_, other)| other == number) {
        let fits = |colour: &usize| !set.contains(&tile(*colour, number)) && task.count(tile(*colour, number)) > 0;
        let missing = (0..4).filter(|_| set.len() < 4).filter(fits);
        shapes.extend(missing.map(|colour| Shape::Group { room: Some((colour, number)) }));
        if shapes.is_empty() {
            shapes.push(Shape::Group { room: None });
        }
    }
    if faces().all(|(other, _)| other == colour) {
        let numbers = faces().fold(0, |numbers, (_, number)| numbers | 1 << number);
        shapes.push(Shape::Run { colour, run: KeptRun { numbers, jokers: (set.len() - faces().count()) as u8 } });
    }
    shapes
}

#[derive(Clone, Copy, Debug)]
pub struct KeptRun {
    /// A bit for each of its numbered tiles.
    numbers: u16,
    jokers: u8,
}

/// How far the sweep has got with a kept run: None before it begins and once all its own tiles are placed, else how
/// many of its jokers are still to be placed.
pub type Progress = Option<u8>;

/// What takes one number's place in a kept run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// The run does not reach this number.
    Nothing,
    OwnTile,
    OwnJoker,
    /// A loose or rack tile, or a free joker.
    Newcomer,
}

impl KeptRun {
    /// Each way to go on at this number. No two lead to the same progress.
    pub fn steps(self, number: u8, progress: Progress) -> impl Iterator<Item = (Fill, Progress)> {
        let (low, high) = (self.numbers.trailing_zeros() as u8, self.numbers.ilog2() as u8);
        let own = self.numbers & 1 << number != 0;
        // Three or more newcomers in front could be a run of their own, unless one of our jokers lies among them.
        let may_begin = number <= low && (self.jokers > 0 || number + 2 >= low);
        let jokers = progress.or(may_begin.then_some(self.jokers));
        let step = move |fill, jokers| (fill, (number < high || jokers > 0).then_some(jokers));
        [
            (progress.is_none() && number != low).then_some((Fill::Nothing, None)),
            jokers.filter(|&jokers| !own && jokers > 0).map(|jokers| step(Fill::OwnJoker, jokers - 1)),
            jokers.map(|jokers| step(if own { Fill::OwnTile } else { Fill::Newcomer }, jokers)),
        ]
        .into_iter()
        .flatten()
    }
}

/// The progress of all kept runs of one colour, three bits each. A colour's 39 tiles and 4 jokers make 14 at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeptProgress(u64);

impl KeptProgress {
    pub fn get(self, run: usize) -> Progress {
        ((self.0 >> (3 * run)) as u8 & 7).checked_sub(1)
    }

    pub fn with(self, run: usize, progress: Progress) -> Self {
        let bits = u64::from(progress.map_or(0, |jokers| jokers + 1));
        Self(self.0 & !(7 << (3 * run)) | bits << (3 * run))
    }

    pub fn is_idle(self) -> bool {
        self.0 == 0
    }
}
