use std::{fmt::Debug, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use meldroom_protocol::{Page, Player, PlayerId, Timestamp, Variant};
use meldroom_store::{BadCursor, Filter, StoreError, testing::Sample};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::support::{Bench, seats};

async fn club(store: &Bench) -> [Player; 9] {
    let players = store.people(["A", "B", "C", "D", "E", "F", "G", "H", "I"]).await;
    // Whole runs of matches end in the same millisecond.
    let samples = (0..30).map(|number| duel(store, &players[..7]).at(Timestamp::from_millis(1_000_000 + number / 8)));
    store.import(&samples.collect::<Vec<_>>()).await.unwrap();
    players
}

fn duel(store: &Bench, players: &[Player]) -> Sample {
    let winner = store.below(players.len());
    let loser = (winner + 1 + store.below(players.len() - 1)) % players.len();
    store.game(seats(&[&players[winner], &players[loser]]))
}

/// All the pages of two items, with ten new matches after each, some of them with new players.
async fn while_matches_arrive<T, C: FromStr<Err = BadCursor>>(
    store: &Bench,
    players: &[Player],
    page: impl AsyncFn(Option<C>, usize) -> Result<Page<T>, StoreError>,
    gist: impl Fn(T) -> String,
) {
    let wanted: Vec<_> = page(None, 200).await.unwrap().items.into_iter().map(&gist).collect();
    let (mut found, mut after) = (Vec::new(), None);
    loop {
        let Page { items, next_cursor } = page(after, 2).await.unwrap();
        found.extend(items.into_iter().map(&gist));
        let Some(next) = next_cursor else { break };
        assert!(next.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(&letter)), "{next}");
        after = Some(next.parse().unwrap());
        store.import(&(0..10).map(|_| duel(store, players)).collect::<Vec<_>>()).await.unwrap();
    }
    assert!(wanted.len() >= 5);
    assert_eq!(found, wanted);
}

#[tokio::test]
async fn matches_are_neither_skipped_nor_repeated() {
    let store = Bench::new().await;
    let players = club(&store).await;
    for filter in [Filter::default(), Filter { host: Some(players[0].id), ..Filter::default() }] {
        let page = async |after, limit| store.matches(&filter, after, limit).await;
        while_matches_arrive(&store, &players, page, |found| found.id.to_string()).await;
    }
}

#[tokio::test]
async fn standings_are_as_of_their_first_page() {
    let store = Bench::new().await;
    let players = club(&store).await;
    for filter in [Filter::default(), Filter { since: Some(Timestamp::from_millis(0)), ..Filter::default() }] {
        let page = async |after, limit| store.standings(&filter, after, limit).await;
        while_matches_arrive(&store, &players, page, |standing| format!("{standing:?}")).await;
    }
}

#[tokio::test]
async fn a_leaderboard_is_as_of_its_first_page() {
    let store = Bench::new().await;
    let players = club(&store).await;
    let page = async |after, limit| store.leaderboard(Variant::Classic, after, limit).await;
    while_matches_arrive(&store, &players, page, |it| format!("{} {} {}", it.rank, it.player_id, it.rating)).await;
}

/// Every text is refused as a cursor, or gives a page: no panic, and no error from the database.
async fn fuzz<T, C: FromStr<Err = BadCursor> + Debug>(
    rng: &mut StdRng,
    real: &str,
    page: impl AsyncFn(Option<C>) -> Result<Page<T>, StoreError>,
) {
    let (letter, json) = (&real[..1], String::from_utf8(URL_SAFE_NO_PAD.decode(&real[1..]).unwrap()).unwrap());
    let odd = ["0", "-1", "4294967295", "9223372036854775807", "-9223372036854775808", "1e999", "null", "\"\\u0000\""];
    let mut accepted = 0;
    for round in 0..1500 {
        let mut text = if round % 3 == 0 { real.to_owned() } else { json.clone() };
        let at = rng.random_range(0..text.len());
        if round % 3 == 1 {
            let is_edge = |c| ",:[]{}".contains(c);
            let value = text[..at].rfind(is_edge).map_or(0, |edge| edge + 1)..at + text[at..].find(is_edge).unwrap();
            text.replace_range(value, odd.choose(rng).unwrap());
        } else {
            let other = if rng.random() { rng.random::<char>() } else { rng.random_range(' '..'~') };
            text.replace_range(at..text.len().min(at + rng.random_range(0..3)), &other.to_string());
        }
        let text = if round % 3 == 0 { text } else { format!("{letter}{}", URL_SAFE_NO_PAD.encode(text)) };
        if let Ok(cursor) = text.parse::<C>() {
            accepted += 1;
            let shown = format!("{cursor:?}");
            assert!(page(Some(cursor)).await.is_ok(), "{shown}");
        }
    }
    assert!(accepted > 20, "the changes reach the database");
}

#[tokio::test]
async fn no_cursor_breaks_a_listing() {
    let store = Bench::new().await;
    club(&store).await;
    let (rng, all) = (&mut StdRng::seed_from_u64(7), Filter { viewer: Some(PlayerId::random()), ..Filter::default() });
    macro_rules! listing {
        ($page:expr) => {{
            let real = $page(None).await.unwrap().next_cursor.unwrap();
            fuzz(rng, &real, $page).await;
            real
        }};
    }
    let of_matches = listing!(async |after| store.matches(&all, after, 1).await);
    listing!(async |after| store.standings(&all, after, 1).await);
    listing!(async |after| store.leaderboard(Variant::Classic, after, 1).await);
    listing!(async |after| store.find_players("", after, 1).await);
    assert_eq!(of_matches.parse::<meldroom_store::RoomCursor>(), Err(BadCursor), "a cursor fits one listing");
}
