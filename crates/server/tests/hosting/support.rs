//! Plain HTTP and sockets, since these tests send what the `client` crate never would.

use std::process::Output;
use std::sync::LazyLock;

use futures_util::{SinkExt, StreamExt};
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::common::{PATIENCE, Server};

/// Keeps no connections, which would outlive the runtime of the test that made them.
static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| {
    reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).timeout(PATIENCE).build().unwrap()
});

pub fn fetch(method: Method, url: &str) -> RequestBuilder {
    HTTP.request(method, url)
}

impl Server {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        fetch(method, &format!("{}{path}", self.url))
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path)
    }

    pub fn post(&self, path: &str, body: Value) -> RequestBuilder {
        self.request(Method::POST, path).json(&body)
    }

    pub fn new_player(&self, name: &str) -> RequestBuilder {
        self.post("/api/v1/players", json!({ "name": name }))
    }

    pub async fn guest(&self, name: &str) -> Guest {
        let answer = self.new_player(name).answer().await.expect(201);
        Guest { id: answer.text_at("id"), token: answer.text_at("token") }
    }

    /// The code of a new room.
    pub async fn room_of(&self, host: &Guest) -> String {
        self.post("/api/v1/rooms", json!({})).bearer_auth(&host.token).answer().await.expect(201).text_at("code")
    }

    /// The error is the status of a refused upgrade.
    pub async fn socket(&self, code: &str, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/api/v1/rooms/{code}/socket", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tokio_tungstenite::connect_async(request).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn enter(&self, code: &str, guest: &Guest) -> Result<Socket, u16> {
        self.socket(code, &[("authorization", &format!("Bearer {}", guest.token))]).await
    }
}

pub struct Guest {
    pub id: String,
    pub token: String,
}

impl Guest {
    pub fn cookie(&self) -> String {
        format!("meldroom_token={}", self.token)
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub trait Ask {
    async fn answer(self) -> Answer;
}

impl Ask for RequestBuilder {
    async fn answer(self) -> Answer {
        let response = self.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Answer { status, headers, text: response.text().await.unwrap() }
    }
}

impl Answer {
    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    /// Holds the answer to be this problem, and gives its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        assert_eq!(self.header("content-type"), Some("application/problem+json"), "{self:?}");
        assert_eq!((self.status, &self.json()["status"], &self.json()["code"]), (status, &json!(status), &json!(code)));
        self.text_at("detail")
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    pub fn text_at(&self, key: &str) -> String {
        self.json()[key].as_str().unwrap().into()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// What a browser would send back of the cookie that this answer sets.
    pub fn cookie(&self) -> &str {
        self.header("set-cookie").unwrap().split(';').next().unwrap()
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// Reads up to the first message that `wanted` accepts. The error is the close code, if the socket closes first.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value, u16> {
        loop {
            match tokio::time::timeout(PATIENCE, self.0.next()).await.expect("a frame") {
                Some(Ok(Message::Text(text))) => match serde_json::from_str(&text).unwrap() {
                    message if wanted(&message) => return Ok(message),
                    _ => {}
                },
                Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return Err(1006),
            }
        }
    }

    pub async fn close_code(&mut self) -> u16 {
        self.until(|_| false).await.unwrap_err()
    }

    /// Sends a message, and holds that it is acknowledged.
    pub async fn ask(&mut self, mut message: Value) {
        message["id"] = json!(1);
        self.send(message).await;
        assert_eq!(self.until(|answer| answer["id"] == 1).await, Ok(json!({ "type": "ack", "id": 1 })));
    }

    pub async fn view(&mut self) -> Value {
        self.send(json!({ "type": "sync" })).await;
        self.until(|message| message["type"] == "snapshot").await.unwrap()["view"].take()
    }
}

/// What a command that succeeded has printed.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The one line with which a command failed.
#[track_caller]
pub fn complaint(output: Output) -> String {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && said.lines().count() == 1, "{said}");
    said
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}
