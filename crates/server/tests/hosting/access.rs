use serde_json::json;

use crate::common::Server;
use crate::support::{Ask, assert_holds};

const KEY: &str = "open & sesame";
const IN_A_LINK: &str = "?key=open%20%26%20sesame";

#[tokio::test]
async fn every_route_of_a_closed_server_needs_the_key() {
    let server = Server::with(&["--access-key", KEY]).await;
    let document = server.get("/api/openapi.json").header("x-access-key", KEY).answer().await.expect(200).json();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let answer = server.request(method.to_uppercase().parse().unwrap(), path).answer().await;
            match path.as_str() {
                "/healthz" | "/readyz" => _ = answer.expect(200),
                _ => assert_holds(&answer.problem(403, "access_key_required"), &["X-Access-Key"]),
            }
        }
    }
    for path in ["/", "/r/KM7R4X", "/?key=wrong", "/api/openapi.json", "/api/docs/", "//api/v1/rooms"] {
        assert_eq!(server.get(path).answer().await.expect(403).header("set-cookie"), None);
    }
    server.get("/api/v1/rooms").header("x-access-key", "open").answer().await.expect(403);
}

#[tokio::test]
async fn the_typed_client_gets_in_with_the_key() {
    let server = Server::with(&["--access-key", KEY]).await;
    let api = meldroom_client::Server::new(&server.url).unwrap();
    assert_eq!(api.create_player("Ilona").await.err().unwrap().code(), Some("access_key_required"));
    let party = meldroom_load::Party::gather(&api.with_access_key(KEY), &json!({}), 1).await.unwrap();
    let room = party.players[0].join(party.code).await.unwrap();
    assert!(room.view().you.host);
}

#[tokio::test]
async fn an_invitation_carries_the_key_and_lets_a_browser_in() {
    let server = Server::with(&["--access-key", &format!("\"{KEY}\"")]).await;
    let token = server.new_player("Ilona").header("x-access-key", KEY).answer().await.expect(201).text_at("token");
    let post = |path, body| server.post(path, body).header("x-access-key", KEY).bearer_auth(&token).answer();
    let room = post("/api/v1/rooms", json!({})).await.expect(201);
    let code = room.text_at("code");
    assert_eq!(room.text_at("url"), format!("{}/r/{code}{IN_A_LINK}", server.url));
    assert_holds(
        &post("/api/v1/me/links", json!({ "kind": "device" })).await.text_at("url"),
        &[&format!("{IN_A_LINK}#")],
    );

    let page = server.get(&format!("/r/{code}{IN_A_LINK}")).answer().await.expect(200);
    let info = server.get("/api/v1/server").header("cookie", page.cookie()).answer().await.expect(200);
    assert_eq!(info.text_at("access_key"), KEY);
    let bearer = ("authorization", &*format!("Bearer {token}"));
    assert_eq!(server.socket(&code, &[bearer]).await.err(), Some(403));
    assert!(server.socket(&code, &[bearer, ("cookie", page.cookie())]).await.is_ok());

    let with_an_old_key =
        server.get("/api/v1/rooms").header("cookie", "meldroom_access=old").answer().await.expect(403);
    assert_eq!(with_an_old_key.cookie(), "meldroom_access=");
}
