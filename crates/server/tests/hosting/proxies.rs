use serde_json::json;

use crate::common::Server;
use crate::limits::exhaust;
use crate::support::{Ask, assert_holds};

const WARNING: &str = "all visitors seem to share the private address 127.0.0.1";

#[tokio::test]
async fn forwarded_addresses_count_only_as_far_as_trusted_proxies_wrote_them() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1, 10.0.0.0/8"]).await;
    let guess = |chain: &str| server.get("/api/v1/rooms/AAAAAA").header("x-forwarded-for", chain);
    let invented = std::cell::Cell::new(0);
    let with_invented_start =
        || guess(&format!("198.51.100.{}, 203.0.113.7:4711, 10.1.2.3", invented.replace(invented.get() + 1)));
    exhaust(100, 404, "wrong room codes", with_invented_start).await;
    guess("203.0.113.7, 203.0.113.8, 10.1.2.3").answer().await.expect(404);
    assert!(!server.log().contains(WARNING));
}

#[tokio::test]
async fn an_untrusted_proxy_is_one_visitor_and_the_log_says_so_once() {
    let server = Server::with(&[]).await;
    let host = std::cell::Cell::new(0);
    let guess = || {
        server
            .get("/api/v1/rooms/AAAAAA")
            .header("x-forwarded-for", format!("203.0.113.{}", host.replace(host.get() + 1)))
    };
    exhaust(100, 404, "wrong room codes", guess).await;
    assert_eq!(server.log().matches(WARNING).count(), 1);
    assert_holds(&server.log(), &["--trusted-proxy 127.0.0.1"]);
}

#[tokio::test]
async fn a_proxy_that_forwards_no_address_is_noticed_by_its_many_players() {
    let server = Server::with(&[]).await;
    for made in 1..=20 {
        server.guest("Ilona").await;
        assert_eq!(server.log().matches(WARNING).count(), usize::from(made >= 8));
    }
}

#[tokio::test]
async fn a_sub_path_works_whether_or_not_the_proxy_cuts_it_off() {
    let server = Server::with(&["--public-url", "https://example.org/my/tiles"]).await;
    for path in ["/my/tiles", "/my/tiles/", "/my/tiles?a=b", "/my/tiles/r/KM7R4X", "/", "/r/KM7R4X"] {
        assert_holds(&server.get(path).answer().await.expect(200).text, &[r#"<base href="/my/tiles/""#]);
    }
    for prefix in ["/my/tiles", ""] {
        let document = server.get(&format!("{prefix}/api/openapi.json")).answer().await.expect(200).json();
        assert_eq!(document["servers"], json!([{ "url": "/my/tiles" }]));
    }
}

#[tokio::test]
async fn an_invitation_has_the_public_url_or_else_the_address_that_the_host_used() {
    for (flags, host, base) in [
        (&["--public-url", "https://example.org/tiles"][..], "localhost:8080", "https://example.org/tiles/"),
        (&[], "192.168.1.20:8080", "http://192.168.1.20:8080/"),
        (&[], "localhost:8080", "http://localhost:8080/"),
    ] {
        let server = Server::with(flags).await;
        let token = server.guest("Ilona").await.token;
        let room = server.post("/api/v1/rooms", json!({})).bearer_auth(token).header("host", host).answer().await;
        assert_eq!(room.text_at("url"), format!("{base}r/{}", room.text_at("code")));
        let info = server.get("/api/v1/server").answer().await.json();
        assert_eq!(info["invite_url"].as_str(), flags.first().map(|_| base));
    }
}
