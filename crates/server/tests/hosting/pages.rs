use std::fs;

use crate::common::Server;
use crate::support::{Ask, assert_holds};

#[tokio::test]
async fn the_embedded_client_is_served_compressed_and_cached_but_its_page_never() {
    let server = Server::start().await;
    let page = server.get("/").header("host", "play.test:8080").answer().await.expect(200);
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    assert_holds(&page.text, &[r#"<base href="/""#, r#"content="http://play.test:8080/"#]);

    let script = page.text.split('"').find(|value| value.starts_with("./assets/") && value.ends_with(".js")).unwrap();
    for (accepted, encoding) in [("gzip, br", Some("br")), ("gzip, br;q=0", Some("gzip")), ("identity", None)] {
        let file = server.get(&script[1..]).header("accept-encoding", accepted).answer().await.expect(200);
        assert_eq!(file.header("content-encoding"), encoding);
        assert_eq!(file.header("content-type"), Some("text/javascript; charset=utf-8"));
        assert_eq!(file.header("cache-control"), Some("max-age=31536000, immutable"));
    }
    server.get("/assets/of-an-older-release.js").answer().await.problem(404, "not_found");
}

#[tokio::test]
async fn a_folder_is_served_as_it_is_now_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let dist = folder.path().join("dist");
    fs::create_dir(&dist).unwrap();
    fs::write(folder.path().join("beside.txt"), "private").unwrap();
    let server = Server::with(&["--web-dir", dist.to_str().unwrap()]).await;

    let mut versions = Vec::new();
    for page in ["one", "two"] {
        fs::write(dist.join("index.html"), page).unwrap();
        assert_eq!(server.get("/history").answer().await.text, page);
        versions.push(server.get("/api/v1/server").answer().await.text_at("client"));
    }
    assert_ne!(versions[0], versions[1]);
    server.get("/..%2Fbeside.txt").answer().await.expect(404);
    server.get(&format!("/{}/beside.txt", folder.path().display())).answer().await.expect(404);
}
