use meldroom_store::testing::Scratch;
use serde_json::{Value, json};

use crate::common::{Server, meldroom};
use crate::identity::{me, redeem};
use crate::support::{Ask, Guest, Socket, assert_holds, complaint, printed};

/// A running game in which both seats are one player's, so that nothing moves by itself.
struct Table {
    host: Guest,
    code: String,
    view: Value,
}

impl Table {
    async fn begin(server: &Server) -> Self {
        let host = server.guest("Ilona").await;
        let code = server.room_of(&host).await;
        let mut socket = enter(server, &code, &host).await;
        socket.ask(json!({ "type": "add_seat", "name": "Bo" })).await;
        socket.ask(json!({ "type": "start" })).await;
        Self { view: socket.view().await, host, code }
    }

    async fn assert_goes_on(&self, server: &Server) {
        let view = enter(server, &self.code, &self.host).await.view().await;
        assert_eq!((&view["you"], &view["game"]), (&self.view["you"], &self.view["game"]));
    }
}

async fn enter(server: &Server, code: &str, guest: &Guest) -> Socket {
    let mut socket = server.enter(code, guest).await.unwrap();
    socket.until(|message| message["type"] == "snapshot").await.unwrap();
    socket
}

#[tokio::test]
async fn a_backup_taken_while_serving_plays_on() {
    let server = Server::owning(Scratch::sqlite(), &[]).await;
    let table = Table::begin(&server).await;
    assert_holds(&printed(server.command(&["backup", "friday's games.db"])), &["friday's games.db"]);
    assert_holds(&complaint(server.command(&["backup", "friday's games.db"])), &["exists"]);
    let later = server.guest("Theo").await;

    let restored = Server::on(&format!("sqlite://{}/friday's games.db", server.folder().display()), &[]).await;
    table.assert_goes_on(&restored).await;
    me(&restored, &later.token).await.expect(401);
}

#[tokio::test]
async fn everything_moves_to_postgres_once_the_server_is_stopped() {
    let mut server = Server::owning(Scratch::sqlite(), &[]).await;
    let table = Table::begin(&server).await;
    let target = Scratch::new().await;
    let command = ["move-to-postgres", target.url()];
    assert_holds(&complaint(server.command(&command)), &["stop it"]);
    server.stop().await;
    if !target.is_postgres() {
        return assert_holds(&complaint(server.command(&command)), &["postgres://"]);
    }

    assert_holds(&printed(server.command(&command)), &["Copied"]);
    assert_holds(&complaint(server.command(&command)), &["empty"]);
    let moved = Server::owning(target, &[]).await;
    table.assert_goes_on(&moved).await;
    Table::begin(&moved).await;
    assert_holds(&complaint(moved.command(&["backup", "copy.db"])), &["pg_dump"]);
}

#[tokio::test]
async fn a_player_is_removed_beside_the_running_server() {
    let server = Server::start().await;
    let (table, namesake) = (Table::begin(&server).await, server.guest("Ilona").await);
    let (mut seated, mut watching) =
        (enter(&server, &table.code, &table.host).await, enter(&server, &table.code, &namesake).await);
    assert_holds(&complaint(server.command(&["remove-player", "Nobody"])), &["no player"]);
    assert_holds(&complaint(server.command(&["remove-player", "ilona"])), &[&table.host.id, &namesake.id]);

    printed(server.command(&["remove-player", &namesake.id]));
    assert_eq!(watching.close_code().await, 4401);
    printed(server.command(&["remove-player", "Ilona"]));
    assert_eq!(seated.close_code().await, 4401);
    me(&server, &table.host.token).await.expect(401);
    assert!(!server.get(&format!("/api/v1/rooms/{}", table.code)).answer().await.text.contains("Ilona"));
}

#[tokio::test]
async fn a_recovery_link_is_issued_beside_the_running_server() {
    let server = Server::start().await;
    let guest = server.guest("Ilona").await;
    let link = printed(server.command(&[
        "recovery-link",
        "Ilona",
        "--public-url",
        "https://example.org",
        "--access-key",
        "k",
    ]));
    let secret = link.trim().strip_prefix("https://example.org/link?key=k#").unwrap();
    assert_eq!(redeem(&server, secret).await.expect(200).text_at("id"), guest.id);
}

#[tokio::test]
async fn two_players_are_merged_beside_the_running_server() {
    let server = Server::start().await;
    let (table, kept) = (Table::begin(&server).await, server.guest("Ilka").await);
    assert_holds(&complaint(server.command(&["merge-players", "Ilka", &kept.id])), &["same player"]);
    assert_holds(&printed(server.command(&["merge-players", "Ilona", "Ilka"])), &[&table.host.id, &kept.id]);
    let rooms = server.get("/api/v1/me/rooms").bearer_auth(&kept.token).answer().await.json();
    assert_eq!(rooms["items"][0]["code"], table.code);
}

#[test]
fn a_command_in_the_wrong_folder_makes_no_database() {
    let folder = tempfile::tempdir().unwrap();
    for command in [["backup", "copy.db"], ["remove-player", "Ilona"], ["move-to-postgres", "other.db"]] {
        assert_holds(&complaint(meldroom().args(command).current_dir(&folder).output().unwrap()), &["meldroom.db"]);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
