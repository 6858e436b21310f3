//! Runs and groups, for tiles and animal cards alike.

use crate::{Suit, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// Consecutive numbers of one suit, from `low`.
    Run { suit: Suit, low: u8 },
    /// One number in different suits.
    Group { number: u8 },
}

/// How a legal set counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub kind: SetKind,
    pub points: u32,
    /// False for a run whose tiles have to be put in order first.
    pub as_laid: bool,
}

/// Reads tiles as a set of a game whose numbers go up to `top`; None if no order of them is legal.
///
/// A reading that is legal as laid goes before any other, and then the higher value counts.
pub fn read_set(tiles: &[Tile], top: u8) -> Option<Reading> {
    let size = u8::try_from(tiles.len()).ok().filter(|size| (3..=top).contains(size))?;
    let (mut suits, mut numbers, mut numbered) = (0_u16, 0_u16, 0);
    for tile in tiles.iter().filter(|tile| !tile.is_joker()) {
        let (suit, number) = tile.face().filter(|&(_, number)| number <= top)?;
        suits |= 1 << suit as u8;
        numbers |= 1 << number;
        numbered += 1;
    }
    let group = (size <= 4 && numbers.count_ones() == 1 && suits.count_ones() == numbered).then(|| {
        let number = numbers.trailing_zeros();
        Reading { kind: SetKind::Group { number: number as u8 }, points: number * u32::from(size), as_laid: true }
    });
    let run = if suits.count_ones() == 1 && numbers.count_ones() == numbered { read_run(tiles, top) } else { None };
    [run, group].into_iter().flatten().max_by_key(|reading| (reading.as_laid, reading.points))
}

/// `tiles` are 3 to `top` jokers and different numbers of one suit.
fn read_run(tiles: &[Tile], top: u8) -> Option<Reading> {
    let size = tiles.len() as u8;
    let faces = || (0_u8..).zip(tiles).filter_map(|(place, tile)| Some((place, tile.face()?)));
    let numbers = || faces().map(|(_, (_, number))| number);
    let highest_low = numbers().min()?.min(top - size + 1);
    if numbers().max()? >= highest_low + size {
        return None;
    }
    let (place, (suit, number)) = faces().next()?;
    let low_as_laid = number
        .checked_sub(place)
        .filter(|&low| (1..=highest_low).contains(&low) && faces().all(|(place, (_, number))| number == low + place));
    let low = low_as_laid.unwrap_or(highest_low);
    let points = (low..low + size).map(u32::from).sum();
    Some(Reading { kind: SetKind::Run { suit, low }, points, as_laid: low_as_laid.is_some() })
}

/// A set as it lies on the table: as laid if that is legal, else as its highest run. None if it is no set.
pub fn arranged(tiles: &[Tile], top: u8) -> Option<Vec<Tile>> {
    Some(match read_set(tiles, top)? {
        Reading { kind: SetKind::Run { suit, low }, as_laid: false, .. } => (low..)
            .take(tiles.len())
            .map(|number| Tile::new(suit, number).filter(|tile| tiles.contains(tile)).unwrap_or(Tile::JOKER))
            .collect(),
        _ => tiles.to_vec(),
    })
}
