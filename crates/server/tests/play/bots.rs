//! Bots and hints, through the same rooms as people.

use meldroom_client::{By, HintStep, Level, Match, MatchRecord, Move, MoveKind, Variant};
use serde_json::json;

use crate::{
    common::Server,
    example_bot,
    table::{Table, refusal, sees, send},
};

#[tokio::test]
async fn bots_of_every_level_play_each_game_to_its_end() {
    let server = Server::start().await;
    for variant in Variant::ALL {
        let room = json!({ "variant": variant, "sit": false, "options": { "pace": "instant" } });
        let mut table = Table::seated(&server, room, 1).await;
        for level in Level::ALL {
            send(&mut table.rooms[0], json!({ "type": "add_bot", "level": level })).await.unwrap();
        }
        table.start().await;
        let view = sees(&mut table.rooms[0], |view| view.game.as_ref().unwrap().result.is_some()).await;
        let id = view.game.unwrap().result.unwrap().match_id;
        let record: MatchRecord = table.api.get(&format!("/api/v1/matches/{id}/moves")).await.unwrap();
        assert!(record.moves.iter().all(|entry| entry.by == By::Bot));
    }
    assert!(!server.log().contains("ERROR"), "a bot's move was refused");
}

#[tokio::test]
async fn hints_come_in_steps_and_only_where_the_room_allows_them() {
    let server = Server::start().await;
    let mut table = Table::playing(&server, json!({}), 2).await;
    let seat = table.active();
    assert_eq!(refusal(table.rooms[seat].hint(HintStep::Possible).await), "hints_off");
    let midway = json!({ "type": "configure", "options": { "hints": true } });
    assert_eq!(refusal(send(&mut table.rooms[0], midway).await), "game_running");

    let mut table = Table::playing(&server, json!({ "options": { "hints": true } }), 2).await;
    let waiting = 1 - table.active();
    assert_eq!(refusal(table.rooms[waiting].hint(HintStep::Possible).await), "not_your_turn");
    let room = loop {
        let seat = table.active();
        let first = table.rooms[seat].hint(HintStep::Possible).await.unwrap();
        assert_eq!((first.tiles, first.mv), (None, None));
        if first.possible {
            break &mut table.rooms[seat];
        }
        table.rooms[seat].play(Move::Draw).await.unwrap();
        table.catch_up().await;
    };
    let (second, rack) = (room.hint(HintStep::Tiles).await.unwrap(), room.view().you.rack.len());
    assert_eq!(second.mv, None);
    let third = room.hint(HintStep::Move).await.unwrap();
    room.play(third.mv.unwrap()).await.unwrap();
    assert_eq!(room.view().you.rack.len(), rack - second.tiles.unwrap().len());

    table.catch_up().await;
    let id = table.finish().await.0.match_id;
    let stored: Match = table.api.get(&format!("/api/v1/matches/{id}")).await.unwrap();
    assert_eq!((stored.hints, stored.rated), (true, false));
}

#[tokio::test]
async fn the_example_bot_plays_a_whole_game() {
    let server = Server::start().await;
    let mut table = Table::seated(&server, json!({ "sit": false }), 1).await;
    let link = format!("{}/r/{}", server.url, table.code);
    let hosting = async {
        sees(&mut table.rooms[0], |view| view.room.seats.len() == 2).await;
        table.start().await;
    };
    let (one, other, ()) =
        tokio::join!(example_bot::play(&server.url, &link), example_bot::play(&server.url, &link), hosting);
    let result = one.unwrap();
    assert_eq!(result, other.unwrap());
    let record: MatchRecord = table.api.get(&format!("/api/v1/matches/{}/moves", result.match_id)).await.unwrap();
    assert!(record.moves.iter().any(|entry| entry.mv.kind() == MoveKind::Play));
}
