//! Finding plays on the intermediate game's table.

use meldroom_rules::{Move, Position, Table, Tile, Tiles, arranged};

use super::most_sets::{TOP, most_sets};
use crate::tidy::in_old_places;

/// One card added to one set, or one new set of three.
pub fn simple_plays(position: &Position) -> Vec<Move> {
    let mut tables = vec![];
    for (index, set) in position.table.iter().enumerate() {
        for grown in position.rack.kinds().filter_map(|card| grown(set, card)) {
            tables.push([&position.table[..index], &[grown], &position.table[index + 1..]].concat());
        }
    }
    let cards = position.rack.to_vec();
    let mut triples = vec![];
    for third in 0..cards.len() {
        for second in 0..third {
            triples.extend((0..second).filter_map(|first| arranged(&[cards[first], cards[second], cards[third]], TOP)));
        }
    }
    triples.sort();
    triples.dedup();
    tables.extend(triples.into_iter().map(|set| [position.table, &[set]].concat()));
    tables.into_iter().map(|table| Move::Play { table }).collect()
}

/// For each kind of action, a play with the most stars. Not all of them need be legal.
pub fn best_plays(position: &Position) -> Vec<Move> {
    let joker: Tiles = position.second_action.then_some(Tile::JOKER).into_iter().collect();
    let new_sets = most_sets(&joker, &position.rack.without(&joker)).map(|sets| [position.table, &sets].concat());
    let others = if position.second_action { [None, None] } else { [Some(expand(position)), split(position)] };
    [new_sets].into_iter().chain(others).flatten().map(|table| Move::Play { table }).collect()
}

fn grown(set: &[Tile], card: Tile) -> Option<Vec<Tile>> {
    arranged(&[set, &[card]].concat(), TOP)
}

/// Adds one card each to as many sets as possible.
fn expand(position: &Position) -> Table {
    /// Finds the card a set, moving earlier cards on where needed.
    fn seat(card: Tile, table: &[Vec<Tile>], added: &mut [Option<Tile>], tried: &mut [bool]) -> bool {
        (0..table.len()).any(|set| {
            let free = grown(&table[set], card).is_some()
                && !std::mem::replace(&mut tried[set], true)
                && added[set].is_none_or(|other| seat(other, table, added, tried));
            added[set] = if free { Some(card) } else { added[set] };
            free
        })
    }
    let table = position.table;
    let mut added = vec![None; table.len()];
    for card in position.rack.iter() {
        seat(card, table, &mut added, &mut vec![false; table.len()]);
    }
    let sets = table.iter().zip(added);
    sets.map(|(set, card)| card.and_then(|card| grown(set, card)).unwrap_or_else(|| set.clone())).collect()
}

/// The most sets that table and rack can make, leaving alone each old set that is not needed for that.
fn split(position: &Position) -> Option<Table> {
    let old = position.table;
    let mut best = resplit(old, &position.rack).filter(|sets| sets.len() > old.len())?;
    let (mut apart, mut whole) = (old.to_vec(), Table::new());
    for index in (0..old.len()).rev() {
        let fewer = [&apart[..index], &apart[index + 1..]].concat();
        if let Some(sets) = resplit(&fewer, &position.rack).filter(|sets| sets.len() + 1 >= best.len()) {
            whole.push(old[index].clone());
            (apart, best) = (fewer, sets);
        }
    }
    Some(in_old_places(old, [whole, best].concat()))
}

/// The most sets that hold all of these sets' cards and one from the rack at least.
fn resplit(sets: &[Vec<Tile>], rack: &Tiles) -> Option<Table> {
    let cards = Tiles::of_sets(sets);
    let most = most_sets(&cards, rack)?;
    if Tiles::of_sets(&most) != cards {
        return Some(most);
    }
    let with = |card: Tile| {
        let (mut cards, mut rack) = (cards.clone(), rack.clone());
        cards.insert(card);
        rack.remove(card);
        most_sets(&cards, &rack)
    };
    rack.kinds().filter(|card| !card.is_surprise()).filter_map(with).max_by_key(Vec::len)
}
