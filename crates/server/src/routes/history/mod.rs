//! The match history: listings, records, statistics and reviews. It only reads.

mod export;
mod matches;
pub mod query;
mod review;
mod statistics;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::state::AppState;

pub fn router() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(matches::list_matches))
        .routes(routes!(matches::one_match))
        .routes(routes!(matches::match_moves))
        .routes(routes!(review::match_review))
        .routes(routes!(export::matches_csv))
        .routes(routes!(export::standings_csv))
        .routes(routes!(statistics::standings))
        .routes(routes!(statistics::leaderboard))
        .routes(routes!(statistics::find_players))
        .routes(routes!(statistics::player_profile))
}
