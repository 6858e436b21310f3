use std::net::TcpListener;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use meldroom_client::{ClientMessage, Match, NewRoom, Page, Phase, Room, Server, is_my_turn};
use meldroom_protocol::Move;
use tokio::process::{Child, Command};

const ROUNDS: usize = 301;
/// Every filter selects more than this in a database of 100,000 matches, so both sides send equally much.
const LIMIT: usize = 20;

struct Running {
    url: String,
    process: Child,
    http: reqwest::Client,
}

impl Running {
    async fn on(database_url: &str) -> anyhow::Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
        let this = std::env::current_exe()?;
        let mut command = Command::new(this.ancestors().nth(2).context("no build folder")?.join("meldroom"));
        command.args(["serve", "--no-rate-limits", "--listen", &address, "--database-url", database_url]);
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn();
        let process = process.context("build meldroom first")?;
        let http = reqwest::Client::builder().no_proxy().build()?;
        let mut running = Self { url: format!("http://{address}"), process, http };
        while running.http.get(format!("{}/readyz", running.url)).send().await.is_err() {
            ensure!(running.process.try_wait()?.is_none(), "the server did not start");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        Ok(running)
    }

    async fn get(&self, path: &str) -> anyhow::Result<reqwest::Response> {
        Ok(self.http.get(format!("{}/api/v1/{path}", self.url)).send().await?.error_for_status()?)
    }

    async fn page<T: serde::de::DeserializeOwned>(&self, path: &str) -> anyhow::Result<Page<T>> {
        Ok(self.get(path).await?.json().await?)
    }

    /// What is timed, with this database's own ids and cursors.
    async fn requests(&self) -> anyhow::Result<Vec<(String, String)>> {
        let newest: Page<Match> = self.page("matches?label=club+1").await?;
        let hosted = newest.items.iter().find_map(|found| Some((found, found.host_id?)));
        let (newest, player) = hosted.context("the database has not been filled")?;
        let days_ago = |days: u64| newest.finished_at - Duration::from_secs(days * 24 * 60 * 60);
        let deep: Page<Match> = self.page(&format!("matches?until={}&limit=1", days_ago(800))).await?;
        let deep = deep.next_cursor.context("no old matches")?;

        let mut requests = Vec::new();
        for (name, filter) in [
            ("no filter", String::new()),
            ("`player`", format!("player={player}")),
            ("`host`", format!("host={player}")),
            ("`variant`", "variant=beginner".into()),
            ("`label`", "label=club+1".into()),
            ("`since`", format!("since={}", days_ago(1000))),
            ("`until`", format!("until={}", days_ago(300))),
            ("`player` and `variant`", format!("player={player}&variant=classic")),
        ] {
            let path = format!("matches?limit={LIMIT}&{filter}");
            requests.push((format!("Matches, {name}"), path.clone()));
            requests.push(("… three quarters deep".into(), format!("{path}&cursor={deep}")));
        }
        requests.push(("A player's page".into(), format!("players/{player}")));
        let mut board = format!("leaderboard?limit={LIMIT}");
        requests.push(("Leaderboard".into(), board.clone()));
        while let Some(next) = self.page::<serde::de::IgnoredAny>(&board).await?.next_cursor {
            board = format!("leaderboard?limit={LIMIT}&cursor={next}");
        }
        requests.push(("… its last page".into(), board));
        requests.push(("Standings, `label`".into(), format!("standings?limit={LIMIT}&label=club+1")));
        requests.push(("Standings, no filter".into(), format!("standings?limit={LIMIT}")));
        Ok(requests)
    }

    /// The most memory that the server has had so far, where Linux tells.
    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id().unwrap_or_default()));
        let peak = status.ok().and_then(|text| Some(text.split_once("VmHWM:")?.1.lines().next()?.trim().to_owned()));
        peak.unwrap_or("unknown".into())
    }
}

/// Each round asks both servers for everything, so that whatever else the machine does slows all figures alike.
pub async fn compare(database_urls: [&str; 2]) -> anyhow::Result<()> {
    let servers = [Running::on(database_urls[0]).await?, Running::on(database_urls[1]).await?];
    let requests = [servers[0].requests().await?, servers[1].requests().await?];
    let mut times = vec![[Vec::new(), Vec::new()]; requests[0].len()];
    for _ in 0..ROUNDS {
        for (request, times) in times.iter_mut().enumerate() {
            for (side, server) in servers.iter().enumerate() {
                let start = Instant::now();
                server.get(&requests[side][request].1).await?.bytes().await?;
                times[side].push(start.elapsed());
            }
        }
    }
    println!("| Request | Small, ms | Large, ms | Ratio |\n|---|---|---|---|");
    for ((name, _), times) in requests[0].iter().zip(times) {
        let [small, large] = times.map(|mut times| percentile(&mut times, 50));
        println!("| {name} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
    Ok(())
}

pub async fn export(database_url: &str) -> anyhow::Result<()> {
    let server = Running::on(database_url).await?;
    let mut table = Table::new(&server.url).await?;
    let mut alone = Vec::new();
    for _ in 0..ROUNDS {
        alone.push(table.timed_move().await?);
    }
    println!("Peak memory before the export: {}", server.peak_memory());

    let (start, mut beside) = (Instant::now(), Vec::new());
    let download = async {
        let (mut response, mut bytes, mut tenth) = (server.get("matches.csv").await?, 0, false);
        while let Some(chunk) = response.chunk().await? {
            bytes += chunk.len();
            if bytes > 50_000_000 && !std::mem::replace(&mut tenth, true) {
                println!("Peak memory after 50 MB: {}", server.peak_memory());
            }
        }
        anyhow::Ok(bytes)
    };
    let play = async {
        loop {
            beside.push(table.timed_move().await?);
        }
    };
    let bytes = tokio::select! {
        bytes = download => bytes?,
        failed = play => return failed,
    };
    println!("Peak memory after all {} MB, in {:.0?}: {}", bytes / 1_000_000, start.elapsed(), server.peak_memory());
    for (when, times) in [("alone", &mut alone), ("during the export", &mut beside)] {
        println!("Move to ack, {when}: median {:.1} ms, p99 {:.1} ms", percentile(times, 50), percentile(times, 99));
    }
    Ok(())
}

/// Two players who draw and pass, game after game.
struct Table([Room; 2]);

impl Table {
    async fn new(url: &str) -> anyhow::Result<Self> {
        let server = Server::new(url)?;
        let (host, guest) = (server.create_player("Host").await?, server.create_player("Guest").await?);
        let code = host.create_room(&NewRoom::default()).await?.code;
        let mut rooms = [host.join(code).await?, guest.join(code).await?];
        rooms[1].ask(ClientMessage::Sit).await?;
        Ok(Self(rooms))
    }

    async fn timed_move(&mut self) -> anyhow::Result<Duration> {
        // Longer than the pause between commits, which would otherwise be all that is measured.
        tokio::time::sleep(Duration::from_millis(10)).await;
        if self.0[0].view().room.phase != Phase::Playing {
            self.0[0].ask(ClientMessage::Start { first_seat: None }).await?;
            self.catch_up().await?;
        }
        let room = self.0.iter_mut().find(|room| is_my_turn(room.view())).context("nobody is to move")?;
        let can_draw = room.view().game.as_ref().is_some_and(|game| game.pool > 0);
        let start = Instant::now();
        room.play(if can_draw { Move::Draw } else { Move::Pass }).await?;
        let taken = start.elapsed();
        self.catch_up().await?;
        Ok(taken)
    }

    async fn catch_up(&mut self) -> anyhow::Result<()> {
        let turn = self.0[0].turn().max(self.0[1].turn());
        for room in &mut self.0 {
            room.until(|view| view.game.as_ref().is_some_and(|game| game.turn == turn)).await?;
        }
        Ok(())
    }
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times.get(times.len() * percent / 100).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
}
