use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use meldroom_protocol::{BetterPlay, MatchId, Review, ReviewedTurn, Variant};
use meldroom_rules::Game;
use meldroom_solver::{best_play, solve};
use meldroom_store::StoredGame;

use super::matches::no_match;
use crate::error::ApiError;
use crate::extract::{Address, Path};
use crate::state::AppState;

/// A classic match's review
///
/// For every move: how many tiles it laid, how many the solver could have laid, and how.
#[utoipa::path(get, path = "/api/v1/matches/{id}/review", tag = "Matches", params(("id" = MatchId, Path)), responses(
    (status = 200, description = "The review", body = Review),
    (status = 404, description = "No finished game has this id, or it is not a classic one (`no_review`)"),
))]
pub async fn match_review(
    State(state): State<AppState>,
    address: Address,
    Path(id): Path<MatchId>,
) -> Result<Json<Review>, ApiError> {
    let stored = state.store.match_record(id).await?.ok_or_else(no_match)?;
    if stored.start.variant != Variant::Classic {
        return Err(ApiError::new(StatusCode::NOT_FOUND, "no_review", "Only a classic match has a review."));
    }
    let permit = state.limits.review(address).await?;
    let (answer, answered) = tokio::sync::oneshot::channel();
    tokio::task::spawn_blocking(move || {
        // The solver stops when the asker has gone, and the permit lasts until it has stopped.
        let turns = review(&stored).take_while(|_| !answer.is_closed()).collect();
        drop(permit);
        _ = answer.send(Review { turns });
    });
    answered.await.map(Json).map_err(ApiError::internal)
}

fn review(stored: &StoredGame) -> impl Iterator<Item = ReviewedTurn> {
    let StoredGame { start, journal, .. } = stored;
    let mut game = Game::new(start.variant, start.options.rules, &start.deal);
    journal.iter().enumerate().map(move |(index, entry)| {
        let seat = entry.event.seat;
        let (table, rack) = (game.table().clone(), game.rack(seat));
        let opened = game.public().seats.get(seat).is_some_and(|seat| seat.opened);
        game.apply(&entry.event);

        let laid = rack.len().saturating_sub(game.rack(seat).len());
        let possible = solve(game.options(), opened, &table, &rack).laid.len().max(laid);
        let could_go_out = possible > laid && possible == rack.len();
        // The play that a person can follow best costs far more than the count, so it is found only where it is shown.
        let better = (possible > laid).then(|| {
            let best = best_play(game.options(), opened, &table, &rack);
            BetterPlay { opened, table, rack, tiles: best.laid, best: best.table }
        });
        ReviewedTurn { index, seat, laid, possible, could_go_out, better }
    })
}
