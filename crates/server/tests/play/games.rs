//! Whole games, from the first seat to the stored match.

use meldroom_client::{BoxSize, By, ClientMessage, Match, MatchRecord, Move, MoveKind, Page, Phase, Variant};
use serde_json::json;

use crate::{
    common::Server,
    table::{Table, refusal, sees, send},
};

#[tokio::test]
async fn each_game_is_played_to_its_end_and_found_over_rest() {
    let server = Server::start().await;
    for variant in Variant::ALL {
        let mut table =
            Table::playing(&server, json!({ "variant": variant, "options": { "pace": "instant" } }), 3).await;
        let (result, moves) = table.finish().await;

        let listed: Page<Match> =
            table.api.get(&format!("/api/v1/matches?player={}", table.players[2].player().id)).await.unwrap();
        let [stored] = listed.items.as_slice() else { panic!("{listed:?}") };
        assert_eq!((stored.id, stored.variant, stored.ending), (result.match_id, variant, result.ending));
        assert_eq!(stored.players.iter().map(|player| player.score).collect::<Vec<_>>(), result.scores);
        let record: MatchRecord = table.api.get(&format!("/api/v1/matches/{}/moves", stored.id)).await.unwrap();
        let kinds: Vec<_> = moves.iter().map(|(seat, mv)| (*seat, mv.kind())).collect();
        assert_eq!(record.moves.iter().map(|entry| (entry.seat, entry.mv.kind())).collect::<Vec<_>>(), kinds);

        let last_turn = table.game().turn;
        table.start().await;
        let view = table.rooms[1].view();
        assert!(table.game().turn > last_turn && table.game().result.is_none());
        assert_eq!(view.room.seats.iter().map(|seat| seat.total).collect::<Vec<_>>(), result.scores);
    }
}

#[tokio::test]
async fn a_move_is_checked_in_the_protocols_order_and_a_refusal_changes_nothing() {
    let server = Server::start().await;
    let mut table = Table::seated(&server, json!({}), 2).await;
    let (_, mut spectator) = table.spectator("Theo").await;
    assert_eq!(refusal(table.rooms[0].play(Move::Draw).await), "stale_turn");
    table.start().await;
    let (active, turn) = (table.active(), table.game().turn);
    let before = table.rooms[active].view().clone();
    let draw = |turn| ClientMessage::Move { turn, mv: Move::Draw };
    assert_eq!(refusal(spectator.ask(draw(turn + 1)).await), "not_seated");
    assert_eq!(refusal(table.rooms[1 - active].ask(draw(turn + 1)).await), "stale_turn");
    assert_eq!(refusal(table.rooms[1 - active].ask(draw(turn)).await), "not_your_turn");
    assert_eq!(refusal(table.rooms[active].play(Move::Pass).await), "must_draw");
    assert_eq!(table.rooms[active].view(), &before);

    table.rooms[active].ask(draw(turn)).await.unwrap();
    assert_eq!(table.rooms[active].view().you.rack.len(), 15, "the patch comes before the ack");
    assert_eq!(refusal(table.rooms[active].ask(draw(turn)).await), "stale_turn");
}

#[tokio::test]
async fn a_spectator_watches_the_draft_and_sees_no_rack() {
    let server = Server::start().await;
    let mut table = Table::playing(&server, json!({}), 2).await;
    let (_, mut spectator) = table.spectator("Theo").await;
    let seat = table.active();
    let mut screen = table.players[seat].join_as_screen(table.code).await.unwrap();
    let draft = vec![table.rooms[seat].view().you.rack[..2].to_vec()];
    assert_eq!(refusal(table.rooms[1 - seat].draft(draft.clone()).await), "not_your_turn");
    assert_eq!(refusal(table.rooms[seat].draft(vec![vec![draft[0][0]; 3]]).await), "not_your_tiles");
    table.rooms[seat].draft(draft.clone()).await.unwrap();
    for room in [&mut spectator, &mut screen] {
        let view = sees(room, |view| view.game.as_ref().unwrap().draft.is_some()).await;
        assert_eq!((view.game.unwrap().draft.unwrap(), view.you.seat, view.you.rack), (draft.clone(), None, vec![]));
    }
    table.rooms[seat].play(Move::Draw).await.unwrap();
    sees(&mut spectator, |view| view.game.as_ref().unwrap().draft.is_none()).await;
}

#[tokio::test]
async fn seats_fill_up_to_the_games_number_and_a_fifth_takes_the_large_box() {
    let server = Server::start().await;
    let mut table = Table::seated(&server, json!({}), 1).await;
    let host = &mut table.rooms[0];
    assert_eq!(refusal(send(host, json!({ "type": "start" })).await), "too_few_players");
    for seats in 2..=6 {
        send(host, json!({ "type": "add_seat", "name": "Kid" })).await.unwrap();
        assert_eq!(host.view().room.options.rules.box_size == BoxSize::Large, seats >= 5);
    }
    assert_eq!(refusal(send(host, json!({ "type": "add_seat", "name": "Kid" })).await), "room_full");
    assert_eq!(refusal(send(host, json!({ "type": "configure", "variant": "beginner" })).await), "too_many_players");
    table.start().await;
    assert_eq!((table.rooms[0].view().room.phase, table.game().pool), (Phase::Playing, 160 - 6 * 14));
}

#[tokio::test]
async fn a_device_looks_through_each_of_its_seats_and_no_other() {
    let server = Server::start().await;
    let mut table = Table::seated(&server, json!({ "variant": "beginner" }), 2).await;
    send(&mut table.rooms[0], json!({ "type": "add_seat", "name": "Kid", "avatar": "fox" })).await.unwrap();
    send(&mut table.rooms[0], json!({ "type": "start", "first_seat": 2 })).await.unwrap();
    let tab = table.players[0].join_seat(table.code, 2).await.unwrap();
    assert_eq!(refusal(table.rooms[0].play(Move::Draw).await), "not_your_turn");
    table.rooms[0].ask(ClientMessage::Look { seat: 2 }).await.unwrap();
    assert_eq!(table.rooms[0].view().you, tab.view().you);
    table.rooms[0].play(Move::Draw).await.unwrap();

    assert_eq!(refusal(table.rooms[1].ask(ClientMessage::Look { seat: 2 }).await), "not_your_seat");
    let peek = table.players[1].join_seat(table.code, 2).await.map(|room| room.view().clone());
    assert!(matches!(&peek, Err(meldroom_client::Error::Problem(problem)) if problem.status == 403), "{peek:?}");
}

#[tokio::test]
async fn the_clock_draws_for_a_player_who_does_not_move() {
    let server = Server::start().await;
    let mut table = Table::playing(&server, json!({ "options": { "turn_seconds": 10 } }), 2).await;
    let (seat, deadline) = (table.active(), table.game().deadline.unwrap());
    let view = sees(&mut table.rooms[seat], |view| view.game.as_ref().unwrap().last.is_some()).await;
    let last = view.game.unwrap().last.unwrap();
    assert_eq!((last.seat, last.kind, last.by, view.you.rack.len()), (seat, MoveKind::Draw, By::Clock, 15));
    assert!(meldroom_client::Timestamp::now() >= deadline);
}
