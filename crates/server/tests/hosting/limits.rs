use futures_util::SinkExt;
use futures_util::future::join_all;
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::common::{PATIENCE, Server, eventually};
use crate::support::{Ask, assert_holds};

/// Repeats a request, which gets `status`, until it is refused. Holds that at least `burst` came through.
pub async fn exhaust(burst: usize, status: u16, what: &str, request: impl Fn() -> RequestBuilder) {
    exhaust_within(burst, burst * 2, status, what, request).await;
}

async fn exhaust_within(burst: usize, most: usize, status: u16, what: &str, request: impl Fn() -> RequestBuilder) {
    for sent in 0..most {
        let answer = request().answer().await;
        if answer.status == 429 {
            assert!(sent >= burst, "{what} were refused after {sent}");
            assert_holds(&answer.problem(429, "rate_limited"), &[what]);
            assert!(answer.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
            return;
        }
        answer.expect(status);
    }
    panic!("{what} were never refused");
}

#[tokio::test]
async fn a_class_of_thirty_behind_one_address_meets_no_limit() {
    let server = Server::with(&[]).await;
    let code = server.room_of(&server.guest("Teacher").await).await;
    let pupil = async |_| {
        let guest = server.guest("Pupil").await;
        for slip in ["KM7R4", "KM7R4O"] {
            server.get(&format!("/api/v1/rooms/{slip}")).answer().await.expect(404);
        }
        let mut sockets = vec![server.enter(&code, &guest).await.unwrap()];
        for _ in 0..3 {
            sockets.push(server.enter(&server.room_of(&guest).await, &guest).await.unwrap());
        }
        sockets
    };
    for socket in join_all((0..30).map(pupil)).await.iter_mut().flatten() {
        socket.ask(json!({ "type": "ping" })).await;
    }
}

#[tokio::test]
async fn new_players_rooms_and_links_are_limited() {
    let server = Server::with(&[]).await;
    let guest = server.guest("Ilona").await;
    exhaust(119, 201, "new players", || server.new_player("Theo")).await;
    exhaust(120, 201, "new rooms", || server.post("/api/v1/rooms", json!({})).bearer_auth(&guest.token)).await;
    let link = || server.post("/api/v1/me/links", json!({ "kind": "device" })).bearer_auth(&guest.token);
    exhaust(200, 201, "new links", link).await;
}

#[tokio::test]
async fn requests_are_limited() {
    let server = Server::with(&[]).await;
    // The allowance grows back by 100 a second, so one connection is kept, and a slow machine gets more tries.
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    exhaust_within(3000, 30_000, 200, "requests", || http.get(format!("{}/api/v1/server", server.url))).await;
}

#[tokio::test]
async fn guesses_at_links_and_at_the_key_are_limited() {
    let server = Server::with(&["--access-key", "open-sesame"]).await;
    let redeem = || server.post("/api/v1/links/redeem", json!({ "secret": "x" })).header("x-access-key", "open-sesame");
    exhaust(100, 404, "wrong links", redeem).await;
    exhaust(100, 403, "wrong access keys", || server.get("/api/v1/rooms").header("x-access-key", "open")).await;
}

#[tokio::test]
async fn a_guesser_learns_nothing_more_but_players_get_back_to_their_seats() {
    let server = Server::with(&[]).await;
    let (host, stranger) = (server.guest("Ilona").await, server.guest("Theo").await);
    let code = server.room_of(&host).await;
    let right = || server.get(&format!("/api/v1/rooms/{code}"));
    for _ in 0..150 {
        right().answer().await.expect(200);
    }
    assert_eq!(server.enter("AAAAAA", &stranger).await.err(), Some(404));
    let malformed = || server.get("/api/v1/rooms/%FF");
    exhaust(99, 404, "wrong room codes", malformed).await;

    // One more guess is allowed every few seconds, so each try first uses that up.
    eventually("a right code to be refused too", async || {
        malformed().answer().await;
        let refused = right().answer().await.status == 429 && server.enter(&code, &stranger).await.err() == Some(429);
        assert!(server.enter(&code, &host).await.is_ok());
        refused.then_some(())
    })
    .await;
}

#[tokio::test]
async fn no_rate_limits_lifts_them() {
    let server = Server::start().await;
    for _ in 0..150 {
        server.get("/api/v1/rooms/AAAAAA").answer().await.expect(404);
    }
}

#[tokio::test]
async fn sockets_and_connections_are_counted_for_each_address() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::with(&[]).await;
    let host = server.guest("Ilona").await;
    let (mut sockets, mut code) = (Vec::new(), String::new());
    for opened in 0..300 {
        if opened % 5 == 0 {
            code = server.room_of(&host).await;
        }
        sockets.push(server.enter(&code, &host).await.unwrap());
    }
    assert_eq!(server.enter(&code, &host).await.err(), Some(429));
    sockets.pop();
    eventually("the closed socket's place", async || server.enter(&code, &host).await.ok()).await;

    let idle = join_all((0..620).map(|_| TcpStream::connect(&server.address))).await;
    assert!(server.get("/healthz").send().await.is_err());
    drop(idle);
    eventually("a place for a connection", async || server.get("/healthz").send().await.ok()).await;
}

#[tokio::test]
async fn what_is_too_large_or_too_deep_is_refused() {
    let server = Server::start().await;
    let post = |body: String| server.request(Method::POST, "/api/v1/players").body(body).answer();
    let padded = |start: &str, bytes: usize| format!("{start}{}}}", " ".repeat(bytes - start.len() - 1));
    post(padded(r#"{"name":"Ilona""#, 65_536)).await.expect(201);
    assert_holds(&post(padded(r#"{"name":"Ilona""#, 65_537)).await.problem(413, "too_large"), &["64 KiB"]);
    let deep = format!(r#"{{"name":"Ilona","more":{}{}}}"#, "[".repeat(20_000), "]".repeat(20_000));
    assert_holds(&post(deep).await.problem(400, "bad_request"), &["recursion limit"]);

    let with_header = |bytes| server.get("/api/v1/server").header("x-padding", "x".repeat(bytes)).answer();
    with_header(60_000).await.expect(200);
    with_header(66_000).await.expect(431);

    let host = server.guest("Ilona").await;
    let mut socket = server.enter(&server.room_of(&host).await, &host).await.unwrap();
    socket.0.send(Message::text(padded(r#"{"type":"ping","id":7"#, 65_536))).await.unwrap();
    assert_eq!(socket.until(|message| message["id"] == 7).await.unwrap()["type"], "ack");
    socket.0.send(Message::text(padded(r#"{"type":"ping","id":8"#, 65_537))).await.unwrap();
    assert!(socket.until(|message| message["id"] == 8).await.is_err());
}

#[tokio::test]
async fn slow_headers_and_slow_bodies_are_cut_off() {
    let server = Server::start().await;
    let answer_to = async |start: &str| {
        let mut stream = TcpStream::connect(&server.address).await.unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        let mut answer = String::new();
        tokio::time::timeout(PATIENCE, stream.read_to_string(&mut answer))
            .await
            .expect("the server to hang up")
            .unwrap();
        answer
    };
    let (silent, headers, body) = tokio::join!(
        answer_to(""),
        answer_to("GET / HTTP/1.1\r\nHost: a\r\n"),
        answer_to("POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 20\r\n\r\n{"),
    );
    assert_eq!((silent.as_str(), headers.as_str()), ("", ""));
    assert_holds(&body, &["HTTP/1.1 408", "too_slow"]);
}
