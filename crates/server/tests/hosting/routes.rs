use reqwest::Method;
use serde_json::{Value, json};

use crate::common::Server;
use crate::support::{Ask, assert_holds};

#[tokio::test]
async fn every_error_is_a_problem_that_names_its_cause() {
    let server = Server::start().await;
    let guest = server.guest("Ilona").await;
    let socket = format!("GET /api/v1/rooms/{}/socket", server.room_of(&guest).await);
    for (request, body, status, code, cause) in [
        ("GET /api/v1/nothing", "", 404, "not_found", "/api/v1/nothing"),
        ("PUT /api/v1/rooms", "", 405, "method_not_allowed", "PUT"),
        ("POST /history", "", 405, "method_not_allowed", "POST"),
        ("POST /api/v1/players", "name=Ilona", 400, "bad_request", "not a JSON object"),
        ("POST /api/v1/players", r#"["Ilona",null]"#, 400, "bad_request", "not a JSON object"),
        ("POST /api/v1/players", "{}", 400, "bad_request", "`name`"),
        ("POST /api/v1/players", r#"{"name":"a\u0000"}"#, 400, "bad_request", "control character"),
        ("POST /api/v1/rooms", r#"{"variant":"chess"}"#, 400, "bad_request", "classic"),
        ("POST /api/v1/rooms", r#"{"options":{"opening":1}}"#, 422, "bad_option", "opening"),
        ("GET /api/v1/rooms?limit=201", "", 400, "bad_request", "limit"),
        ("GET /api/v1/rooms?limit=many", "", 400, "bad_request", "limit"),
        ("GET /api/v1/rooms?cursor=x", "", 400, "bad_request", "cursor"),
        ("GET /api/v1/rooms?colour=red", "", 400, "bad_request", "colour"),
        ("GET /api/v1/rooms/AAAAAA/socket", "", 404, "not_found", "room"),
        (&socket, "", 400, "bad_request", "WebSocket"),
        ("DELETE /api/v1/players/me", "", 404, "not_found", "malformed"),
    ] {
        let (method, path) = request.split_once(' ').unwrap();
        let answer = server.request(method.parse().unwrap(), path).bearer_auth(&guest.token).body(body).answer().await;
        assert_holds(&answer.problem(status, code), &[cause]);
        assert_eq!(answer.header("allow").is_some(), status == 405, "{request}");
    }
}

#[tokio::test]
async fn a_body_may_be_left_out_or_come_from_windows() {
    let server = Server::start().await;
    let with_a_mark = server.request(Method::POST, "/api/v1/players").body("\u{FEFF}{\"name\":\"Ilona\"}\r\n");
    let token = with_a_mark.answer().await.expect(201).text_at("token");
    let room = server.request(Method::POST, "/api/v1/rooms").bearer_auth(token).answer().await.expect(201);
    let code = room.text_at("code").to_lowercase();
    let found = server.get(&format!("/api/v1/rooms/{} {}", &code[..3], &code[3..])).answer().await.expect(200);
    assert_eq!((found.text_at("code"), found.text_at("variant")), (room.text_at("code"), "classic".into()));
}

#[tokio::test]
async fn the_lobby_pages_through_the_public_rooms_alone() {
    let server = Server::start().await;
    let host = server.guest("Ilona").await;
    server.room_of(&host).await;
    let mut public = Vec::new();
    for _ in 0..3 {
        let room = server.post("/api/v1/rooms", json!({ "public": true })).bearer_auth(&host.token).answer().await;
        public.push(room.text_at("code"));
    }
    let first = server.get("/api/v1/rooms?limit=2").answer().await;
    let second = server.get(&format!("/api/v1/rooms?limit=2&cursor={}", first.text_at("next_cursor"))).answer().await;
    assert_eq!(second.json()["next_cursor"], Value::Null);
    let items = [first, second].map(|page| page.json()["items"].as_array().unwrap().clone()).concat();
    let mut listed: Vec<_> = items.iter().map(|room| room["code"].as_str().unwrap()).collect();
    listed.sort();
    public.sort();
    assert_eq!(listed, public);
}

#[tokio::test]
async fn the_openapi_document_is_whole_and_has_its_page() {
    let server = Server::start().await;
    let answer = server.get("/api/openapi.json").answer().await.expect(200);
    let document = answer.json();
    assert!(answer.text_at("openapi").starts_with("3.1"));
    assert!(
        document["paths"]["/api/v1/players/{id}"]["delete"]["responses"]["403"]["content"]["application/problem+json"]
            .is_object()
    );
    for reference in answer.text.split(r##""$ref":"#"##).skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(document.pointer(reference).is_some(), "{reference} is missing");
    }
    assert_holds(&server.get("/api/docs").answer().await.expect(200).text, &["swagger-ui-bundle.js"]);
    let start = server.get("/api/docs/swagger-initializer.js").answer().await.expect(200);
    assert_holds(&start.text, &["../openapi.json", r#""validatorUrl": "none""#]);
}
