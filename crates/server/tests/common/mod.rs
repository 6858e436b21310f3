//! The real binary on a free port, with a database of its own.

#![allow(dead_code, reason = "each test binary uses a part of this")]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

use meldroom_store::testing::Scratch;
use tempfile::TempDir;

/// Long, so that no test fails because the machine is busy.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The binary, with none of the settings of whoever runs the tests.
pub fn meldroom() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_meldroom"));
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("MELDROOM_") || name == "DATABASE_URL") {
            command.env_remove(name);
        }
    }
    command
}

/// Asks until `look` finds something.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Is killed when dropped, and shows its log if the test has failed.
pub struct Server {
    /// `127.0.0.1:PORT`, which a restart keeps.
    pub address: String,
    /// `http://127.0.0.1:PORT`
    pub url: String,
    pub database_url: String,
    flags: Vec<String>,
    process: Option<Child>,
    folder: TempDir,
    scratch: Option<Scratch>,
}

impl Server {
    /// Without rate limits, on Postgres if `MELDROOM_TEST_POSTGRES` is set.
    pub async fn start() -> Self {
        Self::with(&["--no-rate-limits"]).await
    }

    /// With just these flags, so the rate limits hold.
    pub async fn with(flags: &[&str]) -> Self {
        Self::owning(Scratch::new().await, flags).await
    }

    pub async fn owning(scratch: Scratch, flags: &[&str]) -> Self {
        let mut server = Self::on(scratch.url(), flags).await;
        server.scratch = Some(scratch);
        server
    }

    /// On a database that the test looks after.
    pub async fn on(database_url: &str, flags: &[&str]) -> Self {
        let mut server = Self {
            address: "127.0.0.1:0".into(),
            url: String::new(),
            database_url: database_url.into(),
            flags: flags.iter().map(|&flag| flag.into()).collect(),
            process: None,
            folder: tempfile::tempdir().unwrap(),
            scratch: None,
        };
        server.restart().await;
        server
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Kills the server if it runs, and starts it on the same port and database.
    pub async fn restart(&mut self) {
        // While the port is free, another test's outgoing connection may have it for a moment.
        eventually("the server's port", async || self.launch().await.then_some(())).await;
    }

    async fn launch(&mut self) -> bool {
        self.kill();
        let earlier = self.log().len();
        let log = File::options().create(true).append(true).open(self.log_file()).unwrap();
        let mut command = meldroom();
        command.args(["serve", "--listen", &self.address, "--database-url", &self.database_url]).args(&self.flags);
        command.current_dir(&self.folder).stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
        self.process = Some(command.spawn().unwrap());
        let address = eventually("the server to start", async || {
            let has_exited = self.exit_status().is_some();
            let log = self.log().split_off(earlier);
            assert!(!has_exited || log.contains("already in use"), "the server did not start");
            logged_address(&log, "listening").map(Some).or(has_exited.then_some(None))
        });
        let Some(address) = address.await else { return false };
        (self.url, self.address) = (format!("http://{address}"), address);
        true
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().expect("a running server").id()
    }

    /// `TERM`, `STOP`, `CONT` and so on.
    pub fn signal(&self, name: &str) {
        let command = format!("kill -s {name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Sends SIGTERM, and waits for the end.
    pub async fn stop(&mut self) -> ExitStatus {
        self.signal("TERM");
        eventually("the server to stop", async || self.exit_status()).await
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.as_mut()?.try_wait().unwrap()
    }

    /// Standard output and standard error, over all its starts.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log_file()).unwrap_or_default()
    }

    fn log_file(&self) -> PathBuf {
        self.folder().join("server.log")
    }

    /// The server's working folder, where a test may keep files too.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs an operator's command on this server's database.
    pub fn command(&self, arguments: &[&str]) -> Output {
        meldroom().args(arguments).env("DATABASE_URL", &self.database_url).current_dir(&self.folder).output().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}

/// The loopback address in the first whole line of the log that holds `message`.
pub fn logged_address(log: &str, message: &str) -> Option<String> {
    let line = log.split_inclusive('\n').find(|line| line.contains(message) && line.ends_with('\n'))?;
    let port: String = line.split_once("127.0.0.1:")?.1.chars().take_while(char::is_ascii_digit).collect();
    Some(format!("127.0.0.1:{port}"))
}
