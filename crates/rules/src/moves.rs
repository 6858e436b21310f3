//! What a player may ask to do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::names::names;
use crate::{Refusal, Tile, Variant};

/// One action of a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    /// Hands in the whole new table.
    Play { table: Vec<Vec<Tile>> },
    /// Takes one tile from the pool.
    Draw,
    /// Ends the turn, where drawing is not allowed.
    Pass,
    /// Lays cards on the board: each field with its card.
    Place { cards: BTreeMap<Tile, Tile> },
    /// Lays the card that a joker stands for, and takes the joker. On a table, `set` is the index of its set.
    Swap {
        card: Tile,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", ts(optional))]
        set: Option<usize>,
    },
    /// Uses a surprise card. `target` is the seat to steal from.
    Surprise {
        card: Tile,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", ts(optional))]
        target: Option<usize>,
    },
    /// Points to the called card's field.
    Claim { field: Tile },
}

/// A move without its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Play,
    Draw,
    Pass,
    Place,
    Swap,
    Surprise,
    Claim,
}

names!(MoveKind, "kind of move", {
    Play => "play",
    Draw => "draw",
    Pass => "pass",
    Place => "place",
    Swap => "swap",
    Surprise => "surprise",
    Claim => "claim",
});

impl Move {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Play { .. } => MoveKind::Play,
            Self::Draw => MoveKind::Draw,
            Self::Pass => MoveKind::Pass,
            Self::Place { .. } => MoveKind::Place,
            Self::Swap { .. } => MoveKind::Swap,
            Self::Surprise { .. } => MoveKind::Surprise,
            Self::Claim { .. } => MoveKind::Claim,
        }
    }

    /// Refuses a move, tile or field that the game does not have.
    pub(crate) fn check_known(&self, variant: Variant) -> Result<(), Refusal> {
        if !variant.has_move(self.kind()) {
            return Err(Refusal::no_such_move(self.kind()));
        }
        match self {
            Self::Draw | Self::Pass => Ok(()),
            Self::Play { table } => check_tiles(variant, table.iter().flatten()),
            Self::Place { cards } => check_fields(cards.keys()).and(check_tiles(variant, cards.values())),
            Self::Swap { card, .. } => check_tiles(variant, [card]),
            Self::Surprise { card, .. } if card.is_surprise() => Ok(()),
            Self::Surprise { .. } => Err(Refusal::bad_move("that is no surprise card")),
            Self::Claim { field } => check_fields([field]),
        }
    }
}

pub(crate) fn check_tiles<'a>(variant: Variant, tiles: impl IntoIterator<Item = &'a Tile>) -> Result<(), Refusal> {
    match tiles.into_iter().find(|&&tile| !variant.has_tile(tile)) {
        Some(tile) => Err(Refusal::bad_move(format!("this game has no tile {tile}"))),
        None => Ok(()),
    }
}

fn check_fields<'a>(fields: impl IntoIterator<Item = &'a Tile>) -> Result<(), Refusal> {
    match fields.into_iter().find(|&&field| !crate::board::is_field(field)) {
        Some(field) => Err(Refusal::bad_move(format!("the board has no field {field}"))),
        None => Ok(()),
    }
}
