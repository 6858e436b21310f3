//! The three levels of the classic game.

use std::cmp::Reverse;

use meldroom_rules::{Level, SeatView, Table, Tile, Tiles};

use crate::exact::{Cost, Goal, Solver, Task, points};
use crate::play::{self, Play, solve};
use crate::tidy::{in_old_places, tidied};

/// A player with so few tiles may go out at any turn.
const NEARLY_OUT: usize = 2;
/// With a pool that lasts no more rounds than this, the game may end blocked.
const LAST_ROUNDS: usize = 2;

/// The table to hand in, or None to lay nothing.
pub fn choose(level: Level, view: &SeatView) -> Option<Table> {
    let position = view.position();
    let (old, rack) = (position.table, &position.rack);
    let most = solve(&view.options, position.opened, old, &view.rack);
    if most.laid.is_empty() {
        return None;
    }
    let play = match level {
        Level::Hard => strategy(view, most)?,
        _ if !position.opened => most,
        Level::Medium if view.options.manipulation => small_rearrangements(old, rack, most.laid.len()),
        Level::Easy | Level::Medium => Play::between(old, in_old_places(old, added(old, rack))),
    };
    let play = if position.opened { tidied(old, &play.laid.iter().collect(), play) } else { play };
    (!play.laid.is_empty()).then_some(play.table)
}

/// The table with as many tiles as can be laid in new sets and added to the old ones.
fn added(table: &[Vec<Tile>], rack: &Tiles) -> Table {
    Solver::default().solve(&Task::adding(table, rack)).map_or_else(|| table.to_vec(), |layout| layout.sets)
}

/// Adds what can be added, then takes any two sets apart that let a further tile in, until nothing helps or `most`
/// tiles are laid.
fn small_rearrangements(old: &[Vec<Tile>], rack: &Tiles, most: usize) -> Play {
    let mut play = Play::between(old, added(old, rack));
    while play.laid.len() < most {
        let rest = rack.without(&play.laid.iter().collect());
        let Some(table) = rearrange_two(&play.table, &rest) else { break };
        play = Play::between(old, table);
    }
    play
}

fn rearrange_two(table: &[Vec<Tile>], rack: &Tiles) -> Option<Table> {
    let budget = (rack.len() as Cost).checked_sub(1)?;
    let singles = (0..table.len()).map(|set| vec![set]);
    let pairs = (0..table.len()).flat_map(|second| (0..second).map(move |first| vec![first, second]));
    singles.chain(pairs).find_map(|chosen| {
        let sets: Table = chosen.iter().map(|&set| table[set].clone()).collect();
        let layout = Solver::default().solve_within(&Task::rearranging(&sets, rack), budget)?;
        let others = (0..table.len()).filter(|set| !chosen.contains(set)).map(|set| table[set].clone());
        Some(others.chain(layout.sets).collect())
    })
}

/// Every tile laid helps the others, and every tile drawn brings the rack nearer to fitting together. So hard opens
/// with little, and then holds everything back until it can go out in one turn. When the end is near, it sheds points.
///
/// `most` is a play that lays the most tiles.
fn strategy(view: &SeatView, most: Play) -> Option<Play> {
    let position = view.position();
    match (position.opened, end_is_near(view)) {
        _ if most.laid.len() == view.rack.len() => Some(most),
        (false, false) => Some(small_opening(position.table, most, view.options.opening_points)),
        (false, true) => Some(most),
        (true, false) => None,
        (true, true) => {
            let goal = Goal::Points { joker: view.options.joker_penalty.clamp(1, 100) as Cost };
            let task = Task { goal, ..play::task(&view.options, position.table, &position.rack) };
            Some(Play::between(position.table, Solver::default().solve(&task)?.sets))
        }
    }
}

fn end_is_near(view: &SeatView) -> bool {
    let seats = &view.public.seats;
    let is_nearly_out = |seat: usize| seat != view.seat && seats[seat].tiles <= NEARLY_OUT;
    view.public.pool <= LAST_ROUNDS * seats.len() || (0..seats.len()).any(is_nearly_out)
}

/// As few of an opening's sets as reach the points, those without jokers first.
fn small_opening(old: &[Vec<Tile>], opening: Play, needed: u32) -> Play {
    let mut sets = opening.table[old.len()..].to_vec();
    sets.sort_by_key(|set| (set.contains(&Tile::JOKER), Reverse(points(set) / set.len() as u32)));
    let enough = (1..sets.len()).find(|&count| sets[..count].iter().map(|set| points(set)).sum::<u32>() >= needed);
    Play::between(old, [old, &sets[..enough.unwrap_or(sets.len())]].concat())
}
