use reqwest::Method;
use serde_json::{Value, json};

use crate::common::{Server, eventually, logged_address};
use crate::support::{Ask, assert_holds, fetch};

#[tokio::test]
async fn metrics_are_on_a_port_of_their_own() {
    let server = Server::with(&["--metrics-listen", "0"]).await;
    let address = eventually("the metrics' port", async || logged_address(&server.log(), "serving metrics")).await;
    let host = server.guest("Ilona").await;
    let mut socket = server.enter(&server.room_of(&host).await, &host).await.unwrap();
    socket.view().await;

    let metrics = fetch(Method::GET, &format!("http://{address}/metrics")).answer().await.expect(200).text;
    assert_holds(
        &metrics,
        &["meldroom_rooms_loaded 1", "meldroom_sockets_open 1", r#"responses_total{status="201"} 2"#],
    );
    server.get("/metrics").answer().await.expect(404);
}

#[tokio::test]
async fn the_fullest_json_log_holds_no_secret_and_no_rack() {
    let mut server =
        Server::with(&["--log-format", "JSON", "--log-level", "debug", "--access-key", "open-sesame"]).await;
    let key = ("x-access-key", "open-sesame");
    server.get("/?key=open-sesame").answer().await.expect(200);
    let token = server.new_player("Ilona").header(key.0, key.1).answer().await.text_at("token");
    let post = |path, body| server.post(path, body).header(key.0, key.1).bearer_auth(&token).answer();
    let secret = post("/api/v1/me/links", json!({ "kind": "recovery" })).await.text_at("secret");
    let code = post("/api/v1/rooms", json!({})).await.text_at("code");
    let mut socket = server.socket(&code, &[key, ("authorization", &format!("Bearer {token}"))]).await.unwrap();
    socket.until(|message| message["type"] == "snapshot").await.unwrap();
    socket.ask(json!({ "type": "add_bot", "level": "easy" })).await;
    socket.ask(json!({ "type": "start" })).await;
    let rack: Vec<String> = serde_json::from_value(socket.view().await["you"]["rack"].take()).unwrap();
    drop(socket);
    server.stop().await;

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    assert!(lines.iter().any(|line| line["level"] == "DEBUG" && line["status"] == 201), "{log}");
    for hidden in [&token, &secret, "open-sesame"] {
        assert!(!log.contains(hidden), "{hidden}");
    }
    assert_eq!(rack.len(), 14);
    assert!(!log.split(|c: char| !c.is_alphanumeric()).any(|word| rack.iter().any(|tile| tile == word)), "{log}");
}
