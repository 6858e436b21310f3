//! What may be seen of a game. These types have no place for the pool's tiles or a second rack.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Board, Event, Move, MoveKind, Options, Position, Seat, Table, Tile, Variant};

/// What everyone at the table sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    /// None after the end, and in a race.
    pub active: Option<Seat>,
    pub second_action: bool,
    /// 1 while play goes by rising seat number, else -1.
    pub direction: i8,
    /// Tiles in the pool or bank, or cards not yet called.
    pub pool: usize,
    pub seats: Vec<PublicSeat>,
    pub table: Arc<Table>,
    pub board: Board,
    pub called: Option<Tile>,
    pub last: Option<LastMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicSeat {
    pub tiles: usize,
    pub opened: bool,
    pub stars: u32,
    pub skips: bool,
}

/// The latest move, as far as everyone may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastMove {
    pub seat: Seat,
    pub kind: MoveKind,
    /// The swapped card, the surprise card or the claimed field. Never a drawn or stolen card.
    pub card: Option<Tile>,
    pub target: Option<Seat>,
    /// Each set that earned a star: its fields on a board, or its cards on a table.
    pub starred: Vec<Vec<Tile>>,
}

impl LastMove {
    pub(crate) fn of(event: &Event) -> Self {
        let (card, target) = match event.mv {
            Move::Swap { card, .. } | Move::Claim { field: card } => (Some(card), None),
            Move::Surprise { card, target } => (Some(card), target),
            Move::Play { .. } | Move::Draw | Move::Pass | Move::Place { .. } => (None, None),
        };
        Self { seat: event.seat, kind: event.mv.kind(), card, target, starred: event.starred.clone() }
    }
}

/// What one seat sees: all that a bot gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub variant: Variant,
    pub options: Options,
    pub seat: Seat,
    /// Sorted.
    pub rack: Vec<Tile>,
    pub public: PublicView,
}

impl SeatView {
    /// The position in which this seat lays tiles.
    pub fn position(&self) -> Position<'_> {
        Position {
            variant: self.variant,
            options: self.options,
            table: &self.public.table,
            board: &self.public.board,
            rack: self.rack.iter().collect(),
            opened: self.public.seats.get(self.seat).is_some_and(|seat| seat.opened),
            second_action: self.public.second_action && self.public.active == Some(self.seat),
        }
    }

    /// Drawing, or passing where drawing is not allowed.
    pub fn idle_move(&self) -> Move {
        idle_move(self.public.pool, self.public.second_action)
    }
}

pub(crate) fn idle_move(pool: usize, second_action: bool) -> Move {
    if pool == 0 || second_action { Move::Pass } else { Move::Draw }
}
