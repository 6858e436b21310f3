//! Each player's totals over the matches that a filter selects.

use meldroom_protocol::{Page, PlayerId, Standing};
use meldroom_rules::Variant;
use serde::{Deserialize, Serialize};

use super::{Filter, tally::ALL};
use crate::{
    Result, Store,
    cursor::{cursor, page},
    db::{PATIENTLY, Sql},
};

/// A place in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingsCursor {
    as_of: i64,
    rank: u32,
    key: (i64, i64, PlayerId),
}
cursor!(StandingsCursor, 's');

impl Store {
    /// Most wins first, then the higher score. Every page is as of the first.
    pub async fn standings(
        &self,
        filter: &Filter,
        after: Option<StandingsCursor>,
        limit: usize,
    ) -> Result<Page<Standing>> {
        let as_of = self.as_of(after.map(|cursor| cursor.as_of)).await?;
        let mut sql = Sql::default();
        let parts = parts(&mut sql, filter, as_of).join(" UNION ALL ");
        let rest = after.map_or(String::new(), |StandingsCursor { key: (wins, score, player), .. }| {
            format!("AND (wins, score, player_id) < ({}, {}, {})", sql.bind(wins), sql.bind(score), sql.bind(player))
        });
        let select = format!(
            "WITH parts(player_id, games, wins, score) AS ({parts})
             SELECT sums.*, p.name, p.avatar FROM (
                SELECT player_id, CAST(SUM(games) AS BIGINT) AS games, CAST(SUM(wins) AS BIGINT) AS wins,
                    CAST(SUM(score) AS BIGINT) AS score
                FROM parts GROUP BY player_id
             ) sums CROSS JOIN players p WHERE p.id = player_id AND games > 0 {rest}
             ORDER BY wins DESC, score DESC, player_id DESC LIMIT {}",
            sql.bind(limit + 1)
        );
        let is_narrow = filter.player.is_some() || filter.host.is_some() || filter.label.is_some();
        let rows = match is_narrow || has_running_totals(filter) {
            true => self.db.fetch_slowly(sql.with_text(select), PATIENTLY).await?,
            false => self.db.scan(sql.with_text(select)).await?,
        };

        let (mut found, mut rank) = (Vec::new(), after.map_or(0, |cursor| cursor.rank));
        for row in rows {
            rank = rank.saturating_add(1);
            let (player_id, wins, score) = (row.get("player_id")?, row.get("wins")?, row.get("score")?);
            let (name, avatar, games) = (row.get("name")?, row.get("avatar")?, row.get("games")?);
            let cursor = StandingsCursor { as_of, rank, key: (i64::from(wins), score, player_id) };
            found.push((Standing { rank, player_id, name, avatar, games, wins, score }, cursor));
        }
        Ok(page(found, limit))
    }
}

/// Whether the filter selects the very matches that the running totals have added up.
fn has_running_totals(filter: &Filter) -> bool {
    *filter == Filter { variant: filter.variant, viewer: filter.viewer, ..Filter::default() }
}

/// Queries whose rows add up to the standings.
fn parts(sql: &mut Sql, filter: &Filter, as_of: i64) -> Vec<String> {
    let as_of = sql.bind(as_of);
    // `+ 0` keeps the planner off the index of numbers.
    let so_far = |source: String| seats(1, &format!("{source} AND g.number + 0 <= {as_of}"));
    let mut parts: Vec<_> = filter.unlisted(sql, None).map(|range| so_far(range.source)).into_iter().collect();
    if has_running_totals(filter) {
        let variant = sql.bind(filter.variant.map_or(ALL, Variant::as_str));
        parts.push(format!("SELECT player_id, games, wins, score FROM totals WHERE variant = {variant}"));
        let since = format!("FROM games g WHERE g.number > {as_of} AND {variant} IN (g.variant || '', '{ALL}')");
        parts.push(seats(-1, &since) + " AND s.listed");
    } else {
        parts.push(so_far(filter.listed(sql, None).source));
    }
    parts
}

/// A row for each player of each match in `source`, counting `sign` times.
fn seats(sign: i8, source: &str) -> String {
    format!(
        "SELECT s.owner_id, {sign}, CASE WHEN s.winner THEN {sign} ELSE 0 END, {sign} * s.score
         FROM (SELECT g.id {source} AND g.ending <> 'abandoned') chosen CROSS JOIN game_seats s
         WHERE s.game_id = chosen.id AND NOT s.added"
    )
}
