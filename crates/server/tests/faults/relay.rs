//! Stands between the server and Postgres, to cut or stall their connections.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::watch,
    task::JoinHandle,
};
use url::Url;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Open,
    Cut,
    /// Bytes are held back and arrive late, as after a network's hiccup.
    Stalled,
}

pub struct Relay {
    /// The database's URL, by way of this relay.
    pub url: String,
    pub line: watch::Sender<Line>,
    accepting: JoinHandle<()>,
}

impl Relay {
    /// None unless the URL names a Postgres that is reached over TCP.
    pub async fn to(database_url: &str) -> Option<Self> {
        let mut url = Url::parse(database_url).ok().filter(|url| url.scheme().starts_with("postgres"))?;
        let postgres = *url.socket_addrs(|| Some(5432)).ok()?.first()?;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (line, watched) = watch::channel(Line::Open);
        let accepting = tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let Ok(far) = TcpStream::connect(postgres).await else { continue };
                tokio::spawn(connect(near, far, watched.clone()));
            }
        });
        Some(Self { url: url.into(), line, accepting })
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}

async fn connect(near: TcpStream, far: TcpStream, mut line: watch::Receiver<Line>) {
    for stream in [&near, &far] {
        stream.set_nodelay(true).ok();
    }
    let ((from_near, to_near), (from_far, to_far)) = (near.into_split(), far.into_split());
    let both_ways =
        futures_util::future::join(pass(from_near, to_far, line.clone()), pass(from_far, to_near, line.clone()));
    tokio::select! {
        biased;
        _ = line.wait_for(|line| *line == Line::Cut) => {}
        _ = both_ways => {}
    }
}

async fn pass(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, mut line: watch::Receiver<Line>) -> Option<()> {
    let mut bytes = vec![0; 16 * 1024];
    loop {
        let length = from.read(&mut bytes).await.ok()?;
        line.wait_for(|line| *line == Line::Open).await.ok()?;
        if length == 0 {
            return None;
        }
        to.write_all(&bytes[..length]).await.ok()?;
    }
}
