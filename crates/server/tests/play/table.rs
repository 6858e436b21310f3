//! A room whose players are all connected.

use std::fmt::Debug;

use meldroom_client::{Client, ClientMessage, Error, GameResult, GameView, Move, Room, RoomCode, View, is_my_turn};
use meldroom_load::{Party, choose};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::common::{PATIENCE, Server};

pub struct Table {
    pub api: meldroom_client::Server,
    pub code: RoomCode,
    pub players: Vec<Client>,
    /// One for each player.
    pub rooms: Vec<Room>,
}

impl Table {
    pub async fn seated(server: &Server, room: Value, seats: usize) -> Self {
        let api = meldroom_client::Server::new(&server.url).unwrap();
        let Party { code, players } = Party::gather(&api, &room, seats).await.unwrap();
        let mut table = Self { api, code, players, rooms: Vec::new() };
        table.reconnect().await;
        table
    }

    pub async fn playing(server: &Server, room: Value, seats: usize) -> Self {
        let mut table = Self::seated(server, room, seats).await;
        table.start().await;
        table
    }

    pub async fn reconnect(&mut self) {
        self.rooms.clear();
        for player in &self.players {
            self.rooms.push(player.join(self.code).await.unwrap());
        }
        self.catch_up().await;
    }

    pub async fn spectator(&self, name: &str) -> (Client, Room) {
        let player = self.api.create_player(name).await.unwrap();
        let room = player.join(self.code).await.unwrap();
        (player, room)
    }

    pub async fn start(&mut self) {
        send(&mut self.rooms[0], json!({ "type": "start" })).await.unwrap();
        self.catch_up().await;
    }

    /// An answer from the room comes behind all that it has sent before, so a refusal brings a view up to date.
    pub async fn catch_up(&mut self) {
        for room in &mut self.rooms {
            assert_eq!(refusal(room.ask(ClientMessage::Look { seat: 99 }).await), "no_such_seat");
        }
    }

    pub fn game(&self) -> &GameView {
        self.rooms[0].view().game.as_ref().unwrap()
    }

    pub fn active(&self) -> usize {
        self.rooms.iter().position(|room| is_my_turn(room.view())).unwrap()
    }

    /// Makes one move, and gives its seat and the move.
    pub async fn step(&mut self) -> (usize, Move) {
        let seat = self.active();
        let mv = choose(self.rooms[seat].view()).unwrap();
        self.rooms[seat].play(mv.clone()).await.unwrap();
        self.catch_up().await;
        (seat, mv)
    }

    pub async fn finish(&mut self) -> (GameResult, Vec<(usize, Move)>) {
        let mut moves = Vec::new();
        while self.game().result.is_none() {
            moves.push(self.step().await);
        }
        (self.game().result.clone().unwrap(), moves)
    }
}

pub async fn send(room: &mut Room, message: Value) -> Result<(), Error> {
    room.ask(serde_json::from_value(message).unwrap()).await
}

#[track_caller]
pub fn refusal(answer: Result<impl Debug, Error>) -> String {
    let error = answer.unwrap_err();
    error.code().map_or_else(|| error.to_string(), str::to_owned)
}

pub async fn sees(room: &mut Room, holds: impl FnMut(&View) -> bool) -> View {
    timeout(PATIENCE, room.until(holds)).await.expect("the view to change").unwrap().clone()
}

pub async fn close_code(room: &mut Room) -> Option<u16> {
    match timeout(PATIENCE, room.until(|_| false)).await.expect("the socket to close") {
        Err(Error::Closed(code)) => code,
        other => panic!("{other:?}"),
    }
}
