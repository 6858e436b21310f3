//! The beginner's game: sets on the board.

use super::holders::check_swap;
use crate::refusal::require;
use crate::{Board, Ending, Game, Laying, Move, Position, Refusal, Tile, board};

pub fn place(position: &Position, cards: &Board) -> Result<Laying, Refusal> {
    require(!cards.is_empty(), Refusal::NothingPlayed)?;
    require(position.rack.includes(&cards.values().collect()), Refusal::NotYourTiles)?;
    require(cards.iter().all(|(field, card)| card == field || card.is_joker()), Refusal::WrongField)?;
    if let Some(&field) = cards.keys().find(|field| position.board.contains_key(field)) {
        return Err(Refusal::FieldTaken { field });
    }

    let mut touched = board::sets(|field| position.board.contains_key(field) || cards.contains_key(field));
    touched.retain(|set| set.iter().any(|field| cards.contains_key(field)));
    let whole: Vec<_> = touched.iter().filter(|set| cards.keys().all(|field| set.contains(field))).collect();
    require(!whole.is_empty(), Refusal::NoSetOnBoard)?;

    if position.second_action {
        let held_a_set =
            |set: &[Tile]| set.windows(3).any(|three| three.iter().all(|f| position.board.contains_key(f)));
        let is_new = whole.iter().any(|set| !held_a_set(set));
        require(is_new && cards.values().any(|card| card.is_joker()), Refusal::JokerSetRequired)?;
    }
    let starred = touched.into_iter().map(<[Tile]>::to_vec).collect();
    Ok(Laying { mv: Move::Place { cards: cards.clone() }, starred, joker_at: None })
}

pub fn swap(position: &Position, card: Tile) -> Result<Laying, Refusal> {
    check_swap(position, card)?;
    require(position.board.get(&card) == Some(&Tile::JOKER), Refusal::NoJokerThere)?;
    Ok(Laying { mv: Move::Swap { card, set: None }, starred: vec![vec![card]], joker_at: None })
}

/// Asked before filling up, since a full board ends the game at once.
pub fn ending(game: &Game) -> Option<Ending> {
    (game.board.len() == board::FIELDS).then_some(Ending::BoardFull)
}
