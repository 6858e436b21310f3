//! A heap of tiles in no order.

use std::fmt;

use crate::Tile;

/// A count of each tile, since twins are interchangeable. Counts stop at 0 and 255, far beyond any box.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tiles([u8; Tile::KINDS]);

impl Tiles {
    /// Every tile of these sets.
    pub fn of_sets(sets: &[Vec<Tile>]) -> Self {
        sets.iter().flatten().collect()
    }

    pub fn count(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.count(tile) > 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn insert(&mut self, tile: Tile) {
        self.0[tile.index()] = self.count(tile).saturating_add(1);
    }

    /// Takes out one copy, if there is one.
    pub fn remove(&mut self, tile: Tile) {
        self.0[tile.index()] = self.count(tile).saturating_sub(1);
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.without(self).is_empty()
    }

    /// What is left when as many of `other`'s tiles as are here have been taken out.
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }

    /// Each copy of each tile, sorted.
    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        self.kinds().flat_map(|tile| std::iter::repeat_n(tile, self.count(tile).into()))
    }

    /// One copy of each tile that is here, sorted.
    pub fn kinds(&self) -> impl Iterator<Item = Tile> {
        Tile::by_index().filter(|&tile| self.contains(tile))
    }

    pub fn to_vec(&self) -> Vec<Tile> {
        let mut tiles = Vec::with_capacity(self.len());
        tiles.extend(self.iter());
        tiles
    }
}

impl Default for Tiles {
    fn default() -> Self {
        Self([0; Tile::KINDS])
    }
}

impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        tiles.into_iter().for_each(|tile| self.insert(tile));
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut heap = Self::default();
        heap.extend(tiles);
        heap
    }
}

impl<'a> FromIterator<&'a Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = &'a Tile>>(tiles: I) -> Self {
        tiles.into_iter().copied().collect()
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
