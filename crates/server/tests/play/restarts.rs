//! After `kill -9`, every game goes on where it was.

use meldroom_client::{Variant, View, close};
use serde_json::json;

use crate::{
    common::Server,
    table::{Table, close_code, sees, send},
};

fn views(table: &Table) -> Vec<View> {
    table.rooms.iter().map(|room| room.view().clone()).collect()
}

#[tokio::test]
async fn every_view_is_as_it_was_in_a_running_and_in_a_finished_game() {
    let mut server = Server::start().await;
    let mut tables = Vec::new();
    for variant in Variant::ALL {
        let room = json!({ "variant": variant, "options": { "pace": "instant", "label": "Winter" } });
        tables.push(Table::playing(&server, room, 2).await);
    }
    for to_the_end in [false, true] {
        for table in &mut tables {
            for _ in 0..3 {
                table.step().await;
            }
            if to_the_end {
                table.finish().await;
            }
        }
        server.restart().await;
        for table in &mut tables {
            let before = views(table);
            table.reconnect().await;
            assert_eq!(views(table), before);
        }
    }
}

#[tokio::test]
async fn bots_play_on_after_a_restart() {
    let mut server = Server::start().await;
    let mut table = Table::seated(&server, json!({ "sit": false }), 1).await;
    for kind in ["add_bot", "add_bot", "start"] {
        send(&mut table.rooms[0], json!({ "type": kind, "level": "easy" })).await.unwrap();
    }
    server.restart().await;
    table.reconnect().await;
    let turn = table.game().turn;
    sees(&mut table.rooms[0], |view| view.game.as_ref().unwrap().turn > turn).await;
}

#[tokio::test]
async fn a_second_node_takes_a_room_over_and_the_first_lets_go() {
    let first = Server::start().await;
    if !first.database_url.starts_with("postgres") {
        return eprintln!("skipped: two servers need Postgres");
    }
    let second = Server::on(&first.database_url, &["--no-rate-limits"]).await;
    let mut table = Table::playing(&first, json!({}), 2).await;
    table.step().await;
    let there = meldroom_client::Server::new(&second.url).unwrap().sign_in(table.players[0].token()).await.unwrap();
    let moved = there.join(table.code).await.unwrap();
    assert_eq!(moved.view().game, table.rooms[0].view().game);
    assert_eq!(close_code(&mut table.rooms[1]).await, Some(close::RESTART));
}

#[tokio::test]
async fn an_untouched_room_is_closed() {
    let server = Server::with(&["--close-rooms-after", "2s"]).await;
    let mut table = Table::seated(&server, json!({}), 1).await;
    assert_eq!(close_code(&mut table.rooms[0]).await, Some(close::ROOM_CLOSED));
    let again = table.players[0].join(table.code).await.map(|room| room.view().clone());
    assert!(matches!(&again, Err(meldroom_client::Error::Problem(problem)) if problem.status == 404), "{again:?}");
}
